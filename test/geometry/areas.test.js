import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  areaComesWithin,
  areaHolds,
  areaOf,
  disc,
  interiorOf,
  polygon,
  reachesInto,
  sidesOf,
} from "../../src/geometry/area.ts";
import { outlineOfBlocks } from "../../src/geometry/blocks.ts";
import { boxesAlong, boxesAt, indexBoxes } from "../../src/geometry/box-index.ts";
import { locate, loopsOf } from "../../src/geometry/loops.ts";
import { boxHolds, cornersOf, distanceBetween, distanceToSegment, pointAlong } from "../../src/geometry/point.ts";
import { ribbon } from "../../src/geometry/ribbon.ts";
import { intersect, measure, spansHold, subtract, unite } from "../../src/geometry/spans.ts";
import { scatter } from "../referee/messes.js";

const numRuns = Number(process.env.RUNS ?? 300);
const check = (...parts) => fc.assert(fc.property(...parts), { numRuns });
const whole = (min, max) => fc.integer({ min, max });
const point = fc.tuple(whole(0, 12), whole(0, 12));
const line = fc.tuple(point, point).filter(([a, b]) => distanceBetween(a, b) > 0);
const box = fc
  .tuple(point, whole(1, 4), whole(1, 4))
  .map(([[left, top], width, height]) => ({ left, top, right: left + width, bottom: top + height }));
const SHARES = Array.from({ length: 23 }, (_, i) => 0.01371 + i * 0.04313);

describe("spans", () => {
  const spans = fc.uniqueArray(whole(0, 12)).map((ends) => ends.sort((a, b) => a - b).slice(ends.length % 2));

  it.each([
    ["unite", unite, (a, b) => a || b],
    ["intersect", intersect, (a, b) => a && b],
    ["subtract", subtract, (a, b) => a && !b],
  ])("%s as sets do, and stay sorted and apart", (_, combine, keeps) => {
    check(spans, spans, (a, b) => {
      const result = combine(a, b);
      const middles = Array.from({ length: 12 }, (_, i) => i + 0.5);
      const kept = middles.filter((at) => keeps(spansHold(a, at), spansHold(b, at)));
      expect(middles.filter((at) => spansHold(result, at))).toEqual(kept);
      expect(measure(result, 3, 9)).toBe(kept.filter((at) => at > 3 && at < 9).length);
      expect(result).toEqual([...new Set(result)].sort((s, t) => s - t));
    });
  });
});

describe("loops", () => {
  const ring = fc.array(point, { minLength: 3, maxLength: 60, size: "large" });

  it("hold what a ray going up crosses an odd number of times", () => {
    check(fc.array(ring, { minLength: 1, maxLength: 2 }), (rings) => {
      const loops = loopsOf(rings);
      const sides = rings.flatMap((corners) => corners.map((a, i) => [a, corners.at(i - 1)]));
      for (const [x, y] of scatter(20)) {
        const above = sides.filter(
          ([a, b]) => a[0] > x !== b[0] > x && pointAlong(a, b, (x - a[0]) / (b[0] - a[0]))[1] < y,
        );
        expect(locate(loops, x, y)).toBe(above.length % 2 === 1 ? "inside" : "outside");
      }
      expect(locate(loops, ...pointAlong(...sides[1], 1 / 3))).toBe("boundary");
    });
  });
});

