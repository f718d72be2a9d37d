// Unexplored ground has no pieces, so it lies at 0 and has no floor. These stand in for it where that would make a false
// cliff or a false hole.

import { blocksOf, maskOfBox, subtractMasks, uniteMasks } from "../../geometry/mask.ts";
import { type Box, boxAround, cornersOf, growBox, type Ring } from "../../geometry/point.ts";
import { figureOf, intersection, rimsOf } from "../../geometry/rims.ts";
import { isBlinded } from "../../referee/sight/blinded.ts";
import { type Board, inSquares, lengthInUnits } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import type { Level } from "../../scene/levels.ts";
import type { Scene } from "../../scene/scene.ts";
import type { PieceData } from "../../scene/schema.ts";
import { boxOfTile, fogCellsRound, fogTileAt, scaleBox, TILE, tilesInBox } from "../memory/lattice.ts";
import type { Memory } from "../memory/memory.ts";
import { outlineOfGround, piecesWithin, suffixOf } from "../memory/recall.ts";
import { stanceIn, withoutHidden } from "../seats.ts";
import { cached, share } from "../sharing.ts";
import type { KnownGround } from "./known-ground.ts";

/** Pieces over all that is unexplored in a box. They are built again only when the ground there changes. */
function guessOver(owner: object, name: string, board: Board, memory: Memory, box: Box, height: number): PieceData[] {
  const tiles = tilesInBox(box, board.bounds).map((place) => [place, fogTileAt(memory, place)] as const);
  return cached(owner, name, [board, height, ...tiles.map(([, tile]) => tile?.explored)], () => {
    const explored = tiles.flatMap(([place, tile]) => (tile ? outlineOfGround(place, tile) : []));
    const unexplored = figureOf([cornersOf(board.bounds), ...explored]);
    const apparent = {
      type: board.rules.encounter.levelGround,
      elevation: lengthInUnits(board, height),
      guessed: true,
    };
    const rims = rimsOf(intersection(figureOf([cornersOf(box)]), unexplored));
    return piecesWithin(board, apparent, rims).map((piece, i) => ({ id: `_g${name}.${i}`, ...piece }));
  });
}

const effectsOfType = ({ rules }: Board, type: string): string[] =>
  Object.values(rules.terrain[type].effects ?? {}).map(({ does }) => does);

const shapesGround = (board: Board, { type, elevation }: PieceData): boolean =>
  elevation !== undefined || effectsOfType(board, type).includes("shapesGround");

/** In cells of the grid: more than a diagonal step. */
const FRINGE = 1.5;

/** The unexplored ground at the edge of the high or low ground among a tile's pieces, which may well go on into it. */
export function fringeOf(board: Board, memory: Memory, pieces: readonly PieceData[]): readonly PieceData[] {
  const shaping = pieces.filter((piece) => piece.polygon && shapesGround(board, piece));
  if (shaping.length === 0) return [];
  const box = boxAround(shaping.flatMap(({ polygon = [] }) => polygon.map((corner) => inSquares(board, corner))));
  return guessOver(pieces, `${shaping[0].id}`, board, memory, growBox(box, FRINGE * board.space.cells.cell), 0);
}

/** A blinded creature takes the unexplored ground within a move of it to be as high as its own, and so in reach. */
export function levelGroundRound(scene: Scene, creature: Creature, memory: Memory): readonly PieceData[] {
  const { board } = scene;
  const stance = stanceIn(scene, creature);
  if (stance.ground === 0 || stance.altitude > 0 || !isBlinded(withoutHidden(scene), stance)) return [];
  const box = boxAround([creature.at], creature.speed + creature.size + board.space.cells.cell);
  return guessOver(creature, `:${creature.id}`, board, memory, box, stance.ground);
}

/** The floor of an upper level: the whole map, but for the holes that are known. */
export function guessedFloor(board: Board, level: Level, { holes }: KnownGround): readonly PieceData[] {
  return cached<readonly PieceData[]>(
    level,
    "guessed floor",
    holes.flatMap(([, rims]) => [rims]),
    (last) => {
      const type = Object.keys(board.rules.terrain).find((each) => String(effectsOfType(board, each)) === "supports");
      if (type === undefined) return [];
      const over = (tiles: Box, rims: readonly Ring[]): PieceData[] => {
        const box = scaleBox(tiles, TILE);
        const [right, bottom] = [Math.min(box.right, board.bounds.right), Math.min(box.bottom, board.bounds.bottom)];
        const pieces = piecesWithin(
          board,
          { type, guessed: true },
          rimsOf(figureOf([cornersOf({ ...box, right, bottom }), ...rims])),
        );
        return pieces.map((piece, i) => ({
          id: `_f${tiles.left},${tiles.top}${suffixOf(board, level)}.${i}`,
          ...piece,
        }));
      };
      const holed = holes.map(([place, rims]) => ({ tile: scaleBox(boxOfTile(place), 1 / TILE), rims }));
      const whole = subtractMasks(
        maskOfBox(fogCellsRound(board.bounds, 1 / TILE)),
        uniteMasks(holed.map(({ tile }) => maskOfBox(tile))),
      );
      return share(last, [
        ...blocksOf(whole).flatMap((tiles) => over(tiles, [])),
        ...holed.flatMap(({ tile, rims }) => cached(rims, "floor", [], () => over(tile, rims))),
      ]);
    },
  );
}
