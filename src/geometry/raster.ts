// Which points of a lattice a fan covers.
import { ARC_ERROR } from "./arcs.ts";
import type { Fan } from "./fan.ts";
import { clamp, EPSILON, type Point } from "./point.ts";

/** A rectangular lattice of points, numbered row by row. */
export interface Raster {
  /** The first point, and what each column and each row add to it. */
  readonly origin: Point;
  readonly pitch: Point;
  readonly columns: number;
  readonly rows: number;
}

/** A cell's mark: the rim passes just left of its centre, or so near it that only a traced line can tell. */
const CROSSED = 1;
const DOUBTFUL = 2;

/** Far more than rounding, or the hair by which someone on a wall stands off it. */
const HAIR = 1e-6;

/** Scratch, all clear between calls: a mark for each cell, and for each row its first and last marked cells. */
let marks = new Uint8Array(0);
let firstMarked = new Int32Array(0);
let lastMarked = new Int32Array(0);
/** The segment to mark, `x0, y0, x1, y1` in cells from the first centre, and the margin of doubt round it. */
const stroke = new Float64Array(5);
const UNMARKED = 2 ** 30;

function noteMarks(row: number, first: number, last: number): void {
  if (first < firstMarked[row]) firstMarked[row] = first;
  if (last > lastMarked[row]) lastMarked[row] = last;
}

/** Marks the centres within the margin of the stroke along both axes, and if it is on the rim, where it crosses rows. */
function markStroke(columns: number, rows: number, onRim: boolean): void {
  const ax = stroke[0];
  const ay = stroke[1];
  const bx = stroke[2];
  const by = stroke[3];
  const margin = stroke[4];
  const top = Math.min(ay, by);
  const bottom = Math.max(ay, by);
  const slope = (bx - ax) / (by - ay);
  const spread = margin * (1 + Math.abs(slope));
  const lastRow = Math.min(rows - 1, Math.floor(bottom + margin)) | 0;
  for (let row = Math.max(0, Math.ceil(top - margin)) | 0; row <= lastRow; row++) {
    const x = ax + (row - ay) * slope;
    const next = Math.ceil(x);
    if (onRim && row >= top && row < bottom) {
      const column = clamp(next, 0, columns) | 0;
      if (column < columns) marks[row * columns + column] ^= CROSSED;
      noteMarks(row, column, column);
    }
    if (Math.abs(next - x - 0.5) < 0.5 - spread) continue;
    const level = bottom - top < EPSILON;
    const enter = level ? ax : ax + (Math.max(top, row - margin) - ay) * slope;
    const leave = level ? bx : ax + (Math.min(bottom, row + margin) - ay) * slope;
    const first = Math.max(0, Math.ceil(Math.min(enter, leave) - margin)) | 0;
    const last = Math.min(columns - 1, Math.floor(Math.max(enter, leave) + margin)) | 0;
    for (let column = first; column <= last; column++) marks[row * columns + column] |= DOUBTFUL;
    if (first <= last) noteMarks(row, first, last);
  }
}

function markFan({ x, y, ends, sides, count }: Fan, { origin, pitch, columns, rows }: Raster, radius: number): void {
  const [left, top] = origin;
  const across = 1 / pitch[0];
  const down = 1 / pitch[1];
  stroke[2] = (ends[4 * count - 2] - left) * across;
  stroke[3] = (ends[4 * count - 1] - top) * down;
  for (let end = 0; end < 2 * count; end++) {
    stroke[0] = stroke[2];
    stroke[1] = stroke[3];
    stroke[2] = (ends[2 * end] - left) * across;
    stroke[3] = (ends[2 * end + 1] - top) * down;
    stroke[4] = (radius + (sides[end >> 1] < 0 ? 2 * ARC_ERROR : HAIR)) * Math.max(across, down);
    if (stroke[0] !== stroke[2] || stroke[1] !== stroke[3]) markStroke(columns, rows, true);
    if (end % 2 === 1 || radius > ARC_ERROR) continue;
    // A wall seen edge on hides a point behind it, along a ray between two sectors.
    stroke[0] = (x - left) * across;
    stroke[1] = (y - top) * down;
    markStroke(columns, rows, false);
  }
}

/**
 * Visits, in order, each run of cells from `first` up to `end` whose centres are in a fan or within `radius` of it.
 * `sure` means that the whole disc of that radius is inside. `visit` must not throw, or call this again.
 */
export function visitCellsIn(
  fan: Fan,
  raster: Raster,
  radius: number,
  visit: (first: number, end: number, sure: boolean) => void,
): void {
  const { columns, rows } = raster;
  if (marks.length < columns * rows) marks = new Uint8Array(columns * rows);
  if (firstMarked.length < rows) {
    firstMarked = new Int32Array(rows).fill(UNMARKED);
    lastMarked = new Int32Array(rows).fill(-1);
  }
  markFan(fan, raster, radius);
  const marked = marks;
  for (let row = 0; row < rows; row++) {
    if (lastMarked[row] < 0) continue;
    const end = row * columns + Math.min(columns, lastMarked[row] + 1);
    let inside = 0;
    for (let cell = row * columns + firstMarked[row]; cell < end; ) {
      const mark = marked[cell];
      marked[cell] = 0;
      inside ^= mark & CROSSED;
      let start = cell++;
      if (mark & DOUBTFUL) visit(start++, cell, false);
      while (cell < end && marked[cell] === 0) cell++;
      if (inside && start < cell) visit(start, cell, true);
    }
    firstMarked[row] = UNMARKED;
    lastMarked[row] = -1;
  }
}
