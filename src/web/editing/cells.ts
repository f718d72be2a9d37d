// Painted squares, to and from a piece's `cells`.
import { boxAround, distanceBetween, type Point, pointAlong } from "../../geometry/point.ts";
import { type Grid, labelOf, readLabel } from "../../scene/grid.ts";

/** The column and row of each square. The ranges must have passed `createScene`. */
export function squaresOf(cells: readonly string[]): Point[] {
  return cells.flatMap((range) => {
    const { left, top, right, bottom } = boxAround(range.split(":").map((label) => readLabel(label) as Point));
    const width = right - left + 1;
    return Array.from(
      { length: width * (bottom - top + 1) },
      (_, i): Point => [left + (i % width), top + Math.floor(i / width)],
    );
  });
}

/** A range for each run of squares along a row. Squares may repeat. */
export function cellsOf(squares: readonly Point[]): string[] {
  const runs: { row: number; first: number; last: number }[] = [];
  for (const [column, row] of squares.toSorted((a, b) => a[1] - b[1] || a[0] - b[0])) {
    const run = runs.at(-1);
    if (run?.row === row && column <= run.last + 1) run.last = column;
    else runs.push({ row, first: column, last: column });
  }
  return runs.map(({ row, first, last }) => labelOf(first, row) + (last > first ? `:${labelOf(last, row)}` : ""));
}

/** The squares on the map under a square brush, `span` across, that is centred on a place. */
export function squaresUnder({ cell, columns, rows }: Grid, [x, y]: Point, span = 1): Point[] {
  const [left, top] = [x, y].map((middle) => Math.round(middle / cell - span / 2));
  return Array.from({ length: span * span }, (_, i): Point => [left + (i % span), top + Math.floor(i / span)]).filter(
    ([column, row]) => column >= 0 && row >= 0 && column < columns && row < rows,
  );
}

/** Places along a move, after its start and at most `step` apart, so that a quick stroke leaves no gaps. */
export function placesAlong(from: Point, to: Point, step: number): Point[] {
  const count = Math.max(1, Math.ceil(distanceBetween(from, to) / step));
  return Array.from({ length: count }, (_, i) => pointAlong(from, to, (i + 1) / count));
}
