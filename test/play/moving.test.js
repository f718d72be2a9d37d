import { describe, expect, test } from "vitest";
import { eventsFor } from "../../src/play/index.ts";
import { centre, seat, sword, table } from "./table.js";

const ada = { id: "ada", at: "B5", weapons: [sword] };
const orc = { id: "orc", at: "K5", hp: 10, weapons: [sword] };
const dark = { type: "darkness" };
const alone = (terrain, fields) => table({ terrain, creatures: [{ ...ada, ...fields }] }).fight();
const go = (to, more) => ({ do: "move", who: "ada", path: [to], ...more });

describe("a turn's movement", () => {
  test("can be split, and not overspent", () => {
    const game = alone([]).do(go("E5")).do(go("G5"));
    expect(game.control("ada").left.movement).toEqual({ walk: 1, charge: 7, run: 19 });
    expect(game.refusal(go("I5"))).toBe("That is too far: 2 squares open: 2 of 1.");
    expect(game.turnOf("ada").do(go("I5")).at("ada")).toEqual(centre("I5"));
  });

  test("counts diagonals across the moves of a turn", () => {
    expect(alone([]).do(go("C4")).do(go("D3")).control("ada").spent).toEqual({ cost: 3, diagonals: 2 });
  });

  test("a run takes the standard action", () => {
    const game = alone([]).do(go("L5", { pace: "run" }));
    expect(game.told("ada")).toEqual(["ada runs to L5."]);
    expect(game.offer("ada", "search").unavailable).toBe("ada has used its standard action this turn.");
    expect(
      alone([])
        .do({ do: "search", who: "ada", square: "B5" })
        .refusal(go("L5", { pace: "run" })),
    ).toMatch(/standard/);
  });

  test("a blinded creature cannot run, and walks at half speed", () => {
    const game = alone([dark]);
    expect(game.refusal(go("D5", { pace: "run" }))).toBe("ada is blinded, and cannot run.");
    expect(game.refusal(go("F5"), seat("ada"))).toMatch(/8 of 6/);
  });

  test("`to` takes the cheapest known route", () => {
    const game = alone([
      {
        type: "wall",
        line: [
          [2, 4],
          [2, 5],
        ],
      },
    ]);
    expect(game.refusal(go("D5"), seat("ada"))).toBe("The wall bars the way.");
    expect(game.do({ do: "move", who: "ada", to: "D5" }, seat("ada")).at("ada")).toEqual(centre("D5"));
  });

  test("outside an encounter there is no budget, but there are walls", () => {
    const game = table({
      terrain: [
        {
          type: "wall",
          line: [
            [0, 6],
            [12, 6],
          ],
        },
      ],
      creatures: [ada],
    });
    expect(game.do(go("L5"), seat("ada")).do(go("A5"), seat("ada")).at("ada")).toEqual(centre("A5"));
    expect(game.refusal(go("A8"), seat("ada"))).toBe("The wall bars the way.");
  });

  test("standing up costs half the speed, by itself or as part of a move", () => {
    const prone = () => alone([]).do({ do: "drop-prone", who: "ada" });
    expect(prone().refusal({ do: "drop-prone", who: "ada" })).toBe("ada is already prone.");
    expect(prone().do({ do: "stand-up", who: "ada" }).control("ada").left.movement.walk).toBe(3);
    const moved = prone().do(go("D5"));
    expect([moved.control("ada").left.movement.walk, moved.creature("ada").conditions]).toEqual([1, undefined]);
    expect(moved.refusal({ do: "stand-up", who: "ada" })).toBe("ada is not prone.");
    expect(moved.do({ do: "drop-prone", who: "ada" }).refusal({ do: "stand-up", who: "ada" })).toMatch(/too little/);
  });
});

