// Where two scenes differ, so that only what a change can have touched is judged again. Boxes are in squares.

import { boxOfShape } from "../geometry/edges.ts";
import { type Box, boxAround, boxesMeet, growBox } from "../geometry/point.ts";
import { memoizePair } from "../memoize.ts";
import { type LitLight, shiningLights } from "../referee/sight/light.ts";
import { startsAt } from "../scene/bands.ts";
import type { Board } from "../scene/board.ts";
import { layers } from "../scene/layers.ts";
import type { Scene } from "../scene/scene.ts";
import { derived, type Terrain } from "../scene/terrain.ts";

const EVERYWHERE: readonly Box[] = [{ left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity }];
const NOWHERE: readonly Box[] = [];

/** The entries that are in only one of two lists. */
export function inOneOnly<T>(before: readonly T[], after: readonly T[]): T[] {
  if (before === after) return [];
  const shortest = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shortest && before[head] === after[head]) head++;
  while (head + tail < shortest && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  const gone = new Set(before.slice(head, before.length - tail));
  const come = after.slice(head, after.length - tail).filter((entry) => !gone.delete(entry));
  return [...gone, ...come];
}

function byPair<T extends object>(compare: (before: T, after: T) => readonly Box[]): typeof compare {
  const compared = memoizePair(compare);
  return (before, after) => (before === after ? NOWHERE : compared(before, after));
}

/** A level's first floor piece takes away the rest of its floor. */
const flooredLevels = derived(["supports"], (terrain) =>
  terrain.board.levels.map(({ elevation }) =>
    layers.supports(terrain).items.some(({ piece }) => startsAt(piece.kind, elevation)),
  ),
);

export const terrainChanges = byPair<Terrain>((before, after) =>
  before.board === after.board && (after.flat || String(flooredLevels(before)) === String(flooredLevels(after)))
    ? inOneOnly(before.pieces, after.pieces).map(({ shape }) => boxOfShape(shape))
    : EVERYWHERE,
);

/** Darkness that blocks lets a light act on lines that only pass by it. */
export const darkness = derived(["conceals"], (terrain) => {
  const unlit = layers.conceals(terrain).items.filter(({ effect }) => effect.inDimLight);
  return { exists: unlit.length > 0, blocks: unlit.some(({ effect }) => effect.blocking) };
});

/** The lights that have come or may reach further than they did, and those that have gone. */
export const changedLights = memoizePair(
  (before: Scene, after: Scene): Record<"come" | "gone", readonly LitLight[]> => {
    const moved = terrainChanges(before.terrain, after.terrain);
    const old = new Map(shiningLights(before).map((light) => [light.glow, light]));
    const come = shiningLights(after).filter(({ glow, box }) => !old.delete(glow) || meetsAny(moved, box));
    return { come, gone: [...old.values()] };
  },
);

/** Where the light may have changed in a way that matters to anyone. */
export const lightChanges = byPair<Scene>((before, after) => {
  if (!darkness(after.terrain).exists) return NOWHERE;
  const { come, gone } = changedLights(before, after);
  const boxes = [...gone, ...come].map(({ box }) => box);
  return boxes.length > 0 && darkness(after.terrain).blocks ? EVERYWHERE : boxes;
});

/** Where the terrain or the fixed lights of two scenes differ. */
export function mapChanges(before: Scene, after: Scene): readonly Box[] {
  const lamps = inOneOnly(before.lights, after.lights).map(({ at }) => boxAround([at]));
  return [...terrainChanges(before.terrain, after.terrain), ...lamps];
}

/** In squares: a piece this far from a line may still bear on it, as an obstacle that someone is at does. */
export const bearingMargin = ({ rules, space }: Board): number => rules.sight.nearCrossing + space.cells.cell;

export function meetsAny(boxes: readonly Box[], box: Box, margin = 1e-6): boolean {
  if (boxes.length === 0) return false;
  const near = growBox(box, margin);
  return boxes.some((other) => boxesMeet(other, near));
}
