import { expect, test } from "vitest";
import { TABLET } from "./harness.js";
import { ADA, brightness, ORC, openGame } from "./scenes.js";

const wall = (...line) => ({ type: "wall", line });
const CELL = wall([70, 45], [90, 45], [90, 60], [70, 60], [70, 45]);

test("a drag shows the reach, the cost leg by leg and the view from there, and the drop moves", async () => {
  const terrain = [{ type: "marsh", cells: ["E1:F14"] }, wall([0, 40], [30, 40])];
  const { page, map, region, says, placeOf, button } = await openGame({ terrain });
  await map.click("C5");
  const [inReach, behindWall] = [await map.colourAt([6, 11]), await map.colourAt([22, 57])];
  await map.hold("C5", "G5");
  await says(region("Route"), /30 ft\s+Ada has 30 ft at a walk\s+5 ft open\s+10 ft of marsh ×2\s+5 ft open/);
  const tinted = await map.colourAt([6, 11]);
  expect(tinted[2] - tinted[0]).toBeGreaterThan(inReach[2] - inReach[0] + 30);
  await map.hover("H11");
  await says(region("Route"), /2 turns/);
  expect(brightness(await map.colourAt([22, 57]))).toBeGreaterThan(1.5 * brightness(behindWall));
  await page.mouse.up();
  await expect.poll(placeOf("ada")).toBe("H11");
  await button("Undo").click();
  await expect.poll(placeOf("ada")).toBe("C5");
});

test("a faster pace goes further, and its check is shown and then rolled", async () => {
  const { page, map, region, says, button, log } = await openGame({ terrain: [{ type: "beach" }] });
  await map.click("C5");
  await button("Log").click();
  await button("Actions").click();
  await page.getByRole("radiogroup", { name: "Pace" }).getByText("Run").click();
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await map.hold("C5", "C13");
  await says(region("Route"), /120 ft at a run[\s\S]*Balance DC 25/);
  await page.mouse.up();
  await says(log, /Balance/);
});

test("waypoints pin the route, and Escape calls the move off", async () => {
  const { page, map, region, says, placeOf, game } = await openGame();
  await map.hold("C5", "C9");
  await page.keyboard.press("Space");
  await map.hover("G9");
  await page.mouse.down({ button: "right" });
  await page.mouse.up({ button: "right" });
  await map.hover("G5");
  await says(region("Route"), /^60 ft/);
  await page.keyboard.press("Backspace");
  await says(region("Route"), /^50 ft/);
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await region("Route").waitFor({ state: "detached" });
  expect([placeOf("ada")(), game().clock]).toEqual(["C5", 0]);
});

test("there is no way into a closed room, unless Alt is held or the game master insists", async () => {
  const { page, map, region, says, placeOf, button } = await openGame({ terrain: [CELL] });
  await map.hold("C5", "O11");
  await says(region("Route"), "No way");
  await page.mouse.up();
  await says(page.getByRole("alert"), /O11/);
  expect(placeOf("ada")()).toBe("C5");
  await button("Put it there anyway").click();
  await expect.poll(placeOf("ada")).toBe("O11");
  await map.drag(["O11", "B2"], { key: "Alt" });
  await expect.poll(placeOf("ada")).toBe("B2");
});

test("a finger drags, and a second finger adds a waypoint", async () => {
  const { page, map, region, says, placeOf } = await openGame({}, TABLET);
  const session = await page.context().newCDPSession(page);
  const touch = async (type, ...fingers) => {
    const points = await Promise.all(fingers.map(([id, place]) => map.pointOf(place).then(([x, y]) => ({ id, x, y }))));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: points });
    await map.frame();
  };
  await touch("touchStart", [0, "C5"]);
  await touch("touchMove", [0, "C9"]);
  await touch("touchStart", [0, "C9"], [1, "H2"]);
  await touch("touchEnd", [1, "H2"]);
  await touch("touchMove", [0, "G9"]);
  await says(region("Route"), /^40 ft/);
  await touch("touchEnd");
  await expect.poll(placeOf("ada")).toBe("G9");
});

test("the Move button plans a way tap by tap", async () => {
  const { map, region, says, placeOf, button } = await openGame({}, TABLET);
  await map.tap("C5");
  await button("Move").tap();
  await map.tap("C9");
  await button("Waypoint here").tap();
  await map.tap("G9");
  await says(region("Route"), /^40 ft/);
  expect(placeOf("ada")()).toBe("C5");
  await button("Go").tap();
  await expect.poll(placeOf("ada")).toBe("G9");
});

test("keys alone move a creature by the rules", async () => {
  const { page, region, says, placeOf } = await openGame({ terrain: [{ type: "marsh" }] });
  await page.keyboard.press("]");
  await says(region("Creature in hand"), "Ada");
  await page.keyboard.press("g");
  await says(region("Route"), "Choose where to go");
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await says(region("Route"), /^20 ft/);
  await page.keyboard.press("Enter");
  await expect.poll(placeOf("ada")).toBe("E5");
});

test("danger shows where foes would see, and a drag then keeps out of their sight", async () => {
  const fields = {
    terrain: [wall([20, 35], [80, 35])],
    creatures: [
      { ...ADA, at: "D7" },
      { ...ORC, at: "J1" },
    ],
  };
  const { page, map, region, says, button } = await openGame(fields);
  const before = [await map.colourAt([46, 16]), await map.colourAt([46, 46])];
  await map.click("D7");
  await button("Show on the map").click();
  await page.getByRole("menuitem", { name: /^Danger/ }).click();
  await says(region("Danger").getByRole("list", { name: "Legend" }), /0\s+1/);
  expect(await map.colourAt([46, 16])).not.toEqual(before[0]);
  expect(await map.colourAt([46, 46])).toEqual(before[1]);
  await page.getByRole("menu").waitFor({ state: "detached" });
  await map.hold("D7", "M8");
  await map.hover("Q7");
  await says(region("Route"), /The shortest way, dashed, is 65 ft with 65 ft in sight/);
});

test("vantage lists the best places to attack from, and goes there", async () => {
  const terrain = [wall([30, 0], [30, 30]), { type: "bushes", cells: ["E9"] }];
  const { page, map, region, says, placeOf } = await openGame({ terrain });
  await map.click("C5");
  await page.keyboard.press("Shift+A");
  await says(region("Vantage"), "Point at whom Ada is to attack");
  await map.hover("K5");
  await says(region("Vantage"), /1\. F7\s+70% to hit · hard cover · 20 ft\s+Go\s+2\. E9\s+70% to hit · soft cover/);
  await region("Vantage").getByRole("button", { name: "Go" }).nth(1).click();
  await expect.poll(placeOf("ada")).toBe("E9");
});
