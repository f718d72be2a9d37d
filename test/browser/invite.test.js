import { encode } from "uqr";
import { expect, test } from "vitest";
import { BLANK, openTable } from "./harness.js";
import { linkOn, openPhone, seatCard, seatPhone, typeRolls } from "./seats.js";

const pike = { name: "pike", kind: "melee", bonus: 30, damage: "1d4+9" };
const model = (name, side, at) => ({ id: name.toLowerCase(), name, side, at, hp: 5, weapons: [pike] });

test("a seat's link is copied, shown as a code, replaced and revoked", async () => {
  const creatures = [model("Ada", "party", "C3"), model("Bo", "party", "C5")];
  const permissions = ["clipboard-read"];
  const { server, page, button } = await openTable({ ...BLANK, creatures }, { permissions });
  expect((await server.api.lobby()).origins).toEqual([]);
  await button("Invite players").click();
  for (const name of ["Ada", "Bo"]) await page.getByRole("dialog").getByText(name, { exact: true }).click();
  await button("One seat for them all").click();
  const card = seatCard(page, "Ada, Bo");
  const link = await linkOn(page, "Ada, Bo");
  expect(link).toMatch(`http://127.0.0.2:${server.port}/play#`);
  await button("Copy link").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  const drawn = await card.getByRole("img").evaluate((code) => {
    const places = [...Array(code.viewBox.baseVal.width).keys()];
    return places.map((y) => places.map((x) => code.firstChild.isPointInFill({ x: x + 0.5, y: y + 0.5 })));
  });
  expect(drawn).toEqual(encode(link, { border: 4 }).data);

  const choose = async (name) => {
    await card.getByRole("button", { name: "More" }).click();
    await page.getByRole("menuitem", { name }).click();
  };
  const turnedAway = (phone) => phone.page.getByText("This link does not open a seat").waitFor();
  const first = await openPhone(link);
  await card.getByText("Connected", { exact: true }).waitFor();
  await choose("Replace the link");
  await turnedAway(first);
  await card.getByText("Not connected").waitFor();
  const second = await openPhone(await linkOn(page, "Ada, Bo"));
  await choose("Revoke");
  await turnedAway(second);
  await page.getByText("No seats yet").waitFor();
});

test("two seats deploy unseen and fight a gridless skirmish, with no game master", async () => {
  const creatures = [model("Hale", "north", [3, 3]), model("Joan", "north", [3, 6]), model("Rook", "south", [10, 3])];
  const { page, game, button } = await openTable({ name: "Green", unit: "in", size: [12, 9], creatures });
  await button("Encounter").click();
  await page.getByText("Roll real dice").click();
  await expect.poll(() => game().dice.typed).toBe(true);
  await page.keyboard.press("Escape");
  await button("Invite players").click();
  await button("Play with no game master").click();
  await button("Hand over").click();
  await page.getByText("Green has no game master").waitFor();
  const [north, south] = [await openPhone(await linkOn(page, "north")), await openPhone(await linkOn(page, "south"))];
  await seatCard(page, "south").getByText("Connected", { exact: true }).waitFor();

  await south.says("Drag your models");
  await south.tap([7, 4]);
  await south.press("Go");
  await south.hears("Rook deploys");
  await south.press("Ready");
  await south.says("Waiting for north");
  await north.hears("Ready: south.");
  await north.press("Log");
  expect(await north.page.getByRole("log", { name: "Log" }).textContent()).not.toContain("Rook");
  await north.press("Close");
  await north.press("Ready");

  // The dice say which side starts.
  await south.hears("An encounter begins.");
  if (await south.page.getByText("Your turn").isVisible()) await south.press("End turn");
  await north.says("2 to act");
  await south.says("Waiting for north");
  await north.press("Joan");
  await north.press("End turn");
  await north.button("Joan, done").waitFor();
  await north.tap([6, 4]);
  await north.press("Go");
  await south.hears("Hale moves");
  await north.tap([7, 4]);
  await north.press("Attack with pike");
  await typeRolls(north.page, { Attack: 15 });
  for (const seat of [north, south]) await seat.hears("The last side standing: north.");
  await south.says("You are out of the fight");
  await south.press("Actions");
  await south.page.getByText("More actions").tap();
  await south.press("Remove");
  await south.press("Remove Rook");
  await north.hears("Rook is taken off the table.");
}, 120_000);

test("a player is brought to the next scene, with the link that they have", async () => {
  const { server, page, button } = await openTable({
    ...BLANK,
    name: "Cellar",
    creatures: [model("Bo", "party", "C5")],
  });
  const inn = await server.addTable({ ...BLANK, name: "Inn", creatures: [model("Ada", "party", "C3")] });
  const phone = await seatPhone(server, inn, { creatures: ["ada"] });
  await button("Invite players").click();
  await page.getByLabel("For", { exact: true }).selectOption("Ada, from Inn");
  await button("One player runs it").click();
  await phone.page.getByText("Cellar").waitFor();
  await phone.page.getByRole("region", { name: "Creature in hand" }).getByText("Bo").waitFor();
  expect(await linkOn(page, "party")).toContain(phone.seat.path);
});

test("a game master lets the seated side deploy, and its Ready starts the encounter", async () => {
  const creatures = [model("Ada", "party", "C3"), model("Orc", "orcs", "H3")];
  const { server, id, game, button } = await openTable({ ...BLANK, creatures });
  const ada = await seatPhone(server, id, { creatures: ["ada"] });
  await button("Encounter").click();
  await button("Let the players deploy first").click();
  await ada.says("Drag your models");
  await ada.press("Ready");
  await expect.poll(() => game().encounter?.turns).toBe("initiative");
});
