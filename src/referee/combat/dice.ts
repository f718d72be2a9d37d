import { clamp } from "../../geometry/point.ts";

/** `2d6 - d4 + 1` is the dice 6, 6 and −4, plus 1. */
export interface Dice {
  /** Each die by its sides; negative when it is subtracted. */
  readonly dice: readonly number[];
  readonly plus: number;
}

/** Reads dice that the scene's schema has accepted. */
export function readDice(text: string): Dice {
  const dice: number[] = [];
  let plus = 0;
  for (const [, minus, count, sides] of text.replaceAll(" ", "").matchAll(/(-?)(?=[\dd])(\d*)(?:d(\d+))?/gi)) {
    const sign = minus ? -1 : 1;
    if (sides === undefined) plus += sign * Number(count);
    else dice.push(...new Array<number>(Number(count || 1)).fill(sign * Number(sides)));
  }
  return { dice, plus };
}

/** What a rolled total comes to: never less than nothing, and rounded down. */
export function damageDealt(total: number, factor: number, resistance = 0): number {
  return Math.max(0, Math.floor(total * factor) - resistance);
}

export function meanDamage({ dice, plus }: Dice, factor: number, resistance?: number): number {
  // chances[i] is the chance of the total `least + i`. Each die is a convolution, done with a sliding sum.
  let chances = [1];
  let least = plus;
  for (const die of dice) {
    const sides = Math.abs(die);
    const before = chances;
    let window = 0;
    chances = Array.from({ length: before.length + sides - 1 }, (_, i) => {
      window += (before[i] ?? 0) - (i >= sides ? before[i - sides] : 0);
      return window / sides;
    });
    least += die > 0 ? 1 : die;
  }
  return chances.reduce((mean, chance, i) => mean + chance * damageDealt(least + i, factor, resistance), 0);
}

/** The chance that one die shows `needed` or more. */
export function chanceOfAtLeast(sides: number, needed: number): number {
  return clamp(sides + 1 - Math.ceil(needed), 0, sides) / sides;
}

/** Rids a product of chances of its rounding. */
export function tidy(chance: number): number {
  return Math.round(chance * 1e12) / 1e12;
}
