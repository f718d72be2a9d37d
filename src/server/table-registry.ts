// All the tables of one data folder, and who may come to them.
import { sceneOf, VersionError } from "../play/index.ts";
import { refuse } from "../rules/index.ts";
import { fail } from "./failure.ts";
import { HostedTable } from "./hosted-table.ts";
import { newKey, sameKey } from "./keys.ts";
import type { CloseReason, TableChange, TableInfo } from "./protocol.ts";
import { Database } from "./store/database.ts";
import { type StoredSeat, seatWithKey } from "./store/seats.ts";
import { ifPossible, isDamage, StorageError } from "./store/storage-error.ts";
import { eraseTable, expiredTables, findTable, listTables, markDeleted, markUsed } from "./store/tables.ts";

export type KeyHolder = { readonly role: "game-master" } | { readonly role: "seat"; readonly seat: StoredSeat };

/** Tables that nobody is at stay in memory up to this many, for a quick return. */
const IDLE_TABLES = 2;

interface Unreadable {
  /** Follows the table's name in the list. */
  readonly label: string;
  readonly message: string;
  /** For the terminal alone, since it could hold a secret. */
  readonly detail: string;
}

function whyUnreadable({ name }: TableInfo, error: unknown): Unreadable {
  const scene = `The scene ${JSON.stringify(name)}`;
  if (error instanceof VersionError) {
    const message = `${scene} cannot be opened, and has been left as it is: its version ${error.faults[0].message}.`;
    return { label: "unknown version", message, detail: "" };
  }
  return {
    label: "damaged",
    message: `${scene} is damaged, and has been left as it is: put back a copy of the data folder, or open an export of the scene.`,
    detail: error instanceof StorageError ? "" : ` (${JSON.stringify(String(error))})`,
  };
}

export class TableRegistry {
  readonly database: Database;
  /** The game master's. It outlasts a restart, so that an open page can catch up. */
  readonly key: string;
  /** The least recently used first. */
  readonly #open = new Map<string, HostedTable>();
  /** Why each of these would not open. Nothing of it is stored, so a mended database opens them again. */
  readonly #unreadable = new Map<string, Unreadable>();
  /** Deleted since the disk was found full, and so erased when a write needs their room. */
  readonly #givenUp = new Set<string>();

  constructor(folder: string, renewKey = false) {
    const database = new Database(folder);
    this.database = database;
    try {
      // Reading comes first, so that a database which cannot be served is left as it is.
      const stored = database.first<{ value: string }>("SELECT value FROM settings WHERE name = 'key'")?.value;
      const expired = expiredTables(database);
      this.key = (!renewKey && stored) || newKey();
      if (this.key !== stored)
        database.withReserve(() => database.run("INSERT OR REPLACE INTO settings VALUES ('key', ?)", this.key));
      for (const id of expired) ifPossible(() => eraseTable(database, id));
      database.keepReserve();
    } catch (error) {
      database.close();
      throw error;
    }
    database.makeRoom = () => {
      const [id] = this.#givenUp;
      if (!this.#givenUp.delete(id)) return false;
      ifPossible(() => eraseTable(database, id));
      this.#open.delete(id);
      return true;
    };
  }

  /** The last used first. One that will not open is set among the deleted, so that the page opens another. */
  list(): TableInfo[] {
    return listTables(this.database).map((info) => {
      const label = this.#unreadable.get(info.id)?.label;
      return label ? { ...info, name: `${info.name} (${label})`, deletedAt: info.usedAt } : info;
    });
  }

  holderOf(key: string): KeyHolder | undefined {
    if (sameKey(key, this.key)) return { role: "game-master" };
    const seat = seatWithKey(this.database, key);
    return seat && { role: "seat", seat };
  }

  info(id: string): TableInfo {
    return findTable(this.database, id) ?? fail(404, "There is no such scene.");
  }

  /** Whether the table can be read. The terminal is told once of each that cannot. */
  opens(id: string): boolean {
    if (this.#open.has(id)) return true;
    if (this.#unreadable.has(id)) return false;
    const info = this.info(id);
    try {
      const table = new HostedTable(this.database, info);
      sceneOf(table.game);
      this.#open.set(id, table);
      return true;
    } catch (error) {
      // Damage that SQLite does not notice may break the reading in any way.
      if (error instanceof StorageError && !isDamage(error)) throw error;
      const unreadable = whyUnreadable(info, error);
      this.#unreadable.set(id, unreadable);
      console.error(unreadable.message + unreadable.detail);
      return false;
    }
  }

  /** Use it at once: after an `await`, ask again, since it may have been closed and opened anew. */
  table(id: string): HostedTable {
    const table = (this.opens(id) && this.#open.get(id)) || refuse([], this.#unreadable.get(id)?.message ?? "");
    this.#open.delete(id);
    const idle = [...this.#open.values()].filter((other) => other.idle);
    for (const other of idle.slice(0, -IDLE_TABLES)) this.#open.delete(other.id);
    this.#open.set(id, table);
    return table;
  }

  /** The table that the holder may read, or why not. A seat has its own, whichever it asks for. */
  reach(holder: KeyHolder, asked: string): HostedTable | Extract<CloseReason, "gone" | "sealed"> {
    const info = findTable(this.database, holder.role === "seat" ? holder.seat.table : asked);
    if (!info || info.deletedAt !== undefined) return "gone";
    if (holder.role === "game-master" && info.sealed) return "sealed";
    return this.opens(info.id) ? this.table(info.id) : "gone";
  }

  /** As `reach`, for a page that comes to stay. */
  admit(holder: KeyHolder, asked: string): HostedTable | CloseReason {
    const table = this.reach(holder, asked);
    if (typeof table !== "string" && holder.role === "game-master") this.markUsed(table.id);
    return table;
  }

  markUsed(id: string): void {
    ifPossible(() => markUsed(this.database, id));
  }

  change(id: string, { name, deleted, sealed }: TableChange): TableInfo {
    if (name !== undefined) this.table(id).rename(name);
    if (sealed !== undefined) this.table(id).seal(sealed);
    if (deleted !== undefined) this.#markDeleted(id, deleted);
    return this.info(id);
  }

  #markDeleted(id: string, deleted: boolean): void {
    // Refuses to restore one that is damaged or erased.
    if (!deleted) this.table(id);
    this.database.withReserve(() => markDeleted(this.database, id, deleted));
    if (deleted && this.database.hasBeenFull) this.#givenUp.add(id);
    else this.#givenUp.delete(id);
    if (deleted) this.#open.get(id)?.dismiss("gone");
  }

  close(): void {
    this.database.close();
  }
}
