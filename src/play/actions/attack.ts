import { wildTargets } from "../../referee/combat/wild.ts";
import { occupantAt } from "../../referee/movement/mover.ts";
import { stand } from "../../referee/stance.ts";
import { describePlace, inSquares } from "../../scene/board.ts";
import type { Creature, Weapon } from "../../scene/creatures.ts";
import { requestFor, roll } from "../dice.ts";
import { GAME_MASTER } from "../game.ts";
import { putAt } from "../notice.ts";
import { changeEncounter, changeMind, current, type Play, tell } from "../play.ts";
import { forbid } from "../refusal.ts";
import { isDown, knowerOf, mindOf, stanceIn, withoutHidden } from "../seats.ts";
import { spend, useUp } from "../turns.ts";
import { assumedOf } from "../view/likeness.ts";
import { phrase } from "../words.ts";
import { type Aim, effortFor, foresee, occupantOf, ownSquare, planAttack, targetNamed } from "./aim.ts";
import { planCharge } from "./approach.ts";
import { askForBlow, payEffort, strike } from "./blow.ts";
import { entryFor, insist, tellOwnSide } from "./deed.ts";
import { playOut } from "./move.ts";
import { threatens } from "./openings.ts";
import { moverIn, planningOf } from "./plan.ts";
import type { Action } from "./schema.ts";
import { dataOf, weaponFor } from "./weapons.ts";

/** Rolls where a wild attack goes, and gives whoever is there. */
function aimWildly(play: Play, attacker: Creature, weapon: Weapon): Creature | undefined {
  const stage = withoutHidden(play.scene);
  const { board } = stage;
  const aims = wildTargets(stage, stanceIn(stage, attacker), weapon);
  const request = requestFor("aim", phrase(board, "aimRoll"), [aims.length]);
  askForBlow(play, weapon, true, request);
  const rolled = roll(play, attacker.id, request);
  const { square, direction, target } = aims[rolled.value - 1];
  const place = square && describePlace(board, board.space.cells.centreOf(square));
  const entry = entryFor(play, "attack", attacker, square ? "swingsAt" : "shootsTo", { place, direction });
  tell(play, { ...entry, rolls: [rolled] }, [[knowerOf(attacker)]]);
  return target && current(play, target.body);
}

/** Aims a weapon as an action says, and spends the standard action on it. */
export function attackWith(play: Play, attacker: Creature, weapon: Weapon, aim: Aim): void {
  const { board } = play.scene;
  const { at, effort, mayMiss } = planAttack(play, attacker, weapon, aim);
  if (at) askForBlow(play, weapon, mayMiss);
  const aimed = at !== undefined && "id" in at;
  if (at && !aimed)
    tellOwnSide(play, "attack", attacker, "aimsAt", { place: describePlace(board, board.space.cells.centreOf(at)) });
  const victim = aimed ? at : at ? occupantOf(play, attacker, at) : aimWildly(play, attacker, weapon);
  strike(play, { attacker, weapon, victim, aimed });
  payEffort(play, attacker, effort);
  spend(play, attacker.id, { standard: true });
}

export function attack(play: Play, attacker: Creature, action: Action<"attack">): void {
  const { board } = play.scene;
  const lays = (weapon: Weapon): boolean => dataOf(attacker, weapon)?.lays !== undefined;
  const weapon = weaponFor(board, attacker, action.weapon, (each) => !lays(each));
  if (lays(weapon)) forbid(board, "castIt", { weapon: weapon.name });
  // The three ways to attack differ only in whom they can be aimed at, which is for the plan to say.
  insist(play, attacker, "attack", "noFoe");
  attackWith(play, attacker, weapon, action);
}

const isMelee = ({ kind }: Weapon): boolean => kind === "melee";

function meleeWeapon(
  { scene: { board } }: Play,
  attacker: Creature,
  name: string | undefined,
  suits = isMelee,
): Weapon {
  const weapon = weaponFor(board, attacker, name, suits);
  return isMelee(weapon) ? weapon : forbid(board, "notMelee");
}

export function charge(play: Play, charger: Creature, action: Action<"charge">): void {
  insist(play, charger, "charge");
  const weapon = meleeWeapon(play, charger, action.weapon);
  const target = targetNamed(play, charger, action.target);
  const known = play.actor === GAME_MASTER ? target : assumedOf(play.scene, target);
  const { plan, effort } = planCharge(planningOf(play, charger), weapon, known, action);
  askForBlow(play, weapon, true, ...plan.requests);
  const { ending, prone } = playOut(play, charger, plan);
  spend(play, charger.id, { halted: true });
  const attacker = current(play, charger);
  const perceived =
    play.overrule || target.side === attacker.side || mindOf(play.game, attacker.id).perceives.includes(target.id);
  if (ending || prone || !perceived) {
    tellOwnSide(play, "attack", attacker, "noCharge");
    return;
  }
  strike(play, { attacker, weapon, victim: target, aimed: true });
  payEffort(play, attacker, effort);
}

export function opportunity(play: Play, attacker: Creature, action: Action<"opportunity">): void {
  const stage = withoutHidden(play.scene);
  const { board } = stage;
  insist(play, attacker, "opportunity");
  const openings = play.game.encounter?.openings ?? [];
  const opening =
    openings.find(({ who, target }) => who === attacker.id && target === (action.target ?? target)) ??
    forbid(board, "noOpening", { who: attacker.name });
  if (action.decline) {
    changeEncounter(play, { openings: openings.filter((other) => other !== opening) });
    tellOwnSide(play, "opening", attacker, "declines");
    return;
  }
  const victim = stage.creatureById.get(opening.target) ?? forbid(board, "noOpening", { who: attacker.name });
  const at = inSquares(board, opening.at);
  const passing = stand(stage.terrain, victim, at);
  const weapon = meleeWeapon(play, attacker, action.weapon, (each) => threatens(stage, attacker, each, passing));
  const effort = effortFor(play, attacker, weapon, foresee(play, attacker, weapon, ownSquare(board, attacker)));
  askForBlow(play, weapon, true);
  changeEncounter(play, { openings: openings.filter(({ who }) => who !== attacker.id) });
  useUp(play, attacker.id, "opportunity");
  // A miss may go unnoticed, so it cannot be what bars taking the move back.
  const { takeBack } = mindOf(play.game, victim.id);
  if (takeBack?.time === opening.time)
    changeMind(play, victim.id, { takeBack: { ...takeBack, struckBy: [...(takeBack.struckBy ?? []), attacker.id] } });
  strike(play, { attacker, weapon, victim, aimed: true, passing });
  payEffort(play, attacker, effort);
  // Whoever is cut down never got away.
  const fallen = current(play, victim);
  if (isDown(fallen) && !occupantAt(moverIn(withoutHidden(play.scene), fallen), at)) putAt(play, fallen, at);
}
