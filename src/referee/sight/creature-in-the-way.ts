import { areaHolds, interiorOf, sidesOf } from "../../geometry/area.ts";
import { distanceBetween, EPSILON, lengthOf, nearestShare, type Point, pointAlong } from "../../geometry/point.ts";
import { measure } from "../../geometry/spans.ts";
import { memoize } from "../../memoize.ts";
import type { Creature } from "../../scene/creatures.ts";
import { groundAt } from "../../scene/ground.ts";
import { areOnOneGround, liftOf } from "../../scene/levels.ts";
import { innerRadius, occupiedArea, outerRadius } from "../../scene/space/occupied.ts";
import type { Space } from "../../scene/space/space.ts";
import { groundOfLevel } from "../../scene/storeys.ts";
import type { Stance } from "../stance.ts";
import type { Pair } from "./pair.ts";

export interface CreatureInTheWay {
  readonly creature: Creature;
  /** Where the line comes nearest to its centre. */
  readonly at: Point;
  /** How many sizes larger it is than the larger of the two. */
  readonly largerBy: number;
}

/** In squares: a line that runs no further than this through a space only touches it. */
const GRAZE = 1e-6;

const areaOfCreature = memoize((creature: Creature, space: Space) => occupiedArea(space, creature));

/** Those who can be in the way, the largest first, with `x, y, radius` of each side by side, for a quick scan. */
const standing = memoize((all: readonly Creature[], space: Space) => {
  const creatures = all
    .filter(({ size, data }) => size >= 1 - EPSILON && !(data.hp !== undefined && data.hp <= 0))
    .sort((a, b) => b.size - a.size);
  return {
    creatures,
    discs: Float64Array.from(
      creatures.flatMap((each) => [...space.snap(each.at, each.size), outerRadius(space, each)]),
    ),
  };
});

/** A bare place, and not the ordinary creature that `exposure` tries. */
export const isPlace = ({ body }: Stance): boolean => body.id === "" && body.size === 0;

/** On a grid a creature may stand off the centre of its cells. */
const centreOfSpace = (space: Space, stance: Stance): Point =>
  isPlace(stance) ? stance.at : space.snap(stance.at, stance.size);

/** Whoever stands on a bare place is not in the way of it. */
const standsOn = (space: Space, creature: Creature, end: Stance): boolean =>
  isPlace(end) && areaHolds(areaOfCreature(creature, space), ...end.at);

/** Sizes go by whole squares. All below one square are of one size, and a place counts as a person. */
const sizeOf = ({ id, size }: Stance["body"]): number =>
  id === "" && size === 0 ? 1 : size < 1 - EPSILON ? 0 : Math.round(size);

/**
 * Whether the line is level with a creature at a share of its way. Between two on one ground it runs half a square above
 * their feet, through the creature's space; otherwise from the eye to the target's middle, through its body.
 */
function isLevelWith({ scene, observer, target }: Pair, creature: Creature, share: number): boolean {
  const feet = liftOf(creature) + groundAt(groundOfLevel(scene, creature.level), creature.at);
  const [from, to, top] = areOnOneGround(observer, target)
    ? [observer.feet + 0.5, target.feet + 0.5, Math.max(creature.size, creature.height)]
    : [observer.top, (target.feet + target.top) / 2, creature.height];
  const height = from + (to - from) * share - feet;
  return height > 0 && height < top;
}

/** The largest creature through the inside of whose space the line between the centres passes. */
export function creatureInTheWay(pair: Pair): CreatureInTheWay | undefined {
  const { scene, observer, target } = pair;
  const { space } = scene.board;
  const { creatures, discs } = standing(scene.creatures, space);
  const a = centreOfSpace(space, observer);
  const b = centreOfSpace(space, target);
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  const length = distanceBetween(a, b);
  for (let i = 0; i < discs.length && length > GRAZE; i += 3) {
    if (Math.abs(dx * (discs[i + 1] - a[1]) - dy * (discs[i] - a[0])) >= discs[i + 2] * length) continue;
    const share = nearestShare(discs[i], discs[i + 1], a[0], a[1], b[0], b[1]);
    const gap = lengthOf(a[0] + dx * share - discs[i], a[1] + dy * share - discs[i + 1]);
    const creature = creatures[i / 3];
    if (gap >= discs[i + 2] || creature.id === observer.body.id || creature.id === target.body.id) continue;
    const isInside =
      gap < innerRadius(space, creature) - GRAZE ||
      measure(interiorOf(sidesOf(areaOfCreature(creature, space), a, b))) * length > GRAZE;
    if (
      !isInside ||
      !isLevelWith(pair, creature, share) ||
      standsOn(space, creature, observer) ||
      standsOn(space, creature, target)
    )
      continue;
    const largerBy = sizeOf(creature) - Math.max(sizeOf(observer.body), sizeOf(target.body));
    return { creature, at: pointAlong(a, b, share), largerBy };
  }
  return undefined;
}
