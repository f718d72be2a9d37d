// The searches under each game's rules, against slow and plain ones.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { coveredRoute, createScene, move, reach, reviseScene, route, vantage } from "../../src/index.ts";
import { paceNames } from "../../src/rules/index.ts";
import { fineCost } from "./fine-search.js";
import { gapToRings, ringsHold, scatter } from "./messes.js";
import { cellOf, gridScenes, LAYOUTS, plainDijkstra, spot, TABLE_SIZE, tables } from "./movement-scenes.js";

const numRuns = Number(process.env.RUNS ?? 3);
const some = (...values) => fc.constantFrom(...values);

describe.each(["5e", "5e-2014", "pf2e"])("under %s", (system) => {
  const names = paceNames(createScene({ system, unit: "ft", size: [5, 5] }).board.rules);
  const paces = fc.oneof(some(names[0]), some(...names));
  const mover = some({}, {}, { swimSpeed: 5, climbSpeed: 4 }, { conditions: ["blinded"] });
  const others = some({}, {}, { hp: 0 }, { size: 0.5 });
  const under = (scenes) =>
    fc.tuple(scenes, mover, others).map(([data, first, rest]) => ({
      ...data,
      system,
      creatures: data.creatures.map((creature, i) => ({ ...creature, ...(i === 0 ? first : rest) })),
    }));

  test.each(LAYOUTS.flatMap((layout) => [1, 2, 3].map((size) => ({ layout, size, levels: size === 1 }))))(
    "on $layout.name, $size across: routes are the cheapest, and reach is what fits",
    (sort) => {
      fc.assert(
        fc.property(under(gridScenes(sort)), paces, fc.boolean(), (data, pace, climb) => {
          const scene = createScene(data);
          const least = plainDijkstra(data, { pace, climb });
          for (const to of sort.layout.placesFor(sort.size)) {
            const found = route(scene, { who: "a", to, pace, climb });
            expect(found.possible, `to ${to}`).toBe(least.has(String(to)));
            if (!found.possible) continue;
            expect(found.cost, `to ${to}`).toBeCloseTo(least.get(String(to)), 7);
            expect(found.legs.reduce((sum, { cost }) => sum + cost, 0)).toBeCloseTo(found.cost, 7);
          }
          const { cells, budget } = reach(scene, { who: "a", pace, climb });
          const listed = (entries) => entries.map(([at, cost]) => `${at}: ${cost.toFixed(6)}`).sort();
          expect(listed(cells.map(({ at, cost }) => [at, cost]))).toEqual(
            listed([...least].filter(([, cost]) => cost <= budget + 1e-9)),
          );
        }),
        { numRuns },
      );
    },
  );

  test("answers follow the other creatures as they move and fall", () => {
    fc.assert(
      fc.property(
        under(gridScenes({ size: 1 })),
        fc.array(fc.tuple(cellOf(1), some(0, 5)), { minLength: 3 }),
        (data, changes) => {
          let scene = createScene(data);
          for (const [at, hp] of changes) {
            scene = reviseScene(scene, { creatures: [scene.data.creatures[0], { id: "b", at, hp }] });
            expect(reach(scene, { who: "a" })).toEqual(reach(createScene(scene.data), { who: "a" }));
          }
        },
      ),
      { numRuns: 3 * numRuns },
    );
  });

  test("a covered route and a vantage cost what `move` and `reach` say", () => {
    fc.assert(
      fc.property(under(gridScenes({ size: 1, levels: true })), cellOf(1), cellOf(1), (data, at, to) => {
        const scene = createScene({ ...data, creatures: [...data.creatures, { id: "guard", side: "them", at }] });
        const { possible, covered } = coveredRoute(scene, { who: "a", to, side: "them" });
        expect(possible).toBe(route(scene, { who: "a", to }).possible);
        if (possible)
          expect(move(scene, { who: "a", path: covered.path })).toMatchObject({ possible, cost: covered.cost });
        const { cells } = reach(scene, { who: "a" });
        const { places } = vantage(scene, { who: "a", target: "guard", weapon: { name: "bow", kind: "ranged" } });
        for (const place of places) expect(cells).toContainEqual({ at: place.at, cost: place.cost });
      }),
      { numRuns: 3 * numRuns },
    );
  });

  test("gridless, a route costs what `move` charges, and is within a hundredth of a much finer search", () => {
    fc.assert(
      fc.property(under(tables), spot, fc.boolean(), (data, to, climb) => {
        const scene = createScene(data);
        const found = route(scene, { who: "a", to, climb });
        fc.pre(found.possible);
        expect(move(scene, { who: "a", path: found.path })).toMatchObject({
          possible: true,
          cost: expect.closeTo(found.cost, 6),
        });
        expect(found.cost).toBeLessThanOrEqual(1.01 * fineCost(scene, to, { climb, hint: found.path }));
      }),
      { numRuns: 2 * numRuns },
    );
  });

  test("gridless, away from its outline, a place is in reach exactly when the route to it fits", () => {
    fc.assert(
      fc.property(under(tables), paces, (data, pace) => {
        const scene = createScene(data);
        const { area } = reach(scene, { who: "a", pace });
        for (const to of scatter(30, TABLE_SIZE).filter((place) => gapToRings(area, place) > 0.15))
          expect(ringsHold(area, to), `to ${to}`).toBe(route(scene, { who: "a", to, pace }).fits === true);
      }),
      { numRuns },
    );
  });
});
