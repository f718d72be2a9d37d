import { keepWithin } from "../../scene/limits.ts";
import { levelTyped, numbering, slugOf } from "../importing.ts";
import type { FormatNotes } from "../notes.ts";
import type { Level } from "../reading.ts";
import type { CanvasFrame } from "./frame.ts";
import { backgroundElevationOf, floorHeightOf, heightsInUse } from "./levels-module.ts";
import type { FoundryLevel, FoundryScene } from "./schema.ts";

interface ListedLevel extends Level {
  readonly bottom: number;
  readonly top: number;
  /** Only a level of version 14 has one. Things name it; the module's levels hold whatever lies at their height. */
  readonly native?: FoundryLevel;
}

export interface SourceLevel extends ListedLevel {
  /** The bottom of the next level above. */
  readonly ceiling: number;
  /** Its id in a scene of several levels. In a flat scene it has none. */
  readonly sceneId: string | undefined;
}

export interface Levels {
  /** In the file's order. Empty if it has none. */
  readonly listed: readonly Level[];
  /** Lowest first, and never empty. */
  readonly all: readonly SourceLevel[];
  /** Those of `all` that the scene is to hold. */
  readonly opened: readonly SourceLevel[];
  /** The one of `all` that is out of doors. It and those below it have ground everywhere. */
  readonly ground: SourceLevel;
}

/** In squares: the height of a level that has a top and no bottom. */
const USUAL_HEIGHT = 4;

function nativeLevels(levels: readonly FoundryLevel[], { square }: CanvasFrame): ListedLevel[] {
  return levels.map((native) => {
    const { top = Infinity, bottom = top > 0 ? 0 : top - USUAL_HEIGHT * square } = native.elevation ?? {};
    return { id: native._id, name: native.name ?? native._id, bottom, top, native };
  });
}

function moduleLevels(scene: FoundryScene, { square }: CanvasFrame): ListedLevel[] {
  const rows = [...(scene.flags?.levels?.sceneLevels ?? [])];
  const background = backgroundElevationOf(scene);
  if (rows.length === 0) {
    for (const height of [background, ...heightsInUse(scene)]) {
      keepWithin("levels", rows.length, []);
      if (rows.every(([bottom]) => Math.abs(bottom - height) >= square / 2)) rows.push([height, undefined, undefined]);
    }
    if (rows.length < 2) return [];
    rows.sort(([a], [b]) => a - b);
  } else if (!rows.some(([bottom, top = Infinity]) => bottom <= background && background < top))
    rows.push([background, undefined, "Ground"]);
  return rows.map(([bottom, top, name], i) => ({
    id: String(i + 1),
    name: name ?? (top === undefined ? `Level at ${bottom}` : `${bottom} to ${top}`),
    bottom,
    top: top ?? Infinity,
  }));
}

/** Of some levels, lowest first: the one that a thing at this height is on. */
export function levelAt<Of extends ListedLevel>(levels: readonly Of[], height: number): Of {
  return levels.findLast(({ bottom }) => bottom <= height) ?? levels[0];
}

function hasThingsFrom(height: number, { tokens = [], tiles = [] }: FoundryScene): boolean {
  const heights = [...tokens.map(({ elevation }) => elevation), ...tiles.map((tile) => tile && floorHeightOf(tile))];
  return heights.some((other = -Infinity) => other >= height);
}

const quoted = (levels: readonly Level[]): string => levels.map(({ name }) => `"${name}"`).join(", ");

function sceneIdsOf(levels: readonly Level[]): string[] {
  const stems = levels.map(({ name }) => slugOf(name) || "level");
  const next = numbering();
  const unused = (stem: string): string => {
    const id = next(stem);
    return stems.includes(id) ? unused(stem) : id;
  };
  return stems.map((stem) => (stems.indexOf(stem) === stems.lastIndexOf(stem) ? stem : unused(stem)));
}

/** `typed` picks one level, to open as a flat scene. */
export function levelsOf(
  scene: FoundryScene,
  frame: CanvasFrame,
  typed: string | undefined,
  notes: FormatNotes,
): Levels {
  const listed = scene.levels?.length ? nativeLevels(scene.levels, frame) : moduleLevels(scene, frame);
  keepWithin("levels", listed.length, []);
  const background = backgroundElevationOf(scene);
  const picked = typed === undefined || listed.length === 0 ? undefined : levelTyped(listed, typed);
  const preferred = picked ?? listed.find(({ id }) => id === scene.initialLevel);
  const stacked = listed
    .filter((level) => level === [preferred, ...listed].find((other) => other?.bottom === level.bottom))
    .sort((a, b) => a.bottom - b.bottom);
  const ids = picked || stacked.length < 2 ? [] : sceneIdsOf(stacked);
  const all = (listed.length > 0 ? stacked : [{ id: "", name: "", bottom: background, top: Infinity }]).map(
    (level, i): SourceLevel => {
      const ceiling = stacked[i + 1]?.bottom ?? Infinity;
      // A full wall on the highest level has no end, which would be wrong for whatever is above that.
      const top = ceiling === Infinity && hasThingsFrom(level.top, scene) ? Infinity : level.top;
      return { ...level, top, ceiling, sceneId: ids[i] };
    },
  );

  const others = listed.filter((level) => (picked ? level !== picked : !stacked.includes(level)));
  if (ids.length > 0) notes.add(`The levels ({n}) open as one scene, from the lowest: ${ids.join(", ")}.`, ids.length);
  notes.add(
    picked
      ? `This is the level "${picked.name}", alone. The others ({n}) are left behind: ${quoted(others)}.`
      : `Levels at the same height as another ({n}) open only when picked by name: ${quoted(others)}.`,
    others.length,
  );
  return {
    listed: listed.map(({ id, name }) => ({ id, name })),
    all,
    opened: picked ? all.filter(({ bottom }) => bottom === picked.bottom) : all,
    ground: levelAt(all, background),
  };
}

/** Whether a thing that lists these levels is on this one. One that lists none is on them all. */
export function listsLevel(level: SourceLevel, ids: readonly string[] = []): boolean {
  return !level.native || ids.length === 0 || ids.includes(level.id);
}

export interface Band {
  readonly level?: string | undefined;
  readonly altitude?: number | undefined;
  readonly height?: number | undefined;
}

/** The part of a span of heights that is on a level, if any, in the map's unit. */
export function bandOn(level: SourceLevel, bottom: number, top: number, frame: CanvasFrame): Band | undefined {
  const from = Math.max(bottom, level.bottom);
  if (top <= from || from >= level.ceiling) return undefined;
  // The modules count both ends, so a storey from 0 to 10 is often walled from 0 to 9.
  const isFull = top >= Math.min(level.top, level.ceiling) - frame.square / 2;
  return {
    level: level.sceneId,
    altitude: frame.fromUnits(from - level.bottom) || undefined,
    height: isFull ? undefined : frame.fromUnits(top - from),
  };
}
