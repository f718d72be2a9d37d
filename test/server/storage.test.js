// A full disk, a damaged file and a missing library, with a real server and database.
import { randomBytes } from "node:crypto";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { startServer } from "../../src/server/server.ts";
import { openLast } from "../../src/server/startup.ts";
import { Database } from "../../src/server/store/database.ts";
import { DATABASE_FILE } from "../../src/server/store/storage-error.ts";
import { folderWith } from "../cli/run.js";
import { addRubble, DONE, dataUrl, FIELD, piecesOf, pngOf, tableOf } from "./fixtures.js";
import { clientsOf, serve, temporaryFolder } from "./harness.js";

const PAGE_BYTES = 4096;
const namesOf = (tables) => tables.map(({ name }) => name);
const describeAs = (description) => ({ do: "edit", set: { description } });
const LONG = "A long way down. ".repeat(1500);

let terminal;
beforeEach(() => {
  terminal = vi.spyOn(console, "error").mockImplementation(() => undefined);
  return () => terminal.mockRestore();
});

async function start(data = temporaryFolder()) {
  const server = await startServer({ data, port: 0 });
  let closing;
  const stop = () => (closing ??= server.close());
  onTestFinished(stop);
  return { ...server, ...clientsOf(server.link), data, stop };
}

describe("on a full disk", () => {
  const picture = { src: dataUrl(pngOf(300, 300, () => randomBytes(3))) };

  /** SQLite takes no lower a limit than the pages that it has. */
  async function fullServer() {
    const server = await start();
    const [old, painted, field] = [
      await server.addTable({ ...FIELD, name: "Old" }),
      await server.addTable({ ...FIELD, name: "Painted", picture }),
      await server.addTable(FIELD),
    ];
    await server.api.changeTable(old, { deleted: true });
    server.registry.database.all("PRAGMA max_page_count = 1");
    return { server, painted, field, master: await server.gameMaster(field) };
  }

  it("a write says so, and changes nothing in memory or on disk", async () => {
    const { server, field, master } = await fullServer();
    expect(await master.send(addRubble("a"))).toEqual(DONE);
    const { game } = tableOf(master);
    expect((await master.send(describeAs(LONG))).reason).toContain("disk is full");
    await expect(server.addTable({ ...FIELD, picture })).rejects.toMatchObject({ status: 507 });
    expect(terminal.mock.calls.flat()).toEqual(Array(2).fill(expect.stringContaining("the disk is full")));
    expect(server.registry.table(field).game).toEqual(game);
    expect(await master.send(addRubble("b"))).toEqual(DONE);

    await server.stop();
    const again = await start(server.data);
    expect(tableOf(await again.gameMaster(field)).game).toEqual(tableOf(master).game);
    expect(piecesOf(master)).toEqual(["a", "b"]);
    const { tables, deleted } = await again.api.lobby();
    expect([namesOf(tables), namesOf(deleted)]).toEqual([["Field", "Painted"], ["Old"]]);
  });

  it("scenes open and export when no write succeeds", async () => {
    const { server, painted } = await fullServer();
    server.registry.database.all("PRAGMA query_only = ON");
    expect(tableOf(await server.gameMaster(painted)).scene.data.name).toBe("Painted");
    expect(JSON.parse(await (await server.api.exportTable(painted)).text()).picture).toEqual(picture);
  });

  it("deleting a scene makes room, and can be undone until the room is needed", async () => {
    const { server, painted, master } = await fullServer();
    await master.send(describeAs(LONG));
    await server.api.changeTable(painted, { deleted: true });
    await server.api.changeTable(painted, { deleted: false });
    expect((await master.send(describeAs(LONG))).reason).toContain("disk is full");

    await server.api.changeTable(painted, { deleted: true });
    expect(await master.send(describeAs(LONG))).toEqual(DONE);
    expect(namesOf((await server.api.lobby()).deleted)).toEqual(["Old"]);
    expect(statSync(join(server.data, DATABASE_FILE)).size).toBeLessThan(picture.src.length / 2);
  });
});

