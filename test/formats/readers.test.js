// What a program that follows another tool's map relies on: each reader, the source's ids, and its coordinates.
import { describe, expect, test } from "vitest";
import {
  FileError,
  readDefiladeFile,
  readFoundryFile,
  readMovingAiFile,
  readSceneFile,
  readUvttFile,
} from "../../src/formats/index.ts";
import { look } from "../../src/index.ts";
import { act, startGame, viewOf } from "../../src/play/index.ts";
import { standalone } from "../../src/server/game-with-pictures.ts";
import { foundryScene, open, SCENE, spots, uvttMap } from "./files.js";

const json = (name, fields) => ({ name, text: JSON.stringify(fields) });
const padded = foundryScene({ padding: 0.25, walls: [{ c: [700, 400, 900, 400] }] });
const READERS = [
  ["scene", readDefiladeFile, { name: "a.yaml", text: SCENE }, [0, 0], 1],
  ["foundry", readFoundryFile, json("a.json", padded), [500, 300], 0.05],
  ["uvtt", readUvttFile, json("a.uvtt", uvttMap({ line_of_sight: [spots(22, 31, 24, 31)] })), [20, 30], 5],
  ["moving-ai", readMovingAiFile, { name: "a.map", text: "type octile\nheight 1\nwidth 2\nmap\n.@\n" }, [0, 0], 1],
];

describe.each(READERS)("the reader of %s", (format, read, source, origin, scale) => {
  test("gives what detection does, and says how its coordinates map", async () => {
    const reading = await read(source, { picture: "map.png" });
    expect(reading).toEqual(await readSceneFile(source, { picture: "map.png" }));
    expect(reading).toMatchObject({ format, coordinates: { origin, scale }, data: { picture: { src: "map.png" } } });
    if (scale !== 1) expect(reading.data.terrain[0].line[0]).toEqual([10, 5]);
  });

  test.each(READERS.filter(([other]) => other !== format))("refuses a file of %s", async (_, __, other) => {
    await expect(read(other)).rejects.toThrow(FileError);
  });
});

describe("Foundry's ids", () => {
  const square = (x, hole) => ({ type: "rectangle", x, y: 0, width: 100, height: 100, hole });
  const darkness = (modifier) => [{ type: "adjustDarknessLevel", system: { mode: 0, modifier } }];
  const fields = {
    darkness: 0.5,
    walls: [
      { _id: "srcWall", c: [1000, 0, 1000, 500] },
      { _id: "srcDoor", c: [1000, 500, 1000, 600], door: 1 },
      { _id: "srcGlass", c: [1000, 600, 1000, 700], sight: 0 },
      { _id: "srcNothing", c: [0, 0, 0, 0] },
    ],
    lights: [
      { _id: "srcLamp", x: 100, y: 100, config: { bright: 10 } },
      { _id: "srcGloom", x: 1800, y: 900, config: { bright: 5, negative: true } },
    ],
    regions: [
      { _id: "srcMud", name: "Mud", shapes: [square(0), square(300)], behaviors: [{ type: "dnd5e.difficultTerrain" }] },
      { _id: "srcHall", shapes: [square(500), square(600)], behaviors: darkness(0) },
      { _id: "srcPorch", shapes: [square(800)], behaviors: darkness(0) },
    ],
    tokens: [
      { _id: "srcAda", name: "Ada", x: 800, y: 200, disposition: 1 },
      { _id: "srcOrc", name: "Orc", x: 1200, y: 200 },
    ],
  };
  const read = (changes) => open("a.json", foundryScene({ ...fields, ...changes }));
  const linksOf = ({ sourceIds }) => sourceIds.map(({ sourceId, list, id }) => `${sourceId} ${list} ${id}`).sort();

  test("each lead to all that they became, split or merged", async () => {
    const opened = await read();
    expect(linksOf(opened)).toEqual([
      "srcAda creatures ada",
      "srcDoor terrain door-1",
      "srcGlass terrain window-1",
      "srcGloom terrain magical-darkness-1",
      "srcHall terrain dim-1",
      "srcLamp lights light-1",
      "srcMud terrain mud-1",
      "srcMud terrain mud-2",
      "srcOrc creatures orc",
      "srcPorch terrain dim-1",
      "srcWall terrain _wall-srcWall",
    ]);
    for (const { list, id } of opened.sourceIds) expect(opened.scene.data[list].map((each) => each.id)).toContain(id);
  });

  test("keep a wall's id the same when other walls come and go", async () => {
    const walls = [{ _id: "new", c: [0, 0, 100, 0] }, ...fields.walls];
    expect(linksOf(await read({ walls }))).toContain("srcWall terrain _wall-srcWall");
  });

  test("may be repeated, faulty or missing", async () => {
    const walls = ["a", "a", 7, "", "x".repeat(65), undefined].map((_id, i) => ({ _id, c: [i, 0, i, 100] }));
    const opened = await read({ walls, regions: [], lights: [], tokens: [] });
    expect(linksOf(opened)).toEqual(["a terrain _copy-1", "a terrain _wall-a"]);
    expect(opened.scene.data.terrain.filter(({ line }) => line)).toHaveLength(6);
  });

  test("are not spoken, and are never sent to a seat", async () => {
    const { scene } = await read();
    const { reasons } = look(scene, { from: "ada", to: "orc" });
    expect(reasons.map(({ source }) => source)).toContain("_wall-srcWall");
    expect(reasons.map(({ text }) => text).join()).not.toMatch("src");
    const seat = { creatures: ["ada"] };
    const { game } = act(startGame(scene, { seed: 1 }), { do: "reveal" });
    const view = viewOf(game, seat);
    expect(view.scene.terrain.map(({ type }) => type)).toContain("wall");
    const refusal = act(game, { do: "move", who: "ada", path: ["J3", "K3"] }, seat);
    expect(refusal.status).toBe("refused");
    expect(JSON.stringify([view, refusal])).not.toMatch("src");
  });

  test("stay in a table's export, unlike the ids that play gives", async () => {
    const { scene } = await read({ walls: [fields.walls[0], { c: [0, 0, 100, 0] }] });
    const { terrain } = standalone(undefined, "", startGame(scene, { seed: 1 }));
    expect(terrain.filter(({ line }) => line).map(({ id }) => id)).toEqual(["_wall-srcWall", undefined]);
  });
});
