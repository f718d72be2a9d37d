import type { Mover } from "./mover.ts";
import { hazardIn, priceOf, type Step, stepCostOf } from "./step.ts";

/** A step before it is priced. By default it is walked, and ends at the mover's height. */
export type NextStep = Pick<Step, "to" | "length" | "divisible" | "diagonal" | "terrainCost"> &
  Partial<Pick<Step, "level" | "altitude" | "flown" | "along">> & { readonly blinded: boolean };

/** Prices a step and adds it to a move. Tells whether a hazard ends the move with it. */
export function takeStep(mover: Mover, steps: Step[], next: NextStep): boolean {
  const { to, length, divisible, diagonal, terrainCost: ground } = next;
  const { level = mover.level, altitude = mover.altitude, flown = false, along } = next;
  const last = steps.length > 0 ? steps[steps.length - 1] : undefined;
  const rises = !last && mover.standing > 0;
  const terrainCost = rises
    ? stepCostOf(ground.going, [{ kind: "standing", cost: mover.standing }, ...ground.events])
    : ground;
  const blindFactor = next.blinded ? mover.blindFactor : 1;
  const cost = priceOf(terrainCost, length, blindFactor);
  const total = (last?.total ?? 0) + cost;
  const diagonals = (last ?? mover.spent).diagonals + diagonal;
  const from = last?.to ?? mover.start;
  steps.push({
    from,
    to,
    level,
    altitude,
    length,
    divisible,
    diagonal,
    flown,
    along,
    terrainCost,
    blindFactor,
    cost,
    total,
    diagonals,
  });
  return terrainCost.events.length > 0 && hazardIn(terrainCost) !== undefined;
}
