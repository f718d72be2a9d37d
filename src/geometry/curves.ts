// Finds, by probing and bisection, where a grade changes between two rails though no seam says so.
import { distanceBetween, type Point } from "./point.ts";
import type { Seam } from "./seams.ts";
import { depthOn, type Ray, rayAt, type SegmentInView, type Slab } from "./slabs.ts";

/** A small whole number for each point. */
export type Grader = (point: Point) => number;

/** Probes keep this far from the rails, which may be chords of what they stand for. */
const INSET = 0.025;
/** How closely a change is placed. */
const FINEST = 0.01;
/** The most between two probes on a ray, unless that would take more than `MOST_STRIDES`. */
const LONGEST_STRIDE = 4;
const MOST_STRIDES = 3;
/** The most between two points of a curve. */
const LONGEST_CHORD = 0.5;

/** The grades that a ray meets between two rails, as digits, and the depths at which they change. */
interface Probe {
  readonly ray: Ray;
  readonly reach: number;
  readonly grades: string;
  readonly changes: readonly number[];
}

export function pointOn(eye: Point, ray: Ray, depth: number): Point {
  return [eye[0] + ray.x * depth, eye[1] + ray.y * depth];
}

function probeRay(
  eye: Point,
  grade: Grader,
  near: SegmentInView,
  far: SegmentInView,
  angle: number,
  aside: number,
): Probe {
  const ray = rayAt(angle + aside);
  const start = depthOn(near, ray) + INSET;
  const reach = Math.max(start, depthOn(far, ray) - INSET);
  const changes: number[] = [];
  let before = grade(pointOn(eye, ray, start));
  let grades = `${before}`;
  const narrow = (from: number, first: number, to: number, last: number): void => {
    if (first === last) return;
    const middle = (from + to) / 2;
    if (to - from <= 2 * FINEST) {
      changes.push(middle);
      grades += last;
      return;
    }
    const between = grade(pointOn(eye, ray, middle));
    narrow(from, first, middle, between);
    narrow(middle, between, to, last);
  };
  const strides = Math.min(MOST_STRIDES, Math.ceil((reach - start) / LONGEST_STRIDE));
  for (let i = 1; i <= strides; i++) {
    const depth = start + ((reach - start) * i) / strides;
    const after = grade(pointOn(eye, ray, depth));
    narrow(depth - (reach - start) / strides, before, depth, after);
    before = after;
  }
  return { ray: rayAt(angle), reach, grades, changes };
}

/** Adds a seam along each change of grade between two rails of a slab. Gives the grade along `far`, if it has but one. */
export function traceCurves(
  eye: Point,
  grade: Grader,
  { from, to }: Slab,
  near: SegmentInView,
  far: SegmentInView,
  found: Seam[],
): number | undefined {
  const furthest = new Set<number>();
  const follow = (left: Probe, right: Probe): void => {
    for (const { grades } of [left, right]) furthest.add(Number(grades.at(-1)));
    const chordOf = (change: number, i: number): Seam => ({
      a: pointOn(eye, left.ray, change),
      b: pointOn(eye, right.ray, right.changes[i]),
      casts: "curves",
    });
    const chords = left.grades === right.grades ? left.changes.map(chordOf) : undefined;
    const turn = right.ray.angle - left.ray.angle;
    const width = turn * Math.max(left.reach, right.reach);
    const smooth = chords?.every(({ a, b }) => distanceBetween(a, b) <= LONGEST_CHORD);
    if (width <= 2 * FINEST || (smooth && (width <= LONGEST_STRIDE / 2 || turn <= 0.05))) {
      if (chords) found.push(...chords);
      else
        for (const { ray, reach } of [left, right])
          found.push({ a: eye, b: pointOn(eye, ray, reach), casts: "nothing" });
      return;
    }
    const middle = probeRay(eye, grade, near, far, left.ray.angle + turn / 2, 0);
    follow(left, middle);
    follow(middle, right);
  };

  // Where the rails meet there is no room to probe, so that tip is left out.
  const spare = [from, to].map((ray) => depthOn(far, ray) - depthOn(near, ray) - 2 * INSET);
  if (spare[0] <= 0 && spare[1] <= 0) return undefined;
  const turn = to.angle - from.angle;
  const tip = from.angle + (turn * spare[0]) / (spare[0] - spare[1]);
  const aside = Math.min(1e-6, turn / 4);
  follow(
    probeRay(eye, grade, near, far, spare[0] < 0 ? tip : from.angle, aside),
    probeRay(eye, grade, near, far, spare[1] < 0 ? tip : to.angle, -aside),
  );
  return furthest.size === 1 && Math.min(...spare) >= 0 ? [...furthest][0] : undefined;
}
