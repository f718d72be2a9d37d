// Brings a stored game up to the present version of its state.
import { memoize } from "../memoize.ts";
import { refuse } from "../rules/faults.ts";
import { GAME_VERSION, type Game } from "./game.ts";
import { fromVersion1, type GameOfVersion1 } from "./version-1.ts";

export type StoredGame = Game | GameOfVersion1;

/** The first leads from version 1 to 2, and so on up to `GAME_VERSION`. Add to the end, and keep each for good. */
const MIGRATIONS: readonly ((game: never) => StoredGame)[] = [fromVersion1];

const migrated = memoize(
  (game: StoredGame) =>
    MIGRATIONS.slice(game.version - 1).reduce((older, migrate) => migrate(older as never), game) as Game,
);

/** Refuses a game whose version this release cannot read. */
function checkVersion(version: unknown): void {
  const readable = `this Defilade reads games of versions 1 to ${GAME_VERSION}`;
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1)
    refuse(["version"], `is ${JSON.stringify(version) ?? "missing"}, and ${readable}: give a game as it was stored`);
  if (version > GAME_VERSION) refuse(["version"], `is ${version}, and ${readable}: upgrade it`);
}

/** A game stored by any release, as this one keeps it. `act` and `viewOf` call this themselves. */
export function upgradeGame(game: StoredGame): Game {
  if (game.version === GAME_VERSION) return game;
  checkVersion(game.version);
  return migrated(game);
}
