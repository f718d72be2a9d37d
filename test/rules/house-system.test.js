// The game system is data: a house pack adds to each of its tables.
import { describe, expect, test } from "vitest";
import { ask, attack, check, createScene, exposure, isClear, listen, look, status } from "../../src/index.ts";
import { describeFault } from "../../src/rules/faults.ts";
import { coverGrades } from "../../src/rules/lookup.ts";
import { MODIFIER_WORDS, unfilledPlaceholders } from "../../src/rules/placeholders.ts";
import { BUILT_IN_PACK_NAMES } from "../../src/rules/rulebook.ts";

function sceneUnder(parts, { terrain, ada, orc, ...more } = {}) {
  return createScene({
    unit: "square",
    size: [9, 3],
    grid: {},
    rules: [...BUILT_IN_PACK_NAMES, { version: 2, name: "house", ...parts }],
    terrain,
    creatures: [
      { id: "ada", at: "A2", weapons: [{ name: "bow", kind: "ranged" }], ...ada },
      { id: "orc", at: "G2", ...orc },
    ],
    ...more,
  });
}

const pair = { from: "ada", to: "orc" };
const textsOf = ({ reasons }) => reasons.map(({ text }) => text);
const said = { rule: "house", text: "So." };
const typeWith = (effects, more) => ({
  summary: "",
  form: "either",
  look: { texture: "wall", colour: "#333333" },
  effects,
  ...more,
});
const across = (type, more) => ({
  type,
  line: [
    [3, 0],
    [3, 3],
  ],
  ...more,
});

describe("a cover grade", () => {
  const parts = {
    cover: { grades: { Sturdy: { rank: 2.5, ac: 3 } } },
    terrain: { crates: typeWith({ it: { does: "covers", where: "inside", cover: "sturdy", ...said } }) },
  };
  const under = (...types) => sceneUnder(parts, { terrain: types.map((type) => ({ type, cells: ["G2"] })) });

  test("takes its place by rank", () => {
    expect(coverGrades(under().board.rules)).toEqual(["none", "partial", "soft", "sturdy", "hard", "total"]);
    expect(look(under("crates", "bushes"), pair).cover).toBe("sturdy");
    expect(look(under("crates", "trench"), pair).cover).toBe("hard");
  });

  test("gives its bonus, and shows in an exposure map", () => {
    const answer = attack(under("crates"), pair);
    expect(answer.acModifier).toBe(3);
    expect(textsOf(answer)).toContain("orc has sturdy cover: +3 to Armor Class.");
    expect(exposure(under("crates"), { side: "ada" }).cover[1].slice(5, 8)).toEqual(["none", "sturdy", "none"]);
  });
});

describe("a condition", () => {
  const rule = "house.netted";
  const parts = {
    conditions: {
      Netted: {
        summary: "Caught in a net.",
        modifiers: {
          aim: { on: "attack", add: -2, rule, text: "{who} is netted: {modifier} to attack." },
          guard: { on: "defence", add: -1, losesDexBonus: true, rule, text: "{who} is netted, and easy to hit." },
          jump: { on: "check", when: { skills: ["jump"] }, forbid: true, rule, text: "{who} cannot {skill}." },
          legs: { on: "move", multiply: 3, forbidPaces: ["run"], rule, text: "Netted, {who} moves {speed}." },
        },
      },
      blurred: { summary: "", modifiers: { it: { on: "defence", missChance: 0.3, ...said } } },
      asleep: { summary: "", sightless: true, silent: true, lying: true },
    },
  };
  const netted = { conditions: ["NETTED", "netted"], dexBonus: 2 };

  test("falls only on whoever has it, and once", () => {
    expect(attack(sceneUnder(parts, { ada: netted }), pair)).toMatchObject({ attackModifier: -2, acModifier: 0 });
    expect(attack(sceneUnder(parts, { orc: netted }), pair)).toMatchObject({ attackModifier: 0, acModifier: -3 });
  });

  test("rules out a check", () => {
    const scene = sceneUnder(parts, { ada: netted });
    expect(check(scene, { who: "ada", skill: "jump" })).toEqual({
      possible: false,
      reasons: [{ rule, text: "ada cannot Jump." }],
    });
    expect(check(scene, { who: "ada", skill: "climb" }).possible).toBe(true);
  });

  test("slows a move, and being blinded slows it further", () => {
    const moveIn = (terrain, pace) =>
      ask(sceneUnder(parts, { ada: netted, terrain }), { ask: "move", who: "ada", path: ["B2"], pace });
    expect(["walk", "charge", "run"].map((pace) => moveIn([], pace).budget)).toEqual([2, 4, 0]);
    expect(moveIn([]).reasons).toContainEqual({ rule, text: "Netted, ada moves 2 squares." });
    expect(moveIn([{ type: "darkness" }])).toMatchObject({ budget: 2, cost: 2 });
    expect(status(sceneUnder(parts, { ada: netted }), { who: "ada" }).speed).toBe(2);
  });

  test("gives a miss chance, of which the worst counts", () => {
    const answer = attack(sceneUnder(parts, { orc: { conditions: ["blurred"] }, terrain: [{ type: "dim" }] }), pair);
    expect(answer.missChance).toBe(0.3);
    expect(textsOf(answer)).toContain("Miss chances do not add up: the worst counts, which is 30%.");
  });

  test("takes away eyes, makes silent and lays down", () => {
    const scene = sceneUnder(parts, { orc: { conditions: ["asleep"] } });
    expect(status(scene, { who: "orc" }).blinded).toBe(true);
    expect(exposure(scene, { side: "orc" }).seenBy.flat()).not.toContain(1);
    expect(listen(scene, { who: "ada", to: "orc" }).possible).toBe(false);
    expect(ask(scene, { ask: "move", who: "orc", path: ["H2"] }).cost).toBe(3 + 2);
  });

  test("is known only under its pack", () => {
    expect(() => sceneUnder(parts, { ada: { conditions: ["neted"] } })).toThrow("did you mean `netted`?");
    expect(() => sceneUnder({}, { ada: netted })).toThrow("creatures[0].conditions[0]: unknown value `NETTED`");
  });
});

