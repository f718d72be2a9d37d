// The places at which a route may bend because of the ground: where its cost changes, and round what is dear to cross.
import { bearingOf, cornersRound, FULL_TURN, pointAtBearing } from "../../../geometry/bends.ts";
import {
  type Edges,
  edgesAlong,
  edgesAround,
  endOf,
  indexEdges,
  isCircle,
  radiusOf,
  type Shape,
  startOf,
} from "../../../geometry/edges.ts";
import {
  boxHolds,
  circleCrossings,
  distanceBetween,
  EPSILON,
  type Point,
  pointAlong,
} from "../../../geometry/point.ts";
import { meetingPoints, nearestOnEdge } from "../../../geometry/touch.ts";
import { unbridgedShape } from "../../../scene/bridging.ts";
import { layers } from "../../../scene/layers.ts";
import type { Terrain } from "../../../scene/terrain.ts";
import { type Darkness, isBlindedAt } from "../darkness.ts";
import { footingAt } from "../footing.ts";
import type { Gait } from "../gait.ts";
import { bordersOfDarkness } from "./blind-spans.ts";
import { BULGE, HAIR, type Post, postsRoundEdges, type Round } from "./corners.ts";
import { crowdingAt } from "./leg.ts";
import { extensionsOf } from "./one-way.ts";

/** In squares: how far apart posts stand along a border, unless that would make more than about `MOST_POSTS`. */
const SPACING = 0.5;
const MOST_POSTS = 8000;
/** Radians between the posts round a circle, at most. */
const ROUND_STEP = Math.PI / 15;

export interface Borders {
  /** Every edge at which a leg's price may change. */
  readonly seams: Edges;
  /** The parts of them at which the cost of a square does change. */
  readonly fences: Edges;
  readonly spacing: number;
  readonly posts: readonly Post[];
}

/** A shape, and if crossing its edge costs something or is refused, the group of shapes that it acts with. */
type Seam = readonly [shape: Shape, group?: unknown];

function seamsOf(gait: Gait, terrain: Terrain, darkness: Darkness | undefined): Seam[] {
  const zones = gait.ground.items.filter(({ effect }) => effect.does !== "callsCheck");
  const sharp = zones.filter(({ effect }) => effect.does === "shapesGround" || effect.does === "endangers");
  const sharpPieces = new Set(sharp.map(({ piece }) => piece));
  const hasBridges = sharp.some(({ bridgeable }) => bridgeable);
  const isCrossed = ({ kind }: Terrain["barriers"][number]): boolean =>
    (gait.hurdles.get(kind)?.takes ?? "too-high") !== "too-high";
  return [
    ...[...new Set(zones.map(({ piece }) => piece))].map(
      (piece): Seam => [piece.shape, sharpPieces.has(piece) ? piece : undefined],
    ),
    ...layers.paves(terrain).items.map(({ piece }): Seam => [piece.shape, hasBridges ? piece : undefined]),
    ...terrain.barriers.filter(isCrossed).map((piece): Seam => [unbridgedShape(terrain, piece), piece.kind]),
    ...(darkness ? bordersOfDarkness(darkness).map((shape): Seam => [shape]) : []),
  ];
}

/** Whether the cost of a square differs among some points. */
type Differs = (points: readonly Point[]) => boolean;

interface FencePiece {
  readonly ends: readonly [Point, Point];
  /** A point just to either side of it. */
  readonly sides: readonly Point[];
  readonly round?: Round;
}

/** An edge in short pieces. Those of a circle run just outside it. */
function piecesOf(seams: Edges, edge: number, spacing: number): FencePiece[] {
  const start = startOf(seams, edge);
  if (isCircle(seams, edge)) {
    const radius = radiusOf(seams, edge);
    const corners = cornersRound(start, radius, 0, FULL_TURN, Math.min(ROUND_STEP, spacing / radius));
    const round = { centre: start, radius };
    return corners.map(({ at, bearing, half }, i) => ({
      round,
      ends: [at, corners[(i + 1) % corners.length].at],
      sides: [-HAIR, HAIR].map((aside) => pointAtBearing(start, bearing + half, radius + aside)),
    }));
  }
  const end = endOf(seams, edge);
  const count = Math.ceil(distanceBetween(start, end) / spacing);
  const normal = bearingOf(start, end) + Math.PI / 2;
  return Array.from({ length: count }, (_, i) => ({
    ends: [pointAlong(start, end, i / count), pointAlong(start, end, (i + 1) / count)],
    sides: [-HAIR, HAIR].map((aside) => pointAtBearing(pointAlong(start, end, (i + 0.5) / count), normal, aside)),
  }));
}

/** The way that an edge runs at one of its points. */
function courseAt(seams: Edges, edge: number, at: Point): number {
  const start = startOf(seams, edge);
  return isCircle(seams, edge) ? bearingOf(start, at) + Math.PI / 2 : bearingOf(start, endOf(seams, edge));
}

/** Where two seams meet: a post in each of the four corners if either is sharp, else one if the cost changes there. */
function junctionPosts(seams: Edges, edge: number, isSharp: (edge: number) => boolean, differs: Differs): Post[] {
  const start = startOf(seams, edge);
  const near = isCircle(seams, edge)
    ? edgesAlong(seams, start, start, radiusOf(seams, edge))
    : edgesAlong(seams, start, endOf(seams, edge));
  return near.flatMap((other) =>
    (other > edge ? meetingPoints(seams, edge, other) : []).flatMap((at): Post[] => {
      const isEnd = (of: number): boolean =>
        [startOf(seams, of), endOf(seams, of)].some((point) => distanceBetween(point, at) <= EPSILON);
      if (seams.owners[other] === seams.owners[edge] && isEnd(edge) && isEnd(other)) return [];
      const [first, second] = [courseAt(seams, edge, at), courseAt(seams, other, at)];
      const between = Math.abs(Math.sin(first - second)) > 1e-6 ? (first + second) / 2 : first + Math.PI / 4;
      const corners = [0, 1, 2, 3].map((quarter) => pointAtBearing(at, between + (quarter * Math.PI) / 2, HAIR));
      if (isSharp(edge) || isSharp(other)) return corners.map((corner) => ({ at: corner }));
      return differs(corners) ? [{ at, onBorder: true }] : [];
    }),
  );
}

