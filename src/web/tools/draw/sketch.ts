// The piece that is being drawn, and what each way of drawing is given.

import type { Point } from "../../../geometry/index.ts";
import type { PieceData, Scene } from "../../../index.ts";
import type { Brush } from "../../../render/index.ts";
import { noting } from "../../../rules/index.ts";
import { compilePiece, type Level, type PieceFields } from "../../../scene/index.ts";
import { editOfCuts, pieceWithout, sidesOfLine } from "../../editing/cutting.ts";
import { cuttingHole } from "../../editing/holes.ts";
import { addingLevel, newLevel } from "../../editing/levels.ts";
import { joinsLevels, thingsOn } from "../../editing/on-level.ts";
import { type Edit, useTable } from "../../game-master-page/table.ts";
import { ORDER, useLayer } from "../../stage/layers.ts";
import { useShownLevel } from "../../stage/level.ts";
import { markShapes, paintHandles, paintTag } from "../../stage/marks.ts";
import { type Pointer, pointer } from "../../stage/pointer.ts";
import { createStore, type Readable } from "../../ui/store.ts";

export type ShapeFields = Partial<PieceFields>;

export interface DrawingProps {
  /** The type, level and settings that new pieces take. */
  readonly piece: PieceData;
  /** What is drawn is cut out of the floor. */
  readonly isHole?: boolean;
}

export interface Sketch {
  readonly outline?: ShapeFields;
  readonly corners?: readonly Point[];
  /** Its size, said beside the pointer. */
  readonly measure?: string;
}

/** Drawn, and not yet acknowledged. */
const unconfirmed = createStore<readonly PieceData[]>([]);

/** Stairs on a flat scene bring a level with them. */
function layingStairs(scene: Scene, piece: PieceData): Edit {
  const above = newLevel(scene, 1);
  return { ...addingLevel(scene, above), add: { terrain: [{ ...piece, to: above.id }] } };
}

/** A door or a window takes the place of the stretch of wall that it is drawn on: else the wall would still block. */
function laying(scene: Scene, level: Level, piece: PieceData): Edit {
  const { board, terrain } = thingsOn(scene, level);
  if (board.levels.length === 1 && joinsLevels(board.rules.terrain[piece.type])) return layingStairs(scene, piece);
  const { shape, kind } = compilePiece(board, piece);
  const stretches = kind.definition.form === "line" ? (shape.lines ?? []).flatMap(sidesOfLine) : [];
  const cuts = terrain.flatMap((old) => {
    const parts = stretches.length > 0 && pieceWithout(board, old, stretches);
    return parts ? [{ old, parts }] : [];
  });
  return editOfCuts(cuts, [piece]);
}

export function useLay({ piece, isHole }: DrawingProps): (outline: ShapeFields | undefined) => Promise<void> {
  const { scene, edit } = useTable();
  const level = useShownLevel(scene.board);
  return async (outline) => {
    if (!outline) return;
    const drawn = { ...piece, width: undefined, ...outline };
    unconfirmed.set([...unconfirmed.get(), drawn]);
    await edit((now) => (isHole ? cuttingHole : laying)(now, level, drawn));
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
