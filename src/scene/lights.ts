import { DEGREE } from "../geometry/point.ts";
import { checked, type Path, refuse } from "../rules/faults.ts";
import { type Board, centreAt, inSquares } from "./board.ts";
import { levelNamed, type Position } from "./levels.ts";
import { type LightData, lightSchema } from "./schema.ts";

/** A light without its place. Lengths are in squares. */
export interface Glow {
  readonly radius: number;
  /** Never less than `radius`. */
  readonly dimRadius: number;
  readonly lit: boolean;
  readonly colour: string | undefined;
  /** In radians, clockwise from east. */
  readonly cone: { readonly axis: number; readonly halfWidth: number } | undefined;
  readonly throughWalls: boolean;
}

export interface Light extends Glow, Position {
  readonly id: string | undefined;
  readonly data: LightData;
}

export function compileGlow({ scale }: Board, data: Omit<LightData, "at">, path: Path): Glow {
  const { radius, dimRadius = radius, angle = 360, direction = 0 } = data;
  if (dimRadius < radius) {
    refuse(
      [...path, "dimRadius"],
      `is measured from the centre, so it must be at least \`radius\`: did you mean ${radius + dimRadius}?`,
    );
  }
  return {
    radius: radius / scale,
    dimRadius: dimRadius / scale,
    lit: data.lit ?? true,
    colour: data.colour,
    cone: angle < 360 ? { axis: direction * DEGREE, halfWidth: (angle / 2) * DEGREE } : undefined,
    throughWalls: data.throughWalls ?? false,
  };
}

/** A light may lie off the map and shine onto it. */
export function compileLight(board: Board, input: unknown): Light {
  const data = checked(lightSchema, input);
  const at = typeof data.at === "string" ? centreAt(board, data.at, 0, ["at"]) : inSquares(board, data.at);
  const level = levelNamed(board, data.level, ["level"]);
  return {
    id: data.id,
    at,
    level,
    altitude: (data.altitude ?? 0) / board.scale,
    data,
    ...compileGlow(board, data, []),
  };
}
