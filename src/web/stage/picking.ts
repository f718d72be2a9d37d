// What is under the pointer.
import { areaHolds, areaOf, clamp, distanceBetween, polygon } from "../../geometry/index.ts";
import { type Creature, outlineUnderToken } from "../../scene/index.ts";
import { createStore } from "../ui/store.ts";
import { stagedBoard } from "./layers.ts";
import { shownLevel } from "./level.ts";
import type { Pointer } from "./pointer.ts";

/** Of the things within the pointer's margin, the nearest; of equals, the last, which is painted on top. */
export function nearest<T>(things: Iterable<T>, { margin }: Pointer, gapTo: (thing: T) => number): T | undefined {
  let best: T | undefined;
  let least = margin;
  for (const thing of things) {
    const gap = gapTo(thing);
    if (gap <= least) [best, least] = [thing, gap];
  }
  return best;
}

/** How far from its centre a token is picked. While a cell can be aimed at, the next one keeps its middle. */
function pickingRadius({ size }: Creature, { margin }: Pointer): number {
  const rim = size / 2;
  const nextCentre = Math.max(rim, 0.5) + 0.5;
  const furthest = margin <= 1 ? (rim + nextCentre) / 2 : Infinity;
  return clamp(1.5 * margin, rim, furthest);
}

/** The ids of the creatures on other levels whose tokens are drawn. */
export const drawnFromElsewhere = createStore<ReadonlySet<string>>(new Set());

/** Of those that are drawn, and first of those on the level shown. A small one on a large one can still be picked. */
export function creatureAt(creatures: readonly Creature[], pointer: Pointer): Creature | undefined {
  const board = stagedBoard.get();
  if (!board) return undefined;
  const { space } = board;
  const share = (creature: Creature): number => {
    const far = distanceBetween(creature.at, pointer.at) / pickingRadius(creature, pointer);
    // A circle round several hexes would take in the middles of those beside them.
    const ring = far < 2 && pointer.margin <= 1 && outlineUnderToken(space, creature);
    if (!ring) return far;
    return areaHolds(areaOf([polygon([ring])]), ...pointer.at) ? Math.min(far, 1) : Infinity;
  };
  const among = (wanted: (creature: Creature) => boolean): Creature | undefined =>
    nearest(creatures.filter(wanted), { ...pointer, margin: 1 }, share);
  const shown = shownLevel(board);
  return among(({ level }) => level.id === shown.id) ?? among(({ id }) => drawnFromElsewhere.get().has(id));
}
