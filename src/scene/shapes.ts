import { type Area, areaOf, disc, polygon, ringsOf } from "../geometry/area.ts";
import type { Shape } from "../geometry/edges.ts";
import { type Box, boxAround, cornersOf, type Point } from "../geometry/point.ts";
import { ribbon } from "../geometry/ribbon.ts";
import { refuse } from "../rules/faults.ts";
import type { TerrainType } from "../rules/pack.ts";
import { type Board, cellNamed, inSquares } from "./board.ts";
import type { PieceFields } from "./schema.ts";
import { rangeOf } from "./space/tiling.ts";

export const SHAPE_FIELDS = ["rect", "circle", "polygon", "cells", "line"] as const;

function rangeNamed(board: Board, range: string, position: number): Box {
  const ends = range.split(":");
  if (ends.length > 2)
    refuse(["cells", position], `\`${range}\` is not a range of ${board.space.cells.names[1]}, such as \`D4:F6\``);
  return boxAround(ends.flatMap((label) => cornersOf(rangeOf(cellNamed(board, label, ["cells", position])))));
}

function drawnArea(board: Board, { rect, circle, polygon: corners, holes, cells }: PieceFields): Area {
  const convert = (ring: readonly Point[]): Point[] => ring.map((point) => inSquares(board, point));
  if (circle) return areaOf([disc(inSquares(board, [circle[0], circle[1]]), circle[2] / board.scale)]);
  if (corners) return areaOf([polygon([convert(corners)], holes?.map(convert))]);
  if (rect) {
    const [left, top, width, height] = rect;
    return areaOf([polygon([convert(cornersOf({ left, top, right: left + width, bottom: top + height }))])]);
  }
  if (cells) {
    const ranges = cells.map((range, i) => rangeNamed(board, range, i));
    return areaOf([polygon(board.space.cells.outlineOf(ranges))]);
  }
  // The whole map, and a little more, so that a line along the map's edge is still in it.
  return areaOf([polygon([cornersOf(boxAround(cornersOf(board.bounds), 1))])]);
}

export function coversWholeMap(piece: PieceFields): boolean {
  return SHAPE_FIELDS.every((field) => piece[field] === undefined);
}

/** A piece's shape, in squares. */
export function shapeOf(board: Board, piece: PieceFields, type: TerrainType): Shape {
  const given = SHAPE_FIELDS.filter((field) => piece[field] !== undefined);
  if (given.length > 1)
    refuse([given[1]], `a piece has one shape: keep \`${given[0]}\` or \`${given[1]}\`, or make two pieces`);
  if (piece.holes && !piece.polygon) refuse(["holes"], "only a `polygon` can have holes");
  if (piece.width !== undefined && !piece.line) refuse(["width"], "only a `line` can have a width");
  if (given.length === 0 && type.form !== "area")
    refuse(["type"], `a \`${piece.type}\` needs a shape, such as \`line: [[0, 0], [10, 0]]\``);

  let area: Area;
  if (piece.line) {
    const line = piece.line.map((point) => inSquares(board, point));
    const width = piece.width === undefined ? type.lineWidth : piece.width / board.scale;
    if (width === undefined && type.form === "area")
      refuse(["line"], `\`${piece.type}\` is an area: give this line a \`width\``);
    if (width === undefined) return { lines: [line] };
    if (type.form === "line") refuse(["width"], `a \`${piece.type}\` has no thickness: leave out \`width\``);
    area = ribbon(line, width);
    if (area.patches.length === 0) refuse(["line"], "this line has no length: move one of its points");
  } else area = drawnArea(board, piece);

  if (type.fillsSquares && !piece.cells) area = board.space.filledOut(area);
  if (type.form !== "line") return { area };
  return { lines: area.patches.flatMap(ringsOf).map((ring) => [...ring, ring[0]]) };
}
