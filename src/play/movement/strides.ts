// Where each move is an action with a budget of its own, how many of them a walk takes. Costs are in squares.

import { EPSILON } from "../../geometry/point.ts";
import { occupantAt } from "../../referee/movement/mover.ts";
import type { Walk } from "../../referee/movement/walk.ts";

/**
 * Each goes as far as it can without ending on another creature, and what it has left over is lost. Standing up is one
 * more. It is `Infinity` if some step is more than one of them can pay for, but a climb may take several.
 */
export function stridesIn({ mover, steps }: Walk): number {
  const { budget, standing } = mover;
  if (budget <= EPSILON) return Infinity;
  let count = standing > 0 ? 2 : 1;
  // What this one has spent, and how much of that since the last place where it could have ended.
  let [spent, sinceFree] = [0, 0];
  for (const [i, step] of steps.entries()) {
    const cost = step.cost - (i === 0 ? standing : 0);
    const isParted =
      step.divisible || step.terrainCost.events.some(({ kind }) => kind === "cliff" || kind === "obstacle");
    spent += cost;
    sinceFree += cost;
    if (spent > budget + EPSILON) {
      if (!isParted && sinceFree > budget + EPSILON) return Infinity;
      const more = isParted ? Math.ceil(spent / budget - EPSILON) - 1 : 1;
      count += more;
      spent = isParted ? spent - more * budget : sinceFree;
    }
    if (!occupantAt(mover, step.to)) sinceFree = 0;
  }
  return count;
}
