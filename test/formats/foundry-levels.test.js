import { describe, expect, test } from "vitest";
import { look, route } from "../../src/index.ts";
import { foundryScene, open } from "./files.js";

const read = (fields, options) => open("scene.json", foundryScene(fields), options);
const dataOf = async (fields, options) => (await read(fields, options)).scene.data;
const box = (x, y, width, height, hole) => ({ type: "rectangle", x, y, width, height, hole });
const token = (name, x, elevation, level) => ({ name, x, y: 400, elevation, level });
const between = (bottom, top) => ({ flags: { "wall-height": { bottom, top } } });
const flightsIn = ({ terrain }) =>
  terrain.filter(({ to }) => to).map(({ type, level, to }) => `${type} ${level} ${to}`);

// A loft over the west half of a hall, with a hole in it, and a cellar. Stairs in the corners join them.
const LOFT = box(0, 0, 1000, 1000);
const HOLE = box(300, 300, 400, 300, true);
const [UP, DOWN] = [box(0, 0, 100, 100), box(0, 900, 100, 100)];
const TOKENS = [
  ["archer", 200, 10, "L"],
  ["under", 100, 0, "H"],
  ["below", 600, 0, "H"],
  ["rat", 600, -10, "C"],
];

const level = (_id, name, bottom, fields) => ({ _id, name, elevation: { bottom, top: bottom + 10 }, ...fields });
const region = (shapes, bottom, top, type, system, levels) => ({
  shapes,
  elevation: { bottom, top },
  levels,
  behaviors: [{ type, system }],
});
const surface = (shapes, bottom, top = bottom, placement = "bottom") =>
  region(shapes, bottom, top, "defineSurface", { placement });
const native = {
  levels: [level("L", "Loft", 10), level("H", "Hall", 0), level("C", "Cellar", -10)],
  initialLevel: "L",
  regions: [
    surface([LOFT, HOLE], 10),
    region([UP], 0, 15, "changeLevel", { movementActions: [] }, []),
    region([DOWN], -10, 15, "changeLevel", {}, ["H", "C"]),
  ],
  tokens: TOKENS.map((fields) => token(...fields)),
};

const script = (shape, bottom, top, call) =>
  region([shape], bottom, top, "executeScript", { source: `CONFIG.Levels.handlers.RegionHandler.${call};` });
const ranged = (rangeBottom, rangeTop, more) => ({ flags: { levels: { rangeBottom, rangeTop, ...more } } });
const drawing = ({ x, y, width, height }, drawingMode, bottom, top, more) => ({
  x,
  y,
  shape: { type: "r", width, height },
  ...ranged(bottom, top, { drawingMode, ...more }),
});
const rows = [
  ["10", "19", "Loft"],
  [0, 9, "Hall"],
  [-10, -1, "Cellar"],
];
const withScripts = {
  flags: { levels: { sceneLevels: rows } },
  tiles: [
    { ...LOFT, elevation: 10 },
    { ...HOLE, elevation: 10, flags: { levels: { noCollision: true } } },
  ],
  drawings: [drawing(HOLE, 1, 10, 19)],
  regions: [script(UP, 0, 10, "stair(region,event)"), script(DOWN, -10, 0, "stairDown(region,event)")],
  tokens: TOKENS.map(([name, x, elevation]) => token(name, x, elevation)),
};
const withDrawings = {
  ...withScripts,
  tiles: [{ ...LOFT, overhead: true, ...ranged(10, 19) }],
  drawings: [
    {
      ...HOLE,
      type: "p",
      points: [
        [0, 0],
        [400, 0],
        [400, 300],
        [0, 300],
      ],
      ...ranged(10, 19, { drawingMode: 1 }),
    },
    drawing(UP, 2, 0, 9),
    drawing(DOWN, 3, -10, 9, { elevatorFloors: "-10,Cellar|0,Hall" }),
  ],
  regions: [],
};

