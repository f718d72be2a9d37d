// `version-1.json` holds the rows that 0.1.0 stored for a short game, and the squares that it called explored after each
// step. Ada saw a marsh, a lamp and an open door, and walked off. Then the first two were removed and the door was shut.
// Her last move was undone.
import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { act, squareAt, viewOf } from "../../src/play/index.ts";
import { Database } from "../../src/server/store/database.ts";
import { MIGRATIONS } from "../../src/server/store/migrations.ts";
import { addRubble, DONE, FIELD, tableOf } from "./fixtures.js";
import { serve, temporaryFolder } from "./harness.js";

const { rows, explored } = JSON.parse(readFileSync(new URL("version-1.json", import.meta.url), "utf8"));
const [[TABLE]] = rows.tables;
const ADA = { creatures: ["ada"] };

async function serveOldFolder(stored = rows) {
  const data = temporaryFolder();
  const database = new Database(data, MIGRATIONS.slice(0, 1));
  for (const [table, all] of Object.entries(stored))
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

test("the library takes a game of version 1", () => {
  const game = JSON.parse(rows.snapshots[0][2]);
  expect(game.version).toBe(1);
  expectExplored(game, 0);
  expectExplored(act(game, { do: "door", door: "door", open: true }).game, 1);
});

describe.each([
  [4, "is 4, and this Defilade reads games of versions 1 to 3: upgrade it"],
  [undefined, "is missing, and this Defilade reads games of versions 1 to 3: use a copy"],
  [0, "is 0, and"],
  [1.5, "is 1.5, and"],
  ["1", 'is "1", and'],
])("a game whose version is %j", (version, refusal) => {
  const game = { ...JSON.parse(rows.snapshots[0][2]), version };

  test("is refused by the library", () => {
    expect(act(game, { do: "pause", paused: true }).reason).toMatch(`version: ${refusal}`);
    expect(() => viewOf(game, ADA)).toThrow(refusal);
  });

  test("is left as it is by the server, which opens the other tables", async () => {
    const terminal = vi.spyOn(console, "error").mockImplementation(() => undefined);
    onTestFinished(() => terminal.mockRestore());
    const server = await serveOldFolder({ ...rows, snapshots: [[TABLE, 0, JSON.stringify(game)]] });
    const other = await server.addTable(FIELD);
    expect((await server.gameMaster(TABLE)).getSnapshot().status).toBe("gone");
    expect(terminal.mock.calls).toEqual([[expect.stringContaining(`left as it is: its version ${refusal}`)]]);
    expect((await server.api.lobby()).deleted.map(({ name }) => name)).toEqual(["Cellar (unknown version)"]);
    await expect(server.api.changeTable(TABLE, { deleted: false })).rejects.toThrow(refusal);
    expect(await (await server.gameMaster(other)).send(addRubble("a"))).toEqual(DONE);

    await server.stop();
    const database = new Database(server.data);
    onTestFinished(() => database.close());
    const stored = (from) => database.all(`SELECT * FROM ${from} WHERE table_id = ?`, TABLE).map(Object.values);
    expect([stored("snapshots"), stored("steps")]).toEqual([[[TABLE, 0, JSON.stringify(game)]], rows.steps]);
    expect(database.first("SELECT deleted_at FROM tables WHERE id = ?", TABLE)).toEqual({ deleted_at: null });
  });
});
