// Sets of lattice cells, kept as bands of like rows, as X11 keeps its regions. Equal sets have equal bands.
import type { Box, Point } from "./point.ts";
import { intersect, NO_SPANS, type Spans, subtract, unite } from "./spans.ts";

/** The cells in `spans` of each row from `top` up to `bottom`. */
export interface Band {
  readonly top: number;
  readonly bottom: number;
  readonly spans: Spans;
}

/** From the top down. */
export type Mask = readonly Band[];

export const NO_CELLS: Mask = [];

/** Adds a band below the rest. */
export function addBand(bands: Band[], top: number, bottom: number, spans: Spans): void {
  if (spans.length === 0 || top >= bottom) return;
  const last = bands.at(-1);
  if (last?.bottom === top && last.spans.length === spans.length && last.spans.every((x, i) => x === spans[i]))
    bands[bands.length - 1] = { top: last.top, bottom, spans };
  else bands.push({ top, bottom, spans });
}

const BELOW_ALL: Band = { top: Infinity, bottom: Infinity, spans: NO_SPANS };

function combine(a: Mask, b: Mask, merge: (a: Spans, b: Spans) => Spans): Mask {
  const bands: Band[] = [];
  for (let i = 0, j = 0, y = -Infinity; i < a.length || j < b.length; ) {
    const p = a[i] ?? BELOW_ALL;
    const q = b[j] ?? BELOW_ALL;
    const next = Math.min(p.top > y ? p.top : p.bottom, q.top > y ? q.top : q.bottom);
    addBand(bands, y, next, merge(p.top > y ? NO_SPANS : p.spans, q.top > y ? NO_SPANS : q.spans));
    y = next;
    if (p.bottom === y) i++;
    if (q.bottom === y) j++;
  }
  return bands;
}

export function uniteMasks(masks: readonly Mask[]): Mask {
  if (masks.length < 2) return masks[0] ?? NO_CELLS;
  const half = masks.length >> 1;
  const [a, b] = [uniteMasks(masks.slice(0, half)), uniteMasks(masks.slice(half))];
  return a.length === 0 ? b : b.length === 0 ? a : combine(a, b, unite);
}

export function intersectMasks(a: Mask, b: Mask): Mask {
  return a.length === 0 || b.length === 0 ? NO_CELLS : combine(a, b, intersect);
}

export function subtractMasks(a: Mask, b: Mask): Mask {
  return a.length === 0 || b.length === 0 ? a : combine(a, b, subtract);
}

/** Here and below, a box has whole-number corners. */
export function maskOfBox({ left, top, right, bottom }: Box): Mask {
  return left < right && top < bottom ? [{ top, bottom, spans: [left, right] }] : NO_CELLS;
}

/** The position of the first band that reaches below a line. */
export function firstBandBelow(mask: Mask, y: number): number {
  let first = 0;
  for (let end = mask.length; first < end; ) {
    const middle = (first + end) >> 1;
    if (mask[middle].bottom <= y) first = middle + 1;
    else end = middle;
  }
  return first;
}

export function cropMask(mask: Mask, { left, top, right, bottom }: Box): Mask {
  const bands: Band[] = [];
  const across = [left, right];
  for (let i = firstBandBelow(mask, top); i < mask.length && mask[i].top < bottom; i++) {
    const { spans } = mask[i];
    const [start, end] = [spans[0], spans[spans.length - 1]];
    if (start >= right || end <= left) continue;
    const kept = start >= left && end <= right ? spans : intersect(spans, across);
    addBand(bands, Math.max(top, mask[i].top), Math.min(bottom, mask[i].bottom), kept);
  }
  return bands;
}

/** Boxes that make up the mask and do not overlap. */
export function blocksOf(mask: Mask): Box[] {
  const blocks: Box[] = [];
  for (const { top, bottom, spans } of mask)
    for (let i = 0; i < spans.length; i += 2) blocks.push({ left: spans[i], top, right: spans[i + 1], bottom });
  return blocks;
}

export function boxOfMask(mask: Mask): Box {
  let [left, right] = [Infinity, -Infinity];
  for (const { spans } of mask) {
    left = Math.min(left, spans[0]);
    right = Math.max(right, spans[spans.length - 1]);
  }
  return { left, top: mask[0]?.top ?? Infinity, right, bottom: mask.at(-1)?.bottom ?? -Infinity };
}

/** The column and row of each cell, row by row. */
export function cellsOf(mask: Mask): Point[] {
  const cells: Point[] = [];
  for (const { top, bottom, spans } of mask)
    for (let row = top; row < bottom; row++)
      for (let i = 0; i < spans.length; i += 2)
        for (let column = spans[i]; column < spans[i + 1]; column++) cells.push([column, row]);
  return cells;
}
