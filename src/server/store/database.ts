// A data folder's database: its lock, its transactions, and the room that it needs.
import { randomBytes } from "node:crypto";
import { accessSync, constants, existsSync, mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type Libsql from "libsql";
import { refuse } from "../../rules/index.ts";
import { MIGRATIONS } from "./migrations.ts";
import { allRows, loadSqlite, type Prepared, prepare, type SqlValue } from "./sqlite.ts";
import { DATABASE_FILE, explained, ifPossible, isFull, StorageError } from "./storage-error.ts";

/** Deleting needs room for its journal, so this file holds some back for when the disk is full. */
const RESERVE_FILE = "defilade.reserve";
const RESERVE_BYTES = 1_000_000;
/** Pages of 4 kB. The reserve has room for a checkpoint of this many, or for the journal of moving half as many. */
const PAGES_AT_ONCE = 128;

// The operating system drops the lock if the process dies. FULL makes a commit outlast a power cut too, which on macOS
// takes `fullfsync`. None of these writes to the file.
const SETTINGS = `PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
  PRAGMA checkpoint_fullfsync = ON; PRAGMA wal_autocheckpoint = ${PAGES_AT_ONCE};
  PRAGMA journal_size_limit = ${RESERVE_BYTES}; PRAGMA foreign_keys = ON`;

export class Database {
  /** Whether the disk has been found full since this was opened. */
  hasBeenFull = false;
  /** Called when a write finds the disk full. If it returns true, the write is tried again. */
  makeRoom: () => boolean = () => false;
  readonly #folder: string;
  readonly #sqlite: Libsql.Database;
  readonly #statements = new Map<string, Prepared>();
  #journal: "WAL" | "TRUNCATE" | undefined;
  #inTransaction = false;
  #usingReserve = false;

  /** Opens the folder's database, brings it up to date, and keeps other processes out until `close`. */
  constructor(folder: string, migrations: readonly string[] = MIGRATIONS) {
    const Sqlite = loadSqlite();
    const file = join(folder, DATABASE_FILE);
    this.#folder = folder;
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      // It holds the links' keys, so it is made for its owner's eyes only.
      if (!existsSync(file)) writeFileSync(file, "", { mode: 0o600, flag: "a" });
      for (const path of [folder, file]) accessSync(path, constants.R_OK | constants.W_OK);
      if (!statSync(file).isFile()) throw new StorageError(folder, "unopened");
      this.#sqlite = new Sqlite(file);
    } catch (error) {
      const known = explained(folder, error);
      throw known instanceof StorageError ? known : refuse([], `${folder}: ${(error as Error).message}`);
    }
    try {
      this.#exec(SETTINGS);
      this.#migrate(migrations);
      // Takes the lock without writing.
      this.#exec("BEGIN EXCLUSIVE; ROLLBACK");
    } catch (error) {
      this.close();
      throw error;
    }
  }

  #migrate(migrations: readonly string[]): void {
    const version = this.#pragma("user_version");
    if (version > migrations.length) {
      refuse(
        [],
        `${this.#folder}: a newer Defilade wrote this data (format ${version}; this one reads up to ` +
          `${migrations.length}): upgrade, or give another \`--data\` folder`,
      );
    }
    if (version === migrations.length) return;
    this.#exec("PRAGMA auto_vacuum = FULL");
    this.inBulk(() =>
      this.#exec([...migrations.slice(version), `PRAGMA user_version = ${migrations.length}`].join(";\n")),
    );
  }

  #explaining<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      const known = explained(this.#folder, error);
      this.hasBeenFull ||= isFull(known);
      throw known;
    }
  }

  #exec(sql: string): void {
    this.#explaining(() => this.#sqlite.exec(sql));
  }

  #pragma(name: string): number {
    return this.all<Record<string, number>>(`PRAGMA ${name}`)[0][name];
  }

  #prepared(sql: string): Prepared {
    if (!this.#sqlite.open) throw new Error("The database is closed.");
    const prepared = this.#statements.get(sql) ?? prepare(this.#sqlite, sql);
    this.#statements.set(sql, prepared);
    return prepared;
  }

  run(sql: string, ...values: SqlValue[]): void {
    this.atomically(() => this.#explaining(() => this.#prepared(sql).statement.run(values)));
  }

  all<Row>(sql: string, ...values: SqlValue[]): Row[] {
    return this.#explaining(() => allRows(this.#prepared(sql), values) as Row[]);
  }

  first<Row>(sql: string, ...values: SqlValue[]): Row | undefined {
    return this.all<Row>(sql, ...values)[0];
  }

  /** All of `work` is on disk when this returns, or none of it is. It may be run twice, so it must only write. */
  atomically(work: () => void): void {
    this.#write(work, this.#usingReserve ? "TRUNCATE" : "WAL");
  }

  /** As `atomically`, for much data. The write-ahead log could take it in, and then find no room to pass it on. */
  inBulk(work: () => void): void {
    this.#write(work, "TRUNCATE");
  }

  #write(work: () => void, journal: "WAL" | "TRUNCATE"): void {
    if (this.#inTransaction) {
      work();
      return;
    }
    try {
      this.#useJournal(journal);
      this.#commit(work);
    } catch (error) {
      if (!isFull(error) || this.#usingReserve || !this.makeRoom()) throw error;
      this.#write(work, journal);
    }
  }

  #useJournal(journal: "WAL" | "TRUNCATE"): void {
    if (journal !== this.#journal) this.#exec(`PRAGMA journal_mode = ${journal}`);
    this.#journal = journal;
  }

  #commit(work: () => void): void {
    this.#exec("BEGIN IMMEDIATE");
    this.#inTransaction = true;
    try {
      work();
      this.#exec("COMMIT");
    } catch (error) {
      // SQLite has already rolled back after some failures, such as a full disk.
      if (this.#sqlite.inTransaction) this.#exec("ROLLBACK");
      throw error;
    } finally {
      this.#inTransaction = false;
    }
  }

  /** Takes as much of the reserve as the disk has room for. */
  keepReserve(): void {
    const file = join(this.#folder, RESERVE_FILE);
    if (statSync(file, { throwIfNoEntry: false })?.size === RESERVE_BYTES) return;
    // Random, so that a file system which compresses still sets the room aside.
    ifPossible(() => this.#explaining(() => writeFileSync(file, randomBytes(RESERVE_BYTES))));
  }

  /** Runs small writes that must succeed on a full disk. */
  withReserve(work: () => void): void {
    this.#explaining(() => rmSync(join(this.#folder, RESERVE_FILE), { force: true }));
    this.#usingReserve = true;
    try {
      work();
    } finally {
      this.#usingReserve = false;
      this.keepReserve();
    }
  }

  /** Runs small deletions, and gives their room back to the disk a little at a time, so that no journal is large. */
  freeing(deletions: () => void): void {
    this.withReserve(() => {
      this.#useJournal("TRUNCATE");
      this.#exec("PRAGMA auto_vacuum = INCREMENTAL");
      deletions();
      for (let free = this.#pragma("freelist_count"); free > 0; free -= PAGES_AT_ONCE / 2)
        this.all(`PRAGMA incremental_vacuum(${PAGES_AT_ONCE / 2})`);
      this.#exec("PRAGMA auto_vacuum = FULL");
    });
  }

  close(): void {
    // libsql holds the file until its statements are collected. This folds the journal in, and lets go of the lock now.
    // If the disk has no room for that, the next start reads the journal.
    ifPossible(() => this.#exec("PRAGMA journal_mode = DELETE"));
    ifPossible(() => this.#exec("PRAGMA locking_mode = NORMAL; PRAGMA user_version"));
    this.#sqlite.close();
  }
}
