// Laying one pack over others: a JSON merge patch (RFC 7396).
import type { Pack } from "./pack.ts";

/** An entry of a table by a name that a user typed, which may be `constructor`. */
export function entryOf<T>(table: Readonly<Record<string, T>>, name: string): T | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

export const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function overlay(under: unknown, over: unknown): unknown {
  if (!isTable(under) || !isTable(over)) return over;
  // An effect that does something else, or a setting of another kind, shares no fields with the one it replaces.
  if (["does", "kind"].some((field) => typeof over[field] === "string" && over[field] !== under[field])) return over;
  const entries = new Map(Object.entries(under));
  for (const [key, value] of Object.entries(over)) {
    if (value === null && entries.has(key)) entries.delete(key);
    else entries.set(key, overlay(entries.get(key), value));
  }
  return Object.fromEntries(entries);
}

export function layOver(
  under: unknown,
  { $schema: _schema, version: _version, name: _name, summary: _summary, ...parts }: Pack,
): unknown {
  return overlay(under, parts);
}
