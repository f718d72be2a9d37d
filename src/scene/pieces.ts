import type { Shape } from "../geometry/edges.ts";
import { refuse } from "../rules/faults.ts";
import type { Board } from "./board.ts";
import { type Kind, readPiece } from "./kinds.ts";
import type { PieceData } from "./schema.ts";
import { coversWholeMap, SHAPE_FIELDS, shapeOf } from "./shapes.ts";

/** One piece of terrain. */
export interface Piece {
  readonly id: string | undefined;
  readonly kind: Kind;
  readonly shape: Shape;
  readonly data: PieceData;
}

const DRAWN_FIELDS = ["type", "holes", "width", ...SHAPE_FIELDS] as const;

/** `replaces` lends its shape if that is unchanged, so that indexes built on the shape stay good. */
export function compilePiece(board: Board, input: unknown, replaces?: Piece): Piece {
  const { data, kind } = readPiece(board, input);
  const unmoved =
    replaces && DRAWN_FIELDS.every((field) => JSON.stringify(data[field]) === JSON.stringify(replaces.data[field]));
  const shape = unmoved ? replaces.shape : shapeOf(board, data, kind.definition);
  if (kind.hasEdges && coversWholeMap(data))
    refuse(["type"], `a \`${data.type}\` needs a shape, such as \`rect: [0, 0, 10, 10]\``);
  if (data.oneWay && shape.area) refuse(["oneWay"], "only a line without a width can be one-way");
  if (data.elevation !== undefined && shape.lines)
    refuse(["elevation"], "only an area can set the elevation: draw a `ground` piece under this line");
  return { id: data.id, kind, shape, data };
}
