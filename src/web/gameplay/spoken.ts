// Lengths and costs from the referee's answers, which are in the scene's unit, in words.
import type { FoundRoute } from "../../index.ts";
import type { Board } from "../../scene/index.ts";
import { describeLength } from "../../scene/index.ts";

export const spokenLength = ({ scale, unit }: Board, length: number): string => describeLength(length / scale, unit);

/** "25 ft", or "55 ft · 2 turns". */
export function priceOf(board: Board, { cost, fits, turns }: FoundRoute): string {
  const length = spokenLength(board, cost);
  return fits ? length : `${length} · ${turns.count && turns.count > 1 ? `${turns.count} turns` : "too far"}`;
}

/** Goes beside a seat's odds, since it is not told a foe's Armor Class. */
export const assumedAcOf = ({ rules }: Board): string => `Odds are for AC ${rules.creature.ac}.`;
