// Any file that the product opens, to a scene. Nothing here reads a file: the caller brings the text.
import { createScene, type Scene } from "../scene/scene.ts";
import type { SceneData } from "../scene/schema.ts";
import { contentsOf } from "./contents.ts";
import { blamingFile, describeFileFault, FileError, type FileFault, refuseFile } from "./file-error.ts";
import { isMovingAi, readMovingAi } from "./moving-ai.ts";
import { inlinePacks, locatingPacks, type PackSources, placeholderFaults } from "./packs.ts";
import type { Reading, ReadOptions } from "./reading.ts";
import { blaming, extensionOf, keepFileSmall, parseSource, refuseRepeatedFields, type Source } from "./source.ts";

export interface OpenedScene extends Omit<Reading, "data"> {
  readonly scene: Scene;
  /** Those that the scene plays in spite of. They are among the notes too. */
  readonly faults: readonly FileFault[];
}

/** Only a scene of our own has `packs`. */
type TracedReading = Reading & { readonly packs?: PackSources };

const REFUSALS = {
  pack: "this is a rule pack, not a scene: list it under a scene's `rules`, or drop it on an open scene",
  alchemist: "this is Dungeon Alchemist's export for another table: export again, for Foundry or as Universal VTT",
};

async function readOwn(source: Source, fields: Partial<SceneData>, options: ReadOptions): Promise<TracedReading> {
  await refuseRepeatedFields(source, fields);
  // In YAML, a list whose entries have all been commented out reads as `null`.
  for (const list of ["terrain", "lights", "creatures"] as const) if (fields[list] === null) fields[list] = [];
  const inlined = await inlinePacks(source, fields as SceneData, options.readPack);
  return { format: "scene", notes: [], levels: [], ...inlined };
}

/** Each reader is loaded when first needed. */
async function readFormat(source: Source, options: ReadOptions): Promise<TracedReading> {
  keepFileSmall(source.name, source.text.length);
  if (isMovingAi(source)) return readMovingAi(source);
  const fields = await parseSource(source);
  const contents = contentsOf(fields);
  if (contents === "uvtt") {
    const { readUvtt } = await import("./uvtt.ts");
    return blaming(source, () => readUvtt(fields, extensionOf(source.name)));
  }
  if (contents === "foundry") {
    const { readFoundry } = await import("./foundry/read.ts");
    return blaming(source, () => readFoundry(fields, options));
  }
  return contents === "scene" ? readOwn(source, fields, options) : refuseFile(source.name, REFUSALS[contents]);
}

async function readWithOptions(source: Source, options: ReadOptions): Promise<TracedReading> {
  const reading = await readFormat(source, options);
  if (options.level !== undefined && reading.levels.length === 0)
    refuseFile(source.name, `this map has no levels, so \`${options.level}\` cannot be opened: name none`);
  if (options.picture === undefined) return reading;
  const rect = reading.data.picture ? reading.data.picture.rect : reading.data.pictureRect;
  return { ...reading, data: { ...reading.data, picture: { rect, src: options.picture } } };
}

/** Tells the format by the contents, and reads it as scene data, which it does not check. Throws a `FileError`. */
export async function readSceneFile(source: Source, options: ReadOptions = {}): Promise<Reading> {
  const { packs: _packs, ...reading } = await readWithOptions(source, options);
  return reading;
}

/** Reads a file and checks its scene. Throws a `FileError`, whose messages give the file, line, field and fix. */
export async function openSceneFile(source: Source, options: ReadOptions = {}): Promise<OpenedScene> {
  const { data, packs, ...reading } = await readWithOptions(source, options);
  const create = (): Scene => createScene(data);
  // The fields of an imported scene are not those of its file, so a fault in one has no line.
  if (!packs) return { ...reading, scene: blamingFile(source.name, create), faults: [] };
  const locate = locatingPacks(packs);
  const scene = await blaming(source, create, locate);
  const unfilled = placeholderFaults(scene.data.rules, scene.board.rules);
  const faults = await locate(source, unfilled);
  // A pack inside a scene is how a table is exported, so a slip in its wording must not keep the scene shut.
  if (unfilled.some(({ path }) => packs.has(path[1]))) throw new FileError(faults);
  return { ...reading, scene, faults, notes: faults.map(describeFileFault) };
}
