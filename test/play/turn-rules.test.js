// What a turn holds, and what can be done in it, are the packs' to say.
import { describe, expect, test } from "vitest";
import { createScene } from "../../src/index.ts";
import { aimedAction, applyEdit, upgradeGame } from "../../src/play/index.ts";
import { field, seat, sword, table } from "./table.js";

const creatures = [
  { id: "ada", at: "D5", weapons: [sword] },
  { id: "orc", at: "E5", weapons: [sword] },
];
const under = (pack, more) =>
  table({ rules: ["concealment", "blindfight", { name: "house", ...pack }], creatures, ...more });
const STRIKE = { do: "attack", who: "ada", target: "orc" };
const namesOf = (game) => game.control("ada").offers.map(({ name }) => name);

describe("a house pack", () => {
  test("gives a turn two standard actions", () => {
    const game = under({ turn: { standard: 2 } }).fight();
    expect(game.do(STRIKE).control("ada").left).toMatchObject({ standard: true, budgets: { standard: 1 } });
    expect([game.do(STRIKE).try(STRIKE).code, game.offer("ada", "run").code]).toEqual(["noStandard", "noStandard"]);
    expect(game.turnOf("ada").control("ada").left.budgets.standard).toBe(2);
  });

  test.each([
    ["grope", { do: "grope", squares: ["C5", "C4"] }, ["grope"]],
    ["attack", STRIKE, ["attack", "attack-square", "attack-wild"]],
    ["run", { do: "move", to: "A1", pace: "run" }, ["run"]],
    ["charge", { do: "move", to: "A5", pace: "charge" }, ["charge"]],
    ["door", { do: "door", door: "x", open: true }, ["open-door", "close-door"]],
  ])("takes away %s", (name, action, offers) => {
    const game = under({ actions: { [name]: null } }).fight();
    expect(namesOf(under({})).filter((each) => !namesOf(game).includes(each))).toEqual(offers);
    expect(game.refusal({ who: "ada", ...action })).toBe(`These rules have no action \`${name}\`.`);
  });

  test("changes a cost", () => {
    const game = under({ actions: { search: { cost: { standard: 0 } }, "drop-prone": { cost: { standard: 1 } } } });
    game.fight().do({ do: "search", who: "ada", square: "D4" }).do({ do: "drop-prone", who: "ada" });
    expect([game.try(STRIKE).code, game.offer("ada", "search").code]).toEqual(["noStandard", undefined]);
  });

  test("gives three actions that moves and attacks share, and a move taken back returns its own", () => {
    const one = { cost: { standard: 0, actions: 1 } };
    const game = under({ turn: { actions: 3 }, actions: { move: one, attack: one, opportunity: null } }).fight();
    const step = { do: "move", who: "ada", to: "D4" };
    game.do(STRIKE).do(step).do({ do: "take-back", who: "ada" }).do(STRIKE).do(step);
    expect(game.view().encounter.openings).toEqual([]);
    expect(game.refusal(STRIKE)).toBe("ada has too little left of this turn's actions budget.");
  });

  test("adds an action of a known procedure, which its offer sends", () => {
    const jab = { procedure: "attack", cost: { bonus: 1 }, label: "Quick jab" };
    const game = under({ turn: { bonus: 1 }, actions: { jab } }).fight();
    expect(game.offer("ada", "jab")).toMatchObject({ label: "Quick jab", choices: ["orc"] });
    const action = aimedAction(game.view("ada").aims.jab, "ada", { id: "orc" });
    expect(action).toEqual({ ...STRIKE, as: "jab" });
    expect(game.do(action, seat("ada")).do(STRIKE).try(action).code).toBe("overBudget");
    for (const as of ["hide", "nothing"]) expect(game.try({ ...STRIKE, as }).code).toBe("noSuchAction");
  });

  test.each([
    [1, 1],
    [2, 2],
  ])("with %i attacks of opportunity a round, offers %i", (opportunity, count) => {
    const game = under({ turn: { opportunity } }).fight();
    const taken = ["D4", "E4", "F4"].filter((to) => {
      const outcome = game.do({ do: "move", who: "ada", to }).try({ do: "opportunity", who: "orc" });
      game.game = outcome.game ?? game.game;
      return outcome.status === "done";
    });
    expect(taken).toHaveLength(count);
  });

  test.each([
    ["sprint", 5, 28, false],
    ["creep", 0.5, 1, true],
  ])("adds the pace %s", (pace, times, left, standard) => {
    const game = under({ movement: { paces: { [pace]: times } } }).fight();
    expect(game.offer("ada", pace).label.toLowerCase()).toBe(pace);
    for (const to of ["C5", "B5"]) game.do({ do: "move", who: "ada", to, pace }, seat("ada"));
    expect(game.control("ada").left).toMatchObject({ movement: { [pace]: left }, standard });
  });

  test.each([
    [{ actions: { jab: {} } }, /actions\.jab\.procedure.*unknown procedure `jab`/],
    [{ actions: { jab: { procedure: "atack" } } }, /unknown procedure `atack`.*`attack`/],
    [{ actions: { hide: { cost: { standrd: 1 } } } }, /actions\.hide\.cost.*unknown budget `standrd`.*`standard`/],
  ])("that names nothing is refused: %j", (pack, message) => expect(() => under(pack)).toThrow(message));
});

test("listening and groping are on offer only with the pack that lists them", () => {
  const game = table({ rules: [], creatures });
  expect(namesOf(under({})).filter((name) => !namesOf(game).includes(name))).toEqual(["listen", "grope"]);
  expect(game.refusal({ do: "listen", who: "ada" })).toBe("That needs the blind-fighting rules.");
});

test("what a creature of version 1 has spent is kept by budget", () => {
  const { game } = table({ creatures }).fight();
  const spent = { movement: 2, diagonals: 1, standard: true, used: ["listen", "descent"] };
  const takeBack = { creature: game.scene.creatures[0], spent, time: 1, struckBy: ["orc"] };
  const { encounter, minds } = upgradeGame({
    ...game,
    version: 1,
    memories: {},
    encounter: { ...game.encounter, spent: { ada: spent } },
    minds: { ...game.minds, ada: { ...game.minds.ada, takeBack } },
  });
  const now = { movement: 2, diagonals: 1, descended: true, used: { standard: 1, listen: 1 } };
  expect(encounter.spent).toEqual({ ada: now });
  expect(minds.ada.takeBack).toMatchObject({ spent: now, struckBy: [{ who: "orc", cost: { opportunity: 1 } }] });
});

test("an edit applies to a bare scene, by id", () => {
  const scene = createScene(field({ terrain: [{ type: "fog" }, { id: "bog", type: "marsh" }], creatures }));
  const { data } = applyEdit(scene, {
    add: { terrain: [{ type: "dim" }] },
    replace: { creatures: [{ id: "orc", at: "A1" }] },
    remove: { terrain: ["bog"] },
  });
  expect(data.terrain).toEqual([
    { id: "_1", type: "fog" },
    { id: "_2", type: "dim" },
  ]);
  expect(data.creatures[1].at).toBe("A1");
  expect(() => applyEdit(scene, { remove: { terrain: ["bag"] } })).toThrow(/unknown piece `bag`/);
  expect(() => applyEdit(scene, { ad: {} })).toThrow(/`ad`/);
});
