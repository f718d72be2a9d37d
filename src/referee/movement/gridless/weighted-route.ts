// A gridless route over ground where some places are shunned: A* over a lattice and the graph's corners, then straightened.
import { BucketQueue } from "../../../geometry/bucket-queue.ts";
import { distanceBetween, EPSILON, type Point } from "../../../geometry/point.ts";
import type { Mover } from "../mover.ts";
import { nodesOutOf, overlappedAt } from "./overlap.ts";
import { type MoverGraph, pricedLeg } from "./pricing.ts";
import { moverGraphOf } from "./search.ts";
import { type GraphNode, linksFrom, nodeAt, nodeOn, nodesAt } from "./visibility-graph.ts";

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

/** For a node, those that it is tried with: all in the nine cells round it, and for a corner those taut with it. */
function neighbourhood(
  { graph }: MoverGraph,
  cell: number,
  from: GraphNode,
  to: GraphNode,
): (node: GraphNode) => GraphNode[] {
  const waysOut = nodesOutOf(graph, from);
  const endsInOverlap = overlappedAt(graph, to).length > 0;
  const columns = Math.ceil(graph.terrain.board.bounds.right / cell) + 3;
  const cellOf = ([x, y]: Point): number => (Math.floor(y / cell) + 1) * columns + Math.floor(x / cell) + 1;
  const numbers = new Map(graph.nodes.flatMap((node, i) => (node.onBorder ? [] : [[node, i] as const])));
  const placed = new Map<number, GraphNode[]>();
  for (const node of [from, to, ...waysOut, ...numbers.keys()]) {
    placed.set(cellOf(node.at), [...(placed.get(cellOf(node.at)) ?? []), node]);
  }
  const laid = new Map<number, GraphNode[]>();
  const nodesIn = (number: number): GraphNode[] => {
    let nodes = laid.get(number);
    if (!nodes) {
      const at: Point = [((number % columns) - 0.5) * cell, (Math.floor(number / columns) - 0.5) * cell];
      nodes = [...nodesAt(graph, [{ at }]), ...(placed.get(number) ?? [])];
      laid.set(number, nodes);
    }
    return nodes;
  };
  return (node) => {
    const here = cellOf(node.at);
    // A leg along a wall that the base overlaps may be long, and has no cell to stop in.
    const near = [...(node === from ? waysOut : []), ...(endsInOverlap ? [to] : [])];
    for (const row of [here - columns, here, here + columns]) {
      near.push(...nodesIn(row - 1), ...nodesIn(row), ...nodesIn(row + 1));
    }
    const number = numbers.get(node);
    if (number === undefined) return near;
    return [...near, ...Array.from(linksFrom(graph, number, true).to, (other) => graph.nodes[other])];
  };
}

function latticeWay(
  moverGraph: MoverGraph,
  from: GraphNode,
  to: GraphNode,
  weighting: Weighting,
): GraphNode[] | undefined {
  const around = neighbourhood(moverGraph, weighting.cell, from, to);
  const visits = [{ node: from, cost: 0, before: -1 }];
  const best = new Map([[from, 0]]);
  const queue = new BucketQueue();
  queue.restart(distanceBetween(from.at, to.at), weighting.cell / 8);
  queue.push(0, 0);
  for (let position = queue.pop(); position > 0; position = queue.pop()) {
    const visit = queue.items[position];
    const { node, cost } = visits[visit];
    if (cost > (best.get(node) ?? 0)) continue;
    if (node === to) {
      const way: GraphNode[] = [];
      for (let at = visit; at >= 0; at = visits[at].before) way.push(visits[at].node);
      return way.reverse();
    }
    for (const next of around(node)) {
      const toGo = distanceBetween(next.at, to.at);
      const toBeat = Math.min(best.get(next) ?? Infinity, weighting.bound * LATTICE_SLACK - toGo) - 1e-6;
      const weight = meanWeight(weighting, node.at, next.at);
      if (cost + weight * distanceBetween(node.at, next.at) >= toBeat) continue;
      const total = cost + weight * pricedLeg(moverGraph, node, next).cost;
      if (total >= toBeat) continue;
      best.set(next, total);
      queue.push(visits.push({ node: next, cost: total, before: visit }) - 1, total + toGo);
    }
  }
  return undefined;
}

/** In bends: how far ahead a short cut is looked for. */
const LOOK_AHEAD = 24;

/** The cheapest way through some of these bends, in order, with none that it can do without. */
function straightened(moverGraph: MoverGraph, way: readonly GraphNode[], weighting: Weighting): GraphNode[] {
  const costs = [0];
  const befores = [-1];
  for (let last = 1; last < way.length; last++) {
    costs.push(Infinity);
    for (let first = Math.max(0, last - LOOK_AHEAD); first < last; first++) {
      const [a, b] = [way[first], way[last]];
      const cost = costs[first] + meanWeight(weighting, a.at, b.at) * pricedLeg(moverGraph, a, b).cost;
      if (cost < costs[last] - EPSILON) [costs[last], befores[last]] = [cost, first];
    }
  }
  const kept: GraphNode[] = [];
  for (let bend = way.length - 1; bend >= 0; bend = befores[bend]) kept.push(way[bend]);
  return kept.length === way.length ? kept.reverse() : straightened(moverGraph, kept.reverse(), weighting);
}

export function weightedRoute(mover: Mover, goal: Point, refused: number, weighting: Weighting): Point[] | undefined {
  const moverGraph = moverGraphOf(mover, refused);
  const [from, to] = [nodeOn(moverGraph.graph, mover.start), nodeAt(moverGraph.graph, { at: goal })];
  const way = latticeWay(moverGraph, from, to, weighting);
  return (
    way &&
    straightened(moverGraph, way, weighting)
      .slice(1)
      .map(({ at }) => at)
  );
}
