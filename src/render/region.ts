// The union of a kind's pieces as rings, so that edges are drawn where the terrain ends and nowhere else.
import { type Area, areaHolds, areaOf, polygon, ringsOf, sidesOf, uniteSides } from "../geometry/area.ts";
import { type BoxIndex, boxesAlong, boxesAt, indexBoxes } from "../geometry/box-index.ts";
import { NO_SIDES } from "../geometry/loops.ts";
import { type Box, boxAround, cornersOf, distanceBetween, type Point, pointAlong } from "../geometry/point.ts";
import { intersect, NO_SPANS, subtract, unite } from "../geometry/spans.ts";
import type { Line } from "./pen.ts";

export interface Run {
  readonly points: Line;
  readonly box: Box;
}

export interface Region {
  /** Each has the region on its right hand, and does not repeat its first point. */
  readonly rims: readonly Run[];
  readonly box: Box;
  readonly patches: BoxIndex<Area>;
}

type Step = readonly [from: Point, to: Point];

/** In squares: ends this near are one point. */
const JOIN = 1e-5;

/** The parts of a patch's edge that bound the union. Where patches share an edge, the first of them gives it. */
function rimSteps(patches: BoxIndex<Area>, own: Area, a: Point, b: Point): Step[] {
  let sides = NO_SIDES;
  let given = NO_SPANS;
  let bounded = NO_SPANS;
  let earlier = true;
  for (const patch of boxesAlong(patches, a, b)) {
    const { left, right } = sidesOf(patch, a, b);
    sides = uniteSides(sides, { left, right });
    earlier &&= patch !== own;
    const oneSided = unite(subtract(left, right), subtract(right, left));
    if (earlier) given = unite(given, oneSided);
    else if (patch === own) bounded = oneSided;
  }
  const steps: Step[] = [];
  const toGive = subtract(bounded, given);
  const onwards = intersect(subtract(sides.right, sides.left), toGive);
  const backwards = intersect(subtract(sides.left, sides.right), toGive);
  const at = (share: number): Point => pointAlong(a, b, share);
  for (let i = 0; i < onwards.length; i += 2) steps.push([at(onwards[i]), at(onwards[i + 1])]);
  for (let i = 0; i < backwards.length; i += 2) steps.push([at(backwards[i + 1]), at(backwards[i])]);
  return steps;
}

/** Rounded off centre, so that no round number lies on the border between two keys. */
const keyOf = ([x, y]: Point): string => `${Math.floor(x / JOIN + 0.382)},${Math.floor(y / JOIN + 0.382)}`;

function joinUp(steps: readonly Step[]): Point[][] {
  const leaving = new Map<string, Step[]>();
  for (const step of steps) {
    const key = keyOf(step[0]);
    if (key !== keyOf(step[1])) leaving.set(key, [...(leaving.get(key) ?? []), step]);
  }
  const rings: Point[][] = [];
  for (const starts of leaving.values()) {
    const ring: Point[] = [];
    for (let step = starts.pop(); step; step = leaving.get(keyOf(step[1]))?.pop()) ring.push(step[0]);
    if (ring.length > 2) rings.push(ring);
  }
  return rings;
}

/** Drops points in the middle of a straight edge and starts at the top left, so that no trace of the pieces is left. */
function tidied(ring: Line): Line {
  const corners = ring.filter((point, i) => {
    const [a, b] = [ring[(i + ring.length - 1) % ring.length], ring[(i + 1) % ring.length]];
    const cross = (point[0] - a[0]) * (b[1] - a[1]) - (point[1] - a[1]) * (b[0] - a[0]);
    return Math.abs(cross) > 1e-9 * distanceBetween(a, b);
  });
  const rank = ([x, y]: Point): number => x + y * Math.SQRT2;
  const first = corners.reduce((best, point, i) => (rank(point) < rank(corners[best]) ? i : best), 0);
  return [...corners.slice(first), ...corners.slice(0, first)];
}

export function runOf(points: Line): Run {
  return { points, box: boxAround(points) };
}

export function regionOf(areas: readonly Area[]): Region {
  const flat = areas.flatMap((area) => area.patches);
  const patches = indexBoxes(flat.map((patch) => areaOf([patch.form === "disc" ? polygon(ringsOf(patch)) : patch])));
  const steps = patches.items.flatMap((patch) =>
    ringsOf(patch.patches[0]).flatMap((ring) =>
      ring.flatMap((a, i) => rimSteps(patches, patch, a, ring[(i + 1) % ring.length])),
    ),
  );
  const rims = joinUp(steps)
    .map(tidied)
    .filter((ring) => ring.length > 2)
    .map(runOf);
  return { rims, box: boxAround(rims.flatMap((rim) => cornersOf(rim.box))), patches };
}

export function regionHolds({ patches }: Region, x: number, y: number): boolean {
  return boxesAt(patches, x, y).some((patch) => areaHolds(patch, x, y));
}
