// Sight, light and reach between heights.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { attack, createScene, isClear, look, reviseScene, status } from "../../src/index.ts";

const LEVELS = [
  { id: "hall", elevation: 0 },
  { id: "gallery", elevation: 10 },
];
const across = (x) => [
  [x, 0],
  [x, 70],
];
const GALLERY = { type: "floor", level: "gallery", rect: [0, 0, 30, 70] };

function sceneWith({ a, b, others = [], ...fields }) {
  const creatures = [{ id: "a", at: "E7", ...a }, { id: "b", at: "O7", ...b }, ...others];
  return createScene({ system: "5e", unit: "ft", size: [100, 70], grid: {}, creatures, ...fields });
}
const lookIn = (fields) => look(sceneWith(fields), { from: "a", to: "b" });

const night = { type: "darkness" };
const upstairs = { level: "gallery" };
const wall = (fields) => ({ type: "wall", line: across(50), ...fields });
const cloud = (fields) => ({ type: "smoke", rect: [40, 0, 15, 70], ...fields });
const well = (rect) => ({
  type: "floor",
  level: "gallery",
  polygon: [
    [0, 0],
    [100, 0],
    [100, 70],
    [0, 70],
  ],
  holes: [
    [
      [rect[0], rect[1]],
      [rect[2], rect[1]],
      [rect[2], rect[3]],
      [rect[0], rect[3]],
    ],
  ],
});

