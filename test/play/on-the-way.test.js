// What a page tells of a move before it is made. One square is one unit.
import { describe, expect, test } from "vitest";
import { route } from "../../src/index.ts";
import {
  describeAltitude,
  doorInTheWay,
  isDoorAt,
  isUnseenLevel,
  previewJump,
  previewOpenings,
  sceneOf,
} from "../../src/play/index.ts";
import { centre, seat, sword, table } from "./table.js";

const levels = [
  { id: "hall", name: "Hall", elevation: 0 },
  { id: "loft", name: "Loft", elevation: 2 },
];
const STAIRS = { type: "stairs", level: "hall", to: "loft", cells: ["A1"] };
/** Over columns A to D. */
const GALLERY = { type: "floor", level: "loft", rect: [0, 0, 4, 9] };
const EDGE = [
  [4, 0],
  [4, 9],
];
const house = (creatures, terrain = [], system = "5e") =>
  table({ system, levels, terrain: [STAIRS, GALLERY, ...terrain], creatures });

function pageOf(game) {
  const view = game.view("ada");
  const scene = sceneOf(view);
  const previewing = { scene, creature: scene.creatureById.get("ada"), turn: game.control("ada"), overrule: false };
  return { view, scene, previewing };
}

describe("an opening", () => {
  test.each([
    ["d20", {}, ["C3"], "walk", ["orc"]],
    ["5e", {}, ["C3"], "walk", []],
    ["5e", {}, ["C3", "C4"], "walk", ["orc"]],
    ["5e", { flySpeed: 6 }, [{ at: "C2", altitude: 2 }], "walk", ["orc"]],
    ["5e", { at: "F2" }, ["F5"], "walk", []],
    ["pf2e", {}, ["D2"], "step", []],
  ])("under %s, for %j by %j at a %s, is foretold for %j", (system, own, path, pace, foes) => {
    const creatures = [
      { id: "ada", at: "C2", ...own },
      { id: "orc", at: "B2", weapons: [sword] },
    ];
    const game = table({ system, creatures }).fight();
    const { view, previewing } = pageOf(game);
    expect(previewOpenings(previewing, view, path, pace).map(({ id }) => id)).toEqual(foes);
    game.do({ do: "move", who: "ada", path, pace });
    expect(game.game.encounter.openings.map(({ who }) => who)).toEqual(foes);
  });

  test("is not foretold after Disengage", () => {
    const creatures = [
      { id: "ada", at: "C2" },
      { id: "orc", at: "B2", weapons: [sword] },
    ];
    const { view, previewing } = pageOf(
      table({ system: "5e", creatures }).fight().do({ do: "spend", who: "ada", as: "disengage" }),
    );
    expect(previewOpenings(previewing, view, ["D2"], "walk")).toEqual([]);
  });

  test("is judged on the mover as it was, before it fell prone", () => {
    const game = house([
      { id: "ada", at: "C2", level: "loft", hp: 30 },
      { id: "orc", at: "B2", level: "loft", weapons: [sword] },
    ]).fight();
    game.do({ do: "move", who: "ada", path: ["E2"] });
    expect(sceneOf(game.game).creatureById.get("ada").conditions).toEqual(["prone"]);
    game.do({ do: "opportunity", who: "orc" });
    expect(game.last[0].text).toMatch(/^orc .* ada/);
    expect(JSON.stringify(game.last)).not.toMatch(/prone|advantage/);
  });
});

describe("a jump down", () => {
  const jumpOf = (own, terrain) => {
    const game = house([{ id: "ada", at: "D2", level: "loft", ...own }], terrain).fight();
    const { scene, previewing } = pageOf(game.do({ do: "reveal", level: "hall" }));
    return previewJump(previewing, { at: centre("G2"), level: scene.board.levels[0], altitude: 0 }, "walk");
  };

  test("has its cost", () => expect(jumpOf()).toMatchObject({ height: 2, account: { cost: 1 }, refusal: undefined }));

  test("need not be along a row or a diagonal", () =>
    expect(jumpOf({ at: "D3" })).toMatchObject({ account: { cost: 1 }, refusal: undefined }));

  test("says that it is too far", () =>
    expect(jumpOf({ at: "A2", speed: 3 })).toMatchObject({ account: { cost: 4 }, refusal: { code: "tooFar" } }));

  test("says what bars it", () => {
    const { height, refusal } = jumpOf({}, [{ type: "railing", level: "loft", line: EDGE }]);
    expect([height, refusal.reason]).toEqual([2, expect.stringMatching(/railing/)]);
  });
});

test("one that the game master drops keeps its movement, and can stand up", () => {
  const game = house([{ id: "ada", at: "D2", level: "loft", hp: 30 }]).fight();
  game.do({ do: "place", who: "ada", at: { at: "F2", level: "loft" } });
  expect(game.control("ada").left.movement.walk).toBe(6);
  expect(game.do({ do: "stand-up", who: "ada" }, seat("ada")).control("ada").left.movement.walk).toBe(3);
});

test.each([
  ["F2", 1, 3, "5 squares over Hall"],
  ["F2", 1, 0, "2 squares over Hall"],
  ["F2", 0, 3, "3 squares over Hall"],
  ["C2", 1, 3, "3 squares over Loft"],
  ["C2", 1, 0, "Loft"],
  ["H2", 0, 1, "1 square over Hall"],
  ["H2", 1, 1, "3 squares over Hall"],
])("%s on level %i at altitude %i reads %s", (cell, level, altitude, words) => {
  const scene = sceneOf(house([], [{ type: "bridge", level: "hall", altitude: 1, cells: ["H2"] }]).game);
  expect(describeAltitude(scene, { at: centre(cell), level: scene.board.levels[level], altitude })).toBe(words);
});

test("a level that stairs lead to is unseen until it is seen", () => {
  const game = table({ levels, terrain: [STAIRS], creatures: [{ id: "ada", at: "A1" }] });
  expect(pageOf(game).scene.board.levels.map(isUnseenLevel)).toEqual([false, true]);
});

test("a closed door at hand is offered at a tap on it, or beyond it", () => {
  const game = table({ terrain: [{ type: "door", line: EDGE }], creatures: [{ id: "ada", at: "D2" }] });
  const { scene, previewing } = pageOf(game);
  const barring = (to) => doorInTheWay(previewing, centre(to), route(scene, { who: "ada", to }));
  expect([4.1, 3.5].map((x) => isDoorAt(previewing, [x, 1.5], 0.25))).toEqual([true, false]);
  expect(barring("B3")).toBeUndefined();
  game.do({ do: "door", who: "ada", door: barring("F3"), open: true }, seat("ada"));
  expect(isDoorAt(pageOf(game).previewing, [4.1, 1.5], 0.25)).toBe(false);
});
