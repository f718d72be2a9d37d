import type { Point } from "../geometry/point.ts";
import { type Reason, spokenName, type Words } from "../referee/reasons.ts";
import { playPhrases } from "../rules/packs/play-sentences.ts";
import { type Board, describePlace } from "../scene/board.ts";
import type { Creature } from "../scene/creatures.ts";
import type { Piece } from "../scene/pieces.ts";
import { apparentTerrainOf } from "./memory/apparent-terrain.ts";

export type Phrase = keyof typeof playPhrases;

/** Only our own words get a capital at the start: a creature's name stays as its player wrote it. */
export function phrase({ rules, space }: Board, name: Phrase, words: Words = {}): string {
  const [cell, cells] = space.cells.names;
  const all: Words = { cell, cells, ...words };
  const textOf = (which: Phrase): string => rules.encounter.phrases[which] ?? playPhrases[which];
  return textOf(name).replace(/\{(\w+)\}/g, (placeholder, key: string, position: number) => {
    const word = String(all[key] ?? placeholder);
    const ours = word === textOf("something") || word.startsWith("the ");
    return position === 0 && ours ? word[0].toUpperCase() + word.slice(1) : word;
  });
}

export function placeOf(board: Board, { at, size }: Pick<Creature, "size"> & { readonly at: Point }): string {
  return describePlace(board, at, size);
}

/** What a player takes a piece for. Its id may give the game away, and a secret door is a wall. */
export function publicName(board: Board, piece: Piece): string {
  return nameOfType(board, apparentTerrainOf(board, piece).type);
}

/** "the door" */
export const nameOfType = ({ rules }: Board, type: string): string =>
  spokenName(rules.terrain[type]?.name ?? type.replaceAll("-", " "), undefined);

/** For reasons that speak only of ground that the reader knows. */
export function withoutIds(reasons: readonly Reason[]): Reason[] {
  return reasons.map(({ rule, text, source }) => ({ rule, text: text.replace(` (${source})`, "") }));
}
