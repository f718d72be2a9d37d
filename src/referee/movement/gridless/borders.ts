// The weighted region problem, by Steiner points: places to bend where the cost changes, and round what is dear to cross.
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
import type { MovementProfile } from "../profile.ts";
import { bordersOfDarkness } from "./blind-spans.ts";
import { BULGE, HAIR, type KeepOutCircle, type TurningPoint, turningPointsRoundEdges } from "./corners.ts";
import { crowdingAt } from "./leg.ts";
import { extensionsOf } from "./one-way.ts";

/**
 * In squares: how far apart turning points stand along a border, unless that would make more than about
 * `MOST_TURNING_POINTS`.
 */
const SPACING = 0.5;
const MOST_TURNING_POINTS = 8000;
/** Radians between the turning points round a circle, at most. */
const ROUND_STEP = Math.PI / 15;

export interface Borders {
  /** Every edge at which a leg's price may change. */
  readonly costEdges: Edges;
  /** The parts of them at which the cost of a square does change. */
  readonly borderLines: Edges;
  readonly spacing: number;
  readonly turningPoints: readonly TurningPoint[];
}

/** A shape, and if crossing its edge costs something or is refused, the group of shapes that it acts with. */
type CostEdge = readonly [shape: Shape, group?: unknown];

function costEdgesOf(profile: MovementProfile, terrain: Terrain, darkness: Darkness | undefined): CostEdge[] {
  const zones = profile.ground.items.filter(({ effect }) => effect.does !== "callsCheck");
  const sharp = zones.filter(({ effect }) => effect.does !== "costs" && effect.does !== "slopes");
  const sharpPieces = new Set(sharp.map(({ piece }) => piece));
  const hasBridges = sharp.some(({ bridgeable }) => bridgeable);
  const isCrossed = ({ kind }: Terrain["barriers"][number]): boolean =>
    (profile.obstacleCosts.get(kind)?.takes ?? "too-high") !== "too-high";
  return [
    ...[...new Set(zones.map(({ piece }) => piece))].map(
      (piece): CostEdge => [piece.shape, sharpPieces.has(piece) ? piece : undefined],
    ),
    ...layers.paves(terrain).items.map(({ piece }): CostEdge => [piece.shape, hasBridges ? piece : undefined]),
    ...terrain.barriers.filter(isCrossed).map((piece): CostEdge => [unbridgedShape(terrain, piece), piece.kind]),
    ...(darkness ? bordersOfDarkness(darkness).map((shape): CostEdge => [shape]) : []),
  ];
}

/** Whether the cost of a square differs among some points. */
type Differs = (points: readonly Point[]) => boolean;

interface BorderLinePiece {
  readonly ends: readonly [Point, Point];
  /** A point just to either side of it. */
  readonly sides: readonly Point[];
  readonly round?: KeepOutCircle;
}

/** An edge in short pieces. Those of a circle run just outside it. */
function piecesOf(costEdges: Edges, edge: number, spacing: number): BorderLinePiece[] {
  const start = startOf(costEdges, edge);
  if (isCircle(costEdges, edge)) {
    const radius = radiusOf(costEdges, edge);
    const corners = cornersRound(start, radius, 0, FULL_TURN, Math.min(ROUND_STEP, spacing / radius));
    const round = { centre: start, radius };
    return corners.map(({ at, bearing, half }, i) => ({
      round,
      ends: [at, corners[(i + 1) % corners.length].at],
      sides: [-HAIR, HAIR].map((aside) => pointAtBearing(start, bearing + half, radius + aside)),
    }));
  }
  const end = endOf(costEdges, edge);
  const count = Math.ceil(distanceBetween(start, end) / spacing);
  const normal = bearingOf(start, end) + Math.PI / 2;
  return Array.from({ length: count }, (_, i) => ({
    ends: [pointAlong(start, end, i / count), pointAlong(start, end, (i + 1) / count)],
    sides: [-HAIR, HAIR].map((aside) => pointAtBearing(pointAlong(start, end, (i + 0.5) / count), normal, aside)),
  }));
}

/** The way that an edge runs at one of its points. */
function courseAt(costEdges: Edges, edge: number, at: Point): number {
  const start = startOf(costEdges, edge);
  return isCircle(costEdges, edge) ? bearingOf(start, at) + Math.PI / 2 : bearingOf(start, endOf(costEdges, edge));
}

/**
 * Where two cost edges meet: a turning point in each of the four corners if either is sharp, else one if the cost
 * changes there.
 */
function junctionTurningPoints(
  costEdges: Edges,
  edge: number,
  isSharp: (edge: number) => boolean,
  differs: Differs,
): TurningPoint[] {
  const start = startOf(costEdges, edge);
  const near = isCircle(costEdges, edge)
    ? edgesAlong(costEdges, start, start, radiusOf(costEdges, edge))
    : edgesAlong(costEdges, start, endOf(costEdges, edge));
  return near.flatMap((other) =>
    (other > edge ? meetingPoints(costEdges, edge, other) : []).flatMap((at): TurningPoint[] => {
      const isEnd = (of: number): boolean =>
        [startOf(costEdges, of), endOf(costEdges, of)].some((point) => distanceBetween(point, at) <= EPSILON);
      if (costEdges.owners[other] === costEdges.owners[edge] && isEnd(edge) && isEnd(other)) return [];
      const [first, second] = [courseAt(costEdges, edge, at), courseAt(costEdges, other, at)];
      const between = Math.abs(Math.sin(first - second)) > 1e-6 ? (first + second) / 2 : first + Math.PI / 4;
      const corners = [0, 1, 2, 3].map((quarter) => pointAtBearing(at, between + (quarter * Math.PI) / 2, HAIR));
      if (isSharp(edge) || isSharp(other)) return corners.map((corner) => ({ at: corner }));
      return differs(corners) ? [{ at, onBorder: true }] : [];
    }),
  );
}

