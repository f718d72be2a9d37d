// Who is in an encounter and in what order, deployment, and what the game master's hand does to it.
import { describe, expect, test } from "vitest";
import { eventsFor } from "../../src/play/index.ts";
import { bow, centre, seat, sword, table } from "./table.js";

const party = () => [
  { id: "ada", at: "B2", side: "us", hp: 12, weapons: [sword, bow] },
  { id: "bo", at: "B4", side: "us" },
  { id: "orc", at: "C2", side: "them", hp: 5, weapons: [sword] },
  { id: "imp", at: "K8", side: "them" },
];
const orderOf = (game) => game.view().encounter.order.map(({ of, current }) => (current ? `${of}*` : of));
const edit = (game, id, changes) =>
  game.do({ do: "edit", replace: { creatures: [{ ...game.creature(id), ...changes }] } });

describe("the game master", () => {
  const start = () =>
    table({ creatures: party() }).do({ do: "start-encounter", creatures: ["ada", "orc"], order: ["ada", "orc"] });

  test("picks who joins; the rest move freely, and cannot fight", () => {
    const game = start();
    expect(orderOf(game)).toEqual(["ada*", "orc"]);
    game.do({ do: "move", who: "bo", to: "L4" }, seat("bo"));
    expect(game.try({ do: "attack", who: "bo", target: "imp" }).code).toBe("notFighting");
    expect([game.view("bo").encounter.bystanders, game.control("bo").left]).toEqual([["bo"], undefined]);
    expect(orderOf(game.do({ do: "end-turn" }).do({ do: "end-turn" }))).toEqual(["ada*", "orc"]);
  });

  test("takes creatures in and out, and passes the turn of one that leaves", () => {
    const game = start().do({ do: "join", creatures: ["imp"] });
    expect(orderOf(game)).toEqual(["ada*", "orc", "imp"]);
    expect(orderOf(game.do({ do: "join", creatures: ["ada"], joined: false }))).toEqual(["orc*", "imp"]);
    expect(orderOf(game.do({ do: "join", creatures: ["orc", "imp"], joined: false }))).toEqual([]);
    expect(orderOf(game.do({ do: "join", creatures: ["bo"] }))).toEqual(["bo*"]);
  });

  test("reorders it, and the turn stays with whoever has it", () => {
    const game = table({ creatures: party() })
      .fight()
      .do({ do: "reorder", order: ["imp", "orc"] });
    expect([orderOf(game), game.told("ada")]).toEqual([["imp", "orc", "ada*", "bo"], []]);
    expect(game.refusal({ do: "reorder", order: ["ork"] })).toContain("did you mean `orc`");
  });

  test("cannot end a turn that has passed meanwhile", () => {
    const game = table({ creatures: party() }).do({ do: "start-encounter", turns: "side", order: ["us"] });
    expect(game.do({ do: "end-turn", who: "bo" }).view("ada").encounter.finished).toEqual(["bo"]);
    expect(game.view("orc").encounter.finished).toEqual([]);
    expect(game.do({ do: "end-turn", of: "us" }).try({ do: "end-turn", of: "us" }).code).toBe("turnIsOver");
  });

  test("settles a roll only if there is one", () => {
    const game = table({ terrain: [{ type: "beach", cells: ["A6:L9"] }], creatures: party() });
    const run = (to) => game.try({ do: "move", who: "bo", to, pace: "run", result: "failure" });
    expect([run("D4").decided, run("D4").events.map(({ kind }) => kind)]).toEqual([undefined, ["move"]]);
    const { decided, events } = run("B9");
    expect([decided, events.map(({ kind }) => kind)]).toEqual([true, ["overrule", "check", "move", "posture"]]);
  });

  test("drags a creature into quicksand that it does not know of, and round what it does", () => {
    const game = table({ terrain: [{ type: "quicksand", cells: ["D4"] }], creatures: [party()[1]] });
    game.do({ do: "move", who: "bo", to: "F4", result: "success" });
    expect([game.at("bo"), game.last.filter(({ kind }) => kind === "check").length]).toEqual([centre("C4"), 1]);
    expect(game.do({ do: "move", who: "bo", to: "F4" }).at("bo")).toEqual(centre("F4"));
  });

  test.each([
    [{ hp: 7, conditions: ["prone"] }, "ada: hit points from 12 to 7, conditions from none to prone", true],
    [{ ac: 15, weapons: [] }, "ada: weapons, Armor Class from none to 15", false],
  ])("has a change of %j logged", (changes, said, toItsSide) => {
    const game = edit(table({ creatures: party() }).fight(), "ada", changes);
    const text = `The game master changes ${said}.`;
    expect([game.told(), game.told("bo"), game.told("orc")]).toEqual([[text], toItsSide ? [text] : [], []]);
  });

  test("has what is added and taken away logged during an encounter, but not while preparing", () => {
    const action = { do: "edit", add: { terrain: [{ type: "rock", cells: ["F6"] }] }, remove: { creatures: ["imp"] } };
    expect(table({ creatures: party() }).do(action).told()).toEqual([]);
    expect(table({ creatures: party() }).fight().do(action).told()).toEqual([
      "The game master adds the rock.",
      "The game master takes away imp.",
    ]);
  });
});

