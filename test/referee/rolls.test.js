// Attacks and checks under 5e and Pathfinder: the odds against the dice, and what an encounter or a house pack adds.
import { describe, expect, test } from "vitest";
import { attack, check, createScene } from "../../src/index.ts";
import { damageDealt } from "../../src/referee/combat/dice.ts";
import { attackOutcome, damageOf, diceToRoll, keptFace } from "../../src/referee/combat/outcome.ts";
import { judgeAttack } from "../../src/referee/combat/strike.ts";
import { stanceNamed } from "../../src/referee/stance.ts";
import { describeModifier } from "../../src/rules/describe.ts";
import { unfilledPlaceholders } from "../../src/rules/placeholders.ts";

const sceneOf = (system, creatures, more) =>
  createScene({ system, unit: "ft", size: [100, 50], grid: {}, creatures, ...more });
const faces = (sides) => Array.from({ length: sides }, (_, i) => i + 1);
/** Every way that some dice can fall. */
const throwsOf = (dice) =>
  dice.reduce((ways, die) => ways.flatMap((way) => faces(die).map((face) => [...way, face])), [[]]);
const sum = (values) => values.reduce((total, value) => total + value, 0);
const mean = (values) => sum(values) / values.length;

/** The books' rules, written out apart from the referee's. */
function fifthOutcome(face, bonus, ac, anyHitIsCritical) {
  const hits = face === 20 || (face !== 1 && face + bonus >= ac);
  return !hits ? "miss" : face === 20 || anyHitIsCritical ? "critical" : "hit";
}
function pathfinderDegree(face, bonus, dc) {
  const passed = [dc - 9, dc, dc + 10].filter((mark) => face + bonus >= mark).length;
  return face === 20 ? Math.min(3, passed + 1) : face === 1 ? Math.max(0, passed - 1) : passed;
}

const ACS = [-8, 0, 5, 6, 7, 14, 15, 16, 24, 25, 26, 34, 35, 36];
const weapon = { name: "maul", kind: "melee", bonus: 5, damage: "2d4-3" };
const meanHarm = (dice, factor) => mean(throwsOf(dice).map((way) => Math.floor(Math.max(0, sum(way) - 3) * factor)));

function expectOdds(scene, outcomeOf, harm, flat) {
  const answer = attack(scene, { from: "a", to: "b", weapon });
  const { rules } = scene.board;
  const throws = throwsOf(diceToRoll(rules, answer.roll));
  const outcomes = throws.map(outcomeOf);
  expect(throws.map((way) => attackOutcome(answer, keptFace(answer.roll, way)))).toEqual(outcomes);
  const share = (value) => mean(faces(20).map((face) => Number(face >= flat))) * mean(outcomes.map(value));
  expect(answer.hitChance).toBeCloseTo(
    share((outcome) => Number(outcome !== "miss")),
    9,
  );
  expect(answer.critChance).toBeCloseTo(
    share((outcome) => Number(outcome === "critical")),
    9,
  );
  expect(answer.expectedDamage).toBeCloseTo(
    share((outcome) => harm[outcome] ?? 0),
    9,
  );
  for (const outcome of ["hit", "critical"]) {
    const { dice, plus, factor, resistance } = damageOf(rules, weapon.damage, answer, outcome === "critical");
    expect(mean(throwsOf(dice).map((way) => damageDealt(sum(way) + plus, factor, resistance)))).toBeCloseTo(
      harm[outcome],
      9,
    );
  }
}

const duel = (system, ac, own, theirs) =>
  sceneOf(system, [
    { id: "a", at: "A1", conditions: own },
    { id: "b", at: "B1", ac, conditions: theirs },
  ]);

describe("the odds are those of every throw of the dice", () => {
  test.each([
    [[], [], ([face]) => face, 1],
    [[], ["prone"], (way) => Math.max(...way), 1],
    [["poisoned"], [], (way) => Math.min(...way), 1],
    [[], ["paralyzed"], (way) => Math.max(...way), 1],
    [["prone"], ["petrified"], ([face]) => face, 0.5],
  ])("5e: %j attacks %j", (own, theirs, kept, factor) => {
    const harm = { hit: meanHarm([4, 4], factor), critical: meanHarm([4, 4, 4, 4], factor) };
    for (const ac of ACS)
      expectOdds(
        duel("5e", ac, own, theirs),
        (way) => fifthOutcome(kept(way), 5, ac, theirs.includes("paralyzed")),
        harm,
        1,
      );
  });

  test.each([
    [[], 1],
    [["concealed"], 5],
    [["invisible"], 11],
  ])("pf2e: against %j", (theirs, flat) => {
    const harm = { hit: meanHarm([4, 4], 1), critical: meanHarm([4, 4], 2) };
    const outcomes = ["miss", "miss", "hit", "critical"];
    for (const ac of ACS)
      expectOdds(duel("pf2e", ac, [], theirs), ([face]) => outcomes[pathfinderDegree(face, 5, ac)], harm, flat);
  });

  test("checks", () => {
    const creatures = [{ id: "a", at: "A1", skills: { athletics: 5 }, conditions: ["frightened"] }];
    const [fifth, pathfinder] = ["5e", "pf2e"].map((system) => sceneOf(system, creatures));
    for (const dc of ACS) {
      const question = { who: "a", skill: "athletics", dc };
      const passes = throwsOf([20, 20]).map((way) => Number(Math.min(...way) + 5 >= dc));
      expect(check(fifth, question).chance).toBeCloseTo(mean(passes), 9);
      const degrees = faces(20).map((face) => pathfinderDegree(face, 4, dc));
      expect(Object.values(check(pathfinder, question).degrees)).toEqual(
        [0, 1, 2, 3].map((rank) => mean(degrees.map((degree) => Number(degree === rank)))),
      );
    }
  });
});

