import { type Edges, isCircle, radiusOf, startOf } from "./edges.ts";
import { clamp, distanceBetween, type Point, pointAlong } from "./point.ts";
import { NO_SPANS, type Spans, unite } from "./spans.ts";
import { touches } from "./touch.ts";

/**
 * The stretch of the screen from `a` to `b` that one edge hides from `eye`, in shares of the screen's length.
 * The eye must lie off the edge and off the screen's line, and a circle must not cut the screen.
 */
export function shadowOn(edges: Edges, edge: number, eye: Point, a: Point, b: Point): Spans {
  const ax = a[0] - eye[0];
  const ay = a[1] - eye[1];
  const bx = b[0] - eye[0];
  const by = b[1] - eye[1];
  const spread = ax * by - ay * bx;
  // A point is eye + u·a + v·b: in the triangle when u, v ≥ 0 and u + v ≤ 1, and cast onto the share v / (u + v).
  const u = (x: number, y: number): number => (x * by - y * bx) / spread;
  const v = (x: number, y: number): number => (ax * y - ay * x) / spread;
  const { coords } = edges;
  const px = coords[4 * edge] - eye[0];
  const py = coords[4 * edge + 1] - eye[1];

  if (isCircle(edges, edge)) {
    const half = Math.asin(Math.min(1, radiusOf(edges, edge) / distanceBetween(eye, startOf(edges, edge))));
    const tangents = [-half, half].map((turn) => {
      const x = px * Math.cos(turn) - py * Math.sin(turn);
      const y = px * Math.sin(turn) + py * Math.cos(turn);
      return clamp(v(x, y) / (u(x, y) + v(x, y)), 0, 1);
    });
    const cuts = half === Math.PI / 2 ? [0, 1] : [0, Math.min(...tangents), Math.max(...tangents), 1];
    let spans = NO_SPANS;
    for (let i = 1; i < cuts.length; i++) {
      const hides =
        cuts[i - 1] < cuts[i] && touches(edges, edge, eye, pointAlong(a, b, (cuts[i - 1] + cuts[i]) / 2)).length > 0;
      if (hides) spans = unite(spans, [cuts[i - 1], cuts[i]]);
    }
    return spans;
  }

  const qx = coords[4 * edge + 2] - eye[0];
  const qy = coords[4 * edge + 3] - eye[1];
  let u0 = u(px, py);
  let v0 = v(px, py);
  let u1 = u(qx, qy);
  let v1 = v(qx, qy);
  for (let side = 0; side < 3; side++) {
    const in0 = side === 0 ? u0 : side === 1 ? v0 : 1 - u0 - v0;
    const in1 = side === 0 ? u1 : side === 1 ? v1 : 1 - u1 - v1;
    if (in0 < 0 && in1 < 0) return NO_SPANS;
    if (in0 >= 0 && in1 >= 0) continue;
    const share = in0 / (in0 - in1);
    const cutU = side === 0 ? 0 : u0 + (u1 - u0) * share;
    const cutV = side === 1 ? 0 : v0 + (v1 - v0) * share;
    if (in0 < 0) {
      u0 = cutU;
      v0 = cutV;
    } else {
      u1 = cutU;
      v1 = cutV;
    }
  }
  const first = v0 / (u0 + v0);
  const second = v1 / (u1 + v1);
  return first < second ? [first, second] : second < first ? [second, first] : NO_SPANS;
}
