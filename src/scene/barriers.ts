// The edges of walls, obstacles and solid pieces: one index for sight, light and movement alike.
import {
  distanceToEdge,
  type Edges,
  edgesAlong,
  edgesAround,
  endOf,
  indexEdges,
  isCircle,
  isOnEdge,
  radiusOf,
  startOf,
} from "../geometry/edges.ts";
import { boxHolds, EPSILON, type Point } from "../geometry/point.ts";
import { edgesMeet } from "../geometry/touch.ts";
import { FROM_LEFT, FROM_RIGHT, type Modes, STOPS, STOPS_SECOND } from "../geometry/trace.ts";
import { memoize } from "../memoize.ts";
import { unbridgedShape } from "./bridging.ts";
import type { Kind } from "./kinds.ts";
import { layers, zonesAt } from "./layers.ts";
import type { Piece } from "./pieces.ts";
import { derived, type Terrain } from "./terrain.ts";

export const edgesOf = derived(
  ["barrier-shapes"],
  (terrain): Edges => indexEdges(terrain.barriers.map((piece) => unbridgedShape(terrain, piece))),
);

export const kindsOfBarriers = derived(["barriers"], ({ barriers }) => [...new Set(barriers.map(({ kind }) => kind))]);

export function pieceOfEdge(terrain: Terrain, edge: number): Piece {
  return terrain.barriers[edgesOf(terrain).owners[edge]];
}

/** How edges of this kind act on a line, given that they do. */
export function modeOf(kind: Kind, passOnce = false): number {
  return (
    (passOnce ? STOPS_SECOND : STOPS) | (kind.oneWay === "left" ? FROM_LEFT : kind.oneWay === "right" ? FROM_RIGHT : 0)
  );
}

/** Modes for the whole index. Walls come in long runs of one kind, so each run is judged once. */
export function modesOf({ barriers }: Terrain, modeFor: (kind: Kind) => number): Modes {
  const modes = new Uint8Array(barriers.length);
  for (let i = 0; i < barriers.length; i++) {
    modes[i] = i > 0 && barriers[i].kind === barriers[i - 1].kind ? modes[i - 1] : modeFor(barriers[i].kind);
  }
  return modes;
}

const proximityWalls = derived(["barriers"], (terrain) =>
  kindsOfBarriers(terrain).some(({ proximity }) => proximity)
    ? [...edgesOf(terrain).owners.keys()].filter((edge) => pieceOfEdge(terrain, edge).kind.proximity)
    : [],
);

/** The positions among the barriers of those that let through sight and light which start at this point. */
export function barriersClearFrom(terrain: Terrain, [x, y]: Point): number[] {
  const edges = edgesOf(terrain);
  const nearest = new Map<number, number>();
  for (const edge of proximityWalls(terrain)) {
    const owner = edges.owners[edge];
    nearest.set(owner, Math.min(nearest.get(owner) ?? Infinity, distanceToEdge(edges, edge, x, y)));
  }
  return [...nearest].flatMap(([owner, distance]) => (isClearAt(terrain.barriers[owner].kind, distance) ? owner : []));
}

const isClearAt = ({ proximity }: Kind, distance: number): boolean =>
  proximity !== undefined && (distance < proximity[0] - EPSILON || distance > proximity[1] + EPSILON);

const modesAt = memoize(
  (modes: Modes, { terrain, eye: [x, y] }: { terrain: Terrain; eye: Point }) => {
    const clear = barriersClearFrom(terrain, [x, y]);
    const own = clear.length > 0 ? modes.slice() : modes;
    for (const owner of clear) own[owner] = 0;
    return { x, y, own };
  },
  ({ x, y }, { eye }) => x === eye[0] && y === eye[1],
);

/** Modes for sight or light that starts at a point: without the barriers that are clear from there. */
export function modesFrom(terrain: Terrain, modes: Modes, eye: Point): Modes {
  return proximityWalls(terrain).length === 0 ? modes : modesAt(modes, { terrain, eye }).own;
}

/** A solid piece that fills this point: an area that stops sight, and is neither looked over nor stood on. */
export function solidAt(terrain: Terrain, point: Point): Piece | undefined {
  return zonesAt(terrain, layers.hides(terrain), point).find(
    ({ effect }) => !effect.lookOver && !effect.standOn && effect.stops.includes("sight"),
  )?.piece;
}

const NUDGE = 3e-8;
/** Radians: slants that drawn walls do not share, the first of them to the south-east. */
const NUDGE_ANGLES = [0.6, 2.2, 3.8, 5.4, 1.1, 2.7, 4.3, 5.9];

/** Where lines start and end for someone at a point: there, or if that is on an edge, a hair to one fixed side of it. */
export function standpoint(terrain: Terrain, point: Point): Point {
  const edges = edgesOf(terrain);
  if (!isOnEdge(edges, point[0], point[1])) return point;
  const nudged = NUDGE_ANGLES.map(
    (angle): Point => [point[0] + NUDGE * Math.cos(angle), point[1] + NUDGE * Math.sin(angle)],
  );
  const free = nudged.filter((near) => edgesAround(edges, near, EPSILON).length === 0);
  const onMap = free.filter((near) => boxHolds(terrain.board.bounds, near[0], near[1]));
  return onMap.find((near) => !solidAt(terrain, near)) ?? onMap[0] ?? free[0] ?? nudged[0];
}

const obstacleNumbers = derived(["barriers"], (terrain) => new Int32Array(edgesOf(terrain).count).fill(-1));

/** Numbers the obstacle that an edge is part of: a connected component of like pieces, found breadth first. */
export function obstacleOf(terrain: Terrain, edge: number): number {
  const numbers = obstacleNumbers(terrain);
  if (numbers[edge] >= 0) return numbers[edge];
  const edges = edgesOf(terrain);
  const { kind } = pieceOfEdge(terrain, edge);
  const run = [edge];
  numbers[edge] = edge;
  for (const member of run) {
    const start = startOf(edges, member);
    const near = isCircle(edges, member)
      ? edgesAlong(edges, start, start, radiusOf(edges, member))
      : edgesAlong(edges, start, endOf(edges, member), EPSILON);
    for (const other of near) {
      if (numbers[other] >= 0 || pieceOfEdge(terrain, other).kind !== kind || !edgesMeet(edges, member, other))
        continue;
      numbers[other] = edge;
      run.push(other);
    }
  }
  // The lowest edge names the run, so the number does not depend on which was asked about first.
  const lowest = run.reduce((a, b) => Math.min(a, b));
  for (const member of run) numbers[member] = lowest;
  return lowest;
}
