import { outlineOfBlocks } from "./blocks.ts";
import { loopsOf, sidesOfLoops } from "./loops.ts";
import { blocksOf, type Mask } from "./mask.ts";
import { type Box, boxHolds, distanceBetween, type Point, type Ring } from "./point.ts";
import { measure } from "./spans.ts";

/** The rings along the sides of the cells, each with the mask on its right hand. */
export function steppedOutline(mask: Mask): Point[][] {
  return mask.length === 0 ? [] : outlineOfBlocks(blocksOf(mask));
}

/** In cells: how far a smooth outline may fall short of a stepped one. */
const TOLERANCE = 1.5;

/**
 * An outline without the steps, by Douglas–Peucker with chords that never leave the mask. Corners on the sides of
 * `frame` stay, so that the outlines in neighbouring frames meet.
 */
export function smoothOutline(mask: Mask, frame: Box): Point[][] {
  const stepped = steppedOutline(mask);
  const loops = loopsOf(stepped);
  const staysInside = (a: Point, b: Point): boolean => measure(sidesOfLoops(loops, a, b).right) > 1 - 1e-9;

  /** The corners to keep from `first` up to `last`. */
  const simplify = (ring: Ring, first: number, last: number): Point[] => {
    const [a, b] = [ring[first % ring.length], ring[last % ring.length]];
    if (last - first === 1) return [a];
    const length = distanceBetween(a, b);
    let [innermost, outermost, most, least] = [first + 1, (first + last) >> 1, 0, 0];
    for (let i = first + 1; i < last; i++) {
      const corner = ring[i % ring.length];
      const inward = (b[0] - a[0]) * (corner[1] - a[1]) - (b[1] - a[1]) * (corner[0] - a[0]);
      if (inward > most) [innermost, most] = [i, inward];
      if (inward < least) [outermost, least] = [i, inward];
    }
    if (most === 0 && -least <= TOLERANCE * length && length > 0 && staysInside(a, b)) return [a];
    const split = most > 0 ? innermost : outermost;
    return [...simplify(ring, first, split), ...simplify(ring, split, last)];
  };

  return stepped
    .map((ring) => {
      const pinned = ring.flatMap((corner, i) => (boxHolds(frame, ...corner, -0.5) ? [] : [i]));
      const starts = pinned.length > 0 ? pinned : [0];
      return starts.flatMap((start, i) => simplify(ring, start, starts[i + 1] ?? starts[0] + ring.length));
    })
    .filter((ring) => ring.length > 2);
}
