// Paints squares on a grid, and a freehand band without one.
import type { ReactElement } from "react";
import { distanceBetween, type Point } from "../../../geometry/point.ts";
import { type Board, inUnits, lengthInUnits } from "../../../scene/board.ts";
import { describeLength } from "../../../scene/units.ts";
import { cellsOf, placesAlong, squaresUnder } from "../../editing/cells.ts";
import { FINEST, roundTo } from "../../editing/rounding.ts";
import { useTable } from "../../game-master-page/table.ts";
import { useHint } from "../../game-master-page/tool.ts";
import { usePointer } from "../../stage/pointer.ts";
import { Segments } from "../../ui/fields.tsx";
import { createStore, useStore } from "../../ui/store.ts";
import { type DrawingProps, type Outline, useLay, useSketch } from "./sketch.ts";

/** In cells, or squares of the rules where there is no grid. */
const SPANS = ["1", "2", "3", "5"] as const;
const chosenSpan = createStore<string>(SPANS[0]);
const stroke = createStore<readonly Point[]>([]);

function outlineOf(board: Board, places: readonly Point[], span: number): Outline | undefined {
  const { grid } = board;
  if (grid) {
    const cells = cellsOf(places.flatMap((place) => squaresUnder(grid, place, span)));
    return cells.length > 0 ? { cells } : undefined;
  }
  const line = places.map(([x, y]) => inUnits(board, [roundTo(x, FINEST), roundTo(y, FINEST)]));
  const width = lengthInUnits(board, span);
  return line.length > 1 ? { line, width } : line[0] && { circle: [...line[0], width / 2] };
}

function extended({ grid }: Board, places: readonly Point[], to: Point, span: number): readonly Point[] {
  const last = places[places.length - 1];
  if (distanceBetween(last, to) < (grid ? grid.cell / 4 : span / 2)) return places;
  return [...places, ...(grid ? placesAlong(last, to, grid.cell / 3) : [to])];
}

export function BrushDrawing({ piece }: DrawingProps): ReactElement {
  const { board } = useTable().scene;
  const span = Number(useStore(chosenSpan));
  const lay = useLay(piece);
  usePointer({
    grab: (from) => ({
      start: () => stroke.set([from.at]),
      move: (to) => stroke.set(extended(board, stroke.get(), to.at, span)),
      cancel: () => stroke.set([]),
      drop({ at }) {
        lay(outlineOf(board, board.grid ? [...stroke.get(), at] : stroke.get(), span));
        stroke.set([]);
      },
    }),
    click: ({ at }, count) => count > 1 || !!lay(outlineOf(board, [at], span)),
    cursor: () => "crosshair",
  });
  useSketch(piece, [stroke], (at) => ({
    outline: outlineOf(board, stroke.get().length > 0 || !at ? stroke.get() : [at.at], span),
  }));
  useHint("Drag to paint.");
  const options = SPANS.map((value) => ({
    value,
    label: board.grid ? `${value} × ${value}` : describeLength(Number(value), board.unit),
  }));
  return <Segments label="Brush size" options={options} value={String(span)} onChange={chosenSpan.set} />;
}
