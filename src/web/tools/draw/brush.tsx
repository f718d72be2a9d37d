// Paints cells on a grid, and a freehand band without one.
import type { ReactElement } from "react";
import { distanceBetween, type Point } from "../../../geometry/index.ts";
import { type Board, cellsUnder, describeLength, describeSpan, inUnits, lengthInUnits } from "../../../scene/index.ts";
import { placesAlong, rangesOf } from "../../editing/cells.ts";
import { FINEST, rounded } from "../../editing/rounding.ts";
import { useTable } from "../../game-master-page/table.ts";
import { useHint } from "../../game-master-page/tool.ts";
import { usePointer } from "../../stage/pointer.ts";
import { Segments } from "../../ui/fields.tsx";
import { createStore, useStore } from "../../ui/store.ts";
import { type DrawingProps, type ShapeFields, useLay, useSketch } from "./sketch.ts";

/** In cells, or squares of the rules where there is no grid. */
const SPANS = ["1", "2", "3", "5"] as const;
const chosenSpan = createStore<string>(SPANS[0]);
const stroke = createStore<readonly Point[]>([]);

/** How a stroke, which is the places that the pointer has passed, becomes a piece. */
interface BrushKind {
  outlineOf(places: readonly Point[]): ShapeFields | undefined;
  /** The places that a move adds to a stroke. */
  placesTo(last: Point, to: Point): Point[];
  describe(span: number): string;
}

function cellBrush({ space: { cells } }: Board, span: number): BrushKind {
  return {
    outlineOf(places) {
      const ranges = rangesOf(places.flatMap((place) => cellsUnder(cells, place, span)));
      return ranges.length > 0 ? { cells: ranges } : undefined;
    },
    placesTo: (last, to) => (distanceBetween(last, to) < cells.cell / 4 ? [] : placesAlong(last, to, cells.cell / 3)),
    describe: (span) => describeSpan(cells, span),
  };
}

function freehandBrush(board: Board, span: number): BrushKind {
  return {
    outlineOf(places) {
      const line = places.map((place) => inUnits(board, rounded(place, FINEST)));
      const width = lengthInUnits(board, span);
      return line.length > 1 ? { line, width } : line[0] && { circle: [...line[0], width / 2] };
    },
    placesTo: (last, to) => (distanceBetween(last, to) < span / 2 ? [] : [to]),
    describe: (span) => describeLength(span, board.unit),
  };
}

export function BrushDrawing(drawing: DrawingProps): ReactElement {
  const { board, data } = useTable().scene;
  const span = Number(useStore(chosenSpan));
  // Only a scene with a `grid` may write `cells`.
  const { outlineOf, placesTo, describe } = (data.grid ? cellBrush : freehandBrush)(board, span);
  const lay = useLay(drawing);
  usePointer({
    grab: (from) => ({
      start: () => stroke.set([from.at]),
      move: (to) => stroke.set([...stroke.get(), ...placesTo(stroke.get().at(-1) ?? from.at, to.at)]),
      cancel: () => stroke.set([]),
      drop({ at }) {
        lay(outlineOf(data.grid ? [...stroke.get(), at] : stroke.get()));
        stroke.set([]);
      },
    }),
    click: ({ at }, count) => count > 1 || !!lay(outlineOf([at])),
    cursor: () => "crosshair",
  });
  useSketch(drawing.piece, [stroke], (at) => ({
    outline: outlineOf(stroke.get().length > 0 || !at ? stroke.get() : [at.at]),
  }));
  useHint("Drag to paint.");
  const options = SPANS.map((value) => ({ value, label: describe(Number(value)) }));
  return <Segments label="Brush size" options={options} value={String(span)} onChange={chosenSpan.set} />;
}
