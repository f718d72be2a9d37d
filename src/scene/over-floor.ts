import { EPSILON } from "../geometry/point.ts";
import { floorHolds, floorsOf, isSupported } from "./floors.ts";
import { type Height, liftOf, type Position } from "./levels.ts";
import type { Scene } from "./scene.ts";

/** The level whose floor is beneath it, and its height over that floor, or its depth. Decks do not count. */
export function overFloor(scene: Scene, position: Position): Height {
  if (position.altitude <= 0 && isSupported(scene, position)) return position;
  const feet = liftOf(position);
  const { level } =
    floorsOf(scene).findLast(
      (floor) => floor.altitude === 0 && floor.elevation <= feet + EPSILON && floorHolds(floor, position.at),
    ) ?? position;
  return { level, altitude: feet - level.elevation };
}
