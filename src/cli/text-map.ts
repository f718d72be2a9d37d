// A map in text, with a mark for each place. Staggered rows and columns, which hexes have, are staggered here too.
import type { Point } from "../geometry/index.ts";
import { type Board, labelOf } from "../scene/index.ts";

export interface TextMap {
  /** Those to print, counted from 0. */
  readonly columns: readonly number[];
  readonly rows: readonly number[];
  /** What each odd row adds to x, and each odd column to y. */
  readonly stagger: Point;
  /** In characters. It must be even if rows are staggered. */
  readonly width: number;
  markAt(column: number, row: number): string;
  /** What starts the lines of a row, or without a row any other line. */
  marginOf(row?: number): string;
}

export const hasLabels = ({ space }: Board): boolean => space.labelOf({ at: [0, 0], size: 0 }) !== undefined;

export const lettersOf = (column: number): string => labelOf(column, 0).slice(0, -1);

/** Whether a row or a column lies half a cell further on than those beside it. */
const isShifted = (stagger: number, line: number): boolean => (line % 2 === 1 ? stagger > 0 : stagger < 0);

export function linesOf({ columns, rows, stagger: [across, down], width, markAt, marginOf }: TextMap): string[] {
  return rows.flatMap((row) =>
    (down === 0 ? [false] : [false, true]).map((lower) => {
      const marks = columns.map((column) => (isShifted(down, column) === lower ? markAt(column, row) : ""));
      const indent = " ".repeat(isShifted(across, row) ? width / 2 : 0);
      return (marginOf(lower ? undefined : row) + indent + marks.map((mark) => mark.padEnd(width)).join("")).trimEnd();
    }),
  );
}

/** How to read a staggered map. */
export function staggerLegend({ space }: Board, [across, down]: Point): string[] {
  const [one, many] = space.cells.names;
  if (across !== 0) return [`Every other row of ${many} lies half a ${one} to the right of its letters.`];
  return down === 0 ? [] : [`Every other column of ${many} lies half a ${one} below its numbers.`];
}
