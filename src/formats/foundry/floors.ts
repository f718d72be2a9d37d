// Which floor of a scene to open. Floors come from version 14's levels, or before that from the Levels module.
import { foldName, refuse, unknownName } from "../../rules/faults.ts";
import type { FormatNotes } from "../notes.ts";
import type { Level } from "../reading.ts";
import type { FoundryLevel, FoundryScene } from "./schema.ts";

/** Heights are in the scene's own units. */
export interface Floor extends Level {
  readonly bottom: number;
  readonly top: number;
  /** Only a level of version 14 has one. Things name it; the module's floors hold whatever lies at their height. */
  readonly level?: FoundryLevel;
}

/** The floor of a scene that has no others. */
export const GROUND: Floor = { id: "", name: "", bottom: 0, top: Infinity };

export function floorsOf({ levels = [], flags }: FoundryScene): Floor[] {
  if (levels.length > 0) {
    return levels.map((level) => {
      const { bottom = 0, top = Infinity } = level.elevation ?? {};
      return { id: level._id, name: level.name ?? level._id, bottom, top, level };
    });
  }
  return (flags?.levels?.sceneLevels ?? []).map(([bottom, top, name], i) => ({
    id: String(i + 1),
    name: name ?? `${bottom} to ${top}`,
    bottom,
    top,
  }));
}

function floorNamed(floors: readonly Floor[], typed: string): Floor {
  const names = floors.map(({ name }) => name);
  return (
    floors.find(({ id, name }) => id === typed || foldName(name) === foldName(typed)) ??
    floors[Number(typed) - 1] ??
    refuse([], unknownName("level", typed, names))
  );
}

export function chooseFloor(
  floors: readonly Floor[],
  { initialLevel }: FoundryScene,
  typed: string | undefined,
  notes: FormatNotes,
): Floor {
  if (floors.length === 0) return GROUND;
  const floor =
    typed === undefined
      ? (floors.find(({ id }) => id === initialLevel) ?? floors.find(({ bottom }) => bottom === 0) ?? floors[0])
      : floorNamed(floors, typed);
  const others = floors.filter((other) => other !== floor).map(({ name }) => `"${name}"`);
  notes.add(
    `This is the level "${floor.name}". The others ({n}) open one at a time: ${others.join(", ")}.`,
    others.length,
  );
  return floor;
}

/** Whether a thing that lists these levels is on the floor. One that lists none is on them all. */
export function listsFloor(floor: Floor, levels: readonly string[] = []): boolean {
  return !floor.level || levels.length === 0 || levels.includes(floor.id);
}

/** Whether a light or a token at this height belongs to the floor, given that it lists no other. */
export function standsOn(floor: Floor, floors: readonly Floor[], height: number | undefined): boolean {
  if (floor === GROUND || floor.level || height === undefined) return true;
  const under = floors.filter(({ bottom }) => bottom <= height).sort((a, b) => b.bottom - a.bottom)[0];
  return floor.bottom === (under?.bottom ?? Math.min(...floors.map(({ bottom }) => bottom)));
}
