// The answers in version-1.json were recorded from the release that read packs of version 1.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { isPackFile } from "../../src/formats/index.ts";
import { ask, createScene } from "../../src/index.ts";
import { sceneOf, startGame, viewOf } from "../../src/play/index.ts";
import { describeFault } from "../../src/rules/faults.ts";
import { unfilledPlaceholders } from "../../src/rules/placeholders.ts";
import { BUILT_IN_PACK_NAMES, openRulebook } from "../../src/rules/rulebook.ts";
import { seat, table } from "../play/table.js";

const { scene, cases } = JSON.parse(readFileSync("test/rules/version-1.json", "utf8"));
const rulesUnder = (parts, builtIn = BUILT_IN_PACK_NAMES) => openRulebook([...builtIn, { name: "house", ...parts }]);

test.each(cases)("a pack of version 1 rules as it did: $name", ({ rules, terrain, asks }) => {
  const compiled = createScene({ ...scene, rules, terrain });
  for (const { question, answer } of asks) expect(ask(compiled, question)).toMatchObject(answer);
  expect(compiled.data.rules).toEqual(rules);
  expect(unfilledPlaceholders(rules.at(-1), compiled.board.rules)).toEqual([]);
});

test("the reach within which a blow pinpoints is kept", () => {
  expect(rulesUnder({ blindfight: { struckReach: 3 } }).unseenFoes).toEqual({ pinpointReach: 3, wildAttacks: true });
});

test("`blindfight: null` is the same as leaving the pack out", () => {
  const others = BUILT_IN_PACK_NAMES.filter((name) => name !== "blindfight");
  expect(rulesUnder({ blindfight: null })).toEqual(openRulebook(others));
});

test("a pack that changes nothing leaves the rules as they were", () => expect(rulesUnder({})).toEqual(openRulebook()));

const flag = { kind: "flag", summary: "" };
const gate = (settings) => ({
  terrain: { gate: { summary: "", form: "line", look: { texture: "door", colour: "#333333" }, settings } },
});
const flags = { open: "open", locked: "locked", secret: "secret" };

test.each([
  ["gate", gate({ open: flag }), { open: "open" }],
  ["gate", gate({ open: flag, locked: flag, secret: flag }), flags],
  ["gate", gate({ open: { kind: "number", summary: "" } }), undefined],
  [
    "gate",
    { ...gate({ open: flag, locked: flag, secret: flag }), encounter: { door: { type: "gate" } } },
    { ...flags, disguise: "wall" },
  ],
  ["door", { encounter: { door: { disguise: "hedge" } } }, { ...flags, disguise: "hedge" }],
  ["door", { terrain: { door: { settings: { locked: null } }, wall: null } }, { open: "open", secret: "secret" }],
])("a %s opens by the flags that it has: %#", (type, parts, opens) => {
  expect(rulesUnder(parts).terrain[type].opens).toEqual(opens);
});

test("a player opens and shuts its gate, unless that is locked", () => {
  const { terrain } = gate({ open: flag, locked: flag });
  terrain.gate.effects = { way: { does: "bars", if: { open: false }, rule: "house", text: "Shut." } };
  const gameWith = (locked) =>
    table({
      rules: [{ name: "house", terrain }],
      terrain: [
        {
          id: "gate",
          type: "gate",
          locked,
          line: [
            [1, 0],
            [1, 9],
          ],
        },
      ],
      creatures: [{ id: "ada", at: "A1" }],
    });
  const work = (game, open) => {
    const door = game.view("ada").scene.terrain.find(({ type }) => type === "gate").id;
    return [{ do: "door", who: "ada", door, open }, seat("ada")];
  };
  const canPass = ({ game }) => ask(createScene(game.scene), { ask: "move", who: "ada", path: ["B1"] }).possible;
  const [game, locked] = [false, true].map(gameWith);
  expect(canPass(game.do(...work(game, true)))).toBe(true);
  expect(canPass(game.do(...work(game, false)))).toBe(false);
  expect(canPass(locked.do(...work(locked, true)))).toBe(false);
});

test.each([
  [{ blindfight: { acModifer: 1 } }, "blindfight.acModifer: unknown field `acModifer`: did you mean `acModifier`?"],
  [{ blindfight: { moveMultiplier: 0 } }, "blindfight.moveMultiplier: must be at least 1, not 0"],
  [{ senses: { smell: { stoppedBy: "soild" } } }, "senses.smell.stoppedBy: unknown value `soild`: did you mean"],
  [{ terrain: { wall: { effects: { sight: { from: "eys" } } } } }, "wall.effects.sight.from: unknown value `eys`"],
  [{ terrain: { wall: { effects: { more: { does: "hides" } } } } }, "wall.effects.more.from: is missing"],
  [{ sentences: { noGaze: null } }, "a sentence can be reworded, but not taken away"],
  [{ version: 2, blindfight: { acModifier: -4 } }, "unknown field `blindfight`"],
  [{ version: 2, sentences: { noGaze: { text: "No." } } }, "unknown sentence `noGaze`"],
])("%j is refused where it was written", (parts, message) => expect(() => rulesUnder(parts)).toThrow(message));

test.each([
  ["level", { kind: "number" }, 3],
  ["altitude", { kind: "length" }, 30],
  ["to", { kind: "choice", choices: ["north", "south"] }, "north"],
  ["stops", { kind: "flag" }, true],
])("a setting named %s keeps its own meaning, for a seat too", (name, setting, value) => {
  const mud = {
    summary: "Slow.",
    form: "area",
    look: { texture: "hatch", colour: "#554433" },
    settings: { [name]: { ...setting, summary: "Its own." } },
    effects: { slow: { does: "costs", multiplier: 2, rule: "mud", text: "Slow." } },
  };
  const muddy = createScene({
    unit: "ft",
    size: [25, 5],
    grid: {},
    rules: [{ name: "house", version: 1, terrain: { mud } }],
    terrain: [{ type: "mud", cells: ["B1"], [name]: value }],
    creatures: [{ id: "a", at: "A1" }],
  });
  const view = viewOf(startGame(muddy, { seed: "1" }), { creatures: ["a"] });
  expect(view.scene.terrain).toMatchObject([{ type: "mud", [name]: value }]);
  expect([muddy, sceneOf(view)].map((each) => ask(each, { ask: "route", who: "a", to: "C1" }).cost)).toEqual([15, 15]);
});

test("a part of blind-fighting cannot stand in for the pack", () => {
  expect(() => rulesUnder({ blindfight: { acModifier: -4 } }, [])).toThrow("blindfight.moveMultiplier: is missing");
});

test("the placeholders of a sentence that is now a modifier's are checked", () => {
  const pack = { name: "house", sentences: { totalMiss: { text: "{chanse}" } } };
  expect(unfilledPlaceholders(pack, rulesUnder(pack)).map(describeFault)).toEqual([
    "sentences.totalMiss.text: unknown placeholder `chanse`: did you mean `chance`?",
  ]);
});

test("a file that changes only blind-fighting is known for a pack", async () => {
  expect(await isPackFile({ name: "house.yaml", text: "name: house\nblindfight: { acModifier: -4 }\n" })).toBe(true);
});
