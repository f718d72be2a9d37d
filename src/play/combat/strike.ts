// One attack: its rolls, what it does, and what each side is told of it.

import { EPSILON } from "../../geometry/point.ts";
import type { Creature } from "../../scene/creatures.ts";
import { changeState, current, type Draft, type Telling, tell, witnessesOf } from "../draft.ts";
import type { LogEntry } from "../events.ts";
import { changeCreature, reconsiderAll, tellSightings } from "../knowledge.ts";
import { endConditions } from "../lapses.ts";
import { type Phrase, phrase } from "../phrases.ts";
import { directionTo, entryFor, giveClues, pinpointOf, tellOwnSide } from "../reports.ts";
import { creatureStateOf, teamOf } from "../seats.ts";
import { spend } from "../turns.ts";
import { type AttackDice, type AttackResult, rollAttack } from "./attack-rolls.ts";
import { type AttackMade, judgeAttackMade, nextAttackOf } from "./judge.ts";
import { wound } from "./wounds.ts";

export function payEffort(draft: Draft, attacker: Creature, cost: number): void {
  const { stamina } = current(draft, attacker).data;
  if (stamina === undefined || cost === 0) return;
  tellOwnSide(draft, "attack", changeCreature(draft, attacker, { stamina: stamina - cost }), "tires", { cost });
}

function tellAttack(
  draft: Draft,
  made: AttackMade,
  { name, rolls, own: shown, open: seenRolls, success, critical, damage }: AttackResult,
  reasons: LogEntry["reasons"],
): void {
  const { attacker, victim, weapon, aimed, passing } = made;
  const { board } = draft.scene;
  const something = phrase(board, "something");
  const outcome = { success, ...(critical && { critical }), ...(damage !== undefined && { damage }) };
  const saying = (said: Phrase, target = something): LogEntry =>
    entryFor(draft, "attack", attacker, said, { target, weapon: weapon.name, damage });
  const nothing = { ...saying("hitsNothing"), success: false, rolls: shown };
  const own = teamOf(attacker);
  const seeAttacker = witnessesOf(draft, attacker);
  const onlookers: Telling = [seeAttacker, saying("attacksUnseen")];
  if (!victim) {
    tell(draft, { ...nothing, rolls }, [[own], nothing], onlookers);
    return;
  }

  const seeVictim = [...witnessesOf(draft, victim), ...(passing ? [own] : [])];
  const named = { ...saying(name, victim.name), target: victim.id, ...outcome };
  const unnamed = { ...saying(name), ...outcome, rolls: shown };
  const mine = !success && !aimed ? nothing : seeVictim.includes(own) ? { ...named, rolls: shown } : unnamed;
  const open = { ...named, rolls: seenRolls };
  const seen = success ? open : { ...open, text: saying("misses", victim.name).text };
  const felt = phrase(board, damage === undefined ? "isHit" : "isWounded", {
    who: something,
    target: victim.name,
    damage,
  });
  const missed = phrase(board, "isMissed", { who: something, target: victim.name });
  tell(
    draft,
    { ...named, rolls, ...(reasons && { reasons }) },
    [[own], mine],
    [seeAttacker.filter((team) => seeVictim.includes(team) && (success || aimed)), seen],
    [success ? seeVictim : [], { kind: "attack", text: felt, target: victim.id, ...outcome }],
    onlookers,
    [board.rules.stealth ? [teamOf(victim)] : [], { kind: "attack", text: missed, target: victim.id, success }],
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
    const struck =
      weapon.kind === "melee" || draft.scene.board.rules.stealth
        ? pinpointOf(draft, victim)
        : directionTo(draft, attacker, victim.at);
    giveClues(draft, attacker, [{ other: victim, clue: struck }]);
  }
  wound(draft, victim, damage);
}

export function stopHiding(draft: Draft, { id }: Creature): void {
  if (!creatureStateOf(draft.game, id).hiding) return;
  changeState(draft, id, { hiding: undefined });
  reconsiderAll(draft, id);
  tellSightings(draft);
}

export function strike(draft: Draft, made: AttackMade, dice: AttackDice): void {
  const { attacker, victim, passing } = made;
  const ruling = victim && judgeAttackMade(draft, made, victim);
  const result = draft.game.rulingsOnly
    ? undefined
    : rollAttack(draft, made, dice, ruling?.possible ? ruling : undefined);
  if (!passing && draft.scene.board.rules.combat.rolls)
    spend(draft, attacker.id, { attacks: nextAttackOf(draft.game, attacker) });
  stopHiding(draft, attacker);
  endConditions(draft, attacker, "attacking");
  if (result) tellAttack(draft, made, result, ruling?.reasons);
  else tellUnrolled(draft, made, ruling?.reasons);
  // An attack gives its maker's place away.
  if (victim && draft.scene.board.rules.stealth)
    giveClues(draft, victim, [{ other: attacker, clue: pinpointOf(draft, attacker) }]);
  if (victim && result?.success) suffer(draft, made, current(draft, victim), result.damage);
}
