// Going through the spaces of other creatures.

import { isSuccess } from "../../referee/combat/outcome.ts";
import { isInTheWay, type Mover, moverOf, overlaps } from "../../referee/movement/mover.ts";
import { positionAlong, type Step } from "../../referee/movement/step.ts";
import { lastPositionOf } from "../../referee/movement/walk.ts";
import { skillTitle } from "../../referee/reasons.ts";
import type { Creature } from "../../scene/creatures.ts";
import type { Scene } from "../../scene/scene.ts";
import { checkRequest } from "../dice.ts";
import { type Draft, witnessesOf } from "../draft.ts";
import { leaveToMaster } from "../hiding.ts";
import { positionOn } from "../places.ts";
import { degreeAgainst, entryFor, rollSkill, tellSkillRoll } from "../reports.ts";
import { teamOf, withCreatures } from "../seats.ts";
import { dcOf } from "../stealth/senses.ts";
import { actionOfPace } from "./paces.ts";
import type { MovePlan } from "./plan.ts";

/** The scene without those that the mover does not know of and only passes, since their cost would give them away. */
export function withoutUnknownPassed(mover: Mover, { planning, walked }: MovePlan): Scene {
  const { scene } = mover;
  if (!scene.board.rules.movement.modes) return scene;
  const usual = moverOf(scene, { who: mover.body.id });
  const end = positionOn(scene.board, lastPositionOf(walked));
  const counts = (other: Creature): boolean =>
    planning.scene.creatureById.has(other.id) || isInTheWay(usual, other) || overlaps(mover, end.at, other, end);
  return scene.creatures.every(counts) ? scene : withCreatures(scene, scene.creatures.filter(counts));
}

/** At a pace that takes a check to get through a foe: the one whose space this step fails to enter. Each is tried once. */
export function foeThatBars(draft: Draft, mover: Mover, step: Step, tried: Set<string>): Creature | undefined {
  const { scene, body, pace } = mover;
  const [skill, against] = actionOfPace(scene.board.rules, pace)?.through ?? [];
  if (!skill || !against) return undefined;
  // Gridless, one step may be long enough to go right through a base.
  const count = step.divisible ? Math.ceil(step.length * 4) : 1;
  const points = Array.from({ length: count }, (_, i) => positionAlong(step, (i + 1) / count));
  const usual = moverOf(scene, { who: body.id });
  return scene.creatures.find((foe) => {
    if (tried.has(foe.id) || !isInTheWay(usual, foe) || !points.some((point) => overlaps(mover, point.at, foe, point)))
      return false;
    tried.add(foe.id);
    if (!witnessesOf(draft, foe).includes(teamOf(body))) return true;
    if (draft.game.rulingsOnly) {
      leaveToMaster(draft, body, skill);
      return draft.succeeds === false;
    }
    const key = tried.size > 1 ? `${skill}-${tried.size}` : skill;
    const rolled = rollSkill(draft, body, skill, checkRequest(scene.board, skill, key));
    const dc = dcOf(scene, foe, against);
    const success = draft.succeeds ?? (rolled !== undefined && isSuccess(degreeAgainst(draft, rolled, dc)));
    const words = { skill: skillTitle(skill), total: rolled?.total };
    if (rolled) tellSkillRoll(draft, { ...entryFor(draft, "check", body, "rollsCheck", words), success }, body, rolled);
    return !success;
  });
}
