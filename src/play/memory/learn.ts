// Brings a memory up to date with what is in a region: adds what is there, and drops what is seen to be gone.

import { groupBy } from "../../geometry/groups.ts";
import { cropMask, type Mask, NO_CELLS, subtractMasks, uniteMasks } from "../../geometry/mask.ts";
import { type Box, boxAround, boxesMeet, growBox, type Point } from "../../geometry/point.ts";
import { mergeSegments, type Segment, subtractSegments } from "../../geometry/segments.ts";
import { standpoint } from "../../scene/barriers.ts";
import { type Board, inSquares } from "../../scene/board.ts";
import { isHiddenHazard, readPiece } from "../../scene/kinds.ts";
import { compilePiece } from "../../scene/pieces.ts";
import type { LightData, PieceData } from "../../scene/schema.ts";
import { withoutGaps } from "../records.ts";
import { cached } from "../sharing.ts";
import { decode, encode } from "./codec.ts";
import { type Face, faceOf, facesIn, PADDING } from "./faces.ts";
import * as lattice from "./lattice.ts";
import {
  type ApparentTerrain,
  BLANK_TILE,
  cachedJson,
  isAlike,
  isAmong,
  isHole,
  isSameArea,
  type KnownArea,
  type Memory,
  type RememberedTile,
  type TileArea,
  type TileLines,
} from "./memory.ts";
import { type PerceivedRegion, regionEnters, regionHolds, segmentsIn } from "./region.ts";
import { type Part, partsOf, type Storey, segmentsInTile, type TileContents } from "./tile-contents.ts";

const { boxOfTile, cellsOfTile, fogCellsRound, fogCellsTouching, fogTileAt, tilesInBox } = lattice;
type TilePlace = lattice.TilePlace;

export interface Observation {
  readonly storey: Storey;
  readonly region: PerceivedRegion;
  /** What each tile is found to hold. */
  contents(place: TilePlace): TileContents;
  /** Hidden hazards are found too. */
  readonly searches?: boolean;
  /** Whether a thing in a tile lies beyond a floor, so that nothing is learned of it. */
  readonly isCovered?: ((thing: ApparentTerrain | LightData, place: TilePlace) => boolean) | undefined;
  /** The region is only looked through: its ground is not explored. */
  readonly isGlimpse?: boolean;
}

