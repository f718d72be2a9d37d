import { describe, expect, test } from "vitest";
import { isClear, look } from "../../src/index.ts";
import { foundryScene, open, refusalsOf } from "./files.js";

const read = (fields, options) => open("scene.json", foundryScene(fields), options);
const dataOf = async (fields, options) => (await read(fields, options)).scene.data;
const notesOf = async (fields) => (await read(fields)).notes.join("\n");
const ACROSS = [1000, 0, 1000, 1000];

describe("the frame", () => {
  const walls = [{ c: [500, 300, 700, 300] }];
  const old = { grid: 100, gridDistance: 5, gridUnits: "ft", padding: undefined };
  test.each([
    ["0.8 and 9", { ...old, img: "maps/old%20keep.webp", shiftX: 30, shiftY: -20 }],
    [
      "10 to 13",
      { padding: 0.25, background: { src: "https://x.test/old%20keep.webp?v=2", offsetX: 30, offsetY: -20 } },
    ],
    ["14", { padding: 0.25, shiftX: 30, shiftY: -20, levels: [{ _id: "a", background: { src: "old keep.webp" } }] }],
  ])("of version %s stays on the grid, and covers a shifted picture", async (_, fields) => {
    const { size, picture, terrain } = await dataOf({ ...fields, walls });
    expect(size).toEqual([105, 55]);
    expect(picture).toEqual({ src: "old keep.webp", rect: [3.5, 1, 100, 50] });
    expect(terrain[0].line.flat()).toEqual([5, 0, 15, 0]);
  });

  test("rounds the padding as Foundry does", async () => {
    // 0.25 × 2100 ÷ 75 is 7, but times the reciprocal it is a hair more.
    const fields = { width: 2100, padding: 0.25, grid: { size: 75 }, walls: [{ c: [600, 300, 675, 300] }] };
    expect((await dataOf(fields)).terrain[0].line[0]).toEqual([0, 0]);
  });

  test.each([
    [10, "Feet", { unit: "ft", size: [200, 100], grid: { size: 10 } }],
    [1.5, "m.", { unit: "m", size: [30, 15], grid: {} }],
    [2, "yd", { unit: "ft", size: [120, 60], grid: { size: 6 } }],
    [5, "", { unit: "ft", size: [100, 50], grid: {} }],
    [12, "leagues", { unit: "square", size: [20, 10], grid: {} }],
  ])("reads cells of %d %s", async (distance, units, expected) => {
    const { unit, size, grid } = await dataOf({ grid: { size: 100, distance, units } });
    expect({ unit, size, grid }).toEqual(expected);
  });

  test("places a picture that is given apart", async () => {
    const { picture } = await dataOf({ background: { offsetX: -50 } }, { picture: "keep.png" });
    expect(picture).toEqual({ src: "keep.png", rect: [2.5, 0, 100, 50] });
  });
});

