export { FileError, type FileFault } from "./file-error.ts";
export { type OpenedScene, openSceneFile, readSceneFile } from "./open.ts";
export { isPackFile, openPackFile } from "./packs.ts";
export type { Format, Level, Reading, ReadOptions } from "./reading.ts";
export { decodeSource, describeFaults, type Source } from "./source.ts";
export { type UvttPicture, writeUvtt } from "./uvtt-export.ts";
export { writeSceneJson, writeSceneYaml } from "./write.ts";
