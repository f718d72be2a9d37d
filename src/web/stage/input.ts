// The browser's events, as presses on the map.
import { flushSync } from "react-dom";
import type { Point } from "../../geometry/index.ts";
import { camera, toMap } from "./camera.ts";
import {
  cancelPress,
  cursorAt,
  isGrabbed,
  moveTo,
  type Pointer,
  pointer,
  pressAt,
  releaseAt,
  secondaryAt,
  secondFinger,
} from "./pointer.ts";

/** In pixels. */
const MARGIN = { mouse: 8, touch: 16, keyboard: 8 };
const LONG_PRESS_MS = 550;
const [LEFT, RIGHT] = [0, 2];

export function pointerAt(screen: Point, kind: Pointer["kind"], keys: { shiftKey: boolean; altKey: boolean }): Pointer {
  const margin = MARGIN[kind] / camera.get().zoom;
  return { at: toMap(screen), screen, margin, kind, shift: keys.shiftKey, alt: keys.altKey };
}

/** The stage fills the window, so an event's place in one is its place in the other. */
function pointerOf(event: PointerEvent): Pointer {
  return pointerAt([event.clientX, event.clientY], event.pointerType === "touch" ? "touch" : "mouse", event);
}

export function attachInput(stage: HTMLElement): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const on = <Name extends keyof HTMLElementEventMap>(name: Name, run: (event: HTMLElementEventMap[Name]) => void) =>
    stage.addEventListener(name, run, { signal });
  let longPress = 0;

  on("pointerdown", (event) => {
    clearTimeout(longPress);
    // A field that is being typed in reports as it loses the focus, and the handlers must have that before the press.
    flushSync(() => stage.focus({ preventScroll: true }));
    if (!event.isPrimary) return secondFinger();
    stage.setPointerCapture(event.pointerId);
    const from = pointerOf(event);
    pressAt(from, event.button === LEFT);
    if (from.kind !== "touch" || isGrabbed()) return;
    longPress = window.setTimeout(() => secondaryAt(from) && cancelPress(), LONG_PRESS_MS);
  });
  on("pointermove", (event) => {
    if (!event.isPrimary) return;
    const to = pointerOf(event);
    moveTo(to);
    // A second button, pressed while the first is down, is reported as a move.
    if (event.button === RIGHT && event.buttons & 2 && isGrabbed()) secondaryAt(to);
    stage.style.cursor = cursorAt(to);
  });
  on("pointerup", (event) => {
    clearTimeout(longPress);
    if (!event.isPrimary) return;
    const at = pointerOf(event);
    if (event.button === LEFT) releaseAt(at);
    else releaseAt(at, () => event.button === RIGHT && secondaryAt(at));
    stage.style.cursor = cursorAt(at);
  });
  on("pointercancel", () => {
    clearTimeout(longPress);
    cancelPress();
  });
  on("pointerleave", (event) => event.isPrimary && pointer.set(undefined));
  on("contextmenu", (event) => event.preventDefault());

  const noteModifier = (event: KeyboardEvent): void => {
    const last = pointer.get();
    if (!last || event.repeat || !["Shift", "Alt"].includes(event.key)) return;
    // Alt alone would move the focus to the browser's menu.
    if (document.activeElement === stage) event.preventDefault();
    moveTo({ ...last, shift: event.shiftKey, alt: event.altKey });
  };
  addEventListener("keydown", noteModifier, { signal });
  addEventListener("keyup", noteModifier, { signal });

  return () => {
    listening.abort();
    clearTimeout(longPress);
    cancelPress();
    pointer.set(undefined);
  };
}
