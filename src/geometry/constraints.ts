// Inserts constraints into a triangulation by edge flips (Sloan), splitting them where they cross, overlap or meet.
import { distanceToSegment, EPSILON } from "./point.ts";
import { apexOf, flip, NONE, restoreDelaunay, sideOfVertex, type Triangulation, vertexAt } from "./triangulation.ts";

/** Whether a vertex lies on the way between two others, to within `EPSILON`. */
function liesBetween({ xy }: Triangulation, a: number, b: number, vertex: number): boolean {
  const ax = xy[2 * a];
  const ay = xy[2 * a + 1];
  const bx = xy[2 * b];
  const by = xy[2 * b + 1];
  const x = xy[2 * vertex];
  const y = xy[2 * vertex + 1];
  return (x - ax) * (x - bx) + (y - ay) * (y - by) < 0 && distanceToSegment(x, y, ax, ay, bx, by) <= EPSILON;
}

/** The half from `a` that leads to `b`, or else the last one before the way to `b`, turning right. */
function halfTowards(mesh: Triangulation, a: number, b: number): number {
  const { tail, next } = mesh;
  for (let half = mesh.leaving[a]; ; half = next[next[half]] ^ 1) {
    if (tail[half ^ 1] === b) return half;
    if (sideOfVertex(mesh, a, tail[half ^ 1], b) >= 0 && sideOfVertex(mesh, a, apexOf(mesh, half), b) < 0) return half;
  }
}

/** Flips away the sides that cross the way from `a` to `b`. */
function clearWay(mesh: Triangulation, a: number, b: number, crossed: readonly number[]): void {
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
 * Returns a function that makes the way between two vertices a run of sides constrained with a label.
 * `merge` gives the label for a side that two segments share.
 */
export function constraintInserter(
  mesh: Triangulation,
  merge: (first: number, second: number) => number,
): (from: number, to: number, label: number) => void {
  /** Stretches still to insert: two vertices and a label each. */
  const waiting: number[] = [];

  const release = (half: number): void => {
    waiting.push(mesh.tail[half], mesh.tail[half ^ 1], mesh.constraints[half >> 1]);
    mesh.constraints[half >> 1] = NONE;
  };

  /** Splits a constrained side where the way from `a` to `b` crosses it, and returns the vertex there. */
  const splitAcross = (half: number, a: number, b: number): number => {
    const { xy, tail, constraints } = mesh;
    const p = tail[half];
    const q = tail[half ^ 1];
    const label = constraints[half >> 1];
    const offset = sideOfVertex(mesh, a, b, p);
    const share = offset / (offset - sideOfVertex(mesh, a, b, q));
    const x = xy[2 * p] + (xy[2 * q] - xy[2 * p]) * share;
    const y = xy[2 * p + 1] + (xy[2 * q + 1] - xy[2 * p + 1]) * share;
    constraints[half >> 1] = NONE;
    const vertex = vertexAt(mesh, half, x, y, release);
    waiting.push(p, vertex, label, vertex, q, label);
    return vertex;
  };

  /** Inserts the way from `a` to `b` as one side, or returns a vertex at which it must be split first. */
  const constraintWhole = (a: number, b: number, label: number): number => {
    const { tail, next, constraints } = mesh;
    let way = halfTowards(mesh, a, b);
    const crossed: number[] = [];
    if (tail[way ^ 1] !== b) {
      // Each half crossed runs from the left of the way to its right.
      for (let half = next[way]; ; ) {
        if (liesBetween(mesh, a, b, tail[half])) return tail[half];
        if (liesBetween(mesh, a, b, tail[half ^ 1])) return tail[half ^ 1];
        if (constraints[half >> 1] !== NONE) return splitAcross(half, a, b);
        crossed.push(half);
        const apex = apexOf(mesh, half ^ 1);
        if (apex === b) break;
        half = sideOfVertex(mesh, a, b, apex) > 0 ? next[half ^ 1] : next[next[half ^ 1]];
      }
      clearWay(mesh, a, b, crossed);
      way = halfTowards(mesh, a, b);
    }
    constraints[way >> 1] = constraints[way >> 1] === NONE ? label : merge(label, constraints[way >> 1]);
    restoreDelaunay(mesh, crossed);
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
      const via = a === b ? NONE : constraintWhole(a, b, its);
      // Beneath what the split has added, so that a crossed side is whole again before the way goes on.
      if (via !== NONE) waiting.splice(stretch, 0, via, b, its, a, via, its);
    }
  };
}
