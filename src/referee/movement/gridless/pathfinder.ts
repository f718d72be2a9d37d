import { boxHolds, distanceBetween, type Point, pointAlong } from "../../../geometry/point.ts";
import { placesFor } from "../../sight/exposure.ts";
import { boxInRange } from "../../sight/view.ts";
import type { Mover } from "../mover.ts";
import type { Pathfinder } from "../pathfinder.ts";
import { costOf, walk } from "../walk.ts";
import { crowdingAt } from "./leg.ts";
import { type ReachTest, reachTest, ringsInReach } from "./reach.ts";
import { gridlessRoute } from "./route.ts";
import { weightedRoute } from "./weighted-route.ts";

/** In squares. */
const SHORT_STRETCH = 0.5;

/** The middles of the half squares that pass a test, but for the mover's start. */
export function pointsInReach({ scene, body, start }: Mover, { holds, range }: ReachTest): Point[] {
  const box = boxInRange(scene.terrain, start, range);
  const lattice = placesFor(scene.board, body);
  const [first, last] = [lattice.nearest([box.left, box.top]), lattice.nearest([box.right, box.bottom])];
  const points: Point[] = [];
  for (let row = first.row; row <= last.row; row++) {
    for (let column = first.column; column <= last.column; column++) {
      const at = lattice.centreOf(column, row);
      if (boxHolds(box, at[0], at[1]) && (at[0] !== start[0] || at[1] !== start[1]) && holds(at)) points.push(at);
    }
  }
  return points;
}

function placesInReach(mover: Mover, refused: number): { at: Point; cost(): number }[] {
  const others = pointsInReach(mover, reachTest(mover, refused)).map((at) => ({
    at,
    cost: () => costOf(walk(mover, gridlessRoute(mover, [at], refused) ?? [at])),
  }));
  return [{ at: mover.start, cost: () => 0 }, ...others];
}

export const gridlessPathfinder: Pathfinder = {
  total: "tableTotal",
  route: gridlessRoute,
  weightedRoute,
  reach: (mover, refused) => ({ area: ringsInReach(mover, reachTest(mover, refused)) }),
  placesInReach,
  placesAlong(_, from, to) {
    const count = Math.ceil(distanceBetween(from, to) / SHORT_STRETCH);
    return Array.from({ length: count }, (_, step) => pointAlong(from, to, (step + 1) / count));
  },
  crowdingAt: ({ profile, terrain }, at) => crowdingAt(profile, terrain, at),
};
