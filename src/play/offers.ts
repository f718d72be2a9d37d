// The packs' actions, joined to the procedures that carry them out.

import { memoize } from "../memoize.ts";
import { labels } from "../rules/packs/play-sentences.ts";
import { entryOf } from "../rules/rulebook.ts";
import type { ListedAction } from "../rules/turn.ts";
import type { Board } from "../scene/board.ts";
import type { Creature } from "../scene/creatures.ts";
import type { CreatureAction, OfferDefinition } from "./action-definition.ts";
import { type Action, type ActionName, DEFINITIONS } from "./action-list.ts";
import type { Intent } from "./draft.ts";
import { GAME_MASTER } from "./game.ts";
import { type Phrase, phrase } from "./phrases.ts";
import {
  type ActionContext,
  affordable,
  contextOf,
  costNow,
  isFreeOf,
  type Precondition,
  type PricedAction,
  unlisted,
} from "./preconditions.ts";
import { withoutGaps } from "./records.ts";
import { type Refusal, type RefusalCode, refusalOf, refuseWith } from "./refusal.ts";
import type { OfferAim } from "./view/view.ts";

export interface ListedOffer extends PricedAction {
  readonly name: string;
  readonly definition: OfferDefinition;
  readonly aim: OfferAim;
  /** It is a pack's further action of a procedure, such as `run`. */
  readonly isVariant: boolean;
  readonly isQuiet: boolean;
}

/**
 * A procedure's own action keeps the names of its offers. A further one gives the first its name, and prefixes the
 * rest.
 */
function offerName(procedure: string, { offers }: CreatureAction, action: string, offer: string): string {
  if (action === procedure || action === offer) return offer;
  return offer === Object.keys(offers)[0] ? action : `${action}:${offer}`;
}

function labelOf(board: Board, action: string, offer: string, name: string, { label }: ListedAction): string {
  const usual = (which: string): string =>
    Object.hasOwn(labels, which)
      ? phrase(board, which as Phrase)
      : which[0].toUpperCase() + which.slice(1).replaceAll("-", " ");
  if (name === action) return label ?? usual(name);
  return name === offer ? usual(name) : `${label ?? usual(action)}: ${usual(offer)}`;
}

function offersOfProcedure(board: Board, procedure: string, definition: CreatureAction): ListedOffer[] {
  const { rules } = board;
  const { ofTable, quiet: isQuiet = false } = definition;
  const implied = Object.entries(definition.implied?.(rules) ?? {}).filter(([name]) => !entryOf(rules.actions, name));
  const actions: [string, ListedAction][] = ofTable
    ? [[procedure, {}]]
    : [...Object.entries(rules.actions), ...implied];
  return actions
    .filter(([action, listed]) => (listed.procedure ?? action) === procedure)
    .flatMap(([action, listed]) =>
      Object.entries(definition.offers)
        .filter(([, own]) => !own.isForeignTo?.(rules))
        .map(([offer, own]) => {
          const name = offerName(procedure, definition, action, offer);
          const isVariant = action !== procedure;
          const how = own.aimIn?.(rules) ?? own.aim;
          const aim = withoutGaps({
            ...how,
            action: { do: procedure as ActionName, ...(isVariant && { as: action }), ...own.sends },
            prompt: how?.prompt && phrase(board, how.prompt),
            ofTable,
          });
          const label = labelOf(board, action, offer, name, listed);
          return { name, label, action, cost: listed.cost ?? {}, listed, definition: own, aim, isVariant, isQuiet };
        }),
    );
}

export const listedOffers = memoize((board: Board): readonly ListedOffer[] =>
  [...DEFINITIONS].flatMap(([name, definition]) =>
    "offers" in definition ? offersOfProcedure(board, name, definition) : [],
  ),
);

const canAct = isFreeOf("cannotAct");

const hasTrait: Precondition = ({ unhidden, creature }, { listed: { trait } }) =>
  trait === undefined || creature.traits.includes(trait)
    ? undefined
    : refusalOf(unhidden.board, "lacksTrait", { who: creature.name, trait });

/** `waived` is a refusal that does not hold for this use of the offer. */
export function whyNot(context: ActionContext, offer: ListedOffer, waived?: RefusalCode): Refusal | undefined {
  const { game, actor, unhidden } = context;
  if (game.paused && actor !== GAME_MASTER) return refusalOf(unhidden.board, "isPaused");
  const isDeed = !offer.isQuiet || Object.keys(offer.cost).length > 0;
  for (const precondition of [hasTrait, ...(isDeed ? [canAct] : []), ...offer.definition.requires]) {
    const refusal = precondition(context, offer);
    if (refusal && refusal.code !== waived) return refusal;
  }
  return affordable(context, offer);
}

/** Which of the packs' actions it is, with what that costs now. It is refused if it is not open to the creature, unless the game master overrules. */
export function checkAllowed({ game, actor, overrule }: Intent, creature: Creature, action: Action): PricedAction {
  const definition = DEFINITIONS.get(action.do) as CreatureAction;
  const context = contextOf(game, actor, creature);
  const { board } = context.unhidden;
  const as = "as" in action ? action.as : undefined;
  const wanted = definition.offerFor?.(action, context) ?? Object.keys(definition.offers)[0];
  const name = offerName(action.do, definition, as ?? action.do, wanted);
  const offer = listedOffers(board).find(
    (each) => each.name === name && (as === undefined || each.aim.action.do === action.do),
  );
  const refusal = offer
    ? whyNot(context, offer, definition.waives?.(action))
    : unlisted(board, as ?? (wanted in definition.offers ? action.do : wanted), creature.name);
  if (refusal && !overrule) refuseWith(refusal);
  const cost = offer && !definition.isFree?.(action) ? costNow(context.spent, offer) : {};
  return { action: offer?.action ?? action.do, label: offer?.label ?? action.do, cost, listed: offer?.listed ?? {} };
}
