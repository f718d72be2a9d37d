// How a picture is cut up for a seat. The page imports this too, so it uses nothing of Node's.

import { type Box, boxAround, boxesMeet, type Ring } from "../../geometry/index.ts";
import type { PieceData } from "../../index.ts";
import { memoize } from "../../memoize.ts";
import { exploredOn, fogNear, type Outlines, type View } from "../../play/index.ts";
import { PER_SQUARE } from "../../scene/index.ts";
import type { PlacedPicture, SeatState } from "../protocol.ts";

/** A tile's side, in its own pixels. */
export const TILE = 512;

/** Its `level` is one of detail. At 0 its pixels are the picture's own, and each level up halves them. */
export interface PictureTile {
  readonly level: number;
  readonly column: number;
  readonly row: number;
}

export const STAMP_HEADER = "tile-stamp";

export const nameOfTile = ({ level, column, row }: PictureTile): string => `${level}/${column}/${row}`;

/** The level at which one tile holds the whole picture. */
export function topLevel({ width, height }: PlacedPicture): number {
  return Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / TILE)));
}

/** In the scene's unit. A tile at the picture's edge reaches past it, and is clear there. */
export function boxOfTile({ rect, width, height }: PlacedPicture, { level, column, row }: PictureTile): Box {
  const across = (TILE * 2 ** level * rect[2]) / width;
  const down = (TILE * 2 ** level * rect[3]) / height;
  const [left, top] = [rect[0] + column * across, rect[1] + row * down];
  return { left, top, right: left + across, bottom: top + down };
}

/** The four tiles of the level below. */
export function quartersOf({ level, column, row }: PictureTile): PictureTile[] {
  return [0, 1, 2, 3].map((i) => ({ level: level - 1, column: column * 2 + (i % 2), row: row * 2 + (i >> 1) }));
}

export function isOnPicture(picture: PlacedPicture, { level, column, row }: PictureTile): boolean {
  const side = TILE * 2 ** level;
  return level <= topLevel(picture) && column * side < picture.width && row * side < picture.height;
}

/** What a seat may be shown of a picture. */
export interface ExploredPicture {
  readonly picture: PlacedPicture;
  readonly explored: Outlines;
  /** The scene's units in one square. */
  readonly scale: number;
  /** Of an upper level: its floor, then each piece of stairs, as polygons that do not overlap. The rest is open air. */
  readonly footing: readonly (readonly (readonly Ring[])[])[] | undefined;
}

const footings = memoize(({ levels = [], terrain }: View["scene"]) => {
  const ringsOf = (pieces: readonly PieceData[]): Ring[][] =>
    pieces.flatMap(({ polygon, holes = [] }) => (polygon ? [[polygon, ...holes]] : []));
  return new Map(
    levels.slice(1).map(({ id }) => {
      const floor = terrain.filter(
        ({ level, guessed, elevation }) => level === id && guessed && elevation === undefined,
      );
      const stairs = terrain.filter(({ level, to }) => to !== undefined && (level === id || to === id));
      return [id, [ringsOf(floor), ...stairs.map((piece) => ringsOf([piece]))]];
    }),
  );
});

/** `level` is the id of a level of the seat's scene. Nothing, if the seat knows of no picture there. */
export function exploredPictureOf({ pictures, view }: SeatState, level?: string): ExploredPicture | undefined {
  const picture = pictures.find((each) => each.level === undefined || each.level === level);
  const explored = exploredOn(view, picture?.level)?.fog.explored;
  const footing = footings(view.scene).get(picture?.level ?? "");
  return picture && explored && { picture, explored, scale: PER_SQUARE[view.scene.unit], footing };
}

/** The outlines of what is explored in and near a tile. */
export function outlinesIn({ picture, explored, scale }: ExploredPicture, tile: PictureTile): (readonly Ring[])[] {
  return fogNear(explored, boxOfTile(picture, tile), scale);
}

const textOf = memoize((rings: readonly Ring[]) => JSON.stringify(rings));

/** All that a tile's pixels depend on, its place aside. `outlines` are those of `outlinesIn`. */
export function recipeOf(shown: ExploredPicture, tile: PictureTile, outlines: readonly (readonly Ring[])[]): string {
  const { picture, footing } = shown;
  const box = boxOfTile(picture, tile);
  const near = footing?.flat().filter(([rim]) => boxesMeet(boxAround(rim), box)) ?? [];
  return `${picture.rect}${[...outlines, ...near].map((rings) => textOf(rings)).join("")}`;
}

/** A recipe in short (FNV-1a), by which a page tells whether the tile that it holds is out of date. */
export function stampOf(recipe: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < recipe.length; i++) hash = Math.imul(hash ^ recipe.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}
