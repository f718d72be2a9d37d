// What a search pays for a leg: the same stretches that a move along it would take.
import { distanceBetween, EPSILON } from "../../../geometry/point.ts";
import type { Creature } from "../../../scene/creatures.ts";
import type { Mover } from "../mover.ts";
import { flagsOf, priceOf, stepCostOf } from "../step.ts";
import { blindSpans } from "./blind-spans.ts";
import { eventsOnArrival, foeContact, type LegStretch, stretchesAlong, terrainContact } from "./leg.ts";
import type { GraphNode, VisibilityGraph } from "./visibility-graph.ts";

/** One mover's view of a graph. */
export interface MoverGraph {
  readonly mover: Mover;
  readonly graph: VisibilityGraph;
  /** The flags of what it will not take. */
  readonly refused: number;
  readonly foes: readonly Creature[];
}

export interface PricedLeg {
  readonly cost: number;
  readonly stretches: readonly LegStretch[];
}

const NO_LEG: PricedLeg = { cost: Infinity, stretches: [] };

export const rateOf = ({ mover }: MoverGraph, { terrainCost, blinded }: LegStretch): number =>
  terrainCost.multiplier * (blinded ? mover.blindFactor : 1);

/** Leaves creatures out. A leg that ends on a rim pays for entering, so that the next can start from the footing there. */
export function terrainLeg({ mover, refused }: MoverGraph, a: GraphNode, b: GraphNode): PricedLeg {
  const { profile, darkness, blindFactor } = mover;
  const { terrain } = mover;
  const length = distanceBetween(a.at, b.at);
  if (length <= EPSILON) return { cost: 0, stretches: [] };
  if (terrainContact(profile, terrain, a, b)) return NO_LEG;
  const stretches = stretchesAlong(profile, terrain, [a, b], a.footing, darkness && blindSpans(darkness, a.at, b.at));
  let cost = 0;
  for (const { from, to, terrainCost, blinded } of stretches) {
    if (flagsOf(terrainCost.events) & refused) return NO_LEG;
    cost += priceOf(terrainCost, (to - from) * length, blinded ? blindFactor : 1);
  }
  const last = stretches[stretches.length - 1];
  const events = last ? eventsOnArrival(terrain, last.footing, b.footing) : [];
  if (flagsOf(events) & refused) return NO_LEG;
  if (events.length > 0 && cost < Infinity)
    cost += priceOf(stepCostOf(undefined, events), 0, last.blinded ? blindFactor : 1);
  return { cost, stretches };
}

export function pricedLeg(moverGraph: MoverGraph, a: GraphNode, b: GraphNode): PricedLeg {
  return foeContact(moverGraph.mover.body.size, moverGraph.foes, a.at, b.at) ? NO_LEG : terrainLeg(moverGraph, a, b);
}
