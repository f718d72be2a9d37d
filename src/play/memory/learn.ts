// Brings a memory up to date with what is in a region: adds what is there, and drops what is seen to be gone.

import { groupBy } from "../../geometry/groups.ts";
import { cropMask, type Mask, NO_CELLS, subtractMasks, uniteMasks } from "../../geometry/mask.ts";
import { type Box, boxAround, boxesMeet, growBox, type Point } from "../../geometry/point.ts";
import { mergeSegments, type Segment, subtractSegments } from "../../geometry/segments.ts";
import { standpoint } from "../../scene/barriers.ts";
import { type Board, inSquares } from "../../scene/board.ts";
import { isHiddenHazard, readPiece } from "../../scene/kinds.ts";
import { compilePiece } from "../../scene/pieces.ts";
import type { Scene } from "../../scene/scene.ts";
import type { LightData, PieceData } from "../../scene/schema.ts";
import { withoutGaps } from "../records.ts";
import { cached } from "../sharing.ts";
import { decode, encode } from "./codec.ts";
import { type Face, faceOf, facesIn, PADDING } from "./faces.ts";
import * as lattice from "./lattice.ts";
import {
  BLANK_TILE,
  type Guise,
  isAlike,
  isAmong,
  isSameArea,
  type KnownArea,
  type Memory,
  type Tile,
  type TileArea,
  type TileLines,
  textOf,
} from "./memory.ts";
import { type Region, regionEnters, regionHolds, segmentsIn } from "./region.ts";
import { type Part, partsOf, type Survey, segmentsInTile } from "./survey.ts";

const { boxOfTile, cellsOfTile, cellsRound, cellsTouching, tileAt, tilesInBox } = lattice;
type TilePlace = lattice.TilePlace;

export interface Lesson {
  readonly scene: Scene;
  readonly region: Region;
  /** What each tile is found to hold. */
  survey(place: TilePlace): Survey;
  /** Hidden hazards are found too. */
  readonly searches?: boolean;
}

/** What is seen in a region as a whole, since a thing may reach into tiles that the region does not. */
interface Findings {
  readonly faces: ReadonlyMap<Part, Face>;
  readonly found: readonly Part[];
  readonly gone: readonly Part[];
}

export function partOfObject(board: Board, object: PieceData): Part {
  return cached(object, "part", [board], () => partsOf(board, compilePiece(board, object))[0]);
}

export const isHidden = (board: Board, guise: Guise): boolean =>
  cached(guise, "hidden", [board], () => isHiddenHazard(readPiece(board, guise).kind));

/** The cells within which an area's own are kept. */
export const cellsNear = ({ rings }: TileArea): Box =>
  cached(rings, "cells", [], () => cellsRound(boxAround(rings.flat(), PADDING)));

function findIn({ scene, region, survey, searches }: Lesson, memory: Memory, places: TilePlace[]): Findings {
  const { board, terrain } = scene;
  const parts = [...new Set(places.flatMap((place) => survey(place).parts))].filter(
    ({ piece }) => searches || !isHiddenHazard(piece.kind),
  );
  const faces = facesIn(scene, region);
  const isCrossed = ({ segments, box }: Part): boolean =>
    boxesMeet(growBox(box, PADDING), region.area.box) && segmentsIn(region, segments).length > 0;
  const isEntered = ({ rings }: Part): boolean => regionEnters(region, rings);
  // From inside a cloud, nothing tells how far it goes.
  const found = parts.filter(
    (part) => part.object && (faces.has(part) || isCrossed(part) || (!region.eye && isEntered(part))),
  );
  const gone = places
    .flatMap(
      (place) => tileAt(memory, place)?.objects?.filter((object) => !isAmong(object, survey(place).objects)) ?? [],
    )
    .filter((object) => searches || !isHidden(board, object))
    .map((object) => partOfObject(board, object))
    .filter((part) => isCrossed(part) || isEntered(part) || faceOf(terrain, region, part));
  return { faces, found, gone };
}

/** The old list if it has the same entries, and none for an empty one. */
function revised<T>(before: readonly T[] | undefined, after: readonly T[]): readonly T[] | undefined {
  if (after.length === 0) return undefined;
  return before?.length === after.length && after.every((entry) => before.includes(entry)) ? before : after;
}

/** The text of some cells together with more. */
function withCells(text: string | undefined, more: Mask): string | undefined {
  if (more.length === 0) return text;
  const known = decode(text);
  return subtractMasks(more, known).length === 0 ? text : encode(uniteMasks([known, more]));
}

