import { type Box, boxAround, cornersOf, type Point } from "./point.ts";

const HEADINGS: readonly Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** The rings round a union of boxes with whole-number corners, with a point only where a ring turns. */
export function outlineOfBlocks(blocks: readonly Box[]): Point[][] {
  if (blocks.length === 1) return [cornersOf(blocks[0])];
  // Only the order of the edges matters, so the work follows the number of boxes and not how far apart they lie.
  const [xs, column] = ranked(blocks.flatMap(({ left, right }) => [left, right]));
  const [ys, row] = ranked(blocks.flatMap(({ top, bottom }) => [top, bottom]));
  const packed = blocks.map(({ left, top, right, bottom }) => ({
    left: column(left),
    top: row(top),
    right: column(right),
    bottom: row(bottom),
  }));
  return traceBlocks(packed).map((ring) => ring.map(([x, y]): Point => [xs[x], ys[y]]));
}

/** The different values in rising order, and a way to find the position of each. */
function ranked(values: readonly number[]): [readonly number[], (value: number) => number] {
  const sorted = [...new Set(values)].sort((a, b) => a - b);
  const ranks = new Map(sorted.map((value, rank) => [value, rank]));
  return [sorted, (value) => ranks.get(value) as number];
}

function traceBlocks(blocks: readonly Box[]): Point[][] {
  // A margin of one empty cell keeps every neighbour in the array.
  const { left, top, right, bottom } = boxAround(blocks.flatMap(cornersOf), 1);
  const stride = right - left;
  const filled = new Uint8Array(stride * (bottom - top));
  for (const block of blocks) {
    for (let y = block.top; y < block.bottom; y++) {
      filled.fill(1, (y - top) * stride + block.left - left, (y - top) * stride + block.right - left);
    }
  }

  // From a cell's top left corner, for each heading: the cell on the right hand. That on the left is the one before.
  const onRight = [0, -1, -1 - stride, -stride];
  const leadsOn = (corner: number, heading: number): boolean =>
    filled[corner + onRight[heading]] === 1 && filled[corner + onRight[(heading + 3) % 4]] === 0;

  const walkedEast = new Uint8Array(filled.length);
  const rings: Point[][] = [];
  for (let start = stride; start < filled.length; start++) {
    if (walkedEast[start] || !leadsOn(start, 0)) continue;
    const ring: Point[] = [];
    let corner = start;
    let heading = 0;
    do {
      if (heading === 0) walkedEast[corner] = 1;
      corner += HEADINGS[heading][0] + HEADINGS[heading][1] * stride;
      const before = heading;
      heading = (heading + 1) % 4;
      while (!leadsOn(corner, heading)) heading = (heading + 3) % 4;
      if (heading !== before) ring.push([left + (corner % stride), top + Math.floor(corner / stride)]);
    } while (corner !== start || heading !== 0);
    rings.push(ring);
  }
  return rings;
}
