import * as z from "zod/mini";
import type { Point } from "../../geometry/point.ts";
import { checked } from "../../rules/faults.ts";
import { describePlace, inUnits } from "../../scene/board.ts";
import { layers, zonesAt } from "../../scene/layers.ts";
import type { Scene } from "../../scene/scene.ts";
import { type Place, placeSchema } from "../../scene/schema.ts";
import { type Answer, type Reason, say } from "../reasons.ts";
import { type Account, accountOf, reasonToStop } from "./account.ts";
import { footingAt } from "./footing.ts";
import {
  aimFor,
  centreFor,
  isOffMap,
  type Mover,
  type MoverQuestion,
  moverFields,
  moverOf,
  occupantAt,
} from "./mover.ts";
import { whyNoRoute } from "./no-route.ts";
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
  readonly ends: readonly Point[];
}

export interface FoundRoute extends Account {
  readonly possible: true;
  readonly start: Point;
  /** The places after the start. */
  readonly path: readonly Point[];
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
function reasonToShun(mover: Mover, goal: Point): Reason | undefined {
  const { scene, profile, body, start } = mover;
  const { terrain, board } = scene;
  if (goal[0] === start[0] && goal[1] === start[1]) return undefined;
  const creature = occupantAt(mover, goal);
  if (creature) return reasonToStop(mover, { why: "occupied", creature }, goal);
  if (startsTooBlind(mover)) return reasonToStop(mover, { why: "blinded" }, start);
  const [hazard] = footingAt(profile, terrain, goal).hazards;
  // A creature of several cells may stand with its centre over a hazard.
  if (!hazard || board.space.footprintOf(body).centres.length > 1) return undefined;
  if (footingAt(profile, terrain, start).hazards.length > 0) return undefined;
  return say(board, "hazardAtGoal", { place: describePlace(board, goal, body.size) }, hazard.piece);
}

/** What fills a place, or leaves a base no room there. */
function reasonWithin(mover: Mover, goal: Point): Reason | undefined {
  const { terrain } = mover.scene;
  const [solid] = zonesAt(terrain, layers.bars(terrain), goal);
  if (solid) return reasonToStop(mover, { why: "barred", piece: solid.piece }, goal);
  const crowding = pathfinderFor(mover).crowdingAt(mover, goal);
  return crowding && reasonToStop(mover, crowding, goal);
}

/** The answer for a path, in squares, that a search has found, and its walk. */
export function routeAlong(walked: Walk, path: readonly Point[]): FoundRoute {
  const { mover } = walked;
  const { board } = mover.scene;
  const { cost, budget, fits, checks, hazards, legs, summary, end, spent, reasons } = accountOf(walked);
  const { ends, arrives, moves } = turnsOf(walked);
  const words = { who: mover.body.name, pace: mover.pace, count: ends.length, moves };
  const place = arrives ? "" : describePlace(board, ends.at(-1) ?? mover.start, mover.body.size);
  return {
    possible: true,
    cost,
    start: inUnits(board, mover.start),
    path: path.map((point) => inUnits(board, point)),
    budget,
    fits,
    checks,
    hazards,
    legs,
    summary,
    end,
    spent,
    turns: { count: arrives ? ends.length : null, ends: ends.map((point) => inUnits(board, point)) },
    reasons: fits ? reasons : [...reasons, say(board, arrives ? "takesTurns" : "neverArrives", { ...words, place })],
  };
}

/** The cheapest way for a mover to a goal, as a path in squares, or the answer that there is none. */
export function cheapestPath(mover: Mover, via: readonly Point[], goal: Point, refused: number): Point[] | NoRoute {
  const {
    scene: { board },
    body,
  } = mover;
  const stops = [...via, goal];
  const shunned = reasonToShun(mover, goal);
  const path = shunned ? undefined : pathfinderFor(mover).route(mover, stops, refused);
  if (path) return path;
  const cause = shunned ?? reasonWithin(mover, goal);
  const none = say(board, "noRoute", { who: body.name, place: describePlace(board, goal, body.size) });
  return { possible: false, reasons: [none, ...(cause ? [cause] : whyNoRoute(mover, stops, refused))] };
}

/** The cheapest way to a place, with what it costs and meets, and how many turns it takes. */
export function route(scene: Scene, question: RouteQuestion): RouteAnswer {
  const asked = checked(questionSchema, question);
  const mover = moverOf(scene, asked);
  const goal = aimFor(scene, mover.body, asked.to, ["to"]);
  if (isOffMap(mover, goal)) return { possible: false, reasons: [reasonToStop(mover, { why: "off-map" }, goal)] };
  const via = asked.via?.map((place, i) => centreFor(scene, mover.body, place, ["via", i])) ?? [];
  const path = cheapestPath(mover, via, goal, refusedBy(asked.climb));
  return "possible" in path ? path : routeAlong(walk(mover, path), path);
}
