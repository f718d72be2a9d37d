// Whatever is done to a file, it opens as a scene that answers and can be written, or is refused with a message.
import fc from "fast-check";
import { expect, test } from "vitest";
import { FileError, writeSceneJson, writeUvtt } from "../../src/formats/index.ts";
import { checkPicture, InputError, look } from "../../src/index.ts";
import { foundryScene, ICE_PACK, open, pictureOf, SCENE, spots, uvttMap } from "./files.js";

const numRuns = Number(process.env.FUZZ_RUNS ?? 400);

const glow = {
  bright: 5,
  dim: 10,
  angle: 90,
  color: "#112233",
  negative: false,
  luminosity: 0.5,
  darkness: { min: 0, max: 1 },
};
const shape = {
  x: 300,
  y: 300,
  width: 200,
  height: 100,
  radius: 90,
  radiusX: 80,
  radiusY: 40,
  angle: 60,
  rotation: 10,
  hole: false,
};
const FOUNDRY = foundryScene({
  name: "Keep",
  background: { src: "keep.png", offsetX: 5, offsetY: 5 },
  environment: { darknessLevel: 1, globalLight: { enabled: false } },
  levels: [{ _id: "a", name: "Hall", elevation: { bottom: 0, top: 20 } }],
  walls: [
    {
      c: [500, 0, 500, 900],
      sight: 20,
      move: 20,
      dir: 1,
      levels: ["a"],
      flags: { "wall-height": { top: 5, bottom: 0 } },
    },
    { c: [0, 500, 900, 500], sight: 30, door: 1, ds: 2, threshold: { sight: 10 } },
  ],
  lights: [glow, { ...glow, negative: true }].map((config) => ({ x: 200, y: 200, rotation: 5, config })),
  tokens: [
    {
      name: "Orc",
      x: 100,
      y: 100,
      width: 1,
      height: 1,
      light: glow,
      sight: { range: 5 },
      detectionModes: [{ id: "x", range: 5 }],
    },
  ],
  regions: [
    {
      name: "Pool",
      shapes: [
        ...["rectangle", "ellipse", "cone"].map((type) => ({ type, ...shape })),
        { type: "polygon", points: [0, 0, 900, 0, 0, 900], hole: true },
      ],
      behaviors: [
        { type: "adjustDarknessLevel", system: { mode: 1, modifier: 0.5 } },
        { type: "modifyMovementCost", system: { difficulties: { walk: 2 } } },
      ],
    },
  ],
});
const UVTT = uvttMap({
  line_of_sight: [spots(22, 31, 22, 33, 25, 33)],
  objects_line_of_sight: [spots(26, 31, 27, 31, 27, 32)],
  portals: [{ bounds: spots(22, 33, 22, 34), closed: false }],
  lights: [{ position: { x: 25, y: 32 }, range: 4, color: "ffffffff", shadows: true }],
  environment: { ambient_light: "ffffffff" },
  image: pictureOf(4, 4).toString("base64"),
});
const readPack = async (name) => ({ name, text: ICE_PACK });
const WITH_PACK = `${SCENE.replace("woods", "ice")}rules: [skirmish, winter.yaml]\npicture: { src: "data:image/png;base64,AAAA" }\n`;
const OWN = (await open("a.yaml", WITH_PACK, { readPack })).scene.data;

async function expectSceneOrMessage(name, contents) {
  const opened = await open(name, contents, { readPack }).catch((error) => {
    if (!(error instanceof FileError)) throw error;
    expect(error.message).toMatch(/^(a\.\w+|[^:]*\.yaml):/);
  });
  if (!opened) return;
  const { scene } = opened;
  const corner = scene.data.size;
  expect(look(scene, { from: corner.map((side) => side / 7), to: corner }).distance).toBeGreaterThanOrEqual(0);
  expect(JSON.parse(writeUvtt(scene, { base64: "", pixelsPerSquare: 1 }).text).format).toBe(0.3);
  expect((await open("a.json", writeSceneJson(scene.data))).scene.data.terrain).toHaveLength(scene.data.terrain.length);
}

function pathsIn(value, path = []) {
  const entries = typeof value === "object" && value !== null ? Object.entries(value) : [];
  return entries.flatMap(([key, entry]) => [[...path, key], ...pathsIn(entry, [...path, key])]);
}

function withChanges(sample, changes) {
  const copy = JSON.parse(JSON.stringify(sample));
  for (const [path, value] of changes) {
    const holder = path.slice(0, -1).reduce((inner, key) => inner?.[key], copy);
    if (typeof holder === "object" && holder !== null) holder[path.at(-1)] = structuredClone(value);
  }
  return copy;
}

const oddValue = fc.oneof(
  fc.constantFrom(undefined, null, true, 0, -1, 0.5, 1e-9, 1e-300, 1e6, -1e6, 1e308, -1e308, [], {}, [[]], [null]),
  fc.constantFrom("", " ", "5", "__proto__", "constructor", "%", "\0", "data:", "A0", "A1:A1:A1", "x.yaml"),
  fc.integer({ min: -50, max: 3000 }),
  fc.jsonValue({ maxDepth: 2 }),
);

test.each([
  ["a.json", FOUNDRY],
  ["a.dd2vtt", UVTT],
  ["a.json", OWN],
])("%s with odd values in it (%#)", async (name, sample) => {
  const changes = fc.array(fc.tuple(fc.constantFrom(...pathsIn(sample)), oddValue), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(changes, (some) => expectSceneOrMessage(name, withChanges(sample, some))),
    { numRuns },
  );
});

const slip = fc.record({
  at: fc.nat(),
  cut: fc.constantFrom(0, 0, 1, 1, 5, 40, 1e6),
  typed: fc.constantFrom(
    "",
    ..."{}[]:,\"'\\\n\t #&*!|>?-%@0\0\u00a0",
    "<<: ",
    "&a ",
    "*a",
    "!!set ",
    "? ",
    "---\n",
    ".inf",
    "__proto__: ",
  ),
});

test.each([
  ["a.yaml", WITH_PACK],
  ["a.json", writeSceneJson(OWN)],
  ["a.map", "type octile\nheight 3\nwidth 4\nmap\n.@..\n..T.\n@@..\n"],
])("%s with slips in its text", async (name, sample) => {
  const withSlips = (slips) =>
    slips.reduce(
      (text, { at, cut, typed }) =>
        text.slice(0, at % (text.length + 1)) + typed + text.slice((at % (text.length + 1)) + cut),
      sample,
    );
  await fc.assert(
    fc.asyncProperty(fc.array(slip, { minLength: 1, maxLength: 3 }), (slips) =>
      expectSceneOrMessage(name, withSlips(slips)),
    ),
    { numRuns },
  );
});

test.each(["png", "jpeg", "webp"])("a damaged %s header", (type) => {
  const sound = pictureOf(8, 8, type);
  const judged = (length, damage) => {
    const bytes = Uint8Array.from(sound.subarray(0, length));
    for (const [at, byte] of damage) bytes[at] = byte;
    try {
      return checkPicture(bytes).type === type;
    } catch (error) {
      return error instanceof InputError;
    }
  };
  fc.assert(fc.property(fc.nat(sound.length), fc.array(fc.tuple(fc.nat(60), fc.nat(255))), judged), { numRuns });
});
