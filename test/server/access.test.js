import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { homeAddresses } from "../../src/server/listeners.ts";
import { ENDINGS, TABLE_LIMITS } from "../../src/server/protocol.ts";
import { addRubble, DONE, dataUrl, FIELD, piecesOf, pngOf, tableOf } from "./fixtures.js";
import { http, linkOf, rawSocket, serve, temporaryFolder, until } from "./harness.js";

async function seated(options) {
  const server = await serve(options);
  const table = await server.addTable({ ...FIELD, picture: { src: dataUrl(pngOf(40, 40)) } });
  const master = await server.gameMaster(table);
  const ada = await server.api.addSeat(table, { creatures: ["ada"] });
  return { server, table, master, ada };
}

const gameMastersRoutes = ({ table, master, ada }) => [
  ["GET", "lobby"],
  ["POST", "tables"],
  ["POST", "imports"],
  ["POST", "invitation"],
  ["PATCH", `tables/${table}`],
  ["GET", `tables/${table}/export/scene`],
  ["GET", `tables/${table}/export/uvtt`],
  ["POST", `tables/${table}/pictures`],
  ["GET", `tables/${table}/pictures/${tableOf(master).game.scene.picture.src}`],
  ["GET", `tables/${table}/seats`],
  ["POST", `tables/${table}/seats`],
  ["PATCH", `tables/${table}/seats/${ada.id}`],
  ["DELETE", `tables/${table}/seats/${ada.id}`],
  ["GET", `seat/../tables/${table}/seats`],
];

describe("keys", () => {
  it("open nothing when missing or wrong, and a seat's opens nothing of the game master's", async () => {
    const setting = await seated();
    const { server, table, master, ada } = setting;
    for (const [key, status] of [
      ["", 401],
      [`${server.key}0`, 401],
      [linkOf(server, ada).key, 403],
    ]) {
      for (const [method, path] of gameMastersRoutes(setting))
        expect([path, (await http({ ...server, key }, `/api/${path}`, { method })).status]).toEqual([path, status]);
    }
    const stranger = await rawSocket({ ...server, key: "wrong" }, { table });
    expect([await stranger.closed, stranger.heard]).toEqual([ENDINGS.denied, []]);
    const seat = await rawSocket(linkOf(server, ada), { table });
    expect(seat.heard.join()).not.toContain(tableOf(master).game.dice.seed);
    const whole = await http(linkOf(server, ada), `/api/seat/pictures/${tableOf(master).game.scene.picture.src}`);
    expect(whole.status).toBe(404);
  });

  it("stop working when revoked or renewed, and their connections end", async () => {
    const { server, table, master, ada } = await seated();
    const first = await server.seat(ada);
    await until(master, ({ table }) => table.seats[0].connected);
    const renewed = await server.api.changeSeat(table, ada.id, { newLink: true });
    await until(first, ({ status }) => status === "denied");
    const second = await server.seat(renewed);
    expect(second.getSnapshot().status).toBe("open");
    await server.api.revokeSeat(table, ada.id);
    await until(second, ({ status }) => status === "denied");
    expect((await second.send({ do: "end-turn" })).status).toBe("refused");
    await server.restart();
    for (const seat of [ada, renewed]) {
      expect((await server.seat(seat)).getSnapshot()).toMatchObject({ status: "denied", table: undefined });
      expect((await http(linkOf(server, seat), "/api/seat/tiles/0/0/0")).status).toBe(401);
    }
  });
});

describe("the game master's key", () => {
  it("outlasts a restart, unless a new one is asked for", async () => {
    const old = await serve();
    await old.restart();
    expect((await http(old, "/api/lobby")).status).toBe(200);
    await old.stop();
    const renewed = await serve({ data: old.data, newKey: true });
    expect((await http({ ...renewed, key: old.key }, "/api/lobby")).status).toBe(401);
  });
});

