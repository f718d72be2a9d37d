import { createCanvas } from "@napi-rs/canvas";
import { expect, it } from "vitest";
import { tagsOf } from "../../src/render/height-tags.ts";
import { legendOf, paintMap, tokensOf } from "../../src/render/index.ts";
import { overFloor } from "../../src/scene/over-floor.ts";
import { onLevel } from "../../src/scene/storeys.ts";
import { changed, painted, sceneOf } from "./canvas.js";

const levels = [
  { id: "hall", elevation: 0 },
  { id: "loft", elevation: 2 },
  { id: "roof", elevation: 4 },
];
/** The loft is the left half of the map, and the roof its top left quarter. */
const FLOORS = [
  { type: "floor", level: "loft", rect: [0, 0, 5, 8] },
  { type: "floor", level: "roof", rect: [0, 0, 5, 4] },
];
const house = ({ terrain = [], ...more } = {}) => sceneOf({ levels, terrain: [...FLOORS, ...terrain], ...more });
const shown = (id, contents, options) => painted(house(contents), { level: { id }, ...options });

const HALVES = { left: [0, 0, 4.5, 8], right: [5.5, 0, 4.5, 8] };
/** The halves of the map in which two pictures differ. */
const differences = (a, b) =>
  Object.keys(HALVES).filter((half) => changed(a.box(...HALVES[half]), b.box(...HALVES[half]), 12) > 0);

const across = (fields) => ({ terrain: [{ rect: [1, 5, 8, 2], ...fields }] });
const pair = (fields) => ({ creatures: [2.5, 7.5].map((x) => ({ id: `at ${x}`, at: [x, 6], ...fields })) });

it.each([
  ["water in the hall", across({ type: "water" }), { hall: ["left", "right"], loft: ["right"], roof: ["right"] }],
  ["a wall in the loft", across({ type: "wall", level: "loft" }), { hall: [], roof: ["left", "right"] }],
  ["a tall wall in the hall", across({ type: "wall", height: 3 }), { loft: ["left", "right"] }],
  ["darkness in the hall", { terrain: [{ type: "darkness", level: "hall" }] }, { loft: ["right"] }],
  ["darkness in the loft", { terrain: [{ type: "darkness", level: "loft" }] }, { hall: [], loft: ["left"] }],
  ["creatures in the hall", pair({}), { hall: ["left", "right"], loft: ["right"], roof: ["right"] }],
  ["creatures in the loft", pair({ level: "loft" }), { hall: [], roof: ["left", "right"] }],
])("%s: shown where no floor lies over it", (_, contents, expected) => {
  for (const [level, halves] of Object.entries(expected))
    expect(differences(shown(level, contents), shown(level)), level).toEqual(halves);
});

it("paints each level's own picture, and dims those below", () => {
  const plain = (colour) => {
    const pen = createCanvas(4, 4).getContext("2d");
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 4, 4);
    return pen.canvas;
  };
  const options = { picture: plain("#00f"), picturesBelow: ({ id }) => plain(id === "hall" ? "#f00" : "#0f0") };
  const { colourAt } = shown("roof", {}, { ...options, grid: false });
  expect(colourAt(2, 2)).toEqual([0, 0, 255]);
  for (const [channel, x] of [7.5, 2.5].entries()) {
    const colour = colourAt(x, 6);
    expect(colour.indexOf(Math.max(...colour))).toBe(channel);
    expect(colour[channel]).toBeLessThan(180);
  }
});

it("takes the level from a scene that `onLevel` gave", () => {
  const scene = house();
  expect(changed(painted(onLevel(scene, scene.board.levels[1])).data, shown("loft").data)).toBe(0);
});

it("lights the hall from the loft, but not under its floor", () => {
  const terrain = [{ type: "darkness" }];
  const lights = [{ at: [4.8, 6], level: "loft", radius: 8 }];
  expect(differences(shown("hall", { terrain, lights }), shown("hall", { terrain }))).toEqual(["right"]);
});

