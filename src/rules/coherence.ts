// What a pack's schema cannot say: that its names refer to things which exist, and that each effect can act.
import { type EffectData, effectSchema, settingRef } from "./effects.ts";
import { type Fault, type Path, unknownIn, unknownName } from "./faults.ts";
import { conditionNames, damageTypeNames, paceNames } from "./lookup.ts";
import type { Modifier } from "./modifiers.ts";
import type { Rulebook, Setting, TerrainType } from "./pack.ts";

/** The fields of every piece, which no setting may shadow. A type may give `elevation` a default. */
const PIECE_FIELDS = ["type", "id", "rect", "circle", "polygon", "holes", "cells", "line", "width", "oneWay"];

const ELEVATION: Setting = { kind: "length", summary: "" };

/** The fields of effects that hold lengths, which a piece gives in its scene's unit. */
const LENGTH_FIELDS = ["distance", "beyond", "height", "depth", "elevation", "rise", "drop"];

/** The effects that a bare line can have. */
const actsOnLines = (effect: EffectData): boolean =>
  effect.does === "covers"
    ? effect.where === "behind" || effect.where === "beside"
    : ["blocks", "obstructs"].includes(effect.does);

export const hasEdges = (type: TerrainType): boolean => Object.values(type.effects ?? {}).some(actsOnLines);

/** The values that a setting can take which decide whether it suits a field: its extremes, or all its choices. */
function samplesOf(setting: Setting): unknown[] {
  if (setting.kind === "flag") return [true];
  if (setting.kind === "choice") return setting.choices;
  return setting.kind === "senses" ? [[]] : [setting.min ?? -1, setting.max ?? 1e6];
}

function referenceFault(
  effect: EffectData,
  field: string,
  name: string,
  settings: Readonly<Record<string, Setting>>,
): string | undefined {
  if (!Object.hasOwn(settings, name)) return unknownName("setting", name, Object.keys(settings));
  const setting = settings[name];
  const suits = (value: unknown): boolean => effectSchema.safeParse({ ...effect, [field]: value }).success;
  if (LENGTH_FIELDS.includes(field) !== (setting.kind === "length")) {
    return `\`${field}\` is ${setting.kind === "length" ? "not " : ""}a length, and the setting \`${name}\` is a \`${setting.kind}\`: change its \`kind\``;
  }
  if (!samplesOf(setting).every(suits)) {
    return `the setting \`${name}\` allows values that \`${field}\` cannot take: change its \`kind\` or \`choices\`, or give it a \`min\``;
  }
  const test = effect.if?.[name];
  const alwaysGiven =
    setting.default !== undefined || (test !== undefined && (typeof test !== "object" || test.given !== false));
  return alwaysGiven || suits(undefined)
    ? undefined
    : `the setting \`${name}\` needs a \`default\`, because \`${field}\` must have a value`;
}

/** The faults in the names that `fields` holds, each field with what it names and all of those. */
function namesIn(
  fields: object,
  path: Path,
  tables: Record<string, [what: string, known: readonly string[]]>,
): Fault[] {
  return Object.entries(fields).flatMap(([field, value]) => {
    const names = [value].flat().filter((name) => typeof name === "string");
    return field in tables ? unknownIn(tables[field][0], names, tables[field][1], [...path, field]) : [];
  });
}

/** Effects, modifiers, their tests and cover grades call the same things by the same fields. */
function unknownNames(rules: Rulebook, fields: object, path: Path): Fault[] {
  const condition: [string, string[]] = ["condition", conditionNames(rules)];
  const pace: [string, string[]] = ["pace", paceNames(rules)];
  const skill: [string, string[]] = ["skill", Object.keys(rules.skills)];
  const own = namesIn(fields, path, {
    condition,
    lacksCondition: condition,
    paces: pace,
    forbidPaces: pace,
    skill,
    skills: skill,
    senses: ["sense", Object.keys(rules.senses)],
    damageTypes: ["damage type", damageTypeNames(rules)],
    cover: ["cover grade", Object.keys(rules.cover.grades)],
    type: ["type of modifier", Object.keys(rules.stacking.types)],
  });
  return "when" in fields && fields.when ? [...own, ...unknownNames(rules, fields.when, [...path, "when"])] : own;
}

function modifierFaults(rules: Rulebook, modifiers: Record<string, Modifier> = {}, path: Path): Fault[] {
  return Object.entries(modifiers).flatMap(([name, modifier]) => {
    const unless = "unless" in modifier ? modifier.unless : undefined;
    return [
      ...unknownNames(rules, modifier, [...path, name]),
      ...unknownNames(rules, unless ?? {}, [...path, name, "unless"]),
    ];
  });
}

