// Setting out models, and waiting until every seat is ready.

import { boxHolds, type Point } from "../geometry/point.ts";
import { type Mover, moverOf, occupantAt } from "../referee/movement/mover.ts";
import type { Creature } from "../scene/creatures.ts";
import { layers, zonesAt } from "../scene/layers.ts";
import type { Scene } from "../scene/scene.ts";
import type { Block } from "../scene/space/tiling.ts";
import type { Deployment } from "./game.ts";
import { forbid } from "./refusal.ts";
import { withoutHidden } from "./seats.ts";
import { type Squares, squareAt } from "./view/view.ts";

export function hasRoom(mover: Mover, at: Point): boolean {
  const { terrain, board } = mover.scene;
  return (
    boxHolds(board.bounds, ...at) && !occupantAt(mover, at) && zonesAt(terrain, layers.bars(terrain), at).length === 0
  );
}

/** Refuses a centre where a seat cannot deploy a model, on the scene and the squares that it knows. */
export function checkDeployment(scene: Scene, squares: Squares, creature: Creature, at: Point): void {
  const { board } = scene;
  const cells = board.space.cells;
  const isKnown = ({ column, row }: Block): boolean => squareAt(squares, column, row) !== "unknown";
  if (!cells.cellsOf(cells.blockAt(at, creature.size)).every(isKnown)) forbid(board, "unexplored");
  if (!hasRoom(moverOf(scene, { who: creature.id }), at)) forbid(board, "noRoom", { who: creature.name });
}

/** The creatures that the encounter waits for. A hidden one is not there, so nobody hears of it or waits for its side. */
export function awaitedIn(scene: Scene, { sides, waitFor, bystanders }: Deployment): Creature[] {
  return withoutHidden(scene).creatures.filter(
    ({ id, side }) => sides.includes(side) && (waitFor?.includes(id) ?? true) && !bystanders?.includes(id),
  );
}
