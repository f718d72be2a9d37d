// When an action is open to a creature. Buttons and refusals both come from here, and so from what its side knows.
import { EPSILON } from "../../geometry/point.ts";
import { isBlinded } from "../../referee/sight/blinded.ts";
import type { Condition, Pace } from "../../rules/terms.ts";
import { lengthInUnits } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import { layers, zonesAt } from "../../scene/layers.ts";
import type { Scene } from "../../scene/scene.ts";
import { type Actor, GAME_MASTER, type Game, type Spent, sceneOf } from "../game.ts";
import { knownScene } from "../known.ts";
import { type Refusal, type RefusalCode, type RefusalPhrase, refusalOf } from "../refusal.ts";
import { hasSaidReady, isDown, mindOf, stanceIn, withoutHidden } from "../seats.ts";
import { isFighting, isOnTurn, spentBy } from "../turns.ts";
import { foreseeCheck, whyNotCheck } from "../view/checks.ts";
import type { OfferName } from "../view/view.ts";
import { whyNotTakeBack } from "./way-back.ts";
import { isCast } from "./weapons.ts";

export interface Standing {
  readonly game: Game;
  readonly stage: Scene;
  readonly actor: Actor;
  readonly creature: Creature;
  readonly spent: Spent;
  readonly blinded: boolean;
}

export function standingOf(game: Game, actor: Actor, creature: Creature): Standing {
  const stage = withoutHidden(sceneOf(game));
  const blinded = isBlinded(stage, stanceIn(stage, creature));
  return { game, stage, actor, creature, spent: spentBy(game, creature.id), blinded };
}

/** Gives the reason why not, if there is one. */
type Gate = (standing: Standing, name: OfferName) => Refusal | undefined;

const unless =
  (
    isOpen: (standing: Standing, name: OfferName) => unknown,
    why: RefusalPhrase,
    words?: Record<string, string>,
  ): Gate =>
  (standing, name) =>
    isOpen(standing, name)
      ? undefined
      : refusalOf(standing.stage.board, why, { who: standing.creature.name, ...words });

/** A faster pace takes the standard action, once. */
const mayHurry = ({ standard, pace }: Spent, wanted: Pace): boolean => !standard || pace === wanted;

/** In the scene's unit. */
export function movementLeft({ stage: { board }, creature, spent, blinded }: Standing, pace: Pace): number {
  const tooBlind = blinded && board.rules.blindfight?.forbiddenPaces.includes(pace);
  if (spent.halted || tooBlind || (pace !== "walk" && !mayHurry(spent, pace))) return 0;
  const budget = creature.speed * board.rules.movement.paces[pace];
  return Math.max(0, lengthInUnits(board, budget - spent.movement / board.scale));
}

const has = ({ creature }: Standing, condition: Condition): boolean => creature.conditions.includes(condition);
const lacks = (condition: Condition): Gate => unless((standing) => !has(standing, condition), "already", { condition });
const canSeeTo = (pace: Pace): Gate =>
  unless(({ blinded, stage }) => !blinded || !stage.board.rules.blindfight?.forbiddenPaces.includes(pace), "tooBlind", {
    pace,
  });

const able = [
  unless(({ game }) => !game.deployment, "stillDeploying"),
  unless(({ creature }) => !isDown(creature), "isDown"),
];
const onTurn = [...able, unless(({ game, creature }) => isOnTurn(game, creature), "notItsTurn")];
const noBystander = unless(({ game, creature }) => !game.encounter || isFighting(game, creature.id), "notFighting");
const fighting = [able[0], unless(({ game }) => game.encounter, "needsEncounter"), noBystander, ...onTurn];
const standard = unless(({ spent }) => !spent.standard, "noStandard");
const once = unless(({ spent }, name) => !spent.used.includes(name), "onceATurn");
const unmoved = unless(({ spent }) => spent.movement <= 0 && !spent.halted, "hasMoved");
const foeInView = unless(({ game, creature }) => mindOf(game, creature.id).perceives.length > 0, "noFoe");
const blindfight = unless(({ stage }) => stage.board.rules.blindfight, "noBlindfight");
const canMove = (pace?: Pace): Gate =>
  unless(
    (standing) =>
      !isFighting(standing.game, standing.creature.id) ||
      movementLeft(standing, pace ?? standing.spent.pace ?? "walk") > EPSILON,
    "noMovement",
  );

export const mustSwingWild = ({ blinded, stage }: Standing): boolean =>
  blinded && stage.board.rules.blindfight !== undefined;

