import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isOnEdge } from "../../src/geometry/edges.ts";
import { createScene, InputError, isClear, reviseScene, viewFrom } from "../../src/index.ts";
import { shiningLights } from "../../src/referee/sight/light.ts";
import { litAreaOn } from "../../src/referee/sight/lit-areas.ts";
import { edgesOf } from "../../src/scene/barriers.ts";
import { gapToRings, mess, openRealMap, realMaps, ringsHold, scatter, spot } from "./messes.js";
import { anyScene, inUnit, mirrored, reordered, shifted, split } from "./scenes.js";

const numRuns = Number(process.env.RUNS ?? 300);
const field = (terrain, rest) => createScene({ unit: "square", size: [10, 10], terrain, ...rest });
const areaOf = (ring) => ring.reduce((sum, [x, y], i) => sum + ring.at(i - 1)[0] * y - ring.at(i - 1)[1] * x, 0) / 2;

/** The points on which the outline and `isClear` differ, but for those within a chord's error of the outline. */
function disagreements(scene, eye, points) {
  const view = [viewFrom(scene, eye)];
  return points.filter(
    (point) =>
      ringsHold(view, point) !== isClear(scene, eye, point) && gapToRings(view, point) > 2e-3 * scene.board.scale,
  );
}

const across = (x, rest) => ({
  type: "wall",
  line: [
    [x, -5],
    [x, 15],
  ],
  ...rest,
});

describe("viewFrom", () => {
  it.each([
    ["an empty map", [], [2, 5], 100],
    ["a corner of the map", [], [0, 0], 100],
    ["a wall that runs off the map", [across(4)], [2, 5], 40],
    [
      "a wall drawn twice, and one of no length",
      [
        across(4),
        across(4),
        {
          type: "wall",
          line: [
            [1, 1],
            [1, 1],
          ],
        },
      ],
      [2, 5],
      40,
    ],
    ["an eye on a wall", [across(4)], [4, 5], 60],
    ["an eye on a wall along the border", [across(10)], [10, 5], 100],
    ["a one-way wall that faces the eye", [across(4, { oneWay: "right" })], [2, 5], 40],
    ["a one-way wall that faces away", [across(4, { oneWay: "left" })], [2, 5], 100],
    ["three outlines", [4, 4, 6, 8].map((x) => across(x, { type: "outline" })), [2, 5], 60],
    [
      "a window, an open door and a hedge",
      [{ type: "window" }, { type: "door", open: true }, { type: "hedge" }].map((kind, i) => across(4 + i, kind)),
      [2, 5],
      100,
    ],
    ["an eye inside a rock", [{ type: "rock", rect: [1, 1, 3, 3] }], [2, 2], 0],
    ["an eye below a city wall", [across(4, { type: "city-wall" })], [2, 5], 35],
    ["an eye on top of a city wall", [across(4, { type: "city-wall" })], [4, 5], 100],
  ])("outlines %s", (_, terrain, eye, area) => {
    expect(areaOf(viewFrom(field(terrain), eye))).toBeCloseTo(area, 5);
  });

  it("starts a circle's shadow at its true tangents", () => {
    const view = viewFrom(field([{ type: "boulder", circle: [1, 5, 0.3] }]), [0.5, 5]);
    expect(gapToRings([view], [0.5 + 16 / 3, 9])).toBeLessThan(1e-9);
  });

  it("sees through a door once it is opened, and leaves the first scene as it was", () => {
    const shut = field([across(4, { type: "door" })]);
    const before = viewFrom(shut, [2, 5]);
    const open = reviseScene(shut, { terrain: [{ ...shut.data.terrain[0], open: true }] });
    expect(areaOf(viewFrom(open, [2, 5]))).toBeCloseTo(100, 9);
    expect(viewFrom(shut, [2, 5])).toEqual(before);
  });

  it("agrees with isClear on a mess", () => {
    const points = scatter(150);
    fc.assert(
      fc.property(mess, fc.array(spot, { minLength: 4, maxLength: 4 }), (data, eyes) => {
        const scene = createScene(data);
        for (const eye of eyes) expect(disagreements(scene, eye, points)).toEqual([]);
      }),
      { numRuns },
    );
  });

  it.skipIf(realMaps.length === 0)(
    "agrees with isClear on real maps, from corners of walls and beside them",
    async () => {
      for (const file of realMaps) {
        const scene = await openRealMap(file);
        const { size, terrain } = scene.data;
        const onMap = (point) => point.every((value, axis) => value >= 0 && value <= size[axis]);
        const corners = terrain.flatMap(({ line = [] }) => line).filter(onMap);
        const reach = 20 * scene.board.scale;
        for (const [x, y] of corners.filter((_, i) => i % Math.ceil(corners.length / (numRuns / 20)) === 0)) {
          const points = scatter(100, [reach, reach])
            .map(([dx, dy]) => [x + dx - reach / 2, y + dy - reach / 2])
            .filter(onMap);
          for (const eye of [[x, y], points[0]])
            expect(disagreements(scene, eye, points), `${file} from ${eye}`).toEqual([]);
        }
      }
    },
  );
});

