// What an eye sees, as a fan of triangles round it.
import { type Box, EPSILON, type Point, type Ring } from "./point.ts";

/** Sectors in clockwise order. Each is the triangle between the eye and two points, `x0, y0, x1, y1`. */
export interface Fan {
  x: number;
  y: number;
  count: number;
  ends: Float64Array;
  /** Neighbours with the same number here, other than -1, end on one straight side. */
  sides: Int32Array;
}

export function emptyFan(): Fan {
  return { x: 0, y: 0, count: 0, ends: new Float64Array(1024), sides: new Int32Array(256) };
}

export function addSector(fan: Fan, side: number, x0: number, y0: number, x1: number, y1: number): void {
  if (fan.count === fan.sides.length) {
    const { ends, sides } = fan;
    fan.ends = new Float64Array(2 * ends.length);
    fan.sides = new Int32Array(2 * sides.length);
    fan.ends.set(ends);
    fan.sides.set(sides);
  }
  const { ends } = fan;
  const i = 4 * fan.count;
  ends[i] = x0;
  ends[i + 1] = y0;
  ends[i + 2] = x1;
  ends[i + 3] = y1;
  fan.sides[fan.count++] = side;
}

/** The part of a ring on one side of a line across an axis: where `sign` times that coordinate is at most `limit`. */
function cutRing(ring: Ring, axis: 0 | 1, sign: number, limit: number): Point[] {
  const kept: Point[] = [];
  let before = ring[ring.length - 1];
  for (const point of ring) {
    const over = sign * (point[axis] - limit);
    const wasOver = sign * (before[axis] - limit);
    if (over * wasOver < 0) {
      // Measured from the end that is kept, since the other may be very far off.
      const inner = over < 0 ? point : before;
      const outer = over < 0 ? before : point;
      const share = (limit - inner[axis]) / (outer[axis] - inner[axis]);
      const across = inner[1 - axis] + (outer[1 - axis] - inner[1 - axis]) * share;
      kept.push(axis === 0 ? [limit, across] : [across, limit]);
    }
    if (over <= 0) kept.push(point);
    before = point;
  }
  return kept;
}

/** The part of a ring in a box, by Sutherland–Hodgman. It may run to and fro along the box's sides. */
export function cutToBox(ring: Ring, { left, top, right, bottom }: Box): Point[] {
  return cutRing(cutRing(cutRing(cutRing(ring, 0, -1, left), 0, 1, right), 1, -1, top), 1, 1, bottom);
}

/** The outline of a fan within a box that holds its eye, with every coordinate multiplied by `scale`. */
export function outlineOf({ ends, sides, count }: Fan, box: Box, scale = 1): Point[] {
  let ring: Point[] = [];
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  let lastX = ends[4 * count - 2];
  let lastY = ends[4 * count - 1];
  for (let end = 0; end < 2 * count; end++) {
    const sector = end >> 1;
    const neighbour = end & 1 ? (sector + 1 === count ? 0 : sector + 1) : (sector || count) - 1;
    if (sides[sector] === sides[neighbour] && sides[sector] >= 0) continue;
    const x = ends[2 * end];
    const y = ends[2 * end + 1];
    if (Math.abs(x - lastX) + Math.abs(y - lastY) <= EPSILON) continue;
    lastX = x;
    lastY = y;
    if (x < left) left = x;
    if (x > right) right = x;
    if (y < top) top = y;
    if (y > bottom) bottom = y;
    ring.push([x * scale, y * scale]);
  }
  if (left < box.left) ring = cutRing(ring, 0, -1, box.left * scale);
  if (right > box.right) ring = cutRing(ring, 0, 1, box.right * scale);
  if (top < box.top) ring = cutRing(ring, 1, -1, box.top * scale);
  if (bottom > box.bottom) ring = cutRing(ring, 1, 1, box.bottom * scale);
  return ring;
}
