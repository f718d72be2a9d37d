import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { areaHolds } from "../../src/geometry/area.ts";
import { editScene } from "../../src/play/edit.ts";
import { createScene } from "../../src/scene/scene.ts";
import { rangesOf } from "../../src/web/editing/cells.ts";
import { sideNamed } from "../../src/web/editing/sides.ts";
import { planLayout } from "../../src/web/scenes/layout-plan.ts";
import { aligned, pictureBox } from "../../src/web/tools/align/alignment.ts";
import { withoutPath } from "../../src/web/ui/wording.ts";

const MAP = { unit: "ft", size: [50, 50], grid: {} };
const edited = (scene, edit) => editScene(scene, JSON.parse(JSON.stringify(edit)), { lastId: 0 });
const covers = ({ terrain }, place) =>
  terrain.pieces.some(({ shape }) => shape.area && areaHolds(shape.area, ...place));
const middles = Array.from({ length: 36 }, (_, i) => [(i % 6) + 0.5, Math.floor(i / 6) + 0.5]);
const painted = fc
  .array(fc.record({ column: fc.nat(5), row: fc.nat(5) }), { minLength: 1, maxLength: 70, size: "max" })
  .map(rangesOf);

test("painted squares cover the same ground once the grid is off", () => {
  fc.assert(
    fc.property(painted, (cells) => {
      const before = createScene({ ...MAP, terrain: [{ id: "w", type: "woods", cells }] });
      const after = edited(before, planLayout(before, { grid: null }).edit);
      expect(middles.map((at) => covers(after, at))).toEqual(middles.map((at) => covers(before, at)));
    }),
  );
});

describe("a change of layout", () => {
  const look = { texture: "scrub", colour: "#5b6b3a" };
  const thorns = { name: "thorns", terrain: { briar: { summary: "Sharp.", form: "area", look } } };
  const deeper = { name: "deeper-bogs", terrain: { bog: { summary: "Deeper." } } };
  const spell = { name: "hedge", kind: "spell", lays: { type: "briar", radius: 5 } };
  const woods = (id, ...cells) => ({ id, type: "woods", cells });

  test.each([
    [
      "keeps the places of labels, unasked",
      { creatures: [{ id: "ada", at: "B2", size: 10 }], lights: [{ id: "l", at: "A1", radius: 5 }] },
      { grid: null },
      [],
      { creatures: [{ at: [10, 10] }], lights: [{ at: [2.5, 2.5] }] },
    ],
    [
      "keeps the order of pieces",
      { terrain: [woods("a", "A1", "C3"), { id: "b", type: "hill", rect: [0, 0, 9, 9] }] },
      { grid: null },
      [/free shapes.*: Woods\.$/],
      { terrain: [{ id: "a" }, { type: "woods" }, { id: "b" }] },
    ],
    [
      "trims squares, and brings creatures in to free ones",
      {
        terrain: [woods("a", "D1:H1"), woods("b", "J9")],
        creatures: ["E1", "I1", "J1"].map((at) => ({ id: at, at })),
      },
      { size: [25, 50] },
      [/erased: Woods × 2\.$/, /onto the map: I1 and J1\.$/],
      { terrain: [{ cells: ["D1:E1"] }], creatures: [{ at: "E1" }, { at: [17.5, 2.5] }, { at: [22.5, 7.5] }] },
    ],
    [
      "takes out all that needs a house pack",
      {
        rules: [thorns],
        terrain: [{ id: "a", type: "briar" }],
        creatures: [{ id: "Ada", at: "A1", native: ["briar", "bog"], weapons: [spell] }],
      },
      { rules: [] },
      [/erased: Briar\.$/, /briar”: Ada\.$/, /Ada’s hedge\.$/],
      { terrain: [], creatures: [{ native: ["bog"], weapons: [expect.not.objectContaining({ lays: spell.lays })] }] },
    ],
    [
      "takes out a pack that builds on another",
      { rules: ["biomes", deeper] },
      { rules: [deeper] },
      [/Deeper bogs/],
      { rules: [] },
    ],
  ])("%s", (_, fields, layout, told, result) => {
    const scene = createScene({ ...MAP, ...fields });
    const { edit, consequences } = planLayout(scene, layout);
    expect(consequences).toEqual(told.map((pattern) => expect.stringMatching(pattern)));
    expect(edited(scene, edit).data).toMatchObject(result);
  });

  test.each(["concealment", "biomes", "blindfight", "skirmish"])("can take out %s with all of it in use", (pack) => {
    const { rules } = createScene(MAP).board;
    const terrain = Object.entries(rules.terrain).map(([type, { settings = {} }]) => ({
      ...Object.fromEntries(
        Object.entries(settings)
          .filter(([, { kind }]) => kind === "flag")
          .map(([name]) => [name, true]),
      ),
      ...{ id: type, type, rect: [5, 5, 10, 10] },
    }));
    const senses = Object.fromEntries(Object.keys(rules.senses).map((sense) => [sense, 30]));
    const scene = createScene({ ...MAP, terrain, creatures: [{ id: "ada", at: "J9", senses }] });
    const others = ["concealment", "biomes", "blindfight", "skirmish"].filter((other) => other !== pack);
    const after = edited(scene, planLayout(scene, { rules: others }).edit);
    expect(after.data.terrain.map(({ type }) => type).sort()).toEqual(Object.keys(after.board.rules.terrain).sort());
  });
});

