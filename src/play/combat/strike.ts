// One blow: its rolls, what it does, and what each side is told of it.

import { EPSILON } from "../../geometry/point.ts";
import type { AttackAnswer } from "../../referee/combat/attack.ts";
import { damageDealt, readDice } from "../../referee/combat/dice.ts";
import { judgeAttack, type PossibleStrike, type Strike } from "../../referee/combat/strike.ts";
import type { Stance } from "../../referee/stance.ts";
import type { Board } from "../../scene/board.ts";
import type { Creature, Weapon } from "../../scene/creatures.ts";
import { askFor, type Request, requestFor, roll } from "../dice.ts";
import type { LogEntry, Roll } from "../events.ts";
import { changeCreature, perceptionOf, reconsiderAll, tellSightings } from "../notice.ts";
import { changeMind, current, type Play, type Telling, tell, witnessesOf } from "../play.ts";
import { directionTo, entryFor, giveClues, pinpointOf, tellOwnSide, tellWitnesses } from "../reports.ts";
import { isDown, knowerOf, mindOf, stanceIn, withoutHidden } from "../seats.ts";
import { type Phrase, phrase } from "../words.ts";

const PERCENTILE = 100;

export function blowRequests(board: Board, weapon: Weapon): { attack: Request; miss: Request; damage?: Request } {
  const { dice } = readDice(weapon.damage ?? "0");
  return {
    attack: requestFor("attack", phrase(board, "attackRoll"), [board.rules.combat.die]),
    miss: requestFor("miss", phrase(board, "missRoll"), [PERCENTILE]),
    ...(dice.length > 0 && { damage: requestFor("damage", phrase(board, "damageRoll"), dice) }),
  };
}

/** All of a blow's rolls are asked for at once: asking for damage only after a hit would tell of the hit beforehand. */
export function askForBlow(play: Play, weapon: Weapon, mayMiss: boolean, ...earlier: readonly Request[]): void {
  const { attack, miss, damage } = blowRequests(play.scene.board, weapon);
  askFor(play, [...earlier, attack, ...(mayMiss ? [miss] : []), ...(damage ? [damage] : [])]);
}

export function payEffort(play: Play, attacker: Creature, cost: number): void {
  const { stamina } = current(play, attacker).data;
  if (stamina === undefined || cost === 0) return;
  tellOwnSide(play, "attack", changeCreature(play, attacker, { stamina: stamina - cost }), "tires", { cost });
}

export interface Blow {
  readonly attacker: Creature;
  readonly weapon: Weapon;
  /** Whoever it falls on. */
  readonly victim: Creature | undefined;
  /** Whether the attacker aims at someone that it perceives. If not, a miss must look like an empty square. */
  readonly aimed: boolean;
  /** Where the victim was as it left an opening. */
  readonly passing?: Stance | undefined;
}

/** The ruling on a blow, with who hides from whom counted. Of an `assumed` victim, nobody knows what it has spotted. */
export function judgeBlow(
  play: Pick<Play, "game" | "scene">,
  { attacker, weapon, aimed, passing }: Blow,
  victim: Creature,
  { touch = false, assumed = false } = {},
): AttackAnswer {
  const stage = withoutHidden(play.scene);
  const eludes = (hider: Creature, from: Creature): boolean | undefined =>
    hider.data.hidden || mindOf(play.game, hider.id).hiding?.from.includes(from.id);
  const strike: Strike = {
    attacker: stanceIn(stage, attacker),
    target: passing ?? stanceIn(stage, victim),
    weapon,
    touch,
    attackerPerceives: aimed
      ? eludes(victim, attacker)
        ? perceptionOf(play.game, stage, attacker, victim).concealment
        : undefined
      : "total",
    targetPerceives:
      !assumed && eludes(attacker, victim) ? mindOf(play.game, victim.id).perceives.includes(attacker.id) : undefined,
  };
  return judgeAttack(stage, strike);
}

/** The miss chance spoils an attack when the percentile dice show it or less. */
export function lands(play: Play, { needed, missChance }: PossibleStrike, attack: Roll, miss: Roll): boolean {
  return play.succeeds ?? (attack.value >= needed && miss.value > missChance * PERCENTILE + EPSILON);
}

interface Landing {
  readonly name: Phrase;
  readonly rolls: readonly Roll[];
  readonly success: boolean;
  readonly damage?: number;
}

