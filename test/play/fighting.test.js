import { describe, expect, test } from "vitest";
import { eventsFor, rulingOn } from "../../src/play/index.ts";
import { bow, centre, seat, sword, table } from "./table.js";

const ada = { id: "ada", at: "B5", hp: 20, weapons: [sword, bow] };
const orc = { id: "orc", at: "C5", hp: 10, ac: 14, weapons: [sword, bow] };
const dark = { type: "darkness" };
const duel = (terrain = [], ours = {}, theirs = {}, ...more) =>
  table({ terrain, creatures: [{ ...ada, ...ours }, { ...orc, ...theirs }, ...more] }).fight();
const attack = (fields) => ({ do: "attack", who: "ada", ...fields });
const marks = (game, id = "ada") => game.view(id).marks.map(({ kind, at, direction }) => [kind, at ?? direction]);

describe("an attack on a creature", () => {
  test.each([
    ["hits at the Armor Class", [], {}, { attack: 14, damage: 4 }, 5],
    ["misses below it", [], {}, { attack: 13, damage: 4 }, 10],
    ["always hits on a 20", [], { ac: 40 }, { attack: 20, damage: 1 }, 8],
    ["always misses on a 1", [], { ac: 0 }, { attack: 1, damage: 1 }, 10],
    ["is spoilt by the miss chance", [{ type: "dim" }], {}, { attack: 19, miss: 20, damage: 1 }, 10],
    ["gets past the miss chance", [{ type: "dim" }], {}, { attack: 19, miss: 21, damage: 1 }, 8],
  ])("%s", (_, terrain, theirs, rolls, hp) => {
    expect(
      duel(terrain, {}, theirs)
        .do(attack({ target: "orc", rolls }))
        .creature("orc").hp,
    ).toBe(hp);
  });

  test("takes the standard action, and needs the turn and the reach", () => {
    expect(
      duel()
        .do(attack({ target: "orc" }))
        .refusal(attack({ target: "orc" })),
    ).toMatch(/standard action/);
    expect(duel().refusal({ do: "attack", who: "orc", target: "ada" })).toBe("It is not orc's turn.");
    expect(duel([], {}, { at: "F5" }).refusal(attack({ target: "orc" }))).toMatch(/4 squares/);
    expect(table({ creatures: [ada, orc] }).refusal(attack({ target: "orc" }))).toBe("That needs an encounter.");
  });

  test("underwater costs Stamina and halves the damage; too little Stamina is refused", () => {
    const diver = (stamina) => ({ depth: 1, stamina, weapons: [{ ...sword, damageType: "slashing", stamina: 1 }] });
    const game = duel([{ type: "water" }], diver(6), { depth: 1 }).do(
      attack({ target: "orc", rolls: { attack: 19, damage: 6 } }),
    );
    expect([game.creature("orc").hp, game.creature("ada").stamina]).toEqual([7, 1]);
    expect(game.turnOf("ada").refusal(attack({ target: "orc" }))).toBe("The sword takes 5 Stamina, and ada has 1.");
  });

  test("leaves alone hit points that are not tracked", () => {
    const game = duel([], { weapons: [] }, { hp: undefined }).do(attack({ target: "orc", rolls: { attack: 20 } }));
    expect([game.told("orc"), game.creature("orc").hp]).toEqual([["ada hits orc with the bare hands."], undefined]);
  });

  test("a creature that is down loses its turns and its sight", () => {
    const game = duel()
      .do(attack({ target: "orc", rolls: { attack: 20, damage: 8 } }))
      .turnOf("ada");
    game.do(attack({ target: "orc", rolls: { attack: 20, damage: 1 } })).do({ do: "end-turn" });
    expect([game.told(), game.known("orc")]).toEqual([["Round 3: ada's turn."], ["orc"]]);
  });

  test("a seat's odds assume the usual Armor Class, and say so", () => {
    const { look, attacks } = rulingOn(duel([], {}, { ac: 19 }).view("ada"), "ada", "orc");
    expect([look.cover, attacks[0].hitChance]).toEqual(["none", 0.55]);
    expect(attacks[0].reasons.at(-1).text).toBe("The odds take orc to have Armor Class 10 and ordinary senses.");
  });
});

