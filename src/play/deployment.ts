// Setting out models, and waiting until every seat is ready.

import { boxHolds, type Point } from "../geometry/point.ts";
import { type Mover, moverAt, moverOf, occupantAt } from "../referee/movement/mover.ts";
import type { Creature } from "../scene/creatures.ts";
import { floorBelow } from "../scene/floors.ts";
import { layers, zonesAt } from "../scene/layers.ts";
import type { Position } from "../scene/levels.ts";
import type { Scene } from "../scene/scene.ts";
import type { Block } from "../scene/space/tiling.ts";
import type { Deployment } from "./game.ts";
import { fallFrom } from "./movement/falling.ts";
import { forbid } from "./refusal.ts";
import { withoutHidden } from "./seats.ts";
import { type Squares, squareAt } from "./view/view.ts";

/** At the mover's own height. */
export function hasRoom(mover: Mover, at: Point): boolean {
  const { terrain, scene } = mover;
  return (
    boxHolds(scene.board.bounds, ...at) &&
    !occupantAt(mover, at) &&
    zonesAt(terrain, layers.bars(terrain), at).length === 0
  );
}

/** Refuses a position where a seat cannot deploy a model, on the scene that it knows and the squares of that level. */
export function checkDeployment(scene: Scene, squares: Squares, creature: Creature, position: Position): void {
  const { board } = scene;
  const { at, level } = position;
  const cells = board.space.cells;
  const isKnown = ({ column, row }: Block): boolean => squareAt(squares, column, row) !== "unknown";
  const isOverNext = floorBelow(scene, position).level.elevation > level.elevation;
  if (isOverNext || !cells.cellsOf(cells.blockAt(at, creature.size)).every(isKnown)) forbid(board, "unexplored");
  if (fallFrom(scene, creature, position)) forbid(board, "noFooting", { who: creature.name });
  if (!hasRoom(moverAt(moverOf(scene, { who: creature.id }), position), at))
    forbid(board, "noRoom", { who: creature.name });
}

/** The creatures that the encounter waits for. A hidden one is not there, so nobody hears of it or waits for its side. */
export function awaitedIn(scene: Scene, { sides, waitFor, bystanders }: Deployment): Creature[] {
  return withoutHidden(scene).creatures.filter(
    ({ id, side }) => sides.includes(side) && (waitFor?.includes(id) ?? true) && !bystanders?.includes(id),
  );
}
