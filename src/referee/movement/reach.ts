import * as z from "zod/mini";
import { distanceBetween, type Point } from "../../geometry/point.ts";
import { checked } from "../../rules/faults.ts";
import { inUnits, lengthInUnits } from "../../scene/board.ts";
import type { Grid } from "../../scene/grid.ts";
import type { Scene } from "../../scene/scene.ts";
import { describeLength } from "../../scene/units.ts";
import { type Answer, say } from "../reasons.ts";
import { budgetReason } from "./account.ts";
import { gridReach } from "./grid/reach.ts";
import { gridlessReach } from "./gridless/reach.ts";
import { type Mover, type MoverQuestion, moverFields, moverOf } from "./mover.ts";
import { refusedBy } from "./step.ts";

export interface ReachQuestion extends MoverQuestion {
  readonly ask?: "reach";
  /** In place of what the pace gives. */
  readonly budget?: number | undefined;
  /** Whether it may take cliffs. */
  readonly climb?: boolean | undefined;
}

export interface ReachedCell {
  /** The creature's centre. */
  readonly at: Point;
  readonly cost: number;
}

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

function cellsOf(mover: Mover, { columns, cell: side }: Grid, refused: number): ReachedCell[] {
  const { board } = mover.scene;
  const middle = mover.gait.width / 2;
  const cells: ReachedCell[] = [];
  gridReach(mover, refused, (cell, cost) => {
    const row = (cell / columns) | 0;
    const x = lengthInUnits(board, (cell - row * columns + middle) * side);
    cells.push({ at: [x, lengthInUnits(board, (row + middle) * side)], cost: lengthInUnits(board, cost) });
  });
  return cells;
}

/** Everywhere that a creature can end a move this turn. */
export function reach(scene: Scene, question: ReachQuestion): ReachAnswer {
  const { board } = scene;
  const asked = checked(questionSchema, question);
  const mover = moverOf(scene, asked, asked.budget);
  const start = inUnits(board, mover.start);
  const budget = lengthInUnits(board, mover.budget);
  const refused = refusedBy(asked.climb);
  if (!board.grid) {
    const rings = gridlessReach(mover, refused);
    const furthest = rings.flat().reduce((most, point) => Math.max(most, distanceBetween(mover.start, point)), 0);
    const found = say(board, "reachesArea", { who: mover.body.name, furthest: describeLength(furthest, board.unit) });
    const area = rings.map((ring) => ring.map((point) => inUnits(board, point)));
    return { start, budget, area, reasons: [budgetReason(mover), found] };
  }
  const cells = cellsOf(mover, board.grid, refused);
  const found = say(board, "reachesCells", { who: mover.body.name, count: cells.length });
  return { start, budget, cells, reasons: [budgetReason(mover), found] };
}
