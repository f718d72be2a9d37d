// What is known is kept on a lattice of small cells, gathered in tiles. Neither has to do with the scene's grid.

import { groupBy } from "../../geometry/groups.ts";
import { boxOfMask, cellsOf, cropMask, type Mask, maskOfBox } from "../../geometry/mask.ts";
import { type Box, boxAround, cornersOf, EPSILON, growBox, type Point, type Ring } from "../../geometry/point.ts";
import { scanInside, scanTouching } from "../../geometry/scan.ts";

/** Cells along a square's side. */
export const FOG_DENSITY = 32;
/** Squares along a tile's side. */
export const TILE = 8;

/** In squares. An edge that follows the side of a cell to within rounding does not cross it. */
export const SLACK = 10 * EPSILON;

export function scaleBox({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left * by, top: top * by, right: right * by, bottom: bottom * by };
}

/** The box of whole cells, or of larger steps, round a box in squares. */
export function fogCellsRound(box: Box, density = FOG_DENSITY): Box {
  const { left, top, right, bottom } = scaleBox(growBox(box, -SLACK), density);
  return { left: Math.floor(left), top: Math.floor(top), right: Math.ceil(right), bottom: Math.ceil(bottom) };
}

/** The cells that lie wholly inside some rings and in a box, all in squares. */
export function cellsInside(rings: readonly Ring[], within: Box): Mask {
  return scanInside(rings, { density: FOG_DENSITY, within: fogCellsRound(within), slack: SLACK });
}

/** The same, for those that lie even partly inside. */
export function fogCellsTouching(rings: readonly Ring[], within: Box): Mask {
  return scanTouching(rings, { density: FOG_DENSITY, within: fogCellsRound(within), slack: SLACK });
}

/** In squares: how far short of a true outline its cells may fall, and a little more. */
const NEAR = 2 / FOG_DENSITY;

/** Whether a point may be in the shape that a mask was scanned from. */
export function comesNear(mask: Mask, point: Point): boolean {
  return cropMask(mask, fogCellsRound(boxAround([point], NEAR))).length > 0;
}

/** A tile's column and row. */
export type TilePlace = Point;

/** In squares. */
export function boxOfTile([column, row]: TilePlace): Box {
  return scaleBox({ left: column, top: row, right: column + 1, bottom: row + 1 }, TILE);
}

export const tileHolding = ([x, y]: Point): TilePlace => [Math.floor(x / TILE), Math.floor(y / TILE)];

export const cellsOfTile = (place: TilePlace): Box => scaleBox(boxOfTile(place), FOG_DENSITY);

/** The tiles of a map. There are some beyond its far sides, for what lies along those. */
const tilesOfMap = (bounds: Box): Box => ({ ...fogCellsRound(growBox(bounds, 2 * SLACK), 1 / TILE), left: 0, top: 0 });

/** The tiles of a map that some rings reach, if only at their rim. */
export function tilesTouching(rings: readonly Ring[], bounds: Box): TilePlace[] {
  return cellsOf(scanTouching(rings, { density: 1 / TILE, within: tilesOfMap(bounds), slack: -SLACK }));
}

export const tilesInBox = (box: Box, bounds: Box): TilePlace[] => tilesTouching([cornersOf(box)], bounds);

/** The tiles that a box reaches into. */
export function fogTilesRound(box: Box): TilePlace[] {
  const tiles = fogCellsRound(box, 1 / TILE);
  return cellsOf(maskOfBox({ ...tiles, left: Math.max(0, tiles.left), top: Math.max(0, tiles.top) }));
}

/** The tiles in the box round a mask. */
export const tilesUnder = (mask: Mask): TilePlace[] => fogTilesRound(scaleBox(boxOfMask(mask), 1 / FOG_DENSITY));

/** Something for each of some tiles, by row and then by column, so that a change copies one row and not the map. */
export type Tiled<T> = Readonly<Record<number, Readonly<Record<number, T>>>>;

export function fogTileAt<T>(tiled: Tiled<T>, [column, row]: TilePlace): T | undefined {
  return tiled[row]?.[column];
}

/** Row by row. */
export function fogTilesOf<T>(tiled: Tiled<T>): [TilePlace, T][] {
  return Object.entries(tiled).flatMap(([row, tiles]) =>
    Object.entries(tiles).map(([column, tile]): [TilePlace, T] => [[Number(column), Number(row)], tile]),
  );
}

/** A tile given as `undefined` is taken out. */
export function withTiles<T>(tiled: Tiled<T>, changes: readonly (readonly [TilePlace, T | undefined])[]): Tiled<T> {
  if (changes.length === 0) return tiled;
  const rows = { ...tiled };
  for (const [row, changed] of groupBy(changes, ([place]) => place[1])) {
    const tiles = { ...rows[row] };
    for (const [[column], tile] of changed) {
      if (tile === undefined) delete tiles[column];
      else tiles[column] = tile;
    }
    if (Object.keys(tiles).length > 0) rows[row] = tiles;
    else delete rows[row];
  }
  return rows;
}
