// The rules of moving with height, each on a grid and on a gridless table.
import { describe, expect, test } from "vitest";
import { ask, coveredRoute, createScene, InputError, look, move, reach, route, vantage } from "../../src/index.ts";

const levels = [
  { id: "hall", elevation: 0 },
  { id: "gallery", elevation: 10 },
];
const sceneOf = (grid, terrain, mover, { creatures = [], ...more } = {}) =>
  createScene({
    unit: "ft",
    size: [80, 25],
    grid,
    levels,
    terrain,
    ...more,
    creatures: [{ id: "a", ...mover }, ...creatures],
  });

/** A place so many squares along the middle row. */
const at = (column, level, altitude) => ({ at: [5 * column + 2.5, 12.5], level, altitude });
const across = (x, piece) => ({
  ...piece,
  line: [
    [x, 0],
    [x, 25],
  ],
});
const band = (x, width, piece) => ({ ...piece, rect: [x, 0, width, 25] });

const gallery = band(0, 20, { type: "floor", level: "gallery" });
const stairs = { type: "stairs", to: "gallery", rect: [20, 10, 5, 5] };
const chasm = band(40, 10, { type: "chasm" });
const banks = [band(0, 35, { type: "ground", elevation: 10 }), band(55, 25, { type: "ground", elevation: 10 })];
const deck = (x, width, altitude = 10) => ({ type: "bridge", altitude, rect: [x, 10, width, 5] });
const [above, below] = [at(2, "gallery"), at(6, "hall")];
const flier = { ...below, flySpeed: 60 };
const outdoors = { levels: levels.slice(0, 1) };
const climb = { climb: true };

const textOf = ({ reasons }) => reasons.map(({ text }) => text).join(" ");

