import { expect, test } from "vitest";
import { fill, tick } from "./forms.js";
import { BLANK, dropFiles, followGame, openPage, openTable, serve } from "./harness.js";
import { chooseFile, plainPicture } from "./pictures.js";

const RED = [200, 30, 30];
const red = (width, height) => plainPicture("cellar.png", width, height, `rgb(${RED})`);
const opened = (page, name) => expect.poll(() => page.title()).toBe(`${name} · Defilade`);

test("a scene starts from an example, a blank grid or a blank table", async () => {
  const server = await serve();
  const page = await openPage(server.link);
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const sceneNow = async () => (await followGame(server, page))().scene;
  await press("Night watch");
  await opened(page, "Night watch");
  expect((await sceneNow()).creatures.length).toBeGreaterThan(2);

  await press("Night watch");
  await press("Blank grid");
  await page.getByLabel("Name").fill("Crypt");
  await fill(page, "Width", "a dozen");
  await page.getByText("Give a number").waitFor();
  await press("Create");
  await fill(page, "Width", "12");
  await opened(page, "Crypt");
  expect(await sceneNow()).toMatchObject({ unit: "ft", size: [60, 100], grid: {} });

  await page.keyboard.press("o");
  await press("Blank table");
  await press("Create");
  await opened(page, "New table");
  const { unit, size, grid } = await sceneNow();
  expect([unit, size, grid]).toEqual(["in", [60, 44], undefined]);
});

test("scenes are renamed, copied, deleted and brought back", async () => {
  const { page, button } = await openTable();
  const names = () => page.getByRole("list", { name: "Your scenes" }).locator("strong").allTextContents();
  const from = async (name, item) => {
    await button(`More for ${name}`).click();
    await page.getByRole("menuitem", { name: item }).click();
  };
  await button("Test").click();
  await from("Test", "Rename");
  await page.locator("input:focus").waitFor();
  await page.keyboard.type("Keep");
  await page.keyboard.press("Enter");
  await opened(page, "Keep");
  await from("Keep", "Make a copy");
  await expect.poll(names).toEqual(["Keep (copy)", "Keep"]);

  await from("Keep", "Delete");
  await opened(page, "Keep (copy)");
  await page.getByRole("status").getByRole("button", { name: "Undo" }).click();
  await expect.poll(async () => (await names()).sort()).toEqual(["Keep", "Keep (copy)"]);

  await from("Keep", "Delete");
  await tick(page, "Deleted");
  await button("Restore").click();
  await button("Open Keep").click();
  await opened(page, "Keep");
  await page.reload();
  await opened(page, "Keep");
});

test("a dropped Universal VTT map opens with its picture and notes, and an export of it opens again", async () => {
  const { server, page, map, button } = await openTable();
  const bounds = [
    { x: 2, y: 1 },
    { x: 3, y: 1 },
  ];
  const contents = JSON.stringify({
    format: 0.3,
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 8, y: 6 }, pixels_per_grid: 10 },
    line_of_sight: [[{ x: 0, y: 1 }, bounds[0]]],
    portals: [{ bounds, closed: false }],
    image: red(80, 60).contents.toString("base64"),
  });
  await dropFiles(page, { name: "Cellar.dd2vtt", contents });
  await page
    .getByRole("dialog", { name: "Notes on this map" })
    .getByText(/window/)
    .waitFor();
  await button("OK").click();
  await expect.poll(() => map.colourAt("E4")).toEqual(RED);

  const first = page.url();
  await button("Cellar").click();
  await button("More for Cellar").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("menuitem", { name: "Export as a scene" }).click(),
  ]);
  const saved = {
    name: download.suggestedFilename(),
    contents: Buffer.concat(await (await download.createReadStream()).toArray()),
  };
  await chooseFile(page, () => button("Open a file").click(), saved);
  await expect.poll(() => page.url()).not.toBe(first);
  await expect.poll(() => map.colourAt("E4")).toEqual(RED);
  expect((await followGame(server, page))().scene.terrain.map(({ type }) => type)).toEqual(["wall", "window"]);
});

test("a Foundry scene with levels offers one alone, and takes the picture that is dropped with it", async () => {
  const { server, page, map, button } = await openTable();
  const contents = JSON.stringify({
    ...{ name: "Tower", width: 800, height: 600, padding: 0, grid: { size: 100, type: 1, distance: 5, units: "ft" } },
    globalLight: true,
    levels: [
      { _id: "up", name: "Loft" },
      { _id: "down", name: "Hall" },
    ],
    walls: [
      { c: [100, 0, 100, 100], levels: ["down"] },
      { c: [200, 0, 200, 100], levels: ["up"] },
    ],
  });
  await dropFiles(page, { name: "tower.json", contents }, red(80, 60));
  await button("Open one level alone").click();
  await button("Hall").click();
  await expect.poll(() => page.title()).toMatch(/Tower: Hall/);
  expect((await followGame(server, page))().scene.terrain.map(({ line }) => line[0][0])).toEqual([5]);
  await page.keyboard.press("Escape");
  await expect.poll(() => map.colourAt("E4")).toEqual(RED);
});

test("any picture becomes a map, with its grid found from an unsteady drag over one square", async () => {
  const { server, page, map, button } = await openTable();
  // 20 by 12 squares of 50 pixels, first shown 150 ft across: a square is then 7.5 ft.
  await dropFiles(page, red(1000, 600));
  await button("A new scene").click();
  await page.getByText("Drag over one square").waitFor();
  await map.drag([
    [75.2, 44.8],
    [82.4, 52.3],
  ]);
  expect(await page.getByLabel("Squares across").inputValue()).toBe("20");
  await button("Use this grid").click();
  const game = await followGame(server, page);
  await expect.poll(() => game().scene).toMatchObject({ size: [100, 60], picture: { rect: [0, 0, 100, 60] } });
});

