// The lines on the map across which an observer's perception of a bare spot may change.
// Perception is the same all over each face of their arrangement, so one probe of a face is enough.

import { type Area, areaHolds, ringsOf } from "../../geometry/area.ts";
import { boxesAlong } from "../../geometry/box-index.ts";
import { edgesAlong, endOf, isCircle, radiusOf, startOf } from "../../geometry/edges.ts";
import { type Box, boxAround, boxesMeet, EPSILON, middleOf, type Point, pointAlong } from "../../geometry/point.ts";
import { addCircle, addRing, addSeam, type Seam, type Seams } from "../../geometry/seams.ts";
import { railsInView, type SegmentInView, sidesRound } from "../../geometry/slabs.ts";
import { type EffectName, effectsBearingOnSight } from "../../rules/effects.ts";
import { edgesOf, pieceOfEdge } from "../../scene/barriers.ts";
import type { Board } from "../../scene/board.ts";
import type { CreatureSense } from "../../scene/creatures.ts";
import { surfacesOf } from "../../scene/floors.ts";
import type { Kind } from "../../scene/kinds.ts";
import { belongsTo } from "../../scene/kinds.ts";
import { layers, type Zone } from "../../scene/layers.ts";
import { liftOf } from "../../scene/levels.ts";
import type { Scene } from "../../scene/scene.ts";
import { groundOfLevel } from "../../scene/storeys.ts";
import type { Terrain } from "../../scene/terrain.ts";
import { isTwoLegs } from "../distance.ts";
import type { Stance } from "../stance.ts";
import { hasLowShadows } from "./clear.ts";
import { worksAgainst } from "./concealment.ts";
import { bearsOn, type Elevations, groundsAmong, type Spots } from "./elevations.ts";
import { shiningLights } from "./light.ts";
import { addLights, lightProofRadius } from "./light-seams.ts";
import { followsGround } from "./occluders.ts";
import { wallsIn } from "./open-view.ts";

/** `scale` moves it away from the eye: to where the lines end that pass over its rim at some height. */
function addArea(seams: Seams, area: Area, casts: Seam["casts"], scale = 1): void {
  const cast = (point: Point): Point => (scale === 1 ? point : pointAlong(seams.eye, point, scale));
  for (const patch of area.patches) {
    if (patch.form === "disc") addCircle(seams, cast(patch.centre), patch.radius * scale, casts);
    else for (const ring of ringsOf(patch)) addRing(seams, ring.map(cast), casts);
  }
  if (casts === "curves" && areaHolds(area, ...seams.eye)) seams.curved = true;
}

/** What walls leave open round an eye. */
export interface WalledView {
  readonly eye: Point;
  readonly box: Box;
  readonly spots: Spots;
  /** None where all is flat. */
  readonly elevations: Elevations | undefined;
  holdsAnyOf(area: Area): boolean;
}

export function walledViewOf(
  eye: Point,
  within: readonly Point[],
  spots: Spots,
  elevations: Elevations | undefined,
): WalledView {
  const box = boxAround(within);
  const judged = new Map<Area, boolean>();
  let sides: SegmentInView[] | undefined;
  const hasRimInView = (area: Area): boolean => {
    const rim: Seams = { eye, box, list: [], curved: false };
    const all = sides ?? sidesRound(eye, within);
    sides = all;
    addArea(rim, area, "nothing");
    return rim.list.some((seam) => railsInView(eye, all, seam).length > 0);
  };
  return {
    eye,
    box,
    spots,
    elevations,
    holdsAnyOf(area) {
      const holds = judged.get(area) ?? (areaHolds(area, ...eye) || hasRimInView(area));
      judged.set(area, holds);
      return holds;
    },
  };
}

