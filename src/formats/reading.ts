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
  /** The level to open: its name, id or number from 1. By default, the one that the map starts on. */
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

/** What a file holds, before `createScene` has checked it. */
export interface Reading<Of extends Format = Format> {
  readonly format: Of;
  readonly data: SceneData;
  /** What was assumed, approximated or left behind, in plain sentences. */
  readonly notes: readonly string[];
  /** Empty unless the map has levels. */
  readonly levels: readonly Level[];
  /** The one of `levels` that `data` holds. */
  readonly level?: Level | undefined;
  readonly coordinates: Coordinates;
  /** Empty unless the format has ids of its own. */
  readonly sourceIds: readonly SourceId[];
}

/** A reading that is all in its `data`: it has one level, in the file's own coordinates, and needs no notes. */
export function plainReading<Of extends Format>(format: Of, data: SceneData): Reading<Of> {
  return { format, data, notes: [], levels: [], coordinates: { origin: [0, 0], scale: 1 }, sourceIds: [] };
}
