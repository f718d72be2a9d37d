// Which of a table's map pictures a seat is told of.
import { type Game, sceneOf, type View } from "../../play/index.ts";
import { type LevelData, pictureOn } from "../../scene/index.ts";
import type { PlacedPicture, StoredPicture } from "../protocol.ts";
import type { Database } from "../store/database.ts";
import { findPicture } from "../store/pictures.ts";

/** The pictures of just those levels to which the view gives one. */
export type PicturesOf = (game: Game, view: View) => PlacedPicture[];

export function picturesAt(database: Database, table: string): PicturesOf {
  const found = new Map<string, StoredPicture | undefined>();
  return (game, { scene: known }) => {
    const scene = sceneOf(game);
    const listed: readonly Partial<LevelData>[] = known.levels ?? [{ picture: known.picture }];
    return listed.flatMap(({ id, picture: masked }) => {
      const level = scene.board.levels.find((each) => (id === undefined ? each.elevation === 0 : each.id === id));
      const picture = masked && level && pictureOn(scene, level);
      if (!picture) return [];
      const { src, rect = [0, 0, ...known.size] } = picture;
      if (!found.has(src)) found.set(src, findPicture(database, table, src));
      const stored = found.get(src);
      return stored ? { ...stored, ...(id && { level: id }), rect } : [];
    });
  };
}
