import { type Fault, unknownIn } from "./faults.ts";
import { coverGrades } from "./lookup.ts";
import type { Rulebook } from "./pack.ts";
import { FURTHER_PROCEDURES } from "./packs/actions.ts";
import { turnFaults } from "./turn.ts";

/** The names in a system's turn, actions and stealth that refer to nothing. */
export function systemTurnFaults(rules: Rulebook): Fault[] {
  const { turn, actions, turnWith = {}, stealth } = rules;
  const [conditions, grades] = [Object.keys(rules.conditions), coverGrades(rules)];
  return [
    ...turnFaults(rules, FURTHER_PROCEDURES),
    ...Object.entries(actions).flatMap(([name, { condition = [], unless = [], raises = {} }]) => [
      ...unknownIn("condition", [condition, unless].flat(), conditions, ["actions", name]),
      ...unknownIn("cover", Object.entries(raises).flat(), grades, ["actions", name, "raises"]),
    ]),
    ...unknownIn("condition", Object.keys(turnWith), conditions, ["turnWith"]),
    ...unknownIn("budget", Object.values(turnWith).flatMap(Object.keys), Object.keys(turn), ["turnWith"]),
    ...unknownIn("cover", stealth ? [stealth.cover] : [], grades, ["stealth", "cover"]),
  ];
}
