// What a side knows of levels, floors and stairs, and what its seat is sent of them.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { look, route } from "../../src/index.ts";
import { eventsFor, exploredOn, rulingOn, sceneOf, squareAt, upgradeGame, viewOf } from "../../src/play/index.ts";
import { isSupported } from "../../src/scene/floors.ts";
import { bow, centre, HEXES, seat, table } from "./table.js";

const LEVELS = [
  { id: "hall", name: "Hall", elevation: 0 },
  { id: "loft", name: "Loft", elevation: 2, picture: { src: "loft.png" } },
  { id: "crypt", name: "Crypt", elevation: -2, picture: { src: "crypt.png" } },
];
const line = (x) => [
  [x, 0],
  [x, 9],
];
const GALLERY = { type: "floor", level: "loft", rect: [0, 0, 4, 9] };
const STAIRS = { type: "stairs", level: "hall", to: "loft", rect: [0, 0, 1, 1] };
const NIGHT = { type: "darkness" };

const inn = (terrain, creatures, more) =>
  table({ system: "5e", levels: LEVELS, picture: { src: "hall.png" }, terrain, creatures, ...more });
const ada = (at, more) => ({ id: "ada", at: centre(at), ...more });
const orc = (at, more) => ({ id: "orc", at: centre(at), ...more });
const idsIn = (game) => game.view("ada").scene.levels?.map(({ id }) => id);
const stateOf = (game, level, label) =>
  squareAt(exploredOn(game.view("ada"), level).squares, ...centre(label).map(Math.floor));
const put = (game, id, changes) =>
  game.do({ do: "edit", replace: { creatures: [{ ...game.creature(id), ...changes }] } });

function hasFloor(game, id, label) {
  const scene = sceneOf(game.view("ada"));
  return isSupported(scene, {
    at: centre(label),
    level: scene.board.levels.find((each) => each.id === id),
    altitude: 0,
  });
}

