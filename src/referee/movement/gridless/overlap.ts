// A base that starts overlapping a wall may get no nearer to it, and so has ways that a clear one has not.
import { bearingOf, FULL_TURN, pointAtBearing } from "../../../geometry/bends.ts";
import { distanceToEdge, type Edges, edgesAround, endOf, isCircle, startOf } from "../../../geometry/edges.ts";
import { distanceBetween, EPSILON, type Point, pointAlong } from "../../../geometry/point.ts";
import { sweepOutOf } from "../../../geometry/sweep.ts";
import { nearestOnEdge } from "../../../geometry/touch.ts";
import { actsFrom } from "../../../geometry/trace.ts";
import { type Chart, type Station, stationAt } from "./chart.ts";
import { HAIR, type Post, postsRound } from "./corners.ts";
import { crowdingAt, stuckAt, type Waypoint, wallsWithin, waypointAt } from "./leg.ts";

const MOST_SHOVES = 12;
/** In squares: how much further out each leg round an end takes the base, since none may lead inward. */
const DRIFT = 0.001;
/** Radians: how far round one edge a base is led. */
const MOST_TURN = 1.25 * Math.PI;

const endsOf = (walls: Edges, edge: number): Point[] =>
  isCircle(walls, edge) ? [] : [startOf(walls, edge), endOf(walls, edge)];

/** The edges that a base overlaps and that act on a leg from there. */
export function overlappedAt({ gait, walls, modes }: Chart, { at, eye }: Waypoint): number[] {
  return edgesAround(walls, at, gait.width / 2 - HAIR).filter((edge) =>
    actsFrom(walls, edge, modes[walls.owners[edge]], eye[0], eye[1]),
  );
}

/** Whether a base that starts at one place may ever be at another: it overlaps nothing more deeply there. */
export function hasRoomAt({ gait, terrain, walls }: Chart, start: Point, at: Point): boolean {
  if (!crowdingAt(gait, terrain, at)) return true;
  const radius = gait.width / 2;
  const isNearer = (edge: number): boolean =>
    distanceToEdge(walls, edge, ...at) < distanceToEdge(walls, edge, ...start) - EPSILON;
  return (
    sweepOutOf(terrain.board.bounds, start, at, radius) === Infinity &&
    !wallsWithin(gait, terrain, at, radius - 2 * EPSILON).some(isNearer) &&
    !stuckAt(terrain, waypointAt(terrain, at))
  );
}

/** A place nearby where the base is clear. */
function wayOut(chart: Chart, start: Point): Post {
  const { gait, terrain, walls } = chart;
  let at = start;
  for (let shove = 0; shove < MOST_SHOVES; shove++) {
    const overlapped = overlappedAt(chart, waypointAt(terrain, at)).map((edge) => nearestOnEdge(walls, edge, at));
    if (overlapped.length === 0) break;
    const wall = overlapped.reduce((p, q) => (distanceBetween(at, q) < distanceBetween(at, p) ? q : p));
    at = pointAlong(wall, at, (gait.width / 2 + HAIR) / Math.max(HAIR, distanceBetween(at, wall)));
  }
  return { at };
}

/** The bends of a way that keeps as close to an edge as it may: along it, and in a spiral round its end. */
function postsHugging(chart: Chart, edge: number, start: Point, side: number, hugged: readonly number[]): Post[] {
  const { gait, walls, modes } = chart;
  const ends = endsOf(walls, edge);
  const pivotOf = (at: Point): Point => (ends.length > 0 ? nearestOnEdge(walls, edge, at) : startOf(walls, edge));
  const acts = (at: Point): boolean => actsFrom(walls, edge, modes[walls.owners[edge]], ...at);
  const posts: Post[] = [];
  for (let at = start, turned = 0; turned < MOST_TURN && distanceToEdge(walls, edge, ...at) < gait.width / 2; ) {
    const pivot = pivotOf(at);
    const outward = bearingOf(pivot, at);
    const ahead = outward + (side * Math.PI) / 2;
    const isAlongside = ends.every((end) => distanceBetween(end, pivot) > EPSILON);
    const toEnds = ends.map(([x, y]) => (x - at[0]) * Math.cos(ahead) + (y - at[1]) * Math.sin(ahead));
    const length = Math.max(Math.sqrt(2 * distanceBetween(pivot, at) * DRIFT), ...(isAlongside ? toEnds : []));
    at = pointAtBearing(pointAtBearing(at, ahead, length), outward, HAIR);
    // Past its line a one-way edge acts no more, but the next in a chain of them may.
    if (!acts(at)) {
      const next = overlappedAt(chart, { at, eye: at }).find((other) => !hugged.includes(other));
      return [...posts, { at }, ...(next === undefined ? [] : postsHugging(chart, next, at, side, [...hugged, next]))];
    }
    const round = { centre: pivotOf(at), radius: distanceBetween(pivotOf(at), at) };
    const half = Math.atan(Math.sqrt((2 * DRIFT) / round.radius));
    posts.push({ at, corner: { round, bearing: bearingOf(round.centre, at), half } });
    turned += half;
  }
  return posts;
}

/** Another wall may start at an end, and is then met from a side that no clear base comes from. */
function postsRoundEnds({ gait, walls }: Chart, edge: number): Post[] {
  return endsOf(walls, edge).flatMap((centre) => postsRound({ centre, radius: gait.width / 2 }, 0, FULL_TURN, []));
}

/** The stations that only a base that starts here has use or room for. */
export function stationsOutOf(chart: Chart, start: Waypoint): Station[] {
  const overlapped = overlappedAt(chart, start);
  const posts = [
    ...(overlapped.length > 0 ? [wayOut(chart, start.at)] : []),
    ...overlapped.flatMap((edge) => [-1, 1].flatMap((side) => postsHugging(chart, edge, start.eye, side, overlapped))),
    ...overlapped.flatMap((edge) => postsRoundEnds(chart, edge)),
    ...(crowdingAt(chart.gait, chart.terrain, start.at) ? chart.cramped : []),
  ];
  return stationsOpenTo(chart, start.at, posts);
}

export function stationsOpenTo(chart: Chart, start: Point, posts: readonly Post[]): Station[] {
  return posts.filter(({ at }) => hasRoomAt(chart, start, at)).map((post) => stationAt(chart, post));
}
