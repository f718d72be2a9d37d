// The cheapest ways from turning point to turning point: A* towards a goal, or Dijkstra's search out to a budget.
import { BucketQueue } from "../../../geometry/bucket-queue.ts";
import { lengthOf } from "../../../geometry/point.ts";
import { foesOf, type Mover } from "../mover.ts";
import { WHOLE_PHASE } from "../step.ts";
import { turningPointsAtRim, turningPointsFacing } from "./borders.ts";
import { roundOfFoe, turningPointsRoundFoe } from "./corners.ts";
import { foeContact } from "./leg.ts";
import { nodesOpenTo, nodesOutOf, overlappedAt } from "./overlap.ts";
import { type MoverGraph, pricedLeg, terrainLeg } from "./pricing.ts";
import {
  COORDINATES,
  coordinatesOf,
  type GraphNode,
  graphOf,
  isTaut,
  type Links,
  linksFrom,
  visibilityTestFrom,
} from "./visibility-graph.ts";

/** Links that are kept at once, at 12 bytes each. */
const MOST_LINKS = 4e6;
/** In squares. */
const BUCKET = 1 / 32;

export function moverGraphOf(mover: Mover, refused: number): MoverGraph {
  const { profile, terrain, darkness } = mover;
  return { mover, graph: graphOf(profile, terrain, darkness), refused, foes: foesOf(mover) };
}

function knownLinks({ graph, refused, mover }: MoverGraph): (Links | undefined)[] {
  if (graph.linkCount > MOST_LINKS) {
    graph.links.clear();
    graph.linkCount = 0;
  }
  const hops = [...graph.profile.obstacleCosts.values()].some(({ takes }) => takes === "whole-phase");
  const key = (hops ? refused : refused & ~WHOLE_PHASE) * (mover.darkness && mover.blindFactor === Infinity ? -1 : 1);
  const links = graph.links.get(key) ?? new Array<Links | undefined>(graph.nodes.length).fill(undefined);
  graph.links.set(key, links);
  return links;
}

/** The graph's nodes, followed by those of this search alone: the first start, any goal, the other starts, and turning points round foes. */
export interface Ways {
  readonly nodes: readonly GraphNode[];
  readonly coordinates: Float64Array;
  readonly start: number;
  readonly costs: Float64Array;
  readonly parents: Int32Array;
}

/** A node at which a search may start, and what it has cost to get there. At `Infinity`, it is only a place to get to. */
export interface Start {
  readonly node: GraphNode;
  readonly cost: number;
}

function layOut({ graph, foes }: MoverGraph, starts: readonly Start[], goal: GraphNode | undefined): Ways {
  const [start, ...others] = starts.map(({ node }) => node);
  const round = foes.flatMap((foe) => [
    ...turningPointsRoundFoe(graph.profile, graph.terrain, graph.borders.costEdges, foe, foes),
    ...turningPointsAtRim(graph.borders, roundOfFoe(graph.profile, foe)),
  ]);
  const ends = [start, ...(goal ? [goal] : []), ...others];
  const facing = ends.flatMap(({ at }) => turningPointsFacing(graph.borders, at));
  const extras = [...ends, ...nodesOutOf(graph, start), ...nodesOpenTo(graph, start.at, [...round, ...facing])];
  const nodes = graph.nodes.concat(extras);
  const coordinates = new Float64Array(COORDINATES * nodes.length);
  coordinates.set(graph.coordinates);
  coordinates.set(extras.flatMap(coordinatesOf), graph.coordinates.length);
  const costs = new Float64Array(nodes.length).fill(Infinity);
  return { nodes, coordinates, start: graph.nodes.length, costs, parents: new Int32Array(nodes.length) };
}

const queue = new BucketQueue();

/**
 * Searches until the goal, which is the node after the start, is reached, or `limit` would be spent before getting as
 * far as `toward`. The cheapest start must come first.
 */
