// A scene with its pictures: what a new table is made from, and what an export holds.
import { refuseFile } from "../formats/index.ts";
import { reviseScene, type Scene, type SceneData } from "../index.ts";
import { type Game, startGame } from "../play/index.ts";
import { InputError } from "../rules/index.ts";
import { base64Of, isDataUrl, picturesIn, withPictures } from "../scene/index.ts";
import { newKey } from "./keys.ts";
import { takePicture } from "./pictures/decode.ts";
import type { Database } from "./store/database.ts";
import { type PictureFile, readPicture } from "./store/pictures.ts";

export interface GameWithPictures {
  readonly game: Game;
  readonly pictures: readonly PictureFile[];
}

/** The bytes of a picture that a scene names. Only the caller knows where it may look. */
export type FindPicture = (name: string) => Promise<Buffer | undefined> | Buffer | undefined;

/** Its dice are seeded with a secret, so that no player can foretell them. */
export function newGame(scene: Scene): Game {
  return startGame(scene, { seed: newKey() });
}

/** Gives a fault in a picture the name of its file, if it has one. */
const naming =
  (src: string) =>
  (error: unknown): never => {
    if (!(error instanceof InputError) || isDataUrl(src)) throw error;
    refuseFile(src, error.message);
  };

/** A scene opens without the pictures that cannot be found: those are `missing`. */
export async function newGameWithPictures(
  scene: Scene,
  find: FindPicture = () => undefined,
): Promise<GameWithPictures & { missing: string[] }> {
  const taken = new Map<string, PictureFile>();
  const missing: string[] = [];
  for (const src of picturesIn(scene.data)) {
    const bytes = isDataUrl(src) ? Buffer.from(base64Of(src), "base64") : await find(src);
    if (bytes) taken.set(src, await takePicture(bytes).catch(naming(src)));
    else missing.push(src);
  }
  const { picture, levels, creatures } = withPictures(scene.data, (src) => taken.get(src)?.src);
  const game = newGame(reviseScene(scene, { picture, creatures, ...(levels && { levels }) }));
  return { game, pictures: [...taken.values()], missing };
}

export function storedPictures(database: Database, table: string, scene: SceneData): PictureFile[] {
  return picturesIn(scene).flatMap((src) => readPicture(database, table, src) ?? []);
}

/** Only the ids that play gave. Those of an imported map are kept. */
function withoutBookkeeping<T extends { readonly id?: string | undefined }>(entry: T): T {
  return /^_\d+$/.test(entry.id ?? "") ? { ...entry, id: undefined } : entry;
}

/** The scene as a file of its own, with its pictures inside it. */
export function standalone(database: Database, table: string, { scene }: Game): SceneData {
  const urls = new Map(
    storedPictures(database, table, scene).map(({ src, type, bytes }) => [
      src,
      `data:${type};base64,${bytes.toString("base64")}`,
    ]),
  );
  return {
    ...withPictures(scene, (src) => urls.get(src)),
    terrain: scene.terrain.map(withoutBookkeeping),
    lights: scene.lights.map(withoutBookkeeping),
  };
}
