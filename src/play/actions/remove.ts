import type { Creature } from "../../scene/creatures.ts";
import { reviseScene } from "../../scene/scene.ts";
import { type CreatureAction, idSchema, tableSchema } from "../action-definition.ts";
import type { Draft } from "../draft.ts";
import { GAME_MASTER } from "../game.ts";
import { setScene } from "../knowledge.ts";
import { tellWitnesses } from "../reports.ts";
import { forgetGone } from "../table.ts";

const schema = tableSchema("remove", { who: idSchema });

function perform(draft: Draft, creature: Creature): void {
  const before = draft.scene;
  tellWitnesses(draft, "table", creature, "removed");
  setScene(draft, reviseScene(before, { creatures: before.data.creatures.filter((data) => data !== creature.data) }));
  forgetGone(draft, before);
}

export const removeAction: CreatureAction<typeof schema> = {
  schema,
  offers: {
    remove: {
      requires: [],
      aim: { final: true, prompt: "removesForGood" },
      // A wargamer clears casualties away. A player keeps a fallen character.
      bar: ({ phase, actor, runsSeveral }) => phase === "down" && actor !== GAME_MASTER && runsSeveral && 0,
      seldom: () => true,
    },
  },
  ofTable: true,
  quiet: true,
  perform,
};
