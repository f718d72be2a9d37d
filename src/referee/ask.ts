import * as z from "zod/mini";
import { checked } from "../rules/faults.ts";
import type { Scene } from "../scene/scene.ts";
import { attack } from "./combat/attack.ts";
import { check } from "./combat/check.ts";
import { listen } from "./combat/listen.ts";
import { status } from "./combat/status.ts";
import { coveredRoute } from "./movement/covered-route.ts";
import { move } from "./movement/move.ts";
import { reach } from "./movement/reach.ts";
import { route } from "./movement/route.ts";
import { vantage } from "./movement/vantage.ts";
import { exposure } from "./sight/exposure.ts";
import { fieldOfView } from "./sight/field.ts";
import { look } from "./sight/look.ts";

const QUESTIONS = {
  look,
  field: fieldOfView,
  exposure,
  move,
  route,
  reach,
  covered: coveredRoute,
  vantage,
  status,
  check,
  attack,
  listen,
};

type Questions = typeof QUESTIONS;
export type QuestionName = keyof Questions;

export type Question<Name extends QuestionName = QuestionName> = {
  [Each in Name]: { readonly ask: Each } & Parameters<Questions[Each]>[1];
}[Name];

export type AnswerTo<Name extends QuestionName> = ReturnType<Questions[Name]>;

const namingSchema = z.object({ ask: z.enum(Object.keys(QUESTIONS) as QuestionName[]) });

/** Answers any question, and changes nothing. Throws an `InputError` that names the field and the fix. */
export function ask<Name extends QuestionName>(
  scene: Scene,
  question: { readonly ask: Name } & Question<Name>,
): AnswerTo<Name> {
  const answer = QUESTIONS[checked(namingSchema, question).ask] as (scene: Scene, question: unknown) => unknown;
  return answer(scene, question) as AnswerTo<Name>;
}
