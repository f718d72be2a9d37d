// The piece that is being drawn, and what each way of drawing is given.

import type { Point } from "../../../geometry/index.ts";
import type { PieceData, Scene } from "../../../index.ts";
import type { Brush } from "../../../render/index.ts";
import { noting } from "../../../rules/index.ts";
import { compilePiece, type PieceFields } from "../../../scene/index.ts";
import { editOfCuts, pieceWithout, sidesOfLine } from "../../editing/cutting.ts";
import { type Edit, useTable } from "../../game-master-page/table.ts";
import { ORDER, useLayer } from "../../stage/layers.ts";
import { markShapes, paintHandles, paintTag } from "../../stage/marks.ts";
import { type Pointer, pointer } from "../../stage/pointer.ts";
import { createStore, type Readable } from "../../ui/store.ts";

export type ShapeFields = Partial<PieceFields>;

export interface DrawingProps {
  /** The type and settings that new pieces take. */
  readonly piece: PieceData;
}

export interface Sketch {
  readonly outline?: ShapeFields;
  readonly corners?: readonly Point[];
  /** Its size, said beside the pointer. */
  readonly measure?: string;
}

/** Drawn, and not yet acknowledged. */
const unconfirmed = createStore<readonly PieceData[]>([]);

/** A door or a window takes the place of the stretch of wall that it is drawn on: else the wall would still block. */
function laying({ board, terrain }: Scene, piece: PieceData): Edit {
  const { shape, kind } = compilePiece(board, piece);
  const stretches = kind.definition.form === "line" ? (shape.lines ?? []).flatMap(sidesOfLine) : [];
  const cuts = terrain.pieces.flatMap((old) => {
    const parts = stretches.length > 0 && pieceWithout(board, old, stretches);
    return parts ? [{ old, parts }] : [];
  });
  return editOfCuts(cuts, [piece]);
}

export function useLay(piece: PieceData): (outline: ShapeFields | undefined) => Promise<void> {
  const { edit } = useTable();
  return async (outline) => {
    if (!outline) return;
    const drawn = { ...piece, width: undefined, ...outline };
    unconfirmed.set([...unconfirmed.get(), drawn]);
    await edit((scene) => laying(scene, drawn));
    unconfirmed.set(unconfirmed.get().filter((other) => other !== drawn));
  };
}

function markPieces(brush: Brush, pieces: readonly PieceData[]): void {
  for (const data of pieces) {
    const piece = noting([], [], () => compilePiece(brush.board, data));
    if (piece) markShapes(brush, [piece.shape], { colour: piece.kind.definition.look.colour, tint: 0.55 });
  }
}

/** Shows what `sketch` makes of the pointer, each time that it moves or one of `watch` changes. */
export function useSketch(
  piece: PieceData,
  watch: Readable<unknown>[],
  sketch: (at: Pointer | undefined) => Sketch,
): void {
  useLayer({ order: ORDER.tool, watch: [pointer, unconfirmed, ...watch] }, (brush) => {
    const at = pointer.get();
    const { outline, corners = [], measure } = sketch(at);
    markPieces(brush, [...unconfirmed.get(), ...(outline ? [{ ...piece, width: undefined, ...outline }] : [])]);
    paintHandles(brush, corners, 3.5);
    if (at && measure) paintTag(brush, at.at, measure);
  });
}
