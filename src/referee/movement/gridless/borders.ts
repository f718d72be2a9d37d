// The places at which a route may bend because of the ground: where its cost changes, and round what is dear to cross.
import { bearingOf, cornersRound, FULL_TURN, pointAtBearing } from "../../../geometry/bends.ts";
import {
  type Edges,
  edgesAlong,
  endOf,
  indexEdges,
  isCircle,
  radiusOf,
  type Shape,
  startOf,
} from "../../../geometry/edges.ts";
import { boxHolds, distanceBetween, EPSILON, type Point, pointAlong } from "../../../geometry/point.ts";
import { touches } from "../../../geometry/touch.ts";
import { layers } from "../../../scene/layers.ts";
import type { Terrain } from "../../../scene/terrain.ts";
import { type Darkness, isBlindedAt } from "../darkness.ts";
import { footingAt } from "../footing.ts";
import type { Gait } from "../gait.ts";
import { bordersOfDarkness } from "./blind-spans.ts";
import { HAIR, type Post, postsRoundEdges } from "./corners.ts";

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
    ...terrain.barriers.filter(isCrossed).map(({ shape, kind }): Seam => [shape, kind]),
    ...(darkness ? bordersOfDarkness(darkness).map((shape): Seam => [shape]) : []),
  ];
}

/** Whether the cost of a square differs among some points. */
type Differs = (points: readonly Point[]) => boolean;

/** An edge in short pieces, each with a point to either side of it. Those of a circle run just outside it. */
function piecesOf(seams: Edges, edge: number, spacing: number): { ends: [Point, Point]; sides: Point[] }[] {
  const start = startOf(seams, edge);
  if (isCircle(seams, edge)) {
    const radius = radiusOf(seams, edge);
    const corners = cornersRound(start, radius, 0, FULL_TURN, Math.min(ROUND_STEP, spacing / radius));
    return corners.map(({ at, bearing, half }, i) => ({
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

/** Where two seams meet: a post in each of the four corners if either is sharp, else one if the cost changes there. */
function junctionPosts(seams: Edges, edge: number, isSharp: (edge: number) => boolean, differs: Differs): Post[] {
  const [start, end] = [startOf(seams, edge), endOf(seams, edge)];
  const bearing = bearingOf(start, end);
  return edgesAlong(seams, start, end).flatMap((other) => {
    const round = isCircle(seams, other);
    if (!round && other <= edge) return [];
    return touches(seams, other, start, end).flatMap((share): Post[] => {
      const at = pointAlong(start, end, share);
      const isEnd = (of: number): boolean =>
        [startOf(seams, of), endOf(seams, of)].some((point) => distanceBetween(point, at) <= EPSILON);
      if (seams.owners[other] === seams.owners[edge] && isEnd(edge) && isEnd(other)) return [];
      const across = round
        ? bearingOf(startOf(seams, other), at) + Math.PI / 2
        : bearingOf(startOf(seams, other), endOf(seams, other));
      const between = Math.abs(Math.sin(across - bearing)) > 1e-6 ? (bearing + across) / 2 : bearing + Math.PI / 4;
      const corners = [0, 1, 2, 3].map((quarter) => pointAtBearing(at, between + (quarter * Math.PI) / 2, HAIR));
      if (isSharp(edge) || isSharp(other)) return corners.map((corner) => ({ at: corner }));
      return differs(corners) ? [{ at, onBorder: true }] : [];
    });
  });
}

export function bordersOf(gait: Gait, terrain: Terrain, darkness: Darkness | undefined): Borders {
  const listed = seamsOf(gait, terrain, darkness);
  const seams = indexEdges(listed.map(([shape]) => shape));
  const groupOf = (edge: number): unknown => listed[seams.owners[edge]][1];
  const { bounds } = terrain.board;
  const rateAt = (point: Point): number =>
    (footingAt(gait, terrain, point).going?.effect.multiplier ?? 1) *
    (darkness && isBlindedAt(darkness, point) ? -1 : 1);
  const differs: Differs = (points) => boxHolds(bounds, ...points[0]) && new Set(points.map(rateAt)).size > 1;
  const all = Array.from({ length: seams.count }, (_, edge) => edge);
  const keptAt = (spacing: number): ReturnType<typeof piecesOf>[] =>
    all.map((edge) => piecesOf(seams, edge, spacing).filter(({ sides }) => differs(sides)));

  // A rough first look, as fine as a bounded number of tests allows, tells how long the borders are.
  const lengthOf = (edge: number): number =>
    isCircle(seams, edge)
      ? FULL_TURN * radiusOf(seams, edge)
      : distanceBetween(startOf(seams, edge), endOf(seams, edge));
  let spacing = Math.max(SPACING, all.reduce((sum, edge) => sum + lengthOf(edge), 0) / MOST_POSTS);
  let kept = keptAt(spacing);
  if (spacing > SPACING) {
    spacing = Math.max(SPACING, kept.flat().reduce((sum, { ends }) => sum + distanceBetween(...ends), 0) / MOST_POSTS);
    kept = keptAt(spacing);
  }

  const onBorders = new Map(
    kept
      .flat()
      .flatMap(({ ends }) => ends.map((at) => [`${Math.round(at[0] / EPSILON)} ${Math.round(at[1] / EPSILON)}`, at])),
  );
  const isSharp = (edge: number): boolean => groupOf(edge) !== undefined;
  return {
    seams,
    fences: indexEdges([
      {
        lines: kept.flatMap((pieces, edge) =>
          isCircle(seams, edge) ? pieces.map(({ ends }) => ends) : joined(pieces),
        ),
      },
    ]),
    spacing,
    posts: [
      ...[...onBorders.values()].map((at) => ({ at, onBorder: true })),
      ...all.flatMap((edge) => (isCircle(seams, edge) ? [] : junctionPosts(seams, edge, isSharp, differs))),
      ...postsRoundEdges(seams, groupOf, HAIR),
    ],
  };
}

/** Pieces of one segment, with each unbroken run made one line. */
function joined(pieces: readonly { ends: [Point, Point] }[]): Point[][] {
  const lines: Point[][] = [];
  for (const { ends } of pieces) {
    const last = lines.at(-1);
    if (last && distanceBetween(last[1], ends[0]) <= EPSILON) last[1] = ends[1];
    else lines.push([...ends]);
  }
  return lines;
}