describe("walls", () => {
  const lowWall = (height) => ({
    type: "wall",
    height,
    realHeight: true,
    stops: ["sight", "effects", "light", "sound", "movement"],
  });
  const tall = (top, bottom = null) => ({ flags: { "wall-height": { top, bottom } } });
  test.each([
    [{}, { type: "wall" }],
    [{ sense: 1, move: 1 }, { type: "wall" }],
    [{ sense: 2, move: 1 }, { type: "outline" }],
    [
      { sight: 10, move: 0 },
      { type: "outline", passable: true },
    ],
    [{ sight: 20, move: 0 }, { type: "curtain" }],
    [
      { sight: 0, move: 20, sound: 20 },
      { id: "window-1", type: "window", stops: ["sound", "movement"] },
    ],
    [{ sight: 0, move: 20, sound: 0 }, { type: "railing" }],
    [
      { sight: 0, move: 20, sound: 0, c: [0, 0, 100, 0] },
      { id: "window-1", type: "window" },
    ],
    [
      { sight: 30, threshold: { sight: 10 } },
      { id: "window-1", type: "window", stops: ["sight", "light", "movement"], clearWithin: 10 },
    ],
    [{ sight: 30, threshold: { sight: null } }, { type: "wall" }],
    [
      { sight: 40, move: 0, threshold: { sight: 10 } },
      { type: "curtain", clearBeyond: 10 },
    ],
    [
      { door: 1, ds: 1 },
      { id: "door-1", type: "door", open: true },
    ],
    [
      { door: 2, ds: 2 },
      { id: "door-1", type: "door", locked: true, secret: true },
    ],
    [
      { door: 1, sight: 0, move: 0 },
      { id: "door-1", type: "door", seeThrough: true, passable: true },
    ],
    [tall(3), lowWall(3)],
    [tall(20, 10), { ...lowWall(10), altitude: 10 }],
    [tall(null, 10), { type: "wall", altitude: 10 }],
    [
      { ...tall(9, -5), move: 0 },
      { type: "curtain", height: 9 },
    ],
    [tall(null), { type: "wall" }],
    [{ flags: { wallHeight: { wallHeightTop: "4" } } }, lowWall(4)],
    [{ flags: { "wall-height": "high" } }, { type: "wall" }],
  ])("%j is %j", async (wall, expected) => {
    const [{ line: _line, ...piece }] = (await dataOf({ walls: [{ c: ACROSS, ...wall }] })).terrain;
    expect(piece).toEqual(expected);
  });

  test.each([
    [{ c: [5, 5, 5, 5] }, "walls of no length (1)"],
    [{ sight: 0, move: 0 }, "walls that stop nothing (1)"],
    [tall(0, -10), "walls below the ground (1)"],
    [{ sight: 10, light: 20 }, "another manner than sight (1)"],
    [{ sound: 30, threshold: { sound: 5 } }, "walls for sound (1) here stop it from any distance"],
    [{ door: 1, sight: 10 }, "Doors that are limited (1)"],
  ])("%j is noted", async (wall, note) => expect(await notesOf({ walls: [{ c: ACROSS, ...wall }] })).toContain(note));

  test.each([1, 2])("with dir %d block from the side that Foundry's do", async (dir) => {
    const { scene } = await read({ walls: [{ c: ACROSS, dir }] });
    // From the west of this wall, k = (x1 - x0)(py - y0) - (y1 - y0)(px - x0) is above 0.
    expect([isClear(scene, [10, 20], [90, 20]), isClear(scene, [90, 20], [10, 20])]).toEqual([dir === 1, dir === 2]);
  });

  test("that are malformed are refused with their line", async () => {
    const text = '{"width": 100, "height": 100, "walls": [\n{"c": [0, 0, 1, 1]},\n{"c": [0, 0, 1]}]}';
    expect(await refusalsOf("scene.json", text)).toEqual([
      "scene.json:3: walls[1].c: must be `[x0, y0, x1, y1]`; this is a list of 3",
    ]);
  });
});

describe("lights", () => {
  const at = { x: 300, y: 200 };
  test.each([
    [
      { bright: 10, dim: 20, tintColor: "#FF9A00", t: "u" },
      { dimRadius: 20, colour: "#ff9a00", throughWalls: true },
    ],
    [{ dim: 99, config: { bright: 10, dim: 5, angle: 0 }, hidden: true }, { lit: false }],
    [
      { config: { bright: 10, angle: 90 }, rotation: 300 },
      { angle: 90, direction: 30 },
    ],
    [{ config: { bright: 10, darkness: { min: 0.5, max: 1 } } }, { lit: false }],
    [{ bright: 10, darknessThreshold: 0.5 }, { lit: false }],
  ])("%j", async (light, expected) => {
    const { lights } = await dataOf({ lights: [{ ...at, ...light }] });
    expect(lights).toEqual([{ id: "light-1", at: [15, 10], radius: 10, ...expected }]);
  });

  test.each([
    [{ config: { dim: 10, negative: true } }, "total"],
    [{ config: { dim: 10, luminosity: -0.5 } }, "none"],
    [{ dim: -10 }, "none"],
  ])("%j is darkness", async (light, beyond) => {
    const { scene } = await read({ lights: [{ x: 1000, y: 500, ...light }] });
    const concealmentAt = (x) => look(scene, { from: [10, 25], to: [x, 25] }).concealment;
    expect([scene.lights.length, concealmentAt(50), concealmentAt(90)]).toEqual([0, "total", beyond]);
  });
});

