// The tops of solids, low floors, and what is said of both.
import { describe, expect, test } from "vitest";
import { coveredRoute, createScene, move, reach, route, status, vantage } from "../../src/index.ts";

const levels = [
  { id: "g", elevation: 0 },
  { id: "u", elevation: 10 },
];
const tall = [levels[0], { id: "u", elevation: 40 }];
const sceneOf = (grid, terrain, mover, more) =>
  createScene({
    unit: "ft",
    size: [100, 50],
    system: "5e",
    grid,
    terrain,
    creatures: [{ id: "a", ...mover }],
    ...more,
  });
const textOf = ({ reasons }) => reasons.map(({ text }) => text).join(" ");

const gallery = { type: "floor", level: "u", rect: [0, 0, 30, 50] };
const building = { type: "building", height: 10, rect: [30, 0, 20, 30] };
const [west, middle, east, beyond] = [27.5, 32.5, 42.5, 62.5].map((x) => [x, 12.5]);

describe.each([
  ["squares", {}],
  ["hexes", { type: "hex-rows" }],
  ["a gridless table", undefined],
])("on %s", (_, grid) => {
  test("one who walks off a gallery lands on the rock below, and can walk on and jump off", () => {
    const scene = sceneOf(grid, [gallery, { ...building, height: 5 }], { at: [22.5, 12.5], level: "u" }, { levels });
    const fell = move(scene, { who: "a", path: [east] });
    expect(fell).toMatchObject({ fall: 5, end: { level: "g", altitude: 5 } });
    expect(route(scene, { who: "a", from: fell.end, to: east })).toMatchObject({ possible: true, hazards: [] });
    const jumped = move(scene, { who: "a", from: fell.end, path: [beyond] });
    expect(jumped).toMatchObject({ fall: 5, end: { level: "g", altitude: 0 } });
    expect(route(scene, { who: "a", from: jumped.end, to: beyond }).possible).toBe(true);
  });

  test.each([5, 10, 15])(
    "a creature %i ft wide walks on a roof, climbs down, and is not stuck after a jump",
    (size) => {
      const scene = sceneOf(grid, [building], { at: [37.5, 12.5], altitude: 10, size });
      expect(move(scene, { who: "a", path: [east] })).toMatchObject({ possible: true, hazards: [] });
      expect(status(scene, { who: "a" }).hazards).toEqual([]);
      expect(route(scene, { who: "a", to: beyond }).possible).toBe(false);
      expect(route(scene, { who: "a", to: beyond, climb: true }).possible).toBe(true);
      const { end, fall } = move(scene, { who: "a", path: [[82.5, 12.5]] });
      expect([fall, route(scene, { who: "a", from: end, to: [82.5, 12.5] }).possible]).toEqual([10, true]);
    },
  );

  test("a solid that reaches the next level is walked onto from that level's floor", () => {
    const scene = sceneOf(grid, [gallery, { type: "rock", rect: building.rect }], { at: west, level: "u" }, { levels });
    expect(route(scene, { who: "a", to: east })).toMatchObject({ possible: true, hazards: [] });
  });

  test.each([3, 10])("a flier lands on a solid %i ft high, and a walker does not get up it", (height) => {
    const ask = (mover) =>
      route(sceneOf(grid, [{ ...building, height }], { at: beyond, ...mover }, { levels: tall }), {
        who: "a",
        to: { at: east, altitude: height },
        climb: true,
      });
    expect(textOf(ask({ flySpeed: 60 }))).toContain("a lands at");
    expect(ask({}).possible).toBe(false);
  });

  describe.each([
    ["a gallery", gallery, { levels }],
    ["a deck", { type: "floor", altitude: 10, rect: gallery.rect }, {}],
  ])("under %s 10 ft up", (_, floor, more) => {
    const giant = { size: 15, height: 20 };
    const [inside, outside] = [12.5, 62.5].map((x) => [x, 22.5]);
    test.each([
      ["an ogre goes in", { size: 10, height: 12 }, outside, inside, true],
      ["a giant does not go in", giant, outside, inside, false],
      ["a giant gets out", giant, inside, outside, true],
      ["a giant gets out from partly under", giant, [32.5, 22.5], outside, true],
    ])("%s", (_, body, at, to, possible) => {
      const found = route(sceneOf(grid, [floor], { ...body, at }, more), { who: "a", to });
      expect([found.possible, textOf(found).includes("too low")]).toEqual([possible, !possible]);
    });
  });
});

