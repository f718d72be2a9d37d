// Turns, attacks and saves under 5e and Pathfinder.
import { describe, expect, test } from "vitest";
import { route } from "../../src/index.ts";
import { moverQuestion, previewStrides, rulingBetween, rulingOn, sceneOf } from "../../src/play/index.ts";
import { seat, table } from "./table.js";

const sword = { name: "sword", kind: "melee", bonus: 5, damage: "1d8+2" };
const bow = { name: "bow", kind: "ranged", bonus: 5, damage: "1d6", range: 4, longRange: 20 };
const ada = seat("ada");

function duel(system, own = {}, foe = {}, { creatures = [], terrain } = {}) {
  return table({
    system,
    size: [26, 9],
    terrain,
    creatures: [
      { id: "ada", at: "B2", weapons: [sword, bow], hp: 500, ...own },
      { id: "orc", side: "orcs", at: "C2", weapons: [sword], ac: 15, hp: 500, ...foe },
      ...creatures,
    ],
  }).fight();
}

const by = (game, action) => game.do({ who: "ada", ...action }, ada);
const codeOf = (game, action) => game.try({ who: "ada", ...action }, ada).code;
const strike = { do: "attack", target: "orc" };
const openings = (game) => game.view("orc").encounter.openings.length;
const far = { at: "Z9" };

describe.each(["5e", "5e-2014"])("a turn of %s", (system) => {
  test("one action holds several attacks, with moves between, and the bonus action one more", () => {
    const game = by(duel(system, { attacks: 2 }), strike);
    expect(game.control("ada").left).toMatchObject({ attacks: 1, budgets: { action: 0, "bonus-action": 1 } });
    by(by(game, { do: "move", to: "B3" }), strike);
    expect([codeOf(game, strike), codeOf(game, { do: "dash" })]).toEqual(["overBudget", "overBudget"]);
    by(game, { ...strike, as: "bonus-attack" });
    expect(codeOf(game, { do: "spend", as: "bonus-action" })).toBe("overBudget");
    expect(game.control("ada").left.movement.walk).toBe(5);
  });

  test.each([
    [[], 6],
    [[{ do: "dash" }], 12],
    [[{ do: "dash", as: "bonus-dash" }], 12],
    [[{ do: "dash", as: "bonus-dash" }, { do: "dash" }], 18],
    [
      [
        { do: "move", to: "B3", pace: "dash" },
        { do: "dash", as: "bonus-dash" },
      ],
      17,
    ],
  ])("after %j it goes %i squares", (actions, squares) => {
    const game = duel(system, { traits: ["cunning-action"] }, far);
    for (const action of actions) by(game, action);
    const [x, y] = game.at("ada");
    for (let gone = 1; gone <= squares; gone++) by(game, { do: "move", to: [x + gone, y] });
    expect(codeOf(game, { do: "move", to: [x + squares + 1, y] })).toBe("noMovement");
  });

  test("only leaving reach gives an opening, and the reaction comes back with the turn", () => {
    const game = by(duel(system), { do: "move", to: "B3" });
    expect(openings(game)).toBe(0);
    by(game, { do: "move", to: "A3" }).do({ do: "opportunity", who: "orc" }, seat("orc"));
    by(by(game, { do: "move", to: "B3" }), { do: "move", to: "A3" });
    expect(openings(game)).toBe(0);
    expect(game.turnOf("orc").control("orc").left.budgets.reaction).toBe(1);
  });

  test.each([
    ["disengages", {}, {}, [{ do: "spend", as: "disengage" }]],
    ["is unseen", { conditions: ["invisible"] }, {}, []],
    ["leaves one who cannot act", {}, { conditions: ["incapacitated"] }, []],
  ])("no opening from one who %s", (_, own, foe, actions) => {
    const game = duel(system, own, foe);
    for (const action of [...actions, { do: "move", to: "A3" }, { do: "end-turn" }]) by(game, action);
    expect(openings(game)).toBe(0);
    expect(game.creature("ada").conditions).toEqual(own.conditions);
  });

  test("Dodge lasts until its next turn", () => {
    const game = by(duel(system), { do: "spend", as: "dodge" }).turnOf("orc");
    const mode = () => game.view("orc").sightings[0].attacks[0].roll;
    expect(mode()).toBe("disadvantage");
    game.turnOf("ada");
    expect(mode()).toBe("normal");
  });

  test("typed dice: two for advantage, and more damage once they show a critical hit", () => {
    const game = duel(system, {}, { conditions: ["prone"] }).do({ do: "dice", typed: true });
    const asked = (rolls) => game.try({ who: "ada", ...strike, rolls }, ada).rolls?.map(({ key }) => key);
    expect(asked()).toEqual(["attack", "attack:2", "damage"]);
    const rolls = { attack: 3, "attack:2": 20, damage: 4 };
    expect(asked(rolls)).toEqual(["damage:2"]);
    by(game, { ...strike, rolls: { ...rolls, "damage:2": 7 } });
    expect(game.told("ada")).toEqual(["ada critically hits orc with the sword, for 13 damage."]);
  });

  test("a prone creature that crawls stays prone", () => {
    const game = by(duel(system, { conditions: ["prone"] }, far), { do: "move", to: "D2", pace: "crawl" });
    expect([game.creature("ada").conditions, game.control("ada").left.movement.walk]).toEqual([["prone"], 2]);
  });
});

