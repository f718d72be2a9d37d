// A move along a path is planned on the part of the known map round it. That must rule as the whole does.
import fc from "fast-check";
import { expect, test } from "vitest";
import { move } from "../../src/index.ts";
import { sceneOf } from "../../src/play/index.ts";
import { knownScene } from "../../src/play/known-to-actor.ts";
import { HEXES, seat, table } from "./table.js";

const SIDE = 90;
const length = (least, most) => fc.integer({ min: 10 * least, max: 10 * most }).map((n) => n / 10);
const place = fc.tuple(length(1, SIDE - 1), length(1, SIDE - 1));
const oneOf = (...values) => fc.constantFrom(...values);
const piece = fc.oneof(
  fc.record({
    type: oneOf("wall", "door", "hedge"),
    line: fc.uniqueArray(place, { minLength: 2, maxLength: 2, selector: String }),
  }),
  fc.record({ type: oneOf("rock", "marsh", "hill"), circle: fc.tuple(length(1, 60), length(1, 60), length(1, 30)) }),
);
const map = fc.record({
  grid: oneOf({}, undefined, ...HEXES),
  terrain: fc.array(piece, { minLength: 3, maxLength: 6 }).map((pieces) => [...pieces, { type: "darkness" }]),
  lights: fc.array(fc.record({ at: place, radius: length(40, 70) }), { minLength: 1, maxLength: 2 }),
  creatures: fc.tuple(length(4, 86), length(4, 86)).map((at) => [{ id: "ada", at }]),
});

/** What a move comes to on all that is known, and on what lies round it. */
function rulings(fields, step) {
  const { game, at } = table({ size: [SIDE, SIDE], ...fields }).do({ do: "reveal" });
  // Each place of a path on hexes must share a line of them with the last.
  const way = { "hex-rows": [step[1], 0], "hex-columns": [0, step[1]] }[fields.grid?.type] ?? step;
  const to = at("ada").map((along, axis) => along + way[axis]);
  const ada = sceneOf(game).creatureById.get("ada");
  return [undefined, [to]].map((path) => {
    const scene = knownScene(game, seat("ada"), ada, path);
    return { pieces: scene.terrain.pieces.length, answer: move(scene, { who: "ada", path: [to] }) };
  });
}

const FAR_WALL = {
  type: "wall",
  line: [
    [20, 0],
    [20, SIDE],
  ],
};

test.each([
  [
    "a wall that shades a far lamp",
    { terrain: [{ type: "darkness" }, FAR_WALL], lights: [{ at: [5, 70], radius: 80 }] },
  ],
  ["a round rock that starts far off", { terrain: [{ type: "rock", circle: [45, 45, 35] }] }],
])("%s bears on a move", (_, fields) => {
  const creatures = [{ id: "ada", at: [70.5, 70.5] }];
  const [all, near] = rulings({ ...fields, creatures }, [-3, -3]);
  expect(near.answer).toEqual(all.answer);
  expect(near.answer).not.toEqual(rulings({ creatures }, [-3, -3])[0].answer);
});

test("a move is ruled alike on all that is known, and on what lies round it", { timeout: 120_000 }, () => {
  let narrowed = 0;
  const property = fc.property(map, oneOf(-3, 0, 3), oneOf(-3, 3), (fields, ...step) => {
    const [all, near] = rulings(fields, step);
    expect(near.answer).toEqual(all.answer);
    if (near.pieces < all.pieces) narrowed++;
  });
  fc.assert(property, { numRuns: Number(process.env.RUNS ?? 30), endOnFailure: true });
  expect(narrowed).toBeGreaterThan(15);
});
