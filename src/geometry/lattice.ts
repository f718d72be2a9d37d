import { type Box, clamp } from "./point.ts";

/** Equal square buckets over a box, numbered row by row. */
export interface Lattice {
  readonly left: number;
  readonly top: number;
  /** Buckets per unit of length. */
  readonly density: number;
  readonly columns: number;
  readonly rows: number;
}

/** Things are filed in every bucket that they come this near, so that a walk may round as it likes. */
export const FILING_MARGIN = 1e-6;

/** About `count` buckets over the box. */
export function latticeOver(box: Box, count: number): Lattice {
  const width = box.right - box.left + 4 * FILING_MARGIN;
  const height = box.bottom - box.top + 4 * FILING_MARGIN;
  const density = Math.min(Math.sqrt(count / (width * height)), count / Math.max(width, height));
  return {
    left: box.left - 2 * FILING_MARGIN,
    top: box.top - 2 * FILING_MARGIN,
    density,
    columns: Math.max(1, Math.ceil(width * density)),
    rows: Math.max(1, Math.ceil(height * density)),
  };
}

export function columnAt(lattice: Lattice, x: number): number {
  return clamp((x - lattice.left) * lattice.density, 0, lattice.columns - 1) | 0;
}

export function rowAt(lattice: Lattice, y: number): number {
  return clamp((y - lattice.top) * lattice.density, 0, lattice.rows - 1) | 0;
}

/** Visits, a row at a time, the buckets from `first` to `last` that come within `margin` of a segment. */
export function visitBucketsAlong(
  lattice: Lattice,
  ax: number,
  ay: number,
  bx: number,
  by: number,
  margin: number,
  visit: (first: number, last: number) => void,
): void {
  const firstRow = rowAt(lattice, Math.min(ay, by) - margin);
  const lastRow = rowAt(lattice, Math.max(ay, by) + margin);
  for (let row = firstRow; row <= lastRow; row++) {
    let enter = ax;
    let leave = bx;
    if (ay !== by && firstRow < lastRow) {
      enter += (bx - ax) * clamp((lattice.top + row / lattice.density - margin - ay) / (by - ay), 0, 1);
      leave = ax + (bx - ax) * clamp((lattice.top + (row + 1) / lattice.density + margin - ay) / (by - ay), 0, 1);
    }
    const start = row * lattice.columns;
    visit(
      start + columnAt(lattice, Math.min(enter, leave) - margin),
      start + columnAt(lattice, Math.max(enter, leave) + margin),
    );
  }
}
