import type { Point } from "../../../geometry/point.ts";
import type { Height, Position } from "../../../scene/levels.ts";
import { gridlessReach } from "../gridless/reach.ts";
import { type Mover, startOf } from "../mover.ts";
export const gridlessWay = (_: Mover, __: number, ___: Position, ____: number): Position[] | undefined => undefined;
export const gridlessPlaces = (mover: Mover, _: number): Position[] => [startOf(mover)];
export const gridlessAreas = (mover: Mover, refused: number): (Height & { rings: Point[][] })[] => [
  { ...startOf(mover), rings: gridlessReach(mover, refused) },
];
