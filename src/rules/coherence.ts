// What a pack's schema cannot say: that its names refer to things which exist, and that each effect can act.
import { type EffectData, effectSchema, settingRef } from "./effects.ts";
import { type Fault, type Path, unknownName } from "./faults.ts";
import type { Rulebook, Setting, TerrainType } from "./pack.ts";

/** The fields of every piece, which no setting may shadow. A type may give `elevation` a default. */
const PIECE_FIELDS = ["type", "id", "rect", "circle", "polygon", "holes", "cells", "line", "width", "oneWay"];

/** The fields of effects that hold lengths, which a piece gives in its scene's unit. */
const LENGTH_FIELDS = ["distance", "beyond", "height", "depth", "elevation", "rise", "drop"];

/** The effects that a bare line can have. */
const actsOnLines = (effect: EffectData): boolean =>
  effect.does === "covers"
    ? effect.where === "behind" || effect.where === "beside"
    : ["hides", "bars", "obstructs"].includes(effect.does);

export const hasEdges = (type: TerrainType): boolean => Object.values(type.effects ?? {}).some(actsOnLines);

function unknownIn(what: string, names: readonly string[], known: readonly string[], path: Path): Fault[] {
  return names
    .filter((name) => !known.includes(name))
    .map((name) => ({ path, message: unknownName(what, name, known) }));
}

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

function effectFaults(rules: Rulebook, type: TerrainType, effect: EffectData, path: Path): Fault[] {
  const settings = type.settings ?? {};
  const faults = unknownIn("setting", Object.keys(effect.if ?? {}), Object.keys(settings), [...path, "if"]);
  for (const [field, value] of Object.entries(effect)) {
    const name = field === "if" ? undefined : settingRef.safeParse(value).data?.setting;
    const message = name === undefined ? undefined : referenceFault(effect, field, name, settings);
    if (message) faults.push({ path: [...path, field], message });
  }
  if (effect.does === "conceals" && Array.isArray(effect.senses)) {
    faults.push(...unknownIn("sense", effect.senses, Object.keys(rules.senses), [...path, "senses"]));
  }
  const skills = "skills" in effect ? effect.skills : "skill" in effect ? [effect.skill] : [];
  faults.push(
    ...unknownIn("skill", skills, Object.keys(rules.skills), [...path, "skills" in effect ? "skills" : "skill"]),
  );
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
  const listen = rules.blindfight?.listen;
  return [
    ...Object.entries(rules.terrain).flatMap(([name, type]) => [
      ...Object.entries(type.settings ?? {}).flatMap(([key, setting]) =>
        settingFaults(rules, key, setting, ["terrain", name, "settings", key]),
      ),
      ...Object.entries(type.effects ?? {}).flatMap(([key, effect]) =>
        effectFaults(rules, type, effect, ["terrain", name, "effects", key]),
      ),
    ]),
    ...Object.entries(rules.senses).flatMap(([name, { like }]) =>
      unknownIn("sense", like ? [like] : [], senses, ["senses", name, "like"]),
    ),
    ...unknownIn("sense", [rules.creature.sense], senses, ["creature", "sense"]),
    ...unknownIn("sense", listen ? [listen.sense] : [], senses, ["blindfight", "listen", "sense"]),
  ];
}
