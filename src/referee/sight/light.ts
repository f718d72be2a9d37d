import { pointAtBearing } from "../../geometry/bends.ts";
import { type BoxIndex, boxesAt, indexBoxes } from "../../geometry/box-index.ts";
import { edgesAlong } from "../../geometry/edges.ts";
import {
  type Box,
  boxAround,
  boxHolds,
  distanceBetween,
  EPSILON,
  lengthOf,
  type Point,
  pointAlong,
} from "../../geometry/point.ts";
import { shadowOn } from "../../geometry/shadow.ts";
import { touches } from "../../geometry/touch.ts";
import type { Modes } from "../../geometry/trace.ts";
import { memoize } from "../../memoize.ts";
import { edgesOf, kindsOfBarriers, modesFrom, standpoint } from "../../scene/barriers.ts";
import type { Body, Creature } from "../../scene/creatures.ts";
import { groundAt } from "../../scene/ground.ts";
import type { Kind } from "../../scene/kinds.ts";
import { areOnOneGround, isSameHeight, type Position } from "../../scene/levels.ts";
import type { Glow, Light } from "../../scene/lights.ts";
import type { Scene } from "../../scene/scene.ts";
import { groundOfLevel, wholeOf } from "../../scene/storeys.ts";
import { derived, type Terrain } from "../../scene/terrain.ts";
import { type Stance, stand, standIn } from "../stance.ts";
import { hasLowShadows, lineIsClear, shadowModes, shadowsFor } from "./clear.ts";
import { floorsBetween } from "./floor-shadows.ts";
import { crossesLevels, sceneBetween, type Upright } from "./height-shadows.ts";
import { isInShadow } from "./rays.ts";

/** A light that is lit: a fixed one, with its `id` if it has one, or one that a `bearer` carries. */
export interface LitLight extends Position {
  readonly glow: Glow;
  readonly box: Box;
  readonly id?: string | undefined;
  readonly hasAltitude?: boolean;
  readonly bearer?: Body;
}

export interface Lighting {
  readonly level: "bright" | "dim";
  readonly light: LitLight;
}

const indexLights = memoize((lights: readonly Light[]): BoxIndex<LitLight> => {
  const lit = lights.filter((light) => light.lit);
  return indexBoxes(
    lit.map((glow) => {
      const { at, level, altitude, id, dimRadius, data } = glow;
      return {
        at,
        level,
        altitude,
        glow,
        id,
        hasAltitude: data.altitude !== undefined,
        box: boxAround([at], dimRadius),
      };
    }),
  );
});

function carriedBy(bearer: Body, { at, level, altitude }: Position): LitLight[] {
  const glow = bearer.light;
  return glow?.lit ? [{ at, level, altitude, glow, bearer, box: boxAround([at], glow.dimRadius) }] : [];
}

const carriedLights = memoize((creatures: readonly Creature[]) =>
  creatures.flatMap((creature) => carriedBy(creature, creature)),
);

/** Those of one level, for a scene from `onLevel`. */
export function shiningLights(scene: Scene, movers: readonly Stance[] = []): LitLight[] {
  return [...indexLights(scene.lights).items, ...carriedWith(scene, movers)];
}

/** The carried lights, when these creatures may be standing somewhere other than the scene has them. */
function carriedWith(scene: Scene, movers: readonly Stance[]): LitLight[] {
  let lights = carriedLights(scene.creatures);
  for (const mover of movers) {
    const { body } = mover;
    const placed = body.light && scene.creatureById.get(body.id);
    if (!body.light || (placed?.at === mover.at && isSameHeight(placed, mover))) continue;
    lights = [...lights.filter(({ bearer }) => bearer?.id !== body.id), ...carriedBy(body, mover)];
  }
  return lights;
}

/** The two straight sides of a light's cone, if it has one. */
export function sidesOfCone(at: Point, { cone, dimRadius }: Glow): [Point, Point][] {
  return cone ? [-1, 1].map((side) => [at, pointAtBearing(at, cone.axis + side * cone.halfWidth, dimRadius)]) : [];
}

function isInCone({ at, glow: { cone } }: LitLight, point: Point, distance: number): boolean {
  if (!cone) return true;
  const ahead = (point[0] - at[0]) * Math.cos(cone.axis) + (point[1] - at[1]) * Math.sin(cone.axis);
  return ahead >= distance * Math.cos(cone.halfWidth) - EPSILON;
}

/** What casts a shadow between a light and a point. */
const shadowsBetween = (terrain: Terrain, at: Point, point: Point): Modes =>
  modesFrom(terrain, shadowsFor(terrain, point, shadowsFor(terrain, at)), at);

