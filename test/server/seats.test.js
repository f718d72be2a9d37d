import { describe, expect, it } from "vitest";
import { DONE, dataUrl, FIELD, pngOf, tableOf } from "./fixtures.js";
import { http, linkOf, rawSocket, serve, until } from "./harness.js";

/** A wall across the field keeps the party and the orc apart. */
const SPLIT = {
  ...FIELD,
  terrain: [
    {
      type: "wall",
      line: [
        [50, 0],
        [50, 100],
      ],
    },
  ],
};

const move = (who, ...path) => ({ do: "move", who, path });
const placeOf = (connection, id) => tableOf(connection).scene.creatureById.get(id)?.data.at;
const idsIn = (connection) =>
  tableOf(connection)
    .scene.creatures.map(({ id }) => id)
    .sort();
const logOf = (connection) => connection.getSnapshot().log.map(({ text }) => text);

async function seated(scene = SPLIT) {
  const server = await serve();
  const table = await server.addTable(scene);
  const master = await server.gameMaster(table);
  const sit = async (plan) => server.seat(await server.api.addSeat(table, plan));
  return { server, table, master, sit };
}

/** Resolves once the page has heard all that the server had to tell it. */
const caughtUp = (seat) => seat.undo();

describe("a seat", () => {
  it("for a side holds one that is hidden from players only if it names it, or no game master is there to run it", async () => {
    const spy = { id: "spy", side: "party", at: "S20", hidden: true };
    const { server, table, sit } = await seated({ ...SPLIT, creatures: [...SPLIT.creatures, spy] });
    const [side, screen] = [await sit({ side: "party" }), await sit({ side: "party", screen: true })];
    for (const seat of [side, screen]) expect(idsIn(seat)).toEqual(["ada", "bo"]);
    expect((await side.send(move("spy", "S19"))).status).toBe("refused");
    expect(idsIn(await sit({ side: "party", creatures: ["spy"] }))).toContain("spy");

    await server.api.changeTable(table, { sealed: true });
    await Promise.all([side, screen].map(caughtUp));
    expect([idsIn(side), idsIn(screen)]).toEqual([
      ["ada", "bo", "spy"],
      ["ada", "bo"],
    ]);
  });

  it("moves its own creatures, and does nothing else", async () => {
    const { master, sit } = await seated();
    const ada = await sit({ creatures: ["ada"] });
    const screen = await sit({ side: "party", screen: true });
    const others = [
      move("bo", "B3"),
      move("orc", "S20"),
      { ...move("ada", "T1"), overrule: true },
      { do: "place", who: "ada", at: "T1" },
      { do: "remove", who: "bo" },
      { do: "edit", remove: { creatures: ["orc"] } },
      { do: "reveal" },
      { do: "pause", paused: true },
      { do: "dice", typed: true },
      { do: "start-encounter" },
      { do: "fly" },
    ];
    for (const action of others) expect([action, (await ada.send(action)).status]).toEqual([action, "refused"]);
    expect((await screen.send(move("ada", "B1"))).status).toBe("refused");
    await master.redo();
    expect(tableOf(master).canUndo).toBe(false);

    expect(await ada.send(move("ada", "B1"))).toEqual(DONE);
    expect((await ada.undo()).reason).toBe("Only the game master can undo.");
    await caughtUp(screen);
    expect([placeOf(ada, "ada"), placeOf(screen, "ada")]).toEqual([
      [7.5, 2.5],
      [7.5, 2.5],
    ]);
  });

  it("for a side holds those who join it later, and keeps its view when the last has left", async () => {
    const { master, sit } = await seated();
    const foes = await sit({ side: "foes" });
    await master.send({ do: "edit", add: { creatures: [{ id: "wolf", side: "foes", at: "T1" }] } });
    expect(await foes.send(move("wolf", "T2"))).toEqual(DONE);
    for (const who of ["wolf", "orc"]) expect(await foes.send({ do: "remove", who })).toEqual(DONE);
    expect(tableOf(foes).view).toMatchObject({ sides: ["foes"], controls: [] });
  });

  it("needs creatures or a side that the scene has", async () => {
    const { server, table } = await seated();
    await expect(server.api.addSeat(table, { creatures: ["adda"] })).rejects.toThrow("did you mean `ada`");
    await expect(server.api.addSeat(table, { side: "fees" })).rejects.toThrow("did you mean `foes`");
    await expect(server.api.addSeat(table, { screen: true })).rejects.toThrow("needs a creature or a side");
  });

  it("follows to another scene, or to other creatures, with the link that it has", async () => {
    const { server, table, sit } = await seated();
    const seat = await sit({ creatures: ["ada"] });
    const [{ id }] = await server.api.seats(table);
    const next = await server.addTable({ ...SPLIT, size: [200, 100] });
    await server.api.changeSeat(table, id, { table: next });
    await until(seat, ({ table }) => table.view.scene.size[0] === 200);
    await server.api.changeSeat(next, id, { plan: { creatures: ["orc"] } });
    await until(seat, ({ table }) => table.name === "orc");
    expect((await seat.send(move("ada", "B1"))).status).toBe("refused");
    expect(await server.api.seats(table)).toEqual([]);
  });

  it("catches up after a restart, with what it had explored, and its waiting move is made once", async () => {
    const { server, master, sit } = await seated();
    const ada = await sit({ creatures: ["ada"] });
    await master.send({ do: "reveal", sides: ["party"], rects: [[90, 0, 10, 10]] });
    await ada.send(move("ada", "B1"));
    const { explored } = tableOf(ada).view.squares;
    const log = logOf(ada);
    await server.stop();
    const waiting = ada.send(move("ada", "C1"));
    await server.restart();
    expect(await waiting).toEqual(DONE);
    expect(explored[0]).toBe("11111111110000000011");
    expect(tableOf(ada).view.squares.explored).toEqual(explored);
    expect(logOf(ada)).toEqual([...log, expect.stringContaining("C1")]);
  });

  it("forgets what an undone step showed it, in its view and its log", async () => {
    const { master, sit } = await seated({ ...SPLIT, terrain: [{ ...SPLIT.terrain[0], id: "gate", type: "door" }] });
    const ada = await sit({ creatures: ["ada"] });
    await ada.send(move("ada", "B1"));
    const knownNow = async () => {
      await caughtUp(ada);
      return { view: tableOf(ada).view, log: logOf(ada) };
    };
    const before = await knownNow();
    await master.send({ do: "door", door: "gate", open: true });
    const after = await knownNow();
    expect(idsIn(ada)).toContain("orc");
    expect(after.log.length).toBeGreaterThan(before.log.length);
    await master.undo();
    expect(await knownNow()).toEqual(before);
    await master.redo();
    expect(await knownNow()).toEqual(after);
  });

  it("takes back a move that revealed nothing, and leaves what others did meanwhile", async () => {
    const { master, sit } = await seated();
    const ada = await sit({ creatures: ["ada"] });
    const start = tableOf(ada).scene.creatureById.get("ada").at;
    await ada.send(move("ada", "B1"));
    await master.send(move("orc", "S20"));
    expect(await ada.send({ do: "take-back", who: "ada" })).toEqual(DONE);
    await master.redo();
    expect(tableOf(master).scene.creatureById.get("ada").at).toEqual(start);
    expect(placeOf(master, "orc")).toEqual([92.5, 97.5]);
  });

  it("gets the picture of a creature only while it knows of that creature", async () => {
    const creatures = FIELD.creatures.map((creature, i) => ({ ...creature, picture: dataUrl(pngOf(8 + i, 8)) }));
    const { server, table, master } = await seated({ ...SPLIT, creatures });
    const link = linkOf(server, await server.api.addSeat(table, { creatures: ["ada"] }));
    const statusFor = async (id) =>
      (await http(link, `/api/seat/pictures/${tableOf(master).scene.creatureById.get(id).data.picture}`)).status;
    expect([await statusFor("bo"), await statusFor("orc")]).toEqual([200, 404]);
    await master.send({ do: "place", who: "orc", at: "C3" });
    expect(await statusFor("orc")).toBe(200);
  });
});