describe("checks on the way", () => {
  const beach = [{ type: "beach", cells: ["D1:F9"] }];
  const slope = [{ type: "hilly" }, { type: "ground", elevation: 1, cells: ["A1:C9"] }];
  const cliff = [{ type: "ground", elevation: 2, cells: ["D1:L9"] }];
  const quicksand = [{ type: "quicksand", cells: ["E5"] }];
  const skills = { balance: 10, climb: 10, sight: 20 };

  test.each([
    ["beach, passed", beach, go("H5", { pace: "run", rolls: { balance: 15 } }), "H5", undefined],
    ["beach, failed", beach, go("H5", { pace: "run", rolls: { balance: 14 } }), "H5", ["prone"]],
    ["descent, passed: 2 more squares", slope, go("J5", { rolls: { balance: 10 } }), "J5", undefined],
    ["descent, failed", slope, go("J5", { rolls: { balance: 9 } }), "D5", ["prone"]],
    ["cliff, passed", cliff, go("E5", { rolls: { climb: 10 } }), "E5", undefined],
    ["cliff, failed", cliff, go("E5", { rolls: { climb: 9 } }), "C5", undefined],
    ["quicksand, noticed", quicksand, go("G5", { rolls: { sight: 15 } }), "D5", undefined],
    ["quicksand, missed", quicksand, go("G5", { rolls: { sight: 14 } }), "E5", undefined],
  ])("%s", (_, terrain, action, end, conditions) => {
    const game = alone(terrain, { skills }).do(action);
    expect([game.at("ada"), game.creature("ada").conditions]).toEqual([centre(end), conditions]);
  });

  test("a fall or a failed climb ends the turn's movement", () => {
    for (const [terrain, rolls] of [
      [slope, { balance: 1 }],
      [cliff, { climb: 1 }],
    ])
      expect(alone(terrain).do(go("E5", { rolls })).refusal(go("A5"))).toBe("ada has no movement left this turn.");
  });

  test("the check for quicksand is never shown, and the patch then is", () => {
    const noticed = alone(quicksand, { skills }).do(go("G5", { rolls: { sight: 20 } }));
    expect(noticed.told("ada")).toEqual(["ada moves to D5.", "ada notices the quicksand just in time, and stops."]);
    expect(noticed.pieces("ada", "quicksand")).toHaveLength(1);
    const sunk = alone(quicksand).do(go("G5"), seat("ada"));
    expect(sunk.told("ada")).toEqual([
      "ada moves to E5.",
      "ada steps into the quicksand, and faces the hazard: quicksand.",
    ]);
    expect(sunk.control("ada").hazards).toEqual(["quicksand"]);
  });

  test("a search finds quicksand with no check, and routes then keep out of it", () => {
    const game = alone([{ type: "quicksand", cells: ["C5"] }]);
    expect(game.refusal({ do: "search", who: "ada", square: "E5" })).toBe("E5 is not next to ada.");
    expect(game.do({ do: "search", who: "ada", square: "C4" }).told("ada")[1]).toBe("ada finds nothing hidden.");
    expect(game.turnOf("ada").do({ do: "search", who: "ada", square: "C5" }).told("ada")[1]).toBe(
      "ada finds the quicksand.",
    );
    expect(game.do({ do: "move", who: "ada", to: "D5" }, seat("ada")).at("ada")).toEqual(centre("D5"));
  });

  test.each([
    ["noticed", 20, "notices"],
    ["missed", 1, "steps into"],
  ])("gridless quicksand, %s, ends the move on its rim", (_, sight, said) => {
    const terrain = [{ type: "quicksand", rect: [4, 3, 2, 3] }];
    const game = table({ grid: undefined, terrain, creatures: [{ id: "ada", at: [1, 4.5], skills }] }).fight();
    game.do(go([6.5, 4.5], { rolls: { sight } }));
    expect(game.told("ada").at(-1)).toContain(said);
    expect(game.at("ada")[0]).toBeCloseTo(4, 2);
    expect(game.control("ada").hazards).toEqual(said === "notices" ? [] : ["quicksand"]);
    expect(game.pieces("ada", "quicksand")).not.toEqual([]);
  });
});

