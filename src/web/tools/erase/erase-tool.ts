// Rubs out painted cells one by one, lines side by side, and anything else whole.
import { Eraser } from "lucide-react";
import type { Point, Segment, Shape } from "../../../geometry/index.ts";
import type { Scene } from "../../../index.ts";
import { type Board, compilePiece, labelOf, type Piece } from "../../../scene/index.ts";
import { cellsIn, placesAlong, rangesOf } from "../../editing/cells.ts";
import { type Cut, editOfCuts, pieceWithout, sidesOfLine } from "../../editing/cutting.ts";
import { type ThingsOnLevel, thingsOn } from "../../editing/on-level.ts";
import { gapToLine, piecesAt, thingAt } from "../../editing/picking.ts";
import { idsOf, thingsIn, useThingsShown } from "../../game-master-page/selection.ts";
import { type Edit, useTable } from "../../game-master-page/table.ts";
import { type Tool, useHint } from "../../game-master-page/tool.ts";
import { ORDER, useLayer } from "../../stage/layers.ts";
import { markShapes } from "../../stage/marks.ts";
import { nearest } from "../../stage/picking.ts";
import { type Pointer, pointer, usePointer } from "../../stage/pointer.ts";
import { defineShortcut } from "../../ui/shortcuts.ts";
import { createStore } from "../../ui/store.ts";

/** The part of a piece that the eraser has touched: a cell by its label, a side, or with neither, all of it. */
interface Rub {
  readonly piece: Piece;
  readonly cell?: string;
  readonly side?: Segment;
}

const rubs = createStore<readonly Rub[]>([]);

function rubAt(shown: ThingsOnLevel, at: Pointer, type?: string): Rub | undefined {
  const [piece] = piecesAt(shown, at, ({ kind }) => type === undefined || kind.type === type);
  if (!piece) return undefined;
  const { data, shape } = piece;
  if (data.cells && shape.area) return { piece, cell: shown.board.space.labelOf({ at: at.at, size: 0 }) };
  const sides = data.line && shape.lines ? shape.lines.flatMap(sidesOfLine) : [];
  return { piece, side: nearest(sides, at, (side) => gapToLine(side, at.at)) };
}

/** A stroke rubs out only the type that it first touches, and so spares the ground beneath. */
function rubbedAlong(shown: ThingsOnLevel, done: readonly Rub[], from: Point, to: Pointer): Rub[] {
  const all = [...done];
  for (const at of placesAlong(from, to.at, to.margin)) {
    const rub = rubAt(shown, { ...to, at }, all[0]?.piece.kind.type);
    const same = ({ piece, cell, side }: Rub): boolean =>
      piece === rub?.piece && `${cell}${side}` === `${rub.cell}${rub.side}`;
    if (rub && !all.some(same)) all.push(rub);
  }
  return all;
}

function cutOf(board: Board, old: Piece, own: readonly Rub[]): Cut {
  const sides = own.flatMap(({ side }) => (side ? [side] : []));
  if (sides.length > 0) return { old, parts: pieceWithout(board, old, sides) ?? [] };
  const gone = new Set(own.map(({ cell }) => cell));
  const cells = own[0].cell
    ? rangesOf(cellsIn(old.data.cells ?? []).filter(({ column, row }) => !gone.has(labelOf(column, row))))
    : [];
  return { old, parts: cells.length > 0 ? [{ ...old.data, cells }] : [] };
}

function erasing(scene: Scene, all: readonly Rub[]): Edit | undefined {
  const { terrain } = thingsIn(scene, idsOf({ terrain: all.map(({ piece }) => piece) }));
  const cuts = terrain.map((old) =>
    cutOf(
      scene.board,
      old,
      all.filter(({ piece }) => piece.id === old.id),
    ),
  );
  return cuts.length > 0 ? editOfCuts(cuts) : undefined;
}

function shapeOfRub(board: Board, { piece, cell, side }: Rub): Shape {
  if (side) return { lines: [side] };
  return cell ? compilePiece(board, { type: piece.kind.type, cells: [cell] }).shape : piece.shape;
}

const WARNING = "#e5323e";

function Erasing(): null {
  const { edit } = useTable();
  const here = useThingsShown();
  usePointer({
    grab(from) {
      let last = from.at;
      return {
        start: () => rubs.set(rubbedAlong(here, [], last, from)),
        move(to) {
          rubs.set(rubbedAlong(here, rubs.get(), last, to));
          last = to.at;
        },
        cancel: () => rubs.set([]),
        async drop() {
          const all = rubs.get();
          await edit((now) => erasing(now, all));
          if (rubs.get() === all) rubs.set([]);
        },
      };
    },
    click(at, count) {
      if (count > 1) return true;
      edit((now) => {
        const things = thingsOn(now, here.level);
        const thing = thingAt(things, at);
        return thing.lights.length + thing.creatures.length > 0
          ? { remove: idsOf(thing) }
          : erasing(now, rubbedAlong(things, [], at.at, at));
      });
      return true;
    },
    cursor: () => "crosshair",
  });
  useLayer({ order: ORDER.tool, watch: [pointer, rubs] }, (brush) => {
    const at = pointer.get();
    const hovered = at && thingAt(here, at).terrain.length > 0 ? rubbedAlong(here, [], at.at, at) : [];
    const shown = rubs.get().length > 0 ? rubs.get() : hovered;
    markShapes(
      brush,
      shown.map((rub) => shapeOfRub(here.board, rub)),
      { colour: WARNING, tint: 0.4, ink: WARNING },
    );
  });
  useHint("Click or drag to erase. A drag takes only the kind of terrain that it touches first.");
  return null;
}

export const eraseTool: Tool = { icon: Eraser, shortcut: defineShortcut("Tools", "Erase", "X"), Active: Erasing };
