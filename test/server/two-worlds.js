// Two worlds that are alike west of a crooked wall, and differ hard against its far side. Nothing is on the grid.
import fc from "fast-check";
import { pngOf } from "./fixtures.js";

/** In feet, and in pixels, which do not line up with anything. */
export const [WIDTH, HEIGHT] = [60, 45];
export const PICTURE = { width: 553, height: 131, rect: [-1.3, -0.7, 63.1, 47.9] };

const oneOf = (...values) => fc.constantFrom(...values);
const between = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((n) => n / 1000);
const some = (entry, maxLength) => fc.array(entry, { maxLength });
const eastOf = ([x, y], by) => [x + by, y];

const AREAS = [
  "smoke",
  "darkness",
  "fog",
  "rock",
  "building",
  "woods",
  "marsh",
  "water",
  "hill",
  "rubble",
  "quicksand",
];
const LINES = ["wall", "wall", "door", "window", "hedge", "curtain", "glass"];

/** Its x at each of these heights. Half of such walls follow a line of the grid. */
const BENDS = [-1, 11, 23, 34, HEIGHT + 1];
const crooked = fc.oneof(fc.constant(BENDS.map(() => 30)), fc.tuple(...BENDS.map(() => between(26, 36))));

/** The point of the wall at a height. */
function onWall(wall, y) {
  const i = BENDS.findLastIndex((bend, k) => bend <= y && k < BENDS.length - 1);
  return [wall[i] + ((wall[i + 1] - wall[i]) * (y - BENDS[i])) / (BENDS[i + 1] - BENDS[i]), y];
}

const stretchOf = (wall, from, to) =>
  [from, ...BENDS.filter((y) => y > from && y < to), to].map((y) => onWall(wall, y));

const west = fc.tuple(between(1, 25), between(1, HEIGHT - 1));
const stretch = fc.tuple(between(1, 30), between(1, 14)).map(([from, length]) => [from, from + length]);

const common = fc.record({
  system: oneOf("d20", "d20", "5e", "pf2e"),
  wall: crooked,
  grid: oneOf({}, {}, { size: 4 }, { type: "hex-columns" }, { type: "hex-rows", shifted: "even" }, undefined),
  sky: oneOf([], [{ type: "darkness" }], [{ type: "darkness" }], [{ type: "dim" }], [{ type: "fog" }]),
  eyes: oneOf(
    {},
    { light: { radius: 12, dimRadius: 27 } },
    { senses: { darkvision: 30 } },
    { senses: { blindsight: 15 } },
  ),
  terrain: some(
    fc.oneof(
      fc.record({ type: oneOf(...LINES), line: fc.tuple(west, west).filter(([a, b]) => String(a) !== String(b)) }),
      fc.record({ type: oneOf(...AREAS), circle: fc.tuple(between(1, 12), between(1, 44), between(1, 6)) }),
      fc.record({
        type: oneOf(...AREAS),
        rect: fc.tuple(between(1, 10), between(1, 40), between(1, 8), between(1, 8)),
      }),
    ),
    4,
  ),
  /** Ground that comes up to the wall, and in one world may go on beyond it. */
  shore: fc.option(fc.tuple(oneOf("marsh", "rubble", "woods", "beach"), stretch)),
  lights: some(fc.record({ at: west, radius: between(3, 20) }), 2),
  start: between(3, 42),
  steps: fc.array(fc.tuple(oneOf("walk", "walk", "bump", "grope", "search"), between(3, 42)), {
    minLength: 3,
    maxLength: 3,
  }),
});

/** In feet: how far behind the wall a thing starts. */
const gap = oneOf(0.001, 0.02, 0.3, 1.2);

const secret = fc.record({
  areas: some(fc.tuple(oneOf(...AREAS), stretch, between(0.5, 15)), 3),
  linings: some(fc.tuple(oneOf(...LINES), stretch, gap), 2),
  partitions: some(fc.tuple(oneOf(...LINES), between(1, 44), between(-5, 5)), 2),
  boulders: some(fc.tuple(oneOf("rock", "smoke", "darkness"), between(1, 44), between(0.5, 4)), 1),
  lamps: some(fc.tuple(between(1, 44), gap), 2),
  foes: some(between(3, 42), 1),
  shoreGoesOn: oneOf(0, 0.2, 7),
  /** The wall is drawn in two pieces that meet at this bend. */
  joint: oneOf(1, 2, 3),
  secretDoor: fc.boolean(),
  colour: fc.tuple(fc.nat(255), fc.nat(255), fc.nat(255)),
});

