// A move played out step by step, as far as it gets. Lengths and costs are in squares.

import { edgesAround } from "../../geometry/edges.ts";
import { distanceBetween, EPSILON, type Point, pointAlong } from "../../geometry/point.ts";
import { refuse } from "../../rules/faults.ts";
import { edgesOf, pieceOfEdge } from "../../scene/barriers.ts";
import { describePlace } from "../../scene/board.ts";
import { blockAt, centreOf, type Grid } from "../../scene/grid.ts";
import { isNearObstacle } from "../sight/obstacles.ts";
import { stand } from "../stance.ts";
import { isBlindedAt, isBlindedIn } from "./darkness.ts";
import { footingAt } from "./footing.ts";
import {
  ACROSS,
  blockOf,
  DOWN,
  entryOf,
  FIRST_DIAGONAL,
  headingOf,
  lengthOfStep,
  placeAfter,
  placeOf,
  ruleOnHeading,
  stepTable,
} from "./grid/table.ts";
import { blindSpans } from "./gridless/blind-spans.ts";
import { eventsOnArrival, foeContact, stridesAlong, stuckAt, terrainContact, waypointAt } from "./gridless/leg.ts";
import { foesOf, type Mover, occupantAt, overlaps } from "./mover.ts";
import {
  type CheckEvent,
  type HazardEvent,
  hazardIn,
  type ObstacleEvent,
  priceOf,
  type Step,
  type StepCost,
  type StepEvent,
  type Stop,
  stepCostOf,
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

/** Adds a step, and tells whether a hazard ends the move with it. */
function tread(
  mover: Mover,
  steps: Step[],
  to: Point,
  length: number,
  paid: StepCost,
  blinded: boolean,
  diagonal = 0,
): boolean {
  const last = steps.length > 0 ? steps[steps.length - 1] : undefined;
  const rises = !last && mover.standing > 0;
  const terrainCost = rises
    ? stepCostOf(paid.going, [{ kind: "standing", cost: mover.standing }, ...paid.events])
    : paid;
  const blindFactor = blinded ? mover.blindFactor : 1;
  const cost = priceOf(terrainCost, length, blindFactor);
  const total = (last?.total ?? 0) + cost;
  const diagonals = (last ?? mover.spent).diagonals + diagonal;
  steps.push({ from: last?.to ?? mover.start, to, length, terrainCost, blindFactor, cost, total, diagonals });
  return terrainCost.events.length > 0 && hazardIn(terrainCost) !== undefined;
}

/** The heading of each single step along a path. */
function headingsOf({ scene: { board }, body, start }: Mover, grid: Grid, path: readonly Point[]): number[] {
  const headings: number[] = [];
  path.forEach((to, i) => {
    const from = i > 0 ? path[i - 1] : start;
    const across = Math.round((to[0] - from[0]) / grid.cell);
    const down = Math.round((to[1] - from[1]) / grid.cell);
    if (across !== 0 && down !== 0 && Math.abs(across) !== Math.abs(down)) {
      const [a, b] = [from, to].map((end) => describePlace(board, end, body.size));
      refuse(
        ["path", i],
        `${b} shares no row, column or diagonal with ${a}: add a square between, or ask for a \`route\``,
      );
    }
    const heading = headingOf(across, down);
    for (let left = Math.max(Math.abs(across), Math.abs(down)); left > 0; left--) headings.push(heading);
  });
  return headings;
}

function walkGrid(mover: Mover, grid: Grid, path: readonly Point[], steps: Step[]): Stop | undefined {
  const { darkness, body, start } = mover;
  const { terrain } = mover.scene;
  const table = stepTable(mover.gait, terrain);
  const foes = foesOf(mover);
  let place = placeOf(table, blockAt(grid, start, body.size));
  let { column, row, span } = blockOf(table, place);
  let { diagonals } = mover.spent;
  for (const heading of headingsOf(mover, grid, path)) {
    const step = table.steps[entryOf(table, terrain, place, heading)];
    if (!step) return ruleOnHeading(table, terrain, place, heading) as Stop;
    place = placeAfter(table, place, heading, step.upper);
    column += ACROSS[heading];
    row += DOWN[heading];
    const to = centreOf(grid, { column, row, span });
    for (const creature of foes) if (overlaps(mover, to, creature)) return { why: "foe", creature };
    const blinded = darkness !== undefined && isBlindedIn(darkness, place % table.cells);
    if (blinded && mover.blindFactor === Infinity) return { why: "blinded" };
    const diagonal = heading >= FIRST_DIAGONAL ? 1 : 0;
    if (tread(mover, steps, to, lengthOfStep(grid, heading, diagonals), step.terrainCost, blinded, diagonal)) break;
    diagonals += diagonal;
  }
  return undefined;
}

function walkGridless(mover: Mover, path: readonly Point[], steps: Step[]): Stop | undefined {
  const { gait, darkness, body } = mover;
  const { terrain } = mover.scene;
  const foes = foesOf(mover);
  let a = waypointAt(terrain, mover.start);
  let footing = footingAt(gait, terrain, a.at);
  for (const point of path) {
    const length = distanceBetween(a.at, point);
    if (length <= EPSILON) continue;
    const stuck = steps.length === 0 && stuckAt(terrain, a);
    if (stuck) return stuck;
    const b = waypointAt(terrain, point);
    const [wall, foe] = [terrainContact(gait, terrain, a, b), foeContact(body.size, foes, a.at, point)];
    const contact = foe && foe.share < (wall?.share ?? Infinity) ? foe : wall;
    const limit = contact?.share ?? 1;
    for (const stride of stridesAlong(gait, terrain, [a, b], footing, darkness && blindSpans(darkness, a.at, point))) {
      if (contact && (limit - stride.from) * length <= EPSILON) break;
      if (stride.blinded && mover.blindFactor === Infinity) return { why: "blinded" };
      // A hazard ends the move on its rim.
      const share = hazardIn(stride.terrainCost) ? stride.from : Math.min(stride.to, limit);
      const to = share === 1 ? point : pointAlong(a.at, point, share);
      if (tread(mover, steps, to, (share - stride.from) * length, stride.terrainCost, stride.blinded)) return undefined;
      footing = stride.footing;
    }
    if (contact) return contact.stop;
    a = b;
  }
  const events = eventsOnArrival(terrain, footing, footingAt(gait, terrain, a.at));
  if (events.length > 0)
    tread(mover, steps, a.at, 0, stepCostOf(undefined, events), steps[steps.length - 1].blindFactor > 1);
  return undefined;
}

/** Walks from the mover's start through each centre of `path`. On a grid these must be centres of blocks. */
export function walk(mover: Mover, path: readonly Point[]): Walk {
  const { grid } = mover.scene.board;
  const steps: Step[] = [];
  if (path.length > 0 && startsTooBlind(mover)) return { mover, steps, stop: { why: "blinded" } };
  const stop = grid ? walkGrid(mover, grid, path, steps) : walkGridless(mover, path, steps);
  const last = steps.at(-1);
  const creature = !stop && last && !hazardIn(last.terrainCost) ? occupantAt(mover, last.to) : undefined;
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

export function isNear({ scene, body }: Mover, at: Point, edge: number): boolean {
  return isNearObstacle(scene.terrain, scene.board.space.footprintOf(stand(scene.terrain, body, at)), edge);
}

/** False when no move from its start can be a whole-phase crossing that fits. */
export function mayHop(mover: Mover): boolean {
  const { gait, scene, start } = mover;
  if (gait.hurdles.size === 0 || !hasWholePhase(mover)) return false;
  const range = longestHop(mover) + gait.width * (scene.board.grid?.cell ?? 0);
  return edgesAround(edgesOf(scene.terrain), start, range).some(
    (edge) =>
      gait.hurdles.get(pieceOfEdge(scene.terrain, edge).kind)?.takes === "whole-phase" && isNear(mover, start, edge),
  );
}

/** Whether the steps walked can be paid for this turn, leaving out any bonus for a descent. */
export function fits(walked: Walk): boolean {
  const { mover, steps } = walked;
  const hop = wholePhaseOf(walked);
  if (!hop) return steps.length === 0 || mover.spent.cost + costOf(walked) <= mover.budget + EPSILON;
  return (
    hasWholePhase(mover) &&
    eventsOf(steps).filter(({ kind }) => kind === "obstacle").length === 1 &&
    steps.reduce((sum, { length }) => sum + length, 0) <= longestHop(mover) + EPSILON &&
    isNear(mover, mover.start, hop.edge) &&
    isNear(mover, endOf(walked), hop.edge)
  );
}
