import { budgetOf } from "../../referee/speed.ts";
import { paceNames, usualPace } from "../../rules/lookup.ts";
import { lengthInUnits } from "../../scene/board.ts";
import { type CreatureAction, creatureSchema, whenOpen } from "../action-definition.ts";
import { FIGHTING, isFreeOf } from "../preconditions.ts";
import { tellWitnesses } from "../reports.ts";
import { spend, spentBy } from "../turns.ts";

const schema = creatureSchema("dash", {});

/** Adds its speed to the turn's movement: by the pace `dash` if there is one to take, so that a single move has it all. */
export const dashAction: CreatureAction<typeof schema> = {
  schema,
  offers: { dash: { requires: [...FIGHTING, isFreeOf("cannotMove")], bar: whenOpen("dash", 6) } },
  perform(draft, creature, _, priced) {
    const { board } = draft.scene;
    const { pace, movement } = spentBy(draft.game, creature.id);
    const speed = lengthInUnits(board, budgetOf(board.rules, creature, usualPace(board.rules)));
    const takesPace = pace === undefined && paceNames(board.rules).includes("dash");
    spend(draft, creature.id, takesPace ? { pace: "dash" } : { movement: movement - speed });
    tellWitnesses(draft, "posture", creature, "spends", { action: priced.label });
  },
};
