// Where a mover would be blinded, remembered for as long as the lights and the terrain stay as they are.
import type { Point } from "../../geometry/point.ts";
import type { Body } from "../../scene/creatures.ts";
import { centreOf, type Grid, spanOf } from "../../scene/grid.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Terrain } from "../../scene/terrain.ts";
import { canBeBlinded, isBlinded } from "../sight/blinded.ts";
import { stand } from "../stance.ts";

export interface Darkness {
  readonly scene: Scene;
  readonly body: Body;
  /** On a grid, for each block by its top left cell: 0 until judged, then `SEES` or `BLINDED`. */
  readonly cells: Uint8Array;
}

const SEES = 1;
const BLINDED = 2;

const MOST_KEPT = 16;

const kept = new WeakMap<Terrain, Map<string, Darkness>>();

/** `undefined` when the creature is blinded nowhere, or the rules in force make nothing of it. */
export function darknessFor(scene: Scene, body: Body): Darkness | undefined {
  const { terrain, board } = scene;
  if (!board.rules.blindfight || !canBeBlinded(scene, body)) return undefined;
  const lanterns = scene.creatures.filter((other) => other.light && other.id !== body.id);
  const { senses, light, size, depth, conditions, traits, native, swimSpeed } = body;
  const key = JSON.stringify([
    [senses, light, size, depth, conditions, traits, native, swimSpeed],
    lanterns.map((other) => [other.at, other.light]),
  ]);
  const known = kept.get(terrain) ?? new Map<string, Darkness>();
  kept.set(terrain, known);
  let darkness = known.get(key);
  if (darkness?.scene.lights !== scene.lights) {
    if (known.size >= MOST_KEPT) known.delete(known.keys().next().value as string);
    darkness = { scene, body, cells: new Uint8Array(board.grid ? board.grid.columns * board.grid.rows : 0) };
    known.set(key, darkness);
  }
  return darkness;
}

export function isBlindedAt({ scene, body }: Darkness, point: Point): boolean {
  return isBlinded(scene, stand(scene.terrain, body, point));
}

export function isBlindedIn(darkness: Darkness, cell: number): boolean {
  const { cells, scene, body } = darkness;
  if (cells[cell] === 0) {
    const grid = scene.board.grid as Grid;
    const block = { column: cell % grid.columns, row: Math.floor(cell / grid.columns), span: spanOf(grid, body.size) };
    cells[cell] = isBlindedAt(darkness, centreOf(grid, block)) ? BLINDED : SEES;
  }
  return cells[cell] === BLINDED;
}
