// Faults that users of other tables have reported, each as a file and with variations.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { exposure, look, move, route } from "../../src/index.ts";
import { foundryScene, open, refusalsOf } from "./files.js";

const fileOf = (name) => JSON.parse(readFileSync(new URL(`imports/${name}.json`, import.meta.url), "utf8"));
const sceneOf = async (file, options) => (await open("scene.json", file, options)).scene;

function sightIn(scene, from = "a", to = "b") {
  const { blocked, concealment } = look(scene, { from, to });
  return blocked ? "blocked" : concealment;
}

/** The same scene with the field names of version 9. */
function asVersion9({ grid, environment, tokens, lights = [], ...rest }) {
  const { darknessLevel: darkness, globalLight: { enabled, darkness: range } = {} } = environment ?? {};
  const older = ({ negative, ...config }) => ({ ...config, luminosity: negative ? -0.5 : 0.5 });
  return {
    ...rest,
    ...{ grid: grid.size, gridType: grid.type, gridDistance: grid.distance, gridUnits: grid.units },
    ...{ darkness, globalLight: enabled, globalLightThreshold: range?.max ?? null },
    lights: lights.map((light) => ({ ...light, config: older(light.config) })),
    tokens: tokens.map(({ sight, ...token }) => ({ ...token, dimSight: sight.range })),
  };
}

const asVersion14 = (file) => ({
  ...file,
  levels: [{ _id: "only", name: "Only", elevation: { bottom: 0, top: 20 } }],
  tokens: file.tokens.map(({ detectionModes = [], ...token }) => ({
    ...token,
    level: "only",
    detectionModes: Object.fromEntries(detectionModes.map(({ id, ...mode }) => [id, mode])),
  })),
});

describe.each([
  ["as it is", (file) => file, undefined],
  ["in version 9", asVersion9, undefined],
  ["in version 14, under 5e", asVersion14, "5e"],
  ["gridless, under Pathfinder", (file) => ({ ...file, grid: { ...file.grid, type: 0 } }), "pf2e"],
  ["on hexes", (file) => ({ ...file, grid: { ...file.grid, type: 2 } }), undefined],
])("%s", (_, varied, system) => {
  test.each([
    ["unlit-dungeon", "total"],
    ["threshold", "total"],
    ["tall-wall-light", "total"],
    ["low-wall", "none"],
    ["levels-wall-9", "blocked"],
    ["modes-off", "total"],
    ["hidden-torch", "total"],
    ["darkness-behind-wall", "none"],
  ])("%s is %s", async (name, expected) => {
    expect(sightIn(await sceneOf(varied(fileOf(name)), { system }))).toBe(expected);
  });
});

test.each([undefined, "Ground"])(
  "a wall that leaves no room under the level above is not climbed (%s)",
  async (level) => {
    expect(move(await sceneOf(fileOf("levels-wall-9"), { level }), { who: "a", path: ["K5"] }).possible).toBe(false);
  },
);

test("a scene may switch wall heights off", async () => {
  const flags = { "wall-height": { advancedVision: false } };
  expect(sightIn(await sceneOf({ ...fileOf("low-wall"), flags }))).toBe("blocked");
});

test("a hex made before version 10 is measured from point to point", async () => {
  expect(look(await sceneOf(fileOf("legacy-hex")), { from: "a", to: "b" }).distance).toBe(50);
});

test.each([0, 1, 2])("a city on a grid of type %d is measured and walked in feet", async (type) => {
  const city = fileOf("city");
  const tokens = [100, 3100].map((x, i) => ({ name: "ab"[i], x, y: 0 }));
  const scene = await sceneOf({ ...city, grid: { ...city.grid, type }, globalLight: true, tokens });
  expect(look(scene, { from: "a", to: "b" }).distance).toBe(type === 0 ? 14_500 : 15_000);
  const [x, y] = scene.data.creatures[0].at;
  expect(route(scene, { who: "a", to: [x + 2000, y] }).cost).toBeCloseTo(2000);
});

test("a gridless city has an exposure map, of larger cells", async () => {
  const scene = await sceneOf({ ...fileOf("city"), tokens: [{ name: "a", x: 0, y: 0 }] });
  expect(exposure(scene, { side: "hostile" }).cell).toBe(45);
});

test.each([
  ["a.json", fileOf("alchemist-other-export")],
  ["a.json", { walls: [{ wall3D: {}, type: 0 }], grid: "4 3" }],
  ["a.txt", `!dungeonalchemist ${JSON.stringify(fileOf("alchemist-other-export"))}`],
])("Dungeon Alchemist's other export is named, with the one to use (%#)", async (name, contents) => {
  const [message] = await refusalsOf(name, contents);
  expect(message).toMatch(/Dungeon Alchemist.*for Foundry or as Universal VTT/);
});

const token = (name, x, fields) => ({ name, x, y: 400, ...fields });
const across = (x, fields) => ({ c: [x, 0, x, 1000], move: 20, sight: 20, light: 20, sound: 20, ...fields });
const between = (bottom, top) => ({ flags: { "wall-height": { bottom, top } } });

