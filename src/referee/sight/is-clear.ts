// The quickest question: whether one line is open, on the ground or between heights.
import type { Point } from "../../geometry/point.ts";
import { CLEAR, ENDS_ON_EDGE, trace } from "../../geometry/trace.ts";
import { checked } from "../../rules/faults.ts";
import { edgesOf, kindsOfBarriers, modeOf, modesFrom, modesOf, solidAt } from "../../scene/barriers.ts";
import { flatPlaceOf, hasHeight, heightOf, positionOf } from "../../scene/board.ts";
import { floorsOf } from "../../scene/floors.ts";
import { stops } from "../../scene/kinds.ts";
import { layers } from "../../scene/layers.ts";
import type { Scene } from "../../scene/scene.ts";
import { type PlaceWithHeight, placeWithHeightSchema } from "../../scene/schema.ts";
import { wholeOf } from "../../scene/storeys.ts";
import { derived } from "../../scene/terrain.ts";
import { type Stance, stand, standIn } from "../stance.ts";
import { checkPoint, isCoordinate, lineIsClear, shadowModes, shadowsFor } from "./clear.ts";
import { isInShadow } from "./rays.ts";

type End = Point | PlaceWithHeight;

/** All that a line needs on a map with no solid areas, found in one look-up. */
const plainLines = derived(["barriers", "hides"], (terrain) => ({
  edges: edgesOf(terrain),
  modes: shadowModes(terrain),
  hasSolids: layers.hides(terrain).items.length > 0,
  hasProximity: kindsOfBarriers(terrain).some(({ proximity }) => proximity),
}));

/** As `plainLines`, between heights, where low obstacles count too. */
const slopingLines = derived(["barriers", "hides", "shapesGround"], (terrain) => ({
  ...plainLines(terrain),
  modes: modesOf(terrain, (kind) =>
    stops(kind, "light") || (kind.hides?.lookOver && stops(kind, "sight")) ? modeOf(kind, kind.hides?.passOnce) : 0,
  ),
  isPlain: !plainLines(terrain).hasSolids && layers.shapesGround(terrain).items.length === 0,
  slope: {
    from: 0.5,
    to: 0.5,
    bands: Float64Array.from(terrain.barriers.flatMap(({ kind }) => [kind.bottom, kind.top])),
  },
}));

/** Scratch for the two ends in squares. The halves make V8 store both as doubles. */
const start: [number, number] = [0.5, 0.5];
const end: [number, number] = [0.5, 0.5];

function isClearOnGround({ terrain, board: { scale } }: Scene, from: Point, to: Point): boolean {
  checkPoint(from, "from");
  checkPoint(to, "to");
  start[0] = from[0] / scale;
  start[1] = from[1] / scale;
  end[0] = to[0] / scale;
  end[1] = to[1] / scale;
  const { edges, modes, hasSolids, hasProximity } = plainLines(terrain);
  const stop = hasSolids || hasProximity ? ENDS_ON_EDGE : trace(edges, modes, start, end);
  if (stop !== ENDS_ON_EDGE) return stop === CLEAR;
  return lineIsClear(terrain, modesFrom(terrain, shadowsFor(terrain, start), start), start, end);
}

/** Its height over elevation 0, with its point put in `into`. `NaN` if it takes a closer look than that. */
function readEnd({ board }: Scene, place: End, into: [number, number]): number {
  const { at, level, altitude = 0 } = place as PlaceWithHeight;
  if (!Array.isArray(at) || at.length !== 2 || !isCoordinate(at[0]) || !isCoordinate(at[1])) return Number.NaN;
  for (const field in place) if (field !== "at" && field !== "altitude" && field !== "level") return Number.NaN;
  if (!isCoordinate(altitude) || altitude < 0 || (level !== undefined && level !== board.firstLevel.id))
    return Number.NaN;
  into[0] = at[0] / board.scale;
  into[1] = at[1] / board.scale;
  return board.firstLevel.elevation + altitude / board.scale;
}

/** A point given by coordinates may be off the map. */
function spotAt(scene: Scene, named: End, field: string): Stance {
  const { board } = scene;
  const place = named && hasHeight(named) ? checked(placeWithHeightSchema, named, [field]) : named;
  const flat = flatPlaceOf(place);
  if (typeof flat !== "string" || !hasHeight(place)) checkPoint(flat as Point, field);
  const height = heightOf(board, place, [field]);
  const at: Point =
    typeof flat === "string" ? positionOf(board, place, 0, [field]).at : [flat[0] / board.scale, flat[1] / board.scale];
  return stand(scene, standIn(board, "target"), at, height);
}

function isClearBetweenHeights(scene: Scene, from: End, to: End): boolean {
  const { terrain } = scene;
  const { edges, modes, isPlain, hasProximity, slope } = slopingLines(terrain);
  if (isPlain && !hasProximity && from && to && floorsOf(scene).length === 1) {
    slope.from = readEnd(scene, from, start);
    slope.to = readEnd(scene, to, end);
    const stop = Number.isNaN(slope.from + slope.to) ? ENDS_ON_EDGE : trace(edges, modes, start, end, slope);
    if (stop !== ENDS_ON_EDGE) return stop === CLEAR;
  }
  const [observer, target] = [spotAt(scene, from, "from"), spotAt(scene, to, "to")];
  if ([observer, target].some((each) => solidAt(each.terrain, each.eye))) return false;
  return !isInShadow({ scene, observer, target }, modesFrom(terrain, modes, observer.eye));
}

/**
 * Whether nothing that casts a shadow stops the line between two points, given in the scene's unit. If either is
 * `{ at, level, altitude }`, the line runs through three dimensions, and floors and low obstacles stop it too.
 */
export function isClear(scene: Scene, from: End, to: End): boolean {
  const isFlat = scene.terrain.flat && Array.isArray(from) && Array.isArray(to);
  return isFlat ? isClearOnGround(scene, from as Point, to as Point) : isClearBetweenHeights(wholeOf(scene), from, to);
}
