import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { openSceneFile } from "../../src/formats/index.ts";
import { ask, createScene, InputError, reach, reviseScene, route } from "../../src/index.ts";
import { ringsHold } from "./messes.js";
import { band, down, east, onGrid, onTable } from "./movement-scenes.js";

const highWall = down(3, { type: "wall", height: 1 });

describe("routes", () => {
  test("a long one tells where each turn ends, and none ends on a friend", () => {
    const scene = onGrid([], { at: "A1", side: "us" }, { creatures: [{ id: "b", side: "us", at: "G1" }] });
    expect(route(scene, { who: "a", to: "N1" }).turns).toEqual({
      count: 3,
      ends: [
        [5.5, 0.5],
        [11.5, 0.5],
        [13.5, 0.5],
      ],
    });
  });

  test.each([
    [onGrid, [0.5, 0.5]],
    [onTable, [1, 1]],
  ])("a whole-phase crossing takes a turn to itself", (build, at) => {
    expect(route(build([highWall], { at }), { who: "a", to: [7.5, at[1]] }).turns.count).toBe(3);
  });

  test("a cliff that no one move can pay for gives no count", () => {
    const scene = onGrid([east(3, { type: "ground", elevation: 9 })], { at: "A1" });
    expect(route(scene, { who: "a", to: "F1", climb: true })).toMatchObject({ cost: 14, turns: { count: null } });
  });

  test.each([onGrid, onTable])("waypoints are passed in order", (build) => {
    const { path, cost } = route(build([], { at: [0.5, 0.5] }), { who: "a", via: [[0.5, 4.5]], to: [3.5, 4.5] });
    expect([path.at(-1), cost]).toEqual([[3.5, 4.5], 7]);
    expect(path).toContainEqual([0.5, 4.5]);
  });

  test("a foe that shut off one route does not shut off a later one that starts on top of it", () => {
    const scene = onGrid(
      [],
      { at: "A1", side: "us" },
      { size: [24, 1], creatures: [{ id: "b", side: "them", at: "U1" }] },
    );
    expect(route(scene, { who: "a", to: "W1" }).possible).toBe(false);
    expect(route(scene, { who: "a", from: "U1", via: ["T1"], to: "W1" }).cost).toBe(4);
  });

  test("a very dear square is still crossed when it must be", () => {
    const scene = onGrid([band(3, 1, { type: "difficult", multiplier: 1e5 })], { at: "A1" });
    expect(route(scene, { who: "a", to: "F1" }).cost).toBe(1e5 + 4);
  });

  test("a goal that is walled in has no route, on a map too large to search first", () => {
    const cell = {
      type: "wall",
      line: [
        [900, 900],
        [905, 900],
        [905, 905],
        [900, 905],
        [900, 900],
      ],
    };
    const scene = onGrid([cell], { at: "A1" }, { size: [1000, 1000] });
    expect(route(scene, { who: "a", to: [902.5, 902.5] }).possible).toBe(false);
  });

  test.each([0, 0.3, 1])("a base goes through a doorway of just its width, at a slant of %d", (slant) => {
    const along = (length) => [10 + length * Math.sin(slant), 6 + length * Math.cos(slant)];
    const jambs = (half) => [-1, 1].map((side) => ({ type: "wall", line: [along(side * half), along(side * 30)] }));
    const question = { who: "a", to: [18, 5] };
    expect(route(onTable(jambs(0.5), { at: [2, 3] }), question).possible).toBe(true);
    expect(route(onTable(jambs(0.499), { at: [2, 3] }), question).possible).toBe(false);
  });

  test("a gridless one that follows a bank turns in at the angle that Snell's law gives", () => {
    const scene = onTable([{ type: "water", rect: [8.05, 1.96, 1.33, 2.72] }], { at: [9.2, 1.43] });
    const least = Math.hypot(0.18, 0.53) + 1.79 + 0.24 * Math.sqrt(3);
    expect(route(scene, { who: "a", to: [9.14, 3.75] }).cost).toBeCloseTo(least, 3);
  });

  test("a gridless one takes the bridge, and goes between foes only where the base fits", () => {
    const bridged = onTable([band(8, 2, { type: "chasm" }), { type: "bridge", rect: [7, 9, 4, 1] }], { at: [5, 5] });
    expect(route(bridged, { who: "a", to: [13, 5] }).cost).toBeCloseTo(12, 3);
    const line = (gap) =>
      Array.from({ length: Math.floor(12 / gap) + 1 }, (_, i) => ({ id: `f${i}`, at: [10, i * gap] }));
    expect(route(onTable([], { at: [5, 5.5] }, { creatures: line(2) }), { who: "a", to: [15, 2] }).possible).toBe(true);
    expect(route(onTable([], { at: [5, 5.5] }, { creatures: line(1.9) }), { who: "a", to: [15, 2] }).possible).toBe(
      false,
    );
  });
});

