// The migration of a game's state from version 1 to version 2.
import { type Game, sceneOf } from "./game.ts";
import { explore, touchGround } from "./memory/explore.ts";
import { type MemoryOfVersion1, readVersion1 } from "./memory/version-1.ts";
import type { Table } from "./records.ts";
import { isDown } from "./seats.ts";

export interface GameOfVersion1 extends Omit<Game, "version" | "memories"> {
  readonly version: 1;
  readonly memories: Table<MemoryOfVersion1>;
}

/** The same game, in which each side knows just what it did. */
function convert(game: GameOfVersion1): Game {
  const scene = sceneOf(game);
  const memories = Object.entries(game.memories).map(([knower, old]) => [knower, readVersion1(scene, knower, old)]);
  return { ...game, version: 2, memories: Object.fromEntries(memories) };
}

export function fromVersion1(game: GameOfVersion1): Game {
  const play = { game: convert(game), scene: sceneOf(game), informed: new Set<string>() };
  // What is in view now is known to its true outline.
  for (const creature of game.deployment ? [] : play.scene.creatures.filter((each) => !isDown(each))) {
    touchGround(play, creature, creature.at);
    explore(play, creature);
  }
  return play.game;
}
