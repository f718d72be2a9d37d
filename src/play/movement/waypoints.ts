import { EPSILON } from "../../geometry/point.ts";
import { hazardIn, positionAfter, positionAlong, type Step } from "../../referee/movement/step.ts";
import type { Height, Position } from "../../scene/levels.ts";

/** How far a step falls, if it goes off a floor. It ends where the mover lands. */
export const fallOf = (step: Step | undefined): number | undefined => step && hazardIn(step.terrainCost)?.fall;

/** Where the mover is looked at and looks round: each step, and gridless at least every square. */
export function waypointsOf(step: Step, { level, altitude }: Height): Position[] {
  // It steps into the air, and falls once the move is told.
  if (fallOf(step) !== undefined) return [{ at: step.to, level, altitude }];
  const count = step.divisible ? Math.max(1, Math.ceil(step.length - EPSILON)) : 1;
  return Array.from({ length: count }, (_, i) =>
    i === count - 1 ? positionAfter(step) : positionAlong(step, (i + 1) / count),
  );
}
