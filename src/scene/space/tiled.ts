import { areaHolds, areaOf, polygon, reachesInto } from "../../geometry/area.ts";
import { type Box, distanceBetween, EPSILON, type Point, pointAlong } from "../../geometry/point.ts";
import { labelOf } from "./labels.ts";
import type { Base, Places, Space } from "./space.ts";
import {
  type Block,
  blocksAround,
  lengthOfGaps,
  lengthOfSteps,
  rangeOf,
  ringOf,
  spanOf,
  stepsBetween,
  type Tiling,
} from "./tiling.ts";

/** In cells: the most that a distance gains from neither end being at a cell's centre. */
const SLACK = 1.6;

/** Wherever a block of this shape fits. */
export function placesOn(tiling: Tiling, { span, flipped }: Pick<Block, "span" | "flipped">): Places {
  return {
    ...tiling.centresFor({ span, flipped }),
    spacing: tiling.cell,
    holds: (column, row) => tiling.holds({ column, row, span, flipped }),
    centreOf: (column, row) => tiling.centreOf({ column, row, span, flipped }),
    nearest: (centre) => tiling.blockAt(centre, span * tiling.cell, flipped),
  };
}

/** Each triangle between a cell's centre, a corner and the middle of a side. */
function sectorsOf(tiling: Tiling, cell: Block): Point[][] {
  const centre = tiling.centreOf(cell);
  return ringOf(tiling, cell).flatMap((corner, i, ring) => {
    const next = ring[(i + 1) % ring.length];
    const middle = pointAlong(corner, next, 0.5);
    return [
      [centre, corner, middle],
      [centre, middle, next],
    ];
  });
}

/** The rings round the spots whose nearest cells pass a test. Those cells are within so many steps of a block. */
function outlineAround(tiling: Tiling, block: Block, steps: number, passes: (cell: Block) => boolean): Point[][] {
  const margin = steps + block.span;
  const runs: Box[] = [];
  const sectors: Point[][] = [];
  const takesWhole = (cell: Block): boolean => {
    if (tiling.holds(cell)) return passes(cell);
    // A part cell at the map's edge is shared out among the nearest whole ones, which a square never has two of.
    if (tiling.firstDiagonal < tiling.steps.length) return passes(tiling.blockAt(tiling.centreOf(cell), 0));
    if (stepsBetween(tiling, block, cell) > steps + 2) return false;
    const all = sectorsOf(tiling, cell);
    const taken = all.filter(([a, b, c]) => passes(tiling.blockAt(pointAlong(a, pointAlong(b, c, 0.5), 0.5), 0)));
    if (taken.length < all.length) sectors.push(...taken);
    return taken.length === all.length;
  };
  const end = Math.min(tiling.columns, block.column + margin) + 1;
  for (let row = Math.max(-1, block.row - margin); row <= Math.min(tiling.rows, block.row + margin); row++) {
    for (let column = Math.max(-1, block.column - margin); column < end; column++) {
      const left = column;
      while (column < end && takesWhole({ column, row, span: 1, flipped: false })) column++;
      if (column > left) runs.push({ left, top: row, right: column, bottom: row + 1 });
    }
  }
  return [...(runs.length > 0 ? tiling.outlineOf(runs) : []), ...sectors];
}

