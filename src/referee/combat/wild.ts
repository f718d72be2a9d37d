import { distanceBetween, EPSILON } from "../../geometry/point.ts";
import type { Board } from "../../scene/board.ts";
import type { Weapon } from "../../scene/creatures.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Base } from "../../scene/space/space.ts";
import {
  type Block,
  blocksAround,
  type Direction,
  directionOf,
  lengthOfSteps,
  stepsBetween,
} from "../../scene/space/tiling.ts";
import { type Stance, stand } from "../stance.ts";
import { judgeAttack } from "./strike.ts";

/** The cells on the map that a reach covers, row by row, without the attacker's own. Neighbours are always in. */
export function squaresInReach({ space: { cells } }: Board, { at, size }: Base, reach: number): Block[] {
  const own = cells.blockAt(at, size);
  return blocksAround(cells, own, Math.max(1, Math.floor(reach / cells.cell + EPSILON))).filter((cell) => {
    const [steps, diagonals] = cells.gapBetween(own, cell);
    return steps === 1 || (steps > 1 && lengthOfSteps(cells, steps, diagonals) * cells.cell <= reach + EPSILON);
  });
}

/** Everyone else, nearest first. */
function othersAround(scene: Scene, attacker: Stance): Stance[] {
  return scene.creatures
    .filter(({ id }) => id !== attacker.body.id)
    .sort((a, b) => distanceBetween(attacker.at, a.at) - distanceBetween(attacker.at, b.at))
    .map((creature) => stand(scene, creature, creature.at));
}

export type WildAim =
  | { readonly square: Block; readonly direction?: undefined }
  | { readonly square?: undefined; readonly direction: Direction };

/** The equally likely aims of a wild attack, each with whom it would fall on: the nearest there that it can get at. */
export function wildTargets(
  scene: Scene,
  attacker: Stance,
  weapon: Weapon,
): (WildAim & { readonly target: Stance | undefined })[] {
  const { cells } = scene.board.space;
  const others = othersAround(scene, attacker);
  const nearest = (isThere: (other: Stance) => boolean): Stance | undefined =>
    others.find((target) => isThere(target) && judgeAttack(scene, { attacker, target, weapon }).possible);
  if (weapon.kind !== "melee") {
    return cells.directions.map((direction) => ({
      direction,
      target: nearest(({ at }) => directionOf(cells, attacker.at, at) === direction),
    }));
  }
  return squaresInReach(scene.board, attacker, weapon.reach).map((square) => ({
    square,
    target: nearest(({ at, size }) => stepsBetween(cells, cells.blockAt(at, size), square) === 0),
  }));
}
