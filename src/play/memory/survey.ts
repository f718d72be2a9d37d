// What each part of each square holds, as a player may come to know it. This is the allow-list for terrain.
import { areaOf, type Patch, polygon, ringsOf } from "../../geometry/area.ts";
import { boxOfShape } from "../../geometry/edges.ts";
import { type Box, boxHolds, type Point } from "../../geometry/point.ts";
import { type Board, inUnits } from "../../scene/board.ts";
import { effectsNamed, type Kind } from "../../scene/kinds.ts";
import type { Light } from "../../scene/lights.ts";
import type { Piece } from "../../scene/pieces.ts";
import type { Scene } from "../../scene/scene.ts";
import type { LightData, PieceData } from "../../scene/schema.ts";
import { coversWholeMap } from "../../scene/shapes.ts";
import type { Terrain } from "../../scene/terrain.ts";
import { inOneOnly, meetsAny, terrainChanges } from "../changes.ts";
import { cutAtGrid, mergeSegments, pointOn, rimInSquare, rounded, type Segment } from "./segments.ts";
import * as squares from "./squares.ts";

const { BULK, GROUND, HIDDEN, LEFT, LINES, TILE, TOP, boxesMeet, boxOfSquares, slotOf } = squares;

/** Shapes are in squares. `piece` is the JSON of a type and its settings. */
export interface Fact {
  readonly piece?: string;
  /** Keeps the halves of a double door apart. It never reaches a view. */
  readonly door?: string | undefined;
  readonly lines?: readonly Segment[];
  readonly rim?: readonly Segment[];
  /** A round barrier is known whole, since any arc of it gives the rest away. */
  readonly circle?: readonly [x: number, y: number, radius: number];
  readonly light?: LightData;
}

export interface Tile {
  readonly key: string;
  readonly box: Box;
  /** By slot. A part that holds nothing has no entry. */
  readonly facts: ReadonlyMap<number, readonly Fact[]>;
  /** For each square, a bit for each part that holds something. */
  readonly filled: Uint8Array;
}

/** The tiles of one terrain and its lights, each made when first needed. */
export interface Survey {
  readonly terrain: Terrain;
  readonly lights: readonly Light[];
  readonly tiles: Map<string, Tile>;
}

const SECRET_SETTINGS = ["locked", "secret"];

export function isDoor({ rules }: Board, type: string): boolean {
  return type === rules.encounter.door.type;
}

/** A piece without its shape and id, as a player takes it to be. */
export function guiseOf(board: Board, { data, kind }: Piece): PieceData {
  const oneWay = data.oneWay && { oneWay: data.oneWay };
  if (isDoor(board, kind.type) && data.secret && !data.open)
    return { type: board.rules.encounter.door.disguise, ...oneWay };
  const { settings = {} } = kind.definition;
  const told = ["elevation", ...Object.keys(settings)].filter(
    (name) =>
      data[name] !== undefined && kind.settings[name] !== settings[name]?.default && !SECRET_SETTINGS.includes(name),
  );
  return { type: kind.type, ...oneWay, ...Object.fromEntries(told.map((name) => [name, data[name]])) };
}

function partFor(kind: Kind): number {
  if (effectsNamed(kind, "endangers").some(({ hidden }) => hidden)) return HIDDEN;
  const opaque = effectsNamed(kind, "conceals").some(({ blocking, grade }) => blocking && grade === "total");
  return kind.hasEdges || opaque ? BULK : GROUND;
}

/** Night, fog or a biome over the whole map is no secret: everyone knows the weather and the country. */
export function isAmbient({ data, kind }: Piece): boolean {
  return coversWholeMap(data) && partFor(kind) !== HIDDEN;
}

export function publicGlow(light: Omit<LightData, "at">): Omit<LightData, "at" | "id"> {
  const { radius, dimRadius, lit, colour, angle, direction, throughWalls } = light;
  return withoutGaps({ radius, dimRadius, lit, colour, angle, direction, throughWalls });
}

export function withoutGaps<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}

export function addTo<Key, T>(groups: Map<Key, T[]>, key: Key, ...entries: readonly T[]): void {
  const group = groups.get(key);
  if (group) group.push(...entries);
  else groups.set(key, [...entries]);
}

interface Sheet {
  readonly cell: number;
  readonly origin: Point;
  readonly box: Box;
  readonly facts: Map<number, Fact[]>;
}

/** The parts of some lines that lie in a tile, by slot. */
function fileLines({ cell, origin, box }: Sheet, lines: readonly (readonly Point[])[]): Map<number, Segment[]> {
  const filed = new Map<number, Segment[]>();
  for (const line of lines) {
    for (let i = 1; i < line.length; i++) {
      const [[x0, y0], [x1, y1]] = [line[i - 1], line[i]];
      const reach = {
        left: Math.min(x0, x1),
        top: Math.min(y0, y1),
        right: Math.max(x0, x1),
        bottom: Math.max(y0, y1),
      };
      if (!boxesMeet(reach, box)) continue;
      for (const part of cutAtGrid([x0, y0, x1, y1], cell, box)) {
        const middle = pointOn(part, 0.5);
        const [onLeft, onTop] = [0, 1].map(
          (axis) => part[axis] === part[axis + 2] && part[axis] === rounded(Math.round(part[axis] / cell) * cell),
        );
        const column = (onLeft ? Math.round : Math.floor)(middle[0] / cell) - origin[0];
        const row = (onTop ? Math.round : Math.floor)(middle[1] / cell) - origin[1];
        if (column < 0 || column >= TILE || row < 0 || row >= TILE) continue;
        addTo(filed, slotOf(row * TILE + column, onLeft ? LEFT : onTop ? TOP : LINES), part);
      }
    }
  }
  return filed;
}

