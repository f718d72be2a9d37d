// Awkward scenes for property tests: few distinct coordinates, so that walls coincide, overlap, cross and end on each other.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { openSceneFile } from "../../src/formats/index.ts";
import { locate, loopsOf } from "../../src/geometry/loops.ts";
import { cornersOf, distanceToSegment } from "../../src/geometry/point.ts";
import { HEX_GRIDS } from "../hexes.js";

const FOLDER = "../shared/maps";

/** Maps that other tools wrote. They are no part of the project, so there are none unless they are at hand. */
export const realMaps = existsSync(FOLDER)
  ? readdirSync(FOLDER, { recursive: true }).filter((file) => /\.(json|\w*vtt)$/.test(file))
  : [];

export async function openRealMap(name) {
  return (await openSceneFile({ name, text: readFileSync(`${FOLDER}/${name}`, "utf8") })).scene;
}

const SIDE = 12;

const whole = (min, max) => fc.integer({ min, max });
const halves = (min, max) => whole(2 * min, 2 * max).map((n) => n / 2);
const anywhere = (min, max) => whole(min * 9973, max * 9973).map((n) => n / 9973);
const pair = (number) => fc.tuple(number, number);

const corner = fc.oneof({ weight: 4, arbitrary: pair(whole(-1, SIDE + 1)) }, pair(anywhere(-2, SIDE + 2)));

/** On the map, and often on a wall, a corner or the border. */
export const spot = fc.oneof(pair(halves(0, SIDE)), pair(anywhere(0, SIDE)));

const short = fc
  .tuple(corner, fc.array(pair(whole(-3, 3)), { minLength: 1, maxLength: 3 }))
  .map(([[x, y], steps]) => [[x, y], ...steps.map(([dx, dy]) => [x + dx, y + dy])]);
const line = fc.oneof({ weight: 3, arbitrary: short }, fc.tuple(corner, corner));

const drawn = fc
  .tuple(
    fc.constantFrom(
      { type: "wall" },
      { type: "wall" },
      { type: "wall", oneWay: "left" },
      { type: "curtain", oneWay: "right" },
      { type: "outline" },
      { type: "outline" },
      { type: "outline", oneWay: "left" },
      { type: "door" },
      { type: "door", open: true },
      { type: "window" },
      { type: "hedge" },
    ),
    line,
  )
  .map(([piece, line]) => ({ ...piece, line }));

const rect = fc.tuple(corner, pair(whole(1, 3))).map((parts) => ({ rect: parts.flat() }));
const circle = fc.tuple(corner, halves(0.5, 2)).map((parts) => ({ circle: parts.flat() }));
export const patch = fc.oneof(rect, circle);
const solid = fc
  .tuple(fc.constantFrom("rock", "rock", "city-wall"), patch)
  .map(([type, shape]) => ({ type, ...shape }));

const barrier = fc.oneof({ weight: 5, arbitrary: drawn }, solid);
const barriers = fc.array(barrier, { maxLength: 24, size: "max" });

export const mess = barriers.map((terrain) => ({ unit: "square", size: [SIDE, SIDE], terrain }));

/** Points that line up with nothing. */
export function scatter(count, [width, height] = [SIDE, SIDE]) {
  return Array.from({ length: count }, (_, i) => [
    ((0.13712345 + i * 0.7548776662) % 1) * width,
    ((0.29198765 + i * 0.569840291) % 1) * height,
  ]);
}

export function ringsHold(rings, [x, y]) {
  return locate(loopsOf(rings.filter((ring) => ring.length > 0)), x, y) !== "outside";
}

/** The concealment that the layers of a field of view show at a point. */
export function drawnAt({ layers }, point) {
  if (layers.some(({ clear }) => ringsHold(clear, point))) return "none";
  return layers.some(({ perceived }) => ringsHold(perceived, point)) ? "partial" : "total";
}

export function gapToRings(rings, [x, y]) {
  const gaps = rings.flatMap((ring) => ring.map((a, i) => distanceToSegment(x, y, ...a, ...ring.at(i - 1))));
  return gaps.reduce((a, b) => Math.min(a, b), Infinity);
}

