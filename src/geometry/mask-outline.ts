import { firstBandBelow, type Mask } from "./mask.ts";
import { type Box, boxHolds, distanceBetween, type Point, type Ring } from "./point.ts";

/** One end of a span, as high as its band. A left end is walked upwards, and a right end downwards. */
interface Side {
  readonly x: number;
  readonly from: number;
  readonly to: number;
  next: Side | undefined;
}

const isLeft = ({ from, to }: Side): boolean => from > to;

/** Joins the sides that meet a line between two bands, two by two. Cells that touch only at a corner are kept apart. */
function joinAlong(y: number, above: readonly Side[], below: readonly Side[]): void {
  let waiting: Side | undefined;
  for (let i = 0, k = 0; i < above.length || k < below.length; ) {
    const order = (above[i]?.x ?? Infinity) - (below[k]?.x ?? Infinity);
    const side = order < 0 || (order === 0 && !isLeft(above[i])) ? above[i++] : below[k++];
    if (waiting?.to === y) waiting.next = side;
    else if (waiting) side.next = waiting;
    waiting = waiting ? undefined : side;
  }
}

/** The rings along the sides of the cells, each with the mask on its right hand. */
export function steppedOutline(mask: Mask): Point[][] {
  const sides = mask.map(({ top, bottom, spans }) =>
    spans.map((x, i): Side => ({ x, from: i % 2 ? top : bottom, to: i % 2 ? bottom : top, next: undefined })),
  );
  mask.forEach(({ top, bottom }, i) => {
    if (mask[i - 1]?.bottom !== top) joinAlong(top, [], sides[i]);
    joinAlong(bottom, sides[i], mask[i + 1]?.top === bottom ? sides[i + 1] : []);
  });
  const rings: Point[][] = [];
  for (const band of sides) {
    for (const first of band) {
      if (!first.next) continue;
      const ring: Point[] = [];
      for (let side = first; side.next; ) {
        const { x, to, next } = side;
        if (next.x !== x) ring.push([x, to], [next.x, to]);
        side.next = undefined;
        side = next;
      }
      rings.push(ring);
    }
  }
  return rings;
}

/** Whether the mask lies all along the right hand of a line between two corners of cells. */
function staysInside(mask: Mask, [ax, ay]: Point, [bx, by]: Point): boolean {
  const isLevel = ay === by;
  let y = Math.min(ay, by) - Number(isLevel && bx < ax);
  const end = isLevel ? y + 1 : Math.max(ay, by);
  for (let i = firstBandBelow(mask, y); y < end; i++) {
    if (i === mask.length || mask[i].top > y) return false;
    const { bottom, spans } = mask[i];
    const enters = isLevel ? ax : ax + ((bx - ax) * (y - ay)) / (by - ay);
    y = Math.min(bottom, end);
    const leaves = isLevel ? bx : ax + ((bx - ax) * (y - ay)) / (by - ay);
    let span = 0;
    while (spans[span + 1] < Math.max(enters, leaves)) span += 2;
    if (!(spans[span] <= Math.min(enters, leaves))) return false;
  }
  return true;
}

/** In cells: how far a smooth outline may fall short of a stepped one. */
const TOLERANCE = 1.5;

/** Adds to `kept` the corners to keep from `first` up to `last`, which may count on past the ring's end. */
function simplify(mask: Mask, ring: Ring, first: number, last: number, kept: Point[]): void {
  const a = ring[first % ring.length];
  const b = ring[last % ring.length];
  let innermost = first + 1;
  let outermost = (first + last) >> 1;
  let most = 0;
  let least = 0;
  for (let i = first + 1; i < last; i++) {
    const corner = ring[i % ring.length];
    const inward = (b[0] - a[0]) * (corner[1] - a[1]) - (b[1] - a[1]) * (corner[0] - a[0]);
    if (inward > most) {
      innermost = i;
      most = inward;
    } else if (inward < least) {
      outermost = i;
      least = inward;
    }
  }
  const length = distanceBetween(a, b);
  if (last - first === 1 || (most === 0 && length > 0 && -least <= TOLERANCE * length && staysInside(mask, a, b))) {
    kept.push(a);
    return;
  }
  const split = most > 0 ? innermost : outermost;
  simplify(mask, ring, first, split, kept);
  simplify(mask, ring, split, last, kept);
}

/**
 * An outline without the steps, by Douglas–Peucker with chords that never leave the mask. Corners on the sides of
 * `frame` stay, so that the outlines in neighbouring frames meet.
 */
export function smoothOutline(mask: Mask, frame: Box): Point[][] {
  return steppedOutline(mask)
    .map((ring) => {
      const pinned: number[] = [];
      for (let i = 0; i < ring.length; i++) if (!boxHolds(frame, ring[i][0], ring[i][1], -0.5)) pinned.push(i);
      const starts = pinned.length > 0 ? pinned : [0];
      const kept: Point[] = [];
      for (const [i, start] of starts.entries())
        simplify(mask, ring, start, starts[i + 1] ?? starts[0] + ring.length, kept);
      return kept;
    })
    .filter((ring) => ring.length > 2);
}
