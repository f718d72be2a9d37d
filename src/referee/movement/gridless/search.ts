// The cheapest ways from post to post: A* towards a goal, or Dijkstra's search out to a budget.
import { BucketQueue } from "../../../geometry/bucket-queue.ts";
import { lengthOf } from "../../../geometry/point.ts";
import { foesOf, type Mover } from "../mover.ts";
import { WHOLE_PHASE } from "../step.ts";
import { postsAtRim, postsFacing } from "./borders.ts";
import { chartOf, FIGURES, figuresOf, isTaut, type Links, linksFrom, lookoutFrom, type Station } from "./chart.ts";
import { postsRoundFoe, roundOfFoe } from "./corners.ts";
import { foeContact } from "./leg.ts";
import { overlappedAt, stationsOpenTo, stationsOutOf } from "./overlap.ts";
import { pricedLeg, type Survey, terrainLeg } from "./pricing.ts";

/** Links that are kept at once, at 12 bytes each. */
const MOST_LINKS = 4e6;
/** In squares. */
const BUCKET = 1 / 32;

export function surveyOf(mover: Mover, refused: number): Survey {
  const { gait, scene, darkness } = mover;
  return { mover, chart: chartOf(gait, scene.terrain, darkness), refused, foes: foesOf(mover) };
}

function knownLinks({ chart, refused, mover }: Survey): (Links | undefined)[] {
  if (chart.linkCount > MOST_LINKS) {
    chart.links.clear();
    chart.linkCount = 0;
  }
  const hops = [...chart.gait.hurdles.values()].some(({ takes }) => takes === "whole-phase");
  const key = (hops ? refused : refused & ~WHOLE_PHASE) * (mover.darkness && mover.blindFactor === Infinity ? -1 : 1);
  const links = chart.links.get(key) ?? new Array<Links | undefined>(chart.stations.length).fill(undefined);
  chart.links.set(key, links);
  return links;
}

/** The chart's stations, followed by those of this search alone: the start, any goal, and posts round foes. */
export interface Ways {
  readonly stations: readonly Station[];
  readonly figures: Float64Array;
  readonly start: number;
  readonly costs: Float64Array;
  readonly parents: Int32Array;
}

function layOut({ chart, foes }: Survey, start: Station, goal: Station | undefined): Ways {
  const round = foes.flatMap((foe) => [
    ...postsRoundFoe(chart.gait, chart.terrain, chart.borders.seams, foe, foes),
    ...postsAtRim(chart.borders, roundOfFoe(chart.gait, foe)),
  ]);
  const ends = goal ? [start, goal] : [start];
  const facing = ends.flatMap(({ at }) => postsFacing(chart.borders, at));
  const extras = [...ends, ...stationsOutOf(chart, start), ...stationsOpenTo(chart, start.at, [...round, ...facing])];
  const stations = chart.stations.concat(extras);
  const figures = new Float64Array(FIGURES * stations.length);
  figures.set(chart.figures);
  figures.set(extras.flatMap(figuresOf), chart.figures.length);
  const costs = new Float64Array(stations.length).fill(Infinity);
  return { stations, figures, start: chart.stations.length, costs, parents: new Int32Array(stations.length) };
}

const queue = new BucketQueue();

/** Searches until the goal, which is the station after the start, is reached, or `limit` is spent. */
export function searchChart(survey: Survey, from: Station, goal: Station | undefined, limit: number): Ways {
  const { chart, foes, mover } = survey;
  const ways = layOut(survey, from, goal);
  const { stations, figures, start, costs, parents } = ways;
  const known = knownLinks(survey);
  const least = chart.gait.leastMultiplier;
  const toGo = new Float64Array(stations.length);
  if (goal) {
    const [x, y] = goal.at;
    for (let i = 0; i < toGo.length; i++)
      toGo[i] = least * lengthOf(figures[FIGURES * i] - x, figures[FIGURES * i + 1] - y);
  }
  // Links of this search alone are queued unpriced, as pairs of stations, and most never come up.
  const offers: number[] = [];
  const crowded = overlappedAt(chart, from).length > 0;
  const lookouts = new Map<number, ReturnType<typeof lookoutFrom>>();
  let bound = limit;

  const improve = (here: number, next: number, cost: number): void => {
    costs[next] = cost;
    parents[next] = here;
    if (goal && next === start + 1) bound = cost;
    else queue.push(next, cost + toGo[next]);
  };

  const offerFrom = (here: number, first: number): void => {
    const i = FIGURES * here;
    // The way out of an overlap need not be taut where it joins the usual ones.
    const loose = crowded && here >= start;
    for (let next = first, j = FIGURES * first; next < stations.length; next++, j += FIGURES) {
      const dx = figures[j] - figures[i];
      const dy = figures[j + 1] - figures[i + 1];
      const length = lengthOf(dx, dy);
      const cost = costs[here] + least * length;
      if (cost >= costs[next] || cost + toGo[next] > bound) continue;
      if (!isTaut(figures, i, dx, dy, length) || !((loose && next < start) || isTaut(figures, j, dx, dy, length)))
        continue;
      queue.push(-offers.push(here, next), cost + toGo[next]);
    }
  };

  const takeUp = (here: number, next: number, key: number): void => {
    if (key - toGo[next] >= costs[next]) return;
    const [a, b] = [stations[here], stations[next]];
    const isOpenTo = lookouts.get(here) ?? lookoutFrom(chart, a.eye);
    if (here >= start) lookouts.set(here, isOpenTo);
    if (!isOpenTo(b.eye, a.onBorder || b.onBorder)) return;
    const cost = costs[here] + pricedLeg(survey, a, b).cost;
    if (cost < costs[next] && cost + toGo[next] <= bound) improve(here, next, cost);
  };

  const followLinks = (here: number): void => {
    if (!known[here]) {
      known[here] = linksFrom(chart, here);
      chart.linkCount += known[here].to.length;
    }
    const { to, prices } = known[here];
    const spent = costs[here];
    for (let link = 0; link < to.length; link++) {
      const next = to[link];
      let cost = spent + Math.abs(prices[link]);
      if (cost >= costs[next] || cost + toGo[next] > bound) continue;
      if (prices[link] < 0) {
        prices[link] = Math.max(-prices[link], terrainLeg(survey, stations[here], stations[next]).cost);
        cost = spent + prices[link];
        if (cost >= costs[next] || cost + toGo[next] > bound) continue;
      }
      if (foes.length > 0 && foeContact(mover.body.size, foes, stations[here].at, stations[next].at)) continue;
      improve(here, next, cost);
    }
  };

  queue.restart(toGo[start], BUCKET);
  improve(start, start, 0);
  for (let position = queue.pop(); position > 0 && queue.floor <= bound; position = queue.pop()) {
    const item = queue.items[position];
    const key = queue.keys[position];
    if (key > bound) continue;
    if (item < 0) takeUp(offers[-item - 2], offers[-item - 1], key);
    else if (key <= costs[item] + toGo[item]) {
      if (item < start) followLinks(item);
      offerFrom(item, item < start ? start + 1 : 0);
    }
  }
  return ways;
}

/** The stations from the start to one that was reached. */
export function wayTo({ stations, parents, start }: Ways, end: number): Station[] {
  const way = [stations[end]];
  for (let at = end; at !== start; at = parents[at]) way.push(stations[parents[at]]);
  return way.reverse();
}
