// What a side knows of the map follows the outline of what it perceived.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { areaHolds } from "../../src/geometry/area.ts";
import { areaWithin } from "../../src/geometry/rims.ts";
import { isClear } from "../../src/index.ts";
import { sceneOf, squareAt } from "../../src/play/index.ts";
import { centre, HEXES, table } from "./table.js";

const DARK = { type: "darkness" };
const ada = (more) => ({ id: "ada", at: "C3", ...more });
const line = (type, ...ends) => ({ type, line: ends.flatMap((x, i) => (i % 2 ? [] : [[x, ends[i + 1]]])) });
const loop = (x, y, side) => line("wall", x, y, x + side, y, x + side, y + side, x, y + side, x, y);

/** Whether a seat's map shows a point, in one of the outlines of its `fog`. */
function shows(game, point, field = "explored") {
  const tiles = Object.values(game.view("ada").fog[field]).flatMap(Object.values);
  return tiles.some((rings) => areaHolds(areaWithin(rings), ...point));
}

test("the explored ground is what a torch lit, to a tenth of a square, and never lies beyond a wall", () => {
  const length = (most) => fc.integer({ min: 1, max: most * 997 - 1 }).map((n) => n / 997);
  const place = fc.tuple(length(12), length(9));
  const walls = fc.array(fc.tuple(place, place), { maxLength: 6 }).map((all) => all.filter(([a, b]) => a[0] !== b[0]));
  const scenes = fc.tuple(walls, fc.constantFrom({}, { size: 0.7 }, undefined, ...HEXES), place, place, length(6));
  const judged = { true: 0, false: 0 };
  const property = fc.property(scenes, fc.array(place, { minLength: 40 }), ([lines, grid, at, to, radius], points) => {
    const terrain = [DARK, ...lines.map((each) => ({ type: "wall", line: each }))];
    const game = table({ grid, terrain, creatures: [ada({ at, light: { radius: radius + 1.5 } })] });
    const eyes = [game.at("ada"), game.do({ do: "place", who: "ada", at: to }).at("ada")];
    const isLitFrom = (eye, point) =>
      Math.hypot(point[0] - eye[0], point[1] - eye[1]) <= radius + 1.5 && isClear(sceneOf(game.game), eye, point);
    for (const [x, y] of points.filter(([x, y]) => x > 0.1 && y > 0.1 && x < 11.9 && y < 8.9)) {
      const round = Array.from({ length: 32 }, (_, i) => [x + 0.1 * Math.cos(i / 5), y + 0.1 * Math.sin(i / 5)]);
      const isShown = shows(game, [x, y]);
      if (isShown) expect(eyes.some((eye) => isLitFrom(eye, [x, y]))).toBe(true);
      else expect(eyes.some((eye) => [[x, y], ...round].every((point) => isLitFrom(eye, point)))).toBe(false);
      judged[isShown]++;
    }
  });
  fc.assert(property, { numRuns: Number(process.env.RUNS ?? 60), endOnFailure: true });
  expect(Math.min(judged.true, judged.false)).toBeGreaterThan(200);
});

test.each(["smoke", "darkness", "rock", "building", "marsh"])("%s up to the far side of a wall is unknown", (type) => {
  const game = table({ terrain: [line("wall", 6, 0, 6, 9), { type, cells: ["G2:J5"] }], creatures: [ada()] });
  expect(game.view("ada").scene.terrain.map((piece) => piece.type)).toEqual(["wall", "wall"]);
});

test("of what shares a square with a wall, only the near side is known", () => {
  const terrain = [line("wall", 6.5, 0, 6.5, 8), line("hedge", 6.6, 2, 6.6, 3), { type: "marsh", cells: ["G3"] }];
  const lights = [6.4, 6.6].map((x) => ({ at: [x, 2.5], radius: 1 }));
  const game = table({ size: [8, 8], terrain, lights, creatures: [ada()] });
  expect(game.pieces("ada", "hedge")).toEqual([]);
  expect(game.pieces("ada", "marsh")[0].polygon.toSorted().join(" ")).toBe("6,2 6,3 6.5,2 6.5,3");
  expect(game.view("ada").scene.lights.map(({ at }) => at)).toEqual([[6.4, 2.5]]);
});

test("a search finds no quicksand beyond a wall in its square", () => {
  const terrain = [line("wall", 3.7, 0, 3.7, 9), { type: "quicksand", rect: [3.7, 0, 2, 9] }];
  const game = table({ terrain, creatures: [ada()] }).do({ do: "search", who: "ada", square: "D3" });
  expect(game.told("ada").at(-1)).toBe("ada finds nothing hidden.");
});