describe("the levels of a seat's scene", () => {
  test("are only its own, under a whole floor or beside a gallery", () => {
    for (const terrain of [[], [GALLERY]]) {
      const { scene, upperLevels } = inn(terrain, [ada("H5")]).view("ada");
      expect(scene.levels).toEqual([{ id: "hall", name: "Hall", elevation: 0, picture: { src: "explored" } }]);
      expect([scene.picture, upperLevels]).toEqual([undefined, undefined]);
    }
  });

  test("a cellar under a plain scene leaves its view as it was", () => {
    const plain = { terrain: [{ type: "wall", line: line(6) }], creatures: [ada("B2")], picture: { src: "map.png" } };
    const levels = [{ id: "ground", elevation: 0 }, LEVELS[2]];
    expect(table({ ...plain, levels }).view("ada")).toEqual(table(plain).view("ada"));
  });

  test.each([{}, ...HEXES, undefined])("stairs tell only an elevation, and can be planned up, on %j", (grid) => {
    const game = inn([{ ...STAIRS, rect: [0, 0, 2, 2] }], [ada("D1")], { grid });
    const view = game.view("ada");
    expect(view.scene.levels[1]).toEqual({ id: "_2", name: "Level at 2 squares", elevation: 2 });
    expect(JSON.stringify(view)).not.toMatch(/loft|crypt/i);
    const known = route(sceneOf(view), { who: "ada", to: { at: centre("F6"), level: "_2" } });
    const real = route(sceneOf(game.game), { who: "ada", to: { at: centre("F6"), level: "loft" } });
    expect(real.possible).toBe(true);
    expect(known.cost).toBeCloseTo(real.cost, 6);
  });

  test("a level that has been stood on has its id, name and masked picture, and is remembered", () => {
    const game = put(inn([STAIRS], [ada("A1")]), "ada", { level: "loft" });
    expect(game.view("ada").scene.levels[1]).toEqual({ ...LEVELS[1], picture: { src: "explored" } });
    expect([stateOf(game, "hall", "F5"), stateOf(game, "loft", "F5")]).toEqual(["remembered", "clear"]);
  });

  test("a seat walks up the stairs by the name that its view gives, and by no other", () => {
    const game = inn([STAIRS], [ada("C1")]);
    const walk = (level) => ({ do: "move", who: "ada", to: { at: "C3", level } });
    for (const id of ["loft", "crypt", "nowhere"])
      expect(game.refusal(walk(id), seat("ada")).replace(id, "")).toBe(
        game.refusal(walk("x"), seat("ada")).replace("`x", "`"),
      );
    game.do(walk("_2"), seat("ada"));
    expect([game.creature("ada").level, idsIn(game)]).toEqual(["loft", ["hall", "loft"]]);
  });

  test("what the game master does to other levels in a fight is not told", () => {
    const game = inn([STAIRS], [ada("C1"), orc("C1", { level: "crypt" })]).fight();
    const view = game.view("ada");
    const levels = [LEVELS[0], { ...LEVELS[1], name: "Lair" }, LEVELS[2], { id: "roof", elevation: 4 }];
    for (const action of [
      { do: "edit", set: { levels } },
      {
        do: "edit",
        add: {
          terrain: [
            { ...GALLERY, level: "roof" },
            { type: "wall", level: "crypt", line: line(2) },
          ],
        },
      },
      { do: "place", who: "orc", at: { at: "C1", level: "loft" } },
    ])
      expect([game.do(action).told("ada"), game.view("ada")]).toEqual([[], view]);
  });

  test("a party may split", () => {
    const party = [ada("B2", { side: "us" }), { id: "bo", side: "us", at: "K2", level: "crypt" }];
    const game = inn([{ type: "wall", level: "crypt", line: line(6) }], [...party, orc("K4", { level: "crypt" })]);
    expect([idsIn(game), game.known("ada")]).toEqual([
      ["crypt", "hall"],
      ["ada", "bo", "orc"],
    ]);
    expect(["B2", "K2"].map((at) => stateOf(game, "crypt", at))).toEqual(["unknown", "clear"]);
    expect(new Set(game.pieces("ada", "wall").map(({ level }) => level))).toEqual(new Set(["crypt"]));
  });

  test("a flier learns of the floor that its head touches", () => {
    const game = inn([], [ada("B2", { flySpeed: 6, height: 0.4, altitude: 0.5 })]);
    expect([idsIn(game), idsIn(put(game, "ada", { altitude: 1 }))]).toEqual([["hall"], ["hall", "_2"]]);
  });
});