/** The pieces of each cost edge at which the cost of a square changes, and how long they are at most. */
function borderLinePieces(costEdges: Edges, differs: Differs): { spacing: number; kept: BorderLinePiece[][] } {
  const all = Array.from({ length: costEdges.count }, (_, edge) => edge);
  const keptAt = (spacing: number): BorderLinePiece[][] =>
    all.map((edge) => piecesOf(costEdges, edge, spacing).filter(({ sides }) => differs(sides)));
  const spacingFor = (lengths: readonly number[]): number =>
    Math.max(SPACING, lengths.reduce((sum, length) => sum + length, 0) / MOST_TURNING_POINTS);
  const rough = spacingFor(
    all.map((edge) =>
      isCircle(costEdges, edge)
        ? FULL_TURN * radiusOf(costEdges, edge)
        : distanceBetween(startOf(costEdges, edge), endOf(costEdges, edge)),
    ),
  );
  const kept = keptAt(rough);
  if (rough === SPACING) return { spacing: rough, kept };
  // Much of a cost edge may change nothing, and the rough look has told how much.
  const spacing = spacingFor(kept.flat().map(({ ends }) => distanceBetween(...ends)));
  return { spacing, kept: keptAt(spacing) };
}

/** Pieces in a line, with each unbroken run made one segment. */
function joined(pieces: readonly BorderLinePiece[]): Point[][] {
  const lines: Point[][] = [];
  for (const { ends, round } of pieces) {
    const last = lines.at(-1);
    if (last && !round && distanceBetween(last[1], ends[0]) <= EPSILON) last[1] = ends[1];
    else lines.push([...ends]);
  }
  return lines;
}

/** A turning point at each end of each piece. Where a wall leaves the base no room, it stands as near as the base can. */
function borderLineTurningPoints(pieces: readonly BorderLinePiece[], hasRoom: (at: Point) => boolean): TurningPoint[] {
  const turningPoints = new Map<string, TurningPoint | undefined>();
  for (const { ends, round } of pieces) {
    const corner = round && { round, bearing: 0, half: Math.PI / 2 };
    const [first, second] = ends.map((at) => {
      const key = `${Math.round(at[0] / EPSILON)} ${Math.round(at[1] / EPSILON)}`;
      if (!turningPoints.has(key)) turningPoints.set(key, hasRoom(at) ? { at, corner, onBorder: true } : undefined);
      return turningPoints.get(key);
    });
    if (!first === !second) continue;
    let [free, tight] = first ? ends : [ends[1], ends[0]];
    while (distanceBetween(free, tight) > BULGE / 8) {
      const middle = pointAlong(free, tight, 0.5);
      if (hasRoom(middle)) free = middle;
      else tight = middle;
    }
    turningPoints.set(`beside ${turningPoints.size}`, { at: free, onBorder: true });
  }
  return [...turningPoints.values()].filter((turningPoint) => turningPoint !== undefined);
}

export function bordersOf(profile: MovementProfile, terrain: Terrain, darkness: Darkness | undefined): Borders {
  const extensions = extensionsOf(profile, terrain);
  const listed = [
    ...costEdgesOf(profile, terrain, darkness),
    ...extensions.map((line): CostEdge => [{ lines: [line] }]),
  ];
  const costEdges = indexEdges(listed.map(([shape]) => shape));
  const groupOf = (edge: number): unknown => listed[costEdges.owners[edge]][1];
  const isSharp = (edge: number): boolean => groupOf(edge) !== undefined;
  const goingAt = (point: Point): number =>
    (footingAt(profile, terrain, point).going?.effect.multiplier ?? 1) *
    (darkness && isBlindedAt(darkness, point) ? -1 : 1);
  const differs: Differs = (points) =>
    points.some((point) => boxHolds(terrain.board.bounds, point[0], point[1], SPACING)) &&
    new Set(points.map(goingAt)).size > 1;
  const { spacing, kept } = borderLinePieces(costEdges, differs);
  return {
    costEdges,
    borderLines: indexEdges([{ lines: kept.flatMap(joined) }]),
    spacing,
    turningPoints: [
      ...borderLineTurningPoints(kept.flat(), (at) => !crowdingAt(profile, terrain, at)),
      ...kept.flatMap((_, edge) => junctionTurningPoints(costEdges, edge, isSharp, differs)),
      ...turningPointsRoundEdges(costEdges, groupOf, HAIR),
      ...extensions.flatMap((line) => line.slice(1).map((at) => ({ at }))),
    ],
  };
}

/** Turning points where borders run into a circle that the centre keeps out of. */
export function turningPointsAtRim({ borderLines }: Borders, { centre, radius }: KeepOutCircle): TurningPoint[] {
  return edgesAround(borderLines, centre, radius).flatMap((edge) => {
    const [start, end] = [startOf(borderLines, edge), endOf(borderLines, edge)];
    const shares = circleCrossings(start, end, centre, radius + HAIR)?.filter((share) => share >= 0 && share <= 1);
    return (shares ?? []).map((share) => ({ at: pointAlong(start, end, share), onBorder: true }));
  });
}

/** Turning points square to a route's end on the borders close to it, where the usual ones are too far apart to serve. */
export function turningPointsFacing({ costEdges, borderLines, spacing }: Borders, end: Point): TurningPoint[] {
  if (edgesAround(borderLines, end, 2 * spacing).length === 0) return [];
  return edgesAround(costEdges, end, 2 * spacing).map((edge) => ({
    at: nearestOnEdge(costEdges, edge, end),
    onBorder: true,
  }));
}
