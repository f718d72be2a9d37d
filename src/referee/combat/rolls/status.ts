import { conditionsThatAre } from "../../../rules/lookup.ts";
import type { Scene } from "../../../scene/scene.ts";
import type { Stance } from "../../stance.ts";
import { judgeCheck } from "../check.ts";
import type { StatusAnswer } from "../status.ts";
import { reasonOf } from "./sentences.ts";

/** Adds what its conditions mean, and its passive Perception where it stands. */
export function finishStatus(scene: Scene, stance: Stance, answer: StatusAnswer): StatusAnswer {
  const { board } = scene;
  const { rules } = board;
  const { name: who, conditions } = stance.body;
  const isFree = (flag: "cannotAct" | "cannotMove"): boolean => conditionsThatAre(rules, flag, conditions).length === 0;
  const meanings = [...new Set(conditions)].map((condition) =>
    reasonOf(board, "hasCondition", { who, condition, summary: rules.conditions[condition].summary }),
  );
  const perception = judgeCheck(scene, stance, rules.encounter.skills.spot);
  const isPlain = perception.reasons[0].rule === rules.sentences.plainCheck.rule;
  return {
    ...answer,
    speed: isFree("cannotMove") ? answer.speed : 0,
    canAct: isFree("cannotAct"),
    ...(perception.possible && { passivePerception: perception.passive }),
    reasons: [...answer.reasons, ...meanings, ...perception.reasons.slice(isPlain ? 1 : 0)],
  };
}
