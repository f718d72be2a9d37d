// A route from turning point to turning point, made cheaper by moving its bends. A change is kept only when its legs
// are priced lower.
import { bearingOf, pointAtBearing, refract, sideOf, wrapRound } from "../../../geometry/bends.ts";
import { type Edges, edgesAround, endOf, isCircle, radiusOf, startOf } from "../../../geometry/edges.ts";
import { distanceBetween, EPSILON, type Point, pointAlong } from "../../../geometry/point.ts";
import { sweepToPoint } from "../../../geometry/sweep.ts";
import { nearestOnEdge } from "../../../geometry/touch.ts";
import { HAIR } from "./corners.ts";
import { type MoverGraph, type PricedLeg, pricedLeg, rateOf } from "./pricing.ts";
import { type GraphNode, nodeAt } from "./visibility-graph.ts";

/** `legs[i]` runs from `bends[i]` to the next. */
export interface PricedRoute {
  readonly bends: GraphNode[];
  readonly legs: PricedLeg[];
}

const MOST_PASSES = 8;
const MOST_SWEEPS = 40;
/** Bends that hold each other back settle sooner when each goes this far past its own best place. */
const OVERSHOOT = 1.5;
/** A gain of less than this share of the cost is not worth another try. */
const WORTHWHILE = 2e-4;
/** Radians: the most that a route turns at one bend round a circle. It is then within 0.6% of the arc. */
const FINE_TURN = Math.PI / 12;
/** In squares: how far a bend slides round a circle at one try. */
const ROUND_SLIDE = 0.4;

export const totalOf = (legs: readonly PricedLeg[]): number => legs.reduce((sum, { cost }) => sum + cost, 0);

const legsThrough = (moverGraph: MoverGraph, bends: readonly GraphNode[]): PricedLeg[] =>
  bends.slice(1).map((bend, i) => pricedLeg(moverGraph, bends[i], bend));

const nodesFor = ({ graph }: MoverGraph, points: readonly Point[], corner?: GraphNode["corner"]): GraphNode[] =>
  points.map((at) => nodeAt(graph, { at, corner }));

/** Puts other bends between those at `before` and `after`, unless that costs more than `allowance` extra. */
function tryBends(
  moverGraph: MoverGraph,
  course: PricedRoute,
  [before, after]: readonly [number, number],
  between: GraphNode[],
  allowance: number,
): boolean {
  const { bends, legs } = course;
  const tried = legsThrough(moverGraph, [bends[before], ...between, bends[after]]);
  if (!(totalOf(tried) <= totalOf(legs.slice(before, after)) + allowance)) return false;
  bends.splice(before + 1, after - before - 1, ...between);
  legs.splice(before, after - before, ...tried);
  return true;
}

/** Gives the course a bend wherever the cost of a square changes along a leg. */
function markBorders(moverGraph: MoverGraph, course: PricedRoute): void {
  const { bends, legs } = course;
  for (let i = legs.length - 1; i >= 0; i--) {
    const { stretches } = legs[i];
    const between = stretches
      .filter((stretch, k) => k > 0 && rateOf(moverGraph, stretch) !== rateOf(moverGraph, stretches[k - 1]))
      .map(({ from }) => nodeAt(moverGraph.graph, { at: pointAlong(bends[i].at, bends[i + 1].at, from) }));
    if (between.length > 0) tryBends(moverGraph, course, [i, i + 1], between, EPSILON);
  }
}

/** The stretch of a cost edge over which a bend on it may slide: for a circle, part of the tangent. */
function railOf(costEdges: Edges, edge: number, at: Point): [Point, Point] {
  if (!isCircle(costEdges, edge)) return [startOf(costEdges, edge), endOf(costEdges, edge)];
  const along = bearingOf(startOf(costEdges, edge), at) + Math.PI / 2;
  const slide = ROUND_SLIDE * Math.min(1, radiusOf(costEdges, edge));
  return [pointAtBearing(at, along, -slide), pointAtBearing(at, along, slide)];
}

/** The bends that keep a leg out of a round cost edge, if neither end is inside it. */
function skirting(costEdges: Edges, edge: number, a: Point, b: Point): Point[] {
  const [centre, radius] = [startOf(costEdges, edge), radiusOf(costEdges, edge)];
  if (!isCircle(costEdges, edge) || [a, b].some((end) => distanceBetween(centre, end) < radius - HAIR)) return [];
  return wrapRound(a, b, centre, radius, sideOf(centre, [a, b]), FINE_TURN);
}

function slide(moverGraph: MoverGraph, course: PricedRoute, i: number, worth: number): void {
  const { costEdges } = moverGraph.graph.borders;
  const [arriving, leaving] = [course.legs[i - 1].stretches.at(-1), course.legs[i].stretches.at(0)];
  if (!arriving || !leaving) return;
  const [a, at, b] = [course.bends[i - 1].at, course.bends[i].at, course.bends[i + 1].at];
  const [rateIn, rateOut] = [rateOf(moverGraph, arriving), rateOf(moverGraph, leaving)];
  const costVia = (point: Point): number => rateIn * distanceBetween(a, point) + rateOut * distanceBetween(point, b);
  for (const edge of edgesAround(costEdges, at, 2 * HAIR)) {
    const best = refract(a, rateIn, b, rateOut, ...railOf(costEdges, edge, at));
    for (const share of [1, 0.5, 0.2]) {
      const to = nearestOnEdge(costEdges, edge, pointAlong(at, best, share));
      if (costVia(to) > costVia(at) - worth) break;
      const between = [...skirting(costEdges, edge, a, to), to, ...skirting(costEdges, edge, to, b)];
      if (tryBends(moverGraph, course, [i - 1, i + 1], nodesFor(moverGraph, between), -EPSILON)) return;
    }
  }
}