test("a pace can be added, and made the usual one", () => {
  const scene = sceneUnder({ movement: { paces: { Creep: 0.5 }, usualPace: "creep" } });
  const budgetAt = (pace) => ask(scene, { ask: "reach", who: "ada", pace }).budget;
  expect([undefined, "CREEP", "run"].map(budgetAt)).toEqual([3, 3, 24]);
  expect(() => budgetAt("crep")).toThrow("pace: unknown value `crep`: did you mean `creep`?");
});

test("a damage type can be added, and terrain can test it", () => {
  const damp = { does: "modifiesAttack", on: "target", when: { damageTypes: ["fire"] }, damageFactor: 0.5, ...said };
  const scene = sceneUnder(
    { damageTypes: { fire: {} }, terrain: { rain: typeWith({ damp }) } },
    { terrain: [{ type: "rain", cells: ["G2"] }] },
  );
  const factorOf = (damageType) =>
    attack(scene, { ...pair, weapon: { name: "it", kind: "spell", damageType } }).damageFactor;
  expect(["Fire", "piercing"].map(factorOf)).toEqual([0.5, 1]);
  expect(() => factorOf("fyre")).toThrow("weapon.damageType: unknown value `fyre`: did you mean `fire`?");
});

describe("modifiers combine", () => {
  const stacking = { types: { luck: "best", dodge: "adds" } };

  test.each([
    [
      [
        [2, "luck"],
        [3, "luck"],
      ],
      3,
      ["+2"],
    ],
    [
      [
        [2, "luck"],
        [2, "luck"],
      ],
      2,
      ["+2"],
    ],
    [
      [
        [2, "luck"],
        [-1, "luck"],
        [-4, "luck"],
      ],
      -2,
      ["−1"],
    ],
    [[[2, "dodge"], [3, "dodge"], [1, "luck"], [1]], 7, []],
  ])("by type: %j come to %i", (given, total, lost) => {
    const modifiers = given.map(([add, type], i) => [
      i,
      { on: "check", add, type, rule: `r${i}`, text: "{modifier}." },
    ]);
    const answer = check(sceneUnder({ stacking, modifiers: Object.fromEntries(modifiers) }), {
      who: "ada",
      skill: "hide",
    });
    expect(answer.modifier).toBe(total);
    expect(answer.reasons.filter(({ rule }) => rule !== "stacking")).toHaveLength(given.length);
    expect(textsOf(answer).flatMap((text) => text.match(/leaves out (.*)\./)?.[1] ?? [])).toEqual(lost);
  });

  test("with terrain's and with cover", () => {
    const scene = sceneUnder(
      {
        stacking,
        cover: { grades: { soft: { type: "luck" } } },
        terrain: {
          bog: { effects: { hide: { type: "luck" } } },
          rise: typeWith({
            it: { does: "modifiesAttack", on: "attacker", attack: 4, type: "luck", rule: "rise", text: "Up." },
          }),
        },
        modifiers: Object.fromEntries(
          ["check", "attack", "defence"].map((on) => [on, { on, add: 3, type: "luck", ...said }]),
        ),
      },
      { terrain: [{ type: "bog" }, { type: "rise", cells: ["A2"] }, { type: "bushes", cells: ["G2"] }] },
    );
    expect(check(scene, { who: "ada", skill: "hide" }).modifier).toBe(10);
    expect(attack(scene, pair)).toMatchObject({ attackModifier: 4, acModifier: 3 });
  });

  test.each([
    ["once", undefined, 10],
    ["once", true, 13],
    ["adds", undefined, 13],
  ])("by rule: %s, stacks %s", (sameRule, stacks, total) => {
    const more = { on: "check", add: 3, stacks, rule: "bog.hide", text: "So." };
    const scene = sceneUnder({ stacking: { sameRule }, modifiers: { more } }, { terrain: [{ type: "bog" }] });
    expect(check(scene, { who: "ada", skill: "hide" }).modifier).toBe(total);
  });
});