describe("aligning the grid", () => {
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  const drawn = fc.record({
    type: fc.constantFrom("square", "hex-columns", "hex-rows"),
    side: fc.double({ min: 0.3, max: 3, noNaN: true }),
    x: share,
    y: share,
  });
  const traced = (cells) =>
    createScene({
      ...MAP,
      picture: { src: "map.png", rect: [5, 2, 30, 40] },
      terrain: [
        {
          id: "wall",
          type: "wall",
          line: [
            [10, 10],
            [20, 15],
          ],
        },
        { id: "woods", type: "woods", cells },
      ],
      lights: [{ id: "torch", at: "C3", radius: 20 }],
      creatures: ["A1", "D4", "J10"].map((at) => ({ id: at, at })),
    });

  test("leaves everything on its spot of the picture", () => {
    fc.assert(
      fc.property(painted, drawn, (cells, grid) => {
        const before = traced(cells);
        const after = edited(before, aligned(before, grid, true));
        const [from, to] = [before, after].map(({ board, data }) => pictureBox(board, data));
        const factor = (to.right - to.left) / (from.right - from.left);
        const moved = ([x, y]) => [to.left + (x - from.left) * factor, to.top + (y - from.top) * factor];
        const gap = (a, b) => Math.max(...moved(a).map((length, axis) => Math.abs(length - b[axis])));
        expect(gap(...[before, after].map(({ terrain }) => terrain.pieces[0].shape.lines[0][1]))).toBeLessThan(1e-6);
        expect(gap(before.lights[0].at, after.lights[0].at)).toBeLessThan(1e-6);
        expect(after.lights[0].radius).toBe(4);
        for (const [i, { at }] of before.creatures.entries())
          expect(gap(at, after.creatures[i].at)).toBeLessThan(grid.type === "square" ? 0.501 : 1.01);
        expect(middles.map((at) => covers(after, moved(at)))).toEqual(middles.map((at) => covers(before, at)));
      }),
    );
  });

  test("can move the picture alone", () => {
    const before = traced(["J10"]);
    const { picture, ...rest } = edited(before, aligned(before, { type: "square", side: 2, x: 0, y: 0 }, false)).data;
    expect(picture.rect).toEqual([0, 0, 15, 20]);
    expect(before.data).toMatchObject(rest);
  });
});

test.each([
  ["  HEROES ", "heroes"],
  ["Fen  folk", "fen-folk"],
  ["reds", "reds"],
  ["Reds", "Reds"],
  [" Town  Watch", "Town Watch"],
])("the side typed as “%s” is %s", (typed, side) => {
  expect(sideNamed(["heroes", "fen-folk", "Reds", "reds"], typed)).toBe(side);
});

test.each([
  [{ size: [1e5, 1e5] }, "The map has 400,000,000 squares, and the limit is 16,000,000."],
  [{ creatures: [{ id: "a", at: "A1", swimSpeed: -1 }] }, "Swim speed must be at least 0, not -1."],
  [
    {
      terrain: [
        {
          type: "road",
          width: 5,
          line: [
            [1, 1],
            [1, 1],
          ],
        },
      ],
    },
    "This line has no length: move one of its points.",
  ],
])("a refusal is told without its place in the file: %j", (fields, told) => {
  const refusal = () => {
    try {
      createScene({ ...MAP, ...fields });
    } catch ({ message }) {
      return message;
    }
  };
  expect(withoutPath(refusal())).toBe(told);
});
