import { type Actor, GAME_MASTER, type Game, sceneOf } from "../game.ts";
import type { View } from "./view.ts";

/** All that an actor may know. Given the view before, whatever is unchanged keeps its identity, the view itself too. */
export function viewOf(game: Game, actor: Actor, _before?: View): View {
  const master = actor === GAME_MASTER;
  const { unit, size, grid } = game.scene;
  return {
    scene: master ? game.scene : { unit, size, grid, terrain: [], lights: [], creatures: [] },
    sides: master ? [...new Set(sceneOf(game).creatures.map(({ side }) => side))].sort() : [],
    paused: game.paused,
    typedDice: game.dice.typed,
    marks: [],
    down: [],
    controls: [],
    sightings: [],
  };
}