test("the reasons give every source of advantage and disadvantage, though they cancel", () => {
  const scene = duel("5e", 15, ["prone", "invisible", "poisoned"], ["restrained", "prone", "invisible"]);
  const { roll, reasons } = attack(scene, { from: "a", to: "b", weapon });
  expect(roll).toBe("normal");
  expect(reasons.map(({ text }) => text).filter((text) => /advantage/.test(text))).toEqual([
    "a cannot see b: disadvantage.",
    "a is prone: disadvantage.",
    "a is poisoned: disadvantage.",
    "b cannot see a: advantage.",
    "b is restrained: advantage.",
    "b is prone, and a is close: advantage.",
    "Advantage and disadvantage cancel, however many there are of each.",
  ]);
});

test.each([
  ["5e", { overrides: { cover: "three-quarters" } }, { acModifier: 5 }],
  ["5e", { overrides: { cover: "total" } }, { possible: false }],
  ["5e", {}, { roll: "disadvantage" }],
  ["5e", { unseenBy: ["guard"] }, { roll: "normal" }],
  ["5e", { unseenBy: ["guard"], targetPerceives: false }, { roll: "advantage" }],
  ["5e", { unseenBy: ["guard"], attackerPerceives: "total" }, { roll: "disadvantage" }],
  ["5e", { unseenBy: ["guard", "b"], targetPerceives: true }, { roll: "normal" }],
  ["pf2e", { overrides: { concealment: "partial" }, attackerPerceives: "total" }, { missChance: 0.2 }],
  ["pf2e", { targetPerceives: false }, { acModifier: -2 }],
  ["d20", { overrides: { cover: "hard", concealment: "partial" } }, { acModifier: 4, missChance: 0.2 }],
])("under %s an encounter's word %j gives %j", (system, word, expected) => {
  const scene = sceneOf(system, [
    { id: "a", at: "B2", weapons: [{ name: "bow", kind: "ranged" }] },
    { id: "guard", at: "A2" },
    { id: "b", at: "H2" },
  ]);
  const [attacker, target] = ["a", "b"].map((id) => stanceNamed(scene, id, []));
  expect(judgeAttack(scene, { attacker, target, weapon: attacker.body.weapons[0], ...word })).toMatchObject(expected);
});

describe("a house pack", () => {
  const modifier = { on: "attack", rule: "house", text: "{attacker} has the sun behind it." };
  const packOf = (fields) => ({ version: 2, name: "house", modifiers: { own: { ...modifier, ...fields } } });
  const pair = [
    { id: "a", at: "A1" },
    { id: "b", at: "B1", ac: 15 },
  ];
  const under = (system, pack) => sceneOf(system, pair, { rules: [pack] });

  test.each([
    [{ add: 1 }, "a has the sun behind it. 60% to hit."],
    [{ add: 1, label: "sun on {target}" }, "Sun on b: +1 to attack. 60% to hit."],
    [{ roll: "advantage" }, "Advantage: a has the sun behind it. 80% to hit."],
    [{ add: 20, roll: "advantage", label: "sun" }, "Sun: +20 to attack. Advantage: sun. 99.8% to hit."],
    [{ add: 1, unless: { within: 1 } }, "No modifiers. 55% to hit."],
  ])("with %j reads %j", (fields, summary) => {
    expect(attack(under("5e", packOf(fields)), { from: "a", to: "b", weapon }).summary).toBe(summary);
  });

  test.each([
    ["d20", { roll: "advantage" }, /unknown field `roll`/],
    ["d20", { unless: { within: 1 } }, /unknown field `within`/],
    ["5e", { unless: { condition: "pronne" } }, /unless\.condition.*pronne/],
  ])("under %s, %j is refused", (system, fields, message) => {
    expect(() => under(system, packOf(fields))).toThrow(message);
  });

  test("may name the ally only where it tests for one", () => {
    const faultsOf = (pack) => unfilledPlaceholders(pack, under("5e", pack).board.rules).map(({ path }) => path.at(-1));
    expect(faultsOf(packOf({ label: "with {ally}" }))).toEqual(["label"]);
    expect(faultsOf(packOf({ label: "with {ally}", when: { flanked: true } }))).toEqual([]);
  });

  test("may reword a system's sentence, with that sentence's placeholders", () => {
    const reworded = (text) => ({ version: 2, name: "house", sentences: { summaryOdds: { text } } });
    const [good, bad] = [reworded("Odds: {chance}."), reworded("Odds: {chanse}.")];
    expect(attack(under("5e", good), { from: "a", to: "b", weapon }).summary).toBe("No modifiers. Odds: 55%.");
    expect([good, bad].map((pack) => unfilledPlaceholders(pack, under("5e", pack).board.rules).length)).toEqual([0, 1]);
  });
});

test("a modifier is described from its data", () => {
  const { modifiers } = sceneOf("5e", []).board.rules;
  expect(describeModifier(modifiers.underwaterMelee)).toMatch(
    /^Its attack: disadvantage\. Only when: underwater, .*\. Not when: the damage is piercing\. \[attack\.underwater\]$/,
  );
});
