// The squares that `squareAt` tells of: the grid's cells, or on a gridless table imagined ones.

import type { Mask } from "../../geometry/mask.ts";
import type { Point } from "../../geometry/point.ts";
import type { Board } from "../../scene/board.ts";
import { boxOfTile, comesNear, type TilePlace } from "../memory/lattice.ts";

/** In squares: brings a centre that lies on the map's edge onto the map. */
const INSIDE = 1e-6;

export interface Square {
  readonly column: number;
  readonly row: number;
  readonly middle: Point;
}

/** The squares of a tile whose middles are in a mask. */
export function squaresIn(board: Board, place: TilePlace, mask: Mask): Square[] {
  const { cells } = board.space;
  const { left, top, right, bottom } = boxOfTile(place);
  const [first, last] = [cells.cellAt([left, top]), cells.cellAt([right, bottom])];
  const squares: Square[] = [];
  for (let row = first.row - 1; row <= last.row + 1; row++) {
    for (let column = first.column - 1; column <= last.column + 1; column++) {
      const cell = { column, row, span: 1, flipped: false };
      const [x, y] = cells.centreOf(cell);
      const middle: Point = [Math.min(x, board.bounds.right - INSIDE), Math.min(y, board.bounds.bottom - INSIDE)];
      const isInTile = middle[0] >= left && middle[0] < right && middle[1] >= top && middle[1] < bottom;
      if (isInTile && cells.holds(cell) && comesNear(mask, middle)) squares.push({ column, row, middle });
    }
  }
  return squares;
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
  // A row of hexes zigzags, so two parts may each have some of it.
  const overlay = (under: string, over: string): string =>
    Array.from(over.padEnd(under.length, "0"), (digit, i) => (digit === "0" ? (under[i] ?? digit) : digit)).join("");
  for (const part of parts) for (const [row, text] of part) rows[row] = rows[row] ? overlay(rows[row], text) : text;
  return Array.from(rows, (text = "") => text);
}
