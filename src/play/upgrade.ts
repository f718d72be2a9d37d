// Brings a stored game up to the present version of its state.

import { memoize } from "../memoize.ts";
import { InputError, shorten } from "../rules/faults.ts";
import { GAME_VERSION, type Game, sceneOf } from "./game.ts";
import type { Memory } from "./memory/memory.ts";
import { type ByName, mapEntries } from "./records.ts";
import { fromVersion1, type GameOfVersion1 } from "./version-1.ts";

/** It had one level, and so one memory for each side. */
interface GameOfVersion2 extends Omit<Game, "version" | "memories"> {
  readonly version: 2;
  readonly memories: ByName<Memory>;
}

function fromVersion2(game: GameOfVersion2): Game {
  const { id } = sceneOf(game).board.firstLevel;
  return { ...game, version: 3, memories: mapEntries(game.memories, (memory) => ({ [id]: memory })) };
}

export type StoredGame = Game | GameOfVersion1 | GameOfVersion2;

/** The first leads from version 1 to a later one, the second from 2, and so on. Add to the end, and keep each for good. */
const MIGRATIONS: readonly ((game: never) => StoredGame)[] = [fromVersion1, fromVersion2];

const migrated = memoize((game: StoredGame): Game => upgradeGame(MIGRATIONS[game.version - 1](game as never)));

/** A game whose version this release cannot read. */
export class VersionError extends InputError {
  constructor(version: unknown) {
    const isNewer = Number.isInteger(version) && Number(version) > GAME_VERSION;
    const found = `is ${shorten(JSON.stringify(version) ?? "missing")}`;
    const fix = isNewer ? "upgrade it" : "use a copy of the game as it was stored";
    const message = `${found}, and this Defilade reads games of versions 1 to ${GAME_VERSION}: ${fix}`;
    super([{ path: ["version"], message }]);
  }
}

/** A game stored by any release, as this one keeps it. `act` and `viewOf` call this themselves. */
export function upgradeGame(game: StoredGame): Game {
  if (game.version === GAME_VERSION) return game;
  if (!MIGRATIONS.some((_, i) => game.version === i + 1)) throw new VersionError(game.version);
  return migrated(game);
}
