// The hexes that a token holds in Foundry, and the block of ours that covers them best. Lengths are in pixels.
import { distanceBetween, EPSILON, type Point } from "../../geometry/point.ts";
import { type Block, shifted } from "../../scene/space/tiling.ts";
import { type FoundryHexes, HEX_STRIDE, type HexMap, turned } from "./hex-grid.ts";
import type { FoundryToken } from "./schema.ts";

/** By the code of a shape: how many hexes fewer than the token's width a line holds, given the last line's number. */
const SHAPES: readonly ((line: number, last: number) => number)[] = [
  (line, last) => Math.abs(line - Math.floor(last / 2)),
  (line, last) => Math.abs(line - Math.ceil(last / 2)),
  (line) => line,
  (line, last) => last - line,
  (line) => line % 2,
  (line, last) => (last > 0 ? 1 - (line % 2) : 0),
];
const ELLIPSES = [0, 1];
/** In hexes. A wider token is placed by the middle of its box. */
const WIDEST_SHAPE = 12;
/** Foundry rounds a token's place to whole pixels. Adding this settles a token on the edge of two hexes always one way. */
const ROUNDING = 1;

/** A token's width and height. */
export function hexTokenSize(hexes: FoundryHexes, { width = 1, height = 1 }: FoundryToken): Point {
  const [along, lines] = turned(hexes, [width, height]);
  const across = 0.75 * Math.floor(lines) + 0.5 * (lines % 1) + 0.25;
  return turned(hexes, [along * hexes.size, (across * hexes.size) / HEX_STRIDE]);
}

/** The centres of a token's hexes, from the map's corner. None if Foundry has no such shape, and shows a plain box. */
function centresOf(map: HexMap, { x, y, width = 1, height = 1 }: FoundryToken, shape: number): Point[] {
  const [wide, lines] = turned(map, [width, height]);
  if (!SHAPES[shape] || ![wide, lines].every((count) => Number.isInteger(count) && count <= WIDEST_SHAPE)) return [];
  const lengths = Array.from({ length: lines }, (_, line) => wide - SHAPES[shape](line, lines - 1));
  if (lengths.some((length) => length < 1)) return [];
  const [along, across] = turned(map, [x - map.box.left, y - map.box.top]);
  return lengths.flatMap((length, line) =>
    Array.from({ length }, (_, i) =>
      turned(map, [
        along + ((wide - length + 1) / 2 + i) * map.size,
        across + ((0.75 * line + 0.5) * map.size) / HEX_STRIDE,
      ]),
    ),
  );
}

/** Before version 12 a token names no shape: it is the ellipse that fits the hexes where it stands. */
function heldBy(map: HexMap, token: FoundryToken): Point[] {
  const named = token.shape ?? token.hexagonalShape;
  if (named !== undefined) return centresOf(map, token, named);
  const { cellAt, centreOf } = map.tiling;
  const misfit = ([first]: Point[]): number => (first ? distanceBetween(first, centreOf(cellAt(first))) : Infinity);
  const [first, second] = ELLIPSES.map((shape) => centresOf(map, token, shape));
  return misfit(second) < misfit(first) - EPSILON ? second : first;
}

const keyOf = ({ column, row }: Block): string => `${column},${row}`;
const nudged = ([x, y]: Point): Point => [x + ROUNDING, y + ROUNDING];

/** Where a token of this width stands on the canvas, and whether it holds other hexes there than in Foundry. */
export function placeOnHexes(map: HexMap, token: FoundryToken, width: number): { at: Point; reshaped: boolean } {
  const { tiling, box } = map;
  const centres = heldBy(map, token);
  const [wide, high] = hexTokenSize(map, token);
  const mean = (axis: number): number => centres.reduce((sum, centre) => sum + centre[axis], 0) / centres.length;
  const middle = nudged(
    centres.length > 0 ? [mean(0), mean(1)] : [token.x - box.left + wide / 2, token.y - box.top + high / 2],
  );
  const held = new Set(centres.map((centre) => keyOf(tiling.cellAt(nudged(centre)))));
  const covered = (block: Block): number => tiling.cellsOf(block).filter((cell) => held.has(keyOf(cell))).length;
  const away = (block: Block): number => distanceBetween(tiling.centreOf(block), middle);

  let best = tiling.blockAt(middle, width);
  const isExact = (): boolean => covered(best) === held.size && tiling.cellsOf(best).length === held.size;
  if (held.size > 0 && !isExact()) {
    const near = [false, true]
      .map((flipped) => tiling.blockAt(middle, width, flipped))
      .flatMap((block) => [block, ...tiling.steps.map((step) => shifted(tiling, block, ...step))])
      .filter(tiling.holds)
      .map((block) => ({ block, covered: covered(block) }));
    best = near.sort((a, b) => b.covered - a.covered || away(a.block) - away(b.block))[0]?.block ?? best;
  }
  const [x, y] = tiling.centreOf(best);
  return { at: [box.left + x, box.top + y], reshaped: held.size > 0 ? !isExact() : best.span > 1 };
}