describe("a source of darkness at x = 850", () => {
  const source = (config, fields) => ({ x: 850, y: 450, config: { dim: 20, negative: true, ...config }, ...fields });
  const lamp = (priority) => ({ x: 1250, y: 450, config: { bright: 15, priority } });
  test.each([
    ["nothing in its way", {}, "total"],
    ["a wall", { walls: [across(1000)] }, "none"],
    ["a wall that it lies on", { walls: [across(850)] }, "total"],
    ["a wall that it ignores", { walls: [across(1000)], lights: [source({}, { walls: false })] }, "total"],
    ["a wall that lets light by", { walls: [across(1000, { light: 0 })] }, "total"],
    ["a wall overhead", { walls: [across(1000, between(10, 20))] }, "total"],
    ["an open door", { walls: [across(1000, { door: 1, ds: 1 })] }, "total"],
    ["a shut door", { walls: [across(1000, { door: 1 })] }, "none"],
    ["a wall from its side", { walls: [across(1000, { dir: 2 })] }, "none"],
    ["a wall from the other side", { walls: [across(1000, { dir: 1 })] }, "total"],
    ["one limited wall", { walls: [across(1000, { light: 10 })] }, "total"],
    ["two limited walls", { walls: [900, 1000].map((x) => across(x, { light: 10 })) }, "none"],
    ["a cone that points east", { lights: [source({ angle: 90 }, { rotation: 270 })] }, "total"],
    ["a cone that points west", { lights: [source({ angle: 90 }, { rotation: 90 })] }, "none"],
    ["a light of the same priority", { lights: [source(), lamp(0)] }, "total"],
    ["a light of higher priority", { lights: [source(), lamp(1)] }, "none"],
    ["such a light, hidden", { lights: [source(), { ...lamp(1), hidden: true }] }, "total"],
    ["a higher priority of its own", { lights: [source({ priority: 2 }), lamp(1)] }, "total"],
  ])("with %s", async (_, fields, expected) => {
    const tokens = [token("a", 1700), token("b", 1100)];
    expect(sightIn(await sceneOf(foundryScene({ lights: [source()], tokens, ...fields })))).toBe(expected);
  });

  test("may be carried", async () => {
    const tokens = [token("a", 1700), token("b", 1100), token("c", 800, { light: { dim: 20, negative: true } })];
    expect(sightIn(await sceneOf(foundryScene({ tokens })))).toBe("total");
  });
});

describe("a wall's own rules", () => {
  const blind = {
    y: 500,
    detectionModes: [
      { id: "lightPerception", enabled: false },
      { id: "blindsight", range: 99 },
    ],
  };
  const near = { sight: 10, light: 10 };
  // From 7.5 ft and 27.5 ft before the first wall: whether sight, light and sound reach the far side.
  test.each([
    [[{}], "---", "---"],
    [[{ light: 0 }], "-l-", "-l-"],
    [[{ sound: 0 }], "--h", "--h"],
    [[{ sight: 0 }], "s--", "s--"],
    [[{ sight: 0, light: 0 }], "sl-", "sl-"],
    [[{ sight: 0, move: 0, sound: 0 }], "s-h", "s-h"],
    [[{ sight: 0, move: 0, light: 0 }], "sl-", "sl-"],
    [[{ sight: 10, light: 10 }], "sl-", "sl-"],
    [[{ sight: 10, sound: 10 }], "s-h", "s-h"],
    [[{ light: 10 }], "-l-", "-l-"],
    [Array(2).fill({ sight: 0, light: 10, sound: 10 }), "s--", "s--"],
    [[{ sight: 30, light: 30, threshold: near }], "sl-", "---"],
    [[{ sight: 30, threshold: near }], "s--", "---"],
    [[{ sight: 30, light: 30, threshold: { sight: 10, light: 40 } }], "sl-", "-l-"],
    [[{ sight: 40, light: 40, threshold: near }], "---", "sl-"],
    [[{ door: 1, sight: 30, light: 30, threshold: near }], "sl-", "---"],
    [[{ door: 1, light: 0, sound: 0 }], "-lh", "-lh"],
    [[{ door: 1, ds: 1, light: 0 }], "slh", "slh"],
  ])("%j let by %s and %s", async (rules, ...expected) => {
    const walls = rules.map((rule, i) => across(1000 + 20 * i, rule));
    const passing = [800, 400].map(async (x) => {
      const tokens = [token("a", x), token("b", 1100), token("c", 1400), token("bat", x, blind)];
      const lit = await sceneOf(foundryScene({ walls, tokens }));
      const lights = [{ x: x + 50, y: 450, config: { bright: 60 } }];
      const dark = await sceneOf(foundryScene({ walls, tokens, lights, globalLight: false }));
      const isHeard = look(lit, { from: "bat", to: "b" }).concealment === "none";
      return (
        (sightIn(lit) === "none" ? "s" : "-") + (sightIn(dark, "c") === "none" ? "l" : "-") + (isHeard ? "h" : "-")
      );
    });
    expect(await Promise.all(passing)).toEqual(expected);
  });
});

test.each([
  ["on the ground", {}, "blocked"],
  ["20 ft up", { elevation: 20 }, "none"],
  ["30 ft tall", { flags: { "wall-height": { tokenHeight: 30 } } }, "none"],
  ["five squares wide", { width: 5, height: 5, y: 200 }, "none"],
])("past an 8 ft wall, a token %s sees another as %s", async (_, fields, expected) => {
  const tokens = [token("a", 400, fields), token("b", 1800)];
  expect(sightIn(await sceneOf(foundryScene({ walls: [across(1000, between(0, 8))], tokens })))).toBe(expected);
});
