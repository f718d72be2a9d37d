// Each level's picture: its background, or else the tiles that it is built of.
import { DEGREE } from "../../geometry/point.ts";
import { isDataUrl } from "../../scene/picture.ts";
import type { SceneData } from "../../scene/schema.ts";
import { tidy } from "../importing.ts";
import type { PictureTile } from "../reading.ts";
import type { FoundryContext } from "./context.ts";
import { levelAt, listsLevel, type SourceLevel } from "./levels.ts";
import { elevationOf } from "./levels-module.ts";
import type { FoundryTile } from "./schema.ts";

/** The last part of a path or URL in Foundry's data folder, which is all that means anything here. */
function fileNameOf(path: string): string {
  if (isDataUrl(path)) return path;
  const name = path.split("?")[0].split(/[/\\]/).at(-1) ?? "";
  try {
    return decodeURIComponent(name).split(/[/\\]/).at(-1) ?? "";
  } catch {
    return name;
  }
}

const isPicture = (src: string): boolean => isDataUrl(src) || /\.(png|jpe?g|webp|avif)$/i.test(src);

function backgroundOf({ native }: SourceLevel, { scene, notes }: FoundryContext): string | undefined {
  const { offsetX = 0, offsetY = 0 } = native?.textures ?? {};
  const { scaleX = 1, scaleY = 1, rotation = 0 } = native?.textures ?? scene.background ?? {};
  if (scaleX !== 1 || scaleY !== 1 || rotation !== 0 || offsetX !== 0 || offsetY !== 0)
    notes.add("The picture's own scale, turn and offset are left behind: it fills the scene.");
  const src = fileNameOf(native?.background?.src ?? scene.background?.src ?? scene.img ?? "");
  if (isPicture(src)) return src;
  if (src !== "") notes.add(`The background "${src}" is not a PNG, JPEG, WebP or AVIF: the map opens without it.`);
  return undefined;
}

/** Where a tile's picture lies on the canvas: its centre, and its size, which is below 0 where it is mirrored. */
export function placeOfTile(
  tile: FoundryTile,
  { scene }: FoundryContext,
): Record<"x" | "y" | "width" | "height", number> {
  const { scaleX = 1, scaleY = 1, anchorX = 0.5, anchorY = 0.5 } = tile.texture ?? {};
  const [width, height] = [tile.width * scaleX, tile.height * scaleY];
  // Until version 14 a tile was placed by its top left, and since then by the anchor that it turns about.
  if (!scene.levels?.length)
    return { x: tile.x + Math.abs(tile.width) / 2, y: tile.y + Math.abs(tile.height) / 2, width, height };
  const [dx, dy] = [(0.5 - anchorX) * width, (0.5 - anchorY) * height];
  const [cos, sin] = [Math.cos, Math.sin].map((part) => part((tile.rotation ?? 0) * DEGREE));
  return { x: tile.x + dx * cos - dy * sin, y: tile.y + dx * sin + dy * cos, width, height };
}

/** In squares: how far above the ground Foundry's foreground starts, unless the scene says. */
const FOREGROUND = 4;

/** Whether a token on the level sees the tile beneath it. Roofs and treetops would hide the map. */
function liesOn(level: SourceLevel, tile: FoundryTile, { scene, levels, frame }: FoundryContext): boolean {
  const height = elevationOf(tile);
  if (tile.hidden || !listsLevel(level, tile.levels)) return false;
  if (height === undefined) return !tile.overhead && (level.native !== undefined || level === levels.ground);
  const listed = levels.all.filter((other) => listsLevel(other, tile.levels));
  if (levelAt(listed, height) !== level) return false;
  const fades = (tile.occlusion?.modes ?? [tile.occlusion?.mode]).some(Boolean);
  const foreground =
    (levels.listed.length === 0 && scene.foregroundElevation) || level.bottom + FOREGROUND * frame.square;
  return height <= level.bottom || (!fades && !tile.overhead && height < Math.min(level.top, foreground));
}

function pictureTileOf(tile: FoundryTile, context: FoundryContext): PictureTile | undefined {
  const src = fileNameOf(tile.texture?.src ?? tile.img ?? "");
  const { x, y, width, height } = placeOfTile(tile, context);
  const { rotation = 0, alpha = 1 } = tile;
  if (!isPicture(src) || width * height === 0 || alpha <= 0) return undefined;
  const [wide, high] = [width, height].map(Math.abs);
  const { place, coordinates } = context.frame;
  return {
    src,
    rect: [...place(x - wide / 2, y - high / 2), tidy(wide * coordinates.scale), tidy(high * coordinates.scale)],
    rotation,
    mirrored: [width < 0, height < 0],
    opacity: Math.min(alpha, 1),
  };
}

export interface LevelPicture {
  readonly picture?: SceneData["picture"];
  readonly tiles?: readonly PictureTile[];
  /** The file's own tiles that are among those. */
  readonly used: readonly FoundryTile[];
}

export function pictureOf(level: SourceLevel, context: FoundryContext): LevelPicture {
  const { scene, levels, frame, spendPoints } = context;
  const rect = frame.pictureRect;
  // The Levels module has one background. A level above it that opens alone is drawn over it.
  const isOwn = level.native !== undefined || level === levels.ground;
  const src = isOwn || level.sceneId === undefined ? backgroundOf(level, context) : undefined;
  const picture = src === undefined ? undefined : { src, rect };
  if (isOwn && picture) return { picture, used: [] };

  spendPoints(scene.tiles?.length ?? 0);
  const order = (tile: FoundryTile): number => tile.sort ?? tile.z ?? 0;
  const laid = (scene.tiles ?? [])
    .filter((tile): tile is FoundryTile => tile !== undefined && liesOn(level, tile, context))
    .sort((a, b) => (elevationOf(a) ?? level.bottom) - (elevationOf(b) ?? level.bottom) || order(a) - order(b))
    .flatMap((source) => {
      const tile = pictureTileOf(source, context);
      return tile ? { source, tile } : [];
    });
  if (laid.length === 0) return { picture, used: [] };
  const beneath: PictureTile[] = picture ? [{ ...picture, rotation: 0, mirrored: [false, false], opacity: 1 }] : [];
  return { tiles: [...beneath, ...laid.map(({ tile }) => tile)], used: laid.map(({ source }) => source) };
}