test.each([
  ["a level", [gallery], { levels: [levels[0], { id: "u", elevation: 12 }] }],
  ["a hill", [{ type: "ground", elevation: 12, rect: gallery.rect }], {}],
  ["a roof", [{ type: "building", height: 12, rect: gallery.rect }], {}],
])("a flier's reach and routes agree on %s 12 ft up", (_, terrain, more) => {
  const scene = sceneOf({}, terrain, { at: "H1", flySpeed: 30 }, more);
  const cells = reach(scene, { who: "a" }).cells.filter(({ at }) => at[0] > 20 && at[0] < 30 && at[1] === 2.5);
  expect(cells.length).toBeGreaterThan(2);
  for (const { cost, ...to } of cells) expect(route(scene, { who: "a", to }).cost, JSON.stringify(to)).toBe(cost);
});

test.each([
  ["in mid-air", { at: middle, altitude: 30 }, ["fall"]],
  ["on a level with no floor there", { at: middle, level: "u" }, ["fall"]],
  ["flying, and prone", { at: middle, altitude: 30, flySpeed: 30, conditions: ["prone"] }, ["fall"]],
  ["flying", { at: middle, altitude: 30, flySpeed: 30 }, []],
  ["on a floor", { at: west, level: "u" }, []],
])("the status of one who is %s", (_, mover, hazards) => {
  const answer = status(sceneOf({}, [gallery], mover, { levels }), { who: "a" });
  expect(answer.hazards).toEqual(hazards);
  expect(textOf(answer)).not.toContain("on the ground");
});

test.each([
  [[{ type: "stairs", to: "u", cells: ["F3"] }], {}, { at: west, level: "u" }, "a takes the stairs to F3 (u): 10 ft."],
  [
    [
      {
        type: "wall",
        altitude: 10,
        height: 20,
        line: [
          [40, 0],
          [40, 50],
        ],
      },
    ],
    { height: 11 },
    east,
    "too low for a to pass under",
  ],
  [[], { flySpeed: 60 }, east, "By its fly speed, a has 60 ft to spend."],
])("with %j, %j is told why", (terrain, mover, to, words) => {
  const scene = sceneOf({}, terrain, { at: west, ...mover }, { levels: terrain[0]?.to ? levels : tall });
  expect(textOf(move(scene, { who: "a", path: [to] }))).toContain(words);
});

describe.each([
  ["squares", {}],
  ["a gridless table", undefined],
])("a flier's vantage on %s", (_, grid) => {
  const wall = {
    type: "wall",
    height: 15,
    line: [
      [35, 0],
      [35, 50],
    ],
  };
  test.each([
    ["rises to strike a flier", [], { altitude: 30, flySpeed: 60 }, { kind: "melee" }, 60],
    ["rises to shoot over a wall", [wall], { at: [72.5, 22.5] }, { kind: "ranged", range: 100 }, 20],
  ])("%s", (_, terrain, b, weapon, flySpeed) => {
    const creatures = [
      { id: "a", at: [22.5, 22.5], speed: 5, flySpeed },
      { id: "b", at: [42.5, 22.5], ...b },
    ];
    const scene = sceneOf(grid, terrain, {}, { creatures });
    const [{ at, level, altitude, cost }] = vantage(scene, {
      who: "a",
      target: "b",
      weapon: { name: "w", ...weapon },
    }).places;
    const found = route(scene, { who: "a", to: { at, level, altitude } });
    expect([altitude > 0, found.fits]).toEqual([true, true]);
    expect(found.cost).toBeCloseTo(cost, 1);
  });
});

test("over a large map, a flier's covered route still keeps low behind a wall", () => {
  const terrain = [
    {
      type: "wall",
      height: 10,
      line: [
        [0, 20],
        [400, 20],
      ],
    },
    {
      type: "wall",
      height: 100,
      line: [
        [390, 20],
        [390, 400],
      ],
    },
  ];
  const creatures = [
    { id: "a", at: [2.5, 22.5], altitude: 40, flySpeed: 60 },
    { id: "b", at: [202.5, 2.5], side: "foes" },
  ];
  const scene = sceneOf({}, terrain, {}, { size: [400, 400], creatures });
  const to = { at: [382.5, 22.5], altitude: 100 };
  const { covered, shortest } = coveredRoute(scene, { who: "a", side: "foes", to, caution: 20 });
  expect(covered.inSight).toBeLessThan(shortest.inSight / 2);
});
