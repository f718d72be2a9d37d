// The squares by which ground is remembered, gathered in tiles. Lengths are in squares of the rules.
import { type Box, clamp, EPSILON, type Point } from "../../geometry/point.ts";
import type { Board } from "../../scene/board.ts";
import type { Grid } from "../../scene/grid.ts";

/** Squares along a tile's side. A square's number in its tile runs row by row. */
export const TILE = 8;

/**
 * The parts of a square, each of which is known or not by itself: its `GROUND` and lights; the `BULK` of what is seen
 * from outside only, as a rock or smoke is; the `LINES` inside it; those along its `TOP` and its `LEFT`; and `HIDDEN`
 * hazards.
 */
export const [GROUND, BULK, LINES, TOP, LEFT, HIDDEN] = [0, 1, 2, 3, 4, 5];
export const PARTS = 6;
export const BARRIER_PARTS = [BULK, LINES, TOP, LEFT];

/** A part's number in its tile. */
export const slotOf = (square: number, part: number): number => square * PARTS + part;

/** The scene's grid, or on a gridless table an imagined one that covers it. */
export function memoryGrid({ grid, bounds }: Board): Pick<Grid, "cell" | "columns" | "rows"> {
  return grid ?? { cell: 1, columns: Math.ceil(bounds.right - EPSILON), rows: Math.ceil(bounds.bottom - EPSILON) };
}

export const tileKey = (across: number, down: number): string => `${across},${down}`;

/** The key of a square's tile, and its number there. */
export function locateSquare(column: number, row: number): [key: string, square: number] {
  return [tileKey(Math.floor(column / TILE), Math.floor(row / TILE)), (row % TILE) * TILE + (column % TILE)];
}

/** The column and row of a tile's first square. */
export function originOf(key: string): Point {
  const [across, down] = key.split(",");
  return [Number(across) * TILE, Number(down) * TILE];
}

export function boxOfSquares(cell: number, column: number, row: number, span = 1): Box {
  return { left: column * cell, top: row * cell, right: (column + span) * cell, bottom: (row + span) * cell };
}

/** The middle of as much of a square as is on the map. */
export function middleOf({ grid, bounds }: Board, column: number, row: number): Point {
  if (grid) return [(column + 0.5) * grid.cell, (row + 0.5) * grid.cell];
  return [(column + Math.min(column + 1, bounds.right)) / 2, (row + Math.min(row + 1, bounds.bottom)) / 2];
}

export function squareHolding(board: Board, [x, y]: Point): Point {
  const { cell, columns, rows } = memoryGrid(board);
  return [clamp(Math.floor(x / cell), 0, columns - 1), clamp(Math.floor(y / cell), 0, rows - 1)];
}

/** The columns and rows that a box touches. There is one more of each than the map has, for its far edges. */
export function squaresTouching(board: Board, box: Box): Point[] {
  const { cell, columns, rows } = memoryGrid(board);
  const squares: Point[] = [];
  for (let row = Math.max(0, Math.floor(box.top / cell)); row <= Math.min(rows, box.bottom / cell); row++) {
    for (let column = Math.max(0, Math.floor(box.left / cell)); column <= Math.min(columns, box.right / cell); column++)
      squares.push([column, row]);
  }
  return squares;
}

export function boxesMeet(a: Box, b: Box, margin = 1e-6): boolean {
  return (
    a.left <= b.right + margin && b.left <= a.right + margin && a.top <= b.bottom + margin && b.top <= a.bottom + margin
  );
}
