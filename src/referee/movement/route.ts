import * as z from "zod/mini";
import { checked, type Path } from "../../rules/faults.ts";
import { hasHeight, inUnits } from "../../scene/board.ts";
import { layers, zonesAt } from "../../scene/layers.ts";
import { isSameHeight, type Position } from "../../scene/levels.ts";
import type { Scene } from "../../scene/scene.ts";
import { type Place, placeSchema } from "../../scene/schema.ts";
import { type Answer, type Reason, say } from "../reasons.ts";
import { type Account, accountOf, goesByFlySpeed, reasonToStop } from "./account.ts";
import { type AnswerPlace, describePosition, placeWriter } from "./answer-places.ts";
import { footingAt } from "./footing.ts";
import { floorUnder } from "./height/footholds.ts";
import { whyNoWay } from "./height/no-way.ts";
import { isGroundBound, wayThrough } from "./height/ways.ts";
import {
  centreFor,
  isOffMap,
  isPoint,
  type Mover,
  type MoverQuestion,
  moverAt,
  moverFields,
  moverOf,
  occupantAt,
  type PathPlace,
  positionFor,
  positionsOf,
  startOf,
} from "./mover.ts";
import { pathfinderFor } from "./pathfinder.ts";
import { refusedBy } from "./step.ts";
import { turnsOf } from "./turns.ts";
import { startsTooBlind, type Walk, walk } from "./walk.ts";

export interface RouteQuestion extends MoverQuestion {
  readonly ask?: "route";
  readonly to: Place;
  /** Places to pass through on the way, in order. */
  readonly via?: readonly Place[] | undefined;
  /** Whether it may take cliffs. */
  readonly climb?: boolean | undefined;
}

export interface Turns {
  /** `null` when some part of the route is more than any one move can pay for. */
  readonly count: number | null;
  readonly ends: readonly AnswerPlace[];
}

export interface FoundRoute extends Account {
  readonly possible: true;
  readonly start: AnswerPlace;
  /** The places after the start. */
  readonly path: readonly AnswerPlace[];
  readonly turns: Turns;
}

export interface NoRoute extends Answer {
  readonly possible: false;
}

export type RouteAnswer = FoundRoute | NoRoute;

const MOST_WAYPOINTS = 100;

const questionSchema = z.strictObject({
  ask: z.optional(z.literal("route")),
  ...moverFields,
  to: placeSchema,
  via: z.optional(z.array(placeSchema).check(z.maxLength(MOST_WAYPOINTS))),
  climb: z.optional(z.boolean()),
});

/** What rules a place out as the end of a route, however it is approached. */
function reasonToShun(mover: Mover, goal: Position): Reason | undefined {
  const { scene, profile, body, start, terrain } = mover;
  const { at } = goal;
  if (at[0] === start[0] && at[1] === start[1] && isSameHeight(mover, goal)) return undefined;
  const creature = occupantAt(mover, at, goal);
  if (creature) return reasonToStop(mover, { why: "occupied", creature }, at, goal);
  if (startsTooBlind(mover)) return reasonToStop(mover, { why: "blinded" }, start);
  if (!isGroundBound(mover) || !isSameHeight(mover, goal)) return undefined;
  const [hazard] = footingAt(profile, terrain, at).hazards;
  // A creature of several cells may stand with its centre over a hazard.
  if (!hazard || scene.board.space.footprintOf(body).centres.length > 1) return undefined;
  if (footingAt(profile, terrain, start).hazards.length > 0) return undefined;
  return say(scene.board, "hazardAtGoal", { place: describePosition(mover, goal) }, hazard.piece);
}

/** What fills a place, or leaves a base no room there. */
function reasonWithin(mover: Mover, goal: Position): Reason | undefined {
  const there = moverAt(mover, goal);
  const { terrain } = there;
  const [solid] = zonesAt(terrain, layers.bars(terrain), goal.at);
  if (solid) return reasonToStop(there, { why: "barred", piece: solid.piece }, goal.at);
  const crowding = pathfinderFor(there).crowdingAt(there, goal.at);
  return crowding && reasonToStop(there, crowding, goal.at);
}

/** The answer for a path, in squares, that a search has found, and its walk. */
export function routeAlong(walked: Walk, path: readonly PathPlace[]): FoundRoute {
  const { mover } = walked;
  const { board } = mover.scene;
  const { cost, budget, fits, checks, hazards, legs, summary, end, spent, reasons } = accountOf(walked);
  const { ends, arrives, moves } = turnsOf(walked);
  const words = { who: mover.body.name, pace: mover.pace, count: ends.length, moves };
  const place = arrives ? "" : describePosition(mover, ends.at(-1) ?? startOf(mover));
  const takes = goesByFlySpeed(mover) ? "flyingTakesTurns" : "takesTurns";
  const isLevel = !("level" in end);
  const write = placeWriter(board, !isLevel);
  return {
    possible: true,
    cost,
    start: write(startOf(mover)),
    path: isLevel
      ? path.map((place) => inUnits(board, isPoint(place) ? place : place.at))
      : positionsOf(mover, path).map(write),
    budget,
    fits,
    checks,
    hazards,
    legs,
    summary,
    end,
    spent,
    turns: { count: arrives ? ends.length : null, ends: ends.map(write) },
    reasons: fits ? reasons : [...reasons, say(board, arrives ? takes : "neverArrives", { ...words, place })],
  };
}

/** The cheapest way for a mover to a goal, as a path in squares, or the answer that there is none. */
export function cheapestPath(
  mover: Mover,
  via: readonly Position[],
  goal: Position,
  refused: number,
): PathPlace[] | NoRoute {
  const { board } = mover.scene;
  const stops = [...via, goal];
  const none = (causes: Reason[]): NoRoute => ({
    possible: false,
    reasons: [say(board, "noRoute", { who: mover.body.name, place: describePosition(mover, goal) }), ...causes],
  });
  const shunned = reasonToShun(mover, goal);
  if (shunned) return none([shunned]);
  const path = wayThrough(mover, stops, refused);
  if (path) return path;
  const cause = reasonWithin(mover, goal) ?? (path === false && say(board, "searchTooLong", {}));
  return none(cause ? [cause] : whyNoWay(mover, stops, refused));
}

/** A place to go to. For one on foot on a deck, a bare place that the deck does not cover is on the ground. */
export function goalFor(mover: Mover, place: Place, path: Path): Position {
  const goal = positionFor(mover.scene, mover.body, place, path, mover);
  const leavesDeck = !mover.flies && !hasHeight(place) && goal.altitude > 0 && !floorUnder(mover, goal);
  return leavesDeck ? { ...goal, altitude: 0 } : goal;
}

/** As `goalFor`, where to be off the map is an error. */
export const stopFor = (mover: Mover, place: Place, path: Path): Position => ({
  ...goalFor(mover, place, path),
  at: centreFor(mover.scene, mover.body, place, path),
});

/** The cheapest way to a place, with what it costs and meets, and how many turns it takes. */
export function route(scene: Scene, question: RouteQuestion): RouteAnswer {
  const asked = checked(questionSchema, question);
  const mover = moverOf(scene, asked);
  const goal = goalFor(mover, asked.to, ["to"]);
  if (isOffMap(mover, goal.at)) return { possible: false, reasons: [reasonToStop(mover, { why: "off-map" }, goal.at)] };
  const via = asked.via?.map((place, i) => stopFor(mover, place, ["via", i])) ?? [];
  const path = cheapestPath(mover, via, goal, refusedBy(asked.climb));
  return "possible" in path ? path : routeAlong(walk(mover, path), path);
}
