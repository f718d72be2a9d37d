import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openPackFile } from "../../src/formats/index.ts";
import { createScene, look } from "../../src/index.ts";
import { describeFault } from "../../src/rules/faults.ts";
import { core } from "../../src/rules/packs/core.ts";
import { unfilledPlaceholders } from "../../src/rules/placeholders.ts";
import { BUILT_IN_PACK_NAMES, BUILT_IN_PACKS, openRulebook } from "../../src/rules/rulebook.ts";

const faultsOf = (parts) => {
  const pack = { name: "house", ...parts };
  return unfilledPlaceholders(pack, openRulebook([...BUILT_IN_PACK_NAMES, pack])).map(describeFault);
};
const sentence = (name, text) => ({ sentences: { [name]: { text } } });
const phrase = (name, text) => ({ encounter: { phrases: { [name]: text } } });
const effect = (type, name, text) => ({ terrain: { [type]: { effects: { [name]: { text } } } } });

test.each([
  [
    sentence("thinEnough", "{lenght}"),
    "sentences.thinEnough.text: unknown placeholder `lenght`: did you mean `length`?",
  ],
  [sentence("thinEnough", "{Length}"), "did you mean `length`?"],
  [sentence("thinEnough", "{ length }"), "did you mean `length`?"],
  [sentence("inTheOpen", "{distance}"), "unknown placeholder `distance`: use `target`, `observer`"],
  [sentence("inTheOpen", "{piece}"), "unknown placeholder `piece`"],
  [sentence("routeLimits", "{observer}"), "unknown placeholder `observer`: use `place`, `who`"],
  [phrase("atack", "Hit"), "encounter.phrases.atack: unknown phrase `atack`: did you mean `attack`?"],
  [phrase("walk", "{who} to {plcae}"), "encounter.phrases.walk: unknown placeholder `plcae`: did you mean `place`?"],
  [phrase("encounterStarts", "{who}"), "unknown placeholder `who`: there are none"],
  [effect("Woods", "going", "×{multipler}"), "terrain.Woods.effects.going.text: unknown placeholder `multipler`: did"],
  [effect("woods", "going", "{grade}"), "unknown placeholder `grade`"],
])("%j is a fault", (parts, message) => expect(faultsOf(parts)).toEqual([expect.stringContaining(message)]));

test.each([
  sentence("coverAc", "{attacker}'s {weapon} meets {cover} cover."),
  sentence("cliffUp", "{who} climbs {piece}."),
  sentence("corner", "{piece} is {height} high {see the house rules}."),
  phrase("hitsNothing", "{who}'s {weapon} hits air."),
  effect("woods", "going", "{who} is slowed by {piece}."),
  effect("railing", "way", "{piece} stops {who}."),
  effect("fog", "conceals", "{distance} {blocking}"),
])("%j uses only what the engine gives", (parts) => expect(faultsOf(parts)).toEqual([]));

test("a placeholder that the built-in sentence does not use is filled", () => {
  const parts = sentence("inTheOpen", "{observer} has {target} in plain view.");
  const creatures = ["ada", "orc"].map((id, i) => ({ id, at: [5 + 10 * i, 5] }));
  const scene = createScene({ unit: "ft", size: [50, 50], rules: [{ name: "house", ...parts }], creatures });
  expect(faultsOf(parts)).toEqual([]);
  expect(look(scene, { from: "ada", to: "orc" }).reasons.at(-1).text).toBe("ada has orc in plain view.");
});

test("the built-in and example packs have no fault", async () => {
  expect([core, ...BUILT_IN_PACKS].flatMap((pack) => unfilledPlaceholders(pack, openRulebook()))).toEqual([]);
  for (const name of readdirSync("examples/packs"))
    await expect(openPackFile({ name, text: readFileSync(`examples/packs/${name}`, "utf8") })).resolves.toBeDefined();
});

const manual = readFileSync("docs/writing-packs.md", "utf8").split("## Effects")[1].split("### Tests")[0];
const documented = [...manual.matchAll(/^\| `(?!does)(\w+)` +\|.*\|(.*)\|$/gm)].map(([, does, words]) => [does, words]);

test.each(documented)("`%s` takes the placeholders that the manual lists", (does, words) => {
  const text = `{piece} ${words.replace(/`(\w+)`/g, "{$1}")}`;
  const terrain = { odd: { effects: { it: { does, text } } } };
  expect(unfilledPlaceholders({ terrain }, { terrain })).toEqual([]);
});
