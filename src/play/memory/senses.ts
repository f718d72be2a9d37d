// The ground that a creature perceives from where it stands.

import { type Mask, uniteMasks } from "../../geometry/mask.ts";
import { type Box, boxAround, EPSILON, type Point, pointAlong, type Ring } from "../../geometry/point.ts";
import { type OpenGround, openGroundIn } from "../../referee/sight/field.ts";
import { senseGroups } from "../../referee/sight/occluders.ts";
import { pairOf } from "../../referee/sight/pair.ts";
import { type Perception, perceive } from "../../referee/sight/perceive.ts";
import { type Stance, stand, standIn } from "../../referee/stance.ts";
import type { Board } from "../../scene/board.ts";
import { type Body, type Creature, compileBody } from "../../scene/creatures.ts";
import { floorsOf } from "../../scene/floors.ts";
import { groundOf } from "../../scene/ground.ts";
import { layers, zonesAt } from "../../scene/layers.ts";
import { type Height, type Level, liftOf } from "../../scene/levels.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Terrain } from "../../scene/terrain.ts";
import { bearingMargin, lightChanges, meetsAny, terrainChanges } from "../scene-changes.ts";
import { stanceIn } from "../seats.ts";
import { cached } from "../sharing.ts";
import { cellsInside } from "./lattice.ts";
import { type PerceivedRegion, regionOf } from "./region.ts";

/** In squares. Ground further off than this is not explored, though creatures there are perceived. */
const FURTHEST_GROUND = 100;

export const personOn = (board: Board): Body =>
  cached(board, "person", [], () => compileBody(board, { id: "", size: 0 }));

/** A level's ground or a deck. From below it has none to show, and the spots looked at are those in its holes. */
export interface Surface extends Height {
  readonly isOverhead?: boolean;
}

const bodyOn = (board: Board, { isOverhead }: Surface): Body =>
  isOverhead ? standIn(board, "target") : personOn(board);

/** The lowest first. */
function surfacesFor(scene: Scene, observer: Stance): Surface[] {
  return floorsOf(scene).flatMap(({ level, altitude, elevation, zones }) => {
    const isOverhead = elevation > liftOf(observer) + EPSILON && elevation >= observer.top - EPSILON;
    return isOverhead && (altitude > 0 || !zones) ? [] : { level, altitude, isOverhead };
  });
}

/** A spot is perceived when a person standing there would be. A chasm is seen at its lip. */
export function spotAt(scene: Scene, observer: Stance, point: Point, surface: Surface): Stance {
  const spot = stand(scene, bodyOn(scene.board, surface), point, surface);
  const { terrain } = spot;
  if (spot.feet >= observer.feet) return spot;
  const zones = zonesAt(terrain, layers.shapesGround(terrain), point);
  if (!zones.some(({ effect }) => effect.drop)) return spot;
  const drop = groundOf(zones.filter(({ effect }) => !effect.drop)) - spot.ground;
  return { ...spot, ground: spot.ground + drop, feet: spot.feet + drop, top: spot.top + drop };
}

/** By default, on the ground of the observer's level. */
export function perceiveSpot(
  scene: Scene,
  observer: Stance,
  point: Point,
  surface: Surface = { level: observer.level, altitude: 0 },
): Perception {
  return perceive(pairOf(scene, observer, spotAt(scene, observer, point, surface)));
}

/** What is open to a creature's senses, lit or not. */
export interface UnblockedView {
  readonly eye: Point;
  /** Round all that walls leave open, and all that may stop a line. */
  readonly box: Box;
  /** One for each surface and group of senses. */
  readonly layers: readonly (OpenGround & { readonly surface: Surface })[];
}

function openOn(unhidden: Scene, observer: Stance, surface: Surface): UnblockedView["layers"] {
  const { level, altitude, isOverhead } = surface;
  const body = bodyOn(unhidden.board, surface);
  const spots = { level, altitude, body, mapping: true, overHoles: altitude === 0 };
  const ground = { ...spots, spotAt: (at: Point) => spotAt(unhidden, observer, at, surface) };
  return senseGroups(unhidden, observer, body).flatMap((group) => {
    if (isOverhead && group.channel === "none") return [];
    const open = openGroundIn(unhidden, observer, { ...group, range: Math.min(group.range, FURTHEST_GROUND) }, ground);
    return open.within.length > 0 ? { ...open, surface } : [];
  });
}

