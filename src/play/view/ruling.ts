// What a card shows of one creature from another.

import type { AttackAnswer } from "../../referee/combat/attack.ts";
import type { LookAnswer } from "../../referee/sight/look.ts";
import type { Board } from "../../scene/board.ts";
import type { Creature, Weapon } from "../../scene/creatures.ts";
import type { Action } from "../action-list.ts";
import type { AttackAim } from "../combat/aim.ts";
import { isCast, whyTooTired } from "../combat/weapons.ts";

export type Attack = AttackAnswer & {
  readonly weapon: string;
  /** At the creature, at its pinpointed square, at a square that must be guessed, or wherever the dice say. */
  readonly aim: "creature" | "pinpoint" | "guess" | "wild";
  /** The chance to hit, aimed in that way. A guess is taken to be right. */
  readonly chance: number;
  /** Present when it would be accepted now. */
  readonly action?: Action | undefined;
};

export interface Ruling {
  readonly look: LookAnswer;
  readonly attacks: readonly Attack[];
  /** A seat is not told a foe's Armor Class, so its odds take this one. */
  readonly assumedAc?: number;
}

export function actionFor(attacker: Creature, weapon: Weapon, aim: AttackAim): Action<"attack" | "cast"> {
  const who = attacker.id;
  return isCast(attacker, weapon)
    ? { do: "cast", who, spell: weapon.name, ...aim }
    : { do: "attack", who, weapon: weapon.name, ...aim };
}

/** The same answer, unless the attacker has too little Stamina for it. */
export function withStamina(board: Board, attacker: Creature, weapon: Weapon, answer: AttackAnswer): AttackAnswer {
  const tired = answer.possible && whyTooTired(board, attacker, weapon, answer.staminaCost);
  return tired
    ? { possible: false, reasons: [{ rule: board.rules.sentences.attackOdds.rule, text: tired.reason }] }
    : answer;
}
