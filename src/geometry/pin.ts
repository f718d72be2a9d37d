// Forces segments into a triangulation, splitting them where they cross, overlap or end on one another.
import { distanceToSegment, EPSILON } from "./point.ts";
import { apexOf, flip, NONE, relax, sideOfVertex, type Triangles, vertexAt } from "./triangles.ts";

/** Whether a vertex lies on the way between two others, to within `EPSILON`. */
function liesBetween({ xy }: Triangles, a: number, b: number, vertex: number): boolean {
  const ax = xy[2 * a];
  const ay = xy[2 * a + 1];
  const bx = xy[2 * b];
  const by = xy[2 * b + 1];
  const x = xy[2 * vertex];
  const y = xy[2 * vertex + 1];
  return (x - ax) * (x - bx) + (y - ay) * (y - by) < 0 && distanceToSegment(x, y, ax, ay, bx, by) <= EPSILON;
}

/** The half from `a` that leads to `b`, or else the last one before the way to `b`, turning right. */
function halfTowards(mesh: Triangles, a: number, b: number): number {
  const { tail, next } = mesh;
  for (let half = mesh.leaving[a]; ; half = next[next[half]] ^ 1) {
    if (tail[half ^ 1] === b) return half;
    if (sideOfVertex(mesh, a, tail[half ^ 1], b) >= 0 && sideOfVertex(mesh, a, apexOf(mesh, half), b) < 0) return half;
  }
}

/** Flips away the sides that cross the way from `a` to `b`. */
function clearWay(mesh: Triangles, a: number, b: number, crossed: readonly number[]): void {
  const { tail } = mesh;
  const straddles = (p: number, q: number, r: number, s: number): boolean =>
    Math.sign(sideOfVertex(mesh, p, q, r)) * Math.sign(sideOfVertex(mesh, p, q, s)) < 0;
  for (let left = crossed; left.length > 0; ) {
    left = left.filter((half) => {
      if (!straddles(apexOf(mesh, half), apexOf(mesh, half ^ 1), tail[half], tail[half ^ 1])) return true;
      flip(mesh, half);
      return straddles(a, b, tail[half], tail[half ^ 1]);
    });
  }
}

/**
 * Returns a function that makes the way between two vertices a run of sides pinned with a label.
 * `merge` gives the label for a side that two segments share.
 */
export function pinner(
  mesh: Triangles,
  merge: (first: number, second: number) => number,
): (from: number, to: number, label: number) => void {
  /** Stretches still to pin: two vertices and a label each. */
  const waiting: number[] = [];

  const unpin = (half: number): void => {
    waiting.push(mesh.tail[half], mesh.tail[half ^ 1], mesh.pins[half >> 1]);
    mesh.pins[half >> 1] = NONE;
  };

  /** Splits a pinned side where the way from `a` to `b` crosses it, and returns the vertex there. */
  const splitAcross = (half: number, a: number, b: number): number => {
    const { xy, tail, pins } = mesh;
    const p = tail[half];
    const q = tail[half ^ 1];
    const label = pins[half >> 1];
    const offset = sideOfVertex(mesh, a, b, p);
    const share = offset / (offset - sideOfVertex(mesh, a, b, q));
    const x = xy[2 * p] + (xy[2 * q] - xy[2 * p]) * share;
    const y = xy[2 * p + 1] + (xy[2 * q + 1] - xy[2 * p + 1]) * share;
    pins[half >> 1] = NONE;
    const vertex = vertexAt(mesh, half, x, y, unpin);
    waiting.push(p, vertex, label, vertex, q, label);
    return vertex;
  };

  /** Pins the way from `a` to `b` as one side, or returns a vertex at which it must be split first. */
  const pinWhole = (a: number, b: number, label: number): number => {
    const { tail, next, pins } = mesh;
    let way = halfTowards(mesh, a, b);
    const crossed: number[] = [];
    if (tail[way ^ 1] !== b) {
      // Each half crossed runs from the left of the way to its right.
      for (let half = next[way]; ; ) {
        if (liesBetween(mesh, a, b, tail[half])) return tail[half];
        if (liesBetween(mesh, a, b, tail[half ^ 1])) return tail[half ^ 1];
        if (pins[half >> 1] !== NONE) return splitAcross(half, a, b);
        crossed.push(half);
        const apex = apexOf(mesh, half ^ 1);
        if (apex === b) break;
        half = sideOfVertex(mesh, a, b, apex) > 0 ? next[half ^ 1] : next[next[half ^ 1]];
      }
      clearWay(mesh, a, b, crossed);
      way = halfTowards(mesh, a, b);
    }
    pins[way >> 1] = pins[way >> 1] === NONE ? label : merge(label, pins[way >> 1]);
    relax(mesh, crossed);
    return NONE;
  };

  return (from, to, label) => {
    waiting.push(from, to, label);
    while (waiting.length > 0) {
      const stretch = waiting.length - 3;
      const a = waiting[stretch];
      const b = waiting[stretch + 1];
      const its = waiting[stretch + 2];
      waiting.length = stretch;
      const via = a === b ? NONE : pinWhole(a, b, its);
      // Beneath what the split has added, so that a crossed side is whole again before the way goes on.
      if (via !== NONE) waiting.splice(stretch, 0, via, b, its, a, via, its);
    }
  };
}
