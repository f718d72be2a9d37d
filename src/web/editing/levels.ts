// Edits to a scene's list of levels.
import type { Scene, SceneData } from "../../index.ts";
import { coversWholeMap, type Level, type LevelData, lengthInUnits, type PictureData } from "../../scene/index.ts";
import type { Edit } from "../game-master-page/table.ts";
import { unusedName } from "../ui/wording.ts";

/** In squares: how far a new level lies from the last. */
const STOREY = 2;

/** A flat scene lists none. Its one level keeps its id, by which the sides remember it. */
export function listedLevels({ data, board }: Scene): readonly LevelData[] {
  return data.levels ?? [{ id: board.firstLevel.id, name: "Ground", elevation: 0 }];
}

/** A level above all the others, or with `by` -1 below them. */
export function newLevel(scene: Scene, by: 1 | -1): LevelData {
  const { board } = scene;
  const listed = listedLevels(scene);
  const last = board.levels[by > 0 ? board.levels.length - 1 : 0];
  const stem = by > 0 ? "Upper floor" : "Cellar";
  return {
    id: unusedName(new Set(listed.map(({ id }) => id)), stem.toLowerCase().replace(" ", "-"), "-"),
    name: unusedName(new Set(listed.map(({ id, name = id }) => name)), stem, " "),
    elevation: lengthInUnits(board, last.elevation + by * STOREY),
  };
}

export const addingLevel = (scene: Scene, level: LevelData): Edit => ({
  set: { levels: [...listedLevels(scene), level] },
});

export const changingLevel = (scene: Scene, id: string, fields: Partial<LevelData>): Edit => ({
  set: { levels: listedLevels(scene).map((level) => (level.id === id ? { ...level, ...fields } : level)) },
});

/**
 * The scene's data with another level listed first. What belonged to the old one only because it was first, things and
 * picture, now says so.
 */
export function withFirstLevel(scene: Scene, { id }: Level): Scene["data"] {
  const { data } = scene;
  const [first, ...others] = listedLevels(scene);
  if (first.id === id) return data;
  const levels = [{ ...first, picture: first.picture ?? data.picture }, ...others];
  const pinned = <Data extends { level?: string | undefined }>(entry: Data): Data =>
    entry.level === undefined ? { ...entry, level: first.id } : entry;
  return {
    ...data,
    levels: [...levels.filter((level) => level.id === id), ...levels.filter((level) => level.id !== id)],
    picture: undefined,
    terrain: data.terrain.map((piece) => (coversWholeMap(piece) ? piece : pinned(piece))),
    lights: data.lights.map(pinned),
    creatures: data.creatures.map(pinned),
  };
}

/** The fields that `withFirstLevel` changes, besides the lists. */
export const levelFieldsOf = ({ levels, picture }: SceneData): Edit["set"] => ({ levels, picture: picture ?? null });

type LevelFields = Pick<NonNullable<Edit["set"]>, "levels" | "picture">;

/** The fields that give a level this picture, or none. It goes where the level's old one was written. */
export function settingPicture(scene: Scene, { id }: Level, picture: PictureData | undefined): LevelFields {
  const [first] = listedLevels(scene);
  const { levels } = changingLevel(scene, id, { picture }).set ?? {};
  if (id !== first.id) return { levels };
  return first.picture ? { levels, picture: null } : { picture: picture ?? null };
}

/** The fields that keep every picture where it lies, when by default it would stretch with the map. */
export function pinningPictures({ size, picture, levels }: SceneData): Pick<SceneData, "picture" | "levels"> {
  const pinned = (each: PictureData | undefined): PictureData | undefined =>
    each && { ...each, rect: each.rect ?? [0, 0, ...size] };
  return {
    picture: pinned(picture),
    ...(levels && { levels: levels.map((level) => ({ ...level, picture: pinned(level.picture) })) }),
  };
}
