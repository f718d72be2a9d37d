import * as z from "zod/mini";
import { checked } from "../../rules/faults.ts";
import type { Scene } from "../../scene/scene.ts";
import { type Place, placeSchema } from "../../scene/schema.ts";
import { type Account, accountOf } from "./account.ts";
import { type MoverQuestion, moverFields, moverOf, pathFor } from "./mover.ts";
import { type Walk, walk } from "./walk.ts";

export interface MoveQuestion extends MoverQuestion {
  readonly ask?: "move";
  /** The places after the start. */
  readonly path: readonly Place[];
}

/** When a move is not possible, the other fields tell of the part before it is stopped. */
export interface MoveAnswer extends Account {
  readonly possible: boolean;
}

const MOST_PLACES = 100_000;

const questionSchema = z.strictObject({
  ask: z.optional(z.literal("move")),
  ...moverFields,
  path: z.array(placeSchema).check(z.maxLength(MOST_PLACES)),
});

/** The steps of a move, in squares. */
export function walkOf(scene: Scene, question: MoveQuestion): Walk {
  const asked = checked(questionSchema, question);
  const mover = moverOf(scene, asked);
  return walk(mover, pathFor(mover, asked.path, "path"));
}

/** What a move along a given path costs and meets, and whether it fits in the turn. */
export function move(scene: Scene, question: MoveQuestion): MoveAnswer {
  const walked = walkOf(scene, question);
  return { possible: !walked.stop, ...accountOf(walked) };
}
