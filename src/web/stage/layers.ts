// Each layer is a canvas of its own, so painting one costs the others nothing.

import { useLayoutEffect, useRef } from "react";
import { type Brush, onMap } from "../../render/index.ts";
import type { Board } from "../../scene/index.ts";
import { useLatest } from "../ui/latest.ts";
import { createStore, type Readable } from "../ui/store.ts";
import { type Camera, camera } from "./camera.ts";

/** From the bottom up. A layer may take any number between. */
export const ORDER = {
  map: 0,
  light: 10,
  heat: 20,
  vision: 30,
  reach: 40,
  creatures: 50,
  lines: 60,
  tool: 70,
} as const;

/** The pen comes with a clear canvas, and draws in squares. The painters of `render/` take `brush.surface`. */
export type Paint = (brush: Brush) => void;

export interface LayerOptions {
  readonly order: number;
  /** Dear to paint: while the camera moves it is shifted and stretched, and painted again once that rests. */
  readonly still?: boolean;
  /** Stores that `paint` reads. A change in one paints the layer again, with no render. */
  readonly watch?: readonly Readable<unknown>[];
  /** Given this, a render paints the layer again only if one of these values has changed. */
  readonly restsOn?: readonly unknown[];
}

/** The stage puts this in the page. */
export const canvases = document.createElement("div");
canvases.className = "layers";

/** A canvas does not wait for a typeface, so each is painted again when one arrives. */
export const typefaces = createStore(0);
document.fonts.addEventListener("loadingdone", () => typefaces.set(typefaces.get() + 1));

export const stagedBoard = createStore<Board | undefined>(undefined);

/** A still layer reaches past the screen by this share of it, so that a short pan shows no blank. */
const OVERHANG = 0.15;
const REST_MS = 90;
/** In a long pan, a still layer that no longer fills the screen is painted at most this often. */
const CATCH_UP_MS = 220;
/** Tablets refuse a canvas of more than 4096 × 4096. */
const MOST_PIXELS = 16e6;

function widened(view: Camera, share: number): Camera {
  const [dx, dy] = [Math.round(view.width * share), Math.round(view.height * share)];
  return { ...view, x: view.x + dx, y: view.y + dy, width: view.width + 2 * dx, height: view.height + 2 * dy };
}

export const makeCanvas = (width: number, height: number): HTMLCanvasElement =>
  Object.assign(document.createElement("canvas"), { width, height });

function paintCanvas(canvas: HTMLCanvasElement, { zoom, ...view }: Camera, board: Board, paint: Paint): void {
  const pixelRatio = Math.min(devicePixelRatio, 2, Math.sqrt(MOST_PIXELS / (view.width * view.height)));
  const [width, height] = [Math.round(view.width * pixelRatio), Math.round(view.height * pixelRatio)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  Object.assign(canvas.style, { width: `${view.width}px`, height: `${view.height}px` });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.clearRect(0, 0, width, height);
  onMap({ context, makeCanvas, view: { ...view, scale: zoom / board.scale, pixelRatio } }, board, paint);
}

/** Lays what was painted for one view over another, and tells whether it fills the screen. */
function place(canvas: HTMLCanvasElement, painted: Camera, view: Camera): boolean {
  const scale = view.zoom / painted.zoom;
  const [x, y] = [view.x - painted.x * scale, view.y - painted.y * scale];
  canvas.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  return x <= 0 && y <= 0 && x + painted.width * scale >= view.width && y + painted.height * scale >= view.height;
}

interface CanvasLayer {
  repaint(): void;
  remove(): void;
}

function addLayer({ order, still, watch = [] }: LayerOptions, paint: Paint): CanvasLayer {
  const canvas = canvases.appendChild(document.createElement("canvas"));
  canvas.style.zIndex = String(order);
  let painted: Camera | undefined;
  let paintedAt = 0;
  let frame = 0;
  let rest = 0;

  const repaint = (): void => {
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      const view = camera.get();
      const board = stagedBoard.get();
      if (!board || view.width === 0 || view.height === 0) return;
      painted = widened(view, still ? OVERHANG : 0);
      paintCanvas(canvas, painted, board, paint);
      place(canvas, painted, view);
      paintedAt = performance.now();
    });
  };
  const follow = (): void => {
    clearTimeout(rest);
    const fills = painted !== undefined && place(canvas, painted, camera.get());
    if (!still || (!fills && performance.now() - paintedAt > CATCH_UP_MS)) repaint();
    else rest = window.setTimeout(repaint, REST_MS);
  };
  repaint();
  const stops = [
    camera.subscribe(follow),
    ...[stagedBoard, typefaces, ...watch].map((store) => store.subscribe(repaint)),
  ];
  return {
    repaint,
    remove() {
      for (const stop of stops) stop();
      cancelAnimationFrame(frame);
      clearTimeout(rest);
      canvas.remove();
      // Safari frees a canvas's memory only when it is emptied.
      canvas.width = 0;
    },
  };
}

/** Shows a layer while the component is shown and `paint` is given. Each render paints it again, in the next frame. */
export function useLayer(options: LayerOptions, paint: Paint | undefined): void {
  const latest = useLatest({ options, paint });
  const layer = useRef<CanvasLayer>(undefined);
  const restedOn = useRef(options.restsOn);
  const shown = paint !== undefined;
  useLayoutEffect(() => {
    if (!shown) return;
    layer.current = addLayer(latest.current.options, (brush) => latest.current.paint?.(brush));
    return layer.current.remove;
  }, [shown, latest]);
  useLayoutEffect(() => {
    const [before, now] = [restedOn.current, options.restsOn];
    restedOn.current = now;
    if (shown && !(now?.length === before?.length && now?.every((value, i) => value === before?.[i])))
      layer.current?.repaint();
  });
}
