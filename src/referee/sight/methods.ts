import { refuse } from "../../rules/faults.ts";
import type { Concealment } from "../../rules/terms.ts";
import type { Board } from "../../scene/board.ts";
import type { CreatureSense } from "../../scene/creatures.ts";
import type { Zone } from "../../scene/layers.ts";
import type { LookAnswer } from "./look.ts";
import type { Pair } from "./pair.ts";
import type { CoverRuling, Perception, Sightlines, SightRuling } from "./perceive.ts";
import type { Sightline } from "./sightline.ts";

export interface LineMethod {
  pierce(pair: Pair, sense: CreatureSense, zone: Zone<"conceals">, grade: Concealment): Concealment;
  perceive(pair: Pair, lines: Sightlines, senses: readonly CreatureSense[]): Perception;
  coverOf(pair: Pair, eyes: Sightline): CoverRuling;
  completeLook(board: Board, answer: LookAnswer, ruling: SightRuling): LookAnswer;
}

let loaded: LineMethod | undefined;

export function registerLineMethod(method: LineMethod): void {
  loaded = method;
}

/** Nothing under `width`. */
export function methodOf({ board }: { readonly board: Board }): LineMethod | undefined {
  if (board.rules.cover.method === "width") return undefined;
  return loaded ?? refuse(["rules"], 'this `cover.method` is not loaded: first `await loadSystem("5e")`');
}
