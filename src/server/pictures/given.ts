// Matches the picture files that came with a map to its levels, creatures and tiles.
import type { OpenedScene, TiledPicture } from "../../formats/index.ts";
import { reviseScene, type Scene, type SceneData } from "../../index.ts";
import { foldName } from "../../rules/index.ts";
import { isDataUrl, type Level, pictureOn, picturesIn, withPictureOn } from "../../scene/index.ts";

export interface MatchedPictures {
  /** With the pictures that were given for its levels, and those that are made of tiles. */
  readonly scene: Scene;
  readonly notes: readonly string[];
  /** The file that each `src` stands for, if it was found. */
  readonly files: ReadonlyMap<string, string>;
  /** What each `src` that is made of tiles stands for. It lists only the tiles that were found. */
  readonly tiled: ReadonlyMap<string, TiledPicture>;
}

const MOST_NAMED = 5;

const lastPartOf = (path: string): string => foldName(path.split(/[\\/]/).at(-1) ?? "");
const stemOf = (path: string): string => lastPartOf(path).replace(/\.[^.]*$/, "");
const wordsOf = (text: string): string => ` ${foldName(text).replace(/[^\p{L}\p{N}]+/gu, " ")} `;

/** The one of the files that a scene means by a path. Foundry writes that as a URL. */
export function fileNamed(files: readonly string[], path: string, spell = lastPartOf): string | undefined {
  const last = (file: string): string => file.split(/[\\/]/).at(-1) ?? "";
  const spellings = (file: string): string[] => [file, encodeURI(last(file)), encodeURIComponent(last(file))];
  return files.find((file) => file === path) ?? files.find((file) => spellings(file).map(spell).includes(spell(path)));
}

function listOf(names: readonly string[]): string {
  const listed = names.slice(0, MOST_NAMED).map((name) => `"${name}"`);
  return `${listed.join(", ")}${names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : ""}`;
}

/** The level that a file is named after. Of two, such as "Hall" and "Upper hall", the longer name counts. */
function levelNamedBy(file: string, levels: readonly Level[]): Level | undefined {
  const named = levels.filter(({ id, name }) =>
    [id, name].some((each) => wordsOf(stemOf(file)).includes(wordsOf(each))),
  );
  return named.sort((a, b) => b.name.length - a.name.length)[0];
}

/** `given` are the files that the user chose. `findElsewhere` may find one that is not among them. */
export async function matchPictures(
  { scene, tiledPictures = [] }: OpenedScene,
  given: readonly string[],
  findElsewhere: (src: string) => Promise<string | undefined> = async () => undefined,
): Promise<MatchedPictures> {
  const files = new Map<string, string>();
  const wanted = [...picturesIn(scene.data), ...tiledPictures.flatMap(({ tiles }) => tiles.map(({ src }) => src))];
  for (const src of new Set(wanted.filter((src) => !isDataUrl(src)))) {
    // A picture that was saved again in another format keeps the rest of its name.
    const file = fileNamed(given, src) ?? fileNamed(given, src, stemOf) ?? (await findElsewhere(src));
    if (file !== undefined) files.set(src, file);
  }
  const isFound = ({ src }: { src: string }): boolean => files.has(src) || isDataUrl(src);

  const { levels, firstLevel } = scene.board;
  let data: SceneData = scene.data;
  const settled = new Set(levels.filter((level) => files.has(pictureOn(scene, level)?.src ?? "")));
  const tiled = new Map<string, TiledPicture>();
  const lacking = new Map<Level, string[]>();
  for (const picture of tiledPictures) {
    const level = levels.find(({ id }) => id === picture.level) ?? firstLevel;
    if (settled.has(level)) continue;
    lacking.set(
      level,
      picture.tiles.flatMap((tile) => (isFound(tile) ? [] : tile.src)),
    );
    const tiles = picture.tiles.filter(isFound);
    if (tiles.length === 0) continue;
    const src = `tiles of ${level.id}`;
    tiled.set(src, { ...picture, tiles });
    data = withPictureOn(data, picture.level, src, [...picture.rect]);
    settled.add(level);
  }

  const used = new Set(files.values());
  const spare = given.filter((file) => !used.has(file));
  const unused = spare.filter((file) => {
    // A lone picture that names no level can only be meant for the first.
    const level = (levels.length > 1 && levelNamedBy(file, levels)) || (spare.length === 1 && firstLevel);
    if (!level || settled.has(level)) return true;
    data = withPictureOn(data, level === firstLevel ? undefined : level.id, file);
    files.set(file, file);
    settled.add(level);
    lacking.delete(level);
    return false;
  });

  const missing = [...new Set([...lacking.values()].flat())];
  const notes = [
    ...(missing.length > 0
      ? [`Tiles are left out of the picture, as their files are missing: ${listOf(missing)}.`]
      : []),
    ...(unused.length > 0 ? [`The map has no place for these pictures, which are left out: ${listOf(unused)}.`] : []),
  ];
  return { scene: data === scene.data ? scene : reviseScene(scene, data), notes, files, tiled };
}
