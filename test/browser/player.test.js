import { createCanvas } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { BLANK, DESKTOP, serve } from "./harness.js";
import { OUT_OF_REACH, seatPhone } from "./seats.js";

const bow = { name: "bow", kind: "ranged", bonus: 4, damage: "1d6", range: 100 };
const ADA = { id: "ada", name: "Ada", side: "party", at: "C3", hp: 10, weapons: [bow] };
const BO = { id: "bo", name: "Bo", side: "party", at: "C5" };
const ORC = { id: "orc", name: "Orc", side: "orcs", at: "H3", hp: 50 };

async function table(scene) {
  const server = await serve();
  const id = await server.addTable({ ...BLANK, ...scene });
  const master = await server.gameMaster(id);
  const log = () => master.getSnapshot().log.map(({ text }) => text);
  const join = (plan = { creatures: ["ada"] }, options = {}) => seatPhone(server, id, plan, options);
  return { server, id, master, log, join };
}

async function walk(phone, square) {
  await phone.tap(square);
  await phone.press("Go");
  await phone.hears(`moves to ${square}.`);
}

test("a finger's move waits for Go, can be taken back, and stops while the table is paused", async () => {
  const { master, log, join } = await table({ creatures: [ADA, BO] });
  const ada = await join();
  await ada.map.swipe(["C3", "D3", "E3"]);
  await expect.poll(() => ada.page.getByRole("region", { name: "Route" }).textContent()).toContain("10 ft");
  expect(log()).toEqual([]);
  await ada.press("Go");
  await expect.poll(log).toEqual(["Ada moves to E3."]);
  await ada.press("Take back move");
  await ada.hears("Ada takes back the move.");

  await ada.tap("D2");
  await ada.button("Go").waitFor();
  await master.send({ do: "pause", paused: true });
  await ada.says("Paused");
  await ada.button("Go").waitFor({ state: "detached" });
  await master.send({ do: "pause", paused: false });
  await ada.hears("Play goes on.");
  await walk(ada, "D2");
});

test("a tap on a foe gives the ruling, upright or on its side, and the card attacks", async () => {
  const { master, join } = await table({ creatures: [ADA, ORC] });
  await master.send({ do: "start-encounter", order: ["ada", "orc"] });
  const ada = await join();
  await ada.tap("H3");
  const card = ada.page.getByRole("region", { name: "Ada → Orc" });
  await expect.poll(() => card.textContent()).toMatch(/25 ft.*75% to hit.*Armor Class 10/);
  await ada.page.setViewportSize({ width: 780, height: 360 });
  for (const name of ["End turn", "Attack with bow"]) {
    const { x, y, width, height } = await ada.button(name).boundingBox();
    expect([x >= 0, y >= 0, x + width <= 780, y + height <= 360, height >= 44]).not.toContain(false);
  }
  await ada.press("Attack with bow");
  await expect.poll(() => master.getSnapshot().log.some(({ kind }) => kind === "attack")).toBe(true);
});

test("a shared screen shows what the side knows and its pings, and has nothing to press", async () => {
  const { join } = await table({ creatures: [ADA, BO] });
  const ada = await join();
  const screen = await join({ side: "party", screen: true }, { ...DESKTOP, isMobile: false });
  await walk(ada, "E3");
  await screen.hears("Ada moves to E3.");
  await ada.press("Ping");
  await ada.tap("D4");
  await screen.page.getByRole("status", { name: "Ping from Ada" }).getByText("Ada").waitFor();
  expect(await screen.page.getByRole("button").count()).toBe(0);
});

test("a phone that drops off catches up, and what it did meanwhile is done once", async () => {
  const { server, id, master, log, join } = await table({ creatures: [ADA, BO] });
  const ada = await join(undefined, { allowErrors: OUT_OF_REACH });
  let signal = true;
  let socket;
  await ada.page.routeWebSocket(/socket/, (opened) => {
    socket = opened;
    if (signal) opened.connectToServer();
    else opened.close();
  });
  await ada.page.reload();
  await ada.map.ready();

  signal = false;
  await socket.close();
  await ada.says("Reconnecting…");
  await expect.poll(async () => (await server.api.seats(id))[0].connected).toBe(false);
  await master.send({ do: "move", who: "bo", to: "F5" });
  await ada.tap("E3");
  await ada.press("Go");
  await ada.says("Not sent yet");
  await ada.tap("B2");
  await ada.press("Go");
  await ada.page.getByRole("alert").getByText("has not gone through yet").waitFor();

  signal = true;
  await ada.hears("Ada moves to E3.");
  await ada.page.getByText("Not sent yet").waitFor({ state: "detached" });
  await ada.map.frame();
  expect(await ada.page.getByRole("alert").count()).toBe(0);
  // The move that was not taken has kept its route.
  await ada.press("Cancel");
  await ada.press("Log");
  await ada.page.getByRole("log", { name: "Log" }).getByText("Bo moves to F5.").waitFor();
  expect(log()).toEqual(["Bo moves to F5.", "Ada moves to E3."]);
});

