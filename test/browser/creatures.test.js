import { expect, test } from "vitest";
import { choose, fill, selectionOf, tick } from "./forms.js";
import { BLANK, openTable } from "./harness.js";
import { chooseFile, plainPicture } from "./pictures.js";

test("creatures come from presets, with names of their own and lengths in the scene's unit", async () => {
  const { page, map, game, button } = await openTable({ unit: "m", size: [30, 21], grid: {} });
  await button("Creatures").click();
  await map.click("H3");
  await choose(page, "Goblin");
  await map.click("I5");
  await map.click("J5");
  await choose(page, "Ogre");
  await map.click([15.2, 14.9]);
  await expect
    .poll(() => game().scene.creatures)
    .toMatchObject([
      { name: "Fighter", side: "heroes", at: [11.25, 3.75] },
      { name: "Goblin", side: "foes", senses: { vision: true, darkvision: 18 } },
      { name: "Goblin 2", side: "foes" },
      { name: "Ogre", size: 3, at: [15, 15], weapons: [{ reach: 3 }] },
    ]);
});

test("a creature is panned out from under its own form", async () => {
  const { page, map, button } = await openTable({ ...BLANK, creatures: [{ id: "ada", at: "T5" }] });
  await map.click("T5");
  const [before] = await map.pointOf("T5");
  await button("Edit the creature").click();
  const { x: edge } = await selectionOf(page).boundingBox();
  expect(before).toBeGreaterThan(edge);
  await expect.poll(async () => (await map.pointOf("T5"))[0]).toBeLessThan(edge);
});

test("the form sets all that a creature is, and its picture goes on the token", async () => {
  const { page, map, game, button } = await openTable({ ...BLANK, creatures: [{ id: "ada", at: "E5" }] });
  await map.click("E5");
  await button("Edit the creature").click();
  const form = selectionOf(page);
  const steps = [
    ["Name", "<i>Ada</i>"],
    ["Side", "scouts"],
    ["Size", "10"],
    "Prone",
    "Speed and height",
    ["Speed", "25"],
    "Defence",
    ["AC", "17"],
    ["Hit points", "12"],
    "Senses",
    "Darkvision",
    ["Darkvision range", "90"],
    "Skills",
    ["Hide", "-2"],
    "Light",
    "Carries a light",
    "Nature",
    "Bog",
    "Weapons",
  ];
  for (const step of steps) await (Array.isArray(step) ? fill(form, ...step) : tick(form, step));
  await button("Add a weapon").click();
  await form.getByLabel("Kind").selectOption("Ranged");
  await fill(form, "Range", "80");
  await fill(form, "Damage", "lots");
  await form.getByText("Give dice").waitFor();
  await fill(form, "Damage", "2d4+1");
  await fill(form, "Weapon", "bow");
  await tick(form, "Colour and picture");
  await form.getByTitle("Green").first().click();
  await chooseFile(page, () => button("Choose a picture").click(), plainPicture("ada.png", 40, 40, "#ff00ff"));

  await expect
    .poll(() => game().scene.creatures[0])
    .toEqual({
      ...{ id: "ada", name: "<i>Ada</i>", side: "scouts", at: [25, 25], size: 10, conditions: ["prone"], speed: 25 },
      ...{ ac: 17, hp: 12, senses: { vision: true, darkvision: 90 }, skills: { hide: -2 }, native: ["bog"] },
      light: { radius: 20, dimRadius: 40 },
      weapons: [{ name: "bow", kind: "ranged", range: 80, damage: "2d4+1" }],
      colour: "#3f9e52",
      picture: expect.any(String),
    });
  expect(await form.getByRole("heading").textContent()).toBe("<i>Ada</i>");
  await expect.poll(() => map.colourAt([25, 25])).toEqual([255, 0, 255]);
});

test("a wargamer gives bases in millimetres", async () => {
  const { page, map, game, button } = await openTable({ unit: "in", size: [36, 24] });
  await button("Creatures").click();
  await fill(page.getByRole("region", { name: "New creatures" }), "Base", "32");
  await map.click([18, 12]);
  await expect.poll(() => game().scene.creatures[0]?.size).toBeCloseTo(32 / 25.4, 9);
  expect(await selectionOf(page).getByLabel("Base").inputValue()).toBe("32");
});

