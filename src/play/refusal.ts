// Why an action is not taken. Code tells refusals apart by their codes, since a pack may word two alike.

import type { Words } from "../referee/reasons.ts";
import { InputError } from "../rules/faults.ts";
import type { refusalPhrases } from "../rules/packs/play-sentences.ts";
import type { Board } from "../scene/board.ts";
import { phrase } from "./phrases.ts";

export type RefusalPhrase = keyof typeof refusalPhrases;

/** The name of a phrase; or what the referee ruled out, in its own words; or an action that is malformed. */
export type RefusalCode = RefusalPhrase | "cannotMove" | "cannotAttack" | "cannotCheck" | "badInput";

export interface Refusal {
  readonly code: RefusalCode;
  /** It names nothing that the actor does not know. */
  readonly reason: string;
}

class Refused extends InputError {
  readonly code: RefusalCode;

  constructor({ code, reason }: Refusal) {
    super([{ path: [], message: reason }]);
    this.code = code;
  }
}

export function refusalOf(board: Board, code: RefusalPhrase, words?: Words): Refusal {
  return { code, reason: phrase(board, code, words) };
}

export function refuseWith(refusal: Refusal): never {
  throw new Refused(refusal);
}

export function forbid(board: Board, code: RefusalPhrase, words?: Words): never {
  refuseWith(refusalOf(board, code, words));
}

/** The refusal that was thrown. Any other error is thrown on. */
export function refusalIn(error: unknown): Refusal {
  if (!(error instanceof InputError)) throw error;
  return { code: error instanceof Refused ? error.code : "badInput", reason: error.message };
}

/** Runs the part of an action that may refuse it, and gives the refusal if there is one. */
export function refusalFrom(plan: () => unknown): Refusal | undefined {
  try {
    plan();
    return undefined;
  } catch (error) {
    return refusalIn(error);
  }
}

/** A plan; or nothing, if it is refused with one of the codes that are `waived`. */
export function planUnless<Plan>(waived: readonly RefusalCode[], plan: () => Plan): Plan | undefined {
  try {
    return plan();
  } catch (error) {
    if (waived.includes(refusalIn(error).code)) return undefined;
    throw error;
  }
}
