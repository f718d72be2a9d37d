// Where a light falls on the spots of a level, by real heights. It follows `lightAt`.
import { boxAround, cornersOf, type Ring } from "../../geometry/point.ts";
import { memoize } from "../../memoize.ts";
import { standpoint } from "../../scene/barriers.ts";
import { type Kind, stops } from "../../scene/kinds.ts";
import { layers, zonesAt } from "../../scene/layers.ts";
import { areOnOneGround, type Level } from "../../scene/levels.ts";
import type { Glow } from "../../scene/lights.ts";
import type { Scene } from "../../scene/scene.ts";
import { wholeOf } from "../../scene/storeys.ts";
import { derived } from "../../scene/terrain.ts";
import { standIn } from "../stance.ts";
import { hasLowShadows, kindsUnderfoot } from "./clear.ts";
import { type Elevations, elevationsFrom, type Spots } from "./elevations.ts";
import { bandAt } from "./height-shadows.ts";
import { type LitLight, stanceOfLight } from "./light.ts";
import { goesByRealHeight } from "./obstacles.ts";
import { occludersFrom, occludersOf, type Role, roleInBand } from "./occluders.ts";
import { type OpenView, openViewOf } from "./open-view.ts";
import { unshadowed } from "./view.ts";

/** In squares. A light's cone is left to the caller. */
export interface LitArea {
  /** Round what no shadow falls on, out to a square round the light. They are filled even-odd. */
  readonly rings: readonly Ring[];
  /** How far it reaches on the map: less than the light's own radii, when it is above or below. */
  readonly radius: number;
  readonly dimRadius: number;
}

const UNLIT: LitArea = { rings: [], radius: 0, dimRadius: 0 };

function isInSolid(elevations: Elevations): boolean {
  const { scene, observer, eye } = elevations;
  return zonesAt(scene.terrain, layers.hides(scene.terrain), observer.eye).some(({ effect, piece: { kind } }) => {
    const [bottom, top] = bandAt(elevations, kind, observer.eye);
    return !effect.lookOver && !effect.standOn && stops(kind, "light") && bottom < eye && eye < top;
  });
}

function findLitAreas(scene: Scene, light: LitLight, spots: Spots): LitArea[] {
  const { terrain } = scene;
  const { at, glow, box } = light;
  const onOneGround = areOnOneGround(light, spots);
  if (terrain.flat && onOneGround && !hasLowShadows(terrain)) {
    const outline = glow.throughWalls ? cornersOf(box) : unshadowed(terrain, at, box);
    return [outline.length > 0 ? { rings: [outline], radius: glow.radius, dimRadius: glow.dimRadius } : UNLIT];
  }

  const source = stanceOfLight(scene, light);
  const elevations = elevationsFrom(scene, { ...source, eye: standpoint(terrain, at) }, spots, box);
  const reaches = elevations.targets.map(({ bottom, top }) => {
    const rise = onOneGround ? 0 : Math.max(0, source.top - top, bottom - source.top);
    const [radius, dimRadius] = [glow.radius, glow.dimRadius].map((reach) =>
      Math.sqrt(Math.max(0, reach ** 2 - rise ** 2)),
    );
    return { radius, dimRadius };
  });
  const furthest = Math.max(...reaches.map(({ dimRadius }) => dimRadius));
  if (furthest === 0) return [UNLIT];

  const underfoot = kindsUnderfoot(source.terrain, at);
  const roleOf = (kind: Kind): Role => {
    if (!stops(kind, "light") || underfoot.includes(kind)) return "";
    const hasNoTop = onOneGround && kind.level === spots.level && !goesByRealHeight(elevations, kind);
    return hasNoTop && !kind.hides?.standOn ? "sure" : roleInBand(kind, elevations);
  };
  const { within, rings }: OpenView = glow.throughWalls
    ? { within: cornersOf(box) }
    : openViewOf(elevations, boxAround([at], furthest), occludersFrom(terrain, occludersOf(terrain, roleOf), at));
  if (within.length === 0 || (!glow.throughWalls && isInSolid(elevations))) return [UNLIT];
  return reaches.map((reach, i) => ({ rings: rings?.[i] ?? [within], ...reach }));
}

/** A carried light has one glow and many places, so only the latest is kept. */
const knownAreas = derived(["barriers", "hides", "supports", "shapesGround", "paves"], () =>
  memoize(
    (_: Glow, place: string) => ({ place, areas: new Map<string, LitArea[]>() }),
    (kept, place) => kept.place === place,
  ),
);

/** Where a light falls on any of a body's height: one area for each height of ground near it, level ground first. */
export function litAreasFor(anyScene: Scene, light: LitLight, spots: Spots): readonly LitArea[] {
  const scene = wholeOf(anyScene);
  const { at, level, altitude, glow, bearer } = light;
  const { areas } = knownAreas(scene.terrain)(glow, `${at} ${level.elevation} ${altitude} ${bearer?.height}`);
  const key = `${spots.level.elevation} ${spots.altitude} ${spots.body.height}`;
  const found = areas.get(key) ?? findLitAreas(scene, light, spots);
  areas.set(key, found);
  return found;
}

/** Where a light, of any level, falls on a level's ground. `dimRadius` is 0 if it does not. */
export const litAreaOn = (scene: Scene, light: LitLight, level: Level): LitArea =>
  litAreasFor(scene, light, { level, altitude: 0, body: standIn(scene.board, "target") })[0];
