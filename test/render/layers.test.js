import { describe, expect, it } from "vitest";
import { fieldOfView } from "../../src/referee/sight/field.ts";
import { look } from "../../src/referee/sight/look.ts";
import { initialsOf, legendOf, lookOfSide, paintOverlays } from "../../src/render/index.ts";
import { changed, painted, sceneOf } from "./canvas.js";

const wall = {
  type: "wall",
  line: [
    [4, 0],
    [4, 8],
  ],
};
const day = painted(sceneOf({}));

describe("light", () => {
  const inTheDark = (data) => painted(sceneOf({ ...data, terrain: [{ type: "darkness" }, ...(data.terrain ?? [])] }));
  const dark = inTheDark({});

  it("is bright, then dim, then gone", () => {
    const { lightAt } = inTheDark({ lights: [{ at: [1, 4], radius: 3, dimRadius: 6 }] });
    expect(lightAt(3, 4)).toBeGreaterThan(lightAt(5.5, 4) + 25);
    expect(lightAt(5.5, 4)).toBeGreaterThan(lightAt(8, 4) + 25);
    expect(lightAt(8, 4)).toBe(dark.lightAt(8, 4));
  });

  const lamp = { at: [3, 4], radius: 4 };
  it.each([
    ["a light", { lights: [lamp] }, true],
    ["one behind a wall", { lights: [lamp], terrain: [wall] }, false],
    ["one that shines through walls", { lights: [{ ...lamp, throughWalls: true }], terrain: [wall] }, true],
    ["one that is out", { lights: [{ ...lamp, lit: false }] }, false],
    ["a cone turned this way", { lights: [{ ...lamp, angle: 60, direction: 0 }] }, true],
    ["a cone turned away", { lights: [{ ...lamp, angle: 60, direction: 90 }] }, false],
    ["a carried one", { creatures: [{ id: "ada", at: [3, 4], light: { radius: 4 } }] }, true],
  ])("%s", (_, data, reaches) => {
    expect(inTheDark(data).lightAt(5.5, 4) > dark.lightAt(5.5, 4) + 40).toBe(reaches);
  });

  it("does not lift magical darkness", () => {
    const { lightAt } = inTheDark({ lights: [lamp], terrain: [{ type: "magical-darkness", circle: [5.5, 4, 1.5] }] });
    expect(lightAt(5.5, 4)).toBeLessThan(dark.lightAt(5.5, 4));
  });

  it("leaves the map readable where night and darkness overlap", () => {
    expect(changed(inTheDark({ terrain: [{ type: "dim" }] }).data, dark.data)).toBe(0);
    expect(dark.lightAt(5, 4)).toBeGreaterThan(60);
  });
});

describe("a field of view", () => {
  const scene = sceneOf({
    terrain: [wall, { type: "concealing", rect: [0, 5, 4, 3] }],
    creatures: [{ id: "ada", at: [1, 1] }],
  });
  const field = fieldOfView(scene, { who: "ada" });
  const [plain, shaded] = [painted(scene), painted(scene, { field })];

  it("leaves the clear alone, stripes the partly concealed and darkens the rest", () => {
    expect(changed(shaded.box(0, 2, 3, 2), plain.box(0, 2, 3, 2), 0)).toBe(0);
    expect(shaded.lightAt(2, 6.5)).toBeLessThan(plain.lightAt(2, 6.5) - 15);
    expect(shaded.lightAt(7, 4)).toBeLessThan(shaded.lightAt(2, 6.5) - 40);
  });

  it("can hide the unseen outright", () => {
    const woods = sceneOf({ ...scene.data, terrain: [...scene.data.terrain, { type: "woods", circle: [7, 4, 2] }] });
    const [one, other] = [scene, woods].map((each) => painted(each, { field, unseen: 1 }));
    expect(changed(one.data, other.data, 0)).toBe(0);
    expect(legendOf(woods, { field, unseen: 1 }).map(({ name }) => name)).not.toContain("woods");
  });
});