describe("a damaged database", () => {
  /** Overwrites, from `offset` on, the page that holds `text`. */
  function damage(data, text, offset = 0) {
    const file = join(data, DATABASE_FILE);
    const bytes = readFileSync(file);
    const at = bytes.indexOf(text);
    expect(at).toBeGreaterThan(0);
    const page = at - (at % PAGE_BYTES);
    writeFileSync(file, bytes.fill(0xff, page + offset, page + PAGE_BYTES));
    return () => readFileSync(file).equals(bytes);
  }

  it.each([
    ["that SQLite notices", 0],
    ["that leaves bytes which are no text", 4],
  ])("sets aside the one scene with damage %s", async (_, offset) => {
    const first = await serve();
    const field = await first.addTable(FIELD);
    const crypt = await first.addTable({ ...FIELD, name: "Crypt", description: `${LONG}HERE${LONG}` });
    await first.stop();
    const isUntouched = damage(first.data, "HERE", offset);

    const server = await start(first.data);
    expect((await openLast(server)).table).toBe(field);
    expect(terminal.mock.calls).toEqual([[expect.stringContaining('The scene "Crypt" is damaged')]]);
    expect((await server.gameMaster(crypt)).getSnapshot().status).toBe("gone");
    const { tables, deleted } = await server.api.lobby();
    expect([namesOf(tables), namesOf(deleted)]).toEqual([["Field"], ["Crypt (damaged)"]]);
    await expect(server.api.changeTable(crypt, { deleted: false })).rejects.toThrow("put back a copy");
    expect(isUntouched()).toBe(true);
    expect(await (await server.gameMaster(field)).send(addRubble("a"))).toEqual(DONE);
  });

  it("opens a scene whose seats or old steps are lost", async () => {
    const first = await serve();
    const field = await first.addTable(FIELD);
    const { path } = await first.api.addSeat(field, { side: "party" });
    await (await first.gameMaster(field)).send(addRubble("a"));
    await first.stop();
    const database = new Database(first.data);
    database.run("UPDATE steps SET events = '[{'");
    database.close();
    damage(first.data, `${path.split("#")[1]}{`);
    const master = await (await serve({ data: first.data })).gameMaster(field);
    expect([piecesOf(master), tableOf(master).seats]).toEqual([["a"], []]);
  });

  it("is refused, untouched, when the list of scenes is lost", async () => {
    const first = await serve();
    await first.addTable(FIELD);
    await first.stop();
    const isUntouched = damage(first.data, first.key);
    await expect(serve({ data: first.data })).rejects.toThrow("`defilade.sqlite` is damaged: put back a copy");
    expect(isUntouched()).toBe(true);
  });
});

it("syncs through the drive's cache", () => {
  const database = new Database(temporaryFolder());
  const settings = ["fullfsync", "checkpoint_fullfsync"].map((name) => database.first(`PRAGMA ${name}`)[name]);
  database.close();
  expect(settings).toEqual([1, 1]);
});

it("a folder in the database's place is named", () => {
  const data = temporaryFolder();
  mkdirSync(join(data, DATABASE_FILE));
  expect(() => new Database(data)).toThrow("check that it is a file");
});

it("a stored game whose pack has a mistyped placeholder opens, and plays on", async () => {
  const server = await serve();
  const rules = ["skirmish", { name: "house", sentences: { thinEnough: { text: "{lenght}" } } }];
  const table = await server.addTable({ ...FIELD, rules });
  await server.restart();
  const master = await server.gameMaster(table);
  expect(await master.send({ ...addRubble("a"), set: { size: [200, 200] } })).toEqual(DONE);
  expect([piecesOf(master), tableOf(master).scene.data.rules]).toEqual([["a"], rules]);
});

it("without native libraries, only the commands that need one fail, and say why", () => {
  const { run } = folderWith({ "field.json": FIELD, "map.json": { ...FIELD, picture: { src: dataUrl(pngOf(8, 8)) } } });
  const without = (words) => run(words, { nodeFlags: ["--no-addons"] });
  expect(without("look field.json ada orc").status).toBe(0);
  expect(without("--help").status).toBe(0);
  expect(without("serve --data data --port 0").stderr).toMatch(/^SQLite, .* cannot be loaded .*Install .*\n$/);
  expect(without("render field.json a.png").stderr).toMatch(/^The canvas library.*Install .*\n$/);
  expect(without("serve map.json --data data --port 0").stderr).toMatch(/^The canvas library.*Install .*\n$/);
});
