import { clamp, type Point } from "../../geometry/index.ts";
import type { Board } from "../../scene/index.ts";

export const roundTo = (value: number, step: number): number => Math.round(value / step) * step;

/** A hundredth of a square is finer than anyone points, and keeps a scene's file readable. */
export const FINEST = 0.01;

export const rounded = ([x, y]: Point, step: number): Point => [roundTo(x, step), roundTo(y, step)];

/**
 * Where a base of this size stands when put down at a place: in whole cells on a grid, and always on the map. One that
 * comes `from` another place keeps pointing as it does there.
 */
export function standingAt({ space, bounds }: Board, at: Point, size: number, from?: Point): Point {
  const [x, y] = rounded(at, FINEST);
  const edge = space.edgeOf({ at, size });
  const within = (value: number, most: number): number =>
    clamp(value, Math.min(edge, most / 2), Math.max(most - edge, most / 2));
  return space.snap([within(x, bounds.right), within(y, bounds.bottom)], size, from);
}
