import { expect, test } from "vitest";
import { folderWith } from "./run.js";

const BOW = [{ name: "bow", kind: "ranged" }];
const sceneOf = (type, shifted, fields) => ({
  unit: "ft",
  size: [22, 22],
  grid: { type, shifted },
  creatures: [{ id: "ada", side: "party", at: "B2", speed: 5, weapons: BOW }],
  ...fields,
});
const linesOf = (scene, words) => folderWith({ "a.json": scene }).run(words).stdout.split("\n");

test.each([
  ["hex-rows", "odd", ["      A B C", "    1 · 5 5", "    2  5 @ 5", "    3 · 5 5"]],
  ["hex-rows", "even", ["      A B C", "    1  5 5 ·", "    2 5 @ 5", "    3  5 5 ·"]],
  [
    "hex-columns",
    "odd",
    ["      A B C", "    1 ·   ·", "        5", "    2 5   5", "        @", "    3 5   5", "        5"],
  ],
  [
    "hex-columns",
    "even",
    ["      A B C", "    1   5", "      5   5", "    2   @", "      5   5", "    3   5", "      ·   ·"],
  ],
])("reach on %s, %s, shows six neighbours round the creature", (type, shifted, map) => {
  const lines = linesOf(sceneOf(type, shifted), "reach a.json ada");
  expect(lines.slice(1, map.length + 1)).toEqual(map);
  expect(lines[map.length + 1]).toMatch(/^Every other (row|column) of hexes lies half a hex/);
});

test.each([
  ["hex-rows", ["     A B C D", "   1 1 1 1 1", "   2  1 1 1", "   3 1 1 1 1", "   4  1 1 1", "   5 . . . .", ""]],
  [
    "hex-columns",
    [
      "     A B C D E",
      "   1 1   1   1",
      "       1   1",
      "   2 1   1   1",
      "       1   1",
      "   3 1   1   1",
      "       1   1",
      "   4 1   1   1",
      "",
    ],
  ],
])("exposure on %s is staggered, and marks no hex that is off the map", (type, map) => {
  const wall = {
    type: "wall",
    line: [
      [0, 18],
      [22, 18],
    ],
  };
  const scene = sceneOf(type, "odd", { size: type === "hex-rows" ? [19, 22] : [22, 19], terrain: [wall] });
  expect(linesOf(scene, "exposure a.json party").slice(0, map.length)).toEqual(map);
});

test("a large creature's reach keeps the way that it points, and its exposure has no empty row", () => {
  // On the corner that has one hex, B2, above it, and B3 and C3 below.
  const ogre = { id: "ogre", size: 10, speed: 5, at: [10, 10.1] };
  const scene = sceneOf("hex-rows", "odd", {
    size: [30, 30],
    creatures: [{ id: "ada", side: "party", at: "F6" }, ogre],
  });
  expect(linesOf(scene, "reach a.json ogre").slice(1, 5)).toEqual([
    "      A B C",
    "    1   5 5",
    "    2  5 @ 5",
    "    3   5 5",
  ]);
  const rows = linesOf(scene, "exposure a.json party ogre").filter((line) => /^ +\d/.test(line));
  expect(rows.map((line) => line.match(/\S/g).length - 1)).toEqual([5, 5, 5, 5, 5, 5]);
});

test("a shot in the dark names a hex", () => {
  const scene = sceneOf("hex-columns", "odd", { terrain: [{ type: "darkness" }] });
  expect(linesOf(scene, "attack a.json ada D3")[0]).toMatch("given the right hex");
});
