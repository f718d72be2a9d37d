import type { Sentence } from "../../../rules/pack.ts";
import { rollSentences } from "../../../rules/packs/games/combat-sentences.ts";
import type { Board } from "../../../scene/board.ts";
import { cite, type Words } from "../../reasons.ts";

export type RollSentenceName = keyof typeof rollSentences;

/** A house pack may give `combat.rolls` to d20, which lacks these sentences. */
export const sentenceOf = ({ rules }: Board, name: RollSentenceName): Sentence =>
  rules.sentences[name] ?? rollSentences[name];

export const worded = (board: Board, name: RollSentenceName, words?: Words): string =>
  cite(board, sentenceOf(board, name), words).text;