describe("darkness and regions", () => {
  const box = (x, width, hole) => ({ type: "rectangle", x, y: 0, width, height: 1000, hole });
  const adjust = (mode, modifier, disabled) => ({ type: "adjustDarknessLevel", system: { mode, modifier }, disabled });
  const environment = (darknessLevel, enabled, max = 1, min = 0) => ({
    environment: { darknessLevel, globalLight: { enabled, darkness: { min, max } } },
  });
  const region = (behaviour, shapes = [box(0, 1000)]) => ({ regions: [{ shapes, behaviors: [behaviour] }] });
  const overlapping = (...regions) => ({
    regions: regions.map(([level, shapes]) => ({ shapes, behaviors: [adjust(0, level)] })),
  });
  const holed = [box(0, 1500), box(400, 1100, true), box(900, 200)];

  test.each([
    [{ globalLight: undefined }, "tttt"],
    [{ darkness: 0, globalLight: false, tokenVision: true }, "tttt"],
    [{ darkness: 0.24 }, "----"],
    [{ darkness: 0.25 }, "pppp"],
    [{ darkness: 1, globalLightThreshold: null }, "pppp"],
    [{ darkness: 0.1, globalLightThreshold: 0.1 }, "----"],
    [{ darkness: 0.2, globalLightThreshold: 0.1 }, "tttt"],
    [{ darkness: 1, globalLight: false, tokenVision: false }, "----"],
    [environment(0, false), "tttt"],
    [environment(1, true), "pppp"],
    [environment(0.6, true, 0.5), "tttt"],
    [environment(0, true, 1, 0.1), "tttt"],
    [{ ...environment(0, true, 0.7), ...region(adjust(2, 0.8)) }, "ttt-"],
    [{ ...environment(0, true, 0), ...region(adjust(0, 0.1)) }, "ttt-"],
    [{ ...environment(0, true, 0.7), ...region(adjust(0, 1)), tokenVision: false }, "----"],
    [{ ...environment(0, true, 0.7), ...region(adjust(0, 1, true)) }, "----"],
    [{ ...environment(1, false), ...region(adjust(0, 0)) }, "tttt"],
    [{ ...environment(1, true, 0.7), ...region(adjust(1, 0.5)) }, "pppt"],
    [{ ...environment(0, true, 0.7), ...region(adjust(0, 1), holed) }, "t-t-"],
    [{ ...environment(1, true, 0.7), ...region(adjust(0, 0), holed) }, "-t-t"],
    [{ ...environment(0, true, 0.7), ...overlapping([0, [box(400, 400)]], [1, [box(0, 1000)]]) }, "t-t-"],
    [{ ...environment(0, true, 0.7), ...overlapping([1, [box(0, 1000)]], [0.5, [box(400, 400)]]) }, "tpt-"],
    [{ ...environment(1, true, 0.7), ...overlapping([0, [box(400, 400)]], [0, holed]) }, "---t"],
  ])("%j conceals as %s", async (fields, expected) => {
    const { scene } = await read(fields);
    const grades = [10, 30, 48, 90].map((x) => look(scene, { from: [1, 1], to: [x, 25] }).concealment);
    expect(grades.map((grade) => (grade === "none" ? "-" : grade[0])).join("")).toBe(expected);
  });

  test.each([
    [environment(0, false), "The map is dark, as in Foundry: global light is off."],
    [environment(0.6, true, 0.5), "only at darkness levels from 0 to 0.5, and the level is 0.6"],
    [environment(0.6, true), "The map is dim"],
    [{ tokenVision: false }, "The map is lit, since token vision is off"],
    [{ ...environment(0, true, 0.7), ...region(adjust(0, 1)) }, "a darkness level of their own (1) are dark"],
  ])("%j is explained", async (fields, note) => expect(await notesOf(fields)).toContain(note));

  const slow = { type: "modifyMovementCost", system: { difficulties: { walk: 3 } } };
  const oblong = { type: "rectangle", x: 400, y: 400, width: 400, height: 200, rotation: 90 };
  test.each([
    [oblong, [25, 15, 35, 35]],
    [{ ...oblong, anchorX: 0, anchorY: 0 }, [10, 20, 20, 40]],
    [{ type: "circle", x: 400, y: 400, radius: 100 }, [15, 15, 25, 25]],
    [{ type: "ellipse", x: 400, y: 400, radiusX: 200, radiusY: 100, rotation: 90 }, [15, 10, 25, 30]],
    [{ type: "line", x: 400, y: 400, length: 400, width: 200 }, [20, 15, 40, 25]],
    [{ type: "cone", x: 400, y: 400, radius: 200, angle: 180, rotation: 90 }, [10, 20, 30, 30]],
    [{ type: "polygon", points: [0, 0, 200, 0, 0, 400] }, [0, 0, 10, 20]],
  ])("%j spans %j", async (shape, expected) => {
    const [{ polygon, ...piece }] = (await dataOf(region(slow, [shape]))).terrain;
    const bounds = [Math.min, Math.max].flatMap((pick) => [0, 1].map((axis) => pick(...polygon.map((p) => p[axis]))));
    expect(piece).toEqual({ id: "difficult-1", type: "difficult", multiplier: 3 });
    expect(bounds).toEqual(expected.map((length) => expect.closeTo(length)));
  });

  test("what has no counterpart is counted", async () => {
    const regions = [...region({ type: "teleportToken" }).regions, ...region(slow, [{ type: "ring" }]).regions];
    expect(await notesOf({ regions, tiles: [{}, {}], sounds: [{}] })).toContain(
      'Left behind: "teleportToken" region behaviours (1), region shapes of the kind "ring" (1), tiles (2), sounds (1).',
    );
  });
});

