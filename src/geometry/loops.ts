import { type Box, boxAround, distanceBetween, distanceToSegment, EPSILON, type Point } from "./point.ts";
import { intersect, NO_SPANS, type Spans } from "./spans.ts";

/** Closed rings that enclose what an odd number of them surround. */
export interface Loops {
  readonly rings: readonly (readonly Point[])[];
  /** The rings cut into short runs, so that a query can skip most of a long coastline. */
  readonly runs: readonly RingPart[];
}

interface RingPart {
  readonly points: readonly Point[];
  readonly box: Box;
}

/** Where a line runs through a shape, judged just to its left and just to its right: they differ along an edge. */
export interface Sides {
  readonly left: Spans;
  readonly right: Spans;
}

export const NO_SIDES: Sides = { left: NO_SPANS, right: NO_SPANS };

const RUN_LENGTH = 24;
const WHOLE_LINE: Spans = [0, 1];

export function loopsOf(rings: readonly (readonly Point[])[]): Loops {
  const runs: RingPart[] = [];
  for (const ring of rings) {
    const closed = [...ring, ring[0]];
    for (let start = 0; start < ring.length; start += RUN_LENGTH) {
      const points = closed.slice(start, start + RUN_LENGTH + 1);
      runs.push({ points, box: boxAround(points, EPSILON) });
    }
  }
  return { rings, runs };
}

export function locate({ runs }: Loops, x: number, y: number): "inside" | "boundary" | "outside" {
  let inside = false;
  for (const { points, box } of runs) {
    if (y < box.top || y > box.bottom || x > box.right) continue;
    for (let i = 1; i < points.length; i++) {
      const ax = points[i - 1][0];
      const ay = points[i - 1][1];
      const bx = points[i][0];
      const by = points[i][1];
      if ((y < ay - EPSILON && y < by - EPSILON) || (y > ay + EPSILON && y > by + EPSILON)) continue;
      const turn = (bx - ax) * (y - ay) - (by - ay) * (x - ax);
      const close = Math.abs(turn) <= EPSILON * (Math.abs(bx - ax) + Math.abs(by - ay));
      if (close && distanceToSegment(x, y, ax, ay, bx, by) <= EPSILON) return "boundary";
      if (ay > y !== by > y && turn > 0 === by > ay) inside = !inside;
    }
  }
  return inside ? "inside" : "outside";
}

/** Where the line from `a` to `b` runs inside the loops. A corner within `EPSILON` of the line is on it. */
export function sidesOfLoops({ runs }: Loops, a: Point, b: Point): Sides {
  const length = distanceBetween(a, b);
  const ax = a[0];
  const ay = a[1];
  const ux = (b[0] - ax) / length;
  const uy = (b[1] - ay) / length;
  const left: number[] = [];
  const right: number[] = [];
  let grazes = false;
  for (const { points, box } of runs) {
    const middle = ux * (box.top + box.bottom - 2 * ay) - uy * (box.left + box.right - 2 * ax);
    if (Math.abs(middle) > Math.abs(ux) * (box.bottom - box.top) + Math.abs(uy) * (box.right - box.left)) continue;
    let before = 0;
    for (let i = 0; i < points.length; i++) {
      const q = points[i];
      let offset = ux * (q[1] - ay) - uy * (q[0] - ax);
      if (Math.abs(offset) <= EPSILON) {
        offset = 0;
        grazes = true;
      }
      if (i > 0 && (offset > 0 !== before > 0 || offset < 0 !== before < 0)) {
        const p = points[i - 1];
        const share = before / (before - offset);
        const x = offset === 0 ? q[0] : p[0] + (q[0] - p[0]) * share;
        const y = offset === 0 ? q[1] : p[1] + (q[1] - p[1]) * share;
        const t = ((x - ax) * ux + (y - ay) * uy) / length;
        if (offset < 0 !== before < 0) left.push(t);
        if (offset > 0 !== before > 0) right.push(t);
      }
      before = offset;
    }
  }
  if (left.length + right.length === 0) return NO_SIDES;
  const onLeft = withinLine(left);
  return { left: onLeft, right: grazes ? withinLine(right) : onLeft };
}

function withinLine(crossings: number[]): Spans {
  return intersect(
    crossings.sort((s, t) => s - t),
    WHOLE_LINE,
  );
}
