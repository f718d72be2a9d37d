// The visibility polygon of a point, by triangular expansion through the walls' triangulation.
import { type Fan, outlineOf } from "../../geometry/fan.ts";
import { meshOf } from "../../geometry/mesh.ts";
import type { Box, Point } from "../../geometry/point.ts";
import { spreadView } from "../../geometry/spread.ts";
import type { Modes } from "../../geometry/trace.ts";
import { checked } from "../../rules/faults.ts";
import { edgesOf, modesFrom, solidAt, standpoint } from "../../scene/barriers.ts";
import { hasHeight, positionOf } from "../../scene/board.ts";
import type { Scene } from "../../scene/scene.ts";
import { type PlaceWithHeight, placeWithHeightSchema } from "../../scene/schema.ts";
import { terrainAround } from "../../scene/storeys.ts";
import { derived, type Terrain } from "../../scene/terrain.ts";
import { checkPoint, shadowsFor } from "./clear.ts";

const meshFor = derived(["barrier-shapes"], (terrain) => meshOf(edgesOf(terrain)));

/** What edges in these modes leave clear from an eye that is off every edge. It is exact within the box. */
export function fanFrom(terrain: Terrain, modes: Modes, eye: Point, box: Box): Fan {
  return spreadView(meshFor(terrain), modes, eye, box);
}

/** The outline of what no shadow falls on from a point, within a box; nothing from inside a solid piece. */
export function unshadowed(terrain: Terrain, at: Point, box: Box, scale = 1): Point[] {
  const eye = standpoint(terrain, at);
  const modes = modesFrom(terrain, shadowsFor(terrain, at), at);
  return solidAt(terrain, eye) ? [] : outlineOf(fanFrom(terrain, modes, eye, box), box, scale);
}

/** The part of the map that is within `range` of a point along both axes. */
export function boxInRange({ board: { bounds } }: Terrain, [x, y]: Point, range: number): Box {
  return {
    left: Math.max(bounds.left, x - range),
    top: Math.max(bounds.top, y - range),
    right: Math.min(bounds.right, x + range),
    bottom: Math.min(bounds.bottom, y + range),
  };
}

/** In squares: the outline of `fanFrom` an eye on the map, cut to `boxInRange`. */
export function viewOutline(terrain: Terrain, modes: Modes, eye: Point, range = Infinity): Point[] {
  const box = boxInRange(terrain, eye, range);
  return outlineOf(fanFrom(terrain, modes, eye, box), box);
}

/**
 * The outline of all that is clear from a place at that same height, within the map and in the scene's unit. Empty from
 * inside a solid.
 */
export function viewFrom(scene: Scene, place: Point | PlaceWithHeight): Point[] {
  const { board } = scene;
  if (place && hasHeight(place) && "at" in place) checked(placeWithHeightSchema, place, ["point"]);
  else checkPoint(place as Point, "point");
  const position = positionOf(board, place, 0, ["point"]);
  return unshadowed(terrainAround(scene, position, 0), position.at, board.bounds, board.scale);
}
