import { describe, expect, test } from "vitest";
import { applyEdit } from "../../src/play/actions/edit.ts";
import { isSupported, pictureOn, positionOf } from "../../src/scene/index.ts";
import { createScene } from "../../src/scene/scene.ts";
import { cuttingHole } from "../../src/web/editing/holes.ts";
import { movedToLevel, thingsOn } from "../../src/web/editing/on-level.ts";
import { planRemoval } from "../../src/web/levels/removal.ts";
import { planLayout } from "../../src/web/scenes/layout-plan.ts";
import { alignedOnLevel } from "../../src/web/tools/align/alignment.ts";

const LEVELS = [
  { id: "hall", elevation: 0 },
  { id: "loft", elevation: 10, picture: { src: "loft.png", rect: [10, 10, 20, 10] } },
  { id: "cellar", elevation: -10 },
];

const house = (fields) =>
  applyEdit(
    createScene({ unit: "ft", size: [60, 50], grid: {}, levels: LEVELS, picture: { src: "hall.png" }, ...fields }),
    {},
  );
const levelOf = ({ board }, id) => board.levels.find((level) => level.id === id);
const holds = (scene, level, at) => isSupported(scene, positionOf(scene.board, { at, level }, 0, []));
const cut = (scene, level, rect) =>
  applyEdit(scene, cuttingHole(scene, levelOf(scene, level), { type: "floor", rect }));
const pictures = (scene) => scene.board.levels.map((level) => pictureOn(scene, level)?.src);
const whereabouts = ({ terrain, lights, creatures }) =>
  [...terrain.pieces.map(({ kind }) => kind), ...lights, ...creatures].map(({ level }) => level?.id ?? "all").join(" ");

const FURNISHED = {
  terrain: [
    { type: "dim" },
    { type: "wall", height: 30, rect: [0, 0, 5, 5] },
    { type: "stairs", cells: ["B2"] },
    { type: "ladder", level: "cellar", to: "hall", cells: ["C2"] },
  ],
  lights: [{ at: "D4", radius: 10 }],
  creatures: [
    { id: "ada", at: "D5" },
    { id: "rat", at: "D5", level: "cellar" },
  ],
};

describe("a hole", () => {
  test.each([
    ["the whole map", undefined],
    ["a rectangle", { rect: [5, 5, 40, 40] }],
    ["a circle", { circle: [25, 25, 20] }],
    ["painted cells round a well", { cells: ["B2:I7", "B8:C9", "H8:I9", "B10:I10"] }],
    [
      "a wide line",
      {
        line: [
          [5, 20],
          [40, 20],
          [40, 45],
        ],
        width: 15,
      },
    ],
    [
      "a polygon with a hole",
      {
        polygon: [
          [0, 0],
          [50, 0],
          [50, 45],
          [0, 45],
        ],
        holes: [
          [
            [18, 18],
            [28, 18],
            [28, 28],
          ],
        ],
      },
    ],
  ])("in %s takes away its own ground and no other", (_, shape) => {
    const before = house({ terrain: shape ? [{ type: "floor", level: "loft", ...shape }] : [] });
    const after = cut(before, "loft", [20, 0, 10, 25]);
    for (let x = 1.3; x < 60; x += 5)
      for (let y = 1.3; y < 50; y += 5)
        expect([x, y, holds(after, "loft", [x, y])]).toEqual([
          x,
          y,
          holds(before, "loft", [x, y]) && !(x > 20 && x < 30 && y < 25),
        ]);
  });

  test("in the first level leaves every thing and picture where it was", () => {
    const before = house({ ...FURNISHED, terrain: [...FURNISHED.terrain, { type: "floor", rect: [0, 0, 25, 25] }] });
    const after = cut(before, "hall", [20, 20, 10, 10]);
    expect(["E5", "F6", "A1", "L10"].map((at) => holds(after, "hall", at))).toEqual([false, false, true, true]);
    expect(whereabouts(after)).toBe("all hall hall cellar hall hall hall hall cellar");
    expect(pictures(after)).toEqual([undefined, "hall.png", "loft.png"]);
  });

  test("is refused where there is no floor, or nothing below", () => {
    const scene = house({ terrain: [{ type: "floor", level: "loft", rect: [0, 0, 10, 10] }] });
    expect(() => cut(scene, "loft", [20, 20, 5, 5])).toThrow("no floor there");
    expect(() => cut(scene, "cellar", [20, 20, 5, 5])).toThrow("no level below");
  });
});

test("tools reach stairs from both ends, and a tall wall only from its own level", () => {
  const scene = house(FURNISHED);
  const types = (level) => thingsOn(scene, levelOf(scene, level)).terrain.map(({ kind }) => kind.type);
  expect(["loft", "cellar"].map(types)).toEqual([
    ["dim", "stairs"],
    ["dim", "ladder"],
  ]);
  const moved = applyEdit(scene, { replace: movedToLevel(thingsOn(scene, levelOf(scene, "loft")), "loft") });
  expect(moved.data.terrain[2]).toMatchObject({ level: "loft", to: "hall" });
});

test("a level that is removed takes its things and stairs, and its creatures find room on the next", () => {
  const scene = house(FURNISHED);
  const { edit, consequences } = planRemoval(scene, levelOf(scene, "hall"));
  const after = applyEdit(scene, edit);
  expect(consequences).toEqual([
    "What is on it or leads to it is erased: Wall, Stairs, Ladder, Light and 1 more.",
    "Creatures move to Cellar: ada.",
  ]);
  expect(whereabouts(after)).toBe("all cellar cellar");
  expect(after.creatures[0].at).not.toEqual(after.creatures[1].at);
  expect(pictures(after)).toEqual([undefined, "loft.png"]);
});

test("a smaller map moves no creature out of the way of one on another level", () => {
  const scene = house({
    creatures: [
      { id: "ada", at: "J1" },
      { id: "rat", at: "F1", level: "cellar" },
    ],
  });
  const after = applyEdit(scene, planLayout(scene, { size: [30, 50] }).edit);
  expect(after.creatures.map(({ at }) => at)).toEqual([
    [5.5, 0.5],
    [5.5, 0.5],
  ]);
});

test("aligning one level's picture moves nothing on the others", () => {
  const scene = house({ ...FURNISHED, lights: [...FURNISHED.lights, { at: [20, 15], level: "loft", radius: 5 }] });
  const drawn = { type: "square", side: 0.25, x: 0.05, y: 0 };
  const { forget: _, ...edit } = alignedOnLevel(scene, levelOf(scene, "loft"), drawn, true);
  const after = applyEdit(scene, edit);
  expect(pictureOn(after, levelOf(after, "loft")).rect).toEqual([9, 10, 80, 40]);
  expect(pictureOn(after, levelOf(after, "hall")).rect).toEqual([0, 0, 60, 50]);
  expect(after.data.size).toEqual([90, 50]);
  expect(after.data.lights.map(({ at }) => at)).toEqual(["D4", [49, 30]]);
  expect([after.data.terrain, after.data.creatures]).toEqual([scene.data.terrain, scene.data.creatures]);
});
