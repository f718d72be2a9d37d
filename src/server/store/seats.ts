import { newId, newKey } from "../keys.ts";
import type { SeatPlan } from "../protocol.ts";
import type { Database } from "./database.ts";
import { isDamage } from "./storage-error.ts";

export interface StoredSeat {
  readonly id: string;
  readonly table: string;
  readonly key: string;
  readonly plan: SeatPlan;
}

function seatsWhere(database: Database, column: "key" | "table_id", value: string): StoredSeat[] {
  return database
    .all<{ id: string; table_id: string; key: string; plan: string }>(
      `SELECT * FROM seats WHERE ${column} = ? ORDER BY rowid`,
      value,
    )
    .map(({ id, table_id, key, plan }) => ({ id, table: table_id, key, plan: JSON.parse(plan) }));
}

/** All tables share the pages that hold seats, so damage there must not keep a scene shut. */
export function seatsAt(database: Database, table: string): StoredSeat[] {
  try {
    return seatsWhere(database, "table_id", table);
  } catch (error) {
    if (isDamage(error)) return [];
    throw error;
  }
}

export function seatWithKey(database: Database, key: string): StoredSeat | undefined {
  return seatsWhere(database, "key", key)[0];
}

export function newSeat(table: string, plan: SeatPlan): StoredSeat {
  return { id: newId(), table, key: newKey(), plan };
}

export function writeSeat(database: Database, { id, table, key, plan }: StoredSeat): void {
  database.run(
    `INSERT INTO seats VALUES (?, ?, ?, ?)
     ON CONFLICT (id) DO UPDATE SET table_id = excluded.table_id, key = excluded.key, plan = excluded.plan`,
    id,
    table,
    key,
    JSON.stringify(plan),
  );
}

export function deleteSeat(database: Database, id: string): void {
  database.run("DELETE FROM seats WHERE id = ?", id);
  database.run("DELETE FROM receipts WHERE holder = ?", id);
}
