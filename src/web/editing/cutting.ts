// Taking stretches out of drawn lines: for the eraser, and to make room for a door.

import {
  distanceBetween,
  distanceToSegment,
  nearestShare,
  type Point,
  pointAlong,
  type Segment,
} from "../../geometry/index.ts";
import type { PieceData } from "../../index.ts";
import type { Polyline } from "../../render/index.ts";
import { type Board, inSquares, inUnits, type Piece } from "../../scene/index.ts";
import type { Edit } from "../game-master-page/table.ts";

/** In squares: a stretch this near to a side lies along it. */
const NEAR = 0.02;

export const sidesOfLine = (line: Polyline): Segment[] => line.slice(1).map((to, i) => [line[i], to]);

/** The shares of the way along a side between which a stretch lies on it. */
function overlapOf([a, b]: Segment, [c, d]: Segment): [number, number] | undefined {
  const [from, to] = [c, d].map((end) => nearestShare(...end, ...a, ...b)).sort((x, y) => x - y);
  const along = [from, to].every((share) => distanceToSegment(...pointAlong(a, b, share), ...c, ...d) <= NEAR);
  return along && (to - from) * distanceBetween(a, b) > 2 * NEAR ? [from, to] : undefined;
}

function lineWithout(line: Polyline, stretch: Segment): Polyline[] {
  const parts: Point[][] = [[line[0]]];
  for (const [a, b] of sidesOfLine(line)) {
    const overlap = overlapOf([a, b], stretch);
    const part = parts[parts.length - 1];
    if (!overlap) part.push(b);
    else {
      if (overlap[0] > 1e-9) part.push(pointAlong(a, b, overlap[0]));
      parts.push(overlap[1] < 1 - 1e-9 ? [pointAlong(a, b, overlap[1]), b] : [b]);
    }
  }
  return parts.length === 1 ? [line] : parts.filter((part) => part.length > 1);
}

/** What is left of a thin line without the stretches, or `undefined` if none lies along it. The first part keeps the id. */
export function pieceWithout(
  board: Board,
  { data, shape }: Piece,
  stretches: readonly Segment[],
): PieceData[] | undefined {
  if (!data.line || !shape.lines) return undefined;
  const whole = data.line.map((point) => inSquares(board, point));
  const parts = stretches.reduce<Polyline[]>(
    (left, stretch) => left.flatMap((line) => lineWithout(line, stretch)),
    [whole],
  );
  if (parts[0] === whole) return undefined;
  return parts.map((part, i) => ({
    ...data,
    id: i === 0 ? data.id : undefined,
    line: part.map((point) => inUnits(board, point)),
  }));
}

export interface Cut {
  readonly old: Piece;
  /** What is left of it. */
  readonly parts: readonly PieceData[];
}

export function editOfCuts(cuts: readonly Cut[], added: readonly PieceData[] = []): Edit {
  return {
    add: { terrain: [...cuts.flatMap(({ parts }) => parts.slice(1)), ...added] },
    replace: { terrain: cuts.flatMap(({ parts }) => parts.slice(0, 1)) },
    remove: { terrain: cuts.flatMap(({ old, parts }) => (parts.length === 0 ? [old.id as string] : [])) },
  };
}
