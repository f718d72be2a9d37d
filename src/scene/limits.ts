// The most that the product takes. Each is well above real use, and past it input is refused before any work is done.
import { type Path, refuse } from "../rules/faults.ts";

const MB = 1024 * 1024;

export const LIMITS = {
  fileBytes: 256 * MB,
  /** YAML takes far more time and memory to read than JSON does. */
  yamlBytes: 4 * MB,
  /** Lists and sets of fields, one inside another. */
  nesting: 64,
  /** Numbers, names, lists and sets of fields in a file, with every YAML alias written out. */
  values: 5_000_000,
  packs: 50,
  pieces: 200_000,
  /** In all lines, polygons and holes, a range of `cells` counting as one. */
  points: 1_000_000,
  lights: 10_000,
  creatures: 5_000,
  /** The cells of the grid, or without one the map's area in squares. */
  squares: 16_000_000,
  picturePixels: 400_000_000,
} as const;

export const describeCount = (count: number): string => String(Math.ceil(count)).replace(/\B(?=(\d{3})+$)/g, ",");

export const describeBytes = (bytes: number): string => `${Math.ceil(bytes / MB)} MB`;

export function keepWithin(limit: keyof typeof LIMITS, count: number, path: Path, things: string = limit): void {
  if (count > LIMITS[limit])
    refuse(path, `has ${describeCount(count)} ${things}, and the limit is ${describeCount(LIMITS[limit])}`);
}
