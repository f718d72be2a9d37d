// Which levels a page may show, and when it changes level by itself.
import { useLayoutEffect } from "react";
import type { Scene } from "../../index.ts";
import { exploredOn, ringsOfFog } from "../../play/index.ts";
import type { Creature, Level } from "../../scene/index.ts";
import { type Gameplay, knowsAll } from "../gameplay/play.ts";
import { chosenLevel, showLevel, shownLevel } from "../stage/level.ts";

/** Lowest first. A seat may know the elevation of a level that it has not seen, from stairs or from someone there. */
export function levelsOffered({ scene, view }: Gameplay): readonly Level[] {
  const { levels } = scene.board;
  if (levels.length === 1 || knowsAll({ view })) return levels;
  return levels.filter(
    (level) =>
      scene.creatures.some((creature) => creature.level === level && view.sides.includes(creature.side)) ||
      ringsOfFog(exploredOn(view, level.id)?.fog.explored ?? {}).length > 0,
  );
}

/** Shows a creature's level as it is taken in hand, as it changes level, and when `occasion` changes. */
export function useFollowed(creature: Creature | undefined, occasion?: unknown): void {
  const cue = creature && JSON.stringify([creature.level.id, creature.id, occasion]);
  useLayoutEffect(() => {
    if (cue) chosenLevel.set(JSON.parse(cue)[0]);
  }, [cue]);
}

/** After an undo: shows a level on which something changed, unless the one shown is such a level. */
export function showChange(before: Scene, after: Scene): void {
  if (before.board !== after.board) return;
  const [old, now] = [before, after].map(
    ({ terrain, lights, creatures }) => new Set([...terrain.pieces, ...lights, ...creatures]),
  );
  const come = [...now].filter((thing) => !old.has(thing));
  const changed = come.length > 0 ? come : [...old].filter((thing) => !now.has(thing));
  const levels = changed.flatMap((thing) => ("kind" in thing ? [thing.kind.level, thing.kind.to] : thing.level) ?? []);
  const [first] = levels;
  if (first && !levels.includes(shownLevel(after.board))) showLevel(first);
}
