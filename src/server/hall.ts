// All the tables of one data folder, and who may come to them.
import { fail } from "./failure.ts";
import { newKey, sameKey } from "./keys.ts";
import type { Ending, TableChange, TableInfo } from "./protocol.ts";
import { Database } from "./store/database.ts";
import { type StoredSeat, seatWithKey } from "./store/seats.ts";
import { findTable, markDeleted, markUsed, purgeDeleted } from "./store/tables.ts";
import { Table } from "./table.ts";

export type Holder = { readonly role: "game-master" } | { readonly role: "seat"; readonly seat: StoredSeat };

/** Tables that nobody is at stay in memory up to this many, for a quick return. */
const IDLE_TABLES = 2;

export class Hall {
  readonly database: Database;
  /** The game master's. It outlasts a restart, so that an open page can catch up. */
  readonly key: string;
  /** The least recently used first. */
  readonly #open = new Map<string, Table>();

  constructor(folder: string, renewKey = false) {
    this.database = new Database(folder);
    if (renewKey) this.database.run("DELETE FROM settings WHERE name = 'key'");
    this.database.run("INSERT OR IGNORE INTO settings VALUES ('key', ?)", newKey());
    this.key = this.database.all<{ value: string }>("SELECT value FROM settings WHERE name = 'key'")[0].value;
    purgeDeleted(this.database);
  }

  holderOf(key: string): Holder | undefined {
    if (sameKey(key, this.key)) return { role: "game-master" };
    const seat = seatWithKey(this.database, key);
    return seat && { role: "seat", seat };
  }

  info(id: string): TableInfo {
    return findTable(this.database, id) ?? fail(404, "There is no such scene.");
  }

  /** Use it at once: after an `await`, ask again, since it may have been closed and opened anew. */
  table(id: string): Table {
    const table = this.#open.get(id) ?? new Table(this.database, this.info(id));
    this.#open.delete(id);
    const idle = [...this.#open.values()].filter((other) => other.idle);
    for (const other of idle.slice(0, -IDLE_TABLES)) this.#open.delete(other.id);
    this.#open.set(id, table);
    return table;
  }

  /** The table that the holder may read, or why not. A seat has its own, whichever it asks for. */
  reach(holder: Holder, asked: string): Table | Extract<Ending, "gone" | "sealed"> {
    const info = findTable(this.database, holder.role === "seat" ? holder.seat.table : asked);
    if (!info || info.deletedAt !== undefined) return "gone";
    return holder.role === "game-master" && info.sealed ? "sealed" : this.table(info.id);
  }

  /** As `reach`, for a page that comes to stay. */
  admit(holder: Holder, asked: string): Table | Ending {
    const table = this.reach(holder, asked);
    if (typeof table !== "string" && holder.role === "game-master") markUsed(this.database, table.id);
    return table;
  }

  change(id: string, { name, deleted, sealed }: TableChange): TableInfo {
    if (name !== undefined) this.table(id).rename(name);
    if (sealed !== undefined) this.table(id).seal(sealed);
    if (deleted !== undefined) markDeleted(this.database, id, deleted);
    if (deleted) this.#open.get(id)?.dismiss("gone");
    return this.info(id);
  }

  close(): void {
    this.database.close();
  }
}
