// Any file that the product opens, to a scene. Nothing here reads a file: the caller brings the text.
import { createScene, type Scene } from "../scene/scene.ts";
import type { SceneData } from "../scene/schema.ts";
import { isMovingAi, readMovingAi } from "./moving-ai.ts";
import type { Reading, ReadOptions } from "./reading.ts";
import { blaming, parseSource, type Source } from "./source.ts";

export interface OpenedScene extends Omit<Reading, "data"> {
  readonly scene: Scene;
}

/** Tells the format by the contents, and reads it as scene data. Throws a `FileError`. */
export async function readSceneFile(source: Source, _options: ReadOptions = {}): Promise<Reading> {
  if (isMovingAi(source)) return readMovingAi(source);
  return { format: "scene", data: (await parseSource(source)) as SceneData, notes: [], levels: [] };
}

/** Reads a file and checks its scene. Throws a `FileError`, whose messages give the file, line, field and fix. */
export async function openSceneFile(source: Source, options: ReadOptions = {}): Promise<OpenedScene> {
  const { data, ...reading } = await readSceneFile(source, options);
  return { ...reading, scene: await blaming(source, () => createScene(data)) };
}