describe.each([
  ["a grid", {}, 0],
  ["a gridless table", undefined, 1],
])("on %s", (_, grid, column) => {
  // The cost on a grid, and gridless if that differs; or words from why there is no route.
  test.each([
    ["stairs in a stairwell", [gallery, stairs], below, above, [30]],
    ["stairs through a whole floor", [stairs], above, below, [30]],
    ["a ladder", [gallery, { ...stairs, type: "ladder" }], below, above, [40]],
    [
      "a foe at the top of the stairs",
      [stairs],
      below,
      above,
      "b is in the way",
      { creatures: [{ id: "b", ...at(4, "gallery"), size: 10 }] },
    ],
    ["a closed door before the stairs", [stairs, across(28, { type: "door" })], at(8), above, "door is closed"],
    ["no stairs", [], below, above, "no stairs or ladder"],
    ["no floor at the goal", [gallery], above, at(6), "no floor at"],
    [
      "a gap in the floor",
      [gallery, band(30, 20, { type: "floor", level: "gallery" }), across(25, { type: "wall" })],
      above,
      at(8),
      "floor ends",
    ],
    ["a floor's edge, unasked", [gallery], above, below, "only when asked"],
    ["a climb down", [gallery], above, below, [30], {}, climb],
    ["a climb up under 5e", [gallery], below, above, [40], { system: "5e" }, climb],
    ["a climb speed", [gallery], { ...below, climbSpeed: 20 }, above, [30], { system: "pf2e" }],
    [
      "a climb at a railing",
      [gallery, across(20, { type: "railing", level: "gallery" })],
      below,
      above,
      "no stairs",
      {},
      climb,
    ],
    ["over a deck between banks", [...banks, deck(35, 20)], below, at(12), [30], outdoors],
    ["over a deck that overlaps them", [...banks, deck(25, 40)], at(2), at(14), [60], outdoors],
    ["from a deck to a bare place", [...banks, deck(35, 20)], at(8, "hall", 10), at(12).at, [20], outdoors],
    ["under a deck", [band(40, 10, { type: "bridge", altitude: 10 })], below, at(12), [30], outdoors],
    ["under a lintel", [across(45, { type: "wall", altitude: 7 })], below, at(12), [30]],
    ["a giant at a lintel", [across(45, { type: "wall", altitude: 7 })], { ...below, height: 9 }, at(12), "wall"],
    ["over a wall that leaves room", [across(45, { type: "wall", height: 6 })], below, at(12), [60]],
    ["a wall that leaves none", [across(45, { type: "wall", height: 9 })], below, at(12), "no room to climb"],
    ["that wall beyond the floor's edge", [gallery, across(45, { type: "wall", height: 9 })], below, at(12), [60]],
    ["a flight to the gallery", [gallery], flier, above, [25, 23.5]],
    ["a flight with no opening", [], flier, above, "No opening"],
    ["a flight over a wall", [across(45, { type: "wall", height: 12 })], flier, at(12), [45, 39.8], outdoors],
    ["a flight at a wall without end", [across(45, { type: "wall" })], flier, at(12), "wall", outdoors],
    [
      "a flight over a city wall",
      [band(45, 5, { type: "city-wall" })],
      { ...flier, altitude: 5 },
      at(12),
      [50, 44.1],
      outdoors,
    ],
    ["a flight over a marsh", [band(35, 25, { type: "marsh" })], flier, at(12), [35, 30], outdoors],
    ["a flight over a chasm", [chasm], flier, at(12), [30], outdoors],
    [
      "a flight over a foe",
      [],
      { ...flier, altitude: 10 },
      at(8),
      [10],
      { ...outdoors, creatures: [{ id: "b", ...at(8) }] },
    ],
    [
      "a flight to where a foe is",
      [],
      { ...flier, altitude: 5 },
      at(8),
      "cannot end",
      { ...outdoors, creatures: [{ id: "b", ...at(8) }] },
    ],
    ["a walk under a foe", [], below, at(8), [10], { ...outdoors, creatures: [{ id: "b", ...at(8, "hall", 10) }] }],
    ["a walk over a giant", [], above, at(4), [10], { creatures: [{ id: "b", ...at(4), height: 15 }] }],
    [
      "a Step in the air",
      [],
      { ...flier, altitude: 10 },
      at(7),
      "cannot fly",
      { ...outdoors, system: "pf2e" },
      { pace: "step" },
    ],
  ])("a route: %s", (_, terrain, mover, to, expected, more, asked) => {
    const scene = sceneOf(grid, terrain, mover, more);
    const found = route(scene, { who: "a", to, ...asked });
    if (typeof expected === "string")
      return expect([found.possible, textOf(found)]).toEqual([false, expect.stringContaining(expected)]);
    expect(found.cost, textOf(found)).toBeCloseTo(expected[column] ?? expected[0], 1);
    const moved = move(scene, { who: "a", path: found.path });
    expect([moved.possible, moved.hazards, moved.end]).toEqual([true, [], found.end]);
    expect(moved.cost).toBeCloseTo(found.cost, 8);
  });

  test.each([
    ["off a floor", [gallery], above, [at(6).at], { hazards: ["fall"], fall: 10, end: { level: "hall", altitude: 0 } }],
    [
      "off a floor onto a deck",
      [gallery, band(20, 20, { type: "floor", altitude: 4 })],
      above,
      [at(6).at],
      { fall: 6, end: { altitude: 4 } },
    ],
    ["off a floor into a chasm", [gallery, band(15, 20, { type: "chasm" })], above, [at(6).at], { fall: 30 }],
    [
      "into a foe that it touches",
      [],
      { ...flier, altitude: 10 },
      [at(9)],
      { possible: false },
      { ...outdoors, creatures: [{ id: "b", ...at(7, "hall", 10) }] },
    ],
    ["in the air without wings", [], at(6, "hall", 20), [at(8).at], { hazards: ["fall"], fall: 20 }, outdoors],
    [
      "off a floor with wings",
      [gallery],
      { ...above, flySpeed: 60 },
      [at(6).at],
      { hazards: [], cost: 20, budget: 60, end: at(6).at },
    ],
    ["across a chasm with wings", [chasm], flier, [at(12)], { hazards: [], cost: 30 }, outdoors],
    [
      "a landing in quicksand",
      [band(30, 5, { type: "quicksand" })],
      { ...flier, altitude: 5 },
      [at(6, "hall")],
      { hazards: ["quicksand"] },
    ],
    ["through a floor", [gallery], { ...at(2), flySpeed: 60 }, [above], { possible: false }],
    ["up without stairs", [], below, [at(6, "gallery")], { possible: false, cost: 0 }],
    [
      "on after the stairs",
      [gallery, stairs],
      below,
      [at(4), at(4, "gallery"), at(2).at],
      { cost: 30, end: at(2, "gallery", 0) },
    ],
    [
      "off a deck onto its bank",
      [...banks, deck(35, 20)],
      at(8, "hall", 10),
      [at(12).at],
      { possible: true, hazards: [], end: at(12, "hall", 0) },
      outdoors,
    ],
    ["under a low deck", [deck(40, 10, 3)], below, [at(12)], { possible: false }, outdoors],
    [
      "a slow flight, then a walk",
      [],
      { ...flier, speed: 40, flySpeed: 20, altitude: 5 },
      [at(6, "hall"), at(13)],
      { cost: 40, budget: 40, fits: true },
      outdoors,
    ],
    [
      "a walk, then a slow flight",
      [],
      { ...flier, speed: 40, flySpeed: 20 },
      [at(10), at(10, "hall", 5)],
      { cost: 25, budget: 20, fits: false },
      outdoors,
    ],
  ])("a move: %s", (_, terrain, mover, path, expected, more) => {
    expect(move(sceneOf(grid, terrain, mover, more), { who: "a", path })).toMatchObject(expected);
  });

  test("an answer gives heights only when it leaves the mover's, and says what happened", () => {
    const scene = sceneOf(grid, [gallery, stairs], { ...at(9), speed: 20 });
    expect(route(scene, { who: "a", to: at(7, "hall") })).toMatchObject({ start: at(9).at, end: at(7).at });
    const found = route(scene, { who: "a", to: at(0, "gallery"), via: [at(4)] });
    expect(found).toMatchObject({
      start: at(9, "hall", 0),
      summary: "25 ft open, stairs +10 ft, 20 ft open: 55 of 20",
    });
    expect(found.legs[1]).toMatchObject({ paidFor: "stairs", to: at(4, "gallery", 0), length: 10 });
    expect(found.turns.ends).toEqual([at(5, "hall", 0), at(3, "gallery", 0), at(0, "gallery", 0)]);
    expect(textOf(found)).toContain("(gallery): 10 ft.");
  });

  test("a vantage is found upstairs, and a covered route keeps out of sight there", () => {
    const bow = { weapons: [{ name: "bow", kind: "ranged" }] };
    const creatures = [{ id: "b", ...at(14, "gallery") }];
    const { places } = vantage(sceneOf(grid, [stairs], { ...at(4), ...bow, speed: 15 }, { creatures }), {
      who: "a",
      target: "b",
    });
    expect(new Set(places.map(({ level }) => level))).toEqual(new Set(["gallery"]));
    expect(Math.min(...places.map(({ cost }) => cost))).toBeGreaterThanOrEqual(10);

    const screen = {
      type: "curtain",
      level: "gallery",
      line: [
        [0, 10],
        [60, 10],
      ],
    };
    const watched = sceneOf(grid, [{ ...stairs, rect: [5, 10, 5, 5] }, screen], at(1), {
      creatures: [{ id: "b", at: [32.5, 22.5], level: "gallery" }],
    });
    const { covered, shortest } = coveredRoute(watched, { who: "a", to: at(11, "gallery"), side: "b" });
    expect(shortest.seenAt.every(({ level }) => level === "gallery")).toBe(true);
    expect(covered.inSight).toBeLessThan(shortest.inSight - 10);
  });
});

