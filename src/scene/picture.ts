// A map's picture, judged by its header alone: nothing is decoded until its size is known to be safe.
import { type Path, refuse } from "../rules/faults.ts";
import type { Level } from "./levels.ts";
import { keepWithin } from "./limits.ts";
import type { Scene } from "./scene.ts";
import type { SceneData } from "./schema.ts";

export interface PictureHeader {
  readonly type: "png" | "jpeg" | "webp" | "avif";
  readonly width: number;
  readonly height: number;
}

type Size = readonly [width: number, height: number];

function jpegSize(view: DataView): Size | undefined {
  for (let at = 2; at + 9 <= view.byteLength && view.getUint8(at) === 0xff; ) {
    const marker = view.getUint8(at + 1);
    const startsFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (startsFrame) return [view.getUint16(at + 7), view.getUint16(at + 5)];
    at += marker === 0xff ? 1 : 2 + view.getUint16(at + 2);
  }
  return undefined;
}

function webpSize(view: DataView, chunk: string): Size {
  const bits = (byte: number, skip: number, count: number): number =>
    (view.getUint32(byte, true) >>> skip) & (2 ** count - 1);
  if (chunk === "VP8X") return [bits(23, 8, 24) + 1, bits(26, 8, 24) + 1];
  return chunk === "VP8L" ? [bits(21, 0, 14) + 1, bits(21, 14, 14) + 1] : [bits(26, 0, 14), bits(26, 16, 14)];
}

/** The largest of the images that its `meta` box describes: the others are tiles of it, or thumbnails. */
function avifSize(view: DataView): Size | undefined {
  let largest: Size | undefined;
  for (let at = 0; at + 20 <= view.byteLength; ) {
    const box = String.fromCharCode(...[4, 5, 6, 7].map((i) => view.getUint8(at + i)));
    const size = [view.getUint32(at + 12), view.getUint32(at + 16)] as const;
    if (box === "ispe" && (!largest || size[0] * size[1] > largest[0] * largest[1])) largest = size;
    at += box === "meta" ? 12 : box === "iprp" || box === "ipco" ? 8 : view.getUint32(at) || Infinity;
  }
  return largest;
}

function typeOf(start: string): PictureHeader["type"] | undefined {
  if (start.startsWith("\x89PNG")) return "png";
  if (start.startsWith("\xff\xd8\xff")) return "jpeg";
  if (/^.{4}ftyp(.{4})*avi[fs]/s.test(start)) return "avif";
  return start.startsWith("RIFF") && start.startsWith("WEBP", 8) ? "webp" : undefined;
}

function headerOf(bytes: Uint8Array, path: Path): PictureHeader | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 30));
  const type = typeOf(start);
  if (!type || bytes.length < 30) return undefined;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const size =
    type === "png"
      ? [view.getUint32(16), view.getUint32(20)]
      : type === "webp"
        ? webpSize(view, start.slice(12, 16))
        : (type === "avif" ? avifSize : jpegSize)(view);
  if (!size) return undefined;
  keepWithin("picturePixels", size[0] * size[1], path, `pixels (${size.join(" × ")})`);
  return { type, width: size[0], height: size[1] };
}

/** Call this before decoding a picture. It refuses one of another kind, or with too many pixels. */
export function checkPicture(bytes: Uint8Array, path: Path = ["picture"]): PictureHeader {
  return (
    headerOf(bytes, path) ?? refuse(path, "is not a PNG, JPEG or WebP picture, nor an AVIF: save it as one of those")
  );
}

export function isDataUrl(src: string): boolean {
  return /^data:/i.test(src);
}

export function base64Of(dataUrl: string): string {
  const start = /^data:[^,]{0,100};base64,/i.exec(dataUrl)?.[0];
  if (!start) refuse(["picture"], "a data URL must start like `data:image/png;base64,`");
  return dataUrl.slice(start.length);
}

/** The first bytes of some base64, a character for each. */
function openingOf(base64: string, characters: number): string {
  const digits = base64.slice(0, characters).replace(/[^A-Za-z0-9+/]/g, "");
  return atob(digits.slice(0, digits.length - (digits.length % 4)));
}

/** `undefined` if this is not the base64 of a picture. */
export function dataUrlOf(base64: string): string | undefined {
  const type = typeOf(openingOf(base64, 40));
  return type && `data:image/${type};base64,${base64}`;
}

/** Room for the notes that a camera or an editor puts before a JPEG's size. */
const HEADER_CHARACTERS = 200_000;

/** Refuses a data URL whose header shows too many pixels. Whoever reads a picture from a file checks that. */
export function checkPictureSource(src: string): void {
  if (!isDataUrl(src)) return;
  const opening = openingOf(base64Of(src), HEADER_CHARACTERS);
  const bytes = new Uint8Array(opening.length).map((_, i) => opening.charCodeAt(i));
  headerOf(bytes, ["picture"]);
}

export type PictureData = NonNullable<SceneData["picture"]>;

/** The scene's own `picture` is that of the first level. */
export function pictureOn({ data, board }: Scene, { id }: Level): PictureData | undefined {
  return (
    data.levels?.find((level) => level.id === id)?.picture ?? (id === board.firstLevel.id ? data.picture : undefined)
  );
}

/** The scene with this picture on a level, by default the first. It lies where the old one did, unless it has a `rect`. */
export function withPictureOn(
  scene: SceneData,
  id: string | undefined,
  src: string,
  rect?: PictureData["rect"],
): SceneData {
  const { levels } = scene;
  const placed = (old: PictureData | undefined): PictureData => ({
    src,
    rect: rect ?? (old ? old.rect : scene.pictureRect),
  });
  const listed = Array.isArray(levels) ? levels : [];
  const level = id === undefined ? listed[0] : listed.find((each) => each.id === id);
  if (!level || (level === listed[0] && !level.picture)) return { ...scene, picture: placed(scene.picture) };
  return {
    ...scene,
    levels: listed.map((each) => (each === level ? { ...each, picture: placed(each.picture) } : each)),
  };
}

/** The scene with the `src` of each picture, a level's or a creature's, replaced. `undefined` takes the picture away. */
export function withPictures(scene: SceneData, replace: (src: string) => string | undefined): SceneData {
  const replaced = (picture: PictureData | undefined): PictureData | undefined => {
    const src = picture && replace(picture.src);
    return src === undefined ? undefined : { ...picture, src };
  };
  const { levels } = scene;
  return {
    ...scene,
    picture: replaced(scene.picture),
    ...(levels?.some(({ picture }) => picture) && {
      levels: levels.map((level) => (level.picture ? { ...level, picture: replaced(level.picture) } : level)),
    }),
    creatures: scene.creatures?.map((creature) =>
      creature.picture === undefined ? creature : { ...creature, picture: replace(creature.picture) },
    ),
  };
}

export function picturesIn(scene: SceneData): string[] {
  const maps = [scene, ...(scene.levels ?? [])].map(({ picture }) => picture?.src);
  const named = [...maps, ...(scene.creatures ?? []).map(({ picture }) => picture)];
  return [...new Set(named.filter((src) => src !== undefined))];
}
