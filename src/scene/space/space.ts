import type { Area } from "../../geometry/area.ts";
import type { Point } from "../../geometry/point.ts";
import type { Centres, Tiling } from "./tiling.ts";

/** A round base on the map. Every creature is one. */
export interface Base {
  readonly at: Point;
  readonly size: number;
}

/** What "within so far of" is measured from: the base's edge, or on a grid the centre of each occupied cell. */
export interface Footprint {
  readonly centres: readonly Point[];
  readonly radius: number;
}

/** How creatures are placed and measured: on squares, on hexes or gridless. Walls and areas know nothing of it. */
export interface Space {
  /** The cells that moves step over; none on a gridless table. It only chooses between the two searches. */
  readonly tiling: Tiling | undefined;
  /** The cells of the rules that speak of squares: the grid's, or imagined ones of 1 square. */
  readonly cells: Tiling;
  /** How far apart the places lie where a creature can stand: 0 on a gridless table. */
  readonly spacing: number;
  /** The nearest place where a base can stand. One that comes `from` another place keeps pointing as it does there. */
  snap(centre: Point, size: number, from?: Point): Point;
  /** How far from its centre a base is measured from: its radius, or on a grid 0. */
  edgeOf(base: Base): number;
  /** How far above its feet it is measured from: its height, or on a grid to the highest cells of its cube. */
  topOf(body: { readonly size: number; readonly height: number }): number;
  footprintOf(base: Base): Footprint;
  /** The ring round the ground that a base holds. */
  outlineOf(base: Base): Point[];
  /** Whether an area covers any of that ground. Gridless, to touch it is enough. */
  meets(base: Base, area: Area): boolean;
  overlaps(a: Base, b: Base): boolean;
  /** Leaving height aside: from edge to edge, or between the nearest occupied cells. */
  distance(a: Base, b: Base): number;
  /** Through each stop in turn. Diagonals that cost 1 and 2 by turns are counted over the whole way, as in a move. */
  distanceAlong(stops: readonly Base[]): number;
  /** Joins a difference in height to a distance on the map, as a second leg. */
  withHeight(distance: number, height: number): number;
  /** Between two whose feet are `rise` apart, the second's the higher. On a grid each fills a cube. */
  distanceAloft(lower: Base, higher: Base, rise: number): number;
  /** Round the spots that are within a distance of a base, on ground that is `rise` above it: by `withHeight`, or `aloft`. */
  outlineWithin(
    base: Base,
    limit: number,
    rise: number,
    aloft?: boolean,
  ): { readonly rings: Point[][] } | { readonly radius: number };
  /** A radius round any base within which every spot is within this distance of it. */
  radiusWithin(limit: number): number;
  /** The places where a base would be next to another, the nearest to where it is first. */
  placesBeside(mover: Base, other: Base): Point[];
  /** The places at which a base is tried, to map something over the whole scene. */
  placesFor(base: Pick<Base, "size"> & Partial<Base>): Places;
  /** The whole cells whose centres an area covers; failing any, the one at its middle. Gridless, the area itself. */
  filledOut(area: Area): Area;
  /** The name of a base's top left cell, if cells have names. */
  labelOf(base: Base): string | undefined;
}

export interface Places extends Centres {
  /** How far apart they lie. */
  readonly spacing: number;
  /** Whether the base is on the map at the place in this column and row. */
  holds(column: number, row: number): boolean;
  centreOf(column: number, row: number): Point;
  /** The column and row of the nearest. */
  nearest(centre: Point): { readonly column: number; readonly row: number };
}
