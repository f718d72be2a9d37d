// Files that were dropped on the page together. What one of them names is looked for among the others, never on disk.
import { blamingFile, decodeSource, isPackFile, openSceneFile, refuseFile, type Source } from "../formats/index.ts";
import { checkPicture, createScene, reviseScene, type SceneData } from "../index.ts";
import { refuse } from "../rules/index.ts";
import { dataUrlOf, isDataUrl, PER_SQUARE, picturesIn } from "../scene/index.ts";
import { type GameWithPictures, newGame, newGameWithPictures } from "./game-with-pictures.ts";
import { takePicture } from "./pictures/decode.ts";
import type { Imported } from "./protocol.ts";

export interface Upload {
  readonly name: string;
  readonly bytes: Buffer;
}

export type Unpacked = Omit<Imported, "table"> & { readonly newTable?: GameWithPictures };

/** A bare picture's longer side, until its grid is aligned. */
const SQUARES_ACROSS = 30;

const isPicture = ({ name, bytes }: Upload): boolean =>
  dataUrlOf(bytes.subarray(0, 24).toString("base64")) !== undefined || /\.(gif|bmp|tiff?|svg|avif|heic)$/i.test(name);

const titleOf = ({ name }: Pick<Upload, "name">): string => name.replace(/\.[^.]*$/, "");

/** Foundry writes a picture's path as a URL. */
function isNamed({ name }: Pick<Upload, "name">, path: string): boolean {
  const last = path.split(/[\\/]/).at(-1)?.toLowerCase();
  return [name, encodeURI(name), encodeURIComponent(name)].some((spelling) => spelling.toLowerCase() === last);
}

async function unpackPicture(upload: Upload): Promise<Unpacked> {
  const picture = await takePicture(upload.bytes);
  const { src, width, height } = picture;
  const size = [width, height].map((side) => (side / Math.max(width, height)) * SQUARES_ACROSS * PER_SQUARE.ft);
  const scene = createScene({ name: titleOf(upload), unit: "ft", size, grid: {}, picture: { src } });
  return { format: "picture", notes: [], levels: [], newTable: { game: newGame(scene), pictures: [picture] } };
}

function findAmong<File extends Pick<Upload, "name">>(files: readonly File[], path: string): File | undefined {
  return files.find(({ name }) => name === path) ?? files.find((file) => isNamed(file, path));
}

/** A lone picture that the scene does not name can only be meant for the map. */
function mapPicture(data: SceneData, pictures: readonly Upload[]): SceneData["picture"] {
  const named = (src: string): Upload | undefined => (isDataUrl(src) ? undefined : findAmong(pictures, src));
  if (data.picture && named(data.picture.src)) return data.picture;
  const used = picturesIn(data).map(named);
  const spare = pictures.filter((picture) => !used.includes(picture));
  return spare.length === 1 ? { ...(data.picture ?? { rect: data.pictureRect }), src: spare[0].name } : data.picture;
}

/** The one of the files that is no rule pack. */
async function mapAmong(texts: readonly Source[]): Promise<Source> {
  if (texts.length === 1) return texts[0];
  const arePacks = await Promise.all(texts.map(isPackFile));
  const [map = texts[0], other] = texts.filter((_, i) => !arePacks[i]);
  return other ? refuseFile(other.name, `bring in one map at a time, and this came with \`${map.name}\``) : map;
}

export async function unpack(uploads: readonly Upload[], level: string | undefined): Promise<Unpacked> {
  const pictures = uploads.filter(isPicture);
  for (const { name, bytes } of pictures) blamingFile(name, () => checkPicture(bytes));
  const texts = uploads.filter((upload) => !isPicture(upload)).map(({ name, bytes }) => decodeSource(name, bytes));
  if (texts.length === 0)
    return pictures.length === 1 ? unpackPicture(pictures[0]) : refuse([], "Choose one map, or one picture.");

  const map = await mapAmong(texts);
  const unlisted = new Set(texts.filter((text) => text !== map));
  const readPack = async (name: string): Promise<Source> => {
    const pack =
      findAmong(texts, name) ?? refuseFile(map.name, `this needs the pack \`${name}\`: choose both files at once`);
    unlisted.delete(pack);
    return pack;
  };
  const { scene, format, notes, levels } = await openSceneFile(map, { level, readPack });
  if (levels.length > 1 && level === undefined) return { format, notes: [], levels };
  const titled = reviseScene(scene, {
    name: scene.data.name || titleOf(map),
    picture: mapPicture(scene.data, pictures),
  });
  const newTable = await newGameWithPictures(titled, (path) => findAmong(pictures, path)?.bytes);
  const leftOut = [
    ...newTable.missing.map(
      (src) => `The picture "${src}" did not come with the file: add it, or choose both at once.`,
    ),
    ...[...unlisted].map(({ name }) => `The scene does not list the pack "${name}": drop it on the table to use it.`),
  ];
  return { format, notes: [...notes, ...leftOut], levels, newTable };
}