/** The pieces of each seam at which the cost of a square changes, and how long they are at most. */
function fencePieces(seams: Edges, differs: Differs): { spacing: number; kept: FencePiece[][] } {
  const all = Array.from({ length: seams.count }, (_, edge) => edge);
  const keptAt = (spacing: number): FencePiece[][] =>
    all.map((edge) => piecesOf(seams, edge, spacing).filter(({ sides }) => differs(sides)));
  const spacingFor = (lengths: readonly number[]): number =>
    Math.max(SPACING, lengths.reduce((sum, length) => sum + length, 0) / MOST_POSTS);
  const rough = spacingFor(
    all.map((edge) =>
      isCircle(seams, edge)
        ? FULL_TURN * radiusOf(seams, edge)
        : distanceBetween(startOf(seams, edge), endOf(seams, edge)),
    ),
  );
  const kept = keptAt(rough);
  if (rough === SPACING) return { spacing: rough, kept };
  // Much of a seam may change nothing, and the rough look has told how much.
  const spacing = spacingFor(kept.flat().map(({ ends }) => distanceBetween(...ends)));
  return { spacing, kept: keptAt(spacing) };
}

/** Pieces in a line, with each unbroken run made one segment. */
function joined(pieces: readonly FencePiece[]): Point[][] {
  const lines: Point[][] = [];
  for (const { ends, round } of pieces) {
    const last = lines.at(-1);
    if (last && !round && distanceBetween(last[1], ends[0]) <= EPSILON) last[1] = ends[1];
    else lines.push([...ends]);
  }
  return lines;
}

/** A post at each end of each piece. Where a wall leaves the base no room, it stands as near as the base can. */
function fencePosts(pieces: readonly FencePiece[], hasRoom: (at: Point) => boolean): Post[] {
  const posts = new Map<string, Post | undefined>();
  for (const { ends, round } of pieces) {
    const corner = round && { round, bearing: 0, half: Math.PI / 2 };
    const [first, second] = ends.map((at) => {
      const key = `${Math.round(at[0] / EPSILON)} ${Math.round(at[1] / EPSILON)}`;
      if (!posts.has(key)) posts.set(key, hasRoom(at) ? { at, corner, onBorder: true } : undefined);
      return posts.get(key);
    });
    if (!first === !second) continue;
    let [free, tight] = first ? ends : [ends[1], ends[0]];
    while (distanceBetween(free, tight) > BULGE / 8) {
      const middle = pointAlong(free, tight, 0.5);
      if (hasRoom(middle)) free = middle;
      else tight = middle;
    }
    posts.set(`beside ${posts.size}`, { at: free, onBorder: true });
  }
  return [...posts.values()].filter((post) => post !== undefined);
}

export function bordersOf(gait: Gait, terrain: Terrain, darkness: Darkness | undefined): Borders {
  const extensions = extensionsOf(gait, terrain);
  const listed = [...seamsOf(gait, terrain, darkness), ...extensions.map((line): Seam => [{ lines: [line] }])];
  const seams = indexEdges(listed.map(([shape]) => shape));
  const groupOf = (edge: number): unknown => listed[seams.owners[edge]][1];
  const isSharp = (edge: number): boolean => groupOf(edge) !== undefined;
  const goingAt = (point: Point): number =>
    (footingAt(gait, terrain, point).going?.effect.multiplier ?? 1) *
    (darkness && isBlindedAt(darkness, point) ? -1 : 1);
  const differs: Differs = (points) =>
    points.some((point) => boxHolds(terrain.board.bounds, point[0], point[1], SPACING)) &&
    new Set(points.map(goingAt)).size > 1;
  const { spacing, kept } = fencePieces(seams, differs);
  return {
    seams,
    fences: indexEdges([{ lines: kept.flatMap(joined) }]),
    spacing,
    posts: [
      ...fencePosts(kept.flat(), (at) => !crowdingAt(gait, terrain, at)),
      ...kept.flatMap((_, edge) => junctionPosts(seams, edge, isSharp, differs)),
      ...postsRoundEdges(seams, groupOf, HAIR),
      ...extensions.flatMap((line) => line.slice(1).map((at) => ({ at }))),
    ],
  };
}

/** Posts where borders run into a circle that the centre keeps out of. */
export function postsAtRim({ fences }: Borders, { centre, radius }: Round): Post[] {
  return edgesAround(fences, centre, radius).flatMap((edge) => {
    const [start, end] = [startOf(fences, edge), endOf(fences, edge)];
    const shares = circleCrossings(start, end, centre, radius + HAIR)?.filter((share) => share >= 0 && share <= 1);
    return (shares ?? []).map((share) => ({ at: pointAlong(start, end, share), onBorder: true }));
  });
}

/** Posts square to a route's end on the borders close to it, where the usual ones are too far apart to serve. */
export function postsFacing({ seams, fences, spacing }: Borders, end: Point): Post[] {
  if (edgesAround(fences, end, 2 * spacing).length === 0) return [];
  return edgesAround(seams, end, 2 * spacing).map((edge) => ({ at: nearestOnEdge(seams, edge, end), onBorder: true }));
}
