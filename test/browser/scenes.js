// Scenes and steps that the tests of play share.
import { expect } from "vitest";
import { describePlace } from "../../src/scene/board.ts";
import { createScene } from "../../src/scene/scene.ts";
import { BLANK, openTable } from "./harness.js";

export const BOW = { name: "bow", kind: "ranged", bonus: 5, damage: "1d8" };
export const SWORD = { name: "sword", kind: "melee", bonus: 4, damage: "1d6" };
export const ADA = { id: "ada", name: "Ada", side: "guards", at: "C5", hp: 20, weapons: [BOW, SWORD] };
export const ORC = { id: "orc", name: "Orc", side: "orcs", at: "K5", hp: 12, ac: 12, weapons: [SWORD] };

/** Opens a table with Ada and the orc, unless `creatures` says otherwise. */
export async function openGame(fields = {}, options = undefined) {
  const table = await openTable({ ...BLANK, creatures: [ADA, ORC], ...fields }, options);
  const { page, game, button } = table;
  const region = (name) => page.getByRole("region", { name, exact: true });
  const creature = (id) => game().scene.creatures.find((each) => each.id === id);
  return {
    ...table,
    region,
    creature,
    /** Waits until a locator's text holds this. */
    says: (locator, text) => expect.poll(() => locator.innerText()).toMatch(text),
    placeOf: (id) => () => {
      const { board, creatureById } = createScene(game().scene);
      return describePlace(board, creatureById.get(id).at);
    },
    log: page.getByRole("log", { name: "Log" }),
    /** Takes an action from the list of them all. */
    async take(name) {
      await button("Actions").click();
      await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
    },
    /** Types rolls into the dialog, by their labels. */
    async roll(rolls) {
      const dialog = page.getByRole("dialog", { name: "What do the dice show?" });
      for (const [label, value] of Object.entries(rolls)) await dialog.getByLabel(label).fill(String(value));
      await dialog.getByRole("button", { name: "Use these" }).click();
    },
    /** With real dice and by side, so that who begins and how each roll falls are known. */
    async begin(turns = "By side") {
      await button("Encounter").click();
      await page.getByText(turns).click();
      await page.getByText("Roll real dice").click();
      await expect.poll(() => game().dice.typed).toBe(true);
      await button("Start the encounter").click();
    },
  };
}

export const brightness = ([red, green, blue]) => red + green + blue;