/** An exposure map keeps a rank in a byte. */
const MOST_GRADES = 250;

function coverFaults(rules: Rulebook): Fault[] {
  const grades = Object.entries(rules.cover.grades);
  if (grades.length > MOST_GRADES)
    return [{ path: ["cover", "grades"], message: `has ${grades.length} entries, and the most is ${MOST_GRADES}` }];
  return grades.flatMap(([name, grade]) => {
    const path = ["cover", "grades", name];
    const message = "`none` and `total` are the fixed ends of the scale: give this grade another name";
    return name === "none" || name === "total"
      ? { path, message }
      : unknownNames(rules, { ...grade, skills: Object.keys(grade.saves ?? {}) }, path);
  });
}

function openingFaults({ terrain }: Rulebook, { opens, settings = {} }: TerrainType, path: Path): Fault[] {
  const flags = Object.keys(settings).filter((name) => settings[name].kind === "flag");
  const flag: [string, string[]] = ["flag setting", flags];
  return namesIn(opens ?? {}, path, {
    open: flag,
    locked: flag,
    secret: flag,
    disguise: ["terrain", Object.keys(terrain)],
  });
}

function effectFaults(rules: Rulebook, type: TerrainType, effect: EffectData, path: Path): Fault[] {
  const settings = type.settings ?? {};
  const faults = unknownIn("setting", Object.keys(effect.if ?? {}), Object.keys(settings), [...path, "if"]);
  for (const [field, value] of Object.entries(effect)) {
    const name = field === "if" ? undefined : settingRef.safeParse(value).data?.setting;
    const message =
      name === undefined ? undefined : referenceFault(effect, field, name, { elevation: ELEVATION, ...settings });
    if (message) faults.push({ path: [...path, field], message });
    const chosen = field === "cover" && name !== undefined && !message ? samplesOf(settings[name]) : [];
    faults.push(...unknownNames(rules, { cover: chosen }, path));
  }
  faults.push(...unknownNames(rules, effect, path));
  if (type.form === "line" && !actsOnLines(effect)) {
    faults.push({
      path: [...path, "does"],
      message: "this effect needs an area: make the type's `form` `area` or `either`",
    });
  }
  return faults;
}

function settingFaults(rules: Rulebook, name: string, setting: Setting, path: Path): Fault[] {
  if (PIECE_FIELDS.includes(name))
    return [{ path, message: `every piece has a field \`${name}\`: give the setting another name` }];
  if (setting.default === undefined || setting.kind === "flag") return [];
  const at = [...path, "default"];
  if (setting.kind === "senses") return unknownIn("sense", setting.default, Object.keys(rules.senses), at);
  if (setting.kind === "choice") return unknownIn("choice", [setting.default], setting.choices, at);
  const inRange = setting.default >= (setting.min ?? -Infinity) && setting.default <= (setting.max ?? Infinity);
  const bound = setting.default > (setting.max ?? Infinity) ? "max" : "min";
  const message = `is ${setting.default}, which is past the setting's \`${bound}\` of ${setting[bound]}`;
  return inRange ? [] : [{ path: at, message }];
}

export function incoherencesOf(rules: Rulebook): Fault[] {
  const senses = Object.keys(rules.senses);
  return [
    ...Object.entries(rules.terrain).flatMap(([name, type]) => [
      ...Object.entries(type.settings ?? {}).flatMap(([key, setting]) =>
        settingFaults(rules, key, setting, ["terrain", name, "settings", key]),
      ),
      ...openingFaults(rules, type, ["terrain", name, "opens"]),
      ...Object.entries(type.effects ?? {}).flatMap(([key, effect]) =>
        effectFaults(rules, type, effect, ["terrain", name, "effects", key]),
      ),
    ]),
    ...Object.entries(rules.senses).flatMap(([name, { like }]) =>
      unknownIn("sense", like ? [like] : [], senses, ["senses", name, "like"]),
    ),
    ...unknownIn("sense", [rules.creature.sense], senses, ["creature", "sense"]),
    ...namesIn(rules.listening ?? {}, ["listening"], { sense: ["sense", senses] }),
    ...namesIn(rules.movement, ["movement"], { usualPace: ["pace", paceNames(rules)] }),
    ...coverFaults(rules),
    ...modifierFaults(rules, rules.modifiers, ["modifiers"]),
    ...Object.entries(rules.conditions).flatMap(([name, { modifiers }]) =>
      modifierFaults(rules, modifiers, ["conditions", name, "modifiers"]),
    ),
  ];
}
