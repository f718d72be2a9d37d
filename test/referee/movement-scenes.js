// Random small scenes that are crowded with everything that bears on a move, and slow, plain searches of them.
import fc from "fast-check";
import { createScene, move } from "../../src/index.ts";
import { apart, HEX_GRIDS, hexPlaces, hexSteps } from "../hexes.js";

const some = (...values) => fc.constantFrom(...values);
const between = (least, most, step) =>
  fc.integer({ min: Math.round(least / step), max: Math.round(most / step) }).map((count) => count * step);

const AREAS = [
  { type: "rubble" },
  { type: "marsh" },
  { type: "river" },
  { type: "difficult", multiplier: 1.5 },
  { type: "water" },
  { type: "rock" },
  { type: "rock" },
  { type: "road" },
  { type: "bridge" },
  { type: "chasm" },
  { type: "quicksand" },
  { type: "beach" },
  { type: "darkness" },
  { type: "hedge" },
  { type: "pit", depth: 1 },
];
const HEIGHTS = [
  { type: "hilly" },
  { type: "hill", elevation: 2 },
  { type: "ground", elevation: 1 },
  { type: "ground", elevation: 3 },
  { type: "city-wall" },
];
const LINES = [
  { type: "wall" },
  { type: "wall" },
  { type: "wall", oneWay: "left" },
  { type: "wall", height: 1 },
  { type: "wall", height: 3 },
  { type: "hedge" },
  { type: "trench" },
  { type: "trench", depth: 3 },
  { type: "door" },
];

/** Pieces whose corners lie on multiples of `step`. */
function pieces([width, height], step, areas, lines) {
  const point = fc.tuple(between(0, width, step), between(0, height, step));
  const extent = between(Math.max(step, 0.25), 5, step);
  const shape = fc.oneof(
    fc.tuple(point, extent, extent).map(([corner, ...size]) => ({ rect: [...corner, ...size] })),
    fc.tuple(point, between(0.5, 2.5, step)).map(([centre, radius]) => ({ circle: [...centre, radius] })),
    fc.array(point, { minLength: 3, maxLength: 5 }).map((polygon) => ({ polygon })),
  );
  const area = fc.tuple(some(...areas), shape).map(([piece, drawn]) => ({ ...piece, ...drawn }));
  const line = fc
    .tuple(some(...lines), fc.array(point, { minLength: 2, maxLength: 3 }))
    .map(([piece, points]) => ({ ...piece, line: points }));
  return fc.array(fc.oneof(area, area, line), { minLength: 2, maxLength: 7 });
}

export const GRID_SIZE = [9, 7];

function squarePlaces(size) {
  const along = (count) => Array.from({ length: count - size + 1 }, (_, first) => first + size / 2);
  return along(GRID_SIZE[0]).flatMap((x) => along(GRID_SIZE[1]).map((y) => [x, y]));
}

function hexLayout(grid, side) {
  const places = [1, 2, 3].map((size) => hexPlaces(grid, GRID_SIZE, size, side));
  return { name: grid.type, grids: some(grid), steps: hexSteps(grid), placesFor: (size) => places[size - 1] };
}

export const SQUARES = {
  name: "squares",
  grids: some("alternating", "equal", "euclidean").map((diagonals) => ({ diagonals })),
  steps: [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y])).filter(([x, y]) => x || y),
  placesFor: squarePlaces,
};
/** Large creatures point one way on the first, and the other way on the second. */
export const HEXES = [hexLayout(HEX_GRIDS[0], -1), hexLayout(HEX_GRIDS[3], 1)];
export const LAYOUTS = [SQUARES, ...HEXES];

export const cellOf = (size, layout = SQUARES) => some(...layout.placesFor(size));

/** With `levels: false`, the ground is flat. */
export function gridScenes({ size, levels, layout = SQUARES }) {
  return fc
    .record({
      grid: layout.grids,
      terrain: pieces(
        GRID_SIZE,
        0.5,
        levels ? [...AREAS, ...HEIGHTS] : AREAS.filter(({ type }) => type !== "chasm"),
        LINES,
      ),
      at: cellOf(size, layout),
      others: fc.array(fc.record({ at: cellOf(1, layout), side: some("us", "them") }), { maxLength: 2 }),
      conditions: some([], [], ["prone"]),
    })
    .map(({ grid, terrain, at, others, conditions }) => ({
      unit: "square",
      size: GRID_SIZE,
      grid,
      terrain,
      lights: [{ at: [4.2, 3.1], radius: 2 }],
      creatures: [
        { id: "a", side: "us", at, size, speed: 4, conditions },
        ...others.map((other, i) => ({ id: `o${i}`, ...other })),
      ],
    }));
}

const takesCliff = ({ legs, reasons }) =>
  legs.some(({ paidFor }) => paidFor === "cliff") || reasons.some(({ rule }) => rule === "move.climb");
const endsOnSomeone = ({ reasons }) => reasons[0].text.includes("cannot end a move on");

