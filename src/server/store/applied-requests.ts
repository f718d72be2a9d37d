import type { Database } from "./database.ts";

/** Each page that a link's holder opens is a sender. Only so many of the latest are remembered. */
const SENDERS_KEPT = 100;

/** A page sends one request at a time, numbered, and repeats it until it is answered. */
export interface RequestId {
  /** The seat's id, or the game master. */
  readonly holder: string;
  readonly sender: string;
  readonly request: number;
}

export function wasApplied(database: Database, { holder, sender, request }: RequestId): boolean {
  const sql = "SELECT 1 FROM receipts WHERE holder = ? AND sender = ? AND request >= ?";
  return database.first(sql, holder, sender, request) !== undefined;
}

export function markApplied(database: Database, { holder, sender, request }: RequestId): void {
  // Replacing gives the row the highest rowid, which thus orders senders by their last request.
  database.run("INSERT OR REPLACE INTO receipts VALUES (?, ?, ?)", holder, sender, request);
  database.run(
    "DELETE FROM receipts WHERE rowid IN (SELECT rowid FROM receipts WHERE holder = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
    holder,
    SENDERS_KEPT,
  );
}
