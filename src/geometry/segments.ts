// Cutting segments and joining them again. A joined result depends only on the points covered, not on how they came.

import { groupBy } from "./groups.ts";
import { type Box, distanceBetween, distanceToSegment, EPSILON, type Point, pointAlong, type Ring } from "./point.ts";
import { intersect, NO_SPANS, type Spans, subtract } from "./spans.ts";

export type Segment = readonly [from: Point, to: Point];

/** A point this near to a line is on it. */
const ON_LINE = 10 * EPSILON;
/** Ends this near are one point. */
export const JOIN = 1e-5;

const WHOLE: Spans = [0, 1];

export const reversed = ([a, b]: Segment): Segment => [b, a];
export const segmentsOfLine = (line: Ring): Segment[] => line.slice(1).map((end, i) => [line[i], end]);
export const segmentsOfRing = (ring: Ring): Segment[] => segmentsOfLine([...ring, ring[0]]);
export const hasLength = ([a, b]: Segment): boolean => distanceBetween(a, b) > JOIN;

/** Rounded off centre, so that no round number lies on the border between two keys. */
export const keyOf = (numbers: readonly number[], within = JOIN): string =>
  numbers.map((number) => Math.floor(number / within + 0.382)).join();

/** Left to right, then top down, blind to rounding. */
const inOrder = (a: Point, b: Point): number => (Math.abs(a[0] - b[0]) > ON_LINE ? a[0] - b[0] : a[1] - b[1]);
const byEnds = (s: Segment, t: Segment): number =>
  distanceBetween(s[0], t[0]) > ON_LINE ? inOrder(s[0], t[0]) : inOrder(s[1], t[1]);

export function partsOver([a, b]: Segment, shares: Spans): Segment[] {
  const at = (share: number): Point => (share === 0 ? a : share === 1 ? b : pointAlong(a, b, share));
  return Array.from({ length: shares.length / 2 }, (_, i) => [at(shares[2 * i]), at(shares[2 * i + 1])]);
}

/** Where a segment is in a box, by Liang–Barsky. One that runs along the right or bottom side is outside. */
export function spansInBox([a, b]: Segment, { left, top, right, bottom }: Box): Spans {
  const between = (from: number, to: number, least: number, most: number): Spans => {
    if (Math.abs(to - from) <= ON_LINE) return from >= least - ON_LINE && from < most - ON_LINE ? WHOLE : NO_SPANS;
    const [s, t] = [(least - from) / (to - from), (most - from) / (to - from)];
    return intersect(WHOLE, s < t ? [s, t] : [t, s]);
  };
  return intersect(between(a[0], b[0], left, right), between(a[1], b[1], top, bottom));
}

/** The shares of the way along `segment`, which may lie past its ends, of the ends of another on the same line. */
function sharesOf([a, b]: Segment, [p, q]: Segment): [number, number] | undefined {
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  const [ex, ey] = [q[0] - p[0], q[1] - p[1]];
  const squared = dx * dx + dy * dy;
  // The longer of the two gives the truer line.
  const aligned =
    squared >= ex * ex + ey * ey
      ? isOnLine(p, a, dx, dy) && isOnLine(q, a, dx, dy)
      : isOnLine(a, p, ex, ey) && isOnLine(b, p, ex, ey);
  if (!aligned) return undefined;
  return [((p[0] - a[0]) * dx + (p[1] - a[1]) * dy) / squared, ((q[0] - a[0]) * dx + (q[1] - a[1]) * dy) / squared];
}

function isOnLine(point: Point, start: Point, dx: number, dy: number): boolean {
  return Math.abs(dx * (point[1] - start[1]) - dy * (point[0] - start[0])) <= ON_LINE * (Math.abs(dx) + Math.abs(dy));
}

/** The parts of some segments that none of the others lies along. */
export function subtractSegments(segments: readonly Segment[], others: readonly Segment[]): Segment[] {
  return segments.flatMap((segment) => {
    let left = WHOLE;
    for (let i = 0; i < others.length && left.length > 0; i++) {
      const shares = sharesOf(segment, others[i]);
      if (shares) left = subtract(left, shares[0] < shares[1] ? shares : shares.reverse());
    }
    return partsOver(segment, left).filter(hasLength);
  });
}

/** Joins segments wherever they run on or overlap. Unless `directed`, each is turned to run right or down. */
export function mergeSegments(segments: readonly Segment[], directed: boolean): Segment[] {
  const merged: Segment[] = [];
  for (const given of segments) {
    let segment = directed || inOrder(...given) < 0 ? given : reversed(given);
    for (let i = merged.length - 1; i >= 0; i--) {
      const shares = sharesOf(merged[i], segment);
      if (!shares) continue;
      const [start, end] = shares;
      const slack = JOIN / distanceBetween(...merged[i]);
      if (end < start || end < -slack || start > 1 + slack) continue;
      segment = [(start < 0 ? segment : merged[i])[0], (end > 1 ? segment : merged[i])[1]];
      merged.splice(i, 1);
      i = merged.length;
    }
    merged.push(segment);
  }
  return merged.sort(byEnds);
}

/** A line without the points at which it goes straight on. */
export function withoutStraights(points: readonly Point[]): Point[] {
  const kept: Point[] = [];
  points.forEach((point, i) => {
    const [last, next] = [kept.at(-1), points[i + 1]];
    if (!last || !next || distanceToSegment(...point, ...last, ...next) > ON_LINE) kept.push(point);
  });
  return kept;
}

/** A ring without the points at which it goes straight on. */
export function cornersAmong(ring: readonly Point[]): Point[] {
  const [first, ...rest] = withoutStraights(ring);
  // From its first sure corner round to that again, so that the two ends are judged too.
  return rest.length > 1 ? withoutStraights([...rest, first, rest[0]]).slice(0, -1) : [];
}

/** Strings segments into lines, end to start. Where several go on, a line turns as far right as it can. */
export function chain(segments: readonly Segment[]): Point[][] {
  const links = segments
    .toSorted(byEnds)
    .map(([a, b]) => ({ a, b, start: keyOf(a), end: keyOf(b) }))
    .filter(({ start, end }) => start !== end);
  type Link = (typeof links)[number];
  const ends = new Set(links.map(({ end }) => end));
  const leaving = groupBy(links, ({ start }) => start);
  // Lines are begun at their free ends, and only then are the loops.
  const left = new Set([...links.filter(({ start }) => !ends.has(start)), ...links]);
  const lines: Point[][] = [];
  for (const first of left) {
    const points = [first.a];
    for (let link: Link | undefined = first; link; ) {
      const { a, b, end }: Link = link;
      left.delete(link);
      points.push(b);
      const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
      const turn = ({ b: [x, y] }: Link): number =>
        Math.atan2(dx * (y - b[1]) - dy * (x - b[0]), dx * (x - b[0]) + dy * (y - b[1]));
      const ways: Link[] = leaving.get(end)?.filter((next) => next === first || left.has(next)) ?? [];
      const [next]: Link[] = ways.sort((p, q) => turn(q) - turn(p));
      link = next === first ? undefined : next;
    }
    lines.push(withoutStraights(points));
  }
  return lines;
}
