// The cheapest way over a gridless table with height: the best of a few, each pulled taut.
import { distanceBetween, EPSILON, lengthOf } from "../../../geometry/point.ts";
import type { Position } from "../../../scene/levels.ts";
import { gridlessRoute } from "../gridless/route.ts";
import { type Mover, startOf } from "../mover.ts";
import { SKIM } from "./flight.ts";
import { feetAt, floorUnder } from "./footholds.ts";
import { explore, networkFor, type Portal } from "./network.ts";
import { evenSlope, overTheTop, priceAlong, pulledTaut, withPassagesSlid } from "./taut.ts";
import { settled } from "./walk.ts";

/** How many places along floors' edges are tried before all of them are. */
const FIRST_TRIED = 48;
/** Pulled taut, a rise or a descent costs only a part of its height, so the search is also run at this rate. */
const TAUT_RATE = 0.25;

/** The bends and the end of the cheapest way found that costs no more than the limit. */
export function gridlessWay(standing: Mover, refused: number, goal: Position, limit: number): Position[] | undefined {
  const mover = { ...standing, standing: 0 };
  const start = settled(mover, startOf(mover));
  if (!mover.flies && !(floorUnder(mover, start) && floorUnder(mover, goal))) return undefined;
  let [best, least]: [Position[] | undefined, number] = [undefined, limit];
  const consider = (way: Position[] | undefined): void => {
    const price = way ? priceAlong(mover, refused, way) : Infinity;
    if (price <= least) [best, least] = [way?.slice(1), price - EPSILON];
  };
  const straight = lengthOf(
    distanceBetween(start.at, goal.at),
    mover.flies ? feetAt(mover.scene, goal) - feetAt(mover.scene, start) : 0,
  );
  if (mover.flies && straight < least) consider(overTheTop(mover, start, goal));
  if (least <= straight + SKIM) return best;
  for (const most of [FIRST_TRIED, Infinity]) {
    const network = networkFor(mover, refused, [start, goal], least, most);
    const end = network.ends[1];
    const lower = Math.min(...[start, goal].map((each) => feetAt(mover.scene, each)));
    const lowest = [...network.planes.keys()].find(({ feet = -Infinity }) => feet >= lower);
    const round = lowest && gridlessRoute(lowest.mover, [goal.at], refused);
    if (round) consider(evenSlope(mover, start, round, goal));
    for (const rate of mover.flies ? [TAUT_RATE, 1] : [1]) {
      explore(network, least, rate);
      if (end.cost === Infinity) break;
      const way: Position[] = [];
      for (let at: Portal | undefined = end; at; at = at.before) way.unshift(...(at.bends ?? []), at.position);
      const slid = withPassagesSlid(mover, refused, way);
      consider(mover.flies ? pulledTaut(mover, refused, slid) : slid);
    }
    if (best || network.isWhole || limit < Number.MAX_VALUE) break;
  }
  return best;
}
