// A creature about to move: where from, how fast, and with how much of its turn already spent.
import * as z from "zod/mini";
import { boxHolds, distanceBetween, EPSILON, type Point } from "../../geometry/point.ts";
import type { Path } from "../../rules/faults.ts";
import { PACES, type Pace } from "../../rules/terms.ts";
import { cellNamed, centreAt, inSquares } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import { blockAt, centreOf, type Grid, gapBetween, spanOf } from "../../scene/grid.ts";
import type { Scene } from "../../scene/scene.ts";
import { type Place, placeSchema } from "../../scene/schema.ts";
import { creatureNamed } from "../stance.ts";
import { type Darkness, darknessFor } from "./darkness.ts";
import { type Gait, gaitOf } from "./gait.ts";

/** Movement already used this turn. `diagonals` counts the diagonal steps, for a grid that alternates their cost. */
export interface Spent {
  readonly cost: number;
  readonly diagonals: number;
}

/** The fields that `move`, `route` and `reach` share. */
export interface MoverQuestion {
  readonly who: string;
  /** By default, where the creature stands. */
  readonly from?: Place | undefined;
  readonly pace?: Pace | undefined;
  /** A cost, or the `spent` of the answer about the turn's last move. */
  readonly spent?: number | Spent | undefined;
}

const cost = z.number().check(z.nonnegative());

export const moverFields = {
  who: z.string(),
  from: z.optional(placeSchema),
  pace: z.optional(z.enum(PACES)),
  spent: z.optional(
    z.union(
      [cost, z.strictObject({ cost, diagonals: z.int().check(z.nonnegative()) })],
      "must be a cost, or `{ cost, diagonals }`",
    ),
  ),
};

/** Lengths are in squares. */
export interface Mover {
  readonly scene: Scene;
  readonly body: Creature;
  /** Its centre; on a grid, that of the block that it occupies. */
  readonly start: Point;
  readonly pace: Pace;
  readonly budget: number;
  readonly spent: Spent;
  /** What it must spend to get up before its first step. */
  readonly standing: number;
  readonly gait: Gait;
  readonly darkness: Darkness | undefined;
  /** What being blinded multiplies a step by: `Infinity` at a pace that it rules out. */
  readonly blindFactor: number;
}

const NOTHING_SPENT: Spent = { cost: 0, diagonals: 0 };

/** The centre of a base on the nearest block of cells, if there is a grid. */
function settled({ board: { grid } }: Scene, { size }: Creature, centre: Point): Point {
  return grid ? centreOf(grid, blockAt(grid, centre, size)) : centre;
}

/** Where the creature's centre is at a place in a question. */
export function centreFor(scene: Scene, body: Creature, place: Place, path: Path): Point {
  return settled(scene, body, centreAt(scene.board, place, body.size, path));
}

/** As `centreFor`, for a place that a move aims at. To overhang the map there is a matter for the rules, not an error. */
export function aimFor(scene: Scene, body: Creature, place: Place, path: Path): Point {
  const { board } = scene;
  if (typeof place !== "string") return board.grid ? centreFor(scene, body, place, path) : inSquares(board, place);
  const { column, row } = cellNamed(board, place, path);
  const grid = board.grid as Grid;
  return centreOf(grid, { column, row, span: spanOf(grid, body.size) });
}

/** Whether a centre is off the table, or on a grid its block is not all on the map. */
export function isOffMap({ scene, body }: Mover, at: Point): boolean {
  const { grid, bounds } = scene.board;
  return grid ? distanceBetween(at, settled(scene, body, at)) > EPSILON : !boxHolds(bounds, at[0], at[1]);
}

/** `budget`, in the scene's unit, takes the place of what the pace gives. */
export function moverOf(scene: Scene, { who, from, pace = "walk", spent }: MoverQuestion, budget?: number): Mover {
  const { scale, rules } = scene.board;
  const body = creatureNamed(scene, who, ["who"]);
  const used = typeof spent === "number" ? { cost: spent, diagonals: 0 } : spent;
  return {
    scene,
    body,
    start: from === undefined ? settled(scene, body, body.at) : centreFor(scene, body, from, ["from"]),
    pace,
    budget: budget !== undefined ? budget / scale : body.speed * rules.movement.paces[pace],
    spent: used ? { cost: used.cost / scale, diagonals: used.diagonals } : NOTHING_SPENT,
    standing: body.conditions.includes("prone") ? body.speed * rules.movement.standUp : 0,
    gait: gaitOf(scene.terrain, body, pace),
    darkness: darknessFor(scene, body),
    blindFactor: rules.blindfight?.forbiddenPaces.includes(pace) ? Infinity : (rules.blindfight?.moveMultiplier ?? 1),
  };
}

/** The same creature as it would start a later turn, on its feet somewhere else. */
export function nextTurn({ scene, body, pace, budget, gait, darkness, blindFactor }: Mover, start: Point): Mover {
  return { scene, body, start, pace, budget, spent: NOTHING_SPENT, standing: 0, gait, darkness, blindFactor };
}

/** Whether the mover, with its centre at a point, shares a square or overlaps a base with another creature. */
export function overlaps({ scene, body }: Mover, at: Point, other: Creature): boolean {
  const { grid } = scene.board;
  const apart = (body.size + other.size) / 2;
  if (!grid) return distanceBetween(at, other.at) < apart - EPSILON;
  if (Math.abs(at[0] - other.at[0]) > apart + 3 * grid.cell) return false;
  const gap = gapBetween(blockAt(grid, at, body.size), blockAt(grid, other.at, other.size));
  return gap[0] === 0 && gap[1] === 0;
}

export function occupantAt(mover: Mover, at: Point): Creature | undefined {
  return mover.scene.creatures.find((other) => other !== mover.body && overlaps(mover, at, other));
}

/** Whether another creature bars its way. One that it starts on top of does not, or it could never get off. */
function isInTheWay(mover: Mover, other: Creature): boolean {
  return other.side !== mover.body.side && !overlaps(mover, mover.start, other);
}

export function foesOf(mover: Mover): Creature[] {
  return mover.scene.creatures.filter((other) => isInTheWay(mover, other));
}
