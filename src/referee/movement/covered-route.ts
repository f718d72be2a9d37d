import * as z from "zod/mini";
import { type Point, pointAlong } from "../../geometry/point.ts";
import { checked } from "../../rules/faults.ts";
import { inUnits, lengthInUnits } from "../../scene/board.ts";
import type { Scene } from "../../scene/scene.ts";
import { creatureSchema, type Place, placeSchema } from "../../scene/schema.ts";
import { describeLength } from "../../scene/units.ts";
import { type Answer, say, type Words } from "../reasons.ts";
import { observersOf, placesFor } from "../sight/exposure.ts";
import { countExposure } from "../sight/exposure-counts.ts";
import { centreFor, type Mover, type MoverQuestion, moverFields, moverOf } from "./mover.ts";
import { pathfinderFor } from "./pathfinder.ts";
import { cheapestPath, type FoundRoute, type NoRoute, routeAlong } from "./route.ts";
import { priceOf, refusedBy } from "./step.ts";
import { costOf, type Walk, walk } from "./walk.ts";

export interface CoveredQuestion extends MoverQuestion {
  readonly ask?: "covered";
  readonly to: Place;
  /** Whose sight to keep out of. */
  readonly side: string;
  /** How much further it would go to save one length of movement in their sight. */
  readonly caution?: number | undefined;
  readonly climb?: boolean | undefined;
}

export interface WatchedRoute extends FoundRoute {
  /** How much of its cost is spent where the side perceives the mover. */
  readonly inSight: number;
  /** The places on it at which they do. */
  readonly seenAt: readonly Point[];
}

export interface CoveredRoutes extends Answer {
  readonly possible: true;
  readonly covered: WatchedRoute;
  readonly shortest: WatchedRoute;
}

export type CoveredAnswer = CoveredRoutes | NoRoute;

const USUAL_CAUTION = 4;
const MOST_CAUTION = 1000;

const questionSchema = z.strictObject({
  ask: z.optional(z.literal("covered")),
  ...moverFields,
  to: placeSchema,
  side: creatureSchema.shape.id,
  caution: z.optional(z.number().check(z.nonnegative(), z.maximum(MOST_CAUTION))),
  climb: z.optional(z.boolean()),
});

/** The places of an exposure map, with a test of whether the side perceives the mover at the one nearest a point. */
function sightOf({ scene, body }: Mover, side: string): { cell: number; sees: (x: number, y: number) => boolean } {
  const places = placesFor(scene.board, body);
  const { seenBy } = countExposure(scene, observersOf(scene, side, body), body, places);
  const sees = (x: number, y: number): boolean => {
    const { column, row } = places.nearest([x, y]);
    return seenBy[row * places.columns + column] > 0;
  };
  return { cell: places.spacing, sees };
}

type Sight = ReturnType<typeof sightOf>;

/** A step on a grid is judged where it ends; a gridless one in parts, each at its middle. Standing up is left out. */
function timeInSight({ mover, steps }: Walk, { cell, sees }: Sight): { inSight: number; seenAt: Point[] } {
  const seenAt: Point[] = [];
  let inSight = 0;
  steps.forEach(({ from, to, length, divisible, cost, terrainCost, blindFactor }, i) => {
    const parts = divisible ? Math.max(1, Math.ceil((2 * length) / cell)) : 1;
    const entry = priceOf(terrainCost, 0, blindFactor);
    for (let part = 0; part < parts; part++) {
      const at = divisible ? pointAlong(from, to, (part + 0.5) / parts) : to;
      if (!sees(at[0], at[1])) continue;
      inSight += (cost - entry) / parts + (part > 0 ? 0 : entry - (i === 0 ? mover.standing : 0));
      seenAt.push(at);
    }
  });
  return { inSight, seenAt };
}

/** The way to a place that best trades its cost against time in a side's sight, beside the cheapest. */
export function coveredRoute(scene: Scene, question: CoveredQuestion): CoveredAnswer {
  const { board } = scene;
  const asked = checked(questionSchema, question);
  const { side, caution = USUAL_CAUTION } = asked;
  const mover = moverOf(scene, asked);
  const goal = centreFor(scene, mover.body, asked.to, ["to"]);
  const refused = refusedBy(asked.climb);
  const sight = sightOf(mover, side);
  const cheapest = cheapestPath(mover, [], goal, refused);
  if ("possible" in cheapest) return cheapest;

  const judge = (path: Point[]): { route: WatchedRoute; score: number; words: Words } => {
    const walked = walk(mover, path);
    const { inSight, seenAt } = timeInSight(walked, sight);
    const seen = { inSight: lengthInUnits(board, inSight), seenAt: seenAt.map((at) => inUnits(board, at)) };
    const lengths = { cost: describeLength(costOf(walked), board.unit), inSight: describeLength(inSight, board.unit) };
    const words = { who: mover.body.name, side, ...lengths };
    return { route: { ...routeAlong(walked, path), ...seen }, score: costOf(walked) + caution * inSight, words };
  };
  const shortest = judge(cheapest);
  const weightAt = (x: number, y: number): number => (sight.sees(x, y) ? 1 + caution : 1);
  const weights = { cell: sight.cell, weightAt, bound: shortest.score };
  const path = shortest.route.inSight > 0 && pathfinderFor(mover).weightedRoute(mover, goal, refused, weights);
  const other = path ? judge(path) : shortest;
  const covered = other.score < shortest.score - 1e-6 ? other : shortest;
  const reasons = [say(board, "shortestWay", shortest.words)];
  if (covered !== shortest) reasons.unshift(say(board, "coveredWay", covered.words));
  else if (shortest.route.inSight > 0) reasons.push(say(board, "noBetterWay", shortest.words));
  return { possible: true, covered: covered.route, shortest: shortest.route, reasons };
}