export function searchGraph(
  moverGraph: MoverGraph,
  starts: readonly Start[],
  goal: GraphNode | undefined,
  limit: number,
  toward = goal?.at,
): Ways {
  const { graph, foes, mover } = moverGraph;
  const ways = layOut(moverGraph, starts, goal);
  const { nodes, coordinates, start, costs, parents } = ways;
  const known = knownLinks(moverGraph);
  const least = graph.profile.leastMultiplier;
  const toGo = new Float64Array(nodes.length);
  if (toward) {
    const [x, y] = toward;
    for (let i = 0; i < toGo.length; i++)
      toGo[i] = least * lengthOf(coordinates[COORDINATES * i] - x, coordinates[COORDINATES * i + 1] - y);
  }
  // Links of this search alone are queued unpriced, as pairs of nodes, and most never come up.
  const offers: number[] = [];
  const crowded = overlappedAt(graph, starts[0].node).length > 0;
  const lookouts = new Map<number, ReturnType<typeof visibilityTestFrom>>();
  let bound = limit;

  const improve = (here: number, next: number, cost: number): void => {
    costs[next] = cost;
    parents[next] = here;
    if (goal && next === start + 1) bound = cost;
    else queue.push(next, cost + toGo[next]);
  };

  const offerFrom = (here: number, first: number): void => {
    const i = COORDINATES * here;
    // The way out of an overlap need not be taut where it joins the usual ones.
    const loose = crowded && here >= start;
    for (let next = first, j = COORDINATES * first; next < nodes.length; next++, j += COORDINATES) {
      const dx = coordinates[j] - coordinates[i];
      const dy = coordinates[j + 1] - coordinates[i + 1];
      const length = lengthOf(dx, dy);
      const cost = costs[here] + least * length;
      if (cost >= costs[next] || cost + toGo[next] > bound) continue;
      if (
        !isTaut(coordinates, i, dx, dy, length) ||
        !((loose && next < start) || isTaut(coordinates, j, dx, dy, length))
      )
        continue;
      queue.push(-offers.push(here, next), cost + toGo[next]);
    }
  };

  const takeUp = (here: number, next: number, key: number): void => {
    if (key - toGo[next] >= costs[next]) return;
    const [a, b] = [nodes[here], nodes[next]];
    const isOpenTo = lookouts.get(here) ?? visibilityTestFrom(graph, a.eye);
    if (here >= start) lookouts.set(here, isOpenTo);
    if (!isOpenTo(b.eye, a.onBorder || b.onBorder)) return;
    const cost = costs[here] + pricedLeg(moverGraph, a, b).cost;
    if (cost < costs[next] && cost + toGo[next] <= bound) improve(here, next, cost);
  };

  const followLinks = (here: number): void => {
    if (!known[here]) {
      known[here] = linksFrom(graph, here);
      graph.linkCount += known[here].to.length;
    }
    const { to, prices } = known[here];
    const spent = costs[here];
    for (let link = 0; link < to.length; link++) {
      const next = to[link];
      let cost = spent + Math.abs(prices[link]);
      if (cost >= costs[next] || cost + toGo[next] > bound) continue;
      if (prices[link] < 0) {
        prices[link] = Math.max(-prices[link], terrainLeg(moverGraph, nodes[here], nodes[next]).cost);
        cost = spent + prices[link];
        if (cost >= costs[next] || cost + toGo[next] > bound) continue;
      }
      if (foes.length > 0 && foeContact(mover.body.size, foes, nodes[here].at, nodes[next].at)) continue;
      improve(here, next, cost);
    }
  };

  queue.restart(starts[0].cost + toGo[start], BUCKET);
  starts.forEach(({ cost }, i) => {
    const node = start + i + (goal && i > 0 ? 1 : 0);
    if (cost < Infinity) improve(node, node, cost);
  });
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

/** The nodes from a start to one that was reached. */
export function wayTo({ nodes, parents }: Ways, end: number): GraphNode[] {
  const way = [nodes[end]];
  for (let at = end; at !== parents[at]; at = parents[at]) way.push(nodes[parents[at]]);
  return way.reverse();
}
