import { expect, test } from "vitest";
import { openRulebook } from "../../src/rules/rulebook.ts";
import { choose, fill, listed, selectionOf, tick } from "./forms.js";
import { BLANK, dropFiles, openTable, TABLET } from "./harness.js";

/** Flat, so that a line fits on one. */
const lines = (game) => () => game().scene.terrain.map(({ type, line }) => `${type} ${line.join(" ")}`);

test("the palette has every type with its rule, finds one by either, and each shape paints", async () => {
  const { page, map, game, button } = await openTable();
  await button("Terrain").click();
  const { terrain: types } = openRulebook();
  const options = await page.getByRole("listbox", { name: "Palette" }).getByRole("option").allTextContents();
  expect(options).toHaveLength(Object.keys(types).length);
  for (const { summary } of Object.values(types)) expect(options.join()).toContain(summary);

  const bare = await map.colourAt("I3");
  await map.drag(["H3", "J3", "J4"]);
  await page.getByLabel("Search the palette").fill("drowns");
  await choose(page, "Water");
  await button("Rectangle").click();
  await map.drag([
    [36, 31],
    [54, 44],
  ]);
  await page.keyboard.press("/");
  await page.keyboard.type("hill");
  await expect.poll(() => page.getByRole("option").first().getAttribute("data-focused")).toBe("true");
  await page.keyboard.press("Enter");
  await button("Circle").click();
  await tick(page, "Settings");
  await fill(page, "Elevation", "15");
  await map.drag([
    [75, 20],
    [85, 20],
  ]);
  await button("Polygon").click();
  for (const corner of [
    [60, 45],
    [90, 45],
    [75, 65],
    [60, 45],
  ])
    await map.click(corner);

  await expect.poll(listed(game, "terrain")).toEqual([
    { type: "woods", cells: ["H3:J3", "J4"] },
    { type: "water", rect: [35, 30, 20, 15] },
    { type: "hill", elevation: 15, circle: [75, 20, 10] },
    {
      type: "hill",
      elevation: 15,
      polygon: [
        [60, 45],
        [90, 45],
        [75, 65],
      ],
    },
  ]);
  expect(await map.colourAt("I3")).not.toEqual(bare);
  for (let i = 0; i < 4; i++) await page.keyboard.press("Control+z");
  await expect.poll(listed(game, "terrain")).toEqual([]);
  await expect.poll(() => map.colourAt("I3")).toEqual(bare);
});

test("walls chain and snap, a door cuts its own way, opens with a click, and turns into a window", async () => {
  const { page, map, game, button } = await openTable();
  await button("Walls and doors").click();
  for (const corner of [
    [41, 11],
    [69, 9],
    [90, 50],
  ])
    await map.click(corner);
  await page.keyboard.press("Backspace");
  await map.click([71, 31], { clickCount: 2 });
  await expect.poll(lines(game)).toEqual(["wall 40,10 70,10 70,30"]);

  await map.click([40, 50]);
  await map.click([50, 50]);
  await page.keyboard.press("Escape");
  // A door is a line, whichever shape was last in hand.
  await button("Room").click();
  await choose(page, "Door");
  await map.drag([
    [50, 10.5],
    [60, 9.5],
  ]);
  await expect.poll(lines(game)).toEqual(["wall 40,10 50,10", "wall 60,10 70,10 70,30", "door 50,10 60,10"]);

  const opening = () => listed(game, "terrain")()[2];
  await button("Select").click();
  await map.click([53, 10]);
  await expect.poll(() => opening().open).toBe(true);
  await map.click([53, 10], { button: "right" });
  await button("Make it a window").click();
  await expect.poll(opening).toEqual({
    type: "window",
    line: [
      [50, 10],
      [60, 10],
    ],
  });
  await button("Make it an open door").click();
  await expect.poll(opening).toMatchObject({ type: "door", open: true });
});

test("off the grid, a wall still joins the end or the side of another", async () => {
  const terrain = [
    {
      type: "wall",
      line: [
        [41.3, 11.7],
        [71.3, 11.7],
      ],
    },
  ];
  const { page, map, game } = await openTable({ ...BLANK, grid: undefined, terrain });
  await page.keyboard.press("w");
  for (const corner of [
    [41.6, 12],
    [50, 30],
    [60, 12.1],
  ])
    await map.click(corner);
  // Taking up another tool keeps what was drawn.
  await page.keyboard.press("v");
  await expect.poll(() => game().scene.terrain.length).toBe(2);
  const { line } = game().scene.terrain[1];
  expect([line[0], line[2][1]]).toEqual([[41.3, 11.7], 11.7]);
});

test("a piece is selected, moved, reshaped, set, duplicated and deleted", async () => {
  const terrain = [
    {
      type: "difficult",
      polygon: [
        [20, 20],
        [40, 20],
        [40, 40],
        [20, 40],
      ],
    },
  ];
  const { page, map, game, button } = await openTable({ ...BLANK, terrain });
  const corners = () => game().scene.terrain[0].polygon.join(" ");
  await map.click([30, 30]);
  await map.drag([
    [30, 30],
    [35, 30],
  ]);
  await expect.poll(corners).toBe("25,20 45,20 45,40 25,40");
  await map.drag([
    [45, 40],
    [55, 50],
  ]);
  await expect.poll(corners).toBe("25,20 45,20 55,50 25,40");
  await map.drag([
    [35, 20],
    [35, 10],
  ]);
  await expect.poll(corners).toBe("25,20 35,10 45,20 55,50 25,40");
  await map.click([45, 20], { clickCount: 2 });
  await expect.poll(corners).toBe("25,20 35,10 55,50 25,40");

  const form = selectionOf(page);
  await fill(form, "Multiplier", "0.5");
  await form.getByText("At least 1.").waitFor();
  await fill(form, "Multiplier", "3");
  await fill(form, "Elevation", "-10");
  await expect.poll(() => game().scene.terrain[0]).toMatchObject({ multiplier: 3, elevation: -10 });

  await button("Duplicate").click();
  await expect.poll(() => game().scene.terrain[1]?.polygon[0]).toEqual([30, 25]);
  await form.getByLabel("Type").selectOption("Marsh");
  await expect.poll(() => game().scene.terrain.map(({ type }) => type)).toEqual(["difficult", "marsh"]);
  await button("Delete").click();
  await expect.poll(() => game().scene.terrain.map(({ type }) => type)).toEqual(["difficult"]);
});

