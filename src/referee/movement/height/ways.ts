// Routes and reach that may leave the mover's floor. Where nothing could, the flat searches answer alone.
import { distanceBetween, EPSILON, type Point } from "../../../geometry/point.ts";
import { floorsOf } from "../../../scene/floors.ts";
import { isSameHeight, type Position } from "../../../scene/levels.ts";
import { pointsInReach } from "../gridless/pathfinder.ts";
import type { Weighting } from "../gridless/weighted-route.ts";
import { type Mover, moverAt, occupantAt, type PathPlace, positionsOf, startOf } from "../mover.ts";
import { pathfinderFor } from "../pathfinder.ts";
import { WHOLE_PHASE } from "../step.ts";
import { costOf, lastPositionOf, mayHop, startsTooBlind, walk } from "../walk.ts";
import type { AirPlaces } from "./air-places.ts";
import { floorUnder } from "./footholds.ts";
import { gridPlaces, gridWay, MOST_TIES } from "./grid-search.ts";
import { gridlessReach } from "./gridless-reach.ts";
import { gridlessWay } from "./gridless-search.ts";
import { settled } from "./walk.ts";

/** Whether it is on the only floor that there is, and cannot fly. */
export const isGroundBound = ({ scene, flies, altitude }: Mover): boolean =>
  !flies && altitude <= 0 && (scene.terrain.flat || floorsOf(scene).length === 1);

/** The same mover, about to go on from the end of a path. */
export function moverAfter(mover: Mover, path: readonly PathPlace[]): Mover {
  if (path.length === 0) return mover;
  const walked = walk(mover, path);
  const { diagonals } = walked.steps.at(-1) ?? mover.spent;
  return { ...moverAt(mover, lastPositionOf(walked)), standing: 0, spent: { cost: 0, diagonals } };
}

/** A path with each run along one floor as `reroute` has it, where that is no worse by `score`. */
function withRunsRerouted(
  mover: Mover,
  path: Position[],
  reroute: (walker: Mover, to: Point) => Point[] | undefined,
  score: (path: Position[]) => number,
): Position[] {
  let [best, least] = [path, score(path)];
  const places = [settled(mover, startOf(mover)), ...path];
  const floors = places.map((place) => floorUnder(mover, place));
  // From the last run back, so that the places before it keep their positions in the list.
  for (let end = path.length, first = end; end > 0; end = first - 1) {
    for (first = end; first > 0 && floors[first] && floors[first - 1] === floors[first]; ) first--;
    const walker = first < end ? moverAfter(moverAt(mover, places[0]), path.slice(0, first)) : undefined;
    const run = walker && reroute(walker, places[end].at);
    if (!run) continue;
    const other = [...path.slice(0, first), ...positionsOf(walker, run), ...best.slice(end)];
    const cost = score(other);
    if (cost <= least + EPSILON) [best, least] = [other, cost];
  }
  return best;
}

function costAlong(mover: Mover, path: Position[]): number {
  const walked = walk(mover, path);
  return walked.stop && walked.stop.why !== "occupied" ? Infinity : costOf(walked);
}

/** In squares: what another way must save to be taken before the one along the floor. */
const LEAST_SAVING = 2 * MOST_TIES;

function wayTo(mover: Mover, goal: Position, refused: number): Position[] | undefined | false {
  const start = settled(mover, startOf(mover));
  const floor = floorUnder(mover, start);
  const flat = (walker: Mover, to: Point): Point[] | undefined => pathfinderFor(walker).route(walker, [to], refused);
  const walker = moverAt(mover, start);
  const points = floor && floor === floorUnder(mover, goal) ? flat(walker, goal.at) : undefined;
  const onFoot = points && positionsOf(walker, points);
  const limit = onFoot
    ? costAlong(mover, onFoot) - (onFoot.length > 0 ? mover.standing : 0) - LEAST_SAVING
    : Number.MAX_VALUE;
  if (limit < 0) return onFoot;
  const way = mover.scene.board.space.tiling
    ? gridWay(mover, refused, { goal, limit })
    : gridlessWay(mover, refused, goal, limit);
  return way ? withRunsRerouted(mover, way, flat, (path) => costAlong(mover, path)) : (onFoot ?? way);
}

