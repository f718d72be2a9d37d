// How a side comes to know the ground: by perceiving it, by touching it, or by the game master's hand.

import { edgesAlong } from "../../geometry/edges.ts";
import { outlineOf } from "../../geometry/fan.ts";
import { cropMask, intersectMasks, NO_CELLS, subtractMasks } from "../../geometry/mask.ts";
import {
  boxAround,
  cornersOf,
  distanceBetween,
  EPSILON,
  type Point,
  pointAlong,
  type Ring,
} from "../../geometry/point.ts";
import { figureOf, intersection, rimsOf } from "../../geometry/rims.ts";
import { touches } from "../../geometry/touch.ts";
import { fanFrom } from "../../referee/sight/view.ts";
import { noting } from "../../rules/faults.ts";
import { entryOf } from "../../rules/rulebook.ts";
import { edgesOf, modeOf, modesOf, standpoint } from "../../scene/barriers.ts";
import type { Creature } from "../../scene/creatures.ts";
import { barsMovement, isHiddenHazard, readPiece } from "../../scene/kinds.ts";
import type { Piece } from "../../scene/pieces.ts";
import type { Scene } from "../../scene/scene.ts";
import { derived } from "../../scene/terrain.ts";
import type { Draft } from "../draft.ts";
import type { Game } from "../game.ts";
import { byContent, withEntry, withoutGaps } from "../records.ts";
import { teamOf, withoutHidden } from "../seats.ts";
import { decode, encode } from "./codec.ts";
import * as lattice from "./lattice.ts";
import { learn, type Observation } from "./learn.ts";
import {
  type ApparentTerrain,
  BLANK_TILE,
  isAlike,
  isAmong,
  isBlank,
  isSameArea,
  type Memory,
  type RememberedTile,
} from "./memory.ts";
import { recallAreas } from "./recall.ts";
import { type PerceivedRegion, regionOf } from "./region.ts";
import { perceivedBy } from "./senses.ts";
import { contentsOf, isOutOfDate, partsOf, type TileContents } from "./tile-contents.ts";

const { cellsInside, cellsOfTile, fogCellsTouching, fogTilesOf, fogTileAt, tilesInBox, withTiles } = lattice;
type TilePlace = lattice.TilePlace;

type Learning = Pick<Draft, "game" | "scene" | "informed">;

const NO_MEMORY: Memory = {};

export function memoryOf({ game }: Pick<Draft, "game">, team: string): Memory {
  return entryOf(game.memories, team) ?? NO_MEMORY;
}

function write(draft: Learning, team: string, tiles: readonly (readonly [TilePlace, RememberedTile])[]): void {
  if (tiles.length === 0) return;
  const { clock: time, memories } = draft.game;
  const stamped = tiles.map(([place, tile]) => [place, isBlank(tile) ? undefined : { ...tile, time }] as const);
  draft.game = { ...draft.game, memories: withEntry(memories, team, withTiles(memoryOf(draft, team), stamped)) };
}

/** An area is copied with its parts that are not known, so a new copy may show nothing new. */
function showsMore(
  { scene: { board } }: Learning,
  place: TilePlace,
  before: RememberedTile | undefined,
  after: RememberedTile,
): boolean {
  const fields = ["explored", "solid", "lines", "objects", "lights"] as const;
  if (!before || fields.some((field) => before[field] !== after[field])) return true;
  return !isAlike(recallAreas(board, place, before), recallAreas(board, place, after));
}

