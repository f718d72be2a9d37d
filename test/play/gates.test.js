// Any type that opens is worked and remembered as a door is.
import { describe, expect, test } from "vitest";
import { seat, table } from "./table.js";

const flag = (value) => ({ kind: "flag", default: value, summary: "A flag." });
const shut = { if: { raised: false }, rule: "gate", text: "{piece} is down." };
const portcullis = (raised) => ({
  summary: "It drops.",
  form: "either",
  look: { texture: "wall", colour: "#555555" },
  opens: { open: "raised", locked: "pinned", secret: "masked", disguise: "wall" },
  settings: { raised: flag(raised), pinned: flag(false), masked: flag(false) },
  effects: {
    sight: { does: "hides", from: "all-senses", shadow: true, cover: "hard", ...shut },
    way: { does: "bars", ...shut },
  },
});
const ada = seat("ada");
const LINE = [
  [4, 1],
  [4, 4],
];

describe.each([
  ["a line", { line: LINE }],
  ["an area", { rect: [4, 1, 1, 3] }],
  ["a disc", { circle: [5, 2.5, 1] }],
])("a house pack's portcullis, drawn as %s", (_, shape) => {
  const yard = (piece, raised = false) =>
    table({
      rules: ["concealment", { name: "house", terrain: { portcullis: portcullis(raised) } }],
      terrain: [{ id: "it", type: "portcullis", ...shape, ...piece }],
      creatures: [
        { id: "ada", at: "D3" },
        { id: "orc", at: "H3" },
      ],
    });
  const work = (game, open) => {
    const [door] = game.offer("ada", open ? "open-door" : "close-door").choices;
    return game.do({ do: "door", who: "ada", door, open }, ada);
  };

  test("is opened and shut by a creature, under one id", () => {
    const game = yard();
    const { choices } = game.offer("ada", "open-door");
    expect([choices.length, game.known("ada")]).toEqual([1, ["ada"]]);
    expect(work(game, true).told("ada")[0]).toBe("ada opens the portcullis.");
    expect([game.offer("ada", "close-door").choices, game.known("ada")]).toEqual([choices, ["ada", "orc"]]);
    expect(game.pieces("ada", "portcullis")).toMatchObject([{ raised: true }]);
    expect(work(game, false).known("ada")).toEqual(["ada"]);
    expect(game.pieces("ada", "portcullis").map(({ raised }) => raised)).toEqual([undefined]);
  });

  test("that is open by default can be shut", () => {
    expect(work(yard({}, true), false).game.scene.terrain[0].raised).toBe(false);
  });

  test("is remembered as it was last seen", () => {
    const game = yard().do({ do: "edit", add: { terrain: [{ type: "darkness" }] } });
    game.do({ do: "door", door: "it", open: true });
    expect(game.pieces("ada", "portcullis").map(({ raised }) => raised)).toEqual([undefined]);
    expect(work(game, true).told("ada")).toEqual(["ada finds that it is not as remembered."]);
    expect(game.pieces("ada", "portcullis")).toMatchObject([{ raised: true }]);
  });

  test("is known to be locked only once tried", () => {
    const game = yard({ pinned: true });
    expect(game.view("ada")).toEqual(yard().view("ada"));
    expect(work(game, true).told("ada")).toEqual(["ada tries the portcullis, and it is locked."]);
  });

  test("that is secret is a wall in all that a seat is sent, until it opens", () => {
    const game = yard({ masked: true });
    expect(game.view("ada")).toEqual(yard({ type: "wall" }).view("ada"));
    expect(game.try({ do: "door", who: "ada", door: "it", open: true }, ada).code).toBe("noDoor");
    work(game.do({ do: "door", door: "it", open: true }), false);
    expect([game.pieces("ada", "portcullis").length, game.pieces("ada", "wall")]).toEqual([1, []]);
  });
});
