import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { edgesAround } from "../../src/geometry/edges.ts";
import { createScene, isClear, look, reviseScene } from "../../src/index.ts";
import { edgesOf } from "../../src/scene/barriers.ts";
import { anyScene, inUnit, mirrored, reordered, shifted, split } from "./scenes.js";

const numRuns = Number(process.env.RUNS ?? 300);
const pairsOf = ({ creatures }) => creatures.flatMap((from) => creatures.map((to) => ({ from: from.id, to: to.id })));

function expectSameRulings(first, second) {
  const [a, b] = [first, second].map(createScene);
  for (const question of pairsOf(first)) {
    const { distance, exposed, blocked, concealment, sense, cover } = look(a, question);
    expect(look(b, question), JSON.stringify(question)).toMatchObject({
      distance: expect.closeTo((distance * b.board.scale) / a.board.scale, 6),
      exposed: expect.closeTo(exposed, 5),
      ...{ blocked, concealment, sense, cover },
    });
  }
}

/** Someone on a wall is put on a fixed side of it, which a mirror cannot keep. */
function nobodyOnAnEdge(data) {
  const { terrain, creatures, lights } = createScene(data);
  return [...creatures, ...lights].every(({ at }) => edgesAround(edgesOf(terrain), at, 0).length === 0);
}

describe("no ruling changes when the scene is", () => {
  test.each([
    ["mirrored", mirrored, anyScene.filter(nobodyOnAnEdge)],
    ["put in feet", (scene) => inUnit(scene, "ft", 5), anyScene],
    ["put in metres", (scene) => inUnit(scene, "m", 1.5), anyScene],
    ["reordered", reordered, anyScene],
    ["cut into more pieces", split, anyScene.filter((scene) => nobodyOnAnEdge(split(scene)))],
  ])("%s", (_, restate, scenes) => {
    fc.assert(
      fc.property(scenes, (scene) => expectSameRulings(scene, restate(scene))),
      { numRuns },
    );
  });

  test("shifted", () => {
    // A large creature at the map's edge occupies the nearest squares that exist, and a wider map has more.
    const small = (scene) => ({
      ...scene,
      creatures: scene.creatures.map((each) => ({ ...each, size: Math.min(1, each.size) })),
    });
    fc.assert(
      fc.property(anyScene.map(small), (scene) => expectSameRulings(scene, shifted(scene))),
      { numRuns },
    );
  });
});

test("the exposed share is what dense rays through isClear find", () => {
  const RAYS = 1000;
  const casting = new Set(["rock", "wagon", "curtain", "outline", "wall"]);
  const walled = anyScene
    .map((scene) => ({
      ...scene,
      terrain: scene.terrain.filter((piece) => casting.has(piece.type) && !piece.height && !piece.oneWay),
    }))
    .filter(nobodyOnAnEdge);
  let partlyHidden = 0;
  fc.assert(
    fc.property(walled, (data) => {
      const scene = createScene(data);
      const cutting = createScene({
        ...data,
        terrain: data.terrain.map((piece) => (piece.type === "outline" ? { ...piece, type: "wall" } : piece)),
      });
      const [observer, ...targets] = data.creatures;
      for (const { id, at, size } of targets.filter(
        (target) => target.size > 0 && String(target.at) !== String(observer.at),
      )) {
        const [dx, dy] = [at[0] - observer.at[0], at[1] - observer.at[1]];
        const width = Array.from({ length: RAYS }, (_, i) => (((i + 0.37) / RAYS - 0.5) * size) / Math.hypot(dx, dy));
        const counted = width
          .map((share) => [at[0] - dy * share, at[1] + dx * share])
          .filter((point) => isClear(cutting, at, point));
        const seen = counted.filter((point) => isClear(scene, observer.at, point)).length;
        const { exposed } = look(scene, { from: observer.id, to: id });
        expect(Math.abs(exposed * counted.length - seen)).toBeLessThanOrEqual(4);
        if (exposed > 0 && exposed < 1) partlyHidden++;
      }
    }),
    { numRuns },
  );
  expect(partlyHidden).toBeGreaterThan(10);
});

test("a revised scene rules as one made afresh, whatever was asked before", () => {
  fc.assert(
    fc.property(anyScene, anyScene, fc.nat(6), (first, second, kept) => {
      const before = createScene(first);
      for (const question of pairsOf(first)) look(before, question);
      const terrain = [
        ...before.data.terrain.slice(0, kept),
        ...second.terrain.slice(0, 1),
        ...before.data.terrain.slice(kept + 1),
      ];
      const revised = reviseScene(before, { terrain, creatures: second.creatures });
      const fresh = createScene({ ...first, terrain, creatures: second.creatures });
      for (const question of pairsOf(first)) expect(look(revised, question)).toEqual(look(fresh, question));
    }),
    { numRuns },
  );
});

test.each([
  [{ from: "adda", to: "B2" }, "from: unknown creature `adda`: did you mean `ada`?"],
  [{ from: "ada", to: "orc2" }, "to: unknown creature `orc2`: did you mean `orc`?"],
  [{ from: "ada", to: "Z9" }, "to: square `Z9` is off the map, which runs from A1 to J10"],
  [{ from: "ada", to: [51, 0] }, "to: [51, 0] is off the map"],
  [{ from: "ada" }, "to: must be a creature's id or a place"],
  [{ form: "ada", to: "orc" }, "unknown field `form`: did you mean `from`?"],
])("a bad question is refused with the fix: %j", (question, message) => {
  const creatures = [
    { id: "ada", at: "A1" },
    { id: "orc", at: "C3" },
  ];
  expect(() => look(createScene({ unit: "ft", size: [50, 50], grid: {}, creatures }), question)).toThrow(message);
});
