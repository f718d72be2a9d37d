import { distanceBetween, EPSILON, type Point, pointAlong } from "../../../geometry/point.ts";
import { footingAt } from "../footing.ts";
import { foesOf, type Mover } from "../mover.ts";
import { hazardIn, isOpenAir, type Step, type StepCost, type Stop, stepCostOf } from "../step.ts";
import { takeStep } from "../take-step.ts";
import { blindSpans } from "./blind-spans.ts";
import { eventsOnArrival, foeContact, stretchesAlong, stuckAt, terrainContact, waypointAt } from "./leg.ts";

/** In squares. */
export const PAST_RIM = 1e-3;

/** Adds to `steps` each stretch of a path, as far as the mover gets. */
export function walkGridless(mover: Mover, path: readonly Point[], steps: Step[]): Stop | undefined {
  const { profile, darkness, body } = mover;
  const { terrain } = mover;
  const foes = foesOf(mover);
  const take = (to: Point, length: number, terrainCost: StepCost, blinded: boolean): boolean =>
    takeStep(mover, steps, { to, length, divisible: true, diagonal: 0, terrainCost, blinded });
  let a = waypointAt(terrain, mover.start);
  let footing = footingAt(profile, terrain, a.at);
  for (const point of path) {
    const length = distanceBetween(a.at, point);
    if (length <= EPSILON) continue;
    const stuck = steps.length === 0 && stuckAt(terrain, a);
    if (stuck) return stuck;
    const b = waypointAt(terrain, point);
    const [wall, foe] = [terrainContact(profile, terrain, a, b), foeContact(body.size, foes, a.at, point)];
    const contact = foe && foe.share < (wall?.share ?? Infinity) ? foe : wall;
    const limit = contact?.share ?? 1;
    for (const stretch of stretchesAlong(
      profile,
      terrain,
      [a, b],
      footing,
      darkness && blindSpans(darkness, a.at, point),
    )) {
      if (contact && (limit - stretch.from) * length <= EPSILON) break;
      if (stretch.blinded && mover.blindFactor === Infinity) return { why: "blinded" };
      // A hazard ends the move on its rim. A floor's rim still bears it, so it falls just beyond.
      const hazard = hazardIn(stretch.terrainCost);
      const rim = hazard ? stretch.from + (isOpenAir(hazard) ? PAST_RIM / length : 0) : 1;
      const share = Math.min(stretch.to, limit, rim);
      const to = share === 1 ? point : pointAlong(a.at, point, share);
      if (take(to, (share - stretch.from) * length, stretch.terrainCost, stretch.blinded)) return undefined;
      footing = stretch.footing;
    }
    if (contact) return contact.stop;
    a = b;
  }
  const events = eventsOnArrival(terrain, footing, footingAt(profile, terrain, a.at));
  if (events.length > 0) take(a.at, 0, stepCostOf(undefined, events), steps[steps.length - 1].blindFactor > 1);
  return undefined;
}
