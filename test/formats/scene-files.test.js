import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decodeSource, openPackFile, writeSceneJson, writeSceneYaml } from "../../src/formats/index.ts";
import { areaHolds } from "../../src/geometry/area.ts";
import { createScene } from "../../src/index.ts";
import { ICE_PACK, open, refusalsOf, SCENE } from "./files.js";

const clean = (await open("a.yaml", SCENE)).scene.data;
const AS_JSON = writeSceneJson(clean);

describe("a file as people save it", () => {
  const shout = (text) => text.replace(/\b(ft|equal|wall|woods|prone|melee)\b/g, (name) => name.toUpperCase());
  describe.each([
    ["a.yaml", SCENE],
    ["a.json", AS_JSON],
    ["no-ending", SCENE],
    ["a.txt", AS_JSON],
  ])("%s", (name, text) => {
    test.each([
      ["Windows line ends", text.replaceAll("\n", "\r\n")],
      ["a byte order mark", `\uFEFF${text}`],
      ["blank lines round it", `\n\n${text}\n\n`],
      ["names in capitals", shout(text)],
    ])("with %s is the same scene", async (_, saved) => expect((await open(name, saved)).scene.data).toEqual(clean));
  });

  test("names packs, senses and squares in any case", async () => {
    const text =
      "{unit: ft, size: [9, 9], grid: {}, rules: [Concealment], terrain: [{type: Fog, senses: [Smell], grade: TOTAL, cells: [a1]}]}";
    expect((await open("a.yml", text)).scene.terrain.pieces[0].kind.settings).toMatchObject({
      senses: ["smell"],
      grade: "total",
    });
  });

  test("may share fields through YAML anchors, and leave a list empty", async () => {
    const text =
      "unit: ft\nsize: [9, 9]\nlights:\ncreatures:\n- &orc {id: a, at: [1, 1], ac: 13}\n- {<<: *orc, id: b}\n";
    expect((await open("a.yaml", text)).scene.creatures.map(({ id, ac }) => [id, ac])).toEqual([
      ["a", 13],
      ["b", 13],
    ]);
  });

  test("in another encoding is refused, with the cause", () => {
    expect(() => decodeSource("a.yaml", Buffer.from("name: Zoë", "latin1"))).toThrow("a.yaml: this is not UTF-8");
  });
});

describe("a fault is told with its file, line, field and fix", () => {
  test.each([
    ["woods", "wodds", "a.yaml:7: terrain[1].type: unknown terrain `wodds`: did you mean `woods`?"],
    ["rect:", "recct:", "a.yaml:8: terrain[1].recct: unknown field `recct`: did you mean `rect`?"],
    ["- type", "- Type", "a.yaml:7: terrain[1].Type: unknown field `Type`: did you mean `type`?"],
    ["id: wolf, at: B9", "id: wolf", "a.yaml:14: creatures[2].at: must be a place"],
    ["version: 1", "version: '1'", "a.yaml:1: version: must be the number 1"],
    ["lights:", "terrain:", "a.yaml:9: not valid YAML: duplicated mapping key (this field is given twice"],
    ["    rect", "\trect", "a.yaml:8: not valid YAML: tab characters"],
    ["unit: ft", "unit:\u00a0ft", "a.yaml:2: not valid YAML: type a plain space in place of each no-break space"],
    ["type: woods", "type: wo\u200bods", "`wo<zero-width space>ods`"],
    ["version: 1", "```yaml", "a.yaml:1: remove the ``` lines"],
    ["lights:", "---\nlights:", "several documents"],
    [SCENE, " \n", "a.yaml: this file is empty"],
    [SCENE, "Dear Ada,", "this is not a scene or a map"],
    [SCENE, ICE_PACK, "this is a rule pack"],
  ])("YAML with %j as %j", async (right, wrong, message) => {
    expect((await refusalsOf("a.yaml", SCENE.replace(right, wrong)))[0]).toContain(message);
  });

  test.each([
    ['"woods"', '"wodds"', "a.json:8: terrain[1].type: unknown terrain `wodds`"],
    ['"lights"', '"terrain"', "a.json:10: terrain: this field is given twice"],
    ['"ft",', '"ft"', 'a.json:4: not valid JSON at `"size"`: a comma is missing'],
    [
      '"ft"',
      "“ft”",
      "a.json:3: not valid JSON at `“ft”`: use a number, true, false, or text in straight double quotes",
    ],
    ["{\n", "// mine\n{\n", "a.json:1: not valid JSON at `// mine`: JSON has no comments"],
    [/\]\n}\n$/, "", "cut short"],
  ])("JSON with %s as %j", async (right, wrong, message) => {
    expect((await refusalsOf("a.json", AS_JSON.replace(right, wrong)))[0]).toContain(message);
  });

  test("and so are all the others", async () => {
    const text = `${SCENE.replace("ft", "feet").replace("woods", "wodds").replace("R2", "Z99").replace("wolf", "ada")}nmae: x`;
    const places = (await refusalsOf("a.yaml", text)).map((message) => message.split(": ", 2).join(" "));
    expect(places).toEqual([
      "a.yaml:15 nmae",
      "a.yaml:2 unit",
      "a.yaml:7 terrain[1].type",
      "a.yaml:13 creatures[1].at",
      "a.yaml:14 creatures[2].id",
    ]);
  });
});

