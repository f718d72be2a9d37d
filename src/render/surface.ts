// What the caller hands the painter, and the brush that every layer makes of it.
import type { Box, Point } from "../geometry/point.ts";
import { memoize } from "../memoize.ts";
import type { Board } from "../scene/board.ts";

export type Pen = CanvasRenderingContext2D;

/** A decoded picture: anything that the context can draw. A browser's types and Node's differ, so they are loose here. */
export interface Picture {
  readonly width: number;
  readonly height: number;
}

export interface Offscreen extends Picture {
  getContext(kind: "2d"): unknown;
}

export const drawable = (picture: Picture): CanvasImageSource => picture as CanvasImageSource;

/** A point of the scene, in its unit, appears at `point * scale + (x, y)`. Pixels are CSS pixels. */
export interface Viewport {
  readonly scale: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** The canvas's own pixels to each of these. 1 if left out. */
  readonly pixelRatio?: number;
}

/** Somewhere to paint. Painters clear nothing, and leave the context as they found it. */
export interface Surface {
  readonly context: Pen;
  readonly view: Viewport;
  readonly makeCanvas: (width: number, height: number) => Offscreen;
}

/** A pen that draws in squares. */
export interface Brush {
  readonly surface: Surface;
  readonly board: Board;
  readonly pen: Pen;
  /** One pixel, in squares. */
  readonly pixel: number;
  /** What is on screen. */
  readonly window: Box;
}

/** The view that shows the whole map, centred, with a margin in pixels. */
export function fitView({ bounds, scale: perSquare }: Board, width: number, height: number, margin = 0): Viewport {
  const zoom = Math.min((width - 2 * margin) / bounds.right, (height - 2 * margin) / bounds.bottom);
  const [x, y] = [(width - bounds.right * zoom) / 2, (height - bounds.bottom * zoom) / 2];
  return { scale: zoom / perSquare, x, y, width, height };
}

export function keepingState(pen: Pen, paint: () => void): void {
  pen.save();
  try {
    paint();
  } finally {
    pen.restore();
  }
}

/** Paints in pixels from the top left of the view. */
export function onScreen({ context, view: { pixelRatio = 1 } }: Surface, paint: (pen: Pen) => void): void {
  keepingState(context, () => {
    context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
    context.lineJoin = "round";
    context.lineCap = "round";
    paint(context);
  });
}

export function onMap(surface: Surface, board: Board, paint: (brush: Brush) => void): void {
  const { scale, x, y, width, height } = surface.view;
  const zoom = scale * board.scale;
  const window = { left: -x / zoom, top: -y / zoom, right: (width - x) / zoom, bottom: (height - y) / zoom };
  onScreen(surface, (pen) => {
    pen.transform(zoom, 0, 0, zoom, x, y);
    paint({ surface, board, pen, pixel: 1 / zoom, window });
  });
}

/** Paints in pixels, from a point of the map. */
export function pinnedAt({ pen, pixel }: Brush, [x, y]: Point, paint: () => void): void {
  keepingState(pen, () => {
    pen.transform(pixel, 0, 0, pixel, x, y);
    paint();
  });
}

export function clipToMap({ pen, board: { bounds } }: Brush, margin = 0): void {
  pen.beginPath();
  pen.rect(-margin, -margin, bounds.right + 2 * margin, bounds.bottom + 2 * margin);
  pen.clip();
}

export function isOnScreen({ window }: Brush, box: Box, margin = 0): boolean {
  return (
    box.left - margin <= window.right &&
    box.right + margin >= window.left &&
    box.top - margin <= window.bottom &&
    box.bottom + margin >= window.top
  );
}

/** The part of a box that is within `margin` of the screen. It is inside out if there is none. */
export function visiblePart({ window }: Brush, box: Box, margin = 0): Box {
  return {
    left: Math.max(box.left, window.left - margin),
    top: Math.max(box.top, window.top - margin),
    right: Math.min(box.right, window.right + margin),
    bottom: Math.min(box.bottom, window.bottom + margin),
  };
}

const scratchCanvasOf = memoize(
  (_: Pen, { surface, size }: { surface: Surface; size: Point }) => surface.makeCanvas(...size),
  (kept, { size }) => kept.width === size[0] && kept.height === size[1],
);

/** Paints on a clear canvas, where erasing spares what lies beneath, and then lays that over the map. */
export function onScratchCanvas(surface: Surface, board: Board, paint: (brush: Brush) => void, opacity = 1): void {
  const { context, view } = surface;
  const [width, height] = [view.width, view.height].map((side) => Math.ceil(side * (view.pixelRatio ?? 1)));
  if (width < 1 || height < 1) return;
  const scratch = scratchCanvasOf(context, { surface, size: [width, height] });
  const pen = scratch.getContext("2d") as Pen;
  pen.clearRect(0, 0, width, height);
  onMap({ ...surface, context: pen }, board, (brush) => {
    clipToMap(brush);
    paint(brush);
  });
  keepingState(context, () => {
    context.resetTransform();
    context.globalAlpha = opacity;
    context.drawImage(drawable(scratch), 0, 0);
  });
}

const tilesOf = memoize((_: Pen) => new Map<string, CanvasPattern>());

/** A repeating square tile, painted once for each context and name. */
export function tileOf({ context, makeCanvas }: Surface, name: string, side: number, paint: (pen: Pen) => void) {
  const byName = tilesOf(context);
  let pattern = byName.get(name);
  if (!pattern) {
    const canvas = makeCanvas(side, side);
    paint(canvas.getContext("2d") as Pen);
    pattern = context.createPattern(drawable(canvas), "repeat") as CanvasPattern;
    byName.set(name, pattern);
  }
  return pattern;
}
