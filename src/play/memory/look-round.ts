// What a creature learns by its senses: the ground of each level, and the holes through which it perceives that.

import { pointAtBearing } from "../../geometry/bends.ts";
import { intersectMasks } from "../../geometry/mask.ts";
import { EPSILON, pointAlong, type Ring } from "../../geometry/point.ts";
import type { Creature } from "../../scene/creatures.ts";
import { floorsOf } from "../../scene/floors.ts";
import { liftOf } from "../../scene/levels.ts";
import { darkness } from "../scene-changes.ts";
import { stanceIn, teamOf, withoutHidden } from "../seats.ts";
import { type Learning, learnRegion } from "./explore.ts";
import { coveredFrom } from "./floors.ts";
import { isHole } from "./memory.ts";
import { regionOf } from "./region.ts";
import { cellsOpenTo, perceivedBy, personOn } from "./senses.ts";

/**
 * In the dark a hole cannot be seen, but what is perceived beyond it, between two heights, shows that it is there.
 * `ringsAt` gives where the lines cross a floor, from the least and the greatest share of their length at which they do.
 */
function lookThrough(
  draft: Learning,
  observer: Creature,
  [bottom, top]: readonly [number, number],
  ringsAt: (near: number, far: number) => readonly (readonly Ring[])[],
): void {
  const unhidden = withoutHidden(draft.scene);
  if (unhidden.board.levels.length === 1 || !darkness(unhidden.terrain).exists) return;
  const eye = stanceIn(unhidden, observer).top;
  for (const { level, altitude, elevation, zones } of floorsOf(unhidden)) {
    const isBetween = elevation < eye ? bottom < elevation - EPSILON : bottom >= elevation - EPSILON;
    if (altitude > 0 || !zones || !isBetween) continue;
    const shares = [bottom, top].map((height) => Math.min(1, Math.abs((elevation - eye) / (height - eye || EPSILON))));
    const open = cellsOpenTo(unhidden, observer, level);
    for (const rings of ringsAt(Math.min(...shares), Math.max(...shares))) {
      const region = regionOf(rings, unhidden.board.bounds);
      learnRegion(draft, teamOf(observer), level, {
        region: { ...region, cells: intersectMasks(region.cells, open) },
        isCovered: (thing) => !("type" in thing && isHole(thing)),
        isGlimpse: true,
      });
    }
  }
}

/** Learns all the ground that a creature perceives. */
export function explore(draft: Learning, observer: Creature): void {
  const unhidden = withoutHidden(draft.scene);
  for (const { region, surface } of perceivedBy(unhidden, observer)) {
    const isCovered = coveredFrom(unhidden, stanceIn(unhidden, observer), surface);
    learnRegion(draft, teamOf(observer), surface.level, { region, isCovered });
    if (surface.isOverhead) continue;
    const feet = liftOf(surface);
    lookThrough(draft, observer, [feet, feet + personOn(unhidden.board).height], (...shares) =>
      shares.map((share) => region.rings.map((ring) => ring.map((corner) => pointAlong(observer.at, corner, share)))),
    );
  }
}

/** Learns the holes through which a creature perceives another. */
export function learnHolesBefore(draft: Learning, observer: Creature, other: Creature): void {
  if (liftOf(observer) === liftOf(other)) return;
  const { feet, top } = stanceIn(draft.scene, other);
  lookThrough(draft, observer, [feet, top], (near, far) => {
    const [from, to] = [near, far].map((share) => pointAlong(observer.at, other.at, share));
    const radius = Math.max(1, other.size) / 2;
    const bearing = Math.atan2(to[1] - from[1], to[0] - from[0]);
    // The corners of a box round the two places, along the line.
    const corners = [from, from, to, to].map((end, i) =>
      pointAtBearing(end, bearing + ((2 * i + 3) * Math.PI) / 4, radius * Math.SQRT2),
    );
    return [[corners]];
  });
}