describe("look", () => {
  it.each([
    ["under a hanging wall", { terrain: [wall({ altitude: 7 })] }, { exposed: 1 }],
    [
      "at legs under a hanging wall",
      { terrain: [wall({ altitude: 4.9 })] },
      { exposed: expect.closeTo(4 / 6), line: { hidden: [expect.closeTo(4 / 6), 1] } },
    ],
    ["at a wall with another on top", { terrain: [wall({ height: 4 }), wall({ altitude: 4 })] }, { blocked: true }],
    ["over a low curtain", { terrain: [wall({ type: "curtain", height: 2 })] }, { exposed: 1 }],
    [
      "over a wall that ends at the next level",
      { levels: LEVELS, terrain: [GALLERY, wall()], a: { altitude: 30, at: "H7" } },
      { exposed: 1 },
    ],
    [
      "at a tall wall from the level that it reaches into",
      { levels: LEVELS, terrain: [wall({ height: 20 })], a: upstairs, b: upstairs },
      { blocked: true },
    ],
    [
      "under a wall of the level above",
      { levels: LEVELS, terrain: [GALLERY, wall(upstairs)] },
      { exposed: 1, cover: "none" },
    ],
    [
      "from a giant who stoops under the floor",
      { levels: LEVELS, terrain: [wall()], a: { height: 20 }, b: { height: 20 } },
      { blocked: true },
    ],
    [
      "straight down a hole",
      { levels: LEVELS, terrain: [well([20, 30, 25, 35])], a: { ...upstairs, altitude: 5 }, b: { at: "E7" } },
      { exposed: 1, distance: 15 },
    ],
    [
      "at half the width through the side of a hole",
      { levels: LEVELS, terrain: [well([25, 32.5, 90, 60])], a: upstairs },
      { exposed: expect.closeTo(0.5), cover: "half", coverBy: "the floor" },
    ],
    [
      "at one who is under a bridge, from on it",
      { terrain: [{ type: "bridge", altitude: 15, rect: [0, 25, 100, 15] }], a: { altitude: 15 } },
      { blocked: true, lineOfEffect: false },
    ],
    [
      "down through a roof",
      { terrain: [{ type: "building", altitude: 8, height: 2, rect: [0, 0, 100, 70] }], a: { altitude: 20 } },
      { blocked: true },
    ],
    [
      "off the top of a building",
      { terrain: [{ type: "building", height: 10, rect: [0, 0, 25, 70] }], a: { altitude: 10 } },
      { exposed: 1 },
    ],
    ["under a cloud", { terrain: [cloud({ altitude: 10, height: 10 })] }, { concealment: "none" }],
    [
      "up through a cloud",
      { terrain: [cloud({ altitude: 10, height: 10 })], b: { altitude: 20 } },
      { concealment: "total" },
    ],
    [
      "straight up through a cloud",
      { terrain: [cloud({ altitude: 10, height: 5 })], a: { at: "J7" }, b: { at: "J7", altitude: 30 } },
      { concealment: "total" },
    ],
    [
      "at a flier over smoke",
      { terrain: [cloud({ height: 10 })], a: { altitude: 15 }, b: { at: "J7", altitude: 10 } },
      { concealment: "none" },
    ],
    [
      "at a flier over bushes",
      { terrain: [{ type: "bushes", cells: ["O7"] }], b: { altitude: 10 } },
      { concealment: "none" },
    ],
    [
      "at a flier over a trench",
      { system: "d20", terrain: [{ type: "trench", cells: ["O7"] }], b: { altitude: 5 } },
      { cover: "none" },
    ],
    ["at a flier over a berm", { terrain: [wall({ type: "berm" })], b: { at: "K7", altitude: 60 } }, { cover: "none" }],
    [
      "straight down into a trench",
      { system: "d20", terrain: [{ type: "trench", cells: ["O7"] }], a: { at: "O7", altitude: 30 } },
      { cover: "none" },
    ],
    ["over someone, at a flier", { b: { altitude: 30 }, others: [{ id: "c", at: "K7" }] }, { cover: "none" }],
    ["over a neighbour, at a flier", { b: { altitude: 15 }, others: [{ id: "c", at: "F7" }] }, { cover: "none" }],
    [
      "past a giant, at a flier",
      { b: { altitude: 15 }, others: [{ id: "c", at: "K7", height: 20 }] },
      { cover: "half" },
    ],
    ["past someone upstairs", { levels: LEVELS, others: [{ id: "c", at: "K7", ...upstairs }] }, { cover: "none" }],
    [
      "at a large creature's nearest cube",
      { a: { size: 15, at: "N6" }, b: { altitude: 20 } },
      { distance: 10, exposed: 1 },
    ],
    ["on hexes", { grid: { type: "hex-rows" }, b: { at: "G7", altitude: 30 } }, { distance: 30 }],
    ["by d20 at a low wall", { system: "d20", terrain: [wall({ height: 3 })] }, { blocked: true }],
    [
      "by d20 over a low wall of real height",
      { system: "d20", terrain: [wall({ height: 3, realHeight: true })] },
      { exposed: expect.closeTo(1 - (6 - 3 / 0.55) / 6), cover: "hard" },
    ],
    [
      "by d20 up at a gallery",
      { system: "d20", levels: LEVELS, terrain: [GALLERY], a: { at: "O7" }, b: { at: "E7", ...upstairs } },
      { blocked: false, cover: "hard" },
    ],
    ["through a window from near it", { terrain: [wall({ clearWithin: 30 })] }, { exposed: 1, lineOfEffect: true }],
    ["at a window from afar", { terrain: [wall({ clearWithin: 25 })] }, { blocked: true }],
    ["through a screen from afar", { terrain: [wall({ clearBeyond: 25 })] }, { exposed: 1 }],
    ["through a wall that stops only sound", { terrain: [wall({ stops: ["sound"] })] }, { exposed: 1 }],
    [
      "by ear at a railing that stops sound",
      { system: "d20", terrain: [wall({ type: "railing", stops: ["sound"] })], a: { senses: { hearing: 60 } } },
      { perceives: false },
    ],
    [
      "by tremorsense at one on a deck",
      {
        system: "d20",
        terrain: [{ type: "floor", altitude: 10, cells: ["O7"] }],
        a: { senses: { tremorsense: 90 } },
        b: { altitude: 10 },
      },
      { perceives: true },
    ],
  ])("%s", (_, fields, answer) => expect(lookIn(fields)).toMatchObject(answer));

  it("gives the share and the cover in one sentence", () => {
    const { reasons } = lookIn({ terrain: [wall({ height: 3 })], b: { at: "K7", height: 3.5 } });
    expect(reasons.map(({ text }) => text)).toEqual([
      "b is 30 ft from a.",
      "The wall hides 78% of b's height: three-quarters cover.",
    ]);
  });

  it("takes a place to be on the level of the other end", () => {
    const scene = sceneWith({ levels: LEVELS, a: upstairs });
    const blocked = (from, to) => look(scene, { from, to }).blocked;
    expect([blocked("a", "O7"), blocked("O7", "a"), blocked("a", { at: "O7", level: "hall" })]).toEqual([
      false,
      false,
      true,
    ]);
  });
});

it.each([
  [45, true],
  [20, false],
])("isClear passes a window that is clear within 10 ft, from x = %d: %s", (x, clear) => {
  const scene = sceneWith({ terrain: [wall({ clearWithin: 10 })] });
  expect([isClear(scene, [x, 5], [90, 5]), isClear(scene, { at: [x, 5], altitude: 5 }, { at: [90, 5] })]).toEqual([
    clear,
    clear,
  ]);
});

it("isClear takes an end that names no level to be on the first", () => {
  const scene = sceneWith({ levels: LEVELS });
  const above = { at: [50, 5], level: "gallery" };
  expect(
    [{ at: [5, 5], altitude: 5 }, [5, 5], { ...above, at: "A1" }].map((end) => isClear(scene, end, above)),
  ).toEqual([false, false, true]);
});

