// The planes of a gridless table, joined at portals. The flat search covers one plane at a time, from all the portals
// that the mover can come to, until none of those gets cheaper.
import { distanceBetween, EPSILON, type Point } from "../../../geometry/point.ts";
import { surfacesOf } from "../../../scene/floors.ts";
import type { Position } from "../../../scene/levels.ts";
import { stuckAt } from "../gridless/leg.ts";
import { moverGraphOf, type Start, searchGraph, wayTo } from "../gridless/search.ts";
import { nodeOn } from "../gridless/visibility-graph.ts";
import type { Mover } from "../mover.ts";
import { CLIFF } from "../step.ts";
import { SKIM } from "./flight.ts";
import { feetAt, floorUnder, moverOn, positionOn, positionWithFeet } from "./footholds.ts";
import { isOneStep, refusedAtEdges, riseBetween } from "./links.ts";
import { airPlanes, edgePassages, hasRoom, type Passage, type Plane, stairsPassages } from "./planes.ts";
import { priceAlong } from "./taut.ts";

/** A place at which a way may come to a plane or leave it. One that is in no plane is an end of the way. */
export interface Portal {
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

/** In squares: shafts are at least this far apart, unless something stands between them. */
const SHAFT_SPACING = 3;

/** The portals of stairs, of up to `most` places along floors' edges, and for a flier of a shaft at each of these. */
export function networkFor(
  mover: Mover,
  refused: number,
  ends: readonly Position[],
  limit: number,
  most: number,
  otherHeights: readonly number[] = [],
): Network & { isWhole: boolean } {
  const { scene, flies } = mover;
  const aloft = ends.filter((end) => !floorUnder(mover, end)).map((end) => feetAt(scene, end));
  const onFloors = surfacesOf(scene).map((floor): Plane => ({ floor, mover: moverOn(mover, floor) }));
  const inAir = flies ? airPlanes(mover, [...aloft, ...otherHeights]) : [];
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
  const justAbove = ({ floors: [, { level, altitude }], points: [, at] }: Passage): Position => ({
    at,
    level,
    altitude: altitude + SKIM,
  });
  const isNear = (passage: Passage): boolean => detourOf(passage) <= limit + mover.body.size;
  const edges = edgePassages(mover)
    .filter((each) => isNear(each) && isAllowed(each))
    .sort((a, b) => detourOf(a) - detourOf(b));
  const spread: Passage[] = [];
  for (const edge of edges) {
    const isBeside = ({ floors, points }: Passage): boolean =>
      floors[0] === edge.floors[0] && distanceBetween(points[1], edge.points[1]) < SHAFT_SPACING;
    if (
      !flies ||
      !spread.some((kept) => isBeside(kept) && priceAlong(mover, refused, [kept, edge].map(justAbove)) < Infinity)
    )
      spread.push(edge);
    if (spread.length > most) break;
  }
  const stairs = stairsPassages(
    mover,
    ends.map(({ at }) => at),
  ).filter(isNear);
  for (const { floors, points } of [...stairs, ...spread]) {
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
  return { mover, refused, planes, ends: endPortals, isWhole: spread.length <= most };
}

export function startsIn({ mover }: Plane, refused: number, portals: Portal[]): Start[] {
  const { graph } = moverGraphOf(mover, refused);
  return portals
    .sort((a, b) => a.cost - b.cost)
    .map(({ position, cost }) => ({ node: nodeOn(graph, position.at), cost }));
}

/** Finds the cheapest way to each portal. Going straight up or down in the air is priced at `shaftRate` times its cost. */
export function explore(
  { mover, refused, planes, ends: [start, goal] }: Network,
  limit: number,
  shaftRate: number,
): void {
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
