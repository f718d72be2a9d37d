// Play with levels and altitude. One square is one unit, so a level 2 up is 10 ft up.
import { describe, expect, test } from "vitest";
import { eventsFor, sceneOf } from "../../src/play/index.ts";
import { bow, centre, HEXES, seat, sword, table } from "./table.js";

const LEVELS = [
  { id: "hall", name: "Hall", elevation: 0 },
  { id: "loft", name: "Loft", elevation: 2 },
];
const STAIRS = { type: "stairs", level: "hall", to: "loft", cells: ["A1"] };
/** Over columns A to D. */
const GALLERY = { id: "boards", type: "floor", level: "loft", rect: [0, 0, 4, 9] };
const DARK = { type: "darkness" };
const ADA = seat("ada");

const house = (creatures, terrain = [], fields = {}) =>
  table({ levels: LEVELS, terrain: [STAIRS, ...terrain], creatures, ...fields });
const ada = (at, fields) => ({ id: "ada", at, ...fields });
const orc = (at, fields) => ({ id: "orc", at, ...fields });
const upstairs = (at) => ({ at, level: "loft" });
const move = (way, who = "ada") => ({ do: "move", who, ...way });

function whereIs({ game }, id = "ada") {
  const { board, creatureById } = sceneOf(game);
  const creature = creatureById.get(id);
  return [board.space.labelOf(creature) ?? creature.at, creature.level.id, creature.altitude];
}

describe("stairs", () => {
  test.each([
    ["stairs", 2],
    ["ladder", 4],
  ])("%s cost %i, and the move is told with its levels", (type, cost) => {
    const game = table({ levels: LEVELS, terrain: [{ ...STAIRS, type }], creatures: [ada("B1")] }).fight();
    game.do(move({ to: upstairs("A2") }));
    expect([whereIs(game), game.control("ada").spent.cost]).toEqual([["A2", "loft", 0], cost + 2]);
    expect(game.told("ada")).toEqual(["ada moves to A2 (Loft)."]);
    expect(game.last[0].path.map(({ level }) => level)).toEqual(["hall", "hall", "loft", "loft"]);
  });

  test.each([{}, ...HEXES, undefined])("a seat goes up to a level that it has not seen, and back, on %j", (grid) => {
    const stairs = { type: "stairs", level: "hall", to: "loft", rect: [0, 0, 3, 3] };
    const game = table({ grid, levels: LEVELS, terrain: [stairs], creatures: [ada([1.5, 1.5])] });
    const { id } = game.view("ada").scene.levels[1];
    const at = game.at("ada");
    expect(game.refusal(move({ to: upstairs(at) }), ADA)).not.toMatch(/hall.*loft|Loft/);
    expect(game.try(move({ to: upstairs(at) }), ADA).code).toBe("badInput");
    expect(whereIs(game.do(move({ to: { at, level: id } }), ADA))[1]).toBe("loft");
    expect(whereIs(game.do(move({ to: { at, level: "hall" } }), ADA))[1]).toBe("hall");
  });

  test("someone unseen at the top stops the climb, and is pinpointed", () => {
    const game = house([ada("A1"), orc("A1", { level: "loft" })]);
    game.do(move({ to: { at: "A1", level: game.view("ada").scene.levels[1].id } }), ADA);
    expect(whereIs(game)).toEqual(["A1", "hall", 0]);
    expect(game.view("ada").marks).toMatchObject([{ kind: "pinpoint", at: centre("A1") }]);
  });

  test("a climb is taken back to its level, unless someone now stands there", () => {
    const game = house([ada("B1"), orc("F5", { side: "us" })].map((each) => ({ ...each, side: "us" })));
    game.do({ do: "reveal" }).do({ do: "reveal", level: "loft" });
    game.do(move({ to: upstairs("B2") }), ADA).do({ do: "place", who: "orc", at: upstairs("B1") });
    expect(whereIs({ game: game.try({ do: "take-back", who: "ada" }, ADA).game })).toEqual(["B1", "hall", 0]);
    game.do({ do: "place", who: "orc", at: { at: "B1", level: "hall" } });
    expect(game.try({ do: "take-back", who: "ada" }, ADA).code).toBe("noRoom");
  });

  test("one left below is told only the part that it saw, with no word of the level above", () => {
    const game = house([ada("C1"), orc("F5")]).do(move({ to: upstairs("C3") }));
    const told = eventsFor(game.game, game.last, seat("orc"));
    expect(told).toEqual([
      { kind: "move", who: "ada", text: "ada moves out of view.", stretches: [["C1", "B1", "A1"].map(centre)] },
    ]);
  });

  test("overruled, a move with no way goes straight to its level", () => {
    const game = table({ levels: LEVELS, creatures: [ada("B1")] });
    expect(game.try(move({ to: upstairs("C3") })).code).toBe("cannotMove");
    expect(whereIs(game.do(move({ to: upstairs("C3"), overrule: true })))).toEqual(["C3", "loft", 0]);
  });
});

