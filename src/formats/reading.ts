import type { SystemName } from "../rules/systems.ts";
import type { SceneData } from "../scene/schema.ts";
import type { Source } from "./source.ts";

export type Format = "scene" | "uvtt" | "foundry" | "moving-ai";

/** One floor of a map that has several. */
export interface Level {
  readonly id: string;
  readonly name: string;
}

export interface ReadOptions {
  /** One level to open as a flat scene: its name, id or number from 1. By default they all open, as one scene. */
  readonly level?: string | undefined;
  /** A file name or data URL to use as the picture, in place of the file's own. */
  readonly picture?: string | undefined;
  /** The game to open it under, in place of the file's own. */
  readonly system?: SystemName | undefined;
  /** Fetches a pack file that the scene lists under `rules`. Without this, a scene must carry its packs inside it. */
  readonly readPack?: ((name: string) => Promise<Source | undefined>) | undefined;
}

/** A point of the source is at `(x - origin[0]) * scale, (y - origin[1]) * scale` in the scene. */
export interface Coordinates {
  readonly origin: readonly [x: number, y: number];
  /** The scene's units in one of the source's. */
  readonly scale: number;
}

/** Something in the scene, and a thing in the source that it came from. Either may be in several such pairs. */
export interface SourceId {
  readonly sourceId: string;
  readonly list: "terrain" | "lights" | "creatures";
  readonly id: string;
}

/** One of the pictures that a map is built of. It is mirrored, then turned, both about the centre of its `rect`. */
export interface PictureTile {
  /** A file name or a data URL. */
  readonly src: string;
  readonly rect: readonly [x: number, y: number, width: number, height: number];
  /** In degrees, clockwise. */
  readonly rotation: number;
  readonly mirrored: readonly [leftToRight: boolean, topToBottom: boolean];
  /** From 0 to 1. */
  readonly opacity: number;
}

/** The picture of a level that has no background, as tiles. Lengths are in the scene's unit. */
export interface TiledPicture {
  /** The id of one of `data.levels`, or `undefined` for the scene's own picture, which is the first level's. */
  readonly level: string | undefined;
  /** Where the whole picture lies. Tiles may reach past it. */
  readonly rect: PictureTile["rect"];
  /** In the order in which they are drawn. */
  readonly tiles: readonly PictureTile[];
}

/** What a file holds, before `createScene` has checked it. */
export interface Reading<Of extends Format = Format> {
  readonly format: Of;
  readonly data: SceneData;
  /** What was assumed, approximated or left behind, in plain sentences. */
  readonly notes: readonly string[];
  /** Empty unless the map has levels. */
  readonly levels: readonly Level[];
  /** The one of `levels` that `data` holds, unless it holds them all. */
  readonly level?: Level | undefined;
  /** The pictures that `data` lacks, and that can be put together from other files. */
  readonly tiledPictures?: readonly TiledPicture[] | undefined;
  readonly coordinates: Coordinates;
  /** Empty unless the format has ids of its own. */
  readonly sourceIds: readonly SourceId[];
}

/** A reading that is all in its `data`: it has one level, in the file's own coordinates, and needs no notes. */
export function plainReading<Of extends Format>(format: Of, data: SceneData): Reading<Of> {
  return { format, data, notes: [], levels: [], coordinates: { origin: [0, 0], scale: 1 }, sourceIds: [] };
}
