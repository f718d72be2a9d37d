// Trapezoids round an eye. One over the depth of a straight line is linear in a ray's direction, and so is the slope
// at which a ray meets a level line. So the same cuts serve for parts of the map and for bundles of rays.
import { pointOn } from "./curves.ts";
import type { Point } from "./point.ts";
import { type End, joinInPairs, walkRings } from "./regions.ts";
import { cornersAmong } from "./segments.ts";
import { type Ray, rayAt, type SegmentInView, THINNEST } from "./slabs.ts";

/** A linear form: its value on a ray is its dot product with the ray's direction. */
export type Form = Point;

/** What lies between two rays, less than half a turn apart. */
export interface Wedge {
  readonly from: Ray;
  readonly to: Ray;
}

/** The part of a wedge between two forms. */
export interface Trapezoid extends Wedge {
  readonly low: Form;
  readonly high: Form;
}

/** Forms that differ by no more than this are equal. */
const FLUSH = 1e-11;

/** Stands for the eye itself, in multiples of any other nearness. */
export const NEAREST = 1e9;

export const valueOn = (form: Form, ray: Ray): number => form[0] * ray.x + form[1] * ray.y;
export const times = (form: Form, factor: number): Form => [form[0] * factor, form[1] * factor];

/** One over the depth of a segment's line. */
export function nearnessOf({ x, y, dx, dy }: SegmentInView): Form {
  return times([dy, -dx], 1 / (x * dy - y * dx));
}

/** What a wedge has between two rays, unless it is too thin to count. */
function wedgeBetween(whole: Wedge, first: Ray, last: Ray): Wedge | undefined {
  const from = first.angle > whole.from.angle ? first : whole.from;
  const to = last.angle < whole.to.angle ? last : whole.to;
  return to.angle - from.angle > THINNEST ? { from, to } : undefined;
}

/** The rays of a wedge on which one form exceeds another. */
export function wedgeWhere(whole: Wedge | undefined, more: Form, less: Form): Wedge | undefined {
  if (!whole) return undefined;
  const { from, to } = whole;
  const start = valueOn(more, from) - valueOn(less, from);
  const end = valueOn(more, to) - valueOn(less, to);
  if (start <= FLUSH && end <= FLUSH) return undefined;
  if (start >= -FLUSH && end >= -FLUSH) return whole;
  const [before, after] = [Math.abs(start), Math.abs(end)];
  const crossing = rayAt(Math.atan2(from.y * after + to.y * before, from.x * after + to.x * before));
  return start > 0 ? wedgeBetween(whole, from, crossing) : wedgeBetween(whole, crossing, to);
}

function partIn<T extends Trapezoid>(whole: T, { from, to }: Wedge): T {
  return from === whole.from && to === whole.to ? whole : { ...whole, from, to };
}

export function between<T extends Trapezoid>(whole: T, first: Ray, last: Ray): T | undefined {
  const wedge = wedgeBetween(whole, first, last);
  return wedge && partIn(whole, wedge);
}

export function where<T extends Trapezoid>(whole: T | undefined, more: Form, less: Form): T | undefined {
  const wedge = wedgeWhere(whole, more, less);
  return whole && wedge && partIn(whole, wedge);
}

/** What is left on either side of a part that `between` or `where` gave. */
export function besides<T extends Trapezoid>(whole: T, part: Wedge | undefined): T[] {
  if (!part) return [whole];
  return [between(whole, whole.from, part.from), between(whole, part.to, whole.to)].filter((rest) => !!rest);
}

export function above<T extends Trapezoid>(whole: T, low: Form): T[] {
  const kept = where(whole, whole.high, low);
  const cut = where(kept, low, whole.low);
  return kept ? [...besides(kept, cut), ...(cut ? [{ ...cut, low }] : [])] : [];
}

export function below<T extends Trapezoid>(whole: T, high: Form): T[] {
  const kept = where(whole, high, whole.low);
  const cut = where(kept, whole.high, high);
  return kept ? [...besides(kept, cut), ...(cut ? [{ ...cut, high }] : [])] : [];
}

