import * as z from "zod/mini";
import { checked } from "../../rules/faults.ts";
import { lengthInUnits } from "../../scene/board.ts";
import { isSameHeight, type Position } from "../../scene/levels.ts";
import type { Scene } from "../../scene/scene.ts";
import { creatureSchema, type Place, placeSchema } from "../../scene/schema.ts";
import { describeLength } from "../../scene/units.ts";
import { type Answer, say, type Words } from "../reasons.ts";
import { observersOf, placesFor } from "../sight/exposure.ts";
import { countExposure } from "../sight/exposure-counts.ts";
import { pairOf } from "../sight/pair.ts";
import { locates, perceive } from "../sight/perceive.ts";
import { stand } from "../stance.ts";
import { type AnswerPlace, placeWriterFor } from "./answer-places.ts";
import { weightedWay } from "./height/ways.ts";
import { type Mover, type MoverQuestion, moverFields, moverOf, type PathPlace } from "./mover.ts";
import { cheapestPath, type FoundRoute, type NoRoute, routeAlong, stopFor } from "./route.ts";
import { positionAfter, positionAlong, priceOf, refusedBy } from "./step.ts";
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
  readonly seenAt: readonly AnswerPlace[];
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

interface Sight {
  /** How far apart the places lie at which sight is judged. */
  readonly cell: number;
  /** Whether the side perceives the mover at the one of those that is nearest a position. */
  sees(position: Position): boolean;
}

/** The whole map is judged at once at the creature's own height, and other heights a place at a time. */
function sightOf({ scene, body }: Mover, side: string): Sight {
  const places = placesFor(scene.board, body);
  const observers = observersOf(scene, side, body);
  const { seenBy } = countExposure(scene, observers, body, places);
  const known = new Map<string, boolean>();
  const sees = (position: Position): boolean => {
    const { column, row } = places.nearest(position.at);
    const cell = row * places.columns + column;
    if (isSameHeight(body, position)) return seenBy[cell] > 0;
    const key = `${cell} ${position.level.id} ${position.altitude}`;
    if (!known.has(key)) {
      const target = stand(scene, body, places.centreOf(column, row), position);
      known.set(
        key,
        observers.some((observer) => locates(perceive(pairOf(scene, observer, target)))),
      );
    }
    return known.get(key) === true;
  };
  return { cell: places.spacing, sees };
}

/** A step on a grid is judged where it ends; a gridless one in parts, each at its middle. Standing up is left out. */
function timeInSight({ mover, steps }: Walk, { cell, sees }: Sight): { inSight: number; seenAt: Position[] } {
  const seenAt: Position[] = [];
  let inSight = 0;
  steps.forEach((step, i) => {
    const { length, divisible, cost, terrainCost, blindFactor } = step;
    const parts = divisible ? Math.max(1, Math.ceil((2 * length) / cell)) : 1;
    const entry = priceOf(terrainCost, 0, blindFactor);
    for (let part = 0; part < parts; part++) {
      const position = divisible ? positionAlong(step, (part + 0.5) / parts) : positionAfter(step);
      if (!sees(position)) continue;
      inSight += (cost - entry) / parts + (part > 0 ? 0 : entry - (i === 0 ? mover.standing : 0));
      seenAt.push(position);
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
  const goal = stopFor(mover, asked.to, ["to"]);
  const refused = refusedBy(asked.climb);
  const sight = sightOf(mover, side);
  const cheapest = cheapestPath(mover, [], goal, refused);
  if ("possible" in cheapest) return cheapest;

  const judge = (path: PathPlace[]): { route: WatchedRoute; score: number; words: Words } => {
    const walked = walk(mover, path);
    const { inSight, seenAt } = timeInSight(walked, sight);
    const seen = { inSight: lengthInUnits(board, inSight), seenAt: seenAt.map(placeWriterFor(walked)) };
    const lengths = { cost: describeLength(costOf(walked), board.unit), inSight: describeLength(inSight, board.unit) };
    const words = { who: mover.body.name, side, ...lengths };
    return { route: { ...routeAlong(walked, path), ...seen }, score: costOf(walked) + caution * inSight, words };
  };
  const shortest = judge(cheapest);
  const weightAt = (position: Position): number => (sight.sees(position) ? 1 + caution : 1);
  const weights = { cell: sight.cell, weightAt, bound: shortest.score, score: (way: Position[]) => judge(way).score };
  const path = shortest.route.inSight > 0 && weightedWay(mover, cheapest, refused, weights);
  const other = path ? judge(path) : shortest;
  const covered = other.score < shortest.score - 1e-6 ? other : shortest;
  const reasons = [say(board, "shortestWay", shortest.words)];
  if (covered !== shortest) reasons.unshift(say(board, "coveredWay", covered.words));
  else if (shortest.route.inSight > 0) reasons.push(say(board, "noBetterWay", shortest.words));
  return { possible: true, covered: covered.route, shortest: shortest.route, reasons };
}
