// The quickest question: whether one line is open, on the ground or between heights.
import { EPSILON, type Point } from "../../geometry/point.ts";
import { CLEAR, ENDS_ON_EDGE, type Slope, trace } from "../../geometry/trace.ts";
import { checked } from "../../rules/faults.ts";
import { edgesOf, kindsOfBarriers, modeOf, modesFrom, modesOf, pieceOfEdge, solidAt } from "../../scene/barriers.ts";
import { flatPlaceOf, hasHeight, heightOf, positionOf } from "../../scene/board.ts";
import { floorsIn } from "../../scene/floors.ts";
import { stops } from "../../scene/kinds.ts";
import { layers } from "../../scene/layers.ts";
import type { Scene } from "../../scene/scene.ts";
import { type PlaceWithHeight, placeWithHeightSchema } from "../../scene/schema.ts";
import { wholeOf } from "../../scene/storeys.ts";
import { derived, type Terrain } from "../../scene/terrain.ts";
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
const slopingLines = derived(["barriers", "hides", "shapesGround", "supports"], (terrain) => ({
  ...plainLines(terrain),
  modes: modesOf(terrain, (kind) =>
    stops(kind, "light") || (kind.hides?.lookOver && stops(kind, "sight")) ? modeOf(kind, kind.hides?.passOnce) : 0,
  ),
  isPlain: !plainLines(terrain).hasSolids && layers.shapesGround(terrain).items.length === 0,
  planes: floorsIn(terrain).map(({ elevation }) => elevation),
  slope: {
    from: 0.5,
    to: 0.5,
    bands: Float64Array.from(terrain.barriers.flatMap(({ kind }) => [kind.bottom, kind.top])),
  },
}));

/** Whether an edge that stopped a line would have, whichever barriers are clear from the line's start. */
function stopsFromAnywhere(terrain: Terrain, edge: number): boolean {
  const { proximity, hides } = pieceOfEdge(terrain, edge).kind;
  return !proximity && !hides?.passOnce;
}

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
  const stop = hasSolids ? ENDS_ON_EDGE : trace(edges, modes, start, end);
  if (stop === CLEAR || (stop >= 0 && (!hasProximity || stopsFromAnywhere(terrain, stop)))) return stop === CLEAR;
  return lineIsClear(terrain, modesFrom(terrain, shadowsFor(terrain, start), start), start, end);
}

/** Its height over elevation 0, with its point put in `into`. `NaN` if it takes a closer look than that. */
function readEnd({ board }: Scene, place: End, into: [number, number]): number {
  const { at, level, altitude = 0 } = place as PlaceWithHeight;
  if (!Array.isArray(at) || at.length !== 2 || !isCoordinate(at[0]) || !isCoordinate(at[1])) return Number.NaN;
  for (const field in place) if (field !== "at" && field !== "altitude" && field !== "level") return Number.NaN;
  const on = level === undefined ? board.firstLevel : board.levels.find(({ id }) => id === level);
  if (!on || !isCoordinate(altitude) || altitude < 0) return Number.NaN;
  into[0] = at[0] / board.scale;
  into[1] = at[1] / board.scale;
  return on.elevation + altitude / board.scale;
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

const crossesAny = (planes: readonly number[], { from, to }: Slope): boolean =>
  planes.some((plane) => from < plane - EPSILON !== to < plane - EPSILON);

function isClearBetweenHeights(scene: Scene, from: End, to: End): boolean {
  const { terrain } = scene;
  const { edges, modes, isPlain, hasProximity, planes, slope } = slopingLines(terrain);
  if (isPlain && from && to) {
    slope.from = readEnd(scene, from, start);
    slope.to = readEnd(scene, to, end);
    const stop = Number.isNaN(slope.from + slope.to) ? ENDS_ON_EDGE : trace(edges, modes, start, end, slope);
    if (stop >= 0 && (!hasProximity || stopsFromAnywhere(terrain, stop))) return false;
    if (stop === CLEAR && (planes.length === 1 || !crossesAny(planes, slope))) return true;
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
