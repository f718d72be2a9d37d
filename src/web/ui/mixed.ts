/** What a field shows for several things that disagree. */
export const MIXED = Symbol("mixed");
export type Mixed = typeof MIXED;

/** The value that some things, at least one, have in common. */
export function common<Thing, Value>(things: readonly Thing[], read: (thing: Thing) => Value): Value | Mixed {
  const [first, ...rest] = things.map(read);
  return rest.every((value) => value === first) ? first : MIXED;
}

/** A list with one item put in or taken out. */
export function toggled<T>(list: readonly T[], item: T, wanted: boolean): T[] {
  if (!wanted) return list.filter((other) => other !== item);
  return list.includes(item) ? [...list] : [...list, item];
}