describe("light", () => {
  const lamp = (fields) => [{ at: "H7", radius: 40, ...fields }];
  it.each([
    [
      "falls from a gallery",
      { levels: LEVELS, terrain: [GALLERY], lights: lamp({ at: "F7", radius: 60, ...upstairs }) },
      "none",
    ],
    ["is kept under a floor", { levels: LEVELS, lights: lamp(), a: upstairs, b: upstairs }, "total"],
    ["on a floor stays over it", { levels: LEVELS, lights: lamp({ ...upstairs, altitude: 0 }) }, "total"],
    ["falls short of a high flier", { lights: lamp(), b: { altitude: 30 } }, "total"],
    ["reaches a low flier", { lights: lamp(), b: { altitude: 20 } }, "none"],
    ["passes a low wall from a person's height", { terrain: [wall({ height: 3 })], lights: lamp() }, "none"],
    ["on the ground does not", { terrain: [wall({ height: 3 })], lights: lamp({ altitude: 0 }) }, "total"],
    ["is carried up by a flier", { a: { altitude: 60, light: { radius: 60 } } }, "total"],
    [
      "passes a curtain that stops only sight",
      { terrain: [wall({ stops: ["sight"] })], a: { at: "M7" }, lights: lamp() },
      "none",
    ],
  ])("%s", (_, { terrain = [], ...fields }, concealment) => {
    expect(lookIn({ ...fields, terrain: [night, ...terrain] }).concealment).toBe(concealment);
  });
});

describe("a sword", () => {
  it.each([
    ["5e", {}, 5, true],
    ["5e", {}, 10, false],
    ["5e", { size: 15, height: 20 }, 15, true],
    ["d20", {}, 10, true],
    ["d20", {}, 20, false],
  ])("under %s, held by %j, at an altitude of %d: %s", (system, a, altitude, possible) => {
    const scene = sceneWith({ system, a, b: { at: "D7", altitude } });
    const weapon = { name: "sword", kind: "melee" };
    expect([
      attack(scene, { from: "a", to: "b", weapon }).possible,
      attack(scene, { from: "b", to: "a", weapon }).possible,
    ]).toEqual([possible, possible]);
  });
});

it.each([
  ["both level with it", { at: "N7", altitude: 10 }, { at: "P7", altitude: 10 }, true],
  ["both above it", { at: "N7", altitude: 15 }, { at: "P7", altitude: 15 }, false],
  ["one over and one under it", { at: "O7", altitude: 15 }, { at: "O7", altitude: 5 }, true],
])("flanks a flier, or not, with %s", (_, a, ally, isFlanked) => {
  const others = [{ id: "c", side: "a", ...ally }];
  const scene = sceneWith({ system: "pf2e", a, b: { altitude: 10 }, others });
  expect(attack(scene, { from: "a", to: "b" }).acModifier).toBe(isFlanked ? -2 : 0);
});

it("spares a flier the hazards of the ground, and takes an altitude below 0 for a depth", () => {
  const hazards = (a) => status(sceneWith({ system: "d20", terrain: [{ type: "water" }], a }), { who: "a" }).hazards;
  expect(hazards({ altitude: -10 })).toEqual(hazards({ depth: 10 }));
  expect([hazards({ depth: 10 }).length > 0, hazards({ altitude: 5, flySpeed: 30 })]).toEqual([true, []]);
});

it.each([
  [{ levels: [...LEVELS, { id: "hall", elevation: 20 }] }, "levels[2].id: is already the id of levels[0]"],
  [
    { levels: [...LEVELS, { id: "loft", elevation: 10 }] },
    "levels[2].elevation: is already the elevation of levels[1]",
  ],
  [{ levels: LEVELS, a: { level: "galery" } }, "creatures[0].level: unknown level `galery`: did you mean `gallery`?"],
  [{ levels: LEVELS, terrain: [{ type: "stairs", cells: ["A1"], to: "hall" }] }, "terrain[0].to: is the level that"],
  [{ levels: LEVELS, terrain: [wall({ to: "gallery" })] }, "terrain[0].to: only stairs and ladders"],
  [{ terrain: [cloud({ stops: ["sight"] })] }, "terrain[0].stops: is only for walls"],
  [{ a: { depth: 5, altitude: 5 } }, "creatures[0].depth: is an `altitude` below 0"],
])("refuses %j", (fields, message) => expect(() => sceneWith(fields)).toThrow(message));

it("follows a door upstairs as it opens", () => {
  const door = wall({ type: "door", ...upstairs });
  const shut = sceneWith({ levels: LEVELS, terrain: [wall(), door], a: upstairs, b: upstairs });
  const isBlocked = (scene) => look(scene, { from: "a", to: "b" }).blocked;
  const before = isBlocked(shut);
  const open = reviseScene(shut, { terrain: [shut.data.terrain[0], { ...door, open: true }] });
  expect([before, isBlocked(open), isBlocked(shut)]).toEqual([true, false, true]);
});