const cover = fc.constantFrom(
  ...["darkness", "dim", "fog", "smoke", "magical-darkness", "silence", "woods", "woods", "bushes"].map((type) => ({
    type,
  })),
  ...["hill", "chasm", "bridge", "trench", "tree"].map((type) => ({ type })),
  { type: "ground", elevation: 2 },
  { type: "rock", height: 0.8 },
  { type: "desert", haze: true },
);
const painted = fc.tuple(cover, patch).map(([piece, shape]) => ({ ...piece, ...shape }));
const night = fc.subarray([{ type: "darkness" }, { type: "dim" }, { type: "fog" }], { maxLength: 1 });

const glow = fc
  .tuple(halves(0, 3), halves(0, 3), fc.constantFrom({}, {}, {}, { throughWalls: true }, { angle: 100, direction: 30 }))
  .map(([radius, more, rest]) => ({ radius, dimRadius: radius + more, ...rest }));
const light = fc.tuple(corner, glow).map(([at, rest]) => ({ at, ...rest }));

const range = fc.oneof(fc.constant(true), whole(1, 8));
const senses = fc.oneof(
  fc.record({ vision: range }),
  fc.record({ vision: range, darkvision: whole(1, 6) }),
  fc.record({ vision: range, hearing: whole(1, 6), tremorsense: whole(1, 3) }, { requiredKeys: [] }),
);
const creature = fc.record(
  { at: spot, senses, size: fc.constantFrom(0, 1, 1, 2), ranged: fc.boolean(), light: glow },
  { requiredKeys: ["at", "senses", "size"] },
);

/** A mess with every kind of terrain that bears on sight, lights, and creatures `c0`, `c1`… of the side `foes`. */
export const battle = fc
  .record({
    grid: fc.constantFrom(undefined, undefined, {}, { diagonals: "equal" }, { size: 1.3, diagonals: "euclidean" }),
    walls: fc.array(barrier, { maxLength: 8 }),
    areas: fc.array(painted, { maxLength: 5 }),
    night,
    lights: fc.array(light, { maxLength: 3 }),
    creatures: fc.array(creature, { minLength: 1, maxLength: 3 }),
  })
  .map(({ grid, walls, areas, night, lights, creatures }) => ({
    unit: "square",
    size: [SIDE, SIDE],
    grid,
    terrain: [...night, ...walls, ...areas],
    lights,
    creatures: creatures.map((body, i) => ({ id: `c${i}`, side: "foes", ...body })),
  }));

/** Battles on squares and gridless tables, and a share as many on hexes. */
export const BATTLES = [
  { on: "squares or no grid", battle, share: 1 },
  {
    on: "hexes",
    battle: fc
      .tuple(battle, fc.constantFrom(...HEX_GRIDS), fc.constantFrom(1, 1.3))
      .map(([data, grid, size]) => ({ ...data, grid: { ...grid, size } })),
    share: 1 / 2,
  },
];

const gameSenses = fc.oneof(
  senses,
  fc.record({ vision: range, "low-light": range, smell: whole(1, 6) }),
  fc.record({ "devils-sight": whole(1, 6), truesight: whole(1, 4), blindsight: whole(1, 3) }, { requiredKeys: [] }),
  fc.record({ darkvision: range, "greater-darkvision": whole(1, 4) }),
);
export const bodyHeight = fc.constantFrom(0.5, 0.7, 1.2, 1.2, 2.4);
const lowWall = fc.record({ type: fc.constantFrom("wall", "hedge"), height: fc.constantFrom(0.6, 1, 1.2, 2), line });

