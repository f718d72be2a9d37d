// What a creature meets on foot at one height, as a flat terrain. Lengths are in squares.

import { areaOf, polygon } from "../../../geometry/area.ts";
import { cornersOf, EPSILON, growBox, type Point } from "../../../geometry/point.ts";
import { type Spans, unite } from "../../../geometry/spans.ts";
import { keepFew, memoize, memoizePair } from "../../../memoize.ts";
import type { Board } from "../../../scene/board.ts";
import { partsOf, rimOf } from "../../../scene/bridging.ts";
import type { Body, Creature } from "../../../scene/creatures.ts";
import { type Floor, floorAbove, floorHolds, floorsOf, isSolid, surfacesOf } from "../../../scene/floors.ts";
import { groundAt, hasHeights } from "../../../scene/ground.ts";
import { effectsNamed, type Kind } from "../../../scene/kinds.ts";
import { unitedSides, zonesAlong } from "../../../scene/layers.ts";
import { type Height, type Level, liftOf } from "../../../scene/levels.ts";
import type { Piece } from "../../../scene/pieces.ts";
import type { Scene } from "../../../scene/scene.ts";
import { groundOfLevel, terrainAround } from "../../../scene/storeys.ts";
import { derived, layTerrain, type Terrain } from "../../../scene/terrain.ts";
import { barringKind, LOW_FLOOR, madeUpKind, SOLID_TOP } from "../made-up.ts";
import { OPEN_AIR } from "../step.ts";

export const groundOn = (scene: Scene, level: Level, at: Point): number =>
  hasHeights(scene) ? groundAt(groundOfLevel(scene, level), at) : 0;

/** Whether a body at a height, were it where another creature is, would overlap it. Nobody reaches through a floor. */
export function sharesHeight(scene: Scene, body: Body, where: Height, other: Creature): boolean {
  if (other.level === where.level && other.altitude === where.altitude) return true;
  const { at } = other;
  const uneven = other.level === where.level ? 0 : groundOn(scene, other.level, at) - groundOn(scene, where.level, at);
  const gap = liftOf(other) - liftOf(where) + uneven;
  if (Math.abs(gap) <= EPSILON) return true;
  const [{ level, altitude }, { height }, upper] = gap > 0 ? [where, body, other] : [other, other, where];
  if (Math.abs(gap) >= height - EPSILON) return false;
  return (floorAbove(scene, { at, level, altitude })?.elevation ?? Infinity) > liftOf(upper) + EPSILON;
}

/** The surface at this height, wherever on the map that lies. */
export const floorAtHeight = (scene: Scene, where: Height): Floor | undefined =>
  surfacesOf(scene).find(({ elevation }) => Math.abs(elevation - liftOf(where)) <= EPSILON);

/** It lies over the whole map, and ends a move in a fall wherever nothing `supports`. */
export const openAirOf = memoize(
  (board: Board): Piece => ({
    id: undefined,
    data: { type: OPEN_AIR },
    shape: { area: areaOf([polygon([cornersOf(growBox(board.bounds, 1))])]) },
    kind: madeUpKind(OPEN_AIR, { does: "endangers", hazard: "fall", endsMove: true, ...board.rules.sentences.falls }),
  }),
);

/** The parts of some lines that lie under a floor. */
function linesUnder(terrain: Terrain, { zones }: Floor, lines: readonly (readonly Point[])[]): Point[][] {
  return partsOf(lines, (a, b): Spans => {
    if (!zones) return [0, 1];
    const { left, right } = unitedSides(zonesAlong(terrain, zones, a, b));
    return unite(left, right);
  });
}

/** Lines that bar the way over obstacles where a floor leaves too little room. */
function tightPlaces(terrain: Terrain, floor: Floor, clearance: number, height: number): Piece[] {
  const { sentences, movement } = terrain.board.rules;
  return terrain.barriers.flatMap((piece) => {
    const { kind, shape } = piece;
    const top = heightOfObstacle(kind);
    if (top === undefined || clearance - top >= movement.crossing.room * height - EPSILON) return [];
    const lines = linesUnder(terrain, floor, shape.lines ?? rimOf(shape.area));
    return lines.length > 0 ? { ...piece, shape: { lines }, kind: barringKind(kind, sentences.noRoomOver) } : [];
  });
}

