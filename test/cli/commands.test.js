import { readdirSync, readFileSync, symlinkSync, truncateSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parsePlace } from "../../src/cli/arguments.ts";
import { checkPicture, LIMITS } from "../../src/index.ts";
import { foundryScene, ICE_PACK, pictureClaiming, pictureOf, SCENE, uvttMap } from "../formats/files.js";
import { folderWith } from "./run.js";

const PICTURE = pictureOf(40, 32);
const MAP = uvttMap({ image: PICTURE.toString("base64") });
const refusal = (message) => ({ status: 1, stdout: "", stderr: expect.stringMatching(message) });
const jsonIn = (path) => JSON.parse(readFileSync(path, "utf8"));

test.each([
  ["12,30", [12, 30]],
  ["[1.5, .5]", [1.5, 0.5]],
  ["C4", "C4"],
  ["7", "7"],
])("the place %s is %j", (typed, place) => {
  expect(parsePlace(typed)).toEqual(place);
});

test("headlines call creatures by name, and a mistyped skill is noted", () => {
  const creatures = [
    { id: "a", name: "Ada", at: "A1", skills: { lore: 2 } },
    { id: "b", name: "Bo", at: "B1" },
  ];
  const { run } = folderWith({ "a.json": { unit: "ft", size: [20, 20], grid: {}, creatures } });
  expect(run("listen a.json a b").stdout).toMatch(/^Ada hears Bo /);
  expect(run("check a.json a lore")).toMatchObject({
    stdout: expect.stringMatching(/^Ada rolls Lore at \+2/),
    stderr: "",
  });
  expect(run("check a.json a hidde").stderr).toBe("note: unknown skill `hidde`: did you mean `hide`?\n");
});

test("rules explains a pack that is in no scene yet", () => {
  const terrain = { goo: { summary: "Sticky.", form: "area", look: { texture: "pools", colour: "#66dd99" } } };
  const { run } = folderWith({ "goo.json": { version: 1, name: "goo", terrain } });
  expect(run("rules goo --scene goo.json").stdout).toMatch(/^goo: Sticky\./);
});

describe("look", () => {
  test("rules on two, on all that one perceives, and on everyone", () => {
    const { run } = folderWith({ "a.yaml": SCENE });
    expect(run("look a.yaml ada orc").stdout).toMatch(
      /^ada does not perceive orc: the line is blocked\.\n.*\n.*screen.*\[touch\]/,
    );
    expect(run("look a.yaml ada").stdout).toMatch(
      /^ada perceives:\n {2}wolf, 35 ft away, soft cover\nada does not perceive:\n {2}orc, 80 ft away: The wall/,
    );
    expect(run("look a.yaml").stdout).toMatch(
      /^ada perceives wolf \(soft cover\)\.\norc perceives nobody\.\nwolf perceives ada\.\n$/,
    );
  });

  test.each([
    [["glass"], "a perceives b: total cover, no line of effect."],
    [["glass", "darkness"], "a does not perceive b: total concealment, no line of effect."],
    [["wall"], "a does not perceive b: the line is blocked."],
  ])("says whether an attack can pass %j, unless that is plain", (types, headline) => {
    const terrain = types.map((type) => ({ type, rect: [10, 0, 15, 15] }));
    const creatures = [
      { id: "a", at: "A2" },
      { id: "b", at: "D2" },
    ];
    const { run } = folderWith({ "a.json": { unit: "ft", size: [30, 15], grid: {}, terrain, creatures } });
    expect(run("look a.json a b").stdout.split("\n")[0]).toBe(headline);
  });

  test("takes places on a map, and keeps its notes out of the answer", () => {
    const { run } = folderWith({ "a.uvtt": MAP });
    const { stdout, stderr } = run("look a.uvtt a1 22.5,2.5 --json");
    expect(JSON.parse(stdout)).toMatchObject({ distance: 20, perceives: true });
    expect(stderr).toMatch(/^note: Universal VTT/);
    expect(run("look a.uvtt -q")).toEqual(refusal(/^this scene has no creatures/));
  });

  test.each([
    ["look a.yaml ada ork", /^to: unknown creature `ork`: did you mean `orc`\?\n$/],
    ["look bad.yaml", /^bad\.yaml:7: terrain\[1\]\.type: unknown terrain `wodds`: did you mean `woods`\?\n$/],
    ["look none.yaml", /^none\.yaml: there is no such file/],
    ["look .", /this is a folder/],
  ])("%s gets one message", (words, message) => {
    expect(folderWith({ "a.yaml": SCENE, "bad.yaml": SCENE.replace("woods", "wodds") }).run(words)).toEqual(
      refusal(message),
    );
  });

  test("sends a terminal no command from a file", () => {
    const { stdout } = folderWith({ "a.yaml": SCENE.replace("id: wolf", 'id: "\\e[2Jwolf"') }).run("look a.yaml");
    expect(stdout).toContain("\uFFFD[2Jwolf");
  });
});

