// The places at which a route may turn round something: the corners of polygons drawn just outside it.
import { bearingOf, cornersRound, FULL_TURN, turnFrom } from "../../../geometry/bends.ts";
import { type Edges, edgesAround, endOf, isCircle, radiusOf, startOf } from "../../../geometry/edges.ts";
import { cornersOf, distanceBetween, EPSILON, nearestOnSegment, type Point } from "../../../geometry/point.ts";
import { nearestOnEdge } from "../../../geometry/touch.ts";
import { STOPS } from "../../../geometry/trace.ts";
import { edgesOf } from "../../../scene/barriers.ts";
import type { Creature } from "../../../scene/creatures.ts";
import type { Terrain } from "../../../scene/terrain.ts";
import { barringModes, type MovementProfile } from "../profile.ts";
import { wallsWithin } from "./leg.ts";

/** In squares: how far the centre keeps from what only the centre must miss. */
export const HAIR = 1e-5;
/** In squares: the most that a corner stands out from its circle. */
export const BULGE = 0.018;

/** A circle that the centre keeps out of. */
export interface KeepOutCircle {
  readonly centre: Point;
  readonly radius: number;
}

/** A place at which a route may bend. */
export interface TurningPoint {
  readonly at: Point;
  /** What it goes round. A taut route passes within `half` of square to `bearing`. */
  readonly corner?: { readonly round: KeepOutCircle; readonly bearing: number; readonly half: number } | undefined;
  /** It lies on a border between two costs, and is linked only to turning points on the same ground. */
  readonly onBorder?: boolean;
}

/**
 * The turning points along an arc. One side of their polygon faces each of `gaps`, so that a base that just fits gets
 * by.
 */
export function turningPointsRound(
  round: KeepOutCircle,
  from: number,
  arc: number,
  gaps: readonly Point[],
): TurningPoint[] {
  const { centre, radius } = round;
  const sharpest = radius < 2 * HAIR ? Math.PI / 2 : Math.PI / 6;
  const most = Math.min(sharpest, 2 * Math.acos(radius / (radius + BULGE)));
  const turns = gaps.map((gap) => turnFrom(from, bearingOf(centre, gap))).filter((turn) => turn < arc);
  return [...turns.sort((s, t) => s - t), arc]
    .flatMap((turn, i, all) => cornersRound(centre, radius, from + (i > 0 ? all[i - 1] : 0), from + turn, most))
    .map(({ at, bearing, half }) => ({ at, corner: { round, bearing, half } }));
}

/** The bearings from which a vertex is the nearest point of the edges that meet there: the first, and how far they run. */
function openArc(edges: Edges, event: readonly number[], vertex: Point): [from: number, arc: number] {
  const bearings = event
    .filter((edge) => !isCircle(edges, edge))
    .flatMap((edge) => [startOf(edges, edge), endOf(edges, edge)])
    .filter((end) => distanceBetween(vertex, end) > EPSILON)
    .map((end) => bearingOf(vertex, end))
    .sort((s, t) => s - t);
  const gaps = bearings.map((bearing, i) => (bearings[i + 1] ?? bearings[0] + FULL_TURN) - bearing);
  const widest = gaps.indexOf(Math.max(...gaps));
  return [bearings[widest] + Math.PI / 2, gaps[widest] - Math.PI];
}

/**
 * Turning points `clearance` away round every circle and outward vertex. Edges act together when they have the same
 * `groupOf`.
 */
export function turningPointsRoundEdges(
  edges: Edges,
  groupOf: (edge: number) => unknown,
  clearance: number,
  gapsOf: (round: KeepOutCircle) => Point[] = () => [],
): TurningPoint[] {
  const turningPoints: TurningPoint[] = [];
  for (let edge = 0; edge < edges.count; edge++) {
    const group = groupOf(edge);
    if (group === undefined) continue;
    if (isCircle(edges, edge)) {
      const round = { centre: startOf(edges, edge), radius: radiusOf(edges, edge) + clearance };
      turningPoints.push(...turningPointsRound(round, 0, FULL_TURN, gapsOf(round)));
      continue;
    }
    for (const centre of [startOf(edges, edge), endOf(edges, edge)]) {
      const event = edgesAround(edges, centre, 0).filter(
        (other) => groupOf(other) === group && !isCircle(edges, other),
      );
      if (event.some((other) => other < edge)) continue;
      const [from, arc] = openArc(edges, event, centre);
      const round = { centre, radius: clearance };
      if (arc > 1e-10) turningPoints.push(...turningPointsRound(round, from, arc, gapsOf(round)));
    }
  }
  return turningPoints;
}

/** Whether a gap is one that the corners of turning points might close. */
const isTight = (gap: number): boolean => gap >= -EPSILON && gap <= 2 * BULGE;

/** The nearest points of the walls, table edges and cost edges that leave only just room to pass a circle. */
function gapsBeside(
  profile: MovementProfile,
  terrain: Terrain,
  costEdges: Edges,
  { centre, radius }: KeepOutCircle,
): Point[] {
  const room = radius + profile.width / 2;
  const rim = cornersOf(terrain.board.bounds);
  const solid = [
    ...wallsWithin(profile, terrain, centre, room + 2 * BULGE).map((edge) =>
      nearestOnEdge(edgesOf(terrain), edge, centre),
    ),
    ...rim.map((corner, i) => nearestOnSegment(centre, corner, rim[(i + 1) % 4])),
  ];
  const soft = edgesAround(costEdges, centre, radius + 2 * BULGE).map((edge) => nearestOnEdge(costEdges, edge, centre));
  return [
    ...solid.filter((point) => isTight(distanceBetween(centre, point) - room)),
    ...soft.filter((point) => isTight(distanceBetween(centre, point) - radius)),
  ];
}

export function turningPointsRoundWalls(profile: MovementProfile, terrain: Terrain, costEdges: Edges): TurningPoint[] {
  const edges = edgesOf(terrain);
  const modes = barringModes(profile, terrain);
  // A one-way line is in the way only at times, so it rounds off no other edge's corner.
  const groupOf = (edge: number): number | undefined => {
    const mode = modes[edges.owners[edge]];
    return mode === 0 ? undefined : mode === STOPS ? -1 : edge;
  };
  return turningPointsRoundEdges(edges, groupOf, Math.max(HAIR, profile.width / 2), (round) =>
    gapsBeside(profile, terrain, costEdges, round),
  );
}

/** The room between two creatures, less what the mover needs. */
export function roomBetween(profile: MovementProfile, a: Creature, b: Creature): number {
  return distanceBetween(a.at, b.at) - (a.size + b.size) / 2 - profile.width;
}

export function roundOfFoe(profile: MovementProfile, foe: Creature): KeepOutCircle {
  return { centre: foe.at, radius: (foe.size + profile.width) / 2 };
}

export function turningPointsRoundFoe(
  profile: MovementProfile,
  terrain: Terrain,
  costEdges: Edges,
  foe: Creature,
  foes: readonly Creature[],
): TurningPoint[] {
  const round = roundOfFoe(profile, foe);
  const close = foes.filter((other) => other !== foe && isTight(roomBetween(profile, foe, other)));
  return turningPointsRound(round, 0, FULL_TURN, [
    ...gapsBeside(profile, terrain, costEdges, round),
    ...close.map(({ at }) => at),
  ]);
}
