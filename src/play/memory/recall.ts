// What a remembered tile shows, as scene data. Ids and order follow from that content alone.

import { groupBy } from "../../geometry/groups.ts";
import { cropMask, intersectMasks, type Mask, subtractMasks, uniteMasks } from "../../geometry/mask.ts";
import { smoothOutline, steppedOutline } from "../../geometry/mask-outline.ts";
import { clamp, type Point, type Ring } from "../../geometry/point.ts";
import { figureOf, intersection, polygonsOf, rimsOf, union } from "../../geometry/rims.ts";
import { chain } from "../../geometry/segments.ts";
import { type Board, inUnits, lengthInUnits } from "../../scene/board.ts";
import type { Level } from "../../scene/levels.ts";
import type { LightData, PieceData } from "../../scene/schema.ts";
import { byContent } from "../records.ts";
import { cached } from "../sharing.ts";
import { isDoor } from "./apparent-terrain.ts";
import { decode } from "./codec.ts";
import {
  boxOfTile,
  cellsOfTile,
  FOG_DENSITY,
  fogCellsTouching,
  SLACK,
  type TilePlace,
  tileHolding,
} from "./lattice.ts";
import { cellsNear, partOfObject } from "./learn.ts";
import { type ApparentTerrain, cachedJson, isHole, type KnownArea, type RememberedTile } from "./memory.ts";

const inSquares = (rings: readonly Ring[]): Ring[] =>
  rings.map((ring) => ring.map(([x, y]): Point => [x / FOG_DENSITY, y / FOG_DENSITY]));

/** The rings round some cells of a tile, in squares. */
export const outlineInTile = (cells: Mask, place: TilePlace): Ring[] =>
  inSquares(smoothOutline(cells, cellsOfTile(place)));

export function outlineOfGround(place: TilePlace, tile: RememberedTile): readonly Ring[] {
  return cached(tile, "outline", [], () => outlineInTile(decode(tile.explored), place));
}

export const holesIn = ({ areas = [] }: RememberedTile): KnownArea[] =>
  areas.filter(({ apparent }) => isHole(apparent));

/** Whether a tile has been explored anywhere but in its holes. */
export function hasGround(place: TilePlace, tile: RememberedTile): boolean {
  const air = holesIn(tile).map(({ rings, cells }) =>
    intersectMasks(fogCellsTouching(rings, boxOfTile(place)), decode(cells)),
  );
  return air.length === 0 ? Boolean(tile.explored) : subtractMasks(decode(tile.explored), uniteMasks(air)).length > 0;
}

/** Rid of rounding, which would tell where an edge goes on to. */
function tidied(length: number): number {
  const onLattice = Math.round(length * FOG_DENSITY) / FOG_DENSITY;
  return (Math.abs(length - onLattice) <= SLACK ? onLattice : Math.round(length * 1e10) / 1e10) + 0;
}

/** In the scene's unit. */
export function published(board: Board, points: Ring): [number, number][] {
  return points.map(([x, y]) => inUnits(board, [tidied(x), tidied(y)]));
}

/** The pieces that some rims make. */
export function piecesWithin(board: Board, apparent: ApparentTerrain, rims: readonly Ring[]): PieceData[] {
  return polygonsOf(rims).map(([outer, ...holes]) => ({
    ...apparent,
    polygon: published(board, outer),
    ...(holes.length > 0 && { holes: holes.map((hole) => published(board, hole)) }),
  }));
}

/** Areas of one apparent terrain, as one: it must not show which were copied when, or as how many pieces. */
export function rimsOfAlike(areas: readonly KnownArea[], place: TilePlace, tile: RememberedTile): Ring[] {
  const explored = decode(tile.explored);
  const masks = areas.map(({ cells }) => decode(cells));
  const beyond = subtractMasks(uniteMasks(masks), explored);
  const known = beyond.length > 0 ? uniteMasks([explored, beyond]) : explored;
  const figures = areas.map((area, i) => {
    const unknown = subtractMasks(cropMask(known, cellsNear(area)), masks[i]);
    const whole = figureOf(area.rings);
    return unknown.length === 0 ? whole : intersection(whole, figureOf(inSquares(steppedOutline(masks[i]))));
  });
  const rings = known === explored ? outlineOfGround(place, tile) : outlineInTile(known, place);
  return rings.length === 0 ? [] : rimsOf(intersection(union(figures), figureOf(rings)));
}

const inOrder = <T extends { readonly apparent: ApparentTerrain }>(entries: readonly T[]): T[][] =>
  [...groupBy(entries, ({ apparent }) => cachedJson(apparent))]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, alike]) => alike);

/** Holes are among them. */
export function recallAreas(board: Board, place: TilePlace, tile: RememberedTile): readonly PieceData[] {
  const { areas = [], explored } = tile;
  return cached(areas, "pieces", [board, explored], () =>
    inOrder(areas).flatMap((alike) => piecesWithin(board, alike[0].apparent, rimsOfAlike(alike, place, tile))),
  );
}

export interface Recalled {
  readonly pieces: readonly PieceData[];
  readonly lights: readonly LightData[];
}

/** Keeps apart the ids on different levels. */
export const suffixOf = (board: Board, { elevation }: Level): string =>
  elevation === 0 ? "" : `@${lengthInUnits(board, elevation)}`;

/** A door is named by its ends, so that it keeps its id as it opens and closes. */
function named(doors: readonly PieceData[], suffix: string): PieceData[] {
  const nameOf = ({ polygon = [], line = polygon, circle }: PieceData): string =>
    `_d${(circle ?? [line[0], line.at(-1)].flat()).map((at) => at?.toFixed(2))}`;
  return [...groupBy(doors, nameOf)].flatMap(([name, alike]) =>
    alike.map((door, i) => ({ id: `${name}${suffix}.${i}`, ...door })),
  );
}

function numbered<T>(name: string, entries: readonly T[]): T[] {
  return entries.map((entry, i) => ({ id: `_${name}.${i}`, ...entry }));
}

/** The lights in a tile, and the doors that touch it. */
export function recallFixtures(
  board: Board,
  level: Level,
  place: TilePlace,
  { objects = [], lights = [] }: RememberedTile,
): { doors: PieceData[]; lights: LightData[] } {
  const suffix = suffixOf(board, level);
  return {
    doors: named(byContent(objects.filter(({ type }) => isDoor(board, type))), suffix),
    lights: numbered(`l${place}${suffix}`, byContent(lights)),
  };
}

/** An object that lies in several tiles is told of in this one. */
export function homeOf(board: Board, object: PieceData): TilePlace {
  const { left, top } = partOfObject(board, object).box;
  return tileHolding([clamp(left, 0, board.bounds.right), clamp(top, 0, board.bounds.bottom)]);
}

export function recallTile(board: Board, level: Level, place: TilePlace, tile: RememberedTile): Recalled {
  const objects = tile.objects?.filter((object) => String(homeOf(board, object)) === String(place)) ?? [];
  const round = byContent(objects.filter(({ type }) => !isDoor(board, type)));
  const { doors, lights } = recallFixtures(board, level, place, { ...tile, objects });
  const lines = inOrder(tile.lines ?? []).flatMap(([{ apparent, segments }]) =>
    cached(segments, "pieces", [board], () =>
      chain(segments).map((line) => ({ ...apparent, line: published(board, line) })),
    ),
  );
  const areas = recallAreas(board, place, tile).filter((area) => !isHole(area));
  const name = place + suffixOf(board, level);
  return {
    pieces: [...numbered(`a${name}`, areas), ...numbered(`r${name}`, round), ...numbered(`w${name}`, lines), ...doors],
    lights,
  };
}
