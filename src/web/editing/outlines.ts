// Painted cells as free shapes, for when the grid that they were painted on goes.
import { areaHolds, areaOf, distanceBetween, type Point, pointAlong, polygon } from "../../geometry/index.ts";
import type { PieceData } from "../../index.ts";
import { type Board, inUnits, rangeOf } from "../../scene/index.ts";
import { cellsIn } from "./cells.ts";
import { sidesOfLine } from "./cutting.ts";

/** By the shoelace formula: positive round painted cells, and negative round a hole in them. */
const signedArea = (ring: readonly Point[]): number =>
  sidesOfLine([...ring, ring[0]]).reduce((sum, [a, b]) => sum + (a[0] * b[1] - b[0] * a[1]) / 2, 0);

/** A point just to the right of a ring's first side, and so in a painted cell. */
function besideRing([a, b]: readonly Point[]): Point {
  const [x, y] = pointAlong(a, b, 0.5);
  const share = 1e-4 / distanceBetween(a, b);
  return [x - (b[1] - a[1]) * share, y + (b[0] - a[0]) * share];
}

/** A polygon for each patch of a piece's cells. The first keeps the id. */
export function outlinesOf(board: Board, { cells, ...piece }: PieceData): PieceData[] {
  return cells ? polygonsOf(board, piece, board.space.cells.outlineOf(cellsIn(cells).map(rangeOf))) : [piece];
}

/** A piece with no shape, as polygons within some rings. Each of several rings has the region on its right hand. */
export function polygonsOf(board: Board, piece: PieceData, rings: readonly (readonly Point[])[]): PieceData[] {
  const placed = (ring: readonly Point[]) => ring.map((corner) => inUnits(board, corner));
  if (rings.length === 1) return [{ ...piece, polygon: placed(rings[0]) }];
  const patches = rings
    .filter((ring) => signedArea(ring) > 0)
    .sort((a, b) => signedArea(a) - signedArea(b))
    .map((ring) => ({ ring, area: areaOf([polygon([ring])]), holes: [] as (readonly Point[])[] }));
  for (const hole of rings.filter((ring) => signedArea(ring) < 0))
    patches.find(({ area }) => areaHolds(area, ...besideRing(hole)))?.holes.push(hole);
  return patches.map(({ ring, holes }, i) => ({
    ...piece,
    id: i === 0 ? piece.id : undefined,
    polygon: placed(ring),
    holes: holes.length > 0 ? holes.map(placed) : undefined,
  }));
}
