import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { areaHolds } from "../../src/geometry/area.ts";
import { distanceBetween, pointAlong } from "../../src/geometry/point.ts";
import { editScene } from "../../src/play/edit.ts";
import { createScene } from "../../src/scene/scene.ts";
import { cellOf, gridLinesIn } from "../../src/scene/space/drawing.ts";
import { cellsUnder, gridPointNear, halfStepFrom, lengthOfCells, stepFrom } from "../../src/scene/space/editing.ts";
import { ringOf } from "../../src/scene/space/tiling.ts";
import { cellsIn, rangesOf } from "../../src/web/editing/cells.ts";
import { minus, plus, shifted, times } from "../../src/web/editing/moving.ts";
import { planLayout } from "../../src/web/scenes/layout-plan.ts";
import { aligned, pictureBox } from "../../src/web/tools/align/alignment.ts";
import { drawnHexesOf, hexBetween, hexesThrough } from "../../src/web/tools/align/hex-alignment.ts";

const GRIDS = ["hex-columns", "hex-rows"].flatMap((type) => ["odd", "even"].map((shifted) => ({ type, shifted })));
const HEADINGS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

const edited = (scene, edit) => editScene(scene, JSON.parse(JSON.stringify(edit)), { lastId: 0 });
const between = (min, max) => fc.double({ min, max, noNaN: true });
const painted = fc
  .array(fc.record({ column: fc.nat(5), row: fc.nat(5) }), { minLength: 1, maxLength: 50, size: "max" })
  .map(rangesOf);
const holds = (property) => fc.assert(property, { numRuns: 25 });
const named = (point) => point.map((length) => Math.round(length * 1e6) + 0).join();

