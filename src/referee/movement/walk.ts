// A move played out step by step, as far as it gets. Lengths and costs are in squares.

import { edgesAround } from "../../geometry/edges.ts";
import { EPSILON, type Point } from "../../geometry/point.ts";
import { edgesOf, pieceOfEdge } from "../../scene/barriers.ts";
import { isSameHeight, type Position } from "../../scene/levels.ts";
import { isNearObstacle } from "../sight/obstacles.ts";
import { isBlindedAt } from "./darkness.ts";
import { walkFlat } from "./height/footholds.ts";
import { walkWithHeight } from "./height/walk.ts";
import { isPoint, type Mover, occupantAt, type PathPlace, positionsOf, startOf } from "./mover.ts";
import {
  type CheckEvent,
  type HazardEvent,
  hazardIn,
  type ObstacleEvent,
  positionAfter,
  type Step,
  type StepEvent,
  type Stop,
  takesWholePhase,
} from "./step.ts";

export interface Walk {
  readonly mover: Mover;
  /** In order, up to and including one into a hazard. */
  readonly steps: readonly Step[];
  /** Why the rest of the path cannot be walked, or why the move cannot end where it does. */
  readonly stop: Stop | undefined;
}

export const costOf = ({ steps }: Walk): number => steps.at(-1)?.total ?? 0;
export const endOf = ({ steps, mover }: Walk): Point => steps.at(-1)?.to ?? mover.start;
export const lastPositionOf = ({ steps, mover }: Walk): Position =>
  steps.length > 0 ? positionAfter(steps[steps.length - 1]) : startOf(mover);

/** Whether any of it is at another level or altitude than the scene gives the creature. */
export const changesHeight = ({ mover, steps }: Walk): boolean =>
  !isSameHeight(mover.body, mover) || steps.some((step) => !isSameHeight(mover, step));

/** Walks from the mover's start through each place of `path`. On a grid these must be centres of blocks. */
export function walk(mover: Mover, path: readonly PathPlace[]): Walk {
  const steps: Step[] = [];
  if (path.length > 0 && startsTooBlind(mover)) return { mover, steps, stop: { why: "blinded" } };
  const isFlat = !mover.flies && mover.terrain === mover.scene.terrain && path.every(isPoint);
  const stop = isFlat ? walkFlat(mover, path, steps) : walkWithHeight(mover, positionsOf(mover, path), steps);
  const shut = steps.find(({ terrainCost }) => terrainCost.multiplier === Infinity);
  if (shut?.terrainCost.going)
    return {
      mover,
      steps: steps.slice(0, steps.indexOf(shut)),
      stop: { why: "barred", piece: shut.terrainCost.going.piece },
    };
  const last = steps.at(-1);
  const creature = !stop && last && !hazardIn(last.terrainCost) ? occupantAt(mover, last.to, last) : undefined;
  return { mover, steps, stop: creature ? { why: "occupied", creature } : stop };
}

/** Whether its pace is one that cannot start where it is blinded, and it is. */
export function startsTooBlind({ blindFactor, darkness, start }: Mover): boolean {
  return blindFactor === Infinity && darkness !== undefined && isBlindedAt(darkness, start);
}

function eventsOf(steps: readonly Step[]): StepEvent[] {
  const events: StepEvent[] = [];
  for (const { terrainCost } of steps) if (terrainCost.events.length > 0) events.push(...terrainCost.events);
  return events;
}

/** Each check once, in the order first met. However many slopes it descends, a move has one check for them. */
export function checksOf({ steps }: Walk): CheckEvent[] {
  const checks: CheckEvent[] = [];
  for (const event of eventsOf(steps)) {
    if (event.kind !== "check") continue;
    const repeats = ({ skill, dc, downhill }: CheckEvent): boolean =>
      (skill === event.skill && dc === event.dc) || (downhill !== undefined && event.downhill !== undefined);
    if (!checks.some(repeats)) checks.push(event);
  }
  return checks;
}

export function hazardsOf({ steps }: Walk): HazardEvent[] {
  return steps.at(-1)?.terrainCost.events.filter((event) => event.kind === "hazard") ?? [];
}

/** The first obstacle on the way that takes a whole phase to cross. */
export function wholePhaseOf({ steps }: Walk): ObstacleEvent | undefined {
  return eventsOf(steps).find(takesWholePhase);
}

/** The longest that a move may be when it takes a whole phase. */
export function longestHop({ scene, body }: Mover): number {
  return scene.board.rules.movement.crossing.longest + body.size;
}

/** Whether it has a whole phase to give. */
function hasWholePhase({ spent, body, budget }: Mover): boolean {
  return spent.cost <= EPSILON && body.speed > 0 && budget >= body.speed - EPSILON;
}

export function isNear({ scene, terrain, body }: Mover, at: Point, edge: number): boolean {
  return isNearObstacle(terrain, scene.board.space.footprintOf({ at, size: body.size }), edge);
}

/** False when no move from its start can be a whole-phase crossing that fits. */
export function mayHop(mover: Mover): boolean {
  const { profile, scene, terrain, start } = mover;
  if (profile.obstacleCosts.size === 0 || !hasWholePhase(mover)) return false;
  const range = longestHop(mover) + profile.shape.span * scene.board.space.spacing;
  return edgesAround(edgesOf(terrain), start, range).some(
    (edge) =>
      profile.obstacleCosts.get(pieceOfEdge(terrain, edge).kind)?.takes === "whole-phase" && isNear(mover, start, edge),
  );
}

/** Whether a step that is flown ends further into the turn than its fly speed goes. */
export function outfliesSpeed({ mover, steps }: Walk): boolean {
  const limit = mover.budget - mover.lessInAir - mover.spent.cost + EPSILON;
  return mover.flies && steps.some(({ flown, total }) => flown && total > limit);
}

/** Whether the steps walked can be paid for this turn, leaving out any bonus for a descent. */
export function fits(walked: Walk): boolean {
  const { mover, steps } = walked;
  const hop = wholePhaseOf(walked);
  if (!hop)
    return (
      steps.length === 0 || (mover.spent.cost + costOf(walked) <= mover.budget + EPSILON && !outfliesSpeed(walked))
    );
  return (
    hasWholePhase(mover) &&
    steps.every((step) => !step.flown && isSameHeight(mover, step)) &&
    eventsOf(steps).filter(({ kind }) => kind === "obstacle").length === 1 &&
    steps.reduce((sum, { length }) => sum + length, 0) <= longestHop(mover) + EPSILON &&
    isNear(mover, mover.start, hop.edge) &&
    isNear(mover, endOf(walked), hop.edge)
  );
}
