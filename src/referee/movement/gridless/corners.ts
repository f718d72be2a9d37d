// The places at which a route may turn round something: the corners of polygons drawn just outside it.
import { bearingOf, cornersRound, FULL_TURN, turnFrom } from "../../../geometry/bends.ts";
import { type Edges, edgesAround, endOf, isCircle, radiusOf, startOf } from "../../../geometry/edges.ts";
import { cornersOf, distanceBetween, EPSILON, nearestOnSegment, type Point } from "../../../geometry/point.ts";
import { nearestOnEdge } from "../../../geometry/touch.ts";
import { STOPS } from "../../../geometry/trace.ts";
import { edgesOf } from "../../../scene/barriers.ts";
import type { Creature } from "../../../scene/creatures.ts";
import type { Terrain } from "../../../scene/terrain.ts";
import { barringModes, type Gait } from "../gait.ts";
import { wallsWithin } from "./leg.ts";

/** In squares: how wide a cells the centre gives to what only the centre must miss. */
export const HAIR = 1e-5;
/** In squares: the most that a corner stands out from its circle. */
export const BULGE = 0.018;

/** A circle that the centre keeps out of. */
export interface Round {
  readonly centre: Point;
  readonly radius: number;
}

/** A place at which a route may bend. */
export interface Post {
  readonly at: Point;
  /** What it goes round. A taut route passes within `half` of square to `bearing`. */
  readonly corner?: { readonly round: Round; readonly bearing: number; readonly half: number } | undefined;
  /** It lies on a border between two costs, and is linked only to posts on the same ground. */
  readonly onBorder?: boolean;
}

/** The posts along an arc. One side of their polygon faces each of `necks`, so that a base that just fits gets by. */
export function postsRound(round: Round, from: number, arc: number, necks: readonly Point[]): Post[] {
  const { centre, radius } = round;
  const sharpest = radius < 2 * HAIR ? Math.PI / 2 : Math.PI / 6;
  const most = Math.min(sharpest, 2 * Math.acos(radius / (radius + BULGE)));
  const turns = necks.map((neck) => turnFrom(from, bearingOf(centre, neck))).filter((turn) => turn < arc);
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

/** Posts `cells` away round every circle and outward vertex. Edges act together when they have the same `groupOf`. */
export function postsRoundEdges(
  edges: Edges,
  groupOf: (edge: number) => unknown,
  cells: number,
  necksOf: (round: Round) => Point[] = () => [],
): Post[] {
  const posts: Post[] = [];
  for (let edge = 0; edge < edges.count; edge++) {
    const group = groupOf(edge);
    if (group === undefined) continue;
    if (isCircle(edges, edge)) {
      const round = { centre: startOf(edges, edge), radius: radiusOf(edges, edge) + cells };
      posts.push(...postsRound(round, 0, FULL_TURN, necksOf(round)));
      continue;
    }
    for (const centre of [startOf(edges, edge), endOf(edges, edge)]) {
      const event = edgesAround(edges, centre, 0).filter(
        (other) => groupOf(other) === group && !isCircle(edges, other),
      );
      if (event.some((other) => other < edge)) continue;
      const [from, arc] = openArc(edges, event, centre);
      const round = { centre, radius: cells };
      if (arc > 1e-10) posts.push(...postsRound(round, from, arc, necksOf(round)));
    }
  }
  return posts;
}

/** Whether a gap is one that the corners of posts might close. */
const isTight = (gap: number): boolean => gap >= -EPSILON && gap <= 2 * BULGE;

/** The nearest points of the walls, table edges and seams that leave only just room to pass a round. */
function necksBeside(gait: Gait, terrain: Terrain, seams: Edges, { centre, radius }: Round): Point[] {
  const room = radius + gait.width / 2;
  const rim = cornersOf(terrain.board.bounds);
  const solid = [
    ...wallsWithin(gait, terrain, centre, room + 2 * BULGE).map((edge) =>
      nearestOnEdge(edgesOf(terrain), edge, centre),
    ),
    ...rim.map((corner, i) => nearestOnSegment(centre, corner, rim[(i + 1) % 4])),
  ];
  const soft = edgesAround(seams, centre, radius + 2 * BULGE).map((edge) => nearestOnEdge(seams, edge, centre));
  return [
    ...solid.filter((point) => isTight(distanceBetween(centre, point) - room)),
    ...soft.filter((point) => isTight(distanceBetween(centre, point) - radius)),
  ];
}

export function postsRoundWalls(gait: Gait, terrain: Terrain, seams: Edges): Post[] {
  const edges = edgesOf(terrain);
  const modes = barringModes(gait, terrain);
  // A one-way line is in the way only at times, so it rounds off no other edge's corner.
  const groupOf = (edge: number): number | undefined => {
    const mode = modes[edges.owners[edge]];
    return mode === 0 ? undefined : mode === STOPS ? -1 : edge;
  };
  return postsRoundEdges(edges, groupOf, Math.max(HAIR, gait.width / 2), (round) =>
    necksBeside(gait, terrain, seams, round),
  );
}

/** The room between two creatures, less what the mover needs. */
export function roomBetween(gait: Gait, a: Creature, b: Creature): number {
  return distanceBetween(a.at, b.at) - (a.size + b.size) / 2 - gait.width;
}

export function roundOfFoe(gait: Gait, foe: Creature): Round {
  return { centre: foe.at, radius: (foe.size + gait.width) / 2 };
}

export function postsRoundFoe(
  gait: Gait,
  terrain: Terrain,
  seams: Edges,
  foe: Creature,
  foes: readonly Creature[],
): Post[] {
  const round = roundOfFoe(gait, foe);
  const close = foes.filter((other) => other !== foe && isTight(roomBetween(gait, foe, other)));
  return postsRound(round, 0, FULL_TURN, [...necksBeside(gait, terrain, seams, round), ...close.map(({ at }) => at)]);
}
