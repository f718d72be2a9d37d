// What floors do to what is learned: they cover the things beyond them, and their holes are looked through.

import { boxesAlong } from "../../geometry/box-index.ts";
import { EPSILON, type Point } from "../../geometry/point.ts";
import type { Stance } from "../../referee/stance.ts";
import { type Floor, floorsOf } from "../../scene/floors.ts";
import { barsMovement, readPiece } from "../../scene/kinds.ts";
import { type Height, liftOf } from "../../scene/levels.ts";
import type { Scene } from "../../scene/scene.ts";
import type { LightData } from "../../scene/schema.ts";
import { cached } from "../sharing.ts";
import { TILE, type TilePlace } from "./lattice.ts";
import type { Observation } from "./learn.ts";
import { type ApparentTerrain, isHole } from "./memory.ts";
import { isFloor } from "./tile-contents.ts";

function reachesTile({ zones }: Floor, [column, row]: TilePlace): boolean {
  const middle: Point = [(column + 0.5) * TILE, (row + 0.5) * TILE];
  return !zones || boxesAlong(zones, middle, middle, TILE / 2).length > 0;
}

/**
 * The things that are not learned by looking at, or feeling, the surface at a height: those under it, and those on top
 * of a floor that is over the observer's head. A deck shows from below, and a solid from its top.
 */
export function coveredFrom(scene: Scene, observer: Stance, surface: Height): Observation["isCovered"] {
  if (scene.terrain.flat && surface.altitude <= 0) return undefined;
  const { board } = scene;
  const overhead = floorsOf(scene).filter(
    ({ elevation }) => elevation > liftOf(surface) + EPSILON && elevation >= observer.top - EPSILON,
  );
  const isOnFloor = floorsOf(scene).some(({ elevation }) => Math.abs(elevation - liftOf(surface)) <= EPSILON);
  const kindOf = (thing: ApparentTerrain | LightData) =>
    "type" in thing && !isHole(thing) ? cached(thing, "kind", [board], () => readPiece(board, thing).kind) : undefined;
  return (thing, place) => {
    const altitude = (thing.altitude ?? 0) / board.scale;
    if (altitude < surface.altitude - EPSILON) {
      const kind = kindOf(thing);
      const rise = altitude + Number(kind?.settings.height ?? Infinity) - surface.altitude;
      const isUnderfoot = !isOnFloor && kind && barsMovement(kind) && Math.abs(rise) <= EPSILON;
      return !kind?.hasEdges || (rise <= EPSILON && !isUnderfoot);
    }
    const bottom = surface.level.elevation + altitude;
    const roof = overhead.find((floor) => floor.elevation <= bottom + EPSILON && reachesTile(floor, place));
    const kind = roof && roof.altitude > 0 && bottom <= roof.elevation + EPSILON && kindOf(thing);
    return roof !== undefined && !(kind && isFloor(kind));
  };
}
