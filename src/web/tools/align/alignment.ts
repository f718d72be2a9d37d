// Fits a picture to the grid, from a box dragged over one of the squares that are drawn on it.
import type { Box } from "../../../geometry/point.ts";
import { type Board, lengthInUnits } from "../../../scene/board.ts";
import type { SceneData } from "../../../scene/schema.ts";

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

/** The map's size and the picture's place that make its squares the grid's. None of the picture is cut off. */
export function aligned(
  board: Board,
  data: SceneData,
  { side, x, y }: DrawnGrid,
): Pick<SceneData, "size" | "picture" | "grid"> {
  const { left, top, right, bottom } = pictureBox(board, data);
  const inUnits = (cells: number): number => lengthInUnits(board, cells * (board.grid?.cell ?? 1));
  const fitted = (corner: number, length: number): number[] => {
    const start = Math.floor(corner / side + 1 - EDGE) - corner / side;
    return [start, length / side, Math.max(1, Math.ceil(start + length / side - EDGE))].map(inUnits);
  };
  const [[startX, width, across], [startY, height, down]] = [fitted(x, right - left), fitted(y, bottom - top)];
  return {
    size: [across, down],
    grid: data.grid ?? {},
    picture: data.picture && { ...data.picture, rect: [startX, startY, width, height] },
  };
}