function learnAreas(lesson: Lesson, place: TilePlace, tile: Tile, seen: Mask, faces: Findings["faces"]): KnownArea[] {
  const { scene, region, searches } = lesson;
  const { areas = [], objects = [] } = tile;
  const there = lesson.survey(place).areas;
  const faceCells = (part: Part): Mask => cropMask(faces.get(part)?.cells ?? NO_CELLS, cellsOfTile(place));

  const changed = areas.flatMap((old) => {
    if (there.some((area) => isSameArea(area, old))) return [];
    if (!searches && isHidden(scene.board, old.guise)) return [old];
    // A thing that has gone must leave no sliver in the cells that a wall crosses.
    const rim = subtractMasks(cellsTouching(region.rings, boxOfTile(place)), decode(tile.explored));
    const replaced = there.filter(({ guise }) => isAlike(guise, old.guise)).map(({ part }) => faceCells(part));
    const cells = encode(subtractMasks(decode(old.cells), uniteMasks([seen, rim, ...replaced])));
    return cells === old.cells ? [old] : cells ? [{ ...old, cells }] : [];
  });
  const present = there.flatMap((area, i) => {
    const { part, guise, rings } = area;
    if (part.object && isAmong(part.object, objects)) return [];
    if (there.some((other, k) => k < i && isSameArea(other, area))) return [];
    const old = areas.find((known) => isSameArea(known, area));
    const shown = searches || !isHiddenHazard(part.piece.kind);
    const cells = withCells(
      old?.cells,
      shown ? uniteMasks([cropMask(seen, cellsNear(area)), faceCells(part)]) : NO_CELLS,
    );
    return cells === undefined ? [] : cells === old?.cells ? [old] : [{ guise, rings, cells }];
  });
  return [...changed, ...present];
}

const NO_SEGMENTS: readonly Segment[] = [];

function learnLines({ region, survey }: Lesson, place: TilePlace, tile: Tile, faces: Findings["faces"]): TileLines[] {
  const [known, there] = [tile.lines ?? [], survey(place).lines];
  const pillars = survey(place).parts.filter((part) => part.piece.shape.lines && faces.get(part)?.isWhole);
  return [...groupBy([...known, ...there], ({ guise }) => textOf(guise)).values()].flatMap((alike) => {
    const [{ guise }] = alike;
    const old = alike.find((lines) => known.includes(lines));
    const [had, real] = [old, alike.find((lines) => there.includes(lines))].map(
      (lines) => lines?.segments ?? NO_SEGMENTS,
    );
    const { missing, wrong } = cached(old ?? real, "errors", [had, real], () => ({
      missing: subtractSegments(real, had),
      wrong: subtractSegments(had, real),
    }));
    const round = pillars.flatMap((part) => (isAlike(part.guise, guise) ? segmentsInTile(part.segments, place) : []));
    const gained = [...segmentsIn(region, missing), ...subtractSegments(round, had)];
    const lost = segmentsIn(region, wrong);
    if (gained.length + lost.length === 0) return old ?? [];
    const segments = mergeSegments([...subtractSegments(had, lost), ...gained], guise.oneWay !== undefined);
    return segments.length > 0 ? { guise, segments } : [];
  });
}

function learnLights({ scene, region, survey }: Lesson, place: TilePlace, { lights = [] }: Tile): LightData[] {
  const there = survey(place).lights;
  // A lamp on a wall is on one side of it.
  const isSeen = ({ at }: LightData): boolean =>
    regionHolds(region, standpoint(scene.terrain, inSquares(scene.board, at as Point)));
  return [
    ...lights.filter((light) => isAmong(light, there) || !isSeen(light)),
    ...there.filter((light) => !isAmong(light, lights) && isSeen(light)),
  ];
}

function learnTile(lesson: Lesson, place: TilePlace, before: Tile, findings: Findings): Tile {
  const { faces, found, gone } = findings;
  const box = boxOfTile(place);
  const cells = cellsOfTile(place);
  const seen = cropMask(lesson.region.cells, cells);
  const objects = (before.objects ?? []).filter(
    (object) => !gone.some((part) => isAlike(part.object as PieceData, object)),
  );
  for (const { object, box: reach } of found)
    if (object && boxesMeet(reach, box) && !isAmong(object, objects)) objects.push(object);
  const solid = lesson.survey(place).parts.map((part) => cropMask(faces.get(part)?.solid ?? NO_CELLS, cells));
  const tile = {
    ...before,
    explored: withCells(before.explored, seen),
    solid: withCells(before.solid, uniteMasks(solid)),
    objects: revised(before.objects, objects),
  };
  const after: Tile = {
    ...tile,
    areas: revised(before.areas, learnAreas(lesson, place, tile, seen, faces)),
    lines: revised(before.lines, learnLines(lesson, place, tile, faces)),
    lights: revised(before.lights, learnLights(lesson, place, tile)),
  };
  const fields = Object.keys(after) as (keyof Tile)[];
  return fields.every((field) => after[field] === before[field]) ? before : withoutGaps(after);
}

/** Each tile that a lesson bears on, as it is afterwards: the same object if nothing in it is new. */
export function learn(memory: Memory, lesson: Lesson): [TilePlace, Tile][] {
  const { bounds } = lesson.scene.board;
  const reached = lattice.tilesTouching(lesson.region.rings, bounds);
  const findings = findIn(lesson, memory, reached);
  const beyond = [
    ...[...findings.faces.values()].flatMap(({ cells, solid }) => [cells, solid].flatMap(lattice.tilesUnder)),
    ...[...findings.found, ...findings.gone].flatMap(({ box }) => tilesInBox(box, bounds)),
  ];
  const places = new Map([...reached, ...beyond].map((place) => [String(place), place]));
  return [...places.values()].map((place) => [
    place,
    learnTile(lesson, place, tileAt(memory, place) ?? BLANK_TILE, findings),
  ]);
}
