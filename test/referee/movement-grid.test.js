import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createScene, move, reach, reviseScene, route } from "../../src/index.ts";
import { cellOf, gridScenes, LAYOUTS, plainDijkstra } from "./movement-scenes.js";

const numRuns = Number(process.env.RUNS ?? 10);
const paces = fc.constantFrom("walk", "walk", "charge");

// A plain search over places cannot tell which level a creature of even size came from, so its ground is flat here.
describe.each(LAYOUTS.flatMap((layout) => [1, 2, 3].map((size) => ({ layout, size, levels: size !== 2 }))))(
  "on $layout.name, a creature $size across",
  (sort) => {
    test("its route to every place costs what a plain Dijkstra finds, and what `move` charges", () => {
      fc.assert(
        fc.property(gridScenes(sort), paces, fc.boolean(), (data, pace, climb) => {
          const scene = createScene(data);
          const least = plainDijkstra(data, { pace, climb });
          for (const to of sort.layout.placesFor(sort.size)) {
            const found = route(scene, { who: "a", to, pace, climb });
            expect(found.possible, `to ${to}`).toBe(least.has(String(to)));
            if (!found.possible) continue;
            expect(found.cost, `to ${to}`).toBeCloseTo(least.get(String(to)), 7);
            const { cost, checks, fits } = found;
            expect(move(scene, { who: "a", pace, path: found.path })).toMatchObject({
              possible: true,
              cost,
              checks,
              fits,
              end: to,
            });
          }
        }),
        { numRuns },
      );
    });

    test("a place is in reach exactly when some move to it fits", () => {
      fc.assert(
        fc.property(gridScenes(sort), paces, (data, pace) => {
          const { cells } = reach(createScene(data), { who: "a", pace });
          const listed = (entries) => entries.map(([at, cost]) => `${at}: ${cost.toFixed(6)}`).sort();
          expect(listed(cells.map(({ at, cost }) => [at, cost]))).toEqual(
            listed([...plainDijkstra(data, { pace, fitting: true })]),
          );
        }),
        { numRuns },
      );
    });
  },
);

test.each(LAYOUTS)(
  "on uneven ground, a large creature's reach and routes agree with each other and with `move`: $name",
  (layout) => {
    fc.assert(
      fc.property(gridScenes({ size: 2, levels: true, layout }), fc.boolean(), (data, climb) => {
        const scene = createScene(data);
        const reached = new Map(
          reach(scene, { who: "a", climb, budget: 1000 }).cells.map(({ at, cost }) => [String(at), cost]),
        );
        for (const to of layout.placesFor(2)) {
          const found = route(scene, { who: "a", to, climb });
          if (!found.possible) expect(reached.has(String(to))).toBe(false);
          else if (!found.reasons.some(({ text }) => text.includes("whole phase"))) {
            expect(reached.get(String(to))).toBeCloseTo(found.cost, 7);
            expect(move(scene, { who: "a", path: found.path })).toMatchObject({ possible: true, hazards: [] });
          }
        }
      }),
      { numRuns },
    );
  },
);

test.each(LAYOUTS)("each turn of a long route is a move that fits: $name", (layout) => {
  fc.assert(
    fc.property(gridScenes({ size: 1, levels: true, layout }), cellOf(1, layout), (data, to) => {
      let scene = createScene(data);
      const found = route(scene, { who: "a", to });
      let rest = found.path;
      for (const end of found.turns?.ends ?? []) {
        const steps = rest.findIndex((at) => String(at) === String(end)) + 1;
        expect(move(scene, { who: "a", path: rest.slice(0, steps) })).toMatchObject({ possible: true, fits: true });
        rest = rest.slice(steps);
        scene = reviseScene(scene, {
          creatures: scene.data.creatures.with(0, { ...data.creatures[0], at: end, conditions: [] }),
        });
      }
      if (found.turns?.count) expect(rest).toEqual([]);
    }),
    { numRuns: 8 * numRuns },
  );
});

test.each(LAYOUTS)(
  "answers do not depend on what was asked before, or on the edits that led to a scene: $name",
  (layout) => {
    const gate = {
      type: "door",
      line: [
        [4, 0],
        [4, 7],
      ],
    };
    fc.assert(
      fc.property(
        gridScenes({ size: 1, levels: true, layout }),
        fc.array(fc.tuple(cellOf(1, layout), cellOf(1, layout), fc.boolean()), { minLength: 6 }),
        (data, asks) => {
          let scene = createScene({ ...data, terrain: [gate, ...data.terrain] });
          for (const [from, to, open] of asks) {
            const { terrain } = scene.data;
            if (open !== terrain[0].open) scene = reviseScene(scene, { terrain: terrain.with(0, { ...gate, open }) });
            const fresh = createScene(scene.data);
            expect(route(scene, { who: "a", from, to })).toEqual(route(fresh, { who: "a", from, to }));
            expect(reach(scene, { who: "a", from })).toEqual(reach(fresh, { who: "a", from }));
          }
        },
      ),
      { numRuns: 2 * numRuns },
    );
  },
);