describe("beside planes cut by a ray", () => {
  // Each length has its own irrational step, so that no ray grazes anything.
  const length = (most, step) => fc.integer({ min: 1, max: Math.floor(most / step) }).map((n) => n * step);
  const point = (step) => fc.tuple(length(12, step * Math.SQRT2), length(12, step * Math.LN2));
  const STOREYS = [0, 2, 4].map((elevation) => ({ id: `l${elevation}`, elevation }));
  const level = fc.constantFrom(...STOREYS.map(({ id }) => id));
  const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
  const walls = fc.array(
    fc.record({
      type: fc.constant("wall"),
      line: fc.tuple(point(0.0301), point(0.0407)),
      level,
      altitude: optional(length(1.9, 0.0713)),
      height: optional(length(3, 0.0911)),
    }),
    { maxLength: 8, size: "max" },
  );
  const floors = fc.array(
    fc.record({
      type: fc.constant("floor"),
      level,
      altitude: optional(fc.constant(1.37)),
      rect: fc.tuple(point(0.0503), point(0.0617)).map((corners) => corners.flat()),
    }),
    { maxLength: 5, size: "max" },
  );
  const end = (step) => fc.record({ at: point(step), level, altitude: length(1.9, step) });
  const stack = fc.record({
    levels: fc.constantFrom(STOREYS, STOREYS.slice(0, 1)),
    walls,
    floors,
    a: end(0.0131),
    b: end(0.0173),
  });
  const onLevels = (levels, things) => things.map((each) => (levels.length > 1 ? each : { ...each, level: "l0" }));
  const heightOf = ({ level, altitude = 0 }) => Number(level.slice(1)) + altitude;

  function isOpen(levels, terrain, a, b) {
    const [from, to] = [a, b].map((each) => [...each.at, heightOf(each)]);
    const along = (share) => from.map((value, axis) => value + (to[axis] - value) * share);
    const crossing = (height) => {
      const share = (height - from[2]) / (to[2] - from[2]);
      return share > 0 && share < 1 && along(share);
    };
    const hasFloors = (id) => terrain.some((each) => each.type === "floor" && each.level === id && !each.altitude);
    if (levels.some(({ id, elevation }) => !hasFloors(id) && crossing(elevation))) return false;
    return !terrain.some((piece) => {
      const bottom = heightOf(piece);
      if (piece.rect) {
        const [x, y, width, depth] = piece.rect;
        const met = crossing(bottom);
        return met && met[0] > x && met[0] < x + width && met[1] > y && met[1] < y + depth;
      }
      const [[px, py], [qx, qy]] = piece.line;
      const cross = (to[0] - from[0]) * (qy - py) - (to[1] - from[1]) * (qx - px);
      const share = ((px - from[0]) * (qy - py) - (py - from[1]) * (qx - px)) / cross;
      const onWall = ((px - from[0]) * (to[1] - from[1]) - (py - from[1]) * (to[0] - from[0])) / cross;
      const top = piece.height
        ? bottom + piece.height
        : (levels.find((each) => each.elevation > bottom)?.elevation ?? 99);
      return share > 0 && share < 1 && onWall > 0 && onWall < 1 && along(share)[2] > bottom && along(share)[2] < top;
    });
  }

  const property = (holds) =>
    fc.assert(
      fc.property(stack, ({ levels, walls, floors, a, b }) => {
        const terrain = onLevels(levels, [...walls, ...floors]);
        holds({ unit: "square", size: [12, 12], levels, terrain }, ...onLevels(levels, [a, b]));
      }),
      { numRuns: 300 },
    );

  it("isClear agrees", () =>
    property((data, a, b) => {
      const scene = createScene(data);
      expect([isClear(scene, a, b), isClear(scene, b, a)]).toEqual(
        Array(2).fill(isOpen(data.levels, data.terrain, a, b)),
      );
    }));

  it("look leaves exposed the share of a thin target's height that rays reach", () =>
    property((data, a, b) => {
      const creatures = [
        { id: "a", ...a, size: 0, height: 0 },
        { id: "b", ...b, size: 0, height: (b.altitude < 1.37 ? 1.37 : 2) - b.altitude },
      ];
      const RAYS = 200;
      let open = 0;
      for (let ray = 0.5; ray < RAYS; ray++)
        open += isOpen(data.levels, data.terrain, a, {
          ...b,
          altitude: b.altitude + (creatures[1].height * ray) / RAYS,
        });
      const { exposed } = look(createScene({ ...data, system: "5e", creatures }), { from: "a", to: "b" });
      expect(Math.abs(exposed - open / RAYS)).toBeLessThan(3 / RAYS);
    }));
});
