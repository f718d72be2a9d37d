import { incoherencesOf } from "./coherence.ts";
import { checked, type Fault, InputError, noting, refuse, unknownName } from "./faults.ts";
import { entryOf, isTable, layOver } from "./overlay.ts";
import { d20RulebookSchema, PACK_VERSION, type Pack, packHeadingSchema, type Rulebook } from "./pack.ts";
import { BUILT_IN_PACKS } from "./packs/built-in.ts";
import { core } from "./packs/core.ts";
import { OPTIONAL_PACK_NAMES, type System, type SystemName, systemNamed } from "./systems.ts";
import { turnFaults } from "./turn.ts";
import { layVersion1, modifiersWordedBy } from "./version-1.ts";

export { BUILT_IN_PACKS, entryOf };
export const BUILT_IN_PACK_NAMES: readonly string[] = BUILT_IN_PACKS.map(({ name }) => name);

export function unknownTerrain(rules: Rulebook, type: string): string {
  const pack = BUILT_IN_PACKS.find(({ terrain }) => entryOf(terrain ?? {}, type));
  if (pack) return `terrain \`${type}\` belongs to the pack \`${pack.name}\`: add that to the scene's \`rules\``;
  return unknownName("terrain", type, Object.keys(rules.terrain));
}

/** Scenes and questions name the entries of these tables in any letter case, so a pack's names are taken in lower case. */
const NAMED_TABLES = ["terrain", "senses", "skills", "conditions", "damageTypes", "cover.grades", "movement.paces"];

function lowerCaseAt(part: unknown, [field, ...deeper]: readonly string[]): unknown {
  if (!isTable(part)) return part;
  if (field === undefined)
    return Object.fromEntries(Object.entries(part).map(([name, entry]) => [name.toLowerCase(), entry]));
  return field in part ? { ...part, [field]: lowerCaseAt(part[field], deeper) } : part;
}

const withLowerCaseNames = (pack: Pack): Pack =>
  NAMED_TABLES.reduce((lowered, path) => lowerCaseAt(lowered, path.split(".")) as Pack, pack);

function layHousePack(under: Rulebook, written: Pack, system: SystemName): Rulebook {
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
    if (!known.includes(name) && modifiersWordedBy(pack, name).length === 0)
      refuse(["sentences", name], unknownName("sentence", name, known));
    if (change === null) refuse(["sentences", name], "a sentence can be reworded, but not taken away");
  }
  const checks = system === "d20" ? { schema: d20RulebookSchema, turnFaults } : systemNamed(system);
  const rulebook = checked<System["schema"]>(
    checks.schema,
    pack.version === PACK_VERSION ? layOver(under, pack) : layVersion1(under, pack),
  );
  const faults = [...incoherencesOf(rulebook), ...checks.turnFaults(rulebook)];
  if (faults.length > 0) throw new InputError(faults);
  return rulebook;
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

/** The packs that a scene of this system can turn on by listing their names in `rules`. */
export function packsOf(system: SystemName = "d20"): readonly Pack[] {
  return system === "d20" ? BUILT_IN_PACKS : systemNamed(system).options;
}

/** Lays over the core a system's parts, then those of its packs that are listed, then house packs in their order. */
export function openRulebook(
  listed: readonly (string | Pack)[] = BUILT_IN_PACK_NAMES,
  system: SystemName = "d20",
): Rulebook {
  const named = listed.filter((pack) => typeof pack === "string");
  const own = packsOf(system).map(({ name }) => name);
  const known = [...BUILT_IN_PACK_NAMES, ...OPTIONAL_PACK_NAMES];
  for (const name of named)
    if (!known.includes(name))
      refuse(["rules", listed.indexOf(name)], unknownName("rule pack", name, known, own.length > 0 ? own : known));
  // A list that names only another system's options has made no choice among d20's packs.
  const takesAll = system === "d20" && named.length > 0 && !named.some((name) => own.includes(name));
  const packs = packsOf(system).filter(({ name }) => takesAll || named.includes(name));
  const parts = system === "d20" ? [] : systemNamed(system).parts.map((part) => ({ name: system, ...part }));
  const builtIn = [...parts, ...packs];
  const key = builtIn.map(({ name }) => name).join();
  // The built-in packs are checked by the tests, not at every start.
  let rulebook = builtInRulebooks.get(key) ?? ([core, ...builtIn].reduce(layOver, {}) as Rulebook);
  builtInRulebooks.set(key, rulebook);
  rulebook = withoutNamesakes(rulebook, listed);
  const faults: Fault[] = [];
  listed.forEach((pack, i) => {
    if (typeof pack !== "string")
      rulebook = noting(faults, ["rules", i], () => layHousePack(rulebook, pack, system)) ?? rulebook;
  });
  if (faults.length > 0) throw new InputError(faults);
  return rulebook;
}
