// Where the cheapest line bends: round a disc, or at the border between two speeds.
import { distanceBetween, lengthOf, type Point, pointAlong } from "./point.ts";

export const FULL_TURN = 2 * Math.PI;

export const bearingOf = (from: Point, to: Point): number => Math.atan2(to[1] - from[1], to[0] - from[0]);

/** How far an angle is past another, from 0 up to a full turn. */
export const turnFrom = (from: number, to: number): number => (((to - from) % FULL_TURN) + FULL_TURN) % FULL_TURN;

export function pointAtBearing([x, y]: Point, bearing: number, distance: number): Point {
  return [x + distance * Math.cos(bearing), y + distance * Math.sin(bearing)];
}

/** A corner of a polygon drawn outside a circle. Its two sides touch the circle `half` to each side of `bearing`. */
export interface OuterCorner {
  readonly at: Point;
  readonly bearing: number;
  readonly half: number;
}

/** The corners of a line round a circle that touches it at two bearings, and turns by at most `most` at each corner. */
export function cornersRound(centre: Point, radius: number, from: number, to: number, most: number): OuterCorner[] {
  const count = Math.ceil((Math.abs(to - from) - 1e-10) / most);
  const half = (to - from) / count / 2;
  return Array.from({ length: count }, (_, i) => {
    const bearing = from + (2 * i + 1) * half;
    return { at: pointAtBearing(centre, bearing, radius / Math.cos(half)), bearing, half: Math.abs(half) };
  });
}

/** 1 if a line goes round a point the way that bearings grow, else −1. */
export function sideOf(centre: Point, line: readonly Point[]): number {
  let turned = 0;
  for (let i = 1; i < line.length; i++) {
    turned += turnFrom(bearingOf(centre, line[i - 1]) - Math.PI, bearingOf(centre, line[i])) - Math.PI;
  }
  return turned < 0 ? -1 : 1;
}

/** The corners of a taut line from `a` to `b` round a circle, on a side as `sideOf` tells it. */
export function wrapRound(a: Point, b: Point, centre: Point, radius: number, side: number, most: number): Point[] {
  const lead = (end: Point): number => Math.acos(Math.min(1, radius / distanceBetween(centre, end)));
  const arc = turnFrom(0, side * (bearingOf(centre, b) - bearingOf(centre, a))) - lead(a) - lead(b);
  const from = bearingOf(centre, a) + side * lead(a);
  return arc > 0 ? cornersRound(centre, radius, from, from + side * arc, most).map(({ at }) => at) : [];
}

/** Snell's law: the point of the segment `p`–`q` through which it is cheapest to go from `a` to `b`, at these two rates. */
export function refract(a: Point, rateIn: number, b: Point, rateOut: number, p: Point, q: Point): Point {
  const dx = q[0] - p[0];
  const dy = q[1] - p[1];
  const pull = (end: Point, share: number): number => {
    const x = p[0] + dx * share - end[0];
    const y = p[1] + dy * share - end[1];
    return (x * dx + y * dy) / (lengthOf(x, y) || 1);
  };
  const slope = (share: number): number => rateIn * pull(a, share) + rateOut * pull(b, share);
  if (slope(0) >= 0) return p;
  if (slope(1) <= 0) return q;
  let share = 0.5;
  for (let step = 0.25; step > 1e-5; step /= 2) share += slope(share) > 0 ? -step : step;
  return pointAlong(p, q, share);
}