describe("a blind fight", () => {
  const listen = (perception) => ({ do: "listen", who: "ada", rolls: { perception } });

  test.each([
    ["C5", 9, []],
    ["C5", 10, [["pinpoint", centre("C5")]]],
    ["D5", 10, []],
    ["D5", 11, [["hint", "east"]]],
    ["J5", 17, [["hint", "east"]]],
  ])("listening for one at %s with a %i", (at, rolled, heard) => {
    expect(marks(duel([dark], {}, { at }).do(listen(rolled)))).toEqual(heard);
  });

  test("a success by 20 pinpoints; far off, a success gives the direction only", () => {
    expect(marks(duel([dark], { skills: { perception: 20 } }, { at: "F5" }).do(listen(13)))).toEqual([
      ["pinpoint", centre("F5")],
    ]);
    const creatures = [
      { ...ada, skills: { perception: 20 } },
      { ...orc, at: "B25" },
    ];
    expect(
      marks(
        table({ size: [5, 30], terrain: [dark], creatures })
          .fight()
          .do(listen(20)),
      ),
    ).toEqual([["direction", "south"]]);
  });

  test("listening is once a turn, and fails against stillness or a better Stealth result", () => {
    const game = duel([dark]).do(listen(1));
    expect(game.refusal(listen(20))).toBe("ada has already done that this turn.");
    game.turnOf("orc").do({ do: "move-silently", who: "orc", rolls: { silence: 20 } });
    expect(game.told("ada")).toEqual([]);
    expect(marks(game.turnOf("ada").do(listen(15)))).toEqual([]);
    game.turnOf("orc").do({ do: "stand-still", who: "orc" });
    expect(game.turnOf("ada").do(listen(20)).told("ada")).toEqual([
      "ada listens: Perception 20.",
      "ada hears nothing.",
    ]);
    game.turnOf("orc").do({ do: "move", who: "orc", path: ["C4"] });
    expect(game.refusal({ do: "stand-still", who: "orc" })).toBe("orc has already moved this turn.");
    game.do({ do: "move-silently", who: "orc", rolls: { silence: 6 } });
    expect(marks(game.turnOf("ada").do(listen(2)))).toEqual([["pinpoint", centre("C4")]]);
  });

  test("a blinded creature names a square only where it has a pinpoint of its own", () => {
    const game = duel([dark], { side: "us" }, {}, { id: "bo", side: "us", at: "C4" }).do(listen(20));
    expect(game.refusal(attack({ square: "C6" }))).toMatch(/only a square where it has pinpointed/);
    expect(game.do(attack({ square: "C5", rolls: { attack: 12, miss: 51, damage: 2 } })).creature("orc").hp).toBe(7);
    expect(marks(game, "bo")).toEqual([["pinpoint", centre("C5")]]);
    expect(game.turnOf("bo").refusal({ do: "attack", who: "bo", square: "C5" })).toMatch(/pinpointed/);
  });

  test("a pinpoint is no good once the other has moved", () => {
    const game = duel([dark])
      .do(listen(20))
      .turnOf("orc")
      .do({ do: "move", who: "orc", path: ["C4"] })
      .turnOf("ada");
    expect(game.refusal(attack({ square: "C4" }))).toMatch(/pinpointed/);
    expect(game.do(attack({ square: "C5", rolls: { attack: 20, miss: 100 } })).told("ada")[1]).toBe(
      "ada hits nothing.",
    );
  });

  test("a miss on a square reads as an empty square does", () => {
    const shoot = (at, rolls) => {
      const game = duel([{ type: "darkness", cells: ["F1:L9"] }], {}, { at }).do(
        attack({ weapon: "bow", square: "H5", rolls }),
      );
      return eventsFor(game.game, game.last, seat("ada"));
    };
    for (const rolls of [
      { attack: 2, miss: 99 },
      { attack: 20, miss: 50 },
    ])
      expect(shoot("H5", rolls)).toEqual(shoot("H6", rolls));
    expect(shoot("H5", { attack: 20, miss: 51, damage: 3 })[1].text).toBe(
      "ada hits something with the bow, for 3 damage.",
    );
  });

  test("a wild swing goes where the dice say, at friend or foe", () => {
    const swing = (aim) =>
      duel([dark], { side: "us" }, {}, { id: "bo", side: "us", at: "A4", hp: 5 }).do(
        attack({ rolls: { aim, attack: 20, miss: 99, damage: 1 } }),
      );
    expect(swing(5).told("ada")).toEqual([
      "ada swings wildly, at C5.",
      "ada hits something with the sword, for 2 damage.",
      "ada pinpoints something at C5.",
    ]);
    expect(swing(1).creature("bo").hp).toBe(3);
    expect(swing(8).told("ada")[1]).toBe("ada hits nothing.");
    expect(duel().refusal(attack({}))).toMatch(/not blinded/);
  });

  test.each([
    ["a sword", sword, "C5", ["pinpoint", centre("B5")]],
    ["a long reach", { ...sword, reach: 2 }, "C5", ["direction", "west"]],
    ["a shot", bow, "H5", ["direction", "west"]],
  ])("struck by %s", (_, weapon, at, mark) => {
    const blow = (rolled) =>
      duel([dark], { senses: { darkvision: 12 }, weapons: [weapon] }, { at }).do(
        attack({ target: "orc", rolls: { attack: rolled, damage: 1 } }),
      );
    expect(marks(blow(12), "orc")).toEqual([mark]);
    expect(blow(12).told("orc")[0]).toMatch(/^Something hits orc, for \d damage\.$/);
    expect([blow(11).told("orc"), marks(blow(11), "orc")]).toEqual([[], []]);
  });

  test.each([
    [["C5", "C4"], { attack: 8, miss: 51 }, [["pinpoint", centre("C5")]]],
    [["C5", "C4"], { attack: 7, miss: 51 }, []],
    [["C5", "C4"], { attack: 20, miss: 50 }, []],
    [["A5", "A4"], { attack: 20, miss: 99 }, []],
  ])("blindFactor %j with %j is a touch attack", (squares, rolls, felt) => {
    const game = duel([dark]).do({ do: "grope", who: "ada", squares, rolls });
    expect([marks(game), game.creature("orc").hp]).toEqual([felt, 10]);
  });

  test("blindFactor needs two neighbouring squares at hand, and feels a wall", () => {
    const game = duel([
      dark,
      {
        type: "wall",
        line: [
          [2, 0],
          [2, 9],
        ],
      },
    ]);
    expect(game.refusal({ do: "grope", who: "ada", squares: ["A5", "C5"] })).toMatch(/next to each other/);
    expect(game.refusal({ do: "grope", who: "ada", squares: ["C5", "D5"] })).toBe("D5 is not next to ada.");
    game.do({ do: "grope", who: "ada", squares: ["C5", "B4"], rolls: { attack: 20, miss: 99 } });
    expect([marks(game), game.pieces("ada", "wall").length]).toEqual([[], 1]);
  });

  test("one that goes out of view is marked where it was last seen", () => {
    const game = duel([{ type: "darkness", cells: ["F1:L9"] }])
      .turnOf("orc")
      .do({ do: "move", who: "orc", path: ["G5"] });
    expect(game.told("ada")).toEqual(["orc moves out of view.", "orc leaves an opening: ada may attack."]);
    expect(game.view("ada").marks).toEqual([
      { by: "ada", kind: "last-seen", creature: { id: "orc", ranged: true, at: centre("E5") }, round: 1 },
    ]);
  });
});

