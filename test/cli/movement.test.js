import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith } from "./run.js";

const yard = {
  unit: "ft",
  size: [100, 60],
  grid: {},
  terrain: [
    { type: "marsh", cells: ["C6:D6"] },
    {
      type: "wall",
      line: [
        [15, 20],
        [85, 20],
      ],
    },
  ],
  creatures: [
    { id: "ada", at: "B6", weapons: [{ name: "bow", kind: "ranged" }] },
    { id: "orc", side: "orcs", at: "K12" },
  ],
};

test.each([
  ["move yard.json ada E6", "10 ft of marsh ×2, 5 ft open: 25 of 30"],
  ["move yard.json ada E6 --spent 10", "which does not fit in a turn"],
  ["move yard.json ada E6 E4", "The wall bars the way"],
  ["route yard.json ada B12 --via A6 --via A11 --pace charge", "B6 → A6 → A11 → B12"],
  ["route yard.json ada B12 --from P12", "The cheapest route costs ada 75 ft"],
  ["reach yard.json ada --budget 5", "6 5 @"],
  ["covered yard.json ada S6 orcs", "The covered route costs"],
  ["vantage yard.json ada orc bow", "55% to hit"],
])("defilade %s", (words, said) => {
  const { status, stdout } = folderWith({ "yard.json": yard }).run(words);
  expect([status, stdout]).toEqual([0, expect.stringContaining(said)]);
});

test.each(["--covered ada S6 orcs", "--vantage ada orc"])("render %s changes the picture", (option) => {
  const { run, path } = folderWith({ "yard.json": yard });
  expect(run(`render yard.json with.png --bare --zoom 8 ${option}`).status).toBe(0);
  run("render yard.json without.png --bare --zoom 8");
  expect(readFileSync(path("with.png")).equals(readFileSync(path("without.png")))).toBe(false);
});
