// What the tools work on: the things of one level, and none of any other.
import type { PieceData, Scene } from "../../index.ts";
import type { TerrainType } from "../../rules/index.ts";
import type { Board, Level, Piece } from "../../scene/index.ts";
import type { Things } from "../game-master-page/selection.ts";
import type { Entries } from "../game-master-page/table.ts";

export interface ThingsOnLevel extends Things {
  readonly board: Board;
  readonly level: Level;
}

/** Stairs are on both of their levels, and what has no level is on all. A tall wall is only on the one that it stands on. */
const isOnLevel = ({ kind }: Piece, { id }: Level): boolean =>
  !kind.level || kind.level.id === id || kind.to?.id === id;

export function onlyOn({ terrain, lights, creatures }: Things, level: Level): Things {
  const isHere = (thing: { level: Level }): boolean => thing.level.id === level.id;
  return {
    terrain: terrain.filter((piece) => isOnLevel(piece, level)),
    lights: lights.filter(isHere),
    creatures: creatures.filter(isHere),
  };
}

export function thingsOn({ board, terrain, lights, creatures }: Scene, level: Level): ThingsOnLevel {
  return { board, level, ...onlyOn({ terrain: terrain.pieces, lights, creatures }, level) };
}

/** The `level` of something new. A flat scene's file names none. */
export const levelField = ({ levels }: Board, { id }: Level): { level?: string } =>
  levels.length > 1 ? { level: id } : {};

/** The next level up, or with `by` -1 down. */
export const levelBeside = ({ levels }: Board, { id }: Level, by: 1 | -1): Level | undefined =>
  levels[levels.findIndex((level) => level.id === id) + by];

export const hasEffect = ({ effects = {} }: TerrainType, name: string): boolean =>
  Object.values(effects).some(({ does }) => does === name);

export const joinsLevels = (type: TerrainType): boolean => hasEffect(type, "joinsLevels");

/** Where stairs on a level lead: where they are `wanted` to if they can, else up, else down. */
export function levelLedTo(board: Board, from: Level, wanted?: string): Level | undefined {
  const named = board.levels.find(({ id }) => id === wanted && id !== from.id);
  return named ?? levelBeside(board, from, 1) ?? levelBeside(board, from, -1);
}

/** The things as they would be written on another level. Stairs that led there lead back. */
export function movedToLevel({ terrain, lights, creatures }: Things, id: string | undefined): Entries {
  const moved = ({ data, kind }: Piece): PieceData => ({
    ...data,
    level: id,
    ...(kind.to && { to: kind.to.id === id ? kind.level?.id : kind.to.id }),
  });
  return {
    terrain: terrain.map(moved),
    lights: lights.map(({ data }) => ({ ...data, level: id })),
    creatures: creatures.map(({ data }) => ({ ...data, level: id })),
  };
}
