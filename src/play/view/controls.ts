import { judgeStatus } from "../../referee/combat/status.ts";
import { PACES, type Pace } from "../../rules/terms.ts";
import type { Creature } from "../../scene/creatures.ts";
import { type Fitting, fittingsFor } from "../actions/doors-and-lights.ts";
import { turnSoFar } from "../actions/plan.ts";
import { movementLeft, OFFER_NAMES, type Standing, standingOf, whyNot } from "../actions/preconditions.ts";
import { type Actor, GAME_MASTER, type Game } from "../game.ts";
import { type RefusalPhrase, refusalOf } from "../refusal.ts";
import { knowersOf, mindOf, stanceIn } from "../seats.ts";
import { cached } from "../sharing.ts";
import { isFighting, isOnTurn } from "../turns.ts";
import { phrase } from "../words.ts";
import { groundKnownTo } from "./known-ground.ts";
import type { Control, Offer, OfferName } from "./view.ts";

type Choices = { readonly [Name in OfferName]?: readonly [ids: readonly string[], whenNone?: RefusalPhrase] };

function choicesOf({ game, actor, creature }: Standing): Choices {
  const { doors, lights } = fittingsFor(game, actor, creature);
  const carried = creature.light ? [{ id: creature.id, on: creature.light.lit, at: creature.at }] : [];
  const those = (fittings: readonly Fitting[], on: boolean): string[] =>
    fittings.filter((fitting) => fitting.on === on).map(({ id }) => id);
  const { perceives } = mindOf(game, creature.id);
  const openings = game.encounter?.openings.filter(({ who }) => who === creature.id) ?? [];
  return {
    attack: [perceives, "noFoe"],
    charge: [perceives, "noFoe"],
    cast: [perceives],
    opportunity: [openings.map(({ target }) => target), "noOpening"],
    "open-door": [those(doors, false), "noClosedDoor"],
    "close-door": [those(doors, true), "noOpenDoor"],
    light: [those([...carried, ...lights], false), "nothingToLight"],
    douse: [those([...carried, ...lights], true), "nothingToDouse"],
  };
}

function offersOf(standing: Standing): Offer[] {
  const { board } = standing.stage;
  const choices = choicesOf(standing);
  const putsFreely = standing.actor === GAME_MASTER;
  return OFFER_NAMES.map((name) => {
    const [ids, whenNone] = choices[name] ?? [];
    const refusal =
      whyNot(standing, name) ??
      (whenNone && ids?.length === 0 ? refusalOf(board, whenNone, { who: standing.creature.name }) : undefined);
    const offer = { name, label: phrase(board, name === "place" && putsFreely ? "placeFreely" : name) };
    return refusal
      ? { ...offer, unavailable: refusal.reason, code: refusal.code }
      : { ...offer, ...(ids && { choices: ids }) };
  });
}

export function controlOf(game: Game, actor: Actor, creature: Creature): Control {
  const standing = standingOf(game, actor, creature);
  const { stage, spent, blinded } = standing;
  const { paused, deployment, encounter } = game;
  const ground = actor === GAME_MASTER ? stage.lights : groundKnownTo(game, knowersOf(game, actor)).memory;
  const openings = encounter && JSON.stringify(encounter.openings.filter(({ who }) => who === creature.id));
  const mind = mindOf(game, creature.id);
  const turn = [isFighting(game, creature.id), isOnTurn(game, creature), spent];
  // Whether a move can be taken back rests on the whole game. To hold that itself would keep every earlier one alive.
  const moment = mind.takeBack && cached(game, "moment", [], () => ({}));
  const state = [paused, deployment, openings, ...turn, mind, blinded, moment];
  const name = actor === GAME_MASTER ? "master's control" : "seat's control";
  return cached(creature, name, [stage.terrain, ground, ...state], () => describe(standing));
}

function describe(standing: Standing): Control {
  const { game, actor, stage, creature, spent, blinded } = standing;
  const { hiding, stealth } = mindOf(game, creature.id);
  const { hazards } = cached(creature, "status", [stage.terrain], () => judgeStatus(stage, stanceIn(stage, creature)));
  const movement = Object.fromEntries(PACES.map((pace) => [pace, movementLeft(standing, pace)])) as Record<
    Pace,
    number
  >;
  return {
    id: creature.id,
    blinded,
    hazards,
    hiding: hiding !== undefined && (actor !== GAME_MASTER || hiding.from.length > 0),
    sneaking: stealth !== undefined,
    onTurn: !game.deployment && isOnTurn(game, creature),
    ...(isFighting(game, creature.id) && { left: { movement, standard: !spent.standard } }),
    ...turnSoFar(game, creature.id),
    offers: offersOf(standing),
  };
}