describe.each([
  ["version 14", native],
  ["the Levels module with scripts", withScripts],
  ["the Levels module with drawings", withDrawings],
])("a house of %s", (_, house) => {
  test("is one scene, whose first level is the ground", async () => {
    const { scene, level } = await read(house);
    expect(level).toBeUndefined();
    expect(scene.data.levels.map(({ id, elevation }) => `${id} ${elevation}`)).toEqual([
      "hall 0",
      "cellar -10",
      "loft 10",
    ]);
    expect(scene.data.creatures.map(({ level, altitude, flySpeed }) => altitude ?? flySpeed ?? level)).toEqual([
      "loft",
      "hall",
      "hall",
      "cellar",
    ]);
    expect(flightsIn(scene.data)).toEqual(["stairs hall loft", "stairs cellar hall"]);
  });

  test("is seen into through its hole, and not through its floors", async () => {
    const { scene } = await read(house);
    const isBlocked = (from, to) => look(scene, { from, to }).blocked;
    expect([isBlocked("archer", "below"), isBlocked("archer", "under"), isBlocked("below", "rat")]).toEqual([
      false,
      true,
      true,
    ]);
  });

  test("is walked from the cellar to the loft", async () => {
    const { path } = route((await read(house)).scene, { who: "rat", to: { at: "I2", level: "loft" } });
    expect([...new Set(path.map(({ level }) => level))]).toEqual(["cellar", "hall", "loft"]);
  });

  test("gives one level as a flat scene", async () => {
    const { levels, terrain, creatures } = await dataOf(house, { level: "loft" });
    expect([levels, terrain, creatures.map(({ id }) => id)]).toEqual([undefined, [], ["archer"]]);
  });
});

describe("floors", () => {
  const isBlocked = async (fields, from, to) =>
    look((await read({ ...native, ...fields })).scene, { from, to }).blocked;
  const unseeing = native.levels.map((each) => ({ ...each, visibility: { levels: [] } }));
  test.each([
    ["open air", { regions: [] }, false],
    ["whole if no level is seen from another", { regions: [], levels: unseeing }, true],
    ["whole if stairs lead to it", { regions: native.regions.slice(1) }, true],
    ["whole if it has walls", { regions: [], walls: [{ c: [0, 0, 100, 0], levels: ["L"] }] }, true],
    ["the ceiling of the one below", { regions: [surface([LOFT], 0, 9, "top")] }, true],
  ])("a level with no surface is %s", async (_, fields, expected) => {
    expect(await isBlocked(fields, "archer", "under")).toBe(expected);
  });

  test("the ground keeps its holes, and is walked beyond its surface", async () => {
    const regions = [surface([LOFT, HOLE], 0)];
    const tokens = [
      token("a", 200, 0, "H"),
      token("rat", 600, -10, "C"),
      token("b", 1500, 0, "H"),
      token("mole", 1600, -10, "C"),
    ];
    expect([
      await isBlocked({ regions, tokens }, "a", "rat"),
      await isBlocked({ regions, tokens }, "b", "mole"),
    ]).toEqual([false, true]);
  });

  test("a surface between levels is a deck, and only a token with nothing under it flies", async () => {
    const tokens = [token("guard", 200, 15), token("owl", 1500, 15), token("eel", 1500, -5)];
    const { terrain, creatures } = await dataOf({ regions: [surface([LOFT], 15)], tokens });
    expect(terrain).toMatchObject([{ type: "floor", altitude: 15 }]);
    expect(creatures.map(({ altitude, flySpeed }) => [altitude, flySpeed])).toEqual([
      [15, undefined],
      [15, 30],
      [-5, undefined],
    ]);
  });
});