describe("a thing that stops sight is seen", () => {
  test.each([
    ["all of a wagon", { type: "wagon", rect: [5, 2, 3, 1.5] }, [7.8, 3.3], [8.2, 3]],
    ["all of a round rock", { type: "rock", circle: [6, 2.5, 1.2] }, [7.05, 2.5], [7.3, 2.5]],
    ["half a square into a large building", { type: "building", rect: [5, 0, 6, 9] }, [5.4, 2.5], [5.7, 2.5]],
    ["all of an imported object", { ...loop(5, 2, 2), solidInside: true }, [6.9, 3], [7.1, 3]],
    ["half a square into a large one", { ...loop(5, 1, 6), solidInside: true }, [5.4, 2.5], [5.7, 2.5]],
    ["all of a pillar that nobody would fit in", loop(5, 2.1, 0.8), [5.7, 2.5], [5.9, 2.5]],
    ["nothing inside a cell of one square", loop(5, 2, 1), [4.95, 2.5], [5.02, 2.5]],
    ["no ground under smoke", { type: "smoke", rect: [5, 0, 6, 9] }, [4.95, 2.5], [5.02, 2.5]],
  ])("%s", (_, piece, shown, hidden) => {
    const game = table({ terrain: [piece], creatures: [ada()] });
    expect(game.pieces("ada", piece.type)).not.toEqual([]);
    expect([shows(game, shown), shows(game, shown, "perceived"), shows(game, hidden)]).toEqual([true, true, false]);
  });

  test("a door is known whole from a glimpse of it", () => {
    const door = line("door", 5, 2, 5, 6);
    const game = table({ terrain: [DARK, door], creatures: [ada({ at: "E1", light: { radius: 2 } })] });
    expect(game.pieces("ada", "door")).toEqual([door]);
  });

  test.each([
    ["darkness, from outside", "darkness", "J3"],
    ["fog, from inside", "fog", "C3"],
  ])("a sphere of %s", (_, type, place) => {
    const game = table({ terrain: [{ type, circle: [...centre(place), 2] }], creatures: [ada()] });
    expect(game.pieces("ada", type)).not.toEqual([]);
  });
});

test("a side that is all down perceives nothing, and remembers all", () => {
  const game = table({ creatures: [ada({ hp: 5 })] });
  game.do({ do: "edit", replace: { creatures: [{ ...game.creature("ada"), hp: 0 }] } });
  expect(game.told("ada").at(-1)).toBe("ada is down.");
  const { fog, squares } = game.view("ada");
  expect([fog.perceived, shows(game, [11, 8]), squareAt(squares, 2, 2)]).toEqual([{}, true, "remembered"]);
});

test("what is explored outlasts a change of grid", () => {
  const game = table({ terrain: [DARK], creatures: [ada({ light: { radius: 2 } })] });
  game.do({ do: "place", who: "ada", at: "K8" }).do({ do: "edit", set: { grid: { size: 0.7 } } });
  expect([shows(game, [4.4, 2.5]), shows(game, [4.6, 2.5])]).toEqual([true, false]);
});

test("an edit that says so makes every side forget, but for what it perceives", () => {
  const creatures = [ada({ light: { radius: 2 } }), { id: "orc", at: "D3" }];
  const game = table({ terrain: [DARK], creatures }).do({ do: "place", who: "ada", at: "K8" });
  const known = () => [shows(game, centre("C3")), shows(game, centre("J8")), game.view("ada").marks.length];
  expect(known()).toEqual([true, true, 1]);
  game.do({ do: "edit", forget: true });
  expect(known()).toEqual([false, true, 0]);
});

test("hiding ground takes away the marks on it", () => {
  const creatures = [ada({ light: { radius: 2 } }), { id: "orc", at: "D3" }];
  const game = table({ terrain: [DARK], creatures }).do({ do: "place", who: "ada", at: "K8" });
  const marksAfter = (rect) => game.do({ do: "reveal", revealed: false, rects: [rect] }).view("ada").marks.length;
  expect([marksAfter([5, 0, 4, 4]), marksAfter([0, 0, 4, 4])]).toEqual([1, 0]);
});

test("a creature knows of smoke that is laid over it", () => {
  const game = table({ creatures: [ada()] }).do({
    do: "edit",
    add: { terrain: [{ type: "smoke", cells: ["A1:F6"] }] },
  });
  expect(game.pieces("ada", "smoke").map(({ polygon }) => polygon.toSorted().join(" "))).toEqual(["2,2 2,3 3,2 3,3"]);
});

describe("another side's torch", () => {
  const lit = (terrain) =>
    table({ terrain: [DARK, ...terrain], creatures: [ada(), { id: "orc", at: "J3", light: { radius: 2 } }] });
  const carry = (game, at) => game.do({ do: "place", who: "orc", at });

  test("shows the ground that it is carried over, as far as that is in view", () => {
    const game = carry(lit([line("wall", 6, 6, 12, 6)]), "J8");
    carry(game, "G8");
    expect(
      [
        [9.5, 2.5],
        [5, 7.5],
        [9.5, 7.5],
      ].map((point) => shows(game, point)),
    ).toEqual([true, true, false]);
  });

  test.each([
    ["a wall built", [], { add: { terrain: [line("wall", 10.2, 2, 10.4, 3)] } }, "wall", 1],
    ["a marsh laid", [], { add: { terrain: [{ type: "marsh", cells: ["K3"] }] } }, "marsh", 1],
    ["a marsh drained", [{ id: "it", type: "marsh", cells: ["K3"] }], { remove: { terrain: ["it"] } }, "marsh", 0],
  ])("shows %s on explored ground in the dark", (_, terrain, edit, type, count) => {
    const game = carry(lit(terrain), "J8").do({ do: "edit", ...edit });
    expect(game.pieces("ada", type)).toHaveLength(1 - count);
    expect(carry(game, "J3").pieces("ada", type)).toHaveLength(count);
  });
});
