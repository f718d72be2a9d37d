import { readFile } from "node:fs/promises";
import { basename, dirname, extname, join, resolve } from "node:path";
import type { Command } from "commander";
import {
  extensionOf,
  keepFileSmall,
  refuseFile,
  UVTT_EXTENSIONS,
  writeSceneJson,
  writeSceneYaml,
  YAML_EXTENSIONS,
} from "../../formats/index.ts";
import { checkPicture, type SceneData } from "../../index.ts";
import { picturesIn, withPictures } from "../../scene/index.ts";
import { keepInputsSafe, writeOutput } from "../files.ts";
import { openScene, printNotes, type SceneOnDisk, type SceneOptions, sceneCommand } from "../open-scene.ts";

type KeepPicture = (bytes: Buffer, type: string, out: string) => string | Promise<string>;

const embedPicture: KeepPicture = (bytes, type) => `data:image/${type};base64,${bytes.toString("base64")}`;

/** Under the scene's name, and a number if a different file has that already. */
const savePictureBeside: KeepPicture = async (bytes, type, out) => {
  for (let copy = 1; ; copy++) {
    const name = `${basename(out, extname(out))}${copy > 1 ? `-${copy}` : ""}.${type}`;
    const there = await readFile(join(dirname(out), name)).catch(() => undefined);
    if (!there) await writeOutput(join(dirname(out), name), bytes, []);
    if (!there || there.equals(bytes)) return name;
  }
};

/** The scene, with pictures that can be found from where `out` is. */
async function dataFor(
  { scene, pictureFiles, readPicture }: SceneOnDisk,
  out: string,
  keep: KeepPicture,
): Promise<SceneData> {
  const moved = new Map<string, string>();
  for (const src of picturesIn(scene.data)) {
    const [bytes, file] = [await readPicture(src), pictureFiles.get(src)];
    if (!bytes) continue;
    const isBeside = file !== undefined && resolve(dirname(file)) === resolve(dirname(out));
    moved.set(src, isBeside ? basename(file) : await keep(bytes, checkPicture(bytes).type, out));
  }
  return withPictures(scene.data, (src) => moved.get(src) ?? src);
}

type Writer = (opened: SceneOnDisk, out: string, options: SceneOptions) => Promise<string>;

const asJson: Writer = async (opened, out) => writeSceneJson(await dataFor(opened, out, embedPicture));
const asYaml: Writer = async (opened, out) => writeSceneYaml(await dataFor(opened, out, savePictureBeside));

const asUvtt: Writer = async ({ scene, inputs, readPicture }, out, options) => {
  const { exportUvtt } = await import("../../server/pictures/uvtt-picture.ts");
  const file = options.picture ?? inputs[0];
  const { text, notes } = await exportUvtt(scene, { extension: extensionOf(out), file, readPicture });
  printNotes(notes, options);
  return text;
};

const WRITERS = new Map([
  ["json", asJson],
  ...YAML_EXTENSIONS.map((extension) => [extension, asYaml] as const),
  ...UVTT_EXTENSIONS.map((extension) => [extension, asUvtt] as const),
]);

export function addConvert(program: Command): void {
  const endings = [...WRITERS.keys()].map((extension) => `.${extension}`).join(", ");
  sceneCommand(program, "convert")
    .description("write a map as a scene file, or a scene as Universal VTT")
    .usage("[options] <scene> [levels and pictures...] <out>")
    .argument("<out...>", `any further Universal VTT levels and pictures, then the file to write: ${endings}`)
    .action(async (file: string, rest: string[], options: SceneOptions) => {
      const [more, out] = [rest.slice(0, -1), rest[rest.length - 1]];
      const write = WRITERS.get(extensionOf(out)) ?? refuseFile(out, `the name must end in one of ${endings}`);
      // Were the file to write forgotten, the last level would be written over.
      if (write === asUvtt && more.some((name) => UVTT_EXTENSIONS.includes(extensionOf(name))))
        refuseFile(out, "Universal VTT holds one level: end with the name of a .json or .yaml file to write");
      const opened = await openScene(file, options, more);
      await keepInputsSafe(out, opened.inputs);
      const text = await write(opened, out, options);
      keepFileSmall(out, text.length);
      await writeOutput(out, text, opened.inputs);
    });
}
