// How many observers would perceive a body at each of many places.
// Rasterised visibility polygons rule out most; `look`'s own rulings decide the rest.
import { boxAround, cornersOf, type Point } from "../../geometry/point.ts";
import { type Raster, visitCellsIn } from "../../geometry/raster.ts";
import type { Modes } from "../../geometry/trace.ts";
import { EFFECT_NAMES, effectsBearingOnSight } from "../../rules/effects.ts";
import { coverRank } from "../../rules/lookup.ts";
import { solidAt } from "../../scene/barriers.ts";
import type { Body } from "../../scene/creatures.ts";
import { isSupported } from "../../scene/floors.ts";
import { layers } from "../../scene/layers.ts";
import type { Height, Position } from "../../scene/levels.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Places } from "../../scene/space/space.ts";
import { wholeOf as wholeScene } from "../../scene/storeys.ts";
import type { Terrain } from "../../scene/terrain.ts";
import { type Stance, stand } from "../stance.ts";
import { hasCoveringEdges } from "./cover.ts";
import { oneSidedStops } from "./effect-line.ts";
import { type Elevations, elevationsBetween, isBehindFloor, isFlooredOff, type Spots } from "./elevations.ts";
import { methodOf } from "./methods.ts";
import { occludersBetween, senseGroups } from "./occluders.ts";
import { pairOf } from "./pair.ts";
import { coverOf, isEyes, locates, perceive } from "./perceive.ts";
import { sightlineOf } from "./sightline.ts";
import { boxInRange, fanFrom } from "./view.ts";
import { wholeOf } from "./width.ts";

/** For each place, by its cell's number. */
export interface ExposureCounts {
  /** How many of the observers perceive the body there. */
  readonly seenBy: Uint16Array;
  /** The least cover that it has from any of those, as a position in `coverGrades`; total when there are none. */
  readonly cover: Uint8Array;
}

/** Bounds the memory that one question takes on a huge open map. */
const MOST_STANCES = 100_000;

const UNSEEN = -1;

const totalRank = ({ board }: Scene): number => coverRank(board.rules, "total");

const AREA_EFFECTS = EFFECT_NAMES.filter((does) => !effectsBearingOnSight("edges", "none").includes(does));

/**
 * Whether only edges that hide bear on sight, so that all places in full view get the same ruling. Where cover goes by
 * lines they do not, for a corner or a creature may cover a place in full view.
 */
function hasOnlyOccluders(terrain: Terrain): boolean {
  return (
    !methodOf(terrain) &&
    !hasCoveringEdges(terrain) &&
    !oneSidedStops(terrain).effects &&
    AREA_EFFECTS.every((does) => layers[does](terrain).items.length === 0)
  );
}

function hasUnlimitedSight({ senses, sightless }: Body): boolean {
  return !sightless && senses.some((sense) => isEyes(sense) && sense.range === Infinity);
}

/**
 * The rank of the target's cover from an observer who perceives it, else `UNSEEN`. `inFullView` says that no edge
 * hides any of it. Cover is not worked out when `least`, from other observers, is already none.
 */
function judge(scene: Scene, observer: Stance, target: Stance, inFullView: boolean, least: number): number {
  const pair = pairOf(scene, observer, target);
  const line = sightlineOf(pair, "sight", inFullView ? wholeOf(target) : undefined);
  if (!locates(perceive(pair, { sight: line }))) return UNSEEN;
  return least === 0 ? 0 : coverRank(scene.board.rules, coverOf(pair, line).cover);
}

/** The count so far, and what is shared between observers. */
interface Tally extends ExposureCounts {
  readonly scene: Scene;
  readonly spots: Spots;
  readonly cells: Raster;
  readonly centreOf: (cell: number) => Point;
  readonly bare: boolean;
  readonly stances: Map<number, Stance>;
  /** The last observer, from 1, that each cell was judged for. */
  readonly judgedFor: Uint16Array;
}

function stanceAt({ scene, spots, centreOf, stances }: Tally, cell: number): Stance {
  let stance = stances.get(cell);
  if (!stance) {
    stance = stand(scene, spots.body, centreOf(cell), spots);
    if (stances.size < MOST_STANCES) stances.set(cell, stance);
  }
  return stance;
}

/** In the air it needs no floor. */
export const hasFooting = (scene: Scene, position: Position): boolean =>
  position.altitude > 0 || isSupported(scene, position);

