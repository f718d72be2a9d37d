// The ground that a base holds, for the cover that goes by lines.
import { type Area, areaOf, disc, polygon } from "../../geometry/area.ts";
import type { Point } from "../../geometry/point.ts";
import { memoize } from "../../memoize.ts";
import type { Base, Space } from "./space.ts";
import { ringOf, type Tiling } from "./tiling.ts";

/** How far a corner is moved toward its cell's centre, as a share of the way, so that no line runs along a cell's side. */
const HAIR = 1e-4;

/** From a cell's centre to each of its corners. */
const cornerOffsets = memoize((tiling: Tiling): Point[] => {
  const cell = { column: 0, row: 0, span: 1, flipped: false };
  const [x, y] = tiling.centreOf(cell);
  return ringOf(tiling, cell).map((corner) => [(corner[0] - x) * (1 - HAIR), (corner[1] - y) * (1 - HAIR)]);
});

/** For each cell that a base holds, its corners, moved a hair toward its centre. A gridless table has none. */
export function cellCornersOf({ tiling }: Space, { at, size }: Base): Point[][] {
  if (!tiling) return [];
  const offsets = cornerOffsets(tiling);
  const block = tiling.blockAt(at, size);
  return (block.span === 1 ? [block] : tiling.cellsOf(block)).map((cell) => {
    const centre = tiling.centreOf(cell);
    return offsets.map((offset): Point => [centre[0] + offset[0], centre[1] + offset[1]]);
  });
}

/** Its cells, or on a gridless table its base. */
export function occupiedArea(space: Space, base: Base): Area {
  return areaOf([space.tiling ? polygon([space.outlineOf(base)]) : disc(base.at, base.size / 2)]);
}

/** No part of the ground that a base holds is further than this from that ground's centre. */
export const outerRadius = ({ spacing }: Space, { size }: Base): number =>
  spacing === 0 ? size / 2 : 0.71 * Math.max(1, Math.round(size / spacing + 0.01)) * spacing;

/** All that is this near to that centre is part of it. */
export const innerRadius = ({ spacing }: Space, { size }: Base): number => (spacing === 0 ? size : spacing) / 2;
