// A disc slid along a line, and the share of the way at which it first overlaps something: `Infinity` if it never does.
// Touching is not overlapping. A disc that starts in overlap may move on, so long as it gets no nearer.
import { type Edges, endOf, isCircle, radiusOf, startOf } from "./edges.ts";
import { type Box, EPSILON, lengthOf, nearestOnSegment, type Point } from "./point.ts";

/** When the moving point comes nearer than `gap` to a fixed one. */
export function sweepToPoint(a: Point, b: Point, point: Point, gap: number): number {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  const x = point[0] - a[0];
  const y = point[1] - a[1];
  const length = lengthOf(dx, dy);
  const ahead = (x * dx + y * dy) / length;
  const aside = (y * dx - x * dy) / length;
  if (!(ahead > EPSILON) || lengthOf(Math.max(0, ahead - length), aside) >= gap - EPSILON) return Infinity;
  return Math.max(0, ahead - Math.sqrt(gap * gap - aside * aside)) / length;
}

function sweepToSegment(a: Point, b: Point, p: Point, q: Point, radius: number): number {
  const nearest = nearestOnSegment(a, p, q);
  if (lengthOf(nearest[0] - a[0], nearest[1] - a[1]) < radius - EPSILON) return sweepToPoint(a, b, nearest, radius);
  const atEnds = Math.min(sweepToPoint(a, b, p, radius), sweepToPoint(a, b, q, radius));
  const dx = q[0] - p[0];
  const dy = q[1] - p[1];
  const length = lengthOf(dx, dy);
  const offset = (dx * (a[1] - p[1]) - dy * (a[0] - p[0])) / length;
  const before = Math.abs(offset);
  const after = (Math.sign(offset) * (dx * (b[1] - p[1]) - dy * (b[0] - p[0]))) / length;
  if (before < radius - EPSILON || after >= radius - EPSILON) return atEnds;
  const share = Math.max(0, (before - radius) / (before - after));
  const along = (a[0] + (b[0] - a[0]) * share - p[0]) * dx + (a[1] + (b[1] - a[1]) * share - p[1]) * dy;
  return along >= 0 && along <= length * length ? share : atEnds;
}

export function sweepToEdge(edges: Edges, edge: number, a: Point, b: Point, radius: number): number {
  const start = startOf(edges, edge);
  if (!isCircle(edges, edge)) return sweepToSegment(a, b, start, endOf(edges, edge), radius);
  const rim = radiusOf(edges, edge);
  return lengthOf(a[0] - start[0], a[1] - start[1]) < rim ? Infinity : sweepToPoint(a, b, start, rim + radius);
}

/** When the disc starts to leave a box. */
export function sweepOutOf(box: Box, a: Point, b: Point, radius: number): number {
  const leaving = (before: number, after: number): number =>
    after < Math.min(before, radius) - EPSILON ? Math.max(0, before - radius) / (before - after) : Infinity;
  return Math.min(
    leaving(a[0] - box.left, b[0] - box.left),
    leaving(a[1] - box.top, b[1] - box.top),
    leaving(box.right - a[0], box.right - b[0]),
    leaving(box.bottom - a[1], box.bottom - b[1]),
  );
}
