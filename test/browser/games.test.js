import { expect, test } from "vitest";
import { openTable, serve } from "./harness.js";
import { seatPhone, typeRolls } from "./seats.js";

const bow = { name: "bow", kind: "ranged", damageType: "piercing", bonus: 5, damage: "1d6", range: 60 };
/** A rogue behind a wall that hides most of her. */
const yard = (skills) => ({
  name: "Yard",
  unit: "ft",
  size: [40, 30],
  grid: {},
  terrain: [{ type: "wall", height: 4.5, cells: ["C1:C6"] }],
  creatures: [
    { id: "wren", name: "Wren", side: "heroes", at: "B3", ac: 15, hp: 20, skills, weapons: [bow] },
    { id: "guard", name: "Guard", side: "foes", at: "G3", ac: 12, hp: 20, weapons: [bow] },
  ],
});

/** The systems whose modules a page has fetched. */
const systemsLoadedBy = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name }) => /\/(5e-2014|5e|pf2e|procedures)-[\w-]{8}\.js$/.exec(name)?.[1] ?? [])
      .sort(),
  );

async function startFight(server, id) {
  const master = await server.gameMaster(id);
  for (const action of [{ do: "start-encounter" }, { do: "reorder", order: ["wren", "guard"] }])
    expect(await master.send(action)).toMatchObject({ status: "done" });
  if (master.getSnapshot().table.game.encounter.current !== 0) await master.send({ do: "end-turn" });
  await master.send({ do: "dice", typed: true });
  return master;
}

const shows = (page, selector, text) => expect.poll(() => page.locator(selector).textContent()).toContain(text);
const left = (page, name) => page.getByRole("listitem", { name, exact: true }).waitFor();

test("a d20 page loads 5e when the scene turns to it; its rogue hides, and shoots with advantage", async () => {
  const { server, id, page, map, button } = await openTable(yard({ stealth: 9 }));
  expect(await systemsLoadedBy(page)).toEqual([]);
  const wren = await seatPhone(server, id, { creatures: ["wren"] });
  await button("Scene settings").click();
  await page.getByLabel("Game", { exact: true }).selectOption("5e");
  await page
    .getByLabel("Diagonals")
    .locator("option:checked", { hasText: /^Cost 1$/ })
    .waitFor({ state: "attached" });
  await button("Close").click();

  await map.click("G3");
  await map.hover("B3");
  await shows(page, ".attack-summary", "Three-quarters cover (the wall): +5 to AC and Dexterity saves. 30% to hit.");
  await button("Set the cover, now three-quarters").click();
  await page.getByRole("menuitem", { name: "Half" }).click();
  await shows(page, ".attack-summary", "45% to hit.");
  await button("Set the cover, now half").click();
  await page.getByRole("menuitem", { name: "Lift my ruling" }).click();
  await shows(page, ".attack-summary", "30% to hit.");

  const master = await startFight(server, id);
  await wren.press("Hide");
  await typeRolls(wren.page, { Stealth: 12 });
  await left(wren.page, "Action: 0 of 1");
  for (const who of ["wren", "guard"]) await master.send({ do: "end-turn", who });
  await left(wren.page, "Action: 1 of 1");
  await wren.tap("G3");
  await shows(wren.page, ".attack-summary", "Advantage: unseen attacker.");
  await wren.press("Attack with bow");
  await typeRolls(wren.page, { Attack$: 2, "Attack, second": 15, Damage: 4 });
  await wren.press("Log");
  await shows(wren.page, ".log", "for 4 damage. Attack d20: 2 and 15");
  for (const each of [page, wren.page]) expect(await systemsLoadedBy(each)).toEqual(["5e", "procedures"]);
});

test("in Pathfinder a phone counts Strides, and strikes at a hidden foe's marked square", async () => {
  const server = await serve();
  const id = await server.addTable({ ...yard({ stealth: 40 }), system: "pf2e" });
  const guard = await seatPhone(server, id, { creatures: ["guard"] });
  const master = await startFight(server, id);
  await master.send({ do: "hide", who: "wren", result: "success" });
  await master.send({ do: "end-turn", who: "wren" });
  await left(guard.page, "Actions: 3 of 3");

  await guard.tap("A6");
  await shows(guard.page, ".route-card", "2 × Stride");
  await guard.press("Cancel");
  await guard.tap("B3");
  await shows(guard.page, ".attack-summary", "Hidden: DC 11 flat check.");
  await guard.press("Attack its square with bow");
  await typeRolls(guard.page, { Attack: 19, "Flat check": 11, Damage: 3 });
  await left(guard.page, "Actions: 2 of 3");
  expect(master.getSnapshot().table.game.scene.creatures[0].hp).toBe(17);
  expect(await systemsLoadedBy(guard.page)).toEqual(["pf2e", "procedures"]);

  await master.send({ do: "rulings-only", on: true });
  await guard.says("Your turn");
  await guard.tap("B3");
  await shows(guard.page, ".odds", "AC +2, 50% miss chance");
});
