// Seeded trials. Each tolerance is over four standard deviations, and the seeds are fixed.
import { expect, test } from "vitest";
import { attack } from "../../src/index.ts";
import { act, sceneOf, viewOf } from "../../src/play/index.ts";
import { bow, centre, HEXES, seat, sword, table } from "./table.js";

const dark = { type: "darkness" };

function trials(data, action, count) {
  const { game } = table(data).fight();
  const outcomes = Array.from({ length: count }, (_, seed) =>
    act({ ...game, dice: { ...game.dice, seed: String(seed) } }, action),
  );
  return { scene: sceneOf(game), outcomes };
}

function expectShare(hits, count, chance) {
  expect(Math.abs(hits / count - chance)).toBeLessThan(4.2 * Math.sqrt((chance * (1 - chance)) / count));
}

function expectEven(values, kinds) {
  const tally = new Map();
  for (const value of values) tally.set(value, (tally.get(value) ?? 0) + 1);
  expect(tally.size).toBe(kinds);
  for (const hits of tally.values()) expectShare(hits, values.length, 1 / kinds);
}

const blowOf = ({ events }) => events.findLast(({ kind }) => kind === "attack");

test("hits and damage match the stated odds", () => {
  const creatures = [
    { id: "ada", at: "B5", weapons: [{ ...bow, bonus: 3, damage: "2d6+1" }] },
    { id: "orc", at: "H5", ac: 12 },
  ];
  const terrain = [{ type: "dim" }, { type: "bushes", cells: ["H5"] }];
  const { scene, outcomes } = trials({ terrain, creatures }, { do: "attack", who: "ada", target: "orc" }, 2000);
  const { hitChance, expectedDamage } = attack(scene, { from: "ada", to: "orc" });
  const blows = outcomes.map(blowOf);
  expectShare(blows.filter(({ success }) => success).length, 2000, hitChance);
  expect(Math.abs(blows.reduce((sum, { damage = 0 }) => sum + damage, 0) / 2000 - expectedDamage)).toBeLessThan(0.4);
});

const WILD = [sword, bow].flatMap((weapon) => [{}, ...HEXES].map((grid) => [weapon.name, grid, weapon]));

test.each(WILD)("wild attacks with a %s on %j fall evenly, and hit as often as stated", (_, grid, weapon) => {
  const count = grid.type ? 400 : 1200;
  const creatures = [
    { id: "ada", at: "D5", weapons: [weapon] },
    { id: "orc", at: "E5" },
    { id: "imp", at: "C4" },
  ];
  const { scene, outcomes } = trials({ grid, terrain: [dark], creatures }, { do: "attack", who: "ada" }, count);
  expectEven(
    outcomes.map(({ events }) => events[0].text),
    grid.type ? 6 : 8,
  );
  const { hitsAnyone } = attack(scene, { from: "ada", to: "orc" }).wild;
  expectShare(outcomes.filter((outcome) => blowOf(outcome).success).length, count, hitsAnyone);
});

test.each([
  ["F5", 2],
  ["G6", 4],
  ["I4", 9],
  ["R5", 25],
])("the true square %s is equally often each of its hint's %i, whose order tells nothing", (at, count) => {
  const data = {
    size: [22, 9],
    terrain: [dark],
    creatures: [
      { id: "ada", at: "D5", skills: { perception: 10 } },
      { id: "orc", at },
    ],
  };
  const { outcomes } = trials(data, { do: "listen", who: "ada", rolls: { perception: 14 } }, 200 + 30 * count);
  const hints = outcomes.map(({ game }) => viewOf(game, seat("ada")).marks[0].squares);
  expectEven(
    hints.map((squares) => squares.findIndex((square) => String(square) === String(centre(at)))),
    count,
  );
  const byRows = (a, b) => a[1] - b[1] || a[0] - b[0];
  expect(
    hints.every((squares) => squares.length === count && String(squares) === String(squares.toSorted(byRows))),
  ).toBe(true);
});

test("one creature's rolls run evenly through a fight, and another's rolls do not move them", () => {
  const creatures = [
    { id: "ada", at: "B5" },
    { id: "orc", at: "H5" },
  ];
  const rollsOf = (orcListens) => {
    const game = table({ terrain: [dark], creatures }, 7).fight();
    return Array.from({ length: 400 }, () => {
      const { value } = game.do({ do: "listen", who: "ada" }).last[0].rolls[0];
      game.do({ do: "end-turn" });
      if (orcListens) game.do({ do: "listen", who: "orc" });
      game.do({ do: "end-turn" });
      return value;
    });
  };
  const rolls = rollsOf(false);
  expect(rollsOf(true)).toEqual(rolls);
  expectEven(rolls, 20);
});
