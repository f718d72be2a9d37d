import type { Edges } from "./edges.ts";
import { clamp, distanceBetween, EPSILON, type Point } from "./point.ts";
import { touches } from "./touch.ts";

/** How each shape's edges act on a line, by the shape's position: 0 lets it pass, else a sum of the flags below. */
export type Modes = Uint8Array;

export const STOPS = 1;
/** Instead of `STOPS`: a line passes the first such edge and stops at the second. */
export const STOPS_SECOND = 2;
/** The edge acts only on a line that starts on this side of it, as seen walking from its first end to its last. */
export const FROM_LEFT = 4;
export const FROM_RIGHT = 8;

export const CLEAR = -1;
/** The line starts or ends on an edge, so the caller must first say which side of it that end is on. */
export const ENDS_ON_EDGE = -2;

/** Two crossings nearer than this are one: a shared end, or a wall drawn twice. */
export const SAME_CROSSING = 1e-7;

/** Whether an edge in this mode acts on a line that starts at (x, y). */
export function actsFrom({ coords }: Edges, edge: number, mode: number, x: number, y: number): boolean {
  if (mode < FROM_LEFT) return mode !== 0;
  const i = 4 * edge;
  const dx = coords[i + 2] - coords[i];
  const dy = coords[i + 3] - coords[i + 1];
  const side = dx * (y - coords[i + 1]) - dy * (x - coords[i]);
  return (mode & FROM_LEFT ? -side : side) > (EPSILON / 2) * (Math.abs(dx) + Math.abs(dy));
}

/** Of edges that each let a line pass once, the one that stops it, or `CLEAR`. */
export function secondCrossing(edges: Edges, candidates: readonly number[], a: Point, b: Point): number {
  const met = candidates
    .map((edge) => ({ edge, shares: touches(edges, edge, a, b) }))
    .filter(({ shares }) => shares.length > 0)
    .sort((p, q) => p.shares[0] - q.shares[0]);
  let reached = met[0]?.shares[0];
  // Someone a hair from a corner is nearer than `SAME_CROSSING` to both its edges, and they still count as two.
  const slack = Math.min(SAME_CROSSING / distanceBetween(a, b), 1e-4 * Math.min(reached, 1 - reached));
  for (const { edge, shares } of met) {
    if (shares[0] > reached + slack) return edge;
    reached = Math.max(reached, shares[shares.length - 1]);
  }
  return CLEAR;
}

/** The heights of a line's two ends, and each shape's bottom and top side by side. A line grazes a top freely. */
export interface Slope {
  readonly from: number;
  readonly to: number;
  readonly bands: Float64Array;
}

function isInBand({ from, to, bands }: Slope, owner: number, share: number): boolean {
  const height = from + (to - from) * share + EPSILON;
  return height >= bands[2 * owner] && height < bands[2 * owner + 1];
}

/** An edge that stops the line from `a` to `b`, among the first on its way; or `CLEAR`, or `ENDS_ON_EDGE`. */
export function trace(edges: Edges, modes: Modes, a: Point, b: Point, slope?: Slope): number {
  const { starts, entries, entryCoords, owners } = edges;
  const { left, top, density, columns, rows } = edges.lattice;
  const ax = a[0];
  const ay = a[1];
  const bx = b[0];
  const by = b[1];
  const dx = bx - ax;
  const dy = by - ay;
  const nearLine = EPSILON * (Math.abs(dx) + Math.abs(dy));

  // Amanatides–Woo traversal, in bucket units. Beyond the lattice it keeps to the outermost buckets.
  const x = (ax - left) * density;
  const y = (ay - top) * density;
  const column = clamp(x, 0, columns - 1) | 0;
  const row = clamp(y, 0, rows - 1) | 0;
  let columnsToGo = Math.abs((clamp((bx - left) * density, 0, columns - 1) | 0) - column);
  let rowsToGo = Math.abs((clamp((by - top) * density, 0, rows - 1) | 0) - row);
  const columnStep = dx > 0 ? 1 : -1;
  const rowStep = dy > 0 ? columns : -columns;
  const run = Math.abs(dx);
  const rise = Math.abs(dy);
  // Negative while the next column comes before the next row.
  let lead = (dx > 0 ? column + 1 - x : x - column) * rise - (dy > 0 ? row + 1 - y : y - row) * run;
  let bucket = row * columns + column;

  let firstPassed = -1;
  let passed: number[] | undefined;
  for (;;) {
    for (let entry = starts[bucket], end = starts[bucket + 1]; entry < end; entry++) {
      const i = 4 * entry;
      const px = entryCoords[i] - ax;
      const py = entryCoords[i + 1] - ay;
      const qx = entryCoords[i + 2] - ax;
      const qy = entryCoords[i + 3] - ay;
      const sideP = dx * py - dy * px;
      const sideQ = dx * qy - dy * qx;
      if ((sideP > nearLine && sideQ > nearLine) || (sideP < -nearLine && sideQ < -nearLine)) continue;
      const sideA = px * qy - py * qx;
      const sideB = sideA + sideP - sideQ;
      const nearEdge = EPSILON * (Math.abs(qx - px) + Math.abs(qy - py)) + nearLine;
      if ((sideA > nearEdge && sideB > nearEdge) || (sideA < -nearEdge && sideB < -nearEdge)) continue;

      const edge = entries[entry];
      const mode = modes[owners[edge]];
      if (mode === 0) continue;
      const plainlyCrosses =
        Math.abs(sideP) > nearLine &&
        Math.abs(sideQ) > nearLine &&
        Math.abs(sideA) > nearEdge &&
        Math.abs(sideB) > nearEdge;
      if (!plainlyCrosses) {
        const shares = touches(edges, edge, a, b);
        if (shares.length === 0) continue;
        if (shares[0] === 0 || shares[shares.length - 1] === 1) return ENDS_ON_EDGE;
        if (slope && !shares.some((share) => isInBand(slope, owners[edge], share))) continue;
      } else if (slope && !isInBand(slope, owners[edge], sideA / (sideA - sideB))) continue;
      if (!actsFrom(edges, edge, mode, ax, ay)) continue;
      if (mode & STOPS) return edge;

      if (plainlyCrosses) {
        const share = sideA / (sideA - sideB);
        if (firstPassed < 0) firstPassed = share;
        else if (Math.abs(share - firstPassed) * Math.max(run, rise) > SAME_CROSSING) return edge;
      }
      if (passed === undefined) passed = [edge];
      else if (!passed.includes(edge)) passed.push(edge);
    }
    if (columnsToGo > 0 && (lead < 0 || rowsToGo === 0)) {
      columnsToGo--;
      bucket += columnStep;
      lead += rise;
    } else if (rowsToGo > 0) {
      rowsToGo--;
      bucket += rowStep;
      lead -= run;
    } else return passed !== undefined && passed.length > 1 ? secondCrossing(edges, passed, a, b) : CLEAR;
  }
}
