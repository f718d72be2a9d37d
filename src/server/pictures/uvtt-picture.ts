import type { UvttPicture } from "../../formats/index.ts";
import { checkPicture, type Scene } from "../../index.ts";

/** In pixels. Browsers, and so most virtual tabletops, show no picture much larger than this. */
const LONGEST_SIDE = 8192;
const USUAL_PIXELS_PER_SQUARE = 100;

/** The picture's pixels to a square, across and down. */
function pixelsPerSquareOf({ data, board }: Scene, bytes: Buffer): number[] {
  const { width, height } = checkPicture(bytes);
  const sides = data.picture?.rect?.slice(2) ?? data.size;
  return [width, height].map((pixels, axis) => pixels / (sides[axis] / board.scale));
}

/**
 * The scene's own picture where that fits the map exactly. Otherwise one is painted, over it if there is one.
 * `file` is the one to blame if the bytes are no picture.
 */
export async function uvttPictureOf(scene: Scene, bytes: Buffer | undefined, file: string): Promise<UvttPicture> {
  const { data, board } = scene;
  const [across, down] = bytes ? pixelsPerSquareOf(scene, bytes) : [USUAL_PIXELS_PER_SQUARE];
  const fillsMap = [0, 0, ...data.size].every((length, i) => length === (data.picture?.rect?.[i] ?? length));
  if (bytes && fillsMap && across === down && Number.isInteger(across))
    return { base64: bytes.toString("base64"), pixelsPerSquare: across };

  const { decodePicture, renderMapPng } = await import("./png.ts");
  const fitting = Math.min(across, LONGEST_SIDE / Math.max(board.bounds.right, board.bounds.bottom));
  const zoom = fitting >= 1 ? Math.round(fitting) : fitting;
  const picture = bytes && (await decodePicture(file, bytes));
  const png = await renderMapPng(scene, zoom, { picture, grid: false, tracing: false, secrets: false });
  return { base64: png.toString("base64"), pixelsPerSquare: zoom };
}
