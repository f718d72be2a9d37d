import { expect, test } from "vitest";
import { createScene } from "../../src/scene/scene.ts";
import { cellOf } from "../../src/scene/space/drawing.ts";
import { ringOf } from "../../src/scene/space/tiling.ts";
import { fill, selectionOf } from "./forms.js";
import { BLANK, dropFiles, followGame, openTable } from "./harness.js";
import { plainPicture } from "./pictures.js";

const inFeet = (point) => point.map((squares) => squares * 5);

test("a new map of hexes is painted, walled and nudged by whole hexes", async () => {
  const { server, page, map, button } = await openTable();
  await button("Test").click();
  await button("Blank grid").click();
  await page.getByLabel("Grid", { exact: true }).selectOption("hex-rows");
  await fill(page, "Width", "12");
  await button("New map").waitFor();
  const game = await followGame(server, page);
  const { cells } = createScene(game().scene).board.space;
  expect(cells).toMatchObject({ columns: 12, rows: 20 });
  await map.ready();

  await page.keyboard.press("t");
  await page.getByRole("radiogroup", { name: "Brush size" }).getByText("7", { exact: true }).click();
  await map.click(inFeet(cells.centreOf(cellOf(5, 4))));
  await expect.poll(() => game().scene.terrain?.[0]?.cells).toEqual(["E4:F4", "E5:G5", "E6:F6"]);
  await page.keyboard.press("v");
  await map.click(inFeet(cells.centreOf(cellOf(5, 4))));
  await page.keyboard.press("ArrowDown");
  await expect.poll(() => game().scene.terrain[0].cells).toEqual(["F5:G5", "E6:G6", "F7:G7"]);

  await page.keyboard.press("w");
  const side = ringOf(cells, cellOf(5, 12)).slice(0, 2).map(inFeet);
  await map.drag(side.map(([x, y]) => [x + 0.4, y - 0.3]));
  await expect.poll(() => game().scene.terrain[1]?.line.flat()).toEqual(side.flat().map((at) => expect.closeTo(at, 6)));
});

test("one drag across a hex puts the grid on a picture's hexes", async () => {
  const { page, map, game, button } = await openTable();
  // 10 columns of 6 hexes, each 100 pixels high. It is laid to the map's height.
  await dropFiles(page, plainPicture("hexes.png", 895, 650, "#c33"));
  await button("The map of this scene").click();
  await page.getByText("Flat hexes").click();
  const feet = 70 / 650;
  await map.drag([
    [346.4 * feet, 300 * feet],
    [461.9 * feet, 300 * feet],
  ]);
  await button("Use this grid").click();
  await expect.poll(() => game().scene.grid).toEqual({ type: "hex-columns", shifted: "even" });
  expect(game().scene.picture.rect).toEqual([0, 0, 44.75, 32.5].map((length) => expect.closeTo(length, 1)));
});

test("a large creature is picked by its own hexes, and not by the one in the gap between two", async () => {
  const creatures = [{ id: "ogre", at: "H5", size: 10 }];
  const { page, map, game } = await openTable({ ...BLANK, grid: { type: "hex-columns" }, creatures });
  const [x, y] = inFeet(createScene(game().scene).creatures[0].at);
  await map.click([x + 5.4, y]);
  await selectionOf(page).waitFor();
  await map.click([x - 4.5, y]);
  await selectionOf(page).waitFor({ state: "hidden" });
});
