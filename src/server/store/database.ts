// The only module that touches libsql, which aborts the process when handed a boolean or a lone buffer.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Libsql from "libsql";
import { refuse } from "../../rules/faults.ts";
import { MIGRATIONS } from "./migrations.ts";

export const DATABASE_FILE = "defilade.sqlite";

type Value = string | number | Buffer | null;

const CAUSES: Readonly<Record<string, string>> = {
  SQLITE_BUSY:
    "another Defilade is already serving this folder: use its page, stop it, or give another `--data` folder",
  SQLITE_NOTADB: `\`${DATABASE_FILE}\` is not a Defilade database: move it away, or give another \`--data\` folder`,
  SQLITE_CORRUPT: `\`${DATABASE_FILE}\` is damaged: put back a copy of it, or give another \`--data\` folder`,
  EACCES: "you do not have permission to write here: give another `--data` folder",
  EEXIST: "this is a file: give a folder",
  ENOTDIR: "this is a file: give a folder",
};

export class Database {
  readonly #sqlite: Libsql.Database;
  readonly #statements = new Map<string, Libsql.Statement<[Value[]]>>();
  #depth = 0;

  /** Opens the folder's database, brings it up to date, and keeps other processes out until `close`. */
  constructor(folder: string, migrations: readonly string[] = MIGRATIONS) {
    try {
      const file = join(folder, DATABASE_FILE);
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      // It holds the links' keys, so it is made for its owner's eyes only.
      if (!existsSync(file)) writeFileSync(file, "", { mode: 0o600, flag: "a" });
      this.#sqlite = new Libsql(file);
      this.#open(migrations);
    } catch (error) {
      const { code = "", message } = error as NodeJS.ErrnoException;
      refuse([], `${folder}: ${CAUSES[code] ?? message}`);
    }
  }

  #open(migrations: readonly string[]): void {
    const [{ user_version: version }] = this.all<{ user_version: number }>("PRAGMA user_version");
    if (version > migrations.length) {
      refuse(
        [],
        `a newer Defilade wrote this data (format ${version}; this one reads up to ${migrations.length}): ` +
          "upgrade, or give another `--data` folder",
      );
    }
    // The operating system drops the lock if the process dies. FULL makes a commit outlast a power cut too.
    this.#sqlite.exec(`PRAGMA locking_mode = EXCLUSIVE; PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = WAL;
      PRAGMA journal_size_limit = 8000000; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON`);
    try {
      this.atomically(() => {
        for (const migration of migrations.slice(version)) this.#sqlite.exec(migration);
        this.#sqlite.exec(`PRAGMA user_version = ${migrations.length}`);
      });
    } catch (error) {
      this.close();
      throw error;
    }
  }

  #prepared(sql: string): Libsql.Statement<[Value[]]> {
    if (!this.#sqlite.open) throw new Error("The database is closed.");
    const statement = this.#statements.get(sql) ?? this.#sqlite.prepare<[Value[]]>(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  run(sql: string, ...values: Value[]): void {
    this.#prepared(sql).run(values);
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#prepared(sql).all(values) as Row[];
  }

  first<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.all<Row>(sql, ...values)[0];
  }

  /** All of `work` is on disk when this returns, or none of it is. */
  atomically<T>(work: () => T): T {
    if (this.#depth > 0) return work();
    this.run("BEGIN IMMEDIATE");
    this.#depth++;
    try {
      const result = work();
      this.run("COMMIT");
      return result;
    } catch (error) {
      // SQLite has already rolled back after some failures, such as a full disk.
      if (this.#sqlite.inTransaction) this.run("ROLLBACK");
      throw error;
    } finally {
      this.#depth--;
    }
  }

  close(): void {
    // libsql holds the file until its statements are collected. This folds the journal in, and lets go of the lock now.
    this.#sqlite.exec("PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL; PRAGMA user_version");
    this.#sqlite.close();
  }
}
