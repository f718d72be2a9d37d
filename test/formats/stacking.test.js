import { describe, expect, test } from "vitest";
import { openSceneFile, writeUvtt } from "../../src/formats/index.ts";
import { createScene, look } from "../../src/index.ts";
import { fogNear, startGame, unknownGroundIn, viewOf } from "../../src/play/index.ts";
import { pictureOf, spots } from "./files.js";

const uvtt = (name, fields = {}, [x, y, across, down] = [0, 0, 6, 4]) => ({
  name,
  text: JSON.stringify({ resolution: { map_origin: { x, y }, map_size: { x: across, y: down } }, ...fields }),
});
const door = (x) => ({ bounds: spots(x, 1, x, 2), closed: true });
const NO_PICTURE = { base64: "", pixelsPerSquare: 1 };

describe("several Universal VTT files", () => {
  test.each([
    ["inn-attic inn-cellar inn-ground inn-upper", "inn", "Cellar -10, Ground 0, Upper 10, Attic 20"],
    ["Inn_Roof_[30x20] Inn_[30x20] Inn_Basement_[30x20]", "Inn", "Basement -10, Ground 0, Roof 10"],
    ["millSecondFloor millFirstFloor millGroundFloor", "mill", "Ground 0, First 10, Second 20"],
    ["keep_2nd keep_1st keep_B1 keep_B2", "keep", "B 2 -20, B 1 -10, 1st 0, 2nd 10"],
    ["tower-level-1 tower-level-2", "tower", "Level 1 0, Level 2 10"],
    ["tower-2 tower-1", "tower", "Level 2 0, Level 1 10"],
    ["dungeon-1 dungeon-2", "dungeon", "Level 2 -10, Level 1 0"],
    ["fort_0 fort_1 fort_-1", "fort", "Level -1 -10, Level 0 0, Level 1 10"],
    ["ship-upper-deck ship-lower-deck", "ship", "Lower 0, Upper 10"],
    ["keller salle", undefined, "Keller 0, Salle 10"],
    ["a/map b/map", "map", "Ground 0, Ground 2 10"],
  ])("named %s are stacked in order", async (files, name, stack) => {
    const { data } = (await openSceneFile(files.split(" ").map((file) => uvtt(`${file}.dd2vtt`)))).scene;
    const levels = data.levels.toSorted((a, b) => a.elevation - b.elevation);
    expect([data.name, levels.map((each) => `${each.name} ${each.elevation}`).join(", ")]).toEqual([name, stack]);
    expect(data.levels[0].elevation).toBe(0);
  });

  const image = pictureOf(4, 2).toString("base64");
  const files = [
    uvtt("inn-upper.dd2vtt", { portals: [door(14)], image }, [12, 1, 4, 2]),
    uvtt("inn-ground.uvtt", { portals: [door(14)], line_of_sight: [spots(12, 0, 12, 4)] }, [10, 0, 6, 4]),
  ];

  test("line up by their own coordinates, each with its picture and walls, and a floor between", async () => {
    const { scene, notes } = await openSceneFile(files);
    expect(scene.data.size).toEqual([30, 20]);
    expect(scene.data.levels.map(({ picture }) => picture?.rect)).toEqual([undefined, [10, 5, 20, 10]]);
    const doors = scene.data.terrain.filter(({ type }) => type === "door");
    expect(doors.map(({ id, level, line }) => `${id} ${level} ${line[0]}`)).toEqual([
      "door-1 ground 20,5",
      "door-2 upper 20,5",
    ]);
    const isBlocked = (from, to) =>
      look(scene, { from: { at: "B4", level: from }, to: { at: "C4", level: to } }).blocked;
    expect([isBlocked("ground", "ground"), isBlocked("upper", "upper"), isBlocked("upper", "ground")]).toEqual([
      true,
      false,
      true,
    ]);
    expect(notes.slice(0, 2)).toEqual([expect.stringContaining("Upper (10 ft)"), expect.stringContaining("stairs")]);
  });

  test("that were drawn side by side are put over one another", async () => {
    const { data } = (await openSceneFile([files[1], uvtt("inn-roof.uvtt", { portals: [door(24)] }, [20, 0, 6, 4])]))
      .scene;
    expect([data.size, data.terrain.at(-1).line[0]].join(" ")).toBe("30,20 20,5");
  });

  test("give one level alone, and name the file that is at fault", async () => {
    const { scene, level } = await openSceneFile(files, { level: "2" });
    expect([level.name, scene.data.size, scene.data.levels]).toEqual(["Upper", [20, 10], undefined]);
    await expect(openSceneFile([files[0], uvtt("b.uvtt", { portals: [{}] })])).rejects.toThrow(/^b\.uvtt:1: portals/);
    await expect(openSceneFile([files[0], { name: "c.yaml", text: "unit: ft" }])).rejects.toThrow(/^c\.yaml: bring/);
  });
});