/** Lines that hang from above the mover's head to above its feet: they are not climbed, and leave too low a gap. */
function lowGaps({ board, barriers }: Terrain, feet: number, height: number): Piece[] {
  return barriers
    .filter(({ kind, shape }) => shape.lines && kind.bottom > feet + EPSILON && (heightOfObstacle(kind) ?? 0) > height)
    .map((piece) => ({ ...piece, kind: barringKind(piece.kind, board.rules.sentences.noRoomUnder) }));
}

/** The edges of a floor, as lines that bar the way under it. */
function barredEdges({ rules }: Board, { zones }: Floor): Piece[] {
  return (zones?.items ?? []).map(({ piece, area }) => ({
    ...piece,
    shape: { lines: rimOf(area) },
    kind: { ...barringKind(piece.kind, rules.sentences.noRoomUnder), type: LOW_FLOOR },
  }));
}

/** The solids that a surface is the top of, as floors. */
function solidTops({ rules }: Board, { zones }: Floor): Piece[] {
  const kind = madeUpKind(SOLID_TOP, { does: "supports", ...rules.sentences.falls });
  return (zones?.items ?? []).filter(isSolid).map(({ piece }) => ({ ...piece, kind }));
}

/** How far an obstacle rises: not at all if it is a trench or the like. */
export const heightOfObstacle = (kind: Kind): number | undefined =>
  kind.definition.bridgeable ? undefined : effectsNamed(kind, "obstructs")[0]?.height;

/** Fliers may be at any altitude, so terrains are dropped past this many. */
const MOST_KEPT = 64;

const known = memoizePair((_: Terrain, __: readonly Floor[]) => new Map<string, Terrain>());
/** The last one laid under each key, by any revision: the next keeps its tables when a door opens. */
const latest = derived([], () => new Map<string, Terrain>());

/**
 * As `terrainAround`, with a fall beyond the floor's edge, and no way through where there is no room. A floor that is
 * too low to stoop under does not bar a move whose `origin` is under it or on it, or the creature could never get out.
 */
export function terrainUnderfoot(scene: Scene, where: Height, { height, size }: Body, origin: Point): Terrain {
  if (scene.terrain.flat && where.altitude <= 0) return scene.terrain;
  const { board } = scene;
  const floor = floorAtHeight(scene, where);
  const around = terrainAround(scene, floor ?? where, height);
  const feet = liftOf(where);
  const above = floorsOf(scene).filter(({ elevation }) => floor && elevation > feet + EPSILON);
  const tooLow = above.filter(
    (each) =>
      each.elevation - feet < board.rules.movement.crossing.stoop * height - EPSILON &&
      !board.space.footprintOf({ at: origin, size }).centres.some((centre) => floorHolds(each, centre)),
  );
  const key = `${floor?.elevation} ${height} ${tooLow.map(({ elevation }) => elevation)}`;
  const kept = known(around, surfacesOf(scene));
  let terrain = kept.get(key);
  if (!terrain) {
    const added = [
      ...above.flatMap((each) => tightPlaces(around, each, each.elevation - feet, height)),
      ...(floor ? lowGaps(around, feet, height) : []),
      ...tooLow.flatMap((each) => barredEdges(board, each)),
      ...(floor ? solidTops(board, floor) : []),
    ];
    if (!floor || floor.zones) added.push(openAirOf(board));
    const before = latest(scene.terrain);
    terrain = added.length > 0 ? layTerrain(scene.board, [...around.pieces, ...added], before.get(key)) : around;
    for (const terrains of [kept, before]) keepFew(terrains, MOST_KEPT, key, terrain);
  }
  return terrain;
}
