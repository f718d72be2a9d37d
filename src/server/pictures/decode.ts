import type { Image } from "@napi-rs/canvas";
import { checkPicture } from "../../index.ts";
import { refuse } from "../../rules/index.ts";
import { newId } from "../keys.ts";
import type { PictureFile } from "../store/pictures.ts";

/** In pixels. Browsers, and so most virtual tabletops, show no picture much larger than this. */
export const LONGEST_SIDE = 8192;

/** Only for bytes that `checkPicture` has passed. The canvas library is loaded when first needed. */
export async function decode(bytes: Buffer): Promise<Image> {
  return (await import("@napi-rs/canvas")).loadImage(bytes);
}

/** Checks a picture, and gives it a random name, which tells a seat nothing of its pixels or of its file. */
export async function takePicture(bytes: Buffer): Promise<PictureFile> {
  const { type } = checkPicture(bytes);
  const { loadImage } = await import("@napi-rs/canvas");
  const { width, height } = await loadImage(bytes).catch(() => refuse(["picture"], "is damaged: save it again"));
  return { src: `picture-${newId()}`, type: `image/${type}`, width, height, bytes };
}
