// A radial slab decomposition: cuts a view into thin wedges, in each of which some segments lie one behind another
// without crossing.
import { distanceToSegment, lengthOf, type Point } from "./point.ts";
import { COINCIDENT, type Seam } from "./seams.ts";

/** A seam or a side of the view, as the eye has it. Angles run clockwise from -π to π. */
export interface SegmentInView {
  from: number;
  to: number;
  /** Its first end, measured from the eye, and the way to its other. */
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
  readonly furthest: number;
  readonly casts: Seam["casts"];
}

export interface Ray {
  readonly angle: number;
  readonly x: number;
  readonly y: number;
}

export interface Slab {
  readonly from: Ray;
  readonly to: Ray;
  /** Nearest first, ending with the side of the view. Empty where the view has no depth. */
  readonly rails: readonly SegmentInView[];
  /** A seam lies along `from`. */
  readonly fenced: boolean;
}

/** Radians: a thinner slab is rounding. */
export const THINNEST = 1e-9;
/** A seam that is no wider than this points at the eye. */
const THIN = 1e3 * THINNEST;

export function rayAt(angle: number): Ray {
  return { angle, x: Math.cos(angle), y: Math.sin(angle) };
}

export function depthOn({ x, y, dx, dy, furthest }: SegmentInView, ray: Ray): number {
  const depth = (x * dy - y * dx) / (ray.x * dy - ray.y * dx);
  return depth >= 0 && depth < furthest ? depth : furthest;
}

/** The rail from one point clockwise to another; two, if it crosses the ray that points west. */
function railsBetween(eye: Point, a: Point, b: Point, casts: Seam["casts"]): SegmentInView[] {
  const x = a[0] - eye[0];
  const y = a[1] - eye[1];
  const endX = b[0] - eye[0];
  const endY = b[1] - eye[1];
  const from = Math.atan2(y, x);
  const to = Math.atan2(endY, endX);
  const furthest = Math.max(lengthOf(x, y), lengthOf(endX, endY));
  const rail = (from: number, to: number): SegmentInView => ({
    from,
    to,
    x,
    y,
    dx: endX - x,
    dy: endY - y,
    furthest,
    casts,
  });
  return from - to > 1 ? [rail(from, Math.PI), rail(-Math.PI, to)] : [rail(from, to)];
}

/** Positive when `b` lies clockwise of `a`: twice the area of their triangle with the eye. */
function turnAbout(eye: Point, a: Point, b: Point): number {
  return (a[0] - eye[0]) * (b[1] - eye[1]) - (a[1] - eye[1]) * (b[0] - eye[0]);
}

/** A segment as the eye has it, however near. Nothing if it points at the eye. */
export function railsOf(eye: Point, a: Point, b: Point): SegmentInView[] {
  const turn = turnAbout(eye, a, b);
  if (Math.abs(turn) <= 1e-12) return [];
  const rails = turn > 0 ? railsBetween(eye, a, b, "nothing") : railsBetween(eye, b, a, "nothing");
  return rails.filter(({ from, to }) => to - from > THINNEST);
}

const byStart = (a: SegmentInView, b: SegmentInView): number => a.from - b.from;

/** The sides of an outline that face its eye, in order of angle. */
export function sidesRound(eye: Point, outline: readonly Point[]): SegmentInView[] {
  const sides: SegmentInView[] = [];
  let before = outline[outline.length - 1];
  for (const point of outline) {
    if (turnAbout(eye, before, point) > 1e-12) {
      for (const side of railsBetween(eye, before, point, "nothing"))
        if (side.to - side.from > THINNEST) sides.push(side);
    }
    before = point;
  }
  return sides.sort(byStart);
}

/** The angles over which a rail lies before a side, if there are any. */
function stretchBefore(rail: SegmentInView, side: SegmentInView): [from: number, to: number] | undefined {
  const start = side.dx * (rail.y - side.y) - side.dy * (rail.x - side.x);
  const end = start + side.dx * rail.dy - side.dy * rail.dx;
  const touching = COINCIDENT * (Math.abs(side.dx) + Math.abs(side.dy));
  if (Math.max(start, end) <= touching) return undefined;
  if (Math.min(start, end) >= -touching) return [side.from, side.to];
  const share = start / (start - end);
  const angle = Math.atan2(rail.y + rail.dy * share, rail.x + rail.dx * share);
  // Measured from the side, since the rail may cross the ray that points west.
  const crossing = angle + 2 * Math.PI * Math.round((Math.max(rail.from, side.from) - angle) / (2 * Math.PI));
  const [from, to] = start < 0 ? [Math.max(side.from, crossing), side.to] : [side.from, Math.min(side.to, crossing)];
  return from < to ? [from, to] : undefined;
}

/** Narrows a rail to where it first and last lies before a side, and tells whether it ever does. */
function trimToView(rail: SegmentInView, sides: readonly SegmentInView[]): boolean {
  let first = 0;
  for (let beyond = sides.length; first < beyond; ) {
    const middle = (first + beyond) >> 1;
    if (sides[middle].to <= rail.from + THINNEST) first = middle + 1;
    else beyond = middle;
  }
  let from = Infinity;
  let to = -Infinity;
  for (let i = first; i < sides.length && sides[i].from < rail.to - THINNEST; i++) {
    const stretch = stretchBefore(rail, sides[i]);
    if (!stretch) continue;
    from = Math.min(from, stretch[0]);
    to = stretch[1];
  }
  rail.from = Math.max(rail.from, from);
  rail.to = Math.min(rail.to, to);
  return rail.from < rail.to;
}

