// Where a mover would be blinded, remembered for as long as the lights and the terrain stay as they are.

import type { Point } from "../../geometry/point.ts";
import { memoize, memoizePair } from "../../memoize.ts";
import type { Creature } from "../../scene/creatures.ts";
import { type Height, isSameHeight } from "../../scene/levels.ts";
import type { Scene } from "../../scene/scene.ts";
import { terrainAround } from "../../scene/storeys.ts";
import type { Terrain } from "../../scene/terrain.ts";
import { canBeBlinded, isBlinded } from "../sight/blinded.ts";
import { isHinderedWhenBlinded } from "../speed.ts";
import { stand } from "../stance.ts";

export interface Darkness {
  readonly scene: Scene;
  readonly body: Creature;
  /** The height that it is judged at, and what the body meets there. */
  readonly where: Height;
  readonly terrain: Terrain;
  /** On a grid, for each block by its top left cell: 0 until judged, then `SEES` or `BLINDED`. */
  cells: Uint8Array | undefined;
}

const SEES = 1;
const BLINDED = 2;

const MOST_KEPT = 64;

const kept = memoize((_: Terrain) => new Map<string, Darkness>());

const atOwnHeight = memoizePair((scene: Scene, body: Creature) => findDarkness(scene, body, body));

/** `undefined` when the creature is blinded nowhere, or the rules in force make nothing of it. */
export const darknessFor = (scene: Scene, body: Creature, where: Height): Darkness | undefined =>
  isSameHeight(body, where) ? atOwnHeight(scene, body) : findDarkness(scene, body, where);

function findDarkness(scene: Scene, body: Creature, { level, altitude }: Height): Darkness | undefined {
  const { terrain, board } = scene;
  if (!isHinderedWhenBlinded(board.rules, body) || !canBeBlinded(scene, body)) return undefined;
  const lanterns = scene.creatures.filter((other) => other.light && other.id !== body.id);
  const { senses, light, size, height, conditions, traits, native, swimSpeed } = body;
  const key = JSON.stringify([
    [senses, light, size, height, conditions, traits, native, swimSpeed, level.id, altitude],
    board.space.cells.blockAt(body.at, size).flipped,
    lanterns.map((other) => [other.at, other.level.id, other.altitude, other.light]),
  ]);
  const known = kept(terrain);
  let darkness = known.get(key);
  if (darkness?.scene.lights !== scene.lights) {
    if (known.size >= MOST_KEPT) known.delete(known.keys().next().value as string);
    const where = { level, altitude };
    darkness = { scene, body, where, terrain: terrainAround(scene, where, height), cells: undefined };
    known.set(key, darkness);
  }
  return darkness;
}

export function isBlindedAt({ scene, body, where }: Darkness, point: Point): boolean {
  return isBlinded(scene, stand(scene, body, point, where));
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