function terrainBehind(wall, { areas, linings, partitions, boulders }) {
  return [
    ...areas.map(([type, heights, depth]) => {
      const face = stretchOf(wall, ...heights);
      return { type, polygon: [...face, ...face.map((point) => eastOf(point, depth)).reverse()] };
    }),
    ...linings.map(([type, heights, by]) => ({ type, line: stretchOf(wall, ...heights).map((at) => eastOf(at, by)) })),
    ...partitions.map(([type, y, slant]) => ({ type, line: [onWall(wall, y), [WIDTH, y + slant]] })),
    ...boulders.map(([type, y, radius]) => ({ type, circle: [Math.max(...wall) + radius, y, radius] })),
  ];
}

function piecesOfWall(wall, { joint, secretDoor }) {
  const points = stretchOf(wall, BENDS[0], BENDS.at(-1));
  return [
    { type: "wall", line: points.slice(0, joint + 1).reverse() },
    { ...(secretDoor ? { type: "door", secret: true } : { type: "wall" }), line: points.slice(joint, joint + 2) },
    ...(joint < 3 ? [{ type: "wall", line: points.slice(joint + 1) }] : []),
  ];
}

function shoreOf(wall, [type, heights], goesOn) {
  const face = stretchOf(wall, ...heights);
  const beyond = goesOn > 0 ? [face[0], ...face.map((point) => eastOf(point, goesOn)), face.at(-1)] : face;
  return { type, polygon: [[21, heights[0]], ...beyond, [21, heights[1]]] };
}

/** A pixel that is even partly beyond the wall has the secret's colour. */
function pictureOf(wall, colour) {
  const { width, height, rect } = PICTURE;
  const heightOf = (row) => Math.min(BENDS.at(-1), Math.max(BENDS[0], rect[1] + (row * rect[3]) / height));
  const ends = Array.from({ length: height }, (_, row) =>
    Math.min(...stretchOf(wall, heightOf(row), heightOf(row + 1)).map(([x]) => x)),
  );
  const isWest = (x, y) => rect[0] + ((x + 1) * rect[2]) / width <= ends[y] + 1e-6;
  return pngOf(width, height, (x, y) => (isWest(x, y) ? [x % 256, y, 60] : colour));
}

function worldOf({ system, wall, grid, sky, eyes, terrain, shore, lights, start }, secrets) {
  const foes = secrets.foes.map((y) => ({ id: "lich", at: [47, y], light: { radius: 40 } }));
  const scene = {
    system,
    unit: "ft",
    size: [WIDTH, HEIGHT],
    grid,
    terrain: [
      ...terrainBehind(wall, secrets),
      ...piecesOfWall(wall, secrets),
      ...(shore ? [shoreOf(wall, shore, secrets.shoreGoesOn)] : []),
      ...terrain,
      ...sky,
    ],
    lights: [...secrets.lamps.map(([y, by]) => ({ at: eastOf(onWall(wall, y), by), radius: 30 })), ...lights],
    creatures: [...foes, { id: "ada", at: [22.5, start], ...eyes }],
  };
  return { scene, png: pictureOf(wall, secrets.colour) };
}

/** Ada goes up to the wall, walks into it, and feels along it. */
function actionsOf({ wall, steps }) {
  const here = (view) => view.scene.creatures[0].at;
  const fields = {
    walk: (y) => ({ do: "move", to: eastOf(onWall(wall, y), -3.6) }),
    bump: (y) => ({ do: "move", path: [eastOf(onWall(wall, y), 6)] }),
    grope: (_, [x, y]) => ({ do: "grope", squares: [eastOf([x, y], 4.5), [x + 4.5, y + (y < 20 ? 4.5 : -4.5)]] }),
    search: (_, at) => ({ do: "search", square: eastOf(at, 4.5) }),
  };
  return steps.map(([name, y]) => (view) => ({ who: "ada", ...fields[name](y, here(view)) }));
}

/** Each of the `actions` is made from Ada's view at the time. */
export const twoWorlds = fc.tuple(common, secret, secret).map(([shared, ...secrets]) => ({
  worlds: secrets.map((each) => worldOf(shared, each)),
  actions: actionsOf(shared),
}));
