// Unexplored ground has no pieces, so it lies at 0. These stand in for it where that would make a false cliff.
import { type Box, boxAround, type Point } from "../../geometry/point.ts";
import { isBlinded } from "../../referee/sight/blinded.ts";
import { type Board, inSquares, inUnits, lengthInUnits } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import { GUESSED_GROUND_ID } from "../../scene/ground.ts";
import type { Scene } from "../../scene/scene.ts";
import type { PieceData } from "../../scene/schema.ts";
import type { Recollection } from "../memory/recall.ts";
import { memoryGrid, squaresTouching } from "../memory/squares.ts";
import { stageOf, stanceIn } from "../seats.ts";
import { cached } from "../sharing.ts";

const isExplored = (explored: readonly string[], column: number, row: number): boolean =>
  explored[row]?.[column] === "1";

/** One piece for each run of these squares along a row. */
function guessesOver(board: Board, squares: readonly Point[], height: number, name: string): PieceData[] {
  const { cell } = memoryGrid(board);
  const runs: { column: number; row: number; end: number }[] = [];
  for (const [column, row] of squares.toSorted((a, b) => a[1] - b[1] || a[0] - b[0])) {
    const last = runs.at(-1);
    if (last?.row === row && column <= last.end) last.end = column + 1;
    else runs.push({ column, row, end: column + 1 });
  }
  return runs.map(({ column, row, end }) => ({
    id: `${GUESSED_GROUND_ID}${name}:${column},${row}`,
    type: board.rules.encounter.levelGround,
    elevation: lengthInUnits(board, height),
    rect: [...inUnits(board, [column * cell, row * cell]), ...inUnits(board, [(end - column) * cell, cell])],
  }));
}

function unexploredIn(board: Board, box: Box, explored: readonly string[]): Point[] {
  const { columns, rows } = memoryGrid(board);
  return squaresTouching(board, box).filter(
    ([column, row]) => column < columns && row < rows && !isExplored(explored, column, row),
  );
}

function shapesGround({ rules }: Board, { type, elevation }: PieceData): boolean {
  return (
    elevation !== undefined ||
    Object.values(rules.terrain[type].effects ?? {}).some(({ does }) => does === "shapesGround")
  );
}

const AROUND = [-1, 0, 1];

/** The unexplored squares at the edge of known high or low ground, which may well go on into them. */
export function fringeOf(board: Board, ground: Recollection): readonly PieceData[] {
  return cached(ground, "fringe", [board], () => {
    const { terrain, explored } = ground;
    const squares = terrain.flatMap((piece) => {
      if (!piece.polygon || !shapesGround(board, piece)) return [];
      const corners = piece.polygon.map((corner) => inSquares(board, corner));
      return unexploredIn(board, boxAround(corners, memoryGrid(board).cell / 2), explored).filter(([column, row]) =>
        AROUND.some((down) => AROUND.some((across) => isExplored(explored, column + across, row + down))),
      );
    });
    return guessesOver(board, squares, 0, "");
  });
}

/** A blinded creature takes the unexplored squares within a move of it to be as high as its own, and so in reach. */
export function levelGroundRound(scene: Scene, creature: Creature, explored: readonly string[]): PieceData[] {
  const { board } = scene;
  const stance = stanceIn(scene, creature);
  if (stance.ground === 0 || !isBlinded(stageOf(scene), stance)) return [];
  const box = boxAround([creature.at], creature.speed + creature.size + memoryGrid(board).cell);
  return guessesOver(board, unexploredIn(board, box, explored), stance.ground, creature.id);
}
