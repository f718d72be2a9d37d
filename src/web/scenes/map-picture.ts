import type { Level } from "../../scene/index.ts";
import { pictureOn } from "../../scene/index.ts";
import { settingPicture } from "../editing/levels.ts";
import type { OpenTable } from "../game-master-page/table.ts";
import { showLevel, shownLevel } from "../stage/level.ts";
import { choosePicture, unaligned } from "./importing.ts";

/** A picture whose proportions are within this share of the map's was made for it. */
const SAME_SHAPE = 0.02;

/** Lays a picture under a level of the open scene, and shows it. One of another shape than the map is laid across it, and then aligned. */
export async function setMapPicture(
  table: OpenTable,
  file?: File,
  level = shownLevel(table.scene.board),
): Promise<boolean> {
  const stored = await choosePicture(table, file);
  if (!stored) return false;
  const { src, width, height } = stored;
  const now = table.sceneNow();
  const { pictureRect, size } = now.data;
  // The pictures of a house's levels mostly lie on one another.
  const [picture] = [level, ...now.board.levels].flatMap((each) => pictureOn(now, each) ?? []);
  const rect = picture ? picture.rect : pictureRect;
  const [, , across, down] = rect ?? [0, 0, ...size];
  const fits = Math.abs(across / down / (width / height) - 1) < SAME_SHAPE;
  const scale = Math.min(size[0] / width, size[1] / height);
  const done = await table.edit((scene) => ({
    set: settingPicture(scene, level, { src, rect: fits ? rect : [0, 0, width * scale, height * scale] }),
  }));
  if (done) showLevel(level);
  if (done && !fits && table.sceneNow().data.grid) unaligned.set(table.id);
  return done;
}

export function removeMapPicture({ edit }: OpenTable, level: Level): Promise<boolean> {
  return edit((scene) => {
    const picture = pictureOn(scene, level);
    return picture && { set: { ...settingPicture(scene, level, undefined), pictureRect: picture.rect ?? null } };
  });
}
