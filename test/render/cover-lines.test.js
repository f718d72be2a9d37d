import { expect, test } from "vitest";
import { look } from "../../src/index.ts";
import { legendOf, sightLineOf } from "../../src/render/index.ts";
import { painted, sceneOf } from "./canvas.js";

test("the corner lines are drawn and named, stopped and clear", () => {
  const scene = sceneOf({
    system: "5e",
    grid: {},
    terrain: [{ type: "wall", cells: ["H1:H4"] }],
    creatures: [
      { id: "ada", at: "A5" },
      { id: "orc", at: "I4" },
    ],
  });
  const { coverLines } = look(scene, { from: "ada", to: "orc" });
  // The sight line is out of their way.
  const overlays = [{ show: "line", from: [1, 7], to: [3, 7], marks: [], coverLines }];
  const { box } = painted(scene, { overlays });
  const redAtEnd = ({ to: [x, y] }) => {
    const [red, green] = box(x, y, 1 / 32, 1 / 32);
    return red > green;
  };
  expect(coverLines.map(redAtEnd)).toEqual(coverLines.map(({ stopped }) => stopped));
  expect(legendOf(scene, { overlays }).map(({ name }) => name)).toEqual(
    expect.arrayContaining(["cover line, clear", "cover line, stopped"]),
  );
});

test.each([
  ["nothing", [], "none", 4],
  ["a corner", [{ type: "wall", cells: ["H1:H4"] }], "three-quarters", 4],
  [
    "a low wall",
    [
      {
        type: "wall",
        height: 1,
        line: [
          [8, 0],
          [8, 8],
        ],
      },
    ],
    "three-quarters",
    0,
  ],
])("behind %s, the corner lines are drawn only if they decide", (_, terrain, cover, lines) => {
  const creatures = [
    { id: "ada", at: "A5" },
    { id: "orc", at: "I4" },
  ];
  const scene = sceneOf({ system: "5e", grid: {}, terrain, creatures });
  const answer = look(scene, { from: "ada", to: "orc" });
  expect([answer.cover, sightLineOf(scene.board, answer).coverLines.length]).toEqual([cover, lines]);
});
