import { contour } from "../../../geometry/contour.ts";
import { clamp, distanceBetween, EPSILON, lengthOf, type Point } from "../../../geometry/point.ts";
import { boxInRange } from "../../sight/view.ts";
import { type Mover, overlaps } from "../mover.ts";
import { flagsOf, WHOLE_PHASE } from "../step.ts";
import { fits, longestHop, mayHop, startsTooBlind, type Walk, walk, wholePhaseOf } from "../walk.ts";
import { crowdingAt, stuckAt } from "./leg.ts";
import { type MoverGraph, pricedLeg } from "./pricing.ts";
import { moverGraphOf, type Start, searchGraph } from "./search.ts";
import { tighten, totalOf } from "./tighten.ts";
import { COORDINATES, type GraphNode, isTaut, nodeOn, visibilityTestFrom } from "./visibility-graph.ts";

/** In squares: how far apart the area is tested, at least and at most, and how many tests span it between those. */
const FINEST = 0.25;
const COARSEST = 0.5;
const TESTS_ACROSS = 64;
const MOST_ACROSS = 400;
/** In squares: a way that is over the budget by less than this may come under it once its last bend has slid. */
const NEAR_MISS = 0.25;

/** Whether a move that fits can end at a place. */
type Finder = (to: GraphNode) => boolean;

/** Tests places against a search out to `limit`. The node that served the last place is tried first. */
function finderWithin(moverGraph: MoverGraph, starts: readonly Start[], limit: number): Finder {
  const { graph } = moverGraph;
  const { nodes, coordinates, costs, parents } = searchGraph(moverGraph, starts, undefined, limit);
  const reached = [...costs.keys()].filter((i) => costs[i] <= limit).sort((i, j) => costs[i] - costs[j]);
  const lookouts = reached.map((i) => visibilityTestFrom(graph, nodes[i].eye));
  let favourite = 0;
  return (to) => {
    const rate = to.footing.going?.effect.multiplier ?? 1;
    let nearest = -1;
    let least = limit + NEAR_MISS;
    for (let turn = -1; turn < reached.length; turn++) {
      if (turn === favourite) continue;
      const rank = turn < 0 ? favourite : turn;
      const i = reached[rank];
      const dx = to.at[0] - coordinates[COORDINATES * i];
      const dy = to.at[1] - coordinates[COORDINATES * i + 1];
      const length = lengthOf(dx, dy);
      const { onBorder } = nodes[i];
      const slow = onBorder ? (rate - 1) * Math.max(0, length - graph.borders.spacing) : 0;
      if (costs[i] + length + slow > (onBorder || parents[i] === i ? least : limit)) continue;
      if (!isTaut(coordinates, COORDINATES * i, dx, dy, length) || !lookouts[rank](to.eye, onBorder)) continue;
      const cost = costs[i] + pricedLeg(moverGraph, nodes[i], to).cost;
      if (cost <= limit) {
        favourite = rank;
        return true;
      }
      if (cost < least) [nearest, least] = [i, cost];
    }
    if (nearest < 0 || graph.borders.borderLines.count === 0) return false;
    const way = [nodes[parents[nearest]], ...(parents[nearest] === nearest ? [] : [nodes[nearest]]), to];
    return costs[parents[nearest]] + totalOf(tighten(moverGraph, way).legs) <= limit;
  };
}

/** Tests places for a whole-phase crossing that ends there. Its length is limited, not its cost. */
function hopFinder({ mover, graph, refused }: MoverGraph): Finder {
  const longest = longestHop(mover);
  const isAllowed = ({ steps, stop }: Walk): boolean =>
    (!stop || stop.why === "occupied") &&
    steps.every(({ terrainCost }) => !(flagsOf(terrainCost.events) & refused & ~WHOLE_PHASE));
  const corners = graph.nodes.filter(({ at, onBorder }) => !onBorder && distanceBetween(mover.start, at) < longest);
  const leads = [{ path: [] as Point[], end: mover.start, length: 0 }];
  const shortest = new Map<string, number>();
  for (const lead of leads) {
    corners.forEach(({ at }, i) => {
      const length = lead.length + distanceBetween(lead.end, at);
      const beaten = (crossed: boolean): boolean => length >= (shortest.get(`${i} ${crossed}`) ?? longest) - EPSILON;
      if (beaten(true) && beaten(false)) return;
      const walked = walk(mover, [...lead.path, at]);
      const crossed = wholePhaseOf(walked) !== undefined;
      const obstacles = walked.steps
        .flatMap(({ terrainCost }) => terrainCost.events)
        .filter(({ kind }) => kind === "obstacle");
      if (!isAllowed(walked) || obstacles.length > Number(crossed) || beaten(crossed)) return;
      shortest.set(`${i} ${crossed}`, length);
      leads.push({ path: [...lead.path, at], end: at, length });
    });
  }
  return ({ at }) =>
    leads.some(({ path, end, length }) => {
      if (length + distanceBetween(end, at) > longest + EPSILON) return false;
      const walked = walk(mover, [...path, at]);
      return isAllowed(walked) && fits(walked);
    });
}

/** Where the mover's centre can end a move that fits: a test of one point, and how far off the furthest can be. */
export interface ReachTest {
  holds(at: Point): boolean;
  readonly range: number;
}

/** `ways` are the places at which it can come to its height from others, the cheapest first. */
export function reachTest(mover: Mover, refused: number, ways?: readonly Start[]): ReachTest {
  const { profile, scene, terrain, body, start } = mover;
  const whole = moverGraphOf(mover, refused | WHOLE_PHASE);
  const starts = ways ?? [{ node: nodeOn(whole.graph, start), cost: 0 }];
  const [{ node: from, cost }] = starts;
  if ((cost === 0 && startsTooBlind(mover)) || stuckAt(terrain, from)) return { holds: () => false, range: 0 };
  const limit = Math.max(0, mover.budget - mover.spent.cost - mover.standing) + EPSILON;
  const hops = cost === 0 && mayHop(mover);
  const range = Math.max(limit / profile.leastMultiplier, hops ? longestHop(mover) : 0);
  const isClose = ({ at, size }: typeof body): boolean => distanceBetween(start, at) < range + (size + body.size) / 2;
  const moverGraph = { ...whole, foes: whole.foes.filter(isClose) };
  const others = scene.creatures.filter((other) => other !== body && isClose(other));
  const finders = [finderWithin(moverGraph, starts, limit), ...(hops ? [hopFinder(moverGraph)] : [])];
  const startsCrowded = crowdingAt(profile, terrain, from.at) !== undefined;
  const holds = (at: Point): boolean => {
    if (distanceBetween(start, at) > range || others.some((other) => overlaps(mover, at, other))) return false;
    if (!startsCrowded && crowdingAt(profile, terrain, at)) return false;
    const to = nodeOn(moverGraph.graph, at);
    return finders.some((finds) => finds(to));
  };
  return { holds, range };
}

/** The rings, filled even-odd, round where the mover's centre can end a move that fits. */
export function ringsInReach(mover: Mover, { holds, range }: ReachTest): Point[][] {
  if (range <= EPSILON) return [];
  const box = boxInRange(mover.terrain, mover.start, range);
  const across = Math.max(box.right - box.left, box.bottom - box.top);
  const usual = clamp(across / TESTS_ACROSS, Math.min(FINEST, across / 16), COARSEST);
  return contour(box, Math.max(usual, across / MOST_ACROSS), (x, y) => holds([x, y]), 4);
}
