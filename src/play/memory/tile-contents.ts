// What there is to be known in each tile.

import type { Disc } from "../../geometry/area.ts";
import { boxesAlong, indexBoxes } from "../../geometry/box-index.ts";
import { boxOfShape } from "../../geometry/edges.ts";
import { cutToBox } from "../../geometry/fan.ts";
import { groupBy } from "../../geometry/groups.ts";
import {
  type Box,
  boxAround,
  boxesMeet,
  cornersOf,
  growBox,
  isClosed,
  type Point,
  type Ring,
} from "../../geometry/point.ts";
import { figureOf, figureOfPatches, indexPatches, polygonsOf, rimsOf, union } from "../../geometry/rims.ts";
import {
  hasLength,
  mergeSegments,
  partsOver,
  type Segment,
  segmentsOfLine,
  segmentsOfRing,
  spansInBox,
  subtractSegments,
} from "../../geometry/segments.ts";
import { startsAt } from "../../scene/bands.ts";
import { type Board, inUnits, lengthInUnits } from "../../scene/board.ts";
import { floorsOf } from "../../scene/floors.ts";
import { effectsNamed, isOpaque, type Kind } from "../../scene/kinds.ts";
import type { Level } from "../../scene/levels.ts";
import type { Light } from "../../scene/lights.ts";
import type { Piece } from "../../scene/pieces.ts";
import type { Scene } from "../../scene/scene.ts";
import type { LightData, PieceData } from "../../scene/schema.ts";
import { onLevel } from "../../scene/storeys.ts";
import { cached } from "../sharing.ts";
import { apparentTerrainOf, isAmbient, isDoor, publicGlow } from "./apparent-terrain.ts";
import { boxOfTile, TILE, type TilePlace, tileHolding } from "./lattice.ts";
import {
  type ApparentTerrain,
  cachedJson,
  HOLE,
  isAlike,
  isAmong,
  isSameArea,
  type RememberedTile,
  type TileArea,
  type TileLines,
} from "./memory.ts";

/** One level of a scene, as a flat map. */
export interface Storey extends Pick<Scene, "board" | "terrain" | "lights"> {
  readonly level: Level;
  /** Its floor is not the whole map. */
  readonly hasHoles: boolean;
}

export function storeyOf(scene: Scene, level: Level): Storey {
  const { board, terrain, lights } = onLevel(scene, level);
  const zones = floorsOf(scene).find((floor) => floor.level === level)?.zones;
  const hasHoles =
    zones !== undefined && cached(zones, "holed", [], () => !zones.items.some(({ piece }) => isAmbient(piece)));
  return { board, terrain, lights, level, hasHoles };
}

export const isFloor = (kind: Kind): boolean => effectsNamed(kind, "supports").length > 0;

/** One line of a piece, or one connected part of its area. */
export interface Part {
  readonly piece: Piece;
  readonly apparent: ApparentTerrain;
  readonly box: Box;
  /** The line, or the rim with the area on its right. */
  readonly segments: readonly Segment[];
  /** Round the area, or what a closed line surrounds. */
  readonly rings: readonly Ring[];
  readonly disc?: Disc | undefined;
  /** What is remembered of a door or a round thing, any part of which gives the rest away. */
  readonly object?: PieceData | undefined;
}

/** Whether sight or a hand may stop at its rim, so that it is known from outside. */
export function hasFace(board: Board, kind: Kind): boolean {
  return kind.hasEdges || isOpaque(board, kind) || effectsNamed(kind, "shapesGround").length > 0;
}

function findParts(board: Board, piece: Piece, level: Level | undefined): Part[] {
  const { lines, area } = piece.shape;
  const apparent = apparentTerrainOf(board, piece, level);
  if (lines) {
    return lines.map((line) => ({
      piece,
      apparent,
      box: boxAround(line),
      segments: segmentsOfLine(line).filter(hasLength),
      rings: isClosed(line) ? [line] : [],
      object: isDoor(board, apparent.type)
        ? { ...apparent, line: line.map((point) => inUnits(board, point)) }
        : undefined,
    }));
  }
  const [first] = area.patches;
  const disc = area.patches.length === 1 && first.form === "disc" && hasFace(board, piece.kind) ? first : undefined;
  const objectOf = (rings: readonly Ring[]): PieceData | undefined => {
    if (disc) return { ...apparent, circle: [...inUnits(board, disc.centre), lengthInUnits(board, disc.radius)] };
    if (!isDoor(board, apparent.type)) return undefined;
    const [polygon, ...holes] = rings.map((ring) => ring.map((point) => inUnits(board, point)));
    return { ...apparent, polygon, ...(holes.length > 0 && { holes }) };
  };
  return polygonsOf(rimsOf(figureOfPatches(indexPatches([area])))).map((rings) => ({
    piece,
    apparent,
    box: boxAround(rings[0]),
    segments: rings.flatMap(segmentsOfRing),
    rings,
    disc,
    object: objectOf(rings),
  }));
}

