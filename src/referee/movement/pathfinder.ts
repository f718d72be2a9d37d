import type { Point } from "../../geometry/point.ts";
import type { SentenceName } from "../reasons.ts";
import { gridPathfinder } from "./grid/pathfinder.ts";
import { gridlessPathfinder } from "./gridless/pathfinder.ts";
import type { Weighting } from "./gridless/weighted-route.ts";
import type { Mover } from "./mover.ts";
import type { Stop } from "./step.ts";

export interface ReachedCell {
  /** The creature's centre. */
  readonly at: Point;
  /** Every cell has these when any is at another level or altitude than the creature. */
  readonly level?: string;
  readonly altitude?: number;
  readonly cost: number;
}

/** One of the two searches: from cell to cell, or over a gridless table. `refused` holds the flags of `step.ts`. */
export interface Pathfinder {
  /** The sentence that sums a move up. */
  readonly total: SentenceName;
  /** The cheapest path through each stop in turn. */
  route(mover: Mover, stops: readonly Point[], refused: number): Point[] | undefined;
  weightedRoute(mover: Mover, goal: Point, refused: number, weighting: Weighting): Point[] | undefined;
  /** Where a move can end. Cells are in the scene's unit, as they are many, and an area is in squares. */
  reach(mover: Mover, refused: number): { readonly cells: ReachedCell[] } | { readonly area: Point[][] };
  /** Places where a move can end, its start first. A cost may take a search, so it is left until asked for. */
  placesInReach(mover: Mover, refused: number): { readonly at: Point; cost(): number }[];
  /** Places along the straight line to `to`, so close that each thing on the way is met alone. */
  placesAlong(mover: Mover, from: Point, to: Point): Point[];
  /** What leaves no room at a place that nothing fills. */
  crowdingAt(mover: Mover, at: Point): Stop | undefined;
}

export const pathfinderFor = ({ scene }: Mover): Pathfinder =>
  scene.board.space.tiling ? gridPathfinder : gridlessPathfinder;
