import { memoize } from "../memoize.ts";
import { type Area, ringsOf } from "./area.ts";
import { columnAt, FILING_MARGIN, type Lattice, latticeOver, rowAt, visitBucketsAlong } from "./lattice.ts";
import { type Box, boxAround, distanceBetween, distanceToSegment, EPSILON, lengthOf, type Point } from "./point.ts";

/** A filled area, or bare polylines. */
export type Shape =
  | { readonly area: Area; readonly lines?: undefined }
  | { readonly area?: undefined; readonly lines: readonly (readonly Point[])[] };

const boxOfLines = memoize((lines: NonNullable<Shape["lines"]>) => boxAround(lines.flat()));

export const boxOfShape = (shape: Shape): Box => (shape.area ? shape.area.box : boxOfLines(shape.lines));

/**
 * The segments and circles that bound some shapes, filed in buckets. An edge is known by its number.
 * A segment is `x0, y0, x1, y1`. A circle is `x, y, radius, NaN`, which fails every quick test and so gets a close look.
 */
export interface Edges {
  readonly count: number;
  readonly coords: Float64Array;
  /** For each edge, the position of its shape in the list given. */
  readonly owners: Int32Array;
  readonly lattice: Lattice;
  /** Bucket `b` holds the entries from `starts[b]` up to `starts[b + 1]`. */
  readonly starts: Int32Array;
  readonly entries: Int32Array;
  /** Each entry's coordinates again, so that a walk reads memory in order. */
  readonly entryCoords: Float64Array;
  /** Scratch: the last query that met each edge. */
  readonly met: { readonly by: Float64Array; query: number };
}

const BUCKETS_PER_EDGE = 2;
/** Long edges get larger buckets, so that memory stays in step with their number. */
const MOST_FILINGS_PER_EDGE = 32;

export function indexEdges(shapes: readonly Shape[]): Edges {
  const coords: number[] = [];
  const owners: number[] = [];
  const addLine = (line: readonly Point[], closed: boolean, owner: number): void => {
    for (let i = closed ? 0 : 1; i < line.length; i++) {
      const a = line[(i + line.length - 1) % line.length];
      if (distanceBetween(a, line[i]) <= EPSILON) continue;
      coords.push(a[0], a[1], line[i][0], line[i][1]);
      owners.push(owner);
    }
  };
  shapes.forEach((shape, owner) => {
    for (const line of shape.lines ?? []) addLine(line, false, owner);
    for (const patch of shape.area?.patches ?? []) {
      if (patch.form === "polygon") for (const ring of ringsOf(patch)) addLine(ring, true, owner);
      else {
        coords.push(...patch.centre, patch.radius, Number.NaN);
        owners.push(owner);
      }
    }
  });
  return fileEdges(Float64Array.from(coords), Int32Array.from(owners));
}

function fileEdges(coords: Float64Array, owners: Int32Array): Edges {
  const count = owners.length;
  const bounds =
    count > 0
      ? { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity }
      : { left: 0, top: 0, right: 1, bottom: 1 };
  /** Hands over each edge as a segment and how far the edge strays from it. */
  const eachEdge = (
    use: (edge: number, ax: number, ay: number, bx: number, by: number, girth: number) => void,
  ): void => {
    for (let edge = 0, i = 0; edge < count; edge++, i += 4) {
      if (Number.isNaN(coords[i + 3])) use(edge, coords[i], coords[i + 1], coords[i], coords[i + 1], coords[i + 2]);
      else use(edge, coords[i], coords[i + 1], coords[i + 2], coords[i + 3], 0);
    }
  };
  let length = 0;
  eachEdge((_, ax, ay, bx, by, girth) => {
    length += Math.abs(bx - ax) + Math.abs(by - ay) + 8 * girth;
    bounds.left = Math.min(bounds.left, ax - girth, bx);
    bounds.top = Math.min(bounds.top, ay - girth, by);
    bounds.right = Math.max(bounds.right, ax + girth, bx);
    bounds.bottom = Math.max(bounds.bottom, ay + girth, by);
  });
  const fine = latticeOver(bounds, 1 + count * BUCKETS_PER_EDGE);
  const excess = (length * fine.density) / (1 + count * MOST_FILINGS_PER_EDGE);
  const lattice = excess > 1 ? latticeOver(bounds, 1 + (count * BUCKETS_PER_EDGE) / excess ** 2) : fine;
  const eachFiling = (file: (edge: number, bucket: number) => void): void =>
    eachEdge((edge, ax, ay, bx, by, girth) =>
      visitBucketsAlong(lattice, ax, ay, bx, by, girth + FILING_MARGIN, (first, last) => {
        for (let bucket = first; bucket <= last; bucket++) file(edge, bucket);
      }),
    );

  const starts = new Int32Array(lattice.columns * lattice.rows + 1);
  eachFiling((_, bucket) => starts[bucket]++);
  for (let bucket = 1; bucket < starts.length; bucket++) starts[bucket] += starts[bucket - 1];
  const entries = new Int32Array(starts[starts.length - 1]);
  const entryCoords = new Float64Array(4 * entries.length);
  eachFiling((edge, bucket) => {
    const entry = --starts[bucket];
    entries[entry] = edge;
    for (let i = 0; i < 4; i++) entryCoords[4 * entry + i] = coords[4 * edge + i];
  });
  return {
    count,
    coords,
    owners,
    lattice,
    starts,
    entries,
    entryCoords,
    met: { by: new Float64Array(count), query: 0 },
  };
}

