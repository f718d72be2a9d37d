import { describe, expect, it } from "vitest";
import { blindersOf, createScene, look, status } from "../../src/index.ts";

const across = (x) => [
  [x, 0],
  [x, 70],
];

/** `a` at C5 looks at `b` at K5, 40 ft to the east. */
function sceneOf(system, { a, b, others = [], ...rest } = {}) {
  const creatures = [{ id: "a", at: "C5", ...a }, { id: "b", at: "K5", ...b }, ...others];
  return createScene({ system, unit: "ft", size: [100, 70], grid: {}, creatures, ...rest });
}

function lookIn(system, fields, question) {
  const answer = look(sceneOf(system, fields), { from: "a", to: "b", ...question });
  for (const { text } of answer.reasons) expect(text).not.toMatch(/[{}]|undefined|NaN/);
  return answer;
}

const textOf = ({ reasons }) => reasons.map(({ text }) => text).join(" ");
const round = { circle: [52.5, 22.5, 8] };

describe("terrain", () => {
  it.each([
    [{ type: "woods", ...round }, "half partial", "standard none"],
    [{ type: "bushes", ...round }, "none partial", "lesser none"],
    [{ type: "woods", rect: [20, 0, 25, 70] }, "none none", "none none"],
    [{ type: "tree", circle: [52, 22, 1] }, "half none", "standard none"],
    [{ type: "fog", ...round }, "none partial", "none partial"],
    [{ type: "smoke", circle: [30, 22.5, 5] }, "none total", "none total"],
    [{ type: "darkness", circle: [30, 22.5, 5] }, "none none", "none none"],
    [{ type: "window", line: across(50) }, "half none", "standard none"],
    [{ type: "window", line: across(15) }, "none none", "none none"],
    [{ type: "door", open: true, line: across(50) }, "none none", "none none"],
    [{ type: "door", line: across(50) }, "total total", "total total"],
    [{ type: "door", seeThrough: true, line: across(50) }, "half none", "standard none"],
    [{ type: "berm", line: across(50) }, "half none", "standard none"],
    [{ type: "trench", line: across(50) }, "half none", "standard none"],
    [{ type: "pit", ...round }, "half none", "standard none"],
    [{ type: "hedge", line: across(50) }, "half none", "standard none"],
    [{ type: "hedge", line: across(15) }, "none none", "none none"],
    [{ type: "hedge", height: 8, line: across(15) }, "total total", "total total"],
    [{ type: "wall", height: 5.5, line: across(50) }, "three-quarters none", "greater none"],
    [{ type: "wall", height: 6, line: across(50) }, "total total", "total total"],
    [{ type: "wagon", rect: [45, 15, 5, 15] }, "three-quarters none", "standard none"],
    [{ type: "boulder", circle: [40, 22.5, 5] }, "total total", "total total"],
    [{ type: "boulder", height: 2, circle: [40, 22.5, 5] }, "none none", "none none"],
    [{ type: "hill", rect: [25, 0, 10, 70] }, "three-quarters none", "standard none"],
    [{ type: "hill", elevation: 10, rect: [25, 0, 10, 70] }, "total total", "total total"],
    [{ type: "ground", elevation: 10, rect: [50, 0, 50, 70] }, "none none", "none none"],
    [{ type: "ground", elevation: 15, rect: [40, 0, 50, 70] }, "three-quarters none", "standard none"],
    [{ type: "city-wall", rect: [50, 0, 5, 70] }, "half none", "standard none"],
    [{ type: "city-wall", rect: [30, 0, 5, 70] }, "total total", "total total"],
    [{ type: "chasm", rect: [45, 0, 20, 70] }, "total total", "total total"],
    [
      {
        type: "curtain",
        line: [
          [50, 0],
          [50, 24],
        ],
      },
      "none none",
      "none none",
    ],
    [
      {
        type: "glass",
        line: [
          [50, 0],
          [50, 23],
        ],
      },
      "half none",
      "standard none",
    ],
    [
      {
        type: "wall",
        line: [
          [50, 0],
          [50, 24.5],
        ],
      },
      "half none",
      "greater none",
    ],
  ])("%j gives %s under 5e, and %s under Pathfinder", (piece, fifth, pathfinder) => {
    const rulings = ["5e", "5e-2014", "pf2e"].map((system) => lookIn(system, { terrain: [piece] }));
    expect(rulings.map(({ cover, concealment }) => `${cover} ${concealment}`)).toEqual([fifth, fifth, pathfinder]);
  });

  it("multiplies the share of the width by the share of the height", () => {
    const terrain = [
      {
        type: "wall",
        line: [
          [40, 0],
          [40, 22.5],
        ],
      },
      { type: "wall", height: 3, line: across(50) },
    ];
    const answer = lookIn("5e", { terrain });
    expect(answer.exposed).toBeCloseTo(0.5 * (1 - 2.8 / 6));
    expect(textOf(answer)).toContain("The wall hides 47% of b's height: half cover.");
  });

  it("leaves out a low wall that lies only in a full wall's shadow", () => {
    const terrain = [
      {
        type: "wall",
        line: [
          [40, 0],
          [40, 22],
        ],
      },
      {
        type: "wall",
        height: 5,
        line: [
          [50, 0],
          [50, 21],
        ],
      },
    ];
    expect(lookIn("pf2e", { terrain }).cover).toBe("none");
  });

  it.each([
    [21.5, "none"],
    [22, "half"],
    [23.2, "three-quarters"],
  ])("grades a corner on a gridless 5e table by what is exposed: a wall to %s gives %s", (y, cover) => {
    const table = { grid: undefined, a: { at: [12.5, 22.5] }, b: { at: [52.5, 22.5] } };
    const line = [
      [50, 0],
      [50, y],
    ];
    expect(lookIn("5e", { ...table, terrain: [{ type: "wall", line }] })).toMatchObject({ cover, coverLines: [] });
    expect(lookIn("5e", { ...table, terrain: [{ type: "curtain", line }] }).cover).toBe("none");
  });

  it.each([
    [3, "none"],
    [10, "total"],
  ])("lets light past a wall of %s ft, or not", (height, concealment) => {
    const terrain = [{ type: "darkness" }, { type: "wall", height, line: across(60) }];
    expect(lookIn("5e", { terrain, lights: [{ at: [65, 22], radius: 20 }] }).concealment).toBe(concealment);
  });
});

