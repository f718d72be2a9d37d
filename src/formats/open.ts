// Any file that the product opens, to a scene. Nothing here reads a file: the caller brings the text.
import { createScene, type Scene } from "../scene/scene.ts";
import type { SceneData } from "../scene/schema.ts";
import { blamingFile, refuseFile } from "./file-error.ts";
import { isMovingAi, readMovingAi } from "./moving-ai.ts";
import { inlinePacks, isPack, locatingPacks, type PackSources } from "./packs.ts";
import type { Reading, ReadOptions } from "./reading.ts";
import { blaming, extensionOf, keepFileSmall, parseSource, refuseRepeatedFields, type Source } from "./source.ts";

export interface OpenedScene extends Omit<Reading, "data"> {
  readonly scene: Scene;
}

/** Only a scene of our own has `packs`. */
type TracedReading = Reading & { readonly packs?: PackSources };

const OWN_FIELDS = ["unit", "size", "terrain", "creatures"];

async function readOwn(source: Source, fields: Partial<SceneData>, options: ReadOptions): Promise<TracedReading> {
  if (isPack(fields)) refuseFile(source.name, "this is a rule pack, not a scene: list it under a scene's `rules`");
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
  const has = (field: string): boolean => field in fields;
  if (!OWN_FIELDS.some(has)) {
    if (["resolution", "line_of_sight"].some(has)) {
      const { readUvtt } = await import("./uvtt.ts");
      return blaming(source, () => readUvtt(fields, extensionOf(source.name)));
    }
    if (["walls", "padding", "gridType", "tokenVision"].some(has) || ["width", "height", "grid"].every(has)) {
      const { readFoundry } = await import("./foundry/read.ts");
      return blaming(source, () => readFoundry(fields, options));
    }
  }
  return readOwn(source, fields, options);
}

async function readWithOptions(source: Source, options: ReadOptions): Promise<TracedReading> {
  const reading = await readFormat(source, options);
  if (options.level !== undefined && reading.levels.length === 0)
    refuseFile(source.name, `this map has no levels, so \`${options.level}\` cannot be opened: name none`);
  if (options.picture === undefined) return reading;
  const rect = reading.pictureRect ?? reading.data.picture?.rect;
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
  const scene = packs ? await blaming(source, create, locatingPacks(packs)) : blamingFile(source.name, create);
  return { ...reading, scene };
}
