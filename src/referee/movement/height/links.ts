// The steps that lead from one floor to another on foot: by stairs, and over a floor's edge.

import { distanceBetween, EPSILON, type Point } from "../../../geometry/point.ts";
import { type Floor, isSolid } from "../../../scene/floors.ts";
import { belongsTo } from "../../../scene/kinds.ts";
import { layers, type Zone, zonesAt } from "../../../scene/layers.ts";
import { terrainAround } from "../../../scene/storeys.ts";
import { isBlindedAt } from "../darkness.ts";
import { climbOf, eventsBetween } from "../footing.ts";
import type { Mover } from "../mover.ts";
import { profileOf } from "../profile.ts";
import { CLIFF, type Step, type StepEvent, type Stop, stepCostOf } from "../step.ts";
import type { NextStep } from "../take-step.ts";
import {
  feetAt,
  floorBeneath,
  footingUnder,
  hindranceAt,
  moverOn,
  positionOn,
  standsOn,
  walkFlat,
} from "./footholds.ts";

/** What is met in coming to stand at a place other than along its ground. Nobody falls in by that. */
export function eventsOnLanding(there: Mover, at: Point): StepEvent[] {
  const footing = footingUnder(there, at);
  return eventsBetween(there.terrain, { ...footing, checks: [], hazards: [] }, footing).filter(
    (event) => event.kind !== "hazard" || event.hazard !== "fall",
  );
}

export const obstaclesIn = (steps: readonly Step[]): StepEvent[] =>
  steps.flatMap(({ terrainCost }) => terrainCost.events.filter(({ kind }) => kind === "obstacle"));

/** A step that ends on a floor, after meeting `events`. */
export function stepOnto(
  there: Mover,
  to: Point,
  events: readonly StepEvent[],
  { length, diagonal }: Pick<Step, "length" | "diagonal">,
): NextStep | Stop {
  const { level, altitude, darkness, blindFactor } = there;
  const blinded = darkness !== undefined && isBlindedAt(darkness, to);
  if (blinded && blindFactor === Infinity) return { why: "blinded" };
  const going = length > 0 ? footingUnder(there, to).going : undefined;
  const terrainCost = stepCostOf(going, [...events, ...eventsOnLanding(there, to)]);
  return { to, level, altitude, length, divisible: false, diagonal, terrainCost, blinded };
}

export const joins = ({ piece: { kind } }: Zone, { level, altitude }: Floor): boolean =>
  altitude === 0 && belongsTo(kind, level);

/** The step between two levels by the cheapest stairs or ladder that the mover's centre is in, if there is one. */
export function stairsStep(mover: Mover, at: Point, from: Floor, to: Floor): NextStep | Stop | undefined {
  const { terrain } = mover.scene;
  const [stairs] = zonesAt(terrain, layers.joinsLevels(terrain), at)
    .filter((zone) => from !== to && joins(zone, from) && joins(zone, to))
    .sort((a, b) => a.effect.multiplier - b.effect.multiplier);
  if (!stairs) return undefined;
  const rise = to.elevation - from.elevation;
  const event = { kind: "stairs", cost: Math.abs(rise) * stairs.effect.multiplier, rise, piece: stairs.piece } as const;
  const there = moverOn(mover, to);
  return hindranceAt(there, at) ?? stepOnto(there, at, [event], { length: 0, diagonal: 0 });
}

/** Whether a change of height between two floors is too small to be a climb or a fall. */
export const isOneStep = ({ scene }: Mover, rise: number): boolean =>
  Math.abs(rise) < scene.board.rules.movement.cliff.above - EPSILON;

export const riseBetween = (mover: Mover, from: Floor, a: Point, to: Floor, b: Point): number =>
  feetAt(mover.scene, positionOn(mover, to, b)) - feetAt(mover.scene, positionOn(mover, from, a));

/** One with a climb speed needs no leave to climb at a floor's edge. */
export const refusedAtEdges = ({ body }: Mover, refused: number): number =>
  body.climbSpeed > 0 ? refused & ~CLIFF : refused;

/** Whether only solids bear the mover at a place. */
function isBareTop(mover: Mover, { zones }: Floor, at: Point): boolean {
  const { terrain, board } = mover.scene;
  const { centres } = board.space.footprintOf({ at, size: mover.body.size });
  const under = zones ? centres.flatMap((centre) => zonesAt(terrain, zones, centre)) : [];
  return under.length > 0 && under.every(isSolid);
}

/** In squares: the furthest that a gridless climb goes across, beyond the base's own radius. */
const LONGEST_CLIMB = 1;

/**
 * The step between a floor and what lies beneath, just beyond its edge, if these places are two such. It is a climb
 * unless it is one step. What stands on the upper floor must be passed, so a railing bars it. None leads from
 * a level's floor up onto a solid.
 */
export function edgeStep(mover: Mover, from: Floor, a: Point, to: Floor, b: Point): NextStep | Stop | undefined {
  const { scene, body, pace } = mover;
  const { space } = scene.board;
  const across = distanceBetween(a, b);
  const longest = space.tiling ? 1.5 * space.spacing : LONGEST_CLIMB + body.size / 2;
  const [upper, inner, lower, outer] = to.elevation > from.elevation ? [to, b, from, a] : [from, a, to, b];
  if (across <= EPSILON || across > longest || !standsOn(mover, upper, inner)) return undefined;
  if (upper === to && from.altitude === 0 && isBareTop(mover, to, b)) return undefined;
  const rise = riseBetween(mover, from, a, to, b);
  if (floorBeneath(mover, upper, outer) !== lower || (Math.abs(rise) > EPSILON && standsOn(mover, upper, outer)))
    return undefined;
  const terrain = terrainAround(scene, upper, body.height);
  const profile = profileOf({ ...scene, terrain, creatures: [] }, body, pace);
  const passed: Step[] = [];
  const edgeless = { ...moverOn(mover, upper), terrain, profile, start: a, standing: 0, darkness: undefined };
  const stop = walkFlat(edgeless, [b], passed);
  if (stop) return stop;
  const there = moverOn(mover, to);
  const events = obstaclesIn(passed);
  if (!isOneStep(mover, rise)) events.push(...climbOf(scene.board, rise, there.profile.climb));
  return (
    hindranceAt(there, b) ?? stepOnto(there, b, events, space.tiling ? passed[0] : { length: across, diagonal: 0 })
  );
}
