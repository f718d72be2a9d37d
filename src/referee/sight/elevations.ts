// The heights at which lines run from one eye to the spots of a level. All are in squares above elevation 0.
import { areaHolds, rimWithin } from "../../geometry/area.ts";
import type { Band } from "../../geometry/beams.ts";
import { boxesAt } from "../../geometry/box-index.ts";
import { boxesMeet, distanceBetween, EPSILON, pointAlong } from "../../geometry/point.ts";
import type { Body } from "../../scene/creatures.ts";
import { type Floor, floorsOf } from "../../scene/floors.ts";
import { groundOf } from "../../scene/ground.ts";
import type { Kind } from "../../scene/kinds.ts";
import { layers, type Zone } from "../../scene/layers.ts";
import { type Height, liftOf } from "../../scene/levels.ts";
import type { Scene } from "../../scene/scene.ts";
import { groundOfLevel, wholeOf } from "../../scene/storeys.ts";
import type { Stance } from "../stance.ts";
import { floorsBetween } from "./floor-shadows.ts";
import type { Line, LineEnd } from "./height-shadows.ts";

/** A body that is tried all over the map, at one altitude of one level. */
export interface Spots extends Height {
  readonly body: Body;
}

/** Its target reaches from the lowest feet to the highest top. */
export interface Elevations extends Line {
  readonly eye: number;
  /** What the body fills, on each height of ground that its level has: level ground first. */
  readonly targets: readonly Band[];
  /** The floors under which it stoops, and so fills less. */
  readonly roofs: readonly Floor[];
  /** Of any line. */
  readonly lowest: number;
  readonly highest: number;
  /** Those that some line may cross. */
  readonly floors: readonly Floor[];
}

/** Keeps an eye over the floor that it rests on, and under the one that its head touches. */
const CLEARANCE = 1e-6;

const WELL_INSIDE = 0.01;

function bandBetween(feet: number, top: number): Band {
  return { bottom: feet + EPSILON, top: Math.max(feet + EPSILON, top - EPSILON) };
}

/** Every height that ground may have among these zones, over its level. */
export function groundsAmong(zones: readonly Zone<"shapesGround">[]): number[] {
  const offsets = zones.filter(({ effect }) => effect.rise || effect.drop);
  const stacked = zones.flatMap((zone) =>
    zone.effect.elevation ? offsets.filter(({ box }) => boxesMeet(box, zone.box)).map((other) => [zone, other]) : [],
  );
  return [...new Set([[], ...zones.map((zone) => [zone]), ...stacked].map(groundOf))];
}

export function elevationsFrom(
  anyScene: Scene,
  observer: LineEnd,
  spots: Spots,
  box = anyScene.board.bounds,
): Elevations {
  const scene = wholeOf(anyScene);
  const { level, altitude, body } = spots;
  const zones = layers.shapesGround(groundOfLevel(scene, level)).items.filter((zone) => boxesMeet(zone.box, box));
  const feet = groundsAmong(zones).map((ground) => liftOf(spots) + ground);
  const target = { level, altitude, eye: observer.eye, feet: Math.min(...feet), top: Math.max(...feet) + body.height };
  const eye = Math.max(observer.feet + CLEARANCE, observer.top - CLEARANCE);
  const isLow = ({ elevation }: Floor, ground: number): boolean =>
    elevation > ground && elevation < ground + body.height;
  const roofs = floorsOf(scene).filter((floor) => feet.some((each) => isLow(floor, each)));
  const targets = feet.flatMap((each) => [
    bandBetween(each, each + body.height),
    ...roofs.filter((roof) => isLow(roof, each)).map(({ elevation }) => bandBetween(each, elevation)),
  ]);
  return {
    scene,
    observer,
    target,
    eye,
    targets,
    roofs,
    lowest: Math.min(eye, ...targets.map(({ bottom }) => bottom)),
    highest: Math.max(eye, ...targets.map(({ top }) => top)),
    floors: floorsBetween({ scene, observer, target }),
  };
}

/** None for those on the ground of a flat scene. */
export function elevationsBetween(scene: Scene, observer: Stance, spots: Spots): Elevations | undefined {
  const isFlat = wholeOf(scene).terrain.flat && observer.altitude <= 0 && spots.altitude <= 0;
  return isFlat ? undefined : elevationsFrom(scene, observer, spots);
}

/** False if a piece lies under the levels that lines run on, or on a level over all the lines. */
export function bearsOn({ level, top }: Kind, { observer, target, lowest, highest }: Elevations): boolean {
  if (!level) return true;
  const levels = [observer.level.elevation, target.level.elevation];
  const base = observer.level === target.level ? levels[0] : Math.min(...levels, lowest);
  return Math.max(top, level.ceiling) > base && (level.elevation < highest || level.elevation <= Math.max(...levels));
}

/** Whether a floor with no opening lies between the eye and every spot. */
export const isFlooredOff = ({ floors }: Elevations): boolean => floors.some(({ zones }) => !zones);

/** Whether every line to a target crosses one piece of floor, well inside its rim. When in doubt, it says no. */
export function isBehindFloor({ observer, eye, floors }: Elevations, target: Stance): boolean {
  return floors.some(({ elevation, zones }) => {
    const isAbove = eye > elevation;
    if (liftOf(observer) >= elevation !== isAbove || liftOf(target) >= elevation === isAbove) return false;
    const shares = [target.feet, target.top].map((height) => (elevation - eye) / (height - eye));
    if (!zones || !shares.every((share) => share > 0 && share <= 1)) return false;
    const middle = pointAlong(observer.eye, target.eye, (shares[0] + shares[1]) / 2);
    const length = Math.abs(shares[0] - shares[1]) * distanceBetween(observer.eye, target.eye);
    const reach = (length + Math.max(...shares) * target.size) / 2 + WELL_INSIDE;
    return boxesAt(zones, ...middle).some(
      ({ area }) => areaHolds(area, ...middle) && rimWithin(area, middle, reach).length === 0,
    );
  });
}
