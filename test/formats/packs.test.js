import { describe, expect, test } from "vitest";
import { isPackFile, openPackFile } from "../../src/formats/index.ts";
import { createScene } from "../../src/index.ts";
import { foundryScene, ICE_PACK, open, refusalsOf, SCENE, uvttMap } from "./files.js";

const sourceOf = (text) => ({ name: "house.yaml", text });
const ice = (effect) => ICE_PACK.replace("does: costs, multiplier: 3", effect);

test.each([
  [ICE_PACK.replace("terrain", "terain"), "house.yaml:2: terain: unknown field `terain`: did you mean `terrain`?"],
  [ICE_PACK.replace("terrain", "Terrain"), "did you mean `terrain`?"],
  [ICE_PACK.replace("name: winter\n", ""), "name: is missing"],
  [`unit: ft\n${ICE_PACK}`, "house.yaml:1: unit: unknown field `unit`"],
  [`size: 2\n${ICE_PACK}`, "house.yaml:1: size: unknown field `size`"],
  ["name: winter\nterrain:\n  - { type: ice, form: area }\n", "terrain: must be a set of fields, not a list of 1"],
  ["name: winter\nterrain:\n  - ice: { form: area }\n", "terrain: must be a set of fields, not a list of 1"],
  ["name: winter\ncombta: { die: 6 }\n", "did you mean `combat`?"],
  ["name: winter\nsummary: Cold.\ntypes: {}\n", "unknown field `types`"],
  ["name: h\nterrain: { bog: { effects: { hide: { modifer: 5 } } } }\n", "did you mean `modifier`?"],
  ["name: h\ncombat: { coverAc: { sofy: 3 } }\n", "did you mean `soft`?"],
  [ice("does: hidesPastDepth, depth: three"), 'depth: must be a number, or `{ setting: … }`, not the text "three"'],
  [ice("does: hidesPastDepth"), "depth: is missing: give a number, or `{ setting: … }`"],
  [ice("does: covers, where: inside, cover: { seting: a }"), "did you mean `setting`?"],
  [ice("does: covers, where: inside, cover: 2"), "must be text, or `{ setting: … }`, not `2`"],
  [ICE_PACK.replace("Ice is", "{peice} is"), "house.yaml:8: terrain.ice.effects.going.text: unknown placeholder"],
])("a faulty pack is known for a pack, and told its fault: %#", async (text, message) => {
  expect(await isPackFile(sourceOf(text))).toBe(true);
  await expect(openPackFile(sourceOf(text))).rejects.toThrow(message);
  expect(await refusalsOf("house.yaml", text)).toEqual([expect.stringContaining("this is a rule pack, not a scene")]);
});

test.each([
  SCENE.replace("unit: ft\nsize: [100, 50]\n", ""),
  SCENE.replace("creatures", "creature").replace("unit", "units"),
  "name: Cave\nterrain: { type: woods, rect: [0, 0, 5, 5] }\n",
  "unit: ft\nsize: [9, 9]\nterrain: { woods: {} }\ncreature: {}\n",
  JSON.stringify(foundryScene()),
  JSON.stringify(uvttMap()),
])("a faulty scene, or a map, is no pack: %#", async (text) => expect(await isPackFile(sourceOf(text))).toBe(false));

describe("a mistyped placeholder", () => {
  const pack = { name: "house", sentences: { thinEnough: { text: "It runs {lenght}." } } };
  const sceneWith = (entry) => ({ unit: "ft", size: [50, 50], rules: [entry] });

  test("is refused in a pack file that a scene lists", async () => {
    const readPack = async (name) => ({ name, text: JSON.stringify(pack) });
    expect(await refusalsOf("a.json", sceneWith("house.json"), { readPack })).toEqual([
      "house.json:1: sentences.thinEnough.text: unknown placeholder `lenght`: did you mean `length`?",
    ]);
  });

  test("is noted in a pack inside a scene, which opens whole", async () => {
    const { scene, notes } = await open("a.json", sceneWith(pack));
    expect(notes).toEqual([expect.stringMatching(/^a\.json:\d+: rules\[0\]\.sentences.*did you mean `length`/)]);
    expect(scene.data.rules).toEqual([pack]);
    expect(createScene(scene.data).data.rules).toEqual([pack]);
  });
});

test("Dungeon Alchemist's export for another table is told from a Foundry scene", async () => {
  const other = { walls: [], lights: [], pixelsPerTile: 150, grid: { x: 4, y: 3 } };
  expect(await refusalsOf("a.json", other)).toEqual([expect.stringContaining("for Foundry or as Universal VTT")]);
});
