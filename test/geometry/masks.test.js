import fc from "fast-check";
import { expect, test } from "vitest";
import { areaHolds } from "../../src/geometry/area.ts";
import { cellsOf, intersectMasks, maskOfBox, subtractMasks, uniteMasks } from "../../src/geometry/mask.ts";
import { smoothOutline, steppedOutline } from "../../src/geometry/mask-outline.ts";
import { areaWithin, sizeOfRing } from "../../src/geometry/rims.ts";
import { scanInside, scanTouching } from "../../src/geometry/scan.ts";
import { decode, encode } from "../../src/play/memory/codec.ts";

const FRAME = { left: 0, top: 0, right: 24, bottom: 24 };
const ALL = cellsOf(maskOfBox(FRAME));
const block = fc
  .tuple(fc.nat(19), fc.nat(19), fc.nat(4), fc.nat(4))
  .map(([left, top, across, down]) => maskOfBox({ left, top, right: left + across + 1, bottom: top + down + 1 }));
const anyMask = fc.array(block, { maxLength: 40, size: "max" }).map(uniteMasks);
const namesOf = (mask) => new Set(cellsOf(mask).map(String));
const cellsWhere = (holds) => ALL.filter(holds);

test("masks combine as sets of cells do, and survive as text", () => {
  fc.assert(
    fc.property(anyMask, anyMask, (a, b) => {
      const [inA, inB] = [a, b].map(namesOf).map((names) => (cell) => names.has(String(cell)));
      expect(cellsOf(uniteMasks([a, b]))).toEqual(cellsWhere((cell) => inA(cell) || inB(cell)));
      expect(cellsOf(intersectMasks(a, b))).toEqual(cellsWhere((cell) => inA(cell) && inB(cell)));
      expect(cellsOf(subtractMasks(a, b))).toEqual(cellsWhere((cell) => inA(cell) && !inB(cell)));
      expect(decode(encode(a))).toEqual(a);
    }),
  );
});

test("a stepped outline surrounds just its cells, and a smooth one no others", () => {
  const scan = { density: 1, within: FRAME, slack: 1e-8 };
  fc.assert(
    fc.property(anyMask, (mask) => {
      const stepped = steppedOutline(mask);
      expect(scanInside(stepped, scan)).toEqual(mask);
      expect(stepped.reduce((sum, ring) => sum + sizeOfRing(ring), 0)).toBe(cellsOf(mask).length);
      const smooth = smoothOutline(mask, FRAME);
      expect(subtractMasks(scanTouching(smooth, scan), mask)).toEqual([]);
      const names = namesOf(mask);
      const isDeep = ([x, y]) =>
        cellsOf(maskOfBox({ left: x - 2, top: y - 2, right: x + 3, bottom: y + 3 })).every((cell) =>
          names.has(String(cell)),
        );
      const area = smooth.length > 0 && areaWithin(smooth);
      for (const [x, y] of cellsOf(mask).filter(isDeep)) expect(areaHolds(area, x + 0.5, y + 0.5)).toBe(true);
    }),
    { numRuns: 200 },
  );
});
