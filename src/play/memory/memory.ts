// A memory holds little more than which parts of which squares are known: what they hold is read from the scene. Only
// when the scene changes under a known part is its old content written down.
import { entryOf } from "../../rules/rulebook.ts";
import type { Scene } from "../../scene/scene.ts";
import { meetsAny } from "../changes.ts";
import type { Memory, Table } from "../game.ts";
import { boxOfSquares, GROUND, memoryGrid, originOf, PARTS, TILE } from "./squares.ts";
import { type Fact, surveyChanges, surveyOf, type Tile, tileOf } from "./survey.ts";

export const NO_MEMORY: Memory = { known: {}, stale: {} };

/** The code of the character for a square of which nothing is known. Each known part adds its bit. */
const NOTHING = 48;
const BLANK_TILE = String.fromCharCode(NOTHING).repeat(TILE * TILE);

/** The bits of a square's known parts. */
export function knownParts(known: string | undefined, square: number): number {
  return known === undefined ? 0 : known.charCodeAt(square) - NOTHING;
}

export function knowsSlot(known: string | undefined, slot: number): boolean {
  return (knownParts(known, Math.floor(slot / PARTS)) & (1 << (slot % PARTS))) !== 0;
}

const textOf = (tile: Tile, slot: number): string => JSON.stringify(tile.facts.get(slot) ?? []);

export function withEntry<T>(table: Table<T>, key: string, entry: T | undefined): Table<T> {
  if (entryOf(table, key) === entry) return table;
  if (entry !== undefined) return { ...table, [key]: entry };
  const { [key]: _gone, ...rest } = table;
  return rest;
}

const unlessEmpty = <T>(table: Table<T>): Table<T> | undefined => (Object.keys(table).length > 0 ? table : undefined);

/** Brings some slots of a tile up to date, or with `known` false forgets them. */
export function withSlots(memory: Memory, key: string, slots: readonly number[], known = true): Memory {
  const bits = Array.from({ length: TILE * TILE }, (_, square) => knownParts(memory.known[key], square));
  let stale = memory.stale[key] ?? {};
  for (const slot of slots) {
    const [square, bit] = [Math.floor(slot / PARTS), 1 << (slot % PARTS)];
    bits[square] = known ? bits[square] | bit : bits[square] & ~bit;
    stale = withEntry(stale, String(slot), undefined);
  }
  const text = String.fromCharCode(...bits.map((parts) => parts + NOTHING));
  const next = {
    known: withEntry(memory.known, key, text === BLANK_TILE ? undefined : text),
    stale: withEntry(memory.stale, key, unlessEmpty(stale)),
  };
  return next.known === memory.known && next.stale === memory.stale ? memory : next;
}

/** Whether to perceive a slot now would show its owner anything new. */
export function isNews(memory: Memory, tile: Tile, slot: number): boolean {
  if (!knowsSlot(memory.known[tile.key], slot)) return slot % PARTS === GROUND || tile.facts.has(slot);
  const old = memory.stale[tile.key]?.[slot];
  return old !== undefined && old[0] !== textOf(tile, slot);
}

/** What the best informed of some memories holds for a slot. */
export function recallSlot(memories: readonly Memory[], tile: Tile, slot: number): readonly Fact[] | undefined {
  let latest: readonly [string, number] | undefined;
  for (const { known, stale } of memories) {
    if (!knowsSlot(known[tile.key], slot)) continue;
    const old = stale[tile.key]?.[slot];
    if (!old) return tile.facts.get(slot);
    if (!latest || old[1] > latest[1]) latest = old;
  }
  return latest && (JSON.parse(latest[0]) as Fact[]);
}

/** The memories after the scene has changed at `time`, with nobody having perceived that yet. */
export function outdate(memories: Table<Memory>, before: Scene, after: Scene, time: number): Table<Memory> {
  const { cell } = memoryGrid(after.board);
  if (before.board.unit !== after.board.unit || memoryGrid(before.board).cell !== cell) return {};
  // What was written down may be of a type that the new rules lack.
  const sameRules = before.data.rules === after.data.rules;
  const changes = surveyChanges(before, after);
  if (changes.length === 0) return memories;
  const [was, is] = [surveyOf(before), surveyOf(after)];
  const lost = new Map<string, (readonly [number, string])[]>();
  const lostFrom = (key: string): (readonly [number, string])[] => {
    if (!meetsAny(changes, boxOfSquares(cell, ...originOf(key), TILE))) return [];
    const [old, now] = [tileOf(was, key), tileOf(is, key)];
    return [...new Set([...old.facts.keys(), ...now.facts.keys()])]
      .map((slot) => [slot, textOf(old, slot)] as const)
      .filter(([slot, text]) => text !== textOf(now, slot));
  };
  let result = memories;
  for (const [knower, memory] of Object.entries(memories)) {
    let stale = sameRules ? memory.stale : {};
    for (const key of sameRules ? Object.keys(memory.known) : []) {
      const slots = lost.get(key) ?? lostFrom(key);
      lost.set(key, slots);
      const fresh = slots.filter(([slot]) => knowsSlot(memory.known[key], slot) && !stale[key]?.[slot]);
      if (fresh.length === 0) continue;
      const written = Object.fromEntries(fresh.map(([slot, text]) => [slot, [text, time] as const]));
      stale = { ...stale, [key]: { ...stale[key], ...written } };
    }
    if (stale !== memory.stale) result = { ...result, [knower]: { ...memory, stale } };
  }
  return result;
}
