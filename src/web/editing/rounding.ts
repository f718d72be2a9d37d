import { clamp, type Point } from "../../geometry/point.ts";
import type { Board } from "../../scene/board.ts";
import { blockAt, centreOf } from "../../scene/grid.ts";

export const roundTo = (value: number, step: number): number => Math.round(value / step) * step;

/** A hundredth of a square is finer than anyone points, and keeps a scene's file readable. */
export const FINEST = 0.01;

export const rounded = ([x, y]: Point, step: number): Point => [roundTo(x, step), roundTo(y, step)];

/** Where a base of this size stands when put down at a place: in whole squares on a grid, and always on the map. */
export function standingAt({ grid, bounds }: Board, at: Point, size: number): Point {
  if (grid) return centreOf(grid, blockAt(grid, at, size));
  const [x, y] = rounded(at, FINEST);
  const within = (value: number, most: number): number =>
    clamp(value, Math.min(size, most) / 2, Math.max(most - size / 2, most / 2));
  return [within(x, bounds.right), within(y, bounds.bottom)];
}
