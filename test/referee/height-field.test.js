import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createScene, fieldOfView, look, viewFrom } from "../../src/index.ts";
import { openGroundIn } from "../../src/referee/sight/field.ts";
import { lightAt, shiningLights } from "../../src/referee/sight/light.ts";
import { litAreaOn } from "../../src/referee/sight/lit-areas.ts";
import { senseGroups } from "../../src/referee/sight/occluders.ts";
import { pairOf } from "../../src/referee/sight/pair.ts";
import { perceive } from "../../src/referee/sight/perceive.ts";
import { stanceNamed, stand } from "../../src/referee/stance.ts";
import { compileBody } from "../../src/scene/creatures.ts";
import { isSupported, levelNamed } from "../../src/scene/index.ts";
import { anyLevel, drawnAt, gapToRings, ringsHold, scatter, TALL_BATTLES } from "./messes.js";

const points = scatter(120);
const runs = (share) => ({ numRuns: Math.ceil(share * Number(process.env.RUNS ?? 20)) });

/** Compares a picture of a level with a ruling on each spot, but for those within a twentieth of a square of an outline. */
function expectPicture(scene, level, field, ruling) {
  const rings = field.layers.flatMap(({ perceived, clear }) => [...perceived, ...clear]);
  const ruled = (at) => (isSupported(scene, { at, level, altitude: 0 }) ? ruling(at) : "total");
  expect(points.filter((at) => drawnAt(field, at) !== ruled(at) && gapToRings(rings, at) > 0.05)).toEqual([]);
}

const forLevels = (battle, check) =>
  fc.property(battle, anyLevel, (data, id) => {
    const scene = createScene(data);
    check(scene, levelNamed(scene.board, data.levels && id, []));
  });

describe.each(TALL_BATTLES)("among levels, bands and fliers, on $on", ({ battle, share }) => {
  it("the field of view agrees with look", () => {
    const check = (scene, level) =>
      expectPicture(
        scene,
        level,
        fieldOfView(scene, { who: "c0", level: level.id }),
        (at) => look(scene, { from: "c0", to: { at, level: level.id } }).concealment,
      );
    fc.assert(forLevels(battle, check), runs(share));
  });

  it("so does the ground on which a person would be perceived", () => {
    const check = (scene, level) => {
      const [observer, body] = [stanceNamed(scene, "c0", []), compileBody(scene.board, { id: "", size: 0 })];
      const layers = senseGroups(scene, observer, body).map((group) =>
        openGroundIn(scene, observer, group, { level, body }).regionsIn(scene).both(),
      );
      const person = (at) => stand(scene, body, at, { level, altitude: 0 });
      expectPicture(scene, level, { layers }, (at) => perceive(pairOf(scene, observer, person(at))).concealment);
    };
    fc.assert(forLevels(battle, check), runs(share / 2));
  });
});

it("draws the top of a building that ends at a level as ground of that level", () => {
  const scene = createScene({
    unit: "square",
    size: [12, 12],
    levels: [
      { id: "street", elevation: 0 },
      { id: "roofs", elevation: 2 },
    ],
    terrain: [
      { type: "floor", level: "roofs", rect: [0, 0, 3, 3] },
      { type: "building", rect: [5, 5, 4, 4] },
    ],
    creatures: [{ id: "c0", at: [1, 1], level: "roofs" }],
  });
  const field = fieldOfView(scene, { who: "c0" });
  expect([2, 4, 6, 10].map((x) => drawnAt(field, [x, x + 0.1]))).toEqual(["none", "total", "none", "total"]);
});

it("a light's outline on each level agrees with the light on each spot", () => {
  const isLevel = ({ type }) => !["hill", "chasm", "trench", "ground", "city-wall"].includes(type);
  const oneLight = fc.oneof(...TALL_BATTLES.map(({ battle }) => battle)).map(({ terrain, creatures, ...data }) => {
    const { at, level, altitude } = creatures[0];
    return { ...data, terrain: terrain.filter(isLevel), lights: [{ at, level, altitude, radius: 3, dimRadius: 8 }] };
  });
  const check = (scene, level) => {
    const [light] = shiningLights(scene);
    const { rings, radius, dimRadius } = litAreaOn(scene, light, level);
    const spot = { level, altitude: 0, feet: level.elevation, top: level.elevation };
    const drawn = (at) => {
      const distance = Math.hypot(at[0] - light.at[0], at[1] - light.at[1]);
      if (ringsHold(rings, at) && distance < dimRadius) return distance < radius ? "bright" : "dim";
    };
    const differs = (at) => drawn(at) !== lightAt(scene, at, [], spot)?.level && gapToRings(rings, at) > 0.05;
    expect(points.filter(differs)).toEqual([]);
  };
  fc.assert(forLevels(oneLight, check), runs(1.5));
});

