// The lines by which a corner's cover is counted: between the corners of cells, or between the centres.
import { distanceBetween, EPSILON, type Point } from "../../geometry/point.ts";
import { touches } from "../../geometry/touch.ts";
import { CLEAR, secondCrossing } from "../../geometry/trace.ts";
import { edgesOf } from "../../scene/barriers.ts";
import { cellCornersOf } from "../../scene/space/occupied.ts";
import { heightHiddenBy } from "./heights.ts";
import type { Pair } from "./pair.ts";
import { edgesInPlay, passesOnce } from "./width.ts";

/** Lines from one point, each with the edge that stops it, or `CLEAR`. */
export interface Pencil {
  readonly from: Point;
  readonly ends: readonly Point[];
  readonly stops: readonly number[];
  readonly stopped: number;
}

/** Finds the edge that stops a line within `margin` of the one between the centres. It must hide the whole height. */
function stopFinder(pair: Pair, margin: number): (from: Point, to: Point) => number {
  const edges = edgesOf(pair.scene.terrain);
  const nearby = edgesInPlay(pair, "effects", margin);
  const isFull: boolean[] = [];
  return (from, to) => {
    let outlines: number[] | undefined;
    for (let i = 0; i < nearby.length; i++) {
      const edge = nearby[i];
      if (isFull[i] === false || touches(edges, edge, from, to).length === 0) continue;
      if (passesOnce(pair, edge)) outlines = [...(outlines ?? []), edge];
      else {
        isFull[i] ??= heightHiddenBy(pair, edge, nearby) === 1;
        if (isFull[i]) return edge;
      }
    }
    return outlines ? secondCrossing(edges, outlines, from, to) : CLEAR;
  };
}

export function centreLineOf(pair: Pair): Pencil {
  const [from, to] = [pair.observer.eye, pair.target.eye];
  const stop = distanceBetween(from, to) <= EPSILON ? CLEAR : stopFinder(pair, pair.target.size / 2)(from, to);
  return { from, ends: [to], stops: [stop], stopped: stop === CLEAR ? 0 : 1 };
}

function furthestFrom(eye: Point, cells: readonly Point[][]): number {
  let furthest = 0;
  for (const corners of cells)
    for (const corner of corners) furthest = Math.max(furthest, distanceBetween(eye, corner));
  return furthest;
}

/** From the observer's best corner to the target's most open cell. Nothing on a gridless table. A place is a point. */
export function cornerLinesOf(pair: Pair): Pencil | undefined {
  const { scene, observer, target } = pair;
  const { space } = scene.board;
  const cells = cellCornersOf(space, target);
  if (cells.length === 0) return undefined;
  if (target.size === 0 || distanceBetween(observer.eye, target.eye) <= EPSILON) return centreLineOf(pair);
  const corners = observer.size === 0 ? [observer.eye] : cellCornersOf(space, observer).flat();
  const stopOf = stopFinder(pair, Math.max(furthestFrom(observer.eye, [corners]), furthestFrom(target.eye, cells)));
  // Of equally good corners the nearest is drawn.
  corners.sort((a, b) => distanceBetween(a, target.at) - distanceBetween(b, target.at));
  let best: Pencil | undefined;
  for (const from of corners) {
    for (const ends of cells) {
      const stops: number[] = [];
      const toBeat = best?.stopped ?? Infinity;
      let stopped = 0;
      for (let i = 0; i < ends.length && stopped < toBeat; i++) {
        stops.push(distanceBetween(from, ends[i]) <= EPSILON ? CLEAR : stopOf(from, ends[i]));
        if (stops[i] !== CLEAR) stopped++;
      }
      if (stopped < toBeat) best = { from, ends, stops, stopped };
      if (stopped === 0) return best;
    }
  }
  return best;
}
