// The one ruling on a straight leg across a gridless table.
import { distanceToEdge, edgesAlong, edgesAround } from "../../../geometry/edges.ts";
import { boxHolds, distanceBetween, EPSILON, type Point } from "../../../geometry/point.ts";
import { NO_SPANS, type Spans, spansHold } from "../../../geometry/spans.ts";
import { sweepOutOf, sweepToEdge, sweepToPoint } from "../../../geometry/sweep.ts";
import { touches } from "../../../geometry/touch.ts";
import { actsFrom, STOPS } from "../../../geometry/trace.ts";
import { edgesOf, pieceOfEdge, standpoint } from "../../../scene/barriers.ts";
import type { Creature } from "../../../scene/creatures.ts";
import { layers, sectionsOf, zonesAlong, zonesAt } from "../../../scene/layers.ts";
import type { Terrain } from "../../../scene/terrain.ts";
import { eventsBetween, type Footing, footingIn } from "../footing.ts";
import { crossingsAlong } from "../obstacles.ts";
import { barringModes, type MovementProfile } from "../profile.ts";
import { isOpenAir, type StepCost, type StepEvent, type Stop, stepCostOf } from "../step.ts";

/** One end of a leg: a centre, and where lines start and end for a creature there. */
export interface Waypoint {
  readonly at: Point;
  readonly eye: Point;
}

export function waypointAt(terrain: Terrain, at: Point): Waypoint {
  return { at, eye: standpoint(terrain, at) };
}

export interface Contact {
  /** Of the way along the leg. */
  readonly share: number;
  readonly stop: Stop;
}

/** In squares: how far short of a wall a creature with no base is halted. */
const SHORT_OF_WALL = 1e-6;

/** Where the base first meets the table's edge or something that stops movement. */
export function terrainContact(
  profile: MovementProfile,
  terrain: Terrain,
  a: Waypoint,
  b: Waypoint,
): Contact | undefined {
  const radius = profile.width / 2;
  const edges = edgesOf(terrain);
  const modes = barringModes(profile, terrain);
  let first = sweepOutOf(terrain.board.bounds, a.at, b.at, radius);
  let event = -1;
  for (const edge of edgesAlong(edges, a.at, b.at, radius + SHORT_OF_WALL)) {
    if (!actsFrom(edges, edge, modes[edges.owners[edge]], a.eye[0], a.eye[1])) continue;
    const onEdge = a.eye !== a.at && distanceToEdge(edges, edge, a.at[0], a.at[1]) <= EPSILON;
    let share = radius > 0 ? sweepToEdge(edges, edge, onEdge ? a.eye : a.at, b.at, radius) : Infinity;
    if (share === Infinity) {
      const touch = touches(edges, edge, a.eye, b.eye)[0] ?? Infinity;
      share = Math.max(0, touch - SHORT_OF_WALL / distanceBetween(a.at, b.at));
    }
    if (share < first) [first, event] = [share, edge];
  }
  if (first === Infinity) return undefined;
  return { share: first, stop: event < 0 ? { why: "off-map" } : { why: "barred", piece: pieceOfEdge(terrain, event) } };
}

/** A creature that is inside a solid piece goes nowhere. */
export function stuckAt(terrain: Terrain, { eye }: Waypoint): Stop | undefined {
  const piece = zonesAt(terrain, layers.bars(terrain), eye)[0]?.piece;
  return piece && { why: "barred", piece };
}

/** The edges that stop a base from either side and come within `gap` of its centre. */
export function wallsWithin(profile: MovementProfile, terrain: Terrain, at: Point, gap: number): number[] {
  const edges = edgesOf(terrain);
  const modes = barringModes(profile, terrain);
  return edgesAround(edges, at, gap).filter((edge) => modes[edges.owners[edge]] === STOPS);
}