test("a bad file gives its message, and leaves the table as it was", async () => {
  const { server, page, button } = await openTable(BLANK, { allowErrors: /400/ });
  await dropFiles(page, { name: "cave.yaml", contents: "unit: ft\nsize: [50, 50]\nterrain:\n  - type: wodds\n" });
  await page
    .getByRole("dialog")
    .getByText(/cave\.yaml:4: .*did you mean woods/)
    .waitFor();
  await button("OK").click();
  await opened(page, "Test");
  expect((await server.api.lobby()).tables).toHaveLength(1);
});

test("the settings resize the map, ask before they move a creature, and choose the grid and the theme", async () => {
  const { page, game, button } = await openTable({ ...BLANK, creatures: [{ id: "ada", at: [80, 10] }] });
  await button("Scene settings").click();
  await fill(page, "Width", "50");
  await page.getByRole("dialog", { name: "Shrink the map?" }).getByText("move onto the map: ada.").waitFor();
  await button("Cancel").click();
  expect(game().scene.size).toEqual([100, 70]);
  await fill(page, "Width", "120");
  await page.getByLabel("Diagonals").selectOption("equal");
  await expect.poll(() => game().scene).toMatchObject({ size: [120, 70], grid: { diagonals: "equal" } });
  await tick(page, "On this screen");
  await tick(page, "Dark");
  await page.reload();
  await button("Scene settings").waitFor();
  expect(await page.evaluate(() => getComputedStyle(document.body).colorScheme)).toBe("dark");
});

test("turning the grid off names what is in the way, and is one step to undo", async () => {
  const terrain = [{ type: "woods", cells: ["B2:C3", "F6"] }];
  const { page, game, button } = await openTable({ ...BLANK, terrain, creatures: [{ id: "ada", at: "E5" }] });
  const before = game().scene;
  await button("Scene settings").click();
  await page.getByLabel("Grid", { exact: true }).selectOption("none");
  await page.getByText("with the same outlines: Woods.").waitFor();
  await page.keyboard.press("Enter");
  await expect.poll(() => game().scene.terrain.map(({ polygon }) => polygon?.length)).toEqual([4, 4]);
  await button("Close").click();
  await button("Undo").click();
  await expect.poll(() => game().scene).toEqual(before);
});

test("Undo after deleting the open scene brings it back, and leaves the next one's work alone", async () => {
  const { server, page, game, button } = await openTable();
  await button("Fog").click();
  await expect.poll(() => game().scene.terrain).toHaveLength(1);
  await button("Test").click();
  await button("Blank grid").click();
  await page.keyboard.press("Enter");
  await button("New map").click();
  await button("More for New map").click();
  await page.getByRole("menuitem", { name: "Delete" }).click();
  await opened(page, "Test");
  await button("Close").click();
  await page.keyboard.press("Control+z");
  await opened(page, "New map");
  expect(game().scene.terrain).toHaveLength(1);
  expect((await server.api.lobby()).deleted).toEqual([]);
});

test("a picture that comes after its Foundry scene takes the scene's offset, in any browser", async () => {
  const { server, page: first } = await openTable();
  const contents = JSON.stringify({
    ...{ name: "Tower", width: 800, height: 600, padding: 0, grid: { size: 100, type: 1, distance: 5, units: "ft" } },
    background: { src: "tower.png", offsetX: 40, offsetY: 20 },
  });
  await dropFiles(first, { name: "tower.json", contents });
  await opened(first, "Tower");
  const page = await openPage(server.link);
  await opened(page, "Tower");
  const button = (name) => page.getByRole("button", { name, exact: true });
  const game = await followGame(server, page);
  await button("Scene settings").click();
  await chooseFile(page, () => button("Add a picture").click(), red(80, 60));
  await expect.poll(() => game().scene.picture?.rect).toEqual([3, 4, 40, 30]);
});

test("a picture that replaces a removed one takes its place", async () => {
  const { page, game, button } = await openTable();
  await dropFiles(page, red(100, 20));
  await button("The map of this scene").click();
  await fill(page, "Squares across the picture", "10");
  await expect.poll(() => game().scene.picture?.rect).toEqual([0, 0, 50, 10]);
  await button("Scene settings").click();
  await button("Remove the picture").click();
  await chooseFile(page, () => button("Add a picture").click(), red(50, 10));
  await expect.poll(() => game().scene.picture?.rect).toEqual([0, 0, 50, 10]);
});

test("aligning moves what was traced, but not what was there before the picture", async () => {
  const { page, game, button } = await openTable({ ...BLANK, terrain: [{ type: "wall", rect: [10, 10, 20, 5] }] });
  const wall = () => game().scene.terrain[0].rect;
  await dropFiles(page, red(100, 20));
  await button("The map of this scene").click();
  await fill(page, "Squares across the picture", "10");
  await expect.poll(() => game().scene.picture.rect).toEqual([0, 0, 50, 10]);
  expect(wall()).toEqual([10, 10, 20, 5]);

  const before = game().scene;
  await button("Scene settings").click();
  await button("Align the grid").click();
  await fill(page, "Squares across the picture", "20");
  await expect.poll(wall).toEqual([20, 20, 40, 10]);
  await button("Undo").click();
  await expect.poll(() => game().scene).toEqual(before);
});
