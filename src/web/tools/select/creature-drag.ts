// Dragging one creature. Several that are selected together are moved by the select tool, rules aside.
import type { Creature } from "../../../scene/creatures.ts";
import { dragCreature } from "../../playing/moving/journey.ts";
import { usePlay } from "../../playing/play.ts";
import type { Drag, Pointer } from "../../stage/pointer.ts";
import { defineShortcut } from "../../ui/shortcuts.ts";

defineShortcut("Play", "Put a creature anywhere, rules aside", "Alt+Drag");

/** The select tool calls what this returns at each press on a creature, and selects the creature if the drag starts. */
export function useCreatureDrag(): (creature: Creature, from: Pointer) => Drag {
  const play = usePlay();
  return (creature, from) => dragCreature(play, creature, from);
}
