import { boxAround } from "../../geometry/point.ts";
import { isBlinded } from "../../referee/sight/blinded.ts";
import { inUnits, lengthInUnits } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import type { Scene } from "../../scene/scene.ts";
import type { PieceData } from "../../scene/schema.ts";
import { memoryGrid, squareHolding } from "../memory/squares.ts";
import { stageOf, stanceIn } from "../seats.ts";

/**
 * A blinded creature takes the unknown squares within a move of it to be as high as its own. Left at 0, they would
 * ring it with cliffs that are not there.
 */
export function levelGroundRound(scene: Scene, creature: Creature, explored: readonly string[]): PieceData[] {
  const { board } = scene;
  const stance = stanceIn(scene, creature);
  if (stance.ground === 0 || !isBlinded(stageOf(scene), stance)) return [];
  const { cell } = memoryGrid(board);
  const box = boxAround([creature.at], creature.speed + creature.size + cell);
  const [[left, top], [right, bottom]] = [
    squareHolding(board, [box.left, box.top]),
    squareHolding(board, [box.right, box.bottom]),
  ];
  const level = { type: board.rules.encounter.levelGround, elevation: lengthInUnits(board, stance.ground) };
  const pieces: PieceData[] = [];
  for (let row = top; row <= bottom; row++) {
    const squares = (explored[row] ?? "").padEnd(right + 1, "0").slice(left, right + 1);
    for (const { 0: unknown, index } of squares.matchAll(/0+/g)) {
      const corner = inUnits(board, [(left + index) * cell, row * cell]);
      const size = inUnits(board, [unknown.length * cell, cell]);
      pieces.push({ id: `_level:${creature.id}:${pieces.length}`, ...level, rect: [...corner, ...size] });
    }
  }
  return pieces;
}
