// The difference between two JSON values. It depends on their contents alone, never on which parts they share in
// memory, so that a patch tells a seat no more than its two views would.
import { memoizePair } from "../memoize.ts";

export type StatePatch =
  | { readonly set: unknown }
  /** `null` removes a field. */
  | { readonly fields: Readonly<Record<string, StatePatch | null>> }
  | { readonly runs: readonly ListSegment[] }
  /** Keeps both ends of a long text. */
  | { readonly text: readonly [head: number, middle: string, tail: number] };

/** A stretch of the new list: entries of the old one, one of them patched, or new ones. */
type ListSegment =
  [from: number, count: number] | { readonly from: number; readonly patch: StatePatch } | { add: unknown[] };

type PatchableObject = Readonly<Record<string, unknown>>;

const LONG_TEXT = 80;
const LONG_LIST = 16;

const isObject = (value: unknown): value is PatchableObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const own = (fields: PatchableObject, key: string): unknown => (Object.hasOwn(fields, key) ? fields[key] : undefined);

function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => same(item, b[i]));
  if (!isObject(a) || !isObject(b)) return false;
  for (const key in a) if (!same(a[key], own(b, key))) return false;
  for (const key in b) if (b[key] !== undefined && !Object.hasOwn(a, key)) return false;
  return true;
}

/** How many entries at the start, and then at the end, are alike. */
function sharedEnds(before: ArrayLike<unknown>, after: ArrayLike<unknown>): [head: number, tail: number] {
  const most = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < most && same(before[head], after[head])) head++;
  while (head + tail < most && same(before[before.length - 1 - tail], after[after.length - 1 - tail])) tail++;
  return [head, tail];
}

function diffFields(before: PatchableObject, after: PatchableObject): StatePatch | undefined {
  const changes: [string, StatePatch | null][] = [];
  for (const key in before) if (before[key] !== undefined && own(after, key) === undefined) changes.push([key, null]);
  for (const key in after) {
    const patch = after[key] === undefined ? undefined : diff(own(before, key), after[key]);
    if (patch) changes.push([key, patch]);
  }
  return changes.length > 0 ? { fields: Object.fromEntries(changes) } : undefined;
}

/** Picks the old entry to compare a new one with. A ring goes by its first point. */
function keyOf(item: unknown): unknown {
  if (Array.isArray(item) && Array.isArray(item[0])) return keyOf(item[0]);
  if (isObject(item) && typeof item.id === "string") return item.id;
  return typeof item === "object" ? JSON.stringify(item) : item;
}

function diffLists(before: readonly unknown[], after: readonly unknown[]): StatePatch | undefined {
  const [head, tail] = sharedEnds(before, after);
  if (head === before.length && head === after.length) return undefined;
  const runs: ListSegment[] = [];
  const keep = (from: number, count: number): void => {
    const last = runs.at(-1);
    if (Array.isArray(last) && last[0] + last[1] === from) last[1] += count;
    else if (count > 0) runs.push([from, count]);
  };
  keep(0, head);
  const places = new Map<unknown, number>();
  for (let i = head; i < before.length - tail; i++) places.set(keyOf(before[i]), i);
  for (let i = head; i < after.length - tail; i++) {
    const last = runs.at(-1);
    const next = Array.isArray(last) ? last[0] + last[1] : i;
    const from = next < before.length && same(before[next], after[i]) ? next : places.get(keyOf(after[i]));
    if (from !== undefined) {
      const patch = diff(before[from], after[i]);
      if (patch) runs.push({ from, patch });
      else keep(from, 1);
    } else if (last && "add" in last) last.add.push(after[i]);
    else runs.push({ add: [after[i]] });
  }
  keep(before.length - tail, tail);
  return runs.every((run) => "add" in run) ? { set: after } : { runs };
}

/** Seats on one side hold the very same long lists, so each pair is compared once. */
const diffLongLists = memoizePair(diffLists);

/** What turns `before` into `after`, or `undefined` if they are alike. A field that is `undefined` counts as absent. */
export function diff(before: unknown, after: unknown): StatePatch | undefined {
  if (before === after) return undefined;
  if (Array.isArray(before) && Array.isArray(after))
    return (before.length < LONG_LIST ? diffLists : diffLongLists)(before, after);
  if (isObject(before) && isObject(after)) return diffFields(before, after);
  if (typeof before !== "string" || typeof after !== "string" || after.length < LONG_TEXT) return { set: after };
  const [head, tail] = sharedEnds(before, after);
  return { text: [head, after.slice(head, after.length - tail), tail] };
}

function entriesOf(run: ListSegment, before: readonly unknown[]): readonly unknown[] {
  if (Array.isArray(run)) return before.slice(run[0], run[0] + run[1]);
  return "add" in run ? run.add : [patched(before[run.from], run.patch)];
}

/** A new value, which shares with `before` all that the patch leaves alone. */
export function patched<T>(before: T, patch: StatePatch | undefined): T {
  if (!patch) return before;
  if ("set" in patch) return patch.set as T;
  if ("runs" in patch) return patch.runs.flatMap((run) => entriesOf(run, before as unknown[])) as T;
  if ("text" in patch) {
    const [head, middle, tail] = patch.text;
    const text = before as string;
    return (text.slice(0, head) + middle + text.slice(text.length - tail)) as T;
  }
  const fields = new Map(Object.entries(before as PatchableObject));
  for (const [key, change] of Object.entries(patch.fields)) {
    if (change) fields.set(key, patched(fields.get(key), change));
    else fields.delete(key);
  }
  return Object.fromEntries(fields) as T;
}
