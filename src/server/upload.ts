// Files that were dropped on the page together. What one of them names is looked for among the others, never on disk.
import { blamingFile, refuseFile } from "../formats/file-error.ts";
import { openSceneFile } from "../formats/open.ts";
import { decodeSource } from "../formats/source.ts";
import { refuse } from "../rules/faults.ts";
import { checkPicture, dataUrlOf, isDataUrl } from "../scene/picture.ts";
import { createScene, reviseScene } from "../scene/scene.ts";
import { PER_SQUARE } from "../scene/units.ts";
import { type Bundle, bundleOf } from "./bundle.ts";
import { takePicture } from "./pictures/decode.ts";
import type { Imported } from "./protocol.ts";
import { picturesIn } from "./store/pictures.ts";

export interface Upload {
  readonly name: string;
  readonly bytes: Buffer;
}

export type Unpacked = Omit<Imported, "table"> & { readonly bundle?: Bundle };

/** A bare picture's longer side, until its grid is aligned. */
const SQUARES_ACROSS = 30;

const isPicture = ({ name, bytes }: Upload): boolean =>
  dataUrlOf(bytes.subarray(0, 24).toString("base64")) !== undefined || /\.(gif|bmp|tiff?|svg|avif|heic)$/i.test(name);

const titleOf = ({ name }: Upload): string => name.replace(/\.[^.]*$/, "");

/** Foundry writes a picture's path as a URL. */
function isNamed({ name }: Upload, path: string): boolean {
  const last = path.split(/[\\/]/).at(-1)?.toLowerCase();
  return [name, encodeURI(name), encodeURIComponent(name)].some((spelling) => spelling.toLowerCase() === last);
}

async function unpackPicture(upload: Upload): Promise<Unpacked> {
  const blank = createScene({ name: titleOf(upload), unit: "ft", size: [1, 1], picture: { src: "picture" } });
  const { width, height } = await takePicture(upload.bytes);
  const scale = (SQUARES_ACROSS * PER_SQUARE.ft) / Math.max(width, height);
  const scene = reviseScene(blank, { size: [width * scale, height * scale], grid: {} });
  return { format: "picture", notes: [], levels: [], bundle: await bundleOf(scene, () => upload.bytes) };
}

export async function unpack(uploads: readonly Upload[], level: string | undefined): Promise<Unpacked> {
  const pictures = uploads.filter(isPicture);
  for (const { name, bytes } of pictures) blamingFile(name, () => checkPicture(bytes));
  const [map, other] = uploads.filter((upload) => !pictures.includes(upload));
  if (other) refuseFile(other.name, `bring in one map at a time, and this came with \`${map.name}\``);
  if (!map) return pictures.length === 1 ? unpackPicture(pictures[0]) : refuse([], "Choose one map, or one picture.");

  const { scene, format, notes, levels } = await openSceneFile(decodeSource(map.name, map.bytes), { level });
  if (levels.length > 1 && level === undefined) return { format, notes: [], levels };
  const find = (path: string): Upload | undefined =>
    pictures.find(({ name }) => name === path) ?? pictures.find((picture) => isNamed(picture, path));
  // A picture that the file does not name can only be meant for the map.
  const named = picturesIn(scene.data).map((src) => (isDataUrl(src) ? undefined : find(src)));
  const spare = pictures.filter((picture) => !named.includes(picture));
  const own = scene.data.picture;
  const picture = spare.length === 1 && !(own && named[0]) ? { ...own, src: spare[0].name } : own;
  const titled = reviseScene(scene, { name: scene.data.name || titleOf(map), picture });
  const bundle = await bundleOf(titled, (path) => find(path)?.bytes);
  const lacking = bundle.missing.map((src) => `The picture "${src}" did not come with the file: drop it on the table.`);
  return { format, notes: [...notes, ...lacking], levels, bundle };
}
