// What the dice come to. The odds and an encounter's rolls both go through here.
import { clamp } from "../../geometry/point.ts";
import type { Rulebook } from "../../rules/pack.ts";
import { type Dice, readDice } from "./dice.ts";
import type { PossibleStrike } from "./strike.ts";

export type RollMode = "normal" | "advantage" | "disadvantage";
export type AttackOutcome = "miss" | "hit" | "critical";

/** From worst to best. Without degrees of success a check has only the middle two. */
export const DEGREES = ["critical-failure", "failure", "success", "critical-success"] as const;
export type Degree = (typeof DEGREES)[number];

/** The sides of each die to roll: two of them with advantage or disadvantage. */
export const diceToRoll = ({ combat: { die } }: Rulebook, roll: RollMode = "normal"): number[] =>
  roll === "normal" ? [die] : [die, die];

/** The face that counts, of those rolled. */
export const keptFace = (roll: RollMode | undefined, faces: readonly number[]): number =>
  roll === "advantage" ? Math.max(...faces) : roll === "disadvantage" ? Math.min(...faces) : faces[0];

/** How a check or a save goes. `bonus` is all that is added to the face. */
export function degreeOf({ combat: { die, rolls } }: Rulebook, face: number, bonus: number, dc: number): Degree {
  const over = face + bonus - dc;
  if (rolls?.margin === undefined) return over >= 0 ? "success" : "failure";
  const rank = over >= rolls.margin ? 3 : over >= 0 ? 2 : over > -rolls.margin ? 1 : 0;
  return DEGREES[clamp(rank + (face === die ? 1 : face === 1 ? -1 : 0), 0, 3)];
}

export const isSuccess = (degree: Degree): boolean => degree === "success" || degree === "critical-success";

/** How an attack goes on the face that counts, once any miss chance is passed. */
export function attackOutcome(
  { needed, critNeeded = Infinity }: Pick<PossibleStrike, "needed" | "critNeeded">,
  face: number,
): AttackOutcome {
  return face >= critNeeded ? "critical" : face >= needed ? "hit" : "miss";
}

/** The dice to roll for a hit, and the `factor` and `resistance` that `damageDealt` takes with their total. */
export interface Damage extends Dice {
  readonly factor: number;
  readonly resistance: number;
}

/** A weapon's damage on a hit or a critical hit. */
export function damageOf(
  { combat: { rolls } }: Rulebook,
  damage: string,
  { damageFactor, resistance = 0 }: Pick<PossibleStrike, "damageFactor" | "resistance">,
  critical: boolean,
): Damage {
  const { dice, plus } = readDice(damage);
  const doubled = critical ? rolls?.doubles : undefined;
  return {
    dice: doubled === "dice" ? [...dice, ...dice] : dice,
    plus,
    factor: doubled === "total" ? 2 * damageFactor : damageFactor,
    resistance,
  };
}

/** The chance that the face which counts is one that `passes`. */
export function chanceThat(die: number, roll: RollMode, passes: (face: number) => boolean): number {
  let ways = 0;
  for (let face = 1; face <= die; face++) {
    if (passes(face)) ways += roll === "normal" ? die : 2 * (roll === "advantage" ? face : die + 1 - face) - 1;
  }
  return ways / die ** 2;
}
