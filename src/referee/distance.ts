import { distanceBetween, EPSILON, type Point } from "../geometry/point.ts";
import type { Board } from "../scene/board.ts";
import type { Base, Footprint } from "../scene/space/space.ts";
import type { Stance } from "./stance.ts";

/** The distance on the map, but neighbouring cells are at most a square apart, however the grid counts them. */
export function armsLength({ space }: Board, a: Base, b: Base): number {
  const distance = space.distance(a, b);
  return distance < 2 * space.spacing - EPSILON ? Math.min(distance, space.spacing, 1) : distance;
}

export function heightBetween(a: Stance, b: Stance): number {
  return Math.abs(a.ground - a.depth - (b.ground - b.depth));
}

export function distanceOf({ space }: Board, a: Stance, b: Stance): number {
  return space.withHeight(space.distance(a, b), heightBetween(a, b));
}

export function isWithin({ centres, radius }: Footprint, limit: number, point: Point): boolean {
  return centres.some((centre) => distanceBetween(centre, point) - radius <= limit + EPSILON);
}
