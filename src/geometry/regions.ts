// Divides a view into regions by grade. Seams say where the grade may change, so one test speaks for all between them.
import { type Grader, pointOn, traceCurves } from "./curves.ts";
import type { Point } from "./point.ts";
import { COINCIDENT, type Seam, type Seams } from "./seams.ts";
import { depthOn, type Ray, type SegmentInView, type Slab, sidesRound, slabsRound } from "./slabs.ts";

/** The eye, as the near side of the first cell in each slab. */
const EYE: SegmentInView = { from: 0, to: 0, x: 0, y: 0, dx: 0, dy: 0, furthest: 0, casts: "nothing" };

/** Cells of neighbouring slabs that run on from one another. It is tested in the middle of the largest. */
interface Strip {
  largest: number;
  x: number;
  y: number;
  grade: number | undefined;
}

/** Where cells end on a ray, nearest first. The side of the view, whichever side that is, counts as endless. */
interface Openings {
  count: number;
  /** Those before this lie nearer than any cell that is still to be asked about. */
  passed: number;
  /** Each one's near and far depth. */
  readonly depths: number[];
  readonly strips: Strip[];
}

const noOpenings = (): Openings => ({ count: 0, passed: 0, depths: [], strips: [] });

function addOpening(openings: Openings, near: number, far: number, strip: Strip): void {
  openings.depths[2 * openings.count] = near;
  openings.depths[2 * openings.count + 1] = far;
  openings.strips[openings.count++] = strip;
}

/** The strip that a cell which starts between these depths runs on from. Ask about the nearest cell first. */
function stripBetween(openings: Openings, near: number, far: number): Strip | undefined {
  const { count, depths } = openings;
  while (openings.passed < count && depths[2 * openings.passed] < near - COINCIDENT) openings.passed++;
  const i = openings.passed;
  if (i === count || depths[2 * i] > near + COINCIDENT) return undefined;
  return depths[2 * i + 1] === far || Math.abs(depths[2 * i + 1] - far) <= COINCIDENT ? openings.strips[i] : undefined;
}

/** Two cells that share less than this of a ray may only meet at a point. */
const LEAST_OPENING = 100 * COINCIDENT;

/** For each slab, the strip in front of each rail; none where the rail coincides with the one before. */
function stripsOf({ eye, curved }: Seams, slabs: readonly Slab[]): (Strip | undefined)[][] {
  const turns = [noOpenings(), noOpenings()];
  return slabs.map(({ from, to, rails, fenced }, slab) => {
    const waiting = turns[slab % 2];
    const open = turns[1 - (slab % 2)];
    if (fenced) waiting.count = 0;
    open.count = 0;
    open.passed = 0;
    const strips = new Array<Strip | undefined>(rails.length);
    let shaded = curved;
    let nearStart = 0;
    let nearEnd = 0;
    for (let i = 0; i < rails.length; i++) {
      const farStart = depthOn(rails[i], from);
      const farEnd = depthOn(rails[i], to);
      const last = i + 1 === rails.length;
      let strip: Strip | undefined;
      if (farStart - nearStart + farEnd - nearEnd > 2 * COINCIDENT) {
        if (!shaded && farStart - nearStart > LEAST_OPENING)
          strip = stripBetween(waiting, nearStart, last ? Infinity : farStart);
        strip ??= { largest: -1, x: eye[0], y: eye[1], grade: undefined };
        if (!shaded && farEnd - nearEnd > LEAST_OPENING) addOpening(open, nearEnd, last ? Infinity : farEnd, strip);
        const size = (farStart * farEnd - nearStart * nearEnd) * (to.angle - from.angle);
        if (size > strip.largest) {
          strip.largest = size;
          strip.x = eye[0] + (from.x * (nearStart + farStart) + to.x * (nearEnd + farEnd)) / 4;
          strip.y = eye[1] + (from.y * (nearStart + farStart) + to.y * (nearEnd + farEnd)) / 4;
        }
      }
      strips[i] = strip;
      shaded ||= rails[i].casts !== "nothing";
      nearStart = farStart;
      nearEnd = farEnd;
    }
    return strips;
  });
}

