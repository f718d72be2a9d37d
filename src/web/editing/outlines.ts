// Painted squares as free shapes, for when the grid that they were painted on goes.
import { areaHolds, areaOf, polygon } from "../../geometry/area.ts";
import { outlineOfBlocks } from "../../geometry/blocks.ts";
import type { Point } from "../../geometry/point.ts";
import { type Board, inUnits } from "../../scene/board.ts";
import type { PieceData } from "../../scene/schema.ts";
import { squaresOf } from "./cells.ts";
import { sidesOfLine } from "./cutting.ts";

/** By the shoelace formula: positive round painted squares, and negative round a hole in them. */
const signedArea = (ring: readonly Point[]): number =>
  sidesOfLine([...ring, ring[0]]).reduce((sum, [a, b]) => sum + (a[0] * b[1] - b[0] * a[1]) / 2, 0);

/** The middle of the painted square on the right of a ring's first side. */
function besideRing([a, b]: readonly Point[]): Point {
  const [dx, dy] = [Math.sign(b[0] - a[0]), Math.sign(b[1] - a[1])];
  return [a[0] + (dx - dy) / 2, a[1] + (dy + dx) / 2];
}

/** A polygon for each patch of a piece's squares. The first keeps the id. */
export function outlinesOf(board: Board, { cells, ...piece }: PieceData): PieceData[] {
  if (!cells || !board.grid) return [piece];
  const { cell } = board.grid;
  const rings = outlineOfBlocks(squaresOf(cells).map(([x, y]) => ({ left: x, top: y, right: x + 1, bottom: y + 1 })));
  const patches = rings
    .filter((ring) => signedArea(ring) > 0)
    .sort((a, b) => signedArea(a) - signedArea(b))
    .map((ring) => ({ ring, area: areaOf([polygon([ring])]), holes: [] as Point[][] }));
  for (const hole of rings.filter((ring) => signedArea(ring) < 0))
    patches.find(({ area }) => areaHolds(area, ...besideRing(hole)))?.holes.push(hole);
  const placed = (ring: readonly Point[]) => ring.map(([x, y]) => inUnits(board, [x * cell, y * cell]));
  return patches.map(({ ring, holes }, i) => ({
    ...piece,
    id: i === 0 ? piece.id : undefined,
    polygon: placed(ring),
    holes: holes.length > 0 ? holes.map(placed) : undefined,
  }));
}
