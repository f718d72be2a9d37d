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
import { stand } from "../../referee/stance.ts";
import { entryOf } from "../../rules/rulebook.ts";
import { edgesOf, modeOf, modesOf, pieceOfEdge, standpoint } from "../../scene/barriers.ts";
import type { Creature } from "../../scene/creatures.ts";
import { isSupported } from "../../scene/floors.ts";
import { barsMovement, isHiddenHazard } from "../../scene/kinds.ts";
import { type Level, liftOf } from "../../scene/levels.ts";
import type { Piece } from "../../scene/pieces.ts";
import { terrainAround } from "../../scene/storeys.ts";
import { derived, type Terrain } from "../../scene/terrain.ts";
import type { Draft } from "../draft.ts";
import { levelAt } from "../positions.ts";
import { byContent, withEntry, withoutGaps } from "../records.ts";
import { teamOf } from "../seats.ts";
import { decode, encode } from "./codec.ts";
import { coveredFrom } from "./floors.ts";
import * as lattice from "./lattice.ts";
import { learn, type Observation } from "./learn.ts";
import { BLANK_TILE, isAlike, isAmong, isBlank, isSameArea, type Memory, type RememberedTile } from "./memory.ts";
import { hasGround, holesIn, recallAreas } from "./recall.ts";
import { type PerceivedRegion, regionOf } from "./region.ts";
import { contentsOf, isOutOfDate, partsOf, storeyOf, type TileContents } from "./tile-contents.ts";

const { cellsInside, cellsOfTile, fogCellsTouching, fogTileAt, tilesInBox, withTiles } = lattice;
type TilePlace = lattice.TilePlace;

export type Learning = Pick<Draft, "game" | "scene" | "informed">;

const NO_MEMORY: Memory = {};

export function memoryOf({ game }: Pick<Draft, "game">, team: string, { id }: Level): Memory {
  return entryOf(entryOf(game.memories, team) ?? {}, id) ?? NO_MEMORY;
}

type Tiles = readonly (readonly [TilePlace, RememberedTile])[];

function write(draft: Learning, team: string, level: Level, tiles: Tiles): void {
  if (tiles.length === 0) return;
  const { clock: time, memories } = draft.game;
  const stamped = tiles.map(([place, tile]) => [place, isBlank(tile) ? undefined : { ...tile, time }] as const);
  const levels = withEntry(entryOf(memories, team) ?? {}, level.id, withTiles(memoryOf(draft, team, level), stamped));
  draft.game = { ...draft.game, memories: withEntry(memories, team, levels) };
}

/**
 * An area is copied with its parts that are not known, so a new copy may show nothing new. Holes alone do not count:
 * they may be on a level that the side has not been told of.
 */
function showsMore(
  { scene: { board } }: Learning,
  place: TilePlace,
  before: RememberedTile | undefined,
  after: RememberedTile,
): boolean {
  if (holesIn(after).length > 0 && !hasGround(place, after)) return false;
  const fields = ["explored", "solid", "lines", "objects", "lights"] as const;
  if (!before || fields.some((field) => before[field] !== after[field])) return true;
  return !isAlike(recallAreas(board, place, before), recallAreas(board, place, after));
}

