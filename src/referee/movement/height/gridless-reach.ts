// Where a move can end on a gridless table with height.
import { distanceBetween, EPSILON, lengthOf, type Point } from "../../../geometry/point.ts";
import { memoize } from "../../../memoize.ts";
import { surfacesOf } from "../../../scene/floors.ts";
import { hasHeights } from "../../../scene/ground.ts";
import { type Height, isSameHeight, liftOf, type Position } from "../../../scene/levels.ts";
import { type ReachTest, reachTest } from "../gridless/reach.ts";
import { moverGraphOf, searchGraph } from "../gridless/search.ts";
import { nodeOn } from "../gridless/visibility-graph.ts";
import { type Mover, occupantAt, startOf } from "../mover.ts";
import { WHOLE_PHASE } from "../step.ts";
import type { AirPlaces } from "./air-places.ts";
import { SKIM } from "./flight.ts";
import { feetAt, floorUnder, positionOn, standsOn } from "./footholds.ts";
import { explore, networkFor, startsIn } from "./network.ts";
import { overTheTop, priceAlong } from "./taut.ts";
import { settled } from "./walk.ts";

export interface ReachAtHeight extends Height, ReachTest {
  /** Of some way to a point that it holds. None for one that only a whole-phase crossing gets to. */
  costOf(at: Point): number | undefined;
}

/** How many places along floors' edges are tried. */
const MOST_TRIED = 96;

/** At the mover's own height first, and then on each other floor, and at any places in the `air`. */
export function gridlessReach(lying: Mover, allowed: number, air?: AirPlaces): ReachAtHeight[] {
  const { scene, flies, budget, spent, standing, lessInAir } = lying;
  const mover = { ...lying, standing: 0, spent: { ...spent, cost: spent.cost + standing } };
  const limit = budget - mover.spent.cost + EPSILON;
  const refused = allowed | WHOLE_PHASE;
  const start = settled(mover, startOf(mover));
  const network = networkFor(mover, refused, [start], limit, MOST_TRIED, air?.heights.slice(0, 1).map(liftOf));
  explore(network, limit, 1);
  const reached = [...network.planes]
    .map(([plane, portals]) => ({ plane, starts: portals.filter(({ cost }) => cost <= limit) }))
    .filter(({ starts }) => starts.length > 0)
    .map(({ plane, starts }) => ({ plane, starts: startsIn(plane, refused, starts) }));
  type Reached = (typeof reached)[number];
  const testOf = memoize(({ plane, starts }: Reached) => reachTest(plane.mover, allowed, starts));
  const range = Math.max(limit, ...reached.map((each) => (each.plane.floor ? testOf(each).range : 0)));

  /** Its floor, and the air at its height or just above. */
  function planesFor(position: Position): Reached[] {
    const [floor, feet] = [floorUnder(mover, position), feetAt(scene, position)];
    return reached.filter(({ plane }) =>
      plane.floor ? plane.floor === floor : plane.feet >= feet - EPSILON && plane.feet <= feet + SKIM + EPSILON,
    );
  }

  const straightTo = (position: Position): number =>
    lengthOf(distanceBetween(start.at, position.at), feetAt(scene, position) - feetAt(scene, start));

  function costOverTheTop(position: Position): number {
    const way = flies && straightTo(position) <= limit - lessInAir && overTheTop(mover, start, position);
    const cost = way ? priceAlong(mover, refused, way) : Infinity;
    return cost <= limit - lessInAir ? cost : Infinity;
  }

  function holds(position: Position): boolean {
    // A walker gains height for nothing on a hill.
    if (straightTo(position) > range && !hasHeights(scene)) return false;
    if (occupantAt(mover, position.at, position)) return false;
    const lands = (): boolean =>
      !floorUnder(mover, position) ||
      priceAlong(mover, refused, [{ ...position, altitude: position.altitude + SKIM }, position]) < Infinity;
    const leadsThere = (each: Reached): boolean => testOf(each).holds(position.at) && (!!each.plane.floor || lands());
    return planesFor(position).some(leadsThere) || costOverTheTop(position) < Infinity;
  }

  function costOf(position: Position): number | undefined {
    let least = costOverTheTop(position);
    for (const { plane, starts } of planesFor(position)) {
      const moverGraph = moverGraphOf(plane.mover, refused);
      const { costs, start } = searchGraph(
        moverGraph,
        starts,
        nodeOn(moverGraph.graph, position.at),
        Math.min(least, limit),
      );
      least = Math.min(least, costs[start + 1]);
    }
    return least < Infinity ? standing + least : undefined;
  }

  const reachAt = ({ level, altitude }: Height, isThere = (_: Point) => true): ReachAtHeight => ({
    level,
    altitude,
    range,
    holds: (at) => isThere(at) && holds({ at, level, altitude }),
    costOf: (at) => costOf({ at, level, altitude }),
  });
  // Only stairs lead below a floor that covers the whole map.
  const lowest =
    surfacesOf(scene).findLast(({ zones, elevation }) => !zones && elevation <= liftOf(start))?.elevation ?? -Infinity;
  const others = surfacesOf(scene).flatMap((floor) => {
    const there = positionOn(mover, floor, start.at);
    const isTried = (flies && floor.elevation >= lowest) || reached.some(({ plane }) => plane.floor === floor);
    return isTried && !isSameHeight(there, start) ? reachAt(there, (at) => standsOn(mover, floor, at)) : [];
  });
  const aloft = (air?.heights ?? []).map((height) =>
    reachAt(height, (at) => air?.isTried({ ...height, at }) === true && !floorUnder(mover, { ...height, at })),
  );
  return [reachAt(start), ...others, ...aloft];
}
