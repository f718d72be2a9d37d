import type { StoredPicture } from "../protocol.ts";
import type { Database } from "./database.ts";

export interface PictureFile extends StoredPicture {
  /** As in `image/png`. */
  readonly type: string;
  readonly bytes: Buffer;
}

export function writePicture(database: Database, table: string, picture: PictureFile): void {
  const { src, type, width, height, bytes } = picture;
  const sql = "INSERT INTO pictures VALUES (?, ?, ?, ?, ?, ?)";
  database.inBulk(() => database.run(sql, table, src, type, width, height, bytes));
}

export function findPicture(database: Database, table: string, src: string): StoredPicture | undefined {
  return database.first("SELECT src, width, height FROM pictures WHERE table_id = ? AND src = ?", table, src);
}

export function readPicture(database: Database, table: string, src: string): PictureFile | undefined {
  const sql = "SELECT src, type, width, height, bytes FROM pictures WHERE table_id = ? AND src = ?";
  const row = database.first<Omit<PictureFile, "bytes"> & { bytes: ArrayBuffer }>(sql, table, src);
  return row && { ...row, bytes: Buffer.from(row.bytes) };
}