export function isCircle(edges: Edges, edge: number): boolean {
  return Number.isNaN(edges.coords[4 * edge + 3]);
}

/** A segment's first end, or a circle's centre. */
export function startOf({ coords }: Edges, edge: number): Point {
  return [coords[4 * edge], coords[4 * edge + 1]];
}

export function endOf({ coords }: Edges, edge: number): Point {
  return [coords[4 * edge + 2], coords[4 * edge + 3]];
}

export function radiusOf({ coords }: Edges, edge: number): number {
  return coords[4 * edge + 2];
}

export function distanceToEdge(edges: Edges, edge: number, x: number, y: number): number {
  const { coords } = edges;
  const i = 4 * edge;
  if (isCircle(edges, edge)) return Math.abs(lengthOf(x - coords[i], y - coords[i + 1]) - coords[i + 2]);
  return distanceToSegment(x, y, coords[i], coords[i + 1], coords[i + 2], coords[i + 3]);
}

/** Every edge that comes within `margin` of the segment, once each, and some that only come near. */
export function edgesAlong(edges: Edges, a: Point, b: Point, margin = 0): number[] {
  const found: number[] = [];
  if (edges.count === 0) return found;
  const { starts, entries, entryCoords, met } = edges;
  const query = ++met.query;
  const ax = a[0];
  const ay = a[1];
  const dx = b[0] - ax;
  const dy = b[1] - ay;
  const reach = (margin + FILING_MARGIN) * lengthOf(dx, dy);
  visitBucketsAlong(edges.lattice, ax, ay, b[0], b[1], margin, (first, last) => {
    for (let entry = starts[first], end = starts[last + 1]; entry < end; entry++) {
      const i = 4 * entry;
      const side0 = dx * (entryCoords[i + 1] - ay) - dy * (entryCoords[i] - ax);
      const side1 = dx * (entryCoords[i + 3] - ay) - dy * (entryCoords[i + 2] - ax);
      if ((side0 > reach && side1 > reach) || (side0 < -reach && side1 < -reach)) continue;
      const edge = entries[entry];
      if (met.by[edge] === query) continue;
      met.by[edge] = query;
      found.push(edge);
    }
  });
  return found;
}

/** Exactly the edges within `radius` of a point, the limit included. */
export function edgesAround(edges: Edges, point: Point, radius: number): number[] {
  return edgesAlong(edges, point, point, radius).filter(
    (edge) => distanceToEdge(edges, edge, point[0], point[1]) <= radius + EPSILON,
  );
}

/** Whether a point is within `EPSILON` of any edge. Filing has a wider margin than that, so one bucket tells. */
export function isOnEdge(edges: Edges, x: number, y: number): boolean {
  const { lattice, starts, entries, entryCoords } = edges;
  const bucket = rowAt(lattice, y) * lattice.columns + columnAt(lattice, x);
  for (let entry = starts[bucket], end = starts[bucket + 1]; entry < end; entry++) {
    const i = 4 * entry;
    const dx = entryCoords[i + 2] - entryCoords[i];
    const dy = entryCoords[i + 3] - entryCoords[i + 1];
    const side = dx * (y - entryCoords[i + 1]) - dy * (x - entryCoords[i]);
    if (Math.abs(side) > FILING_MARGIN * (Math.abs(dx) + Math.abs(dy))) continue;
    if (distanceToEdge(edges, entries[entry], x, y) <= EPSILON) return true;
  }
  return false;
}
