import fc from "fast-check";
import { expect, test } from "vitest";
import { createScene, move, route } from "../../src/index.ts";
import { band, cellOf, gridScenes, sceneOf } from "./movement-scenes.js";

const numRuns = Number(process.env.RUNS ?? 100);
const RULES = ["alternating", "equal", "euclidean"];

/** In squares, across the longer leg. */
function strayOf([ax, ay], [bx, by], [x, y]) {
  return Math.abs((x - ax) * (by - ay) - (y - ay) * (bx - ax)) / Math.max(Math.abs(bx - ax), Math.abs(by - ay));
}

test.each(RULES)("over open ground, every %s step is within half a square of the line", (diagonals) => {
  const scene = sceneOf({ diagonals })([], { at: "A1" });
  const anywhere = fc.tuple(fc.nat(19), fc.nat(11)).map((cell) => cell.map((value) => value + 0.5));
  fc.assert(
    fc.property(anywhere, anywhere, fc.nat(1), (from, to, diagonals) => {
      const { path } = route(scene, { who: "a", from, to, spent: { cost: 0, diagonals } });
      expect(path.filter((at) => strayOf(from, to, at) > 0.5)).toEqual([]);
    }),
    { examples: [[[0.5, 0.5], [12.5, 6.5], 0]] },
  );
});

test.each(RULES)("a %s route leaves the line only to pass a rock", (diagonals) => {
  const scene = sceneOf({ diagonals })([{ type: "rock", cells: ["G4:G5"] }], { at: "A5" });
  expect(
    route(scene, { who: "a", to: "M5" })
      .path.map(([, y]) => y + 0.5)
      .join(""),
  ).toBe("555566655555");
});

test.each(RULES)("a %s route swerves round a foe", (diagonals) => {
  const scene = sceneOf({ diagonals })([], { at: "A5" }, { creatures: [{ id: "foe", side: "them", at: "D5" }] });
  expect(move(scene, { who: "a", path: route(scene, { who: "a", to: "H5" }).path }).possible).toBe(true);
});

test("a route takes no free dip towards a line that it cannot follow", () => {
  const scene = sceneOf({ diagonals: "equal" })(
    [
      { type: "rock", cells: ["B2:D5", "J2:L5", "E5:I5"] },
      { type: "rock", cells: ["B6:L12"] },
    ],
    { at: "A4" },
  );
  const { path } = route(scene, { who: "a", to: "M4" });
  expect(path.filter(([x]) => x > 1 && x < 12).map(([, y]) => y)).toEqual(Array(11).fill(0.5));
});

test.each(RULES)("a %s route takes the nearer side of a rock, and wades a river where the line does", (diagonals) => {
  const build = sceneOf({ diagonals });
  const round = route(build([{ type: "rock", cells: ["J5:J8"] }], { at: "A5" }), { who: "a", to: "T5" });
  expect(new Set(round.path.map(([, y]) => y))).toEqual(new Set([4.5, 3.5]));
  const wading = route(build([band(9, 1, { type: "river" })], { at: "A1" }), { who: "a", to: "T8" });
  expect(wading.path.filter((at) => strayOf(wading.start, wading.end, at) > 1)).toEqual([]);
});

test.each([1, 2])("among anything, a creature %d across follows the line when that costs no more", (size) => {
  fc.assert(
    fc.property(gridScenes({ size, levels: true }), cellOf(size), (data, to) => {
      const scene = createScene(data);
      const { cost, start, path = [] } = route(scene, { who: "a", to, climb: true });
      const count = start ? Math.max(...to.map((value, axis) => Math.abs(value - start[axis]))) : 0;
      // With an odd count, no step falls half way between two squares.
      fc.pre(count % 2 === 1);
      const line = Array.from({ length: count }, (_, i) =>
        start.map((value, axis) => value + Math.round(((to[axis] - value) * (i + 1)) / count)),
      );
      const along = move(scene, { who: "a", path: line });
      fc.pre(along.possible && along.hazards.length === 0 && along.cost < cost + 1e-9);
      expect(path).toEqual(line);
    }),
    { numRuns },
  );
});