function rollBlow(play: Play, { attacker, weapon, aimed }: Blow, strike: PossibleStrike | undefined): Landing {
  const requests = blowRequests(play.scene.board, weapon);
  const [attack, miss] = [roll(play, attacker.id, requests.attack), roll(play, attacker.id, requests.miss)];
  const rolls = !aimed || (strike?.missChance ?? 0) > 0 ? [attack, miss] : [attack];
  if (!strike) return { name: "noEffect", rolls, success: false };
  if (!lands(play, strike, attack, miss)) {
    const spoiled = play.succeeds === undefined && attack.value >= strike.needed;
    return { name: spoiled ? "missesInTheDark" : "misses", rolls, success: false };
  }
  if (weapon.damage === undefined) return { name: "hits", rolls, success: true };
  const dice = requests.damage ? [roll(play, attacker.id, requests.damage)] : [];
  const damage = damageDealt((dice[0]?.value ?? 0) + readDice(weapon.damage).plus, strike.damageFactor);
  return { name: "wounds", rolls: [...rolls, ...dice], success: true, damage };
}

function tellBlow(
  play: Play,
  blow: Blow,
  { name, rolls, success, damage }: Landing,
  reasons: LogEntry["reasons"],
): void {
  const { attacker, victim, weapon, aimed, passing } = blow;
  const { board } = play.scene;
  const something = phrase(board, "something");
  const outcome = { success, ...(damage !== undefined && { damage }) };
  const saying = (said: Phrase, target = something): LogEntry =>
    entryFor(play, "attack", attacker, said, { target, weapon: weapon.name, damage });
  const nothing = { ...saying("hitsNothing"), success: false, rolls };
  const own = knowerOf(attacker);
  const seeAttacker = witnessesOf(play, attacker);
  const onlookers: Telling = [seeAttacker, saying("attacksUnseen")];
  if (!victim) {
    tell(play, nothing, [[own]], onlookers);
    return;
  }

  const seeVictim = [...witnessesOf(play, victim), ...(passing ? [own] : [])];
  const named = { ...saying(name, victim.name), target: victim.id, ...outcome };
  const unnamed = { ...saying(name), ...outcome, rolls };
  const mine = !success && !aimed ? nothing : seeVictim.includes(own) ? { ...named, rolls } : unnamed;
  // Onlookers see the dice, but for the miss chance: whether it is rolled tells how well the attacker perceives.
  const open = { ...named, rolls: rolls.filter(({ key }) => key !== "miss") };
  const seen = success ? open : { ...open, text: saying("misses", victim.name).text };
  const felt = phrase(board, damage === undefined ? "isHit" : "isWounded", {
    who: something,
    target: victim.name,
    damage,
  });
  tell(
    play,
    { ...named, rolls, ...(reasons && { reasons }) },
    [[own], mine],
    [seeAttacker.filter((knower) => seeVictim.includes(knower) && (success || aimed)), seen],
    [success ? seeVictim : [], { kind: "attack", text: felt, target: victim.id, ...outcome }],
    onlookers,
  );
}

function suffer(play: Play, { attacker, weapon, aimed }: Blow, victim: Creature, damage = 0): void {
  const { unseenFoes } = play.scene.board.rules;
  changeMind(play, victim.id, { takeBack: undefined });
  if (unseenFoes) {
    const isClose = weapon.kind === "melee" && weapon.reach <= unseenFoes.pinpointReach + EPSILON;
    const felt = isClose ? pinpointOf(play, attacker) : directionTo(play, victim, attacker.at);
    giveClues(play, victim, [{ other: attacker, clue: felt }]);
  }
  if (!aimed) {
    const struck = weapon.kind === "melee" ? pinpointOf(play, victim) : directionTo(play, attacker, victim.at);
    giveClues(play, attacker, [{ other: victim, clue: struck }]);
  }
  const { hp } = victim.data;
  if (hp === undefined || damage === 0) return;
  const wounded = changeCreature(play, victim, { hp: hp - damage });
  if (isDown(wounded) && !isDown(victim)) tellWitnesses(play, "down", wounded, "goesDown");
}

export function stopHiding(play: Play, { id }: Creature): void {
  if (!mindOf(play.game, id).hiding) return;
  changeMind(play, id, { hiding: undefined });
  reconsiderAll(play, id);
  tellSightings(play);
}

export function strike(play: Play, blow: Blow): void {
  const { attacker, victim } = blow;
  const ruling = victim && judgeBlow(play, blow, victim);
  const landing = rollBlow(play, blow, ruling?.possible ? ruling : undefined);
  stopHiding(play, attacker);
  tellBlow(play, blow, landing, ruling?.reasons);
  if (victim && landing.success) suffer(play, blow, current(play, victim), landing.damage);
}