describe("a pack file", () => {
  const text = "unit: ft\nsize: [9, 9]\nrules:\n  - skirmish\n  - Winter.yaml\nterrain: [{type: ice}]\n";
  const beside = (pack) => ({ readPack: async (name) => pack && { name, text: pack } });

  test("is put inside the scene", async () => {
    const { data } = (await open("a.yaml", text, beside(ICE_PACK))).scene;
    expect(data.rules).toMatchObject(["skirmish", { name: "winter" }]);
    expect(createScene(data).terrain.pieces[0].kind.effects).toMatchObject([{ multiplier: 3 }]);
  });

  test("has its faults told against its own lines", async () => {
    const faulty = ICE_PACK.replace("form: area", "form: arae");
    const message = "Winter.yaml:5: terrain.ice.form: unknown value `arae`: did you mean `area`?";
    expect(await refusalsOf("a.yaml", text, beside(faulty))).toEqual([message]);
    await expect(openPackFile({ name: "Winter.yaml", text: faulty })).rejects.toThrow(message);
  });

  test.each([
    [beside(undefined), "a.yaml:5: rules[1]: there is no file `Winter.yaml` beside the scene"],
    [{}, "a.yaml:5: rules[1]: the pack file `Winter.yaml` cannot be read from here"],
  ])("that cannot be had is refused", async (options, message) => {
    expect((await refusalsOf("a.yaml", text, options))[0]).toContain(message);
  });
});

describe("a Moving AI map", () => {
  const mapOf = (rows) => `type octile\nheight ${rows.length}\nwidth ${rows[0].length}\nmap\n${rows.join("\n")}\n`;

  test("is one rock, in ranges of squares", async () => {
    expect((await open("a.map", mapOf(["@@.T", "@@GS", "W..@"]))).scene.data).toMatchObject({
      unit: "square",
      size: [4, 3],
      grid: { diagonals: "euclidean" },
      terrain: [{ type: "rock", cells: ["A1:B2", "D1", "A3", "D3"] }],
    });
  });

  test("is solid exactly where its characters say", async () => {
    const row = fc.string({ unit: fc.constantFrom(..."..@T"), minLength: 7, maxLength: 7 });
    const agrees = async (rows) => {
      const [rock] = (await open("a.map", mapOf(rows))).scene.terrain.pieces;
      const solid = rows.map((squares, y) =>
        [...squares].map((_, x) => !!rock && areaHolds(rock.shape.area, x + 0.5, y + 0.5)),
      );
      expect(solid).toEqual(rows.map((squares) => [...squares].map((square) => square !== ".")));
    };
    await fc.assert(fc.asyncProperty(fc.array(row, { minLength: 1, maxLength: 7 }), agrees));
  });

  test.each([
    [mapOf(["...", ".."]), "a.map:6: this row has 2 squares, but `width` is 3"],
    [`${mapOf(["..."])}...`, "a.map:6: `height` is 1, but the map has more rows"],
    ["type octile\nwidth 1\nmap\n.", "a.map:1: the header needs a line such as `height 50`"],
  ])("%j is refused", async (text, message) => expect(await refusalsOf("a.map", text)).toEqual([message]));
});

test.each([
  ["a.json", writeSceneJson],
  ["a.yaml", writeSceneYaml],
])("a scene written as %s opens as it was", async (name, write) => {
  const awkward = fc.oneof(
    fc.string({ unit: "binary", minLength: 1 }),
    fc.constantFrom("no", "7", "a: b", "#x", "two\nlines", "null", "<<", "1e3"),
  );
  const survives = async (text) => {
    const data = { ...clean, name: text, creatures: [{ id: text, at: [0.1, 1e-7], skills: { [`a${text}`]: 1 } }] };
    expect((await open(name, await write(data))).scene.data).toEqual(data);
  };
  await fc.assert(fc.asyncProperty(awkward, survives));
});
