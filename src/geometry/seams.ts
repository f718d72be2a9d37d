// Gathers the seams that lie in a box round an eye.
import { bearingOf, pointAtBearing } from "./bends.ts";
import { type Box, boxAround, boxesMeet, distanceBetween, distanceToSegment, type Point } from "./point.ts";

/** A segment across which something may change. */
export interface Seam {
  readonly a: Point;
  readonly b: Point;
  /**
   * What else may change behind it, as seen from the eye: nothing; its `shadow`, which has straight sides;
   * or anything, along `curves`.
   */
  readonly casts: "nothing" | "shadow" | "curves";
}

export interface Seams {
  readonly eye: Point;
  readonly box: Box;
  readonly list: Seam[];
  /** Anything may change along curves from the very eye, and not just behind seams. */
  curved: boolean;
}

/** Seams that are nearer than this to each other, or to the eye, are in the same place. */
export const COINCIDENT = 1e-6;
/** How far a chord may stray from its circle. */
const CHORD_ERROR = 0.01;

export function addSeam(seams: Seams, a: Point, b: Point, casts: Seam["casts"]): void {
  const { box, eye } = seams;
  if (Math.max(a[0], b[0]) < box.left || Math.min(a[0], b[0]) > box.right) return;
  if (Math.max(a[1], b[1]) < box.top || Math.min(a[1], b[1]) > box.bottom) return;
  seams.list.push({ a, b, casts });
  if (casts === "curves" && distanceToSegment(...eye, ...a, ...b) <= COINCIDENT) seams.curved = true;
}

export function addRing(seams: Seams, ring: readonly Point[], casts: Seam["casts"]): void {
  for (let i = 0; i < ring.length; i++) addSeam(seams, ring[(i || ring.length) - 1], ring[i], casts);
}

/** Adds chords that meet at the eye's two tangents, so that the circle's shadow is exact. */
export function addCircle(seams: Seams, centre: Point, radius: number, casts: Seam["casts"]): void {
  if (radius <= 0 || !boxesMeet(boxAround([centre], radius), seams.box)) return;
  const { eye } = seams;
  const distance = distanceBetween(eye, centre);
  const toEye = bearingOf(centre, eye);
  const face = Math.acos(Math.min(1, radius / distance));
  const widest = Math.min(0.5, 2 * Math.acos(1 - Math.min(1, CHORD_ERROR / radius)));
  const ring: Point[] = [];
  for (const [start, turn] of [
    [toEye - face, 2 * face],
    [toEye + face, 2 * (Math.PI - face)],
  ]) {
    for (let i = 0, chords = Math.ceil(turn / widest); i < chords; i++) {
      ring.push(pointAtBearing(centre, start + (turn * i) / chords, radius));
    }
  }
  addRing(seams, ring, casts);
}
