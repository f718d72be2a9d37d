import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { distanceBetween } from "../../src/geometry/point.ts";
import { createScene } from "../../src/scene/scene.ts";
import { UNIT_NAMES } from "../../src/scene/units.ts";
import { creaturePresets, SYSTEM_NAMES } from "../../src/systems/index.ts";
import { cellsIn, rangesOf } from "../../src/web/editing/cells.ts";
import { pieceWithout, sidesOfLine } from "../../src/web/editing/cutting.ts";
import { shiftForCopies } from "../../src/web/editing/moving.ts";
import { creatureOf } from "../../src/web/editing/presets.ts";
import { aligned, drawnSquaresOf, pictureBox } from "../../src/web/tools/align/alignment.ts";

test("painted squares come back from their ranges, each once", () => {
  const square = fc.tuple(fc.nat(30), fc.nat(4));
  fc.assert(
    fc.property(fc.array(square, { maxLength: 80 }), (squares) => {
      const back = cellsIn(rangesOf(squares.map(([column, row]) => ({ column, row }))));
      expect(back.map(({ column, row }) => `${column},${row}`).sort()).toEqual(
        [...new Set(squares.map(String))].sort(),
      );
    }),
  );
});

describe("a stretch cut from a line", () => {
  const cut = (line, stretch) => {
    const { board, terrain } = createScene({ unit: "square", size: [20, 20], terrain: [{ type: "wall", line }] });
    return pieceWithout(board, terrain.pieces[0], [stretch])?.map((part) => part.line);
  };
  const points = (text) => text.split(" ").map((point) => point.split(",").map(Number));

  test.each([
    ["in the middle", "0,0 6,0", "4,0 2,0", ["0,0 2,0", "4,0 6,0"]],
    ["past the end", "0,0 6,0", "4,0 9,0", ["0,0 4,0"]],
    ["all of it", "1,1 2,2", "0,0 3,3", []],
    ["over a corner that is none", "0,0 3,0 6,0", "2,0 4,0", ["0,0 2,0", "4,0 6,0"]],
    ["up to a corner", "0,0 3,0 3,3", "2,0 3,0", ["0,0 2,0", "3,0 3,3"]],
    ["across it", "0,2 6,2", "3,0 3,4", undefined],
    ["end to end with it", "0,0 3,0", "3,0 4,0", undefined],
    ["beside it", "0,0 6,0", "2,0.5 4,0.5", undefined],
    ["leaning away from it", "0,0 6,0", "2,0 4,1", undefined],
  ])("%s", (_, line, stretch, left) => {
    expect(cut(points(line), points(stretch))).toEqual(left?.map(points));
  });

  test("takes its own length from a slanting wall, and no more", () => {
    const share = fc.integer({ min: 0, max: 10 }).map((tenths) => tenths / 10);
    const end = fc.tuple(fc.integer({ min: 3, max: 19 }), fc.nat(19));
    fc.assert(
      fc.property(end, share, share, ([x, y], from, to) => {
        fc.pre(from !== to);
        const left = cut(
          [
            [0, 0],
            [x, y],
          ],
          [from, to].map((t) => [x * t, y * t]),
        );
        const length = left.flatMap(sidesOfLine).reduce((sum, side) => sum + distanceBetween(...side), 0);
        expect(length).toBeCloseTo(Math.hypot(x, y) * (1 - Math.abs(to - from)), 6);
      }),
    );
  });
});

describe("aligning a picture", () => {
  const align = (size, [left, top, right, bottom]) => {
    const scene = createScene({ unit: "square", size, grid: {}, picture: { src: "map.png" } });
    return aligned(scene, drawnSquaresOf(pictureBox(scene.board, scene.data), { left, top, right, bottom }), true).set;
  };

  test.each([
    ["48 by 27", [30, 16.875], [5.65, 4.98, 6.26, 5.65], [48, 27]],
    ["a square picture, dragged far from its corner", [30, 30], [24.02, 25.17, 25.23, 26.38], [25, 25]],
  ])("of whole squares forgives the hand: %s", (_, size, dragged, squares) => {
    expect(align(size, dragged)).toMatchObject({ size: squares, picture: { rect: [0, 0, ...squares] } });
  });

  test("with a border puts the dragged square on the grid, and cuts nothing off", () => {
    expect(align([21, 14.2], [2.5, 3, 4.5, 5])).toMatchObject({
      size: [12, 8],
      picture: { rect: [0.75, 0.5, 10.5, 7.1] },
    });
  });
});

const SYSTEMS_IN_UNITS = SYSTEM_NAMES.flatMap((system) => UNIT_NAMES.map((unit) => [system, unit]));

test.each(SYSTEMS_IN_UNITS)("each preset of %s is the same creature in %s", (system, unit) => {
  const lengthsIn = (unit) => {
    const { board } = createScene({ system, unit, size: [50, 50] });
    const creatures = creaturePresets(system).map((preset) => ({
      ...creatureOf(board, preset),
      id: preset.name,
      at: [9, 9],
    }));
    return createScene({ system, unit, size: [50, 50], creatures })
      .creatures.flatMap(({ size, height, speed, climbSpeed, senses, weapons }) => [
        size,
        height,
        speed,
        climbSpeed,
        ...[...senses, ...weapons].flatMap(({ range, longRange = 0, reach = 0 }) => [range, longRange, reach]),
      ])
      .map((length) => length.toFixed(6));
  };
  expect(lengthsIn(unit)).toEqual(lengthsIn(unit === "square" ? "ft" : "square"));
});

test.each([{}, { type: "hex-rows" }, undefined])("a copy lands on nobody, on the grid %j", (grid) => {
  const ogres = [
    [20, 20],
    [30, 30],
    [10, 30],
  ].map((at, i) => ({ id: `ogre${i}`, at, size: 10 }));
  const scene = createScene({ unit: "ft", size: [60, 60], grid, creatures: ogres });
  const [{ at, size }] = scene.creatures;
  const [x, y] = shiftForCopies(scene, { terrain: [], lights: [], creatures: scene.creatures.slice(0, 1) });
  const copy = { at: [at[0] + x, at[1] + y], size };
  expect(scene.creatures.filter((other) => scene.board.space.overlaps(copy, other))).toEqual([]);
  expect(Math.hypot(x, y)).toBeLessThan(4);
});
