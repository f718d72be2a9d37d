import { expect, test } from "vitest";
import { createScene } from "../../src/index.ts";

const sceneWith = (fields, rules) =>
  createScene({ unit: "ft", size: [50, 50], rules, creatures: [{ id: "ada", at: [5, 5], ...fields }] });
const dealing = (damage) => sceneWith({ weapons: [{ name: "axe", kind: "melee", damage }] });

test.each([
  ["tundra", undefined, /unknown biome `tundra`: use `bog`, `desert`$/],
  ["tundra", ["skirmish"], /use `bog`, `desert`$/],
  ["forrest", undefined, /did you mean `forest`\?$/],
])("a native of %s under the packs %j is told of the biomes", (biome, rules, message) => {
  expect(() => sceneWith({ native: [biome] }, rules)).toThrow(message);
});

test.each(["99d100", "999999", "1+2+3+4+5+6+7+d8"])("damage of %s is within the limits", (damage) => {
  expect(dealing(damage).creatures[0].weapons[0].damage).toBe(damage);
});

test.each(["100d6", "1d101", "1000000", "1+2+3+4+5+6+7+8+d9"])("damage of %s is past the limits", (damage) => {
  expect(() => dealing(damage)).toThrow("damage: is past the limit of 8 terms, each at most 99 dice of 100 sides");
});

test.each(["lots", "2d0", "2d6+", "", true])("damage of %j is not dice", (damage) => {
  expect(() => dealing(damage)).toThrow("damage: must be dice, such as `2d6+1`");
});
