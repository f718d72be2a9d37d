// One attack: its rolls, what it does, and what each side is told of it.

import { EPSILON } from "../../geometry/point.ts";
import type { AttackAnswer } from "../../referee/combat/attack.ts";
import { damageDealt, readDice } from "../../referee/combat/dice.ts";
import { judgeAttack, type PossibleStrike, type Strike } from "../../referee/combat/strike.ts";
import type { Stance } from "../../referee/stance.ts";
import type { Board } from "../../scene/board.ts";
import type { Creature, Weapon } from "../../scene/creatures.ts";
import { askFor, type DiceRequest, requestFor, roll } from "../dice.ts";
import { changeState, current, type Draft, type Telling, tell, witnessesOf } from "../draft.ts";
import type { LogEntry, Roll } from "../events.ts";
import { changeCreature, perceptionOf, reconsiderAll, tellSightings } from "../knowledge.ts";
import { pairRulingOn } from "../pair-rulings.ts";
import { type Phrase, phrase } from "../phrases.ts";
import { directionTo, entryFor, giveClues, pinpointOf, tellOwnSide, tellWitnesses } from "../reports.ts";
import { creatureStateOf, isDown, stanceIn, teamOf, withoutHidden } from "../seats.ts";

const PERCENTILE = 100;

export function attackRequests(
  board: Board,
  weapon: Weapon,
): { attack: DiceRequest; miss: DiceRequest; damage?: DiceRequest } {
  const { dice } = readDice(weapon.damage ?? "0");
  return {
    attack: requestFor("attack", phrase(board, "attackRoll"), [board.rules.combat.die]),
    miss: requestFor("miss", phrase(board, "missRoll"), [PERCENTILE]),
    ...(dice.length > 0 && { damage: requestFor("damage", phrase(board, "damageRoll"), dice) }),
  };
}

/** All of an attack's rolls are asked for at once: asking for damage only after a hit would tell of the hit beforehand. */
export function askForAttackRolls(
  draft: Draft,
  weapon: Weapon,
  mayMiss: boolean,
  ...earlier: readonly DiceRequest[]
): void {
  if (draft.game.rulingsOnly) return;
  const { attack, miss, damage } = attackRequests(draft.scene.board, weapon);
  askFor(draft, [...earlier, attack, ...(mayMiss ? [miss] : []), ...(damage ? [damage] : [])]);
}

export function payEffort(draft: Draft, attacker: Creature, cost: number): void {
  const { stamina } = current(draft, attacker).data;
  if (stamina === undefined || cost === 0) return;
  tellOwnSide(draft, "attack", changeCreature(draft, attacker, { stamina: stamina - cost }), "tires", { cost });
}

export interface AttackMade {
  readonly attacker: Creature;
  readonly weapon: Weapon;
  /** Whoever it falls on. */
  readonly victim: Creature | undefined;
  /** Whether the attacker aims at someone that it perceives. If not, a miss must look like an empty square. */
  readonly aimed: boolean;
  /** Where the victim was as it left an opening. */
  readonly passing?: Stance | undefined;
}

/** The ruling on an attack, with who hides from whom counted. Of an `assumed` victim, nobody knows what it has spotted. */
export function judgeAttackMade(
  draft: Pick<Draft, "game" | "scene">,
  { attacker, weapon, aimed, passing }: AttackMade,
  victim: Creature,
  { touch = false, assumed = false } = {},
): AttackAnswer {
  const unhidden = withoutHidden(draft.scene);
  const eludes = (hider: Creature, from: Creature): boolean | undefined =>
    hider.data.hidden ||
    creatureStateOf(draft.game, hider.id).hiding?.from.includes(from.id) ||
    pairRulingOn(draft.game, from.id, hider.id)?.concealment !== undefined;
  const strike: Strike = {
    attacker: stanceIn(unhidden, attacker),
    target: passing ?? stanceIn(unhidden, victim),
    weapon,
    touch,
    attackerPerceives: aimed
      ? eludes(victim, attacker)
        ? perceptionOf(draft.game, unhidden, attacker, victim).concealment
        : undefined
      : "total",
    targetPerceives:
      !assumed && eludes(attacker, victim)
        ? creatureStateOf(draft.game, victim.id).perceives.includes(attacker.id)
        : undefined,
  };
  return judgeAttack(unhidden, strike);
}

/** The miss chance spoils an attack when the percentile dice show it or less. */
export function lands(draft: Draft, { needed, missChance }: PossibleStrike, attack: Roll, miss: Roll): boolean {
  return draft.succeeds ?? (attack.value >= needed && miss.value > missChance * PERCENTILE + EPSILON);
}

interface AttackResult {
  readonly name: Phrase;
  readonly rolls: readonly Roll[];
  readonly success: boolean;
  readonly damage?: number;
}