/** Slides all the bends that lie on one cost edge together, as the two sides of a narrow river must. */
function slideTogether(moverGraph: MoverGraph, course: PricedRoute, worth: number): void {
  const { costEdges } = moverGraph.graph.borders;
  const { bends, legs } = course;
  const rates = legs.map(({ stretches }) => (stretches.length > 0 ? rateOf(moverGraph, stretches[0]) : 1));
  const edges = bends.map(({ at }, i) => {
    const under = i > 0 && i < legs.length && rates[i - 1] !== rates[i] ? edgesAround(costEdges, at, EPSILON) : [];
    return under.length === 1 ? under[0] : -1;
  });
  const points = bends.map(({ at }) => at);
  const costOf = (first: number, last: number): number => {
    let cost = 0;
    for (let i = first; i < last; i++) cost += rates[i] * distanceBetween(points[i], points[i + 1]);
    return cost;
  };
  for (let after = legs.length, before = after - 1; before >= 0; before--) {
    if (edges[before] >= 0) continue;
    const start = costOf(before, after);
    for (let sweep = 0, last = Infinity; sweep < MOST_SWEEPS && costOf(before, after) < last - worth / 64; sweep++) {
      last = costOf(before, after);
      for (let i = before + 1; i < after; i++) {
        const best = refract(
          points[i - 1],
          rates[i - 1],
          points[i + 1],
          rates[i],
          ...railOf(costEdges, edges[i], points[i]),
        );
        points[i] = nearestOnEdge(costEdges, edges[i], pointAlong(points[i], best, after - before > 2 ? OVERSHOOT : 1));
      }
    }
    if (costOf(before, after) < start - worth) {
      const between = nodesFor(moverGraph, points.slice(before + 1, after));
      tryBends(moverGraph, course, [before, after], between, -EPSILON);
    }
    after = before;
  }
}

/** Pulls the run of bends that starts at `i`, round one circle, taut. Returns the position of the bend after it. */
function wrap(moverGraph: MoverGraph, course: PricedRoute, i: number, worth: number): number {
  const { bends } = course;
  const { corner } = bends[i];
  let after = i + 1;
  if (!corner || corner.round.radius < 2 * HAIR) return after;
  while (after < bends.length - 1 && bends[after].corner?.round === corner.round) after++;
  const { centre, radius } = corner.round;
  const [a, b] = [bends[i - 1].at, bends[after].at];
  const run = bends.slice(i, after).map(({ at }) => at);
  const taut = wrapRound(a, b, centre, radius, sideOf(centre, [a, ...run, b]), FINE_TURN);
  const lengthVia = (points: readonly Point[]): number =>
    [...points, b].reduce((sum, point, k) => sum + distanceBetween(k > 0 ? points[k - 1] : a, point), 0);
  if (lengthVia(taut) > lengthVia(run) - worth) return after;
  const between = nodesFor(moverGraph, taut, corner);
  return tryBends(moverGraph, course, [i - 1, after], between, -EPSILON) ? i + between.length : after;
}

/** Drops each bend that saves nothing. One that the route is taut round is not tried. */
function straighten(moverGraph: MoverGraph, course: PricedRoute): void {
  const { bends } = course;
  for (let i = bends.length - 2; i > 0; i--) {
    const round = bends[i].corner?.round;
    if (round && sweepToPoint(bends[i - 1].at, bends[i + 1].at, round.centre, round.radius) < Infinity) continue;
    if (tryBends(moverGraph, course, [i - 1, i + 1], [], EPSILON) || round) continue;
    // The straight way may have failed only for clipping a circle that a neighbouring bend goes round.
    const [a, b] = [bends[i - 1], bends[i + 1]];
    const corner = a.corner ?? b.corner;
    if (!corner || corner.round.radius < 2 * HAIR) continue;
    const { centre, radius } = corner.round;
    const taut = wrapRound(a.at, b.at, centre, radius, sideOf(centre, [a.at, b.at]), FINE_TURN);
    if (taut.length > 0) tryBends(moverGraph, course, [i - 1, i + 1], nodesFor(moverGraph, taut, corner), -EPSILON);
  }
}

export function tighten(moverGraph: MoverGraph, way: readonly GraphNode[]): PricedRoute {
  const bends = way.filter(
    ({ at }, i) => i === 0 || i === way.length - 1 || distanceBetween(at, way[i + 1].at) > EPSILON,
  );
  const course = { bends, legs: legsThrough(moverGraph, bends) };
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const before = totalOf(course.legs);
    const worth = (before * WORTHWHILE) / 4;
    markBorders(moverGraph, course);
    slideTogether(moverGraph, course, worth);
    for (let i = 1; i < course.legs.length; ) {
      slide(moverGraph, course, i, worth);
      i = wrap(moverGraph, course, i, worth);
    }
    straighten(moverGraph, course);
    if (totalOf(course.legs) >= before * (1 - WORTHWHILE)) break;
  }
  return course;
}
