// Fits a picture to the grid, from a drag over one of the cells that are drawn on it.
import { type Box, boxAround, cornersOf, EPSILON, type Point } from "../../../geometry/index.ts";
import type { Scene, SceneData } from "../../../index.ts";
import { refuse } from "../../../rules/index.ts";
import {
  type Board,
  cellsInLength,
  GRID_MEASURES,
  type GridType,
  hasSameCells,
  inUnits,
  type Level,
  layBoard,
  lengthInUnits,
  lengthOfCells,
  pictureOn,
} from "../../../scene/index.ts";
import { pinningPictures, settingPicture } from "../../editing/levels.ts";
import { editOfLists } from "../../editing/list-edits.ts";
import { minus, plus, shiftedPiece, times } from "../../editing/moving.ts";
import { type ThingsOnLevel, thingsOn } from "../../editing/on-level.ts";
import { outlinesOf } from "../../editing/outlines.ts";
import { standingAt } from "../../editing/rounding.ts";
import type { Edit, Entries } from "../../game-master-page/table.ts";
import { retyped, typeOf } from "../../scenes/grid-fields.tsx";
import { planLayout } from "../../scenes/layout-plan.ts";

/** The picture's own grid, in the scene's present squares. */
export interface DrawnGrid {
  readonly type: GridType;
  /** From a cell's side to its opposite side. */
  readonly side: number;
  /** The top left of the box round one of its cells, from the picture's. */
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
export function drawnSquaresOf(picture: Box, dragged: Box): DrawnGrid {
  const [width, height] = [picture.right - picture.left, picture.bottom - picture.top];
  const [x, y] = [dragged.left - picture.left, dragged.top - picture.top];
  const [across, down] = [dragged.right - dragged.left, dragged.bottom - dragged.top];
  const rough = (across + down) / 2;
  let best: DrawnGrid = { type: "square", side: rough, x, y };
  let least = HAND;
  for (let columns = Math.ceil(width / rough / (1 + HAND)); columns <= width / rough / (1 - HAND); columns++) {
    const side = width / columns;
    const misses = [x, y, x + across, y + down].map((edge) => offWhole(edge / side));
    const miss = Math.max(...misses, Math.abs(rough / side - 1));
    if (offWhole(height / side) <= EDGE && miss < least) [best, least] = [{ type: "square", side, x: 0, y: 0 }, miss];
  }
  return best;
}

/**
 * What is on the map, enlarged by `factor` from its corner and then shifted. Lights keep their reach, and creatures
 * their size.
 */
function carried(
  { board, terrain, lights, creatures }: ThingsOnLevel,
  onto: Board,
  shift: Point,
  factor: number,
): Required<Entries> {
  const moved = (at: Point): Point => plus(times(at, factor), shift);
  const isUnmoved =
    hasSameCells(board.space, onto.space) &&
    Math.abs(factor - 1) + Math.hypot(...shift) < EPSILON &&
    onto.bounds.right >= board.bounds.right &&
    onto.bounds.bottom >= board.bounds.bottom;
  const taken = new Set<string>();
  return {
    terrain: terrain.flatMap(({ data }) =>
      isUnmoved ? data : outlinesOf(board, data).map((part) => shiftedPiece(board, part, shift, factor)),
    ),
    lights: lights.map(({ data, at }) => ({ ...data, at: inUnits(board, moved(at)) })),
    creatures: creatures.map(({ data, at, size }) => {
      // Each stands in the cell that holds its spot. Of two in one cell, the second keeps to the very spot.
      const centre = standingAt(onto, moved(at), size);
      const isTaken = taken.has(String(centre));
      taken.add(String(centre));
      return { ...data, at: inUnits(board, isTaken ? moved(at) : centre) };
    }),
  };
}

/**
 * The edit that makes the picture's cells the grid's. With `traced`, what is on the map keeps its spot on the
 * picture; without, the picture alone moves. No creature, and none of the picture, is left off the map.
 */
export function aligned(scene: Scene, { type, side, x, y }: DrawnGrid, traced: boolean): Edit {
  const { board, data, terrain, lights, creatures } = scene;
  const { cell } = board.space.cells;
  const factor = cell / side;
  const old = pictureOn(scene, board.firstLevel);
  const picture = pictureBox(board, { ...data, picture: old });
  const corner: Point = [picture.left + x, picture.top + y];
  // A margin keeps a creature on the picture's very edge within the last cell.
  const standing = traced ? creatures.flatMap(({ at }) => cornersOf(boxAround([at], 2 * EDGE * side))) : [];
  const held = boxAround([...cornersOf(picture), ...standing].map((point) => times(minus(point, corner), 1 / side)));
  // The map's corner moves by whole cells, or along a line of hexes by halves, each of which swaps the shifted lines.
  const steps = GRID_MEASURES[type].pitch.map((pitch) => (type !== "square" && pitch === 1 ? 0.5 : pitch));
  const first = [held.left, held.top].map((edge, axis) => Math.floor((edge + EDGE) / steps[axis]));
  const origin: Point = [first[0] * steps[0], first[1] * steps[1]];
  const shift = minus(times(origin, -cell), times(corner, factor));
  const mustHold = !traced && terrain.pieces.length + lights.length + creatures.length > 0;
  const [across, down] = minus([held.right, held.bottom], origin).map((extent, axis) => {
    const count = Math.max(1, Math.ceil(cellsInLength(type, 1, axis, extent - EDGE)));
    return Math.max(lengthOfCells(type, lengthInUnits(board, cell), axis, count), mustHold ? data.size[axis] : 0);
  });
  const { rect } = shiftedPiece(board, { type: "", rect: old?.rect ?? [0, 0, ...data.size] }, shift, factor);
  const set = {
    size: [across, down] as SceneData["size"],
    grid: retyped({ ...data.grid, shifted: (first[0] + first[1]) % 2 ? "even" : undefined }, type),
    ...settingPicture(scene, board.firstLevel, old && { ...old, rect }),
  };
  if (!traced) return planLayout(scene, set).edit;
  // What was explored would now lie over other rooms.
  return {
    ...editOfLists(
      scene,
      carried(thingsOn(scene, board.firstLevel), layBoard({ ...data, size: set.size, grid: set.grid }), shift, factor),
    ),
    set,
    forget: true,
  };
}

/**
 * As `aligned`, for one of several levels. They share the grid, which stays as it is: the picture is scaled from its
 * top left corner, and shifted to the nearest cells. The map grows if it must.
 */
export function alignedOnLevel(scene: Scene, level: Level, { type, side, x, y }: DrawnGrid, traced: boolean): Edit {
  const { board, data } = scene;
  const { cells } = board.space;
  if (type !== typeOf(data.grid))
    refuse([], "the levels share one grid, of another kind: change it in the scene's settings");
  const old = pictureOn(scene, level) ?? refuse([], "this level has no picture");
  const { left, top, right, bottom } = pictureBox(board, { ...data, picture: old });
  const factor = cells.cell / side;
  const { pitch, overhang } = GRID_MEASURES[type];
  const centre = plus([left, top], times(plus([x, y], times(plus(pitch, overhang), side / 2)), factor));
  const corner = plus([left, top], minus(cells.centreOf(cells.blockAt(centre, 0)), centre));
  const shift = minus(corner, times([left, top], factor));
  const { rect } = shiftedPiece(board, { type: "", rect: old.rect ?? [0, 0, ...data.size] }, shift, factor);
  const size = plus(times([right, bottom], factor), shift).map((extent, axis) => {
    const count = Math.ceil(cellsInLength(type, cells.cell, axis, extent - EDGE));
    return Math.max(data.size[axis], lengthOfCells(type, lengthInUnits(board, cells.cell), axis, count));
  }) as SceneData["size"];
  const pinned = pinningPictures(data);
  const set = {
    size,
    ...pinned,
    ...settingPicture({ ...scene, data: { ...data, ...pinned } }, level, { ...old, rect }),
  };
  if (!traced) return { set };
  const things = thingsOn(scene, level);
  const own = { ...things, terrain: things.terrain.filter(({ kind }) => kind.level?.id === level.id) };
  const { terrain, lights, creatures } = carried(own, layBoard({ ...data, size }), shift, factor);
  const [kept, added] = [terrain.filter(({ id }) => id !== undefined), terrain.filter(({ id }) => id === undefined)];
  return { set, replace: { terrain: kept, lights, creatures }, add: { terrain: added }, forget: true };
}
