import type { Game } from "../../play/index.ts";
import { newId } from "../keys.ts";
import { TABLE_LIMITS, type TableInfo } from "../protocol.ts";
import type { Database } from "./database.ts";
import { nameOf, writeSnapshot } from "./history.ts";
import { type PictureFile, writePicture } from "./pictures.ts";

const DAY_MS = 86_400_000;
/** The `deleted_at` of a table whose erasing has begun. */
const ERASING = 0;
const STEPS_ERASED_AT_ONCE = 50;

interface Row {
  readonly id: string;
  readonly name: string;
  readonly sealed: number;
  readonly used_at: number;
  readonly deleted_at: number | null;
}

/** A file that the command line served: where it is, and a digest of what it held. */
export interface Origin {
  readonly path: string;
  readonly digest: string;
}

function infoOf({ id, name, sealed, used_at, deleted_at }: Row): TableInfo {
  return { id, name, sealed: sealed === 1, usedAt: used_at, deletedAt: deleted_at ?? undefined };
}

/** The last used first, deleted ones too. */
export function listTables(database: Database): TableInfo[] {
  return database.all<Row>("SELECT * FROM tables WHERE deleted_at IS NOT ? ORDER BY used_at DESC", ERASING).map(infoOf);
}

export function findTable(database: Database, id: string): TableInfo | undefined {
  return database.all<Row>("SELECT * FROM tables WHERE deleted_at IS NOT ? AND id = ?", ERASING, id).map(infoOf)[0];
}

export function markUsed(database: Database, id: string): void {
  // Later than all the others, even within one millisecond or after the clock is put back.
  database.run(
    "UPDATE tables SET used_at = max(?, (SELECT max(used_at) + 1 FROM tables)) WHERE id = ?",
    Date.now(),
    id,
  );
}

export function markDeleted(database: Database, id: string, deleted: boolean): void {
  database.run("UPDATE tables SET deleted_at = ? WHERE id = ?", deleted ? Date.now() : null, id);
}

export function markSealed(database: Database, id: string, sealed: boolean): void {
  database.run("UPDATE tables SET sealed = ? WHERE id = ?", Number(sealed), id);
}

/** The tables that were deleted too long ago to be restored. */
export function expiredTables(database: Database): string[] {
  const since = Date.now() - TABLE_LIMITS.deletedDays * DAY_MS;
  return database.all<Row>("SELECT id FROM tables WHERE deleted_at < ?", since).map(({ id }) => id);
}

export function addTable(database: Database, game: Game, pictures: readonly PictureFile[], origin?: Origin): string {
  const id = newId();
  database.inBulk(() => {
    const sql = "INSERT INTO tables (id, name, origin, digest, used_at) VALUES (?, ?, ?, ?, 0)";
    database.run(sql, id, nameOf(game), origin?.path ?? null, origin?.digest ?? null);
    markUsed(database, id);
    writeSnapshot(database, id, 0, game);
    for (const picture of pictures) writePicture(database, id, picture);
  });
  return id;
}

export interface ServedTable {
  readonly id: string;
  readonly digest: string;
  readonly played: number;
}

/** The tables that were made from a file, the last used first. */
export function tablesFrom(database: Database, path: string): ServedTable[] {
  return database.all<ServedTable>(
    `SELECT id, digest, EXISTS (SELECT 1 FROM steps WHERE table_id = id) AS played
     FROM tables WHERE origin = ? AND deleted_at IS NULL ORDER BY used_at DESC`,
    path,
  );
}

/** Works on a full disk, by small steps. If it is cut short, the table counts as expired. */
export function eraseTable(database: Database, id: string): void {
  const eraseRows = (from: "steps" | "pictures", atOnce: number): void => {
    const some = `SELECT rowid FROM ${from} WHERE table_id = ? LIMIT ${atOnce}`;
    while (database.first(some, id)) database.run(`DELETE FROM ${from} WHERE rowid IN (${some})`, id);
  };
  database.freeing(() => {
    database.run("UPDATE tables SET deleted_at = ? WHERE id = ?", ERASING, id);
    eraseRows("pictures", 1);
    eraseRows("steps", STEPS_ERASED_AT_ONCE);
    database.run("DELETE FROM tables WHERE id = ?", id);
  });
}