describe("tokens", () => {
  test("become creatures, and the map grows to hold one in the padding", async () => {
    const tokens = [
      { name: "Ogre", x: 0, y: 0, width: 2, height: 2, hidden: true, dimSight: 60, brightLight: 5, dimLight: 10 },
      { name: "Zoë", x: 600, y: 400, disposition: 1, detectionModes: [{ id: "feelTremor", range: 30 }] },
    ];
    const { size, creatures } = await dataOf({ padding: 0.25, tokens });
    expect(size).toEqual([125, 65]);
    expect(creatures).toMatchObject([
      { id: "ogre", at: [5, 5], size: 10, side: "hostile", hidden: true, light: { radius: 10, dimRadius: 15 } },
      { id: "zoë", name: "Zoë", at: [32.5, 22.5], size: 5, side: "friendly" },
    ]);
    expect(creatures.map(({ senses }) => senses)).toEqual([
      { vision: true, darkvision: 60 },
      { vision: true, tremorsense: 30 },
    ]);
  });

  const off = (id) => ({ id, enabled: false, range: 60 });
  test.each([
    ["darkvision", { sight: { range: 60 } }, {}, "none"],
    ["darkvision switched off", { sight: { range: 60 }, detectionModes: [off("basicSight")] }, {}, "total"],
    ["a torch", {}, { light: { bright: 20 } }, "none"],
    ["a torch, unperceived", { detectionModes: [off("lightPerception")] }, { light: { bright: 20 } }, "total"],
    ["a torch that reaches from its bearer's edge", {}, { light: { bright: 3 } }, "none"],
    ["a hidden token's torch", {}, { light: { bright: 20 }, hidden: true }, "total"],
  ])("see in the dark by %s", async (_, watcher, bystander, concealment) => {
    const tokens = [
      { name: "a", x: 100, y: 400, ...watcher },
      { name: "b", x: 900, y: 400 },
      { name: "c", x: 1000, y: 400, ...bystander },
    ];
    const { scene } = await read({ globalLight: false, tokens });
    expect(look(scene, { from: "a", to: "b" }).concealment).toBe(concealment);
  });

  test("that share a name get ids of their own", async () => {
    const tokens = ["Orc", "orc", "Orc 1", "", "!"].map((name) => ({ name, x: 0, y: 0 }));
    const ids = (await dataOf({ tokens })).creatures.map(({ id }) => id);
    expect(ids).toEqual(["orc-2", "orc-3", "orc-1", "token-1", "token-2"]);
  });
});

describe("levels", () => {
  const wall = (x, fields) => ({ c: [x, 0, x, 100], ...fields });
  const tower = {
    levels: [
      { _id: "up", name: "Loft", elevation: { bottom: 10, top: 20 } },
      { _id: "down", name: "Hall", elevation: { bottom: 0, top: 10 } },
    ],
    initialLevel: "down",
    walls: [wall(100, { levels: ["down"] }), wall(200, { levels: ["up"] }), wall(300, { levels: [] })],
    tokens: [{ name: "Owl", x: 0, y: 0, level: "up", elevation: 10 }],
  };
  const between = (bottom, top) => ({ flags: { "wall-height": { bottom, top } } });
  const moduleTower = {
    flags: {
      levels: {
        sceneLevels: [
          ["10", "20", "Loft"],
          [0, 10, "Hall"],
        ],
      },
    },
    walls: [wall(100, between(0, 10)), wall(200, between(10, 20)), wall(300)],
    tokens: [{ name: "Owl", x: 0, y: 0, elevation: 10 }],
  };

  describe.each([
    ["version 14", tower],
    ["the Levels module", moduleTower],
  ])("of %s", (_, fields) => {
    test.each([
      ["Hall", "Hall", [5, 15], 0],
      ["loft", "Loft", [10, 15], 1],
      ["1", "Loft", [10, 15], 1],
    ])("asked for %s, open %s alone", async (level, name, xs, creatures) => {
      const opened = await read(fields, { level });
      expect([opened.level.name, opened.levels.length, opened.scene.creatures.length]).toEqual([name, 2, creatures]);
      expect(opened.scene.data.terrain.map(({ line, height }) => height ?? line[0][0])).toEqual(xs);
    });
  });

  test("that do not exist are refused", async () => {
    expect(await refusalsOf("a.json", foundryScene(tower), { level: "Lofft" })).toEqual([
      "a.json:1: unknown level `Lofft`: did you mean `Loft`?",
    ]);
    expect((await refusalsOf("a.json", foundryScene(), { level: "2" }))[0]).toMatch(/has no levels/);
  });
});