function isShown({ storey, searches, isCovered }: Observation, apparent: ApparentTerrain, place: TilePlace): boolean {
  return (searches || !isHidden(storey.board, apparent)) && !isCovered?.(apparent, place);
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

export const isHidden = (board: Board, apparent: ApparentTerrain): boolean =>
  cached(apparent, "hidden", [board], () => !isHole(apparent) && isHiddenHazard(readPiece(board, apparent).kind));

/** The cells within which an area's own are kept. */
export const cellsNear = ({ rings }: TileArea): Box =>
  cached(rings, "cells", [], () => fogCellsRound(boxAround(rings.flat(), PADDING)));

function findIn(observation: Observation, memory: Memory, places: TilePlace[]): Findings {
  const { storey, region, contents } = observation;
  const { board, terrain } = storey;
  const objectsIn = (place: TilePlace): Part[] =>
    contents(place).parts.filter(({ object, apparent }) => object && isShown(observation, apparent, place));
  const faces = facesIn(storey, region);
  const isCrossed = ({ segments, box }: Part): boolean =>
    boxesMeet(growBox(box, PADDING), region.area.box) && segmentsIn(region, segments).length > 0;
  const isEntered = ({ rings }: Part): boolean => regionEnters(region, rings);
  // From inside a cloud, nothing tells how far it goes.
  const found = [...new Set(places.flatMap(objectsIn))].filter(
    (part) => faces.has(part) || isCrossed(part) || (!region.eye && isEntered(part)),
  );
  const gone = places
    .flatMap(
      (place) =>
        fogTileAt(memory, place)?.objects?.filter(
          (object) => !isAmong(object, contents(place).objects) && isShown(observation, object, place),
        ) ?? [],
    )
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

function learnAreas(
  observation: Observation,
  place: TilePlace,
  tile: RememberedTile,
  seen: Mask,
  faces: Findings["faces"],
): KnownArea[] {
  const { region } = observation;
  const { areas = [], objects = [] } = tile;
  const there = observation.contents(place).areas;
  const faceCells = (part?: Part): Mask => cropMask((part && faces.get(part)?.cells) ?? NO_CELLS, cellsOfTile(place));

  const changed = areas.flatMap((old) => {
    if (there.some((area) => isSameArea(area, old))) return [];
    if (!isShown(observation, old.apparent, place)) return [old];
    // A thing that has gone must leave no sliver in the cells that a wall crosses.
    const rim = subtractMasks(fogCellsTouching(region.rings, boxOfTile(place)), decode(tile.explored));
    const replaced = there.filter(({ apparent }) => isAlike(apparent, old.apparent)).map(({ part }) => faceCells(part));
    const cells = encode(subtractMasks(decode(old.cells), uniteMasks([seen, rim, ...replaced])));
    return cells === old.cells ? [old] : cells ? [{ ...old, cells }] : [];
  });
  const present = there.flatMap((area, i) => {
    const { part, apparent, rings } = area;
    if (part?.object && isAmong(part.object, objects)) return [];
    if (there.some((other, k) => k < i && isSameArea(other, area))) return [];
    const old = areas.find((known) => isSameArea(known, area));
    const shown = isShown(observation, apparent, place);
    const cells = withCells(
      old?.cells,
      shown ? uniteMasks([cropMask(seen, cellsNear(area)), faceCells(part)]) : NO_CELLS,
    );
    return cells === undefined ? [] : cells === old?.cells ? [old] : [{ apparent, rings, cells }];
  });
  return [...changed, ...present];
}

const NO_SEGMENTS: readonly Segment[] = [];

function learnLines(
  { region, contents, isCovered }: Observation,
  place: TilePlace,
  tile: RememberedTile,
  faces: Findings["faces"],
): TileLines[] {
  const [known, there] = [tile.lines ?? [], contents(place).lines];
  const pillars = contents(place).parts.filter((part) => part.piece.shape.lines && faces.get(part)?.isWhole);
  return [...groupBy([...known, ...there], ({ apparent }) => cachedJson(apparent)).values()].flatMap((alike) => {
    const [{ apparent }] = alike;
    const old = alike.find((lines) => known.includes(lines));
    if (isCovered?.(apparent, place)) return old ?? [];
    const [had, real] = [old, alike.find((lines) => there.includes(lines))].map(
      (lines) => lines?.segments ?? NO_SEGMENTS,
    );
    const { missing, wrong } = cached(old ?? real, "errors", [had, real], () => ({
      missing: subtractSegments(real, had),
      wrong: subtractSegments(had, real),
    }));
    const round = pillars.flatMap((part) =>
      isAlike(part.apparent, apparent) ? segmentsInTile(part.segments, place) : [],
    );
    const gained = [...segmentsIn(region, missing), ...subtractSegments(round, had)];
    const lost = segmentsIn(region, wrong);
    if (gained.length + lost.length === 0) return old ?? [];
    const segments = mergeSegments([...subtractSegments(had, lost), ...gained], apparent.oneWay !== undefined);
    return segments.length > 0 ? { apparent, segments } : [];
  });
}

function learnLights(
  { storey, region, contents, isCovered }: Observation,
  place: TilePlace,
  { lights = [] }: RememberedTile,
): LightData[] {
  const there = contents(place).lights;
  // A lamp on a wall is on one side of it.
  const isSeen = (light: LightData): boolean =>
    !isCovered?.(light, place) &&
    regionHolds(region, standpoint(storey.terrain, inSquares(storey.board, light.at as Point)));
  return [
    ...lights.filter((light) => isAmong(light, there) || !isSeen(light)),
    ...there.filter((light) => !isAmong(light, lights) && isSeen(light)),
  ];
}

function learnTile(
  observation: Observation,
  place: TilePlace,
  before: RememberedTile,
  findings: Findings,
): RememberedTile {
  const { faces, found, gone } = findings;
  const box = boxOfTile(place);
  const cells = cellsOfTile(place);
  const seen = cropMask(observation.region.cells, cells);
  const objects = (before.objects ?? []).filter(
    (object) => !gone.some((part) => isAlike(part.object as PieceData, object)),
  );
  for (const { object, box: reach } of found)
    if (object && boxesMeet(reach, box) && !isAmong(object, objects)) objects.push(object);
  const solid = observation.contents(place).parts.flatMap((part) => {
    const face = faces.get(part);
    return face && isShown(observation, part.apparent, place) ? [cropMask(face.solid, cells)] : [];
  });
  const tile = {
    ...before,
    explored: withCells(before.explored, observation.isGlimpse ? NO_CELLS : seen),
    solid: withCells(before.solid, uniteMasks(solid)),
    objects: revised(before.objects, objects),
  };
  const after: RememberedTile = {
    ...tile,
    areas: revised(before.areas, learnAreas(observation, place, tile, seen, faces)),
    lines: revised(before.lines, learnLines(observation, place, tile, faces)),
    lights: revised(before.lights, learnLights(observation, place, tile)),
  };
  const fields = Object.keys(after) as (keyof RememberedTile)[];
  return fields.every((field) => after[field] === before[field]) ? before : withoutGaps(after);
}

/** Each tile that an observation bears on, as it is afterwards: the same object if nothing in it is new. */
export function learn(memory: Memory, observation: Observation): [TilePlace, RememberedTile][] {
  const { bounds } = observation.storey.board;
  const reached = lattice.tilesTouching(observation.region.rings, bounds);
  const findings = findIn(observation, memory, reached);
  const beyond = [
    ...[...findings.faces.values()].flatMap(({ cells, solid }) => [cells, solid].flatMap(lattice.tilesUnder)),
    ...[...findings.found, ...findings.gone].flatMap(({ box }) => tilesInBox(box, bounds)),
  ];
  const places = new Map([...reached, ...beyond].map((place) => [String(place), place]));
  return [...places.values()].map((place) => [
    place,
    learnTile(observation, place, fogTileAt(memory, place) ?? BLANK_TILE, findings),
  ]);
}
