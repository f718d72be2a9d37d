import { clamp, distanceBetween, nearestShare, type Point, pointAlong } from "../../geometry/point.ts";
import type { Board } from "../../scene/board.ts";
import { blockAt, centreOf } from "../../scene/grid.ts";
import type { Piece } from "../../scene/pieces.ts";
import type { Scene } from "../../scene/scene.ts";
import { nearest } from "../stage/picking.ts";
import type { Pointer } from "../stage/pointer.ts";
import { defineShortcut } from "../ui/shortcuts.ts";
import { createStore } from "../ui/store.ts";
import { piecesNear } from "./picking.ts";

defineShortcut("Edit", "Draw or move off the grid", "Alt+Drag");

export const snapToGrid = createStore(true);

export const roundTo = (value: number, step: number): number => Math.round(value / step) * step;

/** A hundredth of a square is finer than anyone points, and keeps a scene's file readable. */
export const FINEST = 0.01;

/** The step that lengths and places keep to: `share` of a cell, or next to none when off the grid. */
export function snapStep({ grid }: Board, { alt }: Pointer, share = 0.5): number {
  return grid && snapToGrid.get() && !alt ? grid.cell * share : FINEST;
}

const rounded = ([x, y]: Point, step: number): Point => [roundTo(x, step), roundTo(y, step)];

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

/** Where a base of this size stands when put down at a place: in whole squares on a grid, and always on the map. */
export function standingAt({ grid, bounds }: Board, at: Point, size: number): Point {
  if (grid) return centreOf(grid, blockAt(grid, at, size));
  const [x, y] = rounded(at, FINEST);
  const within = (value: number, most: number): number =>
    clamp(value, Math.min(size, most) / 2, Math.max(most - size / 2, most / 2));
  return [within(x, bounds.right), within(y, bounds.bottom)];
}
