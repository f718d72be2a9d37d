import { expect, test } from "vitest";
import { createScene, look } from "../../src/index.ts";

const own = { summary: "A house type.", form: "line", look: { texture: "window", colour: "#6fb7dc" } };
const effect = { rule: "house", text: "{piece} is in the way." };
const veil = { does: "hides", from: "eyes", ...effect };

test.each([
  ["what hides from eyes stops attacks too", "screen", { ...own, effects: { veil } }, [true, "total"]],
  [
    "unless it lets effects pass",
    "screen",
    { ...own, effects: { veil: { ...veil, passEffects: true } } },
    [true, "none"],
  ],
  [
    "its own glass inherits nothing",
    "Glass",
    { ...own, effects: { stop: { does: "bars", ...effect } } },
    [false, "none"],
  ],
  ["a change to the built-in glass keeps the rest", "glass", { summary: "Thick." }, [false, "total"]],
])("in a house pack, %s", (_, type, definition, [blocked, cover]) => {
  const scene = createScene({
    unit: "square",
    size: [10, 10],
    rules: [{ version: 1, name: "house", terrain: { [type]: definition } }],
    terrain: [
      {
        type,
        line: [
          [5, 0],
          [5, 10],
        ],
      },
    ],
  });
  expect(look(scene, { from: [1, 5], to: [9, 5] })).toMatchObject({ blocked, cover, lineOfEffect: cover !== "total" });
});