function learnRegion(draft: Learning, team: string, region: PerceivedRegion, searches = false): void {
  const { scene, game } = draft;
  const memory = memoryOf(draft, team);
  const contents = (place: TilePlace): TileContents => contentsOf(scene, place);
  const others = Object.values(game.memories).filter((other) => other !== memory);
  const news = learn(memory, { scene, region, contents, searches }).filter(([place, tile]) => {
    const before = fogTileAt(memory, place);
    if (before ? tile !== before : !isBlank(tile)) {
      if (!draft.informed.has(team) && showsMore(draft, place, before, tile)) draft.informed.add(team);
      return true;
    }
    // A seat that shares two memories believes the later, so one that is right must not be the earlier.
    const isLaterAndWrong = (other?: RememberedTile): boolean =>
      other !== undefined && other.time > tile.time && isOutOfDate(other, contents(place));
    return tile === before && others.some((other) => isLaterAndWrong(fogTileAt(other, place)));
  });
  write(draft, team, news);
}

/** Learns all the ground that a creature perceives. */
export function explore(draft: Learning, creature: Creature): void {
  for (const { region } of perceivedBy(withoutHidden(draft.scene), creature))
    learnRegion(draft, teamOf(creature), region);
}

const stopsHand = derived(["barriers"], (terrain) =>
  modesOf(terrain, (kind) => (kind.hides || barsMovement(kind) ? modeOf({ ...kind, oneWay: undefined }) : 0)),
);

/** In squares: keeps a hand off whatever only borders the ground that it covers. */
const HAIR = 5 * EPSILON;

/** As much of the inside of a ring as no barrier keeps from a hand at `from`. All of the ring is in view of its middle. */
function withinReach({ terrain, board }: Scene, from: Point, ring: Ring): PerceivedRegion {
  const hand = standpoint(terrain, from);
  const { left, top, right, bottom } = boxAround(ring);
  const middle: Point = [(left + right) / 2, (top + bottom) / 2];
  const inset = ring.map((corner) => pointAlong(corner, middle, (2 * HAIR) / Math.min(right - left, bottom - top)));
  const box = boxAround([...ring, hand], FINGER);
  const open = [outlineOf(fanFrom(terrain, stopsHand(terrain), hand, box), box)];
  return regionOf(rimsOf(intersection(figureOf(open), figureOf([inset]))), board.bounds, hand);
}

/** Learns the ground in a ring, as far as it is open from a point there. Gives that part. */
export function touch(draft: Learning, creature: Creature, from: Point, ring: Ring, searches = false): PerceivedRegion {
  const region = withinReach(draft.scene, from, ring);
  learnRegion(draft, teamOf(creature), region, searches);
  return region;
}

/** The ring round the ground that a creature stands on with its centre at a point: at least a cell across. */
export function groundUnder({ scene: { board } }: Pick<Draft, "scene">, { size }: Creature, at: Point): Ring {
  return board.space.outlineOf({ at, size: Math.max(board.space.cells.cell, size) });
}

/** Whoever stands somewhere knows the ground under it, but not the walls round it. */
export function touchGround(draft: Learning, creature: Creature, at: Point): void {
  const { space } = draft.scene.board;
  touch(draft, creature, at, space.outlineOf({ at, size: Math.max(space.cells.cell / 2, creature.size) }));
}

/** In squares: how far in front of a barrier a hand stops, and how far along it the hand feels. */
const FINGER = 1e-3;
const HAND = 0.5;

/** Learns the barriers round a point, from the creature's side of it, and that those remembered there are gone. */
export function feelAround(draft: Learning, creature: Creature, point: Point, radius = 0): void {
  const from = pointAlong(point, creature.at, Math.min(1, FINGER / distanceBetween(point, creature.at)));
  const region = withinReach(draft.scene, from, cornersOf(boxAround([point], radius + HAND)));
  learnRegion(draft, teamOf(creature), { ...region, cells: NO_CELLS });
}

/** Feels each barrier that a line meets, as far as the first edge that `stops` it. Tells whether one did. */
export function feelAlong(
  draft: Learning,
  creature: Creature,
  a: Point,
  b: Point,
  stops?: (edge: number) => boolean,
): boolean {
  const edges = edgesOf(draft.scene.terrain);
  const met = edgesAlong(edges, a, b)
    .flatMap((edge) => touches(edges, edge, a, b).map((share) => ({ edge, share })))
    .sort((p, q) => p.share - q.share);
  return met.some(({ edge, share }) => {
    feelAround(draft, { ...creature, at: a }, pointAlong(a, b, share));
    return stops?.(edge);
  });
}

