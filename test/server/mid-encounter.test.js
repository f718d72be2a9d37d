// `mid-encounter.sqlite.gz` is the database that 0.1.0 left in the first round of a fight. `mid-encounter.json` is what
// that release showed: its links, its logs, each seat's summary after each step, and how it played on.
//
// Ada charged the orc. The imp and the rat hid. Bo, in the dark, heard the imp and dropped prone. Cy laid darkness for
// two rounds. The orc hit Ada and walked off, which she may punish and it may take back. Its end of turn was undone.
// The scene's own pack adds a gate and brambles, and changes soft cover to +3 and a blinded defender's Armor Class to -5.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { DATABASE_FILE } from "../../src/server/store/storage-error.ts";
import { DONE, pixelsOf, tableOf } from "./fixtures.js";
import { http, linkOf, serve, temporaryFolder } from "./harness.js";
import { summaryOf } from "./summary.js";

const read = (name) => readFileSync(new URL(name, import.meta.url));
const then = JSON.parse(read("mid-encounter.json"));
const HEAD = then.steps.length - 2;

async function reopen() {
  const data = temporaryFolder();
  writeFileSync(join(data, DATABASE_FILE), gunzipSync(read("mid-encounter.sqlite.gz")));
  const server = await serve({ data });
  const master = await server.gameMaster(then.table);
  const seats = await Promise.all(then.seats.map((path) => server.seat({ path })));
  /** A refusal is answered after all that the seat was sent before it. */
  const summaries = async () => {
    await Promise.all(seats.map((seat) => seat.undo()));
    return seats.map((seat) => summaryOf(tableOf(seat)));
  };
  return { server, master, seats, summaries };
}

const logOf = (connection) => connection.getSnapshot().log.map(({ text }) => text);

test("it opens with the same links, logs, turn and offers", async () => {
  const { server, master, seats, summaries } = await reopen();
  expect(server.key).toBe(then.key);
  expect(seats.map((seat) => tableOf(seat).name)).toEqual(["Party", "Foes"]);
  expect([master, ...seats].map(logOf)).toEqual(then.logs);
  const [party, foes] = await summaries();
  expect([party, foes]).toEqual(then.steps[HEAD]);
  expect(party).toEqual(expect.arrayContaining(["round 1 ada bo cy [orc]", "ada may strike orc", "bo A7 12 prone"]));
  expect(tableOf(seats[1]).view.controls.find(({ id }) => id === "rat").hiding).toBe(true);

  expect((await seats[1].send({ do: "attack", who: "orc", target: "ada" })).reason).toBe(
    "orc has used its standard action this turn.",
  );
  expect((await seats[1].send({ do: "move", who: "orc", to: "O3" })).reason).toMatch("The gate is shut.");
});

test("its map and token pictures are served, and a seat's tiles show only what it has explored", async () => {
  const { server, master } = await reopen();
  const party = linkOf(server, { path: then.seats[0] });
  const pixelsAt = async (link, path) => pixelsOf((await http(link, `/api/${path}`)).body);
  const { picture, creatures } = tableOf(master).game.scene;
  const map = await pixelsAt(server, `tables/${then.table}/pictures/${picture.src}`);
  expect(map(10, 28)).toEqual([0, 200, 0, 255]);
  const orc = await pixelsAt(party, `seat/pictures/${creatures.find(({ id }) => id === "orc").picture}`);
  expect(orc(1, 1)).toEqual([0, 0, 200, 255]);

  const tile = await pixelsAt(party, "seat/tiles/0/0/0");
  expect(tile(18, 10).map((level) => level > 150)).toEqual([false, true, false, true]);
  expect(tile(14, 30)[3]).toBe(0);
});

test("the last move can still be taken back", async () => {
  const { seats, summaries } = await reopen();
  expect(await seats[1].send({ do: "take-back", who: "orc" })).toEqual(DONE);
  expect(await summaries()).toEqual(then.steps[HEAD - 1]);
});

test("it plays on as it would have, and its whole history can be undone and redone", async () => {
  const { server, master, summaries } = await reopen();
  expect(await master.redo()).toEqual(DONE);
  expect(await summaries()).toEqual(then.steps[HEAD + 1]);
  expect(await master.undo()).toEqual(DONE);

  for (const action of then.next.actions) expect(await master.send(action)).toEqual(DONE);
  const log = [...then.logs[0], ...then.next.log];
  expect(logOf(master)).toEqual(log);
  expect(await summaries()).toEqual(then.next.seats);

  for (const _ of then.next.actions) expect(await master.undo()).toEqual(DONE);
  for (let step = HEAD; step >= 0; step--) {
    expect(await summaries(), `after step ${step}`).toEqual(then.steps[step]);
    expect((await master.undo()).status).toBe(step > 0 ? "done" : "refused");
  }
  for (let step = 0; step < HEAD + then.next.actions.length; step++) expect(await master.redo()).toEqual(DONE);
  expect(await summaries()).toEqual(then.next.seats);

  master.close();
  await server.restart();
  expect(logOf(await server.gameMaster(then.table))).toEqual(log);
});
