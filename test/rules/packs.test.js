import { readFileSync } from "node:fs";
import { load as parse } from "js-yaml";
import { describe, expect, test } from "vitest";
import { isPackFile } from "../../src/formats/index.ts";
import { ask, createScene } from "../../src/index.ts";
import { incoherencesOf } from "../../src/rules/coherence.ts";
import { d20RulebookSchema } from "../../src/rules/pack.ts";
import { BUILT_IN_PACKS, openRulebook } from "../../src/rules/rulebook.ts";
import { RULE_TEXTS } from "../../src/rules/texts/chapters.ts";

const builtIn = BUILT_IN_PACKS.map(({ name }) => name);

function sceneUnder(pack, terrain = [], senses = { vision: true }) {
  const creatures = [
    { id: "ada", at: "A1", senses },
    { id: "orc", at: "G1" },
  ];
  return createScene({
    unit: "ft",
    size: [100, 50],
    grid: {},
    rules: [...builtIn, { name: "house", ...pack }],
    terrain,
    creatures,
  });
}

describe("the built-in packs", () => {
  test.each([[[]], ...builtIn.map((name) => [[name]]), [builtIn]])(
    "%j pass the checks that a house pack must",
    (listed) => {
      expect(incoherencesOf(d20RulebookSchema.parse(openRulebook(listed)))).toEqual([]);
    },
  );

  test("cite only rules that the reference has", () => {
    const { terrain, sentences, modifiers } = openRulebook();
    const cited = [
      ...Object.values(sentences),
      ...Object.values(modifiers),
      ...Object.values(terrain).flatMap((type) => Object.values(type.effects ?? {})),
    ];
    expect(cited.map(({ rule }) => rule).filter((rule) => !RULE_TEXTS.has(rule))).toEqual([]);
  });

  test("are in force only when listed", () => {
    const scene = { unit: "ft", size: [9, 9], rules: ["concealment"], terrain: [{ type: "bog" }] };
    expect(() => createScene(scene)).toThrow("terrain `bog` belongs to the pack `biomes`");
  });
});

describe("the example pack", () => {
  const pack = parse(readFileSync("examples/packs/wild-country.yaml", "utf8"));
  const look = { ask: "look", from: "ada", to: "orc" };

  test.each([
    [
      "grass is seen three squares into",
      [{ type: "tall-grass", cells: ["B1:D1"] }],
      undefined,
      look,
      { blocked: false },
    ],
    ["and no further", [{ type: "tall-grass", cells: ["B1:E1"] }], undefined, look, { blocked: true }],
    ["gas masks a scent", [{ type: "marsh-gas", cells: ["C1"] }], { smell: 60 }, look, { perceives: false }],
    ["but not a sight", [{ type: "marsh-gas", cells: ["C1"] }], undefined, look, { concealment: "none" }],
    ["a new sense works", [{ type: "smoke" }], { "heat-sight": 30 }, look, { sense: "heat-sight" }],
    [
      "a new skill works",
      [{ type: "ice" }],
      undefined,
      { ask: "check", who: "ada", skill: "skating" },
      { modifier: 4 },
    ],
  ])("%s", (_, terrain, senses, question, answer) => {
    expect(ask(sceneUnder(pack, terrain, senses), question)).toMatchObject(answer);
  });
});

describe("a house pack", () => {
  const hideInBog = (pack) => ask(sceneUnder(pack, [{ type: "bog" }]), { ask: "check", who: "ada", skill: "hide" });

  test("changes one number, in the sentence too, and only for its own scene", () => {
    const answer = hideInBog({ terrain: { Bog: { effects: { hide: { modifier: 3 } } } } });
    expect(answer).toMatchObject({
      modifier: 3,
      reasons: [{ rule: "bog.hide", text: "ada is in the bog: +3 to Hide." }],
    });
    expect(hideInBog({}).modifier).toBe(10);
  });

  test("removes an effect with null", () => {
    expect(hideInBog({ terrain: { bog: { effects: { hide: null } } } }).modifier).toBe(0);
  });

  const said = { rule: "house", text: "So." };
  const newType = (effect, more) => ({
    terrain: {
      ice: {
        summary: "Ice.",
        form: "area",
        look: { texture: "plain", colour: "#ffffff" },
        effects: { it: { ...said, ...effect } },
        ...more,
      },
    },
  });
  const slow = { does: "costs", multiplier: { setting: "slow" } };

  test.each([
    [{ terain: {} }, "rules[4].terain: unknown field `terain`: did you mean `terrain`?"],
    [{ terrain: { bogg: { effects: {} } } }, "unknown terrain `bogg`: did you mean `bog`?"],
    [{ combat: { missChance: { partial: 20 } } }, "combat.missChance.partial: must be at most 1, not 20"],
    [{ sentences: { cornr: { text: "So." } } }, "did you mean `corner`?"],
    [{ version: 3 }, "needs a newer Defilade"],
    [newType({ does: "conceal" }), "effects.it.does: unknown value `conceal`: did you mean `conceals`?"],
    [newType({ does: "conceals", grade: "total", senses: ["smel"] }), "unknown sense `smel`: did you mean `smell`?"],
    [newType({ does: "modifiesCheck", skills: ["hidde"], modifier: 1 }), "unknown skill `hidde`: did you mean `hide`?"],
    [newType(slow), "unknown setting `slow`"],
    [newType(slow, { settings: { slow: { kind: "number", min: 1, summary: "" } } }), "needs a `default`"],
    [newType(slow, { settings: { slow: { kind: "number", default: 2, summary: "" } } }), "give it a `min`"],
    [
      newType(slow, { settings: { slow: { kind: "length", default: 2, summary: "" } } }),
      "`multiplier` is not a length",
    ],
    [newType({ does: "costs", multiplier: 2 }, { form: "line" }), "this effect needs an area"],
    [
      newType({ does: "bars" }, { settings: { width: { kind: "length", summary: "" } } }),
      "every piece has a field `width`",
    ],
  ])("that is faulty is refused with the fix: %#", (pack, message) => {
    expect(() => sceneUnder(pack)).toThrow(message);
  });
});

test("a pack that changes only the encounter is known for a pack", async () => {
  const text = "name: house\nencounter:\n  phrases: { move: Go }\n";
  expect(await isPackFile({ name: "house.yaml", text })).toBe(true);
});
