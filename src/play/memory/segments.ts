// Cutting segments into squares and joining them again. Every result is in one form that depends only on the points
// covered, so that it tells nothing of how a wall was drawn, or of what lies outside the square.
import { type Area, areaHolds } from "../../geometry/area.ts";
import { locate, loopsOf } from "../../geometry/loops.ts";
import { type Box, cornersOf, distanceToSegment, lengthOf, type Point } from "../../geometry/point.ts";
import { NO_SPANS, type Spans, subtract, unite } from "../../geometry/spans.ts";

export type Segment = readonly [x0: number, y0: number, x1: number, y1: number];

/** In squares. Points nearer than this are one. */
const SAME = 1e-8;
/** How far to each side of a segment an area is tested. */
const PROBE = 1e-7;

export const rounded = (value: number): number => Math.round(value * 1e10) / 1e10 + 0;
const lengthOfSegment = ([x0, y0, x1, y1]: Segment): number => lengthOf(x1 - x0, y1 - y0);
const inOrder = (a: Segment, b: Segment): number => a[0] - b[0] || a[1] - b[1] || a[2] - b[2] || a[3] - b[3];
const reversed = ([x0, y0, x1, y1]: Segment): Segment => [x1, y1, x0, y0];

export function pointOn([x0, y0, x1, y1]: Segment, share: number): Point {
  return [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share];
}

function cutAt(segment: Segment, shares: number[], tidy: (value: number) => number): Segment[] {
  const points = [0, ...shares.filter((share) => share > 0 && share < 1).sort((s, t) => s - t), 1].map((share) =>
    pointOn(segment, share).map(tidy),
  );
  const parts = points.slice(1).map((end, i): Segment => [points[i][0], points[i][1], end[0], end[1]]);
  return parts.filter((part) => lengthOfSegment(part) > SAME);
}

/** Cuts a segment at each grid line in a box. Its parts outside the box come too, uncut. */
export function cutAtGrid(segment: Segment, cell: number, box: Box): Segment[] {
  const [x0, y0, x1, y1] = segment;
  const shares: number[] = [];
  for (let i = 0; i <= Math.round((box.right - box.left) / cell); i++) {
    shares.push((box.left + i * cell - x0) / (x1 - x0), (box.top + i * cell - y0) / (y1 - y0));
  }
  return cutAt(segment, shares, (value) => {
    const line = Math.round(value / cell) * cell;
    return rounded(Math.abs(value - line) <= SAME ? line : value);
  });
}

/** The one segment that two make, if they lie on one line, run the same way, and touch. */
function joined(a: Segment, b: Segment): Segment | undefined {
  const [dx, dy] = [a[2] - a[0], a[3] - a[1]];
  const along = (x: number, y: number): number => ((x - a[0]) * dx + (y - a[1]) * dy) / lengthOf(dx, dy);
  const [start, end] = [along(b[0], b[1]), along(b[2], b[3])];
  if (end < start || end < -SAME || start > lengthOf(dx, dy) + SAME) return undefined;
  const [first, last] = [start < 0 ? b : a, end > lengthOf(dx, dy) ? b : a];
  const whole: Segment = [first[0], first[1], last[2], last[3]];
  const liesOn = (part: Segment): boolean =>
    distanceToSegment(part[0], part[1], ...whole) <= SAME && distanceToSegment(part[2], part[3], ...whole) <= SAME;
  return liesOn(a) && liesOn(b) ? whole : undefined;
}

/** Joins a few segments wherever they run on or overlap. Unless `directed`, each is turned to run right or down. */
export function mergeSegments(segments: readonly Segment[], directed: boolean): Segment[] {
  const merged: Segment[] = [];
  for (const given of segments) {
    let segment = directed || inOrder(given, reversed(given)) < 0 ? given : reversed(given);
    for (let i = merged.length - 1; i >= 0; i--) {
      const whole = joined(merged[i], segment);
      if (!whole) continue;
      segment = whole;
      merged.splice(i, 1);
      i = merged.length;
    }
    merged.push(segment);
  }
  return merged.sort(inOrder);
}

/** The shares of the way along `a` at which `b` crosses it or ends on it. */
function meetings(a: Segment, b: Segment): number[] {
  const [ax, ay, bx, by] = [a[2] - a[0], a[3] - a[1], b[2] - b[0], b[3] - b[1]];
  const ends = [0, 2].filter((i) => distanceToSegment(b[i], b[i + 1], ...a) <= SAME);
  if (ends.length > 0) return ends.map((i) => ((b[i] - a[0]) * ax + (b[i + 1] - a[1]) * ay) / (ax * ax + ay * ay));
  const cross = ax * by - ay * bx;
  const onB = ((b[0] - a[0]) * ay - (b[1] - a[1]) * ax) / cross;
  return onB > 0 && onB < 1 ? [((b[0] - a[0]) * by - (b[1] - a[1]) * bx) / cross] : [];
}

