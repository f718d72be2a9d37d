import { entryOf } from "../rules/rulebook.ts";
import { type Actor, GAME_MASTER, type Game, type Seat, sceneOf } from "./game.ts";

/** The sides whose knowledge a seat shares, sorted. */
export function sidesOf(game: Game, seat: Seat): string[] {
  const { creatureById } = sceneOf(game);
  const sides = seat.creatures.flatMap((id) => creatureById.get(id)?.side ?? entryOf(game.departed, id) ?? []);
  return [...new Set(sides)].sort();
}

export function controls(actor: Actor, id: string): boolean {
  return actor === GAME_MASTER || (!actor.watching && actor.creatures.includes(id));
}
