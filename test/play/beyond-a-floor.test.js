// Two worlds that differ only beyond a floor give a seat the same messages.
import fc from "fast-check";
import { expect, test } from "vitest";
import { createScene } from "../../src/index.ts";
import { act, eventsFor, rulingOn, startGame, viewOf } from "../../src/play/index.ts";
import { bow, HEXES, seat } from "./table.js";

const ADA = seat("ada");
const [WIDTH, HEIGHT] = [60, 45];
/** In feet. Ada keeps west of this, where the floor over or under her is whole. */
const EDGE = 31.3;

const oneOf = (...values) => fc.constantFrom(...values);
const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);
const some = (entry, maxLength) => fc.array(entry, { maxLength });
const pointWestOf = (x) => fc.tuple(between(2, x), between(2, HEIGHT - 2));
const across = (x) => [
  [x, -1],
  [x, HEIGHT + 1],
];

/** Pieces, lights and foes that lie west of a line. */
const thingsWestOf = (x) =>
  fc.record({
    terrain: some(
      fc.oneof(
        fc.record({
          type: oneOf("wall", "door", "curtain", "window"),
          line: fc.tuple(pointWestOf(x), pointWestOf(x)).filter(([a, b]) => String(a) !== String(b)),
        }),
        fc.record({
          type: oneOf("marsh", "smoke", "darkness", "rock", "rubble", "quicksand", "water"),
          rect: pointWestOf(x - 6).map((corner) => [...corner, 6, 7]),
        }),
      ),
      3,
    ),
    lights: some(fc.record({ at: pointWestOf(x), radius: between(5, 40) }), 2),
    creatures: some(fc.record({ at: pointWestOf(x - 3), light: oneOf(undefined, { radius: 30 }) }), 1),
  });

const placed = (things, where, band) => ({
  terrain: things.terrain.map((piece) => ({ ...piece, ...where, ...band })),
  lights: things.lights.map((light) => ({ ...light, ...where })),
  creatures: things.creatures.map((creature) => ({ id: `lich of ${where.level}`, ...creature, ...where })),
});

const common = fc.record({
  system: oneOf("d20", "5e", "pf2e"),
  grid: oneOf({}, {}, ...HEXES, undefined),
  sky: oneOf([], [], [{ type: "darkness" }], [{ type: "dim" }]),
  eyes: oneOf({}, { light: { radius: 15, dimRadius: 45 } }, { senses: { darkvision: 60 }, flySpeed: 30 }),
  start: pointWestOf(EDGE - 5),
  stops: fc.tuple(pointWestOf(EDGE - 5), pointWestOf(EDGE - 5)),
  hasStairs: fc.boolean(),
});

function sceneOf({ system, grid, sky, eyes, start }, levels, where, parts) {
  const all = (list) => parts.flatMap((part) => part[list] ?? []);
  const ada = { id: "ada", at: start, weapons: [bow], ...eyes, ...where };
  const things = { terrain: [...all("terrain"), ...sky], lights: all("lights"), creatures: [...all("creatures"), ada] };
  return { system, grid, unit: "ft", size: [WIDTH, HEIGHT], levels, ...things };
}

const secretLevel = (...elevations) =>
  fc.record({
    id: oneOf("vault", "lair", "tomb").map((word) => word + elevations[0]),
    name: oneOf(undefined, "The lich's den"),
    picture: oneOf(undefined, { src: "den.png", rect: [1, 1, 50, 40] }),
    elevation: oneOf(...elevations),
    things: thingsWestOf(WIDTH - 2),
    /** Its floor is the whole map, or lies over Ada's room, or is a gallery that she could look up at. */
    floor: oneOf("whole", "over", "beside"),
    isDark: fc.boolean(),
  });

const otherLevels = fc.record({
  /** The second is there in both worlds when stairs lead to it. */
  levels: fc.tuple(secretLevel(-10, -25), secretLevel(10), secretLevel(20, 35)),
  exist: fc.tuple(fc.boolean(), fc.boolean(), fc.boolean()),
  hallIsFirst: fc.boolean(),
});

