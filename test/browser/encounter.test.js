import { expect, test } from "vitest";
import { squareAt, viewOf } from "../../src/play/index.ts";
import { openTable } from "./harness.js";
import { ADA, brightness, ORC, openGame } from "./scenes.js";

const ADA_FIRST = { Ada: 18, Orc: 3 };

async function openFight(fields) {
  const table = await openGame(fields);
  await table.begin("By initiative");
  await table.roll(ADA_FIRST);
  await table.says(table.region("Creature in hand"), /Ada[\s\S]*ft left/);
  return table;
}

test("a fight by initiative: turns, an attack with typed dice, the log, and undo", async () => {
  const { page, map, region, says, button, roll, log, creature } = await openFight();
  const current = region("Turn order").locator("[aria-current=true]");
  await says(current, "Ada");
  await map.drag(["C5", "E5"]);
  await says(region("Creature in hand"), "20 ft left");
  await button("Attack").click();
  await says(region("Attack"), "Orc · 70%");
  await map.click("K5");
  await roll({ Attack: 21 });
  await says(page.getByRole("dialog"), "from 1 to 20");
  await roll({ Attack: 15, Damage: 5 });
  await expect.poll(() => creature("orc").hp).toBe(7);
  await says(log, /Ada[^\n]*Orc[^\n]*5/);

  await button("End turn").click();
  await says(current, "Orc");
  await says(region("Creature in hand"), /Orc\s+7 hp/);
  await page.keyboard.press("n");
  await says(region("Turn order"), "Round 2");
  for (let step = 0; step < 3; step++) await button("Undo").click();
  await expect.poll(() => creature("orc").hp).toBe(12);

  await button("Encounter").click();
  await button("End the encounter").click();
  await region("Turn order").waitFor({ state: "detached" });
});

test("by side, with the referee's dice, models act in any order", async () => {
  const creatures = [ADA, { ...ADA, id: "bo", name: "Bo", at: "C8" }, ORC];
  const { page, map, region, says, button, game, log } = await openGame({ creatures });
  await button("Encounter").click();
  await page.getByText("By side").click();
  await button("Start the encounter").click();
  await region("Turn order").waitFor();
  const acting = () => game().encounter?.order[game().encounter.current].of;
  await expect.poll(acting).toBeDefined();
  if (acting() === "orcs") await button("Next side").click();
  await says(region("Turn order").locator("[aria-current=true]"), "guards");
  await map.click("C8");
  await map.hover("K5");
  await button("Attack with bow").click();
  await says(log, /Bo [^\n]*Orc/);
  await button("End turn").click();
  await says(region("Creature in hand"), "Ada");
  await button("Next side").click();
  await expect.poll(acting).toBe("orcs");
});

test("Actions shows what makes sense, and under More every other, with why it is unavailable", async () => {
  const { page, button, game, says, creature } = await openFight();
  await button("Actions").click();
  const shown = await page.locator(".offer").allInnerTexts();
  expect(shown.join()).toBe("Move,Run,Charge,Attack,Listen,Search,Check,Hide,Move silently,Put anywhere,End turn");
  await page.getByText("More actions").click();
  const { offers } = viewOf(game(), "game-master").controls.find(({ id }) => id === "ada");
  expect(offers.filter((offer) => offer.unavailable).length).toBeGreaterThan(5);
  for (const { label, unavailable } of offers) {
    const offer = page.getByRole("dialog").getByRole("button", { name: label, exact: true });
    expect([await offer.isDisabled(), await offer.innerText()]).toEqual([
      !!unavailable,
      [label, unavailable ?? []].flat().join("\n"),
    ]);
  }
  await page.getByRole("dialog").getByRole("button", { name: "Drop prone" }).click();
  await expect.poll(() => creature("ada").conditions).toEqual(["prone"]);
  await says(page.getByRole("region", { name: "Creature in hand" }), "prone");
});