describe("no line or view changes when the scene is", () => {
  /** Someone on a wall is put on a fixed side of it, which a mirror cannot keep. */
  const nobodyOnAnEdge = (data) => {
    const { terrain, creatures } = createScene(data);
    return creatures.every(({ at }) => !isOnEdge(edgesOf(terrain), ...at));
  };
  /** Walled in, so that a view does not depend on where the map ends. */
  const yard = {
    type: "wall",
    line: [
      [0, 0],
      [12, 0],
      [12, 12],
      [0, 12],
      [0, 0],
    ],
  };
  const scenes = anyScene.map((data) => ({ ...data, terrain: [...data.terrain, yard] }));

  function answers(data) {
    const scene = createScene(data);
    const spots = data.creatures.map(({ at }) => at);
    return {
      lines: spots.flatMap((from) => spots.map((to) => isClear(scene, from, to))),
      areas: spots.map((eye) => areaOf(viewFrom(scene, eye)) / scene.board.scale ** 2),
    };
  }

  it.each([
    ["mirrored", mirrored, scenes.filter(nobodyOnAnEdge)],
    ["shifted", shifted, scenes],
    ["put in metres", (data) => inUnit(data, "m", 1.5), scenes],
    ["reordered", reordered, scenes],
    ["cut into more pieces", split, scenes.filter((data) => nobodyOnAnEdge(split(data)))],
  ])("%s", (_, restate, all) => {
    fc.assert(
      fc.property(all, (data) => {
        const { lines, areas } = answers(data);
        expect(answers(restate(data))).toEqual({ lines, areas: areas.map((area) => expect.closeTo(area, 1.5)) });
      }),
      { numRuns: numRuns / 2 },
    );
  });
});

describe("what a light reaches", () => {
  const reached = (light) => {
    const scene = field([across(1)], { lights: [{ radius: 2, dimRadius: 4, ...light }] });
    return areaOf(litAreaOn(scene, shiningLights(scene)[0], scene.board.firstLevel).rings.flat());
  };

  it.each([
    ["is cut by walls, and by a square round its dim radius", { at: [2, 5] }, 40],
    ["may start off the map", { at: [-2, 5] }, 56],
    ["may pass through walls", { at: [2, 5], throughWalls: true }, 64],
  ])("%s", (_, light, area) => expect(reached(light)).toBeCloseTo(area, 9));
});

describe("a point that is none", () => {
  const scene = field([across(4)]);

  it.each([
    [() => isClear(scene, [1, Number.NaN], [2, 2]), "from[1]: must be a number"],
    [() => isClear(scene, [1, 1], [Infinity, 2]), "to[0]: must be a number"],
    [() => isClear(scene, [1, 1]), "to: must be a point, `[x, y]`"],
    [() => isClear(scene, ["1", 1], [2, 2]), "from[0]: must be a number"],
    [() => viewFrom(scene, { x: 1, y: 2 }), "point: must be a point, `[x, y]`"],
    [() => viewFrom(scene, [11, 2]), "point: [11, 2] is off the map"],
  ])("is refused, %#", (call, message) => {
    expect(call).toThrow(InputError);
    expect(call).toThrow(message);
  });
});