describe("hiding", () => {
  const bushes = [{ type: "bushes", cells: ["B4:B6"] }];
  const hidden = (terrain = bushes) =>
    duel(terrain, {}, { at: "H5" }).do({ do: "hide", who: "ada", rolls: { hide: 15 } });
  const pass = (sight) => ({ do: "end-turn", rolls: { "sight:orc": sight } });

  test("needs cover or concealment", () => {
    expect([hidden().known("orc"), hidden([]).known("orc")]).toEqual([["orc"], ["orc", "ada"]]);
  });

  test("lasts until a secret Sight check reaches the result", () => {
    const missed = hidden().do(pass(14));
    expect([missed.known("orc"), missed.told("orc")]).toEqual([["orc"], ["Round 1: orc's turn."]]);
    expect(hidden().do(pass(15)).told("orc")).toEqual(["Round 1: orc's turn.", "ada is at B5."]);
  });

  test("ends with an attack, which catches the other off guard, or with leaving cover", () => {
    const game = hidden().do(attack({ target: "orc", weapon: "bow", rolls: { attack: 12, damage: 2 } }));
    expect([game.creature("orc").hp, game.known("orc")]).toEqual([8, ["orc", "ada"]]);
    expect(
      hidden()
        .do({ do: "move", who: "ada", path: ["B4"] })
        .known("orc"),
    ).toEqual(["orc"]);
    expect(
      hidden()
        .do({ do: "move", who: "ada", path: ["C5"] })
        .known("orc"),
    ).toEqual(["orc", "ada"]);
  });

  test("in the open desert takes burying oneself", () => {
    const game = duel([{ type: "desert" }]);
    expect(game.offer("ada", "hide").unavailable).toMatch(/no Hide check/);
    expect(game.do({ do: "bury", who: "ada" }).offer("ada", "hide").unavailable).toBeUndefined();
    expect(duel().refusal({ do: "bury", who: "ada" })).toBe("The ground here is not loose enough.");
  });

  test("diving into murky water and surfacing", () => {
    const game = duel([{ type: "water", cells: ["A1:B9"] }]);
    expect(game.refusal({ do: "surface", who: "ada" })).toBe("ada is at the surface.");
    expect([game.do({ do: "dive", who: "ada" }).known("orc"), game.control("ada").hazards]).toEqual([
      ["orc"],
      ["drowning"],
    ]);
    expect(game.do({ do: "surface", who: "ada" }).known("orc")).toEqual(["orc", "ada"]);
    expect(game.turnOf("orc").refusal({ do: "dive", who: "orc" })).toBe("orc is not in water.");
  });
});

