import { type Box, boxHolds, type Point } from "../geometry/point.ts";
import { type Path, refuse } from "../rules/faults.ts";
import type { Rulebook } from "../rules/pack.ts";
import { openRulebook } from "../rules/rulebook.ts";
import { type Height, type Levels, levelNamed, type Position, stackLevels } from "./levels.ts";
import { keepWithin } from "./limits.ts";
import type { FlatPlace, Place, PlaceWithHeight, SceneData } from "./schema.ts";
import { labelOf, readLabel } from "./space/labels.ts";
import { spaceOf } from "./space/layout.ts";
import type { Space } from "./space/space.ts";
import { type Block, spanOf } from "./space/tiling.ts";
import { describeLength, PER_SQUARE, type Unit } from "./units.ts";

/** The empty map and its rules. Once compiled, every length is in squares; `scale` converts at the door. */
export interface Board extends Levels {
  readonly unit: Unit;
  /** The scene's units in one square. */
  readonly scale: number;
  readonly bounds: Box;
  readonly space: Space;
  readonly rules: Rulebook;
}

export function layBoard({ unit, size, grid, rules: packs, system, levels }: SceneData): Board {
  const rules = openRulebook(packs, system);
  const scale = PER_SQUARE[unit];
  const width = size[0] / scale;
  const height = size[1] / scale;
  const bounds = { left: 0, top: 0, right: width, bottom: height };
  const space = spaceOf(grid && { ...grid, diagonals: grid.diagonals ?? rules.movement.diagonals }, bounds, scale);
  if (grid) keepWithin("squares", space.cells.columns * space.cells.rows, ["size"]);
  else keepWithin("area", width * height, ["size"], "squares");
  return { unit, scale, bounds, space, rules, ...stackLevels(levels, scale) };
}

export function inSquares({ scale }: Board, point: Point): Point {
  return [point[0] / scale, point[1] / scale];
}

/** A length in the scene's unit, rid of the rounding that conversion leaves. */
export function lengthInUnits({ scale }: Board, squares: number): number {
  return Math.round(squares * scale * 1e11) / 1e11;
}

export function inUnits(board: Board, point: Point): [x: number, y: number] {
  return [lengthInUnits(board, point[0]), lengthInUnits(board, point[1])];
}

/** The cell of the map that a label names. */
export function cellNamed({ space }: Board, label: string, path: Path): Block {
  const { cells } = space;
  const [name] = cells.names;
  if (space.labelOf({ at: [0, 0], size: 0 }) === undefined)
    refuse(path, `\`${label}\` needs a grid, and this scene has none: give coordinates, or add \`grid: {}\``);
  const [column, row] =
    readLabel(label) ?? refuse(path, `\`${label}\` is not a ${name}: write letters, then a number, as in \`C4\``);
  const cell = { column, row, span: 1, flipped: false };
  if (cells.holds(cell)) return cell;
  const isCut = column < cells.columns && row >= 0 && row < cells.rows;
  const extent = isCut
    ? "as its centre is past the edge"
    : `which runs from A1 to ${labelOf(cells.columns - 1, cells.rows - 1)}`;
  refuse(path, `${name} \`${label}\` is off the map, ${extent}`);
}

/** The block of a base whose top left cell has this label, on the map or not. It points as it does at `from`. */
export function blockNamed(board: Board, label: string, size: number, path: Path, from?: Point): Block {
  const { cells } = board.space;
  const { column, row } = cellNamed(board, label, path);
  return {
    column,
    row,
    span: spanOf(cells.cell, size),
    flipped: from !== undefined && cells.blockAt(from, size).flipped,
  };
}

/** Where the centre of a base of this size is at a place, in squares. A label names the base's top left cell. */
export function centreAt(board: Board, place: FlatPlace, size: number, path: Path, from?: Point): Point {
  if (typeof place !== "string") {
    const centre = inSquares(board, place);
    if (boxHolds(board.bounds, centre[0], centre[1])) return centre;
    const corner = inUnits(board, [board.bounds.right, board.bounds.bottom]);
    refuse(path, `[${place.join(", ")}] is off the map, which runs from [0, 0] to [${corner.join(", ")}]`);
  }
  const { cells } = board.space;
  const block = blockNamed(board, place, size, path, from);
  if (cells.holds(block)) return cells.centreOf(block);
  const [one, many] = cells.names;
  refuse(
    path,
    `a creature ${block.span} ${many} across does not fit on the map with \`${place}\` as its top left ${one}`,
  );
}

/** A place as it is said at the table: its cell on a grid, else its coordinates. */
export function describePlace({ space, scale }: Board, at: Point, size = 0): string {
  return space.labelOf({ at, size }) ?? `(${at.map((squares) => Math.round(squares * scale * 100) / 100).join(", ")})`;
}

export const hasHeight = (place: Place): place is PlaceWithHeight => typeof place === "object" && !Array.isArray(place);

export const flatPlaceOf = (place: Place): FlatPlace => (hasHeight(place) ? place.at : place);

/** The level and altitude of a place. One that names a level is on its ground; what else it leaves out is as `usual`. */
export function heightOf(board: Board, place: Place, path: Path, usual?: Height): Height {
  const { level, altitude }: Partial<PlaceWithHeight> = hasHeight(place) ? place : {};
  const kept = level === undefined ? usual : undefined;
  return {
    level: kept?.level ?? levelNamed(board, level, [...path, "level"]),
    altitude: altitude === undefined ? (kept?.altitude ?? 0) : altitude / board.scale,
  };
}

/** `centreAt` with `heightOf`. */
export function positionOf(board: Board, place: Place, size: number, path: Path, usual?: Height): Position {
  const at = centreAt(board, flatPlaceOf(place), size, hasHeight(place) ? [...path, "at"] : path);
  return { at, ...heightOf(board, place, path, usual) };
}

/** A position as an answer gives it. */
export function placeOf(
  board: Board,
  { at, level, altitude }: Position,
): { at: Point; level: string; altitude: number } {
  return { at: inUnits(board, at), level: level.id, altitude: lengthInUnits(board, altitude) };
}

/** What follows a place as it is said: its level if there are several, and its altitude. It may be empty. */
export function describeHeight({ levels, unit }: Board, { level, altitude }: Height): string {
  const parts = [
    ...(levels.length > 1 ? [level.name] : []),
    ...(altitude === 0 ? [] : [`${describeLength(Math.abs(altitude), unit)} ${altitude > 0 ? "up" : "down"}`]),
  ];
  return parts.length > 0 ? ` (${parts.join(", ")})` : "";
}