test.each([{}, { diagonals: "equal" }, { type: "hex-rows" }])(
  "a flight in the open costs the distance on %o",
  (grid) => {
    const scene = sceneOf(grid, [], { at: "A1", altitude: 5, flySpeed: 60 }, outdoors);
    for (const [cell, altitude] of [
      ["H4", 20],
      ["B4", 45],
      ["D4", 20],
      ["K1", 10],
      ["A1", 30],
    ]) {
      const to = { at: cell, altitude };
      expect(route(scene, { who: "a", to }).cost, cell).toBe(look(scene, { from: "a", to }).distance);
    }
  },
);

test("a turn's diagonals are counted on through a step along three axes", () => {
  const scene = sceneOf({}, [], { at: "A1", flySpeed: 60 }, outdoors);
  const { cost, end, spent } = move(scene, { who: "a", path: [{ at: "B2", altitude: 5 }] });
  expect([cost, spent.diagonals]).toEqual([5, 1.5]);
  expect(move(scene, { who: "a", from: end, spent, path: ["C3"] }).cost).toBe(10);
});

test("a flier's reach holds the air, and a walker's no hole", () => {
  const { cells } = reach(sceneOf({ diagonals: "equal" }, [], { ...below, speed: 5, flySpeed: 10 }, outdoors), {
    who: "a",
  });
  expect(cells).toHaveLength(5 * 5 * 3);
  const holed = {
    type: "floor",
    level: "gallery",
    polygon: [
      [0, 0],
      [20, 0],
      [20, 25],
      [0, 25],
    ],
    holes: [
      [
        [5, 10],
        [10, 10],
        [10, 15],
        [5, 15],
      ],
    ],
  };
  expect(reach(sceneOf({}, [holed], above), { who: "a", budget: 100 }).cells).toHaveLength(4 * 5 - 1);
});

test.each([
  [undefined, false],
  ["left", true],
])("a far-off pen whose wall is one-way: %s, has a way in: %s", (oneWay, possible) => {
  const corners = [
    [230, 230],
    [230, 240],
    [240, 240],
    [240, 230],
    [230, 230],
  ];
  const screen = {
    type: "wall",
    line: [
      [0, 225],
      [245, 225],
    ],
  };
  const scene = sceneOf(
    { diagonals: "equal" },
    [{ type: "wall", oneWay, line: corners }, screen],
    { at: "A1", flySpeed: 30 },
    { ...outdoors, size: [250, 250] },
  );
  expect(route(scene, { who: "a", to: { at: [232.5, 232.5], altitude: 5 } }).possible).toBe(possible);
});

test("a flier pays double only at the heights at which it is blinded", () => {
  const smoke = band(35, 45, { type: "darkness", height: 10 });
  const costAt = (altitude) =>
    move(sceneOf({}, [smoke], { ...flier, altitude }, outdoors), { who: "a", path: [at(8)] }).cost;
  expect([costAt(1), costAt(20)]).toEqual([20, 10]);
});

test.each([
  [{ ask: "route", to: at(2, "attic") }, "unknown level `attic`"],
  [{ ask: "move", path: [at(2, "hall", -5)] }, "keeps its depth"],
  [{ ask: "move", path: [at(6, "gallery", 1e5)] }, "more than 10000 cells"],
])("%j is refused", (question, words) => {
  const asking = () => ask(sceneOf({}, [gallery], flier), { who: "a", ...question });
  expect(asking).toThrow(InputError);
  expect(asking).toThrow(words);
});
