import { expect, test } from "vitest";
import { BLANK, DESKTOP, openPage, openTable, serve, TABLET } from "./harness.js";

const WOODS = { type: "woods", rect: [10, 10, 10, 10] };

/** Two presses on one spot, whatever is there by the second. */
async function pressTwice(page, locator, { hasTouch } = {}) {
  await locator.hover();
  const { x, y, width, height } = await locator.boundingBox();
  const spot = [x + width / 2, y + height / 2];
  const press = () => (hasTouch ? page.touchscreen.tap(...spot) : page.mouse.click(...spot));
  // The page's timers stand still, so that a slow machine cannot make two single clicks of them.
  await page.clock.pauseAt(Date.now() + 60_000);
  await press();
  await press();
  await page.clock.resume();
}

test.for([
  ["click", DESKTOP],
  ["tap", TABLET],
])("a double %s makes one scene, and does not close the dialog that it opens", async ([, device]) => {
  const server = await serve();
  const page = await openPage(server.link, device);
  const twice = (name) => pressTwice(page, page.getByRole("button", { name, exact: true }), device);
  await twice("Night watch");
  await expect.poll(() => page.title()).toMatch("Night watch");
  await twice("Night watch");
  await twice("Blank grid");
  await twice("Create");
  await expect.poll(() => page.title()).toMatch("New map");
  expect((await server.api.lobby()).tables.map(({ name }) => name).sort()).toEqual(["New map", "Night watch"]);
});

test("a button waits for a slow answer", async () => {
  const server = await serve();
  const page = await openPage(server.link);
  let answer;
  const answered = new Promise((resolve) => {
    answer = resolve;
  });
  await page.route("**/api/tables", (route) => answered.then(() => route.continue()));
  const example = page.getByRole("button", { name: "Night watch", exact: true });
  await example.click();
  await expect.poll(() => example.getAttribute("aria-disabled")).toBe("true");
  await example.press("Enter");
  answer();
  await expect.poll(() => page.title()).toMatch("Night watch");
  expect((await server.api.lobby()).tables).toHaveLength(1);
});

test("a double click duplicates once, and undoes twice", async () => {
  const { page, map, game, button } = await openTable({ ...BLANK, terrain: [WOODS] });
  const pieces = () => game().scene.terrain.length;
  await map.click("C3");
  await pressTwice(page, button("Duplicate"));
  await button("Duplicate").click();
  await expect.poll(pieces).toBe(3);
  await pressTwice(page, button("Undo"));
  await expect.poll(pieces).toBe(1);
});