describe("a ping", () => {
  it("reaches the game master and the seat's own side; the game master's reaches all", async () => {
    const { master, sit } = await seated();
    const pages = [master, ...(await Promise.all(["ada", "bo", "orc"].map((id) => sit({ creatures: [id] }))))];
    const heard = pages.map(() => []);
    for (const [i, page] of pages.entries()) page.onPing(({ from }) => heard[i].push(from ?? "game master"));
    for (const page of [pages[1], master]) {
      page.ping([10, 10]);
      await page.redo();
    }
    await Promise.all(pages.map((page) => page.redo()));
    const both = ["Ada", "game master"];
    expect(heard).toEqual([both, both, both, ["game master"]]);
  });
});

describe("a table with no game master", () => {
  it("seats every side, and is played from deployment on by the seats alone", async () => {
    const { server, table, master } = await seated();
    await master.send({ do: "pause", paused: true });
    await server.api.changeTable(table, { sealed: true });
    const [party, foes] = await Promise.all((await server.api.seats(table)).map((seat) => server.seat(seat)));
    expect(await party.send({ do: "place", who: "ada", at: "C1" })).toEqual(DONE);
    for (const seat of [party, foes]) expect(await seat.send({ do: "ready" })).toEqual(DONE);
    const [first, second] = tableOf(foes).view.encounter.waiting ? [party, foes] : [foes, party];
    expect((await second.send({ do: "end-turn" })).status).toBe("refused");
    expect(await first.send({ do: "end-turn" })).toEqual(DONE);
    expect(await second.send({ do: "end-turn" })).toEqual(DONE);
  });

  it("is shut to the host, also after a restart, until the seats are told", async () => {
    const { server, table, master, sit } = await seated();
    const foes = await sit({ side: "foes" });
    await server.api.changeTable(table, { sealed: true });
    await until(master, ({ status }) => status === "sealed");
    await server.restart();
    expect((await rawSocket(server, { table })).heard).toEqual([]);
    await expect(server.api.exportTable(table)).rejects.toThrow("no game master");
    await expect(server.api.createTable({ copyOf: table })).rejects.toThrow("no game master");
    await caughtUp(foes);
    expect(tableOf(foes).sealed).toBe(true);

    await server.api.changeTable(table, { sealed: false });
    await caughtUp(foes);
    expect(logOf(foes).at(-1)).toContain("sees the whole table");
    expect((await server.gameMaster(table)).getSnapshot().status).toBe("open");
  });
});
