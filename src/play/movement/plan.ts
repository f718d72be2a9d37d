// A move as its maker plans it, on the scene that it knows. Every refusal of a move that its turn allows comes from here.

import type { Point } from "../../geometry/point.ts";
import { accountOf } from "../../referee/movement/account.ts";
import {
  centreFor,
  isPoint,
  type Mover,
  moverOf,
  type PathPlace,
  pathFor,
  positionsOf,
} from "../../referee/movement/mover.ts";
import { goalFor, type NoRoute, route } from "../../referee/movement/route.ts";
import type { CheckEvent } from "../../referee/movement/step.ts";
import { checksOf, fits, type Walk, walk } from "../../referee/movement/walk.ts";
import { usualPace } from "../../rules/lookup.ts";
import type { Pace } from "../../rules/terms.ts";
import type { Board } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import { liftOf } from "../../scene/levels.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Place } from "../../scene/schema.ts";
import type { Action } from "../action-list.ts";
import { checkRequest, type DiceRequest } from "../dice.ts";
import type { Intent } from "../draft.ts";
import { type Game, sceneOf } from "../game.ts";
import { knownScene } from "../known-to-actor.ts";
import { withoutIds } from "../phrases.ts";
import { forbid, refuseWith } from "../refusal.ts";
import { budgetsLeft, hasBudgets, spentBy, timesAffordable } from "../turns.ts";
import type { TurnSoFar } from "../view/view.ts";
import { actionOfPace } from "./paces.ts";
import { stridesIn } from "./strides.ts";

/** Every step is looked round from, so a longer move would hold up the table. */
const MOST_STEPS = 500;

/** What a move is planned from. A page has all of it in its view. */
export interface Planning {
  /** As the actor knows it. */
  readonly scene: Scene;
  readonly creature: Creature;
  readonly turn: TurnSoFar;
  readonly overrule: boolean;
}

export interface MovePlan {
  readonly planning: Planning;
  readonly pace: Pace;
  /** In squares, on the levels of the scene that it was planned on. */
  readonly path: readonly PathPlace[];
  readonly walked: Walk;
  /** Where each move is an action: how many it takes, and what those after the first add to its budget, in squares. */
  readonly strides?: { readonly count: number; readonly extra: number };
  /** The open checks that its maker can foresee. */
  readonly requests: readonly DiceRequest[];
}

export function turnSoFar(game: Game, id: string): TurnSoFar {
  if (!hasBudgets(game, id)) return {};
  const { board, creatureById } = sceneOf(game);
  const used = spentBy(game, id);
  const { movement, diagonals, pace = usualPace(board.rules), descended } = used;
  const left = { budgets: budgetsLeft(board.rules, creatureById.get(id) as Creature, used) };
  return { spent: { cost: Math.max(0, movement), diagonals }, pace, left, ...(descended && { descended }) };
}

const centresOf = (scene: Scene, creature: Creature, path: NonNullable<PathOrGoal["path"]>): Point[] =>
  path.map((place, i) => centreFor(scene, creature, place, ["path", i]));

/** Given a `path`, it serves for that alone. */
export function planningOf({ game, actor, overrule }: Intent, creature: Creature, path?: PathOrGoal["path"]): Planning {
  return {
    scene: knownScene(game, actor, creature, path && centresOf(sceneOf(game), creature, path)),
    creature,
    turn: turnSoFar(game, creature.id),
    overrule,
  };
}

export const isBudgeted = ({ turn, overrule }: Planning): boolean => turn.spent !== undefined && !overrule;

export function moverIn(scene: Scene, { id }: Creature, pace?: Pace, { spent }: TurnSoFar = {}): Mover {
  return moverOf(scene, { who: id, pace, spent });
}

/** A move rolls each check once. Two of one skill differ by their DC. */
export function requestOnTheWay(board: Board, { skill, dc }: CheckEvent, foreseen: readonly CheckEvent[]): DiceRequest {
  const alike = foreseen.filter((other) => other.skill === skill);
  const place = alike.findIndex((other) => other.dc === dc);
  const number = place < 0 ? alike.length + 1 : place + 1;
  return checkRequest(board, skill, number > 1 ? `${skill}-${number}` : skill);
}

/** What passing the check on a descent would add to this move's budget. */
export function descentBonus({ turn }: Planning, { steps }: Walk, checks: readonly CheckEvent[]): number {
  const length = steps.reduce((sum, step) => sum + step.length, 0);
  const downhill = checks.find((check) => check.downhill)?.downhill;
  return downhill && length > downhill.bonusPast && !turn.descended ? downhill.bonus : 0;
}

