// The scenes that ship with the package. A page names one by its id, and never by a path.
import { readdir, readFile } from "node:fs/promises";
import { basename, join, parse } from "node:path";
import { decodeSource, openSceneFile, parseSource } from "../formats/index.ts";
import type { SceneData } from "../index.ts";
import { fail } from "./failure.ts";
import { type GameWithPictures, newGameWithPictures } from "./game-with-pictures.ts";
import type { ExampleInfo } from "./protocol.ts";

/** The one that a first run opens. */
const WELCOME = "night-watch";

export class Examples {
  readonly #folder: string;
  #list: Promise<(ExampleInfo & { file: string })[]> | undefined;

  constructor(folder: string) {
    this.#folder = folder;
  }

  async #source(file: string) {
    return decodeSource(file, await readFile(join(this.#folder, file)));
  }

  async #read() {
    const files = (await readdir(this.#folder)).filter((file) => file.endsWith(".yaml")).sort();
    const examples = files.map(async (file) => {
      const id = parse(file).name;
      const { name = id, description = "" } = (await parseSource(await this.#source(file))) as SceneData;
      return { id, name, description, file };
    });
    return (await Promise.all(examples)).sort((a, b) => Number(b.id === WELCOME) - Number(a.id === WELCOME));
  }

  #all() {
    this.#list ??= this.#read();
    return this.#list;
  }

  async list(): Promise<ExampleInfo[]> {
    return (await this.#all()).map(({ file: _file, ...info }) => info);
  }

  async open(id: string): Promise<GameWithPictures> {
    const { file } = (await this.#all()).find((example) => example.id === id) ?? fail(404, "There is no such example.");
    const { scene } = await openSceneFile(await this.#source(file));
    return newGameWithPictures(scene, (name) => readFile(join(this.#folder, basename(name))));
  }
}
