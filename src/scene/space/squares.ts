import { outlineOfBlocks } from "../../geometry/blocks.ts";
import { type Box, clamp, EPSILON, type Point } from "../../geometry/point.ts";
import { type Block, DIRECTIONS, type Diagonals, spanOf, type Tiling } from "./tiling.ts";

/** The four straight steps, then the four diagonal ones. */
const STEPS: readonly Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];

/** A part cell at the map's edge counts when its centre is on the map. */
export function squaresOver(bounds: Box, cell: number, diagonals: Diagonals): Tiling {
  const [columns, rows] = [spanOf(cell, bounds.right), spanOf(cell, bounds.bottom)];
  const first = (middle: number, span: number, count: number): number =>
    clamp(Math.floor(middle / cell - span / 2 + 0.5 + EPSILON), 0, Math.max(0, count - span));
  return {
    names: ["square", "squares"],
    cell,
    columns,
    rows,
    diagonals,
    stretch: 1.12,
    steps: STEPS,
    firstDiagonal: 4,
    skew: { x: 0, y: 0, phase: 0 },
    directions: DIRECTIONS,
    firstBearing: 0,
    blockAt(centre, size) {
      const span = spanOf(cell, size);
      return { column: first(centre[0], span, columns), row: first(centre[1], span, rows), span, flipped: false };
    },
    cellAt: ([x, y]) => ({ column: Math.floor(x / cell), row: Math.floor(y / cell), span: 1, flipped: false }),
    centreOf: ({ column, row, span }) => [(column + span / 2) * cell, (row + span / 2) * cell],
    centresFor({ span }) {
      const [across, down] = [Math.max(0, columns - span + 1), Math.max(0, rows - span + 1)];
      const first = (span / 2) * cell;
      return {
        origin: [first, first],
        pitch: [cell, cell],
        stagger: [0, 0],
        columns: across,
        rows: down,
        count: across * down,
      };
    },
    holds: ({ column, row, span }) => column >= 0 && row >= 0 && column + span <= columns && row + span <= rows,
    cellsOf({ column, row, span }) {
      const cells: Block[] = [];
      for (let i = 0; i < span * span; i++)
        cells.push({ column: column + (i % span), row: row + Math.floor(i / span), span: 1, flipped: false });
      return cells;
    },
    gapBetween(a, b) {
      const across = Math.max(0, a.column - b.column - b.span + 1, b.column - a.column - a.span + 1);
      const down = Math.max(0, a.row - b.row - b.span + 1, b.row - a.row - a.span + 1);
      return [Math.max(across, down), Math.min(across, down)];
    },
    outlineOf: (ranges) => outlineOfBlocks(ranges).map((ring) => ring.map(([x, y]): Point => [x * cell, y * cell])),
  };
}
