// The scene on which an action is planned and refused: what the actor knows, and nothing else.
import type { Creature } from "../scene/creatures.ts";
import type { Scene } from "../scene/scene.ts";
import { type Actor, GAME_MASTER, type Game, sceneOf } from "./game.ts";
import { sceneKnownToMaster } from "./known-to-master.ts";
import { knowersOf } from "./seats.ts";
import { cached, share } from "./sharing.ts";
import { knownSceneOf } from "./view/known-scene.ts";

export function knownScene(game: Game, actor: Actor, creature: Creature): Scene {
  if (actor === GAME_MASTER) return sceneKnownToMaster(game, creature);
  const scene = sceneOf(game);
  // Each seat's last scene is kept, so that the next shares its indexes.
  const name = `compiled ${JSON.stringify(knowersOf(game, actor))}`;
  const last = cached(scene.board, name, [], (): { scene?: Scene["data"] } => ({}));
  const before = last.scene && { scene: last.scene };
  last.scene = share(last.scene, knownSceneOf(game, actor).scene);
  return sceneOf({ scene: last.scene }, before);
}
