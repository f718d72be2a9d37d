import { distanceBetween, nearestShare, type Point, pointAlong } from "../../geometry/point.ts";
import type { Board } from "../../scene/board.ts";
import type { Piece } from "../../scene/pieces.ts";
import type { Scene } from "../../scene/scene.ts";
import { nearest } from "../stage/picking.ts";
import type { Pointer } from "../stage/pointer.ts";
import { defineShortcut } from "../ui/shortcuts.ts";
import { createStore } from "../ui/store.ts";
import { piecesNear } from "./picking.ts";
import { FINEST, rounded } from "./rounding.ts";

defineShortcut("Edit", "Draw or move off the grid", "Alt+Drag");

export const snapToGrid = createStore(true);

/** The step that lengths and places keep to: `share` of a cell, or next to none when off the grid. */
export function snapStep({ grid }: Board, { alt }: Pointer, share = 0.5): number {
  return grid && snapToGrid.get() && !alt ? grid.cell * share : FINEST;
}

/** Corners of squares pull harder than their middles, as that is where most things are drawn. */
export function onGrid(board: Board, pointer: Pointer): Point {
  const { at, margin, kind } = pointer;
  const cell = snapStep(board, pointer, 1);
  const corner = rounded(at, cell);
  const pulls = kind !== "keyboard" && distanceBetween(corner, at) <= Math.max(0.38 * cell, margin);
  return pulls ? corner : rounded(at, snapStep(board, pointer));
}

/** Joins a line that is already there, at a corner or along it, so that no light leaks between. Else, the grid. */
export function snapped(scene: Scene, pointer: Pointer, ignored?: Piece): Point {
  const free = onGrid(scene.board, pointer);
  if (pointer.alt) return free;
  const lines = piecesNear(scene, pointer).flatMap((piece) => (piece === ignored ? [] : (piece.shape.lines ?? [])));
  const gap = (point: Point): number => distanceBetween(point, pointer.at);
  const feet = lines.flatMap((line) =>
    line.slice(1).map((b, i) => pointAlong(line[i], b, nearestShare(...free, ...line[i], ...b))),
  );
  const foot = nearest(feet, { ...pointer, margin: pointer.margin + gap(free) }, gap);
  return nearest(lines.flat(), pointer, gap) ?? foot ?? free;
}
