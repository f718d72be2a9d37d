// What a move is made of. Lengths and costs are in squares.

import { EPSILON, type Point, pointAlong } from "../../geometry/point.ts";
import type { Sentence } from "../../rules/pack.ts";
import type { Creature } from "../../scene/creatures.ts";
import type { Zone } from "../../scene/layers.ts";
import type { Height, Position } from "../../scene/levels.ts";
import type { Piece } from "../../scene/pieces.ts";
import type { Tiling } from "../../scene/space/tiling.ts";

export interface CheckEvent {
  readonly kind: "check";
  readonly skill: string;
  readonly dc: number;
  /** `notice`: rolled in secret, and passing stops the move before this step. */
  readonly pass?: "notice" | undefined;
  /** `finish-prone`: the move goes on, and ends lying down. `fall`: it ends after this step, lying down. */
  readonly fail?: "finish-prone" | "fall" | undefined;
  /** On a descent: passing adds `bonus` to the budget of a move longer than `bonusPast`. */
  readonly downhill?: { readonly bonus: number; readonly bonusPast: number };
  /** On a cliff: failing means that it is not climbed. */
  readonly climb?: true;
  readonly piece: Piece | undefined;
  readonly sentence: Sentence;
}

export interface ObstacleEvent {
  readonly kind: "obstacle";
  readonly piece: Piece;
  /** One of its edges. */
  readonly edge: number;
  readonly height: number;
  readonly cost: number;
  readonly wholePhase: boolean;
  /** It is high enough to be a cliff. */
  readonly climbed: boolean;
}

export interface HazardEvent {
  readonly kind: "hazard";
  readonly hazard: string;
  /** It looks like the ground round it until found. */
  readonly hidden: boolean;
  readonly piece: Piece;
  readonly sentence: Sentence;
  /** Off a floor: how far it falls. The step ends where it lands. */
  readonly fall?: number;
}

/** The type of the piece that lies wherever a floor does not. */
export const OPEN_AIR = "open air";
export const isOpenAir = ({ piece }: { readonly piece: Piece }): boolean => piece.kind.type === OPEN_AIR;

/** Something met on the way. The `cost` of a slope, a cliff or stairs is before any blindness. */
export type StepEvent =
  | { readonly kind: "standing"; readonly cost: number }
  | { readonly kind: "uphill"; readonly cost: number; readonly piece: Piece; readonly sentence: Sentence }
  /** `rise` is negative on the way down. */
  | { readonly kind: "cliff"; readonly cost: number; readonly rise: number; readonly piece: Piece | undefined }
  | { readonly kind: "stairs"; readonly cost: number; readonly rise: number; readonly piece: Piece }
  | ObstacleEvent
  | CheckEvent
  | HazardEvent;

/** Slow ground. With an infinite multiplier it bars the way, and its piece says why. */
export interface Going extends Zone<"costs"> {
  /** What each step between cells costs more, in place of the multiplier. */
  readonly perStep?: number;
  /** The costs that add up to it. */
  readonly parts?: readonly Zone<"costs">[];
}

/** What the terrain asks for one step, whatever its length. */
export interface StepCost {
  /** The dearest ground, unless it is open. */
  readonly going: Going | undefined;
  readonly multiplier: number;
  /** In the order met. */
  readonly events: readonly StepEvent[];
  /** For slopes, cliffs, stairs and the going's `perStep`. Blindness multiplies this. */
  readonly climbing: number;
  /** For obstacles and standing up. */
  readonly fixed: number;
}

export function stepCostOf(going: Going | undefined, events: readonly StepEvent[]): StepCost {
  let climbing = going?.perStep ?? 0;
  let fixed = 0;
  for (const event of events) {
    if (event.kind === "uphill" || event.kind === "cliff" || event.kind === "stairs") climbing += event.cost;
    else if ("cost" in event) fixed += event.cost;
  }
  return { going, multiplier: going && !going.perStep ? going.effect.multiplier : 1, events, climbing, fixed };
}

/** The price of every step. `blindFactor` is what blindness multiplies it by: 1 for a creature that perceives its way. */
export function priceOf(terrainCost: StepCost, length: number, blindFactor: number): number {
  return (length * terrainCost.multiplier + terrainCost.climbing) * blindFactor + terrainCost.fixed;
}

/** The inverse of `priceOf`: the length that a price pays for. */
export function lengthFor(terrainCost: StepCost, price: number, blindFactor: number): number {
  const entry = priceOf(terrainCost, 0, blindFactor);
  return (price - entry) / (priceOf(terrainCost, 1, blindFactor) - entry);
}

