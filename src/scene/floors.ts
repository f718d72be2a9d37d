// The planes that are stood on, and that nothing passes through. Heights are in squares above elevation 0.

import { areaHolds } from "../geometry/area.ts";
import { boxesAt, indexBoxes } from "../geometry/box-index.ts";
import { EPSILON, type Point } from "../geometry/point.ts";
import { memoize } from "../memoize.ts";
import { hangs, startsAt } from "./bands.ts";
import type { Board } from "./board.ts";
import { belongsTo } from "./kinds.ts";
import { layers, type Zone, type ZoneIndex } from "./layers.ts";
import { type Level, liftOf, type Position } from "./levels.ts";
import { compilePiece } from "./pieces.ts";
import type { Scene } from "./scene.ts";
import { wholeOf } from "./storeys.ts";
import { derived } from "./terrain.ts";

/** A level's floor, or a deck above it. Among the surfaces, the tops of solids are floors too. */
export interface Floor {
  readonly level: Level;
  /** Above its level: 0 but for a deck. */
  readonly altitude: number;
  readonly elevation: number;
  /** None when it is the whole map. */
  readonly zones: ZoneIndex<"supports" | "bars"> | undefined;
}

function heightAt({ levels }: Board, elevation: number): Omit<Floor, "zones"> {
  const level = levels.findLast((each) => each.elevation <= elevation) ?? levels[0];
  return { level, altitude: elevation - level.elevation, elevation };
}

export const floorsIn = derived(["supports"], (terrain): Floor[] => {
  const { levels, firstLevel } = terrain.board;
  const zonesByElevation = new Map<number, Zone<"supports">[]>(levels.map(({ elevation }) => [elevation, []]));
  for (const zone of layers.supports(terrain).items) {
    const { kind } = zone.piece;
    if (!kind.level) continue;
    const elevation = [...zonesByElevation.keys()].find((known) => startsAt(kind, known)) ?? kind.bottom;
    if (!zonesByElevation.has(elevation)) zonesByElevation.set(elevation, []);
    zonesByElevation.get(elevation)?.push(zone);
  }
  return [...zonesByElevation]
    .sort(([a], [b]) => a - b)
    .map(([elevation, zones]) => {
      const { level, altitude } = heightAt(terrain.board, elevation);
      const isWhole =
        altitude === 0 && (elevation <= firstLevel.elevation || zones.every(({ piece }) => hangs(piece.kind)));
      return { level, altitude, elevation, zones: isWhole ? undefined : indexBoxes(zones) };
    });
});

/** The lowest first. Each level has one, and each altitude at which there are decks. */
export const floorsOf = (scene: Scene): readonly Floor[] => floorsIn(wholeOf(scene).terrain);

const surfacesIn = derived(["supports", "bars"], (terrain): readonly Floor[] => {
  const floors = floorsIn(terrain);
  const tops = new Map<number, Zone<"bars">[]>();
  const elevations = floors.map(({ elevation }) => elevation);
  for (const zone of layers.bars(terrain).items) {
    const { top } = zone.piece.kind;
    if (top === Infinity || top <= elevations[0]) continue;
    const elevation = [...elevations, ...tops.keys()].find((known) => Math.abs(known - top) <= EPSILON) ?? top;
    if (!tops.has(elevation)) tops.set(elevation, []);
    tops.get(elevation)?.push(zone);
  }
  const surfaces = new Map(floors.map((floor) => [floor.elevation, floor]));
  for (const [elevation, zones] of tops) {
    const floor = surfaces.get(elevation);
    if (floor && !floor.zones) continue;
    const all = [...(floor?.zones?.items ?? []), ...zones];
    surfaces.set(elevation, { ...heightAt(terrain.board, elevation), zones: indexBoxes(all) });
  }
  return [...surfaces.values()].sort((a, b) => a.elevation - b.elevation);
});

/** All that is stood on, the lowest first: the floors, with the top of each solid area that has one. */
export const surfacesOf = (scene: Scene): readonly Floor[] => surfacesIn(wholeOf(scene).terrain);

export const isSolid = ({ effect }: Zone): boolean => effect.does === "bars";

/** What a floor that is the whole map is called in a ruling. */
export const wholeFloorOf = memoize(({ id }: Level, board: Board) => compilePiece(board, { type: "floor", level: id }));

/** Its edge is part of it. */
export const floorHolds = ({ zones }: Floor, [x, y]: Point): boolean =>
  !zones || boxesAt(zones, x, y).some(({ area }) => areaHolds(area, x, y));

/** The surface that it stands on, or would fall to. */
export function floorBelow(scene: Scene, position: Position): Floor {
  const floors = surfacesOf(scene);
  const feet = liftOf(position);
  return floors.findLast((floor) => floor.elevation <= feet + EPSILON && floorHolds(floor, position.at)) ?? floors[0];
}

export function floorAbove(scene: Scene, position: Position): Floor | undefined {
  const feet = liftOf(position);
  return floorsOf(scene).find((floor) => floor.elevation > feet + EPSILON && floorHolds(floor, position.at));
}

/** Whether it stands on a surface, or on stairs, which need none. */
export function isSupported(scene: Scene, position: Position): boolean {
  const { at, level, altitude } = position;
  if (floorBelow(scene, position).elevation >= liftOf(position) - EPSILON) return true;
  return (
    altitude <= 0 &&
    boxesAt(layers.joinsLevels(wholeOf(scene).terrain), ...at).some(
      ({ piece: { kind }, area }) => belongsTo(kind, level) && areaHolds(area, ...at),
    )
  );
}

export const isAirborne = (scene: Scene, position: Position): boolean =>
  position.altitude > 0 && !isSupported(scene, position);
