import { type Gameplay, nameIn } from "../play.ts";

const MOST_NAMED = 4;

/** Who has yet to deploy: a few creatures by name, and more by their sides. */
export function awaitedNames(play: Gameplay, ids: readonly string[]): string[] {
  if (ids.length <= MOST_NAMED) return ids.map((id) => nameIn(play, id));
  return [...new Set(play.scene.creatures.filter(({ id }) => ids.includes(id)).map(({ side }) => side))];
}
