import { expect, test } from "vitest";
import { BLANK, openPage, openTable, serve, TABLET } from "./harness.js";

const PAIR = {
  ...BLANK,
  creatures: [
    { id: "ada", at: [22.5, 22.5] },
    { id: "orc", at: [52.5, 32.5] },
  ],
};
const placesIn = (game) => () => game().scene.creatures.map(({ at }) => at);

test("a drag on bare ground pans, the wheel zooms about the pointer, and 0 shows the whole map again", async () => {
  const { page, map } = await openTable(PAIR);
  const fitted = await map.camera();
  await map.hover("C10");
  await page.mouse.down();
  await page.mouse.move(...(await map.pointOf("E10")));
  await page.mouse.up();
  expect((await map.camera()).x).toBeCloseTo(fitted.x + 2 * fitted.zoom, -1);

  const [x] = await map.pointOf("K7");
  await map.hover("K7");
  await page.mouse.wheel(0, -300);
  await expect.poll(async () => (await map.camera()).zoom).toBeGreaterThan(fitted.zoom);
  expect((await map.pointOf("K7"))[0]).toBeCloseTo(x, -1);

  await page.keyboard.press("0");
  expect(await map.camera()).toEqual(fitted);
});

test("a dragged creature moves, Escape cancels a drag, and undo outlasts a reload", async () => {
  const { page, map, game, button } = await openTable(PAIR);
  await map.hold("K7", "M9");
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await map.drag(["E5", "G5"]);
  await expect.poll(placesIn(game)).toEqual([
    [32.5, 22.5],
    [52.5, 32.5],
  ]);
  await page.reload();
  await button("Undo").click();
  await expect.poll(placesIn(game)).toEqual([
    [22.5, 22.5],
    [52.5, 32.5],
  ]);
  await button("Redo").click();
  await expect.poll(() => placesIn(game)()[0]).toEqual([32.5, 22.5]);
});

test("one finger drags a creature, and two pinch and pan without moving the one beneath", async () => {
  const { map, game } = await openTable(PAIR, TABLET);
  await map.swipe(["E5", "F5", "G6"]);
  await expect.poll(() => placesIn(game)()[0]).toEqual([32.5, 27.5]);

  const before = await map.camera();
  const [x, y] = await map.pointOf("K7");
  await map.touch(
    [
      [x, y],
      [x - 25, y + 20],
      [x - 50, y + 40],
    ],
    [
      [x + 100, y],
      [x + 125, y + 20],
      [x + 150, y + 40],
    ],
  );
  expect((await map.camera()).zoom).toBeCloseTo(before.zoom * 2, 0);
  expect((await map.pointOf("K7"))[1]).toBeCloseTo(y + 40, -1);
  expect(placesIn(game)()[1]).toEqual([52.5, 32.5]);
});

test("the page says when the server is away, and sends what was done meanwhile when it returns", async () => {
  const { server, page, map, game } = await openTable(PAIR, { allowErrors: /WebSocket|ERR_CONNECTION/ });
  await server.stop();
  await page.getByText("The server is away").waitFor();
  await map.click("E5");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await server.restart();
  await page.getByText("The server is away").waitFor({ state: "hidden" });
  await expect.poll(() => placesIn(game)()[0]).toEqual([32.5, 22.5]);
});

test("without the secret, the page shows nothing of the table", async () => {
  const { link } = await serve();
  const page = await openPage(new URL(link).origin, { allowErrors: /401/ });
  await page.getByRole("heading", { name: /needs the game master’s link/ }).waitFor();
});

test("shortcuts are in tooltips and under ?, and every control has a name", async () => {
  const { page, map, button } = await openTable(PAIR);
  await map.hover("A1");
  await button("Select").hover();
  await expect.poll(() => page.getByRole("tooltip").textContent()).toBe("SelectV");
  expect(await page.getByRole("button", { name: /^$/ }).count()).toBe(0);
  await page.keyboard.press("?");
  await page.getByRole("dialog", { name: "Shortcuts" }).getByText("Show the whole map").waitFor();
});

test("the page opens in a browser that refuses it storage", async () => {
  const { server, page, map } = await openTable(PAIR);
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    }),
  );
  await page.goto(server.link);
  await map.ready();
  expect(await page.locator("html").getAttribute("data-theme")).toBe("light");
});
