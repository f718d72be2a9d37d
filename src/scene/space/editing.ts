// What an editor asks of a space. These are free functions so that the referee's bundle does without them.
import {
  type Box,
  boxAround,
  boxHolds,
  clamp,
  distanceBetween,
  EPSILON,
  type Point,
  pointAlong,
} from "../../geometry/point.ts";
import { cellOf, cellsOver, isHexes, sideOf } from "./drawing.ts";
import type { Space } from "./space.ts";
import { type Block, type GridType, ringOf, type Tiling } from "./tiling.ts";

/** The first of those that score least. */
function least<T>(items: readonly T[], score: (item: T) => number): T {
  return items.reduce((best, item) => (score(item) < score(best) - EPSILON ? item : best));
}

const nearestTo = (at: Point, points: readonly Point[]): Point => least(points, (point) => distanceBetween(point, at));
const between = (from: Point, to: Point): Point => [to[0] - from[0], to[1] - from[1]];

/** A cell's centre, its corners and the middles of its sides. */
function snapPointsOf(tiling: Tiling, cell: Block): Point[] {
  const corners = ringOf(tiling, cell);
  const middles = corners.map((corner, i) => pointAlong(corner, corners[(i + 1) % corners.length], 0.5));
  return [tiling.centreOf(cell), ...corners, ...middles];
}

/** As a share of a side: from how far a corner draws a pointer to it. */
const CORNER_PULL = 0.38;

/**
 * The nearest centre, corner or middle of a side; none on a gridless table. Given the `margin` by which a hand may
 * miss, corners pull harder than the rest, as that is where most things are drawn.
 */
export function gridPointNear({ tiling }: Space, at: Point, margin?: number): Point | undefined {
  if (!tiling) return undefined;
  const cell = tiling.cellAt(at);
  const corner = nearestTo(at, ringOf(tiling, cell));
  const pulls = margin !== undefined && distanceBetween(corner, at) <= Math.max(CORNER_PULL * sideOf(tiling), margin);
  return pulls ? corner : nearestTo(at, snapPointsOf(tiling, cell));
}

/** The shift to the next cell in the same row or column. Across the lines of hexes it zigzags. */
export function stepFrom(tiling: Tiling, [x, y]: Point, [across, down]: Point): Point {
  // A point on a cell's side or corner must fall the same way wherever it is.
  const cell = tiling.cellAt([x + 3e-7, y + 1e-7]);
  return between(tiling.centreOf(cell), tiling.centreOf(cellOf(cell.column + across, cell.row + down)));
}

/** The shift to the next centre, corner or middle of a side that lies that way. */
export function halfStepFrom(tiling: Tiling, at: Point, [across, down]: Point): Point {
  const points = cellsOver(tiling, boxAround([at], tiling.cell)).flatMap((cell) => snapPointsOf(tiling, cell));
  const from = nearestTo(at, points);
  const ahead = ([x, y]: Point): number => x * across + y * down;
  const shifts = points.map((point) => between(from, point)).filter((shift) => ahead(shift) > 1e-6);
  return least(shifts, (shift) => ahead(shift) + 2 * Math.abs(shift[0] * down - shift[1] * across));
}

/** The shifts about this one that take every cell onto a cell: the vectors of the grid's lattice. */
export function wholeShiftsNear(tiling: Tiling, [dx, dy]: Point, cells = 1): Point[] {
  const origin = tiling.centreOf(cellOf(0, 0));
  const near = cellsOver(tiling, boxAround([[origin[0] + dx, origin[1] + dy]], cells * tiling.cell));
  return near.map((cell) => between(origin, tiling.centreOf(cell)));
}

/** Of two that are as near, it is the longer. */
const nearestShift = ([dx, dy]: Point, shifts: readonly Point[]): Point =>
  nearestTo([dx * (1 + 1e-6), dy * (1 + 1e-6)], shifts);

/** The nearest shift by halves of a step; none on a gridless table. */
export function gridShiftNear({ tiling }: Space, [dx, dy]: Point): Point | undefined {
  const twice: Point = [2 * dx, 2 * dy];
  return tiling && pointAlong([0, 0], nearestShift(twice, wholeShiftsNear(tiling, twice)), 0.5);
}

/** The nearest shift that keeps footprints on the map, and on a grid in whole cells. `held` is the box round them. */
export function shiftOnMap({ tiling }: Space, bounds: Box, held: Box, wanted: Point): Point {
  // The hexes before the first row have their centres on the map's very edge.
  const inset = (tiling?.cell ?? 0) / 4;
  const room = {
    left: Math.min(0, inset - held.left),
    top: Math.min(0, inset - held.top),
    right: Math.max(0, bounds.right - held.right),
    bottom: Math.max(0, bounds.bottom - held.bottom),
  };
  const shift: Point = [clamp(wanted[0], room.left, room.right), clamp(wanted[1], room.top, room.bottom)];
  if (!tiling) return shift;
  return nearestShift(shift, [[0, 0], ...wholeShiftsNear(tiling, shift).filter((whole) => boxHolds(room, ...whole))]);
}

/** The cells on the map under a brush that is `span` cells across, and centred as near to a place as it can be. */
export function cellsUnder(tiling: Tiling, at: Point, span = 1): Block[] {
  const { column, row } = tiling.cellAt(at);
  const blocks: Block[] = [];
  for (const flipped of isHexes(tiling) && span % 2 === 0 ? [false, true] : [false])
    for (let down = 0; down < span; down++)
      for (let across = 0; across < span; across++)
        blocks.push({ column: column - across, row: row - down, span, flipped });
  return tiling.cellsOf(least(blocks, (block) => distanceBetween(tiling.centreOf(block), at))).filter(tiling.holds);
}

/** The size of a block in a few characters: "3 × 3", or of hexes their number. */
export function describeSpan(tiling: Tiling, span: number): string {
  return isHexes(tiling) ? String(tiling.cellsOf({ column: 0, row: 0, span }).length) : `${span} × ${span}`;
}

/** Whether each label names the same ground in both. */
export function hasSameCells({ tiling: a }: Space, { tiling: b }: Space): boolean {
  if (!a || !b) return a === b;
  return [cellOf(0, 0), cellOf(1, 1)].every((cell) => distanceBetween(a.centreOf(cell), b.centreOf(cell)) < EPSILON);
}

const HEX_PITCH = Math.sqrt(3) / 2;

/** In cells, along x and y: what each column and row adds to a map of whole cells, and what it needs besides. */
export const GRID_MEASURES: Readonly<Record<GridType, { readonly pitch: Point; readonly overhang: Point }>> = {
  square: { pitch: [1, 1], overhang: [0, 0] },
  "hex-columns": { pitch: [HEX_PITCH, 1], overhang: [HEX_PITCH / 3, 0.5] },
  "hex-rows": { pitch: [1, HEX_PITCH], overhang: [0.5, HEX_PITCH / 3] },
};

/** The length of so many whole columns (axis 0) or rows (axis 1), in the unit of `cell`. */
export function lengthOfCells(type: GridType, cell: number, axis: number, count: number): number {
  const { pitch, overhang } = GRID_MEASURES[type];
  const length = (count * pitch[axis] + overhang[axis]) * cell;
  // A hundredth short, or the half hexes at the far edge would have their centres on the map.
  return type === "square" ? length : (Math.ceil(length * 100 - 1e-6) - 1) / 100;
}

/** How many columns or rows there is room for in a length, with any fraction. */
export function cellsInLength(type: GridType, cell: number, axis: number, length: number): number {
  const { pitch, overhang } = GRID_MEASURES[type];
  return (length / cell - overhang[axis]) / pitch[axis];
}
