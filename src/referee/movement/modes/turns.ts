// A route cut into turns, where a turn may hold several moves, and one climb may take several.
import { EPSILON, type Point } from "../../../geometry/point.ts";
import { type Mover, nextTurn, occupantAt } from "../mover.ts";
import { modesOf } from "../procedures.ts";
import { CLIFF, flagsOf, lengthOfStep, priceOf, type Step, stepCostOf } from "../step.ts";
import { endOfTurn, type MarkedRoute, MOST_TURNS, pointAt, stepAt, type TurnEnds } from "../turns.ts";

/** In squares: how far a gridless climber is led past a cliff's edge, so that the climb is behind it. */
const PAST_EDGE = 1e-6;

const isClimb = (step: Step | undefined): boolean =>
  step !== undefined && (flagsOf(step.terrainCost.events) & CLIFF) > 0;

/** The climb that stops a fresh move at a mark, if one does: the mark at its top or foot, and what it costs to get there. */
function climbFrom(
  mover: Mover,
  { steps, marks }: MarkedRoute,
  mark: number,
  first: number,
): { end: number; price: number } | undefined {
  const { divisible } = steps[first];
  // A gridless move halts with its base short of the edge.
  const within = mark + (divisible ? Math.max(mover.body.size / 2, 1 / 16) : 0) + EPSILON;
  const i = steps.findIndex((step, k) => marks[k] >= mark - EPSILON && marks[k] <= within && isClimb(step));
  if (i < 0) return undefined;
  const { terrainCost, diagonal, blindFactor, length, to } = steps[i];
  const unpaid = stepCostOf(
    terrainCost.going,
    terrainCost.events.filter(({ kind }) => kind !== "standing"),
  );
  if (divisible)
    return { end: marks[i] + Math.min(length, PAST_EDGE), price: priceOf(unpaid, marks[i] - mark, blindFactor) };
  const stride = lengthOfStep(mover.scene.board.space.cells, diagonal, mover.spent.diagonals);
  return occupantAt(mover, to) ? undefined : { end: marks[i + 1], price: priceOf(unpaid, stride, blindFactor) };
}

export function turnsUnderModes(start: Mover, route: MarkedRoute): TurnEnds {
  const { steps, marks } = route;
  const perTurn = modesOf(start.scene.board.rules).moves;
  const ends: Point[] = [];
  let mover = start;
  let mark = 0;
  let moves = 0;
  if (mover.budget === 0) return { ends, arrives: false };
  while (mark < marks[steps.length] - EPSILON) {
    const first = stepAt(route, mark, 0);
    let end = endOfTurn(mover, route, mark, first);
    let taken = 1;
    let overspent = 0;
    if (end <= mark + EPSILON && mover.spent.cost + mover.standing === 0) {
      const climb = climbFrom(mover, route, mark, first);
      if (!climb && mover.spent.diagonals % 2 === 1) {
        // The next turn counts its diagonals afresh.
        moves += perTurn - (moves % perTurn);
        ends.push(mover.start);
        mover = nextTurn(mover, mover.start);
        continue;
      }
      if (!climb) return { ends: moves % perTurn > 0 ? [...ends, mover.start] : ends, arrives: false };
      end = climb.end;
      taken = Math.max(1, Math.ceil(climb.price / mover.budget - EPSILON));
      overspent = climb.price - (taken - 1) * mover.budget;
    }
    const at = pointAt(route, end, first);
    const arrives = end >= marks[steps.length] - EPSILON;
    // What a climb leaves of its last move goes on along the route.
    const goesOn = overspent > 0 && !arrives;
    for (let done = 1; done <= taken - Number(goesOn); done++) {
      if (ends.length >= MOST_TURNS) return { ends, arrives: false };
      if (++moves % perTurn === 0 || (arrives && done === taken)) ends.push(done === taken ? at : mover.start);
    }
    const walked = steps.filter((step, i) => step.diagonal && marks[i] >= mark && marks[i] < end).length;
    const diagonals = moves % perTurn > 0 ? mover.spent.diagonals + walked : 0;
    mover = { ...nextTurn(mover, at), spent: { cost: goesOn ? overspent : 0, diagonals } };
    mark = end;
  }
  return { ends, arrives: true, moves };
}
