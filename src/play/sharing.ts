// Keeping the identity of what has not changed, so that it is neither built nor compared again.

interface Kept {
  readonly sources: readonly unknown[];
  readonly value: unknown;
}

const shelves = new WeakMap<object, Map<string, Kept>>();
const MOST_KEPT = 4096;

/** What `build` gave the last time that `owner` was asked for `name`, if that was from the very same `sources`. */
export function cached<T>(owner: object, name: string, sources: readonly unknown[], build: () => T): T {
  let shelf = shelves.get(owner);
  const kept = shelf?.get(name);
  if (kept?.sources.length === sources.length && kept.sources.every((source, i) => source === sources[i]))
    return kept.value as T;
  const value = build();
  shelf = shelves.get(owner);
  if (!shelf || shelf.size >= MOST_KEPT) {
    shelf = new Map();
    shelves.set(owner, shelf);
  }
  shelf.set(name, { sources, value });
  return value;
}

type Fields = Readonly<Record<string, unknown>>;
const isFields = (value: unknown): value is Fields => typeof value === "object" && value !== null;
const idOf = (entry: unknown): unknown => (isFields(entry) ? entry.id : undefined);

function shareLists(before: readonly unknown[], after: readonly unknown[]): readonly unknown[] {
  let byId: Map<unknown, unknown> | undefined;
  const shared = after.map((entry, i) => {
    if (entry === before[i] || idOf(entry) === idOf(before[i])) return share(before[i], entry);
    byId ??= new Map(before.map((old) => [idOf(old), old]));
    return share(byId.get(idOf(entry)), entry);
  });
  if (shared.length === before.length && shared.every((entry, i) => entry === before[i])) return before;
  return shared.every((entry, i) => entry === after[i]) ? after : shared;
}

/** A JSON value equal to `after`, with each part that equals its like in `before` taken from there. */
export function share<T>(before: unknown, after: T): T {
  if (before === after || !isFields(before) || !isFields(after)) return after;
  if (Array.isArray(before) !== Array.isArray(after)) return after;
  if (Array.isArray(before) && Array.isArray(after)) return shareLists(before, after) as T;
  const fields = Object.entries(after).map(([name, value]) => [name, share(before[name], value)] as const);
  if (fields.length === Object.keys(before).length && fields.every(([name, value]) => value === before[name]))
    return before as T;
  return fields.every(([name, value]) => value === after[name]) ? after : (Object.fromEntries(fields) as T);
}
