// The posts of a gridless table for one gait, and which pairs of them a cheapest route might join by a leg.

import { type BoxIndex, indexBoxes } from "../../../geometry/box-index.ts";
import type { Edges } from "../../../geometry/edges.ts";
import { columnAt, rowAt } from "../../../geometry/lattice.ts";
import { type Box, boxAround, lengthOf, type Point } from "../../../geometry/point.ts";
import { type Modes, STOPS, trace } from "../../../geometry/trace.ts";
import { edgesOf } from "../../../scene/barriers.ts";
import { inSquares, inUnits } from "../../../scene/board.ts";
import { derived, type Terrain } from "../../../scene/terrain.ts";
import { viewOutline } from "../../sight/view.ts";
import type { Darkness } from "../darkness.ts";
import { type Footing, footingAt } from "../footing.ts";
import { barringModes, type Gait } from "../gait.ts";
import { type Borders, bordersOf } from "./borders.ts";
import { BULGE, type Post, postsRoundWalls } from "./corners.ts";
import { crowdingAt, type Waypoint, waypointAt } from "./leg.ts";

/** A post, made ready for searches. */
export interface Station extends Waypoint {
  readonly footing: Footing;
  readonly corner: Post["corner"];
  readonly onBorder: boolean;
}

/** The posts to which one may be linked, and each link's price: negative while it is only the least that it can be. */
export interface Links {
  readonly to: Int32Array;
  readonly prices: Float64Array;
}

export interface Chart {
  readonly gait: Gait;
  readonly terrain: Terrain;
  readonly borders: Borders;
  readonly stations: readonly Station[];
  /** The posts at which a base would overlap something. */
  readonly cramped: readonly Post[];
  /** For each station, the numbers of `figuresOf`. */
  readonly figures: Float64Array;
  readonly walls: Edges;
  readonly modes: Modes;
  /** Links found so far, for each set of things refused. */
  readonly links: Map<number, (Links | undefined)[]>;
  linkCount: number;
}

export const FIGURES = 6;

/** x and y; the way that a corner faces, and the sine of its half angle; and 1 on a border. */
export function figuresOf({ at, corner, onBorder }: Station): number[] {
  if (!corner) return [at[0], at[1], 0, 0, 1, Number(onBorder)];
  return [at[0], at[1], Math.cos(corner.bearing), Math.sin(corner.bearing), Math.sin(corner.half), Number(onBorder)];
}

type Ground = Pick<Chart, "gait" | "terrain">;

/** A station at exactly this point, as a move's start is. */
export function stationOn({ gait, terrain }: Ground, at: Point, corner?: Post["corner"], onBorder = false): Station {
  return { at, eye: waypointAt(terrain, at).eye, footing: footingAt(gait, terrain, at), corner, onBorder };
}

/** Its place is rounded as an answer's is, so that the legs that are priced are the very ones that `move` is given. */
export function stationAt(ground: Ground, { at, corner, onBorder }: Post): Station {
  const { board } = ground.terrain;
  return stationOn(ground, inSquares(board, inUnits(board, at)), corner, onBorder);
}

export function stationsAt(ground: Ground, posts: readonly Post[]): Station[] {
  return posts.filter(({ at }) => !crowdingAt(ground.gait, ground.terrain, at)).map((post) => stationAt(ground, post));
}

const chartsOf = derived(["barriers"], () => new WeakMap<Gait, WeakMap<Darkness | Gait, Chart>>());

export function chartOf(gait: Gait, terrain: Terrain, darkness: Darkness | undefined): Chart {
  const known = chartsOf(terrain).get(gait) ?? new WeakMap<Darkness | Gait, Chart>();
  chartsOf(terrain).set(gait, known);
  let chart = known.get(darkness ?? gait);
  if (!chart) {
    const borders = bordersOf(gait, terrain, darkness);
    const stations: Station[] = [];
    const cramped: Post[] = [];
    for (const post of [...borders.posts, ...postsRoundWalls(gait, terrain, borders.seams)]) {
      if (crowdingAt(gait, terrain, post.at)) cramped.push(post);
      else stations.push(stationAt({ gait, terrain }, post));
    }
    const figures = Float64Array.from(stations.flatMap(figuresOf));
    const [walls, modes] = [edgesOf(terrain), barringModes(gait, terrain)];
    chart = { gait, terrain, borders, stations, cramped, figures, walls, modes, links: new Map(), linkCount: 0 };
    known.set(darkness ?? gait, chart);
  }
  return chart;
}

