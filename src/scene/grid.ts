import { type Box, clamp, EPSILON, lengthOf, type Point } from "../geometry/point.ts";

export const DIAGONALS = ["alternating", "equal", "euclidean"] as const;
export type Diagonals = (typeof DIAGONALS)[number];

/** A way of placing and stepping. Walls and areas know nothing of it. */
export interface Grid {
  /** A cell's side, in squares of the rules: 2 on a map of 10 ft cells. */
  readonly cell: number;
  readonly columns: number;
  readonly rows: number;
  readonly diagonals: Diagonals;
}

/** The cells that a creature occupies: its top left one, and how many along each side. */
export interface Block {
  readonly column: number;
  readonly row: number;
  readonly span: number;
}

/** A part cell at the map's edge counts when its centre is on the map. */
export function gridOver(width: number, height: number, cell: number, diagonals: Diagonals): Grid {
  const count = (length: number): number => Math.max(1, Math.round(length / cell + EPSILON));
  return { cell, columns: count(width), rows: count(height), diagonals };
}

export function spanOf(grid: Grid, size: number): number {
  return Math.max(1, Math.round(size / grid.cell + EPSILON));
}

/** The nearest block of whole cells to a base. */
export function blockAt(grid: Grid, centre: Point, size: number): Block {
  const span = spanOf(grid, size);
  const first = (middle: number, count: number): number =>
    clamp(Math.round(middle / grid.cell - span / 2 + EPSILON), 0, Math.max(0, count - span));
  return { column: first(centre[0], grid.columns), row: first(centre[1], grid.rows), span };
}

export function centreOf({ cell }: Grid, { column, row, span }: Block): Point {
  return [(column + span / 2) * cell, (row + span / 2) * cell];
}

export function boxOf({ cell }: Grid, { column, row, span }: Block): Box {
  return { left: column * cell, top: row * cell, right: (column + span) * cell, bottom: (row + span) * cell };
}

/** The centre of each cell in a block. */
export function cellCentres(grid: Grid, { column, row, span }: Block): Point[] {
  const centres: Point[] = [];
  for (let i = 0; i < span * span; i++) {
    centres.push(centreOf(grid, { column: column + (i % span), row: row + Math.floor(i / span), span: 1 }));
  }
  return centres;
}

/** Columns and rows between the nearest cells of two blocks. */
export function gapBetween(a: Block, b: Block): Point {
  return [
    Math.max(0, a.column - b.column - b.span + 1, b.column - a.column - a.span + 1),
    Math.max(0, a.row - b.row - b.span + 1, b.row - a.row - a.span + 1),
  ];
}

/** Two legs at a right angle, joined by the grid's rule for diagonals. All in cells. */
export function joinLegs({ diagonals }: Grid, a: number, b: number): number {
  if (diagonals === "euclidean") return lengthOf(a, b);
  return Math.max(a, b) + (diagonals === "alternating" ? Math.floor(Math.min(a, b) / 2) : 0);
}

export { labelOf, readLabel } from "./space/labels.ts";
