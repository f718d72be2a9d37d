// A route cut into turns, each going as far along it as a move can.
// A point on the route is told by a mark: on a grid the number of steps taken, gridless the distance gone.
import { EPSILON, type Point, pointAlong } from "../../geometry/point.ts";
import { FIRST_DIAGONAL, lengthOfStep } from "./grid/table.ts";
import { type Mover, nextTurn, occupantAt } from "./mover.ts";
import { priceOf, type Step, takesWholePhase } from "./step.ts";
import { fits, longestHop, type Walk, walk } from "./walk.ts";

const MOST_TURNS = 1000;
/** In squares: how finely a gridless route is searched backwards for a place to end a turn. */
const BACK_STEP = 1 / 16;

interface Course {
  readonly steps: readonly Step[];
  /** The mark at the start of each step, and at the end of the last. */
  readonly marks: readonly number[];
}

/** The step in which a mark lies, looking on from `first`. */
function stepAt({ marks, steps }: Course, mark: number, first: number): number {
  let i = first;
  while (i < steps.length - 1 && marks[i + 1] <= mark + EPSILON) i++;
  return i;
}

function pointAt(course: Course, mark: number, first: number): Point {
  const i = stepAt(course, mark, first);
  const { from, to } = course.steps[i];
  const [start, end] = [course.marks[i], course.marks[i + 1]];
  return mark >= end - EPSILON ? to : mark <= start ? from : pointAlong(from, to, (mark - start) / (end - start));
}

/** How far the budget goes from a mark without a whole-phase crossing, and whether one of those is what stops it. */
function furthestPaid(mover: Mover, { steps, marks }: Course, start: number, first: number): [number, boolean] {
  const { grid } = mover.scene.board;
  let left = mover.budget - mover.spent.cost - mover.standing + EPSILON;
  let { diagonals } = mover.spent;
  for (let i = first; i < steps.length; i++) {
    const { terrainCost, blindFactor, from, to } = steps[i];
    const begun = marks[i] < start - EPSILON;
    const entry = begun
      ? 0
      : priceOf(terrainCost, 0, blindFactor) -
        (terrainCost.events[0]?.kind === "standing" ? terrainCost.events[0].cost : 0);
    const hops = !begun && terrainCost.events.some(takesWholePhase);
    // Gridless, a turn that cannot pay for what comes next ends with the base short of it.
    if (hops || entry > left) return [marks[i] - (grid ? 0 : Math.max(mover.body.size / 2, BACK_STEP)), hops];
    const diagonal = from[0] !== to[0] && from[1] !== to[1] ? FIRST_DIAGONAL : 0;
    const mark = Math.max(start, marks[i]);
    const length = grid ? lengthOfStep(grid, diagonal, diagonals) : marks[i + 1] - mark;
    const rate = terrainCost.multiplier * blindFactor;
    if (entry + length * rate > left) return [grid ? mark : mark + Math.max(0, left - entry - EPSILON) / rate, false];
    left -= entry + length * rate;
    if (diagonal) diagonals++;
  }
  return [marks[steps.length], false];
}

/** The mark at which a turn that starts at `start` ends. */
function endOfTurn(mover: Mover, course: Course, start: number, first: number): number {
  const { grid } = mover.scene.board;
  const { marks, steps } = course;
  const back = grid ? 1 : BACK_STEP;
  const [paid, hops] = furthestPaid(mover, course, start, first);
  if (hops) {
    const longest = grid ? Math.floor(longestHop(mover) / grid.cell + EPSILON) : longestHop(mover);
    for (let mark = Math.min(start + longest, marks[steps.length]); mark > Math.max(paid, start); mark -= back) {
      const passed = steps.slice(first, stepAt(course, mark, first)).map(({ to }) => to);
      const hop = walk(mover, [...passed, pointAt(course, mark, first)]);
      if (!hop.stop && fits(hop) && hop.steps.some(({ terrainCost }) => terrainCost.events.some(takesWholePhase)))
        return mark;
    }
  }
  let mark = paid;
  while (mark > start && occupantAt(mover, pointAt(course, mark, first))) mark -= back;
  return Math.max(mark, start);
}

/** Where each turn ends, and whether the last of them arrives. */
export function turnsOf(walked: Walk): { ends: Point[]; arrives: boolean } {
  const { steps } = walked;
  let { mover } = walked;
  if (steps.length === 0) return { ends: [], arrives: true };
  if (fits(walked)) return { ends: [steps[steps.length - 1].to], arrives: true };
  const marks = [0];
  for (const { length } of steps) marks.push(marks[marks.length - 1] + (mover.scene.board.grid ? 1 : length));
  const course = { steps, marks };
  const ends: Point[] = [];
  let mark = 0;
  let first = 0;
  while (mark < marks[steps.length] - EPSILON) {
    const end = endOfTurn(mover, course, mark, first);
    const wasFresh = mover.spent.cost + mover.standing === 0;
    if ((end <= mark + EPSILON && wasFresh) || ends.length === MOST_TURNS) return { ends, arrives: false };
    mark = end;
    first = stepAt(course, mark, first);
    mover = nextTurn(mover, pointAt(course, mark, first));
    ends.push(mover.start);
  }
  return { ends, arrives: true };
}