export const withBudget = (walked: Walk, extra: number): Walk => ({
  ...walked,
  mover: { ...walked.mover, budget: walked.mover.budget + extra },
});

export type PathOrGoal = Pick<Action<"move">, "climb"> & {
  readonly to?: Place | undefined;
  readonly path?: readonly Place[] | undefined;
};

export function refuseRoute({ reasons }: NoRoute): never {
  const sentences = withoutIds(reasons).map(({ text }) => text);
  refuseWith({ code: "cannotMove", reason: sentences.join(" ") });
}

/** Unlike the map, the air has no edge, so too long a climb is refused before it is walked or searched for. */
function checkClimb(mover: Mover, path: readonly PathPlace[]): void {
  const { board } = mover.scene;
  const lifts = [mover, ...positionsOf(mover, path)].map(liftOf);
  const climbed = lifts.reduce((sum, lift, i) => sum + Math.abs(lift - (lifts[i - 1] ?? lift)), 0);
  if (climbed > MOST_STEPS * board.space.cells.cell) forbid(board, "tooManySteps", { most: MOST_STEPS });
}

function placesOf(mover: Mover, places: readonly Place[]): PathPlace[] {
  const centres = centresOf(mover.scene, mover.body, places);
  const path = pathFor(mover, places, "path").map((place, i) =>
    isPoint(place) ? centres[i] : { ...place, at: centres[i] },
  );
  checkClimb(mover, path);
  return path;
}

function pathOf({ scene, creature, turn }: Planning, mover: Mover, { path, to, climb }: PathOrGoal): PathPlace[] {
  if (path && to === undefined) return placesOf(mover, path);
  if (path || to === undefined) forbid(scene.board, "needsWay");
  checkClimb(mover, [goalFor(mover, to, ["to"])]);
  const found = route(scene, { who: creature.id, to, pace: mover.pace, climb, spent: turn.spent });
  return found.possible ? placesOf(mover, found.path) : refuseRoute(found);
}

function stridesOf(planning: Planning, walked: Walk): MovePlan["strides"] {
  const { scene, creature, turn } = planning;
  const { pace, budget, standing } = walked.mover;
  const listed = actionOfPace(scene.board.rules, pace);
  if (!listed?.repeats || !turn.left) return undefined;
  const count = stridesIn(walked);
  const toStand = Number(standing > 0);
  const left = timesAffordable(turn.left.budgets, listed.cost);
  // One roll goes with each of these, so a drag is never several.
  const isSingle = listed.stealth === "sneaks" || listed.through !== undefined;
  if (isBudgeted(planning) && (count === Infinity || (isSingle && count > 1 + toStand)))
    forbid(scene.board, "stepTooDear", { action: pace, summary: accountOf(walked).summary });
  if (isBudgeted(planning) && count > left)
    forbid(scene.board, "tooManyMoves", { who: creature.name, needed: count, left });
  return count === Infinity ? { count: 1, extra: 0 } : { count, extra: standing + (count - toStand - 1) * budget };
}

export function planMove(planning: Planning, way: PathOrGoal, pace: Pace): MovePlan {
  const { scene, creature, turn } = planning;
  const { board } = scene;
  const mover = moverIn(scene, creature, pace, turn);
  const path = pathOf(planning, mover, way);
  const walked = walk(mover, path);
  const { steps, stop } = walked;
  if (stop) refuseWith({ code: "cannotMove", reason: accountOf(walked).reasons[0].text });
  if (steps.length === 0) forbid(board, "goesNowhere", { who: creature.name });
  if (steps.reduce((sum, { length }) => sum + Math.max(length / board.space.cells.cell, 0.1), 0) > MOST_STEPS)
    forbid(board, "tooManySteps", { most: MOST_STEPS });
  const checks = checksOf(walked).filter(({ pass }) => !pass);
  const strides = stridesOf(planning, walked);
  if (!strides && isBudgeted(planning) && !fits(withBudget(walked, descentBonus(planning, walked, checks))))
    forbid(board, "tooFar", { summary: accountOf(walked).summary });
  return {
    planning,
    pace,
    path,
    walked,
    strides,
    requests: checks.map((check) => requestOnTheWay(board, check, checks)),
  };
}
