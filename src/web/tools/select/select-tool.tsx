import { MousePointer2, SquareDashedMousePointer } from "lucide-react";
import { useMemo } from "react";
import { distanceBetween } from "../../../geometry/index.ts";
import type { Piece } from "../../../scene/index.ts";
import { nudgeSelected, swingDoor } from "../../editing/commands.ts";
import { type Handle, handlesOf } from "../../editing/handles.ts";
import { piecesAt, thingAt, thingClicked } from "../../editing/picking.ts";
import {
  alsoSelect,
  countOf,
  isSelected,
  NOTHING,
  select,
  type Things,
  useSelected,
  useThingsShown,
} from "../../game-master-page/selection.ts";
import { useTable } from "../../game-master-page/table.ts";
import { type Tool, toolInHand, useHint } from "../../game-master-page/tool.ts";
import { dragCreature } from "../../gameplay/moving/journey.ts";
import { usePlay } from "../../gameplay/play.ts";
import { CANCEL, HEADINGS, stepRound } from "../../stage/keyboard.ts";
import { nearest } from "../../stage/picking.ts";
import { type Drag, dragging, isPressed, type Pointer, pointer, usePointer } from "../../stage/pointer.ts";
import { uncover } from "../../stage/uncover.ts";
import { defineShortcut, useShortcut } from "../../ui/shortcuts.ts";
import { useStore } from "../../ui/store.ts";
import { dragHandle, dragMarquee, dragThings } from "./drags.ts";

defineShortcut("Play", "Put a creature anywhere, rules aside", "Alt+Drag");
const SELECT = defineShortcut("Tools", "Select", "V");
const SELECT_SEVERAL = defineShortcut("Tools", "Select several", "S");
const NUDGE = defineShortcut("Edit", "Move the selection", "Arrows");
const NEXT = defineShortcut("Without a mouse", "Select the next creature", "]");
const PREVIOUS = defineShortcut("Without a mouse", "Select the one before", "[");
defineShortcut("Edit", "Add to the selection", "Shift+Click");
defineShortcut("Edit", "Select all in a box", "Shift+Drag");
defineShortcut("Edit", "Select a door", "Right click");
defineShortcut("Edit", "Remove a corner", "Double click");

function useSelectKeys(selected: Things): void {
  const table = useTable();
  const { creatures } = table.scene;
  const any = countOf(selected) > 0;
  useShortcut(
    NUDGE,
    (event) =>
      any &&
      pointer.get()?.kind !== "keyboard" &&
      !isPressed() &&
      nudgeSelected(table, HEADINGS[event.key], event.shiftKey ? 0.5 : 1),
  );
  useShortcut(CANCEL, any ? () => select({}) : undefined);
  const cycle = (by: number): void => {
    const next = stepRound(creatures, creatures.indexOf(selected.creatures[0]), by);
    if (!next) return;
    select({ creatures: [next] });
    pointer.set(undefined);
    uncover(next.at);
  };
  useShortcut(NEXT, () => cycle(1));
  useShortcut(PREVIOUS, () => cycle(-1));
}

function Selecting(): null {
  const table = useTable();
  const { scene } = table;
  const shown = useThingsShown();
  // A token that is drawn can be taken in hand, whichever level it is on.
  const pickable = { ...shown, creatures: scene.creatures };
  const selected = useSelected();
  const play = usePlay();
  const handles = useMemo(() => handlesOf(scene.board, selected), [scene.board, selected]);
  useSelectKeys(selected);

  const handleAt = (at: Pointer): Handle | undefined =>
    nearest(handles, at, (handle) => distanceBetween(handle.at, at.at));
  const doorAt = (at: Pointer): Piece | undefined => {
    const thing = thingClicked(pickable, at);
    return at.shift || isSelected(thing) ? undefined : thing.terrain.find(({ kind }) => kind.opening);
  };
  /** Terrain moves only once it is selected, so that a drag across the map pans and spoils nothing. */
  const movableAt = (at: Pointer): Things | undefined => {
    const thing = thingAt(pickable, at);
    if (thing.creatures.length + thing.lights.length > 0) return isSelected(thing) ? selected : thing;
    const chosen = new Set(selected.terrain);
    return chosen.size > 0 && piecesAt(shown, at, (piece) => chosen.has(piece)).length > 0 ? selected : undefined;
  };
  /**
   * Each click goes one piece further down, and at last to none. In play, a click on the ground only lets a creature
   * go.
   */
  const pieceBelow = (at: Pointer): Piece[] => {
    const pieces = selected.creatures.length > 0 ? [] : piecesAt(shown, at);
    const next = countOf(selected) === 1 ? pieces.indexOf(selected.terrain[0]) + 1 : 0;
    return pieces.slice(next, next + 1);
  };
  const grab = (from: Pointer): Drag | undefined => {
    const handle = handleAt(from);
    if (handle) return dragHandle(table, shown, selected, handles.indexOf(handle));
    const things = movableAt(from);
    if (!things) return from.shift ? dragMarquee(shown, from) : undefined;
    // Several creatures that are selected together are shifted, rules aside.
    const alone = countOf(things) === 1 && things.creatures[0];
    const drag = alone ? dragCreature(play, alone, from) : dragThings(table, things, from);
    return {
      ...drag,
      start() {
        select(things);
        drag.start?.();
      },
    };
  };

  usePointer({
    grab,
    click(at, count) {
      const [handle, door, thing] = [handleAt(at), doorAt(at), thingAt(pickable, at)];
      if (handle?.without && count === 2) table.edit(() => ({ replace: handle.without?.() }));
      else if (handle) return true;
      else if (door) swingDoor(table, door);
      else if (at.shift) alsoSelect(thing, !isSelected(thing));
      else select(thing.terrain.length > 0 ? { terrain: pieceBelow(at) } : thing);
      return true;
    },
    secondary(at) {
      select(thingClicked(pickable, at));
      return true;
    },
    cursor(at) {
      if (dragging.get()) return "grabbing";
      if (handleAt(at)) return "crosshair";
      return doorAt(at) ? "pointer" : movableAt(at) && "grab";
    },
  });

  const door = useStore(pointer, (at) => (at && !dragging.get() ? doorAt(at) : undefined));
  useHint(
    door && `Click to ${door.kind.opening?.isOpen ? "close" : "open"} it. Right-click, or press and hold, to edit it.`,
  );
  return null;
}

function SelectingSeveral(): null {
  const shown = useThingsShown();
  usePointer({
    grab(from) {
      const drag = dragMarquee(shown, from);
      return {
        ...drag,
        drop(at) {
          drag.drop(at);
          toolInHand.set(undefined);
        },
      };
    },
    click(at) {
      const thing = thingAt(shown, at);
      if (thing === NOTHING) select({});
      else alsoSelect(thing, !isSelected(thing));
      return true;
    },
    cursor: () => "crosshair",
  });
  useHint("Drag a box round things, or click them one by one.");
  return null;
}

export const selectTool: Tool = { icon: MousePointer2, shortcut: SELECT, Active: Selecting };
export const selectSeveralTool: Tool = {
  icon: SquareDashedMousePointer,
  shortcut: SELECT_SEVERAL,
  Active: SelectingSeveral,
};
