// What a page offers is what then happens, once.
import { expect, test } from "vitest";
import { BLANK, TABLET } from "./harness.js";
import { ADA, ORC, openGame } from "./scenes.js";
import { OUT_OF_REACH, seatPhone, typeRolls } from "./seats.js";

const BO = { ...ADA, id: "bo", name: "Bo", at: "C8" };

async function openFight(fields, encounter, device) {
  const table = await openGame(fields, device);
  const master = await table.server.gameMaster(table.id);
  if (encounter) await master.send({ do: "start-encounter", ...encounter });
  const texts = () => master.getSnapshot().log.map(({ text }) => text);
  const phone = (creatures, options) => seatPhone(table.server, table.id, { creatures }, options);
  return { ...table, master, texts, phone };
}

/** Reloads a page on a line whose messages to the server can be held back, with the socket left open. */
async function holdableLine(page) {
  let held;
  await page.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => (held ? held.push(() => server.send(message)) : server.send(message)));
  });
  await page.reload();
  return {
    hold() {
      held = [];
    },
    release() {
      for (const send of held) send();
      held = undefined;
    },
  };
}

test("Go is off for a move that would be refused, and follows the turn", async () => {
  const { master, phone } = await openFight({}, { order: ["ada", "orc"] });
  const ada = await phone(["ada"]);
  const card = () => ada.page.getByRole("region", { name: "Route" }).textContent();
  await ada.tap("J8");
  await expect.poll(card).toContain("That is too far");
  expect(await ada.button("Go").isDisabled()).toBe(true);
  await ada.tap("F5");
  await expect.poll(() => ada.button("Go").isDisabled()).toBe(false);
  await master.send({ do: "edit", add: { terrain: [{ type: "rock", cells: ["F5"] }] } });
  await expect.poll(() => ada.button("Go").isDisabled()).toBe(true);
});

test("a player's odds say what they assume, and its log shows the dice", async () => {
  const { phone } = await openFight({}, { order: ["ada", "orc"] });
  const ada = await phone(["ada"]);
  await ada.tap("K5");
  await ada.page.getByText("80% to hit if AC is 10").waitFor();
  await ada.press("Attack with bow");
  await ada.press("Log");
  await expect
    .poll(() => ada.page.getByRole("log", { name: "Log" }).textContent())
    .toMatch(/Orc with the bow.* d20: \d+/);
});

test("a drag meets the quicksand that its creature does not know of, and Succeeds waits for a check", async () => {
  const { page, map, button, says, log, placeOf } = await openFight({
    terrain: [{ type: "quicksand", cells: ["F7"] }],
  });
  await button("Log").click();
  await map.click("C5");
  await button("Actions").click();
  await page.getByText("Succeeds").click();
  await page.keyboard.press("Escape");
  await map.drag(["C5", "C7"]);
  await expect.poll(placeOf("ada")).toBe("C7");
  await map.drag(["C7", "H7"]);
  await says(log, /Sight check[\s\S]*notices the quicksand/);
  expect(placeOf("ada")()).toBe("E7");
  await button("Keep to the rules").waitFor({ state: "detached" });
});

test("any skill is rolled from a card that gives its modifiers", async () => {
  const { phone, texts } = await openFight({ terrain: [{ type: "desert" }] });
  const ada = await phone(["ada"]);
  await ada.press("Check");
  await ada.page.getByText("Jump").tap();
  await ada.page.getByLabel("DC").fill("15");
  await expect.poll(() => ada.page.getByRole("list", { name: "Reasons" }).textContent()).toContain("−10");
  await ada.press("Roll");
  await expect.poll(texts).toEqual([expect.stringMatching(/^Ada fails the Jump check: -?\d+ against DC 15/)]);
});

test("the game master picks who joins, reorders them, and lets one in late", async () => {
  const { page, button, game } = await openFight({ creatures: [ADA, BO, ORC] });
  const order = () => game().encounter?.order.map(({ of }) => of);
  await button("Encounter").click();
  await page.getByText("Who joins").click();
  await page.getByRole("dialog").getByText("Bo", { exact: true }).click();
  await button("Start the encounter").click();
  await expect.poll(() => order()?.toSorted()).toEqual(["ada", "orc"]);
  const reversed = order().reverse();
  await button("Encounter").click();
  await page
    .getByRole("button", { name: /earlier$/ })
    .last()
    .click();
  await expect.poll(order).toEqual(reversed);
  await page.getByText("Who joins").click();
  await page.getByRole("dialog").getByText("Bo", { exact: true }).click();
  await expect.poll(order).toContain("bo");
});

test("a double click ends one turn, and by side the finished are counted", async () => {
  const creatures = [ADA, BO, ORC];
  const { page, map, button, game, says, region } = await openFight(
    { creatures },
    { turns: "side", order: ["guards"] },
  );
  await map.click("C5");
  await page.clock.pauseAt(Date.now() + 60_000);
  await button("End turn").dblclick({ delay: 100 });
  await page.clock.resume();
  await says(region("Turn order"), "1 of 2 done");
  await button("Next side").dblclick({ delay: 100 });
  await says(region("Turn order").locator("[aria-current=true]"), "orcs");
  expect(game().encounter.round).toBe(1);
});

