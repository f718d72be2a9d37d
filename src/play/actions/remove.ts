import type { Creature } from "../../scene/creatures.ts";
import { reviseScene } from "../../scene/scene.ts";
import { type CreatureAction, idSchema, tableSchema } from "../action-definition.ts";
import { GAME_MASTER } from "../game.ts";
import { setScene } from "../notice.ts";
import type { Play } from "../play.ts";
import { tellWitnesses } from "../reports.ts";
import { forgetGone } from "../table.ts";

const schema = tableSchema("remove", { who: idSchema });

function perform(play: Play, creature: Creature): void {
  const before = play.scene;
  tellWitnesses(play, "table", creature, "removed");
  setScene(play, reviseScene(before, { creatures: before.data.creatures.filter((data) => data !== creature.data) }));
  forgetGone(play, before);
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
