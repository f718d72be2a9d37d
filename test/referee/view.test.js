import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createScene, isClear, viewFrom } from "../../src/index.ts";
import { gapToRings, mess, ringsHold, scatter, spot } from "./messes.js";

/** The points on which the outline and `isClear` differ, but for those within a chord's error of the outline. */
function disagreements(scene, eye, points) {
  const view = [viewFrom(scene, eye)];
  return points.filter(
    (point) => ringsHold(view, point) !== isClear(scene, eye, point) && gapToRings(view, point) > 2e-3,
  );
}

describe("viewFrom", () => {
  it("agrees with isClear on a mess", () => {
    const points = scatter(150);
    fc.assert(
      fc.property(mess, fc.array(spot, { minLength: 4, maxLength: 4 }), (data, eyes) => {
        const scene = createScene(data);
        for (const eye of eyes) expect(disagreements(scene, eye, points)).toEqual([]);
      }),
      { numRuns: 300 },
    );
  });
});
