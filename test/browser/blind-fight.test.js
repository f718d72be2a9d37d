import { expect, test } from "vitest";
import { openTable } from "./harness.js";
import { linkOn, openPhone, seatCard, typeRolls } from "./seats.js";

const sword = { name: "sword", kind: "melee", bonus: 5, damage: "1d8" };
const CRYPT = {
  name: "Crypt",
  unit: "ft",
  size: [60, 40],
  grid: {},
  terrain: [{ type: "darkness" }],
  creatures: [
    { id: "ada", name: "Ada", side: "party", at: "C4", hp: 20, weapons: [sword] },
    { id: "bo", name: "Bo", side: "party", at: "C6", hp: 20, weapons: [sword] },
    {
      id: "ghoul",
      name: "Ghoul",
      side: "undead",
      at: "G4",
      hp: 6,
      senses: { darkvision: 60 },
      weapons: [{ name: "claw", kind: "melee", bonus: 5, damage: "1d4" }],
    },
  ],
};

test("a game master and two phones play a fight in the dark, from invitation to last blow", async () => {
  const { page, map, game, button } = await openTable(CRYPT);
  await button("Invite players").click();
  for (const name of ["Ada", "Bo"]) await page.getByRole("dialog").getByText(name, { exact: true }).click();
  await button("A seat for each").click();
  const [ada, bo] = [await openPhone(await linkOn(page, "Ada")), await openPhone(await linkOn(page, "Bo"))];
  expect(await ada.page.evaluate(() => isSecureContext)).toBe(false);
  for (const name of ["Ada", "Bo"]) await seatCard(page, name).getByText("Connected", { exact: true }).waitFor();
  await button("Done").click();

  await button("Encounter").click();
  await page.getByText("Roll real dice").click();
  await expect.poll(() => game().dice.typed).toBe(true);
  await button("Start the encounter").click();
  await typeRolls(page, { Ada: 20, Bo: 10, Ghoul: 1 });

  await ada.says("Your turn");
  await bo.says("Waiting for Ada");
  expect(await ada.page.getByRole("region", { name: "Turn order" }).getByRole("listitem").count()).toBe(2);
  expect(Math.max(...(await ada.map.colourAt("G4")))).toBeLessThan(50);
  expect(await ada.page.locator("html").getAttribute("data-theme")).toBe("dark");
  await ada.press("Listen");
  await typeRolls(ada.page, { Perception: 15 });
  await ada.hears("in one of 4 squares");
  await expect.poll(bo.clues).toContain("Ada knows of someone in one of 4 squares");
  await ada.tap("E4");
  await expect.poll(() => ada.page.getByRole("region", { name: "Route" }).textContent()).toContain("20 ft");
  await ada.press("Go");
  await ada.hears("Ada moves to E4.");
  await ada.press("Swing wildly");
  await typeRolls(ada.page, { Attack: 20, "Miss chance": 100 });
  await ada.hears("Ada hits nothing.");
  await ada.press("End turn");

  await bo.says("Your turn");
  await bo.press("Listen");
  await typeRolls(bo.page, { Perception: 1 });
  await bo.hears("Bo hears nothing.");
  await bo.press("Feel around");
  await bo.tap("D6");
  await bo.tap("D7");
  await typeRolls(bo.page, { Attack: 20, "Miss chance": 100 });
  await bo.hears("Bo feels nobody.");
  await bo.press("End turn");

  await ada.says("Waiting…");
  await page.getByRole("region", { name: "Creature in hand" }).getByText("Ghoul").waitFor();
  await map.drag(["G4", "F4"]);
  await page.getByRole("log", { name: "Log" }).getByText("Ghoul moves to F4.").waitFor();
  await button("Attack").click();
  await map.click("E4");
  await typeRolls(page, { Attack: 19, Damage: 3 });
  await expect.poll(ada.clues).toContain("Ada has pinpointed someone at F4.");
  await ada.page.getByText("17 hp").waitFor();
  await button("End turn").click();

  const strike = async (rolls) => {
    await ada.says("Your turn");
    await ada.press("Attack a square");
    await ada.tap("F4");
    await typeRolls(ada.page, rolls);
  };
  // The right square, and a miss, reads as the empty one did.
  await strike({ Attack: 19, "Miss chance": 1, Damage: 8 });
  await ada.hears("Ada attacks F4.Ada hits nothing.");
  await ada.press("End turn");
  await bo.says("Your turn");
  await bo.press("End turn");
  await page.getByRole("log", { name: "Log" }).getByText("Round 2: Ghoul's turn.").waitFor();
  await button("End turn").click();
  await strike({ Attack: 19, "Miss chance": 100, Damage: 8 });
  await ada.hears("for 8 damage");
  await page.getByRole("log", { name: "Log" }).getByText("Ghoul is down.").waitFor();

  await ada.press("Log");
  const story = await ada.page.getByRole("log", { name: "Log" }).textContent();
  expect(story).toContain("Round 3: Ada's turn.");
  expect(story).not.toMatch(/ghoul|claw/i);
}, 120_000);
