// Who is at an obstacle, and who sees over it.
import { areaHolds } from "../../geometry/area.ts";
import { edgesAround } from "../../geometry/edges.ts";
import { distanceBetween, EPSILON, nearestShare, type Point, pointAlong } from "../../geometry/point.ts";
import { approaches, touches } from "../../geometry/touch.ts";
import type { Effect } from "../../rules/effects.ts";
import { edgesOf, obstacleOf, pieceOfEdge } from "../../scene/barriers.ts";
import { groundAt } from "../../scene/ground.ts";
import type { Footprint } from "../../scene/space/space.ts";
import type { Terrain } from "../../scene/terrain.ts";
import { isWithin } from "../distance.ts";
import type { SentenceName } from "../reasons.ts";
import type { Stance } from "../stance.ts";
import { methodOf } from "./methods.ts";
import type { Pair } from "./pair.ts";

/** Whether a creature is near the obstacle that an edge belongs to, and not far from where a line crosses it. */
export function isAt(terrain: Terrain, stance: Stance, edge: number, crossing: Point): boolean {
  const { near, nearCrossing } = terrain.board.rules.sight;
  const footprint = terrain.board.space.footprintOf(stance);
  if (!isWithin(footprint, nearCrossing, crossing)) return false;
  return isWithin(footprint, near, crossing) || isNearObstacle(terrain, footprint, edge);
}

function isSameObstacle(terrain: Terrain, edge: number, other: number): boolean {
  return (
    pieceOfEdge(terrain, other).kind === pieceOfEdge(terrain, edge).kind &&
    obstacleOf(terrain, other) === obstacleOf(terrain, edge)
  );
}

/** Whether a creature is near any part of the obstacle that an edge belongs to. */
export function isNearObstacle(terrain: Terrain, footprint: Footprint, edge: number): boolean {
  const { near } = terrain.board.rules.sight;
  const { shape } = pieceOfEdge(terrain, edge);
  return footprint.centres.some(
    (centre) =>
      (shape.area !== undefined && areaHolds(shape.area, ...centre)) ||
      edgesAround(edgesOf(terrain), centre, footprint.radius + near).some((other) =>
        isSameObstacle(terrain, edge, other),
      ),
  );
}

/** The height at a share of the way along the line from the observer's top to the target's. */
export function lineHeight({ observer, target }: Pair, share: number): number {
  const start = observer.ground + observer.body.height;
  return start + (target.ground + target.body.height - start) * share;
}

/** Why an obstacle does not hide: the sentence, if it is told here, and who it speaks of. */
export interface Overlook {
  readonly sentence?: SentenceName;
  readonly who: Stance;
}

export interface SightCrossing {
  readonly edge: number;
  readonly point: Point;
  readonly share: number;
}

/**
 * Where the line between the centres crosses the obstacle that an edge belongs to, or else the two ends of where it
 * passes nearest. `nearby` holds all its edges that are near the line.
 */
export function crossingsOf(
  { scene, observer: { eye: a }, target: { eye: b } }: Pair,
  member: number,
  nearby: readonly number[],
): SightCrossing[] {
  const members = nearby.filter((other) => other === member || isSameObstacle(scene.terrain, member, other));
  const edges = edgesOf(scene.terrain);
  const crossings = members.flatMap((edge) =>
    touches(edges, edge, a, b).map((share) => ({ edge, share, point: pointAlong(a, b, share) })),
  );
  if (crossings.length > 0) return crossings;
  const passes = members.flatMap((edge) =>
    approaches(edges, edge, a, b).map((point) => {
      const share = nearestShare(...point, ...a, ...b);
      return { edge, point, share, gap: distanceBetween(point, pointAlong(a, b, share)) };
    }),
  );
  const least = passes.reduce((gap, pass) => Math.min(gap, pass.gap), Infinity);
  const nearest = passes.filter(({ gap }) => gap <= least + EPSILON).sort((p, q) => p.share - q.share);
  return [nearest[0], nearest[nearest.length - 1]];
}

function overlookAt(
  pair: Pair,
  effect: Effect<"hides">,
  height: number,
  { edge, point, share }: SightCrossing,
): Overlook | undefined {
  const { scene, observer, target } = pair;
  if (effect.lookOver) {
    const peering = [observer, target].filter(
      (who) => who.body.height > height + EPSILON && isAt(scene.terrain, who, edge, point),
    );
    const shooter = peering.find((who) => who.body.ranged);
    if (shooter) return { sentence: "looksOver", who: shooter };
    if (peering.length === 2) return { sentence: "bothLookOver", who: observer };
  }
  const top = groundAt(scene.terrain, point) + (effect.standOn ? 0 : height);
  const higher = observer.ground >= target.ground ? observer : target;
  const clears = higher.ground >= top - EPSILON && lineHeight(pair, share) >= top - EPSILON;
  return clears ? { sentence: "overlooks", who: higher } : undefined;
}

/** Why the obstacle that `edge` belongs to is seen over, if it is. */
export function overlookOf(pair: Pair, edge: number, nearby: readonly number[]): Overlook | undefined {
  const { terrain } = pair.scene;
  const { kind } = pieceOfEdge(terrain, edge);
  if (kind.hides?.height === undefined) return undefined;
  const method = methodOf(terrain);
  if (method) return method.heightHiddenBy(pair, edge, nearby) < 1 ? { who: pair.observer } : undefined;
  let first: Overlook | undefined;
  for (const crossing of crossingsOf(pair, edge, nearby)) {
    const overlook = overlookAt(pair, kind.hides, kind.hides.height, crossing);
    if (!overlook) return undefined;
    first ??= overlook;
  }
  return first;
}