/** The space of a grid, where a creature occupies the nearest block of whole cells. */
export function tiledSpace(tiling: Tiling): Space {
  const { cell, centreOf } = tiling;
  const blockOf = ({ at, size }: Base): Block => tiling.blockAt(at, size);

  function distanceOfBlocks(a: Block, b: Block): number {
    const gap = tiling.gapBetween(a, b);
    return lengthOfSteps(tiling, gap[0], gap[1]) * cell;
  }

  function withHeight(distance: number, height: number): number {
    if (height < cell - EPSILON) return distance;
    const cells = tiling.diagonals === "euclidean" ? distance / cell : Math.round(distance / cell);
    return lengthOfSteps(tiling, cells, Math.floor(height / cell + EPSILON)) * cell;
  }

  function distanceAloft(lower: Block, higher: Block, rise: number): number {
    const [long, short] = tiling.gapBetween(lower, higher);
    return lengthOfGaps(tiling, long, short, Math.max(0, Math.floor(rise / cell + EPSILON) - lower.span + 1)) * cell;
  }

  return {
    tiling,
    cells: tiling,
    spacing: cell,
    snap: (centre, size, from) => centreOf(tiling.blockAt(centre, size, from && tiling.blockAt(from, size).flipped)),
    edgeOf: () => 0,
    topOf: ({ size }) => (spanOf(cell, size) - 1) * cell,
    footprintOf(base) {
      const block = blockOf(base);
      return { centres: block.span === 1 ? [centreOf(block)] : tiling.cellsOf(block).map(centreOf), radius: 0 };
    },
    outlineOf: (base) => ringOf(tiling, blockOf(base)),
    meets: (base, area) => reachesInto(area, ringOf(tiling, blockOf(base))),
    overlaps: (a, b) =>
      Math.abs(a.at[0] - b.at[0]) <= (a.size + b.size) / 2 + 3 * cell &&
      stepsBetween(tiling, blockOf(a), blockOf(b)) === 0,
    distance: (a, b) => distanceOfBlocks(blockOf(a), blockOf(b)),
    distanceAlong(stops) {
      const gaps = stops.slice(1).map((stop, i) => tiling.gapBetween(blockOf(stops[i]), blockOf(stop)));
      const whole = gaps.reduce((sum, gap) => [sum[0] + gap[0], sum[1] + gap[1]], [0, 0]);
      const legs = tiling.diagonals === "alternating" ? [whole] : gaps;
      return legs.reduce((sum, gap) => sum + lengthOfSteps(tiling, ...gap) * cell, 0);
    },
    withHeight,
    distanceAloft: (lower, higher, rise) => distanceAloft(blockOf(lower), blockOf(higher), rise),
    outlineWithin(base, limit, rise, aloft) {
      const block = blockOf(base);
      const distanceTo = (spot: Block): number => {
        if (!aloft) return withHeight(distanceOfBlocks(block, spot), Math.abs(rise));
        return rise > 0 ? distanceAloft(block, spot, rise) : distanceAloft(spot, block, -rise);
      };
      const isWithin = (spot: Block): boolean => distanceTo(spot) <= limit + EPSILON;
      return { rings: outlineAround(tiling, block, Math.floor(limit / cell + EPSILON), isWithin) };
    },
    radiusWithin: (limit) => (limit - SLACK * cell) / tiling.stretch,
    placesBeside: (mover, other) =>
      blocksAround(tiling, blockOf(other), 1, blockOf(mover))
        .map(centreOf)
        .sort((a, b) => distanceBetween(a, mover.at) - distanceBetween(b, mover.at)),
    placesFor: ({ at, size }) => placesOn(tiling, at ? tiling.blockAt(at, size) : { span: spanOf(cell, size) }),
    filledOut(area) {
      const { left, top, right, bottom } = area.box;
      const [first, last] = [tiling.blockAt([left, top], 0), tiling.blockAt([right, bottom], 0)];
      const covered: Block[] = [];
      for (let row = first.row - 1; row <= last.row + 1; row++) {
        for (let column = first.column - 1; column <= last.column + 1; column++) {
          const each = { column, row, span: 1, flipped: false };
          if (tiling.holds(each) && areaHolds(area, ...centreOf(each))) covered.push(each);
        }
      }
      const middle: Point = [(left + right) / 2, (top + bottom) / 2];
      const cells = covered.length > 0 ? covered : [tiling.cellAt(middle)];
      return areaOf([polygon(tiling.outlineOf(cells.map(rangeOf)))]);
    },
    labelOf(base) {
      const { column, row } = blockOf(base);
      return labelOf(column, row);
    },
  };
}