describe("a turn of Pathfinder", () => {
  const actionsLeft = (game) => game.control("ada").left.budgets.action;

  test.each([
    [{}, "C2", "1 × Stride", 2],
    [{}, "H2", "1 × Stride", 2],
    [{}, "I2", "2 × Stride", 1],
    [{}, "T2", "3 × Stride", 0],
    [{ conditions: ["prone"] }, "H2", "Stand, 1 × Stride", 1],
    [{ conditions: ["quickened"] }, "U2", "4 × Stride", 0],
  ])("%j to %s is %s", (own, to, text, left) => {
    const game = duel("pf2e", own, far);
    const view = game.view("ada");
    const scene = sceneOf(view);
    const previewing = { scene, creature: scene.creatureById.get("ada"), turn: view.controls[0], overrule: false };
    const found = route(scene, { ...moverQuestion(previewing, "stride"), to });
    expect(previewStrides(previewing, found, "stride").text).toBe(text);
    expect(actionsLeft(by(game, { do: "move", to }))).toBe(left);
  });

  test("a move of more Strides than are left is refused, and taking one back returns them all", () => {
    const game = duel("pf2e", { conditions: ["slowed"] }, far);
    expect(codeOf(game, { do: "move", to: "O2" })).toBe("tooManyMoves");
    game.do({ do: "reveal" });
    expect(actionsLeft(by(by(game, { do: "move", to: "N2" }), { do: "take-back" }))).toBe(2);
  });

  test("diagonals are counted over the whole turn", () => {
    const game = by(duel("pf2e", { speed: 4 }, far), { do: "move", to: "C3" });
    // Three more diagonals cost 2, 1 and 2, where a fresh turn's would cost 4.
    expect(actionsLeft(by(game, { do: "move", to: "F6" }))).toBe(0);
  });

  test("each Strike is worse than the last, on the seat's card too", () => {
    const game = duel("pf2e");
    for (const penalty of [0, -5, -10]) {
      const [card] = rulingOn(game.view("ada"), "ada", "orc").attacks;
      expect(card).toMatchObject({ attackModifier: penalty, summary: expect.any(String) });
      by(game, strike);
    }
    expect(codeOf(game, strike)).toBe("overBudget");
    expect(game.turnOf("ada").view("ada").sightings[0].attacks[0].attackModifier).toBe(0);
  });

  test.each([
    [{}, { do: "move", to: "B3" }, 1],
    [{}, { do: "move", to: "A2", pace: "step" }, 0],
    [{}, { ...strike, weapon: "bow" }, 1],
    [{}, strike, 0],
    [{ conditions: ["prone"] }, { do: "stand-up" }, 1],
  ])("%j %j gives %i openings, and none without the trait", (own, action, count) => {
    expect(openings(by(duel("pf2e", own, { traits: ["reactive-strike"] }), action))).toBe(count);
    expect(openings(by(duel("pf2e", own), action))).toBe(0);
  });

  test.each([
    [14, "D2"],
    [13, "B2"],
  ])("Tumble Through on a %i ends at %s", (acrobatics, place) => {
    const game = duel("pf2e", {}, { saves: { reflex: 4 } });
    game.do({ do: "move", who: "ada", pace: "tumble", path: ["C2", "D2"], rolls: { acrobatics } });
    expect([game.at("ada")[0], actionsLeft(game)]).toEqual([place === "D2" ? 3.5 : 1.5, 2]);
  });

  test("Take Cover makes standard cover greater, until it attacks", () => {
    const terrain = [
      {
        type: "wall",
        height: 0.6,
        line: [
          [2, 0],
          [2, 4],
        ],
      },
    ];
    const game = duel("pf2e", {}, { at: "F2", weapons: [bow] }, { terrain });
    const card = () => rulingOn(game.view("orc"), "orc", "ada");
    by(game, { do: "spend", as: "take-cover" });
    expect([card().look.cover, card().attacks[0].acModifier]).toEqual(["greater", 4]);
    expect(JSON.stringify(card())).not.toMatch(/game master|cannot make out/);
    by(game, { ...strike, weapon: "bow" });
    expect(card().look.cover).toBe("standard");
    expect(codeOf(duel("pf2e"), { do: "spend", as: "take-cover" })).toBe("noFeature");
    by(game, { do: "spend", as: "take-cover" });
    game.do({ do: "edit", replace: { creatures: [{ ...game.creature("ada"), hp: 0 }] } });
    expect(game.creature("ada").conditions ?? []).toEqual([]);
  });

  test.each([
    [20, 15, "critical-success"],
    [12, 15, "success"],
    [11, 15, "failure"],
    [2, 15, "critical-failure"],
    [1, 2, "failure"],
  ])("a save that shows %i against DC %i is a %s", (reflex, dc, degree) => {
    const game = duel("pf2e", { saves: { reflex: 3 } }).do({
      do: "check",
      who: "ada",
      skill: "reflex",
      dc,
      rolls: { reflex },
    });
    expect(game.last[0].degree).toBe(degree);
  });
});