/** Only those in view: any other would move the places that are probed, and an outline would betray it. */
function zonesIn<Name extends EffectName>(terrain: Terrain, does: Name, view: WalledView): Zone<Name>[] {
  const { box, elevations, holdsAnyOf } = view;
  const [centre, reach] = middleOf(box);
  return boxesAlong(layers[does](terrain), centre, centre, reach).filter(
    (zone) =>
      boxesMeet(zone.box, box) && (!elevations || bearsOn(zone.piece.kind, elevations)) && holdsAnyOf(zone.area),
  );
}

/** Where the distance from the observer passes a limit, on ground that is `rise` above it. */
function addLimit(seams: Seams & WalledView, board: Board, observer: Stance, limit: number, rise: number): void {
  const { space } = board;
  if (limit < 0 || limit > 4 * middleOf(seams.box)[1] + 2 * space.spacing + Math.abs(rise)) return;
  const outline = space.outlineWithin(observer, limit, rise, rise !== 0 && !isTwoLegs(board, observer, seams.spots));
  if ("radius" in outline) addCircle(seams, observer.at, outline.radius, "nothing");
  else for (const ring of outline.rings) addRing(seams, ring, "nothing");
}

/** Where lines end that pass a limit of some band, in multiples of the way to where they do. */
function scalesOf({ elevations }: WalledView, limits: readonly number[]): Set<number> {
  const { eye = 0, targets = [] } = elevations ?? {};
  const scales = targets.flatMap(({ top }) => limits.map((limit) => (top - eye) / (limit - eye)));
  // An eye that is level with a limit casts it off the map.
  return new Set(scales.filter((scale) => scale > 1 + 1e-5 && scale < 1e5));
}

/** A zone's rim, and where lines end that enter or leave its band there. */
function addZone(seams: Seams & WalledView, { area, piece: { kind } }: Zone, casts: Seam["casts"]): void {
  const { elevations } = seams;
  const isLifted = elevations && kind.level && followsGround(elevations, kind);
  const grounds = isLifted ? groundsAmong(layers.shapesGround(groundOfLevel(elevations.scene, kind.level)).items) : [0];
  // Such a band is taken from the ground where a line enters the zone, which the rim's rays do not tell.
  const cast = grounds.length > 1 && casts === "shadow" ? "curves" : casts;
  addArea(seams, area, cast);
  if (casts === "nothing") return;
  for (const scale of scalesOf(
    seams,
    grounds.flatMap((ground) => [kind.bottom + ground, kind.top + ground]),
  ))
    addArea(seams, area, cast, scale);
}

function addObstacles(seams: Seams & WalledView, terrain: Terrain, kinds: readonly Kind[]): void {
  const edges = edgesOf(terrain);
  const { eye, box, elevations } = seams;
  const [centre, reach] = middleOf(box);
  for (const edge of edgesAlong(edges, centre, centre, reach)) {
    if (!kinds.includes(pieceOfEdge(terrain, edge).kind)) continue;
    if (isCircle(edges, edge)) addCircle(seams, startOf(edges, edge), radiusOf(edges, edge), "curves");
    else addSeam(seams, startOf(edges, edge), endOf(edges, edge), "curves");
  }
  for (const { a, b, bottom, top } of elevations ? wallsIn(elevations, kinds, box) : []) {
    for (const scale of scalesOf(seams, [bottom, top]))
      addSeam(seams, pointAlong(eye, a, scale), pointAlong(eye, b, scale), "curves");
  }
}

function shadowOfZone({ effect, bridgeable }: Zone<"conceals">): Seam["casts"] {
  if (!effect.blocking) return "nothing";
  return effect.inDimLight || bridgeable ? "curves" : "shadow";
}

/** The concealing pieces in view that work against any of these senses. */
export function concealingZonesIn(
  terrain: Terrain,
  senses: readonly CreatureSense[],
  view: WalledView,
): Zone<"conceals">[] {
  return zonesIn(terrain, "conceals", view).filter(({ effect }) => senses.some((sense) => worksAgainst(effect, sense)));
}

