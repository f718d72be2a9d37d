// A route cut into turns, each going as far along it as a move can.
// A point on the route is told by a mark: on a grid the number of steps taken, gridless the distance gone.
import { EPSILON } from "../../geometry/point.ts";
import type { Position } from "../../scene/levels.ts";
import { type Mover, nextTurn, occupantAt, startOf } from "./mover.ts";
import { proceduresFor } from "./procedures.ts";
import {
  lengthFor,
  lengthOfStep,
  positionAfter,
  positionAlong,
  priceOf,
  type Step,
  type StepCost,
  stepCostOf,
  takesWholePhase,
} from "./step.ts";
import { fits, lastPositionOf, longestHop, type Walk, walk } from "./walk.ts";

export const MOST_TURNS = 1000;
/** In squares: how finely a gridless route is searched backwards for a place to end a turn. */
const BACK_STEP = 1 / 16;

export interface TurnEnds {
  readonly ends: Position[];
  /** Whether the last of them is the route's end. */
  readonly arrives: boolean;
  /** Under `movement.modes`: how many moves that takes. */
  readonly moves?: number;
}

export interface MarkedRoute {
  readonly start: Position;
  /** Whether any of its steps is. */
  readonly divisible: boolean;
  readonly steps: readonly Step[];
  /** The mark at the start of each step, and at the end of the last. */
  readonly marks: readonly number[];
}

/** The step in which a mark lies, looking on from `first`. */
export function stepAt({ marks, steps }: MarkedRoute, mark: number, first: number): number {
  let i = first;
  while (i < steps.length - 1 && marks[i + 1] <= mark + EPSILON) i++;
  return i;
}

export function positionAt(route: MarkedRoute, mark: number, first: number): Position {
  const { steps, marks } = route;
  const i = stepAt(route, mark, first);
  const [start, end] = [marks[i], marks[i + 1]];
  if (mark >= end - EPSILON) return positionAfter(steps[i]);
  if (mark > start && steps[i].divisible) return positionAlong(steps[i], (mark - start) / (end - start));
  return i > 0 ? positionAfter(steps[i - 1]) : route.start;
}

/** The length of a step that is taken whole, after so many diagonal ones. */
export const strideOf = ({ scene }: Mover, { diagonal, length }: Step, diagonals: number): number =>
  diagonal > 0 ? lengthOfStep(scene.board.space.cells, diagonal, diagonals) : length;

/** What is left to pay of a step: all but standing up, or once it is `begun` only its ground. */
function unpaidOf(terrainCost: StepCost, begun: boolean): StepCost {
  const { going, events } = terrainCost;
  if (events.length === 0) return terrainCost;
  return stepCostOf(going, begun ? [] : events.filter(({ kind }) => kind !== "standing"));
}

/** How far the budget goes from a mark without a whole-phase crossing, and whether one of those is what stops it. */
function furthestPaid(mover: Mover, { steps, marks }: MarkedRoute, start: number, first: number): [number, boolean] {
  let unspent = mover.budget - mover.spent.cost - mover.standing + EPSILON;
  let { diagonals } = mover.spent;
  for (let i = first; i < steps.length; i++) {
    const { divisible, diagonal, blindFactor, flown } = steps[i];
    const left = unspent - (flown ? mover.lessInAir : 0);
    const terrainCost = unpaidOf(steps[i].terrainCost, marks[i] < start - EPSILON);
    const hops = terrainCost.events.some(takesWholePhase);
    // A turn that cannot pay for what starts a stretch ends with the base short of it.
    if (hops || priceOf(terrainCost, 0, blindFactor) > left)
      return [marks[i] - (divisible && !flown ? Math.max(mover.body.size / 2, BACK_STEP) : 0), hops];
    const mark = Math.max(start, marks[i]);
    const price = priceOf(
      terrainCost,
      divisible ? marks[i + 1] - mark : strideOf(mover, steps[i], diagonals),
      blindFactor,
    );
    if (price > left)
      return [mark + (divisible ? Math.max(0, lengthFor(terrainCost, left - EPSILON, blindFactor)) : 0), false];
    unspent -= price;
    diagonals += diagonal;
  }
  return [marks[steps.length], false];
}

/** The mark at which a turn that starts at `start` ends. */
export function endOfTurn(mover: Mover, route: MarkedRoute, start: number, first: number): number {
  const { marks, steps, divisible } = route;
  const back = divisible ? BACK_STEP : 1;
  const [paid, hops] = furthestPaid(mover, route, start, first);
  if (hops) {
    const longest = divisible
      ? longestHop(mover)
      : Math.floor(longestHop(mover) / mover.scene.board.space.cells.cell + EPSILON);
    for (let mark = Math.min(start + longest, marks[steps.length]); mark > Math.max(paid, start); mark -= back) {
      const passed = steps.slice(first, stepAt(route, mark, first)).map(positionAfter);
      const hop = walk(mover, [...passed, positionAt(route, mark, first)]);
      if (!hop.stop && fits(hop) && hop.steps.some(({ terrainCost }) => terrainCost.events.some(takesWholePhase)))
        return mark;
    }
  }
  let mark = paid;
  for (; mark > start; mark -= back) {
    const i = stepAt(route, mark, first);
    // Stairs and climbs are taken whole on a gridless table too.
    if (!steps[i].divisible && mark < marks[i + 1] - EPSILON) mark = marks[i];
    const end = positionAt(route, mark, i);
    if (!occupantAt(mover, end.at, end)) break;
  }
  return Math.max(mark, start);
}

/** Where each turn ends, and whether the last of them arrives. */
export function turnsOf(walked: Walk): TurnEnds {
  const { steps } = walked;
  let { mover } = walked;
  if (steps.length === 0) return { ends: [], arrives: true };
  if (fits(walked)) return { ends: [lastPositionOf(walked)], arrives: true };
  const marks = [0];
  for (const { length, divisible } of steps) marks.push(marks[marks.length - 1] + (divisible ? length : 1));
  const route = { start: startOf(mover), divisible: steps.some((step) => step.divisible), steps, marks };
  const own = proceduresFor(mover.scene.board.rules)?.turns(mover, route);
  if (own) return own;
  const ends: Position[] = [];
  let mark = 0;
  let first = 0;
  while (mark < marks[steps.length] - EPSILON) {
    const end = endOfTurn(mover, route, mark, first);
    const wasFresh = mover.spent.cost + mover.standing === 0;
    if ((end <= mark + EPSILON && wasFresh) || ends.length === MOST_TURNS) return { ends, arrives: false };
    mark = end;
    first = stepAt(route, mark, first);
    mover = nextTurn(mover, positionAt(route, mark, first));
    ends.push(startOf(mover));
  }
  return { ends, arrives: true };
}
