// A route from post to post, made cheaper by moving its bends. A change is kept only when its legs are priced lower.
import { bearingOf, pointAtBearing, refract, sideOf, wrapRound } from "../../../geometry/bends.ts";
import { type Edges, edgesAround, endOf, isCircle, radiusOf, startOf } from "../../../geometry/edges.ts";
import { distanceBetween, EPSILON, type Point, pointAlong } from "../../../geometry/point.ts";
import { sweepToPoint } from "../../../geometry/sweep.ts";
import { nearestOnEdge } from "../../../geometry/touch.ts";
import { type Station, stationAt } from "./chart.ts";
import { HAIR } from "./corners.ts";
import { type PricedLeg, pricedLeg, rateOf, type Survey } from "./pricing.ts";

/** `legs[i]` runs from `bends[i]` to the next. */
export interface Course {
  readonly bends: Station[];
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

const legsThrough = (survey: Survey, bends: readonly Station[]): PricedLeg[] =>
  bends.slice(1).map((bend, i) => pricedLeg(survey, bends[i], bend));

const stationsFor = ({ chart }: Survey, points: readonly Point[], corner?: Station["corner"]): Station[] =>
  points.map((at) => stationAt(chart, { at, corner }));

/** Puts other bends between those at `before` and `after`, unless that costs more than `allowance` extra. */
function tryBends(
  survey: Survey,
  course: Course,
  [before, after]: readonly [number, number],
  between: Station[],
  allowance: number,
): boolean {
  const { bends, legs } = course;
  const tried = legsThrough(survey, [bends[before], ...between, bends[after]]);
  if (!(totalOf(tried) <= totalOf(legs.slice(before, after)) + allowance)) return false;
  bends.splice(before + 1, after - before - 1, ...between);
  legs.splice(before, after - before, ...tried);
  return true;
}

/** Gives the course a bend wherever the cost of a square changes along a leg. */
function markBorders(survey: Survey, course: Course): void {
  const { bends, legs } = course;
  for (let i = legs.length - 1; i >= 0; i--) {
    const { strides } = legs[i];
    const between = strides
      .filter((stride, k) => k > 0 && rateOf(survey, stride) !== rateOf(survey, strides[k - 1]))
      .map(({ from }) => stationAt(survey.chart, { at: pointAlong(bends[i].at, bends[i + 1].at, from) }));
    if (between.length > 0) tryBends(survey, course, [i, i + 1], between, EPSILON);
  }
}

/** The stretch of a seam over which a bend on it may slide: for a circle, part of the tangent. */
function railOf(seams: Edges, edge: number, at: Point): [Point, Point] {
  if (!isCircle(seams, edge)) return [startOf(seams, edge), endOf(seams, edge)];
  const along = bearingOf(startOf(seams, edge), at) + Math.PI / 2;
  const slide = ROUND_SLIDE * Math.min(1, radiusOf(seams, edge));
  return [pointAtBearing(at, along, -slide), pointAtBearing(at, along, slide)];
}

/** The bends that keep a leg out of a round seam, if neither end is inside it. */
function skirting(seams: Edges, edge: number, a: Point, b: Point): Point[] {
  const [centre, radius] = [startOf(seams, edge), radiusOf(seams, edge)];
  if (!isCircle(seams, edge) || [a, b].some((end) => distanceBetween(centre, end) < radius - HAIR)) return [];
  return wrapRound(a, b, centre, radius, sideOf(centre, [a, b]), FINE_TURN);
}

function slide(survey: Survey, course: Course, i: number, worth: number): void {
  const { seams } = survey.chart.borders;
  const [arriving, leaving] = [course.legs[i - 1].strides.at(-1), course.legs[i].strides.at(0)];
  if (!arriving || !leaving) return;
  const [a, at, b] = [course.bends[i - 1].at, course.bends[i].at, course.bends[i + 1].at];
  const [rateIn, rateOut] = [rateOf(survey, arriving), rateOf(survey, leaving)];
  const costVia = (point: Point): number => rateIn * distanceBetween(a, point) + rateOut * distanceBetween(point, b);
  for (const edge of edgesAround(seams, at, 2 * HAIR)) {
    const best = refract(a, rateIn, b, rateOut, ...railOf(seams, edge, at));
    for (const share of [1, 0.5, 0.2]) {
      const to = nearestOnEdge(seams, edge, pointAlong(at, best, share));
      if (costVia(to) > costVia(at) - worth) break;
      const between = [...skirting(seams, edge, a, to), to, ...skirting(seams, edge, to, b)];
      if (tryBends(survey, course, [i - 1, i + 1], stationsFor(survey, between), -EPSILON)) return;
    }
  }
}

/** Slides all the bends that lie on one seam together, as the two sides of a narrow river must. */
function slideTogether(survey: Survey, course: Course, worth: number): void {
  const { seams } = survey.chart.borders;
  const { bends, legs } = course;
  const rates = legs.map(({ strides }) => (strides.length > 0 ? rateOf(survey, strides[0]) : 1));
  const edges = bends.map(({ at }, i) => {
    const under = i > 0 && i < legs.length && rates[i - 1] !== rates[i] ? edgesAround(seams, at, EPSILON) : [];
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
          ...railOf(seams, edges[i], points[i]),
        );
        points[i] = nearestOnEdge(seams, edges[i], pointAlong(points[i], best, after - before > 2 ? OVERSHOOT : 1));
      }
    }
    if (costOf(before, after) < start - worth) {
      const between = stationsFor(survey, points.slice(before + 1, after));
      tryBends(survey, course, [before, after], between, -EPSILON);
    }
    after = before;
  }
}

