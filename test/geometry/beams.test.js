import fc from "fast-check";
import { expect, it } from "vitest";
import { areaHolds, areaOf, polygon } from "../../src/geometry/area.ts";
import { traceBeams } from "../../src/geometry/beams.ts";
import { cornersOf, pointAlong } from "../../src/geometry/point.ts";
import { ringsRound } from "../../src/geometry/trapezoids.ts";
import { gapToRings, ringsHold, scatter } from "../referee/messes.js";

const whole = (min, max) => fc.integer({ min, max });
const corner = fc.tuple(whole(0, 12), whole(0, 12));
const band = fc.tuple(whole(0, 3), whole(1, 3)).map(([bottom, height]) => ({ bottom, top: bottom + height }));
const wall = fc
  .tuple(corner, corner, band, fc.boolean())
  .map(([a, b, band, passOnce]) => ({ a, b, passOnce, ...band }));
const rect = fc
  .tuple(corner, whole(1, 6), whole(1, 6))
  .map(([[left, top], width, height]) => cornersOf({ left, top, right: left + width, bottom: top + height }));
const area = fc.tuple(rect, fc.array(rect, { maxLength: 1 })).map(([ring, holes]) => areaOf([polygon([ring], holes)]));
const floor = fc.record({ elevation: whole(1, 4), areas: fc.array(area, { maxLength: 3 }) });

/** One ray for each stretch of the target's height between the heights at which rays graze something. */
function isOpen(eye, height, spot, target, walls, floors) {
  const cross = (o, p, q) => (p[0] - o[0]) * (q[1] - o[1]) - (p[1] - o[1]) * (q[0] - o[0]);
  const met = walls
    .map((wall) => ({
      ...wall,
      share: cross(wall.a, wall.b, eye) / (cross(wall.a, wall.b, eye) - cross(wall.a, wall.b, spot)),
    }))
    .filter(({ a, b, share }) => share > 0 && share < 1 && cross(eye, spot, a) * cross(eye, spot, b) < 0);
  const isIn = ({ bottom, top, share }, z) =>
    Math.abs(height + (z - height) * share - (bottom + top) / 2) < (top - bottom) / 2;
  const outlines = met.filter((wall) => wall.passOnce && isIn(wall, target.bottom) && isIn(wall, target.top));
  if (outlines.some(({ share }) => Math.abs(share - outlines[0].share) > 1e-9)) return false;
  const rims = floors.flatMap(({ elevation, areas }) =>
    areas
      .flatMap(({ patches }) => [patches[0].outer, ...patches[0].holes].flatMap(({ rings }) => rings[0]))
      .flatMap((at) => [0, 1].map((axis) => [elevation, (at[axis] - eye[axis]) / (spot[axis] - eye[axis])]))
      .concat([[elevation, 1]]),
  );
  const grazes = [
    ...met.flatMap(({ bottom, top, share }) => [
      [bottom, share],
      [top, share],
    ]),
    ...rims,
  ]
    .map(([z, share]) => height + (z - height) / share)
    .filter((z) => z > target.bottom && z < target.top);
  const cuts = [target.bottom, ...grazes.sort((a, b) => a - b), target.top];
  return cuts.slice(1).some((cut, i) => {
    if (cut - cuts[i] < 1e-9 && cuts.length > 2) return false;
    const rise = (cut + cuts[i]) / 2 - height;
    if (met.some((wall) => !wall.passOnce && isIn(wall, height + rise))) return false;
    return floors.every(({ elevation, areas }) => {
      const share = (elevation - height) / rise;
      return share < 0 || share > 1 || !areas.some((each) => areaHolds(each, ...pointAlong(eye, spot, share)));
    });
  });
}

it("traces beams to just the spots that single rays reach", () => {
  const view = cornersOf({ left: -1, top: -1, right: 13, bottom: 13 });
  const spots = scatter(60);
  const off = (n) => n + 0.3;
  fc.assert(
    fc.property(
      fc.tuple(whole(0, 24), whole(0, 24)).map(([x, y]) => [x / 2 + 2e-8, y / 2 + 1.3e-8]),
      whole(0, 5).map(off),
      fc.tuple(whole(0, 4), fc.constantFrom(0, 0, 0.2, 1.4)),
      fc.array(wall, { maxLength: 10 }),
      fc.array(floor, { maxLength: 2 }),
      (eye, height, [feet, tall], walls, floors) => {
        const target = { bottom: feet + 0.1, top: feet + 0.1 + tall };
        const rings = ringsRound(eye, traceBeams(eye, height, view, target, walls, floors));
        const differs = (spot) => ringsHold(rings, spot) !== isOpen(eye, height, spot, target, walls, floors);
        expect(spots.filter((spot) => differs(spot) && gapToRings(rings, spot) > 1e-4)).toEqual([]);
      },
    ),
    { numRuns: Number(process.env.RUNS ?? 60) },
  );
});
