import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { TABLE_LIMITS } from "../../src/server/protocol.ts";
import { addRubble, DONE, dataUrl, FIELD, piecesOf, pngOf, tableOf } from "./fixtures.js";
import { http, serve, temporaryFolder, until } from "./harness.js";

const file = (name, contents) =>
  new File([typeof contents === "string" || Buffer.isBuffer(contents) ? contents : JSON.stringify(contents)], name);
const namesOf = (tables) => tables.map(({ name }) => name);
const [MAP, FACE] = [pngOf(200, 100), pngOf(16, 16)];
const PACK = { name: "frost", terrain: { rubble: { summary: "Frozen stones." } } };

/** Imports the files, and resolves to the notes, the scene, and a way to read its pictures. */
async function bringIn(server, files, level) {
  const { table, notes } = await server.api.importFiles(files, level);
  const { scene } = tableOf(await server.gameMaster(table.id)).game;
  const bytesOf = async (src) => (await http(server, `/api/tables/${table.id}/pictures/${src}`)).body;
  return { id: table.id, notes, scene, bytesOf };
}

describe("scenes", () => {
  it("start from each example", async () => {
    const { api, gameMaster } = await serve();
    const { examples } = await api.lobby();
    expect(examples[0].id).toBe("night-watch");
    for (const { id, name } of examples) {
      const master = await gameMaster((await api.createTable({ example: id })).id);
      expect(tableOf(master).game.scene.name).toBe(name);
    }
    await expect(api.createTable({ example: "../package" })).rejects.toThrow("no such example");
  });

  it("are renamed, copied, and listed with the last opened first", async () => {
    const { api, addTable, gameMaster } = await serve();
    const table = await addTable(FIELD);
    await api.changeTable(table, { name: "<b>Ford</b>" });
    const copy = await gameMaster((await api.createTable({ copyOf: table })).id);
    await copy.send(addRubble("a"));
    expect(namesOf((await api.lobby()).tables)).toEqual(["<b>Ford</b> (copy)", "<b>Ford</b>"]);
    const original = await gameMaster(table);
    expect(piecesOf(original)).toEqual([]);
    expect(tableOf(copy).game.dice.seed).not.toBe(tableOf(original).game.dice.seed);
    await original.undo();
    expect(namesOf((await api.lobby()).tables)).toEqual(["Field", "<b>Ford</b> (copy)"]);
  });

  it("come back after deletion and a restart, history and all, until their time is up", async () => {
    const server = await serve();
    const table = await server.addTable(FIELD);
    const master = await server.gameMaster(table);
    await master.send(addRubble("a"));
    await server.api.changeTable(table, { deleted: true });
    await until(master, ({ status }) => status === "gone");
    await server.restart();
    expect(await server.api.lobby()).toMatchObject({ tables: [], deleted: [{ id: table }] });
    await server.api.changeTable(table, { deleted: false });
    expect(await (await server.gameMaster(table)).undo()).toEqual(DONE);

    await server.api.changeTable(table, { deleted: true });
    const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + (TABLE_LIMITS.deletedDays + 1) * 86_400_000);
    await server.restart().finally(() => clock.mockRestore());
    expect((await server.api.lobby()).deleted).toEqual([]);
  });

  it("go out and come in again with their pictures and packs", async () => {
    const server = await serve();
    const scene = {
      ...FIELD,
      name: 'Ford "é"\r\n/',
      rules: ["concealment", "biomes", "skirmish", "packs/Frost.json"],
      picture: { src: "maps/ford.png" },
      terrain: [{ type: "rubble", cells: ["B2"] }],
      creatures: [{ id: "ada", at: "A1", picture: "ada.png" }],
    };
    const files = [file("ada.png", FACE), file("frost.json", PACK), file("ford.json", scene), file("ford.png", MAP)];
    const exported = await server.api.exportTable((await bringIn(server, files)).id);
    expect(exported.name).toBe("Ford -é----.json");
    expect(JSON.parse(await exported.text()).terrain).toEqual(scene.terrain);
    const again = await bringIn(server, [exported]);
    expect(again.scene.rules.at(-1)).toEqual(PACK);
    expect(await again.bytesOf(again.scene.picture.src)).toEqual(MAP);
    expect(await again.bytesOf(again.scene.creatures[0].picture)).toEqual(FACE);
  });

  it("go out as Universal VTT, with a painted picture and notes on what is lost", async () => {
    const server = await serve();
    const terrain = [
      {
        type: "wall",
        line: [
          [5, 0],
          [5, 20],
        ],
      },
      { type: "rubble", cells: ["C2"] },
    ];
    const exported = await server.api.exportTable(
      await server.addTable({ ...FIELD, size: [20, 20], terrain, creatures: [] }),
      "uvtt",
    );
    expect([exported.name, exported.notes]).toEqual(["Field.dd2vtt", [expect.stringContaining("rubble")]]);
    const { scene } = await bringIn(server, [exported]);
    expect(scene).toMatchObject({ size: [20, 20], picture: {}, terrain: [terrain[0]] });
  });

  it("take a stored picture by an edit, and no other", async () => {
    const { api, addTable, gameMaster } = await serve();
    const [table, other] = [await addTable(FIELD), await addTable(FIELD)];
    const master = await gameMaster(table);
    const { src, ...size } = await api.addPicture(table, file("map.png", MAP));
    expect(size).toEqual({ width: 200, height: 100 });
    expect(await master.send({ do: "edit", set: { picture: { src } } })).toEqual(DONE);
    for (const src of ["map.png", dataUrl(MAP), (await api.addPicture(other, file("map.png", MAP))).src])
      expect((await master.send({ do: "edit", set: { picture: { src } } })).reason).toContain("not stored");
  });
});

