import { describe, expect, test } from "vitest";
import { writeUvtt } from "../../src/formats/index.ts";
import { createScene, isClear, look } from "../../src/index.ts";
import { open, pictureOf, refusalsOf, spots, uvttMap } from "./files.js";

const read = (fields, name = "map.dd2vtt") => open(name, uvttMap(fields));

describe("reading Universal VTT", () => {
  test("takes the crop's origin from walls, portals and lights", async () => {
    const { scene } = await read({
      line_of_sight: [spots(22, 31, 22, 33)],
      portals: [{ bounds: spots(22, 33, 22, 34) }],
      lights: [{ position: { x: 25, y: 32.5 }, range: 4, color: "80FF8800", shadows: false }],
    });
    expect(scene.data).toMatchObject({ unit: "ft", size: [50, 40], grid: {} });
    expect(scene.data.terrain.map(({ id, type, line }) => [id, type, line.flat()])).toEqual([
      [undefined, "wall", [10, 5, 10, 15]],
      ["door-1", "door", [10, 15, 10, 20]],
    ]);
    expect(scene.data.lights).toEqual([
      { id: "light-1", at: [25, 12.5], radius: 10, dimRadius: 20, colour: "#ff8800", throughWalls: true },
    ]);
  });

  test.each([
    ["MAP.DD2VTT", { id: "window-1", type: "window" }, /as windows/],
    ["map.uvtt", { id: "door-1", type: "door", open: true }, /as open doors/],
  ])("reads an open portal in %s as %j, and says so", async (name, piece, note) => {
    const { scene, notes } = await read({ portals: [{ bounds: spots(22, 33, 22, 34), closed: false }] }, name);
    expect(scene.data.terrain).toMatchObject([piece]);
    expect(notes.join()).toMatch(note);
  });

  test("closes an object's outline, and not a wall", async () => {
    const almost = spots(22, 32, 24, 32, 24, 34, 22, 34, 22, 32.2);
    const isSeenInto = async (field) => isClear((await read({ [field]: [almost] })).scene, [0, 10.5], [15, 10.5]);
    expect([await isSeenInto("line_of_sight"), await isSeenInto("objects_line_of_sight")]).toEqual([true, false]);
  });

  test("lets no sight through the rounding between a wall and its door", async () => {
    const { scene } = await read({
      line_of_sight: [spots(25, 30, 25, 33.499999)],
      portals: [{ bounds: spots(25, 33.500001, 25, 38), closed: true }],
    });
    expect(look(scene, { from: "A4", to: "J4" }).blocked).toBe(true);
  });

  test.each(["png", "jpeg", "webp"])("keeps a %s picture", async (type) => {
    const image = pictureOf(40, 32, type).toString("base64");
    expect((await read({ image })).scene.data.picture).toEqual({ src: `data:image/${type};base64,${image}` });
  });

  test("opens without a picture that is a path", async () => {
    const { scene, notes } = await read({ image: "../../secret.png" });
    expect(scene.data.picture).toBeUndefined();
    expect(notes.join()).toMatch(/is a path/);
  });

  test("counts what it leaves", async () => {
    const lights = [{ position: { x: 0, y: 0 }, range: 0 }];
    const { notes } = await read({ line_of_sight: [[], spots(1, 1, 1, 1)], lights });
    expect(notes.at(-1)).toBe("Left behind: walls and portals of no length (2), lights of no range (1).");
  });

  test("names the line and field of a fault", async () => {
    const text = '{"format": 0.3,\n"resolution": {\n"map_size": {"x": 5,\n"y": "tall"}}}';
    expect(await refusalsOf("map.uvtt", text)).toEqual([
      'map.uvtt:4: resolution.map_size.y: must be a number; this is the text "tall"',
    ]);
  });
});

describe("writing Universal VTT", () => {
  const line = (x, from, to) => [from, to].map((y) => [x, y]);
  const scene = createScene({
    unit: "m",
    size: [15, 9],
    terrain: [
      { type: "wall", line: line(6, 0, 3) },
      { type: "door", line: line(6, 3, 4.5), secret: true },
      { type: "window", line: line(6, 4.5, 6) },
      { type: "curtain", line: line(6, 6, 7.5) },
      { type: "glass", line: line(6, 7.5, 9) },
      { type: "force", line: line(9, 0, 9) },
      { type: "rock", rect: [10, 1, 2, 2] },
      { type: "wall", line: line(3, 0, 9), height: 1 },
      { type: "woods", circle: [12, 7, 1] },
    ],
    lights: [{ at: [3, 3], radius: 3, dimRadius: 6, colour: "#112233" }],
    creatures: [{ id: "ada", at: [1, 1] }],
  });
  const { text, notes } = writeUvtt(
    scene,
    { base64: pictureOf(10, 6).toString("base64"), pixelsPerSquare: 1 },
    "dd2vtt",
  );

  test("gives a map with the same clear lines and lights", async () => {
    const back = (await open("map.dd2vtt", text)).scene;
    const points = Array.from({ length: 60 }, (_, i) => [(i % 10) + 0.43, Math.floor(i / 10) + 0.51]);
    const linesOn = (map, scale) =>
      points.flatMap((a) => points.map((b) => isClear(map, ...[a, b].map((point) => point.map((n) => n * scale)))));
    const outsideRock = (_, i) => ![Math.floor(i / 60), i % 60].includes(17);
    expect(linesOn(back, 5).filter(outsideRock)).toEqual(linesOn(scene, 1.5).filter(outsideRock));
    expect(back.data.lights).toMatchObject([{ at: [10, 10], radius: 10, dimRadius: 20, colour: "#112233" }]);
    expect(back.data.terrain.flatMap(({ id }) => id ?? [])).toEqual(["door-1", "window-1"]);
  });

  test("says what the format cannot hold", () => {
    expect(notes).toEqual([
      "Universal VTT has a grid and no scale: each of its squares stands for 1.5 m.",
      "Secret doors (1) become plain doors, which players can find.",
      "Windows (1) become open portals. Foundry's importer makes windows of them, but PlanarAlly and MapTool let creatures through.",
      "Pieces of `curtain` (1) become full walls.",
      "Left behind: glass (1), wall of force (1), low walls (1), woods (1), creatures (1).",
    ]);
  });
});

test("a house pack's gate is exported as a door", () => {
  const gate = {
    summary: "A portcullis.",
    form: "line",
    look: { texture: "door", colour: "#555555" },
    opens: { open: "raised" },
    settings: { raised: { kind: "flag", default: false, summary: "It is up." } },
  };
  const terrain = [false, true].map((raised, x) => ({
    type: "gate",
    raised,
    line: [
      [x, 0],
      [x, 5],
    ],
  }));
  const scene = createScene({
    unit: "ft",
    size: [10, 10],
    grid: {},
    rules: [{ name: "keep", terrain: { gate } }],
    terrain,
  });
  const { text, notes } = writeUvtt(scene, { base64: "", pixelsPerSquare: 1 });
  expect(JSON.parse(text).portals.map(({ closed }) => closed)).toEqual([true, false]);
  expect(notes).toContain("Pieces of `gate` (2) become plain doors.");
});