test("actions are aimed on the map: a door, a light, a dive, a spell and a charge", async () => {
  const gloom = { name: "gloom", kind: "spell", lays: { type: "magical-darkness", radius: 5 } };
  const door = (id, x) => ({
    id,
    type: "door",
    line: [
      [x, 20],
      [x, 25],
    ],
  });
  const { map, take, game, creature, button, placeOf, page } = await openFight({
    terrain: [door("west", 10), door("east", 15), { type: "water", cells: ["C5"] }],
    creatures: [
      { ...ADA, weapons: [gloom], light: { radius: 10 } },
      { ...ORC, at: "K9" },
    ],
  });
  await take("Open door");
  await map.click([15, 22.5]);
  await expect.poll(() => game().scene.terrain.map(({ open }) => !!open)).toEqual([false, true, false]);
  await take("Douse");
  await expect.poll(() => creature("ada").light.lit).toBe(false);
  await take("Cast");
  await map.click("H2");
  await expect.poll(() => game().scene.terrain.at(-1).circle).toEqual([37.5, 7.5, 5]);
  await take("Dive");
  await button("Dive").click();
  await expect.poll(() => creature("ada").depth).toBe(5);
  await take("Surface");
  await expect.poll(() => creature("ada").depth ?? 0).toBe(0);
  await button("End turn").click();
  await expect.poll(() => game().encounter.current).toBe(1);
  await take("Charge");
  await page.getByRole("region", { name: "Charge" }).getByRole("button", { name: "Ada" }).click();
  await button("Roll for me").click();
  await expect.poll(placeOf("orc")).toMatch(/^[B-D][4-6]$/);
});

test("leaving a foe's reach offers it an attack of opportunity", async () => {
  const { map, region, says, button, roll, creature } = await openFight({ creatures: [ADA, { ...ORC, at: "D5" }] });
  await map.drag(["C5", "C9"]);
  await says(region("Attack of opportunity"), /Ada[\s\S]*Orc/);
  await button("Strike").click();
  await roll({ Attack: 19, Damage: 4 });
  await expect.poll(() => creature("ada").hp).toBe(16);
  await region("Attack of opportunity").waitFor({ state: "detached" });
});

test("the game master overrules the turn and the dice, and the log says so", async () => {
  const { page, map, says, button, roll, log, creature, placeOf } = await openFight();
  await map.drag(["K5", "K8"]);
  await says(page.getByRole("alert"), /turn/);
  await button("Overrule").click();
  await expect.poll(placeOf("orc")).toBe("K8");
  await says(log, "The game master overrules");

  await map.click("C5");
  await button("Actions").click();
  await page.getByText("Succeeds").click();
  await page.getByRole("dialog").getByRole("button", { name: "Attack", exact: true }).click();
  await map.click("K8");
  await roll({ Damage: 3 });
  await expect.poll(() => creature("orc").hp).toBe(9);
  await says(log, "overrules the dice");
  await button("Keep to the rules").waitFor({ state: "detached" });
});

test("hit points, conditions and hiding from players are set from the bar", async () => {
  const { page, map, button, creature, region, says } = await openGame();
  await map.click("K5");
  await button("Hit points and conditions").click();
  await page.getByLabel("Amount").fill("13");
  await button("Damage").click();
  await page.getByRole("dialog").getByText("Prone").click();
  await page.getByRole("dialog").getByText("Hidden from players").click();
  await expect.poll(() => creature("orc")).toMatchObject({ hp: -1, conditions: ["prone"], hidden: true });
  await page.keyboard.press("Escape");
  await says(region("Creature in hand"), /down · hidden · prone/);
});

