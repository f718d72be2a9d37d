// The one way in which every command opens its SCENE.
import type { Command } from "commander";
import {
  blamingFile,
  decodeSource,
  FileError,
  type OpenedScene,
  openSceneFile,
  type Source,
} from "../formats/index.ts";
import { checkPicture } from "../index.ts";
import { base64Of, isDataUrl, pictureOn } from "../scene/index.ts";
import { matchPictures } from "../server/pictures/given.ts";
import type { SystemName } from "../systems/index.ts";
import { systemOption } from "./arguments.ts";
import { findBeside, readBytes } from "./files.ts";
import { printable } from "./printable.ts";

export interface SceneOptions {
  readonly system?: SystemName;
  readonly level?: string | undefined;
  readonly picture?: string | undefined;
  readonly quiet?: boolean;
  /** Refuses even the faults that the scene would play in spite of. */
  readonly strict?: boolean;
}

export interface SceneOnDisk extends OpenedScene {
  /** Every file that it is made of: pass these to `writeOutput`. */
  readonly inputs: readonly string[];
  /** The path of each picture that is a file of its own, by its `src`. */
  readonly pictureFiles: ReadonlyMap<string, string>;
  /** The bytes of one of the scene's pictures, by default the map's, safe to decode. A missing file gets a note. */
  readPicture(src?: string): Promise<Buffer | undefined>;
}

/** A command whose first argument is a scene. Its action passes that and the options to `openScene`. */
export function sceneCommand(program: Command, name: string, argument = "<scene>"): Command {
  return program
    .command(name)
    .argument(argument, "a scene (JSON or YAML), or a Universal VTT, Foundry or Moving AI map")
    .addOption(systemOption("the game to rule by, in place of the file's own"))
    .option("--level <level>", "the level to work on, by id, name or number, of a map that has several")
    .option("--picture <file>", "the map's picture, when that is a separate file")
    .option("-q, --quiet", "leave out the notes on an imported map");
}

/** Notes go to standard error, so that standard output holds only the answer. */
export function printNotes(notes: readonly string[], { quiet }: SceneOptions): void {
  if (!quiet && notes.length > 0) console.error(printable(notes.map((note) => `note: ${note}`).join("\n")));
}

export async function readSource(file: string): Promise<Source> {
  return decodeSource(file, await readBytes(file));
}

const PICTURE = /\.(png|jpe?g|webp|avif)$/i;

/** `more` are further levels of the map, and pictures for it. */
export async function openScene(
  file: string,
  options: SceneOptions = {},
  more: readonly string[] = [],
): Promise<SceneOnDisk> {
  const pictures = more.filter((name) => PICTURE.test(name));
  const maps = [file, ...more.filter((name) => !PICTURE.test(name))];
  // A shell's pattern puts 10 before 2.
  if (maps.every((name, i) => i === 0 || maps[i - 1].localeCompare(name, "en") < 0))
    maps.sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const sources = [];
  for (const name of maps) sources.push(await readSource(name));
  return openSource(sources, options, pictures);
}

export async function openSource(
  source: Source | readonly Source[],
  options: SceneOptions,
  given: readonly string[] = [],
): Promise<SceneOnDisk> {
  const inputs = [source].flat().map(({ name }) => name);
  const [file] = inputs;
  const readPack = async (name: string): Promise<Source | undefined> => {
    const packFile = await findBeside(file, name);
    if (packFile === undefined) return undefined;
    inputs.push(packFile);
    return readSource(packFile);
  };
  const { system, level, picture } = options;
  const opened = await openSceneFile(source, { system, level, picture, readPack });
  if (options.strict && opened.faults.length > 0) throw new FileError(opened.faults);
  const { scene, notes, files, tiled } = await matchPictures(opened, given, async (src) =>
    src === picture ? src : findBeside(file, src),
  );
  printNotes([...opened.notes, ...notes], options);
  const firstPicture = pictureOn(scene, scene.board.firstLevel)?.src;
  return {
    ...opened,
    scene,
    inputs: [...inputs, ...given, ...files.values()],
    pictureFiles: files,
    async readPicture(src = firstPicture) {
      if (src === undefined) return undefined;
      const [pictureFile, tiles] = [files.get(src), tiled.get(src)];
      if (tiles) {
        const { composePicture } = await import("../server/pictures/compose.ts");
        return composePicture(tiles, (tile) => readBytes(files.get(tile) as string));
      }
      if (pictureFile === undefined && !isDataUrl(src)) {
        const orName = src === firstPicture ? ", or name it with --picture" : "";
        printNotes([`The picture "${src}" is not beside the scene: put it there${orName}.`], options);
        return undefined;
      }
      const bytes = pictureFile ? await readBytes(pictureFile) : Buffer.from(base64Of(src), "base64");
      blamingFile(pictureFile ?? file, () => checkPicture(bytes));
      return bytes;
    },
  };
}
