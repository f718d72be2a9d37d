import { expect, test } from "vitest";
import { openTable } from "./harness.js";
import { seatPhone, typeRolls } from "./seats.js";

const MERE = {
  name: "Mere",
  unit: "ft",
  size: [50, 40],
  grid: {},
  terrain: [
    { type: "water", rect: [0, 0, 20, 40] },
    { type: "bog", rect: [25, 0, 10, 40] },
    { type: "hilly", rect: [35, 0, 15, 40] },
    { type: "hill", elevation: 5, rect: [40, 10, 10, 20] },
  ],
  creatures: [
    {
      id: "ada",
      name: "Ada",
      side: "party",
      at: "E4",
      hp: 20,
      stamina: 20,
      weapons: [
        { name: "sword", kind: "melee", damageType: "slashing", bonus: 5, damage: "1d8" },
        { name: "bow", kind: "ranged", damageType: "piercing", bonus: 5, damage: "1d6", range: 80 },
      ],
    },
    {
      id: "lurker",
      name: "Lurker",
      side: "fen",
      at: "B4",
      hp: 4,
      depth: 5,
      swimSpeed: 40,
      traits: ["water-breathing"],
      weapons: [{ name: "jaws", kind: "melee", natural: true, bonus: 5, damage: "1d6" }],
    },
  ],
};

test("a phone wades into an ambush, fights it out underwater, and leaves over bog and hill", async () => {
  const { server, id, page, map, game, button } = await openTable(MERE);
  const ada = await seatPhone(server, id, { creatures: ["ada"] });
  const shows = (name, text) =>
    expect.poll(() => ada.page.getByRole("region", { name, exact: true }).textContent()).toMatch(text);
  const walk = async (square, route) => {
    await ada.tap(square);
    await shows("Route", route);
    await ada.press("Go");
  };
  const nextRound = async () => {
    await ada.press("End turn");
    await shows("Creature in hand", /30 ft left(?! · has acted)/);
  };
  await button("Encounter").click();
  await page.getByText("Roll real dice").click();
  await expect.poll(() => game().dice.typed).toBe(true);
  await button("Start the encounter").click();
  await typeRolls(page, { Ada: 20, Lurker: 1 });

  await ada.says("Your turn");
  // The water pales at its bank, and not at the map's edge.
  const [[edge], [bank]] = [await ada.map.colourAt([7.5, 0.4]), await ada.map.colourAt([19.6, 7.5])];
  expect(bank - edge).toBeGreaterThan(40);
  await walk("C4", /20 ft.*10 ft of water ×2/);
  await ada.hears("Ada moves to C4.");
  await ada.press("End turn");

  await page.getByRole("region", { name: "Creature in hand" }).getByText("Lurker").waitFor();
  await button("Attack").click();
  await map.click("C4");
  await typeRolls(page, { Attack: 15, Damage: 3 });
  await expect.poll(() => page.locator("body").textContent()).toContain("Ada cannot perceive Lurker: −2 to Armor");
  await ada.hears("Something hits Ada, for 3 damage.");
  await expect.poll(ada.clues).toContain("Ada has pinpointed someone at B4 (5 ft down).");
  await button("End turn").click();

  await ada.says("Your turn");
  expect(await ada.page.locator("body").textContent()).not.toMatch(/lurker|jaws/i);
  await ada.press("Actions");
  await ada.page.getByText("Dive", { exact: true }).tap();
  await ada.page.getByRole("region", { name: "Dive" }).getByRole("button", { name: "Dive" }).tap();
  await ada.hears("Ada dives to 5 ft.Lurker is at B4.");
  await shows("Creature in hand", /drowning/);
  await ada.tap("B4");
  await shows("Ada → Lurker", /55% to hit.*cannot hit.*4 more Stamina.*×0.5 damage.*attacks at −5/);
  await ada.press("Attack with sword");
  await typeRolls(ada.page, { Attack: 19, Damage: 8 });
  await ada.hears("for 4 damage. Attack d20: 19 Damage d8: 8Lurker is down.That costs Ada 4 Stamina.");
  await ada.press("Surface");
  await ada.hears("Ada surfaces.");
  await shows("Creature in hand", /17 hp · 16 Stamina(?!.*drowning)/);
  await nextRound();

  await walk("G4", /25 ft.*5 ft of water ×2.*15 ft open/);
  await shows("Creature in hand", /· 5 ft left/);
  await nextRound();
  await walk("I4", /15 ft.*uphill \+5 ft/);
  await ada.hears("Ada moves to I4.");
  await walk("H4", /Balance DC 20/);
  await typeRolls(ada.page, { Balance: 1 });
  await ada.hears("Ada falls prone.");
}, 120_000);
