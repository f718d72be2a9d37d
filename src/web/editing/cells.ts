// Painted cells, to and from a piece's `cells`.
import { boxAround, distanceBetween, type Point, pointAlong } from "../../geometry/index.ts";
import { type Block, cellOf, labelOf, readLabel } from "../../scene/index.ts";

/** The ranges must have passed `createScene`. */
export function cellsIn(ranges: readonly string[]): Block[] {
  return ranges.flatMap((range) => {
    const { left, top, right, bottom } = boxAround(range.split(":").map((label) => readLabel(label) as Point));
    const width = right - left + 1;
    return Array.from({ length: width * (bottom - top + 1) }, (_, i) =>
      cellOf(left + (i % width), top + Math.floor(i / width)),
    );
  });
}

/** A range for each run of cells along a row. Cells may repeat. */
export function rangesOf(cells: readonly Block[]): string[] {
  const runs: { row: number; first: number; last: number }[] = [];
  for (const { column, row } of cells.toSorted((a, b) => a.row - b.row || a.column - b.column)) {
    const run = runs.at(-1);
    if (run?.row === row && column <= run.last + 1) run.last = column;
    else runs.push({ row, first: column, last: column });
  }
  return runs.map(({ row, first, last }) => labelOf(first, row) + (last > first ? `:${labelOf(last, row)}` : ""));
}

/** Places along a move, after its start and at most `step` apart, so that a quick stroke leaves no gaps. */
export function placesAlong(from: Point, to: Point, step: number): Point[] {
  const count = Math.max(1, Math.ceil(distanceBetween(from, to) / step));
  return Array.from({ length: count }, (_, i) => pointAlong(from, to, (i + 1) / count));
}
