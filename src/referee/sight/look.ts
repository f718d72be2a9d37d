import * as z from "zod/mini";
import type { Point } from "../../geometry/point.ts";
import { anyCase, checked } from "../../rules/faults.ts";
import { coverGrades } from "../../rules/lookup.ts";
import { CONCEALMENTS, type Concealment, type Cover, type Detection } from "../../rules/terms.ts";
import { inUnits, lengthInUnits } from "../../scene/board.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Place } from "../../scene/schema.ts";
import { heightBetween, isTwoLegs } from "../distance.ts";
import type { Answer } from "../reasons.ts";
import { stancesOf, subjectSchema } from "../stance.ts";
import { methodOf } from "./methods.ts";
import { type LineMark, type Overrides, pairOf, startExplanation } from "./pair.ts";
import { type CoverLine, locates, sight } from "./perceive.ts";

export interface LookQuestion extends Overrides {
  readonly ask?: "look";
  /** A creature's id, or a place. */
  readonly from: Place;
  readonly to: Place;
}

export interface LookAnswer extends Answer {
  readonly distance: number;
  /** Whether the line is stopped for eyes. */
  readonly blocked: boolean;
  /** Whether an attack or a spell can get there. Without it, and only then, `cover` is total. */
  readonly lineOfEffect: boolean;
  /** The share of the target's width, 0 to 1, that no wall, obstacle or solid piece hides. */
  readonly exposed: number;
  readonly concealment: Concealment;
  readonly sense: string | null;
  readonly perceives: boolean;
  readonly cover: Cover;
  /** These three are given where cover goes by lines, as in 5e and Pathfinder. */
  readonly detection?: Detection;
  /** What gives the cover, as it is spoken: "the ogre". */
  readonly coverBy?: string | null;
  readonly coverLines?: readonly CoverLine[];
  /** The sight line, for drawing. */
  readonly line: {
    readonly from: Point;
    readonly to: Point;
    readonly marks: readonly LineMark[];
    /** Where real heights hide any of the target: each part's start and end, in shares of its height from its feet. */
    readonly hidden?: readonly number[];
  };
}

const questionSchema = z.strictObject({
  ask: z.optional(z.literal("look")),
  from: subjectSchema,
  to: subjectSchema,
  cover: z.optional(z.string()),
  concealment: z.optional(z.enum(CONCEALMENTS)),
});

/** What one creature or place perceives of another, and what cover that has. */
export function look(scene: Scene, question: LookQuestion): LookAnswer {
  const { board } = scene;
  const asked = checked(questionSchema, question);
  const { from, to } = asked;
  if (asked.cover !== undefined) asked.cover = checked(anyCase(coverGrades(board.rules)), asked.cover, ["cover"]);
  const [observer, target] = stancesOf(scene, from, to);
  const notes = startExplanation(scene, observer, target);
  const pair = pairOf(scene, observer, target, notes, asked);

  const rise = heightBetween(observer, target);
  const sentence = isTwoLegs(board, observer, target) ? "distanceWithHeight" : "distanceAloft";
  if (rise > 0) notes.say(sentence, { distance: notes.length(pair.distance), rise: notes.length(rise) });
  else notes.say("distance", { distance: notes.length(pair.distance) });
  const ruling = sight(pair);
  const { line, lineOfEffect, concealment, sense, cover } = ruling;
  if (notes.reasons.length === 1) notes.say("inTheOpen");

  const drawn = { from: inUnits(board, observer.at), to: inUnits(board, line.end), marks: notes.marks };
  const answer = {
    distance: lengthInUnits(board, pair.distance),
    blocked: line.blocked,
    lineOfEffect,
    exposed: Math.round(line.exposed * 1e11) / 1e11,
    concealment,
    sense: sense?.name ?? null,
    perceives: locates(ruling),
    cover,
    line: line.low ? { ...drawn, hidden: line.low.spans } : drawn,
    reasons: notes.reasons,
  };
  return methodOf(scene)?.completeLook(board, answer, ruling) ?? answer;
}
