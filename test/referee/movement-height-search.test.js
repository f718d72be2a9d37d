// Routes and reach with height, on small random scenes, against `move` and a plain search over it.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createScene, move, reach, route } from "../../src/index.ts";
import { apart, HEX_GRIDS, hexPlaces, hexSteps } from "../hexes.js";
import { ringsHold } from "./messes.js";
import { SQUARES } from "./movement-scenes.js";

const RUNS = Number(process.env.RUNS ?? 1);
const SIZE = [5, 4];
const ELEVATIONS = { ground: 0, upper: 2 };
const HEIGHTS = [
  ...[0, 1].map((altitude) => ({ level: "ground", altitude })),
  ...[0, 1, 2].map((altitude) => ({ level: "upper", altitude })),
];

const some = (...values) => fc.constantFrom(...values);
const upTo = (most, least = 0) => fc.integer({ min: least, max: most });
const level = some("ground", "upper");
const rect = fc.tuple(upTo(SIZE[0] - 1), upTo(SIZE[1] - 1), upTo(3, 1), upTo(3, 1));
const corner = fc.tuple(upTo(SIZE[0]), upTo(SIZE[1]));
const line = fc.tuple(corner, corner).filter(([a, b]) => apart(a, b) > 0);
const merged = (...parts) => fc.tuple(...parts).map((each) => Object.assign({}, ...each));

const stairs = merged(
  some({ type: "stairs", to: "upper" }, { type: "ladder", level: "upper", to: "ground" }),
  fc.record({ rect: rect.map(([x, y]) => [x, y, 1, 1]) }),
);
const piece = fc.oneof(
  stairs,
  merged(
    some({ type: "marsh" }, { type: "rubble" }, { type: "rock" }, { type: "floor" }, { type: "darkness" }),
    fc.record({ level, rect }),
  ),
  merged(
    some({ type: "chasm" }, { type: "bridge", altitude: 1 }, { type: "ground", elevation: 1 }),
    fc.record({ rect }),
  ),
  merged(
    some({ type: "wall" }, { type: "railing" }, { type: "wall", height: 0.5 }, { type: "wall", height: 1.6 }),
    fc.record({ level, line }),
  ),
);
const terrain = fc
  .tuple(rect, stairs, fc.array(piece, { maxLength: 4 }))
  .map(([floor, first, rest]) => [{ type: "floor", level: "upper", rect: floor }, first, ...rest]);

const cellsOf = (size) =>
  Array.from({ length: SIZE[0] * SIZE[1] }, (_, i) => [
    (i % SIZE[0]) + size / 2,
    Math.floor(i / SIZE[0]) + size / 2,
  ]).filter(([x, y]) => x + size / 2 <= SIZE[0] && y + size / 2 <= SIZE[1]);
const LAYOUTS = {
  squares: { grid: SQUARES.grids, steps: SQUARES.steps, cellsOf },
  hexes: {
    grid: some(HEX_GRIDS[0]),
    steps: hexSteps(HEX_GRIDS[0]),
    cellsOf: (size) => hexPlaces(HEX_GRIDS[0], SIZE, size, -1),
  },
};

const scenes = (grid, at, mover) =>
  fc
    .record({
      grid,
      terrain,
      system: some("d20", "5e", "pf2e"),
      at,
      foe: fc.record({ at: some(...cellsOf(1)), level }),
    })
    .map(({ at, foe, ...rest }) => ({
      ...rest,
      unit: "square",
      size: SIZE,
      levels: Object.entries(ELEVATIONS).map(([id, elevation]) => ({ id, elevation })),
      creatures: [
        { id: "a", at, speed: 4, ...mover },
        { id: "foe", ...foe },
      ],
    }));

const isRefused = ({ possible, hazards, legs, reasons }, climb) =>
  (!possible && !reasons[0].text.includes("cannot end a move on")) ||
  hazards.length > 0 ||
  (!climb && (legs.some(({ paidFor }) => paidFor === "cliff") || reasons.some(({ rule }) => rule === "move.climb")));

