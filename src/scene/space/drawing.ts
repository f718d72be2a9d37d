// What the painter asks of a space. These are free functions so that the referee's bundle does without them.
import { type Box, boxAround, cornersOf, distanceBetween, type Point } from "../../geometry/point.ts";
import type { Base, Space } from "./space.ts";
import { type Block, rangeOf, ringOf, spanOf, type Tiling } from "./tiling.ts";

export const cellOf = (column: number, row: number): Block => ({ column, row, span: 1, flipped: false });

export const isHexes = ({ skew }: Tiling): boolean => skew.x + skew.y > 0;

/** The length of a cell's side. */
export const sideOf = (tiling: Tiling): number => tiling.cell / (isHexes(tiling) ? Math.sqrt(3) : 1);

/** The first and last columns and rows of the cells that may reach into a box, on the map or off it. */
function rangeOver(tiling: Tiling, box: Box): Box {
  const corners = cornersOf(box).map(tiling.cellAt);
  return boxAround(
    corners.map(({ column, row }) => [column, row]),
    isHexes(tiling) ? 1 : 0,
  );
}

/** Row by row, the cells that may reach into a box, on the map or off it. */
export function cellsOver(tiling: Tiling, box: Box): Block[] {
  if (box.right < box.left || box.bottom < box.top) return [];
  const { left, top, right, bottom } = rangeOver(tiling, box);
  const cells: Block[] = [];
  for (let row = top; row <= bottom; row++)
    for (let column = left; column <= right; column++) cells.push(cellOf(column, row));
  return cells;
}

function squareLinesIn({ cell }: Tiling, { left, top, right, bottom }: Box): Point[][] {
  const lines: Point[][] = [];
  const add = (from: Point, to: Point): unknown => lines.push([from, to]);
  for (let i = Math.ceil(left / cell); i * cell <= right; i++) add([i * cell, top], [i * cell, bottom]);
  for (let i = Math.ceil(top / cell); i * cell <= bottom; i++) add([left, i * cell], [right, i * cell]);
  return lines;
}

/** For each column of flat-topped hexes, a zigzag down its left and the top of each hex. Rows swap the axes. */
function hexLinesIn(tiling: Tiling, box: Box): Point[][] {
  const turned = (a: number, b: number): Point => (tiling.skew.x ? [b, a] : [a, b]);
  const { left, top, right, bottom } = rangeOver(tiling, box);
  const [[firstLine, first], [lastLine, last]] = [turned(left, top), turned(right, bottom)];
  const side = sideOf(tiling);
  const lines: Point[][] = [];
  for (let line = firstLine; line <= lastLine; line++) {
    const zigzag: Point[] = [];
    for (let position = first; position <= last; position++) {
      const [x, y] = turned(...tiling.centreOf(cellOf(...turned(line, position))));
      const corner = turned(x - side / 2, y - tiling.cell / 2);
      zigzag.push(corner, turned(x - side, y));
      lines.push([corner, turned(x + side / 2, y - tiling.cell / 2)]);
    }
    lines.push(zigzag);
  }
  return lines;
}

/** The grid's lines over a box, each side once. Those of hexes run a little past it. A gridless table has none. */
export function gridLinesIn({ tiling }: Space, box: Box): Point[][] {
  if (!tiling || box.right < box.left || box.bottom < box.top) return [];
  return isHexes(tiling) ? hexLinesIn(tiling, box) : squareLinesIn(tiling, box);
}

/** The corners of a cell that is centred on the origin, and `size` from side to opposite side. */
export function cellShape(tiling: Tiling, size: number): Point[] {
  const [x, y] = tiling.centreOf(cellOf(0, 0));
  const factor = size / tiling.cell;
  return ringOf(tiling, cellOf(0, 0)).map((corner) => [(corner[0] - x) * factor, (corner[1] - y) * factor]);
}

/** The rings round a cell at each of these centres. They lie whole cells apart, but may all be off the cells' own. */
export function outlineAround(tiling: Tiling, centres: readonly Point[]): Point[][] {
  if (centres.length === 0) return [];
  const own = tiling.centreOf(tiling.cellAt(centres[0]));
  const [dx, dy] = [centres[0][0] - own[0], centres[0][1] - own[1]];
  const rings = tiling.outlineOf(centres.map(([x, y]) => rangeOf(tiling.cellAt([x - dx, y - dy]))));
  return rings.map((ring) => ring.map(([x, y]) => [x + dx, y + dy]));
}

/** How much of a cell's width a token takes, so that neighbours do not touch. */
const TOKEN_SHARE = 0.94;
/** In cells: how near a large token comes to the centre of a hex beside it. */
const NEIGHBOUR_ROOM = 0.4;

/** The radius of the token for a base of this size. Among hexes, a large one leaves room for its neighbours. */
export function tokenRadiusIn({ tiling }: Space, size: number): number {
  if (!tiling) return size / 2;
  const radius = (TOKEN_SHARE * size) / 2;
  const span = spanOf(tiling.cell, size);
  if (!isHexes(tiling) || span === 1) return radius;
  // The nearest hex outside a block lies in the line before its first or after its last.
  const centre = tiling.centreOf({ column: 0, row: 0, span });
  const outside = [-1, span].flatMap((line) =>
    Array.from({ length: span + 1 }, (_, i) => (tiling.skew.x ? cellOf(i, line) : cellOf(line, i))),
  );
  const nearest = Math.min(...outside.map((cell) => distanceBetween(centre, tiling.centreOf(cell))));
  return Math.min(radius, nearest - NEIGHBOUR_ROOM * tiling.cell);
}

/** The ring round a creature's cells, where its round token does not show which they are: on several hexes. */
export function outlineUnderToken(space: Space, base: Base): Point[] | undefined {
  const { tiling } = space;
  return tiling && isHexes(tiling) && spanOf(tiling.cell, base.size) > 1 ? space.outlineOf(base) : undefined;
}
