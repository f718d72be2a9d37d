import type { Board } from "../../../scene/board.ts";
import type { Explanation } from "../../sight/pair.ts";
import type { RollMode } from "../outcome.ts";
import { note, worded } from "./sentences.ts";

/** A modifier that may give advantage or disadvantage. */
interface Spoken {
  readonly source: { readonly rule: string; readonly roll?: RollMode | undefined };
  say(): void;
}

/** Says every source of either. Any of each cancel. */
export function rollModeOf(board: Board, modifiers: readonly Spoken[], notes: Explanation): RollMode {
  const sources = modifiers.filter(({ source }) => source.roll);
  for (const each of sources) each.say();
  const [only = "normal", opposite] = new Set(sources.map(({ source }) => source.roll));
  if (opposite) note(board, notes, "cancel");
  return opposite ? "normal" : only;
}

/** What follows "d20 +5" in the odds. */
export const withRoll = (board: Board, roll: RollMode): string =>
  roll === "normal" ? "" : worded(board, "withRoll", { roll });
