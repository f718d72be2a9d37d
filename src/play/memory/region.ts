// A part of the map that is perceived, touched or revealed.
import { type Area, areaHolds } from "../../geometry/area.ts";
import { intersectMasks, type Mask } from "../../geometry/mask.ts";
import { type Box, distanceBetween, EPSILON, type Point, type Ring } from "../../geometry/point.ts";
import { areaWithin, type Figure, figureOf } from "../../geometry/rims.ts";
import { hasLength, partsOver, type Segment } from "../../geometry/segments.ts";
import { intersect, unite } from "../../geometry/spans.ts";
import { cellsInside, fogCellsTouching } from "./lattice.ts";

export interface PerceivedRegion extends Figure {
  readonly area: Area;
  /** The cells that lie wholly inside. */
  readonly cells: Mask;
  /** Where it is looked at, or felt, from. What the game master reveals has none. */
  readonly eye: Point | undefined;
}

/** `rings` are filled even-odd. */
export function regionOf(rings: readonly Ring[], bounds: Box, eye?: Point): PerceivedRegion {
  const area = areaWithin(rings);
  return { ...figureOf(rings, area), area, cells: cellsInside(rings, bounds), eye };
}

export const regionHolds = ({ area }: PerceivedRegion, point: Point): boolean => areaHolds(area, ...point);

/** Whether what some rings surround reaches into a region, and does not just border it. */
export function regionEnters({ cells, area }: PerceivedRegion, rings: readonly Ring[]): boolean {
  return intersectMasks(cells, fogCellsTouching(rings, area.box)).length > 0;
}

function isEdgeOn([a, b]: Segment, eye: Point): boolean {
  const turn = (b[0] - a[0]) * (eye[1] - a[1]) - (b[1] - a[1]) * (eye[0] - a[0]);
  return Math.abs(turn) <= 10 * EPSILON * distanceBetween(a, b);
}

/** The parts of some lines that are in a region or on its rim. One that only lies along the side of a shadow is not. */
export function segmentsIn(region: PerceivedRegion, segments: readonly Segment[]): Segment[] {
  return segments.flatMap((segment) => {
    const { left, right } = region.sidesOf(...segment);
    if (left.length + right.length === 0) return [];
    const merge = region.eye && isEdgeOn(segment, region.eye) ? intersect : unite;
    return partsOver(segment, merge(left, right)).filter(hasLength);
  });
}