test("a pack that words two refusals alike lets nobody act out of turn", () => {
  const phrases = { noFoe: "Not now.", notItsTurn: "Not now." };
  const game = table({ rules: [{ name: "terse", encounter: { phrases } }], creatures: party() }).fight();
  expect(game.try({ do: "attack", who: "orc", target: "ada" }, seat("orc"))).toEqual({
    status: "refused",
    code: "notItsTurn",
    reason: "Not now.",
  });
});

test("both sides see the dice of a blow that they see, but not the miss chance", () => {
  const game = table({ terrain: [{ type: "dim" }], creatures: party() }).fight();
  game.do({ do: "attack", who: "ada", target: "orc", rolls: { attack: 15, miss: 90, damage: 1 } });
  const diceOf = (id) => eventsFor(game.game, game.last, seat(id))[0].rolls.map(({ value }) => value);
  expect([diceOf("ada"), diceOf("orc")]).toEqual([
    [15, 90, 1],
    [15, 1],
  ]);
});

test.each([
  ["its holder is down", (game) => edit(game, "orc", { hp: 0 })],
  ["its target is down", (game) => edit(game, "ada", { hp: 0 })],
  ["its target is taken away", (game) => game.do({ do: "remove", who: "ada" })],
  ["its target is hidden from the players", (game) => edit(game, "ada", { hidden: true })],
  ["its holder is put elsewhere", (game) => game.do({ do: "place", who: "orc", at: "H8" })],
  ["its holder has lost its weapon", (game) => edit(game, "orc", { weapons: [] })],
  ["its holder leaves the encounter", (game) => game.do({ do: "join", creatures: ["orc"], joined: false })],
])("an opening lapses when %s", (_, happen) => {
  const game = table({ creatures: party() }).fight().do({ do: "move", who: "ada", to: "A3" });
  expect(game.view().encounter.openings).toHaveLength(1);
  expect(happen(game).view().encounter.openings).toEqual([]);
});

describe("a move cannot be taken back through a door that has been shut", () => {
  const through = (sky) => {
    const line = [
      [3, 0],
      [3, 9],
    ];
    const terrain = [{ id: "gate", type: "door", open: true, line }, ...sky];
    const game = table({ terrain, creatures: [{ id: "ada", at: "B2" }] }).do({ do: "reveal" });
    game.do({ do: "move", who: "ada", path: ["E2"] }, seat("ada"));
    expect(game.offer("ada", "take-back").unavailable).toBeUndefined();
    return game.do({ do: "door", door: "gate", open: false });
  };

  test("in sight", () => expect(through([]).offer("ada", "take-back").code).toBe("wayBackBarred"));

  test("or unseen, which is found out only by trying", () => {
    const game = through([{ type: "darkness" }]);
    expect(game.offer("ada", "take-back").unavailable).toBeUndefined();
    game.do({ do: "take-back", who: "ada" }, seat("ada"));
    expect([game.at("ada"), game.told("ada")]).toEqual([centre("E2"), ["The way that ada came is no longer open."]]);
  });
});

describe("deployment", () => {
  const ready = { do: "ready" };

  test("waits for every seat of a side, and tells the others only of the whole", () => {
    const game = table({ creatures: party() }).do({ do: "start-deployment" }).do(ready, seat("orc", "imp"));
    game.do(ready, seat("ada"));
    expect([game.told("bo"), game.told("orc")]).toEqual([["Ready: ada."], []]);
    expect([game.view("ada").deployment.waitingFor, game.view("orc").deployment.waitingFor]).toEqual([["bo"], []]);
    game.do({ do: "place", who: "bo", at: "B5" }, seat("bo")).do(ready, seat("bo"));
    expect(game.view().encounter.turns).toBe("side");
  });

  test("need not wait for the game master's own creatures", () => {
    const game = table({ creatures: party() }).do({ do: "start-deployment", sides: ["us"], waitFor: ["ada"] });
    expect(game.do(ready, seat("ada")).view().encounter).toBeDefined();
  });

  test("neither names a hidden creature nor waits for it", () => {
    const worlds = [[], [{ id: "assassin", at: "F6", hidden: true }]].map((more) =>
      table({ creatures: [...party(), ...more] }).do({ do: "start-deployment" }),
    );
    expect(worlds[1].view("ada")).toEqual(worlds[0].view("ada"));
    expect(worlds[1].do(ready, seat("ada", "bo")).do(ready, seat("orc", "imp")).view().encounter).toBeDefined();
  });
});
