// The squares that `squareAt` tells of: the grid's cells, or on a gridless table imagined ones.
import { cellsOf, type Mask, maskOfBox } from "../../geometry/mask.ts";
import { EPSILON, type Point } from "../../geometry/point.ts";
import type { Board } from "../../scene/board.ts";
import type { Grid } from "../../scene/grid.ts";
import { boxOfTile, comesNear, type TilePlace } from "../memory/lattice.ts";

export function squaresOf({ grid, bounds }: Board): Pick<Grid, "cell" | "columns" | "rows"> {
  return grid ?? { cell: 1, columns: Math.ceil(bounds.right - EPSILON), rows: Math.ceil(bounds.bottom - EPSILON) };
}

export interface Square {
  readonly column: number;
  readonly row: number;
  /** Of as much of it as is on the map. */
  readonly middle: Point;
}

/** The squares of a tile whose middles are in a mask. */
export function squaresIn(board: Board, place: TilePlace, mask: Mask): Square[] {
  const { cell, columns, rows } = squaresOf(board);
  const { left, top, right, bottom } = boxOfTile(place);
  const count = (length: number, most: number): number => Math.min(most, Math.ceil(length / cell - 0.5) + 0);
  const middle = (square: number, end: number): number =>
    board.grid ? (square + 0.5) * cell : (square + Math.min(square + 1, end)) / 2;
  const box = {
    left: count(left, columns),
    top: count(top, rows),
    right: count(right, columns),
    bottom: count(bottom, rows),
  };
  return cellsOf(maskOfBox(box))
    .map(
      ([column, row]): Square => ({
        column,
        row,
        middle: [middle(column, board.bounds.right), middle(row, board.bounds.bottom)],
      }),
    )
    .filter((square) => comesNear(mask, square.middle));
}

/** Rows of digits, each cut off after its last that is not 0. */
export function rowsOf<T extends Square>(squares: readonly T[], digitOf: (square: T) => number): Map<number, string> {
  const rows = new Map<number, string>();
  for (const square of squares.toSorted((a, b) => a.column - b.column))
    rows.set(square.row, (rows.get(square.row) ?? "").padEnd(square.column, "0") + digitOf(square));
  return rows;
}

/** All the rows from the first of the map to the last of these. */
export function listRows(parts: readonly ReadonlyMap<number, string>[]): string[] {
  const rows: string[] = [];
  for (const part of parts) for (const [row, text] of part) rows[row] = text;
  return Array.from(rows, (text = "") => text);
}