/** Only where the terrain may rule a check out does it matter what shelter the side knows of. */
const canTry =
  (use: "hide" | "sneak"): Gate =>
  ({ game, stage, actor, creature }) => {
    const { terrain, board } = stage;
    if (zonesAt(terrain, layers.forbidsCheck(terrain), creature.at).length === 0) return undefined;
    return whyNotCheck(foreseeCheck(knownScene(game, actor, creature), creature, board.rules.encounter.skills[use]));
  };

/** Ground is loose enough where some rule makes something of being buried in it. */
function isLoose({ stage: { terrain }, creature }: Standing): boolean {
  return Object.values(layers).some((layer) =>
    zonesAt(terrain, (layer as typeof layers.modifiesCheck)(terrain), creature.at).some(({ effect: { when } }) =>
      [when?.condition, when?.lacksCondition].includes("buried"),
    ),
  );
}

export function standingCost({ board }: Scene, { speed }: Creature): number {
  return lengthInUnits(board, speed * board.rules.movement.standUp);
}

const GATES: Readonly<Record<OfferName, readonly Gate[]>> = {
  move: [...onTurn, canMove()],
  run: [...onTurn, canSeeTo("run"), unless(({ spent }) => mayHurry(spent, "run"), "noStandard"), canMove("run")],
  "take-back": [...onTurn, ({ game, actor, creature }) => whyNotTakeBack(game, actor, creature)],
  charge: [...fighting, standard, unmoved, canSeeTo("charge"), foeInView],
  attack: [...fighting, standard, foeInView],
  "attack-square": [
    ...fighting,
    standard,
    unless(
      (standing) =>
        !mustSwingWild(standing) ||
        Object.values(mindOf(standing.game, standing.creature.id).clues).some(({ kind }) => kind === "pinpoint"),
      "needsPinpoint",
    ),
  ],
  "attack-wild": [...fighting, standard, unless(mustSwingWild, "notWild")],
  opportunity: [
    ...able,
    unless(({ game, creature }) => game.encounter?.openings.some(({ who }) => who === creature.id), "noOpening"),
  ],
  cast: [
    unless(({ creature }) => creature.weapons.some((weapon) => isCast(creature, weapon)), "noSpell"),
    noBystander,
    ...onTurn,
    standard,
  ],
  listen: [blindfight, ...onTurn, once],
  grope: [blindfight, ...onTurn, standard],
  search: [...onTurn, standard],
  check: able,
  hide: [...onTurn, once, canTry("hide")],
  "move-silently": [...onTurn, once, canTry("sneak")],
  "stand-still": [...onTurn, standard, unmoved, lacks("still")],
  "drop-prone": [...onTurn, lacks("prone")],
  "stand-up": [
    ...onTurn,
    unless((standing) => has(standing, "prone"), "notProne"),
    unless(
      (standing) => movementLeft(standing, "walk") >= standingCost(standing.stage, standing.creature) - EPSILON,
      "tooSpentToStand",
    ),
  ],
  bury: [...onTurn, lacks("buried"), unless(isLoose, "cannotBury"), standard],
  dive: [
    ...onTurn,
    unless(
      ({ stage: { terrain }, creature }) => zonesAt(terrain, layers.submerges(terrain), creature.at)[0],
      "notInWater",
    ),
  ],
  surface: [...onTurn, unless(({ stage, creature }) => stanceIn(stage, creature).depth > 0, "notUnder")],
  "open-door": onTurn,
  "close-door": onTurn,
  light: onTurn,
  douse: onTurn,
  place: [
    unless(
      ({ game, actor, creature }) => actor === GAME_MASTER || game.deployment?.sides.includes(creature.side),
      "notDeploying",
    ),
    unless(
      ({ game, actor, creature }) =>
        actor === GAME_MASTER || !(game.deployment && hasSaidReady(game.deployment, creature)),
      "alreadyReady",
    ),
  ],
  remove: [],
  "end-turn": fighting,
};

export const OFFER_NAMES = Object.keys(GATES) as OfferName[];

/** `except` is a refusal that does not hold for this use of the action. */
export function whyNot(standing: Standing, name: OfferName, except?: RefusalCode): Refusal | undefined {
  const { game, actor, stage } = standing;
  if (game.paused && actor !== GAME_MASTER) return refusalOf(stage.board, "isPaused");
  for (const gate of GATES[name]) {
    const refusal = gate(standing, name);
    if (refusal && refusal.code !== except) return refusal;
  }
  return undefined;
}
