// Several memories as one, for a seat whose creatures are on several sides.

import { groupBy } from "../../geometry/groups.ts";
import { type Mask, subtractMasks, uniteMasks } from "../../geometry/mask.ts";
import { type Point, pointAlong } from "../../geometry/point.ts";
import { mergeSegments, subtractSegments } from "../../geometry/segments.ts";
import { type Board, inSquares } from "../../scene/board.ts";
import { byContent, withoutGaps } from "../records.ts";
import { cached } from "../sharing.ts";
import { decode, encode } from "./codec.ts";
import { comesNear, fogTilesOf, withTiles } from "./lattice.ts";
import { isHidden, partOfObject } from "./learn.ts";
import { cachedJson, isAlike, isAmong, type Memory, type RememberedTile } from "./memory.ts";

const unlessEmpty = <T>(list: readonly T[]): readonly T[] | undefined => (list.length > 0 ? list : undefined);
const together = (texts: readonly (string | undefined)[]): string =>
  encode(uniteMasks(texts.map((text) => decode(text))));

/** All that any of them holds. */
function uniteTiles(tiles: readonly RememberedTile[]): RememberedTile {
  if (tiles.length === 1) return tiles[0];
  const areas = groupBy(
    tiles.flatMap(({ areas = [] }) => areas),
    ({ apparent, rings }) => cachedJson(apparent) + cachedJson(rings),
  );
  const lines = groupBy(
    tiles.flatMap(({ lines = [] }) => lines),
    ({ apparent }) => cachedJson(apparent),
  );
  return withoutGaps({
    time: Math.max(...tiles.map(({ time }) => time)),
    explored: together(tiles.map(({ explored }) => explored)) || undefined,
    solid: together(tiles.map(({ solid }) => solid)) || undefined,
    areas: unlessEmpty(
      [...areas.values()].map((alike) => ({ ...alike[0], cells: together(alike.map(({ cells }) => cells)) })),
    ),
    lines: unlessEmpty(
      [...lines.values()].map(([{ apparent, segments }, ...rest]) => ({
        apparent,
        segments: mergeSegments([...segments, ...rest.flatMap((more) => more.segments)], apparent.oneWay !== undefined),
      })),
    ),
    objects: unlessEmpty(byContent(tiles.flatMap(({ objects = [] }) => objects))),
    lights: unlessEmpty(byContent(tiles.flatMap(({ lights = [] }) => lights))),
  });
}

/** A tile without what a later one has found to be otherwise. */
function overruled(board: Board, tile: RememberedTile, later: RememberedTile): RememberedTile {
  const seen: Mask = decode(later.explored);
  const isSeen = (point: Point): boolean => comesNear(seen, point);
  const isPassed = ([a, b]: readonly [Point, Point]): boolean => isSeen(pointAlong(a, b, 0.5));
  return {
    ...tile,
    areas: tile.areas
      ?.map((area) =>
        isHidden(board, area.apparent) ? area : { ...area, cells: encode(subtractMasks(decode(area.cells), seen)) },
      )
      .filter(({ cells }) => cells),
    lines: tile.lines?.map(({ apparent, segments }) => {
      const agreed = later.lines?.find((lines) => isAlike(lines.apparent, apparent))?.segments ?? [];
      return { apparent, segments: subtractSegments(segments, agreed).filter((segment) => !isPassed(segment)) };
    }),
    objects: tile.objects?.filter(
      (object) => isAmong(object, later.objects ?? []) || !partOfObject(board, object).segments.some(isPassed),
    ),
    lights: tile.lights?.filter(({ at }) => !isSeen(inSquares(board, at as Point))),
  };
}

function joinMemories(memories: readonly Memory[], join: (tiles: RememberedTile[]) => RememberedTile): Memory {
  if (memories.length === 1) return memories[0];
  const byPlace = groupBy(memories.flatMap(fogTilesOf), ([place]) => String(place));
  return withTiles(
    {},
    [...byPlace.values()].map((entries) => {
      const tiles = entries.map(([, tile]) => tile);
      return [entries[0][0], cached(tiles[0], "joined", tiles, () => join(tiles))];
    }),
  );
}

export const uniteMemories = (memories: readonly Memory[]): Memory => joinMemories(memories, uniteTiles);

/** Where they disagree, the later is believed. */
export function mergeMemories(board: Board, memories: readonly Memory[]): Memory {
  return joinMemories(memories, (tiles) =>
    tiles
      .toSorted((a, b) => b.time - a.time)
      .reduce((later, tile) => uniteTiles([later, overruled(board, tile, later)])),
  );
}