describe("gridless reach", () => {
  const holds = (scene, point) => ringsHold(reach(scene, { who: "a" }).area, point);

  test("is a circle in the open", () => {
    const [ring, ...holes] = reach(onTable([], { at: [10, 6], speed: 4 }), { who: "a" }).area;
    expect(holes).toEqual([]);
    for (const [x, y] of ring) expect(Math.hypot(x - 10, y - 6)).toBeCloseTo(4, 1);
  });

  test("takes in a whole-phase crossing only from beside the wall", () => {
    expect(holds(onTable([highWall], { at: [2, 6] }), [4.3, 6])).toBe(true);
    expect(holds(onTable([highWall], { at: [2, 6] }), [4.8, 6])).toBe(false);
    expect(holds(onTable([highWall], { at: [1.4, 6] }), [3.6, 6])).toBe(false);
  });
});

test.each([
  [{ ask: "move", who: "a", path: ["C2"] }, "path[0]: C2 shares no row, column or diagonal with A1"],
  [{ ask: "move", who: "b", path: [] }, "who: unknown creature `b`"],
  [{ ask: "route", who: "a", to: "Z99" }, "to: square `Z99` is off the map"],
  [{ ask: "reach", who: "a", pace: "sprint" }, "pace: unknown value `sprint`"],
  [{ ask: "reach", who: "a", budget: -1 }, "budget: must be at least 0"],
  [{ ask: "covered", who: "a", to: "B2", side: "orcs" }, "side: unknown side `orcs`"],
])("a bad question is refused: %j", (question, message) => {
  const asking = () => ask(onGrid([], { at: "A1" }), question);
  expect(asking).toThrow(InputError);
  expect(asking).toThrow(message);
});

const folder = "../shared/maps/movingai";
const maps = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".map")) : [];

describe.skipIf(maps.length === 0)("the Moving AI benchmarks", () => {
  test.each(maps)("every scenario of %s gets its published length", { timeout: 180_000 }, async (name) => {
    const read = (file) => readFileSync(`${folder}/${file}`, "utf8");
    const opened = await openSceneFile({ name, text: read(name) });
    const scene = reviseScene(opened.scene, { creatures: [{ id: "a", at: "A1" }] });
    const wrong = read(`${name}.scen`)
      .trim()
      .split("\n")
      .slice(1)
      .filter((line) => {
        const [x0, y0, x1, y1, length] = line.trim().split(/\s+/).slice(4).map(Number);
        const { cost } = route(scene, { who: "a", from: [x0 + 0.5, y0 + 0.5], to: [x1 + 0.5, y1 + 0.5] });
        return !(Math.abs(cost - length) <= 0.006);
      });
    expect(wrong).toEqual([]);
  });
});

test("a gridless route costs the same when the table has thousands of corners elsewhere", () => {
  const slats = Array.from({ length: 9 }, (_, i) => ({
    type: i % 3 === 2 ? "railing" : "wall",
    line: [
      [3 + 3 * i, i % 2 ? 2 : 0],
      [4 + 3 * i, i % 2 ? 20 : 17],
    ],
  }));
  const near = [
    ...slats,
    {
      type: "wall",
      line: [
        [0, 20],
        [40, 20],
      ],
    },
    { type: "boulder", circle: [33, 9, 2] },
    { type: "marsh", rect: [9, 5, 12, 6] },
  ];
  const far = Array.from({ length: 400 }, (_, i) => ({
    type: "rock",
    rect: [1 + 4 * (i % 10), 24 + 4 * Math.floor(i / 10), 1, 1],
  }));
  const costAmong = (terrain) => {
    const scene = createScene({ unit: "in", size: [40, 190], terrain, creatures: [{ id: "a", at: [1, 9] }] });
    return route(scene, { who: "a", to: [38, 9] }).cost;
  };
  expect(costAmong(near)).toBeGreaterThan(140);
  expect(costAmong([...near, ...far])).toBeCloseTo(costAmong(near), 2);
});

test("laying a bridge, and taking it away, changes what a trench costs", () => {
  const bare = onGrid([down(5, { type: "trench" })], { at: "E5" });
  const costIn = (scene) => route(scene, { who: "a", to: "F5" }).cost;
  const before = costIn(bare);
  const bridged = reviseScene(bare, { terrain: [...bare.data.terrain, { type: "bridge", cells: ["E5:F5"] }] });
  expect([before, costIn(bridged), costIn(reviseScene(bridged, { terrain: bare.data.terrain }))]).toEqual([4, 1, 4]);
});