test("several creatures are selected, moved in formation up to the map's edge, and changed, each in one step", async () => {
  const creatures = ["E5", "F6", "K10", "K3"].map((at, i) => ({ id: `c${i}`, at }));
  const { page, map, game, button } = await openTable({ ...BLANK, creatures });
  const places = () => game().scene.creatures.map(({ at }) => String(at));
  await map.drag(["D4", "G7"], { key: "Shift" });
  await map.click("K10", { key: "Shift" });
  await selectionOf(page).getByText("3 creatures").waitFor();
  await map.drag(["E5", "F13"]);
  await expect.poll(places).toEqual(["27.5,42.5", "32.5,47.5", "57.5,67.5", "K3"]);
  await button("Undo").click();
  await expect.poll(places).toEqual(["E5", "F6", "K10", "K3"]);

  await button("Select several").click();
  await map.drag(["J2", "L11"]);
  await button("Edit the creature").click();
  await fill(selectionOf(page), "Side", "red");
  await expect.poll(() => game().scene.creatures.map(({ side }) => side)).toEqual([undefined, undefined, "red", "red"]);
});

test("the form shows what several creatures do not share as mixed, and changes only what is touched", async () => {
  const light = { radius: 5, lit: false };
  const { page, map, game, button } = await openTable({
    ...BLANK,
    creatures: [
      { id: "a", at: "E5", ac: 15, hp: 9, conditions: ["prone"], senses: { vision: true, smell: 10 }, light },
      { id: "b", at: "F5", ac: 12, conditions: ["blinded"], senses: { darkvision: 30 }, traits: ["odd"], hidden: true },
    ],
  });
  await map.drag(["D4", "G6"], { key: "Shift" });
  await button("Edit the creature").click();
  const form = selectionOf(page);
  expect(await form.getByRole("checkbox", { name: "Prone" }).evaluate((box) => box.indeterminate)).toBe(true);
  await form.getByRole("switch", { name: "Hidden from players: mixed" }).waitFor({ state: "attached" });
  for (const text of ["Prone", "Still", "Senses", "Darkvision", "Defence", "Light", "Carries a light"])
    await tick(form, text);
  expect(await form.getByLabel("AC", { exact: true }).getAttribute("placeholder")).toBe("Mixed");
  await form.getByLabel("Hit points").fill("3");
  await fill(form, "Hit points", "");
  await fill(form, "Smell range", "20");
  await fill(form, "AC", "15");
  await expect
    .poll(() => game().scene.creatures)
    .toEqual([
      {
        id: "a",
        at: "E5",
        ac: 15,
        hp: 9,
        conditions: ["prone", "still"],
        senses: { vision: true, smell: 20, darkvision: 60 },
        light,
      },
      {
        ...{ id: "b", at: "F5", ac: 15, conditions: ["blinded", "prone", "still"], senses: { darkvision: 30 } },
        ...{ traits: ["odd"], hidden: true, light: { radius: 20, dimRadius: 40 } },
      },
    ]);
});

test("a new creature joins only the side that is shown, and a double click places one", async () => {
  const { page, map, game, button } = await openTable({
    ...BLANK,
    creatures: [{ id: "Dragon", side: "hostile", at: "A1" }],
  });
  const panel = page.getByRole("region", { name: "New creatures" });
  await button("Creatures").click();
  await choose(page, "Goblin");
  await fill(panel, "Side", " Hostile");
  await panel.getByText("Shares what it knows with Dragon.").waitFor();
  await map.click("I5");
  await choose(page, "Fighter");
  expect(await panel.getByLabel("Side").inputValue()).toBe("heroes");
  await map.click("J7", { clickCount: 2 });
  await map.click("K9");
  await selectionOf(page).getByRole("heading", { name: "Fighter 2" }).waitFor();
  await fill(selectionOf(page), "Side", "HOSTILE");
  await expect
    .poll(() => game().scene.creatures.map(({ side }) => side))
    .toEqual(["hostile", "hostile", "heroes", "hostile"]);
});

test.each([
  ["has none of a new weapon's damage", undefined],
  ["keeps the damage that was typed", "2d8"],
])("a spell that lays terrain %s", async (_, damage) => {
  const { page, map, game, button } = await openTable({ ...BLANK, creatures: [{ id: "ada", at: "C5" }] });
  const form = selectionOf(page);
  await map.click("C5");
  await button("Edit the creature").click();
  await tick(form, "Weapons");
  await button("Add a weapon").click();
  await form.getByLabel("Kind").selectOption("Spell");
  if (damage) await fill(form, "Damage", damage);
  await form.getByLabel("Lays terrain").selectOption("Smoke");
  const spell = () => game().scene.creatures[0].weapons[0];
  await expect.poll(() => spell().lays?.type).toBe("smoke");
  expect(spell().damage).toBe(damage);
});
