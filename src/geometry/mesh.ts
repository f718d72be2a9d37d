// The constrained Delaunay triangulation of a map, in which every edge is a run of sides.

import { constraintInserter } from "./constraints.ts";
import { type Edges, isCircle, radiusOf, startOf } from "./edges.ts";
import { columnAt, type Lattice, rowAt } from "./lattice.ts";
import { circleCorners, distanceToSegment, EPSILON } from "./point.ts";
import { FRAME, framedTriangles, NONE, type Triangulation, triangleAt, vertexAt } from "./triangulation.ts";

export interface Mesh {
  readonly edges: Edges;
  /** A side's constraint is the edge that it lies on, or `edges.count` plus a position in `shared`. */
  readonly triangles: Triangulation;
  /** For each side that lies on several edges, the two constraints that it stands for. */
  readonly shared: readonly (readonly [number, number])[];
  /** For each bucket of the edges' lattice, a half near its middle. */
  readonly nearby: Int32Array;
  /** A circle is inserted as a polygon inside it. For each half, the circles that reach into its triangle. */
  readonly circles: readonly (readonly number[] | undefined)[] | undefined;
}

/** The segments to insert: `x0, y0, x1, y1` each, and the edge that each stands for. */
function segmentsOf(edges: Edges): { ends: number[]; labels: number[] } {
  const { coords } = edges;
  const ends: number[] = [];
  const labels: number[] = [];
  for (let edge = 0, i = 0; edge < edges.count; edge++, i += 4) {
    if (!isCircle(edges, edge)) {
      ends.push(coords[i], coords[i + 1], coords[i + 2], coords[i + 3]);
      labels.push(edge);
      continue;
    }
    circleCorners(startOf(edges, edge), radiusOf(edges, edge), Infinity).forEach((corner, k, corners) => {
      ends.push(...corner, ...corners[(k + 1) % corners.length]);
      labels.push(edge);
    });
  }
  return { ends, labels };
}

/** Puts a zero between the bits of a 16-bit number. */
function spreadBits(value: number): number {
  let bits = (value | (value << 8)) & 0x00ff00ff;
  bits = (bits | (bits << 4)) & 0x0f0f0f0f;
  bits = (bits | (bits << 2)) & 0x33333333;
  return (bits | (bits << 1)) & 0x55555555;
}

/** The points' positions in Morton order, in which each is near the one before. */
function curveOrder({ left, top, density, columns, rows }: Lattice, xy: readonly number[]): Float64Array {
  const count = xy.length / 2;
  const steps = (0x3fff * density) / Math.max(columns, rows);
  const keys = new Float64Array(count);
  for (let i = 0; i < count; i++) {
    keys[i] = (spreadBits((xy[2 * i] - left) * steps) + 2 * spreadBits((xy[2 * i + 1] - top) * steps)) * count + i;
  }
  return keys.sort().map((key) => key % count);
}

/**
 * Adds the points in ever finer rounds (a biased insertion order), which keeps both walks and flips few. Returns the
 * vertex of each.
 */
function addPoints(triangles: Triangulation, lattice: Lattice, xy: readonly number[]): Int32Array {
  const order = curveOrder(lattice, xy);
  const vertices = new Int32Array(order.length).fill(NONE);
  const nothingIsConstrained = (): void => {};
  let last = 0;
  for (let stride = 4 ** 8; stride >= 1; stride /= 4) {
    for (let i = 0; i < order.length; i += stride) {
      const point = order[i];
      if (vertices[point] !== NONE) continue;
      last = vertexAt(triangles, triangles.leaving[last], xy[2 * point], xy[2 * point + 1], nothingIsConstrained);
      vertices[point] = last;
    }
  }
  return vertices;
}

function halvesNearBuckets(triangles: Triangulation, { left, top, density, columns, rows }: Lattice): Int32Array {
  const nearby = new Int32Array(columns * rows);
  for (let bucket = 0; bucket < nearby.length; bucket++) {
    const column = bucket % columns;
    const start = bucket === 0 ? 0 : nearby[bucket - (column === 0 ? columns : 1)];
    const y = top + ((bucket - column) / columns + 0.5) / density;
    nearby[bucket] = triangleAt(triangles, start, left + (column + 0.5) / density, y);
  }
  return nearby;
}

/** A half of the triangle that holds a point. */
export function halfAt(mesh: Pick<Mesh, "edges" | "triangles" | "nearby">, x: number, y: number): number {
  const { lattice } = mesh.edges;
  return triangleAt(mesh.triangles, mesh.nearby[rowAt(lattice, y) * lattice.columns + columnAt(lattice, x)], x, y);
}

function circlesByHalf(mesh: Pick<Mesh, "edges" | "triangles" | "nearby">): Mesh["circles"] {
  const { edges, triangles } = mesh;
  const { xy, tail, next, constraints } = triangles;
  let circles: (number[] | undefined)[] | undefined;
  for (let edge = 0; edge < edges.count; edge++) {
    if (!isCircle(edges, edge)) continue;
    circles ??= new Array(triangles.halves).fill(undefined);
    const [x, y] = startOf(edges, edge);
    const reached = [halfAt(mesh, x, y)];
    for (const first of reached) {
      const here = circles[first] ?? [];
      if (here.at(-1) === edge) continue;
      here.push(edge);
      for (const half of [first, next[first], next[next[first]]]) {
        circles[half] = here;
        const a = 2 * tail[half];
        const b = 2 * tail[half ^ 1];
        const gap = distanceToSegment(x, y, xy[a], xy[a + 1], xy[b], xy[b + 1]);
        if (gap <= radiusOf(edges, edge) + EPSILON && constraints[half >> 1] !== FRAME) reached.push(half ^ 1);
      }
    }
  }
  return circles;
}

export function meshOf(edges: Edges): Mesh {
  const { ends, labels } = segmentsOf(edges);
  const triangles = framedTriangles(Math.ceil(1.25 * labels.length));
  const vertices = addPoints(triangles, edges.lattice, ends);
  const shared: [number, number][] = [];
  const constraint = constraintInserter(triangles, (first, second) => edges.count + shared.push([first, second]) - 1);
  const uses = new Int32Array(triangles.vertices);
  for (const vertex of vertices) uses[vertex]++;
  labels.forEach((label, i) => {
    const a = vertices[2 * i];
    const b = vertices[2 * i + 1];
    // Inserting a constraint starts with a search round the first vertex, which is slow at the hub of many walls.
    if (uses[a] <= uses[b]) constraint(a, b, label);
    else constraint(b, a, label);
  });
  const nearby = halvesNearBuckets(triangles, edges.lattice);
  return { edges, triangles, shared, nearby, circles: circlesByHalf({ edges, triangles, nearby }) };
}