export const hazardIn = ({ events }: StepCost): HazardEvent | undefined =>
  events.find((event) => event.kind === "hazard");
export const takesWholePhase = (event: StepEvent): event is ObstacleEvent =>
  event.kind === "obstacle" && event.wholePhase;

/** What a search may have to refuse about a step. */
export const BARRED = 1;
export const HAZARD = 2;
export const CLIFF = 4;
export const WHOLE_PHASE = 8;

export function flagsOf(events: readonly StepEvent[]): number {
  let flags = 0;
  for (const event of events) {
    if (event.kind === "obstacle") flags |= event.climbed ? CLIFF : event.wholePhase ? WHOLE_PHASE : 0;
    else flags |= event.kind === "hazard" ? HAZARD : event.kind === "cliff" ? CLIFF : 0;
  }
  return flags;
}

/** What a route will not take. */
export const refusedBy = (climb: boolean | undefined): number => BARRED | HAZARD | (climb ? 0 : CLIFF);

/**
 * On a grid, one step. Gridless, a straight stretch over which nothing changes, with all that it meets at its start.
 * Its level and altitude are those of its end. One on stairs has no length, and one flown has its length in space.
 */
export interface Step extends Height {
  readonly from: Point;
  readonly to: Point;
  readonly length: number;
  /** A stretch can end anywhere along it. A step between cells is taken whole, and is judged where it ends. */
  readonly divisible: boolean;
  /** What it adds to `diagonals`: 1 along two axes, and 1.5 along three. */
  readonly diagonal: number;
  readonly flown: boolean;
  /** Of a stretch that is flown: where the mover is at a share of it. */
  readonly along: ((share: number) => Position) | undefined;
  readonly terrainCost: StepCost;
  readonly blindFactor: number;
  readonly cost: number;
  /** The cost of the move so far, this step included. */
  readonly total: number;
  /** The diagonal steps of the turn so far, this one included. */
  readonly diagonals: number;
}

/** Where a step meets what it does: a stretch at its start, a step between cells at its end. */
export const placeEntered = ({ divisible, from, to }: Step): Point => (divisible ? from : to);

export const positionAfter = ({ to, level, altitude }: Step): Position => ({ at: to, level, altitude });

/** Where the mover is at a share of a stretch. */
export const positionAlong = ({ from, to, level, altitude, along }: Step, share: number): Position =>
  along?.(share) ?? { at: pointAlong(from, to, share), level, altitude };

/** The first so much of a stretch, if that is some of it and not all. */
export function cutShort(step: Step, length: number): Step | undefined {
  if (!step.divisible || length <= EPSILON || length >= step.length) return undefined;
  const cost = priceOf(step.terrainCost, length, step.blindFactor);
  const part = length / step.length;
  const { at: to, level, altitude } = positionAlong(step, part);
  const along = step.along && ((share: number) => positionAlong(step, share * part));
  return { ...step, to, level, altitude, along, length, cost, total: step.total - step.cost + cost };
}

/** As much of a stretch as a price pays for. */
export const partPaidBy = (step: Step, price: number): Step | undefined =>
  cutShort(step, lengthFor(step.terrainCost, price, step.blindFactor));

/** Why a move cannot go on. */
export type Stop =
  /** `corner`: the step would cut the corner of a drop or a wall of ground. `flown-into`: it is not cleared. */
  | { readonly why: "barred" | "corner" | "flown-into"; readonly piece: Piece }
  /** `foe`: it is in the way. `occupied`: the move would end on it. */
  | { readonly why: "foe" | "occupied"; readonly creature: Creature }
  /** `blinded`: too fast a pace for a place where the mover is blinded. */
  | { readonly why: "off-map" | "blinded" }
  /** `floor`: a flight meets a floor or the ground. `height`: nothing leads up or down. `pace`: it cannot fly at this one. */
  | { readonly why: "floor" | "height" | "pace" };

/** The length of one step between cells, after so many diagonal ones. */
export function lengthOfStep({ cell, diagonals }: Tiling, diagonal: number, diagonalsSoFar: number): number {
  if (diagonal === 0 || diagonals === "equal") return cell;
  if (diagonals === "euclidean") return cell * Math.sqrt(2 * diagonal);
  return cell * (1 + ((diagonalsSoFar + diagonal) >> 1) - (diagonalsSoFar >> 1));
}
