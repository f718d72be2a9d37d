// Plain JSON objects that are never changed in place.
import { entryOf } from "../rules/rulebook.ts";

/** Entries by a creature's id or a side's name. Read one with `entryOf`: a name may be `constructor`. */
export type ByName<T> = Readonly<Record<string, T>>;

export function withEntry<T>(table: ByName<T>, key: string, entry: T | undefined): ByName<T> {
  if (entryOf(table, key) === entry) return table;
  if (entry !== undefined) return { ...table, [key]: entry };
  const { [key]: _gone, ...rest } = table;
  return rest;
}

export const mapEntries = <From, To>(table: ByName<From>, change: (entry: From, key: string) => To): ByName<To> =>
  Object.fromEntries(Object.entries(table).map(([key, entry]) => [key, change(entry, key)]));

export function withoutGaps<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}

/** Without repeats, in an order that tells nothing of the one that they came in. */
export function byContent<T>(entries: readonly T[]): T[] {
  const texts = new Map(entries.map((entry) => [JSON.stringify(entry), entry]));
  return [...texts.keys()].sort().map((text) => texts.get(text) as T);
}