test.each(Object.entries(MODIFIER_WORDS))("every placeholder of a modifier on %s is filled", (on, words) => {
  const value = { precision: { forbid: true }, move: { multiply: 2 } }[on] ?? { add: 1 };
  const scene = sceneUnder({ modifiers: { it: { on, ...value, rule: "house", text: words.replace(/\w+/g, "{$&}") } } });
  const question = { check: { ask: "check", who: "ada", skill: "hide" }, move: { ask: "status", who: "ada" } }[on];
  const { reasons } = ask(scene, question ?? { ask: "attack", ...pair });
  expect(reasons.find(({ rule }) => rule === "house").text).not.toContain("{");
});

test("a modifier's placeholders are checked", () => {
  const modifiers = { it: { on: "check", add: 1, rule: "house", text: "{skil} in this {cell}" } };
  const pack = { version: 2, conditions: { Dazed: { summary: "", modifiers } } };
  expect(unfilledPlaceholders(pack, sceneUnder(pack).board.rules).map(describeFault)).toEqual([
    "conditions.Dazed.modifiers.it.text: unknown placeholder `skil`: did you mean `skill`?",
  ]);
});

describe("a barrier stops each channel by itself", () => {
  const CHANNELS = ["sight", "effects", "light", "sound", "movement"];
  const subsets = Array.from({ length: 32 }, (_, bits) => [CHANNELS.filter((_, i) => bits & (1 << i))]);

  test.each(subsets)("%j", (stops) => {
    const parts = {
      senses: { lifesense: { channel: "effects" } },
      terrain: { screen: typeWith({ it: { does: "blocks", stops, ...said } }) },
    };
    const by = (sense) => sceneUnder(parts, { terrain: [across("screen")], ada: { senses: { [sense]: true } } });
    const night = sceneUnder(parts, {
      terrain: [across("screen"), { type: "darkness" }],
      lights: [{ at: "A2", radius: 9 }],
    });
    const passes = {
      sight: look(by("vision"), pair).perceives,
      effects: attack(by("vision"), pair).possible,
      light: !status(night, { who: "orc" }).blinded,
      sound: look(by("hearing"), pair).perceives,
      movement: ask(by("vision"), { ask: "move", who: "ada", path: ["E2"] }).possible,
    };
    expect(CHANNELS.filter((channel) => !passes[channel])).toEqual(stops);
    expect(isClear(night, [1, 1], [5, 1])).toBe(passes.light);
    for (const [sense, channel] of [
      ["vision", "sight"],
      ["hearing", "sound"],
      ["lifesense", "effects"],
    ]) {
      expect(look(by(sense), pair).perceives).toBe(passes[channel]);
      expect(exposure(by(sense), { side: "ada" }).seenBy[1][6]).toBe(Number(passes[channel]));
    }
    expect(look(by("tremorsense"), pair).perceives).toBe(true);
    expect(listen(by("vision"), { who: "ada", to: "orc" }).possible).toBe(true);
  });
});

