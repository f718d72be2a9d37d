// Painted squares, to and from a piece's `cells`.
import { boxAround, type Point } from "../../geometry/point.ts";
import { labelOf, readLabel } from "../../scene/grid.ts";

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
