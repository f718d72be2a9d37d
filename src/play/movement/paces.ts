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
import { budgetLacking } from "../turns.ts";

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
      return like ? [[pace, { procedure: "move", cost: like.cost }]] : [];
    }),
  );
}

/** The offer that a move at this pace falls under. To go on after a charge's first move is only to move. */
export function offerForPace(rules: Rulebook, pace: Pace, taken: Pace | undefined): string {
  return pace === usualPace(rules) || (pace === "charge" && taken === pace) ? "move" : pace;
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

function canPayFor(rules: Rulebook, spent: TurnUsage, pace: Pace): boolean {
  if (pace === usualPace(rules) || pace === spent.pace) return true;
  const listed = entryOf(rules.actions, pace) ?? entryOf(actionsOfPaces(rules), pace);
  return listed !== undefined && budgetLacking(rules, spent, listed.cost ?? {}) === undefined;
}

/** In the scene's unit. */
export function movementLeft(context: ActionContext, pace: Pace): number {
  const {
    unhidden: { board },
    creature,
    spent,
  } = context;
  if (spent.halted || isTooBlindFor(context, pace) || !canPayFor(board.rules, spent, pace)) return 0;
  return Math.max(0, lengthInUnits(board, budgetOf(board.rules, creature, pace) - spent.movement / board.scale));
}