/** The parts of a seam that may be in view. One that points at the eye has none, and adds its angles to `fences`. */
export function railsInView(
  eye: Point,
  sides: readonly SegmentInView[],
  { a, b, casts }: Seam,
  fences: number[] = [],
): SegmentInView[] {
  const turn = turnAbout(eye, a, b);
  const rails = turn > 0 ? railsBetween(eye, a, b, casts) : railsBetween(eye, b, a, casts);
  const thin = rails.length === 1 && rails[0].to - rails[0].from < THIN;
  if (!thin && (Math.abs(turn) > 1 || distanceToSegment(eye[0], eye[1], a[0], a[1], b[0], b[1]) > COINCIDENT)) {
    return rails.filter((rail) => trimToView(rail, sides));
  }
  const [from, to] = [rails[0].from, rails[rails.length - 1].to];
  const nearest = distanceToSegment(eye[0], eye[1], a[0], a[1], b[0], b[1]);
  const liesBeyond = (side: SegmentInView): boolean =>
    side.from - THIN <= from && from <= side.to + THIN && depthOn(side, rayAt(from)) > nearest + COINCIDENT;
  if (nearest <= COINCIDENT || sides.some(liesBeyond)) fences.push(from, to);
  return [];
}

/** The ray on which two rails cross within a slab, if they do. */
function crossingRay(near: SegmentInView, far: SegmentInView, from: Ray, to: Ray): Ray | undefined {
  const nearStart = depthOn(near, from);
  const farStart = depthOn(far, from);
  const nearEnd = depthOn(near, to);
  const farEnd = depthOn(far, to);
  if (nearStart <= farStart + COINCIDENT && nearEnd <= farEnd + COINCIDENT) return undefined;
  // One over the depth is linear in a ray's direction.
  const before = Math.abs(1 / nearStart - 1 / farStart);
  const after = Math.abs(1 / nearEnd - 1 / farEnd);
  const angle = Math.atan2(from.y * after + to.y * before, from.x * after + to.x * before);
  return angle > from.angle + THINNEST && angle < to.angle - THINNEST ? rayAt(angle) : undefined;
}

/** Scratch: how far off each rail is in the middle of a slab. */
const reaches: number[] = [];

/** An insertion sort, which has little to do: from one slab to the next, few rails change places. */
function sortByDepth(rails: SegmentInView[], from: Ray, to: Ray): void {
  const x = from.x + to.x;
  const y = from.y + to.y;
  for (let i = 0; i < rails.length; i++) {
    const rail = rails[i];
    const reach = (rail.x * rail.dy - rail.y * rail.dx) / (x * rail.dy - y * rail.dx);
    let place = i;
    for (reaches[i] = reach; place > 0 && reaches[place - 1] > reach; place--) {
      rails[place] = rails[place - 1];
      reaches[place] = reaches[place - 1];
    }
    rails[place] = rail;
    reaches[place] = reach;
  }
}

/** Adds the slab between two rays, split wherever its rails cross. It reorders `open`. */
function addSlabs(
  slabs: Slab[],
  from: Ray,
  to: Ray,
  side: SegmentInView,
  open: SegmentInView[],
  fenced: boolean,
): void {
  const start = depthOn(side, from) - COINCIDENT;
  const end = depthOn(side, to) - COINCIDENT;
  sortByDepth(open, from, to);
  const rails = [side];
  for (const rail of open) if (depthOn(rail, from) < start || depthOn(rail, to) < end) rails.push(rail);
  sortByDepth(rails, from, to);
  for (let i = 1; i < rails.length; i++) {
    const split = crossingRay(rails[i - 1], rails[i], from, to);
    if (!split) continue;
    addSlabs(slabs, from, split, side, open, fenced);
    addSlabs(slabs, split, to, side, open, false);
    return;
  }
  while (rails[rails.length - 1] !== side) rails.pop();
  slabs.push({ from, to, rails, fenced });
}

/** No slab is wider than an eighth of a turn. */
const COMPASS = Array.from({ length: 9 }, (_, i) => ((i - 4) * Math.PI) / 4);

/** The slabs all round an eye, in order of angle. */
export function slabsRound(eye: Point, sides: readonly SegmentInView[], seams: readonly Seam[]): Slab[] {
  const radial: number[] = [];
  const waiting: SegmentInView[] = [];
  for (const seam of seams) for (const rail of railsInView(eye, sides, seam, radial)) waiting.push(rail);
  waiting.sort(byStart);
  const fences = Float64Array.from(radial).sort();
  const angles = [...COMPASS, ...radial];
  for (const rails of [sides, waiting]) for (const rail of rails) angles.push(rail.from, rail.to);

  const slabs: Slab[] = [];
  let open: SegmentInView[] = [];
  let from = rayAt(-Math.PI);
  let nextRail = 0;
  let nextFence = 0;
  let side = 0;
  for (const angle of Float64Array.from(angles).sort()) {
    if (angle - from.angle <= 2 * THINNEST) continue;
    const middle = (from.angle + angle) / 2;
    while (nextRail < waiting.length && waiting[nextRail].from < middle) open.push(waiting[nextRail++]);
    open = open.filter((rail) => rail.to > middle);
    while (side < sides.length && sides[side].to < middle) side++;
    const fenced = fences[nextFence] < middle;
    while (fences[nextFence] < middle) nextFence++;
    const to = rayAt(angle);
    if (sides[side]?.from < middle) addSlabs(slabs, from, to, sides[side], open, fenced);
    else slabs.push({ from, to, rails: [], fenced });
    from = to;
  }
  return slabs;
}
