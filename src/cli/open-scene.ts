// The one way in which every command opens its SCENE.
import type { Command } from "commander";
import { base64Of, isDataUrl } from "../formats/data-url.ts";
import { refuseFile } from "../formats/file-error.ts";
import { type OpenedScene, openSceneFile } from "../formats/open.ts";
import { decodeSource } from "../formats/source.ts";
import { findBeside, readBytes } from "./files.ts";

export interface SceneOptions {
  readonly level?: string;
  readonly picture?: string;
  readonly quiet?: boolean;
}

export interface SceneOnDisk extends OpenedScene {
  /** Every file that it is made of: pass these to `writeOutput`. */
  readonly inputs: readonly string[];
  /** The bytes of the map's picture, if it has one. `scene.data.picture` says where it lies. */
  readPicture(): Promise<Uint8Array | undefined>;
}

/** A command whose first argument is a scene. Its action passes that and the options to `openScene`. */
export function sceneCommand(program: Command, name: string): Command {
  return program
    .command(name)
    .argument("<scene>", "a scene (JSON or YAML), or a Universal VTT, Foundry or Moving AI map")
    .option("--level <level>", "the floor to open, by name or number, of a map that has several")
    .option("--picture <file>", "the map's picture, when that is a separate file")
    .option("-q, --quiet", "leave out the notes on an imported map");
}

export async function openScene(file: string, options: SceneOptions = {}): Promise<SceneOnDisk> {
  const source = decodeSource(file, await readBytes(file));
  const opened = await openSceneFile(source, options);
  if (!options.quiet) for (const note of opened.notes) console.error(`note: ${note}`);
  const src = opened.scene.data.picture?.src;
  const pictureFile = options.picture ?? (src && !isDataUrl(src) ? await findBeside(file, src) : undefined);
  return {
    ...opened,
    inputs: pictureFile ? [file, pictureFile] : [file],
    async readPicture() {
      if (pictureFile) return readBytes(pictureFile);
      if (src && isDataUrl(src)) return Buffer.from(base64Of(src), "base64");
      if (src && opened.format === "scene") refuseFile(file, `the picture \`${src}\` is not beside the scene`);
      return undefined;
    },
  };
}
