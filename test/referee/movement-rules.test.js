// One row for each fine point of the movement rules.
import { describe, expect, test } from "vitest";
import { move, reach } from "../../src/index.ts";
import { walkOf } from "../../src/referee/movement/move.ts";
import { band, down, east, onGrid, onTable, sceneOf } from "./movement-scenes.js";

const climb = (dc) => [{ skill: "climb", dc }];

const ogre = { at: "A1", size: 2 };
const plateau = east(3, { type: "ground", elevation: 3 });
const wall = down(3, { type: "wall" });
const highWall = down(3, { type: "wall", height: 1 });
const dark = { type: "darkness" };

const MOVES = [
  ["a large creature pays for a hedge once", onGrid([down(3, { type: "hedge" })], ogre), ["F1"], { cost: 8 }],
  ["and not again for leaving one that it straddles", onGrid([down(1, { type: "hedge" })], ogre), ["B1"], { cost: 1 }],
  ["half on a plateau, it has met no cliff", onGrid([plateau], ogre), ["C1"], { cost: 2, checks: [] }],
  ["wholly on it, it has", onGrid([plateau], ogre), ["D1"], { cost: 6, checks: climb(20) }],
  ["half on and back again is no climb", onGrid([plateau], ogre), ["C1", "A1"], { cost: 4, checks: [] }],
  ["half off is no descent", onGrid([plateau], { ...ogre, at: "E1" }), ["C1"], { cost: 2, checks: [] }],
  ["wholly off is", onGrid([plateau], { ...ogre, at: "E1" }), ["B1"], { cost: 6, checks: climb(20) }],
  [
    "it strides a narrow chasm",
    onGrid([band(3, 1, { type: "chasm" })], ogre),
    ["F1"],
    { cost: 5, hazards: [], checks: [] },
  ],
  ["and falls into a wide one", onGrid([band(3, 2, { type: "chasm" })], ogre), ["F1"], { cost: 3, hazards: ["fall"] }],
  [
    "it does not stand round a pillar",
    onGrid([{ type: "rock", circle: [3, 1, 0.2] }], ogre),
    ["C1"],
    { possible: false },
  ],
  ["it crosses a one-way line the open way", onGrid([{ ...wall, oneWay: "left" }], ogre), ["F1"], { cost: 5 }],
  [
    "a one-way line bars the other way",
    onGrid([{ ...wall, oneWay: "right" }], { at: "A1" }),
    ["F1"],
    { possible: false },
  ],
  ["a wide hedge is one crossing", onGrid([band(2, 3, { type: "hedge" })], { at: "A1" }), ["G1"], { cost: 9 }],
  [
    "a hedge through a square's centre is one crossing",
    onGrid([down(2.5, { type: "hedge" })], { at: "A1" }),
    ["E1"],
    { cost: 7 },
  ],
  ["a whole phase fits from beside the wall", onGrid([highWall], { at: "C1" }), ["D1"], { cost: 7, fits: true }],
  ["but not with a square more", onGrid([highWall], { at: "C1" }), ["E1"], { fits: false }],
  [
    "a low city wall is still a climb",
    onGrid([band(2, 1, { type: "city-wall", height: 1 })], { at: "B1" }),
    ["C1"],
    { cost: 2, checks: climb(60) },
  ],
  [
    "a stair leads onto a city wall",
    onGrid([band(1, 1, { type: "ground", elevation: 3 }), band(2, 1, { type: "city-wall" })], { at: "B1" }),
    ["C1"],
    { cost: 1, checks: [] },
  ],
  [
    "a city wall's corner is not cut",
    onGrid([{ type: "city-wall", cells: ["B1"] }], { at: "A1" }),
    ["B2"],
    { possible: false },
  ],
  [
    "a step onto a bridge may be diagonal",
    onGrid([band(2, 1, { type: "chasm" }), { type: "bridge", cells: ["C3"] }], { at: "B2" }),
    ["D4"],
    { cost: 3, hazards: [] },
  ],
  [
    "a chasm is climbed out of",
    onGrid([band(0, 2, { type: "chasm" })], { at: "A1" }),
    ["C1"],
    { cost: 6, hazards: [], checks: climb(20) },
  ],
  [
    "a hill in hilly country is a slope",
    onGrid([{ type: "hilly" }, east(2, { type: "hill", elevation: 3 })], { at: "A1" }),
    ["C1"],
    { cost: 3, checks: [] },
  ],
  [
    "a cliff on top of a hill is a cliff",
    onGrid([east(0, { type: "hill" }), east(2, { type: "ground", elevation: 4 })], { at: "A1" }),
    ["C1"],
    { cost: 5, checks: climb(20) },
  ],
  ["blindness doubles a cliff", onGrid([plateau, dark], { at: "C1" }), ["D1"], { cost: 8 }],
  [
    "but not a hedge, or standing up",
    onGrid([down(3, { type: "hedge" }), dark], { at: "C1", conditions: ["prone"] }),
    ["D1"],
    { cost: 8 },
  ],
  [
    "without the blindfight pack, the dark costs nothing",
    onGrid([dark], { at: "A1" }, { rules: ["concealment"] }),
    ["C1"],
    { cost: 2 },
  ],
  [
    "cells of 10 ft cost 10 ft",
    sceneOf({ size: 2 })([east(4, { type: "rubble" })], { at: "A1" }),
    ["C3"],
    { cost: 10 },
  ],

  ["along a marsh's edge is open ground", onTable([east(5, { type: "marsh" })], { at: [5, 1] }), [[5, 5]], { cost: 4 }],
  [
    "along a seam in a marsh is not",
    onTable([band(3, 2, { type: "marsh" }), east(5, { type: "marsh" })], { at: [5, 1] }),
    [[5, 5]],
    { cost: 8 },
  ],
  [
    "each contour is a step uphill",
    onTable([{ type: "hilly" }, east(3, { type: "ground", elevation: 1 }), east(4, { type: "ground", elevation: 2 })], {
      at: [1, 1],
    }),
    [[5, 1]],
    { cost: 6 },
  ],
  [
    "a cliff is paid once at a bend on its rim",
    onTable([plateau], { at: [1, 1] }),
    [
      [3, 1],
      [5, 1],
    ],
    { cost: 7, checks: climb(20) },
  ],
  [
    "a fall comes at the rim",
    onTable([east(3, { type: "chasm" })], { at: [1, 1] }),
    [[9, 1]],
    { cost: 2, hazards: ["fall"], checks: [], end: [3, 1] },
  ],
  [
    "a wall beyond a hazard is never met",
    onTable([band(2, 1, { type: "quicksand" }), down(5, { type: "wall" })], { at: [1, 1] }),
    [[9, 1]],
    { possible: true, hazards: ["quicksand"] },
  ],
  [
    "a round bog is crossed on its chord",
    onTable([{ type: "marsh", circle: [10, 6, 5] }], { at: [2, 3] }),
    [[18, 3]],
    { cost: 24 },
  ],
  [
    "a field's hedge is crossed twice",
    onTable(
      [
        {
          type: "hedge",
          line: [
            [3, 9],
            [3, 1],
            [6, 1],
            [6, 9],
          ],
        },
      ],
      { at: [1, 5] },
    ),
    [[8, 5]],
    { cost: 13 },
  ],
  [
    "a bend on a hedge is one crossing",
    onTable([down(3, { type: "hedge" })], { at: [1, 5] }),
    [
      [3, 5],
      [5, 5],
    ],
    { cost: 7 },
  ],
  [
    "a base is stopped as it touches a wall",
    onTable([wall], { at: [1, 5] }),
    [[9, 5]],
    { possible: false, end: [2.5, 5] },
  ],
  ["a base that overlaps a wall may leave it", onTable([wall], { at: [2.8, 5] }), [[1, 5]], { possible: true }],
  [
    "a point does not slip through a joint",
    onTable(
      [
        { type: "rock", rect: [2, 2, 1, 1] },
        { type: "rock", rect: [3, 3, 1, 1] },
      ],
      { at: [2, 4], size: 0 },
    ),
    [[4, 2]],
    { possible: false },
  ],
  [
    "the dark begins at a light's radius",
    onTable([dark], { at: [1, 5] }, { lights: [{ at: [1, 5], radius: 2.3 }] }),
    [[5, 5]],
    { cost: 5.7 },
  ],
  [
    "and behind a curtain",
    onTable([dark, down(3, { type: "curtain" })], { at: [1, 5] }, { lights: [{ at: [1, 1], radius: 20 }] }),
    [[5, 5]],
    { cost: 6 },
  ],
];