describe("from a gallery", () => {
  test("the hall is seen past the edge, and not under the floor", () => {
    const marsh = (x) => ({ type: "marsh", rect: [x, 4, 1, 1] });
    const game = inn([GALLERY, marsh(1), marsh(10)], [ada("D5", { level: "loft" })]);
    expect(["B5", "K5"].map((at) => stateOf(game, "hall", at))).toEqual(["unknown", "clear"]);
    expect(game.pieces("ada", "marsh").map(({ polygon }) => Math.min(...polygon.map(([x]) => x)))).toEqual([10]);
  });

  test("a hole that has been seen is one, and what has not been seen is floor", () => {
    const game = inn([GALLERY, { type: "wall", level: "loft", line: line(8) }], [ada("B5", { level: "loft" })]);
    expect(["B5", "F5", "K5"].map((at) => hasFloor(game, "loft", at))).toEqual([true, false, true]);
  });

  test("a hole into the dark tells nothing of what is below", () => {
    const game = inn([GALLERY, { ...NIGHT, level: "hall" }], [ada("B5", { level: "loft" })], {
      levels: [{ ...LEVELS[0], elevation: -5 }, LEVELS[1]],
    });
    expect([idsIn(game), hasFloor(game, "loft", "F5")]).toEqual([["_0", "loft"], false]);
  });

  test.each([
    ["down by day", [], { level: "loft" }, {}],
    ["up by day", [], {}, { level: "loft" }],
    ["down at a torch", [NIGHT], { level: "loft" }, { light: { radius: 1 } }],
    ["up at a torch", [NIGHT], {}, { level: "loft", light: { radius: 1 } }],
  ])("a shot %s has the true reasons", (_, sky, ours, theirs) => {
    const at = ({ level }) => (level ? "D5" : "K5");
    const game = inn([GALLERY, ...sky], [ada(at(ours), { weapons: [bow], ...ours }), orc(at(theirs), theirs)]);
    const texts = ({ reasons }) => reasons.map(({ rule }) => rule);
    const told = rulingOn(game.view("ada"), "ada", "orc");
    expect(texts(told.look)).toEqual(texts(look(sceneOf(game.game), { from: "ada", to: "orc" })));
    expect(game.fight().try({ do: "attack", who: "ada", target: "orc" }, seat("ada")).status).toBe("done");
  });

  test("a foe that is watched climbing is told of without the name of its level", () => {
    const game = inn([GALLERY, { ...STAIRS, rect: [3, 0, 1, 1] }], [ada("K5"), orc("E1")]);
    game.do({ do: "move", who: "orc", to: { at: "D3", level: "loft" } });
    expect(game.told("ada")).toEqual(["orc moves to D3 (Level at 2 squares)."]);
    expect(JSON.stringify(eventsFor(game.game, game.events, seat("ada")))).not.toMatch(/loft/i);
  });

  test("a foe that appears up there is told of without it too", () => {
    const game = inn([GALLERY], [ada("A5"), orc("D5", { level: "loft" })]);
    game.do({ do: "move", who: "ada", to: "G5" });
    expect(game.told("ada")).toContain("orc is at D5 (Level at 2 squares).");
    expect(game.told()).toContainEqual(expect.stringContaining("D5 (Loft)"));
  });

  test("a foe seen up there, and where it was last seen, are on a level without a name", () => {
    const game = inn([GALLERY], [ada("K5"), orc("D5", { level: "loft" })]);
    expect(game.view("ada").scene.creatures[1]).toMatchObject({ id: "orc", level: "_2" });
    const { marks, scene } = put(game, "ada", { at: centre("A5") }).view("ada");
    expect(marks).toMatchObject([{ kind: "last-seen", creature: { at: centre("D5"), level: "_2" } }]);
    expect(JSON.stringify([marks, scene])).not.toMatch(/loft/i);
  });
});

describe("heights", () => {
  test("a flier learns what it sees over a wall", () => {
    const terrain = [{ type: "wall", height: 2, line: line(4) }];
    const game = table({ system: "5e", terrain, creatures: [ada("B5", { flySpeed: 6 })] });
    expect(stateOf(game, undefined, "K5")).toBe("unknown");
    put(game, "ada", { altitude: 6 });
    expect(stateOf(game, undefined, "K5")).toBe("clear");
    expect(Object.keys(game.view("ada").scene)).not.toContain("levels");
  });

  test("a deck hides what is under it from above, and what is on it from below", () => {
    const deck = { type: "bridge", altitude: 2, rect: [0, 0, 12, 9] };
    const things = [deck, { type: "marsh", rect: [2, 2, 1, 1] }, { type: "rock", altitude: 2, rect: [5, 5, 1, 1] }];
    const types = (altitude) => {
      const { terrain, lights } = table({
        terrain: things,
        lights: [0, 3].map((altitude) => ({ at: [1, 1], altitude, radius: 1 })),
        creatures: [ada("E3", { altitude })],
      }).view("ada").scene;
      return [...new Set(terrain.map(({ type }) => type)), ...lights.map((light) => light.altitude)].sort();
    };
    expect([types(0), types(2)]).toEqual([
      ["bridge", "marsh", undefined],
      [3, "bridge", "rock"],
    ]);
  });

  test("a band and a barrier's own rules are known, and a secret door has those of its wall", () => {
    const band = { altitude: 0.2, height: 1.5, realHeight: true, stops: ["movement", "sight"], clearWithin: 1 };
    const seen = (piece) =>
      table({ terrain: [{ ...piece, ...band, line: line(4) }], creatures: [ada("A5")] }).view("ada").scene.terrain;
    expect(seen({ type: "wall" })[0]).toMatchObject(band);
    expect(JSON.stringify(seen({ type: "door", secret: true }))).toBe(JSON.stringify(seen({ type: "wall" })));
  });

  test("a wall that rises from a level below is taken to stand on this one", () => {
    const game = inn([{ type: "wall", level: "crypt", height: 5, line: line(4) }], [ada("A5")]);
    expect([idsIn(game), game.pieces("ada", "wall")[0]]).toMatchObject([["hall"], { level: "hall", height: 3 }]);
  });

  test("a pinpoint has a level and an altitude, and does not hold for another height", () => {
    const bat = orc("C5", { altitude: 1, flySpeed: 6 });
    const game = table({ system: "pf2e", terrain: [NIGHT], creatures: [ada("B5"), bat], levels: [LEVELS[0]] });
    expect(game.view("ada").marks).toMatchObject([{ kind: "pinpoint", level: "hall", altitude: 1 }]);
    expect(put(game, "orc", { altitude: 2 }).view("ada").marks).toMatchObject([{ altitude: 2 }]);
  });
});