const sourceOf = memoize(
  (light: LitLight, scene: Scene) => ({
    terrain: scene.terrain,
    stance: stand(
      scene,
      light.bearer ?? standIn(scene.board, light.hasAltitude ? "target" : "observer"),
      light.at,
      light,
    ),
  }),
  (kept, { terrain }) => kept.terrain === terrain,
);

/** A light shines from this stance's `top`: its bearer's, its `altitude` if it gives one, or else a person's. */
export const stanceOfLight = (scene: Scene, light: LitLight): Stance => sourceOf(light, wholeOf(scene)).stance;

/** The shadows of a flat terrain in which they are the same for every light and every target. */
const fixedShadows = derived(["barriers", "hides"], (terrain) => {
  const varies = (kind: Kind): unknown => kind.proximity || kind.hides?.standOn;
  const areFixed = !hasLowShadows(terrain) && !kindsOfBarriers(terrain).some(varies);
  return { modes: areFixed ? shadowModes(terrain) : undefined };
});

/** Whether it gets past floors and barriers to any of the target's height. */
function reaches(whole: Scene, light: LitLight, point: Point, target: Upright): boolean {
  const { at } = light;
  if (light.glow.throughWalls) return true;
  const isLevel = areOnOneGround(light, target);
  const fixed = isLevel && whole.terrain.flat && fixedShadows(whole.terrain).modes;
  if (fixed) return lineIsClear(whole.terrain, fixed, at, point);
  const source = stanceOfLight(whole, light);
  const scene = sceneBetween(whole, source, target);
  const { terrain } = scene;
  const { level, altitude, feet, top } = target;
  const ends = {
    observer: { ...source, eye: standpoint(terrain, at) },
    target: { level, altitude, feet, top, eye: standpoint(terrain, point) },
  };
  const line = { scene, ...ends };
  const modes = shadowsBetween(terrain, at, point);
  if (isLevel && !hasLowShadows(terrain) && !crossesLevels(line) && floorsBetween(line).length === 0)
    return lineIsClear(terrain, modes, at, point);
  return !isInShadow(line, modes, whole.board.rules.cover.method === "width");
}

/** In squares: how far inside a light's circle a stretch must lie to count as wholly within it. */
const WELL_WITHIN = 0.05;

/** Whether one fixed light surely gives the whole segment at least this level. When in doubt, it says no. */
export function isFlooded(scene: Scene, a: Point, b: Point, level: Lighting["level"]): boolean {
  const { terrain } = scene;
  const edges = edgesOf(terrain);
  const isReached = (at: Point, point: Point): boolean =>
    lineIsClear(terrain, shadowsBetween(terrain, at, point), at, point);
  return boxesAt(indexLights(scene.lights), a[0], a[1]).some((light) => {
    const { at, glow } = light;
    const reach = (level === "bright" ? glow.radius : glow.dimRadius) - WELL_WITHIN;
    if (glow.cone || light.altitude > 0 || distanceBetween(at, a) > reach || distanceBetween(at, b) > reach)
      return false;
    if (!glow.throughWalls && !(isReached(at, a) && isReached(at, b))) return false;
    return edgesAlong(edges, at, pointAlong(a, b, 0.5), distanceBetween(a, b) / 2).every(
      (edge) => touches(edges, edge, a, b).length === 0 && shadowOn(edges, edge, at, a, b).length === 0,
    );
  });
}

function spotOnFirstLevel(scene: Scene, point: Point): Upright {
  const level = scene.board.firstLevel;
  const feet = level.elevation + groundAt(groundOfLevel(scene, level), point);
  return { level, altitude: 0, feet, top: feet };
}

/**
 * The best light that falls on anything at a point that is as high as `target`: by default, a spot on the first level.
 * Any light that `movers` carry shines from where they stand.
 */
export function lightAt(
  part: Scene,
  point: Point,
  movers: readonly Stance[] = [],
  target = spotOnFirstLevel(part, point),
): Lighting | undefined {
  const scene = wholeOf(part);
  let best: Lighting | undefined;
  for (const lights of [carriedWith(scene, movers), boxesAt(indexLights(scene.lights), point[0], point[1])]) {
    for (const light of lights) {
      const { radius, dimRadius } = light.glow;
      if (!boxHolds(light.box, point[0], point[1], EPSILON)) continue;
      const across = distanceBetween(light.at, point);
      if (across > (best ? radius : dimRadius) + EPSILON) continue;
      let distance = across;
      if (!areOnOneGround(light, target)) {
        const { top } = stanceOfLight(scene, light);
        distance = lengthOf(across, Math.max(0, top - target.top, target.feet - top));
      }
      const bright = radius > 0 && distance <= radius + EPSILON;
      if (!bright && (best || distance > dimRadius + EPSILON)) continue;
      if (!isInCone(light, point, across) || !reaches(scene, light, point, target)) continue;
      best = { level: bright ? "bright" : "dim", light };
      if (bright) return best;
    }
  }
  return best;
}
