// The command itself, in a process of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it, onTestFinished } from "vitest";
import { addRubble, DONE, FIELD, piecesOf, pngOf, tableOf } from "./fixtures.js";
import { clientsOf, temporaryFolder, until } from "./harness.js";

const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** Resolves once the server has printed its links, or has ended. */
async function run(data, ...more) {
  const child = spawn(process.execPath, [MAIN, "serve", "--data", data, "--port", "0", ...more]);
  const ended = once(child, "close").then(([code]) => code);
  const stop = (signal = "SIGINT") => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(() => stop("SIGKILL"));
  let printed = "";
  const ready = new Promise((resolve) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (text) => {
        printed += text;
        if (printed.includes("Ctrl+C")) resolve();
      });
  });
  const code = await Promise.race([ready, ended]);
  const links = printed.match(/http:\S+#\w+/g) ?? [];
  const server = links[0] && clientsOf(links[0]);
  const openFirst = async () => server.gameMaster((await server.api.lobby()).tables[0].id);
  return { ...server, code, printed, links, stop, openFirst };
}

function sceneFile(scene = FIELD, file = join(temporaryFolder(), "field.json")) {
  writeFileSync(file, JSON.stringify(scene));
  return file;
}

describe("defilade serve", () => {
  it("opens on an example the first time, and on the last scene after that", async () => {
    const data = temporaryFolder();
    const first = await run(data);
    expect(first.links).toEqual([expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/#\w{36}$/)]);
    const { tables, examples } = await first.api.lobby();
    expect(tables.map(({ name }) => name)).toEqual([examples[0].name]);
    await first.gameMaster(await first.addTable(FIELD));
    expect(await first.stop()).toBe(0);
    expect((await run(data)).printed).toContain('serving "Field"');
  });

  it("loses no acknowledged edit when it is killed, applies none twice, and can still undo", async () => {
    const [data, file] = [temporaryFolder(), sceneFile({ ...FIELD, creatures: [] })];
    let server = await run(data, file);
    const { port } = new URL(server.origin);
    const master = await server.openFirst();
    const COUNT = 600;
    let acknowledged = 0;
    // With no ids, an edit that was applied twice would add a second piece.
    const edits = Array.from({ length: COUNT }, async (_, i) => {
      const outcome = await master.send({ do: "edit", add: { lights: [{ at: "A1", radius: i, lit: false }] } });
      acknowledged++;
      return outcome;
    });
    const radiiOf = (connection) => tableOf(connection).game.scene.lights.map(({ radius }) => radius);
    const upTo = (count) => Array.from({ length: count }, (_, i) => i);
    for (const killAfter of [40, 250, 530]) {
      await edits[killAfter];
      await server.stop("SIGKILL");
      await until(master, ({ status }) => status === "away");
      // On another port, where the first page cannot resend what was lost.
      const elsewhere = await run(data, file);
      expect(radiiOf(await elsewhere.openFirst()).slice(0, acknowledged)).toEqual(upTo(acknowledged));
      await elsewhere.stop("SIGKILL");
      server = await run(data, file, "--port", port);
    }
    expect(await Promise.all(edits)).toEqual(Array(COUNT).fill(DONE));
    expect(radiiOf(master)).toEqual(upTo(COUNT));
    await master.undo();
    expect(radiiOf(master)).toEqual(upTo(COUNT - 1));
  });

  it("goes on with a file that it has served, and keeps the play and the links when the file changes", async () => {
    const [data, file] = [temporaryFolder(), sceneFile({ ...FIELD, picture: { src: "map.png" } })];
    writeFileSync(join(file, "../map.png"), pngOf(20, 20));
    const keysOf = ({ links }) => links.map((link) => link.split("#")[1]);
    const serveFile = () => run(data, file, "--seat", "ada", "--seat", "foes");
    const first = await serveFile();
    expect(first.printed).toMatch(/Game master: http.*\n {2}Ada: http.*\/play#\w+\n {2}foes: http/);
    await first.stop();

    sceneFile({ ...FIELD, name: "Mended", picture: { src: "map.png" } }, file);
    const mended = await serveFile();
    expect(await mended.api.lobby()).toMatchObject({ tables: [{ name: "Mended" }], deleted: [] });
    await (await mended.openFirst()).send(addRubble("a"));
    await mended.stop();

    const resumed = await serveFile();
    expect(keysOf(resumed)).toEqual(keysOf(first));
    expect(piecesOf(await resumed.openFirst())).toEqual(["a"]);
    await resumed.stop();

    sceneFile({ ...FIELD, name: "Anew" }, file);
    const anew = await serveFile();
    expect(anew.printed).toContain("The earlier game is still among your scenes.");
    expect((await anew.api.lobby()).tables.map(({ name }) => name)).toEqual(["Anew", "Mended"]);
  });

  it("prints only seats, one a side, with no game master", async () => {
    const { links, printed } = await run(temporaryFolder(), sceneFile(), "--no-game-master");
    expect(links.map((link) => new URL(link).pathname)).toEqual(["/play", "/play"]);
    expect(printed).toMatch(/party: http.*\n {2}foes: http/);
  });

  it("says why it cannot start, and ends", async () => {
    const data = temporaryFolder();
    const other = createServer().listen(0, "127.0.0.1");
    onTestFinished(() => other.close());
    await once(other, "listening");
    const failure = (message) => ({ code: 1, printed: expect.stringMatching(message) });
    expect(await run(data, "--port", String(other.address().port))).toMatchObject(failure(/^port \d+ is in use/));
    expect(await run(data, sceneFile(), "--seat", "adda")).toMatchObject(failure(/did you mean `ada`/));
    expect(await run(data, "--host", "")).toMatchObject(failure(/is empty/));
    await run(data);
    expect(await run(data)).toMatchObject(failure(/another Defilade is already serving this folder/));
  });
});