test("a phone whose line dies in silence says so, holds the next move, and asks before a reload", async () => {
  const { phone, texts } = await openFight();
  const ada = await phone(["ada"], { allowErrors: OUT_OF_REACH });
  const line = await holdableLine(ada.page);
  await ada.map.ready();
  const empty = await ada.map.colourAt([11, 21.5]);

  line.hold();
  await ada.tap("E5");
  await ada.press("Go");
  await ada.says("Not sent yet");
  await expect.poll(() => ada.map.colourAt([11, 21.5])).toEqual(empty);
  await ada.tap("E5");
  await ada.press("Go");
  await ada.page.getByRole("alert").getByText("has not gone through yet").waitFor();
  const asked = ada.page.waitForEvent("dialog");
  await ada.page.evaluate(() => void setTimeout(() => location.reload()));
  await (await asked).dismiss();

  line.release();
  await ada.hears("Ada moves to E5.");
  expect(texts()).toEqual(["Ada moves to E5."]);
});

test("news waits to be read, and a fallen character is not removed at one tap", async () => {
  const { master, phone, creature } = await openFight({ creatures: [{ ...ADA, hp: 0 }, BO, ORC] });
  const seat = await phone(["ada", "bo"]);
  for (const to of ["K6", "K7"]) await master.send({ do: "move", who: "orc", to });
  await seat.hears("Orc moves to K6.Orc moves to K7.");
  await seat.press("Ada, down");
  await seat.press("Remove");
  await seat.button("Remove Ada").waitFor();
  expect(creature("ada")).toBeDefined();
  await seat.press("Remove Ada");
  await expect.poll(() => creature("ada")).toBeUndefined();
});

test.for([
  ["mouse", {}],
  ["finger", TABLET],
])("a ruling does not cover the creature that a %s points at", async ([, device]) => {
  const { map, region } = await openFight(
    { size: [150, 70], creatures: [ADA, { ...ORC, at: "AB4" }] },
    undefined,
    device,
  );
  await map.click("C5");
  await (device.hasTouch ? map.tap("AB4") : map.hover("AB4"));
  const isCovered = async () => {
    const [{ x, y, width, height }, [across, down]] = [
      await region("Ada → Orc").boundingBox(),
      await map.pointOf("AB4"),
    ];
    return across > x && across < x + width && down > y && down < y + height;
  };
  await expect.poll(isCovered).toBe(false);
});

test("the ruler counts diagonals over its whole length", async () => {
  const { page, map } = await openFight();
  await page.keyboard.press("m");
  await map.hold("B2");
  for (const stop of ["C3", "D4", "E5"]) {
    await map.hover(stop, 2);
    await page.keyboard.press("Space");
  }
  await map.hover("F6", 2);
  await page.getByText("30 ft", { exact: true }).waitFor();
});

test("the game master's unsent edit is shown as such, and is made though another scene is opened", async () => {
  const { server, page, map, button, creature } = await openFight({}, undefined, { allowErrors: OUT_OF_REACH });
  await server.api.createTable({ scene: { ...BLANK, name: "Other" } });
  const line = await holdableLine(page);
  await map.ready();
  await map.click("K5");
  line.hold();
  await page.keyboard.press("Delete");
  await page.getByText("Not saved yet.").waitFor();
  await button("Test").click();
  await button("Open Other").click();
  await expect.poll(() => page.title()).toMatch("Other");
  line.release();
  await expect.poll(() => creature("orc")).toBeUndefined();
});

const screenOf = (type) => ({
  terrain: [
    {
      type,
      line: [
        [30, 0],
        [30, 70],
      ],
    },
  ],
});

test("glass leaves no line of effect on either page, and the attack is refused", async () => {
  const { master, map, phone, region, says } = await openFight(screenOf("glass"), { order: ["ada", "orc"] });
  await map.click("C5");
  await map.hover("K5");
  const ada = await phone(["ada"]);
  await ada.tap("K5");
  for (const card of [region("Ada → Orc"), ada.page.getByRole("region", { name: "Ada → Orc" })]) {
    await says(card, /Perceived clearly; no line of effect.*Bow\s+cannot hit.*glass stops attacks/s);
    expect(await card.getByRole("button", { name: /^Attack/ }).count()).toBe(0);
  }
  const { code } = await master.send({ do: "attack", who: "ada", weapon: "bow", target: "orc" });
  expect(code).toBe("cannotAttack");
});

test("a square behind a curtain is attacked from either page, as offered", async () => {
  const { master, map, phone, region, says, button, creature, texts } = await openFight(
    { ...screenOf("curtain"), creatures: [ADA, { ...ORC, at: "G5" }] },
    {
      order: ["ada", "orc"],
    },
  );
  await map.click("C5");
  await map.hover("G5");
  await says(region("Ada → Orc"), /Not perceived.*40% to hit\s+if the square is right/s);
  await button("Attack its square with bow").click();
  await expect.poll(texts).toContainEqual(expect.stringMatching(/^Ada .*Orc with the bow/));

  await button("Undo").click();
  await expect.poll(texts).not.toContainEqual(expect.stringContaining("bow"));
  await master.send({ do: "dice", typed: true });
  const ada = await phone(["ada"]);
  await ada.press("Actions");
  await ada.page.getByText("More actions").tap();
  await ada.press("Attack a square");
  await ada.tap("G5");
  await typeRolls(ada.page, { Attack: 19, "Miss chance": 100, Damage: 8 });
  await expect.poll(() => creature("orc").hp).toBe(4);
});
