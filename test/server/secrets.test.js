// Two games that differ only in what a seat does not know must look alike to it, to the byte.
import { describe, expect, it } from "vitest";
import { createScene } from "../../src/index.ts";
import { startGame } from "../../src/play/index.ts";
import { newGameWithPictures } from "../../src/server/game-with-pictures.ts";
import { Database } from "../../src/server/store/database.ts";
import { addTable } from "../../src/server/store/tables.ts";
import { DONE, dataUrl, pngOf } from "./fixtures.js";
import { http, linkOf, rawSocket, serve, temporaryFolder } from "./harness.js";

/** 20 by 10 squares of 60 pixels. Ada has the west half; a wall keeps the east from her. */
const [WIDTH, HEIGHT, WALL_PIXEL] = [1200, 600, 600];
const TILES = ["2/0/0", "1/0/0", "1/1/0", "0/0/0", "0/1/0", "0/2/0", "0/0/1", "0/1/1", "0/2/1", "3/0/0", "0/9/9"];

const wall = (from, to, more) => ({ type: "wall", line: [from, to], ...more });

function world({ terrain, lights, creatures, eastColour, notes }) {
  const png = pngOf(WIDTH, HEIGHT, (x, y) => (x < WALL_PIXEL ? [x % 256, y % 256, 0] : eastColour(x, y)));
  const ada = { id: "ada", side: "party", at: "H5", weapons: [{ name: "sword", kind: "melee", damage: "1d8" }] };
  const picture = { src: dataUrl(png) };
  return {
    name: "Crypt",
    description: notes,
    unit: "ft",
    size: [100, 50],
    grid: {},
    picture,
    terrain,
    lights,
    creatures: [...creatures, ada],
  };
}

const PLAIN = {
  scene: world({
    terrain: [wall([50, 0], [50, 50])],
    lights: [],
    creatures: [{ id: "orc", side: "foes", at: "T10" }],
    eastColour: () => [0, 0, 0],
    notes: "Nothing here.",
  }),
  meanwhile: [],
};

const TEEMING = {
  scene: world({
    terrain: [
      { type: "rubble", cells: ["K1:M4"] },
      wall([50, 0], [50, 20]),
      wall([50, 20], [50, 25], { id: "panel", type: "door", secret: true }),
      wall([50, 25], [50, 50]),
      wall([70, 0], [70, 30]),
    ],
    lights: [{ at: "R8", radius: 10 }],
    creatures: [
      { id: "lich", side: "dead", at: "K5", hp: 90, picture: dataUrl(pngOf(8, 8)) },
      { id: "orc", side: "foes", at: "L9", ac: 19 },
    ],
    eastColour: (x, y) => [255, (x * y) % 256, 255],
    notes: "The lich waits behind the panel.",
  }),
  meanwhile: [
    { type: "act", action: { do: "move", who: "lich", path: ["K6"] } },
    { type: "act", action: { do: "edit", add: { terrain: [{ type: "woods", cells: ["S1"] }] } } },
    { type: "undo" },
    { type: "redo" },
    { type: "act", action: { do: "move", who: "lich", path: ["K5"] } },
  ],
};

const ADAS_PLAY = [
  { do: "move", who: "ada", path: ["I5", "J5"] },
  { do: "move", who: "ada", path: ["K5"] },
  { do: "move", who: "ada", to: "M2" },
  { do: "move", who: "lich", path: ["L5"] },
  { do: "attack", who: "ada", target: "lich" },
  { do: "attack", who: "ada", target: "lick" },
  { do: "attack", who: "ada", square: "I4" },
  { do: "door", who: "ada", door: "panel", open: true },
  { do: "move", who: "ada", path: ["J6"] },
  { do: "take-back", who: "ada" },
];

/** Both games get the same dice, which a table made through the page would not. */
async function serveSeeded(scene) {
  const data = temporaryFolder();
  const { game, pictures } = await newGameWithPictures(createScene(scene));
  const database = new Database(data);
  const table = addTable(database, startGame(createScene(game.scene), { seed: 1 }), pictures);
  database.close();
  return { server: await serve({ data }), table, sources: pictures.map(({ src }) => src) };
}

/** Every message and response that Ada's seat gets, with the picture's random name and the date left out. */
async function record({ scene, meanwhile }) {
  const { server, table, sources } = await serveSeeded(scene);
  const link = linkOf(server, await server.api.addSeat(table, { creatures: ["ada"] }));
  const [master, seat] = [await rawSocket(server, { table }), await rawSocket(link)];
  const responses = [];
  const get = async (path) => {
    const { status, headers, body } = await http(link, path);
    responses.push({ status, headers: { ...headers, date: "" }, body: body.toString("base64") });
  };
  let request = 0;
  for (const action of ADAS_PLAY) {
    const heard = seat.heard.length;
    for (const step of meanwhile) expect(await master.ask({ ...step, request: ++request })).toEqual(DONE);
    await seat.drain();
    expect(seat.heard.slice(heard), "a hidden step sends nothing").toEqual(['{"type":"alive"}']);
    await seat.ask({ type: "act", request: ADAS_PLAY.indexOf(action) + 1, action });
  }
  for (const tile of TILES) await get(`/api/seat/tiles/${tile}`);
  for (const src of [sources[0], sources[1] ?? "picture-0"]) await get(`/api/seat/pictures/${src}`);
  await server.restart();
  const returned = await rawSocket(link);
  const messages = [...seat.heard, ...returned.heard].map((text) => text.replaceAll(sources[0], "picture"));
  return { messages, responses };
}

describe("a seat's bytes", () => {
  it("are the same in two games that differ only in what it does not know", async () => {
    const [plain, teeming] = [await record(PLAIN), await record(TEEMING)];
    expect(teeming.messages).toEqual(plain.messages);
    expect(teeming.responses).toEqual(plain.responses);

    const changes = plain.messages.map((text) => JSON.parse(text)).filter(({ type }) => type === "change");
    expect(changes.length).toBeGreaterThan(2);
    expect(changes.map(({ number }) => number)).toEqual(changes.map((_, i) => i + 1));
    expect(plain.responses.map(({ status }) => status).join(" ")).toBe(
      "200 200 204 200 200 204 200 200 204 204 204 404 404",
    );
  });

  it("differ once the secret is out", async () => {
    const { server, table } = await serveSeeded(TEEMING.scene);
    const link = linkOf(server, await server.api.addSeat(table, { creatures: ["ada"] }));
    const [master, seat] = [await server.gameMaster(table), await rawSocket(link)];
    const tile = async () => (await http(link, "/api/seat/tiles/0/1/0")).body;
    const before = await tile();
    expect(seat.heard.join()).not.toContain("lich");
    await master.send({ do: "door", door: "panel", open: true });
    await seat.drain();
    expect(seat.heard.join()).toContain("lich");
    expect((await tile()).equals(before)).toBe(false);
  });
});