test("explored ground, and its part of the picture, outlast a reload and a restart", async () => {
  const torchbearer = { ...ADA, speed: 60, light: { radius: 10, dimRadius: 10 } };
  const { server, id, master, join } = await table({
    size: [60, 30],
    terrain: [{ type: "darkness" }],
    creatures: [torchbearer],
  });
  const canvas = createCanvas(600, 300);
  Object.assign(canvas.getContext("2d"), { fillStyle: "#ff0000" }).fillRect(0, 0, 600, 300);
  const { src } = await server.api.addPicture(id, new Blob([canvas.toBuffer("image/png")]));
  await master.send({ do: "edit", set: { picture: { src } } });
  const ada = await join(undefined, { allowErrors: OUT_OF_REACH, viewport: { width: 900, height: 700 } });
  const pictured = () =>
    Promise.all(["B3", "G4", "L3"].map((square) => ada.map.colourAt(square).then(([red, , blue]) => red > blue + 8)));

  await expect.poll(pictured).toEqual([true, false, false]);
  await walk(ada, "H3");
  await expect.poll(pictured).toEqual([true, true, false]);
  await server.stop();
  await ada.says("Reconnecting…");
  await server.restart();
  await ada.page.getByText("Reconnecting…").waitFor({ state: "detached" });
  await ada.page.reload();
  await ada.map.ready();
  await expect.poll(pictured).toEqual([true, true, false]);
});

test("zoomed out, a tap on the square beside a token means the square", async () => {
  const { join } = await table({ creatures: [ADA, { ...ORC, at: "T3" }] });
  const ada = await join();
  expect((await ada.map.camera()).zoom).toBe(22);
  await walk(ada, "D3");
});

/** Whether a token in that square would show whole, clear of the map's buttons. */
async function isClear({ page, map }, square) {
  await map.frame();
  const [[x, y], { zoom }] = await Promise.all([map.pointOf(square), map.camera()]);
  const buttons = await page.locator(".map-buttons").boundingBox();
  return x > zoom / 2 && (x + zoom / 2 < buttons.x || (y + zoom / 2 < buttons.y && x + zoom / 2 < 390));
}

test("a creature that is picked from the row comes out from under the map's buttons", async () => {
  const { join } = await table({ creatures: [ADA, BO] });
  const party = await join({ side: "party" });
  const { x, y } = await party.page.locator(".map-buttons").boundingBox();
  const [from, bo] = await Promise.all(["E4", "C5"].map(party.map.pointOf));
  await party.page.mouse.move(from[0] - 200, from[1]);
  await party.page.mouse.down();
  await party.page.mouse.move(from[0] - 200 + x + 10 - bo[0], from[1] + y + 50 - bo[1], { steps: 3 });
  await party.page.mouse.up();
  expect(await isClear(party, "C5")).toBe(false);
  await party.press("Bo");
  await expect.poll(() => isClear(party, "C5")).toBe(true);
});

test("a foe that is newly seen is brought into view, though others do not fit", async () => {
  const creatures = [
    { ...ADA, at: "P3" },
    { ...ORC, at: "A3" },
  ];
  const { master, join } = await table({ size: [160, 70], creatures });
  const ada = await join();
  await master.send({ do: "edit", add: { creatures: [{ id: "imp", side: "orcs", at: "Y8" }] } });
  await expect.poll(() => isClear(ada, "Y8")).toBe(true);
  expect(await isClear(ada, "P3")).toBe(true);
});

test("a large creature is last seen in the square that names it", async () => {
  const { master, join } = await table({ creatures: [ADA, { ...ORC, size: 10, at: [40, 15] }] });
  const ada = await join();
  await master.send({ do: "edit", add: { terrain: [{ type: "darkness" }] } });
  await expect.poll(ada.clues).toBe("Ada last saw Orc at H3.");
});

test("the bar says that a creature is hiding, and moving silently", async () => {
  const { master, join } = await table({ creatures: [ADA] });
  const ada = await join();
  for (const name of ["hide", "move-silently"]) await master.send({ do: name, who: "ada" });
  await ada.page.getByText("10 hp · hiding · moving silently").waitFor();
});