describe("creatures in the way", () => {
  it.each([
    [{ id: "ogre", at: "F4", size: 10 }, "half", "lesser", "the ogre"],
    [{ id: "x", name: "Grok", at: "F4", size: 15 }, "half", "standard", "Grok"],
    [{ id: "orc", at: "F5", conditions: ["prone"] }, "half", "lesser", "the orc"],
    [{ id: "orc", at: "F5", hp: 0 }, "none", "none", null],
    [{ id: "rat", at: "F5", size: 2.5 }, "none", "none", null],
    [{ id: "orc", at: "L5" }, "none", "none", null],
  ])("%j gives %s and %s", (other, fifth, pathfinder, coverBy) => {
    expect(lookIn("5e", { others: [other] })).toMatchObject({ cover: fifth, coverBy });
    expect(lookIn("pf2e", { others: [other] })).toMatchObject({ cover: pathfinder, coverBy });
  });

  it("does not count one far below the line, or one who stands on the place that is looked at", () => {
    const terrain = [{ type: "chasm", rect: [20, 0, 20, 70] }];
    expect(lookIn("5e", { terrain, others: [{ id: "orc", at: "F5" }] }).cover).toBe("none");
    expect(lookIn("5e", {}, { to: "K5" }).cover).toBe("none");
  });
});

describe("senses", () => {
  const PLACES = ["dim", "darkness", "magical-darkness", "smoke", "invisible", "blinded"];
  const fieldsFor = (place, senses) => ({
    terrain: ["invisible", "blinded"].includes(place) ? [] : [{ type: place }],
    a: { senses, conditions: place === "blinded" ? [place] : [] },
    b: { conditions: place === "invisible" ? [place] : [] },
  });

  it.each([
    ["5e", "vision", "partial total total total total total"],
    ["5e", "low-light", "partial total total total total total"],
    ["5e", "darkvision", "none partial total total total total"],
    ["5e", "devils-sight", "none none none total total total"],
    ["5e", "truesight", "none none none total none total"],
    ["5e", "blindsight", "none none none none none none"],
    ["5e", "tremorsense", "partial total total total total total"],
    ["pf2e", "low-light", "none total total total total total"],
    ["pf2e", "darkvision", "none none partial total total total"],
    ["pf2e", "greater-darkvision", "none none none total total total"],
    ["pf2e", "echolocation", "none none none none none none"],
  ])(`under %s, %s meets ${PLACES.join(", ")} with: %s`, (system, sense, grades) => {
    const gradesWith = (senses) => PLACES.map((place) => lookIn(system, fieldsFor(place, senses)).concealment);
    expect(gradesWith({ vision: true, [sense]: sense === "vision" || 40 }).join(" ")).toBe(grades);
    if (sense !== "vision") expect(gradesWith({ vision: true, [sense]: 35 })).toEqual(gradesWith({ vision: true }));
  });

  it.each([
    [{ darkvision: true, hearing: true }, "observed", true, "darkvision"],
    [{ vision: true, smell: true, hearing: true }, "hidden", true, "hearing"],
    [{ vision: true, tremorsense: 60 }, "hidden", true, "tremorsense"],
    [{ vision: true, smell: true, hearing: 30 }, "undetected", false, null],
    [{ vision: true }, "unnoticed", false, null],
  ])("in the dark, %j leaves a creature %s", (senses, detection, perceives, sense) => {
    expect(lookIn("pf2e", fieldsFor("darkness", senses))).toMatchObject({ detection, perceives, sense });
  });

  it("sees clearly by 5e darkvision where a light falls dimly", () => {
    const lights = [{ at: [80, 22], radius: 20, dimRadius: 40 }];
    expect(lookIn("5e", { ...fieldsFor("darkness", { darkvision: 60 }), lights }).concealment).toBe("none");
  });

  it("stops blindsight at glass, and not at a curtain", () => {
    const through = (type) =>
      lookIn("5e", { a: { senses: { blindsight: 60 } }, terrain: [{ type, line: across(30) }] });
    expect([through("glass").perceives, through("curtain").perceives]).toEqual([false, true]);
  });

  it.each([
    ["darkness", { vision: true, darkvision: 60 }, false],
    ["darkness", { vision: true, tremorsense: 60 }, true],
    ["magical-darkness", { vision: true, darkvision: 60 }, true],
    ["magical-darkness", { vision: true, truesight: 60 }, false],
    ["blinded", { vision: true, blindsight: 10 }, false],
  ])("a 5e creature in %s with %j is blinded: %s", (place, senses, blinded) => {
    expect(status(sceneOf("5e", fieldsFor(place, senses)), { who: "a" }).blinded).toBe(blinded);
  });

  it("names what blinds a creature, and does not blind one for being invisible", () => {
    const terrain = [{ type: "darkness" }, { type: "smoke" }];
    expect(
      blindersOf(sceneOf("5e", { terrain, a: { senses: { vision: true, darkvision: 60, tremorsense: 5 } } }), "a"),
    ).toEqual(["smoke"]);
    expect(status(sceneOf("5e", fieldsFor("invisible")), { who: "b" }).blinded).toBe(false);
  });
});