/** Whoever lays a round piece knows where it lies. */
export function learnLaid(draft: Learning, creature: Creature, piece: Piece): void {
  const team = teamOf(creature);
  const [{ object, box }] = partsOf(draft.scene.board, piece);
  if (!object) return;
  const tiles = tilesInBox(box, draft.scene.board.bounds).map((place) => {
    const tile = fogTileAt(memoryOf(draft, team), place) ?? BLANK_TILE;
    return [place, { ...tile, objects: byContent([...(tile.objects ?? []), object]) }] as const;
  });
  write(draft, team, tiles);
}

/** Hidden hazards stay hidden. */
export function revealGround(draft: Learning, team: string, ring: Ring): void {
  learnRegion(draft, team, regionOf([ring], draft.scene.board.bounds));
}

const NOTHING: TileContents = { parts: [], areas: [], lines: [], objects: [], lights: [] };

export function forgetGround(draft: Learning, team: string, ring: Ring): void {
  const { scene } = draft;
  const memory = memoryOf(draft, team);
  const region = regionOf([ring], scene.board.bounds);
  const observation: Observation = { scene, region, contents: () => NOTHING, searches: true };
  const covered = fogCellsTouching(region.rings, boxAround(ring));
  const without = (text?: string): string | undefined => encode(subtractMasks(decode(text), covered)) || undefined;
  const tiles = learn(memory, observation)
    .filter(([place]) => fogTileAt(memory, place))
    .map(
      ([place, tile]) =>
        [place, withoutGaps({ ...tile, explored: without(tile.explored), solid: without(tile.solid) })] as const,
    );
  write(draft, team, tiles);
}

/** Whether a creature's side has found each hidden hazard that reaches into a ring. */
export function knowsHidden(draft: Pick<Draft, "game" | "scene">, creature: Creature, ring: Ring): boolean {
  const box = boxAround(ring);
  const under = cellsInside([ring], box);
  const memory = memoryOf(draft, teamOf(creature));
  return tilesInBox(box, draft.scene.board.bounds).every((place) => {
    const { areas = [], objects = [] } = fogTileAt(memory, place) ?? {};
    return contentsOf(draft.scene, place).areas.every((area) => {
      if (!isHiddenHazard(area.part.piece.kind) || (area.part.object && isAmong(area.part.object, objects)))
        return true;
      const cells = cropMask(intersectMasks(fogCellsTouching(area.rings, box), under), cellsOfTile(place));
      const known = decode(areas.find((each) => isSameArea(each, area))?.cells);
      return cells.length === 0 || intersectMasks(cells, known).length > 0;
    });
  });
}

/** An apparent terrain gives lengths in the scene's unit, and may be of a type that new rules lack. */
export function memoriesOn({ board }: Scene, before: Scene, memories: Game["memories"]): Game["memories"] {
  if (board.unit !== before.board.unit) return {};
  if (board.rules === before.board.rules) return memories;
  const isSound = (apparent: ApparentTerrain): boolean =>
    noting([], [], () => readPiece(board, apparent)) !== undefined;
  const sound = (tile: RememberedTile): RememberedTile =>
    withoutGaps({
      ...tile,
      areas: tile.areas?.filter(({ apparent }) => isSound(apparent)),
      lines: tile.lines?.filter(({ apparent }) => isSound(apparent)),
      objects: tile.objects?.filter(isSound),
    });
  const sifted = (memory: Memory): Memory =>
    withTiles(
      {},
      fogTilesOf(memory).map(([place, tile]) => [place, sound(tile)]),
    );
  return Object.fromEntries(Object.entries(memories).map(([team, memory]) => [team, sifted(memory)]));
}
