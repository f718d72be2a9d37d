// The map as a side last perceived or touched it. A memory holds copies, so the scene may change under it unnoticed.
// Shapes are in squares, and sets of cells are text from `codec.ts`.

import type { Ring } from "../../geometry/point.ts";
import type { Segment } from "../../geometry/segments.ts";
import type { LightData, PieceData } from "../../scene/schema.ts";
import type { ByName } from "../records.ts";
import { cached } from "../sharing.ts";
import type { Tiled } from "./lattice.ts";

/** A type of terrain and its settings, with no shape or id. Only stairs name levels. */
export type ApparentTerrain = PieceData;

/** Where an upper level has no floor. It is remembered as an area is, and never sent as one. */
export const HOLE: ApparentTerrain = { type: "_hole" };

export const isHole = ({ type }: ApparentTerrain): boolean => type === HOLE.type;

/** As much of an area as lies in one tile. */
export interface TileArea {
  readonly apparent: ApparentTerrain;
  /** Filled even-odd. */
  readonly rings: readonly Ring[];
}

export interface KnownArea extends TileArea {
  /** It is known only in these. */
  readonly cells: string;
}

/** All the lines of one apparent terrain in one tile, with no trace of the pieces that they were drawn as. */
export interface TileLines {
  readonly apparent: ApparentTerrain;
  readonly segments: readonly Segment[];
}

/** An empty field is left out. */
export interface RememberedTile {
  /** The game's `clock` when it was last brought up to date. */
  readonly time: number;
  /** The ground that has been perceived or touched. A cell that a wall crosses never is. */
  readonly explored?: string | undefined;
  /** Where the picture shows a solid thing that has been seen. */
  readonly solid?: string | undefined;
  readonly areas?: readonly KnownArea[] | undefined;
  readonly lines?: readonly TileLines[] | undefined;
  /** Doors and round things, which are known whole, in the scene's unit. Each is in every tile that its box touches. */
  readonly objects?: readonly PieceData[] | undefined;
  readonly lights?: readonly LightData[] | undefined;
}

/** Of one level. */
export type Memory = Tiled<RememberedTile>;

/** By the id of each level. */
export type Memories = ByName<Memory>;

export const BLANK_TILE: RememberedTile = { time: 0 };

export const isBlank = (tile: RememberedTile): boolean => Object.keys(tile).length === 1;

/** Equal for two things that are alike. */
export const cachedJson = (thing: object): string => cached(thing, "text", [], () => JSON.stringify(thing));

export const isAlike = (a: object, b: object): boolean => a === b || cachedJson(a) === cachedJson(b);

export const isAmong = (thing: object, list: readonly object[]): boolean => list.some((each) => isAlike(each, thing));

export const isSameArea = (a: TileArea, b: TileArea): boolean =>
  isAlike(a.apparent, b.apparent) && isAlike(a.rings, b.rings);
