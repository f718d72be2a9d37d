// The points by which a piece or a light is reshaped.
import { boxAround, cornersOf, distanceBetween, type Point, pointAlong } from "../../geometry/index.ts";
import type { PieceData } from "../../index.ts";
import { type Board, inSquares, inUnits, type Light, lengthInUnits, type PieceFields } from "../../scene/index.ts";
import { countOf, type Things } from "../game-master-page/selection.ts";
import type { Entries } from "../game-master-page/table.ts";
import { FINEST, roundTo } from "./rounding.ts";

export interface Handle {
  readonly at: Point;
  /** Halfway along a side: dragging it makes a new corner. */
  readonly adds?: boolean;
  /** The thing with this handle dragged to a place, unless that leaves nothing of it. */
  to(place: Point): Entries | undefined;
  /** The thing without this corner, if it has any to spare. */
  readonly without?: () => Entries;
}

export function rectBetween(board: Board, a: Point, b: Point): PieceFields["rect"] {
  const { left, top, right, bottom } = boxAround([a, b]);
  const size = inUnits(board, [right - left, bottom - top]);
  return size.includes(0) ? undefined : [...inUnits(board, [left, top]), ...size];
}

export function radiusTo(board: Board, centre: Point, rim: Point): number {
  return lengthInUnits(board, roundTo(distanceBetween(centre, rim), FINEST));
}

type Corners = NonNullable<PieceFields["line"]>;

function cornerHandles(
  board: Board,
  corners: Corners,
  ring: boolean,
  redrawn: (corners: Corners) => Entries,
): Handle[] {
  const points = corners.map((corner) => inSquares(board, corner));
  const last = points.length - 1;
  // A line that ends where it began is a room, and stays shut.
  const shut = !ring && last > 2 && distanceBetween(points[0], points[last]) === 0;
  const distinct = shut ? corners.slice(0, last) : corners;
  const spliced = (at: number, gone: number, ...places: Point[]): Entries => {
    const changed = distinct.toSpliced(at, gone, ...places.map((place) => inUnits(board, place)));
    return redrawn(shut ? [...changed, changed[0]] : changed);
  };
  const spare = distinct.length > (ring || shut ? 3 : 2);
  return [
    ...points.slice(0, ring ? undefined : last).map((point, i) => ({
      at: pointAlong(point, points[(i + 1) % points.length], 0.5),
      adds: true,
      to: (place: Point) => spliced(i + 1, 0, place),
    })),
    ...distinct.map((_, i) => ({
      at: points[i],
      to: (place: Point) => spliced(i, 1, place),
      without: spare ? () => spliced(i, 1) : undefined,
    })),
  ];
}

function pieceHandles(board: Board, data: PieceData): Handle[] {
  const redrawn = (shape: Partial<PieceFields>): Entries => ({ terrain: [{ ...data, ...shape }] });
  const { rect, circle, polygon, holes = [], line } = data;
  if (line) return cornerHandles(board, line, false, (line) => redrawn({ line }));
  if (polygon) {
    return [
      ...cornerHandles(board, polygon, true, (polygon) => redrawn({ polygon })),
      ...holes.flatMap((hole, i) =>
        cornerHandles(board, hole, true, (ring) => redrawn({ holes: holes.with(i, ring) })),
      ),
    ];
  }
  if (circle) {
    const centre = inSquares(board, [circle[0], circle[1]]);
    const to = (place: Point): Entries | undefined => {
      const radius = radiusTo(board, centre, place);
      return radius > 0 ? redrawn({ circle: [circle[0], circle[1], radius] }) : undefined;
    };
    return [{ at: [centre[0] + circle[2] / board.scale, centre[1]], to }];
  }
  if (!rect) return [];
  const [left, top, width, height] = rect.map((length) => length / board.scale);
  return cornersOf({ left, top, right: left + width, bottom: top + height }).map((at, i, corners) => ({
    at,
    to(place) {
      const rect = rectBetween(board, corners[(i + 2) % 4], place);
      return rect && redrawn({ rect });
    },
  }));
}

function lightHandles(board: Board, { at, radius, dimRadius, data }: Light): Handle[] {
  const [bright, dim] = [data.radius, data.dimRadius ?? data.radius];
  const sized = (radius: number, dimRadius: number): Entries => ({ lights: [{ ...data, radius, dimRadius }] });
  const reach = (place: Point): number => radiusTo(board, at, place);
  return [
    { at: [at[0] + dimRadius, at[1]], to: (place) => sized(Math.min(bright, reach(place)), reach(place)) },
    { at: [at[0], at[1] - radius], to: (place) => sized(reach(place), Math.max(dim, reach(place))) },
  ];
}

/** Only a thing that is selected alone has any. */
export function handlesOf(board: Board, things: Things): Handle[] {
  if (countOf(things) !== 1) return [];
  return [
    ...things.terrain.flatMap(({ data }) => pieceHandles(board, data)),
    ...things.lights.flatMap((light) => lightHandles(board, light)),
  ];
}
