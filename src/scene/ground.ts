import type { Point } from "../geometry/point.ts";
import { layers, type Zone, zonesAt } from "./layers.ts";
import type { Terrain } from "./terrain.ts";

/** Whether the ground here is unexplored in a seat's scene, so that its height is only a guess. */
export const isGuessed = (zones: readonly Zone<"shapesGround">[]): boolean =>
  zones.length > 0 && zones.every(({ piece }) => piece.data.guessed);

/** The height of ground that these zones shape: the highest elevation, then the highest wall or else the deepest drop. */
export function groundOf(zones: readonly Zone<"shapesGround">[]): number {
  let elevation = -Infinity;
  let rise = 0;
  let drop = 0;
  for (const { effect } of zones) {
    elevation = Math.max(elevation, effect.elevation ?? -Infinity);
    rise = Math.max(rise, effect.rise ?? 0);
    drop = Math.max(drop, effect.drop ?? 0);
  }
  return (elevation === -Infinity ? 0 : elevation) + (rise > 0 ? rise : -drop);
}

/** In squares above 0. */
export function groundAt(terrain: Terrain, point: Point): number {
  return groundOf(zonesAt(terrain, layers.shapesGround(terrain), point));
}

export const hasHeights = ({ terrain }: { terrain: Terrain }): boolean => layers.shapesGround(terrain).items.length > 0;
