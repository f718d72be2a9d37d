import type { Sentence } from "../../../rules/pack.ts";
import { rollSentences } from "../../../rules/packs/games/combat-sentences.ts";
import type { Board } from "../../../scene/board.ts";
import { cite, type Reason, type Words } from "../../reasons.ts";
import type { Explanation } from "../../sight/pair.ts";

export type RollSentenceName = keyof typeof rollSentences;

/** A house pack may give `combat.rolls` to d20, which lacks these sentences. */
export const sentenceOf = ({ rules }: Board, name: RollSentenceName): Sentence =>
  rules.sentences[name] ?? rollSentences[name];

export const reasonOf = (board: Board, name: RollSentenceName, words?: Words): Reason =>
  cite(board, sentenceOf(board, name), words);

export const worded = (board: Board, name: RollSentenceName, words?: Words): string =>
  reasonOf(board, name, words).text;

export function note(board: Board, notes: Explanation, name: RollSentenceName, words?: Words): void {
  notes.say(sentenceOf(board, name), words);
}
