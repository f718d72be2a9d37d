// The JSON Schemas in schemas/, made from the schemas that check files. `npm run generate` writes them.
import * as z from "zod/mini";
import { describeSetting } from "../src/rules/describe.ts";
import { conditionNames, damageTypeNames } from "../src/rules/lookup.ts";
import { packHeadingSchema } from "../src/rules/pack.ts";
import { BUILT_IN_PACK_NAMES } from "../src/rules/rulebook.ts";
import { rulebookSchema } from "../src/rules/system-fields.ts";
import { NAMES_OF_SOME_SYSTEMS, OPTIONAL_PACK_NAMES } from "../src/rules/systems.ts";
import { layBoard } from "../src/scene/board.ts";
import { schemaOfType } from "../src/scene/kinds.ts";
import { creatureSchema, lightSchema, pieceSchema, sceneSchema, weaponSchema } from "../src/scene/schema.ts";

// Draft 7 is the one that editors support best.
const toJsonSchema = (schema, options) =>
  z.toJSONSchema(schema, { io: "input", target: "draft-7", reused: "ref", ...options });

/** A built-in type's settings, with no bounds on lengths: those depend on the scene's unit. */
function settingsOf(board, type, definition) {
  const unbounded = Object.entries(definition.settings ?? {}).map(([name, setting]) => [
    name,
    setting.kind === "length" ? { ...setting, min: undefined, max: undefined } : setting,
  ]);
  const { shape } = schemaOfType(board, { ...definition, settings: Object.fromEntries(unbounded) });
  const described = Object.entries(definition.settings ?? {}).map(([name, setting]) => [
    name,
    (setting.kind === "senses" ? z.optional(z.array(z.string())) : shape[name]).check(
      z.describe(describeSetting(name, setting)),
    ),
  ]);
  return z.extend(pieceSchema, {
    type: z.literal(type).check(z.describe(definition.summary)),
    ...Object.fromEntries(described),
  });
}

export function sceneJsonSchema() {
  const board = layBoard({ unit: "square", size: [1, 1] });
  const types = Object.entries(board.rules.terrain);
  const houseType = z
    .string()
    .check(z.meta({ not: { enum: types.map(([type]) => type) }, description: "A type from a house pack." }));
  const piece = z.union([
    ...types.map(([type, definition]) => settingsOf(board, type, definition)),
    z.looseObject({ ...pieceSchema.shape, type: houseType }),
  ]);
  const pack = z.union([
    z.enum([...BUILT_IN_PACK_NAMES, ...OPTIONAL_PACK_NAMES]),
    z.string().check(z.describe("A pack file beside the scene.")),
    z.looseObject(packHeadingSchema.shape),
  ]);
  const list = (schema) => z.optional(z.array(schema));
  // An editor offers the built-in names, and accepts a house pack's.
  const offering = (names) => z.union([z.enum([...new Set(names)]), z.string()]);
  const creature = z.extend(creatureSchema, {
    conditions: list(offering([...conditionNames(board.rules), ...NAMES_OF_SOME_SYSTEMS.conditions])),
    weapons: list(
      z.extend(weaponSchema, {
        damageType: z.optional(offering([...damageTypeNames(board.rules), ...NAMES_OF_SOME_SYSTEMS.damageTypes])),
      }),
    ),
  });
  const scene = z.extend(sceneSchema, {
    rules: list(pack),
    terrain: list(piece),
    lights: list(lightSchema),
    creatures: list(creature),
  });
  return { title: "Defilade scene", ...toJsonSchema(scene) };
}

/** A pack may give any part of a rulebook, and `null` to remove a part. */
function loosen({ jsonSchema }) {
  delete jsonSchema.required;
  if (jsonSchema.oneOf) {
    jsonSchema.anyOf = jsonSchema.oneOf;
    delete jsonSchema.oneOf;
  }
  if (jsonSchema.type === "object") jsonSchema.type = ["object", "null"];
}

export function packJsonSchema() {
  const pack = toJsonSchema(z.extend(rulebookSchema, packHeadingSchema.shape), { override: loosen });
  return { title: "Defilade rule pack", ...pack, type: "object", required: ["name"] };
}
