// One table's game and every step that led to it. Only the present game is held in memory. Patches lead from one stored
// game to the next, whatever their versions, so an old history is never written again.
import { type Game, type GameEvent, type StoredGame, sceneOf, upgradeGame } from "../../play/index.ts";
import { diff, patched, type StatePatch } from "../patch.ts";
import type { Database } from "./database.ts";
import { isDamage } from "./storage-error.ts";

/** Opening a table applies at most this many patches. */
const STEPS_BETWEEN_SNAPSHOTS = 500;
const STEPS_READ_AT_ONCE = 200;

export interface HistoryStep {
  readonly game: Game;
  readonly events: readonly GameEvent[];
}

export class History {
  readonly #database: Database;
  readonly #table: string;
  #snapshotStep: number;
  #last: number;
  #stored: StoredGame;
  head: number;
  game: Game;

  constructor(database: Database, table: string) {
    this.#database = database;
    this.#table = table;
    const [stored] = database.all<{ head: number; step: number; game: string; last: number }>(
      `SELECT head, step, game, (SELECT coalesce(max(step), 0) FROM steps WHERE table_id = id) AS last
       FROM tables JOIN snapshots ON table_id = id WHERE id = ?`,
      table,
    );
    let game: StoredGame = JSON.parse(stored.game);
    for (let step = stored.step + 1; step <= stored.head; step++) game = patched(game, this.#read(step, "patch").patch);
    for (let step = stored.step; step > stored.head; step--) game = patched(game, this.#read(step, "inverse").patch);
    this.#stored = game;
    this.game = upgradeGame(game);
    this.head = stored.head;
    this.#last = stored.last;
    this.#snapshotStep = stored.step;
  }

  get canUndo(): boolean {
    return this.head > 0;
  }

  get canRedo(): boolean {
    return this.head < this.#last;
  }

  #read(step: number, way: "patch" | "inverse"): { patch: StatePatch | undefined; events: string } {
    const [row] = this.#database.all<{ patch: string; events: string }>(
      `SELECT ${way} AS patch, events FROM steps WHERE table_id = ? AND step = ?`,
      this.#table,
      step,
    );
    return { patch: JSON.parse(row.patch) ?? undefined, events: row.events };
  }

  /** Memory follows the disk: if the write fails, nothing has changed. */
  #moveTo(head: number, stored: StoredGame, write: () => void, snapshotLost = false): void {
    // Compiled from the scene before, so that only what the step changed is built again.
    sceneOf(stored, this.game);
    const game = upgradeGame(stored);
    const snapshot = snapshotLost || Math.abs(head - this.#snapshotStep) >= STEPS_BETWEEN_SNAPSHOTS;
    this.#database.atomically(() => {
      write();
      this.#database.run("UPDATE tables SET head = ?, name = ? WHERE id = ?", head, nameOf(game), this.#table);
      if (snapshot) writeSnapshot(this.#database, this.#table, head, stored);
    });
    if (snapshot) this.#snapshotStep = head;
    this.head = head;
    this.#stored = stored;
    this.game = game;
  }

  /** `alongside` writes whatever must be on disk if, and only if, the step is. */
  add({ game, events }: HistoryStep, alongside: () => void): void {
    const texts = [events, diff(this.#stored, game), diff(game, this.#stored)].map((part) =>
      JSON.stringify(part ?? null),
    );
    const write = (): void => {
      if (this.canRedo) this.#database.run("DELETE FROM steps WHERE table_id = ? AND step > ?", this.#table, this.head);
      this.#database.run("INSERT INTO steps VALUES (?, ?, ?, ?, ?)", this.#table, this.head + 1, ...texts);
      alongside();
    };
    this.#moveTo(this.head + 1, game, write, this.#snapshotStep > this.head);
    this.#last = this.head;
  }

  /** Goes one step back or forward, and returns that step's events. */
  travel(way: "undo" | "redo", alongside: () => void): readonly GameEvent[] {
    const { patch, events } = way === "undo" ? this.#read(this.head, "inverse") : this.#read(this.head + 1, "patch");
    const told: GameEvent[] = JSON.parse(events);
    this.#moveTo(this.head + (way === "undo" ? -1 : 1), patched(this.#stored, patch), alongside);
    return told;
  }

  /** The last `count` entries of the log, as `tell` words each step's events. */
  latest<Entry>(count: number, tell: (events: readonly GameEvent[]) => readonly Entry[]): Entry[] {
    const entries: Entry[] = [];
    for (let top = this.head; top > 0 && entries.length < count; top -= STEPS_READ_AT_ONCE) {
      try {
        const rows = this.#database.all<{ events: string }>(
          "SELECT events FROM steps WHERE table_id = ? AND step > ? AND step <= ? ORDER BY step",
          this.#table,
          top - STEPS_READ_AT_ONCE,
          top,
        );
        entries.unshift(...rows.flatMap(({ events }) => tell(JSON.parse(events))));
      } catch (error) {
        // The game itself is whole, so the log starts after the damage.
        if (isDamage(error)) break;
        throw error;
      }
    }
    return entries.slice(-count);
  }
}

export function nameOf(game: Game): string {
  return game.scene.name?.trim() || "Untitled scene";
}

export function writeSnapshot(database: Database, table: string, step: number, game: StoredGame): void {
  database.run("INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?)", table, step, JSON.stringify(game));
}
