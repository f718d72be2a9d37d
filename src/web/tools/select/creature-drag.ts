// Dragging one creature. Several that are selected together are moved by the select tool, rules aside.
import type { Creature } from "../../../scene/creatures.ts";
import type { Drag, Pointer } from "../../stage/pointer.ts";
import { NOTHING } from "../../table/selection.ts";
import { useTable } from "../../table/table.ts";
import { dragThings } from "./drags.ts";

/** The select tool calls what this returns at each press on a creature, and selects the creature if the drag starts. */
export function useCreatureDrag(): (creature: Creature, from: Pointer) => Drag {
  const table = useTable();
  return (creature, from) => dragThings(table, { ...NOTHING, creatures: [creature] }, from);
}
