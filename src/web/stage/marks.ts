// How tools mark the map. A dark line on a light halo reads on any ground, by day or night.

import type { Point, Shape } from "../../geometry/index.ts";
import {
  addCircle,
  type Brush,
  faded,
  fill,
  pinnedAt,
  rimsOfArea,
  stroke,
  tagSize,
  traceLines,
  traceRings,
  WHITE,
  writeTag,
} from "../../render/index.ts";

export const MARK_COLOUR = "#5145cd";

/** Strokes the current path. `width` is in pixels. */
export function strokeMark({ pen, pixel }: Brush, { width = 2, dashed = false, colour = MARK_COLOUR } = {}): void {
  stroke(pen, faded(WHITE, 0.9), (width + 2.5) * pixel);
  stroke(pen, colour, width * pixel, dashed ? [6 * pixel, 5 * pixel] : undefined);
}

/** Outlines shapes, and tints those that are areas. */
export function markShapes(
  brush: Brush,
  shapes: readonly Shape[],
  { colour = MARK_COLOUR, tint = 0.14, ink = MARK_COLOUR } = {},
): void {
  const { pen } = brush;
  for (const { area } of shapes) {
    if (!area) continue;
    traceRings(pen, rimsOfArea(area));
    fill(pen, faded(colour, tint), "evenodd");
    strokeMark(brush, { colour: ink });
  }
  traceLines(
    pen,
    shapes.flatMap(({ lines = [] }) => lines),
  );
  strokeMark(brush, { width: 3, colour: ink });
}

/** Small white discs to take hold of. `radius` is in pixels. */
export function paintHandles(brush: Brush, points: readonly Point[], radius = 4.5): void {
  const { pen, pixel } = brush;
  pen.beginPath();
  for (const [x, y] of points) addCircle(pen, x, y, radius * pixel);
  strokeMark(brush, { width: 3.5 });
  fill(pen, WHITE);
}

const TAG_SIZE = 13;

/** A few words above and to the right of a place, clear of the cursor or finger there. */
export function paintTag(brush: Brush, at: Point, text: string): void {
  pinnedAt(brush, at, () => writeTag(brush.pen, text, 14 + tagSize(brush.pen, text, TAG_SIZE)[0] / 2, -26, TAG_SIZE));
}
