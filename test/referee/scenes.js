// Seeded scenes on a half-square lattice, where lines often run through corners and along walls, and ways to
// restate a scene that must change no ruling.
import fc from "fast-check";
import { hexCentre } from "../hexes.js";

const SIDE = 12;
const half = (least, most) => fc.integer({ min: 2 * least, max: 2 * most }).map((n) => n / 2);
const corner = fc.tuple(fc.integer({ min: 0, max: SIDE }), fc.integer({ min: 0, max: SIDE }));
const line = fc.uniqueArray(corner, { minLength: 2, maxLength: 3, selector: String });
const oneOf = (...values) => fc.constantFrom(...values);

const areaShape = fc.oneof(
  fc.record({ rect: fc.tuple(half(0, 10), half(0, 10), half(1, 4), half(1, 4)) }),
  fc.record({ circle: fc.tuple(half(0, SIDE), half(0, SIDE), half(0.5, 2)) }),
  fc.record({ polygon: fc.uniqueArray(corner, { minLength: 3, maxLength: 3, selector: String }) }),
);

const areaKind = oneOf(
  ...[
    "woods",
    "bushes",
    "tree",
    "smoke",
    "fog",
    "dim",
    "darkness",
    "rock",
    "wagon",
    "hill",
    "pit",
    "hedge",
    "city-wall",
  ].map((type) => ({ type })),
  { type: "ground", elevation: 2 },
  { type: "rock", height: 1 },
);

const lineKind = oneOf(
  ...["wall", "hedge", "curtain", "outline", "window", "trench", "berm"].map((type) => ({ type })),
  { type: "wall", height: 0.6 },
  { type: "wall", oneWay: "left" },
  { type: "door", open: true },
);

const piece = fc
  .oneof(fc.tuple(areaKind, areaShape), fc.tuple(lineKind, fc.record({ line })))
  .map(([kind, shape]) => ({ ...kind, ...shape }));

const cellCentre = fc.tuple(fc.nat(SIDE - 1), fc.nat(SIDE - 1)).map(([x, y]) => [x + 0.5, y + 0.5]);

const creature = fc.record({
  at: cellCentre,
  size: oneOf(0, 1, 1, 3),
  height: oneOf(0.5, 1.2),
  ranged: fc.boolean(),
  senses: oneOf({ vision: true }, { vision: true, darkvision: 6 }, { vision: true, smell: 5 }),
});

/** One that is clear of the map's edges, where a large creature would be moved to fit. */
const nearestHex = (grid, [x, y]) =>
  hexCentre(grid, 1 + (Math.floor(x) % (SIDE - 3)), 1 + (Math.floor(y) % (SIDE - 1)));

export const anyScene = fc
  .record({
    grid: oneOf(undefined, { diagonals: "alternating" }, { diagonals: "euclidean" }, { type: "hex-rows" }),
    terrain: fc.array(piece, { maxLength: 6, size: "max" }),
    lights: fc.array(fc.record({ at: cellCentre, radius: half(1, 3), dimRadius: half(3, 6) }), { maxLength: 2 }),
    creatures: fc.array(creature, { minLength: 4, maxLength: 4 }),
  })
  .map((scene) => ({
    ...scene,
    unit: "square",
    size: [SIDE, SIDE],
    creatures: scene.creatures.map((each, i) => ({
      ...each,
      id: `c${i}`,
      at: scene.grid?.type ? nearestHex(scene.grid, each.at) : each.at,
    })),
  }));

const scaled = (entry, scale) =>
  Object.fromEntries(
    ["size", "height", "elevation", "radius", "dimRadius"]
      .filter((field) => field in entry)
      .map((field) => [field, entry[field] * scale]),
  );

function movePiece(piece, move, scale) {
  const moved = { ...piece, ...scaled(piece, scale) };
  if (piece.line) moved.line = piece.line.map(move);
  if (piece.polygon) moved.polygon = piece.polygon.map(move);
  if (piece.circle) moved.circle = [...move(piece.circle), piece.circle[2] * scale];
  if (piece.rect) {
    const [x, y, width, height] = piece.rect;
    const [a, b] = [move([x, y]), move([x + width, y + height])];
    moved.rect = [Math.min(a[0], b[0]), a[1], width * scale, height * scale];
  }
  return moved;
}

function moveScene(scene, move, scale = 1) {
  const senses = (creature) =>
    Object.fromEntries(Object.entries(creature.senses).map(([name, range]) => [name, range === true || range * scale]));
  return {
    ...scene,
    terrain: scene.terrain.map((piece) => movePiece(piece, move, scale)),
    lights: scene.lights.map((light) => ({ ...scaled(light, scale), at: move(light.at) })),
    creatures: scene.creatures.map((creature) => ({
      ...creature,
      ...scaled(creature, scale),
      at: move(creature.at),
      senses: senses(creature),
    })),
  };
}

export function mirrored(scene) {
  const moved = moveScene(scene, ([x, y]) => [SIDE - x, y]);
  return { ...moved, terrain: moved.terrain.map((piece) => (piece.oneWay ? { ...piece, oneWay: "right" } : piece)) };
}

export function shifted(scene) {
  const [dx, dy] = scene.grid?.type ? [37, 50 * Math.sqrt(3)] : scene.grid ? [37, 101] : [37.1, 101.3];
  return { ...moveScene(scene, ([x, y]) => [x + dx, y + dy]), size: [200, 200] };
}

export function inUnit(scene, unit, scale) {
  return { ...moveScene(scene, ([x, y]) => [x * scale, y * scale], scale), unit, size: [SIDE * scale, SIDE * scale] };
}

export function reordered(scene) {
  return { ...scene, terrain: scene.terrain.toReversed(), lights: scene.lights.toReversed() };
}

/** Every line cut in two, and every rectangle into halves. */
export function split(scene) {
  const halves = (piece) => {
    if (piece.line) {
      const [a, b, ...rest] = piece.line;
      const cut = [a[0] + (b[0] - a[0]) / 3, a[1] + (b[1] - a[1]) / 3];
      return [{ line: [a, cut] }, { line: [cut, b, ...rest] }];
    }
    if (!piece.rect) return [{}];
    const [x, y, width, height] = piece.rect;
    return [{ rect: [x, y, width / 2, height] }, { rect: [x + width / 2, y, width / 2, height] }];
  };
  return {
    ...scene,
    terrain: scene.terrain.flatMap((piece) => halves(piece).map((shape) => ({ ...piece, ...shape }))),
  };
}