describe("tokens", () => {
  it.each([
    ["Ada", "Ad"],
    ["old tom", "OT"],
    ["Goblin 12", "G12"],
    ["orc2", "O2"],
    ["7", "7"],
    ["Émile", "Ém"],
    ["!!!", "?"],
  ])("%s is %s", (name, initials) => expect(initialsOf(name)).toBe(initials));

  it.each([
    ["blue", 2],
    ["Blue team", 2],
    ["the-reds", 0],
    ["GREEN", 1],
    ["heroes", 2],
    ["hostile", 0],
  ])("the side %s is strongest in channel %i", (side, channel) => {
    const channels = [...Buffer.from(lookOfSide(side).colour.slice(1), "hex")];
    expect(channels.indexOf(Math.max(...channels))).toBe(channel);
  });

  it("leaves a named colour to the side that is named for it", () => {
    const colours = (sides) => sides.map((side) => lookOfSide(side).colour);
    const named = colours("red orange yellow green blue purple pink brown grey white black".split(" "));
    const others = colours(["heroes", "foes", "Fred", "constructor", ...Array.from({ length: 30 }, (_, i) => `s${i}`)]);
    expect(new Set(named).size).toBe(11);
    expect(others.filter((colour) => named.includes(colour))).toEqual([]);
  });

  it.each([
    "heroes,foes",
    "friendly,hostile,neutral",
    "red,blue,green",
    "guards,raiders",
    "militia,foragers",
    "castaways,fen folk",
    "team 1,team 2,team 3,team 4,team 5,team 6,team 7",
  ])("%s differ in their rims as well as in colour", (sides) => {
    const liveries = sides.split(",").map(lookOfSide);
    expect(new Set(liveries.map(({ colour }) => colour)).size).toBe(liveries.length);
    expect(new Set(liveries.map(({ studs }) => studs)).size).toBe(liveries.length);
  });

  it("only those asked for are drawn", () => {
    const scene = sceneOf({
      creatures: [
        { id: "ada", at: [2, 4] },
        { id: "orc", at: [8, 4] },
      ],
    });
    const { box } = painted(scene, { only: new Set(["ada"]) });
    expect(changed(box(0, 0, 5, 8), day.box(0, 0, 5, 8))).toBeGreaterThan(500);
    expect(changed(box(5, 0, 5, 8), day.box(5, 0, 5, 8), 0)).toBe(0);
  });
});

describe("overlays", () => {
  // In feet, so that a painter that forgets the unit draws in the wrong place.
  const scene = sceneOf({ unit: "ft", size: [50, 40], grid: {} });
  const at = [32.5, 22.5];
  const square = [
    [30, 20],
    [35, 20],
    [35, 25],
    [30, 25],
  ];
  const alone = (overlays) => painted(scene, overlays, { paint: paintOverlays });
  const nothing = alone([]);

  it.each([
    { show: "line", from: [27.5, 22.5], to: [42.5, 22.5], marks: [] },
    {
      show: "route",
      points: [
        [27.5, 22.5],
        [42.5, 22.5],
      ],
      turnEnds: [at],
      label: "15 ft",
    },
    { show: "viewpoint", at },
    { show: "reach", cells: [{ at }] },
    { show: "reach", area: [square] },
    {
      show: "heat",
      cells: [
        { at, value: 2 },
        { at: [2.5, 2.5], value: 0 },
      ],
    },
    { show: "hint", cells: [at] },
    { show: "wedge", at: [27.5, 22.5], direction: 0 },
    { show: "last-seen", at, name: "Orc" },
  ])("$show is drawn where it is", (overlay) => {
    const { box } = alone([overlay]);
    expect(changed(box(6, 4, 1, 1), nothing.box(6, 4, 1, 1))).toBeGreaterThan(100);
    expect(changed(box(0, 0, 4, 8), nothing.box(0, 0, 4, 8), 0)).toBe(0);
  });

  it("a sight line changes at the wall that stops it", () => {
    const walled = sceneOf({ terrain: [wall] });
    const { line } = look(walled, { from: [1, 4], to: [9, 4] });
    const [stopped, open] = [line.marks, []].map((marks) =>
      painted(walled, { overlays: [{ show: "line", ...line, marks }] }),
    );
    expect(changed(stopped.box(0, 3, 3.5, 2), open.box(0, 3, 3.5, 2))).toBe(0);
    expect(changed(stopped.box(5, 3, 3, 2), open.box(5, 3, 3, 2))).toBeGreaterThan(100);
  });

  it("a heat map has a legend", () => {
    const heat = { show: "heat", cells: [{ at, value: 3 }], counts: "observers" };
    expect(legendOf(scene, { overlays: [heat] }).map(({ name }) => name)).toEqual(["1", "2", "3 observers"]);
  });
});

describe("a ring's label", () => {
  const ring = { show: "last-seen", at: [4.5, 4.5] };
  const both = (scene, view) =>
    [{ ...ring, label: "Pinpointed" }, ring].map((mark) => painted(scene, [mark], { paint: paintOverlays, ...view }));

  it("goes below when a token stands above", () => {
    const [labelled, bare] = both(sceneOf({ grid: {}, creatures: [{ id: "ada", at: "E4" }] }));
    expect(changed(labelled.box(3, 3, 3, 1), bare.box(3, 3, 3, 1))).toBe(0);
    expect(changed(labelled.box(3, 5, 3, 1), bare.box(3, 5, 3, 1))).toBeGreaterThan(100);
  });

  it("is left out when the ring is off screen", () => {
    const [labelled, bare] = both(sceneOf({}), { width: 100 });
    expect(changed(labelled.data, bare.data)).toBe(0);
  });
});
