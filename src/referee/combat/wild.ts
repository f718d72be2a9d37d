// Where an attack goes when the dice aim it.
import { bearingOf, FULL_TURN } from "../../geometry/bends.ts";
import { distanceBetween, EPSILON, type Point } from "../../geometry/point.ts";
import type { Board } from "../../scene/board.ts";
import type { Weapon } from "../../scene/creatures.ts";
import { type Block, blockAt, type Grid, gapBetween, gridOver, joinLegs } from "../../scene/grid.ts";
import type { Scene } from "../../scene/scene.ts";
import { type Stance, stand } from "../stance.ts";
import { judgeAttack } from "./strike.ts";

/** Clockwise from east, each 45° wide. */
export const DIRECTIONS = [
  "east",
  "south-east",
  "south",
  "south-west",
  "west",
  "north-west",
  "north",
  "north-east",
] as const;
export type Direction = (typeof DIRECTIONS)[number];

export function directionOf(from: Point, to: Point): Direction {
  const turns = bearingOf(from, to) / FULL_TURN;
  return DIRECTIONS[Math.round((turns + 1) * DIRECTIONS.length) % DIRECTIONS.length];
}

/** The scene's grid, or on a gridless table an imagined one of 1-square cells. */
export function fightingGrid({ grid, bounds }: Board): Grid {
  return grid ?? gridOver(bounds.right, bounds.bottom, 1, "alternating");
}

/** The squares on the map that a reach covers, row by row, without the attacker's own. Neighbours are always in. */
export function squaresInReach(board: Board, { at, body }: Stance, reach: number): Block[] {
  const grid = fightingGrid(board);
  const own = blockAt(grid, at, body.size);
  const cells = Math.max(1, Math.floor(reach / grid.cell + EPSILON));
  const squares: Block[] = [];
  for (let row = Math.max(0, own.row - cells); row < Math.min(grid.rows, own.row + own.span + cells); row++) {
    for (
      let column = Math.max(0, own.column - cells);
      column < Math.min(grid.columns, own.column + own.span + cells);
      column++
    ) {
      const square = { column, row, span: 1 };
      const gap = gapBetween(own, square);
      const apart = Math.max(...gap);
      if (apart === 1 || (apart > 1 && joinLegs(grid, ...gap) * grid.cell <= reach + EPSILON)) squares.push(square);
    }
  }
  return squares;
}

/** Everyone else, nearest first. */
function othersAround(scene: Scene, attacker: Stance): Stance[] {
  return scene.creatures
    .filter(({ id }) => id !== attacker.body.id)
    .sort((a, b) => distanceBetween(attacker.at, a.at) - distanceBetween(attacker.at, b.at))
    .map((creature) => stand(scene.terrain, creature, creature.at));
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
  const grid = fightingGrid(scene.board);
  const others = othersAround(scene, attacker);
  const nearest = (isThere: (other: Stance) => boolean): Stance | undefined =>
    others.find((target) => isThere(target) && judgeAttack(scene, { attacker, target, weapon }).possible);
  if (weapon.kind !== "melee") {
    return DIRECTIONS.map((direction) => ({
      direction,
      target: nearest(({ at }) => directionOf(attacker.at, at) === direction),
    }));
  }
  return squaresInReach(scene.board, attacker, weapon.reach).map((square) => ({
    square,
    target: nearest(({ at, body }) => Math.max(...gapBetween(blockAt(grid, at, body.size), square)) === 0),
  }));
}