describe("an area", () => {
  const corners = fc.array(point, { minLength: 3, maxLength: 7 });
  const patch = fc.oneof(
    box.map((each) => polygon([cornersOf(each)])),
    fc.tuple(corners, fc.array(box, { maxLength: 2 })).map(([ring, holes]) => polygon([ring], holes.map(cornersOf))),
    fc.tuple(point, whole(1, 4)).map(([centre, radius]) => disc(centre, radius)),
  );
  const area = fc.array(patch, { minLength: 1, maxLength: 3 }).map(areaOf);
  const square = (left, top, side) => polygon([cornersOf({ left, top, right: left + side, bottom: top + side })]);

  it("lies on the sides of a line where it holds the points beside it", () => {
    check(area, line, (each, [a, b]) => {
      const { left, right } = sidesOf(each, a, b);
      for (const share of SHARES) {
        const [x, y] = pointAlong(a, b, share);
        const [dx, dy] = [(b[0] - a[0]) * 1e-8, (b[1] - a[1]) * 1e-8];
        expect([spansHold(left, share), spansHold(right, share)]).toEqual([
          areaHolds(each, x + dy, y - dx),
          areaHolds(each, x - dy, y + dx),
        ]);
      }
    });
  });

  it.each([
    ["through the middle", [-1, 1], [5, 1], 4],
    ["along the seam of two patches", [2, -1], [2, 5], 2],
    ["along an outer edge", [-1, 0], [5, 0], 0],
    ["across a corner", [-1, 1], [1, -1], 0],
  ])("measures a line %s", (_, a, b, length) => {
    const pair = areaOf([square(0, 0, 2), square(2, 0, 2)]);
    expect(measure(interiorOf(sidesOf(pair, a, b))) * distanceBetween(a, b)).toBeCloseTo(length, 9);
  });

  it("reaches into every box, and comes near every point, where it holds a point", () => {
    check(area, box, (each, cell) => {
      const inside = scatter(40, [cell.right - cell.left, cell.bottom - cell.top]).map(([x, y]) => [
        cell.left + x,
        cell.top + y,
      ]);
      const held = inside.find((at) => areaHolds(each, ...at));
      fc.pre(held !== undefined);
      expect(reachesInto(each, cornersOf(cell))).toBe(true);
      expect(areaComesWithin(each, [cell.left, cell.top], distanceBetween(held, [cell.left, cell.top]))).toBe(true);
    });
  });

  it.each([
    ["a square that shares an edge", square(2, 0, 2), false],
    ["a square that shares a corner", square(2, 2, 2), false],
    ["the same square", square(0, 0, 2), true],
    ["a square within", square(0.5, 0.5, 1), true],
    [
      "a diamond that touches all four sides",
      polygon([
        [
          [1, 0],
          [2, 1],
          [1, 2],
          [0, 1],
        ],
      ]),
      true,
    ],
    ["a disc that touches a side", disc([3, 1], 1), false],
    ["a disc within", disc([1, 1], 1), true],
    ["a frame whose hole it is", polygon(square(-1, -1, 4).outer.rings, square(0, 0, 2).outer.rings), false],
  ])("knows whether a box is reached by %s", (_, each, reached) => {
    expect(reachesInto(areaOf([each]), cornersOf({ left: 0, top: 0, right: 2, bottom: 2 }))).toBe(reached);
  });
});

describe("a ribbon", () => {
  it("holds all that is beside its line, and nothing beyond a square corner's reach", () => {
    check(fc.array(point, { minLength: 2, maxLength: 5 }), whole(1, 4), (points, width) => {
      const area = ribbon(points, width);
      const legs = points
        .slice(1)
        .map((b, i) => [points[i], b])
        .filter(([a, b]) => distanceBetween(a, b) > 0);
      for (const at of scatter(60)) {
        const gaps = legs.map(([a, b]) => distanceToSegment(...at, ...a, ...b));
        const least = Math.min(...gaps);
        const pastAnEnd = [points[0], points.at(-1)].some((end) => distanceBetween(end, at) <= least + 1e-9);
        if (least < width / 2 && !pastAnEnd) expect(areaHolds(area, ...at)).toBe(true);
        if (least > width / Math.SQRT2) expect(areaHolds(area, ...at)).toBe(false);
      }
    });
  });

  it("has flat ends and square corners", () => {
    const bend = ribbon(
      [
        [0, 0],
        [4, 0],
        [4, 4],
      ],
      2,
    );
    expect(
      [
        [-0.1, 0],
        [0, 1],
        [4.9, -0.9],
        [4, 4.1],
      ].map((at) => areaHolds(bend, ...at)),
    ).toEqual([false, true, true, false]);
  });
});

describe("the outline of blocks", () => {
  it("surrounds just their cells, with a point only where it turns", () => {
    check(fc.array(box, { minLength: 1, maxLength: 12 }), (blocks) => {
      const rings = outlineOfBlocks(blocks);
      const loops = loopsOf(rings);
      const wrong = scatter(200, [17, 17]).filter(
        (at) => (locate(loops, ...at) === "inside") !== blocks.some((block) => boxHolds(block, ...at)),
      );
      expect(wrong).toEqual([]);
      for (const ring of rings)
        expect(ring.filter((a, i) => a.some((value, axis) => value === ring.at(i - 2)[axis]))).toEqual([]);
    });
  });
});

describe("the index of boxes", () => {
  it("misses no box at a point or near a line, and keeps their order", () => {
    check(fc.array(box, { maxLength: 120, size: "max" }), line, whole(0, 2), (boxes, [a, b], margin) => {
      const items = boxes.map((each, position) => ({ box: each, position }));
      const index = indexBoxes(items);
      const positions = (found, wanted) => found.filter(wanted).map(({ position }) => position);
      const holdsStart = (item) => boxHolds(item.box, ...a);
      const isPassed = (item) =>
        [0, ...SHARES, 1].some((share) => boxHolds(item.box, ...pointAlong(a, b, share), margin));
      expect(positions(boxesAt(index, ...a), holdsStart)).toEqual(positions(items, holdsStart));
      expect(positions(boxesAlong(index, a, b, margin), isPassed)).toEqual(positions(items, isPassed));
    });
  });
});
