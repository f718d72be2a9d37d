// Cutting a hole in a level's floor.
import { type Box, boxOfShape, type Ring } from "../../geometry/index.ts";
import type { PieceData, Scene } from "../../index.ts";
import { rimsOfArea } from "../../render/index.ts";
import { refuse, USUAL_FLOORS } from "../../rules/index.ts";
import { type Board, compilePiece, inUnits, type Level, type Piece } from "../../scene/index.ts";
import type { Edit } from "../game-master-page/table.ts";
import { levelFieldsOf, withFirstLevel } from "./levels.ts";
import { editOfLists } from "./list-edits.ts";
import { levelBeside } from "./on-level.ts";
import { polygonsOf } from "./outlines.ts";

const isFloorOf = ({ kind, data }: Piece, { id }: Level): boolean =>
  kind.level?.id === id && !data.altitude && kind.effects.some(({ does }) => does === "supports");

const meet = (a: Box, b: Box): boolean => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Only a polygon can have holes. They may overlap one another, and its edge. */
function withHole(board: Board, { data, shape }: Piece, hole: Ring): PieceData[] {
  const { rect, circle, cells, line, width, ...rest } = data;
  const ring = hole.map((corner) => inUnits(board, corner));
  const parts = data.polygon || !shape.area ? [data] : polygonsOf(board, rest, rimsOfArea(shape.area));
  return parts.map((part) => ({ ...part, holes: [...(part.holes ?? []), ring] }));
}

/**
 * `drawn` gives the hole's shape. A floor that is the whole map becomes a piece first. The first level listed, and those
 * below it, cannot have holes, so for one of them the next one down is listed first instead.
 */
export function cuttingHole(scene: Scene, level: Level, drawn: PieceData): Edit {
  const { board, terrain } = scene;
  const below = levelBeside(board, level, -1) ?? refuse([], "there is no level below this one: add one first");
  const { shape } = compilePiece(board, drawn);
  const [hole] = shape.area ? rimsOfArea(shape.area) : [];
  const isWhole = ({ elevation }: Level): boolean => elevation <= board.firstLevel.elevation;
  const hasPieces = (each: Level): boolean => terrain.pieces.some((piece) => isFloorOf(piece, each));
  const data = isWhole(level) ? withFirstLevel(scene, below) : scene.data;
  const laid = board.levels
    .filter((each) =>
      each.id === level.id
        ? isWhole(each) || !hasPieces(each)
        : each.elevation > level.elevation && isWhole(each) && hasPieces(each),
    )
    .map(({ id }): PieceData => ({ type: USUAL_FLOORS[0], level: id, rect: [0, 0, ...data.size] }));
  const pieces = [...data.terrain, ...laid].map((piece, i) => ({
    ...(terrain.pieces[i] ?? compilePiece(board, piece)),
    data: piece,
  }));
  const isCut = (piece: Piece): boolean => isFloorOf(piece, level) && meet(boxOfShape(piece.shape), boxOfShape(shape));
  if (!pieces.some(isCut)) refuse([], "there is no floor there to cut");
  const cut = pieces.flatMap((piece) => (isCut(piece) ? withHole(board, piece, hole) : piece.data));
  return { ...editOfLists(scene, { ...data, terrain: cut }), set: data === scene.data ? {} : levelFieldsOf(data) };
}
