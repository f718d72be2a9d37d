import * as z from "zod/mini";
import { checked } from "../../rules/faults.ts";
import { usualPace } from "../../rules/lookup.ts";
import { lengthInUnits } from "../../scene/board.ts";
import { layers, zonesAt } from "../../scene/layers.ts";
import type { Scene } from "../../scene/scene.ts";
import { applies } from "../circumstance.ts";
import { canStayUp, dropFrom } from "../movement/height/drop.ts";
import type { Answer } from "../reasons.ts";
import { isBlinded } from "../sight/blinded.ts";
import { startExplanation } from "../sight/pair.ts";
import { speedOf } from "../speed.ts";
import { type Stance, stanceNamed } from "../stance.ts";
import { rollProceduresOf } from "./procedures.ts";

export interface StatusQuestion {
  readonly ask?: "status";
  readonly who: string;
}

export interface StatusAnswer extends Answer {
  /** No sense of its own perceives its own square. */
  readonly blinded: boolean;
  readonly speed: number;
  readonly hazards: readonly string[];
  /** These two are given under every system but d20. */
  readonly canAct?: boolean;
  readonly passivePerception?: number | undefined;
}

export function judgeStatus(scene: Scene, stance: Stance): StatusAnswer {
  const { board } = scene;
  const { terrain } = stance;
  const who = stance.body.name;
  const notes = startExplanation(scene, stance, stance);
  const blinded = isBlinded(scene, stance, notes);
  notes.say(blinded ? "blinded" : "perceivesOwnSquare", { who });
  const { speed, reasons } = speedOf(board, stance.body, usualPace(board.rules), blinded);
  notes.reasons.push(...reasons);

  if (stance.depth > 0) {
    for (const { effect, piece } of zonesAt(terrain, layers.submerges(terrain), stance.at)) {
      notes.say(effect, { who, depth: notes.length(stance.depth) }, piece);
    }
  }
  const met = zonesAt(terrain, layers.endangers(terrain), stance.at).filter(({ effect, piece }) =>
    applies(effect, piece.kind, { who: stance }),
  );
  const faced = met.filter(({ effect }) => !met.some((worse) => worse.effect.replaces === effect.hazard));
  for (const { effect, piece } of faced) {
    // The sentence of a hazard that ends a move speaks of stepping in, not of being there.
    const sentence = effect.endsMove ? { rule: effect.rule, text: board.rules.sentences.caughtIn.text } : effect;
    notes.say(sentence, { who, hazard: effect.hazard.replaceAll("-", " ") }, piece);
  }
  const drop = canStayUp(board.rules, stance.body) ? undefined : dropFrom(scene, stance.body, stance);
  if (drop?.height) notes.say("wouldFall", { who, height: notes.length(drop.height) });
  const hazards = [...new Set([...faced.map(({ effect }) => effect.hazard), ...(drop?.height ? ["fall"] : [])])].sort();
  const answer = { blinded, speed: lengthInUnits(board, speed), hazards, reasons: notes.reasons };
  return rollProceduresOf(board.rules)?.status(scene, stance, answer) ?? answer;
}

const questionSchema = z.strictObject({ ask: z.optional(z.literal("status")), who: z.string() });

/** How a creature fares where it stands. */
export function status(scene: Scene, question: StatusQuestion): StatusAnswer {
  return judgeStatus(scene, stanceNamed(scene, checked(questionSchema, question).who, ["who"]));
}
