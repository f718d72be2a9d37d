// A creature about to move: where from, how fast, and with how much of its turn already spent.

import * as z from "zod/mini";
import { boxHolds, distanceBetween, EPSILON, type Point } from "../../geometry/point.ts";
import { memoize } from "../../memoize.ts";
import type { Path } from "../../rules/faults.ts";
import { paceNamed } from "../../rules/lookup.ts";
import type { Pace } from "../../rules/terms.ts";
import { blockNamed, centreAt, flatPlaceOf, inSquares } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import type { Scene } from "../../scene/scene.ts";
import { type Place, placeSchema } from "../../scene/schema.ts";
import { blindFactorOf, budgetOf, standUpCost } from "../speed.ts";
import { creatureNamed } from "../stance.ts";
import { type Darkness, darknessFor } from "./darkness.ts";
import { proceduresFor } from "./procedures.ts";
import { type MovementProfile, profileOf } from "./profile.ts";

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
  /** One of the paces of the rules in force. By default, the usual one. */
  readonly pace?: string | undefined;
  /** A cost, or the `spent` of the answer about the turn's last move. */
  readonly spent?: number | Spent | undefined;
}

const cost = z.number().check(z.nonnegative());

export const moverFields = {
  who: z.string(),
  from: z.optional(placeSchema),
  pace: z.optional(z.string()),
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
  readonly profile: MovementProfile;
  readonly darkness: Darkness | undefined;
  /** What being blinded multiplies a step by: `Infinity` at a pace that it rules out. */
  readonly blindFactor: number;
}

const NOTHING_SPENT: Spent = { cost: 0, diagonals: 0 };

/** Where the creature's centre is at a place in a question. */
export function centreFor({ board }: Scene, { at, size }: Creature, place: Place, path: Path): Point {
  return board.space.snap(centreAt(board, flatPlaceOf(place), size, path, at), size, at);
}

/** As `centreFor`, for a place that a move aims at. To overhang the map there is a matter for the rules, not an error. */
export function aimFor(scene: Scene, body: Creature, named: Place, path: Path): Point {
  const { board } = scene;
  const place = flatPlaceOf(named);
  if (typeof place === "string") return board.space.cells.centreOf(blockNamed(board, place, body.size, path, body.at));
  const centre = board.space.snap(inSquares(board, place), body.size, body.at);
  return boxHolds(board.bounds, ...centre) ? centreFor(scene, body, place, path) : centre;
}

/** Whether a centre is off the table, or on a grid its block is not all on the map. */
export function isOffMap({ scene: { board }, body }: Mover, at: Point): boolean {
  return (
    distanceBetween(at, board.space.snap(at, body.size, body.at)) > EPSILON || !boxHolds(board.bounds, at[0], at[1])
  );
}

/** What the rules make of a creature at each pace. A creature belongs to one board, and so to one rulebook. */
const ratesOf = memoize((_: Creature) => new Map<Pace, Pick<Mover, "budget" | "standing" | "blindFactor">>());

/** `budget`, in the scene's unit, takes the place of what the pace gives. */
export function moverOf(scene: Scene, { who, from, pace: named, spent }: MoverQuestion, budget?: number): Mover {
  const { scale, rules, space } = scene.board;
  const body = creatureNamed(scene, who, ["who"]);
  const pace = paceNamed(rules, named, ["pace"]);
  const rates = ratesOf(body).get(pace) ?? {
    budget: budgetOf(rules, body, pace),
    standing: standUpCost(rules, body, pace),
    blindFactor: blindFactorOf(rules, body, pace),
  };
  ratesOf(body).set(pace, rates);
  const used = typeof spent === "number" ? { cost: spent, diagonals: 0 } : spent;
  return {
    scene,
    body,
    start: from === undefined ? space.snap(body.at, body.size) : centreFor(scene, body, from, ["from"]),
    pace,
    budget: budget !== undefined ? budget / scale : rates.budget,
    spent: used ? { cost: used.cost / scale, diagonals: used.diagonals } : NOTHING_SPENT,
    standing: rates.standing,
    profile: profileOf(scene, body, pace),
    darkness: darknessFor(scene, body),
    blindFactor: rates.blindFactor,
  };
}

/** The same creature as it would start a later turn, on its feet somewhere else. */
export function nextTurn({ scene, body, pace, budget, profile, darkness, blindFactor }: Mover, start: Point): Mover {
  return { scene, body, start, pace, budget, spent: NOTHING_SPENT, standing: 0, profile, darkness, blindFactor };
}

/** Whether the mover, with its centre at a point, shares a cell or overlaps a base with another creature. */
export function overlaps({ scene, body }: Mover, at: Point, other: Creature): boolean {
  return scene.board.space.overlaps({ at, size: body.size }, other);
}

export function occupantAt(mover: Mover, at: Point): Creature | undefined {
  return mover.scene.creatures.find((other) => other !== mover.body && overlaps(mover, at, other));
}

/** Whether another creature bars its way. One that it starts on top of does not, or it could never get off. */
function isInTheWay(mover: Mover, other: Creature): boolean {
  const passes = proceduresFor(mover.scene.board.rules)?.passes(mover, other) ?? other.side === mover.body.side;
  return !passes && !overlaps(mover, mover.start, other);
}

export function foesOf(mover: Mover): Creature[] {
  return mover.scene.creatures.filter((other) => isInTheWay(mover, other));
}