function rollAttack(
  draft: Draft,
  { attacker, weapon, aimed }: AttackMade,
  strike: PossibleStrike | undefined,
): AttackResult {
  const requests = attackRequests(draft.scene.board, weapon);
  const [attack, miss] = [roll(draft, attacker.id, requests.attack), roll(draft, attacker.id, requests.miss)];
  const rolls = !aimed || (strike?.missChance ?? 0) > 0 ? [attack, miss] : [attack];
  if (!strike) return { name: "noEffect", rolls, success: false };
  if (!lands(draft, strike, attack, miss)) {
    const spoiled = draft.succeeds === undefined && attack.value >= strike.needed;
    return { name: spoiled ? "missesInTheDark" : "misses", rolls, success: false };
  }
  if (weapon.damage === undefined) return { name: "hits", rolls, success: true };
  const dice = requests.damage ? [roll(draft, attacker.id, requests.damage)] : [];
  const damage = damageDealt((dice[0]?.value ?? 0) + readDice(weapon.damage).plus, strike.damageFactor);
  return { name: "wounds", rolls: [...rolls, ...dice], success: true, damage };
}

function tellAttack(
  draft: Draft,
  made: AttackMade,
  { name, rolls, success, damage }: AttackResult,
  reasons: LogEntry["reasons"],
): void {
  const { attacker, victim, weapon, aimed, passing } = made;
  const { board } = draft.scene;
  const something = phrase(board, "something");
  const outcome = { success, ...(damage !== undefined && { damage }) };
  const saying = (said: Phrase, target = something): LogEntry =>
    entryFor(draft, "attack", attacker, said, { target, weapon: weapon.name, damage });
  const nothing = { ...saying("hitsNothing"), success: false, rolls };
  const own = teamOf(attacker);
  const seeAttacker = witnessesOf(draft, attacker);
  const onlookers: Telling = [seeAttacker, saying("attacksUnseen")];
  if (!victim) {
    tell(draft, nothing, [[own]], onlookers);
    return;
  }

  const seeVictim = [...witnessesOf(draft, victim), ...(passing ? [own] : [])];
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
    draft,
    { ...named, rolls, ...(reasons && { reasons }) },
    [[own], mine],
    [seeAttacker.filter((team) => seeVictim.includes(team) && (success || aimed)), seen],
    [success ? seeVictim : [], { kind: "attack", text: felt, target: victim.id, ...outcome }],
    onlookers,
  );
}

/** Where the group keeps its own dice, only the attempt is told. */
function tellUnrolled(
  draft: Draft,
  { attacker, weapon, victim, aimed }: AttackMade,
  reasons: LogEntry["reasons"],
): void {
  const unnamed = entryFor(draft, "attack", attacker, "attacksUnseen", { weapon: weapon.name });
  const seeAttacker = witnessesOf(draft, attacker);
  if (!victim) {
    tell(draft, unnamed, [seeAttacker]);
    return;
  }
  const words = { weapon: weapon.name, target: victim.name };
  const named = { ...entryFor(draft, "attack", attacker, "attacks", words), target: victim.id };
  const seeBoth = aimed ? witnessesOf(draft, victim).filter((team) => seeAttacker.includes(team)) : [];
  tell(draft, { ...named, ...(reasons && { reasons }) }, [seeBoth, named], [seeAttacker, unnamed]);
}

function suffer(draft: Draft, { attacker, weapon, aimed }: AttackMade, victim: Creature, damage = 0): void {
  const { unseenFoes } = draft.scene.board.rules;
  changeState(draft, victim.id, { takeBack: undefined });
  if (unseenFoes) {
    const isClose = weapon.kind === "melee" && weapon.reach <= unseenFoes.pinpointReach + EPSILON;
    const felt = isClose ? pinpointOf(draft, attacker) : directionTo(draft, victim, attacker.at);
    giveClues(draft, victim, [{ other: attacker, clue: felt }]);
  }
  if (!aimed) {
    const struck = weapon.kind === "melee" ? pinpointOf(draft, victim) : directionTo(draft, attacker, victim.at);
    giveClues(draft, attacker, [{ other: victim, clue: struck }]);
  }
  const { hp } = victim.data;
  if (hp === undefined || damage === 0) return;
  const wounded = changeCreature(draft, victim, { hp: hp - damage });
  if (isDown(wounded) && !isDown(victim)) tellWitnesses(draft, "down", wounded, "goesDown");
}

export function stopHiding(draft: Draft, { id }: Creature): void {
  if (!creatureStateOf(draft.game, id).hiding) return;
  changeState(draft, id, { hiding: undefined });
  reconsiderAll(draft, id);
  tellSightings(draft);
}

export function strike(draft: Draft, made: AttackMade): void {
  const { attacker, victim } = made;
  const ruling = victim && judgeAttackMade(draft, made, victim);
  if (draft.game.rulingsOnly) {
    stopHiding(draft, attacker);
    tellUnrolled(draft, made, ruling?.reasons);
    return;
  }
  const result = rollAttack(draft, made, ruling?.possible ? ruling : undefined);
  stopHiding(draft, attacker);
  tellAttack(draft, made, result, ruling?.reasons);
  if (victim && result.success) suffer(draft, made, current(draft, victim), result.damage);
}