const keyOf = ({ at, level, altitude }) => `${at.map((each) => each.toFixed(4))} ${ELEVATIONS[level] + altitude}`;
const placed = (place, like) => (Array.isArray(place) ? { ...like, at: place } : place);

/** The least cost of each place at which `a` can end, by Dijkstra's search over single steps of `move`. */
function plainDijkstra(scene, { steps, cellsOf }, climb) {
  const { at, size = 1, flySpeed } = scene.data.creatures[0];
  const cells = cellsOf(size);
  const start = { at, level: "ground", altitude: 0 };
  const heights = HEIGHTS.slice(0, flySpeed ? 5 : 3);
  const open = [{ place: start, cost: 0, diagonals: 0 }];
  const best = new Map();
  const ends = new Map([[keyOf(start), { place: start, cost: 0 }]]);
  while (open.length > 0) {
    const { place: from, cost: before, diagonals } = open.sort((p, q) => q.cost - p.cost).pop();
    if (before > (best.get(`${keyOf(from)} ${diagonals}`) ?? 0)) continue;
    for (const step of [[0, 0], ...steps]) {
      const next = cells.find((cell) => apart(cell, [from.at[0] + step[0], from.at[1] + step[1]]) < 1e-6);
      for (const height of next ? heights : []) {
        const answer = move(scene, { who: "a", from, spent: { cost: 0, diagonals }, path: [{ at: next, ...height }] });
        if (isRefused(answer, climb)) continue;
        const [place, cost] = [placed(answer.end, start), before + answer.cost];
        const odd = scene.board.space.cells.diagonals === "alternating" ? answer.spent.diagonals % 2 : 0;
        if (answer.possible && cost < (ends.get(keyOf(place))?.cost ?? Infinity))
          ends.set(keyOf(place), { place, cost });
        if (cost >= (best.get(`${keyOf(place)} ${odd}`) ?? Infinity) - 1e-9) continue;
        best.set(`${keyOf(place)} ${odd}`, cost);
        open.push({ place, cost, diagonals: odd });
      }
    }
  }
  return ends;
}

function expectMoveAgrees(scene, found, climb) {
  const moved = move(scene, { who: "a", path: found.path });
  expect(moved.possible && !isRefused(moved, climb), moved.reasons[0].text).toBe(true);
  expect(moved.cost).toBeCloseTo(found.cost, 7);
  expect(moved.fits).toBe(found.fits);
}

