import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ask, createScene } from "../../src/index.ts";
import { RULE_TEXTS, textsIn } from "../../src/rules/texts/chapters.ts";
import { SYSTEM_TEXTS } from "../../src/rules/texts/systems.ts";
import { SYSTEM_NAMES } from "../../src/systems/index.ts";

const filesIn = (folder) => readdirSync(folder).map((file) => readFileSync(`${folder}/${file}`, "utf8"));

/** No answer cites these: they define terms, or only an encounter applies them. Each names its case or test. */
const TESTED_UNCITED = {
  scale: "Rules convert to metres",
  base: "Distance on a table runs base to base",
  inside: "Touching a corner of smoke, or following its edge, is not passing through",
  near: "One side of a field does not stand in for another",
  ground: "Plain ground hides by its true height",
  "hex.cells": "Odd columns of hexes lie half a hex lower",
  "hex.large": "A creature three hexes across holds seven",
  "height.band": "A cloud that hangs overhead hides the bird in it, and not those beneath",
  "height.literal": "Under d20 a hedge hides those on the ground, and not a bird",
  door: "a secret door is part of its wall until it opens",
  hide: "lasts until a secret Sight check reaches the result",
  ruling: "a ruling on perception lasts until either moves",
  "blindfight.square": "a miss on a square reads as an empty square does",
  "blindfight.grope": "%j with %j is a touch attack",
  "blindfight.struck": "struck by %s",
  turn: "one action holds several attacks, with moves between, and the bonus action one more",
  "turn.dodge": "Dodge lasts until its next turn",
  "turn.falling": "under %s a fall of %i ft onto %s deals %s",
  "turn.initiative": "initiative under %s for %j is %i",
  "turn.take-cover": "Take Cover makes standard cover greater, until it attacks",
  "hide.sneak": "Sneak to %s on a %i leaves it %s",
  "hide.seek": "%j sought with %j round %s is %s",
  "hide.point-out": "Point Out gives an ally the square",
  "hide.unseen": "one that is unseen but not hiding is marked as it moves, within earshot",
};

const cases = filesIn("test/cases").flatMap((text) => JSON.parse(text));
const tests = [...filesIn("test/cases"), ...filesIn("test/play")].join("\n");

const citedUnder = new Map(SYSTEM_NAMES.map((system) => [system, []]));
for (const { scene, asks } of cases) {
  const compiled = createScene(scene);
  const cited = asks.flatMap(({ question }) => ask(compiled, question).reasons.map(({ rule }) => rule));
  citedUnder.get(compiled.data.system ?? "d20").push(...cited);
}

/** The rules that no case under these systems cites, and no test is named for. */
function withoutCases(rules, systems) {
  const cited = systems.flatMap((system) => citedUnder.get(system));
  return rules.filter(
    (rule) => !cited.includes(rule) && !(rule in TESTED_UNCITED && tests.includes(TESTED_UNCITED[rule])),
  );
}

test("every rule of d20 has a case", () => expect(withoutCases([...RULE_TEXTS.keys()], ["d20"])).toEqual([]));

// A chapter that several systems share needs its case under one of them.
test.each(Object.keys(SYSTEM_TEXTS))("every rule of %s has a case", (system) => {
  const lacking = SYSTEM_TEXTS[system].chapters.flatMap((chapter) => {
    const sharing = Object.keys(SYSTEM_TEXTS).filter((other) => SYSTEM_TEXTS[other].chapters.includes(chapter));
    return withoutCases([...textsIn([chapter]).keys()], sharing);
  });
  // Under Pathfinder only a house pack rolls twice.
  expect(lacking).toEqual(system === "pf2e" ? ["advantage"] : []);
});
