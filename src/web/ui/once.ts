// A double click or double tap on a button acts once.
import { useRef, useState } from "react";

const DOUBLE_CLICK_MS = 500;

/** Covers the spot of a click on a button for a moment, so that a second click reaches nothing that is there by then. */
function coverSpot({ target, detail, clientX, clientY }: MouseEvent): void {
  const button = target instanceof Element && target.closest("button, [role=menuitem]");
  // A click from the keyboard has no count.
  if (!button || detail === 0 || button.hasAttribute("data-repeats")) return;
  const cover = Object.assign(document.createElement("div"), { className: "click-cover" });
  Object.assign(cover.style, { left: `${clientX}px`, top: `${clientY}px` });
  // A press on it neither closes a dialog nor moves the focus.
  cover.setAttribute("data-react-aria-top-layer", "true");
  cover.addEventListener("mousedown", (event) => event.preventDefault());
  document.body.append(cover);
  setTimeout(() => cover.remove(), DOUBLE_CLICK_MS);
}

addEventListener("click", coverSpot, { capture: true });

/**
 * Props for a button. If `work` returns a promise, further presses are ignored until it settles. React Aria's own
 * `isPending` would have a screen reader interrupt with the button's name twice at each press.
 */
export function usePending(work: (() => unknown) | undefined): { "aria-disabled"?: true; onPress: () => void } {
  const [isPending, setPending] = useState(false);
  // Two presses may come before one render.
  const waiting = useRef(false);
  const wait = (pending: boolean): void => {
    waiting.current = pending;
    setPending(pending);
  };
  const onPress = (): void => {
    if (waiting.current) return;
    const result = work?.();
    if (!(result instanceof Promise)) return;
    wait(true);
    result.finally(() => wait(false));
  };
  return { "aria-disabled": isPending || undefined, onPress };
}
