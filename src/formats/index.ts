import "../systems/preloaded.ts";

export { blamingFile, FileError, type FileFault, refuseFile } from "./file-error.ts";
export { levelAlone } from "./one-level.ts";
export {
  type OpenedScene,
  openSceneFile,
  readDefiladeFile,
  readFoundryFile,
  readMovingAiFile,
  readSceneFile,
  readUvttFile,
  type SceneReader,
} from "./open.ts";
export { isPackFile, openPackFile } from "./packs.ts";
export type {
  Coordinates,
  Format,
  Level,
  PictureTile,
  Reading,
  ReadOptions,
  SourceId,
  TiledPicture,
} from "./reading.ts";
export {
  decodeSource,
  describeFaults,
  extensionOf,
  keepFileSmall,
  parseSource,
  type Source,
  UVTT_EXTENSIONS,
  YAML_EXTENSIONS,
} from "./source.ts";
export { type UvttPicture, writeUvtt } from "./uvtt-export.ts";
export { writeSceneJson, writeSceneYaml } from "./write.ts";
