// One level is shown at a time, and those below it show through its holes and past its edges.

import { cornersOf, growBox } from "../geometry/point.ts";
import { memoize } from "../memoize.ts";
import { type Floor, floorAbove, floorsOf } from "../scene/floors.ts";
import { belongsTo } from "../scene/kinds.ts";
import { layers, type ZoneIndex } from "../scene/layers.ts";
import { type Level, liftOf, type Position } from "../scene/levels.ts";
import type { Scene } from "../scene/scene.ts";
import { onLevel } from "../scene/storeys.ts";
import { unionOf } from "./area-union.ts";
import { type Polyline, traceRings } from "./pen.ts";
import { type Brush, keepingState } from "./surface.ts";

export interface LevelOptions {
  /** The level to show. By default that of a scene from `onLevel`, or else the first that is listed. */
  readonly level?: Pick<Level, "id"> | undefined;
}

export function levelShown(scene: Pick<Scene, "board" | "whole">, options: LevelOptions): Level {
  const { board, whole } = scene;
  const isMeant = (level: Level): boolean =>
    options.level ? level.id === options.level.id : whole !== undefined && onLevel(whole, level) === scene;
  return board.levels.find(isMeant) ?? board.firstLevel;
}

const rimsOfFloor = memoize((zones: ZoneIndex<"supports" | "bars">) =>
  unionOf(zones.items.map(({ area }) => area)).rims.map(({ points }) => points),
);

const floorOf = (scene: Scene, level: Level): Floor | undefined =>
  floorsOf(scene).find((floor) => floor.level === level && floor.altitude === 0);

/** The edges of a level's floor. It has none if it is the whole map. */
export function floorEdges(scene: Scene, level: Level): readonly Polyline[] | undefined {
  const zones = level.elevation > scene.board.firstLevel.elevation ? floorOf(scene, level)?.zones : undefined;
  return zones && rimsOfFloor(zones);
}

const rimsOfStairs = memoize(
  (terrain: Scene["terrain"], level: Level) => {
    const flights = layers.joinsLevels(terrain).items;
    const ending = flights.filter(({ piece: { kind } }) => belongsTo(kind, level));
    return { level, rims: unionOf(ending.map(({ area }) => area)).rims.map(({ points }) => points) };
  },
  (kept, level) => kept.level === level,
);

/** What is stood on, as two figures that may overlap: the floor, and the stairs. */
function footingOf(scene: Scene, level: Level): (readonly Polyline[])[] | undefined {
  const edges = floorEdges(scene, level);
  return edges && [edges, rimsOfStairs(onLevel(scene, level).terrain, level).rims];
}

/** Clips to where there is nothing to stand on, and gives the level that shows there. With no such place, does neither. */
export function clipToOpenings({ pen, window }: Brush, scene: Scene, level: Level): Level | undefined {
  const footing = footingOf(scene, level);
  for (const rims of footing ?? []) {
    traceRings(pen, [cornersOf(growBox(window, 1)), ...rims]);
    pen.clip("evenodd");
  }
  return footing && scene.board.levels.find(({ ceiling }) => ceiling === level.elevation);
}

/** The level shown, and then each that may show below it. */
export function levelsInView(scene: Scene, shown: Level): Level[] {
  const levels = scene.board.levels.filter(({ elevation }) => elevation <= shown.elevation).reverse();
  return levels.slice(0, levels.findIndex((level) => !floorEdges(scene, level)) + 1);
}

/** Paints once for the level shown and once for each that shows below it, clipped to where it does. */
export function eachLevelInView(brush: Brush, scene: Scene, shown: Level, paint: (level: Level) => void): void {
  const { pen } = brush;
  keepingState(pen, () => {
    for (let level: Level | undefined = shown; level; level = clipToOpenings(brush, scene, level)) {
      const [each, footing] = [level, footingOf(scene, level)];
      keepingState(pen, () => {
        if (footing) {
          // All rims wind one way round what they hold, so the nonzero rule unites the figures.
          traceRings(pen, footing.flat());
          pen.clip();
        }
        paint(each);
      });
    }
  });
}

/** Whether something is on a level, or below its ceiling with no floor between. */
export function showsOn(scene: Scene, level: Level, position: Position): boolean {
  if (position.level.id === level.id) return true;
  if (position.level.elevation > level.elevation || liftOf(position) >= level.ceiling) return false;
  return (floorAbove(scene, position)?.elevation ?? Infinity) > level.elevation;
}