describe("flight", () => {
  const owl = (at, fields) => ada(at, { flySpeed: 8, ...fields });

  test("rising costs its height, a bare place keeps the altitude, and it is taken back", () => {
    const game = table({ creatures: [owl("B2")] }).fight();
    game.do(move({ to: { at: "B2", altitude: 3 } }), ADA);
    expect(game.told("ada")).toEqual(["ada moves to B2 (3 squares up)."]);
    game.do(move({ to: "E2" }), ADA);
    expect([whereIs(game), game.control("ada").left.movement.walk]).toEqual([["E2", "ground", 3], 2]);
    expect(game.try(move({ to: { at: "E2", altitude: 0 } }), ADA).code).toBe("tooFar");
    game.do(move({ to: { at: "E2", altitude: 1 } }), ADA).do({ do: "take-back", who: "ada" }, ADA);
    expect(whereIs(game)).toEqual(["E2", "ground", 3]);
  });

  test.each([{ to: { at: "B2", altitude: 9000 } }, { path: [{ at: "B2", altitude: 9000 }] }])("%j is refused", (way) =>
    expect(table({ creatures: [owl("B2")] }).try(move(way)).code).toBe("tooManySteps"),
  );

  test("an unknown ceiling stops it, and so does an unknown wall at its height", () => {
    const game = table({ levels: [LEVELS[0], { id: "loft", elevation: 4 }], terrain: [DARK], creatures: [owl("B2")] });
    game.do(move({ to: { at: "B2", altitude: 6 } }), ADA);
    expect([whereIs(game), game.told("ada").at(-1)]).toEqual([
      ["B2", "hall", 3],
      expect.stringMatching(/stopped by a floor/),
    ]);
    const line = [
      [4, 0],
      [4, 9],
    ];
    game.do({ do: "edit", add: { terrain: [{ type: "wall", line }] } }).do(move({ to: "G2" }), ADA);
    expect([whereIs(game), game.told("ada").at(-1)]).toEqual([["D2", "hall", 3], "ada is stopped by the wall."]);
    expect(game.pieces("ada", "wall")).not.toEqual([]);
  });

  test.each([
    ["d20", 0, { at: "C2", altitude: 3 }, true],
    ["5e", 0, { at: "C2", altitude: 1 }, false],
    ["5e", 0, { at: "C2", altitude: 2 }, true],
    ["5e", 3, { at: "F2", altitude: 3 }, false],
  ])("under %s, from altitude %i to %j gives an opening: %s", (system, altitude, to, opens) => {
    const game = table({ system, creatures: [owl("C2", { altitude }), orc("B2", { weapons: [sword] })] }).fight();
    game.do(move({ to }));
    expect(game.game.encounter.openings.length > 0).toBe(opens);
    const rolls = { attack: 19, damage: 1 };
    if (opens) expect(game.do({ do: "opportunity", who: "orc", rolls }).told()[0]).toMatch(/orc hits ada/);
  });

  test("a flier charges down, and nobody on foot charges up", () => {
    const armed = { weapons: [sword] };
    const game = table({ creatures: [owl("B2", { altitude: 4, ...armed }), orc("F2", armed)] }).fight();
    const above = table({ creatures: [orc("F2", armed), owl("B2", { altitude: 4 })] }).fight();
    expect(above.try({ do: "charge", who: "orc", target: "ada" }).code).toBe("noApproach");
    game.do({ do: "charge", who: "ada", target: "orc", rolls: { attack: 19 } }, undefined);
    expect(game.told().at(-1)).toMatch(/ada hits orc/);
  });

  test("diving is an altitude below 0, and is for those in the water", () => {
    const game = table({ terrain: [{ type: "water" }], creatures: [owl("B2", { altitude: 1 })] });
    expect(game.try({ do: "dive", who: "ada" }).code).toBe("notInWater");
    game.do(move({ to: { at: "B2", altitude: 0 } })).do({ do: "dive", who: "ada", depth: 2 });
    expect([whereIs(game.do(move({ to: "C2" }))), game.creature("ada").depth]).toEqual([["C2", "ground", -2], 2]);
    game.do({ do: "edit", replace: { creatures: [owl("B2", { altitude: -1 })] } }).do({ do: "surface", who: "ada" });
    expect(whereIs(game)).toEqual(["B2", "ground", 0]);
  });
});