describe("a house pack", () => {
  const others = [{ id: "ogre", at: "F5" }];
  const pack = (parts) => [{ name: "house", version: 2, ...parts }];

  it("adds a trait that ignores a grade, and leaves the better grades be", () => {
    const rules = pack({ cover: { grades: { half: { ignoredBy: ["archer"] } } } });
    const fields = { rules, others, a: { traits: ["archer"] } };
    expect(lookIn("5e", fields)).toMatchObject({ cover: "none", coverBy: null });
    expect(textOf(lookIn("5e", fields))).toContain("a ignores half cover.");
    expect(lookIn("5e", { ...fields, terrain: [{ type: "wall", height: 5, line: across(50) }] }).cover).toBe(
      "three-quarters",
    );
    expect(lookIn("5e", { others, a: { traits: ["ignores-half-cover"] } }).cover).toBe("none");
  });

  it("adds a grade and a sense", () => {
    const rules = pack({
      cover: { grades: { slight: { rank: 0.5, ac: 1, hiddenAtLeast: 0.125 } } },
      senses: { "smoke-sight": { channel: "sight", like: "vision", pierces: { smoke: "partial" } } },
    });
    const terrain = [{ type: "smoke" }, { type: "wall", height: 2, line: across(50) }];
    expect(lookIn("5e", { rules, terrain, a: { senses: { "smoke-sight": 60 } } })).toMatchObject({
      cover: "slight",
      concealment: "partial",
    });
  });

  it("adds a low wall of glass, which covers and hides nothing", () => {
    const rules = pack({ terrain: { glass: { effects: { shield: { height: 0.6 } } } } });
    const terrain = [{ type: "glass", line: across(50) }];
    expect(lookIn("5e", { rules, terrain })).toMatchObject({ cover: "half", exposed: 1, coverBy: "the glass" });
  });
});

describe.each([
  ["d20", "hard"],
  ["5e", "half"],
  ["pf2e", "greater"],
])("the game master's word under %s", (system, cover) => {
  const terrain = [{ type: "wall", line: across(30) }];

  it("sets cover and concealment, each by itself", () => {
    expect(lookIn(system, {}, { cover })).toMatchObject({ cover, concealment: "none" });
    expect(lookIn(system, {}, { cover: "total" })).toMatchObject({ lineOfEffect: false, perceives: true });
    expect(lookIn(system, {}, { concealment: "total" })).toMatchObject({ cover: "none", perceives: false });
    const through = lookIn(system, { terrain }, { cover: "none", concealment: "partial" });
    expect(through).toMatchObject({ cover: "none", lineOfEffect: true, concealment: "partial", perceives: true });
    expect(textOf(through)).toContain("The game master rules that b has no cover.");
  });

  it("refuses a grade that the system lacks", () => {
    expect(() => lookIn(system, {}, { cover: "most" })).toThrow(/^cover: /);
  });
});

it.each(["5e", "5e-2014", "pf2e"])("%s describes no terrain by a grade of d20's", (system) => {
  const summaries = Object.values(sceneOf(system).board.rules.terrain).map(({ summary }) => summary);
  expect(summaries.filter((summary) => /(soft|hard|partial) cover/i.test(summary))).toEqual([]);
});
