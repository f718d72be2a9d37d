import { columnAt, FILING_MARGIN, type Lattice, latticeOver, rowAt, visitBucketsAlong } from "./lattice.ts";
import { type Box, boxAround, cornersOf, type Point } from "./point.ts";

/** Finds which of many boxed things may lie at a point or along a line. Answers keep the order of `items`. */
export interface BoxIndex<T extends { readonly box: Box }> {
  readonly items: readonly T[];
  readonly lattice: Lattice;
  readonly buckets: readonly (readonly T[])[];
  readonly order: ReadonlyMap<T, number>;
}

/** Up to this many, trying each box beats walking the buckets. */
const FEW = 48;

const sizeOf = (box: Box): number => (box.right - box.left) * (box.bottom - box.top);

export function indexBoxes<T extends { readonly box: Box }>(items: readonly T[]): BoxIndex<T> {
  const bounds = boxAround(items.length > 0 ? items.flatMap((item) => cornersOf(item.box)) : [[0, 0]], 1);
  // Fewer buckets where the boxes are piled deep, so that memory stays in step with their number.
  const depth = items.reduce((sum, item) => sum + sizeOf(item.box), 0) / sizeOf(bounds);
  const lattice = latticeOver(bounds, 1 + (4 * items.length) / Math.max(1, depth));
  const buckets = Array.from({ length: lattice.columns * lattice.rows }, (): T[] => []);
  for (const item of items) {
    const { left, top, right, bottom } = item.box;
    const lastColumn = columnAt(lattice, right + FILING_MARGIN);
    for (let row = rowAt(lattice, top - FILING_MARGIN); row <= rowAt(lattice, bottom + FILING_MARGIN); row++) {
      for (let column = columnAt(lattice, left - FILING_MARGIN); column <= lastColumn; column++) {
        buckets[row * lattice.columns + column].push(item);
      }
    }
  }
  return { items, lattice, buckets, order: new Map(items.map((item, i) => [item, i])) };
}

/** Every item whose box holds the point, and some near it. */
export function boxesAt<T extends { readonly box: Box }>(index: BoxIndex<T>, x: number, y: number): readonly T[] {
  return index.buckets[rowAt(index.lattice, y) * index.lattice.columns + columnAt(index.lattice, x)];
}

/** Every item whose box comes within `margin` of the segment, and a few more. */
export function boxesAlong<T extends { readonly box: Box }>(index: BoxIndex<T>, a: Point, b: Point, margin = 0): T[] {
  const reach = margin + FILING_MARGIN;
  const found: T[] = [];
  if (index.items.length <= FEW) {
    for (const item of index.items) if (passesBox(item.box, a, b, reach)) found.push(item);
    return found;
  }
  visitBucketsAlong(index.lattice, a[0], a[1], b[0], b[1], reach, (first, last) => {
    for (let bucket = first; bucket <= last; bucket++) {
      for (const item of index.buckets[bucket]) if (passesBox(item.box, a, b, reach)) found.push(item);
    }
  });
  if (found.length < 2) return found;
  return [...new Set(found)].sort((p, q) => (index.order.get(p) ?? 0) - (index.order.get(q) ?? 0));
}

function passesBox(box: Box, a: Point, b: Point, margin: number): boolean {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  // Doubled throughout: the offset between the two middles, and the box's size.
  const x = box.left + box.right - a[0] - b[0];
  const y = box.top + box.bottom - a[1] - b[1];
  const width = box.right - box.left + 2 * margin;
  const height = box.bottom - box.top + 2 * margin;
  return (
    Math.abs(x) <= width + Math.abs(dx) &&
    Math.abs(y) <= height + Math.abs(dy) &&
    Math.abs(dx * y - dy * x) <= Math.abs(dx) * height + Math.abs(dy) * width
  );
}