/** The rays on which a cover overlaps a trapezoid. A cover may be as thin as a line. */
export function overlap(whole: Trapezoid, { from, to, low, high }: Trapezoid): Wedge | undefined {
  return wedgeWhere(wedgeWhere(wedgeBetween(whole, from, to), high, whole.low), whole.high, low);
}

/**
 * A binary space partition, by the widest cover first. It gives what no cover overlaps, and whatever `covered` leaves of
 * the rest. `meet` may narrow an overlap further.
 */
export function carve<T extends Trapezoid, Cover extends Trapezoid>(
  wholes: readonly T[],
  covers: readonly Cover[],
  covered: (part: T, cover: Cover) => T[] = () => [],
  meet: (whole: T, cover: Cover) => Wedge | undefined = overlap,
): T[] {
  const done: T[] = [];
  const waiting = wholes.map((whole) => ({ whole, covers }));
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { whole } = next;
    const met: Cover[] = [];
    let widest: Wedge | undefined;
    let chosen = 0;
    for (const cover of next.covers) {
      const part = cover.to.angle > whole.from.angle && cover.from.angle < whole.to.angle && meet(whole, cover);
      if (!part) continue;
      if (!widest || part.to.angle - part.from.angle > widest.to.angle - widest.from.angle) {
        widest = part;
        chosen = met.length;
      }
      met.push(cover);
    }
    if (!widest) {
      done.push(whole);
      continue;
    }
    const [cover] = met.splice(chosen, 1);
    const middle = partIn(whole, widest);
    const inside = above(middle, cover.low).flatMap((part) => below(part, cover.high));
    for (const part of [
      ...besides(whole, widest),
      ...below(middle, cover.low),
      ...above(middle, cover.high),
      ...inside.flatMap((part) => covered(part, cover)),
    ])
      waiting.push({ whole: part, covers: met });
  }
  return done;
}

/** The rings, filled even-odd, round trapezoids that do not overlap and whose forms are one over a depth. */
export function ringsRound(eye: Point, trapezoids: readonly Trapezoid[]): Point[][] {
  const ends: (End & { readonly angle: number })[] = [];
  for (const { from, to, low, high } of trapezoids) {
    for (const form of [low, high]) {
      const [first, last] = [from, to].map((ray): (typeof ends)[number] => {
        const depth = 1 / valueOn(form, ray);
        const angle = ray.angle > Math.PI - THINNEST ? -Math.PI : ray.angle;
        return { point: pointOn(eye, ray, depth), depth, angle, other: undefined, partner: undefined };
      });
      first.other = last;
      last.other = first;
      ends.push(first, last);
    }
  }
  ends.sort((a, b) => a.angle - b.angle);
  for (let first = 0, i = 1; i <= ends.length; i++) {
    if (i < ends.length && ends[i].angle - ends[i - 1].angle <= 4 * THINNEST) continue;
    joinInPairs(ends.slice(first, i));
    first = i;
  }
  return walkRings(ends)
    .map(cornersAmong)
    .filter((ring) => ring.length > 2);
}

/** The outline of all that lies between an eye and the far sides of some trapezoids. */
export function outlineBefore(eye: Point, trapezoids: readonly Trapezoid[]): Point[] {
  const quarters = [-2, -1, 0, 1].map((i): Trapezoid => {
    const [from, to] = [rayAt((i * Math.PI) / 2), rayAt(((i + 1) * Math.PI) / 2)];
    return { from, to, low: [0, 0], high: times([from.x + to.x, from.y + to.y], NEAREST) };
  });
  const beyond = carve(
    quarters,
    trapezoids.map((each) => ({ ...each, high: times(each.low, NEAREST ** 2) })),
  );
  return cornersAmong(
    beyond
      .sort((a, b) => a.from.angle - b.from.angle)
      .flatMap(({ from, to, high }) =>
        [from, to].map((ray) => (valueOn(high, ray) > NEAREST / 2 ? eye : pointOn(eye, ray, 1 / valueOn(high, ray)))),
      ),
  );
}