describe("moving in the dark", () => {
  test("an unknown wall stops the move, and only the part that was met becomes known", () => {
    const game = alone([
      dark,
      {
        id: "lair",
        type: "wall",
        line: [
          [3, 0],
          [3, 9],
        ],
      },
    ]).do(go("E5"), seat("ada"));
    expect(game.told("ada")).toEqual(["ada moves to C5.", "ada is stopped by the wall."]);
    expect(game.pieces("ada", "wall")).toEqual([
      {
        type: "wall",
        line: [
          [3, 4],
          [3, 5],
        ],
      },
    ]);
    expect(game.refusal(go("D5"), seat("ada"))).toBe("The wall bars the way.");
  });

  test("unknown ground is taken to be level, until a cliff shows that it is not", () => {
    const game = alone([dark, { type: "ground", elevation: 3, cells: ["A1:D9"] }]);
    expect(game.do({ do: "move", who: "ada", to: "D5" }, seat("ada")).told("ada")).toEqual(["ada moves to D5."]);
    expect(game.do(go("E5"), seat("ada")).at("ada")).toEqual(centre("D5"));
    expect(game.refusal(go("E5"), seat("ada"))).toMatch(/cliff/);
  });

  describe.each([
    ["on a grid", {}],
    ["gridless", { grid: undefined }],
  ])("a seat on high ground, %s", (_, fields) => {
    const lit = { ...ada, at: [1.5, 4.5], light: { radius: 2, dimRadius: 2 } };
    const on = (width) =>
      table({ ...fields, terrain: [dark, { type: "ground", elevation: 3, rect: [0, 0, width, 9] }], creatures: [lit] });
    const east = { do: "move", who: "ada", to: [9.5, 4.5] };

    test("finds no cliff where its knowledge ends", () => {
      expect(on(12).do(east, seat("ada")).at("ada")).toEqual([9.5, 4.5]);
    });

    test("is told nothing of a cliff beyond, and stops at it", () => {
      expect(on(7).view("ada")).toEqual(on(12).view("ada"));
      expect(on(7).do(east, seat("ada")).at("ada")[0]).toBeLessThanOrEqual(7);
    });
  });

  test("running into someone stops short, and pinpoints them", () => {
    const game = table({ terrain: [dark], creatures: [ada, { ...orc, at: "D5" }] })
      .fight()
      .do(go("E5"), seat("ada"));
    expect(game.told("ada")).toEqual([
      "ada moves to C5.",
      "ada runs into something at D5.",
      "ada pinpoints something at D5.",
    ]);
    expect(game.told("orc")).toEqual([]);
    expect(game.view("ada").marks).toEqual([{ by: "ada", kind: "pinpoint", at: centre("D5"), size: 1, round: 1 }]);
  });

  test("a move that is stopped on an ally steps back off it", () => {
    const creatures = [
      { ...ada, side: "us" },
      { id: "bo", side: "us", at: "D5" },
    ];
    const game = table({
      terrain: [
        dark,
        {
          type: "wall",
          line: [
            [4, 0],
            [4, 9],
          ],
        },
      ],
      creatures,
    }).fight();
    expect(game.do(go("E5"), seat("ada")).at("ada")).toEqual(centre("C5"));
  });

  test.each([
    ["on a grid", {}, 2.5],
    ["gridless", undefined, 3.75],
  ])("unknown bad going cuts a move short %s", (_, grid, x) => {
    const terrain = [dark, { type: "marsh", rect: [3, 0, 5, 9] }];
    const game = table({ grid, terrain, creatures: [{ id: "ada", at: [1.5, 4.5], speed: grid ? 5 : 6 }] }).fight();
    game.do(go([grid ? 3.5 : 4.5, 4.5]), seat("ada"));
    expect(game.at("ada")[0]).toBeCloseTo(x);
    expect(game.told("ada").at(-1)).toMatch(/harder than it looked/);
    expect(game.pieces("ada", "marsh")).not.toEqual([]);
  });
});

describe("taking a move back", () => {
  const back = { do: "take-back", who: "ada" };

  test("restores the place and the budget when the move revealed nothing", () => {
    const game = table({ creatures: [ada, orc] }).fight();
    const before = game.view("ada");
    expect(game.do(go("E5"), seat("ada")).do(back, seat("ada")).view("ada")).toEqual(before);
    expect(game.refusal(back)).toMatch(/Only a last move/);
  });

  test.each([
    ["explored new ground", [dark], go("C5")],
    ["rolled a check", [{ type: "beach" }], go("C5", { pace: "run" })],
  ])("is refused when it %s", (_, terrain, action) => {
    expect(alone(terrain).do(action).offer("ada", "take-back").unavailable).toMatch(/revealed nothing/);
  });
});

