import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createScene, fieldOfView, look } from "../../src/index.ts";
import { isSupported, levelNamed } from "../../src/scene/index.ts";
import { anyLevel, gapToRings, ringsHold, scatter, TALL_BATTLES } from "./messes.js";

function drawnAt({ layers }, point) {
  if (layers.some(({ clear }) => ringsHold(clear, point))) return "none";
  return layers.some(({ perceived }) => ringsHold(perceived, point)) ? "partial" : "total";
}
const points = scatter(150);
describe("x", () => {
  it.each(TALL_BATTLES)("agrees $on", ({ battle, share }) => {
    fc.assert(
      fc.property(battle, anyLevel, (data, id) => {
        const scene = createScene(data);
        const level = data.levels ? id : "ground";
        const field = fieldOfView(scene, { who: "c0", level });
        const rings = field.layers.flatMap(({ perceived, clear }) => [...perceived, ...clear]);
        const seen = (at) =>
          isSupported(scene, { at, level: levelNamed(scene.board, level), altitude: 0 })
            ? look(scene, { from: "c0", to: { at, level } }).concealment
            : "total";
        expect(points.filter((at) => drawnAt(field, at) !== seen(at) && gapToRings(rings, at) > 0.05)).toEqual([]);
      }),
      { numRuns: share * Number(process.env.RUNS ?? 200) },
    );
  });
});
