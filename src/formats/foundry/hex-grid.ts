// Foundry's hex grids, in pixels on its canvas. A `line` is one of their straight rows or columns.
import { type Box, EPSILON, type Point } from "../../geometry/point.ts";
import { hexesOver } from "../../scene/space/hexes.ts";
import type { Tiling } from "../../scene/space/tiling.ts";

/** From one line of hexes to the next, as a share of a hex's width. It is also that width over the hex's length. */
export const HEX_STRIDE = Math.sqrt(3) / 2;

export interface FoundryHexes {
  readonly inRows: boolean;
  /** The parity of the lines that start with a whole hex. The others start with a half. */
  readonly wholeLines: 0 | 1;
  /** From a hex's side to its opposite side. */
  readonly size: number;
}

/** Types 2 to 5 are odd rows, even rows, odd columns and even columns. */
export function hexesOf(type: number, size: number): FoundryHexes | undefined {
  return [2, 3, 4, 5].includes(type) ? { inRows: type < 4, wholeLines: type % 2 ? 0 : 1, size } : undefined;
}

/** From x and y to along the lines and across them, or back. */
export const turned = ({ inRows }: FoundryHexes, [a, b]: Point): Point => (inRows ? [a, b] : [b, a]);

/** Foundry pads with whole cells. It multiplies by the reciprocal, which rounds differently from dividing. */
export const cellsInPadding = (pixels: number, stride: number): number => Math.ceil(pixels * (1 / stride));

/** `least` is the padding that the scene asks for, on each axis. */
export function hexPadding(hexes: FoundryHexes, least: Point): Point {
  const { size } = hexes;
  const [along, across] = turned(hexes, least);
  const lines = cellsInPadding(across, size * HEX_STRIDE);
  // After an odd number of lines, half a hex more keeps the same kind of hex in the picture's corner.
  return turned(hexes, [(cellsInPadding(along, size) + (lines % 2) / 2) * size, lines * size * HEX_STRIDE]);
}

/** Foundry's hexes as ours, which start whole at the map's corner. */
export interface HexMap extends FoundryHexes {
  /** Where the map lies on the canvas. */
  readonly box: Box;
  readonly shifted: "odd" | "even";
  /** In pixels from the map's corner. */
  readonly tiling: Tiling;
}

/** The least map that covers a box, and holds every hex whose centre is in it. */
export function hexMapOver(hexes: FoundryHexes, { left, top, right, bottom }: Box): HexMap {
  const { inRows, wholeLines, size } = hexes;
  const [along, across] = turned(hexes, [left, top]);
  const line = Math.floor(across / (size * HEX_STRIDE) + EPSILON);
  // One line or the next has a centre at every half hex.
  const halves = Math.ceil((2 * along) / size - EPSILON) - 1;
  const [x, y] = turned(hexes, [(halves * size) / 2, line * size * HEX_STRIDE]);
  const shifted = (line + halves + wholeLines) % 2 === 0 ? "odd" : "even";
  const tiling = hexesOver({ left: 0, top: 0, right: right - x, bottom: bottom - y }, size, inRows, shifted);
  return { ...hexes, box: { left: x, top: y, right, bottom }, shifted, tiling };
}
