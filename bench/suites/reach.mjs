import { createRequire } from "node:module";
import { createScene, reach } from "../../dist/index.js";
import { centreOfCell, openCell, weightedGrid } from "../battlefields.mjs";
import { seeded } from "../random.mjs";

const { Pathfinding } = createRequire(import.meta.url)("malwoden");

const STARTS = 40;

export default function reaches({ wanted, race }) {
  // Diagonals are equal, since the peer cannot count them in turn.
  const field = weightedGrid(100, "equal");
  const { costs, columns, rows } = field;
  const costAt = (x, y) => (x >= 0 && y >= 0 && x < columns && y < rows ? costs[y * columns + x] : Infinity);
  const finder = new Pathfinding.RangeFinder({
    topology: "eight",
    getTerrainCallback: (from, to) =>
      costAt(from.x, to.y) + costAt(to.x, from.y) === Infinity ? Infinity : costAt(to.x, to.y),
  });
  const scene = createScene(field.data);
  const random = seeded(1);
  const starts = Array.from({ length: STARTS }, () => centreOfCell(field, openCell(field, random)));
  const listed = (entries) => entries.sort().join();
  for (const budget of [6, 12, 30]) {
    const map = `weighted-100-equal, budget ${budget}`;
    if (!wanted(map)) continue;
    race({
      query: "grid reach",
      peer: "malwoden's RangeFinder",
      map,
      target: 10,
      count: STARTS,
      ours: () => starts.map((from) => reach(scene, { who: "a", from, budget })),
      theirs: () => starts.map(([x, y]) => finder.compute({ start: { x: x - 0.5, y: y - 0.5 }, maxRange: budget })),
      check: (ours, theirs) =>
        ours.filter(
          ({ cells }, i) =>
            listed(cells.map(({ at, cost }) => `${at} ${cost}`)) !==
            listed(theirs[i].map(({ x, y, r }) => `${[x + 0.5, y + 0.5]} ${r}`)),
        ).length,
    });
  }
}
