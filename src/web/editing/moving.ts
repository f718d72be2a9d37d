import { boxAround, boxOfShape, cornersOf, type Point } from "../../geometry/index.ts";
import type { PieceData, Scene } from "../../index.ts";
import { type Board, inSquares, inUnits, lengthInUnits, shiftOnMap } from "../../scene/index.ts";
import type { Things } from "../game-master-page/selection.ts";
import type { Entries } from "../game-master-page/table.ts";
import { cellsIn, rangesOf } from "./cells.ts";
import { standingAt } from "./rounding.ts";

export const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];

/** Whether any of the things can move only by whole cells, on a grid. */
export const keepToCells = ({ creatures, terrain }: Things): boolean =>
  creatures.length > 0 || terrain.some(({ data }) => data.cells);

/** The nearest shift that the things can all make together: creatures and painted cells keep to the grid and the map. */
export function possibleShift({ space, bounds }: Board, things: Things, shift: Point): Point {
  if (!keepToCells(things)) return shift;
  const held = [
    ...things.creatures.map(space.footprintOf).map(({ centres, radius }) => boxAround(centres, radius)),
    ...things.terrain.flatMap(({ data }) =>
      data.cells ? boxAround(cellsIn(data.cells).map(space.cells.centreOf)) : [],
    ),
  ];
  return shiftOnMap(space, bounds, boxAround(held.flatMap(cornersOf)), shift);
}

/** A point that moves with the things. */
export function anchorOf({ creatures, lights, terrain }: Things): Point {
  return [...creatures, ...lights].at(0)?.at ?? cornersOf(boxOfShape(terrain[0].shape))[0];
}

export const times = ([x, y]: Point, factor: number): Point => [x * factor, y * factor];

/** Enlarged by `factor` from the map's corner, then shifted. Painted cells are only shifted, by whole cells. */
export function shiftedPiece(board: Board, data: PieceData, shift: Point, factor = 1): PieceData {
  const moved = (point: Point) => inUnits(board, plus(times(inSquares(board, point), factor), shift));
  const grown = (length: number): number => lengthInUnits(board, (length / board.scale) * factor);
  const { rect, circle, polygon, holes, line, width, cells } = data;
  if (rect) return { ...data, rect: [...moved([rect[0], rect[1]]), grown(rect[2]), grown(rect[3])] };
  if (circle) return { ...data, circle: [...moved([circle[0], circle[1]]), grown(circle[2])] };
  if (polygon) return { ...data, polygon: polygon.map(moved), holes: holes?.map((hole) => hole.map(moved)) };
  if (line) return { ...data, line: line.map(moved), ...(width && { width: grown(width) }) };
  if (!cells) return data;
  const { cellAt, centreOf } = board.space.cells;
  return { ...data, cells: rangesOf(cellsIn(cells).map((cell) => cellAt(plus(centreOf(cell), shift)))) };
}

/** The things as they would be written after a shift, which is in squares. */
export function shifted(board: Board, things: Things, wanted: Point): Required<Entries> {
  const shift = possibleShift(board, things, wanted);
  return {
    terrain: things.terrain.map(({ data }) => shiftedPiece(board, data, shift)),
    lights: things.lights.map(({ data, at }) => ({ ...data, at: inUnits(board, plus(at, shift)) })),
    creatures: things.creatures.map(({ data, at, size }) => ({
      ...data,
      at: inUnits(board, standingAt(board, plus(at, shift), size)),
    })),
  };
}

/** Diagonals first. */
const SIDES_FOR_COPIES = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const MOST_STEPS_AWAY = 8;

/** The nearest shift that keeps copies on the map and off every creature. */
export function shiftForCopies({ board, creatures }: Scene, things: Things): Point {
  const step = things.creatures.reduce((most, { size }) => Math.max(most, size), board.space.cells.cell);
  const shifts = Array.from({ length: MOST_STEPS_AWAY }, (_, i) =>
    SIDES_FOR_COPIES.map(([x, y]) => possibleShift(board, things, [x * step * (i + 1), y * step * (i + 1)])),
  )
    .flat()
    .filter(([x, y]) => x !== 0 || y !== 0);
  const isFree = ([x, y]: Point): boolean =>
    things.creatures.every(
      ({ at, size, level }) =>
        !creatures.some(
          (other) => other.level === level && board.space.overlaps({ at: [at[0] + x, at[1] + y], size }, other),
        ),
    );
  return shifts.find(isFree) ?? shifts[0] ?? [0, 0];
}
