// The visibility graph of a gridless table for one profile: its turning points, and the pairs that a cheapest route
// might join.

import { indexBoxes } from "../../../geometry/box-index.ts";
import type { Edges } from "../../../geometry/edges.ts";
import { columnAt, rowAt } from "../../../geometry/lattice.ts";
import { boxAround, lengthOf, type Point } from "../../../geometry/point.ts";
import { type Modes, STOPS, trace } from "../../../geometry/trace.ts";
import { memoize } from "../../../memoize.ts";
import { edgesOf } from "../../../scene/barriers.ts";
import { inSquares, inUnits } from "../../../scene/board.ts";
import { derived, type Terrain } from "../../../scene/terrain.ts";
import { viewOutline } from "../../sight/view.ts";
import type { Darkness } from "../darkness.ts";
import { type Footing, footingAt } from "../footing.ts";
import { barringModes, type MovementProfile } from "../profile.ts";
import { type Borders, bordersOf } from "./borders.ts";
import { BULGE, type TurningPoint, turningPointsRoundWalls } from "./corners.ts";
import { crowdingAt, type Waypoint, waypointAt } from "./leg.ts";

/** A turning point, made ready for searches. */
export interface GraphNode extends Waypoint {
  readonly footing: Footing;
  readonly corner: TurningPoint["corner"];
  readonly onBorder: boolean;
}

/**
 * The turning points to which one may be linked, and each link's price: negative while it is only the least that it can
 * be.
 */
export interface Links {
  readonly to: Int32Array;
  readonly prices: Float64Array;
}

export interface VisibilityGraph {
  readonly profile: MovementProfile;
  readonly terrain: Terrain;
  readonly borders: Borders;
  readonly nodes: readonly GraphNode[];
  /** The turning points at which a base would overlap something. */
  readonly cramped: readonly TurningPoint[];
  /** For each node, the numbers of `coordinatesOf`. */
  readonly coordinates: Float64Array;
  readonly walls: Edges;
  readonly modes: Modes;
  /** Links found so far, for each set of things refused. */
  readonly links: Map<number, (Links | undefined)[]>;
  linkCount: number;
}

export const COORDINATES = 6;

/** x and y; the way that a corner faces, and the sine of its half angle; and 1 on a border. */
export function coordinatesOf({ at, corner, onBorder }: GraphNode): number[] {
  if (!corner) return [at[0], at[1], 0, 0, 1, Number(onBorder)];
  return [at[0], at[1], Math.cos(corner.bearing), Math.sin(corner.bearing), Math.sin(corner.half), Number(onBorder)];
}

type Ground = Pick<VisibilityGraph, "profile" | "terrain">;

/** A node at exactly this point, as a move's start is. */
export function nodeOn(
  { profile, terrain }: Ground,
  at: Point,
  corner?: TurningPoint["corner"],
  onBorder = false,
): GraphNode {
  return { at, eye: waypointAt(terrain, at).eye, footing: footingAt(profile, terrain, at), corner, onBorder };
}

/** Its place is rounded as an answer's is, so that the legs that are priced are the very ones that `move` is given. */
export function nodeAt(ground: Ground, { at, corner, onBorder }: TurningPoint): GraphNode {
  const { board } = ground.terrain;
  return nodeOn(ground, inSquares(board, inUnits(board, at)), corner, onBorder);
}

export function nodesAt(ground: Ground, turningPoints: readonly TurningPoint[]): GraphNode[] {
  return turningPoints
    .filter(({ at }) => !crowdingAt(ground.profile, ground.terrain, at))
    .map((turningPoint) => nodeAt(ground, turningPoint));
}

function buildGraph(profile: MovementProfile, terrain: Terrain, darkness: Darkness | undefined): VisibilityGraph {
  const borders = bordersOf(profile, terrain, darkness);
  const nodes: GraphNode[] = [];
  const cramped: TurningPoint[] = [];
  for (const turningPoint of [
    ...borders.turningPoints,
    ...turningPointsRoundWalls(profile, terrain, borders.costEdges),
  ]) {
    if (crowdingAt(profile, terrain, turningPoint.at)) cramped.push(turningPoint);
    else nodes.push(nodeAt({ profile, terrain }, turningPoint));
  }
  const coordinates = Float64Array.from(nodes.flatMap(coordinatesOf));
  const [walls, modes] = [edgesOf(terrain), barringModes(profile, terrain)];
  return { profile, terrain, borders, nodes, cramped, coordinates, walls, modes, links: new Map(), linkCount: 0 };
}

const graphsOf = derived(["barriers"], () =>
  memoize((profile: MovementProfile) =>
    memoize((key: Darkness | MovementProfile, terrain: Terrain) =>
      buildGraph(profile, terrain, "scene" in key ? key : undefined),
    ),
  ),
);

export function graphOf(profile: MovementProfile, terrain: Terrain, darkness: Darkness | undefined): VisibilityGraph {
  return graphsOf(terrain)(profile)(darkness ?? profile, terrain);
}

