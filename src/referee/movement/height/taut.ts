// Gridless ways with height, pulled taut. Every change is priced by the ruling that `move` uses.
import { FULL_TURN, pointAtBearing } from "../../../geometry/bends.ts";
import { clamp, distanceBetween, EPSILON, type Point, pointAlong } from "../../../geometry/point.ts";
import { isSameHeight, type Position } from "../../../scene/levels.ts";
import type { Mover } from "../mover.ts";
import { flagsOf, type Step } from "../step.ts";
import { firstMet, obstructionsAlong } from "./airspace.ts";
import { SKIM } from "./flight.ts";
import { feetAt, floorUnder, positionWithFeet } from "./footholds.ts";
import { refusedAtEdges } from "./links.ts";
import { walkWithHeight } from "./walk.ts";

/** What it costs to go from the first place through the rest: `Infinity` if a route could not. The mover is on its feet. */
export function priceAlong(mover: Mover, refused: number, [start, ...path]: readonly Position[]): number {
  const steps: Step[] = [];
  if (walkWithHeight(mover, path, steps, start)) return Infinity;
  const isRefused = (step: Step, i: number): boolean => {
    const flags = isSameHeight(steps[i - 1] ?? start, step) ? refused : refusedAtEdges(mover, refused);
    return (flagsOf(step.terrainCost.events) & flags) > 0;
  };
  return steps.some(isRefused) ? Infinity : (steps.at(-1)?.total ?? 0);
}

/** A share of the way along a line on the map, and a height there. */
type Corner = readonly [share: number, feet: number];

/** Andrew's monotone chain, from the first corner to the last. */
function upperHull(corners: readonly Corner[]): Corner[] {
  const hull: Corner[] = [];
  for (const c of corners) {
    const sags = ([a, b]: Corner[]): boolean => (b[0] - a[0]) * (c[1] - a[1]) >= (b[1] - a[1]) * (c[0] - a[0]);
    while (hull.length > 1 && sags(hull.slice(-2))) hull.pop();
    hull.push(c);
  }
  return hull;
}

const MOST_CLEARED = 12;
/** In squares: how far a flight keeps from the top corners of what it clears. */
const CLEARANCE = 1e-6;

/** The shortest flight that keeps to the straight line on the map, over all that is in its way. It includes its ends. */
export function overTheTop(mover: Mover, from: Position, to: Position): Position[] | undefined {
  const [first, last] = [feetAt(mover.scene, from), feetAt(mover.scene, to)];
  const length = distanceBetween(from.at, to.at);
  if (length <= EPSILON) return [from, to];
  const obstructions = obstructionsAlong(mover, from.at, to.at);
  // Between two places on one floor, it must leave the floor to be flying.
  const floor = floorUnder(mover, from);
  const tops: Corner[] = floor && floor === floorUnder(mover, to) ? [[0.5, (first + last) / 2 + SKIM]] : [];
  while (tops.length <= 2 * MOST_CLEARED) {
    const hull = upperHull([[0, first], ...tops.sort((a, b) => a[0] - b[0] || a[1] - b[1]), [1, last]]);
    const [met] = hull.slice(1).flatMap(([end, after], i) => {
      const [start, before] = hull[i];
      const within = (share: number): number => clamp((share - start) / (end - start), 0, 1);
      const near = end > start ? obstructions.filter((each) => each.from < end && each.to > start) : [];
      const parts = near.map((whole) => ({ ...whole, from: within(whole.from), to: within(whole.to), whole }));
      return parts.find((part) => firstMet([part], before, after))?.whole ?? [];
    });
    if (!met) {
      const bends = hull
        .slice(1, -1)
        .map(([share, feet]) => positionWithFeet(mover, pointAlong(from.at, to.at, share), feet, from.level));
      return bends.every((bend) => bend !== undefined) ? [from, ...bends, to] : undefined;
    }
    const isOverAnEnd = (met.from === 0 && first < met.high - EPSILON) || (met.to === 1 && last < met.high - EPSILON);
    if (met.high === Infinity || (isOverAnEnd && met.stop.why === "floor")) return undefined;
    const top = met.high + (met.stop.why === "floor" ? SKIM : CLEARANCE);
    tops.push([Math.max(0, met.from - CLEARANCE / length), top], [Math.min(1, met.to + CLEARANCE / length), top]);
  }
  return undefined;
}

