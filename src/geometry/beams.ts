// Beam tracing from an eye, past upright walls and level floors, to whatever stands between two heights.
// A beam is a trapezoid of slopes. Every shadow has straight sides: an edge, scaled about the eye.
import { type Area, areaHolds, ringsOf } from "./area.ts";
import { pointOn } from "./curves.ts";
import type { Point, Ring } from "./point.ts";
import { railsInView, railsOf, rayAt, type SegmentInView, sidesRound } from "./slabs.ts";
import {
  above,
  below,
  besides,
  between,
  carve,
  type Form,
  NEAREST,
  nearnessOf,
  overlap,
  type Trapezoid,
  times,
  valueOn,
  wedgeWhere,
} from "./trapezoids.ts";

export interface Band {
  readonly bottom: number;
  readonly top: number;
}

export interface Wall extends Band {
  readonly a: Point;
  readonly b: Point;
  /** Such a wall counts only where it hides the whole target, and it takes two of them to do so. */
  readonly passOnce: boolean;
}

export interface Floor {
  readonly elevation: number;
  readonly areas: readonly Area[];
}

/** Its band is the part of the target's height that no floor has cut off. Its forms are slopes. */
interface Beam extends Trapezoid, Band {
  /** One over the depth at which it stops. */
  readonly end: Form;
}

interface Face extends Trapezoid {
  readonly nearness: Form;
}

/** Stands for straight up, in multiples of the nearness of a view's side. */
const STEEPEST = 1e13;

/** What a rail covers between two heights above the eye. */
function faceOf(rail: SegmentInView, bottom: number, top: number): Face {
  const nearness = nearnessOf(rail);
  const [low, high] = [times(nearness, bottom), times(nearness, top)];
  return { from: rayAt(rail.from), to: rayAt(rail.to), low, high, nearness };
}

/** Leaves out the rays that stop before they have come down, or up, to the target. */
function reaching(beam: Beam): Beam[] {
  if (beam.top < 0) return below(beam, times(beam.end, beam.top));
  return beam.bottom > 0 ? above(beam, times(beam.end, beam.bottom)) : [beam];
}

/** Cuts beams along a floor's edges, so that the ray in the middle of each speaks for all of it. */
function passFloor(eye: Point, sides: readonly SegmentInView[], beams: Beam[], areas: Floor["areas"], rise: number) {
  const fences: number[] = [];
  const edges = areas
    .flatMap(({ patches }) => patches.flatMap(ringsOf))
    .flatMap((ring) =>
      ring.flatMap((b, i) => railsInView(eye, sides, { a: ring.at(i - 1) ?? b, b, casts: "nothing" }, fences)),
    )
    .map((rail) => faceOf(rail, rise, rise));
  const [steep, shallow] = rise < 0 ? [below, above] : [above, below];
  let meeting = beams.flatMap((beam) => steep(beam, times(beam.end, rise)));
  for (const fence of fences.map(rayAt))
    meeting = meeting.flatMap((beam) => {
      const first = between(beam, beam.from, fence);
      return first ? [first, ...besides(beam, first)] : beam;
    });
  const passing = carve(meeting, edges).flatMap((beam) => {
    const ray = rayAt((beam.from.angle + beam.to.angle) / 2);
    const spot = pointOn(eye, ray, (rise / valueOn(beam.low, ray) + rise / valueOn(beam.high, ray)) / 2);
    if (!areas.some((area) => areaHolds(area, ...spot))) return beam;
    if (rise < 0) return rise < beam.top ? { ...beam, bottom: Math.max(rise, beam.bottom) } : [];
    return rise > beam.bottom ? { ...beam, top: Math.min(rise, beam.top) } : [];
  });
  return [...beams.flatMap((beam) => shallow(beam, times(beam.end, rise))), ...passing];
}

/** The part of the map on which a slope lies under (`side` 1) or over (-1) a height above the eye. */
function whereSlope<T extends Trapezoid>(part: T, slope: Form, side: number, height: number): T[] {
  const rise = height || -side * 1e-12;
  return (side * rise > 0 ? above : below)(part, times(slope, 1 / rise));
}

/** Where a beam is at the target's heights. Its forms are one over a depth. */
function footprintOf({ from, to, low, high, end, bottom, top }: Beam): Trapezoid[] {
  return whereSlope({ from, to, low: end, high: times(end, 2 * NEAREST) }, low, 1, top).flatMap((part) =>
    whereSlope(part, high, -1, bottom),
  );
}

/** Where a face hides all of a target. Its forms are one over a depth. */
function shadowOf(face: Face, { bottom, top }: Band): Face[] {
  return whereSlope<Face>({ ...face, low: [0, 0], high: face.nearness }, face.low, 1, bottom).flatMap((part) =>
    whereSlope(part, face.high, -1, top),
  );
}

/** What is not in the shadows of two walls. One that is drawn twice counts once. */
function outsideTwo(parts: readonly (Trapezoid & { passed?: Form })[], shadows: readonly Face[]): Trapezoid[] {
  return carve(parts, shadows, (part, { nearness }) => {
    const { from, to, passed = nearness } = part;
    const isSame = [from, to].every((ray) => Math.abs(valueOn(passed, ray) / valueOn(nearness, ray) - 1) < 1e-7);
    return isSame ? [{ ...part, passed }] : [];
  });
}

/**
 * The parts of a view in which an eye at a `height` has a clear line to some of a
 * `target` band. The view's outline is of what stops a line at all those heights, and the walls are the others.
 */
export function traceBeams(
  eye: Point,
  height: number,
  view: Ring,
  target: Band,
  walls: readonly Wall[],
  floors: readonly Floor[],
): Trapezoid[] {
  const [bottom, top] = [target.bottom - height, target.top - height];
  const [lowest, highest] = [Math.min(0, bottom), Math.max(0, top)];
  const sides = sidesRound(eye, view);
  const wedges = sides.map((side) => faceOf(side, -STEEPEST, STEEPEST));
  let beams = wedges.flatMap(({ from, to, low, high, nearness }) =>
    reaching({ from, to, low, high, end: nearness, bottom, top }),
  );
  for (const { elevation, areas } of floors) {
    const rise = elevation - height;
    if (rise > lowest && rise < highest) beams = passFloor(eye, sides, beams, areas, rise);
  }
  const facesOf = (passOnce: boolean): Face[] =>
    walls.flatMap((wall) => {
      const [low, high] = [Math.max(lowest - 1, wall.bottom - height), Math.min(highest + 1, wall.top - height)];
      return wall.passOnce === passOnce ? railsOf(eye, wall.a, wall.b).map((rail) => faceOf(rail, low, high)) : [];
    });
  beams = carve(
    beams,
    facesOf(false),
    (beam, { nearness }) => reaching({ ...beam, end: nearness }),
    (beam, face) => wedgeWhere(overlap(beam, face), face.nearness, beam.end),
  );
  const shadows = beams.length > 0 ? facesOf(true).flatMap((face) => shadowOf(face, { bottom, top })) : [];
  // Footprints may overlap, so their union is taken as the complement of their complement.
  const whole = wedges.map(({ from, to, nearness }) => ({ from, to, low: nearness, high: times(nearness, NEAREST) }));
  return carve(whole, carve(whole, outsideTwo(beams.flatMap(footprintOf), shadows)));
}