/** `whole` is what is known of the area from any square that its own rim crosses. */
function surveyArea(sheet: Sheet, piece: string, part: number, patches: readonly Patch[], whole?: Fact): void {
  const area = areaOf(patches.map((patch) => (patch.form === "disc" ? polygon(ringsOf(patch)) : patch)));
  const edges = fileLines(
    sheet,
    area.patches.flatMap(ringsOf).map((ring) => [...ring, ring[0]]),
  );
  for (let square = 0; square < TILE * TILE; square++) {
    const box = boxOfSquares(
      sheet.cell,
      sheet.origin[0] + (square % TILE),
      sheet.origin[1] + Math.floor(square / TILE),
    );
    if (!boxesMeet(box, area.box)) continue;
    const within = edges.get(slotOf(square, LINES)) ?? [];
    const rim = rimInSquare(area, within, box);
    if (rim.length > 0) addTo(sheet.facts, slotOf(square, part), { piece, rim, ...(within.length > 0 && whole) });
  }
}

function surveyAlike(sheet: Sheet, piece: string, door: string | undefined, pieces: readonly Piece[]): void {
  const { kind } = pieces[0];
  const lines = pieces.flatMap(({ shape }) => shape.lines ?? []);
  for (const [slot, segments] of fileLines(sheet, lines)) {
    addTo(sheet.facts, slot, { piece, door, lines: mergeSegments(segments, kind.oneWay !== undefined) });
  }
  const patches = pieces
    .flatMap(({ shape }) => shape.area?.patches ?? [])
    .filter(({ box }) => boxesMeet(box, sheet.box));
  const clipped = patches.filter((patch) => {
    if (patch.form !== "disc") return true;
    const [column, row] = patch.centre.map((middle) => Math.floor(middle / sheet.cell));
    const inOneSquare = boxHolds(boxOfSquares(sheet.cell, column, row), ...patch.centre, 1e-9 - patch.radius);
    if (!kind.hasEdges && !inOneSquare) return true;
    surveyArea(sheet, piece, partFor(kind), [patch], { circle: [...patch.centre, patch.radius] });
    return false;
  });
  if (clipped.length > 0) surveyArea(sheet, piece, partFor(kind), clipped);
}

function surveyTile({ terrain, lights }: Survey, key: string): Tile {
  const { board } = terrain;
  const { cell } = squares.memoryGrid(board);
  const origin = squares.originOf(key);
  const sheet: Sheet = { cell, origin, box: boxOfSquares(cell, ...origin, TILE), facts: new Map() };
  const alike = new Map<string, Piece[]>();
  boxesOf(terrain).forEach((box, i) => {
    const piece = terrain.pieces[i];
    if (!boxesMeet(box, sheet.box) || isAmbient(piece)) return;
    const guise = guiseOf(board, piece);
    addTo(alike, JSON.stringify([JSON.stringify(guise), ...(isDoor(board, guise.type) ? [piece.id] : [])]), piece);
  });
  for (const [group, pieces] of [...alike].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const [piece, door] = JSON.parse(group) as [string, string?];
    surveyAlike(sheet, piece, door, pieces);
  }
  for (const { at, data } of lights) {
    if (!boxHolds(sheet.box, ...at) || !boxHolds(board.bounds, ...at)) continue;
    const [tile, square] = squares.locateSquare(...squares.squareHolding(board, at));
    if (tile === key)
      addTo(sheet.facts, slotOf(square, GROUND), { light: { at: inUnits(board, at), ...publicGlow(data) } });
  }
  const filled = new Uint8Array(TILE * TILE);
  for (const slot of sheet.facts.keys()) filled[Math.floor(slot / squares.PARTS)] |= 1 << (slot % squares.PARTS);
  return { key, box: sheet.box, facts: sheet.facts, filled };
}

const pieceBoxes = new WeakMap<Terrain, readonly Box[]>();

function boxesOf(terrain: Terrain): readonly Box[] {
  const boxes = pieceBoxes.get(terrain) ?? terrain.pieces.map(({ shape }) => boxOfShape(shape));
  pieceBoxes.set(terrain, boxes);
  return boxes;
}

/** Where the terrain or the fixed lights of two scenes differ. */
export function surveyChanges(before: Omit<Survey, "tiles">, after: Omit<Survey, "tiles">): readonly Box[] {
  const lamps = inOneOnly(before.lights, after.lights).map(({ at: [x, y] }) => boxOfSquares(1, x, y, 0));
  return [...terrainChanges(before.terrain, after.terrain), ...lamps];
}

/** The last few surveys of each board: an action compares the scene before it with the one after. */
const recent = new WeakMap<Board, Survey[]>();
const MOST_KEPT = 3;

export function surveyOf({ board, terrain, lights }: Scene): Survey {
  const kept = recent.get(board) ?? [];
  const known = kept.find((survey) => survey.terrain === terrain && survey.lights === lights);
  if (known) return known;
  const survey = { terrain, lights, tiles: new Map<string, Tile>() };
  if (kept.length > 0) {
    const changes = surveyChanges(kept[0], survey);
    for (const [key, tile] of kept[0].tiles) if (!meetsAny(changes, tile.box)) survey.tiles.set(key, tile);
  }
  recent.set(board, [survey, ...kept].slice(0, MOST_KEPT));
  return survey;
}

export function tileOf(survey: Survey, key: string): Tile {
  let tile = survey.tiles.get(key);
  if (!tile) {
    tile = surveyTile(survey, key);
    survey.tiles.set(key, tile);
  }
  return tile;
}

export const segmentsOf = (facts: readonly Fact[]): Segment[] => facts.flatMap(({ lines, rim }) => lines ?? rim ?? []);
