// The lines on the map across which the light on a spot may change.
import { loopsOf, sidesOfLoops } from "../../geometry/loops.ts";
import { boxesMeet, circleCrossings, distanceBetween, distanceToSegment, pointAlong } from "../../geometry/point.ts";
import { addCircle, addSeam, type Seam, type Seams } from "../../geometry/seams.ts";
import { memoize } from "../../memoize.ts";
import { kindsOfBarriers, standpoint } from "../../scene/barriers.ts";
import type { CreatureSense } from "../../scene/creatures.ts";
import { stops } from "../../scene/kinds.ts";
import type { Zone } from "../../scene/layers.ts";
import { areOnOneGround } from "../../scene/levels.ts";
import type { Scene } from "../../scene/scene.ts";
import { onLevel } from "../../scene/storeys.ts";
import type { Terrain } from "../../scene/terrain.ts";
import type { Stance } from "../stance.ts";
import { worksAgainst } from "./concealment.ts";
import type { Spots } from "./elevations.ts";
import { isFlooded, type LitLight, shiningLights, sidesOfCone } from "./light.ts";
import { type LitArea, litAreasFor } from "./lit-areas.ts";
import { isEyes } from "./perceive.ts";

/** The edges of a light's shadows and cone, and as much of its two circles as it may shine on. */
function seamsOfLight(terrain: Terrain, { at, glow, box }: LitLight, { rings, radius, dimRadius }: LitArea): Seam[] {
  const eye = glow.throughWalls ? at : standpoint(terrain, at);
  const seams: Seams = { eye, box, list: [], curved: false };
  for (const reach of new Set([radius, dimRadius])) addCircle(seams, at, reach, "nothing");
  const loops = loopsOf(rings);
  const list: Seam[] = [];
  for (const { a, b, casts } of seams.list) {
    const lit = sidesOfLoops(loops, a, b).right;
    for (let i = 0; i < lit.length; i += 2)
      list.push({ a: pointAlong(a, b, lit[i]), b: pointAlong(a, b, lit[i + 1]), casts });
  }
  for (const ring of rings) {
    ring.forEach((b, i) => {
      const a = ring[(i || ring.length) - 1];
      const [enter, leave] = circleCrossings(a, b, at, dimRadius) ?? [1, 0];
      if (enter >= 1 || leave <= 0) return;
      list.push({ a: pointAlong(a, b, Math.max(0, enter)), b: pointAlong(a, b, Math.min(1, leave)), casts: "nothing" });
    });
  }
  for (const [a, b] of sidesOfCone(at, glow)) list.push({ a, b, casts: "nothing" });
  return list;
}

/** In squares: keeps the rim of the observer's own light, and allows for an eye that is shifted off a wall. */
const LIGHT_PROOF_MARGIN = 0.05;

/** On level ground, how far round the observer no light makes a change: it sees in the dark, or by its own. */
export function lightProofRadius(
  { terrain, board }: Scene,
  observer: Stance,
  spots: Spots,
  senses: readonly CreatureSense[],
  zones: readonly Zone<"conceals">[],
): number {
  const concealing = zones.map(({ effect }) => effect);
  const blocking = concealing.some((effect) => effect.inDimLight && effect.blocking);
  if (blocking || observer.depth > 0 || !areOnOneGround(observer, spots) || !senses.every(isEyes)) return 0;
  const isBest = (sense: CreatureSense): boolean =>
    concealing.every(
      (effect) =>
        !worksAgainst(effect, sense) || (!effect.inDimLight && senses.every((other) => worksAgainst(effect, other))),
    );
  const ranges = senses.filter(isBest).map(({ range }) => board.space.radiusWithin(range));
  const { light } = observer.body;
  const lightsAllInView =
    light?.lit &&
    !light.cone &&
    kindsOfBarriers(terrain).every((kind) => !stops(kind, "light") || stops(kind, "sight"));
  return Math.max(lightsAllInView ? light.radius : 0, ...ranges) - LIGHT_PROOF_MARGIN;
}

/** A light's seam makes no change where another light gives as much as it does. Most do, where lights are dense. */
function isOutshone(scene: Scene, { at }: LitLight, { radius }: LitArea, { a, b }: Seam): boolean {
  const bright = distanceToSegment(...at, ...a, ...b) <= radius + LIGHT_PROOF_MARGIN;
  return isFlooded(scene, a, b, bright ? "bright" : "dim");
}

/** `scene` is the level that is lit. What floods its ground may not reach a deck. */
const lightSeams = memoize(
  (area: LitArea, { scene, light, spots }: { scene: Scene; light: LitLight; spots: Spots }) => ({
    among: scene.lights,
    list: seamsOfLight(scene.terrain, light, area).filter(
      (seam) => spots.altitude > 0 || !isOutshone(scene, light, area, seam),
    ),
  }),
  ({ among }, { scene }) => among === scene.lights,
);

/** Those of every level. It leaves out the seams that lie within `proof` of the eye. */
export function addLights(seams: Seams, whole: Scene, observer: Stance, spots: Spots, proof: number): void {
  const scene = onLevel(whole, spots.level);
  for (const light of shiningLights(whole, [observer])) {
    for (const area of boxesMeet(light.box, seams.box) ? litAreasFor(whole, light, spots) : []) {
      for (const { a, b } of area.dimRadius > 0 ? lightSeams(area, { scene, light, spots }).list : [])
        if (distanceBetween(seams.eye, a) > proof || distanceBetween(seams.eye, b) > proof)
          addSeam(seams, a, b, "nothing");
    }
  }
}
