// The outline of a set of flat-topped hexes. Corners are whole numbers, so that neighbours share them exactly: x counts
// quarters of a hex's width, and y halves of its height.
import type { Point } from "./point.ts";
import { NO_SPANS, type Spans, subtract, unite } from "./spans.ts";

/** Hexes one above another in a column, from the y of the first one's top to that of the last one's bottom. */
export interface HexRun {
  readonly column: number;
  readonly top: number;
  readonly bottom: number;
}

/** Each ring has the hexes on its right. The work follows the length of the outline, and not the area. */
export function outlineOfHexes(runs: readonly HexRun[]): Point[][] {
  const columns = new Map<number, Spans>();
  for (const { column, top, bottom } of runs)
    columns.set(column, unite(columns.get(column) ?? NO_SPANS, [top, bottom]));

  // Three hexes meet at a corner, so the outline leaves each corner by one edge at most.
  const next = new Map<string, Point>();
  const join = (from: Point, to: Point): unknown => next.set(String(from), to);
  for (const [column, spans] of columns) {
    const middle = 3 * column + 2;
    for (let i = 0; i < spans.length; i += 2) {
      join([middle - 1, spans[i]], [middle + 1, spans[i]]);
      join([middle + 1, spans[i + 1]], [middle - 1, spans[i + 1]]);
    }
    for (const side of [1, -1]) {
      const corner = (y: number): Point => [middle + side * (1 + ((y - spans[0]) & 1)), y];
      const bare = subtract(spans, columns.get(column + side) ?? NO_SPANS);
      for (let i = 0; i < bare.length; i += 2) {
        for (let y = bare[i]; y < bare[i + 1]; y++) {
          if (side > 0) join(corner(y), corner(y + 1));
          else join(corner(y + 1), corner(y));
        }
      }
    }
  }

  const rings: Point[][] = [];
  for (const first of next.values()) {
    const ring: Point[] = [];
    for (let corner = first; next.has(String(corner)); ) {
      const key = String(corner);
      ring.push(corner);
      corner = next.get(key) as Point;
      next.delete(key);
    }
    rings.push(ring);
  }
  return rings;
}