function addObserver(tally: Tally, observer: Stance, number: number): void {
  const { scene, spots, cells, seenBy, cover, judgedFor } = tally;
  const { terrain } = scene;
  const { body } = spots;
  const elevations = elevationsBetween(scene, observer, spots);
  const alike = !elevations && tally.bare && hasUnlimitedSight(observer.body);
  /** The one ruling on all cells in full view, when they are alike. */
  let usual: number | undefined;
  /** The heights of the lines, while the senses in hand are stopped by floors. */
  let floored: Elevations | undefined;

  const record = (first: number, end: number, inFullView: boolean): void => {
    if (inFullView && alike) usual ??= judge(scene, observer, stanceAt(tally, first), true, totalRank(scene));
    const known = inFullView ? usual : undefined;
    for (let cell = first; cell < end; cell++) {
      if (judgedFor[cell] === number || (floored && isBehindFloor(floored, stanceAt(tally, cell)))) continue;
      judgedFor[cell] = number;
      if (elevations && !hasFooting(scene, stanceAt(tally, cell))) continue;
      const rank = known ?? judge(scene, observer, stanceAt(tally, cell), inFullView, cover[cell]);
      if (rank === UNSEEN) continue;
      seenBy[cell]++;
      if (rank < cover[cell]) cover[cell] = rank;
    }
  };

  // Lines to a large creature that squeezes may end up to a cell from its centre.
  const radius = body.size / 2 + (body.size > 1 && scene.board.rules.movement.modes ? scene.board.space.spacing : 0);
  for (const { channel, range } of senseGroups(scene, observer, body)) {
    floored = channel === "none" ? undefined : elevations;
    if (floored && isFlooredOff(floored)) continue;
    const box = boxAround(cornersOf(boxInRange(terrain, observer.at, range)), radius + 1);
    const visitView = (modes: Modes, visit: typeof record): void =>
      visitCellsIn(fanFrom(terrain, modes, observer.eye, box), cells, radius, visit);
    const { modes, strictModes } = occludersBetween(scene, observer, spots, channel, elevations);
    const decisive = channel === "sight" && !solidAt(terrain, observer.eye) && !elevations?.floors.length;
    if (decisive && strictModes === modes) visitView(modes, record);
    else {
      if (decisive) visitView(strictModes, (first, end, sure) => sure && record(first, end, true));
      visitView(modes, (first, end) => record(first, end, false));
    }
  }
}

function countOnRaster(
  scene: Scene,
  observers: readonly Stance[],
  spots: Spots,
  cells: Raster,
  centreOf: Tally["centreOf"],
): ExposureCounts {
  const count = cells.columns * cells.rows;
  const seenBy = new Uint16Array(count);
  const cover = new Uint8Array(count).fill(totalRank(scene));
  const bare = hasOnlyOccluders(scene.terrain);
  const tally = {
    scene,
    spots,
    cells,
    centreOf,
    bare,
    seenBy,
    cover,
    stances: new Map(),
    judgedFor: new Uint16Array(count),
  };
  for (let i = 0; i < observers.length; i++) addObserver(tally, observers[i], i + 1);
  return { seenBy, cover };
}

/** How a body would fare at each place, row by row. Nobody perceives it where it does not fit, or has no floor. */
export function countExposure(
  anyScene: Scene,
  observers: readonly Stance[],
  body: Body,
  places: Places,
  { level, altitude }: Height = body,
): ExposureCounts {
  const scene = wholeScene(anyScene);
  const spots = { body, level, altitude };
  const { columns, rows, pitch, stagger, centreOf } = places;
  if (stagger[0] === 0 && stagger[1] === 0)
    return countOnRaster(scene, observers, spots, places, (cell) =>
      centreOf(cell % columns, Math.floor(cell / columns)),
    );

  // Staggered places are two rasters: the even columns or rows, and the odd ones.
  const whole = {
    seenBy: new Uint16Array(columns * rows),
    cover: new Uint8Array(columns * rows).fill(totalRank(scene)),
  };
  const [across, down] = stagger[1] === 0 ? [1, 2] : [2, 1];
  for (const [left, top] of [
    [0, 0],
    [across - 1, down - 1],
  ]) {
    const raster: Raster = {
      origin: centreOf(left, top),
      pitch: [across * pitch[0], down * pitch[1]],
      columns: Math.ceil((columns - left) / across),
      rows: Math.ceil((rows - top) / down),
    };
    const columnOf = (cell: number): number => left + across * (cell % raster.columns);
    const rowOf = (cell: number): number => top + down * Math.floor(cell / raster.columns);
    const { seenBy, cover } = countOnRaster(scene, observers, spots, raster, (cell) =>
      centreOf(columnOf(cell), rowOf(cell)),
    );
    for (let cell = 0; cell < seenBy.length; cell++) {
      if (seenBy[cell] === 0 || !places.holds(columnOf(cell), rowOf(cell))) continue;
      whole.seenBy[rowOf(cell) * columns + columnOf(cell)] = seenBy[cell];
      whole.cover[rowOf(cell) * columns + columnOf(cell)] = cover[cell];
    }
  }
  return whole;
}