/** Ada is in the west room of a hall, with an orc. */
function amongLevels(shared, { levels, exist, hallIsFirst }) {
  const others = levels.filter((_, i) => exist[i] || (i === 1 && shared.hasStairs));
  const listed = others.map(({ id, name, picture, elevation }) => ({ id, name, picture, elevation }));
  const hall = { id: "hall", name: "Hall", elevation: 0, picture: { src: "hall.png" } };
  const stairs = { type: "stairs", level: "hall", to: levels[1].id, rect: [0, 0, 5, 10] };
  return sceneOf(shared, hallIsFirst ? [hall, ...listed] : [...listed, hall], { level: "hall" }, [
    ...others.flatMap(({ id: level, things, floor, isDark, elevation }) => {
      const isOpen = floor === "beside" && elevation > 0 && !shared.hasStairs;
      const rect = [isOpen ? 20 : -1, -1, EDGE + 9, HEIGHT + 2];
      return [
        placed(isOpen ? { ...things, lights: [], creatures: [] } : things, { level }),
        { terrain: floor === "whole" || elevation < 0 ? [] : [{ type: "floor", level, rect }] },
        { terrain: isDark ? [{ type: "darkness", level }] : [] },
      ];
    }),
    {
      terrain: [{ type: "wall", level: "hall", line: across(EDGE) }, ...(shared.hasStairs ? [stairs] : [])],
      creatures: [{ id: "orc", at: [12.5, 22.5], level: "hall" }],
    },
  ]);
}

/** Ada is on a gallery or a deck, over a room. An orc is in the open below, with a lamp. */
function overRoom(shared, isDeck, things) {
  const top = isDeck ? { level: "hall", altitude: 10 } : { level: "gallery" };
  const levels = [{ id: "hall", elevation: 0 }, ...(isDeck ? [] : [{ id: "gallery", elevation: 10 }])];
  const band = isDeck ? { height: 9.5 } : {};
  return sceneOf(shared, levels, top, [
    placed(things, { level: "hall" }, band),
    {
      terrain: [
        { type: "floor", ...top, rect: [-1, -1, EDGE + 1, HEIGHT + 2] },
        { type: "wall", line: across(EDGE - 1), ...(isDeck && { height: 10, realHeight: true }) },
      ],
      creatures: [{ id: "orc", at: [57.5, 22.5], light: { radius: 10 } }],
    },
  ]);
}

/** All that Ada's seat is sent, and the ruling that it makes of it. */
function sentIn(scene, { stops }) {
  let game = startGame(createScene(scene), { seed: 1 });
  const { level, altitude } = scene.creatures.at(-1);
  const actions = [
    { do: "move", to: stops[0] },
    { do: "take-back" },
    { do: "move", to: { at: stops[1], level, altitude } },
    { do: "move", to: { at: stops[0], level: "vault10" } },
    { do: "search", square: stops[1] },
  ];
  const sent = [viewOf(game, ADA)];
  for (const action of actions) {
    const { status, reason, events = [], game: after = game } = act(game, { who: "ada", ...action }, ADA);
    game = after;
    const view = viewOf(game, ADA);
    sent.push({ status, reason, events: eventsFor(game, events, ADA) }, view, rulingOn(view, "ada", "orc"));
  }
  return sent;
}

const UNDER = thingsWestOf(EDGE - 2);

test.each([
  ["on levels that are not seen, or are not there", fc.tuple(otherLevels, otherLevels), amongLevels],
  ["under a gallery", fc.tuple(UNDER, UNDER), (shared, things) => overRoom(shared, false, things)],
  ["under a deck", fc.tuple(UNDER, UNDER), (shared, things) => overRoom(shared, true, things)],
])("two worlds that differ %s look alike", { timeout: 600_000 }, (_, secrets, worldOf) => {
  const numRuns = Number(process.env.RUNS ?? 5);
  let moved = 0;
  const property = fc.property(common, secrets, (shared, pair) => {
    const [one, other] = pair.map((secret) => sentIn(worldOf(shared, secret), shared));
    for (const [i, message] of one.entries()) expect(other[i], `message ${i}`).toEqual(message);
    expect(JSON.stringify(other)).toBe(JSON.stringify(one));
    if (one[1].status === "done") moved++;
  });
  fc.assert(property, { numRuns, endOnFailure: true });
  expect(moved).toBeGreaterThan(numRuns / 6);
});
