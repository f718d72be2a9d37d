// What a search pays for a leg: the same strides that a move along it would take.
import { distanceBetween, EPSILON } from "../../../geometry/point.ts";
import type { Creature } from "../../../scene/creatures.ts";
import type { Mover } from "../mover.ts";
import { flagsOf, priceOf, stepCostOf } from "../step.ts";
import { blindSpans } from "./blind-spans.ts";
import type { Chart, Station } from "./chart.ts";
import { eventsOnArrival, foeContact, type Stride, stridesAlong, terrainContact } from "./leg.ts";

/** One mover's view of a chart. */
export interface Survey {
  readonly mover: Mover;
  readonly chart: Chart;
  /** The flags of what it will not take. */
  readonly refused: number;
  readonly foes: readonly Creature[];
}

export interface PricedLeg {
  readonly cost: number;
  readonly strides: readonly Stride[];
}

const NO_LEG: PricedLeg = { cost: Infinity, strides: [] };

export const rateOf = ({ mover }: Survey, { terrainCost, blinded }: Stride): number =>
  terrainCost.multiplier * (blinded ? mover.blindFactor : 1);

/** Leaves creatures out. A leg that ends on a rim pays for entering, so that the next can start from the footing there. */
export function terrainLeg({ mover, refused }: Survey, a: Station, b: Station): PricedLeg {
  const { gait, darkness, blindFactor } = mover;
  const { terrain } = mover.scene;
  const length = distanceBetween(a.at, b.at);
  if (length <= EPSILON) return { cost: 0, strides: [] };
  if (terrainContact(gait, terrain, a, b)) return NO_LEG;
  const strides = stridesAlong(gait, terrain, [a, b], a.footing, darkness && blindSpans(darkness, a.at, b.at));
  let cost = 0;
  for (const { from, to, terrainCost, blinded } of strides) {
    if (flagsOf(terrainCost.events) & refused) return NO_LEG;
    cost += priceOf(terrainCost, (to - from) * length, blinded ? blindFactor : 1);
  }
  const last = strides[strides.length - 1];
  const events = last ? eventsOnArrival(terrain, last.footing, b.footing) : [];
  if (flagsOf(events) & refused) return NO_LEG;
  if (events.length > 0 && cost < Infinity)
    cost += priceOf(stepCostOf(undefined, events), 0, last.blinded ? blindFactor : 1);
  return { cost, strides };
}

export function pricedLeg(survey: Survey, a: Station, b: Station): PricedLeg {
  return foeContact(survey.mover.body.size, survey.foes, a.at, b.at) ? NO_LEG : terrainLeg(survey, a, b);
}