/** The cheapest path through each stop in turn, or `false` if there are too many places to search. */
export function wayThrough(mover: Mover, stops: readonly Position[], refused: number): PathPlace[] | undefined | false {
  if (isGroundBound(mover) && stops.every((stop) => isSameHeight(mover, stop)))
    return pathfinderFor(mover).route(
      mover,
      stops.map(({ at }) => at),
      refused,
    );
  const path: Position[] = [];
  for (const stop of stops) {
    const way = wayTo(moverAfter(mover, path), settled(mover, stop), refused);
    if (!way) return way;
    for (const place of way) path.push(place);
  }
  return path;
}

export interface Weights extends Omit<Weighting, "weightAt"> {
  weightAt(position: Position): number;
  /** The weighted price of a whole path. */
  score(path: Position[]): number;
}

/** In squares: how far from the cheapest path a search looks, where there are too many places to look at all. */
const CORRIDOR = 3;

/** The way to the end of the cheapest path for the least weighted price. Gridless, it keeps that path's stairs and flights. */
export function weightedWay(
  mover: Mover,
  cheapest: PathPlace[],
  refused: number,
  weights: Weights,
): PathPlace[] | undefined {
  const path = positionsOf(mover, cheapest);
  const goal = path[path.length - 1];
  const flat = (walker: Mover, to: Point): Point[] | undefined => {
    const { level, altitude } = walker;
    const weightAt = (...at: Point): number => weights.weightAt({ at, level, altitude });
    return pathfinderFor(walker).weightedRoute(walker, to, refused, { ...weights, weightAt });
  };
  if (isGroundBound(mover)) return flat(mover, goal.at);
  const { bound: limit, weightAt, score } = weights;
  const { tiling } = mover.scene.board.space;
  const best = tiling ? gridWay(mover, refused, { goal, limit, weightAt }) : false;
  if (best !== false) return best;
  const { steps } = walk(mover, path);
  const weightNear = (position: Position): number =>
    steps.some(({ to }) => distanceBetween(to, position.at) <= CORRIDOR) ? weightAt(position) : Infinity;
  const near = tiling && gridWay(mover, refused, { goal, limit: limit + MOST_TIES, weightAt: weightNear });
  return withRunsRerouted(mover, near || path, flat, score);
}

export interface PlaceInReach {
  readonly position: Position;
  /** It may take a search, so it is left until asked for. */
  cost(): number;
}

/** Places where a move can end, its start first. Gridless, only those in the `air` are off its floors and its own height. */
export function placesInReach(mover: Mover, refused: number, air?: AirPlaces): PlaceInReach[] {
  const { level, altitude } = mover;
  const onFoot = (): PlaceInReach[] =>
    pathfinderFor(mover)
      .placesInReach(mover, refused)
      .map(({ at, cost }) => ({ position: { at, level, altitude }, cost }));
  if (isGroundBound(mover) || startsTooBlind(mover)) return onFoot();
  if (!mover.scene.board.space.tiling) {
    const others = gridlessReach(mover, refused, air).flatMap((test) =>
      pointsInReach(mover, test).map((at): PlaceInReach => {
        const position = { at, level: test.level, altitude: test.altitude };
        return {
          position,
          cost: () => test.costOf(at) ?? costOf(walk(mover, wayThrough(mover, [position], refused) || [position])),
        };
      }),
    );
    return [{ position: startOf(mover), cost: () => 0 }, ...others];
  }
  const keyOf = ({ at, level, altitude }: Position): string => `${at} ${level.id} ${altitude}`;
  // A whole-phase crossing keeps to one floor, and only the flat search knows of it.
  const hops = new Map(
    mayHop(mover) && floorUnder(mover, startOf(mover)) ? onFoot().map((hop) => [keyOf(hop.position), hop]) : [],
  );
  const places = gridPlaces(mover, refused | WHOLE_PHASE, air)
    .filter(({ position }, i) => i === 0 || !occupantAt(mover, position.at, position))
    .map(({ position, cost }) => {
      const hop = hops.size > 0 ? hops.get(keyOf(position)) : undefined;
      if (hop) hops.delete(keyOf(position));
      return { position, cost: () => Math.min(cost, hop?.cost() ?? cost) };
    });
  return [...places, ...hops.values()];
}
