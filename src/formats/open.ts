// Any file that the product opens, to a scene. Nothing here reads a file: the caller brings the text.

import { foldName, refuse } from "../rules/faults.ts";
import { withPictureOn } from "../scene/picture.ts";
import { createScene, type Scene } from "../scene/scene.ts";
import type { SceneData } from "../scene/schema.ts";
import { idleNames, withSystem } from "../scene/systems.ts";
import { loadSystem } from "../systems/index.ts";
import { contentsOf } from "./contents.ts";
import { blamingFile, describeFileFault, FileError, type FileFault, refuseFile } from "./file-error.ts";
import { levelTyped } from "./importing.ts";
import { isMovingAi, readMovingAi } from "./moving-ai.ts";
import { levelAlone, levelsIn } from "./one-level.ts";
import { inlinePacks, locatingPacks, type PackSources, placeholderFaults } from "./packs.ts";
import { type Format, plainReading, type Reading, type ReadOptions } from "./reading.ts";
import { blaming, extensionOf, keepFileSmall, parseSource, refuseRepeatedFields, type Source } from "./source.ts";
import type { NamedUvtt } from "./uvtt-stack.ts";

export interface OpenedScene extends Omit<Reading, "data"> {
  readonly scene: Scene;
  /** Those that the scene plays in spite of. They are among the notes too. */
  readonly faults: readonly FileFault[];
}

/** Only a scene of our own has `packs`. */
type TracedReading<Of extends Format = Format> = Reading<Of> & { readonly packs?: PackSources };

const NOT_A_SCENE = {
  foundry: "this is a Foundry scene: read it with `readFoundryFile`",
  uvtt: "this is a Universal VTT map: read it with `readUvttFile`",
  pack: "this is a rule pack, not a scene: list it under a scene's `rules`, or drop it on an open scene",
  alchemist: "this is Dungeon Alchemist's export for another table: export again, for Foundry or as Universal VTT",
};

async function ownReading(source: Source, parsed: object, options: ReadOptions): Promise<TracedReading<"scene">> {
  const fields: Partial<SceneData> = parsed;
  await refuseRepeatedFields(source, fields);
  // In YAML, a list whose entries have all been commented out reads as `null`.
  for (const list of ["terrain", "lights", "creatures"] as const) if (fields[list] === null) fields[list] = [];
  const { data, packs } = await inlinePacks(source, fields as SceneData, options.readPack);
  return { ...plainReading("scene", data), packs };
}

// The two large readers are loaded when first needed.
async function uvttReading(source: Source, fields: object): Promise<Reading<"uvtt">> {
  const { checkUvtt, readUvtt } = await import("./uvtt.ts");
  return blaming(source, () => readUvtt(checkUvtt(fields), extensionOf(source.name)));
}

async function stackReading(sources: readonly Source[], { level }: ReadOptions): Promise<Reading<"uvtt">> {
  const [{ checkUvtt }, { stackUvtt }] = await Promise.all([import("./uvtt.ts"), import("./uvtt-stack.ts")]);
  const files: NamedUvtt[] = [];
  for (const source of sources) {
    const { name, text } = source;
    keepFileSmall(name, text.length);
    const fields = isMovingAi(source) ? {} : await parseSource(source);
    if (contentsOf(fields) !== "uvtt")
      refuseFile(name, "bring in one map at a time: only Universal VTT files can be stacked as levels");
    files.push({ name, file: await blaming(source, () => checkUvtt(fields)) });
  }
  return blamingFile(sources[0].name, () => stackUvtt(files, level));
}

async function foundryReading(source: Source, fields: object, options: ReadOptions): Promise<Reading<"foundry">> {
  const { readFoundry } = await import("./foundry/read.ts");
  return blaming(source, () => readFoundry(fields, options));
}

type FormatReader<Of extends Format> = (source: Source, options: ReadOptions) => Promise<TracedReading<Of>>;

const readAnyFormat: FormatReader<Format> = async (source, options) => {
  if (isMovingAi(source)) return readMovingAi(source);
  const fields = await parseSource(source);
  const contents = contentsOf(fields);
  if (contents === "uvtt") return uvttReading(source, fields);
  if (contents === "foundry") return foundryReading(source, fields, options);
  return contents === "scene" ? ownReading(source, fields, options) : refuseFile(source.name, NOT_A_SCENE[contents]);
};