/** The rim of the part of an area that is in a square, with the area on its right. `edges` are the area's, in there. */
export function rimInSquare(area: Area, edges: readonly Segment[], square: Box): Segment[] {
  const corners = cornersOf(square);
  const sides = corners.map((corner, i) => [...corner, ...corners[(i + 1) % 4]].map(rounded) as unknown as Segment);
  if (edges.length === 0) return areaHolds(area, square.left + PROBE, square.top + PROBE) ? sides.sort(inOrder) : [];
  const rim = [...sides, ...edges].flatMap((segment, i) => {
    const shares = edges.flatMap((other) => (other === segment ? [] : meetings(segment, other)));
    return cutAt(segment, shares, rounded).flatMap((part) => {
      const [x, y] = pointOn(part, 0.5);
      const scale = PROBE / lengthOfSegment(part);
      const [dx, dy] = [(part[1] - part[3]) * scale, (part[2] - part[0]) * scale];
      const onRight = areaHolds(area, x + dx, y + dy);
      const onLeft = i >= sides.length && areaHolds(area, x - dx, y - dy);
      return onRight === onLeft ? [] : [onRight ? part : reversed(part)];
    });
  });
  return mergeSegments(rim, true);
}

/** Takes out the seams between the rims of neighbouring squares, where two run along one line opposite ways. */
function withoutSeams(rims: readonly Segment[]): Segment[] {
  const kept: Segment[] = [];
  const lines = [new Map<number, Spans[]>(), new Map<number, Spans[]>()];
  for (const segment of rims) {
    const along = segment[1] === segment[3] ? 0 : segment[0] === segment[2] ? 1 : undefined;
    if (along === undefined) kept.push(segment);
    else {
      const [from, to] = [segment[along], segment[along + 2]];
      const ways = lines[along].get(segment[1 - along]) ?? [NO_SPANS, NO_SPANS];
      ways[from < to ? 0 : 1] = unite(ways[from < to ? 0 : 1], [Math.min(from, to), Math.max(from, to)]);
      lines[along].set(segment[1 - along], ways);
    }
  }
  lines.forEach((byPlace, along) => {
    for (const [at, ways] of byPlace) {
      for (const way of [0, 1]) {
        const spans = subtract(ways[way], ways[1 - way]);
        for (let i = 0; i < spans.length; i += 2) {
          const [from, to] = [spans[i + way], spans[i + 1 - way]];
          if (Math.abs(to - from) > SAME) kept.push(along === 0 ? [from, at, to, at] : [at, from, at, to]);
        }
      }
    }
  });
  return kept;
}

function withoutStraights(points: readonly Point[]): Point[] {
  const kept: Point[] = [];
  points.forEach((point, i) => {
    const [last, next] = [kept.at(-1), points[i + 1]];
    if (!last || !next || distanceToSegment(...point, ...last, ...next) > SAME) kept.push(point);
  });
  return kept;
}

const keyOf = (x: number, y: number): string => `${Math.round(x * 1e6 + 0.25)},${Math.round(y * 1e6 + 0.25)}`;

/** Strings segments into lines, end to start. Where several go on, a line turns as far right as it can. */
export function chain(segments: readonly Segment[]): Point[][] {
  const ends = new Set(segments.map((segment) => keyOf(segment[2], segment[3])));
  const sorted = segments.toSorted(inOrder);
  // Lines are begun at their free ends, and only then are the loops.
  const left = new Set([...sorted.filter(([x, y]) => !ends.has(keyOf(x, y))), ...sorted]);
  const starting = new Map<string, Segment[]>();
  for (const segment of left) {
    const key = keyOf(segment[0], segment[1]);
    starting.set(key, [...(starting.get(key) ?? []), segment]);
  }
  const lines: Point[][] = [];
  for (const first of left) {
    const points: Point[] = [[first[0], first[1]]];
    for (let segment: Segment | undefined = first; segment; ) {
      const [x0, y0, x, y]: Segment = segment;
      left.delete(segment);
      points.push([x, y]);
      const turn = (next: Segment): number =>
        Math.atan2(
          (x - x0) * (next[3] - y) - (y - y0) * (next[2] - x),
          (x - x0) * (next[2] - x) + (y - y0) * (next[3] - y),
        );
      const ways: Segment[] = starting.get(keyOf(x, y))?.filter((next) => next === first || left.has(next)) ?? [];
      const [next]: Segment[] = ways.sort((a, b) => turn(b) - turn(a));
      segment = next === first ? undefined : next;
    }
    lines.push(withoutStraights(points));
  }
  return lines;
}

/** Twice the area, positive for a ring that runs clockwise. */
function areaWithin(ring: readonly Point[]): number {
  const [[x0, y0]] = ring;
  return ring.reduce((sum, [x, y], i) => {
    const next = ring[(i + 1) % ring.length];
    return sum + (x - x0) * (next[1] - y0) - (next[0] - x0) * (y - y0);
  }, 0);
}

/** The polygons that the rims of some squares make together. */
export function polygonsOf(rims: readonly Segment[]): { outer: Point[]; holes: Point[][] }[] {
  const rings = chain(withoutSeams(rims))
    .map((line) => (keyOf(...line[0]) === keyOf(...line[line.length - 1]) ? line.slice(0, -1) : line))
    .filter((ring) => ring.length > 2);
  const polygons = rings.filter((ring) => areaWithin(ring) > 0).map((outer) => ({ outer, holes: [] as Point[][] }));
  const smallestFirst = polygons.toSorted((a, b) => areaWithin(a.outer) - areaWithin(b.outer));
  for (const hole of rings.filter((ring) => areaWithin(ring) < 0)) {
    const onRim = pointOn([...hole[0], ...hole[1]], 0.5);
    smallestFirst.find(({ outer }) => locate(loopsOf([outer]), ...onRim) === "inside")?.holes.push(hole);
  }
  return polygons;
}
