// The dice of one attack: those that are asked for, and what they come to.

import { EPSILON } from "../../geometry/point.ts";
import type { AttackAnswer } from "../../referee/combat/attack.ts";
import { damageDealt, readDice } from "../../referee/combat/dice.ts";
import { attackOutcome, damageOf, keptFace, type RollMode } from "../../referee/combat/outcome.ts";
import type { PossibleStrike } from "../../referee/combat/strike.ts";
import { entryOf } from "../../rules/rulebook.ts";
import type { Board } from "../../scene/board.ts";
import type { Weapon } from "../../scene/creatures.ts";
import { askFor, type DiceRequest, requestFor, roll, secondDie } from "../dice.ts";
import type { Draft } from "../draft.ts";
import type { Roll } from "../events.ts";
import { type Phrase, phrase } from "../phrases.ts";
import type { AttackMade } from "./judge.ts";

const PERCENTILE = 100;

/** A miss chance is a flat check on the usual die in the systems that have criticals. */
const missDie = ({ rules: { combat } }: Board): number => (combat.rolls ? combat.die : PERCENTILE);

/** The dice that an attacker foresees. It is asked for no others, and shown none that would tell of what it does not know. */
export interface AttackDice {
  readonly mayMiss: boolean;
  readonly roll?: RollMode | undefined;
  readonly critNeeded?: number | undefined;
  /** The referee rolls them all, unseen. */
  readonly secret?: boolean;
}

/** Without a ruling to go by, there may be a miss chance. */
export function diceFor({ rules }: Board, foreseen: AttackAnswer | undefined, isAimed = true): AttackDice {
  if (!foreseen?.possible) return { mayMiss: !rules.combat.rolls };
  const { missChance, roll, critNeeded } = foreseen;
  return { mayMiss: missChance > 0 || (!isAimed && !rules.combat.rolls), roll, critNeeded };
}

export function attackRequests(board: Board, weapon: Weapon) {
  const { dice } = readDice(weapon.damage ?? "0");
  const attack = requestFor("attack", phrase(board, "attackRoll"), [board.rules.combat.die]);
  const doublesDice = dice.length > 0 && board.rules.combat.rolls?.doubles === "dice";
  return {
    attack,
    second: secondDie(board, attack),
    miss: requestFor("miss", phrase(board, "missRoll"), [missDie(board)]),
    damage: dice.length > 0 ? [requestFor("damage", phrase(board, "damageRoll"), dice)] : [],
    critical: doublesDice ? [requestFor("damage:2", phrase(board, "criticalRoll"), dice)] : [],
  };
}

const isDouble = (mode: RollMode = "normal"): boolean => mode !== "normal";

/**
 * An attack's rolls are asked for at once: asking for damage only after a hit would tell of the hit beforehand. Only a
 * critical hit's further dice are asked for later, when the faces typed in show one.
 */
export function askForAttackRolls(
  draft: Draft,
  weapon: Weapon,
  dice: AttackDice,
  ...earlier: readonly DiceRequest[]
): void {
  if (draft.game.rulingsOnly || dice.secret) return;
  const { attack, second, miss, damage, critical } = attackRequests(draft.scene.board, weapon);
  const toHit = isDouble(dice.roll) ? [attack, second] : [attack];
  const face = keptFace(
    dice.roll,
    toHit.map(({ key }) => entryOf(draft.given, key) ?? 0),
  );
  const further = face >= (dice.critNeeded ?? Infinity) ? critical : [];
  askFor(draft, [...earlier, ...toHit, ...(dice.mayMiss ? [miss] : []), ...damage, ...further]);
}

/** The miss chance spoils an attack when its dice show that share of their faces or less. */
export function lands(draft: Draft, strike: PossibleStrike, attack: Pick<Roll, "value">, miss: Roll): boolean {
  const passes = miss.value > strike.missChance * missDie(draft.scene.board) + EPSILON;
  return draft.succeeds ?? (passes && attackOutcome(strike, attack.value) !== "miss");
}

export interface AttackResult {
  readonly name: Phrase;
  /** All that counted; those that the attacker's side is shown; and those that onlookers are. */
  readonly rolls: readonly Roll[];
  readonly own: readonly Roll[];
  readonly open: readonly Roll[];
  readonly success: boolean;
  readonly critical?: boolean;
  readonly damage?: number;
}

export function rollAttack(
  draft: Draft,
  { attacker, weapon, aimed }: AttackMade,
  dice: AttackDice,
  strike: PossibleStrike | undefined,
): AttackResult {
  const { board } = draft.scene;
  const requests = attackRequests(board, weapon);
  const rolled = (request: DiceRequest): Roll => roll(draft, attacker.id, request, dice.secret ? "secret" : "open");
  const [first, miss] = [rolled(requests.attack), rolled(requests.miss)];
  const both = isDouble(strike?.roll) || isDouble(dice.roll) ? [first, rolled(requests.second)] : [first];
  const face = keptFace(
    strike?.roll,
    both.map(({ value }) => value),
  );
  const success = strike !== undefined && lands(draft, strike, { value: face }, miss);

  const kept = face === first.value ? first : { ...both[1], key: first.key, label: first.label };
  // A second die that was not foreseen would tell of its cause, so only the one that counted is shown.
  const shown = isDouble(dice.roll) ? both : [first.typed || !(aimed || success) ? first : kept];
  // Onlookers are not shown the miss chance: whether it is rolled tells how well the attacker perceives.
  const spoiler = (aimed ? (strike?.missChance ?? 0) > 0 : dice.mayMiss) ? [miss] : [];
  const showing = (damage: readonly Roll[] = []) => ({
    rolls: [...both, ...spoiler, ...damage],
    own: dice.secret ? damage : [...shown, ...spoiler, ...damage],
    open: dice.secret ? damage : [kept, ...damage],
  });
  if (!strike) return { name: "noEffect", ...showing(), success };
  const outcome = attackOutcome(strike, face);
  if (!success) {
    const spoiled = draft.succeeds === undefined && outcome !== "miss";
    return { name: spoiled ? "missesInTheDark" : "misses", ...showing(), success };
  }
  const critical = outcome === "critical";
  if (weapon.damage === undefined)
    return { name: critical ? "hitsCritically" : "hits", ...showing(), success, critical };
  const { plus, factor, resistance } = damageOf(board.rules, weapon.damage, strike, critical);
  const wounds = [...requests.damage, ...(critical ? requests.critical : [])].map(rolled);
  const damage = damageDealt(
    wounds.reduce((sum, { value }) => sum + value, plus),
    factor,
    resistance,
  );
  return { name: critical ? "woundsCritically" : "wounds", ...showing(wounds), success, critical, damage };
}
