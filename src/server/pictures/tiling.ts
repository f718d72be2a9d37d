// How a picture is cut up for a seat. The page imports this too, so it uses nothing of Node's.
import type { Box } from "../../geometry/point.ts";
import type { Squares } from "../../play/index.ts";
import type { PlacedPicture } from "../protocol.ts";

/** A tile's side, in its own pixels. */
export const TILE = 512;

/** At level 0 a tile's pixels are the picture's own. Each level up halves them. */
export interface Tile {
  readonly level: number;
  readonly column: number;
  readonly row: number;
}

export const STAMP_HEADER = "tile-stamp";

export const nameOfTile = ({ level, column, row }: Tile): string => `${level}/${column}/${row}`;

/** The level at which one tile holds the whole picture. */
export function topLevel({ width, height }: PlacedPicture): number {
  return Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / TILE)));
}

/** In the scene's unit. A tile at the picture's edge reaches past it, and is clear there. */
export function boxOfTile({ rect, width, height }: PlacedPicture, { level, column, row }: Tile): Box {
  const across = (TILE * 2 ** level * rect[2]) / width;
  const down = (TILE * 2 ** level * rect[3]) / height;
  const [left, top] = [rect[0] + column * across, rect[1] + row * down];
  return { left, top, right: left + across, bottom: top + down };
}

/** The four tiles of the level below. */
export function quartersOf({ level, column, row }: Tile): Tile[] {
  return [0, 1, 2, 3].map((i) => ({ level: level - 1, column: column * 2 + (i % 2), row: row * 2 + (i >> 1) }));
}

export function isOnPicture(picture: PlacedPicture, { level, column, row }: Tile): boolean {
  const side = TILE * 2 ** level;
  return level <= topLevel(picture) && column * side < picture.width && row * side < picture.height;
}

/** The part of `explored` that a tile touches: its first square, and a string a row. */
export interface Mask {
  readonly column: number;
  readonly row: number;
  readonly rows: readonly string[];
}

/** `undefined` if none of the tile is explored. */
export function maskOf(picture: PlacedPicture, { size, explored }: Squares, tile: Tile): Mask | undefined {
  const { left, top, right, bottom } = boxOfTile(picture, tile);
  const [column, row] = [left, top].map((length) => Math.max(0, Math.floor(length / size)));
  const [columnsEnd, rowsEnd] = [right, bottom].map((length) => Math.max(0, Math.ceil(length / size)));
  const rows = explored.slice(row, rowsEnd).map((squares) => squares.slice(column, columnsEnd));
  return rows.some((squares) => squares.includes("1")) ? { column, row, rows } : undefined;
}

/** All that a tile's pixels depend on, its place aside. */
export function recipeOf(picture: PlacedPicture, { size }: Squares, mask: Mask): string {
  const rows = mask.rows.map((squares) => squares.slice(0, squares.lastIndexOf("1") + 1));
  return JSON.stringify([picture.rect, size, rows.slice(0, rows.findLastIndex(Boolean) + 1)]);
}

/** A recipe in short (FNV-1a), by which a page tells whether the tile that it holds is out of date. */
export function stampOf(recipe: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < recipe.length; i++) hash = Math.imul(hash ^ recipe.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}
