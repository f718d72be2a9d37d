import type { SceneData } from "../../scene/schema.ts";
import type { StoredPicture } from "../protocol.ts";
import type { Database } from "./database.ts";

export interface PictureFile extends StoredPicture {
  /** As in `image/png`. */
  readonly type: string;
  readonly bytes: Buffer;
}

export function writePicture(database: Database, table: string, picture: PictureFile): void {
  const { src, type, width, height, bytes } = picture;
  database.run("INSERT INTO pictures VALUES (?, ?, ?, ?, ?, ?)", table, src, type, width, height, bytes);
}

export function findPicture(database: Database, table: string, src: string): StoredPicture | undefined {
  return database.first("SELECT src, width, height FROM pictures WHERE table_id = ? AND src = ?", table, src);
}

export function readPicture(database: Database, table: string, src: string): PictureFile | undefined {
  const sql = "SELECT src, type, width, height, bytes FROM pictures WHERE table_id = ? AND src = ?";
  const row = database.first<Omit<PictureFile, "bytes"> & { bytes: ArrayBuffer }>(sql, table, src);
  return row && { ...row, bytes: Buffer.from(row.bytes) };
}

/** The scene with each picture's `src`, the map's and the creatures', replaced. `undefined` takes the picture away. */
export function withPictures(scene: SceneData, replace: (src: string) => string | undefined): SceneData {
  const src = scene.picture && replace(scene.picture.src);
  return {
    ...scene,
    picture: src === undefined ? undefined : { ...scene.picture, src },
    creatures: scene.creatures?.map((creature) =>
      creature.picture === undefined ? creature : { ...creature, picture: replace(creature.picture) },
    ),
  };
}

export function picturesIn(scene: SceneData): string[] {
  const named = [scene.picture?.src, ...(scene.creatures ?? []).map(({ picture }) => picture)];
  return [...new Set(named.filter((src) => src !== undefined))];
}
