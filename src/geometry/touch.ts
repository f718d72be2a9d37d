import { orient2d } from "robust-predicates";
import { bearingOf, pointAtBearing } from "./bends.ts";
import { distanceToEdge, type Edges, endOf, isCircle, radiusOf, startOf } from "./edges.ts";
import {
  circleCrossings,
  distanceBetween,
  distanceToSegment,
  EPSILON,
  lengthOf,
  nearestOnCircle,
  nearestOnSegment,
  nearestShare,
  type Point,
  pointAlong,
} from "./point.ts";

/** Radians. To someone who stands a hair from a wall's end, `EPSILON` round that end would cast a wide shadow. */
const WIDEST_GRAZE = 1e-5;

function grazes(x: number, y: number, a: Point, b: Point): boolean {
  const toEnd = Math.min(lengthOf(x - a[0], y - a[1]), lengthOf(x - b[0], y - b[1]));
  return distanceToSegment(x, y, a[0], a[1], b[0], b[1]) <= Math.min(EPSILON, WIDEST_GRAZE * toEnd);
}

/**
 * Where the line from `a` to `b` touches an edge, as sorted shares of its length: none, the one crossing, a circle's
 * two, or both ends of a stretch that they share. Coming within `EPSILON` is touching, so no change of unit or origin
 * opens a joint; all else is settled by exact predicates.
 */
export function touches(edges: Edges, edge: number, a: Point, b: Point): number[] {
  if (isCircle(edges, edge)) {
    const slack = EPSILON / distanceBetween(a, b);
    const crossings = circleCrossings(a, b, startOf(edges, edge), radiusOf(edges, edge)) ?? [];
    const shares = crossings.filter((t) => t > slack && t < 1 - slack);
    if (distanceToEdge(edges, edge, a[0], a[1]) <= EPSILON) shares.unshift(0);
    if (distanceToEdge(edges, edge, b[0], b[1]) <= EPSILON) shares.push(1);
    return shares;
  }
  const { coords } = edges;
  const ax = a[0];
  const ay = a[1];
  const bx = b[0];
  const by = b[1];
  const px = coords[4 * edge];
  const py = coords[4 * edge + 1];
  const qx = coords[4 * edge + 2];
  const qy = coords[4 * edge + 3];
  const sideP = orient2d(ax, ay, bx, by, px, py);
  const sideQ = orient2d(ax, ay, bx, by, qx, qy);
  const sideA = orient2d(px, py, qx, qy, ax, ay);
  const sideB = orient2d(px, py, qx, qy, bx, by);
  const nearLine = EPSILON * (Math.abs(bx - ax) + Math.abs(by - ay));
  const nearEdge = EPSILON * (Math.abs(qx - px) + Math.abs(qy - py));

  const shares: number[] = [];
  if (Math.abs(sideA) <= nearEdge && distanceToSegment(ax, ay, px, py, qx, qy) <= EPSILON) shares.push(0);
  if (Math.abs(sideB) <= nearEdge && distanceToSegment(bx, by, px, py, qx, qy) <= EPSILON) shares.push(1);
  if (Math.abs(sideP) <= nearLine && grazes(px, py, a, b)) shares.push(nearestShare(px, py, ax, ay, bx, by));
  if (Math.abs(sideQ) <= nearLine && grazes(qx, qy, a, b)) shares.push(nearestShare(qx, qy, ax, ay, bx, by));
  if (shares.length > 1) return [Math.min(...shares), Math.max(...shares)];
  if (shares.length === 0 && sideP * sideQ < 0 && sideA * sideB < 0) shares.push(sideA / (sideA - sideB));
  return shares;
}

export function nearestOnEdge(edges: Edges, edge: number, point: Point): Point {
  const start = startOf(edges, edge);
  return isCircle(edges, edge)
    ? nearestOnCircle(point, start, radiusOf(edges, edge))
    : nearestOnSegment(point, start, endOf(edges, edge));
}

/** The points of an edge among which is its nearest to a line that does not touch it. */
export function approaches(edges: Edges, edge: number, a: Point, b: Point): Point[] {
  const start = startOf(edges, edge);
  const fromEnds = [nearestOnEdge(edges, edge, a), nearestOnEdge(edges, edge, b)];
  if (!isCircle(edges, edge)) return [...fromEnds, start, endOf(edges, edge)];
  return [...fromEnds, nearestOnEdge(edges, edge, nearestOnSegment(start, a, b))];
}

export function edgesMeet(edges: Edges, first: number, second: number): boolean {
  if (!isCircle(edges, first)) return touches(edges, second, startOf(edges, first), endOf(edges, first)).length > 0;
  return distanceToEdge(edges, second, ...startOf(edges, first)) <= radiusOf(edges, first) + EPSILON;
}

/** Where two edges cross or touch; for a stretch that they share, its ends. */
export function meetingPoints(edges: Edges, first: number, second: number): Point[] {
  const [line, other] = isCircle(edges, first) ? [second, first] : [first, second];
  const start = startOf(edges, line);
  if (!isCircle(edges, line)) {
    const end = endOf(edges, line);
    return touches(edges, other, start, end).map((share) => pointAlong(start, end, share));
  }
  const centre = startOf(edges, other);
  const radius = radiusOf(edges, line);
  const apart = distanceBetween(start, centre);
  const cosine = (radius ** 2 + apart ** 2 - radiusOf(edges, other) ** 2) / (2 * radius * apart);
  if (!(Math.abs(cosine) <= 1)) return [];
  return [-1, 1].map((side) => pointAtBearing(start, bearingOf(start, centre) + side * Math.acos(cosine), radius));
}
