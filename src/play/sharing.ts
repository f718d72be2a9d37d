// Keeping the identity of what has not changed, so that it is neither built nor compared again.
import { memoize } from "../memoize.ts";

interface Kept {
  readonly sources: readonly unknown[];
  readonly value: unknown;
}

const cacheOf = memoize((_owner: object) => new Map<string, Kept>());
const MOST_KEPT = 4096;

/**
 * What `build` gave the last time that `owner` was asked for `name`, if that was from the very same `sources`. The owner
 * keeps its sources alive, so a source that holds an earlier owner would keep the whole chain of them.
 */
export function cached<T>(owner: object, name: string, sources: readonly unknown[], build: (last?: T) => T): T {
  const cache = cacheOf(owner);
  const kept = cache.get(name);
  if (kept?.sources.length === sources.length && kept.sources.every((source, i) => source === sources[i]))
    return kept.value as T;
  const value = build(kept?.value as T | undefined);
  if (cache.size >= MOST_KEPT) cache.clear();
  cache.set(name, { sources, value });
  return value;
}

type JsonObject = Readonly<Record<string, unknown>>;
const isObject = (value: unknown): value is JsonObject => typeof value === "object" && value !== null;
const idOf = (entry: unknown): unknown => (isObject(entry) ? entry.id : undefined);

/** Lists at least this long are shared once, however many seats hold them and for however many actions. */
const LONG_LIST = 16;
const sharerOf = memoize((after: readonly unknown[]) =>
  memoize((before: readonly unknown[], isShared: boolean) => (isShared ? before : shareEntries(before, after))),
);

function shareLists(before: readonly unknown[], after: readonly unknown[]): readonly unknown[] {
  if (after.length < LONG_LIST) return shareEntries(before, after);
  const sharer = sharerOf(after);
  // The result is next time's `before`, and needs no comparing then.
  return sharer(sharer(before, false), true);
}

function shareEntries(before: readonly unknown[], after: readonly unknown[]): readonly unknown[] {
  let places: Map<unknown, number> | undefined;
  let next = 0;
  const shared = after.map((entry) => {
    if (entry !== before[next] && idOf(entry) !== idOf(before[next])) {
      places ??= new Map(before.map((old, i) => [idOf(old), i]));
      const place = places.get(idOf(entry));
      if (place === undefined) return entry;
      next = place;
    }
    return share(before[next++], entry);
  });
  if (shared.length === before.length && shared.every((entry, i) => entry === before[i])) return before;
  return shared.every((entry, i) => entry === after[i]) ? after : shared;
}

/** A JSON value equal to `after`, with each part that equals its like in `before` taken from there. */
export function share<T>(before: unknown, after: T): T {
  if (before === after || !isObject(before) || !isObject(after)) return after;
  if (Array.isArray(before) !== Array.isArray(after)) return after;
  if (Array.isArray(before) && Array.isArray(after)) return shareLists(before, after) as T;
  const fields = Object.entries(after).map(([name, value]) => [name, share(before[name], value)] as const);
  if (fields.length === Object.keys(before).length && fields.every(([name, value]) => value === before[name]))
    return before as T;
  return fields.every(([name, value]) => value === after[name]) ? after : (Object.fromEntries(fields) as T);
}