/** Pulls the run of bends that starts at `i`, round one circle, taut. Returns the position of the bend after it. */
function wrap(survey: Survey, course: Course, i: number, worth: number): number {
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
  const between = stationsFor(survey, taut, corner);
  return tryBends(survey, course, [i - 1, after], between, -EPSILON) ? i + between.length : after;
}

/** Drops each bend that saves nothing. One that the route is taut round is not tried. */
function straighten(survey: Survey, course: Course): void {
  const { bends } = course;
  for (let i = bends.length - 2; i > 0; i--) {
    const round = bends[i].corner?.round;
    if (round && sweepToPoint(bends[i - 1].at, bends[i + 1].at, round.centre, round.radius) < Infinity) continue;
    if (tryBends(survey, course, [i - 1, i + 1], [], EPSILON) || round) continue;
    // The straight way may have failed only for clipping a circle that a neighbouring bend goes round.
    const [a, b] = [bends[i - 1], bends[i + 1]];
    const corner = a.corner ?? b.corner;
    if (!corner || corner.round.radius < 2 * HAIR) continue;
    const { centre, radius } = corner.round;
    const taut = wrapRound(a.at, b.at, centre, radius, sideOf(centre, [a.at, b.at]), FINE_TURN);
    if (taut.length > 0) tryBends(survey, course, [i - 1, i + 1], stationsFor(survey, taut, corner), -EPSILON);
  }
}

export function tighten(survey: Survey, way: readonly Station[]): Course {
  const bends = way.filter(
    ({ at }, i) => i === 0 || i === way.length - 1 || distanceBetween(at, way[i + 1].at) > EPSILON,
  );
  const course = { bends, legs: legsThrough(survey, bends) };
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const before = totalOf(course.legs);
    const worth = (before * WORTHWHILE) / 4;
    markBorders(survey, course);
    slideTogether(survey, course, worth);
    for (let i = 1; i < course.legs.length; ) {
      slide(survey, course, i, worth);
      i = wrap(survey, course, i, worth);
    }
    straighten(survey, course);
    if (totalOf(course.legs) >= before * (1 - WORTHWHILE)) break;
  }
  return course;
}
