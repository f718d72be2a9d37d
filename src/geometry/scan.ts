// Conservative scan conversion, with a list of active edges: from rings, filled even-odd, to the cells of a lattice.
import { addBand, type Band, cropMask, type Mask } from "./mask.ts";
import type { Box, Ring } from "./point.ts";
import { NO_SPANS, type Spans, subtract, unite } from "./spans.ts";

/** Cells `1 / density` across, counted from the origin. Only those in the box `within`, in cells, are looked at. */
export interface Scan {
  readonly density: number;
  readonly within: Box;
  /** How far an edge may stray into a cell without crossing it. If negative, an edge crosses cells that near. */
  readonly slack: number;
}

/** In cells, from its upper end. It crosses the rows from `first` up to `end`. */
interface Edge {
  readonly x0: number;
  readonly y0: number;
  readonly x1: number;
  readonly y1: number;
  readonly first: number;
  readonly end: number;
}

function edgesOf(rings: readonly Ring[], { density, within, slack }: Scan): Edge[] {
  const edges: Edge[] = [];
  for (const ring of rings) {
    ring.forEach((a, i) => {
      const b = ring[(i + 1) % ring.length];
      const [upper, lower] = a[1] <= b[1] ? [a, b] : [b, a];
      const first = Math.max(within.top, Math.floor((upper[1] + slack) * density));
      const end = Math.min(within.bottom, Math.ceil((lower[1] - slack) * density));
      if (first >= end) return;
      const [x0, y0, x1, y1] = [upper[0] * density, upper[1] * density, lower[0] * density, lower[1] * density];
      edges.push({ x0, y0, x1, y1, first, end });
    });
  }
  return edges.sort((p, q) => q.first - p.first);
}

function xAt({ x0, y0, x1, y1 }: Edge, y: number): number {
  return y <= y0 ? x0 : y >= y1 ? x1 : x0 + ((x1 - x0) * (y - y0)) / (y1 - y0);
}

/** `merge` is given a row's cells whose centres are inside, and those that an edge crosses. */
function scan(rings: readonly Ring[], how: Scan, merge: (centres: Spans, crossed: Spans) => Spans): Mask {
  const waiting = edgesOf(rings, how);
  const slack = how.slack * how.density;
  const bands: Band[] = [];
  let active: Edge[] = [];
  for (let row = 0; waiting.length + active.length > 0; ) {
    if (active.length === 0) row = waiting[waiting.length - 1].first;
    while (waiting.at(-1)?.first === row) active.push(waiting.pop() as Edge);
    const centres: number[] = [];
    let crossed = NO_SPANS;
    // Rows are alike for as long as every edge runs straight down.
    let next = waiting.at(-1)?.first ?? how.within.bottom;
    for (const edge of active) {
      const spansCentre = edge.y0 <= row + 0.5 && edge.y1 > row + 0.5;
      if (spansCentre) toggle(centres, Math.ceil(xAt(edge, row + 0.5) - 0.5));
      const a = edge.y0 === edge.y1 ? edge.x0 : xAt(edge, row + slack);
      const b = edge.y0 === edge.y1 ? edge.x1 : xAt(edge, row + 1 - slack);
      const [left, right] = [Math.floor(Math.min(a, b) + slack), Math.ceil(Math.max(a, b) - slack)];
      if (left < right) crossed = unite(crossed, [left + 0, right + 0]);
      const isUpright = spansCentre && Math.abs(edge.x1 - edge.x0) < Math.abs(slack) / 2;
      next = Math.min(next, isUpright ? Math.max(row + 1, edge.end - 1) : row + 1);
    }
    addBand(bands, row + 0, next + 0, merge(centres, crossed));
    row = next;
    if (active.some(({ end }) => end <= next)) active = active.filter(({ end }) => end > next);
  }
  return cropMask(bands, how.within);
}

/** Keeps the list sorted. Two crossings at one place cancel. */
function toggle(crossings: number[], x: number): void {
  let i = crossings.length;
  while (i > 0 && crossings[i - 1] > x) i--;
  if (i > 0 && crossings[i - 1] === x) crossings.splice(i - 1, 1);
  else if (i === crossings.length) crossings.push(x + 0);
  else crossings.splice(i, 0, x + 0);
}

/** The cells that lie wholly inside. */
export const scanInside = (rings: readonly Ring[], how: Scan): Mask => scan(rings, how, subtract);

/** The cells that lie partly inside, or that an edge crosses. A ring of two points is a segment. */
export const scanTouching = (rings: readonly Ring[], how: Scan): Mask => scan(rings, how, unite);
