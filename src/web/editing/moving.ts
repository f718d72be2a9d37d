import { boxOfShape } from "../../geometry/edges.ts";
import { boxAround, clamp, cornersOf, type Point } from "../../geometry/point.ts";
import { type Board, inSquares, inUnits, lengthInUnits } from "../../scene/board.ts";
import type { PieceData } from "../../scene/schema.ts";
import type { Things } from "../game-master-page/selection.ts";
import type { Entries } from "../game-master-page/table.ts";
import { cellsOf, squaresOf } from "./cells.ts";
import { roundTo, standingAt } from "./rounding.ts";

export const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];

/** The nearest shift that the things can all make together: creatures and painted squares keep to the grid and the map. */
export function possibleShift({ grid, bounds }: Board, { creatures, terrain }: Things, shift: Point): Point {
  const corners = [
    ...creatures.flatMap(({ at, size }) => cornersOf(boxAround([at], size / 2))),
    ...terrain.flatMap(({ data, shape }) => (data.cells ? cornersOf(boxOfShape(shape)) : [])),
  ];
  if (corners.length === 0) return shift;
  const { left, top, right, bottom } = boxAround(corners);
  const kept = (by: number, before: number, after: number): number => {
    const allowed = clamp(by, Math.min(0, -before), Math.max(0, after));
    return grid ? Math.sign(allowed) * roundTo(Math.abs(allowed), grid.cell) : allowed;
  };
  return [kept(shift[0], left, bounds.right - right), kept(shift[1], top, bounds.bottom - bottom)];
}

export const times = ([x, y]: Point, factor: number): Point => [x * factor, y * factor];

/** Enlarged by `factor` from the map's corner, then shifted. Painted squares are only shifted, by whole cells. */
export function shiftedPiece(board: Board, data: PieceData, shift: Point, factor = 1): PieceData {
  const moved = (point: Point) => inUnits(board, plus(times(inSquares(board, point), factor), shift));
  const grown = (length: number): number => lengthInUnits(board, (length / board.scale) * factor);
  const { rect, circle, polygon, holes, line, width, cells } = data;
  if (rect) return { ...data, rect: [...moved([rect[0], rect[1]]), grown(rect[2]), grown(rect[3])] };
  if (circle) return { ...data, circle: [...moved([circle[0], circle[1]]), grown(circle[2])] };
  if (polygon) return { ...data, polygon: polygon.map(moved), holes: holes?.map((hole) => hole.map(moved)) };
  if (line) return { ...data, line: line.map(moved), ...(width && { width: grown(width) }) };
  if (!cells || !board.grid) return data;
  const by: Point = [Math.round(shift[0] / board.grid.cell), Math.round(shift[1] / board.grid.cell)];
  return { ...data, cells: cellsOf(squaresOf(cells).map((square) => plus(square, by))) };
}

/** The things as they would be written after a shift, which is in squares. */
export function shifted(board: Board, things: Things, wanted: Point): Required<Entries> {
  const shift = possibleShift(board, things, wanted);
  return {
    terrain: things.terrain.map(({ data }) => shiftedPiece(board, data, shift)),
    lights: things.lights.map(({ data, at }) => ({ ...data, at: inUnits(board, plus(at, shift)) })),
    creatures: things.creatures.map(({ data, at, size }) => ({
      ...data,
      at: inUnits(board, standingAt(board, plus(at, shift), size)),
    })),
  };
}
