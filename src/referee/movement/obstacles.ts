// Where a line crosses hedges, low walls and trenches.
import { edgesAlong } from "../../geometry/edges.ts";
import { distanceBetween, type Point, pointAlong } from "../../geometry/point.ts";
import { touches } from "../../geometry/touch.ts";
import { actsFrom, SAME_CROSSING } from "../../geometry/trace.ts";
import { edgesOf, modeOf, pieceOfEdge } from "../../scene/barriers.ts";
import { isPaved } from "../../scene/bridging.ts";
import type { Kind } from "../../scene/kinds.ts";
import { layers, zonesAt } from "../../scene/layers.ts";
import type { Terrain } from "../../scene/terrain.ts";
import type { MovementProfile } from "./profile.ts";
import type { ObstacleEvent } from "./step.ts";

export interface ObstacleCrossing {
  /** Of the way along the line. */
  readonly share: number;
  readonly event: ObstacleEvent;
}

const NONE: readonly ObstacleCrossing[] = [];

/** Whether a point is on an obstacle of this kind that is drawn as an area. */
export function isOnObstacle(terrain: Terrain, kind: Kind, point: Point): boolean {
  return zonesAt(terrain, layers.obstructs(terrain), point).some(({ piece }) => piece.kind === kind);
}

/** Whether a line only brushes an obstacle where a bridge ends it, as a diagonal step onto the bridge does. */
function brushesByBridge(terrain: Terrain, kind: Kind, a: Point, b: Point, share: number): boolean {
  if (!kind.definition.bridgeable || !isPaved(terrain, pointAlong(a, b, share))) return false;
  const hair = SAME_CROSSING / distanceBetween(a, b);
  return ![share - hair, share + hair].some((near) => isOnObstacle(terrain, kind, pointAlong(a, b, near)));
}

/**
 * Each time that the line between two standpoints comes onto an obstacle that the profile can cross, in order. A wide one
 * is paid for on entering it, and where several are met at one point, as at a joint, only the dearest is.
 */
export function crossingsAlong(
  profile: MovementProfile,
  terrain: Terrain,
  a: Point,
  b: Point,
): readonly ObstacleCrossing[] {
  if (profile.obstacleCosts.size === 0) return NONE;
  const edges = edgesOf(terrain);
  const contacts: (ObstacleCrossing & { readonly until: number })[] = [];
  for (const edge of edgesAlong(edges, a, b)) {
    const piece = pieceOfEdge(terrain, edge);
    const obstacleCost = profile.obstacleCosts.get(piece.kind);
    if (!obstacleCost || obstacleCost.takes === "too-high" || !actsFrom(edges, edge, modeOf(piece.kind), a[0], a[1]))
      continue;
    const shares = touches(edges, edge, a, b);
    if (shares.length === 0 || brushesByBridge(terrain, piece.kind, a, b, (shares[0] + shares[shares.length - 1]) / 2))
      continue;
    const { height, cost, takes } = obstacleCost;
    const event: ObstacleEvent = {
      kind: "obstacle",
      piece,
      edge,
      height,
      cost,
      wholePhase: takes === "whole-phase",
      climbed: takes === "climb",
    };
    if (piece.shape.area) for (const share of shares) contacts.push({ share, until: share, event });
    else contacts.push({ share: shares[0], until: shares[shares.length - 1], event });
  }
  if (contacts.length === 0) return NONE;

  const slack = SAME_CROSSING / distanceBetween(a, b);
  const leftAt = new Map<Kind, number>();
  const crossings: ObstacleCrossing[] = [];
  for (const contact of contacts.sort((p, q) => p.share - q.share || p.event.edge - q.event.edge)) {
    const { share, until, event } = contact;
    const { kind } = event.piece;
    const left = leftAt.get(kind);
    leftAt.set(kind, Math.max(left ?? 0, until));
    if (left !== undefined && share <= left + slack) continue;
    if (isOnObstacle(terrain, kind, pointAlong(a, b, left === undefined ? 0 : (left + share) / 2))) continue;
    const last = crossings.at(-1);
    if (!last || share > last.share + slack) crossings.push(contact);
    else if (event.cost > last.event.cost) crossings[crossings.length - 1] = contact;
  }
  return crossings;
}
