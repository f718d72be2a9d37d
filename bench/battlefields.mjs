// Seeded ground to move over, and the same ground as the pathfinding peers take it.
import createGraph from "ngraph.graph";
import path from "ngraph.path";
import { labelOf } from "../dist/scene/space/labels.js";
import { seeded } from "./random.mjs";

const HEX_WIDTH = 2 / Math.sqrt(3);

const GROUND = [
  ["rubble", 2],
  ["woods", 2],
  ["river", 4],
  ["rock", Infinity],
];

/** A grid strewn with patches of slow ground and rock. `costs` has each square's multiplier, row by row. */
export function weightedGrid(side, diagonals, seed = side) {
  const random = seeded(seed);
  const below = (limit) => Math.floor(random() * limit);
  const costs = new Float64Array(side * side).fill(1);
  const terrain = Array.from({ length: (side * side) / 40 }, () => {
    const [type, cost] = GROUND[below(GROUND.length)];
    const [width, height] = [2 + below(6), 2 + below(6)];
    const [left, top] = [below(side - width + 1), below(side - height + 1)];
    for (let cell = 0; cell < width * height; cell++) {
      const at = (top + Math.floor(cell / width)) * side + left + (cell % width);
      costs[at] = Math.max(costs[at], cost);
    }
    return { type, rect: [left, top, width, height] };
  });
  const data = { unit: "square", size: [side, side], grid: { diagonals }, terrain, creatures: [{ id: "a", at: "A1" }] };
  return { data, costs, columns: side, rows: side, diagonals };
}

/** The same patches on hex columns, each as a range of `cells`. */
export function weightedHexes(side, seed = side) {
  const { data, ...field } = weightedGrid(side, "hexes", seed);
  const terrain = data.terrain.map(({ type, rect: [left, top, width, height] }) => ({
    type,
    cells: [`${labelOf(left, top)}:${labelOf(left + width - 1, top + height - 1)}`],
  }));
  const size = [(0.75 * side + 0.25) * HEX_WIDTH, side + 0.25];
  return { ...field, data: { ...data, size, grid: { type: "hex-columns" }, terrain } };
}

export function centreOfCell({ columns, diagonals }, cell) {
  const [column, row] = [cell % columns, Math.floor(cell / columns)];
  return diagonals === "hexes"
    ? [(0.75 * column + 0.5) * HEX_WIDTH, row + (column % 2 ? 1 : 0.5)]
    : [column + 0.5, row + 0.5];
}

export function openCell({ costs }, random) {
  for (;;) {
    const cell = Math.floor(random() * costs.length);
    if (costs[cell] < Infinity) return cell;
  }
}

const STEPS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y])).filter(([x, y]) => x || y);

/**
 * `ngraph.path`'s A* over squares, cutting no corners, or over hex columns: a function from two cells to the least cost.
 * Where diagonals alternate, each cell has a node for either parity, and a third that both lead to.
 */
export function ngraphRouter({ costs, columns, rows, diagonals }) {
  const hexes = diagonals === "hexes";
  const layers = diagonals === "alternating" ? 2 : 1;
  const costAt = (x, y) => (x >= 0 && y >= 0 && x < columns && y < rows ? costs[y * columns + x] : Infinity);
  const graph = createGraph();
  const open = [...costs.keys()].filter((cell) => costs[cell] < Infinity);
  const arrival = layers > 1 ? 2 : 0;
  for (const cell of open) {
    const place = { x: cell % columns, y: Math.floor(cell / columns) };
    for (let layer = 0; layer <= arrival; layer++) graph.addNode(3 * cell + layer, { ...place, odd: layer % 2 });
  }
  for (const cell of open) {
    const { x, y } = graph.getNode(3 * cell).data;
    for (let odd = 0; odd < layers; odd++) {
      if (arrival > 0) graph.addLink(3 * cell + odd, 3 * cell + arrival, 0);
      for (const [dx, dy] of STEPS) {
        const corners = hexes ? 0 : costAt(x + dx, y) + costAt(x, y + dy);
        if (costAt(x + dx, y + dy) + corners === Infinity || (hexes && dx && dy === (x % 2 ? -1 : 1))) continue;
        const length = dx && dy ? { euclidean: Math.SQRT2, equal: 1, hexes: 1, alternating: 1 + odd }[diagonals] : 1;
        const next = 3 * (cell + dy * columns + dx) + (dx && dy ? layers - 1 - odd : odd);
        graph.addLink(3 * cell + odd, next, length * costAt(x + dx, y + dy));
      }
    }
  }
  const slant = { euclidean: Math.SQRT2 - 1, equal: 0, alternating: 0.5 }[diagonals];
  const finder = path.aStar(graph, {
    oriented: true,
    distance: (_from, _to, link) => link.data,
    heuristic({ data: a }, { data: b }) {
      const [across, down] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
      if (hexes) return across + Math.max(0, Math.abs(a.y - b.y + ((a.x % 2) - (b.x % 2)) / 2) - across / 2);
      const extra = slant * Math.min(across, down);
      return Math.max(across, down) + (layers > 1 ? Math.floor(extra + a.odd / 2) : extra);
    },
  });
  return {
    find: (from, to) => finder.find(3 * from, 3 * to + arrival),
    costOf: (nodes) =>
      nodes.length === 0
        ? Infinity
        : nodes.slice(1).reduce((sum, { id }, i) => sum + graph.getLink(id, nodes[i].id).data, 0),
  };
}

/** Pairs of open cells that a route joins. */
export function journeys(field, router, count) {
  const random = seeded(1);
  const pairs = [];
  while (pairs.length < count) {
    const pair = [openCell(field, random), openCell(field, random)];
    if (router.find(...pair).length > 0) pairs.push(pair);
  }
  return pairs;
}

/** A wargame table of 60 × 44 inches with 40 pieces. */
export function wargameTable(seed) {
  const random = seeded(seed);
  const between = (least, most) => least + (most - least) * random();
  const blob = (x, y, size) =>
    Array.from({ length: 8 }, (_, i) => {
      const reach = size * between(0.6, 1.2);
      return [x + reach * Math.cos((i * Math.PI) / 4), y + reach * Math.sin((i * Math.PI) / 4)];
    });
  const stretch = (x, y) => [0, 1, 2].map((i) => [x + i * between(2, 3), y + between(-2, 2)]);
  const makers = [
    (x, y) => ({ type: "woods", polygon: blob(x, y, between(2.5, 5)) }),
    (x, y) => ({ type: "marsh", polygon: blob(x, y, between(2, 4)) }),
    (x, y) => ({ type: "rubble", circle: [x, y, between(1, 3)] }),
    (x, y) => ({ type: "river", line: stretch(x, y), width: 1.5 }),
    (x, y) => ({ type: "building", rect: [x, y, between(2, 5), between(2, 5)] }),
    (x, y) => ({ type: "rock", polygon: blob(x, y, between(0.8, 2)) }),
    (x, y) => ({ type: "hedge", line: stretch(x, y) }),
    (x, y) => ({ type: "wall", line: stretch(x, y) }),
  ];
  const terrain = Array.from({ length: 40 }, (_, i) => makers[i % makers.length](between(2, 56), between(2, 42)));
  return { unit: "in", size: [60, 44], terrain, creatures: [{ id: "a", at: [0.5, 0.5] }] };
}
