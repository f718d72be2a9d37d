import { expect, test } from "vitest";
import { choose, listed, selectionOf, tick } from "./forms.js";
import { BLANK, openTable, serve } from "./harness.js";
import { seatPhone } from "./seats.js";

const switcherOf = (page) => page.getByRole("navigation", { name: "Levels" });
const shownOn = (page) => () => switcherOf(page).getByRole("button", { pressed: true }).getAttribute("aria-label");

const WALL = {
  type: "wall",
  line: [
    [50, 40],
    [80, 40],
  ],
};

test("a second level is built over the first, and the tools leave the first alone", async () => {
  const { page, map, game } = await openTable({
    ...BLANK,
    terrain: [WALL],
    creatures: [{ id: "orc", name: "Orc", at: "O6" }],
  });
  const terrain = listed(game, "terrain");
  await page.keyboard.press("b");
  await choose(page, "Stairs");
  await map.drag([
    [50, 20],
    [55, 30],
  ]);
  await expect.poll(shownOn(page)).toBe("Ground: Orc");
  await page.keyboard.press("PageUp");
  await choose(page, "Floor");
  // Another level or shape ends a drag, and nothing comes of it.
  for (const keys of [
    ["PageDown", "PageUp"],
    ["3", "2"],
  ]) {
    await map.hold([50, 20], [70, 30]);
    await page.keyboard.press(keys[0]);
    await page.mouse.up();
    await page.keyboard.press(keys[1]);
  }
  await map.drag([
    [50, 20],
    [80, 50],
  ]);
  await choose(page, "Hole");
  await map.drag([
    [65, 20],
    [80, 35],
  ]);
  await page.keyboard.press("w");
  await choose(page, "Door");
  await map.drag([
    [60, 40],
    [65, 40],
  ]);
  await expect.poll(terrain).toMatchObject([
    WALL,
    { type: "stairs", to: "upper-floor" },
    {
      type: "floor",
      level: "upper-floor",
      holes: [
        [
          [65, 20],
          [80, 20],
          [80, 35],
          [65, 35],
        ],
      ],
    },
    { type: "door", level: "upper-floor" },
  ]);

  // The orc shows through the hole, and the page goes down to it.
  await page.keyboard.press("v");
  await map.click("O6");
  await expect.poll(shownOn(page)).toBe("Ground: Orc");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Control+z");
  await expect.poll(shownOn(page)).toBe("Upper floor");
  await page.keyboard.press("PageDown");
  await map.click([70, 40]);
  await selectionOf(page).getByLabel("Level", { exact: true }).selectOption("Upper floor");
  await expect.poll(() => terrain().map(({ level }) => level)).toEqual(["upper-floor", undefined, "upper-floor"]);
});

test("a setting counts as soon as it is typed, a fall is told, and a token does not hide a door", async () => {
  const { page, map, game } = await openTable({
    ...BLANK,
    levels: [
      { id: "hall", elevation: 0 },
      { id: "loft", elevation: 10 },
    ],
    terrain: [
      { type: "floor", level: "loft", rect: [50, 20, 10, 10] },
      {
        type: "door",
        level: "loft",
        line: [
          [55, 20],
          [55, 25],
        ],
      },
    ],
    creatures: [{ id: "orc", name: "Orc", level: "loft", at: "K5" }],
  });
  const terrain = listed(game, "terrain");
  await page.keyboard.press("PageUp");
  await map.click([54.8, 22.5]);
  await expect.poll(() => terrain()[1].open).toBe(true);
  await map.drag(["K5", "O5"], { key: "Alt" });
  await page.getByRole("status").filter({ hasText: "Orc falls 10 ft" }).waitFor();

  await page.keyboard.press("b");
  await choose(page, "Bridge");
  await tick(page, "Settings");
  await page.getByLabel("Altitude", { exact: true }).fill("5");
  await map.drag([
    [60, 40],
    [80, 45],
  ]);
  await expect.poll(() => terrain()[2]).toMatchObject({ type: "bridge", altitude: 5 });
});

test("a phone follows its creature upstairs, and is offered no level that it has not seen", async () => {
  const server = await serve();
  const id = await server.addTable({
    ...BLANK,
    levels: [
      { id: "hall", elevation: 0 },
      { id: "loft", elevation: 10 },
      { id: "crypt", elevation: -10 },
    ],
    terrain: [{ type: "stairs", to: "loft", cells: ["E3"] }],
    creatures: [
      { id: "ada", name: "Ada", side: "party", at: "C3" },
      { id: "bo", name: "Bo", side: "party", at: "C5" },
      { id: "orc", name: "Orc", side: "orcs", level: "loft", at: "H3" },
    ],
  });
  const phone = await seatPhone(server, id, { side: "party" });
  expect(await switcherOf(phone.page).count()).toBe(0);
  await phone.tap("E3");
  await phone.press(/^Go up/);
  await expect.poll(shownOn(phone.page)).toBe("Loft: Ada and Orc");
  expect(await switcherOf(phone.page).getByRole("button").count()).toBe(2);
  await phone.tap("H3");
  await phone.page.getByRole("region", { name: "Ada → Orc" }).getByRole("button", { name: "Close" }).tap();
  await phone.press("Bo");
  await expect.poll(shownOn(phone.page)).toBe("Hall: Bo");
});
