// Fits a picture to the grid, from a box dragged over one of the squares that are drawn on it.
import { type Box, boxAround, cornersOf, EPSILON, type Point } from "../../../geometry/point.ts";
import { type Board, inUnits, layBoard } from "../../../scene/board.ts";
import type { Scene } from "../../../scene/scene.ts";
import type { SceneData } from "../../../scene/schema.ts";
import { minus, plus, shiftedPiece, times } from "../../editing/moving.ts";
import { outlinesOf } from "../../editing/outlines.ts";
import { editOfLists } from "../../editing/rewriting.ts";
import { standingAt } from "../../editing/rounding.ts";
import type { Edit, Entries } from "../../game-master-page/table.ts";

/** The picture's own grid, in the scene's present squares: its side, and one of its corners from the picture's. */
export interface DrawnGrid {
  readonly side: number;
  readonly x: number;
  readonly y: number;
}

/** In squares. */
export function pictureBox({ scale }: Board, { picture, size }: SceneData): Box {
  const [left, top, width, height] = (picture?.rect ?? [0, 0, ...size]).map((length) => length / scale);
  return { left, top, right: left + width, bottom: top + height };
}

/** As shares of a side: how far a hand may miss a line, and a picture's edge its last. */
const HAND = 0.12;
const EDGE = 0.03;

const offWhole = (count: number): number => Math.abs(count - Math.round(count));

/**
 * A slip of one pixel, repeated across the map, would come to whole squares. But most pictures are a whole number of
 * squares each way, so where such a grid agrees with the drag, that is the one.
 */
export function drawnGridOf(picture: Box, dragged: Box): DrawnGrid {
  const [width, height] = [picture.right - picture.left, picture.bottom - picture.top];
  const [x, y] = [dragged.left - picture.left, dragged.top - picture.top];
  const [across, down] = [dragged.right - dragged.left, dragged.bottom - dragged.top];
  const rough = (across + down) / 2;
  let best = { side: rough, x, y };
  let least = HAND;
  for (let columns = Math.ceil(width / rough / (1 + HAND)); columns <= width / rough / (1 - HAND); columns++) {
    const side = width / columns;
    const misses = [x, y, x + across, y + down].map((edge) => offWhole(edge / side));
    const miss = Math.max(...misses, Math.abs(rough / side - 1));
    if (offWhole(height / side) <= EDGE && miss < least) [best, least] = [{ side, x: 0, y: 0 }, miss];
  }
  return best;
}

/** What is on the map, enlarged by `factor` from its corner and then shifted. Lights keep their reach, and creatures their size. */
function carried({ board, terrain, lights, creatures }: Scene, onto: Board, shift: Point, factor: number): Entries {
  const moved = (at: Point): Point => plus(times(at, factor), shift);
  const isUnmoved =
    Math.abs(factor - 1) + Math.hypot(...shift) < EPSILON &&
    onto.bounds.right >= board.bounds.right &&
    onto.bounds.bottom >= board.bounds.bottom;
  const taken = new Set<string>();
  return {
    terrain: terrain.pieces.flatMap(({ data }) =>
      isUnmoved ? data : outlinesOf(board, data).map((part) => shiftedPiece(board, part, shift, factor)),
    ),
    lights: lights.map(({ data, at }) => ({ ...data, at: inUnits(board, moved(at)) })),
    creatures: creatures.map(({ data, at, size }) => {
      // Each stands in the square that holds its spot. Of two in one square, the second keeps to the very spot.
      const centre = standingAt(onto, moved(at), size);
      const isTaken = taken.has(String(centre));
      taken.add(String(centre));
      return { ...data, at: inUnits(board, isTaken ? moved(at) : centre) };
    }),
  };
}

/**
 * The edit that makes the picture's squares the grid's. With `traced`, what is on the map keeps its spot on the
 * picture; without, the picture alone moves. No creature, and none of the picture, is left off the map.
 */
export function aligned(scene: Scene, { side, x, y }: DrawnGrid, traced: boolean): Edit {
  const { board, data, terrain, lights, creatures } = scene;
  const cell = board.grid?.cell ?? 1;
  const factor = cell / side;
  const picture = pictureBox(board, data);
  const corner: Point = [picture.left + x, picture.top + y];
  // A margin keeps a creature on the picture's very edge within the last square.
  const standing = traced ? creatures.flatMap(({ at }) => cornersOf(boxAround([at], 2 * EDGE * side))) : [];
  const held = boxAround([...cornersOf(picture), ...standing].map((point) => times(minus(point, corner), 1 / side)));
  const first: Point = [Math.floor(held.left + EDGE), Math.floor(held.top + EDGE)];
  const shift = minus(times(first, -cell), times(corner, factor));
  const cells = minus([Math.ceil(held.right - EDGE), Math.ceil(held.bottom - EDGE)], first);
  const mustHold = !traced && terrain.pieces.length + lights.length + creatures.length > 0;
  const [across, down] = inUnits(board, times(cells, cell)).map((length, axis) =>
    Math.max(length, mustHold ? data.size[axis] : cell * board.scale),
  );
  const { rect } = shiftedPiece(board, { type: "", rect: data.picture?.rect ?? [0, 0, ...data.size] }, shift, factor);
  const set = {
    size: [across, down] as SceneData["size"],
    grid: data.grid ?? {},
    picture: data.picture && { ...data.picture, rect },
  };
  if (!traced) return { set };
  // What was explored would now lie over other rooms.
  return { ...editOfLists(scene, carried(scene, layBoard({ ...data, ...set }), shift, factor)), set, forget: true };
}
