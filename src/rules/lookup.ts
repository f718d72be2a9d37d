// The names in a rulebook's open tables, and what the procedures need to know of them.
import { memoize } from "../memoize.ts";
import { anyCase, checked, type Path } from "./faults.ts";
import type { ConditionEnd, ConditionFlag, Rulebook } from "./pack.ts";
import type { Condition, Cover, DamageType, Pace } from "./terms.ts";

/** From `none` to `total`, so a position in it is a rank. */
export const coverGrades = memoize(({ cover: { grades } }: Rulebook): readonly Cover[] => [
  "none",
  ...Object.keys(grades).sort((a, b) => grades[a].rank - grades[b].rank),
  "total",
]);

export const coverRank = (rules: Rulebook, cover: Cover): number => coverGrades(rules).indexOf(cover);

export const conditionNames = (rules: Rulebook): Condition[] => Object.keys(rules.conditions);
export const damageTypeNames = (rules: Rulebook): DamageType[] => Object.keys(rules.damageTypes);
export const paceNames = (rules: Rulebook): Pace[] => Object.keys(rules.movement.paces);
export const usualPace = (rules: Rulebook): Pace => rules.movement.usualPace;

/** The pace that a question or an action names, in any letter case; the usual one if it names none. */
export function paceNamed(rules: Rulebook, typed: string | undefined, path: Path): Pace {
  if (typed === undefined) return usualPace(rules);
  return Object.hasOwn(rules.movement.paces, typed) ? typed : checked(anyCase(paceNames(rules)), typed, path);
}

/** Of some conditions, by default all, those with a flag. Whoever falls gains the first that is `lying`. */
export function conditionsThatAre(
  rules: Rulebook,
  flag: ConditionFlag,
  among: readonly Condition[] = conditionNames(rules),
): Condition[] {
  return among.filter((name) => rules.conditions[name][flag]);
}

export function conditionsEndedBy(rules: Rulebook, event: ConditionEnd): Condition[] {
  return conditionNames(rules).filter((name) => rules.conditions[name].endedBy?.includes(event));
}