test("each click selects the next piece down, and the eraser spares the ground beneath", async () => {
  const terrain = [
    { type: "plains", rect: [10, 10, 60, 50] },
    { type: "rubble", cells: ["E5:H5"] },
    {
      type: "wall",
      line: [
        [20, 40],
        [30, 40],
        [40, 40],
        [50, 40],
      ],
    },
  ];
  const { page, map, game } = await openTable({ ...BLANK, terrain });
  for (const titles of [["Rubble"], ["Plains"], []]) {
    await map.click("F5");
    await expect.poll(() => selectionOf(page).getByRole("heading").allTextContents()).toEqual(titles);
  }
  await page.keyboard.press("x");
  await map.drag(["F5", "G5", "G7"]);
  await map.click([35, 40]);
  await expect.poll(listed(game, "terrain")).toEqual([
    terrain[0],
    { type: "rubble", cells: ["E5", "H5"] },
    {
      type: "wall",
      line: [
        [20, 40],
        [30, 40],
      ],
    },
    {
      type: "wall",
      line: [
        [40, 40],
        [50, 40],
      ],
    },
  ]);
});

test("one click sets the hour or the fog, and a light cuts through the dark", async () => {
  const { page, map, game, button } = await openTable();
  const types = () => game().scene.terrain.map(({ type }) => type);
  for (const [name, expected] of [
    ["Night", ["dim"]],
    ["Fog", ["dim", "fog"]],
    ["Day", ["fog"]],
    ["Fog", []],
    ["Pitch dark", ["darkness"]],
  ]) {
    await button(name).click();
    await expect.poll(types).toEqual(expected);
  }
  const [dark] = await map.colourAt("K8");
  await button("Lights").click();
  await choose(page, "Lantern");
  await map.click("J7");
  await fill(selectionOf(page), "Bright to", "15");
  await expect.poll(listed(game, "lights")).toEqual([{ at: [47.5, 32.5], radius: 15, dimRadius: 60 }]);
  await expect.poll(async () => (await map.colourAt("K8"))[0]).toBeGreaterThan(dark + 50);
});

test("the keyboard alone draws a room and places a creature in it", async () => {
  const { page, game } = await openTable();
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await keys(
    "w",
    "2",
    "ArrowRight",
    "Shift+ArrowLeft",
    "Shift+ArrowUp",
    "Shift+Enter",
    "ArrowRight",
    "ArrowRight",
    "ArrowDown",
    "Enter",
  );
  await expect.poll(lines(game)).toEqual(["wall 50,35 60,35 60,40 50,40 50,35"]);
  await keys("c", "Shift+ArrowLeft", "Shift+ArrowUp", "Enter");
  await selectionOf(page).waitFor();
  await keys("v", "]", "ArrowLeft");
  await expect.poll(() => game().scene.creatures.map(({ at }) => at)).toEqual([[52.5, 37.5]]);
});

test("on a tablet, a finger paints a gridless table, and taps lay a wall", async () => {
  const { page, map, game, button } = await openTable({ unit: "in", size: [36, 24] }, TABLET);
  await button("Terrain").tap();
  await page.getByRole("option", { name: "Road", exact: true }).tap();
  await map.swipe([
    [16, 18],
    [20, 16],
    [26, 18],
  ]);
  await button("Walls and doors").tap();
  for (const corner of [
    [20, 4],
    [30, 4],
    [30, 10],
  ])
    await map.tap(corner);
  await button("Finish").tap();
  const summary = () => game().scene.terrain.map(({ type, line, width }) => [type, line.length, width]);
  await expect.poll(summary).toEqual([
    ["road", 3, 1],
    ["wall", 3, undefined],
  ]);
});

test("a dropped pack joins the scene's rules and the palette, and a faulty one changes nothing", async () => {
  const { page, map, game, button } = await openTable();
  const pack = (texture) => ({
    name: "frost.yaml",
    contents: `name: frost\nterrain:\n  slush:\n    summary: <b>Wet</b> and slow.\n    form: area\n    look: { texture: ${texture}, colour: "#cfe8f5" }\n    settings:\n      thawing: { kind: flag, summary: It drips. }\n`,
  });
  await dropFiles(page, pack("dotts"));
  await page
    .getByRole("dialog")
    .getByText(/frost\.yaml:6: .*did you mean dots/)
    .waitFor();
  await button("OK").click();
  expect(game().scene.rules).toBeUndefined();

  await dropFiles(page, pack("dots"));
  await page.getByText("is in force").waitFor();
  await button("Terrain").click();
  expect(await page.getByRole("option").first().textContent()).toBe("Slush<b>Wet</b> and slow.");
  await choose(page, "Slush");
  await tick(page, "Settings");
  await tick(page, "Thawing");
  await map.click("K9");
  await expect.poll(listed(game, "terrain")).toEqual([{ type: "slush", thawing: true, cells: ["K9"] }]);
});
