// The lines by which a corner's cover is counted: between the corners of cells, or between the centres.
import type { Edges } from "../../geometry/edges.ts";
import { distanceBetween, EPSILON, type Point } from "../../geometry/point.ts";
import { touches } from "../../geometry/touch.ts";
import { CLEAR, secondCrossing } from "../../geometry/trace.ts";
import { memoize } from "../../memoize.ts";
import { edgesOf } from "../../scene/barriers.ts";
import type { Body } from "../../scene/creatures.ts";
import { cellCornersOf } from "../../scene/space/occupied.ts";
import type { Space } from "../../scene/space/space.ts";
import type { Stance } from "../stance.ts";
import { isPlace } from "./creature-in-the-way.ts";
import { hidesWholeHeight } from "./obstacles.ts";
import type { Pair } from "./pair.ts";
import { edgesInPlay, passesOnce } from "./width.ts";

/** Lines from one point, each with the edge that stops it, or `CLEAR`. */
export interface Pencil {
  readonly from: Point;
  readonly ends: readonly Point[];
  readonly stops: readonly number[];
  readonly stopped: number;
}

/** The edges that may stop a pair's lines, and which of them hide the whole height, as far as that has been asked. */
interface Candidates {
  readonly pair: Pair;
  readonly edges: Edges;
  readonly nearby: readonly number[];
  readonly isFull: boolean[];
}

/** For lines that keep within `margin` of the one between the centres. */
function candidatesFor(pair: Pair, margin: number): Candidates {
  return { pair, edges: edgesOf(pair.scene.terrain), nearby: edgesInPlay(pair, "effects", margin), isFull: [] };
}

/** A quick test, which most edges fail: both ends of a segment lie plainly to one side of the line. */
function liesAside({ coords }: Edges, edge: number, from: Point, to: Point): boolean {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const first = dx * (coords[4 * edge + 1] - from[1]) - dy * (coords[4 * edge] - from[0]);
  const second = dx * (coords[4 * edge + 3] - from[1]) - dy * (coords[4 * edge + 2] - from[0]);
  const slack = EPSILON * (Math.abs(dx) + Math.abs(dy));
  return (first > slack && second > slack) || (first < -slack && second < -slack);
}

/** The edge that stops a line, or `CLEAR`. Only what hides the whole height does. */
function stopOf({ pair, edges, nearby, isFull }: Candidates, from: Point, to: Point): number {
  let outlines: number[] | undefined;
  for (let i = 0; i < nearby.length; i++) {
    const edge = nearby[i];
    if (liesAside(edges, edge, from, to) || touches(edges, edge, from, to).length === 0) continue;
    if (passesOnce(pair, edge)) outlines = [...(outlines ?? []), edge];
    else {
      isFull[i] ??= hidesWholeHeight(pair, edge, nearby);
      if (isFull[i]) return edge;
    }
  }
  return outlines ? secondCrossing(edges, outlines, from, to) : CLEAR;
}

export function centreLineOf(pair: Pair): Pencil {
  const from = pair.observer.eye;
  const to = pair.target.eye;
  const stop =
    distanceBetween(from, to) <= EPSILON ? CLEAR : stopOf(candidatesFor(pair, pair.target.size / 2), from, to);
  return { from, ends: [to], stops: [stop], stopped: stop === CLEAR ? 0 : 1 };
}

/** The corners of a body's cells where it last stood, and how far the furthest is from its eye. */
const cornersOfBody = memoize(
  (_: Body, { space, stance }: { space: Space; stance: Stance }) => {
    const cells = isPlace(stance) ? [[stance.eye]] : cellCornersOf(space, stance);
    const corners = cells.length === 1 ? cells[0] : cells.flat();
    const reach = corners.reduce((most, corner) => Math.max(most, distanceBetween(stance.eye, corner)), 0);
    return { stance, cells, corners, reach };
  },
  (kept, { stance }) => kept.stance === stance,
);

function nearestTo(point: Point, corners: readonly Point[]): number {
  let nearest = 0;
  for (let i = 1; i < corners.length; i++)
    if (distanceBetween(corners[i], point) < distanceBetween(corners[nearest], point)) nearest = i;
  return nearest;
}

/** From the observer's best corner to the target's most open cell. Nothing on a gridless table. A place is a point. */
export function cornerLinesOf(pair: Pair): Pencil | undefined {
  const { scene, observer, target } = pair;
  const { space } = scene.board;
  if (isPlace(target) || distanceBetween(observer.eye, target.eye) <= EPSILON)
    return cellCornersOf(space, target).length === 0 ? undefined : centreLineOf(pair);
  const { cells, reach } = cornersOfBody(target.body, { space, stance: target });
  if (cells.length === 0) return undefined;
  const own = cornersOfBody(observer.body, { space, stance: observer });
  const { corners } = own;
  const candidates = candidatesFor(pair, Math.max(own.reach, reach));
  // The search starts at the nearest corner, which is the one to draw if none is better.
  const nearest = nearestTo(target.at, corners);
  let best: Pencil | undefined;
  for (let turn = 0; turn < corners.length; turn++) {
    const from = corners[(nearest + turn) % corners.length];
    for (const ends of cells) {
      const stops: number[] = [];
      const toBeat = best?.stopped ?? ends.length + 1;
      let stopped = 0;
      for (let i = 0; i < ends.length && stopped < toBeat; i++) {
        stops.push(distanceBetween(from, ends[i]) <= EPSILON ? CLEAR : stopOf(candidates, from, ends[i]));
        if (stops[i] !== CLEAR) stopped++;
      }
      if (stopped < toBeat) best = { from, ends, stops, stopped };
      if (stopped === 0) return best;
    }
  }
  return best;
}
