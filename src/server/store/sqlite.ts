// libsql aborts the process when handed a boolean or a lone buffer, and when it reads text that is not UTF-8.
import { createRequire } from "node:module";
import type Libsql from "libsql";
import { refuse } from "../../rules/index.ts";

export type SqlValue = string | number | Buffer | null;

export interface Prepared {
  readonly statement: Libsql.Statement<[SqlValue[]]>;
  /** The columns of text, which are read as bytes and decoded here, since damage may have left anything in them. */
  readonly texts: readonly string[];
}

const UTF8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

export function loadSqlite(): typeof Libsql {
  try {
    return createRequire(import.meta.url)("libsql");
  } catch (error) {
    refuse(
      [],
      `SQLite, which keeps the scenes, cannot be loaded on ${process.platform} ${process.arch} ` +
        `(${(error as Error).message.split("\n")[0]}). Install Defilade again on this computer, without ` +
        "`--omit=optional`. The other commands work without it.",
    );
  }
}

export function prepare(sqlite: Libsql.Database, sql: string): Prepared {
  const statement = sqlite.prepare<[SqlValue[]]>(sql);
  const columns = statement.columns();
  const texts = columns.filter(({ type }) => type === "TEXT").map(({ name }) => name);
  if (texts.length === 0) return { statement, texts };
  // SQLite keeps the order of a subquery that is only selected from.
  const selected = columns.map(({ name }) =>
    texts.includes(name) ? `CAST("${name}" AS BLOB) AS "${name}"` : `"${name}"`,
  );
  return { statement: sqlite.prepare<[SqlValue[]]>(`SELECT ${selected.join(", ")} FROM (${sql})`), texts };
}

export function allRows({ statement, texts }: Prepared, values: SqlValue[]): unknown[] {
  const rows = statement.all(values) as Record<string, unknown>[];
  for (const row of rows) for (const name of texts) row[name] &&= UTF8.decode(row[name] as ArrayBuffer);
  return rows;
}
