// Lengths and costs from the referee's answers, which are in the scene's unit, in words.
import { type Cover, type FoundRoute, percent, signed } from "../../index.ts";
import type { Attack } from "../../play/index.ts";
import { type Board, describeLength } from "../../scene/index.ts";
import type { Journey } from "./moving/journey.ts";

export const spokenLength = ({ scale, unit }: Board, length: number): string => describeLength(length / scale, unit);

/** "25 ft", "55 ft · 2 turns", or "45 ft · 2 × Stride". */
export function priceOf(
  board: Board,
  { cost, fits, turns }: FoundRoute,
  { strides, refusal }: Pick<Journey, "strides" | "refusal">,
): string {
  const length = spokenLength(board, cost);
  if (strides) return `${length} · ${strides}`;
  if (fits || (turns.count === 1 && !refusal)) return length;
  return `${length} · ${turns.count && turns.count > 1 ? `${turns.count} turns` : "too far"}`;
}

/** Goes beside a seat's odds, since it is not told a foe's Armor Class. */
export const assumedAcOf = ({ rules }: Board): string => `Odds are for AC ${rules.creature.ac}.`;

/** "Three-quarters" */
export const gradeInWords = (cover: Cover): string => cover.charAt(0).toUpperCase() + cover.slice(1);

/** What a table that rolls its own dice needs to know: "−2 to hit, AC +2, disadvantage". */
export function modifiersOf({ attackModifier, acModifier, roll, missChance }: Attack & { possible: true }): string {
  const parts = [
    attackModifier !== 0 && `${signed(attackModifier)} to hit`,
    acModifier !== 0 && `AC ${signed(acModifier)}`,
    roll !== "normal" && roll,
    missChance > 0 && `${percent(missChance)} miss chance`,
  ];
  return parts.filter(Boolean).join(", ") || "no modifiers";
}
