import { judgeStatus } from "../../referee/combat/status.ts";
import { paceNames } from "../../rules/lookup.ts";
import type { Pace } from "../../rules/terms.ts";
import type { Board } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import type { BarContext } from "../action-definition.ts";
import { type Actor, GAME_MASTER, type Game } from "../game.ts";
import { movementLeft } from "../movement/paces.ts";
import { turnSoFar } from "../movement/plan.ts";
import { type ListedOffer, listedOffers, whyNot } from "../offers.ts";
import { phrase } from "../phrases.ts";
import { type ActionContext, contextOf, foesPerceived } from "../preconditions.ts";
import { refusalOf } from "../refusal.ts";
import { creatureStateOf, isDown, stanceIn, teamsOf } from "../seats.ts";
import { cached } from "../sharing.ts";
import { thinksItHides } from "../stealth/detection.ts";
import { hasBudgets, isFighting, isOnTurn } from "../turns.ts";
import { groundKnownTo } from "./known-ground.ts";
import type { Control, Offer, View } from "./view.ts";

/** What the rest of a view adds to a creature's own context. */
export type ViewContext = Pick<BarContext, "marks" | "runsSeveral">;

export const aimsOn = (board: Board, rulingsOnly: boolean): View["aims"] =>
  cached(board, "aims", [rulingsOnly], () =>
    Object.fromEntries(
      listedOffers(board).map(({ name, aim }) => [name, rulingsOnly && aim.weapons ? { ...aim, rulingsOnly } : aim]),
    ),
  );

function offerOf(context: ActionContext, listed: ListedOffer): Offer {
  const {
    unhidden: { board },
    actor,
    creature,
  } = context;
  const { name, definition } = listed;
  const { masterLabel, whenNone } = definition;
  const label = masterLabel && actor === GAME_MASTER ? phrase(board, masterLabel) : listed.label;
  let refusal = whyNot(context, listed);
  const choices = refusal ? undefined : definition.choices?.(context);
  if (whenNone && choices?.length === 0) refusal = refusalOf(board, whenNone, { who: creature.name });
  return { name, label, ...(refusal ? { unavailable: refusal.reason, code: refusal.code } : choices && { choices }) };
}

function phaseOf({ game, creature }: ActionContext): BarContext["phase"] {
  if (game.deployment) return "deploying";
  if (isDown(creature)) return "down";
  return isFighting(game, creature.id) ? "fighting" : "exploring";
}

function offersOf(context: ActionContext, around: ViewContext): Offer[] {
  const listed = listedOffers(context.unhidden.board);
  const offers = listed.map((each) => offerOf(context, each));
  const barContext: BarContext = {
    ...context,
    ...around,
    phase: phaseOf(context),
    perceivesFoe: foesPerceived(context).length > 0,
    isOpen: (name) => offers.some((offer) => offer.name === name && !offer.unavailable),
  };
  return listed.map((offer, i) => {
    const { definition, isVariant } = offer;
    const bar = (isVariant ? definition.variantBar?.(barContext, offer) : definition.bar?.(barContext)) ?? false;
    const seldom = offers[i].code === "lacksTrait" || definition.seldom?.(barContext);
    return { ...offers[i], ...(bar !== false && { bar }), ...(seldom && { seldom: true }) };
  });
}

export function controlOf(game: Game, actor: Actor, creature: Creature, around: ViewContext): Control {
  const context = contextOf(game, actor, creature);
  const { unhidden, spent, blinded } = context;
  const { paused, deployment, encounter } = game;
  const ground =
    actor === GAME_MASTER ? unhidden.lights : groundKnownTo(game, teamsOf(game, actor), creature.level).memory;
  const openings = encounter && JSON.stringify(encounter.openings.filter(({ who }) => who === creature.id));
  const state = creatureStateOf(game, creature.id);
  const turn = [isFighting(game, creature.id), isOnTurn(game, creature), spent];
  // Whether it can take a move back, or hide, rests on the whole game. To hold that would keep every earlier one alive.
  const restsOnAll = state.takeBack || (unhidden.board.rules.stealth && isOnTurn(game, creature));
  const moment = restsOnAll && cached(game, "moment", [], () => ({}));
  const sources = [
    paused,
    game.rulingsOnly,
    deployment,
    openings,
    ...turn,
    state,
    blinded,
    moment,
    JSON.stringify(around),
  ];
  const name = actor === GAME_MASTER ? "master's control" : "seat's control";
  return cached(creature, name, [unhidden.terrain, ground, ...sources], () => describe(context, around));
}

function describe(context: ActionContext, around: ViewContext): Control {
  const { game, actor, unhidden, creature, spent, left: budgets, blinded } = context;
  const { hiding, stealth } = creatureStateOf(game, creature.id);
  const { hazards } = cached(creature, "status", [unhidden.terrain], () =>
    judgeStatus(unhidden, stanceIn(unhidden, creature)),
  );
  const { rules } = unhidden.board;
  const movement = Object.fromEntries(paceNames(rules).map((pace) => [pace, movementLeft(context, pace)])) as Record<
    Pace,
    number
  >;
  const { left: _left, ...turn } = turnSoFar(game, creature.id);
  return {
    id: creature.id,
    blinded,
    hazards,
    hiding: actor === GAME_MASTER ? hiding !== undefined && hiding.from.length > 0 : thinksItHides(game, creature),
    sneaking: stealth !== undefined,
    onTurn: !game.deployment && isOnTurn(game, creature),
    ...turn,
    ...(hasBudgets(game, creature.id) && {
      left: {
        movement,
        budgets,
        standard: budgets.standard > 0,
        ...(spent.prepaid && { attacks: spent.prepaid.attacks }),
      },
    }),
    ...(spent.attacks && { attacks: spent.attacks }),
    offers: offersOf(context, around),
  };
}
