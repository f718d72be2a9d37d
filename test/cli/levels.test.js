import { expect, it } from "vitest";
import { costMaps } from "../../src/cli/cost-maps.ts";
import { openSetting, placeTyped, waySpoken } from "../../src/cli/places.ts";
import { rulingsToDraw } from "../../src/cli/rulings-to-draw.ts";
import { reach, route } from "../../src/index.ts";
import { folderWith } from "./run.js";

const HOUSE = {
  system: "5e",
  unit: "ft",
  size: [30, 10],
  grid: {},
  levels: [
    { id: "hall", elevation: 0 },
    { id: "floor-2", name: "The Loft", elevation: 10 },
  ],
  terrain: [
    { type: "floor", level: "floor-2", cells: ["A1:C2"] },
    { type: "ladder", to: "floor-2", cells: ["A1"] },
  ],
  creatures: [
    { id: "ada", side: "us", at: "C1" },
    { id: "b2-1", side: "them", at: "C2", level: "floor-2" },
    { id: "owl", side: "us", at: "F1", altitude: 5, flySpeed: 30 },
  ],
};

const open = (options = {}) => openSetting(folderWith({ "house.json": HOUSE }).path("house.json"), options);

it("reads a place with its level and altitude", async () => {
  const [plain, upstairs] = [await open(), await open({ level: "2" })];
  for (const [setting, typed, place] of [
    [plain, "C2", "C2"],
    [plain, "12,-3", [12, -3]],
    [plain, "b2-1", "b2-1"],
    [plain, "b2-2", { at: "b2", altitude: -2 }],
    [plain, "C2+7.5", { at: "C2", altitude: 7.5 }],
    [plain, "[12, 3]+5", { at: [12, 3], altitude: 5 }],
    [plain, "C2@floor-2", { at: "C2", level: "floor-2" }],
    [plain, "12,3@floor-2+5", { at: [12, 3], level: "floor-2", altitude: 5 }],
    [plain, "C2@the loft", { at: "C2", level: "floor-2" }],
    [plain, "C2@hall-5", { at: "C2", level: "hall", altitude: -5 }],
    [upstairs, "C2", { at: "C2", level: "floor-2" }],
    [upstairs, "C2@hall", { at: "C2", level: "hall" }],
    [upstairs, "ada", "ada"],
  ])
    expect(placeTyped(setting, typed, "to"), typed).toEqual(place);
  expect(() => placeTyped(plain, "C2@hal", "to")).toThrow("to: unknown level `hal`: did you mean `hall`?");
  expect(() => placeTyped(plain, "ada@hall", "to")).toThrow("`ada@hall` is not a place");
  await expect(open({ level: "3" })).rejects.toThrow("unknown level `3`");
});

it("prints a way with its ladders and altitudes", async () => {
  const { scene } = await open();
  const way = (who, to) => {
    const { start, path } = route(scene, { who, to });
    return waySpoken(scene, who, [start, ...path]);
  };
  expect(way("ada", { at: "C1", level: "floor-2" })).toBe("C1 (hall) → A1 → up the ladder → A1 (The Loft) → C1");
  expect(way("owl", { at: "E1", altitude: 0 })).toBe("F1 (hall, 5 ft up) → E1 (hall)");
});

it("prints reach for each level, or for the one that is picked", async () => {
  const maps = async (who, budget, options) => {
    const setting = await open(options);
    return costMaps(setting, who, reach(setting.scene, { who, budget }).cells).map((line) => line.trim());
  };
  expect((await maps("ada", 30)).slice(0, 4)).toEqual(["The Loft:", "A", "1 30", "hall:"]);
  expect(await maps("ada", 30, { level: "floor-2" })).toEqual(["The Loft:", "A", "1 30"]);
  expect(await maps("ada", 5, { level: "floor-2" })).toEqual(["The Loft: nowhere."]);
});

it("draws the level of whoever is asked about, with a side view that gives no secret away", async () => {
  const look = ["b2-1", "ada"];
  expect(rulingsToDraw(await open(), { look })).toMatchObject({
    level: { id: "floor-2" },
    only: new Set(["ada", "b2-1", "owl"]),
    sideView: { hidden: [0, 1] },
  });
  expect(rulingsToDraw(await open(), { look, as: "b2-1", players: true }).sideView).toBeUndefined();
  expect(rulingsToDraw(await open({ level: "hall" }), { look }).level.id).toBe("hall");
});

it("maps exposure on a level's floor alone", () => {
  const { stdout } = folderWith({ "house.json": HOUSE }).run("exposure house.json them --level floor-2");
  expect(stdout.split("\n").slice(0, 3)).toEqual(["The Loft:", "     A B C D E F", "   1 1 1 1"]);
});
