// The ground that a source of light or darkness reaches. Lengths are in the map's unit.
import { pointAtBearing } from "../../geometry/bends.ts";
import { indexEdges } from "../../geometry/edges.ts";
import { boxAround, circleCorners, DEGREE, distanceToSegment, type Point } from "../../geometry/point.ts";
import { regionsOf } from "../../geometry/regions.ts";
import { addRing, addSeam, type Seams } from "../../geometry/seams.ts";
import type { Segment } from "../../geometry/segments.ts";
import { CLEAR, FROM_LEFT, FROM_RIGHT, STOPS, STOPS_SECOND, trace } from "../../geometry/trace.ts";
import type { LightData, PieceData } from "../../scene/schema.ts";
import { tidy } from "../importing.ts";
import type { FoundryContext } from "./context.ts";
import type { RingData } from "./shapes.ts";
import { stopsOf } from "./wall-kinds.ts";

export type Source = Omit<LightData, "at"> & { readonly at: [x: number, y: number] };

export const reachOf = ({ radius, dimRadius = radius }: Source): number => dimRadius;

/** As a share of the radius: how far an outline's sides may cut inside its circle. */
const CURVE_ERROR = 0.002;
/** A source that lies on a wall is moved by this, to one fixed side of it. */
const NUDGE: Point = [8e-5, 6e-5];

const distanceTo = ([x, y]: Point, [a, b]: Segment): number => distanceToSegment(x, y, ...a, ...b);
const segmentOf = ({ line = [] }: PieceData): Segment => [line[0], line[1]];

function castsShadow(wall: PieceData, source: Source): boolean {
  if (wall.level !== source.level || wall.open || !stopsOf(wall).includes("light")) return false;
  const { altitude = 0, height = Infinity, clearWithin = 0, clearBeyond = Infinity } = wall;
  const above = (source.altitude ?? 0) - altitude;
  const distance = distanceTo(source.at, segmentOf(wall));
  return above >= 0 && above <= height && distance >= clearWithin && distance <= Math.min(clearBeyond, reachOf(source));
}

const modeOf = ({ type, oneWay }: PieceData): number =>
  (type === "outline" ? STOPS_SECOND : STOPS) | (oneWay ? { left: FROM_LEFT, right: FROM_RIGHT }[oneWay] : 0);

/** Rings round what it reaches past these walls as they stand, or `undefined` if that is its whole circle. */
export function ringsReached(
  source: Source,
  walls: readonly PieceData[],
  context: FoundryContext,
): RingData[] | undefined {
  const { at, angle, direction = 0 } = source;
  const radius = reachOf(source);
  const near = source.throughWalls ? [] : walls.filter((wall) => castsShadow(wall, source));
  context.spendPoints(walls.length / 100 + near.length * Math.sqrt(near.length));
  if (near.length === 0 && !angle) return undefined;

  const segments = near.map(segmentOf);
  const isOnWall = segments.some((segment) => distanceTo(at, segment) < NUDGE[1] / 10);
  const eye: Point = isOnWall ? [at[0] + NUDGE[0], at[1] + NUDGE[1]] : at;
  const seams: Seams = { eye, box: boxAround([eye], radius), list: [], curved: false };
  for (const [a, b] of segments) addSeam(seams, a, b, "shadow");
  const [axis, halfWidth] = [direction * DEGREE, ((angle ?? 360) / 2) * DEGREE];
  if (angle)
    addRing(
      seams,
      [-1, 1].flatMap((side) => [eye, pointAtBearing(eye, axis + side * halfWidth, 2 * radius)]),
      "nothing",
    );

  const edges = indexEdges(segments.map((segment) => ({ lines: [segment] })));
  const modes = Uint8Array.from(near, modeOf);
  const grade = ([x, y]: Point): number => {
    const isAhead = Math.cos(Math.atan2(y - eye[1], x - eye[0]) - axis) >= Math.cos(halfWidth);
    return Number(isAhead && (near.length === 0 || trace(edges, modes, eye, [x, y]) === CLEAR));
  };
  const [rings] = regionsOf(discOf({ ...source, at: [...eye] }), seams, grade, [1]);
  context.spendPoints(rings.flat().length);
  return rings.filter((ring) => ring.length >= 3).map((ring) => ring.map(([x, y]) => [tidy(x), tidy(y)]));
}

export function discOf(source: Source): RingData {
  const radius = reachOf(source);
  return circleCorners(source.at, radius, CURVE_ERROR * radius).map(([x, y]) => [tidy(x), tidy(y)]);
}