describe("a scene with levels", () => {
  const wall = (x, fields) => ({ type: "wall", line: [0, 20].map((y) => [x, y]), ...fields });
  const data = {
    unit: "ft",
    size: [30, 20],
    grid: {},
    levels: [
      { id: "hall", elevation: 0 },
      { id: "loft", elevation: 10, picture: { src: "loft.png" } },
    ],
    terrain: [
      wall(5),
      wall(10, { height: 25 }),
      wall(15, { level: "loft" }),
      wall(20, { altitude: 7 }),
      wall(25, { height: 3, realHeight: true }),
      { type: "stairs", cells: ["F1"] },
    ],
    lights: [{ at: "A1", radius: 5, level: "loft" }],
    creatures: [{ id: "ada", at: "A1" }],
  };

  test("gives one alone, with what rises into it", async () => {
    const { scene, notes } = await openSceneFile({ name: "a.json", text: JSON.stringify(data) }, { level: "Loft" });
    expect(scene.data).toMatchObject({ picture: { src: "loft.png" }, lights: [{ at: "A1" }], creatures: [] });
    expect(scene.data.terrain).toEqual([wall(10, { height: 15 }), wall(15)]);
    expect(notes.join()).toMatch(/other levels \(1\).*stairs and ladders \(1\)/);
  });

  test("is exported a level at a time, without what is overhead or low", () => {
    const { text, notes } = writeUvtt(createScene(data), NO_PICTURE, "dd2vtt");
    const file = JSON.parse(text);
    expect([file.line_of_sight.map(([{ x }]) => x), file.lights]).toEqual([[1, 2], []]);
    expect(notes.join()).toMatch(/other levels \(1\).*pieces overhead \(1\), low walls \(1\)/);
  });
});

describe("a solid", () => {
  const pillar = uvtt("a.dd2vtt", { objects_line_of_sight: [spots(4, 2, 6, 2, 6, 4, 4, 4, 4, 2.001)] }, [0, 0, 10, 6]);

  test("is exported among the walls, which every program reads, and comes back as one solid", async () => {
    const { text } = writeUvtt((await openSceneFile(pillar)).scene, NO_PICTURE);
    const file = JSON.parse(text);
    expect([file.line_of_sight.length, file.objects_line_of_sight]).toEqual([1, file.line_of_sight]);
    expect((await openSceneFile({ name: "b.uvtt", text })).scene.data.terrain).toMatchObject([{ solidInside: true }]);
  });

  test("is shown to a seat, and what is past it is not", async () => {
    const { data } = (await openSceneFile(pillar)).scene;
    const creatures = [
      { id: "ada", side: "party", at: "A3" },
      { id: "orc", side: "foes", at: "H3" },
    ];
    const view = viewOf(startGame(createScene({ ...data, creatures }), { seed: 1 }), { creatures: ["ada"] });
    const isShown = (left, top, right, bottom) =>
      unknownGroundIn(fogNear(view.fog.explored, { left, top, right, bottom }, 5), { left, top, right, bottom }, 5)
        .length === 0;
    expect([isShown(20, 10, 30, 20), isShown(30, 12, 31, 13)]).toEqual([true, false]);
    expect(view.scene.creatures.map(({ id }) => id)).toEqual(["ada"]);
  });
});
