// A move as its maker plans it, on the scene that it knows. Every refusal of a move comes from here.
import type { Point } from "../../geometry/point.ts";
import { accountOf } from "../../referee/movement/account.ts";
import { centreFor, type Mover, moverOf } from "../../referee/movement/mover.ts";
import { route } from "../../referee/movement/route.ts";
import type { CheckMeeting } from "../../referee/movement/step.ts";
import { checksOf, fits, type Walk, walk } from "../../referee/movement/walk.ts";
import { refuse } from "../../rules/faults.ts";
import type { Pace } from "../../rules/terms.ts";
import type { Creature } from "../../scene/creatures.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Action } from "../actions.ts";
import { checkRequest, type Request } from "../dice.ts";
import { knownScene } from "../known.ts";
import type { Play } from "../play.ts";
import { spentBy } from "../turns.ts";
import { forbid, withoutIds } from "../words.ts";

/** Every step is looked round from, so a longer move would hold up the table. */
const MOST_STEPS = 500;

export interface Plan {
  readonly pace: Pace;
  /** Centres, in squares. */
  readonly path: readonly Point[];
  readonly walked: Walk;
  /** The open checks that its maker can foresee. */
  readonly requests: readonly Request[];
}

export const isBudgeted = ({ game, overrule }: Play): boolean => game.encounter !== undefined && !overrule;

export function moverIn(play: Play, scene: Scene, { id }: Creature, pace: Pace): Mover {
  const { movement, diagonals } = spentBy(play.game, id);
  return moverOf(scene, { who: id, pace, spent: { cost: movement, diagonals } });
}

/** A move rolls each check once. Two of one skill differ by their DC. */
export function requestOnTheWay(play: Play, { skill, dc }: CheckMeeting, foreseen: readonly CheckMeeting[]): Request {
  const alike = foreseen.filter((other) => other.skill === skill);
  const place = alike.findIndex((other) => other.dc === dc);
  const number = place < 0 ? alike.length + 1 : place + 1;
  return checkRequest(play.scene.board, skill, number > 1 ? `${skill}-${number}` : skill);
}

/** What passing the check on a descent would add to this move's budget. */
export function descentBonus(play: Play, { mover, steps }: Walk, check: CheckMeeting | undefined): number {
  const length = steps.reduce((sum, step) => sum + step.length, 0);
  const earns = check?.downhill && length > check.downhill.bonusPast;
  return earns && !spentBy(play.game, mover.body.id).used.includes("descent") ? (check.downhill?.bonus ?? 0) : 0;
}

export const withBudget = (walked: Walk, extra: number): Walk => ({
  ...walked,
  mover: { ...walked.mover, budget: walked.mover.budget + extra },
});

type Way = Pick<Action<"move">, "path" | "to" | "climb">;

function pathOf(mover: Mover, { path, to, climb }: Way): Point[] {
  const { scene, body, pace, spent } = mover;
  if ((path === undefined) === (to === undefined)) forbid(scene.board, "needsWay");
  if (path) return path.map((place, i) => centreFor(scene, body, place, ["path", i]));
  const cost = spent.cost * scene.board.scale;
  const found = route(scene, { who: body.id, to: to ?? "", pace, climb, spent: { ...spent, cost } });
  if (!found.possible)
    refuse(
      [],
      withoutIds(found.reasons)
        .map(({ text }) => text)
        .join(" "),
    );
  return found.path.map((place) => centreFor(scene, body, place, ["to"]));
}

export function planMove(play: Play, creature: Creature, way: Way, pace: Pace): Plan {
  const { board } = play.scene;
  const mover = moverIn(play, knownScene(play.game, play.actor, creature), creature, pace);
  const path = pathOf(mover, way);
  const walked = walk(mover, path);
  const { steps, stop } = walked;
  if (stop) refuse([], accountOf(walked).reasons[0].text);
  if (steps.length === 0) forbid(board, "goesNowhere", { who: creature.name });
  if (steps.reduce((sum, { length }) => sum + Math.max(length / (board.grid?.cell ?? 1), 0.1), 0) > MOST_STEPS)
    forbid(board, "tooManySteps", { most: MOST_STEPS });
  const checks = checksOf(walked).filter(({ pass }) => !pass);
  const bonus = descentBonus(
    play,
    walked,
    checks.find(({ downhill }) => downhill),
  );
  if (isBudgeted(play) && !fits(withBudget(walked, bonus)))
    forbid(board, "tooFar", { summary: accountOf(walked).summary });
  return { pace, path, walked, requests: checks.map((check) => requestOnTheWay(play, check, checks)) };
}
