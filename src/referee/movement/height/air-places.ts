// Which places in the air a flier's vantage tries, as there are too many to rule on each. Lengths are in squares.
import { EPSILON } from "../../../geometry/point.ts";
import type { Weapon } from "../../../scene/creatures.ts";
import { type Height, isSameHeight, liftOf, type Position } from "../../../scene/levels.ts";
import { reachNeeded } from "../../combat/strike.ts";
import { placesFor } from "../../sight/exposure.ts";
import { type Stance, stand } from "../../stance.ts";
import type { Mover } from "../mover.ts";

export interface AirPlaces {
  /** For a gridless table, which has no heights of its own. The target's is the first. */
  readonly heights: readonly Height[];
  /** Heights that a search must not stop short of. */
  readonly aroundTarget: readonly [bottom: number, top: number];
  isTried(position: Position): boolean;
}

/** About how many are tried with a weapon that is not for melee. */
const MOST_TRIED = 8000;
const MOST_HEIGHTS = 48;

/** For melee, those near the target. Otherwise all at the height of either, and others evenly spread. */
export function airPlacesFor(mover: Mover, target: Stance, weapon: Weapon): AirPlaces {
  const { scene, body } = mover;
  const { board } = scene;
  const { cell } = board.space.cells;
  const lattice = placesFor(board, body);
  const range = Math.max(0, mover.budget - mover.spent.cost - mover.lessInAir);
  const [across, layers] = [(2 * range) / lattice.spacing, Math.min(range / cell, MOST_HEIGHTS)];
  const all = Math.min(across, lattice.columns) * Math.min(across, lattice.rows) * layers;
  const isMelee = weapon.kind === "melee";
  const stride = isMelee ? 1 : Math.max(1, Math.ceil(Math.cbrt(all / MOST_TRIED)));
  const isSpread = (count: number): boolean => count % stride === 0;
  const middle = Math.round(liftOf(isMelee ? target : mover) / cell);
  const ladder = Array.from({ length: 2 * MOST_HEIGHTS + 1 }, (_, i) => (middle + i - MOST_HEIGHTS) * cell).flatMap(
    (lift) => {
      const level = board.levels.findLast(({ elevation }) => elevation <= lift + EPSILON);
      return level && Math.abs(lift - liftOf(mover)) <= range
        ? { level, altitude: Math.max(0, lift - level.elevation) }
        : [];
    },
  );
  const heights = [{ level: target.level, altitude: Math.max(0, target.altitude) }, ...ladder].filter(
    (height, i, list) => !isSameHeight(height, mover) && (i === 0 || !isSameHeight(height, list[0])),
  );
  const isTried = (position: Position): boolean => {
    const { at } = position;
    if (isMelee) {
      const near = weapon.reach + cell;
      const isOver = [0, 1].every((axis) => Math.abs(at[axis] - target.at[axis]) <= near + body.size + target.size);
      return isOver && reachNeeded(board, stand(scene, body, at, position), target) <= near;
    }
    const lift = liftOf(position);
    if ([mover, target].some((each) => Math.abs(liftOf(each) - lift) <= EPSILON)) return true;
    const [{ column, row }, own] = [lattice.nearest(at), lattice.nearest(mover.start)];
    return isSpread(column - own.column) && isSpread(row - own.row) && isSpread(Math.round(lift / cell) - middle);
  };
  return { heights, aroundTarget: [target.feet - cell, target.top + cell], isTried };
}
