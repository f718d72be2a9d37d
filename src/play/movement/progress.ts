// How far a planned move really gets on the true scene, with its checks rolled. Lengths and costs are in squares.

import { isSuccess } from "../../referee/combat/outcome.ts";
import { occupantAt } from "../../referee/movement/mover.ts";
import {
  type CheckEvent,
  cutShort,
  hazardIn,
  partPaidBy,
  placeEntered,
  type Step,
  type Stop,
} from "../../referee/movement/step.ts";
import { checksOf, fits, lastPositionOf, type Walk, walk, wholePhaseOf } from "../../referee/movement/walk.ts";
import { skillTitle } from "../../referee/reasons.ts";
import type { Creature } from "../../scene/creatures.ts";
import type { Position } from "../../scene/levels.ts";
import type { Draft } from "../draft.ts";
import { groundUnder, knowsHidden } from "../memory/explore.ts";
import { pathOn } from "../places.ts";
import { heightOn } from "../positions.ts";
import { degreeAgainst, entryFor, rollSkill, tellOwnSide, tellSkillRoll } from "../reports.ts";
import { withoutHidden } from "../seats.ts";
import { foeThatBars, withoutUnknownPassed } from "./passing.ts";
import { descentBonus, isBudgeted, type MovePlan, moverIn, requestOnTheWay, withBudget } from "./plan.ts";

/** Whoever stands on an area's rim is in it, so gridless a move that balks there gives up this much of its cost. */
const SHORT_OF_RIM = 1e-3;

/** Why a move ends before, or otherwise than, it was planned to. */
export type Interruption =
  | { readonly why: "stopped"; readonly stop: Stop }
  | { readonly why: "noticed" | "no-climb"; readonly check: CheckEvent }
  | { readonly why: "hazard" | "fall" | "winded" };

export interface MoveProgress {
  readonly walked: Walk;
  readonly interruption: Interruption | undefined;
  /** Where the mover got to before it had to step back off an ally, and the step that it would have taken from there. */
  readonly furthest: Position;
  readonly next: Step | undefined;
  readonly prone: boolean;
  readonly bonus: number;
  /** Whether its side has been shown a roll. */
  readonly rolled: boolean;
}

function passes(draft: Draft, creature: Creature, step: Step, check: CheckEvent, open: readonly CheckEvent[]): boolean {
  const secret = check.pass === "notice";
  if (draft.game.rulingsOnly && !secret) {
    tellOwnSide(draft, "check", creature, "checkCalledFor", { skill: skillTitle(check.skill), dc: check.dc });
    return draft.succeeds ?? true;
  }
  const at = secret ? step.from : step.to;
  const tried = rollSkill(draft, creature, check.skill, requestOnTheWay(draft.scene.board, check, secret ? [] : open), {
    at,
    secret,
  });
  if (!tried) return draft.succeeds ?? false;
  const success = draft.succeeds ?? isSuccess(degreeAgainst(draft, tried, check.dc));
  const entry = {
    ...entryFor(draft, "check", creature, success ? "passes" : "fails", { ...tried.words, dc: check.dc }),
    success,
  };
  tellSkillRoll(draft, entry, creature, tried);
  return success;
}

export function progressOf(draft: Draft, creature: Creature, plan: MovePlan): MoveProgress {
  const { planning } = plan;
  const truth = moverIn(withoutHidden(draft.scene, creature), creature, plan.pace, planning.turn);
  const walker = moverIn(withoutUnknownPassed(truth, plan), creature, plan.pace, planning.turn);
  const whole = withBudget(walk(walker, pathOn(draft.scene.board, plan.path)), plan.strides?.extra ?? 0);
  const tumbled = new Set<string>();
  const { mover } = whole;
  // Each is taken out as it is rolled, since many steps may meet the same one.
  const checks = new Set(checksOf(whole));
  // Foreseen checks keep the keys that they were asked for by.
  const open = [...checksOf(plan.walked), ...checks].filter(({ pass }) => !pass);
  const keyed = open.filter(
    (check, i) => open.findIndex(({ skill, dc }) => skill === check.skill && dc === check.dc) === i,
  );
  const steps: Step[] = [];
  let [prone, bonus, rolled] = [false, 0, false];

  const take = (step: Step): Interruption | undefined => {
    const met = [...checks].filter((check) => step.terrainCost.events.includes(check));
    const hoped = descentBonus(planning, whole, met);
    const soFar = { ...whole, steps: [...steps, step] };
    const tooDear = isBudgeted(planning) && !fits(withBudget(soFar, bonus + hoped));
    // A whole-phase crossing fits only as a whole, which the plan has shown if it foresaw it.
    const affordable = !tooDear || (wholePhaseOf(soFar) !== undefined && fits(whole));
    const left =
      mover.budget - (step.flown ? mover.lessInAir : 0) + bonus + hoped - mover.spent.cost - (step.total - step.cost);
    const taken = affordable ? step : wholePhaseOf(soFar) ? undefined : partPaidBy(step, left);
    if (!taken) return { why: "winded" };
    const barring = foeThatBars(draft, truth, step, tumbled);
    rolled ||= tumbled.size > 0;
    if (barring) return { why: "stopped", stop: { why: "occupied", creature: barring } };
    const there = { ...creature, level: step.level, altitude: step.altitude };
    let fell = false;
    for (const check of met) {
      if (check.pass && knowsHidden(draft, there, groundUnder(draft, creature, placeEntered(step)))) continue;
      checks.delete(check);
      const success = passes(draft, there, step, check, keyed);
      rolled ||= !check.pass;
      if (success && check.pass) return { why: "noticed", check };
      if (!success && check.climb) return { why: "no-climb", check };
      if (success && check.downhill) bonus = hoped;
      prone ||= !success && check.fail !== undefined;
      fell ||= !success && check.fail === "fall";
    }
    // Gridless, a fall lands a square down the slope.
    steps.push((fell && cutShort(taken, 1)) || taken);
    if (hazardIn(step.terrainCost)) return { why: "hazard" };
    return fell ? { why: "fall" } : taken === step ? undefined : { why: "winded" };
  };

  let interruption: Interruption | undefined;
  for (let i = 0; i < whole.steps.length && !interruption; i++) interruption = take(whole.steps[i]);
  interruption ??= whole.stop && { why: "stopped", stop: whole.stop };
  const furthest = lastPositionOf({ ...whole, steps });
  const planned = plan.walked.steps.at(steps.length);
  const next = whole.steps[steps.length] ?? (planned && { ...planned, ...heightOn(draft.scene.board, planned) });
  const last = steps.at(-1);
  if (last?.divisible && (interruption?.why === "noticed" || interruption?.why === "no-climb")) {
    const short = partPaidBy(last, last.cost - SHORT_OF_RIM);
    steps.splice(-1, 1, ...(short ? [short] : []));
  }
  // Nobody ends on another, unless it falls there.
  if (interruption?.why !== "hazard" && interruption?.why !== "fall")
    while (steps.length > 0 && occupantAt(truth, steps[steps.length - 1].to, steps[steps.length - 1])) steps.pop();
  return { walked: { mover, steps, stop: undefined }, interruption, furthest, next, prone, bonus, rolled };
}
