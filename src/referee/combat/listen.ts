import * as z from "zod/mini";
import { EPSILON } from "../../geometry/point.ts";
import { checked } from "../../rules/faults.ts";
import { conditionsThatAre } from "../../rules/lookup.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Place } from "../../scene/schema.ts";
import { type Answer, skillTitle } from "../reasons.ts";
import { concealmentFrom } from "../sight/concealment.ts";
import { type Pair, pairOf, startExplanation } from "../sight/pair.ts";
import { type Stance, stanceNamed, stanceOf, subjectSchema } from "../stance.ts";
import { type ImpossibleAnswer, judgeCheck } from "./check.ts";
import { chanceOfAtLeast } from "./dice.ts";
import { rollProceduresOf } from "./procedures.ts";

export interface ListenQuestion {
  readonly ask?: "listen";
  readonly who: string;
  readonly to: Place;
  /** The other's Stealth result, if it made a check. */
  readonly stealth?: number;
}

export interface PossibleListening extends Answer {
  readonly possible: true;
  readonly dc: number;
  readonly pinpointDc: number;
  /** How many squares a success narrows the place to; `null` for the direction only. */
  readonly squares: number | null;
  /** Those squares as a block, across the direction and along it. */
  readonly block: { readonly across: number; readonly along: number } | null;
  readonly chance: number;
  readonly pinpointChance: number;
}

export type ListenAnswer = PossibleListening | ImpossibleAnswer;

/** Only being silent, or what conceals from the sense, counts: no barrier stops listening. */
export function isUnhearable(pair: Pair, sense: string): boolean {
  const { scene, target, notes } = pair;
  const { rules } = scene.board;
  const isSilent = conditionsThatAre(rules, "silent", target.body.conditions).length > 0;
  const ears = { ...rules.senses[sense], name: sense, range: Infinity };
  if (!isSilent && concealmentFrom(pair, ears, target.at) !== "total") return false;
  notes?.say(isSilent ? "standsStill" : "unhearable", { sense });
  return true;
}

export function judgeListening(scene: Scene, listener: Stance, other: Stance, stealth?: number): ListenAnswer {
  const { rules } = scene.board;
  const notes = startExplanation(scene, listener, other);
  const { reasons } = notes;
  const { listening } = rules;
  const pair = pairOf(scene, listener, other, notes);
  if (!listening) {
    notes.say("noListening");
    return rollProceduresOf(rules)?.listen(scene, listener, other, stealth) ?? { possible: false, reasons };
  }
  if (isUnhearable(pair, listening.sense)) return { possible: false, reasons };

  const extra = Math.max(0, Math.floor(pair.distance / listening.step + EPSILON) - 1) * listening.dcPerStep;
  const base = stealth ?? listening.dc;
  const dc = base + extra;
  const pinpointDc = dc + listening.pinpointMargin;
  const words = { skill: skillTitle(listening.skill), dc, base, extra, distance: notes.length(pair.distance) };
  notes.say(stealth === undefined ? "listenDc" : "listenDcAgainstStealth", words);
  const hint = listening.hints.find(({ within }) => pair.distance <= within + EPSILON);
  const squares = hint ? hint.across * hint.along : null;
  notes.say(squares === null ? "hintDirection" : squares === 1 ? "hintOneSquare" : "hintSquares", {
    squares: squares ?? undefined,
  });
  notes.say("pinpointDc", { dc: pinpointDc });

  const roll = judgeCheck(scene, listener, listening.skill, { dc });
  if (!roll.possible) return roll;
  return {
    possible: true,
    dc,
    pinpointDc,
    squares,
    block: hint ? { across: hint.across, along: hint.along } : null,
    chance: roll.chance ?? 0,
    pinpointChance: chanceOfAtLeast(rules.combat.die, (squares === 1 ? dc : pinpointDc) - roll.bonus - roll.modifier),
    reasons: [...reasons, ...(roll.modifier === 0 ? roll.reasons.slice(-1) : roll.reasons)],
  };
}

const questionSchema = z.strictObject({
  ask: z.optional(z.literal("listen")),
  who: z.string(),
  to: subjectSchema,
  stealth: z.optional(z.number()),
});

/** What it takes to hear where another is, and what a success tells. */
export function listen(scene: Scene, question: ListenQuestion): ListenAnswer {
  const { who, to, stealth } = checked(questionSchema, question);
  const listener = stanceNamed(scene, who, ["who"]);
  return judgeListening(scene, listener, stanceOf(scene, to, "target", ["to"], listener.level), stealth);
}
