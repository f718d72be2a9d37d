import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ask, createScene, fieldOfView, look } from "../../src/index.ts";
import { BATTLES, drawnAt, GAME_BATTLES, gapToRings, scatter } from "./messes.js";

/** The points where the picture and `look` differ, but for those within a twentieth of a square of an outline. */
function disagreements(scene, who, points) {
  const field = fieldOfView(scene, { who });
  const rings = field.layers.flatMap(({ perceived, clear }) => [...perceived, ...clear]);
  return points.filter(
    (to) =>
      drawnAt(field, to) !== look(scene, { from: who, to }).concealment &&
      gapToRings(rings, to) > 0.05 * scene.board.scale,
  );
}

describe("the field of view", () => {
  it.each([...BATTLES, ...GAME_BATTLES])("agrees with look, place by place, on $on", ({ battle, share }) => {
    const points = scatter(200);
    fc.assert(
      fc.property(battle, (data) => {
        expect(disagreements(createScene(data), "c0", points)).toEqual([]);
      }),
      { numRuns: share * Number(process.env.RUNS ?? 200) },
    );
  });

  it.each([...BATTLES, ...GAME_BATTLES])("agrees with look where many lights overlap, on $on", ({ battle, share }) => {
    const points = scatter(300);
    const tenths = (least, most) => fc.integer({ min: 10 * least, max: 10 * most }).map((n) => n / 10);
    const light = fc.record({
      at: fc.tuple(tenths(0, 12), tenths(0, 12)),
      radius: tenths(0, 3),
      dimRadius: tenths(3, 5),
    });
    fc.assert(
      fc.property(battle, fc.array(light, { minLength: 6, maxLength: 10 }), (data, lights) => {
        const scene = createScene({ ...data, lights, terrain: [...data.terrain, { type: "darkness" }] });
        expect(disagreements(scene, "c0", points)).toEqual([]);
      }),
      { numRuns: share * Number(process.env.RUNS ?? 60) },
    );
  });

  const cellar = createScene({
    unit: "ft",
    size: [500, 100],
    terrain: [
      { type: "darkness" },
      {
        type: "wall",
        line: [
          [20, 0],
          [20, 40],
        ],
      },
    ],
    lights: [{ at: [480, 90], radius: 0.5, dimRadius: 1 }],
    creatures: [{ id: "ada", at: [10, 70], senses: { vision: true, tremorsense: 5 } }],
  });

  it("finds a candle a long way off, and gives each class of sense a layer", () => {
    const field = fieldOfView(cellar, { who: "ada" });
    expect(field.layers.map(({ perceived, clear }) => [perceived.length, clear.length])).toEqual([
      [1, 1],
      [1, 1],
    ]);
    const spots = [
      [480, 90.4],
      [480, 90.9],
      [480, 91.1],
      [16, 70],
      [19, 70],
    ];
    const expected = ["none", "partial", "total", "none", "total"];
    expect(spots.map((at) => drawnAt(field, at))).toEqual(expected);
    expect(spots.map(field.at)).toEqual(expected);
  });

  it("is asked of a place too, and refuses an unknown creature", () => {
    expect(ask(cellar, { ask: "field", who: [470, 90] }).layers[0].clear).toHaveLength(1);
    expect(() => fieldOfView(cellar, { who: "adda" })).toThrow("who: unknown creature `adda`: did you mean `ada`?");
  });
});
