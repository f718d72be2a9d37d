// The scene on which an action is planned and refused: what the actor knows, and nothing else.
import type { Creature } from "../scene/creatures.ts";
import type { Scene } from "../scene/scene.ts";
import { type Actor, GAME_MASTER, type Game, sceneOf } from "./game.ts";
import { knowersOf, knownCreatures, privateKnower, stageOf, withCreatures } from "./seats.ts";
import { cached, share } from "./sharing.ts";
import { knownSceneOf } from "./view/known-scene.ts";

/** The game master knows all the ground, but a creature that it moves still runs into those whom it does not perceive. */
export function knownScene(game: Game, actor: Actor, creature: Creature): Scene {
  const scene = sceneOf(game);
  if (actor === GAME_MASTER) {
    const { own, others } = knownCreatures(game, scene, [creature.side, privateKnower(creature.id)]);
    return withCreatures(stageOf(scene), [...own, ...others]);
  }
  // Each seat's last scene is kept, so that the next shares its indexes.
  const name = `compiled ${JSON.stringify(knowersOf(game, actor))}`;
  const last = cached(scene.board, name, [], (): { scene?: Scene["data"] } => ({}));
  const before = last.scene && { scene: last.scene };
  last.scene = share(last.scene, knownSceneOf(game, actor).scene);
  return sceneOf({ scene: last.scene }, before);
}
