import { pointAtBearing } from "../../geometry/bends.ts";
import { type BoxIndex, boxesAt, indexBoxes } from "../../geometry/box-index.ts";
import { edgesAlong } from "../../geometry/edges.ts";
import { type Box, boxAround, distanceBetween, EPSILON, type Point, pointAlong } from "../../geometry/point.ts";
import { shadowOn } from "../../geometry/shadow.ts";
import { touches } from "../../geometry/touch.ts";
import { memoize } from "../../memoize.ts";
import { edgesOf } from "../../scene/barriers.ts";
import type { Creature } from "../../scene/creatures.ts";
import type { Glow, Light } from "../../scene/lights.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Terrain } from "../../scene/terrain.ts";
import type { Stance } from "../stance.ts";
import { lineIsClear, shadowsFor } from "./clear.ts";

/** A light that is lit: a fixed one, with its `id` if it has one, or one that a `bearer` carries. */
export interface LitLight {
  readonly at: Point;
  readonly glow: Glow;
  readonly box: Box;
  readonly id?: string | undefined;
  readonly bearer?: Pick<Creature, "id" | "name">;
}

export interface Lighting {
  readonly level: "bright" | "dim";
  readonly light: LitLight;
}

const indexLights = memoize((lights: readonly Light[]): BoxIndex<LitLight> => {
  const lit = lights.filter((light) => light.lit);
  return indexBoxes(lit.map((glow) => ({ at: glow.at, glow, id: glow.id, box: boxAround([glow.at], glow.dimRadius) })));
});

function carriedBy(bearer: Stance["body"], at: Point): LitLight[] {
  const glow = bearer.light;
  return glow?.lit ? [{ at, glow, bearer, box: boxAround([at], glow.dimRadius) }] : [];
}

const carriedLights = memoize((creatures: readonly Creature[]) =>
  creatures.flatMap((creature) => carriedBy(creature, creature.at)),
);

export function shiningLights(scene: Scene, movers: readonly Stance[] = []): LitLight[] {
  return [...indexLights(scene.lights).items, ...carriedWith(scene, movers)];
}

/** The carried lights, when these creatures may be standing somewhere other than the scene has them. */
function carriedWith(scene: Scene, movers: readonly Stance[]): LitLight[] {
  let lights = carriedLights(scene.creatures);
  for (const { body, at } of movers) {
    if (!body.light || scene.creatureById.get(body.id)?.at === at) continue;
    lights = [...lights.filter(({ bearer }) => bearer?.id !== body.id), ...carriedBy(body, at)];
  }
  return lights;
}

/** The two straight sides of a light's cone, if it has one. */
export function sidesOfCone(at: Point, { cone, dimRadius }: Glow): [Point, Point][] {
  return cone ? [-1, 1].map((side) => [at, pointAtBearing(at, cone.axis + side * cone.halfWidth, dimRadius)]) : [];
}

function reaches(terrain: Terrain, { at, glow }: LitLight, point: Point, distance: number): boolean {
  if (glow.cone) {
    const ahead = (point[0] - at[0]) * Math.cos(glow.cone.axis) + (point[1] - at[1]) * Math.sin(glow.cone.axis);
    if (ahead < distance * Math.cos(glow.cone.halfWidth) - EPSILON) return false;
  }
  return glow.throughWalls || lineIsClear(terrain, shadowsFor(terrain, point, shadowsFor(terrain, at)), at, point);
}

/** In squares: how far inside a light's circle a stretch must lie to count as wholly within it. */
const WELL_WITHIN = 0.05;

/** Whether one fixed light surely gives the whole segment at least this level. When in doubt, it says no. */
export function isFlooded(scene: Scene, a: Point, b: Point, level: Lighting["level"]): boolean {
  const { terrain } = scene;
  const edges = edgesOf(terrain);
  return boxesAt(indexLights(scene.lights), a[0], a[1]).some((light) => {
    const { at, glow } = light;
    const reach = (level === "bright" ? glow.radius : glow.dimRadius) - WELL_WITHIN;
    if (glow.cone || distanceBetween(at, a) > reach || distanceBetween(at, b) > reach) return false;
    if (!reaches(terrain, light, a, 0) || !reaches(terrain, light, b, 0)) return false;
    return edgesAlong(edges, at, pointAlong(a, b, 0.5), distanceBetween(a, b) / 2).every(
      (edge) => touches(edges, edge, a, b).length === 0 && shadowOn(edges, edge, at, a, b).length === 0,
    );
  });
}

/** The best light that falls on a point. Any light that `movers` carry shines from where they stand. */
export function lightAt(scene: Scene, point: Point, movers: readonly Stance[] = []): Lighting | undefined {
  let best: Lighting | undefined;
  for (const lights of [carriedWith(scene, movers), boxesAt(indexLights(scene.lights), point[0], point[1])]) {
    for (const light of lights) {
      const distance = distanceBetween(light.at, point);
      const bright = light.glow.radius > 0 && distance <= light.glow.radius + EPSILON;
      if (!bright && (best || distance > light.glow.dimRadius + EPSILON)) continue;
      if (!reaches(scene.terrain, light, point, distance)) continue;
      best = { level: bright ? "bright" : "dim", light };
      if (bright) return best;
    }
  }
  return best;
}
