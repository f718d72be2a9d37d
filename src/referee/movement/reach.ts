import * as z from "zod/mini";
import { distanceBetween, type Point } from "../../geometry/point.ts";
import { checked } from "../../rules/faults.ts";
import { inUnits, lengthInUnits, placeOf } from "../../scene/board.ts";
import { type Height, isSameHeight, type Position } from "../../scene/levels.ts";
import type { Scene } from "../../scene/scene.ts";
import { describeLength } from "../../scene/units.ts";
import { type Answer, say } from "../reasons.ts";
import { reasonsForBudget } from "./account.ts";
import type { AnswerPlace } from "./answer-places.ts";
import { ringsInReach } from "./gridless/reach.ts";
import { gridlessReach } from "./height/gridless-reach.ts";
import { isGroundBound, placesInReach } from "./height/ways.ts";
import { type Mover, type MoverQuestion, moverFields, moverOf, startOf } from "./mover.ts";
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

export interface ReachedArea {
  readonly level: string;
  readonly altitude: number;
  readonly area: readonly (readonly Point[])[];
}

export interface ReachAnswer extends Answer {
  readonly start: AnswerPlace;
  readonly budget: number;
  /** On a grid: each place in which a move can end, its own first. */
  readonly cells?: readonly ReachedCell[];
  /** Gridless: the rings round where its centre can end. A ring inside another is a hole. */
  readonly area?: readonly (readonly Point[])[];
  /** Gridless, when it can leave its level or altitude: `area` first, and then the rings on each floor in reach. */
  readonly areas?: readonly ReachedArea[];
}

export const reachFields = {
  ...moverFields,
  budget: z.optional(z.number().check(z.nonnegative())),
  climb: z.optional(z.boolean()),
};

const questionSchema = z.strictObject({ ask: z.optional(z.literal("reach")), ...reachFields });

/** Positions as an answer lists them: with their levels and altitudes only if any is not the creature's own. */
export function listedPlaces(mover: Mover, positions: readonly Position[]): Omit<ReachedCell, "cost">[] {
  const { board } = mover.scene;
  const isLevel = positions.every((position) => isSameHeight(mover.body, position));
  return positions.map((position) => (isLevel ? { at: inUnits(board, position.at) } : placeOf(board, position)));
}

function cellsInReach(mover: Mover, refused: number): ReachedCell[] {
  const places = placesInReach(mover, refused);
  const listed = listedPlaces(
    mover,
    places.map(({ position }) => position),
  );
  return listed.map((place, i) => Object.assign(place, { cost: lengthInUnits(mover.scene.board, places[i].cost()) }));
}

const areasInReach = (mover: Mover, refused: number): (Height & { rings: Point[][] })[] =>
  gridlessReach(mover, refused)
    .map((test) => ({ level: test.level, altitude: test.altitude, rings: ringsInReach(mover, test) }))
    .filter(({ rings }, i) => i === 0 || rings.length > 0);

/** Everywhere that a creature can end a move this turn. */
export function reach(scene: Scene, question: ReachQuestion): ReachAnswer {
  const { board } = scene;
  const asked = checked(questionSchema, question);
  const mover = moverOf(scene, asked, asked.budget);
  const who = mover.body.name;
  const budget = lengthInUnits(board, mover.budget);
  const refused = refusedBy(asked.climb);
  const startIf = (leaves: boolean): AnswerPlace =>
    leaves ? placeOf(board, startOf(mover)) : inUnits(board, mover.start);
  const flat =
    isGroundBound(mover) && isSameHeight(mover.body, mover) ? pathfinderFor(mover).reach(mover, refused) : undefined;
  if (board.space.tiling) {
    const cells = flat && "cells" in flat ? flat.cells : cellsInReach(mover, refused);
    const found = say(board, "reachesCells", { who, count: cells.length });
    return { start: startIf("level" in cells[0]), budget, cells, reasons: [...reasonsForBudget(mover), found] };
  }
  const reached = flat && "area" in flat ? [{ ...startOf(mover), rings: flat.area }] : areasInReach(mover, refused);
  const points = reached.flatMap(({ rings }) => rings.flat());
  const furthest = points.reduce((most, point) => Math.max(most, distanceBetween(mover.start, point)), 0);
  const found = say(board, "reachesArea", { who, furthest: describeLength(furthest, board.unit) });
  const areas = reached.map(({ level, altitude, rings }) => ({
    level: level.id,
    altitude: lengthInUnits(board, altitude),
    area: rings.map((ring) => ring.map((point) => inUnits(board, point))),
  }));
  const leaves = reached.some((each) => !isSameHeight(mover.body, each));
  const reasons = [...reasonsForBudget(mover), found];
  return { start: startIf(leaves), budget, area: areas[0].area, ...(leaves && { areas }), reasons };
}
