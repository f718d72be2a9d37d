import { describe, expect, test } from "vitest";
import { decodeSource } from "../../src/formats/index.ts";
import { checkPicture, createScene, LIMITS, reviseScene } from "../../src/index.ts";
import { foundryScene, pictureClaiming, pictureOf, refusalsOf, uvttMap } from "./files.js";

const base = { unit: "square", size: [10, 10] };
const many = (count, entry = {}) => Array(count).fill(entry);
const huge = pictureClaiming(30_000, 20_000).toString("base64");

describe("past a limit", () => {
  const loop = { name: "loop" };
  loop.terrain = loop;
  test.each([
    ["terrain: has 200,001 pieces, and the limit is 200,000", { terrain: many(LIMITS.pieces + 1) }],
    ["terrain: has 1,001,000 points", { terrain: many(1001, { type: "wall", line: many(1000, [0, 0]) }) }],
    ["lights: has 10,001 lights", { lights: many(LIMITS.lights + 1) }],
    ["creatures: has 5,001 creatures", { creatures: many(LIMITS.creatures + 1) }],
    ["rules: has 51 packs", { rules: many(LIMITS.packs + 1, "biomes") }],
    ["rules: has lists or fields nested past the limit", { rules: [loop] }],
    ["size: has 2,500,000,000 squares", { size: [50_000, 50_000] }],
    ["size: has 100,000,000 squares", { grid: { size: 0.001 } }],
    ["picture: has 600,000,000 pixels (30000 × 20000)", { picture: { src: `data:image/png;base64,${huge}` } }],
  ])("%s", (message, fields) => {
    expect(() => createScene({ ...base, ...fields })).toThrow(message);
    expect(() => reviseScene(createScene(base), fields)).toThrow(message);
  });

  const aliases = [..."bcdefghijk"].map((name, i) => `${name}: &${name} [${many(9, `*${"abcdefghijk"[i]}`)}]`);
  test.each([
    ["a.json", "nested past the limit of 64", () => "[".repeat(100_000)],
    ["a.json", "limit of 5,000,000 values", () => `{"terrain": [${"0,".repeat(LIMITS.values)}0]}`],
    ["a.yaml", "the limit is 64 deep", () => `a: ${"[".repeat(100_000)}`],
    ["a.yaml", "limit of 5,000,000 values", () => `a: &a [1]\n${aliases.join("\n")}`],
    ["a.yaml", "nested past the limit of 64", () => "terrain: &a [*a]"],
    ["a.yaml", "the limit for YAML is 8 MB", () => "#".repeat(LIMITS.yamlBytes + 1)],
    ["a.uvtt", "600,000,000 pixels", () => uvttMap({ image: huge })],
    ["a.json", "squares, and the limit is", () => foundryScene({ width: 1e6, height: 1e6 })],
    ["a.map", "squares, and the limit is", () => "type octile\nheight 9000\nwidth 9000\nmap\n."],
  ])("%s: %s", async (name, message, contents) => expect((await refusalsOf(name, contents()))[0]).toContain(message));

  test("a file is not decoded", () => {
    expect(() => decodeSource("a.json", new Uint8Array(LIMITS.fileBytes + 1))).toThrow(
      "larger than the limit of 256 MB",
    );
  });

  test("checking stops", async () => {
    expect(await refusalsOf("a.json", { ...base, terrain: many(5000) })).toHaveLength(LIMITS.faults);
  });
});

describe("a picture's header", () => {
  test.each(["png", "jpeg", "webp"])("gives the size of a %s", (type) => {
    expect(checkPicture(pictureOf(301, 77, type))).toEqual({ type, width: 301, height: 77 });
  });

  test.each([
    ["VP8 ", [0, 0, 0, 0x9d, 0x01, 0x2a, 0x2d, 0x01, 77, 0]],
    ["VP8L", [0x2f, 0x2c, 0x01, 0x13, 0, 0, 0, 0, 0, 0]],
    ["VP8X", [0, 0, 0, 0, 0x2c, 0x01, 0, 76, 0, 0]],
  ])("gives the size of a WebP of the kind %s", (kind, header) => {
    const bytes = Buffer.concat([Buffer.from(`RIFF....WEBP${kind}....`), Buffer.from(header)]);
    expect(checkPicture(bytes)).toEqual({ type: "webp", width: 301, height: 77 });
  });

  test.each([Buffer.from("<svg></svg>".repeat(9)), pictureOf(9, 9, "jpeg").subarray(0, 40)])(
    "must be one that is known",
    (bytes) => {
      expect(() => checkPicture(bytes)).toThrow("is not a PNG, JPEG or WebP");
    },
  );
});
