import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { diff, patched } from "../../src/server/patch.ts";

const overTheWire = (value) => (value === undefined ? undefined : JSON.parse(JSON.stringify(value)));

// Few keys and values, so that two of these often have parts in common.
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, true, "a", "b"),
    fc.array(fc.constantFrom("0", "1", "😀", "😁"), { minLength: 80, maxLength: 83 }).map((signs) => signs.join("")),
    fc.array(tie("json"), { maxLength: 6 }),
    fc.dictionary(fc.constantFrom("id", "at", "set", "__proto__", "constructor"), tie("json"), { maxKeys: 4 }),
  ),
}));
const lists = fc.array(json, { maxLength: 8 }).chain((all) => fc.tuple(fc.shuffledSubarray(all), fc.subarray(all)));

describe("a patch", () => {
  it("turns any value into any other, and is the same whatever the two share in memory", () => {
    fc.assert(
      fc.property(fc.oneof(fc.tuple(json, json), lists), ([before, after]) => {
        const patch = overTheWire(diff(before, after));
        expect(diff(overTheWire(before), overTheWire(before))).toBeUndefined();
        expect(JSON.stringify(patch)).toBe(JSON.stringify(diff(overTheWire(before), overTheWire(after))));
        const sorted = (_, value) =>
          value && typeof value === "object" && !Array.isArray(value)
            ? [
                "fields",
                Object.keys(value)
                  .sort()
                  .map((key) => [key, value[key]]),
              ]
            : value;
        expect(JSON.stringify(patched(before, patch), sorted)).toBe(JSON.stringify(after, sorted));
      }),
      { numRuns: 2000 },
    );
  });

  it("stays small when a few entries of a long list change, and shares the rest", () => {
    const before = { terrain: Array.from({ length: 5000 }, (_, i) => ({ id: `_${i}`, line: [i, i] })), lights: [{}] };
    const terrain = before.terrain.filter((_, i) => i !== 3 && i !== 4900).with(2000, { id: "_2001", line: [0, 0] });
    const patch = overTheWire(diff(before, { ...before, terrain }));
    const after = patched(before, patch);
    expect(JSON.stringify(patch).length).toBeLessThan(200);
    expect(after.terrain).toEqual(terrain);
    expect(after.terrain[100]).toBe(before.terrain[101]);
    expect(after.lights).toBe(before.lights);
  });

  it("takes a field that is undefined as absent", () => {
    expect(diff({ a: undefined }, { b: undefined })).toBeUndefined();
    expect(patched({ a: 1 }, overTheWire(diff({ a: 1 }, { a: undefined })))).toStrictEqual({});
  });
});