describe("falling", () => {
  const onGallery = (fields) => house([ada("D2", { level: "loft", ...fields })], [GALLERY]);

  test.each([
    ["a step", move({ path: ["E2", "F2"] }), "E2"],
    ["the game master's hand", { do: "place", who: "ada", at: "G2" }, "G2"],
    ["an edit of its place", { do: "edit", replace: { creatures: [ada("G2", { level: "loft" })] } }, "G2"],
    ["the loss of its floor", { do: "edit", replace: { terrain: [{ ...GALLERY, rect: [0, 0, 2, 9] }] } }, "D2"],
  ])("%s takes it off the gallery", (_, action, place) => {
    const game = onGallery().fight().do(action);
    expect(whereIs(game)).toEqual([place, "hall", 0]);
    expect(game.last.filter(({ kind }) => kind === "hazard")).toMatchObject([
      { text: `ada falls 2 squares, and lands at ${place} (Hall).` },
    ]);
    expect(game.offer("ada", "move").code).toBe(action.do === "move" ? "noMovement" : undefined);
    expect(whereIs(onGallery({ flySpeed: 6 }).do(action.replace?.creatures ? move({ to: "G2" }) : action))[1]).toBe(
      "loft",
    );
  });

  test("in the dark it walks off an edge that it does not know of", () => {
    const game = house([ada("C2", { level: "loft" })], [GALLERY, DARK]).do(move({ to: "G2" }), ADA);
    expect([whereIs(game), game.told("ada").at(-1)]).toEqual([
      ["E2", "hall", 0],
      expect.stringMatching(/falls 2 squares/),
    ]);
  });

  test.each([
    ["d20", 30, "floor", 0],
    ["5e", 5, "floor", 0],
    ["5e", 25, "floor", "2d6"],
    ["5e", 300, "water", "20d6"],
    ["pf2e", 5, "floor", 0],
    ["pf2e", 25, "floor", 12],
    ["pf2e", 25, "water", 0],
    ["pf2e", 40, "water", 10],
  ])("under %s a fall of %i ft onto %s deals %s", (system, altitude, type, harm) => {
    const game = table({
      system,
      unit: "ft",
      size: [30, 30],
      terrain: [{ type }],
      creatures: [ada("B2", { hp: 200 })],
    });
    const drop = { do: "place", who: "ada", at: { at: "B2", altitude } };
    expect(game.do(drop).told().at(-1)).toContain(harm ? `is worth ${harm} damage` : `falls ${altitude} ft`);
    expect(game.creature("ada").hp).toBe(200);
    const { damage = 0, rolls } = game.fight().do(drop).last.at(-1);
    expect(rolls?.[0].dice ?? damage).toBe(harm);
    expect([game.creature("ada").hp, game.creature("ada").conditions]).toEqual([
      200 - damage,
      harm ? ["prone"] : undefined,
    ]);
  });

  test.each([
    ["d20", { conditions: ["prone"] }, 4],
    ["d20", { hp: 0 }, 0],
    ["d20", { flySpeed: 0 }, 0],
    ["5e", { conditions: ["prone"] }, 0],
    ["5e", { conditions: ["restrained"] }, 0],
    ["5e", { conditions: ["incapacitated"], traits: ["hover"] }, 4],
    ["pf2e", { conditions: ["prone"] }, 0],
  ])("under %s a flier that comes to have %j is at altitude %i", (system, fields, altitude) => {
    const owl = ada("B2", { altitude: 4, flySpeed: 8 });
    const game = table({ system, creatures: [owl] }).do({
      do: "edit",
      replace: { creatures: [{ ...owl, ...fields }] },
    });
    expect(whereIs(game)[2]).toBe(altitude);
  });

  test("a flier that is shot down falls, as all who see it are told", () => {
    const game = table({ creatures: [orc("B2", { weapons: [bow] }), ada("E2", { altitude: 3, flySpeed: 8, hp: 1 })] });
    game.fight().do({ do: "attack", who: "orc", target: "ada", result: "success" });
    expect(game.told("orc").slice(-2)).toEqual(["ada is down.", "ada falls 3 squares, and lands at E2."]);
  });

  test.each([
    [[], 4],
    [[move({ to: "C2" }), "other-action", "other-action"], 4],
    [["other-action", "other-action", "other-action"], 0],
  ])("under Pathfinder, after %j a flier ends its turn at altitude %i", (actions, altitude) => {
    const game = table({ system: "pf2e", creatures: [ada("B2", { altitude: 4, flySpeed: 8 }), orc("H8")] }).fight();
    for (const action of actions) game.do(action.do ? action : { do: "spend", who: "ada", as: action });
    expect(whereIs(game.do({ do: "end-turn" }))[2]).toBe(altitude);
  });

  test("one that the scene or an edit puts in the air stays there until it is placed", () => {
    const game = table({ creatures: [ada("B2", { altitude: 3 }), orc("E5")] });
    game.do({
      do: "edit",
      add: { terrain: [{ type: "marsh" }] },
      replace: { creatures: [orc("E5", { altitude: 2 })] },
    });
    expect([whereIs(game)[2], whereIs(game, "orc")[2]]).toEqual([3, 2]);
    expect(whereIs(game.do({ do: "place", who: "ada", at: "C2" }))).toEqual(["C2", "ground", 0]);
  });
});

