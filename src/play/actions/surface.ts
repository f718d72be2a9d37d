import type { Creature } from "../../scene/creatures.ts";
import { type CreatureAction, creatureSchema, whenOpen } from "../action-definition.ts";
import type { Draft } from "../draft.ts";
import { changeDepth } from "../movement/depth.ts";
import { needs, ON_TURN } from "../preconditions.ts";
import { stanceIn } from "../seats.ts";

const schema = creatureSchema("surface", {});

function perform(draft: Draft, creature: Creature): void {
  changeDepth(draft, creature, undefined, "surfaces");
}

export const surfaceAction: CreatureAction<typeof schema> = {
  schema,
  offers: {
    surface: {
      requires: [...ON_TURN, needs(({ unhidden, creature }) => stanceIn(unhidden, creature).depth > 0, "notUnder")],
      bar: whenOpen("surface", 12),
    },
  },
  perform,
};
