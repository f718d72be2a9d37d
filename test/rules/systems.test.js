import { describe, expect, test } from "vitest";
import { createScene, look, move, reviseScene } from "../../src/index.ts";
import { incoherencesOf } from "../../src/rules/coherence.ts";
import { conditionNames, damageTypeNames, openRulebook, packsOf } from "../../src/rules/index.ts";
import { systemTurnFaults } from "../../src/rules/system-faults.ts";
import { rulebookSchema } from "../../src/rules/system-fields.ts";
import { OPTIONAL_PACK_NAMES } from "../../src/rules/systems.ts";
import { ruleTextsOf } from "../../src/rules/texts/index.ts";
import { withSystem } from "../../src/scene/index.ts";
import { SYSTEM_NAMES } from "../../src/systems/index.ts";
import { foundryScene, open } from "../formats/files.js";

const GAMES = SYSTEM_NAMES.filter((system) => system !== "d20");
const namesOf = (packs) => packs.map(({ name }) => name);
const rulesCitedIn = (value) =>
  typeof value !== "object" || value === null
    ? []
    : [...(typeof value.rule === "string" ? [value.rule] : []), ...Object.values(value).flatMap(rulesCitedIn)];

describe.each(GAMES)("%s", (system) => {
  test.each([[[]], [OPTIONAL_PACK_NAMES]])("with %j passes the checks that a house pack must", (listed) => {
    expect(systemTurnFaults(openRulebook(listed, system))).toEqual([]);
    expect(incoherencesOf(rulebookSchema.parse(openRulebook(listed, system)))).toEqual([]);
  });

  test("has every type of terrain, and no optional pack that other systems would refuse", () => {
    expect(Object.keys(openRulebook([], system).terrain).sort()).toEqual(Object.keys(openRulebook().terrain).sort());
    expect(OPTIONAL_PACK_NAMES).toEqual(expect.arrayContaining(namesOf(packsOf(system))));
  });

  test("has a text for each rule that it cites", () => {
    const { sentences, ...rest } = openRulebook(OPTIONAL_PACK_NAMES, system);
    // The sentences of d20's own procedures are kept for house packs.
    const own = Object.values(sentences).filter(({ rule }) => !/^(blindfight|skirmish|hills|desert)\./.test(rule));
    expect([...new Set(rulesCitedIn([rest, own]))].filter((rule) => !ruleTextsOf(system).has(rule))).toEqual([]);
  });

  test("takes a house pack, and checks its rewording of the system's own sentences", async () => {
    const scene = (text) => ({
      system,
      unit: "ft",
      size: [9, 9],
      rules: [{ version: 2, name: "house", sentences: { dryGround: { text } } }],
    });
    expect((await open("a.json", scene("{who} stays wet."))).faults).toEqual([]);
    expect((await open("a.json", scene("{whom} stays wet."))).notes.join()).toContain("did you mean `who`?");
  });
});

describe.each(SYSTEM_NAMES)("a scene that uses all of %s", (from) => {
  const rules = openRulebook(undefined, from);
  const senses = Object.keys(rules.senses);
  const data = {
    system: from,
    unit: "ft",
    size: [50, 50],
    grid: {},
    rules: namesOf(packsOf(from)),
    terrain: [{ type: "rubble" }, { type: "fog", senses }],
    creatures: [
      { id: "a", at: "A1", native: ["desert", "bog"], senses: Object.fromEntries(senses.map((sense) => [sense, 30])) },
      {
        id: "b",
        at: "E5",
        conditions: conditionNames(rules),
        skills: Object.fromEntries(Object.keys(rules.skills).map((skill) => [skill, 1])),
        weapons: damageTypeNames(rules).map((damageType) => ({ name: damageType, kind: "melee", damageType })),
      },
    ],
  };

  test.each(SYSTEM_NAMES)("opens under %s, and comes back whole", (to) => {
    const home = createScene(data);
    const away = createScene(withSystem(home.data, to));
    expect(move(away, { who: "a", path: ["B1"] }).cost).toBe(10);
    expect(look(away, { from: "b", to: "a" }).distance).toBeGreaterThan(0);
    const back = reviseScene(away, { system: from });
    expect({ ...back.data, rules: [] }).toEqual({ ...home.data, rules: [] });
    expect(back.board.rules).toEqual(home.board.rules);
  });
});

describe.each(SYSTEM_NAMES)("under %s a typo gets its suggestion", (system) => {
  const mover = (fields) => ({ creatures: [{ id: "a", at: [1, 1], ...fields }] });
  test.each([
    [{ rules: ["skirmsh"] }, "skirmish"],
    [{ rules: ["flankin"] }, "flanking"],
    [mover({ conditions: ["blindd"] }), "blinded"],
    [mover({ senses: { darkvison: 5 } }), "darkvision"],
    [mover({ native: ["desrt"] }), "desert"],
  ])("%j", (fields, meant) => {
    expect(() => createScene({ system, unit: "ft", size: [9, 9], ...fields })).toThrow(`did you mean \`${meant}\`?`);
  });
});

test("flanking is off until it is listed, and listing it takes nothing from d20", () => {
  expect(openRulebook(undefined, "5e").modifiers).not.toHaveProperty("flanking");
  expect(openRulebook(["flanking"], "5e").modifiers).toHaveProperty("flanking");
  expect(openRulebook(["flanking"], "pf2e")).toBe(openRulebook([], "pf2e"));
  expect(openRulebook(["flanking"])).toBe(openRulebook());
});

test("opening a file notes what another game's names leave idle", async () => {
  const creatures = [{ id: "a", at: [1, 1], conditions: ["prone", "Invisible"], senses: { truesight: 30 } }];
  const { notes } = await open("a.json", { system: "5e", unit: "ft", size: [9, 9], creatures }, { system: "d20" });
  expect(notes).toEqual(["Conditions and senses of another game do nothing under d20: `invisible`, `truesight`."]);
});

test.each([
  [{ _stats: { systemId: "dnd5e" } }, undefined, "5e"],
  [{ flags: { exportSource: { system: "pf2e" } } }, undefined, "pf2e"],
  [{ _stats: { systemId: "dnd5e" } }, "d20", "d20"],
  [{ _stats: { systemId: "swade" } }, undefined, undefined],
  [{ _stats: 7 }, "5e-2014", "5e-2014"],
])("a Foundry scene with %j, asked for under %s, opens under %s", async (fields, system, opened) => {
  expect((await open("a.json", foundryScene(fields), { system })).scene.data.system).toBe(opened);
});
