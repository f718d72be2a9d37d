import { expect, test } from "vitest";
import { folderWith } from "./run.js";

const yard = {
  unit: "ft",
  size: [20, 10],
  grid: {},
  terrain: [
    {
      type: "wall",
      line: [
        [15, 0],
        [15, 10],
      ],
    },
    { type: "bushes", cells: ["C2"] },
  ],
  creatures: [{ id: "orc", side: "orcs", at: "A1" }],
};

test("exposure charts who perceives each square, with letters for cover", () => {
  const { stdout, status } = folderWith({ "yard.json": yard }).run("exposure yard.json orcs");
  expect(status).toBe(0);
  expect(stdout.split("\n").slice(0, 3)).toEqual(["     A B C D", "   1 1 1 1 .", "   2 1 1 a ."]);
  expect(stdout).toContain("At least one of orcs perceives a creature on 75% of the map.");
});

test("render names the sides when it is given another", () => {
  const { stderr, status } = folderWith({ "yard.json": yard }).run("render yard.json out.png --exposure elves");
  expect([status, stderr]).toEqual([1, "side: unknown side `elves`: use `orcs`\n"]);
});