describe("when the levels change in mid-game", () => {
  /** She has left the east room and the orc in it, and has seen the stairs there. */
  function explored(more) {
    const terrain = [
      { type: "wall", line: line(6) },
      ...(more.levels ? [{ ...STAIRS, id: "up", rect: [9, 0, 1, 1] }] : []),
    ];
    return put(table({ terrain, creatures: [ada("H5"), orc("K5")], ...more }), "ada", { at: centre("B5") });
  }
  const recalls = (game, level) => [stateOf(game, level, "K5"), game.view("ada").marks[0]?.creature.level];
  const pinned = ({ game: { scene } }, change) => ({
    terrain: scene.terrain.map((piece) => ({ ...piece, ...change(piece) })),
    creatures: scene.creatures.map((creature) => ({ ...creature, ...change(creature) })),
  });

  test("a plain scene's memory goes to the level that its things do", () => {
    const game = explored({});
    const replace = pinned(game, () => ({ level: "hall" }));
    game.do({ do: "edit", set: { levels: LEVELS.toReversed() }, replace });
    expect([idsIn(game), ...recalls(game, "hall")]).toEqual([["hall"], "remembered", "hall"]);
  });

  test("a level keeps its memory under another id and in another place in the list", () => {
    const game = explored({ levels: LEVELS });
    const levels = [LEVELS[2], { id: "attic", elevation: 3 }, { id: "bar", elevation: 1 }];
    const replace = pinned(game, ({ to }) => ({ level: "bar", ...(to && { to: "attic" }) }));
    game.do({ do: "edit", set: { levels }, replace });
    expect([idsIn(game)[0], ...recalls(game, "bar")]).toEqual(["bar", "remembered", "bar"]);
  });

  test("a level that is removed takes its memory, its marks and the stairs to it along", () => {
    const game = explored({ levels: LEVELS });
    expect(game.pieces("ada", "stairs")).toHaveLength(1);
    game.do({ do: "edit", set: { levels: [LEVELS[0], LEVELS[2]] }, remove: { terrain: ["up"] } });
    expect([idsIn(game), game.pieces("ada", "stairs"), ...recalls(game, "hall")]).toEqual([
      ["hall"],
      [],
      "remembered",
      "hall",
    ]);
    game.do({ do: "edit", set: { levels: [LEVELS[2]] }, replace: pinned(game, () => ({ level: "crypt" })) });
    expect([idsIn(game), ...recalls(game, "crypt")]).toEqual([["crypt"], "unknown", undefined]);
  });
});

test("a game of version 2 opens with the view that it had", () => {
  const { game, view } = JSON.parse(readFileSync(new URL("version-2.json", import.meta.url)));
  expect([game.version, upgradeGame(game).version]).toEqual([2, 3]);
  expect(viewOf(game, seat("ada"))).toMatchObject(view);
});
