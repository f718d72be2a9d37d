import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createScene } from "../../src/index.ts";
import { act } from "../../src/play/index.ts";
import { newGame } from "../../src/server/game-with-pictures.ts";
import { TABLE_LIMITS } from "../../src/server/protocol.ts";
import { Database } from "../../src/server/store/database.ts";
import { History } from "../../src/server/store/history.ts";
import { addTable } from "../../src/server/store/tables.ts";
import { addRubble, DONE, FIELD, piecesOf, tableOf } from "./fixtures.js";
import { rawSocket, serve, temporaryFolder, until } from "./harness.js";

describe("a table's history", () => {
  it("shows an edit by the time it is done, on every open page", async () => {
    const server = await serve();
    const table = await server.addTable(FIELD);
    const [one, other] = [await server.gameMaster(table), await server.gameMaster(table)];
    expect(await one.send(addRubble("a"))).toEqual(DONE);
    expect(piecesOf(one)).toEqual(["a"]);
    await until(other, ({ table }) => table.canUndo);
    expect(piecesOf(other)).toEqual(["a"]);
  });

  it("undoes and redoes across a restart, and sends what was asked while the server was away", async () => {
    const server = await serve();
    const master = await server.gameMaster(await server.addTable(FIELD));
    await Promise.all(["a", "b", "c"].map((id) => master.send(addRubble(id))));
    await master.undo();
    await server.stop();
    await until(master, ({ status }) => status === "away");
    const undone = master.undo();
    expect(master.getSnapshot().waiting).toBe(1);
    await server.restart();
    expect(await undone).toEqual(DONE);
    expect(piecesOf(master)).toEqual(["a"]);
    await master.redo();
    await master.send(addRubble("d"));
    expect(piecesOf(master)).toEqual(["a", "b", "d"]);
    expect(await master.redo()).toEqual({ status: "refused", reason: "There is nothing to redo." });
  });

  it("holds the end of a long log on the page, and refills it as undoing drains it", async () => {
    const server = await serve();
    const table = await server.addTable(FIELD);
    const master = await server.gameMaster(table);
    const { logEntries } = TABLE_LIMITS;
    const times = (count, ask) => Promise.all(Array.from({ length: count }, (_, i) => ask(i)));
    await times(logEntries + 100, (i) => master.send({ do: "pause", paused: i % 2 === 0 }));
    expect(master.getSnapshot().log).toHaveLength(logEntries);
    await times(logEntries - 100, () => master.undo());
    expect(master.getSnapshot().log).toHaveLength(200);
    expect(master.getSnapshot().log).toEqual((await server.gameMaster(table)).getSnapshot().log);
  });

  it("keeps no step for a refused action", async () => {
    const server = await serve();
    const master = await server.gameMaster(await server.addTable(FIELD));
    const outcome = await master.send({ do: "edit", add: { terrain: [{ type: "wodds" }] } });
    expect(outcome.reason).toContain("did you mean `woods`?");
    expect(tableOf(master).canUndo).toBe(false);
  });

  it("applies a repeated request once, also after a restart", async () => {
    const server = await serve();
    const table = await server.addTable(FIELD);
    const request = { type: "act", request: 1, action: addRubble(undefined) };
    for (const restart of [false, true, false]) {
      expect(await (await rawSocket(server, { table })).ask(request)).toEqual(DONE);
      if (restart) await server.restart();
    }
    const master = await server.gameMaster(table);
    expect(piecesOf(master)).toHaveLength(1);
    await (await rawSocket(server, { table, sender: "another-page" })).ask(request);
    await until(master, ({ table }) => table.game.scene.terrain.length === 2);
  });

  it("agrees with a plain list of states, however far it goes back and forth over its snapshots", () => {
    const moves = fc.tuple(fc.constantFrom("add", "add", "undo", "redo", "reopen"), fc.constantFrom(1, 3, 510));
    const start = newGame(createScene(FIELD));
    const database = new Database(temporaryFolder());
    const check = (script) => {
      const table = addTable(database, start, []);
      let history = new History(database, table);
      let [names, head, count] = [["Field"], 0, 0];
      const step = (move) => {
        if (move === "add") {
          const text = `step ${++count}`;
          const { game } = act(history.game, { do: "edit", set: { name: text } });
          history.add({ game, events: [{ text }] }, () => {});
          names = [...names.slice(0, ++head), text];
        } else if (move === "undo" ? head > 0 : move === "redo" && head < names.length - 1) {
          history.travel(move, () => {});
          head += move === "undo" ? -1 : 1;
        }
      };
      for (const [move, times] of [...script, ["reopen", 0]]) {
        for (let i = 0; i < times; i++) step(move);
        if (move === "reopen") history = new History(database, table);
        const log = history.latest(300, (events) => events.map(({ text }) => text));
        expect([history.game.scene.name, history.canRedo]).toEqual([names[head], head < names.length - 1]);
        expect(log).toEqual(names.slice(1, head + 1).slice(-300));
      }
    };
    // One transaction, so that thousands of steps wait for no disk.
    database.atomically(() => {
      const branchBelowSnapshot = [
        ["add", 510],
        ["undo", 20],
        ["add", 1],
      ];
      fc.assert(fc.property(fc.array(moves, { minLength: 4, maxLength: 8 }), check), {
        numRuns: 8,
        examples: [[branchBelowSnapshot]],
      });
    });
    database.close();
  });
});
