import fc from "fast-check";
import { expect, test } from "vitest";
import { coveredRoute, createScene, move, reach, reviseScene, route } from "../../src/index.ts";
import { moverOf, occupantAt } from "../../src/referee/movement/mover.ts";
import { fineCost, startsClear } from "./fine-search.js";
import { gapToRings, ringsHold, scatter } from "./messes.js";
import { overlaps, spot, TABLE_SIZE, tables } from "./movement-scenes.js";

const numRuns = Number(process.env.RUNS ?? 15);
const clearTables = tables.filter((data) => startsClear(createScene(data)));

const JOURNEYS = [
  ["anywhere", fc.record({ data: tables, to: spot })],
  ["from or to an overlap", overlaps],
];

test.each(JOURNEYS)("a route's path, given to `move`, costs what the route said: %s", (_, journeys) => {
  fc.assert(
    fc.property(journeys, fc.boolean(), ({ data, to }, climb) => {
      const scene = createScene(data);
      const found = route(scene, { who: "a", to, climb });
      fc.pre(found.possible);
      const { cost, checks, fits } = found;
      const moved = move(scene, { who: "a", path: found.path });
      expect(moved).toMatchObject({ possible: true, cost: expect.closeTo(cost, 6), checks, fits, hazards: [] });
      expect(moved.end).toEqual(to.map((value) => expect.closeTo(value, 8)));
      if (!climb) expect(moved.legs.map(({ paidFor }) => paidFor)).not.toContain("cliff");
    }),
    { numRuns: 10 * numRuns },
  );
});

test.each(JOURNEYS)("%s, a route is within a hundredth of a much finer search", (_, journeys) => {
  fc.assert(
    fc.property(journeys, fc.boolean(), ({ data, to }, climb) => {
      const scene = createScene(data);
      fc.pre(!occupantAt(moverOf(scene, { who: "a" }), to));
      const found = route(scene, { who: "a", to, climb });
      expect(found.cost ?? Infinity).toBeLessThanOrEqual(1.01 * fineCost(scene, to, { climb, hint: found.path }));
    }),
    { numRuns: 2 * numRuns },
  );
});

test("a goal that overlaps a one-way wall is reached from beyond the wall's end", () => {
  const terrain = [
    {
      type: "wall",
      oneWay: "right",
      line: [
        [51, 16.9],
        [57.2, 3.5],
      ],
    },
  ];
  const scene = createScene({ unit: "ft", size: [100, 70], terrain, creatures: [{ id: "a", at: [52.63, 37.71] }] });
  const to = [52.75, 16.25];
  const byHand = move(scene, { who: "a", path: [[49, 20], to] });
  expect(byHand.possible).toBe(true);
  expect(route(scene, { who: "a", to }).cost).toBeLessThanOrEqual(byHand.cost);
  expect(ringsHold(reach(scene, { who: "a" }).area, to)).toBe(true);
});

test("a covered route from or to an overlap is there when a route is, and `move` accepts it", () => {
  fc.assert(
    fc.property(overlaps, spot, ({ data, to }, at) => {
      const scene = createScene({
        ...data,
        creatures: [data.creatures[0], { id: "guard", side: "them", at, senses: { vision: 4 } }],
      });
      const { possible, covered } = coveredRoute(scene, { who: "a", to, side: "them" });
      expect(possible).toBe(route(scene, { who: "a", to }).possible);
      if (!possible) return;
      expect(move(scene, { who: "a", path: covered.path })).toMatchObject({
        possible,
        cost: expect.closeTo(covered.cost, 6),
      });
    }),
    { numRuns },
  );
});

test.each(JOURNEYS)(
  "away from its outline, a place is in reach exactly when the route to it fits: %s",
  (_, journeys) => {
    const places = scatter(80, TABLE_SIZE);
    fc.assert(
      fc.property(journeys, ({ data }) => {
        // A whole-phase crossing can fit though a cheaper way does not: the cases test those.
        const terrain = data.terrain.filter(({ height, depth }) => height !== 1 && depth !== 1);
        const scene = createScene({ ...data, terrain });
        const { area } = reach(scene, { who: "a" });
        const wrong = places.filter((to) => {
          const { fits = false } = route(scene, { who: "a", to });
          return ringsHold(area, to) !== fits && gapToRings(area, to) > 0.15 && !isSliver(scene, to, fits);
        });
        expect(wrong).toEqual([]);
      }),
      { numRuns },
    );
  },
);

/** The outline is drawn from tests a quarter of an inch apart, so it may miss a strip that is narrower. */
function isSliver(scene, [x, y], fits) {
  const around = [-0.2, 0.2].flatMap((dx) => [-0.2, 0.2].map((dy) => [x + dx, y + dy]));
  const onTable = around.filter((to) => to.every((value, axis) => value >= 0 && value <= TABLE_SIZE[axis]));
  return onTable.filter((to) => (route(scene, { who: "a", to }).fits ?? false) !== fits).length >= 2;
}

test("each turn of a long route can be made in one move", () => {
  fc.assert(
    fc.property(clearTables, spot, (data, to) => {
      const scene = createScene(data);
      const found = route(scene, { who: "a", to });
      fc.pre(found.possible && found.turns.count > 0);
      const { ends } = found.turns;
      expect(ends.at(-1)).toEqual(found.end);
      if (found.reasons.some(({ text }) => text.includes("whole phase"))) return;
      expect(ends.length).toBeGreaterThanOrEqual(Math.ceil(found.cost / found.budget - 1e-9));
      ends.forEach((end, i) => {
        const { cost } = route(scene, { who: "a", from: ends[i - 1], to: end });
        expect(cost).toBeLessThanOrEqual(1.01 * found.budget);
      });
    }),
    { numRuns: 3 * numRuns },
  );
});

test("answers do not depend on what was asked before", () => {
  fc.assert(
    fc.property(tables, fc.array(fc.tuple(spot, spot, fc.boolean()), { minLength: 5, maxLength: 5 }), (data, asks) => {
      let scene = createScene(data);
      for (const [at, to, climb] of asks) {
        const { creatures } = scene.data;
        scene = reviseScene(scene, { creatures: creatures.with(0, { ...creatures[0], at }) });
        expect(route(scene, { who: "a", to, climb })).toEqual(route(createScene(scene.data), { who: "a", to, climb }));
      }
    }),
    { numRuns },
  );
});
