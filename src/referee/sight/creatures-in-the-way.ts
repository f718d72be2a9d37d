import { areaHolds, interiorOf, sidesOf } from "../../geometry/area.ts";
import { distanceBetween, distanceToSegment, EPSILON, type Point, pointAlong } from "../../geometry/point.ts";
import { measure } from "../../geometry/spans.ts";
import { memoize } from "../../memoize.ts";
import type { Creature } from "../../scene/creatures.ts";
import { groundAt } from "../../scene/ground.ts";
import { occupiedArea, occupiedRadius } from "../../scene/space/occupied.ts";
import type { Space } from "../../scene/space/space.ts";
import type { Stance } from "../stance.ts";
import type { Pair } from "./pair.ts";

export interface CreatureInTheWay {
  readonly creature: Creature;
  /** Where the line enters its space. */
  readonly at: Point;
  /** How many sizes larger it is than the larger of the two. */
  readonly largerBy: number;
}

/** In squares: a line that runs no further than this through a space only touches it. */
const GRAZE = 1e-6;

const areaOfCreature = memoize((creature: Creature, space: Space) => occupiedArea(space, creature));

/** Those who can be in the way, with `x, y, radius` of each side by side, for a quick scan. */
const standing = memoize((all: readonly Creature[], space: Space) => {
  const creatures = all.filter(({ size, data }) => size >= 1 - EPSILON && !(data.hp !== undefined && data.hp <= 0));
  return {
    creatures,
    discs: Float64Array.from(
      creatures.flatMap((each) => [...space.snap(each.at, each.size), occupiedRadius(space, each)]),
    ),
  };
});

const isPlace = ({ body }: Stance): boolean => body.id === "" && body.size === 0;

/** On a grid a creature may stand off the centre of its cells. */
const centreOfSpace = (space: Space, stance: Stance): Point =>
  isPlace(stance) ? stance.at : space.snap(stance.at, stance.size);

/** Sizes go by whole squares. All below one square are of one size, and a place counts as a person. */
const sizeOf = ({ id, size }: Stance["body"]): number =>
  id === "" && size === 0 ? 1 : size < 1 - EPSILON ? 0 : Math.round(size);

/** Whether the line, half a square above the feet at each end, is level with a creature's space as it goes through. */
function isLevelWith({ scene, observer, target }: Pair, creature: Creature, enter: number, leave: number): boolean {
  const feet = groundAt(scene.terrain, creature.at);
  const heights = [enter, leave].map((share) => observer.ground + (target.ground - observer.ground) * share + 0.5);
  return Math.max(...heights) > feet && Math.min(...heights) < feet + Math.max(creature.size, creature.height);
}

/** The creatures through the inside of whose spaces the line between the centres passes. */
export function creaturesInTheWay(pair: Pair): CreatureInTheWay[] {
  const { scene, observer, target } = pair;
  const { space } = scene.board;
  const { creatures, discs } = standing(scene.creatures, space);
  const [a, b] = [centreOfSpace(space, observer), centreOfSpace(space, target)];
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  const length = distanceBetween(a, b);
  const found: CreatureInTheWay[] = [];
  for (let i = 0; i < discs.length && length > GRAZE; i += 3) {
    if (Math.abs(dx * (discs[i + 1] - a[1]) - dy * (discs[i] - a[0])) >= discs[i + 2] * length) continue;
    const creature = creatures[i / 3];
    if (creature.id === observer.body.id || creature.id === target.body.id) continue;
    if (distanceToSegment(discs[i], discs[i + 1], a[0], a[1], b[0], b[1]) >= discs[i + 2]) continue;
    const area = areaOfCreature(creature, space);
    const inside = interiorOf(sidesOf(area, a, b));
    if (measure(inside) * length <= GRAZE || !isLevelWith(pair, creature, inside[0], inside[inside.length - 1]))
      continue;
    // Whoever stands on a place is not in the way of it.
    if ([observer, target].some((end) => isPlace(end) && areaHolds(area, ...end.at))) continue;
    const largerBy = sizeOf(creature) - Math.max(sizeOf(observer.body), sizeOf(target.body));
    found.push({ creature, at: pointAlong(a, b, inside[0]), largerBy });
  }
  return found;
}
