import { memoize } from "../memoize.ts";
import { entryOf } from "../rules/overlay.ts";
import type { Sentence } from "../rules/pack.ts";
import type { coreSentences } from "../rules/packs/core.ts";
import type { Board } from "../scene/board.ts";
import type { Piece } from "../scene/pieces.ts";
import { describeLength } from "../scene/units.ts";

export interface Reason {
  /** The id of the rule. */
  readonly rule: string;
  /** A sentence to read out at the table. */
  readonly text: string;
  /** The id of the piece or light responsible. */
  readonly source?: string;
}

export interface Answer {
  readonly reasons: readonly Reason[];
}

/** What fills a sentence's `{placeholders}`. */
export type Words = Readonly<Record<string, string | number | undefined>>;

export type SentenceName = keyof typeof coreSentences;

/** A sentence split once: plain text at even positions, placeholders at odd ones. */
interface Split {
  readonly rule: string;
  readonly parts: readonly string[];
}

const splitOf = memoize(
  ({ rule, text }: Sentence): Split => ({
    rule,
    // V8 interns a string that has been a key, and then compares and looks it up by identity.
    parts: text.split(/\{(\w+)\}/).map((part) => Object.keys({ [part]: true })[0]),
  }),
);

/** "the woods (east-wood)". An id that starts with `_` is bookkeeping, and is not spoken. */
export function spokenName(name: string, id: string | undefined): string {
  return id === undefined || id[0] === "_" ? `the ${name}` : `the ${name} (${id})`;
}

export function nameOfPiece({ id, kind }: Piece): string {
  return spokenName(kind.name, id);
}

/** What fills `{observer}` and `{target}` when the words do not. */
export interface Parties {
  readonly observer: string;
  readonly target: string;
}

/** What fills `{cell}` and `{cells}`, which any sentence may hold: "square" or "hex". */
export function cellWord({ space }: Board, placeholder: string): string | undefined {
  return space.cells.names[["cell", "cells"].indexOf(placeholder)];
}

/** A piece fills `{piece}`, and its settings fill any placeholder that `words` does not. */
function wordFor(board: Board, name: string, words?: Words, piece?: Piece, parties?: Parties): string {
  const word = words?.[name];
  if (word !== undefined) return typeof word === "string" ? word : String(word);
  if (parties && name === "target") return parties.target;
  if (parties && name === "observer") return parties.observer;
  if (piece && name === "piece") return nameOfPiece(piece);
  const value = piece?.kind.settings[name] ?? cellWord(board, name);
  const isLength = typeof value === "number" && piece?.kind.definition.settings?.[name]?.kind === "length";
  return isLength ? describeLength(value, board.unit) : String(value ?? `{${name}}`);
}

/** The reason that an effect, or any other sentence of a pack, gives. */
export function cite(
  board: Board,
  sentence: Sentence,
  words: Words | undefined,
  piece?: Piece,
  parties?: Parties,
): Reason {
  const { rule: usual, parts } = splitOf(sentence);
  const inPlace = board.rules.rulesByCell[board.space.cells.names[0]];
  const rule = (inPlace && entryOf(inPlace, usual)) ?? usual;
  let text = parts[0];
  for (let i = 1; i < parts.length; i += 2) {
    const word = wordFor(board, parts[i], words, piece, parties);
    text += (text === "" ? opening(word) : word) + parts[i + 1];
  }
  return piece?.id === undefined ? { rule, text } : { rule, text, source: piece.id };
}

/** Only our own "the" gets a capital: a creature's name stays as its player wrote it. */
function opening(word: string): string {
  return word[0] === "t" && word.startsWith("the ") ? `T${word.slice(1)}` : word;
}

/** A modifier as it is read out: "+2", "−5". */
export function signed(modifier: number): string {
  return modifier < 0 ? `−${-modifier}` : `+${modifier}`;
}

export function percent(chance: number): string {
  return `${Math.round(chance * 1000) / 10}%`;
}

/** Skills are proper names at the table. */
export function skillTitle(skill: string): string {
  return skill.charAt(0).toUpperCase() + skill.slice(1);
}

/** The reason that a procedure gives, by its name in the packs. */
export function say(board: Board, name: SentenceName, words: Words, piece?: Piece): Reason {
  return cite(board, board.rules.sentences[name], words, piece);
}
