// A pointer worked by the arrow keys. It makes the same clicks and drags as a mouse, so every tool has a keyboard.

import { clamp, type Point } from "../../geometry/index.ts";
import { type Brush, traceLines } from "../../render/index.ts";
import { type Board, halfStepFrom, stepFrom } from "../../scene/index.ts";
import { defineShortcut, useShortcut } from "../ui/shortcuts.ts";
import { useStore } from "../ui/store.ts";
import { bringIntoView, camera, toMap, toScreen } from "./camera.ts";
import { pointerAt } from "./input.ts";
import { ORDER, useLayer } from "./layers.ts";
import { strokeMark } from "./marks.ts";
import { cancelPress, clickAt, isPressed, moveTo, type Pointer, pointer, pressAt, releaseAt } from "./pointer.ts";

const GROUP = "Without a mouse";
export const STEP = defineShortcut(GROUP, "Move the pointer", "Arrows");
defineShortcut(GROUP, "Move it half a step", "Shift+Arrows");
const CLICK = defineShortcut(GROUP, "Click, or end a drag", "Enter", "Alt+Enter");
const DRAG = defineShortcut(GROUP, "Start a drag", "Shift+Enter");
export const CANCEL = defineShortcut("Edit", "Cancel, or select nothing", "Escape");

export const HEADINGS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The next round a list, or with `by` -1 the one before. From a position of -1, the first or the last. */
export function stepRound<T>(list: readonly T[], position: number, by: number): T | undefined {
  return list.at(position < 0 ? Math.min(by, 0) : (position + by) % list.length);
}

/** Shift already has a meaning for these keys, so it is not passed on. */
function keyboardPointer(at: Point, altKey: boolean): Pointer {
  return { ...pointerAt(toScreen(at), "keyboard", { shiftKey: false, altKey }), at };
}

let keysStart: Point | undefined;

/** Has the next arrow key move the pointer on from a place, until this is called with none. */
export function startKeysAt(at?: Point): void {
  keysStart = at;
}

export function stepPointer(board: Board, event: KeyboardEvent): void {
  const last = keysStart ? keyboardPointer(keysStart, false) : pointer.get();
  keysStart = undefined;
  const { width, height } = camera.get();
  const { cells } = board.space;
  const from = last?.at ?? toMap([width / 2, height / 2]);
  const [dx, dy] = (event.shiftKey ? halfStepFrom : stepFrom)(cells, from, HEADINGS[event.key]);
  // The first key only shows the pointer, in the middle of a cell.
  const at: Point =
    last?.kind === "keyboard"
      ? [clamp(from[0] + dx, 0, board.bounds.right), clamp(from[1] + dy, 0, board.bounds.bottom)]
      : cells.centreOf(cells.blockAt(from, 0));
  bringIntoView(at);
  moveTo(keyboardPointer(at, event.altKey));
}

function atPointer(run: (at: Pointer) => void): (event: KeyboardEvent) => boolean {
  return (event) => {
    const last = pointer.get();
    if (last?.kind === "keyboard") run(keyboardPointer(last.at, event.altKey));
    return last?.kind === "keyboard";
  };
}

function paintCross(brush: Brush): void {
  const [x, y] = pointer.get()?.at ?? [0, 0];
  const arm = ([dx, dy]: Point): Point[] =>
    [5, 14].map((far) => [x + dx * far * brush.pixel, y + dy * far * brush.pixel]);
  traceLines(brush.pen, Object.values(HEADINGS).map(arm));
  strokeMark(brush);
}

export function useKeyboardPointer(board: Board): void {
  const shown = useStore(pointer, (at) => at?.kind === "keyboard");
  useShortcut(STEP, (event) => stepPointer(board, event), -1);
  useShortcut(
    CLICK,
    atPointer((at) => (isPressed() ? releaseAt(at) : clickAt(at))),
    1,
  );
  useShortcut(DRAG, atPointer(pressAt));
  useShortcut(CANCEL, cancelPress, 100);

  useLayer({ order: ORDER.tool + 9, watch: [pointer] }, shown ? paintCross : undefined);
}
