// Which of the packs' actions a pace belongs to, and how far a creature can still go at it.

import { blindFactorOf, budgetOf } from "../../referee/speed.ts";
import { paceNames, usualPace } from "../../rules/lookup.ts";
import type { Rulebook } from "../../rules/pack.ts";
import { coreTurn } from "../../rules/packs/actions.ts";
import { entryOf } from "../../rules/rulebook.ts";
import type { Pace } from "../../rules/terms.ts";
import type { ListedAction } from "../../rules/turn.ts";
import { lengthInUnits } from "../../scene/board.ts";
import type { TurnUsage } from "../game.ts";
import type { ActionContext } from "../preconditions.ts";
import { type Refusal, refusalOf } from "../refusal.ts";
import { timesAffordable } from "../turns.ts";

export const isFaster = (rules: Rulebook, pace: Pace): boolean =>
  rules.movement.paces[pace] > rules.movement.paces[usualPace(rules)];

/**
 * A pace with no action of its name costs what `run` does if it is faster than the usual, and otherwise what `move`
 * does.
 */
export function actionsOfPaces(rules: Rulebook): Record<string, ListedAction> {
  const own = paceNames(rules).filter((pace) => pace !== usualPace(rules) && !Object.hasOwn(coreTurn.actions, pace));
  return Object.fromEntries(
    own.flatMap((pace) => {
      const like = entryOf(rules.actions, isFaster(rules, pace) ? "run" : "move");
      return like ? [[pace, { procedure: "move", cost: like.cost, repeats: like.repeats }]] : [];
    }),
  );
}

/** The offer that a move at this pace falls under. To go on after a charge's first move, or a Dash, is only to move. */
export function offerForPace(rules: Rulebook, pace: Pace, taken: Pace | undefined): string {
  return pace === usualPace(rules) || ((pace === "charge" || pace === "dash") && taken === pace) ? "move" : pace;
}

/** The packs' action that a move at this pace is. */
export function actionOfPace(rules: Rulebook, pace: Pace): ListedAction | undefined {
  const name = pace === usualPace(rules) ? "move" : pace;
  return entryOf(rules.actions, name) ?? entryOf(actionsOfPaces(rules), name);
}

/** The pace of the action with this name: its own, or else the one that the turn has taken. */
export const paceOfAction = (rules: Rulebook, action: string | undefined, { pace }: TurnUsage): Pace =>
  paceNames(rules).find((name) => name === action) ?? pace ?? usualPace(rules);

export const isTooBlindFor = ({ unhidden, creature, blinded }: ActionContext, pace: Pace): boolean =>
  blinded && blindFactorOf(unhidden.board.rules, creature, pace) === Infinity;

export function whyTooBlind(context: ActionContext, pace: Pace): Refusal | undefined {
  const { unhidden, creature } = context;
  return isTooBlindFor(context, pace) ? refusalOf(unhidden.board, "tooBlind", { who: creature.name, pace }) : undefined;
}

/** In the scene's unit. Where each move is an action, it is what all those that it can pay for hold. */
export function movementLeft(context: ActionContext, pace: Pace): number {
  const { unhidden, creature, spent, left } = context;
  const { board } = unhidden;
  const listed = actionOfPace(board.rules, pace);
  const isPaid = pace === usualPace(board.rules) || pace === spent.pace;
  if (spent.halted || isTooBlindFor(context, pace)) return 0;
  const budget = budgetOf(board.rules, creature, pace);
  const moves = timesAffordable(left, listed?.cost);
  if (listed?.repeats) return lengthInUnits(board, budget * (moves === Infinity ? 1 : moves));
  if (budget === 0 || (!isPaid && (!listed || moves < 1))) return 0;
  return Math.max(0, lengthInUnits(board, budget - spent.movement / board.scale));
}
