// The reference, the JSON Schemas and the lists of placeholders are made from the source. `npm run generate` rewrites them.
import { readdirSync, readFileSync } from "node:fs";
import Ajv from "ajv";
import { load as parse } from "js-yaml";
import { describe, expect, test } from "vitest";
import { ruleReference, systemReference } from "../../scripts/reference.mjs";
import { packJsonSchema, sceneJsonSchema } from "../../scripts/schemas.mjs";
import { suppliedWords } from "../../scripts/supplied-words.mjs";
import { core } from "../../src/rules/packs/core.ts";
import { BUILT_IN_PACKS } from "../../src/rules/rulebook.ts";

const json = (schema) => `${JSON.stringify(schema, null, 2)}\n`;

test.each([
  ["docs/rules.md", ruleReference],
  ...["5e", "5e-2014", "pf2e"].map((system) => [`docs/rules-${system}.md`, () => systemReference(system)]),
  ["schemas/scene.schema.json", () => json(sceneJsonSchema())],
  ["schemas/pack.schema.json", () => json(packJsonSchema())],
  ["src/rules/supplied-words.ts", suppliedWords],
])("%s is up to date", (file, make) => expect(make()).toMatchFileSnapshot(`../../${file}`));

const read = (folder, ending) =>
  readdirSync(folder)
    .filter((file) => file.endsWith(ending))
    .map((file) => parse(readFileSync(`${folder}/${file}`, "utf8")));
const faultsUnder = (schema) => {
  const validate = new Ajv({ strict: false }).compile(schema);
  return (data) => (validate(data) ? [] : validate.errors);
};

describe("the scene schema", () => {
  const faultsOf = faultsUnder(sceneJsonSchema());
  const withPiece = (piece) => ({ unit: "ft", size: [9, 9], terrain: [piece] });

  test("accepts every example and every case", () => {
    const scenes = [
      ...read("examples", ".yaml"),
      ...read("test/cases", ".json").flatMap((cases) => cases.map(({ scene }) => scene)),
    ];
    expect(scenes.flatMap(faultsOf)).toEqual([]);
  });
  test("accepts a house pack's terrain", () => expect(faultsOf(withPiece({ type: "ice", dc: 9 }))).toEqual([]));
  test.each([
    { unit: "yd", size: [9, 9] },
    withPiece({ type: "fog", open: true }),
    withPiece({ type: "door", line: [[0, 0]] }),
  ])("rejects %j", (scene) => expect(faultsOf(scene)).not.toEqual([]));
});

describe("the pack schema", () => {
  const faultsOf = faultsUnder(packJsonSchema());

  test("accepts whole packs, and packs that change or remove one thing", () => {
    const change = { name: "house", terrain: { bog: { effects: { hide: { modifier: 5 }, smell: null } } } };
    const packs = [
      change,
      ...read("examples/packs", ".yaml"),
      ...JSON.parse(JSON.stringify([core, ...BUILT_IN_PACKS])),
    ];
    expect(packs.flatMap(faultsOf)).toEqual([]);
  });
  test.each([
    {},
    { name: "house", terain: {} },
    { name: "house", terrain: { bog: { effects: { hide: { does: "explodes" } } } } },
  ])("rejects %j", (pack) => expect(faultsOf(pack)).not.toEqual([]));
});
