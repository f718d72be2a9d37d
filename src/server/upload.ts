// Files that were dropped on the page together. What one of them names is looked for among the others, never on disk.
import { blamingFile, decodeSource, isPackFile, openSceneFile, refuseFile, type Source } from "../formats/index.ts";
import { checkPicture, createScene, reviseScene } from "../index.ts";
import { refuse } from "../rules/index.ts";
import { dataUrlOf, PER_SQUARE } from "../scene/index.ts";
import { type GameWithPictures, newGame, newGameWithPictures } from "./game-with-pictures.ts";
import { composePicture } from "./pictures/compose.ts";
import { takePicture } from "./pictures/decode.ts";
import { fileNamed, matchPictures } from "./pictures/given.ts";
import type { Imported } from "./protocol.ts";

export interface Upload {
  readonly name: string;
  readonly bytes: Buffer;
}

export type Unpacked = Omit<Imported, "table"> & { readonly newTable: GameWithPictures };

/** A bare picture's longer side, until its grid is aligned. */
const SQUARES_ACROSS = 30;

const isPicture = ({ name, bytes }: Upload): boolean =>
  dataUrlOf(bytes.subarray(0, 30).toString("base64")) !== undefined || /\.(gif|bmp|tiff?|svg|avif|heic)$/i.test(name);

const titleOf = ({ name }: Pick<Upload, "name">): string => name.replace(/\.[^.]*$/, "");

const namesOf = (files: readonly Pick<Upload, "name">[]): string[] => files.map(({ name }) => name);

async function unpackPicture(upload: Upload): Promise<Unpacked> {
  const picture = await takePicture(upload.bytes);
  const { src, width, height } = picture;
  const size = [width, height].map((side) => (side / Math.max(width, height)) * SQUARES_ACROSS * PER_SQUARE.ft);
  const scene = createScene({ name: titleOf(upload), unit: "ft", size, grid: {}, picture: { src } });
  return { format: "picture", notes: [], levels: [], newTable: { game: newGame(scene), pictures: [picture] } };
}

/** Those of the files that are no rule packs. A drop gives them in no order, so they go by name. */
async function mapsAmong(texts: readonly Source[]): Promise<Source[]> {
  if (texts.length === 1) return [...texts];
  const arePacks = await Promise.all(texts.map(isPackFile));
  const maps = texts.filter((_, i) => !arePacks[i]);
  return maps.length > 0 ? maps.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true })) : [texts[0]];
}

export async function unpack(uploads: readonly Upload[], level: string | undefined): Promise<Unpacked> {
  const pictures = uploads.filter(isPicture);
  for (const { name, bytes } of pictures) blamingFile(name, () => checkPicture(bytes));
  const texts = uploads.filter((upload) => !isPicture(upload)).map(({ name, bytes }) => decodeSource(name, bytes));
  if (texts.length === 0)
    return pictures.length === 1 ? unpackPicture(pictures[0]) : refuse([], "Choose one map, or one picture.");

  const maps = await mapsAmong(texts);
  const unlisted = new Set(texts.filter((text) => !maps.includes(text)));
  const readPack = async (name: string): Promise<Source> => {
    const file = fileNamed(namesOf(texts), name);
    const pack =
      texts.find((text) => text.name === file) ??
      refuseFile(maps[0].name, `this needs the pack \`${name}\`: choose both files at once`);
    unlisted.delete(pack);
    return pack;
  };
  const opened = await openSceneFile(maps, { level, readPack });
  const { scene, notes, files, tiled } = await matchPictures(opened, namesOf(pictures));
  const bytesOf = (src: string): Buffer | undefined => pictures.find(({ name }) => name === files.get(src))?.bytes;
  const title = (maps.length > 1 && opened.level?.name) || titleOf(maps[0]);
  const newTable = await newGameWithPictures(reviseScene(scene, { name: scene.data.name || title }), (src) => {
    const picture = tiled.get(src);
    return picture ? composePicture(picture, (tile) => bytesOf(tile) as Buffer) : bytesOf(src);
  });
  const leftOut = [
    ...newTable.missing.map(
      (src) => `The picture "${src}" did not come with the file: add it, or choose both at once.`,
    ),
    ...[...unlisted].map(({ name }) => `The scene does not list the pack "${name}": drop it on the table to use it.`),
  ];
  return { format: opened.format, notes: [...opened.notes, ...notes, ...leftOut], levels: opened.levels, newTable };
}
