import { useMemo } from "react";
import type { Scene } from "../../index.ts";
import type { Creature, Light, Piece } from "../../scene/index.ts";
import { type ThingsOnLevel, thingsOn } from "../editing/on-level.ts";
import { useShownLevel } from "../stage/level.ts";
import { createStore, useStore } from "../ui/store.ts";
import { useTable } from "./table.ts";

export const LISTS = ["terrain", "lights", "creatures"] as const;
export type ListName = (typeof LISTS)[number];

/** Some of what is in a scene. */
export interface Things {
  readonly terrain: readonly Piece[];
  readonly lights: readonly Light[];
  readonly creatures: readonly Creature[];
}

export const NOTHING: Things = { terrain: [], lights: [], creatures: [] };

/** On a table, everything has an id. */
export type IdsByList = Readonly<Record<ListName, readonly string[]>>;

export function byList<T>(make: (list: ListName) => T): Record<ListName, T> {
  return { terrain: make("terrain"), lights: make("lights"), creatures: make("creatures") };
}

export const idsOf = (things: Partial<Things>): IdsByList =>
  byList((list) => things[list]?.map(({ id }) => id as string) ?? []);

export const countOf = (things: Things | IdsByList): number =>
  LISTS.reduce((sum, list) => sum + things[list].length, 0);

export function everythingIn({ terrain, lights, creatures }: Scene): Things {
  return { terrain: terrain.pieces, lights, creatures };
}

/** Ids that the scene no longer has are passed over, so an undo needs no tidying up after it. */
export function thingsIn(scene: Scene, ids: IdsByList): Things {
  const among = <T extends { id: string | undefined }>(all: readonly T[], list: ListName): T[] => {
    const wanted = new Set<string | undefined>(ids[list]);
    return wanted.size === 0 ? [] : all.filter(({ id }) => wanted.has(id));
  };
  return {
    terrain: among(scene.terrain.pieces, "terrain"),
    lights: among(scene.lights, "lights"),
    creatures: among(scene.creatures, "creatures"),
  };
}

export const selection = createStore(idsOf(NOTHING));

export function select(things: Partial<Things>): void {
  selection.set(idsOf(things));
}

export function isSelected(things: Things): boolean {
  const ids = idsOf(things);
  return LISTS.every((list) => ids[list].every((id) => selection.get()[list].includes(id)));
}

/** Adds things to the selection, or with `keep` false takes them out of it. */
export function alsoSelect(things: Things, keep = true): void {
  const ids = idsOf(things);
  selection.set(
    byList((list) => {
      const given = new Set(ids[list]);
      return [...selection.get()[list].filter((id) => !given.has(id)), ...(keep ? given : [])];
    }),
  );
}

/** What the tools may touch. */
export function useThingsShown(): ThingsOnLevel {
  const { scene } = useTable();
  const level = useShownLevel(scene.board);
  return useMemo(() => thingsOn(scene, level), [scene, level]);
}

export function useSelected(): Things {
  const { scene } = useTable();
  const ids = useStore(selection);
  return useMemo(() => thingsIn(scene, ids), [scene, ids]);
}

/** The selected creature, when it is all that is selected. */
export function useSelectedCreature(): Creature | undefined {
  const things = useSelected();
  return countOf(things) === 1 ? things.creatures[0] : undefined;
}
