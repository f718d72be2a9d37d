// House rule packs that live in files of their own.
import type { Fault } from "../rules/faults.ts";
import type { Pack, Rulebook } from "../rules/pack.ts";
import { unfilledPlaceholders } from "../rules/placeholders.ts";
import { BUILT_IN_PACK_NAMES, openRulebook } from "../rules/rulebook.ts";
import type { SystemName } from "../rules/systems.ts";
import { LIMITS } from "../scene/limits.ts";
import type { SceneData } from "../scene/schema.ts";
import { loadSystem } from "../systems/index.ts";
import { contentsOf } from "./contents.ts";
import { FileError, type FileFault, refuseFile } from "./file-error.ts";
import type { ReadOptions } from "./reading.ts";
import {
  blaming,
  extensionOf,
  locateFaults,
  parseSource,
  refuseRepeatedFields,
  type Source,
  YAML_EXTENSIONS,
} from "./source.ts";

/** The file that each pack came from, by its position under `rules`. */
export type PackSources = ReadonlyMap<unknown, Source>;

async function parsePack(source: Source): Promise<Pack> {
  const data = await parseSource(source);
  if ("unit" in data && contentsOf(data) === "scene") refuseFile(source.name, "this is a scene, not a rule pack");
  await refuseRepeatedFields(source, data);
  return data as Pack;
}

/** The placeholders that nothing fills in the house packs among `listed`, which make up `rules`. */
export function placeholderFaults(listed: SceneData["rules"] = [], rules: Rulebook): Fault[] {
  return listed.flatMap((pack, i) =>
    typeof pack === "string"
      ? []
      : unfilledPlaceholders(pack, rules).map((fault) => ({ ...fault, path: ["rules", i, ...fault.path] })),
  );
}

/** A fault in a pack that came from a file is told against that file. */
export function locatingPacks(packs: PackSources): typeof locateFaults {
  const packOf = ({ path }: Fault): Source | undefined => (path[0] === "rules" ? packs.get(path[1]) : undefined);
  return async (source, faults) => {
    const located: FileFault[] = [];
    for (const pack of new Set(faults.map(packOf))) {
      const own = faults.filter((fault) => packOf(fault) === pack);
      const rooted = own.map((fault) => ({ ...fault, path: fault.path.slice(pack ? 2 : 0) }));
      located.push(...(await locateFaults(pack ?? source, rooted)));
    }
    return located;
  };
}

/** Reads a pack, and checks it over the built-in ones of a system. The result can be listed under a scene's `rules`. */
export async function openPackFile(source: Source, system?: SystemName): Promise<Pack> {
  await loadSystem(system);
  const pack = await parsePack(source);
  const listed = [pack, ...BUILT_IN_PACK_NAMES];
  const locate = locatingPacks(new Map([[0, source]]));
  const faults = placeholderFaults(listed, await blaming(source, () => openRulebook(listed, system), locate));
  if (faults.length > 0) throw new FileError(await locate(source, faults));
  return pack;
}

const isFileName = (entry: unknown): entry is string =>
  typeof entry === "string" && ["json", ...YAML_EXTENSIONS].includes(extensionOf(entry));

/** The scene with each pack that it names by a file put inside it. */
export async function inlinePacks(
  source: Source,
  data: SceneData,
  readPack: ReadOptions["readPack"],
): Promise<{ data: SceneData; packs: PackSources }> {
  const packs = new Map<number, Source>();
  // Whatever else is wrong with `rules` is for `createScene` to say.
  if (!Array.isArray(data.rules) || data.rules.length > LIMITS.packs) return { data, packs };
  const rules = [...data.rules];
  for (const [i, name] of rules.entries()) {
    if (!isFileName(name)) continue;
    const pack = await readPack?.(name);
    if (!pack) {
      const message = readPack
        ? `there is no file \`${name}\` beside the scene`
        : `the pack file \`${name}\` cannot be read from here: \`defilade convert\` puts packs inside the scene`;
      throw new FileError(await locateFaults(source, [{ path: ["rules", i], message }]));
    }
    packs.set(i, pack);
    rules[i] = await parsePack(pack);
  }
  return { data: { ...data, rules }, packs };
}

/** Whether a file is a rule pack rather than a scene or a map. */
export async function isPackFile(source: Source): Promise<boolean> {
  return isFileName(source.name) && contentsOf(await parseSource(source)) === "pack";
}
