// Puts a level's picture together from its tiles.
import type { Image } from "@napi-rs/canvas";
import { blamingFile, type PictureTile, refuseFile, type TiledPicture } from "../../formats/index.ts";
import { checkPicture } from "../../index.ts";
import { base64Of, isDataUrl } from "../../scene/index.ts";
import { Recent } from "../recent.ts";
import { decode, LONGEST_SIDE } from "./decode.ts";

const WEBP_QUALITY = 92;
/** In pixels: the largest tile may be a small texture, stretched under finer ones. */
const LEAST_SIDE = 2048;
/** A map repeats a few files many times, and a large one is too dear to keep. */
const DECODED_KEPT = 8;

const areaOf = ({ rect }: PictureTile): number => rect[2] * rect[3];

/** A WebP, at least as sharp as the largest tile if it fits. `read` gives the bytes of a tile's file. */
export async function composePicture(
  { rect: [left, top, across, down], tiles }: TiledPicture,
  read: (src: string) => Promise<Buffer> | Buffer,
): Promise<Buffer> {
  const decoded = new Recent<Image>(DECODED_KEPT);
  const imageOf = async ({ src }: PictureTile): Promise<Image> => {
    const known = decoded.get(src);
    if (known) return known;
    const [bytes, file] = isDataUrl(src) ? [Buffer.from(base64Of(src), "base64"), "a tile"] : [await read(src), src];
    blamingFile(file, () => checkPicture(bytes));
    return decoded.set(
      src,
      await decode(bytes).catch(() => refuseFile(file, "this picture is damaged: save it again")),
    );
  };
  const largest = tiles.reduce((best, tile) => (areaOf(tile) > areaOf(best) ? tile : best));
  const sharpest = Math.max((await imageOf(largest)).width / largest.rect[2], LEAST_SIDE / Math.max(across, down));
  const scale = Math.min(sharpest, LONGEST_SIDE / Math.max(across, down));
  const [width, height] = [across, down].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = (await import("@napi-rs/canvas")).createCanvas(width, height);
  const pen = canvas.getContext("2d");
  pen.imageSmoothingQuality = "high";
  for (const tile of tiles) {
    const [x, y, wide, high] = tile.rect;
    const image = await imageOf(tile);
    pen.resetTransform();
    pen.scale(width / across, height / down);
    pen.translate(x + wide / 2 - left, y + high / 2 - top);
    pen.rotate((tile.rotation * Math.PI) / 180);
    pen.scale(tile.mirrored[0] ? -1 : 1, tile.mirrored[1] ? -1 : 1);
    pen.globalAlpha = tile.opacity;
    pen.drawImage(image, -wide / 2, -high / 2, wide, high);
  }
  return canvas.encode("webp", WEBP_QUALITY);
}
