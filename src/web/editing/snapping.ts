import { distanceBetween, nearestShare, type Point, pointAlong } from "../../geometry/index.ts";
import { type Board, gridPointNear, type Piece } from "../../scene/index.ts";
import { nearest } from "../stage/picking.ts";
import type { Pointer } from "../stage/pointer.ts";
import { defineShortcut } from "../ui/shortcuts.ts";
import { createStore } from "../ui/store.ts";
import type { ThingsOnLevel } from "./on-level.ts";
import { piecesNear } from "./picking.ts";
import { FINEST, rounded } from "./rounding.ts";

defineShortcut("Edit", "Draw or move off the grid", "Alt+Drag");

export const snapToGrid = createStore(true);

/** Pieces of another level that are shown to be traced. */
export const guides = createStore<readonly Piece[]>([]);

export const isSnapping = ({ alt }: Pointer): boolean => snapToGrid.get() && !alt;

/** The corner, centre or middle of a side that the pointer means, or off the grid its own place. */
export function onGrid({ space }: Board, pointer: Pointer): Point {
  const { at, margin, kind } = pointer;
  return (
    (isSnapping(pointer) && gridPointNear(space, at, kind === "keyboard" ? undefined : margin)) || rounded(at, FINEST)
  );
}

/** Joins a line that is already there, at a corner or along it, so that no light leaks between. Else, the grid. */
export function snapped({ board, terrain }: ThingsOnLevel, pointer: Pointer, ignored?: Piece): Point {
  const free = onGrid(board, pointer);
  if (pointer.alt) return free;
  const lines = piecesNear({ terrain: [...guides.get(), ...terrain] }, pointer).flatMap((piece) =>
    piece === ignored ? [] : (piece.shape.lines ?? []),
  );
  const gap = (point: Point): number => distanceBetween(point, pointer.at);
  const feet = lines.flatMap((line) =>
    line.slice(1).map((b, i) => pointAlong(line[i], b, nearestShare(...free, ...line[i], ...b))),
  );
  const foot = nearest(feet, { ...pointer, margin: pointer.margin + gap(free) }, gap);
  return nearest(lines.flat(), pointer, gap) ?? foot ?? free;
}