describe.each(GRIDS)("on $type with the $shifted ones shifted", (grid) => {
  const sizeOf = (counts) => counts.map((count, axis) => lengthOfCells(grid.type, 5, axis, count));
  const sceneOf = (fields, counts = [14, 12]) => createScene({ unit: "ft", size: sizeOf(counts), grid, ...fields });
  const { space } = sceneOf().board;
  const { cells } = space;
  const centre = cells.centreOf(cellOf(6, 5));
  const corners = ringOf(cells, cellOf(6, 5));
  const middles = corners.map((corner, i) => pointAlong(corner, corners[(i + 1) % 6], 0.5));

  test.each([
    [2, 2],
    [7, 4],
    [30, 21],
  ])("a map of %i by %i has just those hexes", (columns, rows) => {
    const { cells } = sceneOf({}, [columns, rows]).board.space;
    expect([cells.columns, cells.rows, cells.centresFor({ span: 1 }).count]).toEqual([columns, rows, columns * rows]);
  });

  test("the grid's lines in a box have each side of a hex there once", () => {
    const box = { left: centre[0] - 0.6, top: centre[1] - 0.6, right: centre[0] + 0.6, bottom: centre[1] + 0.6 };
    const drawn = gridLinesIn(space, box).flatMap((line) => line.slice(1).map((to, i) => pointAlong(line[i], to, 0.5)));
    const near = drawn.filter((middle) => distanceBetween(middle, centre) < 0.7);
    expect(near.map(named).sort()).toEqual(middles.map(named).sort());
  });

  test("a pointer snaps to corners, the centre and the middles of sides, and the keys reach them all", () => {
    const points = [centre, ...corners, ...middles];
    expect(points.map((point) => named(gridPointNear(space, plus(point, [0.04, -0.03]), 0)))).toEqual(
      points.map(named),
    );
    let reached = [centre];
    for (const _ of [1, 2, 3])
      reached = [
        ...reached,
        ...reached.flatMap((at) => HEADINGS.map((heading) => plus(at, halfStepFrom(cells, at, heading)))),
      ];
    expect(reached.map(named)).toEqual(expect.arrayContaining(points.map(named)));
  });

  test.each([
    [1, 1],
    [2, 3],
    [3, 7],
    [5, 19],
  ])("a brush %i across paints %i hexes round the pointer", (span, count) => {
    const at = span % 2 ? centre : corners[1];
    const centres = cellsUnder(cells, plus(at, [0.1, 0.1]), span).map(cells.centreOf);
    expect(centres).toHaveLength(count);
    expect(named(times(centres.reduce(plus), 1 / count))).toBe(named(at));
  });

  test("an arrow key keeps to a row or a column, and its opposite leads back even from a corner", () => {
    expect(cells.cellAt(plus(centre, stepFrom(cells, centre, [1, 0])))).toMatchObject({ column: 7, row: 5 });
    for (const at of corners)
      for (const heading of HEADINGS) {
        const there = plus(at, stepFrom(cells, at, heading));
        expect(named(plus(there, stepFrom(cells, there, times(heading, -1))))).toBe(named(at));
      }
  });

  test("things that are moved together keep their shape and stay on the map", () => {
    const centresOf = ({ data, creatures }) => [...cellsIn(data.terrain[0].cells).map(cells.centreOf), creatures[0].at];
    holds(
      fc.property(painted, between(-20, 20), between(-20, 20), (ranges, dx, dy) => {
        const before = sceneOf({
          terrain: [{ id: "w", type: "woods", cells: ranges }],
          creatures: [{ id: "a", at: "C3", size: 10 }],
        });
        const things = { terrain: before.terrain.pieces, lights: [], creatures: before.creatures };
        const after = edited(before, { replace: shifted(before.board, things, [dx, dy]) });
        const shift = minus(after.creatures[0].at, before.creatures[0].at);
        expect(centresOf(after).map(named).sort()).toEqual(
          centresOf(before)
            .map((at) => named(plus(at, shift)))
            .sort(),
        );
        if (dx > 2) expect(shift[0]).toBeGreaterThan(1);
      }),
    );
  });

  test.each([null, {}, ...GRIDS.filter((other) => other !== grid)])(
    "a change to %j leaves all where it is",
    (other) => {
      const probes = Array.from({ length: 49 }, (_, i) => cells.centreOf(cellOf(i % 7, Math.floor(i / 7))));
      const covered = ({ terrain }) =>
        probes.map((at) => terrain.pieces.some(({ shape }) => areaHolds(shape.area, ...at)));
      holds(
        fc.property(painted, (ranges) => {
          const before = sceneOf({
            terrain: [{ id: "w", type: "woods", cells: ranges }],
            lights: [{ id: "torch", at: "D4", radius: 5 }],
            creatures: ["F5", "F6", "G5"].map((at) => ({ id: at, at })),
          });
          const after = edited(before, planLayout(before, { grid: other }).edit);
          expect(covered(after)).toEqual(covered(before));
          expect(named(after.lights[0].at)).toBe(named(before.lights[0].at));
          expect(new Set(after.creatures.map(({ at }) => named(after.board.space.snap(at, 1)))).size).toBe(3);
          for (const [i, { at }] of after.creatures.entries()) {
            expect(named(after.board.space.snap(at, 1))).toBe(named(at));
            // One whose nearest cell is taken goes to the next.
            expect(distanceBetween(at, before.creatures[i].at)).toBeLessThan(1.6);
          }
        }),
      );
    },
  );

  describe("a picture of 14 by 12 hexes", () => {
    /** It is opened at 0.7 of its true size, with a border in its own hexes. */
    function opened(border) {
      const size = sizeOf([14, 12]).map((length) => (length + 0.01 + 10 * border) * 0.7);
      const scene = createScene({ unit: "ft", size, grid: {}, picture: { src: "map.png" } });
      const picture = pictureBox(scene.board, scene.data);
      const onPicture = (point) => times(plus(point, [border, border]), 0.7);
      const drag = (column, row, corner) => {
        const ring = ringOf(cells, cellOf(column, row)).map(onPicture);
        return hexBetween(picture, plus(ring[corner], [0.012, -0.008]), plus(ring[corner + 3], [-0.01, 0.004]));
      };
      return { scene, picture, onPicture, drag };
    }

    test.each([0, 1, 2])("is aligned by one shaky drag from corner %i", (corner) => {
      const { scene, picture, drag } = opened(0);
      const { data, board } = edited(scene, aligned(scene, drawnHexesOf(picture, drag(5, 4, corner)), false));
      expect({ shifted: "odd", ...data.grid }).toEqual(grid);
      expect(board.space.cells).toMatchObject({ columns: 14, rows: 12 });
      for (const [i, length] of [0, 0, ...data.size].entries()) expect(data.picture.rect[i]).toBeCloseTo(length, 1);
    });

    test("with a border is aligned by two", () => {
      const { scene, picture, onPicture, drag } = opened(0.37);
      const { data, board } = edited(scene, aligned(scene, hexesThrough(drag(1, 2, 0), drag(10, 9, 1)), false));
      const laid = pictureBox(board, data);
      for (const cell of [cellOf(0, 0), cellOf(13, 0), cellOf(13, 11)]) {
        const at = plus(
          [laid.left, laid.top],
          times(onPicture(cells.centreOf(cell)), (laid.right - laid.left) / picture.right),
        );
        expect(distanceBetween(at, board.space.snap(at, 1))).toBeLessThan(0.02);
      }
    });
  });
});