describe("deployment", () => {
  test("is on a known floor, or for a flier in the air under any ceiling", () => {
    const game = house([ada("C2", { level: "loft" })], [GALLERY]).do({ do: "start-deployment" });
    expect(game.try({ do: "place", who: "ada", at: "F2" }, ADA).code).toBe("noFooting");
    expect(whereIs(game.do({ do: "place", who: "ada", at: { at: "H2", level: "hall" } }, ADA))).toEqual([
      "H2",
      "hall",
      0,
    ]);
    const roofed = table({ levels: LEVELS, creatures: [ada("C2", { flySpeed: 6 })] }).do({ do: "start-deployment" });
    expect(whereIs(roofed.do({ do: "place", who: "ada", at: { at: "D2", altitude: 5 } }, ADA))).toEqual([
      "D2",
      "hall",
      1,
    ]);
  });
});

describe("a floor between", () => {
  const line = [
    [2, 1],
    [2, 2],
  ];

  test.each([
    ["the game master", undefined],
    ["a seat", ADA],
  ])("%s works only the door and the light of its level", (_, actor) => {
    const terrain = LEVELS.map(({ id }) => ({ id, type: "door", line, level: id }));
    const lights = LEVELS.map(({ id }) => ({ id: `${id} lamp`, at: "B3", radius: 2, level: id }));
    const game = house([ada("B2", { level: "loft" })], terrain, { lights }).do({ do: "reveal" });
    const choices = (name) =>
      (actor ? game.view("ada") : game.view()).controls[0].offers.find((offer) => offer.name === name).choices;
    const [doors, lamps] = [choices("open-door"), choices("douse")];
    expect([doors.length, lamps.length]).toEqual([1, 1]);
    game.do({ do: "door", who: "ada", door: doors[0], open: true }, actor);
    game.do({ do: "light", who: "ada", light: lamps[0], lit: false }, actor);
    expect(game.game.scene.terrain.filter(({ open }) => open)).toMatchObject([{ id: "loft" }]);
    expect(game.game.scene.lights.filter(({ lit }) => lit === false)).toMatchObject([{ id: "loft lamp" }]);
  });

  test("a door far below a flier is out of reach", () => {
    const game = table({
      terrain: [{ type: "door", line, height: 2 }],
      creatures: [ada("B2", { altitude: 4, flySpeed: 6 })],
    });
    expect(game.offer("ada", "open-door").code).toBe("noClosedDoor");
    expect(game.do(move({ to: { at: "B2", altitude: 2 } })).offer("ada", "open-door").code).toBeUndefined();
  });

  test.each([
    ["hall", true],
    ["loft", false],
  ])("from the %s, a search, a grope and a swing find what is in the hall: %s", (level, finds) => {
    const hidden = orc("C2");
    const outcomes = [
      { do: "search", square: "B3" },
      { do: "grope", squares: ["C2", "C3"] },
      { do: "attack", square: "C2" },
    ].map((action) => {
      const game = house(
        [ada("B2", { level, weapons: [sword] }), hidden],
        [
          { type: "quicksand", cells: ["B3"] },
          { type: "magical-darkness", cells: ["C2"] },
        ],
      ).fight();
      return /finds the|pinpoints orc/.test(
        game
          .do({ ...action, who: "ada", result: "success" })
          .told()
          .join(),
      );
    });
    expect(outcomes).toEqual([finds, finds, finds]);
  });

  test("a square past the edge is that of the floor below, and one in the air is named with its altitude", () => {
    const shot = (square, fields) =>
      house([ada("D2", { level: "loft", weapons: [bow] }), orc("H2", fields)], [GALLERY])
        .fight()
        .do({ do: "attack", who: "ada", square, result: "success" })
        .last.some(({ success }) => success);
    const aloft = { altitude: 4, flySpeed: 6 };
    expect([shot("H2"), shot("H2", aloft), shot({ at: "H2", level: "hall", altitude: 4 }, aloft)]).toEqual([
      true,
      false,
      true,
    ]);
  });

  test.each([
    ["B5", { level: "loft", height: 1.5 }],
    ["H5", { level: "hall", height: 1.5 }],
    [
      { at: "H5", level: "hall", altitude: 3 },
      { level: "hall", altitude: 1.5, height: 3 },
    ],
  ])("fog cast from the gallery at %j lies at %j", (square, band) => {
    const game = house([ada("D2", { level: "loft" })], [GALLERY]);
    game.do({ do: "cast", who: "ada", square, lays: { type: "fog", radius: 1.5 } });
    expect(game.game.scene.terrain.at(-1)).toEqual({
      id: expect.any(String),
      type: "fog",
      circle: expect.any(Array),
      ...band,
    });
  });

  test("a sound from another height gives a direction, and says so", () => {
    const game = house([ada("F2"), orc("D2", { level: "loft" })], [GALLERY, DARK]);
    game.do({ do: "listen", who: "ada", rolls: { perception: 14 } });
    expect(game.view("ada").marks.map(({ kind }) => kind)).toEqual(["direction"]);
    expect(game.told("ada").at(-1)).toBe("ada hears something higher up.");
  });
});

