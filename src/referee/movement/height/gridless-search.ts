// Ways over a gridless table with height. The flat search covers one plane at a time, from all the places at which the
// mover can come to it, until none of those gets cheaper. A flight is then pulled taut.
import { distanceBetween, EPSILON, lengthOf, type Point } from "../../../geometry/point.ts";
import { memoize } from "../../../memoize.ts";
import { floorsOf } from "../../../scene/floors.ts";
import { type Height, isSameHeight, type Position } from "../../../scene/levels.ts";
import { stuckAt } from "../gridless/leg.ts";
import { type ReachTest, reachTest } from "../gridless/reach.ts";
import { gridlessRoute } from "../gridless/route.ts";
import { moverGraphOf, type Start, searchGraph, wayTo } from "../gridless/search.ts";
import { nodeOn } from "../gridless/visibility-graph.ts";
import { type Mover, occupantAt, startOf } from "../mover.ts";
import { CLIFF, WHOLE_PHASE } from "../step.ts";
import { SKIM } from "./flight.ts";
import { feetAt, floorUnder, moverOn, positionOn, positionWithFeet, standsOn } from "./footholds.ts";
import { isOneStep, refusedAtEdges, riseBetween } from "./links.ts";
import { airPlanes, edgePassages, hasRoom, type Passage, type Plane, stairsPassages } from "./planes.ts";
import { evenSlope, overTheTop, priceAlong, pulledTaut, withPassagesSlid } from "./taut.ts";
import { settled } from "./walk.ts";

/** A place at which a way may come to a plane or leave it. One that is in no plane is an end of the way. */
interface Portal {
  readonly position: Position;
  readonly plane: Plane | undefined;
  /** Those that may be one step away, and that step's price once it is known. */
  readonly links: { readonly to: Portal; price?: number }[];
  cost: number;
  /** The cheapest way to it yet: the portal before, and the bends between. */
  before?: Portal;
  bends?: Position[];
}

interface Network {
  readonly mover: Mover;
  readonly refused: number;
  readonly planes: Map<Plane, Portal[]>;
  /** The start, and any goal. */
  readonly ends: readonly Portal[];
}

function positionIn(mover: Mover, { floor, feet }: Plane, at: Point): Position | undefined {
  return floor ? positionOn(mover, floor, at) : positionWithFeet(mover, at, feet, mover.level);
}

/** The portals of stairs, of up to `most` places along floors' edges, and for a flier of a shaft at each of these. */
function networkFor(
  mover: Mover,
  refused: number,
  ends: readonly Position[],
  limit: number,
  most: number,
): Network & { isWhole: boolean } {
  const { scene, flies } = mover;
  const aloft = ends.filter((end) => !floorUnder(mover, end)).map((end) => feetAt(scene, end));
  const onFloors = floorsOf(scene).map((floor): Plane => ({ floor, mover: moverOn(mover, floor) }));
  const inAir = flies ? airPlanes(mover, aloft) : [];
  const planes = new Map([...onFloors, ...inAir].map((plane): [Plane, Portal[]] => [plane, []]));
  const portalAt = (position: Position, plane: Plane | undefined): Portal => {
    const portal = { position, plane, links: [], cost: Infinity };
    if (plane) planes.get(plane)?.push(portal);
    return portal;
  };
  const link = (a: Portal, b: Portal): void => {
    a.links.push({ to: b });
    b.links.push({ to: a });
  };
  const raiseShaft = (at: Point, members: Portal[]): void => {
    for (const plane of inAir) {
      const position = hasRoom(plane.mover, at) && positionIn(mover, plane, at);
      if (position && members.every((member) => member.plane !== plane)) members.push(portalAt(position, plane));
    }
    members.sort((a, b) => feetAt(scene, a.position) - feetAt(scene, b.position));
    for (let i = 1; i < members.length; i++) link(members[i - 1], members[i]);
  };

  const endPortals = ends.map((end) => {
    const [floor, feet] = [floorUnder(mover, end), feetAt(scene, end)];
    const portal = portalAt(
      end,
      floor ? onFloors.find((plane) => plane.floor === floor) : inAir.find((plane) => plane.feet === feet),
    );
    raiseShaft(end.at, [portal]);
    return portal;
  });
  const detourOf = ({ points: [at] }: Passage): number =>
    ends.reduce((sum, end) => sum + distanceBetween(end.at, at), 0);
  const isAllowed = ({ floors: [upper, lower], points: [inner, outer] }: Passage): boolean => {
    if (flies) return hasRoom(moverOn(mover, lower), outer) || hasRoom(moverOn(mover, upper), outer);
    if (refusedAtEdges(mover, refused) & CLIFF && !isOneStep(mover, riseBetween(mover, upper, inner, lower, outer)))
      return false;
    return hasRoom(moverOn(mover, lower), outer) && hasRoom(moverOn(mover, upper), inner);
  };
  const isNear = (passage: Passage): boolean => detourOf(passage) <= limit + mover.body.size;
  const edges = edgePassages(mover)
    .filter((each) => isNear(each) && isAllowed(each))
    .sort((a, b) => detourOf(a) - detourOf(b));
  const stairs = stairsPassages(
    mover,
    ends.map(({ at }) => at),
  ).filter(isNear);
  for (const { floors, points } of [...stairs, ...edges.slice(0, most)]) {
    if (flies && points[0] !== points[1]) {
      raiseShaft(points[1], []);
      continue;
    }
    const [a, b] = floors.map((floor, i) =>
      portalAt(
        positionOn(mover, floor, points[i]),
        onFloors.find((plane) => plane.floor === floor),
      ),
    );
    link(a, b);
    raiseShaft(points[0], [a, b]);
  }
  return { mover, refused, planes, ends: endPortals, isWhole: edges.length <= most };
}

