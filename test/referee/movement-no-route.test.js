import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { coveredRoute, createScene, route } from "../../src/index.ts";
import { band, cellOf, down, east, gridScenes, LAYOUTS, onGrid, onTable } from "./movement-scenes.js";

const upright = (x, top, bottom, piece) => ({
  ...piece,
  line: [
    [x, top],
    [x, bottom],
  ],
});
/** A wall down the map, with a gap of one square. */
const gapped = (x, top) => [upright(x, 0, top, { type: "wall" }), upright(x, top + 1, 12, { type: "wall" })];
const doorway = (x, top, id, more) => [...gapped(x, top), upright(x, top, top + 1, { type: "door", id, ...more })];
const ledge = { type: "ground", elevation: 3, rect: [0, 10, 2, 2] };
const mire = { type: "quicksand", rect: [0, 0, 1, 1] };
/** A short cut with a door at each end, which can be walked round. */
const hut = [
  { type: "rock", rect: [4, 3, 3, 2] },
  { type: "rock", rect: [4, 6, 3, 2] },
  upright(4, 5, 6, { type: "door", id: "front" }),
  upright(7, 5, 6, { type: "door", id: "back" }),
];
const ogre = { id: "ogre", side: "them", at: [10.5, 5.5] };
const GOAL = [17.5, 5.5];

describe.each([
  ["on a grid", onGrid],
  ["gridless", onTable],
])("the cause of no route, %s", (_, build) => {
  const sceneWith = (terrain, creatures = []) => build(terrain, { at: [1.5, 5.5], side: "us" }, { creatures });
  /** The reasons after the first, without those that only tell a place. */
  const causes = ({ reasons }) =>
    reasons
      .slice(1)
      .map(({ text }) => text.replace(/ at .*/, ""))
      .filter((text) => text !== "That way ends");

  test.each([
    [
      "a door, though there are cliffs and quicksand",
      [...doorway(10, 8, "gate"), ledge, mire],
      ["The door (gate) is closed."],
    ],
    ["the door that matters", [...hut, ...doorway(12, 5, "gate")], ["The door (gate) is closed."]],
    [
      "the first of two doors",
      [...doorway(6, 5, "outer"), ...doorway(12, 5, "inner")],
      ["The door (outer) is closed."],
    ],
    [
      "a wall beyond a door",
      [...doorway(6, 5, "outer"), down(12, { type: "wall", id: "end" }), ledge],
      ["The wall (end) bars the way."],
    ],
    [
      "a wall, and not the rock before it",
      [{ type: "rock", rect: [4, 4, 2, 3] }, down(12, { type: "wall" })],
      ["The wall bars the way."],
    ],
    [
      "a one-way wall",
      [down(12, { type: "wall", oneWay: "right" })],
      ["The wall bars the way.", "The wall acts only on steps from a's side."],
    ],
    [
      "too high a hedge",
      [down(12, { type: "hedge", height: 3 })],
      [expect.stringContaining("too much for a to cross")],
    ],
    [
      "a cliff",
      [east(12, { type: "ground", elevation: 3 }), mire],
      ["There is a way by the cliff", "A route takes a cliff only when asked to climb."],
    ],
    [
      "a door, when a climber too would be stopped",
      [east(6, { type: "ground", elevation: 3 }), ...doorway(12, 5, "gate")],
      ["The door (gate) is closed."],
    ],
    [
      "quicksand",
      [band(9, 2, { type: "quicksand" }), ledge],
      ["The quicksand lies across the way, and a route keeps out of that."],
    ],
    [
      "a chasm",
      [band(9, 2, { type: "chasm" }), mire],
      ["The chasm lies across the way, and a route keeps out of that."],
    ],
  ])("%s", (_name, terrain, expected) => {
    expect(causes(route(sceneWith(terrain), { who: "a", to: GOAL }))).toEqual(expected);
  });

  test("a foe in a doorway, and a shut door that would do as well", () => {
    const walls = [
      upright(10, 0, 1, { type: "door" }),
      upright(10, 1, 5, { type: "wall" }),
      upright(10, 6, 12, { type: "wall" }),
    ];
    const scene = sceneWith(walls, [ogre]);
    const expected = ["The door is closed.", "ogre is in the way, and is not on a's side."];
    expect(causes(route(scene, { who: "a", to: GOAL }))).toEqual(expected);
    expect(causes(coveredRoute(scene, { who: "a", to: GOAL, side: "them" }))).toEqual(expected);
  });

  test("darkness, at a run", () => {
    const answer = route(sceneWith([band(9, 2, { type: "darkness" }), ledge]), { who: "a", to: GOAL, pace: "run" });
    expect(causes(answer)).toEqual(["a cannot run from or into a place where it is blinded."]);
  });

  test("what shuts off a waypoint", () => {
    const answer = route(sceneWith(doorway(12, 5, "gate")), { who: "a", via: [[5.5, 1.5], GOAL], to: [2.5, 2.5] });
    expect(answer.reasons[1]).toMatchObject({ source: "gate" });
  });
});

test.each(LAYOUTS.flatMap((layout) => [1, 2].map((size) => ({ layout, size }))))(
  "on $layout.name, a creature $size across is always told a cause, and of a cliff just when climbing would do",
  ({ layout, size }) => {
    fc.assert(
      fc.property(gridScenes({ size, levels: true, layout }), cellOf(size, layout), (data, to) => {
        const scene = createScene(data);
        const { possible, reasons } = route(scene, { who: "a", to });
        fc.pre(!possible);
        expect(reasons.length).toBeGreaterThan(1);
        expect(reasons.some(({ text }) => text.includes("cliff"))).toBe(
          route(scene, { who: "a", to, climb: true }).possible,
        );
      }),
    );
  },
);

test("a door with no id is told by its place, and stays shut for the next question", () => {
  const scene = onGrid(doorway(10, 8), { at: "B6" });
  const texts = () => route(scene, { who: "a", to: "R6" }).reasons.map(({ text }) => text);
  const expected = ["No route takes a to R6.", "The door is closed.", "That way ends at J9."];
  expect([texts(), texts()]).toEqual([expected, expected]);
});
