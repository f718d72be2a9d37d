// Which kind of terrain is painted over which.
import { boxHolds } from "../geometry/point.ts";
import { elevationOf } from "./textures/relief.ts";
import { type PieceGroup, TIERS } from "./textures/terrain-brush.ts";

const tierOf = ({ painter }: PieceGroup): number => TIERS.indexOf(painter.tier);

/** Its tier; or for one that bears ground, just over the highest tier below its own that goes all round it. */
function rankOf(group: PieceGroup, groups: readonly PieceGroup[]): number {
  if (!group.painter.bears?.(group.kind)) return tierOf(group);
  const { left, top, right, bottom } = group.region.box;
  const around = groups.filter(({ region: { box } }) => boxHolds(box, left, top) && boxHolds(box, right, bottom));
  return Math.max(0, ...around.map(tierOf).filter((tier) => tier < tierOf(group))) + 0.5;
}

/** By tier, then lowest first, then as they are listed. */
export function inPaintingOrder(groups: readonly PieceGroup[]): PieceGroup[] {
  return groups
    .map((group) => ({ group, rank: rankOf(group, groups), elevation: elevationOf(group.kind) ?? 0 }))
    .sort((a, b) => a.rank - b.rank || a.elevation - b.elevation)
    .map(({ group }) => group);
}