describe("an upload", () => {
  it("of a picture makes a table of its shape", async () => {
    const { scene, bytesOf } = await bringIn(await serve(), [file("Old mill.png", MAP)]);
    expect(scene).toMatchObject({ name: "Old mill", size: [150, 75], grid: {} });
    expect(await bytesOf(scene.picture.src)).toEqual(MAP);
  });

  it("of a Universal VTT map brings its picture", async () => {
    const resolution = { map_origin: { x: 0, y: 0 }, map_size: { x: 4, y: 2 }, pixels_per_grid: 50 };
    const map = {
      format: 0.3,
      resolution,
      line_of_sight: [
        [
          { x: 1, y: 0 },
          { x: 1, y: 2 },
        ],
      ],
      image: MAP.toString("base64"),
    };
    const { scene, bytesOf } = await bringIn(await serve(), [file("crypt.dd2vtt", map)]);
    expect(scene).toMatchObject({ name: "crypt", terrain: [{ type: "wall" }] });
    expect(await bytesOf(scene.picture.src)).toEqual(MAP);
  });

  it("of a Foundry scene opens one level if asked, and takes the picture that came with it", async () => {
    const server = await serve();
    const level = (_id, name) => ({ _id, name, background: { src: `worlds/${name}.webp` } });
    const walls = [{ c: [0, 0, 100, 0], levels: ["b"] }];
    const map = {
      name: "Tower",
      width: 200,
      height: 100,
      padding: 0,
      grid: { size: 50 },
      globalLight: true,
      walls,
      levels: [level("a", "Hall"), level("b", "Roof")],
    };
    const files = [file("tower.json", map), file("renamed.png", MAP)];
    const asked = await server.api.importFiles(files);
    expect(namesOf(asked.levels)).toEqual(["Hall", "Roof"]);
    const { scene, bytesOf } = await bringIn(server, files, asked.levels[1].id);
    expect(scene.terrain).toHaveLength(1);
    expect(await bytesOf(scene.picture.src)).toEqual(MAP);
  });

  it("makes the server read no file", async () => {
    const server = await serve();
    const [picture, pack] = ["map.png", "frost.json"].map((name) => join(temporaryFolder(), name));
    writeFileSync(picture, MAP);
    writeFileSync(pack, JSON.stringify(PACK));
    const naming = { ...FIELD, picture: { src: picture }, creatures: [{ id: "ada", at: "A1", picture }] };
    const { scene, notes } = await bringIn(server, [file("a.json", naming)]);
    expect([scene.picture, scene.creatures[0].picture]).toEqual([undefined, undefined]);
    expect(notes).toEqual([expect.stringContaining("did not come with the file")]);
    await expect(server.api.importFiles([file("a.json", { ...FIELD, rules: [pack] })])).rejects.toThrow(
      "needs the pack",
    );
    await expect(server.addTable({ ...FIELD, rules: [pack] })).rejects.toThrow("rules[0]");
  });

  const vast = Buffer.from(MAP);
  vast.writeUInt32BE(60_000, 16);
  vast.writeUInt32BE(60_000, 20);
  it.each([
    [[file("a.yaml", "unit: ft\nsize: [9, 9]\nterrain:\n  - type: wodds")], /^a\.yaml:4: .*did you mean `woods`/],
    [[file("a.json", '{"unit": ')], "not valid JSON"],
    [[file("a.json", FIELD), file("b.json", FIELD)], "one map at a time"],
    [[file("a.gif", "GIF89a")], "PNG, JPEG or WebP"],
    [[file("a.png", MAP.subarray(0, 40))], "damaged"],
    [[file("a.png", vast)], "the limit is"],
    [[], "Choose one map"],
  ])("that is bad gets a message and leaves nothing behind: %#", async (files, message) => {
    const { api } = await serve();
    await expect(api.importFiles(files)).rejects.toThrow(message);
    expect((await api.lobby()).tables).toEqual([]);
  });

  it("past the limit is refused before it is read", async () => {
    const headers = { "content-length": 2 ** 30 };
    const { status, body } = await http(await serve(), "/api/imports", { method: "POST", headers, body: "x" });
    expect([status, JSON.parse(body).messages]).toEqual([413, [expect.stringContaining("past the limit")]]);
  });
});
