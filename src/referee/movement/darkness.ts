// Where a mover would be blinded, remembered for as long as the lights and the terrain stay as they are.

import type { Point } from "../../geometry/point.ts";
import { memoize } from "../../memoize.ts";
import type { Creature } from "../../scene/creatures.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Terrain } from "../../scene/terrain.ts";
import { canBeBlinded, isBlinded } from "../sight/blinded.ts";
import { isHinderedWhenBlinded } from "../speed.ts";
import { stand } from "../stance.ts";

export interface Darkness {
  readonly scene: Scene;
  readonly body: Creature;
  /** On a grid, for each block by its top left cell: 0 until judged, then `SEES` or `BLINDED`. */
  cells: Uint8Array | undefined;
}

const SEES = 1;
const BLINDED = 2;

const MOST_KEPT = 16;

const kept = memoize((_: Terrain) => new Map<string, Darkness>());

/** `undefined` when the creature is blinded nowhere, or the rules in force make nothing of it. */
export function darknessFor(scene: Scene, body: Creature): Darkness | undefined {
  const { terrain, board } = scene;
  if (!isHinderedWhenBlinded(board.rules, body) || !canBeBlinded(scene, body)) return undefined;
  const lanterns = scene.creatures.filter((other) => other.light && other.id !== body.id);
  const { senses, light, size, altitude, conditions, traits, native, swimSpeed } = body;
  const key = JSON.stringify([
    [senses, light, size, altitude, conditions, traits, native, swimSpeed],
    board.space.cells.blockAt(body.at, size).flipped,
    lanterns.map((other) => [other.at, other.light]),
  ]);
  const known = kept(terrain);
  let darkness = known.get(key);
  if (darkness?.scene.lights !== scene.lights) {
    if (known.size >= MOST_KEPT) known.delete(known.keys().next().value as string);
    darkness = { scene, body, cells: undefined };
    known.set(key, darkness);
  }
  return darkness;
}

export function isBlindedAt({ scene, body }: Darkness, point: Point): boolean {
  return isBlinded(scene, stand(scene, body, point));
}

export function isBlindedIn(darkness: Darkness, cell: number): boolean {
  const { cells: tiling } = darkness.scene.board.space;
  darkness.cells ??= new Uint8Array(tiling.columns * tiling.rows);
  const { cells, body } = darkness;
  if (cells[cell] === 0) {
    const { span, flipped } = tiling.blockAt(body.at, body.size);
    const block = { column: cell % tiling.columns, row: Math.floor(cell / tiling.columns), span, flipped };
    cells[cell] = isBlindedAt(darkness, tiling.centreOf(block)) ? BLINDED : SEES;
  }
  return cells[cell] === BLINDED;
}
