// The squares that a creature might perceive from where it stands, and the test of whether it does.
import {
  type Box,
  boxAround,
  boxHolds,
  cornersOf,
  distanceBetween,
  type Point,
  pointAlong,
} from "../../geometry/point.ts";
import { visitCellsIn } from "../../geometry/raster.ts";
import { pairOf } from "../../referee/sight/pair.ts";
import { isEyes, type Perception, perceive } from "../../referee/sight/perceive.ts";
import { screensBetween } from "../../referee/sight/screens.ts";
import { boxInRange, fanFrom } from "../../referee/sight/view.ts";
import { type Stance, stand } from "../../referee/stance.ts";
import { standpoint } from "../../scene/barriers.ts";
import type { Board } from "../../scene/board.ts";
import { type Body, type Creature, compileBody } from "../../scene/creatures.ts";
import { groundOf } from "../../scene/ground.ts";
import { layers, zonesAt } from "../../scene/layers.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Terrain } from "../../scene/terrain.ts";
import { meetsAny, terrainChanges } from "../changes.ts";
import { cached } from "../sharing.ts";
import { pointOn, type Segment } from "./segments.ts";
import { boxOfSquares, memoryGrid, TILE, tileKey } from "./squares.ts";

/** In squares. Ground further off than this is not explored, though creatures there are perceived. */
export const FURTHEST_GROUND = 100;
/** How far in front of a wall its face is looked at. */
const FACE = 1e-3;

export interface Patch {
  readonly key: string;
  /** Of the tile's first square. */
  readonly column: number;
  readonly row: number;
  readonly box: Box;
  readonly squares: readonly number[];
}

/** Every square that no full wall cuts off, tile by tile. */
export interface Outlook {
  readonly box: Box;
  readonly patches: readonly Patch[];
}

const figureOf = (board: Board): Body => cached(board, "figure", [], () => compileBody(board, { id: "", size: 0 }));

/** A sense that passes through walls finds creatures beyond them, but does not map the ground there. */
function findOutlook(terrain: Terrain, creature: Creature): Outlook {
  const { at, size, senses } = creature;
  const { cell, columns, rows } = memoryGrid(terrain.board);
  const range = Math.min(FURTHEST_GROUND, Math.max(0, ...senses.map((sense) => sense.range)) + size / 2 + 2 * cell);
  const within = boxInRange(terrain, at, range);
  const { modes } = screensBetween(
    terrain,
    creature,
    figureOf(terrain.board),
    senses.every(isEyes) ? "anything" : "solid",
  );
  const raster = { cell, columns: columns + 1, rows: rows + 1 };
  const patches = new Map<number, Patch & { squares: number[] }>();
  const take = (number: number): void => {
    const [column, row] = [number % raster.columns, Math.floor(number / raster.columns)];
    if (!boxHolds(within, (column + 0.5) * cell, (row + 0.5) * cell, cell)) return;
    const [left, top] = [column - (column % TILE), row - (row % TILE)];
    let patch = patches.get(top * raster.columns + left);
    if (!patch) {
      const box = boxOfSquares(cell, left, top, TILE);
      patch = { key: tileKey(left / TILE, top / TILE), column: left, row: top, box, squares: [] };
      patches.set(top * raster.columns + left, patch);
    }
    patch.squares.push((row - top) * TILE + column - left);
  };
  visitCellsIn(fanFrom(terrain, modes, standpoint(terrain, at), within), raster, cell / 2 + FACE, (first, end) => {
    for (let number = first; number < end; number++) take(number);
  });
  const all = [...patches.values()];
  return { box: boxAround([at, ...all.flatMap(({ box }) => cornersOf(box))]), patches: all };
}

/** In squares: a piece this far from a line may still bear on it, as an obstacle that someone is at does. */
export const bearingMargin = ({ rules, grid }: Board): number => rules.sight.nearCrossing + (grid?.cell ?? 1);

const outlooks = new WeakMap<Creature, { readonly terrain: Terrain; readonly outlook: Outlook }>();

/** The same object for as long as no change of terrain comes near it. */
export function outlookOf({ terrain, board }: Scene, creature: Creature): Outlook {
  const known = outlooks.get(creature);
  if (known?.terrain === terrain) return known.outlook;
  const holds = known && !meetsAny(terrainChanges(known.terrain, terrain), known.outlook.box, bearingMargin(board));
  const outlook = holds ? known.outlook : findOutlook(terrain, creature);
  outlooks.set(creature, { terrain, outlook });
  return outlook;
}

/** A spot is perceived when a person standing there would be. A chasm is seen at its lip. */
export function perceiveSpot(scene: Scene, observer: Stance, point: Point): Perception {
  const { board, terrain } = scene;
  let spot = stand(terrain, figureOf(board), point);
  if (spot.ground < observer.ground) {
    const zones = zonesAt(terrain, layers.shapesGround(terrain), point);
    spot = { ...spot, ground: groundOf(zones.filter(({ effect }) => !effect.drop)) };
  }
  return perceive(pairOf(scene, observer, spot));
}

const SAMPLES = [0.5, 0.05, 0.95];

/** Whether it perceives the near face of any of these segments. */
export function perceivesFace(scene: Scene, observer: Stance, segments: readonly Segment[]): boolean {
  return SAMPLES.some((share) =>
    segments.some((segment) => {
      const point = pointOn(segment, share);
      const face = pointAlong(point, observer.eye, Math.min(1, FACE / distanceBetween(point, observer.eye)));
      return perceiveSpot(scene, observer, face).concealment !== "total";
    }),
  );
}
