// Finds a picture's hexes, from drags that each run from a corner of one to its opposite corner.
import {
  type Box,
  bearingOf,
  DEGREE,
  distanceBetween,
  lengthOf,
  type Point,
  pointAlong,
} from "../../../geometry/index.ts";
import { GRID_MEASURES, type GridType, spaceOf, wholeShiftsNear } from "../../../scene/index.ts";
import { minus } from "../../editing/moving.ts";
import type { DrawnGrid } from "./alignment.ts";

/** One hex of the picture. Its centre is from the picture's top left, and `side` is from flat side to flat side. */
export interface DrawnHex {
  readonly type: GridType;
  readonly centre: Point;
  readonly side: number;
}

/** From point to point, as a share of `side`. */
const LONG = 2 / Math.sqrt(3);
/** As shares of a side: how far a hand may miss, and a picture's edge the line that it was cut along. */
const HAND = 0.07;
const EDGE = 0.02;

/** The long diagonals of a flat-topped hex lie at multiples of 60°, and those of a pointed one halfway between. */
export function hexBetween({ left, top }: Box, from: Point, to: Point): DrawnHex {
  return {
    type: Math.round(bearingOf(from, to) / DEGREE / 30) % 2 ? "hex-rows" : "hex-columns",
    centre: minus(pointAlong(from, to, 0.5), [left, top]),
    side: distanceBetween(from, to) / LONG,
  };
}

function gridOf({ type, centre, side }: DrawnHex): DrawnGrid {
  const [x, y] = GRID_MEASURES[type].pitch.map((pitch, axis) => centre[axis] - (side * (pitch === 1 ? 1 : LONG)) / 2);
  return { type, side, x, y };
}

/** Most pictures are cut through their hexes' corners or centres. Where such a grid agrees with the drag, it is the one. */
export function drawnHexesOf(picture: Box, hex: DrawnHex): DrawnGrid {
  const size = [picture.right - picture.left, picture.bottom - picture.top];
  // Corners and centres lie whole numbers of these apart.
  const units = GRID_MEASURES[hex.type].pitch.map((pitch) => (pitch === 1 ? 1 / 2 : LONG / 4));
  const rough = size[0] / units[0] / hex.side;
  let [best, least] = [hex, HAND];
  for (let count = Math.ceil(rough / (1 + HAND)); count <= rough / (1 - HAND); count++) {
    const side = size[0] / units[0] / count;
    const whole = (length: number, axis: number): number =>
      Math.round(length / side / units[axis]) * units[axis] * side;
    const centre: Point = [whole(hex.centre[0], 0), whole(hex.centre[1], 1)];
    const uncut = Math.abs(whole(size[1], 1) - size[1]) / side;
    const miss = Math.max(distanceBetween(centre, hex.centre) / side, Math.abs(hex.side / side - 1)) + uncut;
    if (uncut <= EDGE && miss < least) [best, least] = [{ ...hex, centre, side }, miss];
  }
  return gridOf(best);
}

/** In hexes: a second drag nearer than this to the first is a fresh attempt. */
const NEAREST_SECOND = 2.5;

/** The grid through two hexes, whose distance gives the size far more exactly. None if they are not of one grid. */
export function hexesThrough(first: DrawnHex, second: DrawnHex): DrawnGrid | undefined {
  const rough = (first.side + second.side) / 2;
  const apart = minus(second.centre, first.centre);
  const length = lengthOf(...apart);
  const isAlike = first.type === second.type && Math.abs(first.side - second.side) < 2 * HAND * rough;
  if (!isAlike || length < NEAREST_SECOND * rough) return undefined;
  const { cells } = spaceOf({ type: first.type }, { left: 0, top: 0, right: 1, bottom: 1 }, 1);
  // Least squares: the size should agree with the drags, and the line between the centres with a line of the lattice.
  const fits = wholeShiftsNear(cells, [apart[0] / rough, apart[1] / rough], 2).map(([x, y]) => {
    const side = length / lengthOf(x, y);
    return { side, miss: lengthOf(side / rough - 1, (x * apart[1] - y * apart[0]) / length) };
  });
  return gridOf({ ...first, side: fits.reduce((best, fit) => (fit.miss < best.miss ? fit : best)).side });
}
