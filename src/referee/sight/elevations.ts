// The heights at which lines run from one eye to the spots of a level. All are in squares above elevation 0.
import type { Band } from "../../geometry/beams.ts";
import type { Body } from "../../scene/creatures.ts";
import { type Floor, floorsOf } from "../../scene/floors.ts";
import type { Kind } from "../../scene/kinds.ts";
import { layers, type Zone } from "../../scene/layers.ts";
import { type Height, liftOf } from "../../scene/levels.ts";
import type { Scene } from "../../scene/scene.ts";
import { groundOfLevel, wholeOf } from "../../scene/storeys.ts";
import type { Stance } from "../stance.ts";

/** A body that is tried all over the map, at one altitude of one level. */
export interface Spots extends Height {
  readonly body: Body;
}

export interface Elevations {
  readonly eye: number;
  /** What the body fills, on each height of ground that its level has. */
  readonly targets: readonly Band[];
  readonly lowest: number;
  readonly highest: number;
  /** The elevation of the lower of the two levels. */
  readonly lowestLevel: number;
}

/** Puts feet over the floor that they stand on, and a head under the one that it touches. */
const CLEARANCE = 1e-7;

export function bandBetween(feet: number, top: number): Band {
  return { bottom: feet + CLEARANCE, top: Math.max(feet + CLEARANCE, top - CLEARANCE) };
}

/** Every height that ground may have among these zones, over its level. */
export function groundsAmong(zones: readonly Zone<"shapesGround">[]): number[] {
  const elevations = new Set([0, ...zones.map(({ effect }) => effect.elevation ?? 0)]);
  const offsets = new Set([0, ...zones.flatMap(({ effect: { rise = 0, drop = 0 } }) => [rise, -drop])]);
  return [...new Set([...elevations].flatMap((elevation) => [...offsets].map((offset) => elevation + offset)))];
}

export function elevationsFrom(scene: Scene, from: Pick<Stance, "level" | "feet" | "top">, spots: Spots): Elevations {
  const eye = bandBetween(from.feet, from.top).top;
  const targets = groundsAmong(layers.shapesGround(groundOfLevel(scene, spots.level)).items).map((ground) =>
    bandBetween(liftOf(spots) + ground, liftOf(spots) + ground + spots.body.height),
  );
  return {
    eye,
    targets,
    lowest: Math.min(eye, ...targets.map(({ bottom }) => bottom)),
    highest: Math.max(eye, ...targets.map(({ top }) => top)),
    lowestLevel: Math.min(from.level.elevation, spots.level.elevation),
  };
}

/** None for those on the ground of a flat scene. */
export function elevationsBetween(scene: Scene, observer: Stance, spots: Spots): Elevations | undefined {
  const isFlat = wholeOf(scene).terrain.flat && observer.altitude <= 0 && spots.altitude <= 0;
  return isFlat ? undefined : elevationsFrom(scene, observer, spots);
}

/** False if a piece lies under the levels that lines run on, or over all the lines. */
export function bearsOn({ level, top }: Kind, { highest, lowestLevel }: Elevations): boolean {
  return (
    !level ||
    (Math.max(top, level.ceiling) > lowestLevel && level.elevation < Math.max(highest, lowestLevel + CLEARANCE))
  );
}

/** The floors that some line may cross, the nearest to the eye first. A pit is no hole in its own level's floor. */
export function floorsBetween(scene: Scene, { eye, lowest, highest, lowestLevel }: Elevations): Floor[] {
  return floorsOf(scene)
    .filter(({ elevation }) => elevation > Math.max(lowest, lowestLevel) && elevation < highest)
    .sort((a, b) => Math.abs(a.elevation - eye) - Math.abs(b.elevation - eye));
}

/** Whether a floor with no opening lies between the eye and every spot. */
export function isFlooredOff(scene: Scene, elevations: Elevations): boolean {
  const { eye, targets } = elevations;
  return floorsBetween(scene, elevations).some(
    ({ zones, elevation }) =>
      !zones && targets.every(({ bottom, top }) => (elevation < eye ? top < elevation : bottom > elevation)),
  );
}
