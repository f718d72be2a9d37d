import { distanceBetween, EPSILON, type Point } from "../geometry/point.ts";
import type { Board } from "../scene/board.ts";
import { areOnOneGround, type Height } from "../scene/levels.ts";
import type { Base, Footprint } from "../scene/space/space.ts";
import type { Stance } from "./stance.ts";

/** The distance on the map, but neighbouring cells are at most a square apart, however the grid counts them. */
export function armsLength({ space }: Board, a: Base, b: Base): number {
  const distance = space.distance(a, b);
  return distance < 2 * space.spacing - EPSILON ? Math.min(distance, space.spacing, 1) : distance;
}

/** How far the second's feet are above the first's, depth included. */
const riseBetween = (a: Stance, b: Stance): number => b.feet - b.depth - (a.feet - a.depth);

export const heightBetween = (a: Stance, b: Stance): number => Math.abs(riseBetween(a, b));

/** Whether height is a second leg of the distance, as under d20 between two on the ground of one level. */
export const isTwoLegs = ({ rules }: Board, a: Height, b: Height): boolean =>
  rules.cover.method === "width" && areOnOneGround(a, b);

export function distanceOf(board: Board, a: Stance, b: Stance): number {
  const { space } = board;
  const rise = riseBetween(a, b);
  if (rise === 0 || isTwoLegs(board, a, b)) return space.withHeight(space.distance(a, b), Math.abs(rise));
  return rise > 0 ? space.distanceAloft(a, b, rise) : space.distanceAloft(b, a, -rise);
}

export function isWithin({ centres, radius }: Footprint, limit: number, point: Point): boolean {
  return centres.some((centre) => distanceBetween(centre, point) - radius <= limit + EPSILON);
}
