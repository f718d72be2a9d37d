import * as z from "zod/mini";
import { distanceBetween, type Point } from "../../geometry/point.ts";
import { checked } from "../../rules/faults.ts";
import { inUnits, lengthInUnits } from "../../scene/board.ts";
import type { Scene } from "../../scene/scene.ts";
import { describeLength } from "../../scene/units.ts";
import { type Answer, say } from "../reasons.ts";
import { reasonsForBudget } from "./account.ts";
import { type MoverQuestion, moverFields, moverOf } from "./mover.ts";
import { pathfinderFor, type ReachedCell } from "./pathfinder.ts";
import { refusedBy } from "./step.ts";

export interface ReachQuestion extends MoverQuestion {
  readonly ask?: "reach";
  /** In place of what the pace gives. */
  readonly budget?: number | undefined;
  /** Whether it may take cliffs. */
  readonly climb?: boolean | undefined;
}

export type { ReachedCell };

export interface ReachAnswer extends Answer {
  readonly start: Point;
  readonly budget: number;
  /** On a grid: each place in which a move can end, its own first. */
  readonly cells?: readonly ReachedCell[];
  /** Gridless: the rings round where its centre can end. A ring inside another is a hole. */
  readonly area?: readonly (readonly Point[])[];
}

export const reachFields = {
  ...moverFields,
  budget: z.optional(z.number().check(z.nonnegative())),
  climb: z.optional(z.boolean()),
};

const questionSchema = z.strictObject({ ask: z.optional(z.literal("reach")), ...reachFields });

/** Everywhere that a creature can end a move this turn. */
export function reach(scene: Scene, question: ReachQuestion): ReachAnswer {
  const { board } = scene;
  const asked = checked(questionSchema, question);
  const mover = moverOf(scene, asked, asked.budget);
  const start = inUnits(board, mover.start);
  const budget = lengthInUnits(board, mover.budget);
  const reached = pathfinderFor(mover).reach(mover, refusedBy(asked.climb));
  if ("area" in reached) {
    const rings = reached.area;
    const furthest = rings.flat().reduce((most, point) => Math.max(most, distanceBetween(mover.start, point)), 0);
    const found = say(board, "reachesArea", { who: mover.body.name, furthest: describeLength(furthest, board.unit) });
    const area = rings.map((ring) => ring.map((point) => inUnits(board, point)));
    return { start, budget, area, reasons: [...reasonsForBudget(mover), found] };
  }
  const { cells } = reached;
  const found = say(board, "reachesCells", { who: mover.body.name, count: cells.length });
  return { start, budget, cells, reasons: [...reasonsForBudget(mover), found] };
}
