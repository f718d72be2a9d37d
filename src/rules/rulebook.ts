import { incoherencesOf } from "./coherence.ts";
import { checked, type Fault, InputError, noting, refuse, unknownName } from "./faults.ts";
import { type Pack, packHeadingSchema, type Rulebook, rulebookSchema } from "./pack.ts";
import { biomes } from "./packs/biomes.ts";
import { blindfight } from "./packs/blindfight.ts";
import { concealment } from "./packs/concealment.ts";
import { core } from "./packs/core.ts";
import { skirmish } from "./packs/skirmish.ts";

/** The packs that a scene may list by name. The core pack lies under them, listed or not. */
export const BUILT_IN_PACKS: readonly Pack[] = [concealment, biomes, blindfight, skirmish];
export const BUILT_IN_PACK_NAMES: readonly string[] = BUILT_IN_PACKS.map(({ name }) => name);

const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function overlay(under: unknown, over: unknown): unknown {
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

function layOver(
  under: unknown,
  { $schema: _schema, version: _version, name: _name, summary: _summary, ...parts }: Pack,
): unknown {
  return overlay(under, parts);
}

export function unknownTerrain(rules: Rulebook, type: string): string {
  const pack = BUILT_IN_PACKS.find(({ terrain }) => entryOf(terrain ?? {}, type));
  if (pack) return `terrain \`${type}\` belongs to the pack \`${pack.name}\`: add that to the scene's \`rules\``;
  return unknownName("terrain", type, Object.keys(rules.terrain));
}

/** Scenes name terrain, senses and skills in any letter case, so a pack's names are taken in lower case. */
function withLowerCaseNames(pack: Pack): Pack {
  const tables = (["terrain", "senses", "skills"] as const).flatMap((field) => {
    const table = pack[field];
    return isTable(table)
      ? [[field, Object.fromEntries(Object.entries(table).map(([name, entry]) => [name.toLowerCase(), entry]))]]
      : [];
  });
  return { ...pack, ...Object.fromEntries(tables) };
}

function layHousePack(under: Rulebook, written: Pack): Rulebook {
  checked(packHeadingSchema, written);
  const pack = withLowerCaseNames(written);
  // A misspelt name would pass for something new, so what is new must be whole.
  for (const [type, change] of Object.entries(isTable(pack.terrain) ? pack.terrain : {})) {
    if (entryOf(under.terrain, type) || (isTable(change) && (change.form || change.look))) continue;
    refuse(["terrain", type], `${unknownTerrain(under, type)} (a new type needs \`summary\`, \`form\` and \`look\`)`);
  }
  // The engine says each sentence by name, so a pack can neither add one nor do without one.
  for (const [name, change] of Object.entries(isTable(pack.sentences) ? pack.sentences : {})) {
    const known = Object.keys(under.sentences);
    if (!known.includes(name)) refuse(["sentences", name], unknownName("sentence", name, known));
    if (change === null) refuse(["sentences", name], "a sentence can be reworded, but not taken away");
  }
  const rulebook = checked(rulebookSchema, layOver(under, pack));
  const faults = incoherencesOf(rulebook);
  if (faults.length > 0) throw new InputError(faults);
  return rulebook;
}

/** An entry of a table by a name that a user typed, which may be `constructor`. */
export function entryOf<T>(table: Readonly<Record<string, T>>, name: string): T | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

/** Built-in types that are younger than the pack format, so a house pack may have its own of the same name. */
const LATER_TYPES = ["glass", "force"];

/** A pack that gives one of those whole means its own, which must inherit nothing. */
function withoutNamesakes(rulebook: Rulebook, packs: readonly (string | Pack)[]): Rulebook {
  const given = packs.flatMap((pack) => (isTable(pack) ? Object.entries(withLowerCaseNames(pack).terrain ?? {}) : []));
  const isReplaced = (type: string): boolean =>
    LATER_TYPES.includes(type) && given.some(([name, own]) => name === type && own?.summary && own.form && own.look);
  if (!LATER_TYPES.some(isReplaced)) return rulebook;
  return {
    ...rulebook,
    terrain: Object.fromEntries(Object.entries(rulebook.terrain).filter(([type]) => !isReplaced(type))),
  };
}

const builtInRulebooks = new Map<string, Rulebook>();

/** Lays the listed packs over the core: the built-in ones first, then house packs in their order. */
export function openRulebook(listed: readonly (string | Pack)[] = BUILT_IN_PACK_NAMES): Rulebook {
  listed.forEach((pack, i) => {
    if (typeof pack === "string" && !BUILT_IN_PACK_NAMES.includes(pack))
      refuse(["rules", i], unknownName("rule pack", pack, BUILT_IN_PACK_NAMES));
  });
  const builtIn = BUILT_IN_PACKS.filter(({ name }) => listed.includes(name));
  const key = builtIn.map(({ name }) => name).join();
  // The built-in packs are checked by the tests, not at every start.
  let rulebook = builtInRulebooks.get(key) ?? ([core, ...builtIn].reduce(layOver, {}) as Rulebook);
  builtInRulebooks.set(key, rulebook);
  rulebook = withoutNamesakes(rulebook, listed);
  const faults: Fault[] = [];
  listed.forEach((pack, i) => {
    if (typeof pack !== "string")
      rulebook = noting(faults, ["rules", i], () => layHousePack(rulebook, pack)) ?? rulebook;
  });
  if (faults.length > 0) throw new InputError(faults);
  return rulebook;
}
