// What a creature meets on foot at one height, as a flat terrain. Lengths are in squares.
import { areaOf, polygon } from "../../../geometry/area.ts";
import { cornersOf, EPSILON, growBox, type Point } from "../../../geometry/point.ts";
import { type Spans, unite } from "../../../geometry/spans.ts";
import { memoize, memoizePair } from "../../../memoize.ts";
import type { Sentence } from "../../../rules/pack.ts";
import type { Board } from "../../../scene/board.ts";
import { partsOf, rimOf } from "../../../scene/bridging.ts";
import type { Body, Creature } from "../../../scene/creatures.ts";
import { type Floor, floorAbove, floorsOf } from "../../../scene/floors.ts";
import { groundAt, hasHeights } from "../../../scene/ground.ts";
import { effectsNamed, type Kind } from "../../../scene/kinds.ts";
import { unitedSides, zonesAlong } from "../../../scene/layers.ts";
import { type Height, type Level, liftOf } from "../../../scene/levels.ts";
import type { Piece } from "../../../scene/pieces.ts";
import type { Scene } from "../../../scene/scene.ts";
import { groundOfLevel, terrainAround } from "../../../scene/storeys.ts";
import { derived, layTerrain, type Terrain } from "../../../scene/terrain.ts";
import { barringKind, madeUpKind } from "../made-up.ts";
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

/** The floor or deck at this height, wherever on the map that lies. */
export const floorAtHeight = (scene: Scene, where: Height): Floor | undefined =>
  floorsOf(scene).find(({ elevation }) => Math.abs(elevation - liftOf(where)) <= EPSILON);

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

/** Lines that bar the way where a floor leaves too little room: over an obstacle, or under a low deck. */
function tightPlaces(terrain: Terrain, above: readonly Floor[], feet: number, height: number): Piece[] {
  const { sentences, movement } = terrain.board.rules;
  const barred = (piece: Piece, lines: Point[][], sentence: Sentence): Piece[] =>
    lines.length > 0 ? [{ ...piece, shape: { lines }, kind: barringKind(piece.kind, sentence) }] : [];
  return above.flatMap((floor) => {
    const clearance = floor.elevation - feet;
    const over = terrain.barriers.flatMap((piece) => {
      const { kind, shape } = piece;
      const top = heightOfObstacle(kind);
      if (top === undefined || clearance - top >= movement.crossing.room * height - EPSILON) return [];
      return barred(piece, linesUnder(terrain, floor, shape.lines ?? rimOf(shape.area)), sentences.noRoomOver);
    });
    const decks = floor.altitude > 0 && clearance < height - EPSILON ? (floor.zones?.items ?? []) : [];
    return [...over, ...decks.flatMap(({ piece, area }) => barred(piece, rimOf(area), sentences.noRoomUnder))];
  });
}

/** How far an obstacle rises: not at all if it is a trench or the like. */
export const heightOfObstacle = (kind: Kind): number | undefined =>
  kind.definition.bridgeable ? undefined : effectsNamed(kind, "obstructs")[0]?.height;

/** Fliers may be at any altitude, so terrains are dropped past this many. */
const MOST_KEPT = 64;

const known = memoizePair((_: Terrain, __: readonly Floor[]) => new Map<string, Terrain>());
/** The last one laid under each key, by any revision: the next keeps its tables when a door opens. */
const latest = derived([], () => new Map<string, Terrain>());

/** As `terrainAround`, with a fall beyond the floor's edge, and no way through where there is no room. */
export function terrainUnderfoot(scene: Scene, where: Height, height: number): Terrain {
  if (scene.terrain.flat && where.altitude <= 0) return scene.terrain;
  const floors = floorsOf(scene);
  const floor = floorAtHeight(scene, where);
  const around = terrainAround(scene, floor ?? where, height);
  const feet = liftOf(where);
  const key = `${floor?.elevation} ${height}`;
  const kept = known(around, floors);
  let terrain = kept.get(key);
  if (!terrain) {
    const above = floors.filter(({ elevation }) => floor && elevation > feet + EPSILON);
    const added = tightPlaces(around, above, feet, height);
    if (!floor || floor.zones) added.push(openAirOf(scene.board));
    const before = latest(scene.terrain);
    terrain = added.length > 0 ? layTerrain(scene.board, [...around.pieces, ...added], before.get(key)) : around;
    for (const terrains of [kept, before]) {
      if (terrains.size > MOST_KEPT) terrains.clear();
      terrains.set(key, terrain);
    }
  }
  return terrain;
}