/** The elevation of the level under a floor that is looked down on, if that floor has holes. */
function floorBeneath(scene: Scene, { level, altitude, isOverhead }: Surface): number | undefined {
  const isHoled =
    !isOverhead &&
    altitude === 0 &&
    floorsOf(scene).some((floor) => floor.level === level && floor.altitude === 0 && floor.zones);
  return isHoled ? scene.board.levels.findLast(({ elevation }) => elevation < level.elevation)?.elevation : undefined;
}

function findUnblocked(unhidden: Scene, observer: Stance): UnblockedView {
  const layers: UnblockedView["layers"][number][] = [];
  for (const surface of surfacesFor(unhidden, observer)) {
    const open = openOn(unhidden, observer, surface);
    if (surface.isOverhead && open.length === 0) break;
    layers.push(...open);
  }
  const corners = layers.flatMap(({ within, surface }) => {
    const beneath = floorBeneath(unhidden, surface);
    // Lines that go down a hole may be stopped anywhere short of the next ground.
    const stretch =
      beneath === undefined ? 1 : (observer.top - beneath) / Math.max(EPSILON, observer.top - liftOf(surface));
    return stretch > 1 ? within.map((corner) => pointAlong(observer.eye, corner, stretch)) : within;
  });
  const { left, top, right, bottom } = boxAround([observer.at, ...corners]);
  const map = unhidden.board.bounds;
  const box = {
    left: Math.max(left, map.left),
    top: Math.max(top, map.top),
    right: Math.min(right, map.right),
    bottom: Math.min(bottom, map.bottom),
  };
  return { eye: observer.eye, box, layers };
}

/** The same object for as long as no change of terrain comes near it. */
export function unblockedViewOf(unhidden: Scene, creature: Creature): UnblockedView {
  type Kept = { readonly creature: Creature; readonly terrain: Terrain; readonly unblocked: UnblockedView };
  const holds = ({ terrain, unblocked, creature: was }: Kept): boolean =>
    was === creature &&
    !meetsAny(terrainChanges(terrain, unhidden.terrain), unblocked.box, bearingMargin(unhidden.board));
  // Kept by id. On the creature it would hold a scene, whose creatures would hold older ones, without end.
  const cache = cached(unhidden.board, "unblocked", [], () => ({}));
  return cached<Kept>(cache, creature.id, [creature, unhidden.terrain], (last) => ({
    creature,
    terrain: unhidden.terrain,
    unblocked: last && holds(last) ? last.unblocked : findUnblocked(unhidden, stanceIn(unhidden, creature)),
  })).unblocked;
}

/** The cells of a level that a creature could perceive, given light. */
export function cellsOpenTo(unhidden: Scene, creature: Creature, level: Level): Mask {
  const unblocked = unblockedViewOf(unhidden, creature);
  return cached(unblocked, `cells ${level.id}`, [], () =>
    uniteMasks(onlyOn(level, unblocked.layers).map(({ rings }) => cellsInside(rings, unblocked.box))),
  );
}

export const onlyOn = <T extends { readonly surface: Surface }>(level: Level, list: readonly T[]): T[] =>
  list.filter(({ surface }) => surface.level === level);

/** One for each surface and group of senses that perceives any of it. `clear` is round the part with no concealment. */
export type Perceived = readonly {
  readonly surface: Surface;
  readonly region: PerceivedRegion;
  clear(): readonly Ring[];
}[];

function findPerceived(unhidden: Scene, { eye, layers }: UnblockedView): Perceived {
  return layers.flatMap(({ surface, regionsIn }) => {
    const regions = regionsIn(unhidden);
    const rings = regions.perceived();
    return rings.length > 0
      ? { surface, region: regionOf(rings, unhidden.board.bounds, eye), clear: () => regions.both().clear }
      : [];
  });
}

/** The same object for as long as no change of terrain or light comes near it. */
export function perceivedBy(unhidden: Scene, creature: Creature): Perceived {
  type Kept = { readonly unhidden: Scene; readonly perceived: Perceived };
  const unblocked = unblockedViewOf(unhidden, creature);
  const holds = (last: Kept): boolean => !meetsAny(lightChanges(last.unhidden, unhidden), unblocked.box);
  return cached<Kept>(unblocked, "perceived", [unhidden], (last) => ({
    unhidden,
    perceived: last && holds(last) ? last.perceived : findPerceived(unhidden, unblocked),
  })).perceived;
}