/** What a base would overlap with its centre at a point. */
export function crowdingAt(profile: MovementProfile, terrain: Terrain, at: Point): Stop | undefined {
  const radius = profile.width / 2;
  if (!boxHolds(terrain.board.bounds, at[0], at[1], EPSILON - radius)) return { why: "off-map" };
  const [edge] = radius > 0 ? wallsWithin(profile, terrain, at, radius - 2 * EPSILON) : [];
  if (edge !== undefined) return { why: "barred", piece: pieceOfEdge(terrain, edge) };
  return stuckAt(terrain, radius > 0 ? { at, eye: at } : waypointAt(terrain, at));
}

export function foeContact(size: number, foes: readonly Creature[], a: Point, b: Point): Contact | undefined {
  let first: Contact | undefined;
  for (const creature of foes) {
    const share = sweepToPoint(a, b, creature.at, (size + creature.size) / 2);
    if (share < (first?.share ?? Infinity)) first = { share, stop: { why: "foe", creature } };
  }
  return first;
}

/** A part of a leg over which nothing changes, in shares of its length. */
export interface LegStretch {
  readonly from: number;
  readonly to: number;
  readonly footing: Footing;
  readonly terrainCost: StepCost;
  readonly blinded: boolean;
}

/** Along an edge, a creature keeps out of a hazard, stays on its level if it can, and pays for the cheaper side. */
function betterSide(before: Footing, left: Footing, right: Footing): Footing {
  if (left === right) return left;
  const upset = ({ hazards, level, checks }: Footing): number =>
    (hazards.length > 0 ? 4 : 0) +
    (Math.abs(level.height - before.level.height) > EPSILON ? 2 : 0) +
    (checks.length > 0 ? 1 : 0);
  const cheaper = (left.going?.effect.multiplier ?? 1) <= (right.going?.effect.multiplier ?? 1) ? left : right;
  return { ...(upset(left) <= upset(right) ? left : right), going: cheaper.going };
}

/** What the ground and the obstacles ask along a leg that nothing bars, for a creature that starts it on `footing`. */
export function stretchesAlong(
  profile: MovementProfile,
  terrain: Terrain,
  [a, b]: readonly [Waypoint, Waypoint],
  footing: Footing,
  blind: Spans = NO_SPANS,
): LegStretch[] {
  const crossings = crossingsAlong(profile, terrain, a.eye, b.eye);
  const slack = EPSILON / distanceBetween(a.at, b.at);
  const cuts =
    crossings.length === 0 ? blind : [...blind, ...crossings.map(({ share }) => share)].sort((s, t) => s - t);
  const stretches: LegStretch[] = [];
  let before = footing;
  let cut = 0;
  let crossed = 0;
  for (const stretch of sectionsOf(zonesAlong(terrain, profile.ground, a.at, b.at), a.at, b.at)) {
    const here = betterSide(
      before,
      footingIn(profile, terrain, stretch.left),
      footingIn(profile, terrain, stretch.right),
    );
    for (let from = stretch.from; from < stretch.to; ) {
      while (cut < cuts.length && cuts[cut] <= from + slack) cut++;
      const to = cuts[cut] < stretch.to - slack ? cuts[cut] : stretch.to;
      const events: StepEvent[] = [];
      const limit = to >= 1 - slack ? Infinity : from + slack;
      while (crossed < crossings.length && crossings[crossed].share <= limit) events.push(crossings[crossed++].event);
      if (here !== before || here.checks.length > 0 || here.hazards.some(isOpenAir))
        events.push(...eventsBetween(terrain, before, here));
      stretches.push({
        from,
        to,
        footing: here,
        terrainCost: stepCostOf(here.going, events),
        blinded: spansHold(blind, (from + to) / 2),
      });
      before = here;
      from = to;
    }
  }
  return stretches;
}

/** What is met by ending a move on the rim of an area, which is to be in it. */
export function eventsOnArrival(terrain: Terrain, before: Footing, end: Footing): StepEvent[] {
  if (end === before) return [];
  return eventsBetween(terrain, before, { ...end, checks: end.checks.filter(({ effect }) => effect.pass) });
}
