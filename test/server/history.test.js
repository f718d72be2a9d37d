import { describe, expect, it } from "vitest";
import { serve, until } from "./harness.js";

const FIELD = { name: "Field", unit: "ft", size: [100, 100], grid: {}, creatures: [{ id: "ada", at: "A1" }] };
const wall = (id) => ({
  do: "edit",
  add: {
    terrain: [
      {
        id,
        type: "wall",
        line: [
          [50, 0],
          [50, 50],
        ],
      },
    ],
  },
});
const piecesOf = (connection) => connection.getSnapshot().table.scene.terrain.pieces.map(({ id }) => id);

describe("a table's history", () => {
  it("shows an edit by the time it is done, on every open page", async () => {
    const server = await serve();
    const table = await server.addTable(FIELD);
    const [one, other] = [await server.gameMaster(table), await server.gameMaster(table)];
    expect(await one.send(wall("a"))).toEqual({ status: "done" });
    expect(piecesOf(one)).toEqual(["a"]);
    await until(other, ({ table }) => table.canUndo);
    expect(piecesOf(other)).toEqual(["a"]);
  });

  it("undoes and redoes across a restart, and sends what was asked while the server was away", async () => {
    const server = await serve();
    const master = await server.gameMaster(await server.addTable(FIELD));
    await Promise.all(["a", "b", "c"].map((id) => master.send(wall(id))));
    await master.undo();
    await server.stop();
    await until(master, ({ status }) => status === "away");
    const undone = master.undo();
    await server.restart();
    expect(await undone).toEqual({ status: "done" });
    expect(piecesOf(master)).toEqual(["a"]);
    await master.redo();
    await master.send(wall("d"));
    expect(piecesOf(master)).toEqual(["a", "b", "d"]);
    expect(await master.redo()).toEqual({ status: "refused", reason: "There is nothing to redo." });
  });
});
