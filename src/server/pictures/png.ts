// The painter on a canvas in Node. It is slow to load, so import it only when there is a picture to make.
import { createRequire } from "node:module";
import { type Canvas, createCanvas, GlobalFonts, loadImage } from "@napi-rs/canvas";
import { refuseFile } from "../../formats/index.ts";
import type { Scene } from "../../index.ts";
import {
  FONTS,
  type MapOptions,
  type Pen,
  type Picture,
  paintMap,
  paintSheet,
  type SheetOptions,
} from "../../render/index.ts";

// The package brings its own lettering, since a server may have no fonts at all.
for (const [weight, name] of Object.entries(FONTS)) {
  const file = `@fontsource/figtree/files/figtree-latin-${weight}-normal.woff2`;
  GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(file), name);
}

const makeCanvas = (width: number, height: number): Canvas => createCanvas(width, height);

/** `file` is the one to blame if the bytes are no picture. */
export function decodePicture(file: string, bytes: Uint8Array): Promise<Picture> {
  return loadImage(bytes).catch(() =>
    refuseFile(file, "the map's picture cannot be read: it must be an AVIF, PNG, JPEG or WebP image, and whole"),
  );
}

export function renderPng(scene: Scene, options: SheetOptions): Promise<Buffer> {
  return paintSheet(makeCanvas, scene, options).encode("png");
}

/** The ground alone, without light or creatures, at `zoom` pixels to a square. */
export function renderMapPng(scene: Scene, zoom: number, options: MapOptions): Promise<Buffer> {
  const { bounds, scale } = scene.board;
  const [width, height] = [bounds.right, bounds.bottom].map((side) => Math.max(1, Math.round(side * zoom)));
  const canvas = makeCanvas(width, height);
  const view = { scale: zoom / scale, x: 0, y: 0, width, height };
  paintMap({ context: canvas.getContext("2d") as unknown as Pen, view, makeCanvas }, scene, options);
  return canvas.encode("png");
}
