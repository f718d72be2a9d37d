// An incremental Delaunay triangulation, in half-edges. Exact predicates keep it valid however nearly its points line up.
import { orient2d } from "robust-predicates";
import { EPSILON, lengthOf } from "./point.ts";

/**
 * Each side is two halves, `h` and `h ^ 1`, which run opposite ways and keep their numbers through flips.
 * A half has its triangle on its right hand, with y down.
 */
export interface Triangulation {
  vertices: number;
  halves: number;
  /** `x, y` for each vertex. */
  xy: Float64Array;
  /** For each vertex, a half that starts there. */
  leaving: Int32Array;
  /** For each half, the vertex where it starts. */
  tail: Int32Array;
  /** For each half, the next round its triangle; `NONE` outside the frame. */
  next: Int32Array;
  /** For each side, `h >> 1`: `NONE`, or the label of its constraint, and then it is never flipped. */
  constraints: Int32Array;
}

export const NONE = -1;
/** The label of the four outermost sides. */
export const FRAME = -2;
/** Every vertex and eye must be nearer than this to both axes. */
const FRAME_REACH = 2 ** 24;

/** Positive when (x, y) is to the right of the way from vertex `a` to vertex `b`. Exact. */
function sideOfPoint({ xy }: Triangulation, a: number, b: number, x: number, y: number): number {
  return -orient2d(xy[2 * a], xy[2 * a + 1], xy[2 * b], xy[2 * b + 1], x, y);
}

export function sideOfVertex(mesh: Triangulation, a: number, b: number, c: number): number {
  return sideOfPoint(mesh, a, b, mesh.xy[2 * c], mesh.xy[2 * c + 1]);
}

/** An empty frame, with room for about so many vertices. */
export function framedTriangles(expected: number): Triangulation {
  const none = new Int32Array(0);
  const mesh = {
    vertices: 4,
    halves: 10,
    xy: new Float64Array(0),
    leaving: none,
    tail: none,
    next: none,
    constraints: none,
  };
  makeRoom(mesh, expected + 4);
  mesh.xy.set([-1, -1, 1, -1, 1, 1, -1, 1].map((sign) => sign * FRAME_REACH));
  mesh.tail.set([0, 1, 1, 2, 2, 3, 3, 0, 2, 0]);
  mesh.next.fill(NONE, 0, 8);
  mesh.constraints.fill(FRAME, 0, 4);
  join(mesh, 0, 2, 8);
  join(mesh, 4, 6, 9);
  return mesh;
}

function makeRoom(mesh: Triangulation, vertices: number): void {
  const grown = <T extends Int32Array | Float64Array>(old: T, fresh: T): T => {
    fresh.set(old);
    return fresh;
  };
  mesh.xy = grown(mesh.xy, new Float64Array(2 * vertices));
  mesh.leaving = grown(mesh.leaving, new Int32Array(vertices));
  mesh.tail = grown(mesh.tail, new Int32Array(6 * vertices));
  mesh.next = grown(mesh.next, new Int32Array(6 * vertices));
  mesh.constraints = grown(mesh.constraints, new Int32Array(3 * vertices).fill(NONE));
}

function join({ next, tail, leaving }: Triangulation, a: number, b: number, c: number): void {
  next[a] = b;
  next[b] = c;
  next[c] = a;
  leaving[tail[a]] = a;
  leaving[tail[b]] = b;
  leaving[tail[c]] = c;
}

/** The corner that faces a half across its triangle. */
export function apexOf({ tail, next }: Triangulation, half: number): number {
  return tail[next[next[half]]];
}

/** Turns a side into the other diagonal of its two triangles, which must make a convex whole. */
export function flip(mesh: Triangulation, half: number): void {
  const { next, tail } = mesh;
  const a = next[half];
  const b = next[a];
  const c = next[half ^ 1];
  const d = next[c];
  tail[half] = tail[d];
  tail[half ^ 1] = tail[b];
  join(mesh, half, b, c);
  join(mesh, half ^ 1, d, a);
}

