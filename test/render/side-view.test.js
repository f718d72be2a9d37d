import fc from "fast-check";
import { expect, it } from "vitest";
import { measure, spansHold } from "../../src/geometry/spans.ts";
import { createScene, look } from "../../src/index.ts";
import { paintSideView, sideViewOf } from "../../src/render/index.ts";
import "../../src/systems/index.ts";
import { changed, painted } from "./canvas.js";

const QUESTION = { from: "a", to: "b" };
const levels = [
  { id: "hall", elevation: 0 },
  { id: "loft", elevation: 2 },
];
const crossing = (x, fields) => ({
  type: "wall",
  line: [
    [x, 0],
    [x, 8],
  ],
  ...fields,
});

/** From (1, 4) to (9, 4), in squares. Both are 1.2 high. */
function viewOf({ a, b, ...more }) {
  const creatures = [
    { id: "a", at: [1, 4], ...a },
    { id: "b", at: [9, 4], ...b },
  ];
  const scene = createScene({ system: "5e", unit: "square", size: [12, 8], creatures, ...more });
  const answer = look(scene, QUESTION);
  return { scene, answer, view: sideViewOf(scene, QUESTION, answer) };
}

it.each([
  ["open ground", {}, false],
  ["a full wall", { terrain: [crossing(5)] }, false],
  ["a low wall behind a full one", { terrain: [crossing(5), crossing(7, { height: 0.5 })] }, false],
  ["a low wall behind the target", { terrain: [crossing(11, { height: 0.5 })] }, false],
  [
    "a full wall upstairs",
    { levels, terrain: [crossing(5, { level: "loft" })], a: { level: "loft" }, b: { level: "loft" } },
    false,
  ],
  ["fog", { terrain: [{ type: "fog" }] }, false],
  ["a low wall", { terrain: [crossing(5, { height: 0.5 })] }, true],
  ["a low wall under d20", { system: "d20", terrain: [crossing(5, { height: 0.5 })] }, true],
  ["a cloud overhead", { terrain: [{ type: "fog", altitude: 2, rect: [4, 0, 2, 8] }] }, true],
  ["a hill", { terrain: [{ type: "hill", elevation: 2, rect: [4, 0, 2, 8] }] }, true],
  ["a flier", { b: { altitude: 3 } }, true],
  ["a floor", { levels, b: { level: "loft" } }, true],
])("whether height bears on %s", (_, contents, matters) => {
  expect(viewOf(contents).view.matters).toBe(matters);
});

it.each([
  ["a wall", { terrain: [crossing(5)] }, [4, 0.9]],
  ["a low wall under d20, at its top", { system: "d20", terrain: [crossing(5, { height: 0.5 })] }, [4, 0.5]],
  ["a floor", { levels, b: { level: "loft" } }, [(8 * 0.8) / 1.4, 2]],
  ["a floor, straight up", { levels, b: { level: "loft", at: [1, 4] } }, [0, 2]],
])("marks where the line is stopped by %s", (_, contents, stop) => {
  expect(viewOf(contents).view).toMatchObject({ hidden: [0, 1], stop: stop.map((value) => expect.closeTo(value, 6)) });
});

it("shows an obstacle that hides the target from beside the line", () => {
  const { view } = viewOf({
    terrain: [
      {
        type: "wall",
        height: 0.8,
        line: [
          [8, 0],
          [8, 3.9],
        ],
      },
    ],
  });
  expect(measure(view.hidden)).toBeGreaterThan(0.5);
  expect(view.met).toMatchObject([{ from: expect.closeTo(7, 6), top: 0.8 }]);
});

it("what is drawn as hidden is what the drawn walls and floors hide", () => {
  const length = (min, max) => fc.integer({ min: 7 * min, max: 7 * max }).map((sevenths) => sevenths / 7 + 0.013);
  const level = fc.constantFrom("hall", "loft");
  const wall = fc.tuple(
    length(3, 8),
    fc.record({ level, height: length(0, 2), altitude: fc.oneof(fc.constant(0), length(0, 1)) }),
  );
  const end = fc.record({
    level,
    height: length(0, 1).map((height) => height + 0.31),
    altitude: fc.constantFrom(0, 0, 0.29),
  });
  const property = fc.property(fc.array(wall, { maxLength: 3 }), length(2, 8), end, end, (walls, edge, a, b) => {
    const terrain = [
      { type: "floor", level: "loft", rect: [0, 0, edge, 8] },
      ...walls.map((each) => crossing(...each)),
    ];
    const { view, answer } = viewOf({ levels, terrain, a, b });
    const { observer, target, pieces, floors, hidden } = view;
    expect(1 - measure(hidden)).toBeCloseTo(answer.exposed, 6);
    for (let share = 0.0317; share < 1; share += 0.1) {
      const heightAt = (x) =>
        observer.top + ((target.feet + share * (target.top - target.feet) - observer.top) * x) / target.x;
      const isHit = [...pieces, ...floors].some(({ from, to, bottom, top }) => {
        const heights = [Math.max(0, from), Math.min(target.x, to)].map(heightAt);
        return to > 0 && from < target.x && Math.min(...heights) < top && Math.max(...heights) > bottom;
      });
      expect(spansHold(hidden, share)).toBe(isHit);
    }
  });
  fc.assert(property, { numRuns: 60 });
});

it("paints the hidden part of the target", () => {
  const { scene, view } = viewOf({ terrain: [crossing(8, { height: 0.8 })] });
  const picture = (changes) =>
    painted(scene, {}, { paint: (surface) => paintSideView(surface, { ...view, ...changes }) });
  // Its feet are at the bottom right.
  const feet = (changes) => picture(changes).box(9, 6, 1.2, 1);
  expect(changed(feet({}), feet({ hidden: [0.8, 1] }))).toBeGreaterThan(200);
});

it("paints a railing that hides nothing more faintly than a low wall", () => {
  const picture = (...terrain) => {
    const { scene, view } = viewOf({ terrain });
    return painted(
      scene,
      {},
      { paint: (surface) => paintSideView(surface, { ...view, met: [], exposed: [], hidden: [] }) },
    ).data;
  };
  const ink = (fields) => changed(picture(crossing(5, { type: "railing", ...fields })), picture(), 12);
  expect(ink({})).toBeGreaterThan(0);
  expect(ink({})).toBeLessThan(ink({ type: "wall", height: 0.6 }));
});
