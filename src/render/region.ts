// The union of a kind's pieces as rings, so that edges are drawn where the terrain ends and nowhere else.
import { type Area, areaHolds, areaOf, polygon, ringsOf, sidesOf, uniteSides } from "../geometry/area.ts";
import { type BoxIndex, boxesAlong, boxesAt, indexBoxes } from "../geometry/box-index.ts";
import { NO_SIDES } from "../geometry/loops.ts";
import { type Box, boxAround, cornersOf, distanceBetween, type Point, pointAlong } from "../geometry/point.ts";
import { NO_SPANS, type Spans, subtract, unite } from "../geometry/spans.ts";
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

/** The parts of a patch's edge that bound the union, each turned to have it on the right. */
function rimSteps(patches: BoxIndex<Area>, a: Point, b: Point): Step[] {
  const { left, right } = boxesAlong(patches, a, b).reduce(
    (sides, patch) => uniteSides(sides, sidesOf(patch, a, b)),
    NO_SIDES,
  );
  const backwards = stepsOver(subtract(left, right), a, b).map(([from, to]): Step => [to, from]);
  return [...stepsOver(subtract(right, left), a, b), ...backwards];
}

function stepsOver(shares: Spans, a: Point, b: Point): Step[] {
  return Array.from({ length: shares.length / 2 }, (_, i) => [
    pointAlong(a, b, shares[2 * i]),
    pointAlong(a, b, shares[2 * i + 1]),
  ]);
}

/** Rounded off centre, so that no round number lies on the border between two keys. */
const keyOf = (numbers: readonly number[], within = JOIN): string =>
  numbers.map((number) => Math.floor(number / within + 0.382)).join();

/** Where edges lie along each other, keeps the first. */
function withoutRepeats(steps: readonly Step[]): Step[] {
  const takenOnLine = new Map<string, Spans>();
  return steps.flatMap(([a, b]) => {
    const length = distanceBetween(a, b);
    if (keyOf(a) === keyOf(b)) return [];
    const [ux, uy] = [(b[0] - a[0]) / length, (b[1] - a[1]) / length];
    const line = keyOf([ux, uy, a[0] * uy - a[1] * ux], JOIN / 10);
    const start = a[0] * ux + a[1] * uy;
    const taken = takenOnLine.get(line) ?? NO_SPANS;
    takenOnLine.set(line, unite(taken, [start, start + length]));
    const fresh = subtract([start, start + length], taken);
    return stepsOver(
      fresh.map((along) => (along - start) / length),
      a,
      b,
    );
  });
}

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

/** Moves the sides that lie along the edge of `bounds` outwards, so that the region seems to go on past it. */
export function spilling(ring: Line, { left, top, right, bottom }: Box, by: number): Line {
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

export function runOf(points: Line): Run {
  return { points, box: boxAround(points) };
}

export function regionOf(areas: readonly Area[]): Region {
  const flat = areas.flatMap((area) => area.patches);
  const patches = indexBoxes(flat.map((patch) => areaOf([patch.form === "disc" ? polygon(ringsOf(patch)) : patch])));
  const steps = patches.items.flatMap((patch) =>
    ringsOf(patch.patches[0]).flatMap((ring) =>
      ring.flatMap((a, i) => rimSteps(patches, a, ring[(i + 1) % ring.length])),
    ),
  );
  const rims = joinUp(withoutRepeats(steps))
    .map(tidied)
    .filter((ring) => ring.length > 2)
    .map(runOf);
  return { rims, box: boxAround(rims.flatMap((rim) => cornersOf(rim.box))), patches };
}

export function regionHolds({ patches }: Region, x: number, y: number): boolean {
  return boxesAt(patches, x, y).some((patch) => areaHolds(patch, x, y));
}