/** One end of a stretch of boundary along a rail. `partner` is the end that it is joined to, along a ray. */
export interface End {
  readonly point: Point;
  readonly depth: number;
  other: End | undefined;
  partner: End | undefined;
}

export function joinInPairs(ends: End[]): void {
  ends.sort((a, b) => a.depth - b.depth);
  for (let i = 0; i < ends.length; i++) ends[i].partner = ends[i ^ 1];
}

export function walkRings(starts: readonly End[]): Point[][] {
  const rings: Point[][] = [];
  for (const start of starts) {
    const ring: Point[] = [];
    for (let end: End | undefined = start; end?.other; ) {
      const other: End = end.other;
      for (const { point } of [end, other]) {
        const last = ring[ring.length - 1];
        if (!last || Math.abs(last[0] - point[0]) + Math.abs(last[1] - point[1]) > COINCIDENT) ring.push(point);
      }
      end.other = undefined;
      other.other = undefined;
      end = other.partner;
    }
    if (ring.length > 2) rings.push(ring);
  }
  return rings;
}

/** The rings that run along the given rails of each slab, and along rays from one to another. */
function ringsAlong(eye: Point, slabs: readonly Slab[], boundsOf: (slab: number) => SegmentInView[]): Point[][] {
  const starts: End[] = [];
  const endOn = (rail: SegmentInView, ray: Ray, other?: End): End => {
    const depth = depthOn(rail, ray);
    const end = { point: pointOn(eye, ray, depth), depth, other, partner: undefined };
    if (other) other.other = end;
    else starts.push(end);
    return end;
  };
  let rails = boundsOf(0);
  let open = rails.map((rail) => endOn(rail, slabs[0].from));
  const first = open;
  for (let slab = 1; slab <= slabs.length; slab++) {
    const next = slab < slabs.length ? boundsOf(slab) : [];
    if (next.length === rails.length && next.every((rail, i) => rail === rails[i]) && slab < slabs.length) continue;
    const ray = slabs[slab - 1].to;
    const loose = slab < slabs.length ? [] : [...first];
    rails.forEach((rail, i) => {
      if (!next.includes(rail)) loose.push(endOn(rail, ray, open[i]));
    });
    open = next.map((rail) => open[rails.indexOf(rail)] ?? loose[loose.push(endOn(rail, ray)) - 1]);
    rails = next;
    joinInPairs(loose);
  }
  return walkRings(starts);
}

function curvesIn({ eye, curved }: Seams, grade: Grader, slabs: readonly Slab[], final?: number): Seam[] {
  const found: Seam[] = [];
  for (const slab of slabs) {
    let probing = curved;
    for (const [i, far] of slab.rails.entries()) {
      const beyond = probing && traceCurves(eye, grade, slab, i === 0 ? EYE : slab.rails[i - 1], far, found);
      if (final !== undefined && beyond === final) break;
      probing ||= far.casts === "curves";
    }
  }
  return found;
}

/**
 * For each of `least`, the rings round the part of the view that has at least that grade, filled even-odd. All that lies
 * behind a spot of the grade `final` has it too, and is not tested.
 */
export function regionsOf(
  view: readonly Point[],
  seams: Seams,
  grade: Grader,
  least: readonly number[],
  final?: number,
): Point[][][] {
  const { eye, list } = seams;
  const sides = sidesRound(eye, view);
  let slabs = slabsRound(eye, sides, list);
  const curves = curvesIn(seams, grade, slabs, final);
  if (curves.length > 0) slabs = slabsRound(eye, sides, [...list, ...curves]);
  const strips = stripsOf(seams, slabs);
  return least.map((wanted) =>
    ringsAlong(eye, slabs, (slab) => {
      const { rails } = slabs[slab];
      const bounds: SegmentInView[] = [];
      for (let i = 0; i < rails.length; i++) {
        const strip = strips[slab][i];
        if (!strip) continue;
        strip.grade ??= grade([strip.x, strip.y]);
        if (strip.grade >= wanted !== (bounds.length % 2 === 1)) bounds.push(i === 0 ? EYE : rails[i - 1]);
        if (strip.grade === final) break;
      }
      if (bounds.length % 2 === 1) bounds.push(rails[rails.length - 1]);
      return bounds;
    }),
  );
}
