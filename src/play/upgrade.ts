// Brings a stored game up to the present version of its state.
import { refuse } from "../rules/faults.ts";
import { GAME_VERSION, type Game, sceneOf } from "./game.ts";
import { explore, touchGround } from "./memory/explore.ts";
import { type MemoryOfVersion1, readVersion1 } from "./memory/version-1.ts";
import type { Table } from "./records.ts";
import { isDown } from "./seats.ts";
import { cached } from "./sharing.ts";

interface GameOfVersion1 extends Omit<Game, "version" | "memories"> {
  readonly version: 1;
  readonly memories: Table<MemoryOfVersion1>;
}

export type StoredGame = Game | GameOfVersion1;

/** The same game, in which each side knows just what it did. */
function convertVersion1(game: GameOfVersion1): Game {
  const scene = sceneOf(game);
  const memories = Object.entries(game.memories).map(([knower, old]) => [knower, readVersion1(scene, knower, old)]);
  return { ...game, version: GAME_VERSION, memories: Object.fromEntries(memories) };
}

/** A game stored by any release, as this one keeps it. `act` and `viewOf` call this themselves. */
export function upgradeGame(game: StoredGame): Game {
  if (game.version === GAME_VERSION) return game;
  const { version } = game;
  if (version !== 1)
    refuse(["version"], `is ${version}, and this Defilade reads games of versions 1 to ${GAME_VERSION}: upgrade it`);
  return cached(game, "upgraded", [], () => {
    const play = { game: convertVersion1(game), scene: sceneOf(game), informed: new Set<string>() };
    // What is in view now is known to its true outline.
    for (const creature of game.deployment ? [] : play.scene.creatures.filter((each) => !isDown(each))) {
      touchGround(play, creature, creature.at);
      explore(play, creature);
    }
    return play.game;
  });
}
