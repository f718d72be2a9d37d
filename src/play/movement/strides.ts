import { EPSILON } from "../../geometry/point.ts";
import { turnsOf } from "../../referee/movement/turns.ts";
import type { Walk } from "../../referee/movement/walk.ts";

/**
 * Where each move is an action with a budget of its own, how many of them a walk takes. Standing up is one. It is
 * `Infinity` if some plain step is more than one of them can pay for.
 */
export function stridesIn(walked: Walk): number {
  const { mover, steps } = walked;
  if (
    steps.some(
      ({ cost, divisible, terrainCost }) =>
        !divisible && terrainCost.events.length === 0 && cost > mover.budget + EPSILON,
    )
  )
    return Infinity;
  const { arrives, ends, moves = ends.length } = turnsOf(walked);
  return arrives ? Math.max(1, moves) : Infinity;
}
