import { type Point, pointAlong } from "../../../geometry/point.ts";
import { lengthInUnits } from "../../../scene/board.ts";
import { stepsBetween } from "../../../scene/space/tiling.ts";
import type { Pathfinder, ReachedCell } from "../pathfinder.ts";
import { gridReach } from "./reach.ts";
import { gridRoute } from "./route.ts";
import { centreOfPlace, stepTable } from "./table.ts";

export const gridPathfinder: Pathfinder = {
  total: "gridTotal",
  route: gridRoute,
  weightedRoute(mover, goal, refused, { weightAt }) {
    const table = stepTable(mover.profile, mover.terrain);
    return gridRoute(mover, [goal], refused, (cell) => weightAt(...centreOfPlace(table, cell)));
  },
  reach(mover, refused) {
    const { board } = mover.scene;
    const cells: ReachedCell[] = [];
    const table = stepTable(mover.profile, mover.terrain);
    gridReach(mover, refused, (cell, cost) => {
      const centre = centreOfPlace(table, cell);
      cells.push({
        at: [lengthInUnits(board, centre[0]), lengthInUnits(board, centre[1])],
        cost: lengthInUnits(board, cost),
      });
    });
    return { cells };
  },
  placesInReach(mover, refused) {
    const places: { at: Point; cost(): number }[] = [];
    const table = stepTable(mover.profile, mover.terrain);
    gridReach(mover, refused, (cell, cost) => places.push({ at: centreOfPlace(table, cell), cost: () => cost }));
    return places;
  },
  placesAlong({ scene, body: { size } }, from, to) {
    const { cells, snap } = scene.board.space;
    const { flipped, span } = cells.blockAt(from, size);
    const [a, b] = [from, to].map((end) => ({ ...cells.blockAt(end, span * cells.cell, flipped), span: 1 }));
    const count = stepsBetween(cells, a, b);
    return Array.from({ length: count }, (_, step) => snap(pointAlong(from, to, (step + 1) / count), size, from));
  },
  crowdingAt: () => undefined,
};