function startsIn({ mover }: Plane, refused: number, portals: Portal[]): Start[] {
  const { graph } = moverGraphOf(mover, refused);
  return portals
    .sort((a, b) => a.cost - b.cost)
    .map(({ position, cost }) => ({ node: nodeOn(graph, position.at), cost }));
}

/** Finds the cheapest way to each portal. Going straight up or down in the air is priced at `shaftRate` times its cost. */
function explore({ mover, refused, planes, ends: [start, goal] }: Network, limit: number, shaftRate: number): void {
  const toGo = ({ position }: Portal): number => (goal ? distanceBetween(position.at, goal.position.at) : 0);
  const waiting = new Map<Plane, number>();
  const boundIn = (isAloft: boolean): number =>
    goal ? Math.min(limit, goal.cost) : limit - (isAloft ? mover.lessInAir : 0);
  const reachFrom = (first: Portal): void => {
    const reached = [first];
    for (const here of reached) {
      for (const link of here.links) {
        const { to } = link;
        if (here.cost >= to.cost) continue;
        link.price ??= priceAlong(mover, refused, [here.position, to.position]);
        const isAloft = !here.plane?.floor || !to.plane?.floor;
        const cost = here.cost + link.price * (isAloft ? shaftRate : 1);
        if (cost >= to.cost - EPSILON || cost + toGo(to) > boundIn(isAloft)) continue;
        Object.assign(to, { cost, before: here, bends: [] });
        if (to.plane) waiting.set(to.plane, Math.min(cost + toGo(to), waiting.get(to.plane) ?? Infinity));
        reached.push(to);
      }
    }
  };
  for (const portal of [...[...planes.values()].flat(), goal ?? start]) portal.cost = Infinity;
  start.cost = 0;
  if (start.plane) waiting.set(start.plane, 0);
  reachFrom(start);
  while (waiting.size > 0) {
    const [plane, least] = [...waiting].reduce((a, b) => (b[1] < a[1] ? b : a));
    waiting.delete(plane);
    const bound = boundIn(!plane.floor);
    if (least >= bound) continue;
    const portals = planes.get(plane) ?? [];
    const starts = startsIn(plane, refused, portals);
    const ways = searchGraph(moverGraphOf(plane.mover, refused), starts, undefined, bound, goal?.position.at);
    const improved = portals.filter((portal, i) => {
      const cost = ways.costs[ways.start + i];
      if (cost >= portal.cost - EPSILON) return false;
      const [first, ...nodes] = wayTo(ways, ways.start + i);
      const bends = nodes.slice(0, -1).map(({ at }) => positionIn(mover, plane, at));
      const before = portals[starts.findIndex(({ node }) => node === first)];
      return (
        !stuckAt(plane.mover.terrain, first) &&
        !bends.includes(undefined) &&
        Object.assign(portal, { cost, before, bends })
      );
    });
    improved.forEach(reachFrom);
  }
}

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

/** Where a move can end: at the mover's own height first, and then on each other floor. */
export function gridlessReach(standing: Mover, allowed: number): (Height & ReachTest)[] {
  const limit = standing.budget - standing.spent.cost - standing.standing + EPSILON;
  const mover = {
    ...standing,
    standing: 0,
    spent: { ...standing.spent, cost: standing.spent.cost + standing.standing },
  };
  const { scene, flies } = mover;
  const refused = allowed | WHOLE_PHASE;
  const start = settled(mover, startOf(mover));
  const network = networkFor(mover, refused, [start], limit, 2 * FIRST_TRIED);
  explore(network, limit, 1);
  const tests = [...network.planes]
    .filter(([, portals]) => portals.some(({ cost }) => cost <= limit))
    .map(([plane, portals]) => ({ plane, portals }));
  const testOf = memoize(({ plane, portals }: (typeof tests)[number]) =>
    reachTest(
      plane.mover,
      allowed,
      startsIn(plane, refused, portals).filter(({ cost }) => cost <= limit),
    ),
  );
  const range = Math.max(limit, ...tests.map((test) => (test.plane.floor ? testOf(test).range : 0)));
  const holds = (position: Position): boolean => {
    const [floor, feet] = [floorUnder(mover, position), feetAt(scene, position)];
    const leadsThere = ({ plane }: (typeof tests)[number]): boolean =>
      plane.floor ? plane.floor === floor : plane.feet >= feet - EPSILON && plane.feet <= feet + SKIM + EPSILON;
    if (occupantAt(mover, position.at, position)) return false;
    if (
      flies &&
      floor &&
      priceAlong(mover, refused, [{ ...position, altitude: position.altitude + SKIM }, position]) === Infinity
    )
      return false;
    if (tests.some((test) => leadsThere(test) && testOf(test).holds(position.at))) return true;
    const isNear =
      lengthOf(distanceBetween(start.at, position.at), feet - feetAt(scene, start)) <= limit - mover.lessInAir;
    const way = flies && isNear && overTheTop(mover, start, position);
    return Boolean(way && priceAlong(mover, refused, way) <= limit - mover.lessInAir);
  };
  const others = floorsOf(scene).filter(
    (floor) =>
      !isSameHeight(positionOn(mover, floor, start.at), start) &&
      (flies || tests.some(({ plane }) => plane.floor === floor)),
  );
  const { level, altitude } = start;
  return [
    { level, altitude, range, holds: (at) => holds({ at, level, altitude }) },
    ...others.map((floor) => ({
      ...positionOn(mover, floor, start.at),
      range,
      holds: (at: Point) => standsOn(mover, floor, at) && holds(positionOn(mover, floor, at)),
    })),
  ];
}
