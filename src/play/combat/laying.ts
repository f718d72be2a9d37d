// The piece that a spell lays.

import { type Board, lengthInUnits } from "../../scene/board.ts";
import { floorAbove, floorBelow } from "../../scene/floors.ts";
import { effectsNamed } from "../../scene/kinds.ts";
import { liftOf, type Position } from "../../scene/levels.ts";
import { compilePiece } from "../../scene/pieces.ts";
import type { Scene } from "../../scene/scene.ts";
import type { PieceData } from "../../scene/schema.ts";
import { levelAt, storedHeight } from "../positions.ts";

/** Whether it fills the air, to no height that its type gives. */
function isCloud(board: Board, piece: PieceData): boolean {
  const { kind } = compilePiece(board, piece);
  return kind.definition.settings?.height === undefined && effectsNamed(kind, "conceals").length > 0;
}

/**
 * A disc on the floor below its centre. A cloud reaches its radius above and below the centre, as far as the floors
 * there let it; only on the ground of a scene without levels has it no top.
 */
export function pieceLaid(scene: Scene, centre: Position, disc: PieceData, radius: number): PieceData {
  const { board, data } = scene;
  const floor = floorBelow(scene, centre);
  const hasTop = Boolean(data.levels?.length) || centre.altitude > 0;
  if (!hasTop || !isCloud(board, disc)) return { ...disc, ...storedHeight(scene, floor) };
  const bottom = Math.max(floor.elevation, liftOf(centre) - radius / board.scale);
  const top = Math.min(floorAbove(scene, centre)?.elevation ?? Infinity, liftOf(centre) + radius / board.scale);
  const level = levelAt(board, bottom);
  const start = storedHeight(scene, { level, altitude: bottom - level.elevation });
  return { ...disc, ...start, height: lengthInUnits(board, top - bottom) };
}
