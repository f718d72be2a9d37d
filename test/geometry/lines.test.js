import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { areaOf, disc } from "../../src/geometry/area.ts";
import { distanceToEdge, edgesAlong, edgesAround, indexEdges, isOnEdge } from "../../src/geometry/edges.ts";
import { meshOf } from "../../src/geometry/mesh.ts";
import { distanceBetween, EPSILON, pointAlong } from "../../src/geometry/point.ts";
import { shadowOn } from "../../src/geometry/shadow.ts";
import { spansHold } from "../../src/geometry/spans.ts";
import { touches } from "../../src/geometry/touch.ts";
import { CLEAR, ENDS_ON_EDGE, STOPS, trace } from "../../src/geometry/trace.ts";
import { apexOf, NONE, sideOfVertex } from "../../src/geometry/triangulation.ts";

const numRuns = Number(process.env.RUNS ?? 300);
const whole = (min, max) => fc.integer({ min, max });
const point = fc.tuple(whole(0, 10), whole(0, 10));
const farPoint = fc.tuple(whole(-4, 14), whole(-4, 14));
const segmentOf = (end) => fc.tuple(end, end).filter(([a, b]) => distanceBetween(a, b) > 0);
const walls = fc.array(segmentOf(point), { minLength: 1, maxLength: 12 });
const indexOf = (segments) => indexEdges(segments.map((line) => ({ lines: [line] })));

// With whole coordinates, this arithmetic is exact.
const turn = (a, b, c) => Math.sign((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));
const liesOn = (p, [a, b]) => turn(a, b, p) === 0 && (p[0] - a[0]) * (p[0] - b[0]) + (p[1] - a[1]) * (p[1] - b[1]) <= 0;
const straddles = ([a, b], [p, q]) => turn(a, b, p) * turn(a, b, q) < 0;
const meet = (s, t) =>
  (straddles(s, t) && straddles(t, s)) || s.some((end) => liesOn(end, t)) || t.some((end) => liesOn(end, s));

/** Turns, shrinks and shifts the plane, so that what met exactly now meets only to within rounding. */
const motion = fc.constantFrom(
  (p) => p,
  ([x, y]) => [x / 3 + 0.1, y / 3 - 700.7],
  ([x, y]) => [0.6 * x - 0.8 * y, 0.8 * x + 0.6 * y + 1 / 7],
);

describe("the index of edges", () => {
  it("stops just the lines that touch a wall, through ends and along walls too", () => {
    const lines = fc.array(segmentOf(farPoint), { minLength: 30, maxLength: 30 });
    fc.assert(
      fc.property(walls, lines, motion, (segments, lines, move) => {
        const edges = indexOf(segments.map((segment) => segment.map(move)));
        const modes = new Uint8Array(segments.length).fill(STOPS);
        const throughEnds = segments.map(([p], i) => [lines[i][0], pointAlong(lines[i][0], p, 2)]);
        const alongWalls = segments.map(([p, q]) => [pointAlong(p, q, -1), pointAlong(p, q, 2)]);
        for (const line of [...lines, ...throughEnds, ...alongWalls].filter(([a, b]) => distanceBetween(a, b) > 0)) {
          const met = segments.flatMap((segment, edge) => (meet(segment, line) ? [edge] : []));
          const stop = trace(edges, modes, ...line.map(move));
          if (stop === ENDS_ON_EDGE) expect(line.some((end) => segments.some((wall) => liesOn(end, wall)))).toBe(true);
          else expect(met.length === 0 ? [CLEAR] : met).toContain(stop);
          const found = edgesAlong(edges, ...line.map(move));
          expect(found.filter((edge) => touches(edges, edge, ...line.map(move)).length > 0).sort()).toEqual(met.sort());
        }
      }),
      { numRuns: numRuns / 2 },
    );
  });

  it("finds just the edges round a point", () => {
    fc.assert(
      fc.property(walls, point, farPoint, whole(0, 5), (segments, centre, at, radius) => {
        const edges = indexEdges([...segments.map((line) => ({ lines: [line] })), { area: areaOf([disc(centre, 2)]) }]);
        const within = (limit) =>
          [...edges.owners.keys()].filter((edge) => distanceToEdge(edges, edge, ...at) <= limit + EPSILON);
        expect(edgesAround(edges, at, radius).sort()).toEqual(within(radius).sort());
        expect(isOnEdge(edges, ...at)).toBe(within(0).length > 0);
      }),
      { numRuns },
    );
  });
});

