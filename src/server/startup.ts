// What the command line asks of a server that has just started.
import { sceneOf } from "../play/index.ts";
import { noting, refuse, unknownName } from "../rules/index.ts";
import { withPictures } from "../scene/index.ts";
import type { GameWithPictures } from "./game-with-pictures.ts";
import type { HostedTable } from "./hosted-table.ts";
import { digestOf } from "./keys.ts";
import type { SeatInfo, SeatPlan } from "./protocol.ts";
import { seatableSides } from "./seating.ts";
import type { RunningServer } from "./server.ts";
import { addTable, eraseTable, markDeleted, tablesFrom } from "./store/tables.ts";
import type { TableRegistry } from "./table-registry.ts";

export interface OpenedTable {
  readonly table: string;
  readonly note?: string | undefined;
}

/** The table that was last used, or on a first run an example. */
export async function openLast({ registry, examples }: RunningServer): Promise<OpenedTable> {
  const kept = registry.list().filter(({ deletedAt }) => deletedAt === undefined);
  const last = kept.find(({ id }) => registry.opens(id));
  if (last) return { table: last.id };
  if (kept.length > 0)
    refuse([], "No scene can be read: put back a copy of the data folder, or give another `--data`.");
  const { game, pictures } = await examples.open((await examples.list())[0].id);
  return { table: addTable(registry.database, game, pictures) };
}

/**
 * A file that was served before goes on where it was left. One that has changed since gets a new table, which takes the
 * old one's place unless that was played on. `path` names the file, and its level if it has several.
 */
export function openFile(registry: TableRegistry, path: string, { game, pictures }: GameWithPictures): OpenedTable {
  const { database } = registry;
  const unnamed = withPictures(game.scene, (src) => String(pictures.findIndex((picture) => picture.src === src)));
  const digest = digestOf(JSON.stringify(unnamed), ...pictures.map(({ bytes }) => bytes));
  const before = tablesFrom(database, path).filter(({ id }) => registry.opens(id));
  const same = before.find((table) => table.digest === digest);
  if (same) {
    registry.markUsed(same.id);
    return { table: same.id, note: same.played ? "Play goes on where it was left." : undefined };
  }
  const table = addTable(database, game, pictures, { path, digest });
  for (const { id } of before.filter(({ played }) => !played)) {
    // Seats that still fit keep their links. Any that do not can be had back by restoring the old table.
    for (const seat of registry.table(id).seats)
      noting([], [], () => registry.table(id).changeSeat(seat.id, {}, registry.table(table)));
    if (registry.table(id).seats.length > 0) markDeleted(database, id, true);
    else eraseTable(database, id);
  }
  const kept = before.some(({ played }) => played);
  return {
    table,
    note: kept ? "The file has changed, so it starts afresh. The earlier game is still among your scenes." : undefined,
  };
}

/** A creature, a side, or several creatures with commas between. */
function planFor(table: HostedTable, typed: string): SeatPlan {
  const { game } = table;
  const creatures = [...sceneOf(game).creatureById.keys(), ...Object.keys(game.departed)];
  const sides = seatableSides(game);
  if (creatures.includes(typed)) return { creatures: [typed] };
  if (sides.includes(typed)) return { side: typed };
  if (typed.includes(",")) return { creatures: typed.split(",").map((id) => id.trim()) };
  refuse(["--seat"], unknownName("creature or side", typed, new Set([...creatures, ...sides])));
}

const holding = ({ creatures, side, screen = false }: SeatPlan): string => JSON.stringify([creatures, side, screen]);

/** A seat for each of `typed`. One that the table has already keeps its link. */
export function seatsFor(table: HostedTable, typed: readonly string[]): SeatInfo[] {
  return typed
    .map((name) => planFor(table, name))
    .map((plan) => table.seats.find((seat) => holding(seat.plan) === holding(plan)) ?? table.addSeat(plan));
}
