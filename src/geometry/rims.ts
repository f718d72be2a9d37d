// Unions and intersections of areas, as rings. Each edge is judged just left and just right of it, and kept where the
// two differ. A rim has its area on the right hand, and does not repeat its first point.
import { type Area, areaOf, polygon, ringsOf, sidesOf, uniteSides } from "./area.ts";
import { type BoxIndex, boxesAlong, indexBoxes } from "./box-index.ts";
import { locate, loopsOf, NO_SIDES, type Sides } from "./loops.ts";
import { distanceBetween, type Point, pointAlong, type Ring } from "./point.ts";
import { chain, JOIN, keyOf, partsOver, reversed, type Segment, segmentsOfRing } from "./segments.ts";
import { intersect, NO_SPANS, type Spans, subtract, unite } from "./spans.ts";

/** A set of points, told by where a line runs in it. Its rim lies along the edges of `rings`. */
export interface Figure {
  readonly rings: readonly Ring[];
  sidesOf(a: Point, b: Point): Sides;
}

export const areaWithin = (rings: readonly Ring[]): Area => areaOf([polygon(rings)]);

/** Filled even-odd. */
export function figureOf(rings: readonly Ring[], area = areaWithin(rings)): Figure {
  return { rings, sidesOf: (a, b) => sidesOf(area, a, b) };
}

export function intersection(one: Figure, other: Figure): Figure {
  return {
    rings: [...one.rings, ...other.rings],
    sidesOf(a, b) {
      const first = one.sidesOf(a, b);
      if (first.left.length + first.right.length === 0) return NO_SIDES;
      const { left, right } = other.sidesOf(a, b);
      return { left: intersect(first.left, left), right: intersect(first.right, right) };
    },
  };
}

export function union(figures: readonly Figure[]): Figure {
  return {
    rings: figures.flatMap(({ rings }) => rings),
    sidesOf: (a, b) => figures.reduce((sides, figure) => uniteSides(sides, figure.sidesOf(a, b)), NO_SIDES),
  };
}

/** Each patch by itself, a disc as a close polygon. */
export function indexPatches(areas: readonly Area[]): BoxIndex<Area> {
  const flat = areas.flatMap((area) => area.patches);
  return indexBoxes(flat.map((patch) => areaOf([patch.form === "disc" ? polygon(ringsOf(patch)) : patch])));
}

export function figureOfPatches(patches: BoxIndex<Area>): Figure {
  return {
    rings: patches.items.flatMap(({ patches: [patch] }) => ringsOf(patch)),
    sidesOf: (a, b) =>
      boxesAlong(patches, a, b).reduce((sides, patch) => uniteSides(sides, sidesOf(patch, a, b)), NO_SIDES),
  };
}

/** Where edges lie along each other, keeps the first. */
function withoutRepeats(segments: readonly Segment[]): Segment[] {
  const takenOnLine = new Map<string, Spans>();
  return segments.flatMap(([a, b]) => {
    const length = distanceBetween(a, b);
    if (keyOf(a) === keyOf(b)) return [];
    const [ux, uy] = [(b[0] - a[0]) / length, (b[1] - a[1]) / length];
    const line = keyOf([ux, uy, a[0] * uy - a[1] * ux], JOIN / 10);
    const start = a[0] * ux + a[1] * uy;
    const taken = takenOnLine.get(line) ?? NO_SPANS;
    takenOnLine.set(line, unite(taken, [start, start + length]));
    const shares = subtract([start, start + length], taken).map((along) => (along - start) / length);
    return partsOver([a, b], shares);
  });
}

/** The rims that some segments make, each with the area on its right. */
export function joinRims(segments: readonly Segment[]): Point[][] {
  return chain(withoutRepeats(segments))
    .map((line) => (keyOf(line[0]) === keyOf(line[line.length - 1]) ? line.slice(0, -1) : line))
    .filter((ring) => ring.length > 2);
}

export function rimsOf(figure: Figure): Point[][] {
  return joinRims(
    figure.rings.flatMap(segmentsOfRing).flatMap((edge) => {
      const { left, right } = figure.sidesOf(...edge);
      return [...partsOver(edge, subtract(right, left)), ...partsOver(edge, subtract(left, right)).map(reversed)];
    }),
  );
}

/** By the shoelace formula: positive for a ring that runs clockwise. */
export function sizeOfRing(ring: Ring): number {
  const [[x0, y0]] = ring;
  return segmentsOfRing(ring).reduce(
    (sum, [a, b]) => sum + ((a[0] - x0) * (b[1] - y0) - (b[0] - x0) * (a[1] - y0)) / 2,
    0,
  );
}

/** Rims sorted into polygons: an outer ring, then its holes. */
export function polygonsOf(rims: readonly Ring[]): Ring[][] {
  const polygons = rims.filter((ring) => sizeOfRing(ring) > 0).map((outer) => [outer]);
  const holes = rims.filter((ring) => sizeOfRing(ring) < 0);
  if (holes.length === 0) return polygons;
  const smallestFirst = polygons
    .map((rings) => ({ rings, size: sizeOfRing(rings[0]), outer: loopsOf([rings[0]]) }))
    .sort((a, b) => a.size - b.size);
  for (const hole of holes) {
    const onRim = pointAlong(hole[0], hole[1], 0.382);
    smallestFirst.find(({ outer }) => locate(outer, ...onRim) === "inside")?.rings.push(hole);
  }
  return polygons;
}