/** Where these concealing pieces, the lights that lift them, roads, and the reach of the senses make a change. */
export function addConcealmentBoundaries(
  seams: Seams & WalledView,
  scene: Scene,
  observer: Stance,
  senses: readonly CreatureSense[],
  concealing: readonly Zone<"conceals">[],
): void {
  const { terrain, board } = scene;
  const ground = zonesIn(terrain, "shapesGround", seams);
  for (const zone of concealing) addZone(seams, zone, shadowOfZone(zone));
  if ([...concealing, ...ground].some(({ bridgeable }) => bridgeable)) {
    for (const { area } of zonesIn(terrain, "paves", seams)) addArea(seams, area, "nothing");
  }
  const needsLight = concealing.some(({ effect }) => effect.inDimLight);
  if (needsLight) {
    const { spots } = seams;
    const zones = concealingZonesIn(terrain, senses, seams);
    addLights(
      seams,
      scene,
      observer,
      spots,
      ground.length > 0 ? 0 : lightProofRadius(scene, observer, spots, senses, zones),
    );
  }

  const limits = new Set(senses.map(({ range }) => range));
  for (const { effect } of concealing) limits.add(effect.beyond ?? -1).add((effect.distance ?? 0) - 4 * EPSILON);
  const before = seams.list.length;
  for (const rise of groundsAmong(ground).map(
    (height) => liftOf(seams.spots) + height - observer.feet + observer.depth,
  )) {
    for (const limit of limits) addLimit(seams, board, observer, limit, rise);
  }
  const lightFollowsGround =
    needsLight &&
    (seams.elevations || hasLowShadows(terrain) || shiningLights(scene).some(({ altitude }) => altitude > 0));
  if (seams.list.length > before || lightFollowsGround) for (const { area } of ground) addArea(seams, area, "nothing");
}

const HEIGHT_EFFECTS = effectsBearingOnSight("height");
const DEPTH_EFFECTS = effectsBearingOnSight("depth");

/** Where heights, woods and the `doubtful` obstacles, which may be seen over, start to block a line. */
export function addBlockerBoundaries(
  seams: Seams & WalledView,
  { terrain, board }: Scene,
  observer: Stance,
  senses: readonly CreatureSense[],
  doubtful: readonly Kind[],
): void {
  const inView = (does: EffectName): Zone[] => zonesIn(terrain, does, seams);
  const heights = HEIGHT_EFFECTS.flatMap(inView);
  const growth = senses.some(({ channel }) => channel !== "sound") ? DEPTH_EFFECTS.flatMap(inView) : [];
  const grown = new Map(growth.map((zone) => [zone.area, zone]));
  for (const area of new Set(heights.map((zone) => zone.area))) if (!grown.has(area)) addArea(seams, area, "curves");
  for (const zone of grown.values()) addZone(seams, zone, "curves");
  if (doubtful.length > 0) addObstacles(seams, terrain, doubtful);
  // Ground never blocks neighbours, which on a grid include the diagonal ones.
  const neighbours = Math.max(board.rules.sight.neighbours, 1.5 * board.space.spacing);
  if (heights.length > 0) addLimit(seams, board, observer, neighbours, 0);
}

/** Where the floor that the spots lie on ends, and stairs stand in for it. */
export function addFloorBoundaries(seams: Seams & WalledView, scene: Scene): void {
  addRoofBoundaries(seams);
  const { level, altitude } = seams.spots;
  const floor = surfacesOf(scene).find((each) => each.level === level && each.altitude === altitude);
  if (!floor?.zones) return;
  const stairs = layers.joinsLevels(scene.terrain).items.filter(({ piece: { kind } }) => belongsTo(kind, level));
  for (const { area } of [...floor.zones.items, ...stairs]) addArea(seams, area, "nothing");
}

/** Where a body starts to stoop. */
export function addRoofBoundaries(seams: Seams & WalledView): void {
  for (const { zones } of seams.elevations?.roofs ?? [])
    for (const { area } of zones?.items ?? []) addArea(seams, area, "nothing");
}
