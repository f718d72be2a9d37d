import { type Box, boxHolds, type Point } from "../geometry/point.ts";
import { type Path, refuse } from "../rules/faults.ts";
import type { Rulebook } from "../rules/pack.ts";
import { openRulebook } from "../rules/rulebook.ts";
import { blockAt, centreOf, type Grid, gridOver, labelOf, readLabel, spanOf } from "./grid.ts";
import { keepWithin } from "./limits.ts";
import type { Place, SceneData } from "./schema.ts";
import { PER_SQUARE, type Unit } from "./units.ts";

/** The empty map and its rules. Once compiled, every length is in squares; `scale` converts at the door. */
export interface Board {
  readonly unit: Unit;
  /** The scene's units in one square. */
  readonly scale: number;
  readonly bounds: Box;
  readonly grid: Grid | undefined;
  readonly rules: Rulebook;
}

export function layBoard({ unit, size, grid, rules }: SceneData): Board {
  const scale = PER_SQUARE[unit];
  const width = size[0] / scale;
  const height = size[1] / scale;
  const cells = grid && gridOver(width, height, (grid.size ?? scale) / scale, grid.diagonals ?? "alternating");
  keepWithin("squares", cells ? cells.columns * cells.rows : width * height, ["size"]);
  return {
    unit,
    scale,
    bounds: { left: 0, top: 0, right: width, bottom: height },
    grid: cells,
    rules: openRulebook(rules),
  };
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

/** The column and row of a square that is on the map. */
export function cellNamed({ grid }: Board, label: string, path: Path): Point {
  if (!grid) refuse(path, `\`${label}\` needs a grid, and this scene has none: give coordinates, or add \`grid: {}\``);
  const cell =
    readLabel(label) ?? refuse(path, `\`${label}\` is not a square: write letters, then a number, as in \`C4\``);
  if (cell[0] >= grid.columns || cell[1] < 0 || cell[1] >= grid.rows) {
    refuse(
      path,
      `square \`${label}\` is off the map, which runs from A1 to ${labelOf(grid.columns - 1, grid.rows - 1)}`,
    );
  }
  return cell;
}

/** Where the centre of a base of this size is at a place, in squares. A label names the base's top left square. */
export function centreAt(board: Board, place: Place, size: number, path: Path): Point {
  if (typeof place !== "string") {
    const centre = inSquares(board, place);
    if (boxHolds(board.bounds, centre[0], centre[1])) return centre;
    const corner = inUnits(board, [board.bounds.right, board.bounds.bottom]);
    refuse(path, `[${place.join(", ")}] is off the map, which runs from [0, 0] to [${corner.join(", ")}]`);
  }
  const [column, row] = cellNamed(board, place, path);
  const grid = board.grid as Grid;
  const span = spanOf(grid, size);
  if (column + span > grid.columns || row + span > grid.rows) {
    refuse(path, `a creature ${span} squares across does not fit on the map with \`${place}\` as its top left square`);
  }
  return centreOf(grid, { column, row, span });
}

/** A place as it is said at the table: its square on a grid, else its coordinates. */
export function describePlace(board: Board, centre: Point, size = 0): string {
  if (board.grid) {
    const { column, row } = blockAt(board.grid, centre, size);
    return labelOf(column, row);
  }
  return `(${centre.map((squares) => Math.round(squares * board.scale * 100) / 100).join(", ")})`;
}