describe("levels", () => {
  const idsOf = async (fields) => (await dataOf(fields)).levels?.map(({ id, elevation }) => `${id} ${elevation}`);
  test.each([
    [
      { levels: [level("a", "Floor", 0), level("b", "floor", 10), level("c", "Floor 1", 20)] },
      ["floor-2 0", "floor-3 10", "floor-1 20"],
    ],
    [{ levels: [level("a", "Day", 0), level("b", "Night", 0)] }, undefined],
    [
      { levels: [{ _id: "a", name: "Pit", elevation: { bottom: null, top: 0 } }, level("b", "Top", 0)] },
      ["top 0", "pit -20"],
    ],
    [{ flags: { levels: { sceneLevels: [[10, 20, "Loft"]] } } }, ["ground 0", "loft 10"]],
    [{ flags: { levels: { sceneLevels: rows, backgroundElevation: 10 } } }, ["loft 10", "cellar -10", "hall 0"]],
    [{ drawings: [drawing(UP, 2, 0, 9)] }, ["level-at-0 0", "level-at-10 10"]],
    [{ tiles: [{ ...LOFT, elevation: 20 }] }, undefined],
    [{ ...native, grid: { size: 100, distance: 2, units: "yd" } }, ["hall 0", "cellar -30", "loft 30"]],
  ])("%j are %j", async (fields, expected) => expect(await idsOf(fields)).toEqual(expected));

  test.each([
    [{ movementActions: ["climb"] }, ["ladder cellar hall", "ladder hall loft"]],
    [{ movementActions: ["fly"] }, []],
  ])("a way between three of them by %j is %j", async (system, expected) => {
    expect(flightsIn(await dataOf({ ...native, regions: [region([UP], -10, 15, "changeLevel", system)] }))).toEqual(
      expected,
    );
  });

  test.each([
    [between(0, 9), ["hall"]],
    [between(0, 4), ["hall 4"]],
    [between(5, 15), ["hall ^5", "loft 5"]],
    [between(null, null), ["cellar", "hall", "loft"]],
  ])("hold a wall of %j as %j", async (wall, expected) => {
    const { terrain } = await dataOf({ ...withScripts, walls: [{ c: [0, 0, 100, 0], ...wall }] });
    const said = ({ level, altitude, height }) => [level, altitude && `^${altitude}`, height].filter(Boolean).join(" ");
    expect(terrain.filter(({ line }) => line).map(said)).toEqual(expected);
  });

  test.each([
    [native, { elevation: 15, levels: ["H", "L"] }, ["loft 5"]],
    [native, { elevation: 10, levels: ["H"] }, ["hall 9.5"]],
    [native, { elevation: 0, levels: [] }, ["cellar 9.5", "hall 0"]],
    [withScripts, { elevation: 10 }, ["loft 0"]],
    [withDrawings, ranged(0, 19), ["hall 0", "loft 0"]],
    [withDrawings, {}, ["cellar 0", "hall 0", "loft 0"]],
  ])("hold lights (%#)", async (house, light, expected) => {
    const { lights } = await dataOf({ ...house, lights: [{ x: 0, y: 0, config: { dim: 10 }, ...light }] });
    expect(lights.map(({ level, altitude = 0 }) => `${level} ${altitude}`)).toEqual(expected);
  });

  test.each([
    [0, 1, ["none", "total"]],
    [1, 0, ["total", "none"]],
  ])("at a darkness of %d, a region of %d changes only its own", async (darkness, modifier, expected) => {
    const regions = [region([LOFT], -10, -1, "adjustDarknessLevel", { mode: 0, modifier })];
    const { scene } = await read({ ...native, darkness, globalLightThreshold: 0.5, regions });
    const concealmentOn = (level) => look(scene, { from: { at: "A1", level }, to: { at: "E1", level } }).concealment;
    expect(["hall", "cellar"].map(concealmentOn)).toEqual(expected);
  });
});

test("stairs that hold no cell's centre can still be taken", async () => {
  const { scene } = await read({ ...native, regions: [region([box(0, 0, 100, 20)], 0, 15, "changeLevel", {})] });
  expect(route(scene, { who: "under", to: { at: "I2", level: "loft" } }).path.at(-1).level).toBe("loft");
});

describe("pictures", () => {
  const tile = (src, fields) => ({
    x: 100,
    y: 200,
    width: 400,
    height: 200,
    texture: { src: `maps/${src}` },
    ...fields,
  });

  test("each level has its own", async () => {
    const levels = native.levels.map((each) => ({ ...each, background: { src: `maps/${each.name}.avif` } }));
    const data = await dataOf({ ...native, levels });
    expect([data, ...data.levels].map(({ picture }) => picture?.src)).toEqual([
      "Hall.avif",
      undefined,
      "Cellar.avif",
      "Loft.avif",
    ]);
  });

  test("with no background, tiles make one: in order, and without what is hidden or overhead", async () => {
    const tiles = [
      tile("rug.png", { sort: 2, rotation: 90, alpha: 0.5 }),
      tile("map.webp", { sort: 1 }),
      tile("trap.png", { hidden: true }),
      tile("roof.png", { elevation: 20 }),
      tile("tree.png", { overhead: true }),
      tile("fire.webm"),
      { x: 100, y: 200, width: -400, height: 200, img: "old.jpg", z: 3 },
    ];
    const { tiledPictures, notes } = await read({ tiles });
    const plain = { rect: [5, 10, 20, 10], rotation: 0, mirrored: [false, false], opacity: 1 };
    expect(tiledPictures).toEqual([
      {
        rect: [0, 0, 100, 50],
        tiles: [
          { ...plain, src: "map.webp" },
          { ...plain, src: "rug.png", rotation: 90, opacity: 0.5 },
          { ...plain, src: "old.jpg", mirrored: [true, false] },
        ],
      },
    ]);
    expect(notes.join()).toMatch(/Tiles \(3\) make the picture.*Left behind: tiles \(4\)/);
    expect((await read({ tiles, background: { src: "map.png" } })).tiledPictures).toBeUndefined();
  });

  test("a tile of version 14 is placed by its anchor, on its level", async () => {
    const texture = { src: "loft.png", anchorX: 0, anchorY: 0 };
    const tiles = [tile("", { x: 400, texture, rotation: 90, elevation: 10, levels: ["H", "L"] })];
    expect((await read({ ...native, tiles })).tiledPictures).toMatchObject([
      { level: "loft", tiles: [{ rect: [5, 15, 20, 10] }] },
    ]);
  });
});
