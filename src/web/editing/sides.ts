// Which side a typed name means. Creatures on one side share all that they know.
import { sidesOf } from "../../render/index.ts";
import { foldName } from "../../rules/index.ts";
import type { OpenTable } from "../game-master-page/table.ts";

/** Those on the map, and those that a seat is waiting to play. */
export function sidesAt({ scene, seats }: Pick<OpenTable, "scene" | "seats">): string[] {
  return [...new Set([...sidesOf(scene), ...seats.flatMap(({ plan }) => plan.side ?? [])])];
}

const tidy = (name: string): string => name.trim().replace(/\s+/g, " ");
/** Pickers show `fen-folk` as "Fen folk". */
const folded = (name: string): string => tidy(foldName(name).replaceAll("-", " "));

/** The side of that name, whatever its case and spacing, or else a new one. A file may hold both `Reds` and `reds`. */
export function sideNamed(sides: readonly string[], typed: string): string {
  const name = tidy(typed);
  return sides.includes(name) ? name : (sides.find((side) => folded(side) === folded(name)) ?? name);
}