it("a thin slab hides and shades what lies under it, though no line crosses its side", () => {
  const scene = createScene({
    unit: "square",
    size: [12, 12],
    terrain: [{ type: "rock", rect: [4, 4, 2, 2], altitude: 3, height: 0.1 }],
    lights: [{ at: [3, 5], altitude: 6, radius: 12 }],
    creatures: [{ id: "owl", at: [3, 5], altitude: 5, height: 1, flySpeed: 12 }],
  });
  const field = fieldOfView(scene, { who: "owl" });
  const { rings } = litAreaOn(scene, shiningLights(scene)[0], scene.board.firstLevel);
  const answers = (at) => [field.at(at), drawnAt(field, at), lightAt(scene, at)?.level, ringsHold(rings, at)];
  expect(answers([7.5, 5])).toEqual(["total", "total", undefined, false]);
  expect(answers([4.5, 5])).toEqual(["none", "none", "bright", true]);
});

it("a giant that stoops under a floor sees nobody on it through a hole further off", () => {
  const scene = createScene({
    unit: "ft",
    size: [50, 10],
    levels: [
      { id: "hall", elevation: 0 },
      { id: "loft", elevation: 10 },
    ],
    terrain: [0, 30].map((x) => ({ type: "floor", level: "loft", rect: [x, 0, 20, 10] })),
    creatures: [
      { id: "giant", at: [5, 5], height: 15 },
      { id: "ada", at: [45, 5], level: "loft" },
    ],
  });
  expect(look(scene, { from: "giant", to: "ada" }).perceives).toBe(false);
});

describe("from a gallery", () => {
  const across = (x) => [
    [x, 0],
    [x, 20],
  ];
  const hall = createScene({
    system: "5e",
    unit: "ft",
    size: [100, 20],
    levels: [
      { id: "hall", elevation: 0 },
      { id: "gallery", elevation: 10 },
    ],
    terrain: [
      { type: "floor", level: "gallery", rect: [0, 0, 20, 20] },
      { type: "wall", height: 4, line: across(60) },
    ],
    creatures: [{ id: "ada", at: [14, 10], level: "gallery", height: 6 }],
  });
  /** The least and greatest x of each ring. */
  const stretches = (rings) =>
    rings
      .map((ring) => [Math.min, Math.max].map((pick) => Math.round(1000 * pick(...ring.map(([x]) => x))) / 1000))
      .sort(([a], [b]) => a - b);

  it.each([
    [undefined, [[0, 20]]],
    // The eye is 16 ft up. The edge is cast to 14 + 6 × 16 / 6, and the wall's top to 14 + 46 × 16 / 12.
    [
      "hall",
      [
        [30, 60],
        [75.333, 100],
      ],
    ],
  ])("the view of %s ends where edges are cast", (level, expected) => {
    expect(stretches(fieldOfView(hall, { who: "ada", level }).layers[0].perceived)).toEqual(expected);
  });

  it("takes a bare place to be on the level that is looked at", () => {
    const { at } = fieldOfView(hall, { who: "ada", level: "hall" });
    expect([[5, 5], { at: [5, 5], level: "gallery" }].map(at)).toEqual(["total", "none"]);
    expect(() => fieldOfView(hall, { who: "ada", level: "hal" })).toThrow("level: unknown level `hal`");
  });

  it.each([
    [{ altitude: 2 }, 60],
    [{ altitude: 5 }, 100],
    [{ level: "gallery" }, 100],
  ])("viewFrom goes by the walls at %j", (height, end) => {
    expect(stretches([viewFrom(hall, { at: [14, 10], ...height })])).toEqual([[0, end]]);
  });
});