/** As they are on a level, by default the piece's own. */
export function partsOf(board: Board, piece: Piece, level = piece.kind.level): readonly Part[] {
  return cached(piece, level === piece.kind.level ? "parts" : `parts on ${level?.id}`, [], () =>
    findParts(board, piece, level),
  );
}

export interface TileContents {
  /** All that come near. */
  readonly parts: readonly Part[];
  /** A hole is part of no piece. */
  readonly areas: readonly (TileArea & { readonly part?: Part })[];
  readonly lines: readonly TileLines[];
  readonly objects: readonly PieceData[];
  readonly lights: readonly LightData[];
}

/** In squares: an area is cut off this far outside a tile, so that the cut never shows. */
const OVERLAP = 0.25;

export function segmentsInTile(segments: readonly Segment[], place: TilePlace): Segment[] {
  const box = boxOfTile(place);
  return segments.flatMap((segment) => partsOver(segment, spansInBox(segment, box))).filter(hasLength);
}

function holesAmong(areas: TileContents["areas"], { elevation }: Level, near: Box): TileArea[] {
  const floors = areas.filter(({ part }) => part && isFloor(part.piece.kind) && startsAt(part.piece.kind, elevation));
  const rings = rimsOf(figureOf([cornersOf(near), ...rimsOf(union(floors.map(({ rings }) => figureOf(rings))))]));
  return rings.length > 0 ? [{ apparent: HOLE, rings }] : [];
}

function findContents(
  { board, level, hasHoles }: Storey,
  place: TilePlace,
  pieces: readonly Piece[],
  lights: readonly Light[],
): TileContents {
  const near = growBox(boxOfTile(place), OVERLAP);
  const parts = pieces.flatMap((piece) => partsOf(board, piece, level)).filter(({ box }) => boxesMeet(box, near));
  const lines = parts.filter(({ piece, object }) => piece.shape.lines && !object);
  const areas = parts
    .filter(({ piece }) => piece.shape.area)
    .map((part) => {
      const rings = part.rings.map((ring) => cutToBox(ring, near)).filter((ring) => ring.length > 2);
      return { part, apparent: part.apparent, rings };
    })
    .filter(({ rings }) => rings.length > 0);
  return {
    parts,
    areas: hasHoles ? [...areas, ...holesAmong(areas, level, near)] : areas,
    lines: [...groupBy(lines, ({ apparent }) => cachedJson(apparent)).values()].map((alike) => {
      const [{ apparent }] = alike;
      const segments = alike.flatMap((part) => segmentsInTile(part.segments, place));
      return { apparent, segments: mergeSegments(segments, apparent.oneWay !== undefined) };
    }),
    objects: parts.flatMap(({ object }) => object ?? []),
    lights: lights.map(({ at, data }) => ({
      at: inUnits(board, at),
      ...(data.altitude ? { altitude: data.altitude } : {}),
      ...publicGlow(data),
    })),
  };
}

/** The same object for as long as nothing in the tile changes. */
export function contentsOf(storey: Storey, place: TilePlace): TileContents {
  const { terrain, lights, level, hasHoles } = storey;
  const name = String(place);
  const cache = cached(level, `contents ${place[1]}`, [], () => ({}));
  return cached(cache, name, [terrain, lights], () => {
    const index = cached(terrain, "boxes", [], () =>
      indexBoxes(
        terrain.pieces.filter((piece) => !isAmbient(piece)).map((piece) => ({ piece, box: boxOfShape(piece.shape) })),
      ),
    );
    const middle: Point = [(place[0] + 0.5) * TILE, (place[1] + 0.5) * TILE];
    const pieces = boxesAlong(index, middle, middle, TILE / 2 + OVERLAP)
      .map(({ piece }) => piece)
      // Stairs that only pass through a level are not to be taken there.
      .filter(({ kind }) => !kind.to || kind.to === level || kind.level === level);
    const lamps =
      cached(lights, "tiles", [], () => groupBy(lights, ({ at }) => String(tileHolding(at)))).get(name) ?? [];
    return cached(cache, `${name} of`, [hasHoles, ...pieces, ...lamps], () =>
      findContents(storey, place, pieces, lamps),
    );
  });
}

/** Whether a memory holds anything that is no longer there. */
export function isOutOfDate(
  { areas = [], lines = [], objects = [], lights = [] }: RememberedTile,
  contents: TileContents,
): boolean {
  const thereOf = (apparent: ApparentTerrain): readonly Segment[] =>
    contents.lines.find((real) => isAlike(real.apparent, apparent))?.segments ?? [];
  return (
    areas.some((known) => !contents.areas.some((area) => isSameArea(area, known))) ||
    objects.some((object) => !isAmong(object, contents.objects)) ||
    lights.some((light) => !isAmong(light, contents.lights)) ||
    lines.some(({ apparent, segments }) => subtractSegments(segments, thereOf(apparent)).length > 0)
  );
}