describe("spells", () => {
  const gloom = {
    name: "gloom",
    kind: "spell",
    range: 6,
    stamina: 2,
    lays: { type: "magical-darkness", radius: 1.5, rounds: 2 },
  };
  const bolt = { name: "bolt", kind: "spell", damage: "2d4" };
  const mage = () => duel([], { stamina: 3, weapons: [gloom, bolt] }, { at: "G5" });
  const cast = (fields) => ({ do: "cast", who: "ada", ...fields });

  test("one lays terrain for its rounds", () => {
    const game = mage().do(cast({ square: "G5" }), seat("ada"));
    expect([game.known("ada"), game.control("orc").blinded, game.creature("ada").stamina]).toEqual([["ada"], true, 1]);
    expect(game.pieces("ada", "magical-darkness")).not.toEqual([]);
    expect(game.turnOf("ada").known("ada")).toEqual(["ada"]);
    expect([game.turnOf("ada").known("ada"), game.pieces("ada", "magical-darkness")]).toEqual([["ada", "orc"], []]);
  });

  test("another is an attack", () => {
    const hp = (rolled) =>
      mage()
        .do(cast({ spell: "bolt", target: "orc", rolls: { attack: rolled, damage: 8 } }))
        .creature("orc").hp;
    expect([hp(14), hp(13)]).toEqual([2, 10]);
  });

  test("only the game master makes one up", () => {
    const lays = { type: "fog", radius: 2 };
    expect(mage().refusal(cast({ square: "L5" }))).toMatch(/10 squares/);
    expect(mage().refusal(cast({ square: "G5", lays }), seat("ada"))).toBe("Only the game master can do that.");
    expect(mage().refusal(cast({ square: "G5", lays: { ...lays, type: "fgo" } }))).toMatch(
      /^lays\.type: unknown terrain/,
    );
    const game = mage().turnOf("orc").do({ do: "cast", who: "orc", square: "G5", lays });
    expect([game.game.scene.terrain.length, game.do({ do: "end-encounter" }).game.scene.terrain.length]).toEqual([
      1, 0,
    ]);
  });
});

test("an attack on a square falls on the foe seen there, and gives away no unseen one beside it", () => {
  const asked = (...unseen) => {
    const terrain = [{ ...dark, circle: [5.6, 4.6, 0.25] }];
    const creatures = [{ ...ada, at: [1.5, 4.5] }, { ...orc, at: [5.2, 4.2], size: 0.3 }, ...unseen];
    const game = table({ grid: undefined, terrain, creatures }).fight().do({ do: "dice", typed: true });
    expect(game.known("ada")).toEqual(["ada", "orc"]);
    return game.try(attack({ square: [5.5, 4.5], weapon: "bow" }), seat("ada"));
  };
  expect(asked().status).toBe("needs-rolls");
  expect(asked({ id: "imp", at: [5.6, 4.6], size: 0.3 })).toEqual(asked());
});
