// The one registry of keys. Tooltips and the list under `?` are made from it.
import { useEffect } from "react";
import { useLatest } from "./latest.ts";

export interface Shortcut {
  /** Its heading in the list. */
  readonly group: string;
  readonly label: string;
  /** Alternatives such as `Mod+Shift+Z`: `Mod` is Ctrl or ⌘, and `Arrows` any arrow. `Alt+Drag` is only listed. */
  readonly keys: readonly string[];
}

export const SHORTCUTS: Shortcut[] = [];

/** Lists a shortcut under `?`. Call it once, at the top of a module. */
export function defineShortcut(group: string, label: string, ...keys: string[]): Shortcut {
  const shortcut = { group, label, keys };
  SHORTCUTS.push(shortcut);
  return shortcut;
}

const partsOf = (keys: string): string[] => keys.split(/\+(?=.)/);

const APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);
const CAPS: Readonly<Record<string, string>> = {
  Mod: APPLE ? "⌘" : "Ctrl",
  Alt: APPLE ? "⌥" : "Alt",
  Escape: "Esc",
  Arrows: "← ↑ ↓ →",
};

/** What is printed on each key of a combination. */
export function capsOf(keys: string): string[] {
  return partsOf(keys).map((part) => CAPS[part] ?? part);
}

function matches(keys: string, event: KeyboardEvent): boolean {
  const parts = partsOf(keys);
  const key = parts[parts.length - 1];
  if (parts.includes("Mod") !== (event.ctrlKey || event.metaKey)) return false;
  if (key === "Arrows") return event.key.startsWith("Arrow");
  // Whether a sign such as `?` takes Shift or Alt depends on the keyboard.
  if (!/\w/.test(key)) return event.key === key;
  const pressed = event.key === " " ? "Space" : event.key;
  const held = parts.includes("Shift") === event.shiftKey && parts.includes("Alt") === event.altKey;
  return held && pressed.toLowerCase() === key.toLowerCase();
}

const TAKES_ALL_KEYS =
  "input:not([type=checkbox], [type=radio]), textarea, select, [role=dialog], [role=alertdialog], [role=menu]";
const CONTROLS = "button, a, input, summary, [role=listbox], [role=grid], [role=toolbar], [role=tablist], [role=log]";

/** A field keeps every key, and any other control the keys that work it. */
function meantForControl({ target, key }: KeyboardEvent): boolean {
  const keepers = /^(Arrow|Enter| )/.test(key) ? `${TAKES_ALL_KEYS}, ${CONTROLS}` : TAKES_ALL_KEYS;
  // A search field sends each key on to its list, where the target is not what has the focus.
  return [target, document.activeElement].some((element) => element instanceof Element && element.closest(keepers));
}

/** Returning `false` passes the key on to the next binding. */
type ShortcutHandler = (event: KeyboardEvent) => unknown;

const bindings = new Set<{ shortcut: Shortcut; run: ShortcutHandler; priority: number }>();

addEventListener("keydown", (event) => {
  if (event.defaultPrevented || meantForControl(event)) return;
  const taken = [...bindings]
    .filter(({ shortcut }) => shortcut.keys.some((keys) => matches(keys, event)))
    .sort((a, b) => b.priority - a.priority)
    .some(({ run }) => run(event) !== false);
  if (taken) event.preventDefault();
});

/** Binds a shortcut while the component is shown and `run` is given. Of two on one key, the higher priority is first. */
export function useShortcut(shortcut: Shortcut | undefined, run: ShortcutHandler | undefined, priority = 0): void {
  const latest = useLatest(run);
  useEffect(() => {
    if (!shortcut) return;
    const binding = {
      shortcut,
      priority,
      run: (event: KeyboardEvent) => (latest.current ? latest.current(event) : false),
    };
    bindings.add(binding);
    return () => void bindings.delete(binding);
  }, [shortcut, priority, latest]);
}
