import { distanceBetween, EPSILON, type Point } from "../../../geometry/point.ts";
import type { Creature } from "../../../scene/creatures.ts";
import type { Mover } from "../mover.ts";
import { roomBetween } from "./corners.ts";
import { foeContact, stuckAt } from "./leg.ts";
import { hasRoomAt } from "./overlap.ts";
import { type MoverGraph, pricedLeg } from "./pricing.ts";
import { moverGraphOf, searchGraph, wayTo } from "./search.ts";
import { tighten } from "./tighten.ts";
import { type GraphNode, nodeAt, nodeOn } from "./visibility-graph.ts";

/** Searches as if there were no foes, then again with those that were in the way, until none is. */
function cheapestWay(moverGraph: MoverGraph, from: GraphNode, to: GraphNode): GraphNode[] | undefined {
  const { mover, foes } = moverGraph;
  const direct = pricedLeg(moverGraph, from, to).cost;
  if (direct <= distanceBetween(from.at, to.at) * mover.profile.leastMultiplier + EPSILON) return [from, to];
  if (direct === Infinity && !hasRoomAt(moverGraph.graph, from.at, to.at)) return undefined;
  const heeded = new Set<Creature>();
  for (;;) {
    const ways = searchGraph(
      { ...moverGraph, foes: [...heeded] },
      [{ node: from, cost: 0 }],
      to,
      Math.min(Number.MAX_VALUE, direct + EPSILON),
    );
    if (ways.costs[ways.start + 1] === Infinity) return direct < Infinity ? [from, to] : undefined;
    const way = wayTo(ways, ways.start + 1);
    const met = foes.filter((foe) =>
      way.some((bend, i) => i > 0 && foeContact(mover.body.size, [foe], way[i - 1].at, bend.at)),
    );
    if (met.length === 0) return tighten(moverGraph, way).bends;
    // Foes who stand too close together to pass between are one obstacle.
    for (const foe of met) heeded.add(foe);
    for (const foe of heeded)
      for (const other of foes) if (roomBetween(mover.profile, foe, other) < 0) heeded.add(other);
  }
}

/** The bends of the cheapest way through each stop in turn, and the stops. */
export function gridlessRoute(mover: Mover, stops: readonly Point[], refused: number): Point[] | undefined {
  const moverGraph = moverGraphOf(mover, refused);
  const path: Point[] = [];
  let from = nodeOn(moverGraph.graph, mover.start);
  for (const at of stops) {
    if (distanceBetween(from.at, at) <= EPSILON) continue;
    const to = nodeAt(moverGraph.graph, { at });
    const way = stuckAt(mover.terrain, from) ? undefined : cheapestWay(moverGraph, from, to);
    if (!way) return undefined;
    path.push(...way.slice(1).map((bend) => bend.at));
    from = to;
  }
  return path;
}
