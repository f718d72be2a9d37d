import { createCanvas } from "@napi-rs/canvas";
import { describe, expect, it } from "vitest";
import { DONE, dataUrl, pixelsOf, pngOf, tableOf } from "./fixtures.js";
import { http, linkOf, serve } from "./harness.js";

const [RED, GREEN, BLUE] = [0, 1, 2].map((channel) => [0, 0, 0].with(channel, 250));
const plain = (colour) => pngOf(40, 20, () => colour);
const file = (name, contents) => new File([Buffer.isBuffer(contents) ? contents : JSON.stringify(contents)], name);

async function colourAt(bytes, x, y) {
  const [red, green, blue, alpha] = (await pixelsOf(bytes))(x, y);
  return alpha < 9 ? "clear" : ["red", "green", "blue"][[red, green, blue].indexOf(Math.max(red, green, blue))];
}

/** Ada is in the hall, whose stairs lead up to the west of a wall. `unseen` is all that she never sees. */
const inn = (unseen) => ({
  name: "Inn",
  unit: "ft",
  size: [40, 20],
  grid: {},
  picture: { src: dataUrl(plain(RED)) },
  levels: [
    { id: "hall", elevation: 0 },
    { id: "loft", elevation: 10, picture: { src: dataUrl(pngOf(40, 20, (x) => (x < 20 ? GREEN : unseen))) } },
    { id: "vault", elevation: -10, ...(unseen === BLUE && { picture: { src: dataUrl(plain(unseen)) } }) },
  ],
  terrain: [
    { type: "stairs", cells: ["B1"], to: "loft" },
    { type: "wall", level: "loft", line: [0, 20].map((y) => [20, y]) },
  ],
  creatures: [{ id: "ada", side: "party", at: "G4" }],
});

async function seatedIn(server, scene) {
  const table = await server.addTable(scene);
  const info = await server.api.addSeat(table, { creatures: ["ada"] });
  const [seat, master] = [await server.seat(info), await server.gameMaster(table)];
  const tileOn = async (level) => (await http(linkOf(server, info), `/api/seat/tiles/0/0/0?on=${level}`)).body;
  return { table, seat, master, tileOn, link: linkOf(server, info) };
}
const UPSTAIRS = { do: "edit", replace: { creatures: [{ id: "ada", side: "party", at: "C3", level: "loft" }] } };

describe("a seat", () => {
  it("gets a level's picture once it is there, and nothing that differs where it has not seen", async () => {
    const server = await serve();
    const sentIn = async (unseen) => {
      const { seat, master, tileOn } = await seatedIn(server, inn(unseen));
      const now = async () => ({
        view: tableOf(seat).view,
        pictures: tableOf(seat).pictures.map(({ src: _random, ...picture }) => picture),
        tiles: await Promise.all(["hall", "loft", "vault", "_10", "_-10"].map(tileOn)),
      });
      const before = await now();
      expect(await master.send(UPSTAIRS)).toEqual(DONE);
      await expect.poll(() => tableOf(seat).view.scene.creatures[0].level).toBe("loft");
      return [before, await now()];
    };
    const [before, after] = await sentIn(BLUE);
    expect(await sentIn(RED)).toEqual([before, after]);
    expect([before, after].map(({ pictures }) => pictures.map(({ level }) => level))).toEqual([
      ["hall"],
      ["hall", "loft"],
    ]);
    expect(before.tiles.map(({ length }) => length > 0)).toEqual([true, false, false, false, false]);
    const [hall, loft] = after.tiles;
    const colours = [colourAt(hall, 30, 10), colourAt(loft, 10, 10), colourAt(loft, 30, 10)];
    expect(await Promise.all(colours)).toEqual(["red", "green", "clear"]);
  });

  it("gets none of an upper level's picture where that level is open air, but gets its stairs", async () => {
    const scene = inn(BLUE);
    const terrain = [
      { type: "stairs", cells: ["F1"], to: "loft" },
      { type: "floor", level: "loft", rect: [0, 0, 20, 20] },
    ];
    const { seat, master, tileOn } = await seatedIn(await serve(), { ...scene, terrain });
    await master.send(UPSTAIRS);
    await expect.poll(() => tableOf(seat).view.scene.creatures[0].level).toBe("loft");
    const loft = await tileOn("loft");
    const colours = [colourAt(loft, 10, 10), colourAt(loft, 27, 2), colourAt(loft, 33, 14)];
    expect(await Promise.all(colours)).toEqual(["green", "blue", "clear"]);
  });

  it("does not get a level's whole picture by way of a token, nor a ping on a level that it does not know", async () => {
    const { seat, master, link } = await seatedIn(await serve(), inn(BLUE));
    const { levels, creatures } = tableOf(master).game.scene;
    const { src } = levels[2].picture;
    expect(await master.send({ do: "edit", replace: { creatures: [{ ...creatures[0], picture: src }] } })).toEqual(
      DONE,
    );
    expect((await http(link, `/api/seat/pictures/${src}`)).status).toBe(404);
    const heard = [];
    seat.onPing(({ elevation = 0 }) => heard.push(elevation));
    for (const elevation of [-10, 0]) master.ping([5, 5], elevation);
    await expect.poll(() => heard).toEqual([0]);
  });
});