async function readWithOptions<Of extends Format>(
  read: FormatReader<Of>,
  source: Source,
  options: ReadOptions,
): Promise<TracedReading<Of>> {
  keepFileSmall(source.name, source.text.length);
  const own = await read(source, options);
  const reading = options.system ? { ...own, data: withSystem(own.data, options.system) } : own;
  await loadSystem(foldName(String(reading.data.system ?? "d20")));
  const { level, picture } = options;
  const picked = level === undefined || reading.levels.length > 0 ? reading : await pickLevel(source, reading, level);
  return picture === undefined ? picked : { ...picked, data: withPictureOn(picked.data, undefined, picture) };
}

/** The other readers pick a level as they read. A scene of our own is checked whole first. */
async function pickLevel<Of extends Format>(
  source: Source,
  reading: TracedReading<Of>,
  typed: string,
): Promise<TracedReading<Of>> {
  if (!reading.data.levels?.length)
    refuseFile(source.name, `this map has no levels, so \`${typed}\` cannot be opened: name none`);
  const scene = await blaming(source, () => createScene(reading.data), locatingPacks(reading.packs ?? new Map()));
  const levels = levelsIn(scene.data);
  const level = blamingFile(source.name, () => levelTyped(levels, typed));
  return { ...reading, ...levelAlone(scene, level.id), levels, level };
}

/** Reads a file as scene data, which it does not check. Throws a `FileError`. */
export type SceneReader<Of extends Format = Format> = (source: Source, options?: ReadOptions) => Promise<Reading<Of>>;

function sceneReader<Of extends Format>(read: FormatReader<Of>): SceneReader<Of> {
  return async (source, options = {}) => {
    const { packs: _packs, ...reading } = await readWithOptions(read, source, options);
    return reading;
  };
}

/** Tells the format by the contents. */
export const readSceneFile = sceneReader(readAnyFormat);
export const readDefiladeFile = sceneReader(async (source, options) => {
  const fields = await parseSource(source);
  const contents = contentsOf(fields);
  return contents === "scene" ? ownReading(source, fields, options) : refuseFile(source.name, NOT_A_SCENE[contents]);
});
export const readFoundryFile = sceneReader(async (source, options) =>
  foundryReading(source, await parseSource(source), options),
);
export const readUvttFile = sceneReader(async (source) => uvttReading(source, await parseSource(source)));
export const readMovingAiFile = sceneReader(async (source) => readMovingAi(source));

function notesOnIdleNames(scene: Scene): string[] {
  const names = idleNames(scene).map((name) => `\`${name}\``);
  const system = scene.data.system ?? "d20";
  return names.length > 0
    ? [`Conditions and senses of another game do nothing under ${system}: ${names.join(", ")}.`]
    : [];
}

/**
 * Reads a file and checks its scene. Several Universal VTT files are stacked as its levels. Throws a `FileError`, whose
 * messages give the file, line, field and fix.
 */
export async function openSceneFile(
  files: Source | readonly Source[],
  options: ReadOptions = {},
): Promise<OpenedScene> {
  const sources = [files].flat();
  const source = sources[0] ?? refuse([], "there is no file to open");
  const read: FormatReader<Format> = sources.length > 1 ? () => stackReading(sources, options) : readAnyFormat;
  const { data, packs, ...reading } = await readWithOptions(read, source, options);
  const create = (): Scene => createScene(data);
  // The fields of an imported scene are not those of its file, so a fault in one has no line.
  if (!packs) return { ...reading, scene: blamingFile(source.name, create), faults: [] };
  const locate = locatingPacks(packs);
  const scene = await blaming(source, create, locate);
  const unfilled = placeholderFaults(scene.data.rules, scene.board.rules);
  const faults = await locate(source, unfilled);
  // A pack inside a scene is how a table is exported, so a slip in its wording must not keep the scene shut.
  if (unfilled.some(({ path }) => packs.has(path[1]))) throw new FileError(faults);
  const notes = [...faults.map(describeFileFault), ...reading.notes, ...notesOnIdleNames(scene)];
  return { ...reading, scene, faults, notes, levels: reading.level ? reading.levels : levelsIn(scene.data) };
}