test.each(MOVES)("%s", (_, scene, path, expected) => {
  expect(move(scene, { who: "a", path })).toMatchObject({ possible: true, ...expected });
});

describe("a move's account", () => {
  const terrain = [
    { id: "fen", type: "marsh", cells: ["D1:F1"] },
    {
      type: "hedge",
      line: [
        [30, 0],
        [30, 5],
      ],
    },
  ];
  const scene = onGrid(terrain, { at: "A1" }, { unit: "ft", size: [100, 60] });

  test("tells each leg", () => {
    const { summary, legs } = move(scene, { who: "a", path: ["G1"] });
    expect(summary).toBe("10 ft open, 15 ft of marsh ×2, hedge +15 ft, 5 ft open: 60 of 30");
    expect(legs.map(({ paidFor, cost, to, source }) => [paidFor, cost, to[0], source])).toEqual([
      ["ground", 10, 12.5, undefined],
      ["ground", 30, 27.5, "fen"],
      ["obstacle", 15, 27.5, undefined],
      ["ground", 5, 32.5, undefined],
    ]);
  });

  test("carries what is spent, and the diagonals, into the next move", () => {
    const { spent, end } = move(scene, { who: "a", path: ["B2"] });
    expect(move(scene, { who: "a", from: end, spent, path: ["C3"] })).toMatchObject({
      cost: 10,
      spent: { cost: 15, diagonals: 2 },
    });
    expect(move(scene, { who: "a", spent: 28, path: ["A2"] }).fits).toBe(false);
    expect(reach(scene, { who: "a", spent: { cost: 25, diagonals: 1 } }).cells).toHaveLength(3);
  });

  test("a barred walk gives the steps before, and who stops it", () => {
    const crowded = onGrid([], { at: "A1" }, { creatures: [{ id: "b", at: "D1" }] });
    const { steps, stop } = walkOf(crowded, { who: "a", path: ["F1"] });
    expect(steps.map(({ total }) => total)).toEqual([1, 2]);
    expect(stop).toMatchObject({ why: "foe", creature: { id: "b" } });
  });
});