/** Whether a route that runs (dx, dy) would be taut at the node whose coordinates start at `i`. */
export function isTaut(coordinates: Float64Array, i: number, dx: number, dy: number, length: number): boolean {
  return Math.abs(dx * coordinates[i + 2] + dy * coordinates[i + 3]) <= length * coordinates[i + 4] + 2 * BULGE;
}

const ALL_STOP: Modes = Uint8Array.of(STOPS);

/** Whether a segment, not a circle, plainly lies across a line. */
function liesAcross({ coords }: Edges, edge: number, ax: number, ay: number, dx: number, dy: number): boolean {
  const px = coords[4 * edge] - ax;
  const py = coords[4 * edge + 1] - ay;
  const qx = coords[4 * edge + 2] - ax;
  const qy = coords[4 * edge + 3] - ay;
  const sideP = dx * py - dy * px;
  const sideQ = dx * qy - dy * qx;
  const sideA = px * qy - py * qx;
  return sideP * sideQ < -1e-6 && sideA * (sideA + sideP - sideQ) < -1e-6;
}

/**
 * Tells whether a leg from one point is worth pricing: no wall crosses it, nor, if `bordered`, any border except near
 * its ends. It is quickest when asked about neighbouring places in turn, since they are mostly hidden by the same edge.
 */
export function visibilityTestFrom(
  { walls, modes, borders }: VisibilityGraph,
  from: Point,
): (to: Point, bordered: boolean) => boolean {
  const { borderLines, spacing } = borders;
  const x = from[0];
  const y = from[1];
  let wall = -1;
  let borderLine = -1;
  return (to, bordered) => {
    const dx = to[0] - x;
    const dy = to[1] - y;
    if (wall >= 0 && liesAcross(walls, wall, x, y, dx, dy)) return false;
    const inset = spacing / lengthOf(dx, dy);
    if (bordered && inset < 0.5 && borderLines.count > 0) {
      const ax = x + dx * inset;
      const ay = y + dy * inset;
      const middle = 1 - 2 * inset;
      if (borderLine >= 0 && liesAcross(borderLines, borderLine, ax, ay, dx * middle, dy * middle)) return false;
      const met = crossedBorderLine(borderLines, ax, ay, dx * middle, dy * middle);
      if (met >= 0) {
        borderLine = met;
        return false;
      }
    }
    const met = trace(walls, modes, from, to);
    if (met >= 0) wall = met;
    return met < 0;
  };
}

/** A border line that a line crosses. One that it only runs along does not count. */
function crossedBorderLine(borderLines: Edges, x: number, y: number, dx: number, dy: number): number {
  const met = trace(borderLines, ALL_STOP, [x, y], [x + dx, y + dy]);
  return met >= 0 && liesAcross(borderLines, met, x, y, dx, dy) ? met : -1;
}

/** With fewer nodes than this, trying them all beats working out a view. */
const WORTH_A_VIEW = 1500;

const indexOfNodes = memoize(({ nodes }: VisibilityGraph) =>
  indexBoxes(nodes.map(({ at }, node) => ({ box: boxAround([at]), node }))),
);

/** The nodes that may be in view from a point. Trying every one would make a search of a large map quadratic. */
function nodesInView(graph: VisibilityGraph, eye: Point): number[] {
  const { nodes, terrain, modes } = graph;
  if (nodes.length < WORTH_A_VIEW) return nodes.map((_, node) => node);
  const filed = indexOfNodes(graph);
  const { left, top, right, bottom } = boxAround(viewOutline(terrain, modes, eye), 1);
  const { lattice, buckets } = filed;
  const found: number[] = [];
  for (let row = rowAt(lattice, top), lastRow = rowAt(lattice, bottom); row <= lastRow; row++) {
    for (let column = columnAt(lattice, left), last = columnAt(lattice, right); column <= last; column++) {
      for (const { node } of buckets[row * lattice.columns + column]) found.push(node);
    }
  }
  return found;
}

/** With `cornersOnly`, it leaves out the turning points on borders. */
export function linksFrom(graph: VisibilityGraph, from: number, cornersOnly = false): Links {
  const { nodes, coordinates, profile } = graph;
  const i = COORDINATES * from;
  const isOpenTo = visibilityTestFrom(graph, nodes[from].eye);
  const to: number[] = [];
  const prices: number[] = [];
  for (const other of nodesInView(graph, nodes[from].eye)) {
    const j = COORDINATES * other;
    if (cornersOnly && coordinates[j + 5] > 0) continue;
    const dx = coordinates[j] - coordinates[i];
    const dy = coordinates[j + 1] - coordinates[i + 1];
    const length = lengthOf(dx, dy);
    if (length < 1e-8 || !isTaut(coordinates, i, dx, dy, length) || !isTaut(coordinates, j, dx, dy, length)) continue;
    if (!isOpenTo(nodes[other].eye, coordinates[i + 5] + coordinates[j + 5] > 0)) continue;
    to.push(other);
    prices.push(-length * profile.leastMultiplier);
  }
  return { to: Int32Array.from(to), prices: Float64Array.from(prices) };
}
