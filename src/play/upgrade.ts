// Brings a stored game up to the present version of its state.

import { memoize } from "../memoize.ts";
import { InputError, shorten } from "../rules/faults.ts";
import { GAME_VERSION, type Game } from "./game.ts";
import { fromVersion1, type GameOfVersion1 } from "./version-1.ts";

export type StoredGame = Game | GameOfVersion1;

/** The first leads from version 1 to 2, and so on up to `GAME_VERSION`. Add to the end, and keep each for good. */
const MIGRATIONS: readonly ((game: never) => StoredGame)[] = [fromVersion1];

const migrated = memoize(
  (game: StoredGame) =>
    MIGRATIONS.slice(game.version - 1).reduce((older, migrate) => migrate(older as never), game) as Game,
);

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