/** Whether the far corner is inside the near triangle's circle by more than rounding could account for. */
function wantsFlip(mesh: Triangulation, half: number): boolean {
  const { xy, tail } = mesh;
  const far = 2 * apexOf(mesh, half ^ 1);
  const near = 2 * apexOf(mesh, half);
  const ax = xy[2 * tail[half]] - xy[far];
  const ay = xy[2 * tail[half] + 1] - xy[far + 1];
  const bx = xy[2 * tail[half ^ 1]] - xy[far];
  const by = xy[2 * tail[half ^ 1] + 1] - xy[far + 1];
  const cx = xy[near] - xy[far];
  const cy = xy[near + 1] - xy[far + 1];
  const a = ax * ax + ay * ay;
  const b = bx * bx + by * by;
  const c = cx * cx + cy * cy;
  const inside = a * (bx * cy - by * cx) + b * (cx * ay - cy * ax) + c * (ax * by - ay * bx);
  if (inside <= 0) return false;
  const scale =
    a * (Math.abs(bx * cy) + Math.abs(by * cx)) +
    b * (Math.abs(cx * ay) + Math.abs(cy * ax)) +
    c * (Math.abs(ax * by) + Math.abs(ay * bx));
  return inside > 1e-14 * scale;
}

/** Restores the constrained Delaunay property round these sides, by Lawson's flips. Empties the list. */
export function restoreDelaunay(mesh: Triangulation, halves: number[]): void {
  const { next, constraints } = mesh;
  for (let half = halves.pop(); half !== undefined; half = halves.pop()) {
    if (constraints[half >> 1] !== NONE || !wantsFlip(mesh, half)) continue;
    halves.push(next[half], next[next[half]], next[half ^ 1], next[next[half ^ 1]]);
    flip(mesh, half);
  }
}

/** A half of the triangle that holds a point, found by a stochastic walk from any half inside the frame. */
export function triangleAt(mesh: Triangulation, start: number, x: number, y: number): number {
  const { next, tail } = mesh;
  let half = sideOfPoint(mesh, tail[start], tail[start ^ 1], x, y) < 0 ? start ^ 1 : start;
  // Always trying the same way out first could go round in a circle.
  for (let toss = 1; ; toss = (Math.imul(toss, 1664525) + 1013904223) | 0) {
    const first = toss < 0 ? next[half] : next[next[half]];
    const second = toss < 0 ? next[first] : next[half];
    if (sideOfPoint(mesh, tail[first], tail[first ^ 1], x, y) < 0) half = first ^ 1;
    else if (sideOfPoint(mesh, tail[second], tail[second ^ 1], x, y) < 0) half = second ^ 1;
    else return half;
  }
}

/** The corner of a half's triangle that is within `EPSILON` of a point, or `NONE`. */
export function cornerAt({ xy, tail, next }: Triangulation, half: number, x: number, y: number): number {
  for (let i = 0, side = half; i < 3; i++, side = next[side]) {
    if (lengthOf(xy[2 * tail[side]] - x, xy[2 * tail[side] + 1] - y) <= EPSILON) return tail[side];
  }
  return NONE;
}

/**
 * The vertex at a point, added if there is none. A constrained side that runs exactly through it is handed to
 * `release`.
 */
export function vertexAt(
  mesh: Triangulation,
  start: number,
  x: number,
  y: number,
  release: (half: number) => void,
): number {
  const found = triangleAt(mesh, start, x, y);
  const known = cornerAt(mesh, found, x, y);
  if (known !== NONE) return known;
  if (mesh.vertices === mesh.leaving.length) makeRoom(mesh, Math.ceil(1.5 * mesh.vertices));
  const { xy, tail, next, constraints } = mesh;
  const vertex = mesh.vertices++;
  xy[2 * vertex] = x;
  xy[2 * vertex + 1] = y;
  const rim = [found, next[found], next[next[found]]];
  const spokes = mesh.halves;
  mesh.halves += 6;
  for (let i = 0; i < 3; i++) {
    tail[spokes + 2 * i] = vertex;
    tail[spokes + 2 * i + 1] = tail[rim[i]];
  }
  for (let i = 0; i < 3; i++) join(mesh, spokes + 2 * i, rim[i], spokes + 2 * ((i + 1) % 3) + 1);
  for (let i = 0; i < 3; i++) {
    const half = rim[i];
    if (sideOfPoint(mesh, tail[half], tail[half ^ 1], x, y) !== 0) continue;
    if (constraints[half >> 1] !== NONE) release(half);
    rim.push(next[half ^ 1], next[next[half ^ 1]]);
    flip(mesh, half);
    break;
  }
  restoreDelaunay(mesh, rim);
  return vertex;
}
