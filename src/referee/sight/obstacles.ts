// Who is at an obstacle, and who sees over it.
import { areaHolds } from "../../geometry/area.ts";
import { edgesAround } from "../../geometry/edges.ts";
import { distanceBetween, EPSILON, nearestShare, type Point, pointAlong } from "../../geometry/point.ts";
import { measure, NO_SPANS, unite } from "../../geometry/spans.ts";
import { approaches, touches } from "../../geometry/touch.ts";
import { edgesOf, obstacleOf, pieceOfEdge } from "../../scene/barriers.ts";
import type { Kind } from "../../scene/kinds.ts";
import { liftOf } from "../../scene/levels.ts";
import type { Footprint } from "../../scene/space/space.ts";
import type { Terrain } from "../../scene/terrain.ts";
import { isWithin } from "../distance.ts";
import type { SentenceName } from "../reasons.ts";
import type { Stance } from "../stance.ts";
import type { PieceShadow } from "./floor-shadows.ts";
import { bandAt, isFullHeight, type Line, lineHeight, shadowOfBand, shareHidden } from "./height-shadows.ts";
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
function crossingsOf(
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

/** The crossings at which an edge's height is judged. A low obstacle is judged whole, and any other line by itself. */
function judgedCrossings(pair: Pair, edge: number, nearby: readonly number[]): SightCrossing[] {
  const { kind, shape } = pieceOfEdge(pair.scene.terrain, edge);
  const isWhole = shape.area || (kind.hides?.height !== undefined && !kind.realHeight);
  return crossingsOf(pair, edge, isWhole ? nearby : [edge]);
}

/** What of the target's height is hidden by the obstacle to which an edge belongs. `at` is where it hides most. */
export function heightShadowOf(pair: Pair, edge: number, nearby: readonly number[]): PieceShadow {
  const piece = pieceOfEdge(pair.scene.terrain, edge);
  let [spans, at, most] = [NO_SPANS, pair.target.eye, 0];
  for (const { point, share } of judgedCrossings(pair, edge, nearby)) {
    const shadow = shadowOfBand(pair.observer.top, pair.target, bandAt(pair, piece.kind, point), share);
    if (measure(shadow) > most) [at, most] = [point, measure(shadow)];
    spans = unite(spans, shadow);
  }
  return { piece, at, spans };
}

export const hidesWholeHeight = (pair: Pair, edge: number, nearby: readonly number[]): boolean =>
  isFullHeight(pair, pieceOfEdge(pair.scene.terrain, edge).kind) ||
  shareHidden(heightShadowOf(pair, edge, nearby).spans) === 1;

/** Whether a kind hides a share of a target's height. Under d20 the rules' own obstacles hide all or none. */
export const goesByRealHeight = ({ scene }: Line, kind: Kind): boolean =>
  kind.realHeight || kind.hides?.height === undefined || scene.board.rules.cover.method !== "width";

function overlookAt(pair: Pair, kind: Kind, { edge, point, share }: SightCrossing): Overlook | undefined {
  const { scene, observer, target } = pair;
  if (kind.hides?.lookOver) {
    const peering = [observer, target].filter(
      (who) => liftOf(who) + who.body.height > kind.top + EPSILON && isAt(scene.terrain, who, edge, point),
    );
    const shooter = peering.find((who) => who.body.ranged);
    if (shooter) return { sentence: "looksOver", who: shooter };
    if (peering.length === 2) return { sentence: "bothLookOver", who: observer };
  }
  const [bottom, top] = bandAt(pair, kind, point);
  const higher = observer.feet >= target.feet ? observer : target;
  if (lineHeight(pair, share) < bottom - EPSILON) return { who: observer };
  const clears = higher.feet >= top - EPSILON && lineHeight(pair, share) >= top - EPSILON;
  return clears ? { sentence: "overlooks", who: higher } : undefined;
}

/** Why the obstacle that `edge` belongs to is seen over or under, if it is. */
export function overlookOf(pair: Pair, edge: number, nearby: readonly number[]): Overlook | undefined {
  const { kind } = pieceOfEdge(pair.scene.terrain, edge);
  if (goesByRealHeight(pair, kind)) return hidesWholeHeight(pair, edge, nearby) ? undefined : { who: pair.observer };
  let first: Overlook | undefined;
  for (const crossing of crossingsOf(pair, edge, nearby)) {
    const overlook = overlookAt(pair, kind, crossing);
    if (!overlook) return undefined;
    first ??= overlook;
  }
  return first;
}
