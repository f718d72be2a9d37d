// `version-1.json` holds the rows that 0.1.0 stored for a short game, and the squares that it called explored after each
// step. Ada saw a marsh, a lamp and an open door, and walked off. Then the first two were removed and the door was shut.
// Her last move was undone.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { act, squareAt, viewOf } from "../../src/play/index.ts";
import { Database } from "../../src/server/store/database.ts";
import { MIGRATIONS } from "../../src/server/store/migrations.ts";
import { DONE, tableOf } from "./fixtures.js";
import { serve, temporaryFolder } from "./harness.js";

const { rows, explored } = JSON.parse(readFileSync(new URL("version-1.json", import.meta.url), "utf8"));
const [[TABLE]] = rows.tables;
const ADA = { creatures: ["ada"] };

async function serveOldFolder() {
  const data = temporaryFolder();
  const database = new Database(data, MIGRATIONS.slice(0, 1));
  for (const [table, all] of Object.entries(rows))
    for (const row of all) database.run(`INSERT INTO ${table} VALUES (${row.map(() => "?")})`, ...row);
  database.close();
  return serve({ data });
}

function expectExplored(game, step) {
  const { squares } = viewOf(game, ADA);
  const lost = explored[step].flatMap((text, row) =>
    [...text].flatMap((was, column) =>
      was === "1" && squareAt(squares, column, row) === "unknown" ? `${column},${row}` : [],
    ),
  );
  expect(lost, `after step ${step}`).toEqual([]);
  expect(squareAt(squares, 17, 7) === "unknown").toBe(step < 6);
}

test("a stored game opens with all that was explored, as it was last seen", async () => {
  const { game } = tableOf(await (await serveOldFolder()).gameMaster(TABLE));
  expectExplored(game, 5);
  const { terrain, lights } = viewOf(game, ADA).scene;
  expect([...new Set(terrain.map(({ type }) => type))].sort()).toEqual(["darkness", "door", "marsh", "rock", "wall"]);
  expect(terrain.find(({ type }) => type === "door").open).toBe(true);
  expect(lights.map(({ at }) => at)).toEqual([[7.5, 7.5]]);
});

test("its history can be undone and redone, also across new steps and a restart", async () => {
  const server = await serveOldFolder();
  let master = await server.gameMaster(TABLE);
  expect(await master.redo()).toEqual(DONE);
  expect(await master.send({ do: "move", who: "ada", to: "Q5" })).toEqual(DONE);
  const latest = tableOf(master).game;
  master.close();
  await server.restart();
  master = await server.gameMaster(TABLE);
  for (let step = 6; step >= 0; step--) {
    expect(await master.undo()).toEqual(DONE);
    expectExplored(tableOf(master).game, step);
  }
  for (let step = 0; step <= 6; step++) await master.redo();
  expect(tableOf(master).game).toEqual(latest);
});

test("the library takes a game of version 1, and refuses one from the future", () => {
  const game = JSON.parse(rows.snapshots[0][2]);
  expect(game.version).toBe(1);
  expectExplored(game, 0);
  expectExplored(act(game, { do: "door", door: "door", open: true }).game, 1);
  expect(act({ ...game, version: 3 }, { do: "pause", paused: true }).reason).toMatch("is 3, and this Defilade reads");
});
