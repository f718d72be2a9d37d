import { distanceBetween, EPSILON, lengthOf, type Point } from "../geometry/point.ts";
import type { Board } from "../scene/board.ts";
import { cellCentres, gapBetween, joinLegs } from "../scene/grid.ts";
import type { Stance } from "./stance.ts";

/** In squares, leaving height aside: base to base, or on a grid between the nearest occupied cells. */
export function mapDistance({ grid }: Board, a: Stance, b: Stance): number {
  if (!grid || !a.block || !b.block) return Math.max(0, distanceBetween(a.at, b.at) - (a.body.size + b.body.size) / 2);
  const gap = gapBetween(a.block, b.block);
  return joinLegs(grid, gap[0], gap[1]) * grid.cell;
}

/** Through each stop in turn. Diagonals that cost 1 and 2 by turns are counted over the whole way, as in a move. */
export function mapDistanceAlong(board: Board, stops: readonly Stance[]): number {
  const { grid } = board;
  const legs = stops.slice(1).map((stop, i) => [stops[i], stop]);
  if (grid?.diagonals !== "alternating") return legs.reduce((sum, [a, b]) => sum + mapDistance(board, a, b), 0);
  const gaps = legs.flatMap(([a, b]) => (a.block && b.block ? [gapBetween(a.block, b.block)] : []));
  const [steps, diagonals] = [Math.max, Math.min].map((pick) => gaps.reduce((sum, gap) => sum + pick(...gap), 0));
  return joinLegs(grid, steps, diagonals) * grid.cell;
}

/** As `mapDistance`, but neighbouring cells are at most a square apart, however the grid counts them. */
export function armsLength(board: Board, a: Stance, b: Stance): number {
  const distance = mapDistance(board, a, b);
  return board.grid && distance < 2 * board.grid.cell - EPSILON ? Math.min(distance, board.grid.cell, 1) : distance;
}

export function heightBetween(a: Stance, b: Stance): number {
  return Math.abs(a.ground - a.depth - (b.ground - b.depth));
}

/** Joins a difference in height to a distance on the map, as a second leg. */
export function withHeight({ grid }: Board, flat: number, height: number): number {
  if (!grid) return lengthOf(flat, height);
  if (height < grid.cell - EPSILON) return flat;
  const cells = grid.diagonals === "euclidean" ? flat / grid.cell : Math.round(flat / grid.cell);
  return joinLegs(grid, cells, Math.floor(height / grid.cell + EPSILON)) * grid.cell;
}

export function distanceOf(board: Board, a: Stance, b: Stance): number {
  return withHeight(board, mapDistance(board, a, b), heightBetween(a, b));
}

/** What "within so far of" is measured from: the base's edge, or on a grid the centre of each occupied cell. */
export interface Footprint {
  readonly centres: readonly Point[];
  readonly radius: number;
}

export function footprintOf({ grid }: Board, { at, block, body }: Stance): Footprint {
  return grid && block ? { centres: cellCentres(grid, block), radius: 0 } : { centres: [at], radius: body.size / 2 };
}

export function isWithin({ centres, radius }: Footprint, limit: number, point: Point): boolean {
  return centres.some((centre) => distanceBetween(centre, point) - radius <= limit + EPSILON);
}
