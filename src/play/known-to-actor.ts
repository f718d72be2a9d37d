// The scene on which an action is planned and refused: what the actor knows, and nothing else.

import { boxAround, type Point } from "../geometry/point.ts";
import type { Creature } from "../scene/creatures.ts";
import type { Scene } from "../scene/scene.ts";
import { type Actor, GAME_MASTER, type Game, sceneOf } from "./game.ts";
import { sceneKnownToMaster } from "./known-to-master.ts";
import { bearingMargin } from "./scene-changes.ts";
import { teamsOf } from "./seats.ts";
import { cached, share } from "./sharing.ts";
import { knownSceneOf } from "./view/known-scene.ts";

/** Given the `path` of a move, in squares, it is good for that alone, and takes no longer however much is explored. */
export function knownScene(game: Game, actor: Actor, creature: Creature, path?: readonly Point[]): Scene {
  if (actor === GAME_MASTER) return sceneKnownToMaster(game, creature);
  const scene = sceneOf(game);
  // Each seat's last scene is kept, so that the next shares its indexes.
  const name = `compiled ${path ? "near" : "all"} ${JSON.stringify(teamsOf(game, actor))}`;
  const last = cached(scene.board, name, [], (): { scene?: Scene["data"] } => ({}));
  const before = last.scene && { scene: last.scene };
  const around = path && boxAround([creature.at, ...path], creature.size + bearingMargin(scene.board));
  last.scene = share(last.scene, knownSceneOf(game, actor, around).scene);
  return sceneOf({ scene: last.scene }, before);
}