describe("addresses", () => {
  it("refuses a foreign Host or Origin, even with the key", async () => {
    const { server, table } = await seated();
    const foreign = [
      { host: `evil.test:${server.port}` },
      { host: "127.0.0.1:1" },
      { origin: "http://evil.test" },
      { origin: "http://127.0.0.1:1" },
      { origin: "null" },
    ];
    for (const headers of foreign) {
      for (const path of ["/", "/api/lobby"]) expect((await http(server, path, { headers })).status).toBe(403);
      await expect(rawSocket(server, { table }, { headers })).rejects.toThrow("403");
    }
    const own = { host: `LOCALHOST:${server.port}`, origin: `http://localhost:${server.port}` };
    expect((await http(server, "/api/lobby", { headers: own })).status).toBe(200);
  });

  it("listens beyond 127.0.0.1 only once players are invited", async () => {
    const server = await serve();
    const outside = { ...server, origin: `http://127.0.0.2:${server.port}` };
    await expect(http(outside, "/api/lobby")).rejects.toThrow("ECONNREFUSED");
    expect((await server.api.lobby()).origins).toEqual([]);
    for (const invited of await Promise.all([server.api.invite(), server.api.invite()]))
      expect(invited.origins).toEqual([outside.origin]);
    expect((await http(outside, "/api/lobby")).status).toBe(200);
    await server.restart();
    await expect(http(outside, "/api/lobby")).rejects.toThrow("ECONNREFUSED");
  });

  it("listens where it is told to", async () => {
    const server = await serve({ host: "127.0.0.3" });
    expect(server.origin).toBe(`http://127.0.0.3:${server.port}`);
    expect((await server.api.invite()).origins).toEqual([server.origin]);
  });

  it("answers to the public URL, and invites to it without listening further", async () => {
    const { server, ada } = await seated({ publicUrl: "https://Table.example.org/" });
    const headers = { host: "table.example.org", origin: "https://table.example.org" };
    expect((await rawSocket(linkOf(server, ada), {}, { headers })).heard).toHaveLength(1);
    expect((await server.api.invite()).origins).toEqual([headers.origin]);
    await expect(http({ origin: `http://127.0.0.2:${server.port}` }, "/")).rejects.toThrow("ECONNREFUSED");
    for (const publicUrl of ["table.example.org", "https://example.org/table", "ftp://example.org"])
      await expect(serve({ publicUrl })).rejects.toThrow("will not do as the public URL");
  });

  it("offers the home network's addresses, the likeliest first, and no public one", () => {
    const card = (address, more) => [{ address, family: "IPv4", internal: false, ...more }];
    const cards = {
      lo: card("127.0.0.1", { internal: true }),
      bridge: card("172.17.0.1"),
      wan: card("203.0.113.9"),
      wifi: [...card("fe80::1", { family: "IPv6" }), ...card("192.168.1.20")],
    };
    expect(homeAddresses(cards)).toEqual(["192.168.1.20", "172.17.0.1"]);
  });

  it("serves the page under a strict policy, and no file beside it", async () => {
    const folder = temporaryFolder();
    mkdirSync(join(folder, "page"));
    writeFileSync(join(folder, "page/index.html"), "<title>Defilade</title>");
    writeFileSync(join(folder, "secret.txt"), "secret");
    const { origin } = await serve({ page: join(folder, "page") });
    for (const path of ["/", "/play"]) {
      const { body, headers } = await http({ origin }, path);
      expect(body.toString()).toBe("<title>Defilade</title>");
      expect(headers["content-security-policy"]).toMatch(/^default-src 'none'; script-src 'self';/);
      expect(headers["content-security-policy"]).not.toMatch(/unsafe-|\*/);
    }
    for (const path of ["/../secret.txt", "/%2e%2e/secret.txt", "/..%2fsecret.txt", "/..\\secret.txt", "/%00", "/%"])
      expect([400, 404], path).toContain((await http({ origin }, path)).status);
  });
});

describe("a bad message ends its own connection only", () => {
  const TOO_BIG = 1009;
  const flood = Array(TABLE_LIMITS.seatBurst * 10).fill('{"type":"probe"}');
  it.each([
    ["not JSON", ["{"], ENDINGS.malformed],
    ["null", ["null"], ENDINGS.malformed],
    ["binary", [Buffer.from('{"type":"probe"}')], ENDINGS.malformed],
    ["an unknown type", ['{"type":"export"}'], ENDINGS.malformed],
    ["no request number", ['{"type":"act","action":{}}'], ENDINGS.malformed],
    ["an endless number", ['{"type":"ping","at":[1e999,0]}'], ENDINGS.malformed],
    ["deep nesting", ["[".repeat(40_000) + "]".repeat(40_000)], ENDINGS.malformed],
    ["oversized", [" ".repeat(TABLE_LIMITS.seatMessageBytes + 1)], TOO_BIG],
    ["a flood", flood, ENDINGS.flooding],
  ])("%s", async (_, messages, code) => {
    const { server, master, ada } = await seated();
    const [rude, polite] = [await rawSocket(linkOf(server, ada)), await rawSocket(linkOf(server, ada))];
    for (const message of messages) rude.socket.send(message);
    expect(await rude.closed).toBe(code);
    expect(await polite.drain()).toEqual({ type: "alive" });
    expect(await master.send(addRubble("a"))).toEqual(DONE);
  });

  it("is never sent by a page, which refuses it and goes on", async () => {
    const { master } = await seated();
    const description = "x".repeat(TABLE_LIMITS.gameMasterMessageBytes);
    expect((await master.send({ do: "edit", set: { description } })).reason).toContain("too much to send at once");
    await master.send(addRubble("a"));
    expect(piecesOf(master)).toEqual(["a"]);
  });

  it("drops a seat's oldest connection when it opens too many", async () => {
    const { server, ada } = await seated();
    const sockets = [];
    for (let i = 0; i <= TABLE_LIMITS.connectionsPerSeat; i++) sockets.push(await rawSocket(linkOf(server, ada)));
    expect(await sockets[0].closed).toBe(ENDINGS.replaced);
    expect(await sockets[1].drain()).toEqual({ type: "alive" });
  });
});