describe("a shadow on a screen", () => {
  const shape = fc.oneof(
    segmentOf(point).map((line) => ({ lines: [line] })),
    fc.tuple(point, whole(1, 3)).map(([centre, radius]) => ({ area: areaOf([disc(centre, radius)]) })),
  );

  it("covers just the points whose lines touch the edge", () => {
    fc.assert(
      fc.property(shape, farPoint, segmentOf(farPoint), (drawn, eye, [a, b]) => {
        const edges = indexEdges([drawn]);
        fc.pre(turn(a, b, eye) !== 0 && !isOnEdge(edges, ...eye));
        fc.pre(
          drawn.lines ? !drawn.lines[0].every((end) => turn(a, b, end) === 0) : touches(edges, 0, a, b).length === 0,
        );
        const spans = shadowOn(edges, 0, eye, a, b);
        for (let share = 0.0137; share < 1; share += 0.0431) {
          expect(spansHold(spans, share)).toBe(touches(edges, 0, eye, pointAlong(a, b, share)).length > 0);
        }
      }),
      { numRuns: 3 * numRuns },
    );
  });
});

describe("the mesh", () => {
  /** Every triangle turns the right way, and the sides pinned for each edge add up to its length. */
  function expectSound(segments) {
    const edges = indexOf(segments);
    const { triangles, shared } = meshOf(edges);
    const { tail, next, constraints, xy, halves } = triangles;
    const at = (half) => [xy[2 * tail[half]], xy[2 * tail[half] + 1]];
    const missing = Array.from(edges.owners, (owner) => distanceBetween(...segments[owner]));
    const edgesUnder = (constraint) => shared[constraint - edges.count]?.flatMap(edgesUnder) ?? [constraint];
    let inverted = 0;
    for (let half = 0; half < halves; half++) {
      if (next[half] === NONE) continue;
      if (!(sideOfVertex(triangles, tail[half], tail[half ^ 1], apexOf(triangles, half)) > 0)) inverted++;
      const constraint = constraints[half >> 1];
      for (const edge of constraint < 0 ? [] : edgesUnder(constraint)) {
        missing[edge] -= distanceBetween(at(half), at(half ^ 1)) / 2;
      }
    }
    expect({ inverted, gaps: missing.filter((length) => length > 1e-7) }).toEqual({ inverted: 0, gaps: [] });
  }

  it("holds walls that coincide, overlap and cross, exactly or all but", () => {
    const jitter = fc.constantFrom(0, 1e-15, 1e-12, 3e-10, 1e-9, 3e-9, 1e-7);
    const few = fc.tuple(whole(0, 4), whole(0, 4));
    const tangle = fc.array(segmentOf(few), { maxLength: 60, size: "max" });
    fc.assert(
      fc.property(tangle, motion, jitter, (segments, move, error) => {
        let count = 0;
        expectSound(
          segments.map((ends) => ends.map((end) => move(end).map((value) => value + error * Math.sin((++count) ** 2)))),
        );
      }),
      { numRuns },
    );
  });

  const spoke = (i, reach) => [reach * Math.cos(i * 0.031), reach * Math.sin(i * 0.031)];
  it.each([
    ["no walls", []],
    ["a hundred walls through one point", Array.from({ length: 100 }, (_, i) => [spoke(i, 9), spoke(i, -7)])],
    ["a round room", Array.from({ length: 200 }, (_, i) => [spoke(i, 9), spoke(i + 1, 9)])],
    ["a wall drawn over itself", Array.from({ length: 50 }, (_, i) => [spoke(20, i), spoke(20, 2 * i + 3)])],
    [
      "walls at the furthest coordinates",
      [
        [
          [-1e6, 1e6],
          [1e6, -1e6],
        ],
        [
          [0, 0],
          [1e-3, 0],
        ],
        [
          [1e6, 1e6],
          [-1, -1],
        ],
      ],
    ],
  ])("holds %s", (_, segments) => expectSound(segments));
});
