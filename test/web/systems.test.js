import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { editScene } from "../../src/play/edit.ts";
import { createScene } from "../../src/scene/scene.ts";
import "../../src/systems/preloaded.ts";
import { Connection } from "../../src/web/connection/connection.ts";
import { parseLink } from "../../src/web/connection/link.ts";
import { planLayout } from "../../src/web/scenes/layout-plan.ts";
import { serve, until } from "../server/harness.js";

const MAP = { name: "Hall", unit: "ft", size: [50, 50], grid: {} };

/** A d20 table, another page on it, and a page whose load of any system waits for the test. */
async function slowPage() {
  const server = await serve();
  const table = await server.addTable(MAP);
  const loading = {};
  const promise = new Promise((resolve, reject) => Object.assign(loading, { resolve, reject }));
  let isLoaded = false;
  const completed = [];
  const page = new Connection(parseLink(server.link), {
    WebSocket,
    query: { table },
    messageBytes: 10_000,
    load: ({ game }) => (game.scene.system && !isLoaded ? promise.then(() => (isLoaded = true)) : undefined),
    complete(state) {
      completed.push(state.game.scene.name);
      return state;
    },
  });
  onTestFinished(() => page.close());
  await until(page, ({ status }) => status === "open");
  return { page, other: await server.gameMaster(table), loading, completed };
}

test("messages wait in order behind a system that is loading", async () => {
  const { page, other, loading, completed } = await slowPage();
  const own = page.send({ do: "edit", set: { system: "5e", name: "A" } });
  await until(other, ({ table }) => table.game.scene.system);
  for (const name of ["B", "C"]) await other.send({ do: "edit", set: { name } });
  expect(completed).toEqual(["Hall"]);
  expect(page.getSnapshot().waiting).toBe(1);

  loading.resolve();
  expect(await own).toMatchObject({ status: "done" });
  await until(page, ({ table }) => table.game.scene.name === "C");
  expect([...new Set(completed)]).toEqual(["Hall", "A", "B", "C"]);
  expect(page.getSnapshot().log).toEqual(other.getSnapshot().log);
});

test("a system that does not arrive ends the connection, and says so", async () => {
  const { page, other, loading, completed } = await slowPage();
  const own = page.send({ do: "edit", set: { system: "5e" } });
  await until(other, ({ table }) => table.game.scene.system);
  await other.send({ do: "edit", set: { name: "B" } });
  loading.reject(new Error("offline"));
  expect(await own).toMatchObject({ status: "refused" });
  expect(page.getSnapshot().status).toBe("unloaded");
  expect(completed).toEqual(["Hall"]);
});

test("a change of game keeps what creatures have, but for what came with a house pack that does not fit", () => {
  const pack = {
    version: 2,
    name: "hexes",
    conditions: { cursed: { summary: "Unlucky." } },
    damageTypes: { rust: {} },
    cover: { grades: { half: { ac: 3 } } },
  };
  const weapons = [{ name: "claw", kind: "melee", damageType: "rust" }];
  const creatures = [{ id: "ada", at: "B2", conditions: ["cursed", "dodging"], saves: { dex: 2 }, weapons }];
  const scene = createScene({ ...MAP, system: "5e", rules: [pack], creatures });
  const { rules } = scene.data;
  expect(planLayout(scene, { system: "5e-2014", rules }).consequences).toEqual([]);

  const { edit, consequences } = planLayout(scene, { system: null, rules });
  expect(consequences).toEqual([
    "House packs that do not fit it are taken out: Hexes.",
    "Creatures lose the condition “cursed”: ada.",
    "Creatures lose the damage type “rust”: ada.",
  ]);
  const { data } = editScene(scene, JSON.parse(JSON.stringify(edit)), { lastId: 0 });
  expect(data.system).toBeUndefined();
  expect(data.creatures).toEqual([
    { id: "ada", at: "B2", conditions: ["dodging"], saves: { dex: 2 }, weapons: [{ name: "claw", kind: "melee" }] },
  ]);
});