export function learnRegion(
  draft: Learning,
  team: string,
  level: Level,
  seen: Omit<Observation, "storey" | "contents">,
): void {
  const storey = storeyOf(draft.scene, level);
  const memory = memoryOf(draft, team, level);
  const contents = (place: TilePlace): TileContents => contentsOf(storey, place);
  const others = Object.keys(draft.game.memories)
    .filter((other) => other !== team)
    .map((other) => memoryOf(draft, other, level));
  const news = learn(memory, { ...seen, storey, contents }).filter(([place, tile]) => {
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
  write(draft, team, level, news);
}

const stopsHand = derived(["barriers"], (terrain) =>
  modesOf(terrain, (kind) => (kind.hides || barsMovement(kind) ? modeOf({ ...kind, oneWay: undefined }) : 0)),
);

/** In squares: keeps a hand off whatever only borders the ground that it covers. */
const HAIR = 5 * EPSILON;

/** As much of the inside of a ring as no barrier keeps from a hand at `from`. All of the ring is in view of its middle. */
function withinReach(terrain: Terrain, from: Point, ring: Ring): PerceivedRegion {
  const hand = standpoint(terrain, from);
  const { left, top, right, bottom } = boxAround(ring);
  const middle: Point = [(left + right) / 2, (top + bottom) / 2];
  const inset = ring.map((corner) => pointAlong(corner, middle, (2 * HAIR) / Math.min(right - left, bottom - top)));
  const box = boxAround([...ring, hand], FINGER);
  const open = [outlineOf(fanFrom(terrain, stopsHand(terrain), hand, box), box)];
  return regionOf(rimsOf(intersection(figureOf(open), figureOf([inset]))), terrain.board.bounds, hand);
}

/** Learns what a hand meets at a creature's height. In the air, that is no ground. */
function feel(draft: Learning, creature: Creature, from: Point, ring: Ring, how: "barriers" | "ground" | "search") {
  const { scene } = draft;
  const stance = stand(scene, creature, from);
  const region = withinReach(stance.terrain, from, ring);
  const level = levelAt(scene.board, liftOf(stance));
  const surface = { level, altitude: liftOf(stance) - level.elevation };
  const feelsGround = how !== "barriers" && (stance.altitude <= 0 || isSupported(scene, stance));
  learnRegion(draft, teamOf(creature), level, {
    region: feelsGround ? region : { ...region, cells: NO_CELLS },
    searches: how === "search",
    isCovered: coveredFrom(scene, stance, surface),
  });
  return region;
}

/** Learns the ground in a ring, as far as it is open from a point there. Gives that part. */
export function touch(draft: Learning, creature: Creature, from: Point, ring: Ring, searches = false): PerceivedRegion {
  return feel(draft, creature, from, ring, searches ? "search" : "ground");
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
  feel(draft, creature, from, cornersOf(boxAround([point], radius + HAND)), "barriers");
}

/** Feels each barrier that a line meets at a creature's height, up to the first that `stops` it. Tells whether one did. */
export function feelAlong(
  draft: Learning,
  creature: Creature,
  a: Point,
  b: Point,
  stops?: (piece: Piece) => boolean,
): boolean {
  const terrain = terrainAround(draft.scene, creature, creature.height);
  const edges = edgesOf(terrain);
  const met = edgesAlong(edges, a, b)
    .flatMap((edge) => touches(edges, edge, a, b).map((share) => ({ edge, share })))
    .sort((p, q) => p.share - q.share);
  return met.some(({ edge, share }) => {
    feelAround(draft, { ...creature, at: a }, pointAlong(a, b, share));
    return stops?.(pieceOfEdge(terrain, edge));
  });
}

/** Whoever lays a round piece knows where it lies. */
export function learnLaid(draft: Learning, creature: Creature, piece: Piece): void {
  const team = teamOf(creature);
  const { level = creature.level } = piece.kind;
  const [{ object, box }] = partsOf(draft.scene.board, piece);
  if (!object) return;
  const tiles = tilesInBox(box, draft.scene.board.bounds).map((place) => {
    const tile = fogTileAt(memoryOf(draft, team, level), place) ?? BLANK_TILE;
    return [place, { ...tile, objects: byContent([...(tile.objects ?? []), object]) }] as const;
  });
  write(draft, team, level, tiles);
}

/** Hidden hazards stay hidden. */
export function revealGround(draft: Learning, team: string, ring: Ring, level = draft.scene.board.firstLevel): void {
  learnRegion(draft, team, level, { region: regionOf([ring], draft.scene.board.bounds) });
}

const NOTHING: TileContents = { parts: [], areas: [], lines: [], objects: [], lights: [] };

export function forgetGround(draft: Learning, team: string, ring: Ring, level = draft.scene.board.firstLevel): void {
  const { scene } = draft;
  const memory = memoryOf(draft, team, level);
  const region = regionOf([ring], scene.board.bounds);
  const observation: Observation = { storey: storeyOf(scene, level), region, contents: () => NOTHING, searches: true };
  const covered = fogCellsTouching(region.rings, boxAround(ring));
  const without = (text?: string): string | undefined => encode(subtractMasks(decode(text), covered)) || undefined;
  const tiles = learn(memory, observation)
    .filter(([place]) => fogTileAt(memory, place))
    .map(
      ([place, tile]) =>
        [place, withoutGaps({ ...tile, explored: without(tile.explored), solid: without(tile.solid) })] as const,
    );
  write(draft, team, level, tiles);
}

/** Whether a creature's side has found each hidden hazard that reaches into a ring. */
export function knowsHidden(draft: Pick<Draft, "game" | "scene">, creature: Creature, ring: Ring): boolean {
  const box = boxAround(ring);
  const under = cellsInside([ring], box);
  const memory = memoryOf(draft, teamOf(creature), creature.level);
  const storey = storeyOf(draft.scene, creature.level);
  return tilesInBox(box, draft.scene.board.bounds).every((place) => {
    const { areas = [], objects = [] } = fogTileAt(memory, place) ?? {};
    return contentsOf(storey, place).areas.every((area) => {
      const { part } = area;
      if (!part || !isHiddenHazard(part.piece.kind) || (part.object && isAmong(part.object, objects))) return true;
      const cells = cropMask(intersectMasks(fogCellsTouching(area.rings, box), under), cellsOfTile(place));
      const known = decode(areas.find((each) => isSameArea(each, area))?.cells);
      return cells.length === 0 || intersectMasks(cells, known).length > 0;
    });
  });
}
