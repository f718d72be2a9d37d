// Where a piece lies in height. Heights are in squares above elevation 0, as if each level's ground were flat.
import { EPSILON } from "../geometry/point.ts";
import type { Board } from "./board.ts";
import { type Level, levelNamed } from "./levels.ts";

export interface Band {
  /** None for terrain that is everywhere. */
  readonly level: Level | undefined;
  readonly bottom: number;
  readonly top: number;
  /** None when it reaches the next level. */
  readonly height: number | undefined;
}

export const EVERYWHERE: Band = { level: undefined, bottom: -Infinity, top: Infinity, height: undefined };

/** With no height, it reaches the next level above its bottom. */
export function bandOf(board: Board, id: string | undefined, altitude = 0, height?: number): Band {
  const level = levelNamed(board, id, ["level"]);
  const bottom = level.elevation + altitude;
  const ceiling = board.levels.find(({ elevation }) => elevation > bottom + EPSILON)?.elevation ?? Infinity;
  return { level, bottom, top: height === undefined ? ceiling : bottom + height, height };
}

/** Whether it starts above its level's ground. */
export const hangs = ({ level, bottom }: Band): boolean => level !== undefined && bottom > level.elevation + EPSILON;

export const startsAt = ({ bottom }: Band, height: number): boolean => Math.abs(bottom - height) <= EPSILON;

/** Whether a body that reaches from `feet` to `head` is in the band. To stand on its top is not to be in it. */
export const bandMeets = (band: Band, feet: number, head: number): boolean =>
  startsAt(band, feet) || (band.top > feet + EPSILON && band.bottom < Math.max(feet, head - EPSILON));
