// What a JSON or YAML file holds, told by its fields.
import { nearestName } from "../rules/faults.ts";
import { packHeadingSchema } from "../rules/pack.ts";
import { rulebookSchema } from "../rules/system-fields.ts";
import { movedFields } from "../rules/version-1.ts";
import { LIMITS } from "../scene/limits.ts";
import { sceneSchema } from "../scene/schema.ts";

/** `alchemist` is Dungeon Alchemist's export for a table other than Foundry. */
export type Contents = "scene" | "pack" | "uvtt" | "foundry" | "alchemist";

const [PACK_FIELDS, SCENE_FIELDS] = [
  { ...packHeadingSchema.shape, ...rulebookSchema.shape, ...movedFields.shape },
  sceneSchema.shape,
].map((shape) => Object.keys(shape));

const isTable = (value: unknown): value is object => value instanceof Object && !Array.isArray(value);

/** 1 if a field tells of a pack, -1 if of a scene, and otherwise 0. It may be misspelt. */
function leaningOf([typed, value]: [string, unknown]): number {
  const field = nearestName(typed, [...PACK_FIELDS, ...SCENE_FIELDS]) ?? "";
  if (field === "$schema") return Number(typeof value === "string" && value.endsWith("pack.schema.json"));
  if (field !== "terrain") return Number(PACK_FIELDS.includes(field)) - Number(SCENE_FIELDS.includes(field));
  // A scene lists pieces, each with a `type`; a pack names each type.
  if (!(value instanceof Object)) return 0;
  if (!Array.isArray(value)) return "type" in value ? -1 : 1;
  const isType = (entry: unknown): boolean =>
    isTable(entry) && (!("type" in entry) || ["form", "look", "effects"].some((own) => own in entry));
  return value.length > 0 && value.every(isType) ? 1 : -1;
}

const hasAlchemistWalls = ({ walls }: { readonly walls?: unknown }): boolean =>
  Array.isArray(walls) && isTable(walls[0]) && ("wallSection" in walls[0] || "wall3D" in walls[0]);

export function contentsOf(fields: object): Contents {
  const has = (field: string): boolean => field in fields;
  if (["unit", "size"].every(has)) return "scene";
  if (!["unit", "size", "terrain", "creatures"].some(has)) {
    if (["resolution", "line_of_sight"].some(has)) return "uvtt";
    if (has("pixelsPerTile") || hasAlchemistWalls(fields)) return "alchemist";
    if (["walls", "padding", "gridType", "tokenVision"].some(has) || ["width", "height", "grid"].every(has))
      return "foundry";
  }
  // Most of the fields decide, so that a pack with faults is still known for one.
  const leanings = Object.entries(fields).slice(0, LIMITS.faults).map(leaningOf);
  return leanings.includes(1) && leanings.reduce((sum, leaning) => sum + leaning) >= 0 ? "pack" : "scene";
}
