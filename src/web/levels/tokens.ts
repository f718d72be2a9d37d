// Whose tokens are drawn on a level.
import { useLayoutEffect, useMemo } from "react";
import { look } from "../../index.ts";
import { unperceivedBy } from "../../play/index.ts";
import { showsOn } from "../../render/index.ts";
import type { Creature, Level } from "../../scene/index.ts";
import { type Gameplay, knowsAll } from "../gameplay/play.ts";
import { target } from "../gameplay/sight/ruling.ts";
import { useShownLevel } from "../stage/level.ts";
import { drawnFromElsewhere } from "../stage/picking.ts";
import { useStore } from "../ui/store.ts";

type Watching = Pick<Gameplay, "scene" | "view" | "game" | "who">;

/** Those of `others` that are perceived by the creature in hand, or by a seat's side from this level. */
function perceivedFrom(play: Watching, level: Level, others: readonly Creature[]): Creature[] {
  const { scene, view, game, who } = play;
  if (knowsAll(play)) {
    const missed = game && who ? unperceivedBy(game, scene, who, others) : others;
    return others.filter((other) => !missed.includes(other));
  }
  const observers = scene.creatures.filter(
    (creature) => creature.level === level && view.sides.includes(creature.side) && !view.down.includes(creature.id),
  );
  const perceives = (from: string, to: string): boolean =>
    view.sightings.some((each) => each.from === from && each.to === to) || look(scene, { from, to }).perceives;
  return others.filter((other) => observers.some(({ id }) => perceives(id, other.id)));
}

/** Those of other levels: the one in hand, whoever has no floor between it and this one, and whoever is perceived. */
export function visitorsTo(play: Watching, level: Level): Creature[] {
  const { scene, who } = play;
  const others = scene.creatures.filter((creature) => creature.level !== level);
  const isPlain = (creature: Creature): boolean => creature === who || showsOn(scene, level, creature);
  return [
    ...others.filter(isPlain),
    ...perceivedFrom(
      play,
      level,
      others.filter((other) => !isPlain(other)),
    ),
  ];
}

/** The creatures to draw on the level shown, which are those that can be picked. Whoever a ruling is on is one. */
export function useDrawnCreatures(play: Gameplay): readonly Creature[] {
  const { scene, view, game, who } = play;
  const level = useShownLevel(scene.board);
  const pointed = useStore(target, (id) => (scene.creatureById.get(id ?? "")?.level === level ? undefined : id));
  const visitors = useMemo(() => visitorsTo({ scene, view, game, who }, level), [scene, view, game, who, level]);
  const ids = useMemo(
    () => new Set([...visitors.map(({ id }) => id), ...(pointed ? [pointed] : [])]),
    [visitors, pointed],
  );
  useLayoutEffect(() => drawnFromElsewhere.set(ids), [ids]);
  return useMemo(() => scene.creatures.filter((each) => each.level === level || ids.has(each.id)), [scene, level, ids]);
}
