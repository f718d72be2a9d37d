import { checked, refuse, unknownName } from "./faults.ts";
import { type Pack, type Rulebook, rulebookSchema } from "./pack.ts";
import { biomes } from "./packs/biomes.ts";
import { blindfight } from "./packs/blindfight.ts";
import { concealment } from "./packs/concealment.ts";
import { core } from "./packs/core.ts";
import { skirmish } from "./packs/skirmish.ts";

/** The packs that a scene may list by name. The core pack lies under them, listed or not. */
export const BUILT_IN_PACKS: readonly Pack[] = [concealment, biomes, blindfight, skirmish];

const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function overlay(under: unknown, over: unknown): unknown {
  if (!isTable(under) || !isTable(over)) return over;
  const changed = Object.entries(over).map(([key, value]) => [key, overlay(entryOf(under, key), value)]);
  return Object.fromEntries([...Object.entries(under), ...changed]);
}

function layUnder(under: unknown, { name: _name, summary: _summary, ...parts }: Pack): unknown {
  return overlay(under, parts);
}

/** An entry of a table by a name that a user typed, which may be `constructor`. */
export function entryOf<T>(table: Readonly<Record<string, T>>, name: string): T | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

const builtInRulebooks = new Map<string, Rulebook>();

/** Lays the listed packs over the core: the built-in ones first, then house packs in their order. */
export function openRulebook(listed: readonly (string | Pack)[] = BUILT_IN_PACKS.map(({ name }) => name)): Rulebook {
  const known = BUILT_IN_PACKS.map(({ name }) => name);
  listed.forEach((pack, i) => {
    if (typeof pack === "string" && !known.includes(pack)) refuse(["rules", i], unknownName("rule pack", pack, known));
  });
  const builtIn = BUILT_IN_PACKS.filter(({ name }) => listed.includes(name));
  const key = builtIn.map(({ name }) => name).join();
  // The built-in packs are checked by the tests, not at every start.
  let rulebook = builtInRulebooks.get(key) ?? ([core, ...builtIn].reduce(layUnder, {}) as Rulebook);
  builtInRulebooks.set(key, rulebook);
  listed.forEach((pack, i) => {
    if (typeof pack !== "string") rulebook = checked(rulebookSchema, layUnder(rulebook, pack), ["rules", i]);
  });
  return rulebook;
}
