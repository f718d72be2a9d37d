// A route cut into turns, where a turn may hold several moves, and one climb may take several.
import { EPSILON } from "../../../geometry/point.ts";
import type { Position } from "../../../scene/levels.ts";
import { type Mover, nextTurn, occupantAt, startOf } from "../mover.ts";
import { modesOf } from "../procedures.ts";
import { CLIFF, flagsOf, priceOf, type Step, stepCostOf } from "../step.ts";
import { endOfTurn, type MarkedRoute, MOST_TURNS, positionAt, stepAt, strideOf, type TurnEnds } from "../turns.ts";

/** In squares: how far a gridless climber is led past a cliff's edge, so that the climb is behind it. */
const PAST_EDGE = 1e-6;

const isClimb = ({ terrainCost: { events } }: Step): boolean =>
  (flagsOf(events) & CLIFF) > 0 || events.some(({ kind }) => kind === "stairs");

/** The climb that stops a fresh move at a mark, if one does: the mark at its top or foot, and what it costs to get there. */
function climbFrom(
  mover: Mover,
  { steps, marks }: MarkedRoute,
  mark: number,
  first: number,
): { end: number; price: number } | undefined {
  // A gridless move halts with its base short of the edge.
  const within = mark + (steps[first].divisible ? Math.max(mover.body.size / 2, 1 / 16) : 0) + EPSILON;
  const i = steps.findIndex((step, k) => marks[k] >= mark - EPSILON && marks[k] <= within && isClimb(step));
  if (i < 0) return undefined;
  const { terrainCost, divisible, blindFactor, length, to } = steps[i];
  const unpaid = stepCostOf(
    terrainCost.going,
    terrainCost.events.filter(({ kind }) => kind !== "standing"),
  );
  if (divisible)
    return { end: marks[i] + Math.min(length, PAST_EDGE), price: priceOf(unpaid, marks[i] - mark, blindFactor) };
  const stride = strideOf(mover, steps[i], mover.spent.diagonals);
  return occupantAt(mover, to, steps[i])
    ? undefined
    : { end: marks[i + 1], price: priceOf(unpaid, stride, blindFactor) };
}

export function turnsUnderModes(start: Mover, route: MarkedRoute): TurnEnds {
  const { steps, marks } = route;
  const perTurn = modesOf(start.scene.board.rules).moves;
  const ends: Position[] = [];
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
      if (!climb && mover.spent.diagonals % 2 > 0) {
        // The next turn counts its diagonals afresh.
        moves += perTurn - (moves % perTurn);
        ends.push(startOf(mover));
        mover = nextTurn(mover, startOf(mover));
        continue;
      }
      if (!climb) return { ends: moves % perTurn > 0 ? [...ends, startOf(mover)] : ends, arrives: false };
      end = climb.end;
      taken = Math.max(1, Math.ceil(climb.price / mover.budget - EPSILON));
      overspent = climb.price - (taken - 1) * mover.budget;
    }
    const at = positionAt(route, end, first);
    const arrives = end >= marks[steps.length] - EPSILON;
    // What a climb leaves of its last move goes on along the route.
    const goesOn = overspent > 0 && !arrives;
    for (let done = 1; done <= taken - Number(goesOn); done++) {
      if (ends.length >= MOST_TURNS) return { ends, arrives: false };
      if (++moves % perTurn === 0 || (arrives && done === taken)) ends.push(done === taken ? at : startOf(mover));
    }
    const walked = steps.reduce((sum, step, i) => sum + (marks[i] >= mark && marks[i] < end ? step.diagonal : 0), 0);
    const diagonals = moves % perTurn > 0 ? mover.spent.diagonals + walked : 0;
    mover = { ...nextTurn(mover, at), spent: { cost: goesOn ? overspent : 0, diagonals } };
    mark = end;
  }
  return { ends, arrives: true, moves };
}