/** A flight by way of some points on the map that rises, or comes down, evenly. It includes its ends. */
export function evenSlope(
  mover: Mover,
  from: Position,
  points: readonly Point[],
  to: Position,
): Position[] | undefined {
  const [first, last] = [feetAt(mover.scene, from), feetAt(mover.scene, to)];
  const gone = [0];
  for (const [i, at] of points.entries()) gone.push(gone[i] + distanceBetween(points[i - 1] ?? from.at, at));
  const bends = points
    .slice(0, -1)
    .map((at, i) =>
      positionWithFeet(mover, at, first + ((last - first) * gone[i + 1]) / gone[points.length], from.level),
    );
  return bends.every((bend) => bend !== undefined) ? [from, ...bends, to] : undefined;
}

const ROUNDS = 4;
const HALVINGS = 9;
/** In squares: a change must save this much. */
const WORTH = 1e-5;

/** Drops each bend of a flight that it can, and slides the others toward the line between their neighbours. */
export function pulledTaut(mover: Mover, refused: number, way: readonly Position[]): Position[] {
  const places = [...way];
  for (let round = 0, moved = true; moved && round < ROUNDS; round++) {
    moved = false;
    for (let i = 1; i < places.length - 1; i++) {
      const [a, c] = [places[i - 1], places[i + 1]];
      let least = priceAlong(mover, refused, [a, places[i], c]);
      if (priceAlong(mover, refused, [a, c]) <= least + EPSILON && least < Infinity) {
        places.splice(i--, 1);
        moved = true;
        continue;
      }
      const [low, high] = [feetAt(mover.scene, a), feetAt(mover.scene, c)];
      for (const aim of ["up or down", c, a] as const) {
        const b = places[i];
        const [gone, left] = [distanceBetween(a.at, b.at), distanceBetween(b.at, c.at)];
        const feet = feetAt(mover.scene, b);
        const [at, height] =
          aim === "up or down"
            ? [b.at, low + ((high - low) * gone) / (gone + left || 1)]
            : [aim.at, aim === a ? low : high];
        for (let halving = 0, share = 0, step = 1; halving <= HALVINGS && share < 1; halving++, step /= 2) {
          const tried = share + step;
          const bend = positionWithFeet(mover, pointAlong(b.at, at, tried), feet + (height - feet) * tried, a.level);
          const price = bend ? priceAlong(mover, refused, [a, bend, c]) : Infinity;
          if (bend && price < least - WORTH) [places[i], least, share, moved] = [bend, price, tried, true];
        }
      }
    }
  }
  return places;
}

/** In squares: the first and the last distance by which stairs are tried somewhere else. */
const FIRST_SLIDE = 0.5;
const LAST_SLIDE = 1 / 128;
const BEARINGS = 8;

/** Slides each change of floor over its stairs, or along its edge, to where it costs least: a pattern search. */
export function withPassagesSlid(mover: Mover, refused: number, way: readonly Position[]): Position[] {
  const places = [way[0], ...way, way[way.length - 1]];
  const changes = (i: number): boolean =>
    !isSameHeight(places[i], places[i + 1]) && [i, i + 1].every((end) => floorUnder(mover, places[end]));
  for (let first = 1, last = 1; first < places.length - 2; first = last = last + 1) {
    while (last < places.length - 2 && changes(last)) last++;
    const priceWith = (passage: Position[]): number =>
      priceAlong(mover, refused, [places[first - 1], ...passage, places[last + 1]]);
    let best = places.slice(first, last + 1);
    let least = last > first ? priceWith(best) : 0;
    for (let slide = FIRST_SLIDE; least > 0 && slide >= LAST_SLIDE; ) {
      const before = least;
      for (let turn = 0; turn < BEARINGS; turn++) {
        const passage = best.map((place) => ({
          ...place,
          at: pointAtBearing(place.at, (turn * FULL_TURN) / BEARINGS, slide),
        }));
        const price = passage.every((place) => floorUnder(mover, place)) ? priceWith(passage) : Infinity;
        if (price < least - WORTH) [best, least] = [passage, price];
      }
      if (least === before) slide /= 2;
    }
    places.splice(first, best.length, ...best);
  }
  return places.filter(
    (place, i) =>
      i === 0 || distanceBetween(places[i - 1].at, place.at) > EPSILON || !isSameHeight(places[i - 1], place),
  );
}
