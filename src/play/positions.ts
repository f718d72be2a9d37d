// Positions as a game stores them, and whether two are the same.

import { distanceBetween, EPSILON, type Point } from "../geometry/point.ts";
import { type Board, inSquares, lengthInUnits } from "../scene/board.ts";
import { type Height, isSameHeight, type Level, levelNamed, type Position } from "../scene/levels.ts";
import type { Scene } from "../scene/scene.ts";
import type { Elevated, Whereabouts } from "./game.ts";

/** Of two positions on boards with the same levels. One that is not there is nowhere. */
export function isSamePosition(a: Position | undefined, b: Position | undefined): boolean {
  return a !== undefined && b !== undefined && distanceBetween(a.at, b.at) <= EPSILON && isSameHeight(a, b);
}

/** Whether a creature is in both scenes, at the same position. */
export const hasStayed = (id: string, before: Scene, after: Scene): boolean =>
  isSamePosition(before.creatureById.get(id), after.creatureById.get(id));

export function storedHeight({ board, data }: Scene, { level, altitude }: Height): Elevated {
  return {
    ...(data.levels?.length ? { level: level.id } : {}),
    ...(altitude !== 0 && { altitude: lengthInUnits(board, altitude) }),
  };
}

/** Where a clue or a mark puts a creature, or for a sound where it was heard from. */
export function positionOfMark(board: Board, mark: Whereabouts): Position {
  const { level, altitude = 0 } = mark.kind === "last-seen" ? mark.creature : mark;
  const at = mark.kind === "last-seen" ? (mark.creature.at as Point) : mark.kind === "pinpoint" ? mark.at : mark.from;
  return { at: inSquares(board, at), level: levelNamed(board, level, ["level"]), altitude: altitude / board.scale };
}

/** Whether it is a pinpoint, and the creature stands there. */
export function isPinpointAt(board: Board, mark: Whereabouts | undefined, position: Position): boolean {
  return mark?.kind === "pinpoint" && isSamePosition(positionOfMark(board, mark), position);
}

/** The highest level that is no higher than an elevation, or else the lowest. */
export const levelAt = ({ levels }: Board, elevation: number): Level =>
  levels.findLast((level) => level.elevation <= elevation + EPSILON) ?? levels[0];

/**
 * A height of a seat's scene on the true board, or the other way round. The two name levels differently, and agree on
 * elevations. Where the board lacks the level, it is the same height over the one below.
 */
export function heightOn(board: Board, { level, altitude }: Height): Height {
  const same = levelAt(board, level.elevation);
  const above = level.elevation - same.elevation;
  return { level: same, altitude: above > EPSILON ? above + Math.max(0, altitude) : altitude };
}