/** Those battles under each other system, with more senses, and with creatures and walls of several heights. */
export const GAME_BATTLES = ["5e", "pf2e"].flatMap((system) =>
  BATTLES.map(({ on, battle, share }) => ({
    on: `${on}, under ${system}`,
    share: share / 2,
    battle: fc
      .tuple(
        battle,
        fc.array(lowWall, { maxLength: 3 }),
        fc.array(fc.record({ senses: gameSenses, height: bodyHeight }), { minLength: 3, maxLength: 3 }),
      )
      .map(([data, walls, bodies]) => ({
        ...data,
        system,
        terrain: [...data.terrain, ...walls],
        creatures: data.creatures.map((creature, i) => ({ ...creature, ...bodies[i] })),
      })),
  })),
);

const LEVELS = [
  { id: "ground", elevation: 0 },
  { id: "upper", elevation: 2 },
  { id: "roof", elevation: 4.5 },
  { id: "cellar", elevation: -2 },
];
export const anyLevel = fc.constantFrom("ground", "ground", "ground", "upper", "upper", "upper", "roof", "cellar");

const wide = fc.tuple(pair(whole(-1, 7)), pair(whole(3, 9))).map((parts) => parts.flat());
const ringOf = ([x, y, width, height]) => cornersOf({ left: x, top: y, right: x + width, bottom: y + height });
const hole = fc.tuple(whole(1, 9), whole(1, 9), whole(1, 4), whole(1, 4)).map(ringOf);
const floorOn = (level) =>
  fc
    .tuple(wide, fc.array(hole, { maxLength: 1 }))
    .map(([rect, holes]) => ({ type: "floor", level, polygon: ringOf(rect), holes }));
const extra = fc.oneof(
  floorOn("upper"),
  fc.record({ type: fc.constant("bridge"), altitude: fc.constantFrom(1, 1.5), rect: wide }),
  rect.map((shape) => ({ type: "stairs", to: "upper", ...shape })),
  fc.record({ type: fc.constant("wall"), level: anyLevel, line, clearWithin: whole(1, 5) }),
  fc.record({ type: fc.constant("wall"), level: anyLevel, line, clearBeyond: whole(1, 5) }),
  fc.record({ type: fc.constant("wall"), level: anyLevel, line, height: halves(0.5, 3), realHeight: fc.boolean() }),
);
const band = fc.constantFrom(
  {},
  {},
  {},
  {},
  { height: 0.8 },
  { height: 3 },
  { altitude: 0.5, height: 1 },
  { altitude: 1.5 },
);
const takesBand = ({ type }) => !["hill", "chasm", "bridge", "trench", "ground", "desert", "city-wall"].includes(type);
const aloft = fc.constantFrom({}, {}, {}, { altitude: 1 }, { altitude: 3.3 }, { altitude: 7 });
const several = (arbitrary) => fc.array(arbitrary, { minLength: 7, maxLength: 7 });

/** Each of those battles spread over four levels, or on one, with floors, holes, decks, bands and fliers. */
export const TALL_BATTLES = [...BATTLES, ...GAME_BATTLES].map(({ battle, ...rest }) => ({
  ...rest,
  battle: fc
    .record({
      data: battle,
      stacked: fc.constantFrom(true, true, true, false),
      built: fc.tuple(floorOn("upper"), floorOn("roof"), extra, extra),
      levels: several(anyLevel),
      bands: several(band),
      altitudes: several(aloft),
    })
    .map(({ data, stacked, built, levels, bands, altitudes }) => {
      const lift = (entry, i) => ({ ...entry, level: levels[i % 7], ...altitudes[i % 7] });
      const raise = (piece, i) =>
        piece.line || piece.rect || piece.circle
          ? { ...piece, level: levels[i % 7], ...(takesBand(piece) ? bands[i % 7] : {}) }
          : piece;
      const tall = {
        terrain: [...data.terrain.map(raise), ...built],
        lights: data.lights.map((light, i) => lift(light, i + 3)),
        creatures: data.creatures.map((creature, i) => ({ flySpeed: 6, ...lift(creature, i) })),
      };
      if (stacked) return { ...data, ...tall, levels: LEVELS };
      const flatten = (list) => list.filter(({ to }) => !to).map(({ level, ...entry }) => entry);
      return { ...data, ...Object.fromEntries(Object.entries(tall).map(([name, list]) => [name, flatten(list)])) };
    }),
}));