it.each(["stairs", "ladder"])("%s show on both levels, and are darker where they lead down", (type) => {
  const contents = { terrain: [{ type, to: "loft", rect: [7, 1, 1, 4] }] };
  const [up, down] = ["hall", "loft"].map((level) => shown(level, contents).lightAt(7.5, 1.7));
  expect(down).toBeLessThan(up - 30);
  for (const id of ["hall", "loft"])
    expect(legendOf(house(contents), { level: { id } }).map(({ name }) => name)).toContain(type);
});

it.each(["bridge", "smoke", "wall"])("what lies under a %s overhead still shows", (type) => {
  const over = { type, altitude: 2, rect: [2, 2, 6, 4] };
  const picture = (...terrain) => painted(sceneOf({ terrain }), {}, { paint: paintMap }).box(2.5, 2.5, 2, 3);
  const rock = { type: "rock", rect: [3, 3, 1, 1] };
  expect(changed(picture(over, rock), picture(over))).toBeGreaterThan(900);
  expect(changed(picture(over), picture(), 8)).toBeGreaterThan(900);
});

it("tells a token's altitude and depth, and leaves one beneath it in view", () => {
  const tokens = (...creatures) => painted(sceneOf({ creatures }), { names: false }).data;
  const owl = { id: "owl", at: [5, 4] };
  const pictures = [0, 2, 3, -2].map((altitude) => tokens({ ...owl, altitude }));
  for (const [i, picture] of pictures.entries())
    for (const other of pictures.slice(0, i)) expect(changed(picture, other)).toBeGreaterThan(5);
  const under = (colour) => tokens({ ...owl, altitude: 2 }, { id: "mole", at: [5, 4], colour });
  expect(changed(under("#ff0000"), under("#00ff00"))).toBeGreaterThan(100);
});

it.each([
  // Its level, altitude and x; the level shown; its tags, and whether it is dimmed.
  ["hall", 3, 7.5, "hall", "▲3", false],
  ["hall", 3, 7.5, "loft", "▲3", false],
  ["loft", 1, 7.5, "loft", "▲3", false],
  ["loft", 1, 7.5, "hall", "▲3", false],
  ["loft", 0, 7.5, "loft", "▲2", false],
  ["hall", 1, 7.5, "loft", "▼hall ▲1", true],
  ["loft", 1, 2.5, "loft", "▲1", false],
  ["loft", 1, 2.5, "hall", "▲loft ▲1", false],
  ["loft", 0, 2.5, "roof", "▼loft", true],
])("a flier of the %s, %d up at x %d, is tagged on the %s with %s", (level, altitude, x, id, expected, isDimmed) => {
  const scene = house({ creatures: [{ id: "owl", at: [x, 6], level, altitude, flySpeed: 6 }] });
  const { board, creatures } = scene;
  const seen = board.levels.find((each) => each.id === id);
  const tags = tagsOf(board, overFloor(scene, creatures[0]), seen);
  expect(tags.map(({ isUp, text }) => (isUp ? "▲" : "▼") + text.split(" ")[0]).join(" ")).toBe(expected);
  expect(tokensOf({ board, pixel: 0.1 }, creatures, seen)[0].isDimmed).toBe(isDimmed);
});

it.each(["reach", "heat"])("lays %s on the level of each cell", (show) => {
  const overlays = (level) => [{ show, cells: [2.5, 7.5].map((x) => ({ at: [x, 6.5], level, value: 1 })) }];
  const where = (id, level) => differences(shown(id, {}, { overlays: overlays(level) }), shown(id));
  expect(where("loft", "hall")).toEqual(["right"]);
  expect(where("hall", "loft")).toEqual([]);
  expect(where("hall", "hall")).toEqual(["left", "right"]);
});

it("a secret door upstairs passes for a wall upstairs", () => {
  const piece = (fields) => ({
    terrain: [
      {
        level: "loft",
        line: [
          [1, 6],
          [3, 6],
        ],
        ...fields,
      },
    ],
  });
  const door = shown("loft", piece({ type: "door", secret: true }), { secrets: false });
  expect(changed(door.data, shown("loft", piece({ type: "wall" })).data)).toBe(0);
});
