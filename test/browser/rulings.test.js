import { expect, test } from "vitest";
import { openTable, TABLET } from "./harness.js";
import { ADA, brightness, ORC, openGame } from "./scenes.js";

const THICKET = {
  terrain: [
    { type: "bushes", cells: ["K5"] },
    { type: "concealing", cells: ["J4:L6"] },
    {
      type: "wall",
      line: [
        [0, 40],
        [60, 40],
      ],
    },
  ],
  creatures: [ADA, ORC, { id: "imp", name: "Imp", side: "orcs", at: "C12" }],
};

test("the first example opens on a ruling, with nothing pressed", async () => {
  const { page } = await openTable("night-watch");
  const card = page.getByRole("region", { name: /^Ada → / });
  await expect.poll(() => card.innerText()).toMatch(/Distance[\s\S]*% to hit/);
});

test("a selected creature's view is clear, striped or dark", async () => {
  const { map } = await openGame(THICKET);
  const along = async (y) => {
    const shades = [];
    for (let x = 46; x < 48; x += 0.25) shades.push(brightness(await map.colourAt([x, y])));
    return shades;
  };
  const look = async () => ({ clear: await along(7), partly: await along(17), unseen: await along(62) });
  const before = await look();
  await map.click("C5");
  const after = await look();
  const dimming = (kind) => after[kind].map((shade, i) => shade / before[kind][i]);
  expect(after.clear).toEqual(before.clear);
  // Plainly darker, and still readable.
  expect(Math.max(...dimming("unseen"))).toBeLessThan(0.65);
  expect(Math.min(...dimming("unseen"))).toBeGreaterThan(0.55);
  expect(Math.min(...dimming("partly"))).toBeGreaterThan(0.5);
  expect(Math.max(...dimming("partly")) - Math.min(...dimming("partly"))).toBeGreaterThan(0.1);
});

test("pointing at another creature gives the ruling, its reasons and the sight line", async () => {
  const { page, map, region, says, button } = await openGame(THICKET);
  await map.click("C5");
  const bare = await map.colourAt([31, 22.5]);
  await map.hover("K5");
  const card = region("Ada → Orc");
  await says(card, /Partly concealed\s+Distance\s+40 ft\s+Concealment\s+Partial\s+Cover\s+Soft/);
  // A 9 or more on the die, and then four times in five.
  await says(card, /Bow\s+48% to hit\s+Sword\s+cannot hit/);
  await says(card.getByRole("list", { name: "Reasons" }), /bushes: soft cover[\s\S]*20% miss chance/);
  expect(await map.colourAt([31, 22.5])).not.toEqual(bare);

  await card.getByText("Sword", { exact: true }).click();
  await says(card, /the sword reaches 5 ft/);
  await button("The other way round").click();
  await says(region("Orc → Ada"), /Perceived clearly/);
  await map.click("C5");
  await map.hover("C12");
  await says(region("Ada → Imp"), /Not perceived: the line is blocked[\s\S]*wall stops the line/);
  await page.keyboard.press("Escape");
  await region("Ada → Imp").waitFor({ state: "detached" });
});

test("a tap asks for the ruling, and a second tap selects", async () => {
  const { map, region, says } = await openGame(THICKET, TABLET);
  await map.tap("C5");
  await says(region("Creature in hand"), "Ada");
  await map.tap("K5");
  await says(region("Ada → Orc"), "40 ft");
  await map.tap("K5");
  await says(region("Creature in hand"), "Orc");
});

test("keys select a creature and go through the rulings, the nearest first", async () => {
  const { page, region, says } = await openGame(THICKET);
  await page.keyboard.press("]");
  await says(region("Creature in hand"), "Ada");
  await page.keyboard.press("r");
  await says(region("Ada → Imp"), "35 ft");
  await page.keyboard.press("r");
  await says(region("Ada → Orc"), "40 ft");
});

test("the ruler counts squares as the grid does, and bends", async () => {
  const { page, map, button, says } = await openGame();
  const reading = page.locator(".tool-hint");
  await button("Ruler").click();
  await map.hold("B2", "F6");
  await says(reading, /^30 ft$/);
  await page.keyboard.press("Space");
  await map.hover("F9");
  await page.mouse.up();
  await says(reading, /^45 ft$/);
});

test("on a table the ruler runs from base to base", async () => {
  const creatures = [
    { id: "a", at: [5, 5], size: 1 },
    { id: "b", at: [15, 5], size: 2 },
  ];
  const { page, map, says } = await openGame({ unit: "in", size: [24, 16], grid: undefined, creatures });
  await page.keyboard.press("m");
  await map.drag(creatures.map(({ at }) => at));
  await says(page.locator(".tool-hint"), /^8.5 in$/);
});
