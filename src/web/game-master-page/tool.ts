import type { LucideIcon } from "lucide-react";
import { type ComponentType, useEffect } from "react";
import type { Shortcut } from "../ui/shortcuts.ts";
import { createStore, enlist } from "../ui/store.ts";

export interface Tool {
  readonly icon: LucideIcon;
  /** Its label is the tool's name. */
  readonly shortcut: Shortcut;
  /** A rule comes before it in the toolbar. */
  readonly startsGroup?: boolean;
  /** Shown beside the toolbar while the tool is in hand. It works by `usePointer` and `useLayer`. */
  readonly Active: ComponentType;
}

/** None stands for the first, which selects. */
export const toolInHand = createStore<Tool | undefined>(undefined);

/** The last is the one shown. */
export const hints = createStore<readonly { readonly text: string }[]>([]);

const byTouch = matchMedia("(pointer: coarse)");

const forDevice = (text: string): string =>
  byTouch.matches ? text.replaceAll("Click", "Tap").replace(/(?<!right) click/g, " tap") : text;

/** Says at the foot of the screen what to do next, while the component is shown. */
export function useHint(text: string | undefined): void {
  useEffect(() => (text === undefined ? undefined : enlist(hints, { text: forDevice(text) })), [text]);
}
