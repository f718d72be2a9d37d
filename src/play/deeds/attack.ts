import { judgeAttack } from "../../referee/combat/strike.ts";
import { fightingGrid, squaresInReach, wildTargets } from "../../referee/combat/wild.ts";
import { occupantAt } from "../../referee/movement/mover.ts";
import { endOf } from "../../referee/movement/walk.ts";
import { stand } from "../../referee/stance.ts";
import { describePlace, inSquares } from "../../scene/board.ts";
import type { Creature, Weapon } from "../../scene/creatures.ts";
import { type Block, blockAt, centreOf } from "../../scene/grid.ts";
import type { Action } from "../actions.ts";
import { requestFor, roll } from "../dice.ts";
import { mustSwingWild, standingOf } from "../gates.ts";
import { putAt } from "../notice.ts";
import { changeEncounter, current, type Play, tell } from "../play.ts";
import { isDown, knowerOf, mindOf, stageOf, stanceIn } from "../seats.ts";
import { spend, useUp } from "../turns.ts";
import { forbid, phrase } from "../words.ts";
import * as aiming from "./aim.ts";
import { approachTo } from "./approach.ts";
import { strike } from "./blow.ts";
import { entryFor, insist, tellOwnSide } from "./deed.ts";
import { playOut } from "./move.ts";
import { moverIn, planMove } from "./plan.ts";

const { askForBlow, effortOf, foresee, payEffort, targetNamed, weaponFor } = aiming;

export type Aim = Pick<Action<"attack">, "target" | "square">;

function attackCreature(play: Play, attacker: Creature, weapon: Weapon, victim: Creature): void {
  const { staminaCost, missChance } = foresee(play, attacker, weapon, victim);
  const effort = effortOf(play, attacker, weapon, staminaCost);
  askForBlow(play, weapon, missChance > 0);
  strike(play, { attacker, weapon, victim, aimed: true });
  payEffort(play, attacker, effort);
}

function attackSquare(play: Play, attacker: Creature, weapon: Weapon, square: Block): void {
  const { board } = play.scene;
  const victim = aiming.occupantOf(play, attacker, square);
  if (victim && mindOf(play.game, attacker.id).perceives.includes(victim.id)) {
    attackCreature(play, attacker, weapon, victim);
    return;
  }
  const isBound = !play.overrule && mustSwingWild(standingOf(play.game, play.actor, attacker));
  if (isBound && !aiming.hasPinpointed(play, attacker, square)) forbid(board, "needsPinpoint", { who: attacker.name });
  const effort = effortOf(play, attacker, weapon, foresee(play, attacker, weapon, square).staminaCost);
  askForBlow(play, weapon, true);
  tellOwnSide(play, "attack", attacker, "aimsAt", {
    place: describePlace(board, centreOf(fightingGrid(board), square)),
  });
  strike(play, { attacker, weapon, victim, aimed: false });
  payEffort(play, attacker, effort);
}

function attackWildly(play: Play, attacker: Creature, weapon: Weapon): void {
  const stage = stageOf(play.scene);
  const { board } = stage;
  const stance = stanceIn(stage, attacker);
  if (weapon.kind === "melee" && squaresInReach(board, stance, weapon.reach).length === 0)
    forbid(board, "nowhereToSwing", { who: attacker.name });
  // A blow at its own square shows what the ground there makes of the weapon, and nothing of any other.
  const own = foresee(play, attacker, weapon, blockAt(fightingGrid(board), attacker.at, 0));
  const effort = effortOf(play, attacker, weapon, own.staminaCost);
  const aims = wildTargets(stage, stance, weapon);
  const request = requestFor("aim", phrase(board, "aimRoll"), [aims.length]);
  askForBlow(play, weapon, true, request);
  const rolled = roll(play, attacker.id, request);
  const { square, direction, target } = aims[rolled.value - 1];
  const place = square && describePlace(board, centreOf(fightingGrid(board), square));
  const entry = entryFor(play, "attack", attacker, square ? "swingsAt" : "shootsTo", { place, direction });
  tell(play, { ...entry, rolls: [rolled] }, [[knowerOf(attacker)]]);
  strike(play, { attacker, weapon, victim: target && current(play, target.body), aimed: false });
  payEffort(play, attacker, effort);
}

/** Aims a weapon as an action says, and spends the standard action on it. */
export function attackWith(play: Play, attacker: Creature, weapon: Weapon, { target, square }: Aim): void {
  const { board } = play.scene;
  if (target !== undefined && square !== undefined) forbid(board, "oneAim");
  if (target !== undefined) {
    insist(play, attacker, "attack", "noFoe");
    attackCreature(play, attacker, weapon, targetNamed(play, attacker, target));
  } else if (square !== undefined) {
    insist(play, attacker, "attack-square", "needsPinpoint");
    attackSquare(play, attacker, weapon, aiming.squareNamed(board, square, ["square"]));
  } else {
    insist(play, attacker, "attack-wild", "notWild");
    if (!play.overrule && !mustSwingWild(standingOf(play.game, play.actor, attacker)))
      forbid(board, "needsAim", { who: attacker.name });
    attackWildly(play, attacker, weapon);
  }
  spend(play, attacker.id, { standard: true });
}

export function attack(play: Play, attacker: Creature, action: Action<"attack">): void {
  const weapon = weaponFor(play, attacker, action.weapon);
  if (aiming.dataOf(attacker, weapon)?.lays) forbid(play.scene.board, "castIt", { weapon: weapon.name });
  attackWith(play, attacker, weapon, action);
}

function meleeWeapon(play: Play, attacker: Creature, name: string | undefined): Weapon {
  const weapon = weaponFor(play, attacker, name, "melee");
  return weapon.kind === "melee" ? weapon : forbid(play.scene.board, "notMelee");
}

export function charge(play: Play, charger: Creature, action: Action<"charge">): void {
  insist(play, charger, "charge");
  const weapon = meleeWeapon(play, charger, action.weapon);
  const target = targetNamed(play, charger, action.target);
  const way = (action.path ?? action.to) ? action : { to: approachTo(play, charger, weapon, target) };
  const plan = planMove(play, charger, way, "charge");
  const { staminaCost } = foresee(play, charger, weapon, target, { from: endOf(plan.walked) });
  const effort = effortOf(play, charger, weapon, staminaCost);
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
  const stage = stageOf(play.scene);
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
  const victim = stage.creatureById.get(opening.target);
  const at = inSquares(board, opening.at);
  const passing = victim && stand(stage.terrain, victim, at);
  const reaches = (weapon: Weapon): boolean =>
    weapon.kind === "melee" &&
    passing !== undefined &&
    judgeAttack(stage, { attacker: stanceIn(stage, attacker), target: passing, weapon }).possible;
  const weapon = meleeWeapon(play, attacker, action.weapon ?? attacker.weapons.find(reaches)?.name);
  const { staminaCost } = foresee(play, attacker, weapon, blockAt(fightingGrid(board), attacker.at, 0));
  const effort = effortOf(play, attacker, weapon, staminaCost);
  askForBlow(play, weapon, true);
  changeEncounter(play, { openings: openings.filter(({ who }) => who !== attacker.id) });
  useUp(play, attacker.id, "opportunity");
  const hit = strike(play, { attacker, weapon, victim, aimed: victim !== undefined, passing });
  payEffort(play, attacker, effort);
  // Whoever is cut down never got away.
  const fallen = victim && hit && !isDown(victim) ? current(play, victim) : undefined;
  if (fallen && isDown(fallen) && !occupantAt(moverIn(play, stageOf(play.scene), fallen, "walk"), at))
    putAt(play, fallen, at);
}
