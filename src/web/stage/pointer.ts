// Presses become clicks and drags, and go to the first handler that wants them. What none wants pans the map.
import { type RefObject, useLayoutEffect } from "react";
import { distanceBetween, type Point } from "../../geometry/index.ts";
import { useLatest } from "../ui/latest.ts";
import { createStore, enlist } from "../ui/store.ts";

export interface Pointer {
  /** In squares. It may be off the map. */
  readonly at: Point;
  readonly screen: Point;
  /** How far off, in squares, a thing still counts as pointed at: further for a finger, and when zoomed out. */
  readonly margin: number;
  readonly kind: "mouse" | "touch" | "keyboard";
  readonly shift: boolean;
  readonly alt: boolean;
}

/** None of these is called unless the press goes on to move. Then it ends in `drop` or in `cancel`. */
export interface Drag {
  /** It goes on when another level is shown. */
  readonly crossesLevels?: boolean;
  start?(): void;
  /** Also called when Shift or Alt goes down or up. */
  move?(to: Pointer): void;
  drop(at: Pointer): void;
  /** Escape, another level or tool, or a second finger that `secondary` does not take. */
  cancel?(): void;
  /** A right click on the way, or a tap of a second finger. */
  secondary?(at: Pointer): void;
}

export interface PointerHandler {
  /** Higher is asked first. Tools are at 0. */
  readonly priority?: number;
  /** Asked at every press, so it must change nothing: the press may turn out to be a click. "pan" asks no other. */
  grab?(from: Pointer): Drag | "pan" | undefined;
  /** Returns whether it took the click. `count` is 2 for the second of a double click. */
  click?(at: Pointer, count: number): boolean;
  /** A right click, or a long press of a finger on nothing that can be dragged. */
  secondary?(at: Pointer): boolean;
  /** A CSS cursor. */
  cursor?(at: Pointer): string | undefined;
}

/** Where the pointer is, over the map. Layers watch it; a component should pick from it only what seldom changes. */
export const pointer = createStore<Pointer | undefined>(undefined);
export const dragging = createStore(false);

const handlers = createStore<readonly RefObject<PointerHandler>[]>([]);

/** Handles the pointer while the component is shown. Its drag ends with it. */
export function usePointer(handler: PointerHandler): void {
  const latest = useLatest(handler);
  useLayoutEffect(() => {
    const remove = enlist(handlers, latest);
    return () => {
      remove();
      if (press?.drag && press.owner === latest) cancelPress();
    };
  }, [latest]);
}

function firstAnswer<T>(ask: (handler: PointerHandler, owner: object) => T | undefined): T | undefined {
  for (const owner of handlers.get().toSorted((a, b) => (b.current.priority ?? 0) - (a.current.priority ?? 0))) {
    const answer = ask(owner.current, owner);
    if (answer) return answer;
  }
  return undefined;
}

/** Pixels that a press may wander and still be a click. */
const SLOP = { mouse: 4, touch: 10, keyboard: 0 };
const DOUBLE_CLICK_MS = 400;

let press: { readonly from: Pointer; readonly drag?: Drag; readonly owner?: object; moved: boolean } | undefined;
let lastClick: { readonly screen: Point; readonly time: number; readonly count: number } | undefined;

export const isPressed = (): boolean => press !== undefined;
export const isGrabbed = (): boolean => press?.drag !== undefined;

export function cursorAt(at: Pointer): string {
  return press?.moved && !press.drag ? "grabbing" : (firstAnswer((handler) => handler.cursor?.(at)) ?? "default");
}

/** `grabs` is false for a press that can only pan. */
export function pressAt(from: Pointer, grabs = true): void {
  cancelPress();
  pointer.set(from);
  const grab = (handler: PointerHandler, owner: object) => {
    const drag = handler.grab?.(from);
    return drag && { owner, drag: drag === "pan" ? undefined : drag };
  };
  press = { from, ...(grabs && firstAnswer(grab)), moved: false };
}

export function moveTo(to: Pointer): void {
  if (press && !press.moved && distanceBetween(press.from.screen, to.screen) > SLOP[to.kind]) {
    press.moved = true;
    dragging.set(press.drag !== undefined);
    press.drag?.start?.();
  }
  if (press?.moved) press.drag?.move?.(to);
  pointer.set(to);
}

export function clickAt(at: Pointer): void {
  const time = performance.now();
  const near = lastClick && distanceBetween(lastClick.screen, at.screen) <= 2 * SLOP[at.kind];
  const count = lastClick && near && time - lastClick.time < DOUBLE_CLICK_MS ? lastClick.count + 1 : 1;
  lastClick = { screen: at.screen, time, count };
  firstAnswer((handler) => handler.click?.(at, count));
}

/** Returns whether a handler took it. */
export function secondaryAt(at: Pointer): boolean {
  if (!press?.moved) return firstAnswer((handler) => handler.secondary?.(at)) ?? false;
  press.drag?.secondary?.(at);
  return false;
}

function endPress(): typeof press {
  const ended = press;
  press = undefined;
  dragging.set(false);
  return ended;
}

export function releaseAt(at: Pointer, click: (at: Pointer) => unknown = clickAt): void {
  const ended = endPress();
  if (ended?.moved) ended.drag?.drop(at);
  else if (ended) click(at);
}

export function secondFinger(): void {
  if (press?.moved && press.drag?.secondary) press.drag.secondary(pointer.get() ?? press.from);
  else cancelPress();
}

export function cancelDragOnLevel(): void {
  if (press?.drag && !press.drag.crossesLevels) cancelPress();
}

/** Returns whether there was a press to cancel. */
export function cancelPress(): boolean {
  const ended = endPress();
  if (ended?.moved) ended.drag?.cancel?.();
  return ended !== undefined;
}
