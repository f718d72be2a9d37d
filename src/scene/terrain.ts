import type { EffectName } from "../rules/effects.ts";
import type { Board } from "./board.ts";
import type { Piece } from "./pieces.ts";

/** All the pieces of a scene, and whatever has been built from them so far. */
export interface Terrain {
  readonly board: Board;
  readonly pieces: readonly Piece[];
  /** The pieces whose edges matter. An edge's owner is a position in this list. */
  readonly barriers: readonly Piece[];
  /** There is one level, and no piece has an altitude, or a height beyond those that its type gives a meaning. */
  readonly flat: boolean;
  readonly built: unknown[];
}

/**
 * What something built from the terrain rests on: the areas that have an effect, the shapes of the barriers, or the
 * barriers with their settings too.
 */
export type Topic = EffectName | "barrier-shapes" | "barriers";

const topicsBySlot: (readonly Topic[])[] = [];

/** Builds a value the first time that a terrain is asked for it. Revisions keep it until they touch one of `topics`. */
export function derived<T extends object>(
  topics: readonly Topic[],
  build: (terrain: Terrain) => T,
): (terrain: Terrain) => T {
  const slot = topicsBySlot.push(topics) - 1;
  return (terrain) => {
    const known = terrain.built[slot];
    if (known !== undefined) return known as T;
    terrain.built[slot] = build(terrain);
    return terrain.built[slot] as T;
  };
}

/** The stretch in which two lists differ, from both of them. */
function difference(before: readonly Piece[], after: readonly Piece[], shapesOnly = false): Piece[] {
  const isKept = (a: Piece, b: Piece): boolean => a === b || (shapesOnly && a.shape === b.shape);
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && isKept(before[head], after[head])) head++;
  let tail = 0;
  while (head + tail < shortest && isKept(before[before.length - 1 - tail], after[after.length - 1 - tail])) tail++;
  return [...before.slice(head, before.length - tail), ...after.slice(head, after.length - tail)];
}

export function layTerrain(board: Board, pieces: readonly Piece[], before?: Terrain): Terrain {
  const changed = difference(before?.pieces ?? [], pieces);
  if (before && changed.length === 0) return before;
  const barriers = pieces.filter((piece) => piece.kind.hasEdges);
  const touched = new Set<Topic>();
  if (before) {
    for (const { shape, kind } of changed) if (shape.area) for (const { does } of kind.effects) touched.add(does);
    if (difference(before.barriers, barriers).length > 0) touched.add("barriers");
    if (difference(before.barriers, barriers, true).length > 0) touched.add("barrier-shapes");
    // Paving cuts the edges of what it bridges.
    if (touched.has("paves") && barriers.some(({ kind }) => kind.definition.bridgeable))
      touched.add("barriers").add("barrier-shapes");
  }
  const built = topicsBySlot.map((topics, slot) =>
    topics.some((topic) => touched.has(topic)) ? undefined : before?.built[slot],
  );
  const flat = board.levels.length === 1 && !pieces.some(({ kind }) => kind.realHeight);
  return { board, pieces, barriers, flat, built };
}
