// Any file that the product opens, to a scene. Nothing here reads a file: the caller brings the text.
import { createScene, type Scene } from "../scene/scene.ts";
import type { SceneData } from "../scene/schema.ts";
import { refuseFile } from "./file-error.ts";
import { isMovingAi, readMovingAi } from "./moving-ai.ts";
import type { Reading, ReadOptions } from "./reading.ts";
import { blaming, blamingFile, extensionOf, parseSource, type Source } from "./source.ts";

export interface OpenedScene extends Omit<Reading, "data"> {
  readonly scene: Scene;
}

const OWN_FIELDS = ["unit", "size", "terrain", "creatures"];

/** Each reader is loaded when first needed. */
async function readFormat(source: Source, options: ReadOptions): Promise<Reading> {
  if (isMovingAi(source)) return readMovingAi(source);
  const data = await parseSource(source);
  if (typeof data !== "object" || data === null || Array.isArray(data)) {
    const what = Array.isArray(data) ? "holds a list, not one scene" : "is not a scene or a map";
    refuseFile(
      source.name,
      `this ${what}: a scene starts with fields such as \`unit: ft\` and \`size: [150, 100]\``,
      1,
    );
  }
  const has = (field: string): boolean => field in data;
  if (!OWN_FIELDS.some(has)) {
    if (["resolution", "line_of_sight"].some(has)) {
      const { readUvtt } = await import("./uvtt.ts");
      return blaming(source, () => readUvtt(data, extensionOf(source.name)));
    }
    if (["walls", "padding", "gridType", "tokenVision"].some(has) || ["width", "height", "grid"].every(has)) {
      const { readFoundry } = await import("./foundry/read.ts");
      return blaming(source, () => readFoundry(data, options));
    }
  }
  return { format: "scene", data: data as SceneData, notes: [], levels: [] };
}

/** Tells the format by the contents, and reads it as scene data. Throws a `FileError`. */
export async function readSceneFile(source: Source, options: ReadOptions = {}): Promise<Reading> {
  const reading = await readFormat(source, options);
  if (options.level !== undefined && reading.levels.length === 0)
    refuseFile(source.name, `this map has no levels, so \`${options.level}\` cannot be opened: name none`);
  if (options.picture === undefined) return reading;
  return { ...reading, data: { ...reading.data, picture: { ...reading.data.picture, src: options.picture } } };
}

/** Reads a file and checks its scene. Throws a `FileError`, whose messages give the file, line, field and fix. */
export async function openSceneFile(source: Source, options: ReadOptions = {}): Promise<OpenedScene> {
  const { data, ...reading } = await readSceneFile(source, options);
  const create = (): Scene => createScene(data);
  // The fields of an imported scene are not those of its file, so a fault in one has no line.
  const scene = reading.format === "scene" ? await blaming(source, create) : blamingFile(source.name, create);
  return { ...reading, scene };
}