describe("an edit of the levels", () => {
  const setting = (levels, more) => ({ do: "edit", set: { levels }, ...more });
  const CELLAR = { id: "cellar", elevation: -2 };

  test("adds, renames, raises and removes one in mid-fight, and each side keeps what it knew", () => {
    const game = house([ada("B2", { level: "loft" }), orc("E5")]).fight();
    const known = game.view("ada").upperLevels[0].squares;
    game.do(setting([LEVELS[0], { id: "loft", name: "Attic", elevation: 3 }, CELLAR]));
    expect([whereIs(game), game.view("ada").upperLevels[0].squares]).toEqual([["B2", "loft", 0], known]);
    game.do(move({ to: { at: "A1", level: "hall" } }));
    expect(game.control("ada").spent.cost).toBe(4);
    game.do(setting([LEVELS[0]], { remove: { terrain: [game.game.scene.terrain[0].id] } }));
    expect(game.view("ada").scene.levels).toEqual([LEVELS[0]]);
  });

  test.each([
    [[LEVELS[0]], /the level `Loft` is still used by 1 creature, 1 piece: move or remove them first/],
    [[LEVELS[1]], /the level `Hall` is still used by 1 creature, 1 piece/],
    [null, /the level `Hall` is still used by 1 piece/],
    [[CELLAR, ...LEVELS], /1 creature with no `level` would move to the new first level/],
    [[...LEVELS, { id: "twin", elevation: 2 }], /already the elevation/],
    ["upstairs", /levels/],
  ])("%j is refused", (levels, reason) =>
    expect(house([ada("B2", { level: "loft" }), orc("E5")]).refusal(setting(levels))).toMatch(reason),
  );

  test("a flat scene gains levels, and loses them again", () => {
    const game = table({ creatures: [ada("B2")] }).do(setting(LEVELS));
    expect([whereIs(game)[1], whereIs(game.do(setting(null)))[1]]).toEqual(["hall", "ground"]);
  });
});

describe("the top of a solid", () => {
  const building = { type: "building", height: 2, rect: [2, 0, 4, 4] };

  test.each([{}, undefined])("a seat walks on a roof and jumps off it, on %j", (grid) => {
    const game = table({ grid, terrain: [building], creatures: [ada([3.5, 1.5], { altitude: 2 })] });
    expect(whereIs(game.do(move({ to: [4.5, 2.5] }), ADA))[2]).toBe(2);
    expect(whereIs(game.do(move({ path: [[7.5, 2.5]] }), ADA))[2]).toBe(0);
  });

  test("in the dark, a seat knows what its creature stands on", () => {
    const game = table({ terrain: [DARK, building], creatures: [ada("D2", { altitude: 2 })] });
    expect(game.view("ada").scene.terrain.map(({ type }) => type)).toContain("building");
  });

  test("one who is placed above it falls onto it", () => {
    const game = table({ terrain: [building], creatures: [ada("A1")] });
    game.do({ do: "place", who: "ada", at: { at: "D2", altitude: 5 } });
    expect(whereIs(game)).toEqual(["D2", "ground", 2]);
  });
});
