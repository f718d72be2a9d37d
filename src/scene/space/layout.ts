import type { Box } from "../../geometry/point.ts";
import type { SceneData } from "../schema.ts";
import { gridlessSpace } from "./gridless.ts";
import { hexesOver } from "./hexes.ts";
import type { Space } from "./space.ts";
import { squaresOver } from "./squares.ts";
import { tiledSpace } from "./tiled.ts";

/** The space that a scene's `grid` describes. `bounds` is in squares, and `scale` is the scene's units in one. */
export function spaceOf(grid: SceneData["grid"], bounds: Box, scale: number): Space {
  if (!grid) return gridlessSpace(bounds);
  const { type = "square", size = scale, diagonals = "alternating", shifted = "odd" } = grid;
  const cell = size / scale;
  return tiledSpace(
    type === "square" ? squaresOver(bounds, cell, diagonals) : hexesOver(bounds, cell, type === "hex-rows", shifted),
  );
}
