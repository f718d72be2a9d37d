import { type Loops, locate, loopsOf, NO_SIDES, type Sides, sidesOfLoops } from "./loops.ts";
import {
  type Box,
  boxAround,
  boxHolds,
  circleCorners,
  circleCrossings,
  clamp,
  cornersOf,
  distanceBetween,
  EPSILON,
  lengthOf,
  nearestOnCircle,
  nearestOnSegment,
  type Point,
  pointAlong,
  type Ring,
} from "./point.ts";
import { intersect, measure, type Spans, subtract, unite } from "./spans.ts";

export interface Disc {
  readonly form: "disc";
  readonly centre: Point;
  readonly radius: number;
  readonly box: Box;
}

export interface Polygon {
  readonly form: "polygon";
  readonly outer: Loops;
  readonly holes: readonly Loops[];
  readonly box: Box;
}

export type Patch = Disc | Polygon;

/** The union of its patches, boundary included. Patches are never merged: queries merge their answers instead. */
export interface Area {
  readonly patches: readonly Patch[];
  readonly box: Box;
}

export function disc(centre: Point, radius: number): Disc {
  return { form: "disc", centre, radius, box: boxAround([centre], radius) };
}

/** What an odd number of `rings` surround, less each hole. */
export function polygon(rings: readonly Ring[], holes: readonly Ring[] = []): Polygon {
  const box = boxAround(rings.length === 1 ? rings[0] : rings.flat());
  return { form: "polygon", outer: loopsOf(rings), holes: holes.map((hole) => loopsOf([hole])), box };
}

export function areaOf(patches: readonly Patch[]): Area {
  const box = patches.length === 1 ? patches[0].box : boxAround(patches.flatMap((patch) => cornersOf(patch.box)));
  return { patches, box };
}

/** Every ring that bounds a patch, holes included; a disc gives a close polygon. */
export function ringsOf(patch: Patch): readonly Ring[] {
  if (patch.form === "disc") return [circleCorners(patch.centre, patch.radius)];
  return [patch.outer, ...patch.holes].flatMap((loops) => loops.rings);
}

function patchHolds(patch: Patch, x: number, y: number): boolean {
  if (!boxHolds(patch.box, x, y)) return false;
  if (patch.form === "disc") return lengthOf(x - patch.centre[0], y - patch.centre[1]) <= patch.radius + EPSILON;
  if (locate(patch.outer, x, y) === "outside") return false;
  for (const hole of patch.holes) if (locate(hole, x, y) === "inside") return false;
  return true;
}

export function areaHolds(area: Area, x: number, y: number): boolean {
  for (const patch of area.patches) if (patchHolds(patch, x, y)) return true;
  return false;
}

function sidesOfPatch(patch: Patch, a: Point, b: Point): Sides {
  if (patch.form === "disc") {
    const crossings = circleCrossings(a, b, patch.centre, patch.radius);
    if (!crossings) return NO_SIDES;
    const spans = [clamp(crossings[0], 0, 1), clamp(crossings[1], 0, 1)];
    return spans[0] < spans[1] ? { left: spans, right: spans } : NO_SIDES;
  }
  let sides = sidesOfLoops(patch.outer, a, b);
  for (const hole of patch.holes) {
    const cut = sidesOfLoops(hole, a, b);
    sides = { left: subtract(sides.left, cut.left), right: subtract(sides.right, cut.right) };
  }
  return sides;
}

export function uniteSides(a: Sides, b: Sides): Sides {
  if (a === NO_SIDES) return b;
  if (b === NO_SIDES) return a;
  const left = unite(a.left, b.left);
  return { left, right: a.left === a.right && b.left === b.right ? left : unite(a.right, b.right) };
}

/** Where the line from `a` to `b` has the area on its left, and on its right. A line of no length is nowhere. */
export function sidesOf(area: Area, a: Point, b: Point): Sides {
  let sides = NO_SIDES;
  if (a[0] === b[0] && a[1] === b[1]) return sides;
  for (const patch of area.patches) sides = uniteSides(sides, sidesOfPatch(patch, a, b));
  return sides;
}

/** Where a line is in the interior. Unite the sides of several areas first, and a seam between them counts too. */
export function interiorOf(sides: Sides): Spans {
  return intersect(sides.left, sides.right);
}

/** For each edge of the area that comes within `radius` of a point, its nearest point. */
export function rimWithin(area: Area, point: Point, radius: number): Point[] {
  const nearest = area.patches.flatMap((patch) => {
    if (patch.form === "disc") return [nearestOnCircle(point, patch.centre, patch.radius)];
    return [patch.outer, ...patch.holes]
      .flatMap(({ runs }) => runs.filter(({ box }) => boxHolds(box, ...point, radius)))
      .flatMap(({ points }) => points.slice(1).map((end, i) => nearestOnSegment(point, points[i], end)));
  });
  return nearest.filter((rim) => distanceBetween(point, rim) <= radius + EPSILON);
}

export function areaComesWithin(area: Area, point: Point, radius: number): boolean {
  return areaHolds(area, ...point) || rimWithin(area, point, radius).length > 0;
}

/** Whether the area covers any of the inside of a clockwise ring; sharing an edge or a corner is not enough. */
export function reachesInto(area: Area, corners: Ring): boolean {
  // Walking the corners in order, the inside lies on the right.
  if (corners.some((a, i) => measure(sidesOf(area, a, corners[(i + 1) % corners.length]).right) > EPSILON)) return true;
  const loops = loopsOf([corners]);
  return area.patches.some((patch) =>
    patch.form === "disc"
      ? locate(loops, ...patch.centre) !== "outside"
      : patch.outer.rings.some(
          (ring) =>
            ring.every((corner) => locate(loops, ...corner) !== "outside") &&
            ring.some(
              (corner, i) => locate(loops, ...pointAlong(corner, ring[(i + 1) % ring.length], 0.5)) === "inside",
            ),
        ),
  );
}
