// Which points of a square lattice a fan covers.
import { ARC_ERROR } from "./arcs.ts";
import type { Fan } from "./fan.ts";
import type { Point } from "./point.ts";

/** The centres of `columns` × `rows` cells of side `cell`, from the origin, numbered row by row. */
export interface Raster {
  readonly cell: number;
  readonly columns: number;
  readonly rows: number;
  /** Each point is the centre of a block of so many cells, with this one at its top left. By default 1. */
  readonly span?: number;
}

export function centreOfCell({ cell, columns, span = 1 }: Raster, number: number): Point {
  return [((number % columns) + span / 2) * cell, (Math.floor(number / columns) + span / 2) * cell];
}

const OUTSIDE = 0;
const INSIDE = 1;
/** So near the fan's rim, or a ray that grazes a corner, that only a traced line can tell. */
const DOUBTFUL = 2;

/** Marks as doubtful the centres within `margin` of a segment along both axes. All is in cells, from the first centre. */
function doubtAlong(
  marks: Uint8Array,
  { columns, rows }: Raster,
  ax: number,
  ay: number,
  bx: number,
  by: number,
  margin: number,
): void {
  const top = Math.min(ay, by);
  const bottom = Math.max(ay, by);
  const slope = (bx - ax) / (by - ay);
  const level = bottom - top < 1e-9;
  const lastRow = Math.min(rows - 1, Math.floor(bottom + margin));
  for (let row = Math.max(0, Math.ceil(top - margin)); row <= lastRow; row++) {
    const enter = level ? ax : ax + (Math.max(top, row - margin) - ay) * slope;
    const leave = level ? bx : ax + (Math.min(bottom, row + margin) - ay) * slope;
    const last = Math.min(columns - 1, Math.floor(Math.max(enter, leave) + margin));
    for (let column = Math.max(0, Math.ceil(Math.min(enter, leave) - margin)); column <= last; column++) {
      marks[row * columns + column] |= DOUBTFUL;
    }
  }
}

/** In each row that a segment crosses, toggles the first centre to the right of it. */
function toggleAlong(
  marks: Uint8Array,
  { columns, rows }: Raster,
  ax: number,
  ay: number,
  bx: number,
  by: number,
): void {
  const slope = (bx - ax) / (by - ay);
  const end = Math.min(rows, Math.ceil(Math.max(ay, by)));
  for (let row = Math.max(0, Math.ceil(Math.min(ay, by))); row < end; row++) {
    const column = Math.max(0, Math.ceil(ax + (row - ay) * slope));
    if (column < columns) marks[row * columns + column] ^= INSIDE;
  }
}

let marks = new Uint8Array(0);

/**
 * Visits, in order, each cell whose centre is in a fan or within `radius` of it. `sure` means that the whole disc of
 * that radius is inside. `visit` must not call this again.
 */
export function visitCellsIn(
  fan: Fan,
  raster: Raster,
  radius: number,
  visit: (cell: number, sure: boolean) => void,
): void {
  const { cell, columns, rows } = raster;
  const shift = (raster.span ?? 1) / 2;
  const { ends, count } = fan;
  if (marks.length < columns * rows) marks = new Uint8Array(columns * rows);
  const margin = (radius + 2 * ARC_ERROR) / cell;
  const eyeX = fan.x / cell - shift;
  const eyeY = fan.y / cell - shift;
  let ax = ends[4 * count - 2] / cell - shift;
  let ay = ends[4 * count - 1] / cell - shift;
  let [left, top, right, bottom] = [eyeX, eyeY, eyeX, eyeY];
  for (let end = 0; end < 2 * count; end++) {
    const bx = ends[2 * end] / cell - shift;
    const by = ends[2 * end + 1] / cell - shift;
    toggleAlong(marks, raster, ax, ay, bx, by);
    doubtAlong(marks, raster, ax, ay, bx, by, margin);
    // A wall seen edge on casts a shadow of no width, along a ray between two sectors.
    if (end % 2 === 0 && radius < ARC_ERROR) doubtAlong(marks, raster, eyeX, eyeY, bx, by, margin);
    left = Math.min(left, bx);
    top = Math.min(top, by);
    right = Math.max(right, bx);
    bottom = Math.max(bottom, by);
    ax = bx;
    ay = by;
  }
  const firstColumn = Math.max(0, Math.floor(left - margin));
  const lastColumn = Math.min(columns - 1, Math.ceil(right + margin));
  const lastRow = Math.min(rows - 1, Math.ceil(bottom + margin));
  for (let row = Math.max(0, Math.floor(top - margin)); row <= lastRow; row++) {
    let inside = OUTSIDE;
    for (let i = row * columns + firstColumn, last = row * columns + lastColumn; i <= last; i++) {
      const mark = marks[i];
      inside ^= mark & INSIDE;
      if (mark !== OUTSIDE) marks[i] = OUTSIDE;
      if (mark & DOUBTFUL || inside) visit(i, (mark & DOUBTFUL) === 0);
    }
  }
}