describe("attacks of opportunity", () => {
  const passing = (fields) =>
    table({
      creatures: [
        { ...ada, hp: 5 },
        { ...orc, at: "C5" },
      ],
      ...fields,
    })
      .fight()
      .do(go("B1"));
  const strike = (attack) => ({ do: "opportunity", who: "orc", rolls: { attack, damage: 8 } });

  test("are offered to the foe alone, once a round", () => {
    const game = passing();
    expect(game.view("orc").encounter.openings).toEqual([{ who: "orc", target: "ada", at: centre("B5") }]);
    expect(game.view("ada").encounter.openings).toEqual([]);
    expect(game.do(strike(9)).told("ada")).toEqual(["orc misses ada with the sword."]);
    expect(game.do(go("B2")).refusal(strike(20))).toBe("No foe has given orc an opening.");
  });

  test("come back to one who missed, when the move is taken back", () => {
    const game = passing().do(strike(9)).do({ do: "take-back", who: "ada" }).do(go("B1"));
    expect(game.view("orc").encounter.openings).toHaveLength(1);
  });

  test("whoever is cut down falls where it was struck", () => {
    const game = passing().do(strike(10));
    expect([game.at("ada"), game.creature("ada").hp, game.view("orc").down]).toEqual([centre("B5"), -4, ["ada"]]);
    expect(game.control("orc").onTurn).toBe(true);
  });

  test("can be declined, and lapse with the foe's own turn", () => {
    expect(passing().do({ do: "opportunity", who: "orc", decline: true }).view("orc").encounter.openings).toEqual([]);
    expect(passing().turnOf("ada").view("orc").encounter.openings).toEqual([]);
  });

  test("are not made by one who does not perceive the mover", () => {
    const game = table({ terrain: [dark], creatures: [ada, { ...orc, at: "C5" }] })
      .fight()
      .do(go("B3"));
    expect(game.view("orc").encounter.openings).toEqual([]);
  });
});

describe("a charge", () => {
  const field = (terrain = [], grid = {}) =>
    table({
      grid: grid ?? undefined,
      terrain,
      creatures: [
        { ...ada, at: centre("B5") },
        { ...orc, at: centre("K5") },
      ],
    }).fight();
  const charge = (rolls, more) => ({ do: "charge", who: "ada", target: "orc", rolls, ...more });

  test.each([
    ["on a grid", {}],
    ["gridless", null],
  ])("finds its own way to the target %s", (_, grid) => {
    const game = field([], grid).do(charge({ attack: 10, damage: 3 }));
    expect(game.at("ada")[0]).toBeCloseTo(9.5, 2);
    expect(game.creature("orc").hp).toBe(6);
    expect(game.control("ada").left).toMatchObject({ movement: { walk: 0, charge: 0, run: 0 }, standard: false });
  });

  test("forfeits its attack by a fall on sand", () => {
    const game = field([{ type: "beach" }]).do(charge({ balance: 1, attack: 20 }));
    expect([game.creature("ada").conditions, game.creature("orc").hp]).toEqual([["prone"], 10]);
  });

  test("must end within reach, and be the turn's only move", () => {
    expect(field().refusal(charge({}, { path: ["H5"] }))).toMatch(/3 squares/);
    expect(field().do(go("C5")).refusal(charge({}))).toBe("ada has already moved this turn.");
  });
});

test("a move rolls a check once, however many of its steps meet it", () => {
  const game = table({ terrain: [{ type: "beach" }], creatures: [{ id: "ada", at: "A5" }] });
  game.do({ do: "move", who: "ada", path: ["F5"], pace: "run", rolls: { balance: 1 } });
  expect(game.last.filter(({ kind }) => kind === "check")).toHaveLength(1);
});

test("a side is sent the stretches of a move that it perceived, and nothing of the way between", () => {
  const toldOf = (path) => {
    const terrain = [{ type: "darkness", cells: ["D1:G5"] }];
    const creatures = [
      { id: "ada", at: "E9" },
      { id: "orc", at: "B3" },
    ];
    const game = table({ terrain, creatures }).do({ do: "move", who: "orc", path });
    return eventsFor(game.game, game.last, seat("ada"));
  };
  const straight = toldOf(["I3"]);
  expect(straight).toEqual(toldOf(["D3", "F1", "G2", "H3", "I3"]));
  const stretches = [["B3", "C3"].map(centre), ["H3", "I3"].map(centre)];
  expect(straight).toEqual([{ kind: "move", who: "orc", text: "orc moves to I3.", stretches }]);
});
