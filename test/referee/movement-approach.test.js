import fc from "fast-check";
import { expect, test } from "vitest";
import { attack, coveredRoute, createScene, look, move, reach, reviseScene, vantage } from "../../src/index.ts";
import { coverGrades } from "../../src/rules/lookup.ts";
import { openRulebook } from "../../src/rules/rulebook.ts";
import { cellOf, gridScenes, HEXES, LAYOUTS, plainDijkstra, SQUARES, spot, tables } from "./movement-scenes.js";

const numRuns = Number(process.env.RUNS ?? 10);
const bow = { name: "bow", kind: "ranged", range: 5 };

const withGuard = (data, at) => ({ ...data, creatures: [...data.creatures, { id: "guard", side: "watch", at }] });

function standingAt(scene, at) {
  const { creatures } = scene.data;
  return reviseScene(scene, { creatures: creatures.with(0, { ...creatures[0], at }) });
}

const isSeenAt = (scene, at) => look(standingAt(scene, at), { from: "guard", to: "a" }).perceives;

test.each([
  [1, SQUARES],
  [3, SQUARES],
  [1, HEXES[0]],
  [3, HEXES[1]],
])("a covered route of size %d is the best trade that `look` and `move` allow (%#)", (size, layout) => {
  const caution = 3;
  fc.assert(
    fc.property(
      gridScenes({ size, levels: true, layout }),
      cellOf(1, layout),
      cellOf(size, layout),
      (field, post, to) => {
        const data = withGuard(field, post);
        data.creatures = data.creatures.with(0, { ...data.creatures[0], conditions: [] });
        const scene = createScene(data);
        const answer = coveredRoute(scene, { who: "a", to, side: "watch", caution });
        fc.pre(answer.possible);
        for (const { path, seenAt } of [answer.covered, answer.shortest]) {
          expect(seenAt).toEqual(path.filter((at) => isSeenAt(scene, at)));
        }
        const least = plainDijkstra(data, { weightAt: (at) => (isSeenAt(scene, at) ? 1 + caution : 1) });
        expect(answer.covered.cost + caution * answer.covered.inSight).toBeCloseTo(least.get(String(to)), 5);
      },
    ),
    { numRuns },
  );
});

test("gridless, a covered route can be walked, is no worse a trade, and is seen where `look` says", () => {
  fc.assert(
    fc.property(tables, spot, spot, (table, post, to) => {
      const scene = createScene(withGuard(table, post));
      const { possible, covered, shortest } = coveredRoute(scene, { who: "a", to, side: "watch", caution: 5 });
      fc.pre(possible);
      expect(move(scene, { who: "a", path: covered.path })).toMatchObject({
        possible,
        cost: expect.closeTo(covered.cost, 6),
        hazards: [],
      });
      expect(covered.cost + 5 * covered.inSight).toBeLessThanOrEqual(shortest.cost + 5 * shortest.inSight + 1e-6);
      // Sight is judged at the middle of each half inch.
      const judged = covered.seenAt.filter((at) =>
        at.every((value) => Math.abs(2 * value - Math.round(2 * value)) > 1e-6),
      );
      for (const at of judged)
        expect(
          isSeenAt(
            scene,
            at.map((value) => Math.floor(2 * value) / 2 + 0.25),
          ),
        ).toBe(true);
    }),
    { numRuns },
  );
});

test.each([{}, undefined])("a covered route goes behind a wall that the cheapest does not", (grid) => {
  const terrain = [
    {
      type: "wall",
      line: [
        [3, 4],
        [17, 4],
      ],
    },
  ];
  const creatures = [
    { id: "a", at: [1.5, 5.5] },
    { id: "guard", at: [10.5, 11.5] },
  ];
  const scene = createScene({ unit: "square", size: [20, 12], grid, terrain, creatures });
  const { covered, shortest } = coveredRoute(scene, { who: "a", to: [18.5, 5.5], side: "guard" });
  expect(shortest).toMatchObject({ cost: 17, inSight: 17 });
  expect(covered.inSight).toBeLessThan(9);
  expect(covered.path.some(([, y]) => y < 4)).toBe(true);
});

function judgedAt(scene, at) {
  const there = standingAt(scene, at);
  const { possible, hitChance } = attack(there, { from: "a", to: "guard", weapon: bow });
  const { cover, concealment } = look(there, { from: "guard", to: "a" });
  return possible ? [{ at, hitChance, cover, concealment }] : [];
}

test.each(LAYOUTS)(
  "on $name, vantage lists just the cells in reach where `attack` is possible, best odds and cover first",
  (layout) => {
    fc.assert(
      fc.property(gridScenes({ size: 1, levels: true, layout }), cellOf(1, layout), (field, post) => {
        const scene = createScene(withGuard(field, post));
        const { places } = vantage(scene, { who: "a", target: "guard", weapon: bow });
        const expected = reach(scene, { who: "a" }).cells.flatMap(({ at, cost }) =>
          judgedAt(scene, at).map((place) => ({ ...place, cost })),
        );
        const byPlace = (p, q) => p.at[0] - q.at[0] || p.at[1] - q.at[1];
        expect(places.toSorted(byPlace)).toMatchObject(expected.sort(byPlace));
        const ranks = places.map(
          ({ hitChance, cover }) => 1e4 * hitChance + coverGrades(openRulebook()).indexOf(cover),
        );
        expect(ranks).toEqual(ranks.toSorted((p, q) => q - p));
      }),
      { numRuns: 2 * numRuns },
    );
  },
);

test("gridless, each vantage is as `attack` and `look` have it", () => {
  let listed = 0;
  fc.assert(
    fc.property(tables, spot, (table, post) => {
      const scene = createScene(withGuard(table, post));
      const { places } = vantage(scene, { who: "a", target: "guard", weapon: bow, budget: 3 });
      expect(places).toMatchObject(places.flatMap(({ at }) => judgedAt(scene, at)));
      for (const { cost } of places) expect(cost).toBeLessThanOrEqual(3 * 1.01);
      listed += places.length;
    }),
    { numRuns },
  );
  expect(listed).toBeGreaterThan(0);
});