describe.each(Object.keys(LAYOUTS))("on %s", (name) => {
  const layout = LAYOUTS[name];
  test.each([
    ["a walker", {}, 3],
    ["a large walker", { size: 2 }, 2],
    ["a flier", { flySpeed: 5, height: 1 }, 1],
  ])("%s has the routes and the reach that a plain search finds", (_, mover, runs) => {
    const data = scenes(layout.grid, some(...layout.cellsOf(mover.size ?? 1)), mover);
    const property = fc.property(data, fc.boolean(), (data, climb) => {
      // A single step asked `from` a place forgets which ground a large creature is on, and whom it started on.
      const isUneven = data.terrain.some(({ type }) => type === "ground" || type === "chasm");
      fc.pre(!(isUneven && (mover.size || mover.flySpeed)));
      const scene = createScene(data);
      fc.pre(!scene.board.space.overlaps(...scene.creatures));
      // A whole-phase crossing fits whatever it costs.
      const hops = data.system === "d20" && data.terrain.some(({ height }) => height > 1);
      const ends = plainDijkstra(scene, layout, climb);
      const { cells, budget } = reach(scene, { who: "a", climb });
      const reached = new Map(cells.map((cell) => [keyOf({ level: "ground", altitude: 0, ...cell }), cell.cost]));
      for (const at of layout.cellsOf(mover.size ?? 1)) {
        for (const altitude of [0, 1, 2, 3]) {
          const to = { at, ...HEIGHTS[altitude] };
          const [found, least] = [route(scene, { who: "a", to, climb }), ends.get(keyOf(to))?.cost];
          // On raised ground, this may be another name for a place on a floor.
          if (found.possible && keyOf(placed(found.end, HEIGHTS[0])) !== keyOf(to)) continue;
          expect(found.possible, keyOf(to)).toBe(least !== undefined);
          if (!found.possible) {
            expect(reached.has(keyOf(to)), keyOf(to)).toBe(false);
            continue;
          }
          expect(found.cost, keyOf(to)).toBeCloseTo(least, 6);
          expectMoveAgrees(scene, found, climb);
          if (found.fits) expect(reached.get(keyOf(to)), keyOf(to)).toBeCloseTo(least, 6);
          else if (!hops) expect([reached.has(keyOf(to)), least > budget], keyOf(to)).toEqual([false, true]);
        }
      }
    });
    fc.assert(property, { numRuns: runs * RUNS, endOnFailure: true });
  });

  test("over uneven ground, a flier's route costs what a move along it does, and what its reach says", () => {
    const data = some(1, 2).chain((size) => scenes(layout.grid, some(...layout.cellsOf(size)), { size, flySpeed: 4 }));
    const property = fc.property(data, fc.nat(), (data, nth) => {
      const scene = createScene(data);
      const { cells } = reach(scene, { who: "a" });
      const { cost, ...to } = cells[nth % cells.length];
      const found = route(scene, { who: "a", to });
      expectMoveAgrees(scene, found, false);
      expect(found.cost).toBeLessThanOrEqual(cost + 1e-6);
    });
    fc.assert(property, { numRuns: 8 * RUNS, endOnFailure: true });
  });
});

describe("on a gridless table", () => {
  const point = fc.tuple(upTo(45, 5), upTo(35, 5)).map(([x, y]) => [x / 10, y / 10]);
  test.each([
    ["a walker", { size: 0.6 }],
    ["a flier", { size: 0.6, flySpeed: 4 }],
  ])("%s's route costs what a move along it does, and no more than by way of the grid's cells", (_, mover) => {
    const tables = scenes(some({ diagonals: "euclidean" }), some(...cellsOf(1)), mover);
    const property = fc.property(tables, some(...cellsOf(1)), level, fc.boolean(), (data, at, level, climb) => {
      const scene = createScene({ ...data, grid: undefined });
      const question = { who: "a", to: { at, level }, climb };
      const [found, byCells] = [route(scene, question), route(createScene(data), question)];
      if (found.possible) expectMoveAgrees(scene, found, climb);
      // A flight is not tried from each step that could be walked up for nothing.
      if (mover.flySpeed && data.terrain.some(({ type }) => type === "ground")) return;
      const moved = byCells.possible && move(scene, { who: "a", path: byCells.path });
      if (moved.possible && !isRefused(moved, climb)) expect(found.cost).toBeLessThan(moved.cost * 1.1 + 0.05);
    });
    fc.assert(property, { numRuns: 10 * RUNS, endOnFailure: true });
  });

  test("a walker's reach holds the places to which its route fits, on each level", () => {
    const tables = scenes(some(undefined), point, { size: 0.6 });
    const property = fc.property(tables, fc.array(fc.record({ at: point, level }), { minLength: 8 }), (data, goals) => {
      const scene = createScene({ ...data, system: "5e" });
      const { area, areas = [{ level: "ground", altitude: 0, area }] } = reach(scene, { who: "a" });
      for (const { at, level } of goals) {
        const rings = areas.find((each) => each.level === level && each.altitude === 0)?.area ?? [];
        const near = [-0.2, 0.2].flatMap((x) => [-0.2, 0, 0.2].map((y) => [at[0] + x, at[1] + y]));
        const fit = [at, ...near].map((each) => route(scene, { who: "a", to: { at: each, level } }).fits === true);
        if (new Set(fit).size === 1) expect(ringsHold(rings, at), `${at} ${level}`).toBe(fit[0]);
      }
    });
    fc.assert(property, { numRuns: 2 * RUNS, endOnFailure: true });
  });
});
