// Rulings only, and the game master's word on a pair.
import { describe, expect, test } from "vitest";
import { rulingBetween, rulingOn, sceneOf } from "../../src/play/index.ts";
import { bow, seat, table } from "./table.js";

const tokens = [
  { id: "ada", at: "A1" },
  { id: "orc", at: "F1" },
];
const bare = (system) => table({ system, creatures: tokens }).do({ do: "rulings-only", on: true }).fight();

describe.each(["d20", "5e", "5e-2014", "pf2e"])("under %s", (system) => {
  test("a seat's scene has the system", () => {
    expect(bare(system).view("ada").scene.system).toBe(system);
  });

  test("rulings only counts nothing and rolls nothing", () => {
    const game = bare(system).do({ do: "dice", typed: true });
    for (const to of ["L9", "A9", "L9", "A9"]) game.do({ do: "move", who: "ada", to }, seat("ada"));
    for (let i = 0; i < 5; i++)
      game.do({ do: "attack", who: "ada", target: "orc", weapon: "ranged weapon" }, seat("ada"));
    expect(game.told("orc")).toEqual(["ada attacks orc with the ranged weapon."]);
    expect(game.events.filter(({ rolls }) => rolls)).toEqual([]);
    expect(game.control("ada").left).toBeUndefined();
    expect(game.try({ do: "attack", who: "ada", target: "orc" }, seat("ada")).code).toBe("cannotAttack");
    expect(game.try({ do: "move", who: "orc", to: "G1" }, seat("orc")).code).toBe("notItsTurn");
  });

  test("the game master says who is hidden from whom", () => {
    const game = bare(system).do({ do: "rule", from: "orc", to: "ada", detection: "hidden" });
    expect(game.known("orc")).toEqual(["orc"]);
    expect(game.view("orc").marks).toContainEqual(expect.objectContaining({ kind: "pinpoint", at: [0.5, 0.5] }));
    game.do({ do: "rule", from: "orc", to: "ada", detection: "undetected" }).turnOf("orc");
    expect(game.view("orc").marks.filter(({ kind }) => kind === "pinpoint")).toEqual([]);
    expect(game.known("orc")).toEqual(["orc"]);
    game.do({ do: "rule", from: "orc", to: "ada", detection: "observed" });
    expect(game.known("orc")).toEqual(["orc", "ada"]);
  });

  test("a seat's try to hide rolls nothing, and waits for the game master", () => {
    const terrain = [
      { type: "bushes", cells: ["A1"] },
      {
        type: "wall",
        height: 0.9,
        line: [
          [1, 0],
          [1, 3],
        ],
      },
    ];
    const game = table({ system, terrain: [terrain[system === "d20" ? 0 : 1]], creatures: tokens })
      .do({ do: "rulings-only", on: true })
      .fight();
    game.do({ do: "hide", who: "ada" }, seat("ada"));
    expect(game.told()).toEqual([expect.stringContaining("for the game master to settle")]);
    expect(game.known("orc")).toEqual(["orc", "ada"]);
    expect(game.do({ do: "hide", who: "ada" }).turnOf("orc").known("orc")).toEqual(["orc"]);
    expect(game.events.filter(({ rolls }) => rolls)).toEqual([]);
  });

  test("a ruling on perception lasts until either moves", () => {
    for (const who of ["ada", "orc"]) {
      const game = bare(system).do({ do: "rule", from: "ada", to: "orc", concealment: "total" });
      expect(game.told("ada")[0]).toBe("The game master rules that orc has total concealment from ada.");
      expect(game.told("orc")).toEqual([]);
      expect([game.known("ada"), game.view("ada").pairRulings]).toEqual([["ada"], []]);
      game.do({ do: "place", who, at: "C3" });
      expect(game.known("ada")).toEqual(["ada", "orc"]);
    }
  });
});

test("a ruling shows on both cards, and null lifts it", () => {
  const game = table({ creatures: [{ ...tokens[0], weapons: [bow] }, tokens[1]] }).fight();
  const cards = () => {
    const scene = sceneOf(game.game);
    const master = rulingBetween({ game: game.game, scene, view: game.view() }, ...scene.creatures);
    return [rulingOn(game.view("ada"), "ada", "orc"), master].map(({ look, attacks }) => [
      look.cover,
      attacks[0].chance,
    ]);
  };
  game.do({ do: "rule", from: "ada", to: "orc", concealment: "partial" });
  expect(cards()).toEqual(Array(2).fill(["none", 0.44]));
  game.do({ do: "rule", from: "ada", to: "orc", concealment: null });
  expect(cards()).toEqual(Array(2).fill(["none", 0.55]));
  expect(game.game.pairRulings).toEqual([]);
});

test.each([
  [{ to: "orc", cover: "lots" }, /cover/],
  [{ to: "ada", cover: "none" }, /another creature/],
  [{ to: "orc" }, /give a `cover`/],
  [{ to: "elf", cover: "none" }, /elf/],
])("%j is refused", (fields, why) => {
  expect(bare("d20").refusal({ do: "rule", from: "ada", ...fields })).toMatch(why);
});

test.each(["d20", "5e", "pf2e"])("under %s, Overrule lifts what the referee rules out", (system) => {
  const terrain = [
    {
      type: "wall",
      line: [
        [3, 0],
        [3, 9],
      ],
    },
  ];
  const creatures = [
    { ...tokens[0], conditions: ["blinded", "paralyzed"] },
    { ...tokens[1], hp: 9 },
  ];
  const game = table({ system, terrain, creatures }).fight();
  const forced = (action) => game.do({ who: "ada", overrule: true, ...action });
  expect(
    forced({ do: "attack", target: "orc", rolls: { attack: 19, "attack:2": 19, miss: 20 }, result: "success" })
      .told()
      .join(" "),
  ).toMatch(/ada .*hits orc/);
  expect(forced({ do: "check", skill: system === "d20" ? "sight" : "dex" }).last.at(-1).rolls).toHaveLength(1);
  expect(forced({ do: "move", to: "E5" }).at("ada")).toEqual([4.5, 4.5]);
});

test("an overruled charge with no way there strikes from where it stands", () => {
  const game = table({ terrain: [{ type: "rock", cells: ["C1:C9"] }], creatures: tokens }).fight();
  game.do({ do: "charge", who: "ada", target: "orc", overrule: true, result: "success" });
  expect([game.at("ada"), game.told().join(" ")]).toEqual([[0.5, 0.5], expect.stringMatching(/ada .*hits orc/)]);
});

test("a change of system in mid-turn starts the turn's budgets afresh", () => {
  const game = table({ creatures: tokens }).fight().do({ do: "move", who: "ada", to: "A9", pace: "run" });
  game.do({ do: "edit", set: { system: "pf2e" } }).do({ do: "move", who: "ada", to: "B9" }, seat("ada"));
  expect(game.control("ada").left.budgets).toEqual({ action: 2, reaction: 1 });
});
