// Hexes in columns or in rows. A `line` is one of those straight columns or rows, and a `position` counts along it.
import { outlineOfHexes } from "../../geometry/hex-outline.ts";
import { type Box, clamp, distanceBetween, EPSILON, type Point } from "../../geometry/point.ts";
import { type Block, DIRECTIONS, spanOf, type Tiling } from "./tiling.ts";

const STEPS: readonly Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [-1, 1],
  [1, -1],
];

/** Blocks 2, 3 and 4 across have lines of 2-1, 2-3-2 and 3-4-3-2 hexes. This is the length of the first. */
const firstLineOf = (span: number, flipped = false): number => (span >> 1) + (flipped && span % 2 === 0 ? 0 : 1);

/** How many lines past its first a block's centroid lies: on a hex's centre, or for an even span on a corner. */
const centroidOf = (span: number, flipped = false): number =>
  (span - 1) / 2 + (span % 2 ? 0 : flipped ? 1 / 6 : -1 / 6);

/** `shifted` says which lines lie half a cell further along. A cell is on the map when its centre is. */
export function hexesOver(bounds: Box, cell: number, inRows: boolean, shifted: "odd" | "even"): Tiling {
  /** From a column and row to a line and position, or back; and likewise for x and y. */
  const turned = (a: number, b: number): [number, number] => (inRows ? [b, a] : [a, b]);
  const phase = shifted === "odd" ? 0 : 1;
  const width = (2 * cell) / Math.sqrt(3);
  const pitch = 0.75 * width;
  const [across, along] = turned(bounds.right, bounds.bottom);
  const lines = Math.max(1, Math.floor((across - width / 2) / pitch + EPSILON) + 1);
  /** Along a line, centres are counted in half cells from the map's edge. */
  const halvesTo = (line: number, position: number): number => 2 * position + 1 + ((line + phase) & 1);
  const lastHalf = Math.max(1 + phase, Math.floor((2 * along) / cell + EPSILON));
  const [columns, rows] = turned(lines, (lastHalf + (lines > 1 ? 1 : 1 - phase)) >> 1);

  const blockOf = (line: number, position: number, span: number, flipped: boolean): Block =>
    inRows ? { column: position, row: line, span, flipped } : { column: line, row: position, span, flipped };

  /** The first and last positions in a line at which a block fits. */
  function roomFor(line: number, span: number, flipped?: boolean): [first: number, last: number] {
    const first = firstLineOf(span, flipped);
    const start = halvesTo(line, 0);
    return [(span - first + 2 - start) >> 1, (lastHalf - (span + first - 2) - start) >> 1];
  }

  function centreOf({ column, row, span, flipped }: Block): Point {
    const line = inRows ? row : column;
    const halves = halvesTo(line, inRows ? column : row) + firstLineOf(span, flipped) - 1;
    return turned(width / 2 + (line + centroidOf(span, flipped)) * pitch, (halves * cell) / 2);
  }

  function blockAt(centre: Point, size: number, pointing?: boolean): Block {
    const span = spanOf(cell, size);
    const [x, y] = turned(centre[0], centre[1]);
    const lastLine = Math.max(0, lines - span);
    let best: Block | undefined;
    let least = Infinity;
    for (const flipped of span % 2 ? [false] : pointing === undefined ? [false, true] : [pointing]) {
      const before = clamp(
        Math.floor((x - width / 2) / pitch - centroidOf(span, flipped)),
        0,
        Math.max(0, lastLine - 1),
      );
      for (let line = before; line <= Math.min(before + 1, lastLine); line++) {
        const [first, last] = roomFor(line, span, flipped);
        const wanted = y / cell - (halvesTo(line, 0) + firstLineOf(span, flipped) - 1) / 2;
        const block = blockOf(line, clamp(Math.round(wanted + EPSILON), first, Math.max(first, last)), span, flipped);
        const away = distanceBetween(centre, centreOf(block)) + (last < first ? across + along : 0);
        if (away > least - EPSILON) continue;
        best = block;
        least = away;
      }
    }
    return best as Block;
  }

  /** The least of a block's cells on each of the three axes of cube coordinates. Each runs on for its `span`. */
  function cornerOf({ column, row, span, flipped }: Block): [number, number, number] {
    const [line, position] = turned(column, row);
    const axial = position - ((line + phase) >> 1);
    return [line, axial - span + firstLineOf(span, flipped), line + axial];
  }

  return {
    names: ["hex", "hexes"],
    cell,
    columns,
    rows,
    diagonals: "equal",
    stretch: width / cell,
    steps: STEPS,
    firstDiagonal: STEPS.length,
    skew: { x: inRows ? 1 : 0, y: inRows ? 0 : 1, phase },
    directions: DIRECTIONS.filter((_, i) => i % 4 !== (inRows ? 2 : 0)),
    firstBearing: inRows ? 0 : 1 / 12,
    blockAt,
    cellAt(point) {
      const [x, y] = turned(point[0], point[1]);
      const before = Math.floor((x - width / 2) / pitch);
      const [a, b] = [before, before + 1].map((line) =>
        blockOf(line, Math.round(y / cell - halvesTo(line, 0) / 2) + 0, 1, false),
      );
      return distanceBetween(point, centreOf(b)) < distanceBetween(point, centreOf(a)) ? b : a;
    },
    centreOf,
    centresFor: ({ span, flipped }) => ({
      origin: centreOf({ column: 0, row: 0, span, flipped }),
      pitch: turned(pitch, cell),
      stagger: turned(0, phase ? -cell / 2 : cell / 2),
      columns,
      rows,
      count: Array.from({ length: lines - span + 1 }, (_, line) => roomFor(line, span, flipped)).reduce(
        (sum, [first, last]) => sum + Math.max(0, last - first + 1),
        0,
      ),
    }),
    holds({ column, row, span, flipped }) {
      const [line, position] = turned(column, row);
      const [first, last] = roomFor(line, span, flipped);
      return line >= 0 && line + span <= lines && position >= first && position <= last;
    },
    cellsOf(block) {
      const [firstLine, least, leastSum] = cornerOf(block);
      const cells: Block[] = [];
      for (let line = firstLine; line < firstLine + block.span; line++) {
        const [from, to] = [Math.max(least, leastSum - line), Math.min(least, leastSum - line) + block.span];
        for (let axial = from; axial < to; axial++) cells.push(blockOf(line, axial + ((line + phase) >> 1), 1, false));
      }
      return cells;
    },
    gapBetween(a, b) {
      const [first, second] = [cornerOf(a), cornerOf(b)];
      let steps = 0;
      for (let axis = 0; axis < 3; axis++)
        steps = Math.max(steps, first[axis] - second[axis] - b.span + 1, second[axis] - first[axis] - a.span + 1);
      return [steps, 0];
    },
    outlineOf(ranges) {
      const runs = ranges.flatMap(({ left, top, right, bottom }) => {
        const [[firstLine, start], [endLine, end]] = [turned(left, top), turned(right, bottom)];
        return Array.from({ length: endLine - firstLine }, (_, i) => ({
          column: firstLine + i,
          top: halvesTo(firstLine + i, start) - 1,
          bottom: halvesTo(firstLine + i, end) - 1,
        }));
      });
      const rings = outlineOfHexes(runs).map((ring) => ring.map(([x, y]) => turned((x * width) / 4, (y * cell) / 2)));
      // Swapping the axes mirrors a ring.
      return inRows ? rings.map((ring) => ring.reverse()) : rings;
    },
  };
}
