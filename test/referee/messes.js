// Awkward scenes for property tests: few distinct coordinates, so that walls coincide, overlap, cross and end on each other.
import fc from "fast-check";
import { locate, loopsOf } from "../../src/geometry/loops.ts";
import { distanceToSegment } from "../../src/geometry/point.ts";

export const SIDE = 12;

const whole = (min, max) => fc.integer({ min, max });
const halves = (min, max) => whole(2 * min, 2 * max).map((n) => n / 2);
const anywhere = (min, max) => whole(min * 9973, max * 9973).map((n) => n / 9973);
const pair = (number) => fc.tuple(number, number);

const corner = fc.oneof({ weight: 4, arbitrary: pair(whole(-1, SIDE + 1)) }, pair(anywhere(-2, SIDE + 2)));

/** On the map, and often on a wall, a corner or the border. */
export const spot = fc.oneof(pair(halves(0, SIDE)), pair(anywhere(0, SIDE)));

const short = fc
  .tuple(corner, fc.array(pair(whole(-3, 3)), { minLength: 1, maxLength: 3 }))
  .map(([[x, y], steps]) => [[x, y], ...steps.map(([dx, dy]) => [x + dx, y + dy])]);
const line = fc.oneof({ weight: 3, arbitrary: short }, fc.tuple(corner, corner));

const drawn = fc
  .tuple(
    fc.constantFrom(
      { type: "wall" },
      { type: "wall" },
      { type: "wall", oneWay: "left" },
      { type: "curtain", oneWay: "right" },
      { type: "outline" },
      { type: "outline" },
      { type: "outline", oneWay: "left" },
      { type: "door" },
      { type: "door", open: true },
      { type: "window" },
      { type: "hedge" },
    ),
    line,
  )
  .map(([piece, line]) => ({ ...piece, line }));

const rect = fc.tuple(corner, pair(whole(1, 3))).map((parts) => ({ rect: parts.flat() }));
const circle = fc.tuple(corner, halves(0.5, 2)).map((parts) => ({ circle: parts.flat() }));
export const patch = fc.oneof(rect, circle);
const solid = fc
  .tuple(fc.constantFrom("rock", "rock", "city-wall"), patch)
  .map(([type, shape]) => ({ type, ...shape }));

export const barriers = fc.array(fc.oneof({ weight: 5, arbitrary: drawn }, solid), { maxLength: 24, size: "max" });

export const mess = barriers.map((terrain) => ({ unit: "square", size: [SIDE, SIDE], terrain }));

/** Points that line up with nothing. */
export function scatter(count, [width, height] = [SIDE, SIDE]) {
  return Array.from({ length: count }, (_, i) => [
    ((0.137 + i * 0.7548776662) % 1) * width,
    ((0.291 + i * 0.569840291) % 1) * height,
  ]);
}

export function ringsHold(rings, [x, y]) {
  return locate(loopsOf(rings.filter((ring) => ring.length > 0)), x, y) !== "outside";
}

export function gapToRings(rings, [x, y]) {
  const gaps = rings.flatMap((ring) => ring.map((a, i) => distanceToSegment(x, y, ...a, ...ring.at(i - 1))));
  return gaps.reduce((a, b) => Math.min(a, b), Infinity);
}
