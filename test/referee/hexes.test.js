import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { areaHolds } from "../../src/geometry/area.ts";
import { createScene, look, move, reach, route } from "../../src/index.ts";
import { labelOf } from "../../src/scene/space/labels.ts";
import { directionOf } from "../../src/scene/space/tiling.ts";
import { apart, HEX_GRIDS, HEXES_HELD, hexCentre, hexesAbout, hexesUnder, hexPlaces, hexSteps } from "../hexes.js";

const SIZE = [11.3, 9];
const keyOf = ({ column, row }) => labelOf(column, row);
const anywhere = fc.tuple(...SIZE.map((length) => fc.nat(100 * length).map((hundredths) => hundredths / 100)));

describe.each(HEX_GRIDS)("$type, $shifted", (grid) => {
  const sceneOf = (more) => createScene({ unit: "square", size: SIZE, grid, ...more });
  const { space } = sceneOf().board;
  const { cells } = space;
  const hexes = hexesAbout(grid, SIZE);
  const onMap = hexes.filter((hex) => hex.onMap);

  /** Breadth first. */
  function stepsBetween(from, to) {
    let [ring, steps] = [from, 0];
    for (; !ring.some((hex) => to.includes(hex)); steps++)
      ring = hexes.filter(({ at }) => ring.some((hex) => apart(hex.at, at) < 1.01));
    return steps;
  }

  test("a hex is on the map when its centre is", () => {
    expect(hexes.filter((hex) => cells.holds({ ...hex, span: 1 }))).toEqual(onMap);
    for (const hex of onMap)
      expect(apart(sceneOf({ creatures: [{ id: "a", at: keyOf(hex) }] }).creatures[0].at, hex.at)).toBeLessThan(1e-9);
    expect(space.placesFor({ size: 1 }).count).toBe(onMap.length);
  });

  test.each([1, 2, 3, 4, 5])("a creature %d across takes the nearest place where its hexes fit", (size) => {
    const places = [1, -1].flatMap((side) => hexPlaces(grid, SIZE, size, side));
    fc.assert(
      fc.property(anywhere, (at) => {
        const centre = space.snap(at, size);
        expect(apart(centre, at)).toBeCloseTo(Math.min(...places.map((place) => apart(place, at))), 7);
        const held = cells.cellsOf(cells.blockAt(at, size)).map(keyOf);
        expect(held).toHaveLength(HEXES_HELD[size]);
        expect(held.sort()).toEqual(hexesUnder(hexes, centre, size).map(keyOf).sort());
      }),
    );
  });

  test("distance is the fewest steps between the nearest hexes", () => {
    const base = fc.record({ at: anywhere, size: fc.integer({ min: 1, max: 4 }) });
    fc.assert(
      fc.property(base, base, (a, b) => {
        const scene = sceneOf({
          creatures: [
            { id: "a", ...a },
            { id: "b", ...b },
          ],
        });
        const [from, to] = [a, b].map(({ at, size }) => hexesUnder(hexes, space.snap(at, size), size));
        expect(look(scene, { from: "a", to: "b" }).distance).toBe(stepsBetween(from, to));
      }),
      { numRuns: 25 },
    );
  });

  test("a piece of `cells` covers those hexes and no more", () => {
    fc.assert(
      fc.property(fc.subarray(onMap, { minLength: 1 }), anywhere, (painted, at) => {
        const [{ shape }] = sceneOf({ terrain: [{ type: "marsh", cells: painted.map(keyOf) }] }).terrain.pieces;
        expect(hexes.filter((hex) => areaHolds(shape.area, ...hex.at))).toEqual(painted);
        const [nearest, next] = hexesUnder(hexes, at, 2);
        fc.pre(apart(next.at, at) - apart(nearest.at, at) > 1e-6);
        expect(areaHolds(shape.area, ...at)).toBe(painted.includes(nearest));
      }),
      { numRuns: 40 },
    );
  });

  test("over open ground, a route keeps within half a hex's width of the line", () => {
    const scene = sceneOf({ creatures: [{ id: "a", at: "A1" }] });
    const hex = fc.constantFrom(...onMap.map(({ at }) => at));
    fc.assert(
      fc.property(hex, hex, (from, to) => {
        const { path, spent } = route(scene, { who: "a", from, to });
        const strayOf = ([x, y]) =>
          Math.abs((x - from[0]) * (to[1] - from[1]) - (y - from[1]) * (to[0] - from[0])) / apart(from, to);
        expect(path.filter((at) => strayOf(at) > 0.5 + 1e-6)).toEqual([]);
        expect(spent.diagonals).toBe(0);
      }),
    );
  });

  test("each of the six neighbours has a direction of its own", () => {
    const middle = hexCentre(grid, 4, 4);
    const named = hexSteps(grid).map(([x, y]) => [directionOf(cells, middle, [middle[0] + x, middle[1] + y]), x, y]);
    for (const [direction, x, y] of named)
      expect(direction).toBe(
        [y < -0.1 && "north", y > 0.1 && "south", x > 0.1 && "east", x < -0.1 && "west"].filter(Boolean).join("-"),
      );
  });

  test("a large creature keeps pointing the way that it does", () => {
    for (const side of [1, -1]) {
      const places = hexPlaces(grid, SIZE, 2, side);
      const scene = sceneOf({ creatures: [{ id: "a", at: places[20], size: 2 }] });
      expect(
        reach(scene, { who: "a", budget: 100 })
          .cells.map(({ at }) => String(at))
          .sort(),
      ).toEqual(places.map(String).sort());
      expect(places).toContainEqual(route(scene, { who: "a", to: "D4" }).end);
    }
  });
});

describe("on hex columns", () => {
  const data = { unit: "ft", size: [50, 48], grid: { type: "hex-columns" }, creatures: [{ id: "a", at: "A1" }] };

  test("a path joins places along a straight line of hexes", () => {
    expect(move(createScene(data), { who: "a", path: ["E3", "E6"] })).toMatchObject({ possible: true, cost: 35 });
    expect(() => move(createScene(data), { who: "a", path: ["C1"] })).toThrow(
      "C1 shares no straight line of hexes with A1: add a hex between",
    );
  });

  test.each([
    [{ at: "B10" }, "hex `B10` is off the map, as its centre is past the edge"],
    [{ at: "M1" }, "hex `M1` is off the map, which runs from A1 to K10"],
    [{ at: "A1", size: 15 }, "a creature 3 hexes across does not fit on the map with `A1` as its top left hex"],
  ])("a creature at %j is refused", (place, message) => {
    expect(() => createScene({ ...data, creatures: [{ id: "a", ...place }] })).toThrow(message);
  });
});
