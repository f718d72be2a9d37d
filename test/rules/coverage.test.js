import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ask, createScene } from "../../src/index.ts";
import { RULE_TEXTS } from "../../src/rules/texts/chapters.ts";

const textsIn = (folder) => readdirSync(folder).map((file) => readFileSync(`${folder}/${file}`, "utf8"));

/** No answer cites these: they define terms, or only an encounter applies them. Each names its case or test. */
const TESTED_UNCITED = {
  scale: "Rules convert to metres",
  base: "Distance on a table runs base to base",
  inside: "Touching a corner of smoke, or following its edge, is not passing through",
  near: "One side of a field does not stand in for another",
  ground: "Plain ground hides by its true height",
  "hex.cells": "Odd columns of hexes lie half a hex lower",
  "hex.large": "A creature three hexes across holds seven",
  door: "a secret door is part of its wall until it opens",
  hide: "lasts until a secret Sight check reaches the result",
  "blindfight.square": "a miss on a square reads as an empty square does",
  "blindfight.grope": "%j with %j is a touch attack",
  "blindfight.struck": "struck by %s",
};

test("every built-in rule has a case", () => {
  const cited = textsIn("test/cases")
    .flatMap((text) => JSON.parse(text))
    .flatMap(({ scene, asks }) => {
      const compiled = createScene(scene);
      return asks.flatMap(({ question }) => ask(compiled, question).reasons.map(({ rule }) => rule));
    });
  const tests = [...textsIn("test/cases"), ...textsIn("test/play")].join("\n");
  const hasCase = (rule) => cited.includes(rule) || (rule in TESTED_UNCITED && tests.includes(TESTED_UNCITED[rule]));
  expect([...RULE_TEXTS.keys()].filter((rule) => !hasCase(rule))).toEqual([]);
});
