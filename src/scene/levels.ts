// The levels of a scene, and positions among them. Lengths are in squares.
import { EPSILON, type Point } from "../geometry/point.ts";
import { type Path, refuse, unknownName } from "../rules/faults.ts";
import { keepWithin } from "./limits.ts";
import type { LevelData } from "./schema.ts";

export interface Level {
  readonly id: string;
  readonly name: string;
  readonly elevation: number;
  /** The elevation of the next level above, or `Infinity`. */
  readonly ceiling: number;
}

export interface Levels {
  /** The lowest first. A scene that lists none has one. */
  readonly levels: readonly Level[];
  /** The first that is listed. */
  readonly firstLevel: Level;
}

export interface Height {
  readonly level: Level;
  /** Above the level's ground: flying above 0, and diving below. */
  readonly altitude: number;
}

export interface Position extends Height {
  readonly at: Point;
}

export function stackLevels(data: readonly LevelData[] = [], scale: number): Levels {
  keepWithin("levels", data.length, ["levels"]);
  const listed = data.length > 0 ? data : [{ id: "ground", elevation: 0 }];
  const stack = listed.map(({ id, name = id, elevation }, i): Level => {
    for (const field of ["id", "elevation"] as const) {
      const first = listed.findIndex((other) => other[field] === listed[i][field]);
      if (first < i) refuse(["levels", i, field], `is already the ${field} of levels[${first}]: give this one another`);
    }
    const above = listed.map((other) => other.elevation).filter((other) => other > elevation);
    return { id, name, elevation: elevation / scale, ceiling: Math.min(...above) / scale };
  });
  return { levels: stack.toSorted((a, b) => a.elevation - b.elevation), firstLevel: stack[0] };
}

export function levelNamed({ levels, firstLevel }: Levels, id: string | undefined, path: Path): Level {
  if (id === undefined) return firstLevel;
  const ids = levels.map((level) => level.id);
  return levels[ids.indexOf(id)] ?? refuse(path, unknownName("level", id, ids));
}

/** The height of its feet, were its level's ground flat and dry. */
export const liftOf = ({ level, altitude }: Height): number => level.elevation + Math.max(0, altitude);

export const isSameHeight = (a: Height, b: Height): boolean =>
  a.level.id === b.level.id && Math.abs(a.altitude - b.altitude) <= EPSILON;

/** Whether both stand on the ground of one level, or are in its water. */
export const areOnOneGround = (a: Height, b: Height): boolean =>
  a.level === b.level && a.altitude <= 0 && b.altitude <= 0;
