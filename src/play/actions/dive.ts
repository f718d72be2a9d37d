import * as z from "zod/mini";
import { lengthInUnits } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import { layers, zonesAt } from "../../scene/layers.ts";
import { type CreatureAction, creatureSchema } from "../action-definition.ts";
import type { Draft } from "../draft.ts";
import { changeDepth } from "../movement/depth.ts";
import { type ActionContext, needs, ON_TURN } from "../preconditions.ts";
import { stanceIn } from "../seats.ts";

const schema = creatureSchema("dive", { depth: z.optional(z.number().check(z.positive())) });

function isInWater({ unhidden, creature }: ActionContext): boolean {
  const { terrain } = stanceIn(unhidden, creature);
  return zonesAt(terrain, layers.submerges(terrain), creature.at).length > 0;
}

function perform(draft: Draft, creature: Creature, { depth }: z.infer<typeof schema>): void {
  const { board } = draft.scene;
  changeDepth(draft, creature, depth ?? lengthInUnits(board, board.space.cells.cell), "dives");
}

export const diveAction: CreatureAction<typeof schema> = {
  schema,
  offers: {
    dive: { requires: [...ON_TURN, needs(isInWater, "notInWater")], aim: { picks: "depth", prompt: "chooseDepth" } },
  },
  perform,
};
