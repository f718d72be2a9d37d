// Taking a scene from one game system to another. Nothing is taken out of it, so it can be taken back.
import { foldName } from "../rules/faults.ts";
import { BUILT_IN_PACK_NAMES, entryOf } from "../rules/rulebook.ts";
import type { SystemName } from "../rules/systems.ts";
import type { Scene } from "./scene.ts";
import type { SceneData } from "./schema.ts";

/** The same scene under a system. One that comes to d20 with a list that has none of its packs gains them all. */
export function withSystem(data: SceneData, system: SystemName): SceneData {
  const { rules } = data;
  const comesToD20 = system === "d20" && foldName(String(data.system ?? "d20")) !== "d20";
  const lacksPacks = Array.isArray(rules) && !rules.some((pack) => BUILT_IN_PACK_NAMES.includes(pack));
  return comesToD20 && lacksPacks
    ? { ...data, system, rules: [...BUILT_IN_PACK_NAMES, ...rules] }
    : { ...data, system };
}

/** The creatures' conditions and senses that are another game's, and so do nothing in this scene. */
export function idleNames({ board: { rules }, data }: Scene): string[] {
  const idle = data.creatures.flatMap(({ conditions = [], senses = {} }) => [
    ...conditions.filter((name) => !entryOf(rules.conditions, name)),
    ...Object.keys(senses)
      .map(foldName)
      .filter((name) => !entryOf(rules.senses, name)),
  ]);
  return [...new Set(idle)];
}
