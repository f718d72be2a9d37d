// Whether a move can still be taken back: the way that it came must be as open as it was.
import { moverOf, occupantAt } from "../../referee/movement/mover.ts";
import type { Stop } from "../../referee/movement/step.ts";
import { walk } from "../../referee/movement/walk.ts";
import { centreAt, inSquares } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import type { Scene } from "../../scene/scene.ts";
import { type Actor, type Game, sceneOf, type TakeBack } from "../game.ts";
import { knownScene } from "../known.ts";
import { type Refusal, refusalOf } from "../refusal.ts";
import { mindOf } from "../seats.ts";

/** The move is walked forwards again, since a one-way line would bar the way back. */
export function stopOnWayBack(scene: Scene, { id }: Creature, { creature, path = [] }: TakeBack): Stop | undefined {
  const mover = moverOf(scene, { who: id, from: creature.at });
  const occupant = occupantAt(mover, mover.start);
  if (occupant) return { why: "occupied", creature: occupant };
  const centres = path.map((place) => inSquares(scene.board, place));
  return walk(mover, centres).stop;
}

export function whyNotTakeBack(game: Game, actor: Actor, creature: Creature): Refusal | undefined {
  const { board } = sceneOf(game);
  const { takeBack } = mindOf(game, creature.id);
  if (!takeBack?.path) return refusalOf(board, "nothingToTakeBack");
  const way = [takeBack.creature.at, ...takeBack.path].map((place) => centreAt(board, place, creature.size, []));
  const stop = stopOnWayBack(knownScene(game, actor, creature, way), creature, takeBack);
  return stop && refusalOf(board, stop.why === "occupied" ? "noRoom" : "wayBackBarred", { who: creature.name });
}
