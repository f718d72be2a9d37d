// What creatures saw while their scene was prepared is not for their players.
import { expect, test } from "vitest";
import { squareAt } from "../../src/play/index.ts";
import { FIELD, tableOf } from "./fixtures.js";
import { serve } from "./harness.js";

const NIGHTFALL = { do: "edit", add: { terrain: [{ type: "darkness" }] } };
const FORGOTTEN = ["unknown", 0];
const KEPT = ["remembered", 1];

test.each([
  ["only edits", [NIGHTFALL, { do: "place", who: "ada", at: "B1" }], FORGOTTEN],
  ["a move", [{ do: "move", who: "ada", path: ["B1"] }, NIGHTFALL], KEPT],
  ["ground revealed by hand", [NIGHTFALL, { do: "reveal", rects: [[0, 0, 5, 5]] }], KEPT],
])("the first seat after %s", async (_, actions, known) => {
  const server = await serve();
  const table = await server.addTable(FIELD);
  const master = await server.gameMaster(table);
  for (const action of actions) await master.send(action);
  const { view } = tableOf(await server.seat(await server.api.addSeat(table, { creatures: ["ada"] })));
  expect([squareAt(view.squares, 10, 10), view.marks.length]).toEqual(known);
});

test("a later seat takes nothing away", async () => {
  const server = await serve();
  const table = await server.addTable(FIELD);
  await server.api.addSeat(table, { creatures: ["bo"] });
  await (await server.gameMaster(table)).send(NIGHTFALL);
  const { view } = tableOf(await server.seat(await server.api.addSeat(table, { creatures: ["ada"] })));
  expect([squareAt(view.squares, 10, 10), view.marks.length]).toEqual(KEPT);
});
