// A creature about to move: where from, how fast, and with how much of its turn already spent.

import * as z from "zod/mini";
import { boxHolds, distanceBetween, EPSILON, type Point } from "../../geometry/point.ts";
import { memoize } from "../../memoize.ts";
import { type Path, refuse } from "../../rules/faults.ts";
import { paceNamed } from "../../rules/lookup.ts";
import type { Pace } from "../../rules/terms.ts";
import { blockNamed, centreAt, flatPlaceOf, hasHeight, heightOf, inSquares } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import { type Height, isSameHeight, type Position } from "../../scene/levels.ts";
import type { Scene } from "../../scene/scene.ts";
import { type Place, placeSchema } from "../../scene/schema.ts";
import type { Terrain } from "../../scene/terrain.ts";
import { blindFactorOf, budgetOf, fliesAt, standUpCost } from "../speed.ts";
import { creatureNamed } from "../stance.ts";
import { type Darkness, darknessFor } from "./darkness.ts";
import { sharesHeight, terrainUnderfoot } from "./height/floor-terrain.ts";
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
      [cost, z.strictObject({ cost, diagonals: z.number().check(z.nonnegative(), z.multipleOf(0.5)) })],
      "must be a cost, or `{ cost, diagonals }`",
    ),
  ),
};

/** Its level and altitude are those of its start. Lengths are in squares. */
export interface Mover extends Height {
  readonly scene: Scene;
  /** What it meets on foot at that height. The flat rulings and searches know no other. */
  readonly terrain: Terrain;
  readonly body: Creature;
  /** Its centre; on a grid, that of the block that it occupies. */
  readonly start: Point;
  /** Its centre when the question began, wherever `start` has got to. */
  readonly origin: Point;
  readonly pace: Pace;
  readonly budget: number;
  readonly flies: boolean;
  /** How much less than `budget` a turn may have cost by the end of a step that is flown. */
  readonly lessInAir: number;
  readonly spent: Spent;
  /** What it must spend to get up before its first step. */
  readonly standing: number;
  readonly profile: MovementProfile;
  readonly darkness: Darkness | undefined;
  /** What being blinded multiplies a step by: `Infinity` at a pace that it rules out. */
  readonly blindFactor: number;
  /** Part of the way through a move: those that it started on top of. */
  readonly startedOn: readonly Creature[] | undefined;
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

/** A centre, which keeps the mover's level and altitude, or a position. */
export type PathPlace = Point | Position;

export const isPoint = (place: PathPlace): place is Point => Array.isArray(place);

export const startOf = ({ start, level, altitude }: Mover): Position => ({ at: start, level, altitude });

/** The positions of a path. A bare centre has the level and altitude of the place before it. */
export function positionsOf(mover: Mover, path: readonly PathPlace[]): Position[] {
  let last = startOf(mover);
  return path.map((place) => {
    last = isPoint(place) ? { at: place, level: last.level, altitude: last.altitude } : place;
    return last;
  });
}

/** As `aimFor`, with the level and altitude. What the place leaves out is as it is `before`. */
export function positionFor(scene: Scene, body: Creature, place: Place, path: Path, before: Height = body): Position {
  const height = heightOf(scene.board, place, path, before);
  if (height.altitude < 0 && height.altitude !== before.altitude)
    refuse([...path, "altitude"], "is below 0, and a move keeps its depth: give the creature that `altitude` first");
  return { at: aimFor(scene, body, place, path), ...height };
}

/** The places of a question's path, each read after the one before. */
export function pathFor({ scene, body, level, altitude }: Mover, places: readonly Place[], field: string): PathPlace[] {
  let before: Height = { level, altitude };
  return places.map((place, i) => {
    if (!hasHeight(place)) return aimFor(scene, body, place, [field, i]);
    before = positionFor(scene, body, place, [field, i], before);
    return before as Position;
  });
}

/** Whether a centre is off the table, or on a grid its block is not all on the map. */
export function isOffMap({ scene: { board }, body }: Mover, at: Point): boolean {
  return (
    distanceBetween(at, board.space.snap(at, body.size, body.at)) > EPSILON || !boxHolds(board.bounds, at[0], at[1])
  );
}

/** What the rules make of a creature at each pace. A creature belongs to one board, and so to one rulebook. */
const ratesOf = memoize(
  (_: Creature) => new Map<Pace, Pick<Mover, "budget" | "flies" | "lessInAir" | "standing" | "blindFactor">>(),
);

type Surroundings = Pick<Mover, "terrain" | "profile" | "darkness">;

function surroundingsOf(scene: Scene, body: Creature, pace: Pace, where: Height, origin: Point): Surroundings {
  const terrain = terrainUnderfoot(scene, where, body, origin);
  const isMet = (other: Creature): boolean => sharesHeight(scene, body, where, other);
  const isAll = terrain === scene.terrain && scene.creatures.every(isMet);
  const met = isAll ? scene : { ...scene, terrain, creatures: scene.creatures.filter(isMet) };
  return { terrain, profile: profileOf(met, body, pace), darkness: darknessFor(scene, body, where) };
}

/** `budget`, in the scene's unit, takes the place of what the pace gives. */
export function moverOf(scene: Scene, { who, from, pace: named, spent }: MoverQuestion, budget?: number): Mover {
  const { scale, rules, space } = scene.board;
  const body = creatureNamed(scene, who, ["who"]);
  const pace = paceNamed(rules, named, ["pace"]);
  const rates = ratesOf(body).get(pace) ?? {
    budget: budgetOf(rules, body, pace),
    flies: fliesAt(rules, body, pace),
    lessInAir: budgetOf(rules, body, pace) * Math.max(0, 1 - body.flySpeed / body.speed || 0),
    standing: standUpCost(rules, body, pace),
    blindFactor: blindFactorOf(rules, body, pace),
  };
  ratesOf(body).set(pace, rates);
  const used = typeof spent === "number" ? { cost: spent, diagonals: 0 } : spent;
  const where = from === undefined ? body : heightOf(scene.board, from, ["from"], body);
  const start = from === undefined ? space.snap(body.at, body.size) : centreFor(scene, body, from, ["from"]);
  const { terrain, profile, darkness } = surroundingsOf(scene, body, pace, where, start);
  return {
    scene,
    terrain,
    body,
    level: where.level,
    altitude: where.altitude,
    start,
    origin: start,
    pace,
    budget: budget !== undefined ? budget / scale : rates.budget,
    flies: rates.flies,
    lessInAir: budget !== undefined ? 0 : rates.lessInAir,
    spent: used ? { cost: used.cost / scale, diagonals: used.diagonals } : NOTHING_SPENT,
    standing: rates.standing,
    profile,
    darkness,
    blindFactor: rates.blindFactor,
    startedOn: undefined,
  };
}

/** The same mover further on in its move. `afresh` is for one whose scene has been changed. */
export function moverAt(mover: Mover, position: Position, afresh = false): Mover {
  const { scene, body, pace, origin } = mover;
  const { at: start, level, altitude } = position;
  const startedOn = mover.startedOn ?? scene.creatures.filter((other) => overlaps(mover, mover.start, other));
  const met =
    !afresh && isSameHeight(mover, position) ? undefined : surroundingsOf(scene, body, pace, position, origin);
  return { ...mover, ...met, start, level, altitude, startedOn };
}

/** The same creature as it would start a later turn, on its feet somewhere else. */
export function nextTurn(mover: Mover, position: Position): Mover {
  const { scene, body, origin, pace, budget, flies, lessInAir, blindFactor } = mover;
  const { at: start, level, altitude } = position;
  const { terrain, profile, darkness } = isSameHeight(mover, position)
    ? mover
    : surroundingsOf(scene, body, pace, position, origin);
  // Field by field as in `moverOf`: a spread would make every route a third slower.
  return {
    scene,
    terrain,
    body,
    level,
    altitude,
    start,
    origin,
    pace,
    budget,
    flies,
    lessInAir,
    spent: NOTHING_SPENT,
    standing: 0,
    profile,
    darkness,
    blindFactor,
    startedOn: undefined,
  };
}

/** Whether the mover, with its centre at a point, shares a cell or overlaps a base with another at its own height. */
export function overlaps(mover: Mover, at: Point, other: Creature, where: Height = mover): boolean {
  const { scene, body } = mover;
  return scene.board.space.overlaps({ at, size: body.size }, other) && sharesHeight(scene, body, where, other);
}

export function occupantAt(mover: Mover, at: Point, where: Height = mover): Creature | undefined {
  return mover.scene.creatures.find((other) => other !== mover.body && overlaps(mover, at, other, where));
}

/** Whether another creature bars its way, at any height. One that it starts on does not, or it could never get off. */
export function isInTheWay(mover: Mover, other: Creature): boolean {
  const passes = proceduresFor(mover.scene.board.rules)?.passes(mover, other) ?? other.side === mover.body.side;
  return !passes && !(mover.startedOn?.includes(other) ?? overlaps(mover, mover.start, other));
}

/** Those who bar its way at its own height. */
export function foesOf(mover: Mover): Creature[] {
  const { scene, body } = mover;
  return scene.creatures.filter((other) => isInTheWay(mover, other) && sharesHeight(scene, body, mover, other));
}