describe("the levels' pictures", () => {
  it("are changed by an edit, come back with undo, and last through a restart, a copy and an export", async () => {
    const server = await serve();
    const { table, master, tileOn } = await seatedIn(server, inn(BLUE));
    await master.send(UPSTAIRS);
    const { levels } = tableOf(master).game.scene;
    const setting = (src) => ({ do: "edit", set: { levels: levels.with(1, { ...levels[1], picture: { src } }) } });
    expect((await master.send(setting("loft.png"))).reason).toContain("not stored");
    expect(await master.send(setting((await server.api.addPicture(table, file("a.png", plain(BLUE)))).src))).toEqual(
      DONE,
    );
    expect(await colourAt(await tileOn("loft"), 10, 10)).toBe("blue");
    await master.undo();
    await server.restart();
    expect(await colourAt(await tileOn("loft"), 10, 10)).toBe("green");

    const copy = await server.api.createTable({ copyOf: table });
    const again = await server.api.importFiles([await server.api.exportTable(copy.id)]);
    const exported = JSON.parse(await (await server.api.exportTable(again.table.id)).text());
    expect([exported.picture, exported.levels]).toEqual([inn(BLUE).picture, inn(BLUE).levels]);
    const uvtt = await server.api.exportTable(table, "uvtt", "vault");
    expect([uvtt.name, JSON.parse(await uvtt.text()).image]).toEqual([
      "Inn vault.dd2vtt",
      plain(BLUE).toString("base64"),
    ]);
  });
});

describe("an upload", () => {
  const FOUNDRY = { width: 400, height: 200, padding: 0, grid: { size: 100 }, globalLight: true };
  async function bringIn(...files) {
    const server = await serve();
    const { table, notes } = await server.api.importFiles(files);
    const scene = JSON.parse(await (await server.api.exportTable(table.id)).text());
    const pictures = (scene.levels ?? [{}]).map(
      (level, i) => (level.picture ?? (i === 0 ? scene.picture : undefined))?.src,
    );
    return {
      scene,
      notes,
      pictures: pictures.map((src) => src && Buffer.from(src.split(",")[1], "base64")),
      server,
      table,
    };
  }

  it("stacks Universal VTT files by their names, in whatever order they come", async () => {
    const map = (colour) => ({ resolution: { map_size: { x: 4, y: 2 } }, image: plain(colour).toString("base64") });
    const { scene, pictures } = await bringIn(file("Tower 10.dd2vtt", map(RED)), file("Tower 9.dd2vtt", map(BLUE)));
    expect([scene.name, ...scene.levels.map(({ name }) => name)]).toEqual(["Tower", "Level 9", "Level 10"]);
    expect(pictures).toEqual([plain(BLUE), plain(RED)]);
  });

  it("gives a Foundry scene's levels their pictures: by file name, in another format, or by the level's name", async () => {
    const levels = ["Hall", "Loft", "Upper loft", "Roof"].map((name, i) => ({
      _id: name,
      name,
      elevation: { bottom: i * 10, top: i * 10 + 10 },
      background: { src: `worlds/Old%20Inn%20${i}.png` },
    }));
    const { pictures, notes } = await bringIn(
      file("inn_upper_loft.png", plain(BLUE)),
      file("Old Inn 1.jpeg", plain(GREEN)),
      file("inn.json", { ...FOUNDRY, levels }),
      file("old inn 0.PNG", plain(RED)),
      file("preview.png", plain(RED)),
    );
    expect(pictures).toEqual([plain(RED), plain(GREEN), plain(BLUE), undefined]);
    expect(notes.slice(-2).join()).toMatch(/no place for.*"preview.png".*"Old Inn 3.png" did not come/);
  });

  it("puts a picture together from tiles: placed, mirrored and turned", async () => {
    const tile = (src, x, fields) => ({
      x,
      y: 0,
      width: 100,
      height: 100,
      ...fields,
      texture: { src, ...fields?.texture },
    });
    const tiles = [
      tile("a/halves.png", 0),
      tile("a/halves.png", 100, { texture: { scaleX: -1 } }),
      tile("a/halves.png", 200, { rotation: 90 }),
      tile("a/lost.webp", 300),
    ];
    const halves = pngOf(40, 40, (x) => (x < 20 ? RED : BLUE));
    const { pictures, notes } = await bringIn(file("a.json", { ...FOUNDRY, tiles }), file("halves.png", halves));
    const pixel = await pixelsOf(pictures[0]);
    const topRight = [0, 1, 2, 3].map((i) => pixel((i + 0.75) * 512, 128)).map(([red, , , alpha]) => alpha && red > 99);
    expect([topRight, pixel(2.25 * 512, 384)[2] > 99]).toEqual([[false, true, true, 0], true]);
    expect(notes).toContain('Tiles are left out of the picture, as their files are missing: "lost.webp".');
  });

  it("takes an AVIF, and exports it as what other programs read", async () => {
    const canvas = createCanvas(60, 30);
    Object.assign(canvas.getContext("2d"), { fillStyle: "blue" }).fillRect(0, 0, 60, 30);
    const avif = await canvas.encode("avif", { speed: 10 });
    const { scene, pictures, server, table } = await bringIn(file("cave.avif", avif));
    expect([scene.size, scene.picture.src.slice(0, 15), pictures]).toEqual([[150, 75], "data:image/avif", [avif]]);
    const image = Buffer.from(
      JSON.parse(await (await server.api.exportTable(table.id, "uvtt")).text()).image,
      "base64",
    );
    expect([image.toString("latin1", 1, 4), await colourAt(image, 9, 9)]).toEqual(["PNG", "blue"]);
    avif.fill(1, avif.indexOf("ispe") + 8, avif.indexOf("ispe") + 16);
    await expect(server.api.importFiles([file("vast.avif", avif)])).rejects.toThrow("the limit is");
  });
});