test("ask answers each line, and goes on after a bad one", () => {
  const good = '{"ask": "look", "from": "ada", "to": "orc"}';
  const { run } = folderWith({ "a.yaml": SCENE });
  const { status, stdout } = run("ask a.yaml", { input: `\uFEFF${good}\r\n\nlook\n{"ask": "lok"}\nnull\n${good}` });
  const error = { error: expect.any(String) };
  expect(
    stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([{ blocked: true }, error, error, error, { blocked: true }]);
  expect([status, run("ask a.yaml", { input: good }).status]).toEqual([1, 0]);
});

describe("convert", () => {
  test("keeps the picture: inside JSON, and beside YAML without replacing another", () => {
    const { run, path } = folderWith({ "a.uvtt": MAP, "b.png": "mine" });
    run("convert a.uvtt b.json");
    expect(jsonIn(path("b.json")).picture.src).toBe(`data:image/png;base64,${MAP.image}`);
    run("convert b.json b.yaml");
    expect(readFileSync(path("b.yaml"), "utf8")).toContain("picture: {src: b-2.png}");
    expect(readdirSync(path(".")).sort()).toEqual(["a.uvtt", "b-2.png", "b.json", "b.png", "b.yaml"]);
    expect([readFileSync(path("b-2.png")), readFileSync(path("b.png"), "utf8")]).toEqual([PICTURE, "mine"]);
  });

  test("takes a Foundry scene's picture from beside it, or from --picture", () => {
    const scene = foundryScene({ background: { src: "worlds/keep.png" } });
    const { run, path } = folderWith({
      "a.json": scene,
      "keep.png": PICTURE,
      "art/night.jpg": pictureOf(4, 4, "jpeg"),
    });
    run("convert a.json b.json");
    expect(jsonIn(path("b.json")).picture).toEqual({ src: "keep.png", rect: [0, 0, 100, 50] });
    run("convert a.json b.json --picture art/night.jpg");
    expect(jsonIn(path("b.json")).picture.src).toMatch(/^data:image\/jpeg/);
  });

  test("carries a creature's picture to another folder", () => {
    const scene = SCENE.replace("id: wolf", "id: wolf, picture: art/wolf.png");
    const { run, path } = folderWith({ "in/a.yaml": scene, "in/art/wolf.png": PICTURE });
    run("convert in/a.yaml b.json");
    expect(jsonIn(path("b.json")).creatures[2].picture).toBe(`data:image/png;base64,${MAP.image}`);
  });

  test("stacks levels, never over one of them, and takes pictures and tiles that are given or beside the scene", () => {
    const tiled = foundryScene({
      tiles: ["near", "far"].map((src) => ({ x: 0, y: 0, width: 99, height: 99, img: `${src}.png` })),
    });
    const { run, path } = folderWith({
      "a-10.uvtt": MAP,
      "a-9.uvtt": MAP,
      "t.json": tiled,
      "near.png": PICTURE,
      "Far.jpg": PICTURE,
    });
    expect(run("convert a-10.uvtt a-9.uvtt a.json").stderr).toContain("Level 9 (0 ft), Level 10 (10 ft)");
    expect(run("convert a-10.uvtt a-9.uvtt a-9.uvtt")).toEqual(refusal(/holds one level/));
    expect(run("convert t.json Far.jpg b.json").stderr).not.toContain("missing");
    expect(jsonIn(path("b.json")).picture.src).toMatch(/^data:image\/webp/);
  });

  test("writes Universal VTT with the scene's own picture, or paints one", () => {
    const { run, path } = folderWith({ "a.uvtt": MAP, "a.yaml": SCENE });
    run("convert a.uvtt b.dd2vtt");
    expect(jsonIn(path("b.dd2vtt"))).toMatchObject({ image: MAP.image, resolution: { pixels_per_grid: 4 } });
    expect(run("convert a.yaml c.uvtt").stderr).toContain("woods (1), creatures (3)");
    expect(checkPicture(Buffer.from(jsonIn(path("c.uvtt")).image, "base64"))).toMatchObject({
      width: 2000,
      height: 1000,
    });
  });

  test.each(["a.yaml", "link.yaml", "winter.yaml"])("never writes over an input, such as %s", (out) => {
    const files = { "a.yaml": `${SCENE}rules: [skirmish, winter.yaml]`, "winter.yaml": ICE_PACK };
    const { run, path } = folderWith(files);
    symlinkSync("a.yaml", path("link.yaml"));
    expect(run(`convert a.yaml ${out}`)).toEqual(refusal(/would replace a file that is being read/));
    for (const [name, text] of Object.entries(files)) expect(readFileSync(path(name), "utf8")).toBe(text);
  });

  test("leaves nothing behind when it cannot write", () => {
    const { run, path } = folderWith({ "a.yaml": SCENE, "taken.json/file": "" });
    expect(run("convert a.yaml taken.json")).toEqual(refusal(/^taken\.json: this is a folder/));
    expect(readdirSync(path(".")).sort()).toEqual(["a.yaml", "taken.json"]);
  });
});

describe("validate", () => {
  test("fails a scene for a mistyped placeholder, with which it still answers", () => {
    const rules = [{ name: "house", sentences: { thinEnough: { text: "{lenght}" } } }];
    const { run } = folderWith({ "a.json": { unit: "ft", size: [50, 50], rules } });
    const stderr = expect.stringContaining("did you mean `length`?");
    expect(run("validate a.json")).toMatchObject({ status: 1, stderr });
    expect(run("look a.json 5,5 9,9")).toMatchObject({ status: 0, stderr });
  });

  test("lists every fault", () => {
    const { run } = folderWith({ "a.yaml": SCENE.replace("woods", "wodds").replace("prone", "porne") });
    expect(run("validate a.yaml")).toEqual(refusal(/^a\.yaml:7: .*\na\.yaml:13: .*\n2 faults\.\n$/));
  });

  test("passes a sound scene and a sound pack", () => {
    const { run } = folderWith({ "a.yaml": SCENE, "winter.yaml": ICE_PACK });
    expect(run("validate a.yaml").stdout).toBe("a.yaml: no faults (100 × 50 ft, 2 pieces, 1 light, 3 creatures).\n");
    expect(run("validate winter.yaml").stdout).toBe('winter.yaml: no faults (the rule pack "winter").\n');
  });
});

test.each([
  "rules: [../out.yaml]",
  "rules: [link.yaml]",
  "rules: [up/out.yaml]",
  "picture: {src: ../out.yaml}",
  "creatures: [{id: a, at: [1, 1], picture: link.yaml}]",
  "picture: {src: /no/such.png}",
])("a scene with `%s` reads nothing outside its folder", (field) => {
  const { run, path } = folderWith({ "in/a.yaml": `unit: ft\nsize: [9, 9]\n${field}`, "out.yaml": ICE_PACK });
  symlinkSync("../out.yaml", path("in/link.yaml"));
  symlinkSync("..", path("in/up"));
  expect(run("validate in/a.yaml")).toEqual(refusal(/is outside the scene's folder/));
});

test("input past a limit is refused within 64 MB of heap", () => {
  const { run, path } = folderWith({
    "values.json": `{"terrain": [${"{},".repeat(LIMITS.values)}{}]}`,
    "pixels.yaml": "unit: ft\nsize: [9, 9]\npicture: {src: vast.png}",
    "vast.png": pictureClaiming(60_000, 60_000),
    "bytes.json": "",
  });
  truncateSync(path("bytes.json"), 4 * LIMITS.fileBytes);
  for (const file of ["values.json", "pixels.yaml", "bytes.json"])
    expect(run(`convert ${file} out.uvtt`, { nodeFlags: ["--max-old-space-size=64"] })).toEqual(refusal(/limit/));
});

const repeated = (entry, count) => Array(count).fill(entry).join();
const inScene = (fields) => `{"unit": "ft", "size": [9, 9], ${fields}}`;
const slowRegion = (shapes) => `{"behaviors": [{"type": "dnd5e.difficultTerrain"}], "shapes": [${shapes}]}`;

test.each([
  ["walls[0]: must be a set of fields", () => `{"width": 9, "height": 9, "walls": [${repeated(0, 1e6)}]}`],
  [
    "line[0][0]: must be at most",
    () => inScene(`"terrain": [{"type": "wall", "line": [${repeated("[1e9, 0]", 3e5)}]}]`),
  ],
  ["k0: unknown field", () => inScene(Array.from({ length: 2e5 }, (_, i) => `"k${i}": 0`).join())],
  [
    "in its regions",
    () =>
      `{"width": 9, "height": 9, "walls": [], "regions": [${slowRegion(repeated('{"type": "circle", "radius": 1e5}', 5e4))}]}`,
  ],
  ["the line `map` is missing", () => `type octile${"\n".repeat(2e7)}x`],
])("a file that is cheap to write and dear to check is refused within 200 MB of heap: %s", (message, contents) => {
  const { run } = folderWith({ "a.json": contents() });
  const { status, stderr } = run("look a.json", { nodeFlags: ["--max-old-space-size=200"] });
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
});

test("a house pack's paces, conditions and cover grades are listed, and `--pace` takes them", () => {
  const house = {
    name: "house",
    movement: { paces: { sprint: 6 } },
    conditions: { dazed: { summary: "It reels." } },
    cover: { grades: { heavy: { rank: 4, ac: 6 } } },
  };
  const scene = { unit: "ft", size: [50, 50], grid: {}, rules: [house], creatures: [{ id: "ada", at: "A1" }] };
  const { run } = folderWith({ "a.json": scene });
  const { stdout } = run("rules --scene a.json");
  expect(stdout).toMatch(/^dazed +It reels\.$/m);
  expect(stdout).toContain(
    "Cover, from least to most: none, partial, soft, hard, heavy, total.\nPaces: walk, charge, run, sprint.",
  );
  expect(JSON.parse(run("reach a.json ada --pace sprint --json").stdout).budget).toBe(180);
  expect(run("render a.json a.png --pace sprnt").stderr).toBe(
    "--pace: unknown value `sprnt`: did you mean `sprint`?\n",
  );
});