test.each([
  [{}, { isOpen: false, isLocked: false, passesFor: undefined }],
  [
    { raised: true, masked: true },
    { isOpen: true, isSecret: true, passesFor: undefined },
  ],
  [
    { barred: true, masked: true },
    { isOpen: false, isLocked: true, passesFor: "hedge" },
  ],
])("a gate that is %j stands as its own flags say", (settings, opening) => {
  const flag = { kind: "flag", summary: "" };
  const gate = typeWith(
    { way: { does: "blocks", stops: ["movement"], if: { raised: false }, ...said } },
    {
      settings: { raised: flag, barred: flag, masked: flag },
      opens: { open: "raised", locked: "barred", secret: "masked", disguise: "hedge" },
    },
  );
  const scene = sceneUnder({ terrain: { gate } }, { terrain: [across("gate", settings)] });
  expect(scene.terrain.pieces[0].kind.opening).toMatchObject({
    flag: "raised",
    secretSettings: ["barred", "masked"],
    ...opening,
  });
  expect(ask(scene, { ask: "move", who: "ada", path: ["E2"] }).possible).toBe(opening.isOpen);
});

test("what hides from below takes its height from any setting", () => {
  const dune = typeWith(
    { it: { does: "hidesFromBelow", elevation: { setting: "crest" }, ...said } },
    { settings: { crest: { kind: "length", summary: "" } } },
  );
  const isBlocked = (crest) =>
    look(sceneUnder({ terrain: { dune } }, { terrain: [{ type: "dune", cells: ["D2"], crest }] }), pair).blocked;
  expect([0, 1].map(isBlocked)).toEqual([false, true]);
});

const effect = (it, more) => ({ terrain: { odd: typeWith({ it: { ...it, ...said } }, more) } });
const modifier = (it) => ({ modifiers: { it: { ...it, ...said } } });
const choice = { settings: { grade: { kind: "choice", choices: ["soft", "hrad"], default: "soft", summary: "" } } };

test.each([
  [
    effect({ does: "covers", where: "inside", cover: "sofy" }),
    "it.cover: unknown cover grade `sofy`: did you mean `soft`?",
  ],
  [effect({ does: "covers", where: "inside", cover: { setting: "grade" } }, choice), "unknown cover grade `hrad`"],
  [effect({ does: "blocks", stops: ["sond"] }), "unknown value `sond`: did you mean `sound`?"],
  [effect({ does: "costs", multiplier: 2, when: { paces: ["rum"] } }), "when.paces: unknown pace `rum`"],
  [effect({ does: "paves" }, { opens: { open: "ajar" } }), "opens.open: unknown flag setting `ajar`"],
  [{ terrain: { door: { opens: { disguise: "wal" } } } }, "opens.disguise: unknown terrain `wal`"],
  [modifier({ on: "atack" }), "unknown value `atack`: did you mean `attack`?"],
  [modifier({ on: "attack", when: { condition: "pone" } }), "unknown condition `pone`: did you mean `prone`?"],
  [modifier({ on: "attack", when: { damageTypes: ["fire"] } }), "unknown damage type `fire`"],
  [modifier({ on: "check", add: 1, type: "luck" }), "unknown type of modifier `luck`"],
  [modifier({ on: "move", when: { seesOther: true } }), "unknown field `seesOther`"],
  [{ cover: { grades: { total: { rank: 9, ac: 9 } } } }, "the fixed ends of the scale"],
  [{ actions: { lunge: { procedure: "atack" } } }, "unknown procedure `atack`: did you mean `attack`?"],
  [{ cover: { grades: { soft: null } } }, "unknown cover grade `soft`"],
  [{ movement: { paces: { walk: null } } }, "movement.usualPace: unknown pace `walk`"],
])("a name that the rulebook lacks is refused: %#", (parts, message) =>
  expect(() => sceneUnder(parts)).toThrow(message),
);

test.each([
  [{}, "square", "squares", "distance"],
  [{ type: "hex-rows" }, "hex", "hexes", "hex.distance"],
])("on the grid %j, sentences say %s", (grid, cell, cells, rule) => {
  const scene = sceneUnder({}, { grid, ada: { conditions: ["blinded"] } });
  expect(textsOf(status(scene, { who: "orc" }))).toEqual([`orc perceives its own ${cell}, and is not blinded.`]);
  expect(textsOf(check(scene, { who: "ada", skill: "sight" })).at(-1)).toContain(`its own ${cell}.`);
  expect(textsOf(listen(scene, { who: "ada", to: "orc" }))[1]).toContain(`1 of 9 ${cells}.`);
  expect(look(scene, pair).reasons[0]).toEqual({ rule, text: "orc is 6 squares from ada." });
});
