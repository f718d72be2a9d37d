import type { Sentence } from "../../../rules/pack.ts";
import { modeSentences } from "../../../rules/packs/games/mode-sentences.ts";
import type { Board } from "../../../scene/board.ts";

/** The rulebook's wording, which one that lies on d20 has not. */
export const modeSentence = ({ rules }: Board, name: keyof typeof modeSentences): Sentence =>
  rules.sentences[name] ?? modeSentences[name];
