import { type GameSightSentence, gameSightSentences } from "../../rules/packs/games/sight-sentences.ts";
import type { Piece } from "../../scene/pieces.ts";
import type { Words } from "../reasons.ts";
import type { Pair } from "./pair.ts";

/** Says one of the games' sentences. A d20 house pack that chooses a method by lines has no wording of its own. */
export function tell({ scene, notes }: Pair, name: GameSightSentence, words?: Words, piece?: Piece): void {
  notes?.say(scene.board.rules.sentences[name] ?? gameSightSentences[name], words, piece);
}
