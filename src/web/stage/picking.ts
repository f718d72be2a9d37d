// What is under the pointer.
import { areaHolds, areaOf, clamp, distanceBetween, polygon } from "../../geometry/index.ts";
import { type Brush, type Token, tokenRadius, tokensOf } from "../../render/index.ts";
import { type Creature, outlineUnderToken } from "../../scene/index.ts";
import { createStore } from "../ui/store.ts";
import { camera } from "./camera.ts";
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

/** The tokens of those that are drawn, in painting order. */
export function tokensShown(brush: Pick<Brush, "pixel" | "board">, creatures: readonly Creature[]): Token[] {
  const shown = shownLevel(brush.board);
  const drawn = creatures.filter(({ id, level }) => level.id === shown.id || drawnFromElsewhere.get().has(id));
  return tokensOf(brush, drawn, shown);
}

/** It goes by the tokens as they are drawn. A small one on a large one, or a flier over another, can still be picked. */
export function creatureAt(creatures: readonly Creature[], pointer: Pointer): Creature | undefined {
  const board = stagedBoard.get();
  if (!board) return undefined;
  const brush = { board, pixel: 1 / camera.get().zoom };
  const share = ({ creature, at, radius }: Token): number => {
    const shrunk = radius / tokenRadius(brush, creature.size);
    const far = distanceBetween(at, pointer.at) / (shrunk * pickingRadius(creature, pointer));
    // A circle round several hexes would take in the middles of those beside them.
    const ring = far < 2 && pointer.margin <= 1 && shrunk === 1 && outlineUnderToken(board.space, creature);
    if (!ring) return far;
    return areaHolds(areaOf([polygon([ring])]), ...pointer.at) ? Math.min(far, 1) : Infinity;
  };
  return nearest(tokensShown(brush, creatures), { ...pointer, margin: 1 }, share)?.creature;
}
