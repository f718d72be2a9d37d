// The painter on a canvas in Node. It is slow to load, so import it only when there is a picture to make.
import { createRequire } from "node:module";
import { type Canvas, createCanvas, GlobalFonts, loadImage } from "@napi-rs/canvas";
import { refuseFile } from "../formats/file-error.ts";
import { FONT } from "../render/pen.ts";
import { paintSheet, type SheetOptions } from "../render/sheet.ts";
import type { Offscreen, Picture } from "../render/surface.ts";
import type { Scene } from "../scene/scene.ts";

// The package brings its own lettering, since a server may have no fonts at all.
for (const weight of [400, 700]) {
  const file = `@fontsource/atkinson-hyperlegible/files/atkinson-hyperlegible-latin-${weight}-normal.woff2`;
  GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(file), FONT);
}

/** This canvas does all that the painter asks of a browser's, but its types are its own. */
export const makeCanvas = createCanvas as (width: number, height: number) => Canvas & Offscreen;

/** `file` is the one to blame if the bytes are no picture. */
export async function decodePicture(file: string, bytes: Uint8Array): Promise<Picture> {
  const image = await loadImage(bytes).catch(() => refuseFile(file, "the map's picture cannot be read: it must be a PNG, JPEG, WebP or AVIF image"));
  return image as typeof image & Picture;
}

export function renderPng(scene: Scene, options: SheetOptions): Promise<Buffer> {
  return paintSheet(makeCanvas, scene, options).encode("png");
}