test.each(["5e", "pf2e"])("under %s a paralyzed creature can only end its turn", (system) => {
  const game = duel(system, { conditions: ["paralyzed"] });
  const open = game.control("ada").offers.filter(({ unavailable }) => !unavailable);
  expect(open.map(({ name }) => name)).toEqual(["check", "remove", "end-turn"]);
});

test("cover from a creature adds to a save, and its side is not told the total", () => {
  const game = duel("5e", {}, {}, { creatures: [{ id: "mage", side: "orcs", at: "F2" }] });
  game.do({ do: "check", who: "ada", skill: "dex", to: "mage", dc: 12, rolls: { dex: 10 } });
  expect(game.told()).toEqual(["ada's Dexterity save is a success: 12 against DC 12."]);
  expect(game.told("ada")).toEqual(["ada's Dexterity save is a success."]);
});

test.each([
  ["5e", { skills: { initiative: 3, perception: 9 }, dexBonus: 5 }, 13],
  ["5e", { conditions: ["invisible"] }, 17],
  ["5e-2014", { conditions: ["invisible"] }, 10],
  ["pf2e", { skills: { initiative: 3, perception: 9 } }, 19],
])("initiative under %s for %j is %i", (system, own, total) => {
  const game = table({ system, creatures: [{ id: "ada", at: "A1", ...own }] });
  game.do({ do: "start-encounter", rolls: { "initiative:ada": 10, "initiative:ada:2": 17 } });
  expect(game.game.encounter.order[0].initiative).toBe(total);
});

test.each([
  ["5e", "advantage", { conditions: ["prone"] }, "sword"],
  ["5e", "long range", { at: "J2" }, "bow"],
  ["5e", "a paralyzed target", { conditions: ["paralyzed"] }, "sword"],
  ["pf2e", "a flat check", { conditions: ["concealed"], ac: 9 }, "sword"],
  ["pf2e", "only a 20", { ac: 30 }, "sword"],
])("under %s, with %s, the dice fall as the odds say", (system, _, foe, weapon) => {
  const game = duel(system, {}, { ...foe, hp: undefined });
  const scene = sceneOf(game.game);
  const { attacks } = rulingBetween({ game: game.game, scene, view: game.view() }, ...scene.creatures);
  const odds = attacks.find((each) => each.weapon === weapon);
  const start = game.game;
  const TRIES = 1500;
  const results = Array.from({ length: TRIES }, (_, seed) => {
    game.game = { ...start, dice: { seed: String(seed), typed: false } };
    return by(game, { ...strike, weapon }).last.find(({ kind }) => kind === "attack");
  });
  const expectMean = (value, expected) => {
    const values = results.map((result) => Number(value(result) ?? 0));
    const mean = values.reduce((sum, each) => sum + each) / TRIES;
    const variance = values.reduce((sum, each) => sum + (each - mean) ** 2, 0) / TRIES;
    expect(Math.abs(mean - expected)).toBeLessThanOrEqual(4 * Math.sqrt(variance / TRIES));
  };
  expectMean(({ success }) => success, odds.hitChance);
  expectMean(({ critical }) => critical, odds.critChance);
  expectMean(({ damage }) => damage, odds.expectedDamage);
});

test.each([
  ["d20", "hard", 4],
  ["5e", "three-quarters", 5],
  ["pf2e", "greater", 4],
])("under %s the game master's %s cover counts on the card and in the roll", (system, cover, bonus) => {
  const game = duel(system, {}, { at: "E2" }).do({ do: "rule", from: "ada", to: "orc", cover });
  const card = rulingOn(game.view("ada"), "ada", "orc");
  expect([card.look.cover, card.attacks[1].acModifier]).toEqual([cover, bonus]);
  const hits = (attack) => game.try({ who: "ada", ...strike, weapon: "bow", rolls: { attack } }).events[0].success;
  expect([hits(9 + bonus), hits(10 + bonus)]).toEqual([false, true]);
  game.do({ do: "rule", from: "ada", to: "orc", cover: "total" });
  expect(codeOf(game, { ...strike, weapon: "bow" })).toBe("cannotAttack");
});

test.each(["5e", "pf2e"])("under %s a swim without a swim speed is refused as that", (system) => {
  expect(codeOf(duel(system, {}, far), { do: "move", to: "B3", pace: "swim" })).toBe("noSwimSpeed");
});

test.each([
  ["5e", { actions: { dodge: { condition: "dodgy" } } }, /dodgy/],
  ["pf2e", { turnWith: { slowed: { actions: -1 } } }, /unknown budget `actions`/],
  ["pf2e", { stealth: { cover: "half" } }, /unknown cover `half`/],
  ["d20", { stealth: { method: "dc", cover: "hard", concealment: "total", hearing: 6 } }, /unknown field `stealth`/],
])("under %s the house pack %j is refused", (system, pack, why) => {
  expect(() => table({ system, rules: [{ name: "house", version: 2, ...pack }] })).toThrow(why);
});