test("seeing as a creature in the dark shows only what it knows: a hint, then a pinpoint", async () => {
  const { page, map, says, button, roll, region, take, log } = await openFight({
    terrain: [{ type: "darkness" }],
    creatures: [ADA, { ...ORC, at: "E5", colour: "#cf3b2f" }],
  });
  const isRed = async () => {
    const [red, green] = await map.colourAt([22.5, 24]);
    return red > 1.6 * green;
  };
  expect(await isRed()).toBe(true);
  await button("See as Ada").click();
  await expect.poll(isRed).toBe(false);
  expect(await region("Turn order").getByRole("listitem").count()).toBe(1);

  const dark = brightness(await map.colourAt([21, 21]));
  await button("Listen").click();
  await roll({ Perception: 15 });
  const clues = page.getByRole("list", { name: "Clues" });
  await says(clues, /one of 2 squares/);
  expect(brightness(await map.colourAt([21, 21]))).toBeGreaterThan(dark + 50);

  await map.drag(["C5", "D5"]);
  await says(log, /D5/);
  await take("Feel around");
  await map.click("E5");
  await map.click("E4");
  await roll({ Attack: 20, Miss: 100 });
  await says(clues, "Ada has pinpointed someone at E5");
  await button("See everything").click();
  await expect.poll(isRed).toBe(true);
});

test("a creature that has gone out of sight leaves a last-seen mark", async () => {
  const wall = {
    type: "wall",
    line: [
      [0, 30],
      [70, 30],
    ],
  };
  const { page, map, says, placeOf } = await openGame({ terrain: [wall] });
  await map.drag(["K5", "M10"], { key: "Alt" });
  await expect.poll(placeOf("orc")).toBe("M10");
  await map.click("C5");
  await page.keyboard.press("e");
  await says(page.getByRole("list", { name: "Clues" }), "Ada last saw Orc at K5");
});

test("the game master pauses, pings, and reveals and hides ground", async () => {
  const { page, map, button, game, server, id } = await openGame({ terrain: [{ type: "darkness" }] });
  await button("Pause the players").click();
  await expect.poll(() => game().paused).toBe(true);
  await button("Resume").click();
  await expect.poll(() => game().paused).toBe(false);

  const other = await server.gameMaster(id);
  const heard = new Promise((resolve) => other.onPing(resolve));
  await button("Ping").click();
  await map.click("H8");
  expect((await heard).at.map(Math.floor)).toEqual([37, 37]);
  await page.getByRole("status", { name: "Ping from Game master" }).waitFor({ state: "attached" });

  const known = (who) => () =>
    [10, 13].map((column) => squareAt(viewOf(game(), { creatures: [who] }).squares, column, 9));
  await button("Reveal or hide ground").click();
  await map.drag(["J9", "L11"]);
  await expect.poll(known("ada")).toEqual(["remembered", "unknown"]);
  expect(known("orc")()).toEqual(["unknown", "unknown"]);
  await button("Reveal all").click();
  await expect.poll(known("ada")).toEqual(["remembered", "remembered"]);
  await page.getByRole("radiogroup").getByText("Hide").click();
  await map.drag(["J9", "L11"]);
  await expect.poll(known("ada")).toEqual(["unknown", "remembered"]);
});

test.each([1280, 1024])("at %i pixels, a deployment of many models leaves Start now within its bar", async (width) => {
  const { server, id, page, button } = await openTable("farm-skirmish", { viewport: { width, height: 768 } });
  for (const side of ["militia", "foragers"]) await server.api.addSeat(id, { side });
  await (await server.gameMaster(id)).send({ do: "start-deployment" });
  const bar = page.getByRole("region", { name: "Deployment" });
  await bar.getByText("Waiting for militia, foragers").waitFor();
  const [outer, inner] = await Promise.all([bar, button("Start now")].map((part) => part.boundingBox()));
  expect(inner.x + inner.width).toBeLessThan(outer.x + outer.width);
});

test("the log stays clear of an action bar of two rows", async () => {
  const { map, region, says, log } = await openFight({ terrain: [{ type: "smoke", cells: ["B4:E6"] }] });
  await map.drag(["C5", "D5"]);
  const bar = region("Creature in hand");
  await says(bar, /20 ft left · blinded/);
  const [above, below] = await Promise.all([log, bar].map((part) => part.boundingBox()));
  expect(below.height).toBeGreaterThan(80);
  expect(above.y + above.height).toBeLessThan(below.y);
});
