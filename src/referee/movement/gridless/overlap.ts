// A base that starts overlapping a wall may get no nearer to it, and so has ways that a clear one has not.
import { bearingOf, FULL_TURN, pointAtBearing } from "../../../geometry/bends.ts";
import { distanceToEdge, type Edges, edgesAround, endOf, isCircle, startOf } from "../../../geometry/edges.ts";
import { distanceBetween, EPSILON, type Point, pointAlong } from "../../../geometry/point.ts";
import { sweepOutOf } from "../../../geometry/sweep.ts";
import { nearestOnEdge } from "../../../geometry/touch.ts";
import { actsFrom } from "../../../geometry/trace.ts";
import { HAIR, type TurningPoint, turningPointsRound } from "./corners.ts";
import { crowdingAt, stuckAt, type Waypoint, wallsWithin, waypointAt } from "./leg.ts";
import { type GraphNode, nodeAt, type VisibilityGraph } from "./visibility-graph.ts";

const MOST_SHOVES = 12;
/** In squares: how much further out each leg round an end takes the base, since none may lead inward. */
const DRIFT = 0.001;
/** Radians: how far round one edge a base is led. */
const MOST_TURN = 1.25 * Math.PI;

const endsOf = (walls: Edges, edge: number): Point[] =>
  isCircle(walls, edge) ? [] : [startOf(walls, edge), endOf(walls, edge)];

/** The edges that a base overlaps and that act on a leg from there. */
export function overlappedAt({ profile, walls, modes }: VisibilityGraph, { at, eye }: Waypoint): number[] {
  return edgesAround(walls, at, profile.width / 2 - HAIR).filter((edge) =>
    actsFrom(walls, edge, modes[walls.owners[edge]], eye[0], eye[1]),
  );
}

/** Whether a base that starts at one place may ever be at another: it overlaps nothing more deeply there. */
export function hasRoomAt({ profile, terrain, walls }: VisibilityGraph, start: Point, at: Point): boolean {
  if (!crowdingAt(profile, terrain, at)) return true;
  const radius = profile.width / 2;
  const isNearer = (edge: number): boolean =>
    distanceToEdge(walls, edge, ...at) < distanceToEdge(walls, edge, ...start) - EPSILON;
  return (
    sweepOutOf(terrain.board.bounds, start, at, radius) === Infinity &&
    !wallsWithin(profile, terrain, at, radius - 2 * EPSILON).some(isNearer) &&
    !stuckAt(terrain, waypointAt(terrain, at))
  );
}

/** A place nearby where the base is clear. */
function wayOut(graph: VisibilityGraph, start: Point): TurningPoint {
  const { profile, terrain, walls } = graph;
  let at = start;
  for (let shove = 0; shove < MOST_SHOVES; shove++) {
    const overlapped = overlappedAt(graph, waypointAt(terrain, at)).map((edge) => nearestOnEdge(walls, edge, at));
    if (overlapped.length === 0) break;
    const wall = overlapped.reduce((p, q) => (distanceBetween(at, q) < distanceBetween(at, p) ? q : p));
    at = pointAlong(wall, at, (profile.width / 2 + HAIR) / Math.max(HAIR, distanceBetween(at, wall)));
  }
  return { at };
}

/** The bends of a way that keeps as close to an edge as it may: along it, and in a spiral round its end. */
function turningPointsHugging(
  graph: VisibilityGraph,
  edge: number,
  start: Point,
  side: number,
  hugged: readonly number[],
): TurningPoint[] {
  const { profile, walls, modes } = graph;
  const ends = endsOf(walls, edge);
  const pivotOf = (at: Point): Point => (ends.length > 0 ? nearestOnEdge(walls, edge, at) : startOf(walls, edge));
  const acts = (at: Point): boolean => actsFrom(walls, edge, modes[walls.owners[edge]], ...at);
  const turningPoints: TurningPoint[] = [];
  for (let at = start, turned = 0; turned < MOST_TURN && distanceToEdge(walls, edge, ...at) < profile.width / 2; ) {
    const pivot = pivotOf(at);
    const outward = bearingOf(pivot, at);
    const ahead = outward + (side * Math.PI) / 2;
    const isAlongside = ends.every((end) => distanceBetween(end, pivot) > EPSILON);
    const toEnds = ends.map(([x, y]) => (x - at[0]) * Math.cos(ahead) + (y - at[1]) * Math.sin(ahead));
    const length = Math.max(Math.sqrt(2 * distanceBetween(pivot, at) * DRIFT), ...(isAlongside ? toEnds : []));
    at = pointAtBearing(pointAtBearing(at, ahead, length), outward, HAIR);
    // Past its line a one-way edge acts no more, but the next in a chain of them may.
    if (!acts(at)) {
      const next = overlappedAt(graph, { at, eye: at }).find((other) => !hugged.includes(other));
      return [
        ...turningPoints,
        { at },
        ...(next === undefined ? [] : turningPointsHugging(graph, next, at, side, [...hugged, next])),
      ];
    }
    const round = { centre: pivotOf(at), radius: distanceBetween(pivotOf(at), at) };
    const half = Math.atan(Math.sqrt((2 * DRIFT) / round.radius));
    turningPoints.push({ at, corner: { round, bearing: bearingOf(round.centre, at), half } });
    turned += half;
  }
  return turningPoints;
}

/** Another wall may start at an end, and is then met from a side that no clear base comes from. */
function turningPointsRoundEnds({ profile, walls }: VisibilityGraph, edge: number): TurningPoint[] {
  return endsOf(walls, edge).flatMap((centre) =>
    turningPointsRound({ centre, radius: profile.width / 2 }, 0, FULL_TURN, []),
  );
}

/** The nodes that only a base that starts here has use or room for. */
export function nodesOutOf(graph: VisibilityGraph, start: Waypoint): GraphNode[] {
  const overlapped = overlappedAt(graph, start);
  const turningPoints = [
    ...(overlapped.length > 0 ? [wayOut(graph, start.at)] : []),
    ...overlapped.flatMap((edge) =>
      [-1, 1].flatMap((side) => turningPointsHugging(graph, edge, start.eye, side, overlapped)),
    ),
    ...overlapped.flatMap((edge) => turningPointsRoundEnds(graph, edge)),
    ...(crowdingAt(graph.profile, graph.terrain, start.at) ? graph.cramped : []),
  ];
  return nodesOpenTo(graph, start.at, turningPoints);
}

export function nodesOpenTo(graph: VisibilityGraph, start: Point, turningPoints: readonly TurningPoint[]): GraphNode[] {
  return turningPoints
    .filter(({ at }) => hasRoomAt(graph, start, at))
    .map((turningPoint) => nodeAt(graph, turningPoint));
}
