// A gridless route over ground where some places are shunned: A* over a lattice and the chart's corners, then straightened.
import { BucketQueue } from "../../../geometry/bucket-queue.ts";
import { distanceBetween, EPSILON, type Point } from "../../../geometry/point.ts";
import type { Mover } from "../mover.ts";
import { linksFrom, type Station, stationAt, stationOn, stationsAt } from "./chart.ts";
import { overlappedAt, stationsOutOf } from "./overlap.ts";
import { pricedLeg, type Survey } from "./pricing.ts";
import { surveyOf } from "./search.ts";

export interface Weighting {
  /** The side of the cells within which the weight is the same. */
  readonly cell: number;
  /** What to multiply the price of movement by: 1 or more. */
  readonly weightAt: (x: number, y: number) => number;
  /** A route whose weighted price is more than this is of no use. */
  readonly bound: number;
}

/** The lattice's stand-in for a straight line is up to this much longer. */
const LATTICE_SLACK = 1.09;

function meanWeight({ cell, weightAt }: Weighting, a: Point, b: Point): number {
  const parts = Math.max(1, Math.ceil((2 * distanceBetween(a, b)) / cell));
  let sum = 0;
  for (let part = 0.5; part < parts; part++) {
    sum += weightAt(a[0] + ((b[0] - a[0]) * part) / parts, a[1] + ((b[1] - a[1]) * part) / parts);
  }
  return sum / parts;
}

/** For a station, those that it is tried with: all in the nine cells round it, and for a corner those taut with it. */
function neighbourhood({ chart }: Survey, cell: number, from: Station, to: Station): (station: Station) => Station[] {
  const waysOut = stationsOutOf(chart, from);
  const endsInOverlap = overlappedAt(chart, to).length > 0;
  const columns = Math.ceil(chart.terrain.board.bounds.right / cell) + 3;
  const cellOf = ([x, y]: Point): number => (Math.floor(y / cell) + 1) * columns + Math.floor(x / cell) + 1;
  const numbers = new Map(chart.stations.flatMap((station, i) => (station.onBorder ? [] : [[station, i] as const])));
  const placed = new Map<number, Station[]>();
  for (const station of [from, to, ...waysOut, ...numbers.keys()]) {
    placed.set(cellOf(station.at), [...(placed.get(cellOf(station.at)) ?? []), station]);
  }
  const laid = new Map<number, Station[]>();
  const stationsIn = (number: number): Station[] => {
    let stations = laid.get(number);
    if (!stations) {
      const at: Point = [((number % columns) - 0.5) * cell, (Math.floor(number / columns) - 0.5) * cell];
      stations = [...stationsAt(chart, [{ at }]), ...(placed.get(number) ?? [])];
      laid.set(number, stations);
    }
    return stations;
  };
  return (station) => {
    const here = cellOf(station.at);
    // A leg along a wall that the base overlaps may be long, and has no cell to stop in.
    const near = [...(station === from ? waysOut : []), ...(endsInOverlap ? [to] : [])];
    for (const row of [here - columns, here, here + columns]) {
      near.push(...stationsIn(row - 1), ...stationsIn(row), ...stationsIn(row + 1));
    }
    const number = numbers.get(station);
    if (number === undefined) return near;
    return [...near, ...Array.from(linksFrom(chart, number, true).to, (other) => chart.stations[other])];
  };
}

function latticeWay(survey: Survey, from: Station, to: Station, weighting: Weighting): Station[] | undefined {
  const around = neighbourhood(survey, weighting.cell, from, to);
  const visits = [{ station: from, cost: 0, before: -1 }];
  const best = new Map([[from, 0]]);
  const queue = new BucketQueue();
  queue.restart(distanceBetween(from.at, to.at), weighting.cell / 8);
  queue.push(0, 0);
  for (let position = queue.pop(); position > 0; position = queue.pop()) {
    const visit = queue.items[position];
    const { station, cost } = visits[visit];
    if (cost > (best.get(station) ?? 0)) continue;
    if (station === to) {
      const way: Station[] = [];
      for (let at = visit; at >= 0; at = visits[at].before) way.push(visits[at].station);
      return way.reverse();
    }
    for (const next of around(station)) {
      const toGo = distanceBetween(next.at, to.at);
      const toBeat = Math.min(best.get(next) ?? Infinity, weighting.bound * LATTICE_SLACK - toGo) - 1e-6;
      const weight = meanWeight(weighting, station.at, next.at);
      if (cost + weight * distanceBetween(station.at, next.at) >= toBeat) continue;
      const total = cost + weight * pricedLeg(survey, station, next).cost;
      if (total >= toBeat) continue;
      best.set(next, total);
      queue.push(visits.push({ station: next, cost: total, before: visit }) - 1, total + toGo);
    }
  }
  return undefined;
}

/** In bends: how far ahead a short cut is looked for. */
const LOOK_AHEAD = 24;

/** The cheapest way through some of these bends, in order, with none that it can do without. */
function straightened(survey: Survey, way: readonly Station[], weighting: Weighting): Station[] {
  const costs = [0];
  const befores = [-1];
  for (let last = 1; last < way.length; last++) {
    costs.push(Infinity);
    for (let first = Math.max(0, last - LOOK_AHEAD); first < last; first++) {
      const [a, b] = [way[first], way[last]];
      const cost = costs[first] + meanWeight(weighting, a.at, b.at) * pricedLeg(survey, a, b).cost;
      if (cost < costs[last] - EPSILON) [costs[last], befores[last]] = [cost, first];
    }
  }
  const kept: Station[] = [];
  for (let bend = way.length - 1; bend >= 0; bend = befores[bend]) kept.push(way[bend]);
  return kept.length === way.length ? kept.reverse() : straightened(survey, kept.reverse(), weighting);
}

export function weightedRoute(mover: Mover, goal: Point, refused: number, weighting: Weighting): Point[] | undefined {
  const survey = surveyOf(mover, refused);
  const [from, to] = [stationOn(survey.chart, mover.start), stationAt(survey.chart, { at: goal })];
  const way = latticeWay(survey, from, to, weighting);
  return (
    way &&
    straightened(survey, way, weighting)
      .slice(1)
      .map(({ at }) => at)
  );
}
