// When an action is open to a creature. Buttons and refusals both come from here, and so from what its side knows.

import { isBlinded } from "../referee/sight/blinded.ts";
import { conditionsThatAre } from "../rules/lookup.ts";
import type { ConditionFlag, Rulebook } from "../rules/pack.ts";
import { unseenFoeTurn } from "../rules/packs/actions.ts";
import { entryOf } from "../rules/rulebook.ts";
import type { Condition } from "../rules/terms.ts";
import type { ListedAction } from "../rules/turn.ts";
import type { Board } from "../scene/board.ts";
import type { Creature } from "../scene/creatures.ts";
import { layers, zonesAt } from "../scene/layers.ts";
import type { Scene } from "../scene/scene.ts";
import { type Actor, type Amounts, type Game, sceneOf, type TurnUsage } from "./game.ts";
import { knownScene } from "./known-to-actor.ts";
import { type Refusal, type RefusalPhrase, refusalOf } from "./refusal.ts";
import { creatureStateOf, isDown, stanceIn, withoutHidden } from "./seats.ts";
import { budgetLacking, budgetsLeft, isFighting, isOnTurn, spentBy } from "./turns.ts";
import { previewCheck, whyNotCheck } from "./view/checks.ts";

export interface ActionContext {
  readonly game: Game;
  readonly unhidden: Scene;
  readonly actor: Actor;
  readonly creature: Creature;
  readonly spent: TurnUsage;
  /** What is left of each budget. */
  readonly left: Amounts;
  readonly blinded: boolean;
}

export function contextOf(game: Game, actor: Actor, creature: Creature): ActionContext {
  const unhidden = withoutHidden(sceneOf(game));
  // Outside d20, one that stands in the dark still sees whoever is lit.
  const seesOut = unhidden.board.rules.stealth !== undefined && creatureStateOf(game, creature.id).perceives.length > 0;
  const blinded = !seesOut && isBlinded(unhidden, stanceIn(unhidden, creature));
  const spent = spentBy(game, creature.id);
  return { game, unhidden, actor, creature, spent, left: budgetsLeft(unhidden.board.rules, creature, spent), blinded };
}

/** One of the packs' actions. */
export interface PricedAction {
  readonly action: string;
  readonly label: string;
  readonly cost: Amounts;
  readonly listed: ListedAction;
}

/** Gives the reason why not, if there is one. */
export type Precondition = (context: ActionContext, priced: PricedAction) => Refusal | undefined;

export const needs =
  (holds: (context: ActionContext) => unknown, why: RefusalPhrase): Precondition =>
  (context) =>
    holds(context) ? undefined : refusalOf(context.unhidden.board, why, { who: context.creature.name });

const deployed = needs(({ game }) => !game.deployment, "stillDeploying");
export const ABLE = [deployed, needs(({ creature }) => !isDown(creature), "isDown")];
export const ON_TURN = [...ABLE, needs(({ game, creature }) => isOnTurn(game, creature), "notItsTurn")];
export const noBystander = needs(
  ({ game, creature }) => !game.encounter || isFighting(game, creature.id),
  "notFighting",
);
export const inEncounter = needs(({ game }) => game.encounter, "needsEncounter");
export const FIGHTING = [deployed, inEncounter, noBystander, ...ON_TURN];
export const unmoved = needs(({ spent }) => spent.movement <= 0 && !spent.halted, "hasMoved");

export const foesPerceived = ({ game, creature }: ActionContext): readonly string[] =>
  creatureStateOf(game, creature.id).perceives;
export const foeInView = needs((context) => foesPerceived(context).length > 0, "noFoe");

/** A turn pays for its pace once, however many moves it is split into, and so for an action of several attacks. */
export const costNow = ({ pace, prepaid }: TurnUsage, { action, cost, listed }: PricedAction): Amounts =>
  (action === pace && (listed.procedure ?? action) !== "dash") || action === prepaid?.action ? {} : cost;

/** None of its conditions has this flag. */
export const isFreeOf =
  (flag: ConditionFlag): Precondition =>
  ({ game, unhidden: { board }, creature }) => {
    const [condition] = game.rulingsOnly ? [] : conditionsThatAre(board.rules, flag, creature.conditions);
    return condition === undefined ? undefined : refusalOf(board, "cannotAct", { who: creature.name, condition });
  };

export const affordable: Precondition = ({ game, unhidden: { board }, creature, spent, left }, priced) => {
  if (game.rulingsOnly) return undefined;
  const budget = budgetLacking(left, costNow(spent, priced));
  if (budget === undefined) return undefined;
  const who = creature.name;
  if (budget === "standard") return refusalOf(board, "noStandard", { who });
  return budget === priced.action && !priced.listed.procedure && board.rules.turn[budget] === 1
    ? refusalOf(board, "onceATurn", { who })
    : refusalOf(board, "overBudget", { who, budget: budget.replaceAll("-", " ") });
};

/** The refusal of an action that the packs in force do not list. */
export function unlisted(board: Board, action: string, who: string): Refusal {
  const lacksPack = Object.hasOwn(unseenFoeTurn.actions, action) && !board.rules.listening;
  return lacksPack ? refusalOf(board, "noUnseenFoeRules", { who }) : refusalOf(board, "noSuchAction", { action });
}

/** For an action that gives a condition: the rules have one to give, and the creature lacks it. */
export const canGain =
  (conditionIn: (rules: Rulebook) => Condition | undefined): Precondition =>
  ({ unhidden: { board }, creature }, { action }) => {
    const condition = conditionIn(board.rules);
    if (condition === undefined || !entryOf(board.rules.conditions, condition))
      return unlisted(board, action, creature.name);
    return creature.conditions.includes(condition)
      ? refusalOf(board, "already", { who: creature.name, condition })
      : undefined;
  };

export const mustSwingWild = ({ blinded, unhidden }: ActionContext): boolean =>
  blinded && unhidden.board.rules.unseenFoes?.wildAttacks === true;

/** Only where the terrain may rule a check out does it matter what shelter the side knows of. */
export const canTry =
  (use: "hide" | "sneak"): Precondition =>
  ({ game, unhidden, actor, creature }) => {
    const { board } = unhidden;
    const { terrain } = stanceIn(unhidden, creature);
    if (zonesAt(terrain, layers.forbidsCheck(terrain), creature.at).length === 0) return undefined;
    return whyNotCheck(previewCheck(knownScene(game, actor, creature), creature, board.rules.encounter.skills[use]));
  };
