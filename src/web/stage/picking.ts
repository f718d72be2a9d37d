// What is under the pointer.
import { clamp, distanceBetween } from "../../geometry/point.ts";
import type { Creature } from "../../scene/creatures.ts";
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

/** How far from its centre a token is picked. While a square can be aimed at, the next one keeps its middle. */
function pickingRadius({ size }: Creature, { margin }: Pointer): number {
  const rim = size / 2;
  const nextCentre = Math.max(rim, 0.5) + 0.5;
  const furthest = margin <= 1 ? (rim + nextCentre) / 2 : Infinity;
  return clamp(1.5 * margin, rim, furthest);
}

/** A small creature that stands on a large one can still be picked. */
export function creatureAt(creatures: readonly Creature[], pointer: Pointer): Creature | undefined {
  const share = (creature: Creature): number =>
    distanceBetween(creature.at, pointer.at) / pickingRadius(creature, pointer);
  return nearest(creatures, { ...pointer, margin: 1 }, share);
}
