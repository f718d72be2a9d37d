// The select tool's drags. Each shows what it would do, and does it in one edit when it is dropped.

import type { Point } from "../../../geometry/index.ts";
import { reviseScene, type Scene } from "../../../index.ts";
import { noting } from "../../../rules/index.ts";
import { type Board, compileLight, compilePiece, gridShiftNear } from "../../../scene/index.ts";
import { editThings } from "../../editing/commands.ts";
import { handlesOf } from "../../editing/handles.ts";
import { keepToCells, minus, possibleShift, shifted } from "../../editing/moving.ts";
import type { ThingsOnLevel } from "../../editing/on-level.ts";
import { thingsWithin } from "../../editing/picking.ts";
import { FINEST, rounded } from "../../editing/rounding.ts";
import { isSnapping, snapped } from "../../editing/snapping.ts";
import { alsoSelect, idsOf, NOTHING, select, type Things } from "../../game-master-page/selection.ts";
import type { Entries, OpenTable } from "../../game-master-page/table.ts";
import type { Drag, Pointer } from "../../stage/pointer.ts";
import { preview } from "../../stage/preview.ts";
import { createStore } from "../../ui/store.ts";
import { dragBox } from "../marquee.ts";

/** What the drag under way would make of the selected pieces and lights: shift them, or put others in their place. */
export const ghosts = createStore<{ readonly shift?: Point; readonly things?: Things } | undefined>(undefined);

function showShifted(scene: Scene, things: Things, shift: Point): void {
  if (String(shift) === String(ghosts.get()?.shift)) return;
  ghosts.set({ shift });
  const { creatures } = shifted(scene.board, { ...NOTHING, creatures: things.creatures }, shift);
  if (creatures.length === 0) return;
  const moved = new Map(creatures.map((data) => [data.id, data]));
  preview.set(reviseScene(scene, { creatures: scene.data.creatures.map((data) => moved.get(data.id) ?? data) }));
}

function showReshaped(board: Board, { terrain = [], lights = [] }: Entries = {}): void {
  const pieces = terrain.flatMap((data) => noting([], [], () => compilePiece(board, data)) ?? []);
  ghosts.set({ things: { ...NOTHING, terrain: pieces, lights: lights.map((data) => compileLight(board, data)) } });
}

function showNothing(): void {
  ghosts.set(undefined);
  preview.set(undefined);
}

export function dragThings(table: OpenTable, things: Things, from: Pointer): Drag {
  const { scene } = table;
  const shiftTo = (to: Pointer): Point => {
    const shift = minus(to.at, from.at);
    const byHalves = isSnapping(to) && !keepToCells(things) && gridShiftNear(scene.board.space, shift);
    return byHalves || possibleShift(scene.board, things, rounded(shift, FINEST));
  };
  return {
    move: (to) => showShifted(scene, things, shiftTo(to)),
    cancel: showNothing,
    async drop(at) {
      const shift = shiftTo(at);
      if (shift.some((length) => length !== 0))
        await editThings(table, idsOf(things), (now, { board }) => ({ replace: shifted(board, now, shift) }));
      showNothing();
    },
  };
}

/** `index` is the handle's. The drop reshapes the thing as it is by then, with any setting that was still being sent. */
export function dragHandle(table: OpenTable, shown: ThingsOnLevel, things: Things, index: number): Drag {
  const reshaped = (at: Pointer, now = things): Entries | undefined =>
    handlesOf(shown.board, now)[index]?.to(snapped(shown, at, things.terrain[0]));
  return {
    move: (to) => showReshaped(shown.board, reshaped(to)),
    cancel: showNothing,
    async drop(at) {
      await editThings(table, idsOf(things), (now) => {
        const replace = reshaped(at, now);
        return replace && { replace };
      });
      showNothing();
    },
  };
}

export function dragMarquee(shown: Things, from: Pointer): Drag {
  return dragBox(from, (box) => (from.shift ? alsoSelect : select)(thingsWithin(shown, box)));
}
