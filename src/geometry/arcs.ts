// Round things in a view. Their shadows start at true tangents; only their near faces are drawn as chords.
import { type Edges, radiusOf, startOf } from "./edges.ts";
import { addSector, type Fan } from "./fan.ts";
import { circleCrossings, clamp, lengthOf, type Point, pointAlong } from "./point.ts";

/** How far a chord may stray from its circle. */
export const ARC_ERROR = 1e-3;

/** A circle as the eye has it. Angles are measured from the middle of the sector. */
interface CircleInView {
  readonly centre: Point;
  readonly radius: number;
  readonly distance: number;
  readonly bearing: number;
  readonly halfWidth: number;
}

/** The angles at which a circle's near face bends, ends, or meets the sector's far side. */
function cutsOf(round: CircleInView, p: Point, q: Point, half: number, angleTo: (point: Point) => number): number[] {
  const { radius, distance, bearing, halfWidth } = round;
  const cuts = (circleCrossings(p, q, round.centre, radius) ?? []).map((share) => angleTo(pointAlong(p, q, share)));
  const face = Math.PI / 2 - halfWidth;
  const steps = Math.max(2, Math.ceil(face / Math.acos(1 - Math.min(1, ARC_ERROR / radius))));
  cuts.push(bearing - halfWidth, bearing + halfWidth);
  /** The step of the face at which a ray meets it. */
  const stepAt = (angle: number): number => {
    const aside = clamp(angle - bearing, -halfWidth, halfWidth);
    return (steps / 2) * (1 + (Math.asin(clamp((distance * Math.sin(aside)) / radius, -1, 1)) - aside) / face);
  };
  for (let step = Math.max(1, Math.ceil(stepAt(-half))), end = Math.min(steps, stepAt(half)); step < end; step++) {
    const turn = face * ((2 * step) / steps - 1);
    cuts.push(bearing + Math.atan2(radius * Math.sin(turn), distance - radius * Math.cos(turn)));
  }
  return cuts;
}

function depthOfRound({ radius, distance, bearing }: CircleInView, angle: number): number {
  const aside = distance * Math.sin(angle - bearing);
  return distance * Math.cos(angle - bearing) - Math.sqrt(Math.max(0, radius * radius - aside * aside));
}

/** Replaces the fan's last sector with what is left of it in front of some circles. */
export function cutLastSector(fan: Fan, edges: Edges, circles: readonly number[]): void {
  if (circles.length === 0) return;
  const { x, y, ends } = fan;
  const last = fan.count - 1;
  const p: Point = [ends[4 * last], ends[4 * last + 1]];
  const q: Point = [ends[4 * last + 2], ends[4 * last + 3]];
  const first = Math.atan2(p[1] - y, p[0] - x);
  const cross = (p[0] - x) * (q[1] - y) - (p[1] - y) * (q[0] - x);
  const half = Math.atan2(Math.abs(cross), (p[0] - x) * (q[0] - x) + (p[1] - y) * (q[1] - y)) / 2;
  const ux = Math.cos(first + half);
  const uy = Math.sin(first + half);
  const angleTo = (to: Point): number =>
    Math.atan2(ux * (to[1] - y) - uy * (to[0] - x), ux * (to[0] - x) + uy * (to[1] - y));

  const rounds: CircleInView[] = [];
  for (const circle of circles) {
    const centre = startOf(edges, circle);
    const radius = radiusOf(edges, circle);
    const distance = lengthOf(centre[0] - x, centre[1] - y);
    if (distance <= radius) continue;
    const round = { centre, radius, distance, bearing: angleTo(centre), halfWidth: Math.asin(radius / distance) };
    if (Math.abs(round.bearing) < half + round.halfWidth) rounds.push(round);
  }
  if (rounds.length === 0) return;

  const depthOf = (round: CircleInView | undefined, angle: number): number => {
    if (round) return depthOfRound(round, angle);
    if (Math.abs(angle) === half) return angle < 0 ? lengthOf(p[0] - x, p[1] - y) : lengthOf(q[0] - x, q[1] - y);
    return cross / (Math.cos(first + half + angle) * (q[1] - p[1]) - Math.sin(first + half + angle) * (q[0] - p[0]));
  };
  const pointOn = (round: CircleInView | undefined, angle: number): Point => {
    const depth = depthOf(round, angle);
    return [x + depth * Math.cos(first + half + angle), y + depth * Math.sin(first + half + angle)];
  };
  const cuts = [half];
  for (const round of rounds)
    for (const cut of cutsOf(round, p, q, half, angleTo)) if (Math.abs(cut) < half) cuts.push(cut);
  const side = fan.sides[--fan.count];
  let from = -half;
  for (const to of cuts.sort((s, t) => s - t)) {
    if (to - from < 1e-12) continue;
    const middle = (from + to) / 2;
    let nearest: CircleInView | undefined;
    for (const round of rounds) {
      const inTheWay = Math.abs(middle - round.bearing) < round.halfWidth;
      if (inTheWay && depthOf(round, middle) < depthOf(nearest, middle)) nearest = round;
    }
    const start = pointOn(nearest, from);
    const end = pointOn(nearest, to);
    addSector(fan, nearest ? -1 : side, start[0], start[1], end[0], end[1]);
    from = to;
  }
}
