import { expect, test } from "vitest";
import { ADA, ORC, openGame } from "./scenes.js";
import { seatPhone } from "./seats.js";

const levels = [
  { id: "hall", name: "Hall", elevation: 0 },
  { id: "gallery", name: "Gallery", elevation: 10 },
  { id: "cellar", name: "Cellar", elevation: -10 },
];
const terrain = [
  { type: "floor", level: "gallery", cells: ["A1:E8"] },
  { type: "stairs", to: "gallery", cells: ["B2"] },
  { type: "ladder", to: "cellar", cells: ["C6"] },
];
const HOUSE = { size: [50, 40], system: "5e", levels, terrain };

test("a phone climbs from the cellar to the gallery, and shoots down", async () => {
  const creatures = [
    { ...ADA, at: "D6", level: "cellar" },
    { ...ORC, at: "I4" },
  ];
  const { server, id, creature, game } = await openGame({ ...HOUSE, creatures });
  const { page, tap, press, hears } = await seatPhone(server, id, { name: "Ann", creatures: ["ada"] });
  await tap("C6");
  await press(/^Go up 10 ft · costs/);
  await hears("Ada moves to C6 (Hall)");
  const master = await server.gameMaster(id);
  const ahead = { id: "bo", name: "Bo", side: ADA.side, at: "B2", level: "gallery" };
  await master.play({ do: "edit", add: { creatures: [ahead] } });
  await page.getByRole("button", { name: /^Gallery.*Bo/ }).waitFor();
  await tap("B2");
  await page.getByRole("button", { name: /^Go up/ }).tap();
  await hears("(Gallery)");
  await tap("E4");
  await press("Go");
  await expect.poll(() => creature("ada")).toMatchObject({ at: [22.5, 17.5], level: "gallery" });
  await master.play({ do: "start-encounter", order: ["ada", "orc", "bo"] });
  await hears("An encounter begins");
  await press("Attack");
  await tap("I4");
  await expect.poll(() => game().encounter.spent.ada?.attacks).toBe(1);
});

test("the stairs' button counts the whole way, and a move that is not made keeps its route", async () => {
  const slope = [{ type: "hilly" }, { type: "ground", level: "hall", elevation: 5, cells: ["A1:G8"] }];
  const creatures = [{ ...ADA, at: "F2", speed: 25 }];
  const { server, id } = await openGame({ ...HOUSE, system: "d20", terrain: [...slope, ...terrain], creatures });
  const master = await server.gameMaster(id);
  await master.play({ do: "start-encounter", order: ["ada"] });
  await master.play({ do: "dice", typed: true });
  const { page, tap, press, button } = await seatPhone(server, id, { name: "Ann", creatures: ["ada"] });
  await tap("B2");
  expect(await button(/^Go up.* costs 30 ft/).isDisabled()).toBe(true);
  await tap("J2");
  await press("Go");
  await page.getByRole("dialog").waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("region", { name: "Route" }).getByText("Balance").waitFor();
});

test("one drag of the slider shows what a climb costs and makes it, and keys send a flier on at a height", async () => {
  const creatures = [{ ...ADA, flySpeed: 60 }];
  const { page, map, region, says, creature } = await openGame({ creatures });
  await map.click("C5");
  const { x, y, width, height } = await page.locator(".altitude .track").boundingBox();
  await page.mouse.move(x + 1, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 3, y + height / 2, { steps: 2 });
  await says(region("Route"), /^20 ft/);
  expect(creature("ada").altitude).toBeUndefined();
  await page.mouse.up();
  await expect.poll(() => creature("ada").altitude).toBe(20);
  await map.click("C5");
  await page.keyboard.press("Shift+U");
  await map.hover("H5");
  await says(region("Up and down"), "15 ft up");
  await map.click("H5");
  await expect.poll(() => creature("ada")).toMatchObject({ at: [37.5, 22.5], altitude: 15 });
});
