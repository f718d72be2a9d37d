// What is under the pointer.
import { distanceBetween } from "../../geometry/point.ts";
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

/** A small creature that stands on a large one can still be picked. */
export function creatureAt(creatures: readonly Creature[], pointer: Pointer): Creature | undefined {
  const radiusOf = ({ size }: Creature): number => Math.max(size / 2, 1.5 * pointer.margin);
  const share = (creature: Creature): number => distanceBetween(creature.at, pointer.at) / radiusOf(creature);
  return nearest(creatures, { ...pointer, margin: 1 }, share);
}