/**
 * Every place at which `a` can end, with its least cost, by Dijkstra's search over `move` alone.
 * With `fitting`, only moves that fit count; those are told apart by their length and their crossings too.
 * `weightAt` multiplies what a step into a place costs.
 */
export function plainDijkstra(data, { pace, climb = false, fitting = false, weightAt = () => 1 }) {
  const scene = createScene(data);
  const { at: start, size } = data.creatures[0];
  const layout = LAYOUTS.find(({ name }) => name === data.grid.type) ?? SQUARES;
  const places = layout.placesFor(size);
  const open = [{ path: [], cost: 0, paid: 0 }];
  const best = new Map();
  const ends = new Map([[String(start), 0]]);
  while (open.length > 0) {
    const { path, cost: before, paid } = open.sort((p, q) => q.cost - p.cost).pop();
    for (const step of layout.steps) {
      const next = (path.at(-1) ?? start).map((value, axis) => value + step[axis]);
      const to = places.find((place) => apart(place, next) < 1e-6);
      if (!to) continue;
      const answer = move(scene, { who: "a", pace, path: [...path, to] });
      if ((!answer.possible && !endsOnSomeone(answer)) || answer.hazards.length > 0) continue;
      if (takesCliff(answer) && !climb) continue;
      const cost = before + (answer.cost - paid) * weightAt(to);
      const length = answer.legs.reduce((sum, leg) => sum + leg.length, 0);
      const short = fitting && length <= 2 + size;
      if (fitting && !short && answer.cost > answer.budget + 1e-9) continue;
      const crossings = answer.legs.filter(({ paidFor }) => paidFor === "obstacle").map(({ text }) => text);
      const key = `${to} ${answer.spent.diagonals % 2} ${fitting ? crossings : ""} ${short ? length.toFixed(6) : ""}`;
      if (answer.possible && (!fitting || answer.fits)) {
        ends.set(String(to), Math.min(cost, ends.get(String(to)) ?? Infinity));
      }
      if (cost >= (best.get(key) ?? Infinity) - 1e-9) continue;
      best.set(key, cost);
      open.push({ path: [...path, to], cost, paid: answer.cost });
    }
  }
  return ends;
}

export const TABLE_SIZE = [12, 9];
export const spot = fc.tuple(between(1, 11, 0.01), between(1, 8, 0.01));

export const tables = fc
  .record({
    terrain: some(0.5, 0.01).chain((step) => pieces(TABLE_SIZE, step, [...AREAS, ...AREAS, ...HEIGHTS], LINES)),
    at: spot,
    size: some(0, 1, 1, 2),
    others: fc.array(fc.record({ at: spot, side: some("us", "them", "them") }), { maxLength: 3 }),
  })
  .map(({ terrain, at, size, others }) => ({
    unit: "in",
    size: TABLE_SIZE,
    terrain,
    lights: [{ at: [5.2, 4.1], radius: 2 }],
    creatures: [{ id: "a", side: "us", at, size, speed: 5 }, ...others.map((other, i) => ({ id: `o${i}`, ...other }))],
  }));

const wall = fc
  .tuple(some({}, { oneWay: "left" }, { oneWay: "right" }), fc.array(spot, { minLength: 2, maxLength: 3 }))
  .map(([way, line]) => ({ type: "wall", ...way, line }));

/** Where a base overlaps the first stretch of a line, mostly near an end. */
const overlapping = ({ line: [a, b] }, size) =>
  fc
    .tuple(fc.oneof(some(0, 1), between(0, 1, 0.01)), between(0, 6.28, 0.01), between(0, 0.49, 0.01))
    .map(([share, angle, gap]) =>
      [Math.cos, Math.sin].map((part, axis) => a[axis] + share * (b[axis] - a[axis]) + gap * size * part(angle)),
    );

/** A table with one more wall, and a goal. The mover overlaps that wall at its start, at its goal, or at both. */
export const overlaps = fc.tuple(tables, wall, some(1, 2), fc.nat(4)).chain(([data, piece, size, others]) => {
  const on = overlapping(piece, size);
  return fc.oneof(fc.tuple(on, spot), fc.tuple(piece.oneWay ? spot : on, on)).map(([at, to]) => ({
    data: {
      ...data,
      terrain: [piece, ...data.terrain.slice(0, others)],
      creatures: data.creatures.with(0, { ...data.creatures[0], at, size }),
    },
    to,
  }));
});

/** Builds scenes of 20 × 12 squares, in which the mover is `a`. */
export const sceneOf =
  (grid) =>
  (terrain, mover, more = {}) =>
    createScene({
      unit: "square",
      size: [20, 12],
      grid,
      terrain,
      ...more,
      creatures: [{ id: "a", ...mover }, ...(more.creatures ?? [])],
    });
export const onGrid = sceneOf({});
export const onTable = sceneOf(undefined);
export const down = (x, piece) => ({
  ...piece,
  line: [
    [x, 0],
    [x, 12],
  ],
});
export const east = (x, piece) => ({ ...piece, rect: [x, 0, 20 - x, 12] });
export const band = (x, width, piece) => ({ ...piece, rect: [x, 0, width, 12] });
