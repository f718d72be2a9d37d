// What squares and hexes have in common. Lengths are in squares of the rules, unless they are said to be in cells.
import { bearingOf, FULL_TURN } from "../../geometry/bends.ts";
import { type Box, EPSILON, lengthOf, type Point } from "../../geometry/point.ts";
import type { Raster } from "../../geometry/raster.ts";

export const GRID_TYPES = ["square", "hex-columns", "hex-rows"] as const;
export const DIAGONALS = ["alternating", "equal", "euclidean"] as const;
export type GridType = (typeof GRID_TYPES)[number];
export type Diagonals = (typeof DIAGONALS)[number];

/** Clockwise from east. */
export const DIRECTIONS = [
  "east",
  "south-east",
  "south",
  "south-west",
  "west",
  "north-west",
  "north",
  "north-east",
] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** The cells that a creature occupies: its top left one, and how many across. A span of 1 is one cell. */
export interface Block {
  readonly column: number;
  readonly row: number;
  readonly span: number;
  /** An even span of hexes points one of two ways. A flipped block starts with its shorter side. */
  readonly flipped?: boolean | undefined;
}

/** The centres of all blocks of one shape, by their top left cells. */
export interface Centres extends Raster {
  /** What each odd row adds to x, and each odd column to y. */
  readonly stagger: Point;
  /** How many of them are on the map. */
  readonly count: number;
}

export interface Tiling {
  /** What a cell is called, and several. */
  readonly names: readonly [one: string, many: string];
  /** From a cell's side to its opposite side: 2 on a map of 10 ft cells. */
  readonly cell: number;
  /** Every cell of the map is within these. On hexes the last row or column may have gaps: see `holds`. */
  readonly columns: number;
  readonly rows: number;
  /** Hexes have no diagonals. They join a height to a distance as `equal` does. */
  readonly diagonals: Diagonals;
  /** A distance between two cells is at most this many times the straight line. */
  readonly stretch: number;
  /** The steps to a cell's neighbours, in axial coordinates. A position in this list is a heading. */
  readonly steps: readonly Point[];
  /** Headings from this one on are diagonal. */
  readonly firstDiagonal: number;
  /** How a column and row become axial coordinates: see `axialOf`. All are 0 on squares. */
  readonly skew: { readonly x: 0 | 1; readonly y: 0 | 1; readonly phase: 0 | 1 };
  /** The directions of a cell's neighbours, clockwise, and the first one's bearing in turns from east. */
  readonly directions: readonly Direction[];
  readonly firstBearing: number;
  /** The nearest block to a base that is on the map, pointing either way unless `flipped` is given. */
  blockAt(centre: Point, size: number, flipped?: boolean): Block;
  /** The cell that a point is in, on the map or off it. */
  cellAt(point: Point): Block;
  centreOf(block: Block): Point;
  centresFor(shape: Pick<Block, "span" | "flipped">): Centres;
  /** Whether all of a block is on the map. */
  holds(block: Block): boolean;
  cellsOf(block: Block): Block[];
  /** Between the nearest cells of two blocks: the fewest steps, and the fewest of those that are diagonal. */
  gapBetween(a: Block, b: Block): [steps: number, diagonals: number];
  /** The rings round ranges of columns and rows, each from its `left` and `top` up to its `right` and `bottom`. */
  outlineOf(ranges: readonly Box[]): Point[][];
}

export function spanOf(cell: number, size: number): number {
  return size < cell ? 1 : Math.floor(size / cell + 0.5 + EPSILON);
}

/** Coordinates in which a step adds the same wherever it is taken. On squares they are the column and row. */
export function axialOf({ skew }: Tiling, { column, row }: Pick<Block, "column" | "row">): Point {
  return [column - ((row + skew.phase) >> 1) * skew.x, row - ((column + skew.phase) >> 1) * skew.y];
}

/** A block moved by so much in axial coordinates. */
export function shifted(tiling: Tiling, block: Block, across: number, down: number): Block {
  const { x, y, phase } = tiling.skew;
  const { column, row, span, flipped } = block;
  return {
    column: column + across + (((row + down + phase) >> 1) - ((row + phase) >> 1)) * x,
    row: row + down + (((column + across + phase) >> 1) - ((column + phase) >> 1)) * y,
    span,
    flipped,
  };
}

export function centreAmong(
  { origin, pitch, stagger }: Pick<Centres, "origin" | "pitch" | "stagger">,
  column: number,
  row: number,
): Point {
  return [
    origin[0] + column * pitch[0] + (row & 1) * stagger[0],
    origin[1] + row * pitch[1] + (column & 1) * stagger[1],
  ];
}

/** How far on the map a move in axial coordinates goes. */
export function offsetOf(tiling: Tiling, across: number, down: number): Point {
  const cell = { column: 0, row: 0, span: 1, flipped: false };
  const [from, to] = [tiling.centreOf(cell), tiling.centreOf(shifted(tiling, cell, across, down))];
  return [to[0] - from[0], to[1] - from[1]];
}

/** The length in cells of so many steps, so many of them diagonal. It also joins two legs at a right angle. */
export function lengthOfSteps({ diagonals }: Tiling, steps: number, diagonal: number): number {
  if (diagonals === "euclidean") return lengthOf(steps, diagonal);
  return Math.max(steps, diagonal) + (diagonals === "alternating" ? Math.floor(Math.min(steps, diagonal) / 2) : 0);
}

/** 0 when two blocks share a cell, and 1 when they are neighbours. */
export const stepsBetween = (tiling: Tiling, a: Block, b: Block): number => tiling.gapBetween(a, b)[0];

export const rangeOf = ({ column, row }: Block): Box => ({
  left: column,
  top: row,
  right: column + 1,
  bottom: row + 1,
});

/** The ring round a block, clockwise on the map. */
export function ringOf(tiling: Tiling, block: Block): Point[] {
  return tiling.outlineOf(tiling.cellsOf(block).map(rangeOf))[0];
}

/** Row by row, the blocks of a shape that are on the map and within so many steps of a block, or that overlap it. */
export function blocksAround(
  tiling: Tiling,
  block: Block,
  steps: number,
  { span, flipped }: Pick<Block, "span" | "flipped"> = { span: 1 },
): Block[] {
  const margin = steps + block.span + span;
  const [lastColumn, lastRow] = [
    Math.min(tiling.columns, block.column + margin),
    Math.min(tiling.rows, block.row + margin),
  ];
  const blocks: Block[] = [];
  for (let row = Math.max(0, block.row - margin); row < lastRow; row++) {
    for (let column = Math.max(0, block.column - margin); column < lastColumn; column++) {
      const near = { column, row, span, flipped };
      if (stepsBetween(tiling, block, near) <= steps && tiling.holds(near)) blocks.push(near);
    }
  }
  return blocks;
}

/** The direction of the neighbour that lies most nearly that way: one of eight, or of six. */
export function directionOf({ directions, firstBearing }: Tiling, from: Point, to: Point): Direction {
  const turns = bearingOf(from, to) / FULL_TURN - firstBearing;
  return directions[Math.round((turns + 1) * directions.length) % directions.length];
}

/** In cells: as `lengthOfSteps`, with a third gap, `up`. */
export function lengthOfGaps({ diagonals }: Tiling, long: number, short: number, up: number): number {
  if (diagonals === "euclidean") return Math.hypot(long, short, up);
  const [a, b, c] = [long, short, up].sort((p, q) => q - p);
  return diagonals === "equal" ? a : Math.floor(a + b / 2 + c / 4);
}
