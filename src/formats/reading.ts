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
  /** Fetches a pack file that the scene lists under `rules`. Without this, a scene must carry its packs inside it. */
  readonly readPack?: ((name: string) => Promise<Source | undefined>) | undefined;
}

/** What a file holds, before `createScene` has checked it. */
export interface Reading {
  readonly format: Format;
  readonly data: SceneData;
  /** What was assumed, approximated or left behind, in plain sentences. */
  readonly notes: readonly string[];
  /** Empty unless the map has levels. */
  readonly levels: readonly Level[];
  /** The one of `levels` that `data` holds. */
  readonly level?: Level | undefined;
}
