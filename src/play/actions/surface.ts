import type { Creature } from "../../scene/creatures.ts";
import { type CreatureAction, creatureSchema, whenOpen } from "../action-definition.ts";
import { changeDepth } from "../movement/depth.ts";
import type { Play } from "../play.ts";
import { needs, ON_TURN } from "../preconditions.ts";
import { stanceIn } from "../seats.ts";

const schema = creatureSchema("surface", {});

function perform(play: Play, creature: Creature): void {
  changeDepth(play, creature, undefined, "surfaces");
}

export const surfaceAction: CreatureAction<typeof schema> = {
  schema,
  offers: {
    surface: {
      requires: [...ON_TURN, needs(({ stage, creature }) => stanceIn(stage, creature).depth > 0, "notUnder")],
      bar: whenOpen("surface", 12),
    },
  },
  perform,
};
