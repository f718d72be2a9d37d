/** x runs right and y down. */
export type Point = readonly [x: number, y: number];

export type Ring = readonly Point[];

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Lengths that differ by no more than this are equal. It is far above rounding and far below anything drawn. */
export const EPSILON = 1e-9;

/** In radians. */
export const DEGREE = Math.PI / 180;

/** `Math.hypot` guards against overflow that maps never reach, at several times the cost. */
export function lengthOf(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}

export function distanceBetween(a: Point, b: Point): number {
  return lengthOf(b[0] - a[0], b[1] - a[1]);
}

/** The point a share `t` of the way from `a` to `b`. */
export function pointAlong(a: Point, b: Point, t: number): Point {
  return [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t];
}

export function clamp(value: number, least: number, most: number): number {
  return value < least ? least : Math.min(value, most);
}

/** The share of the way along a segment, 0 to 1, at which it comes nearest to (x, y). */
export function nearestShare(x: number, y: number, ax: number, ay: number, bx: number, by: number): number {
  const dx = bx - ax;
  const dy = by - ay;
  const squared = dx * dx + dy * dy;
  return squared === 0 ? 0 : clamp(((x - ax) * dx + (y - ay) * dy) / squared, 0, 1);
}

export function nearestOnSegment(point: Point, a: Point, b: Point): Point {
  return pointAlong(a, b, nearestShare(point[0], point[1], a[0], a[1], b[0], b[1]));
}

export function nearestOnCircle(point: Point, centre: Point, radius: number): Point {
  const distance = distanceBetween(centre, point);
  return distance === 0 ? [centre[0] + radius, centre[1]] : pointAlong(centre, point, radius / distance);
}

export function distanceToSegment(x: number, y: number, ax: number, ay: number, bx: number, by: number): number {
  const t = nearestShare(x, y, ax, ay, bx, by);
  return lengthOf(ax + (bx - ax) * t - x, ay + (by - ay) * t - y);
}

/** The shares of the way along the endless line through `a` and `b` where it meets a circle. A graze gives two equal. */
export function circleCrossings(a: Point, b: Point, centre: Point, radius: number): [number, number] | undefined {
  const length = distanceBetween(a, b);
  if (length === 0) return undefined;
  const ux = (b[0] - a[0]) / length;
  const uy = (b[1] - a[1]) / length;
  const ahead = (centre[0] - a[0]) * ux + (centre[1] - a[1]) * uy;
  const aside = Math.abs((centre[1] - a[1]) * ux - (centre[0] - a[0]) * uy);
  if (aside > radius + EPSILON) return undefined;
  const half = aside >= radius - EPSILON ? 0 : Math.sqrt(radius * radius - aside * aside);
  return [(ahead - half) / length, (ahead + half) / length];
}

export function boxAround(points: Iterable<Point>, margin = 0): Box {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const point of points) {
    left = Math.min(left, point[0]);
    top = Math.min(top, point[1]);
    right = Math.max(right, point[0]);
    bottom = Math.max(bottom, point[1]);
  }
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

/** The centre of a box, and half its longer side. */
export function middleOf({ left, top, right, bottom }: Box): [centre: Point, reach: number] {
  return [[(left + right) / 2, (top + bottom) / 2], Math.max(right - left, bottom - top) / 2];
}

export function growBox({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export function cornersOf({ left, top, right, bottom }: Box): Point[] {
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

export function boxHolds(box: Box, x: number, y: number, margin = EPSILON): boolean {
  return x >= box.left - margin && x <= box.right + margin && y >= box.top - margin && y <= box.bottom + margin;
}

export function boxesMeet(a: Box, b: Box): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

/** The corners of a polygon inscribed in a circle, straying from it by at most `error`, and mirror-symmetric. */
export function circleCorners([x, y]: Point, radius: number, error = 1e-3): Point[] {
  const needed = Math.PI / Math.acos(1 - Math.min(1, error / radius));
  const count = clamp(4 * Math.ceil(needed / 4), 16, 720);
  return Array.from({ length: count }, (_, i): Point => {
    const angle = (2 * Math.PI * i) / count;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

/** Whether a line ends where it starts, and so surrounds something. */
export const isClosed = (line: readonly Point[]): boolean =>
  line.length > 3 && distanceBetween(line[0], line[line.length - 1]) <= EPSILON;
