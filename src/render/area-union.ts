// The union of a kind's pieces as rings, so that edges are drawn where the terrain ends and nowhere else.
import { type Area, areaHolds, ringsOf } from "../geometry/area.ts";
import { type BoxIndex, boxesAt } from "../geometry/box-index.ts";
import { type Box, boxAround, cornersOf, type Point } from "../geometry/point.ts";
import { figureOfPatches, indexPatches, rimsOf } from "../geometry/rims.ts";
import { JOIN } from "../geometry/segments.ts";
import { memoize } from "../memoize.ts";
import type { Polyline } from "./pen.ts";

export interface BoxedLine {
  readonly points: Polyline;
  readonly box: Box;
}

export interface AreaUnion {
  /** Each has the region on its right hand, and does not repeat its first point. */
  readonly rims: readonly BoxedLine[];
  readonly box: Box;
  readonly patches: BoxIndex<Area>;
}

/** Moves the sides that lie along the edge of `bounds` outwards, so that the region seems to go on past it. */
export function spilling(ring: Polyline, { left, top, right, bottom }: Box, by: number): Polyline {
  const past = (value: number, low: number, high: number): number =>
    Number(value > high - JOIN) - Number(value < low + JOIN);
  const ways = ring.map(([x, y]) => [past(x, left, right), past(y, top, bottom)]);
  return ring.flatMap((point, i): Point[] => {
    const [dx, dy] = ways[i];
    const [arrives, leaves] = [ways[(i + ring.length - 1) % ring.length], ways[(i + 1) % ring.length]].map(
      (other) => dx * other[0] > 0 || dy * other[1] > 0,
    );
    if (!arrives && !leaves) return [point];
    const moved: Point = [point[0] + dx * by, point[1] + dy * by];
    return [...(arrives ? [] : [point]), moved, ...(leaves ? [] : [point])];
  });
}

export function boxedLine(points: Polyline): BoxedLine {
  return { points, box: boxAround(points) };
}

export function unionOf(areas: readonly Area[]): AreaUnion {
  const patches = indexPatches(areas);
  const rims = rimsOf(figureOfPatches(patches)).map(boxedLine);
  return { rims, box: boxAround(rims.flatMap((rim) => cornersOf(rim.box))), patches };
}

/** The rings round an area, with none where its patches meet. */
export const rimsOfArea = memoize((area: Area): readonly Polyline[] =>
  area.patches.length === 1 ? ringsOf(area.patches[0]) : unionOf([area]).rims.map(({ points }) => points),
);

export function unionHolds({ patches }: AreaUnion, x: number, y: number): boolean {
  return boxesAt(patches, x, y).some((patch) => areaHolds(patch, x, y));
}