/** Whether a route that runs (dx, dy) would be taut at the station whose figures start at `i`. */
export function isTaut(figures: Float64Array, i: number, dx: number, dy: number, length: number): boolean {
  return Math.abs(dx * figures[i + 2] + dy * figures[i + 3]) <= length * figures[i + 4] + 2 * BULGE;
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
 * Tells whether a leg from one point is worth pricing: no wall crosses it, nor, if `fenced`, any border except near
 * its ends. It is quickest when asked about neighbouring places in turn, since they are mostly hidden by the same edge.
 */
export function lookoutFrom({ walls, modes, borders }: Chart, from: Point): (to: Point, fenced: boolean) => boolean {
  const { fences, spacing } = borders;
  const x = from[0];
  const y = from[1];
  let wall = -1;
  let fence = -1;
  return (to, fenced) => {
    const dx = to[0] - x;
    const dy = to[1] - y;
    if (wall >= 0 && liesAcross(walls, wall, x, y, dx, dy)) return false;
    const inset = spacing / lengthOf(dx, dy);
    if (fenced && inset < 0.5 && fences.count > 0) {
      const ax = x + dx * inset;
      const ay = y + dy * inset;
      const middle = 1 - 2 * inset;
      if (fence >= 0 && liesAcross(fences, fence, ax, ay, dx * middle, dy * middle)) return false;
      const met = crossedFence(fences, ax, ay, dx * middle, dy * middle);
      if (met >= 0) {
        fence = met;
        return false;
      }
    }
    const met = trace(walls, modes, from, to);
    if (met >= 0) wall = met;
    return met < 0;
  };
}

/** A fence that a line crosses. One that it only runs along does not count. */
function crossedFence(fences: Edges, x: number, y: number, dx: number, dy: number): number {
  const met = trace(fences, ALL_STOP, [x, y], [x + dx, y + dy]);
  return met >= 0 && liesAcross(fences, met, x, y, dx, dy) ? met : -1;
}

/** With fewer stations than this, trying them all beats working out a view. */
const WORTH_A_VIEW = 1500;

const filings = new WeakMap<Chart, BoxIndex<{ readonly box: Box; readonly station: number }>>();

/** The stations that may be in view from a point. Trying every one would make a search of a large map quadratic. */
function stationsInView(chart: Chart, eye: Point): number[] {
  const { stations, terrain, modes } = chart;
  if (stations.length < WORTH_A_VIEW) return stations.map((_, station) => station);
  const filed =
    filings.get(chart) ?? indexBoxes(stations.map(({ at }, station) => ({ box: boxAround([at]), station })));
  filings.set(chart, filed);
  const { left, top, right, bottom } = boxAround(viewOutline(terrain, modes, eye), 1);
  const { lattice, buckets } = filed;
  const found: number[] = [];
  for (let row = rowAt(lattice, top), lastRow = rowAt(lattice, bottom); row <= lastRow; row++) {
    for (let column = columnAt(lattice, left), last = columnAt(lattice, right); column <= last; column++) {
      for (const { station } of buckets[row * lattice.columns + column]) found.push(station);
    }
  }
  return found;
}

/** With `cornersOnly`, it leaves out the posts on borders. */
export function linksFrom(chart: Chart, from: number, cornersOnly = false): Links {
  const { stations, figures, gait } = chart;
  const i = FIGURES * from;
  const isOpenTo = lookoutFrom(chart, stations[from].eye);
  const to: number[] = [];
  const prices: number[] = [];
  for (const other of stationsInView(chart, stations[from].eye)) {
    const j = FIGURES * other;
    if (cornersOnly && figures[j + 5] > 0) continue;
    const dx = figures[j] - figures[i];
    const dy = figures[j + 1] - figures[i + 1];
    const length = lengthOf(dx, dy);
    if (length < 1e-8 || !isTaut(figures, i, dx, dy, length) || !isTaut(figures, j, dx, dy, length)) continue;
    if (!isOpenTo(stations[other].eye, figures[i + 5] + figures[j + 5] > 0)) continue;
    to.push(other);
    prices.push(-length * gait.leastMultiplier);
  }
  return { to: Int32Array.from(to), prices: Float64Array.from(prices) };
}
