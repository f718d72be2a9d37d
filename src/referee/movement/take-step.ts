import type { Mover } from "./mover.ts";
import { hazardIn, priceOf, type Step, stepCostOf } from "./step.ts";

/** A step before it is priced. */
export type NextStep = Pick<Step, "to" | "length" | "divisible" | "diagonal" | "terrainCost"> & {
  readonly blinded: boolean;
};

/** Prices a step and adds it to a move. Tells whether a hazard ends the move with it. */
export function takeStep(mover: Mover, steps: Step[], next: NextStep): boolean {
  const { to, length, divisible, diagonal, terrainCost: ground } = next;
  const last = steps.length > 0 ? steps[steps.length - 1] : undefined;
  const rises = !last && mover.standing > 0;
  const terrainCost = rises
    ? stepCostOf(ground.going, [{ kind: "standing", cost: mover.standing }, ...ground.events])
    : ground;
  const blindFactor = next.blinded ? mover.blindFactor : 1;
  const cost = priceOf(terrainCost, length, blindFactor);
  const total = (last?.total ?? 0) + cost;
  const diagonals = (last ?? mover.spent).diagonals + (diagonal ? 1 : 0);
  const from = last?.to ?? mover.start;
  steps.push({ from, to, length, divisible, diagonal, terrainCost, blindFactor, cost, total, diagonals });
  return terrainCost.events.length > 0 && hazardIn(terrainCost) !== undefined;
}
