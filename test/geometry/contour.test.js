import { expect, it } from "vitest";
import { contour } from "../../src/geometry/contour.ts";
import { gapToRings, ringsHold, scatter } from "../referee/messes.js";

const box = { left: 0, top: 0, right: 12, bottom: 12 };
const from = (x, y, cx, cy) => Math.hypot(x - cx, y - cy);

it.each([
  ["nothing", () => false, 0],
  ["everything", () => true, 1],
  ["a disc with a hole", (x, y) => from(x, y, 6, 6) < 5 && from(x, y, 6, 6) > 2, 2],
  ["two discs, one cut by the box", (x, y) => from(x, y, 0, 1) < 3 || from(x, y, 8, 8) < 2, 2],
])("outlines %s", (_, holds, count) => {
  const rings = contour(box, 0.25, holds);
  expect(rings).toHaveLength(count);
  const wrong = scatter(2000).filter((point) => ringsHold(rings, point) !== holds(...point));
  expect(wrong.filter((point) => gapToRings(rings, point) > 0.01)).toEqual([]);
});
