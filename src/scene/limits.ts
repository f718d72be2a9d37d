// The most that the product takes. Each is well above real use, and past it input is refused before any work is done.
import { type Path, refuse } from "../rules/faults.ts";
import type { PieceData, SceneData } from "./schema.ts";

const MB = 1024 * 1024;

export const LIMITS = {
  fileBytes: 256 * MB,
  /** YAML takes far more time and memory to read than JSON does. */
  yamlBytes: 8 * MB,
  /** Lists and sets of fields, one inside another. */
  nesting: 64,
  /** Numbers, names, lists and sets of fields in a file, with every YAML alias written out. */
  values: 5_000_000,
  packs: 50,
  levels: 100,
  pieces: 200_000,
  /** In all lines, polygons and holes, a range of `cells` counting as one. */
  points: 1_000_000,
  lights: 10_000,
  creatures: 5_000,
  /** The cells of the grid. */
  squares: 16_000_000,
  /** Of a gridless map, in squares: enough for a city and its fields. */
  area: 1_000_000_000,
  /** The cells of an exposure map: four to a square on a gridless table. */
  exposurePlaces: 4_000_000,
  /** The cells of a grid on which moves are ruled. */
  moveSquares: 4_200_000,
  picturePixels: 400_000_000,
  /** Checking stops when it has found this many. */
  faults: 1_000,
} as const;

const describeCount = (count: number): string => String(Math.ceil(count)).replace(/\B(?=(\d{3})+$)/g, ",");

export const describeBytes = (bytes: number): string => `${Math.ceil(bytes / MB)} MB`;

export function keepWithin(limit: keyof typeof LIMITS, count: number, path: Path, things: string = limit): void {
  if (count > LIMITS[limit])
    refuse(path, `has ${describeCount(count)} ${things}, and the limit is ${describeCount(LIMITS[limit])}`);
}

export function keepShallow(depth: number, path: Path = []): void {
  if (depth > LIMITS.nesting) refuse(path, `has lists or fields nested past the limit of ${LIMITS.nesting} deep`);
}

export function keepValuesFew(values: number, path: Path = []): void {
  if (values > LIMITS.values) refuse(path, `holds more than the limit of ${describeCount(LIMITS.values)} values`);
}

/** Counts the fields in some data, at every depth, and refuses it as soon as it proves too deep or too large. */
export function measureData(data: unknown, path: Path = []): number {
  let values = 0;
  let fields = 0;
  const visit = (value: unknown, depth: number): void => {
    if (typeof value !== "object" || value === null) return;
    keepShallow(depth, path);
    const entries = Array.isArray(value) ? value : Object.values(value);
    values += entries.length;
    if (entries !== value) fields += entries.length;
    keepValuesFew(values, path);
    for (const entry of entries) visit(entry, depth + 1);
  };
  visit(data, 1);
  return fields;
}

export function keepPacksWithinLimits(rules: SceneData["rules"] = []): void {
  keepWithin("packs", rules.length, ["rules"]);
  measureData(rules, ["rules"]);
}

const lengthOfList = (list: unknown): number => (Array.isArray(list) ? list.length : 0);

/** The piece has not been checked yet, so it may be anything. */
function pointsIn(piece: PieceData | null): number {
  let points = lengthOfList(piece?.line) + lengthOfList(piece?.polygon) + lengthOfList(piece?.cells);
  if (Array.isArray(piece?.holes)) for (const hole of piece.holes) points += lengthOfList(hole);
  return points;
}

/** `before` is the scene that this one revises, which was within the limits. */
export function keepSceneWithinLimits(
  { terrain = [], lights = [], creatures = [] }: SceneData,
  before?: SceneData,
): void {
  keepWithin("pieces", terrain.length, ["terrain"]);
  keepWithin("lights", lights.length, ["lights"]);
  keepWithin("creatures", creatures.length, ["creatures"]);
  const old = before?.terrain ?? [];
  if (terrain === old) return;
  // Opening a door adds no points, and is not worth a count of them all.
  const hasGrown = (piece: PieceData, i: number): boolean =>
    piece !== old[i] && pointsIn(piece) > pointsIn(old[i] ?? null);
  if (!terrain.some(hasGrown)) return;
  let points = 0;
  for (const piece of terrain) points += pointsIn(piece);
  keepWithin("points", points, ["terrain"]);
}
