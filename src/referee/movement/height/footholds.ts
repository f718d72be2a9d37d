// Where a mover can stand, on any floor. Heights of feet are in squares above elevation 0.
import { boxesAlong } from "../../../geometry/box-index.ts";
import { EPSILON, type Point } from "../../../geometry/point.ts";
import { memoize } from "../../../memoize.ts";
import { type Floor, surfacesOf } from "../../../scene/floors.ts";
import { layers, zonesAt } from "../../../scene/layers.ts";
import { type Height, type Level, liftOf, type Position } from "../../../scene/levels.ts";
import type { Scene } from "../../../scene/scene.ts";
import { type Footing, footingAt } from "../footing.ts";
import { footingsOver, type GridStep, type OccupiedCells, occupiedCellsAt, ruleOnStep } from "../grid/ruling.ts";
import { walkGrid } from "../grid/walk.ts";
import { crowdingAt } from "../gridless/leg.ts";
import { walkGridless } from "../gridless/walk.ts";
import { foesOf, type Mover, moverAt, overlaps } from "../mover.ts";
import { hazardIn, isOpenAir, type Step, type Stop } from "../step.ts";
import { groundOn } from "./floor-terrain.ts";

/** Adds to `steps` a path at the mover's own height, as far as it gets. */
export const walkFlat = (mover: Mover, path: readonly Point[], steps: Step[]): Stop | undefined =>
  (mover.scene.board.space.tiling ? walkGrid : walkGridless)(mover, path, steps);

const moversOn = memoize((_: Mover) => new Map<Floor, Mover>());

/** The mover as it walks on a floor. Its `start` stays where its move began. */
export function moverOn(mover: Mover, floor: Floor): Mover {
  const known = moversOn(mover);
  let there = known.get(floor);
  if (!there) {
    there = moverAt(mover, positionOn(mover, floor, mover.start));
    known.set(floor, there);
  }
  return there;
}

/** A diver keeps its depth for as long as it keeps its level. */
export function positionOn(mover: Mover, { level, altitude }: Floor, at: Point): Position {
  return { at, level, altitude: level === mover.level && altitude === 0 ? Math.min(0, mover.altitude) : altitude };
}

export function cellsAt({ scene, profile, terrain }: Mover, at: Point): OccupiedCells {
  const { cells } = scene.board.space;
  return occupiedCellsAt(profile, terrain, cells.blockAt(at, profile.shape.span * cells.cell, profile.shape.flipped));
}

function ruleOnStanding(mover: Mover, at: Point): GridStep | Stop {
  const cells = cellsAt(mover, at);
  return ruleOnStep(mover.profile, mover.terrain, cells, false, cells);
}

/** What is under the mover as a whole, at its own height. */
export function footingUnder(mover: Mover, at: Point): Footing {
  const { profile, terrain, scene } = mover;
  const isBlock = scene.board.space.tiling && profile.shape.span > 1;
  return isBlock ? footingsOver(cellsAt(mover, at))[0] : footingAt(profile, terrain, at);
}

/** What keeps the mover from coming to a place at its own height from above or below. */
export function hindranceAt(mover: Mover, at: Point): Stop | undefined {
  const { profile, terrain, scene } = mover;
  const creature = foesOf(mover).find((foe) => overlaps(mover, at, foe));
  if (creature) return { why: "foe", creature };
  const { going } = footingUnder(mover, at);
  if (going?.effect.multiplier === Infinity) return { why: "barred", piece: going.piece };
  if (!scene.board.space.tiling) return crowdingAt(profile, terrain, at);
  const ruling = ruleOnStanding(mover, at);
  return "why" in ruling ? ruling : undefined;
}

/** Whether a floor bears the mover at a point: most of its cells, the part of it that squeezes, or its centre on stairs. */
export function standsOn(mover: Mover, floor: Floor, at: Point): boolean {
  if (!floor.zones) return true;
  if (floor.altitude > 0 && boxesAlong(floor.zones, at, at, mover.body.size + 1).length === 0) return false;
  const there = moverOn(mover, floor);
  const { terrain, profile } = there;
  if (!footingUnder(there, at).hazards.some(isOpenAir)) return true;
  const squeezed = profile.squeeze && ruleOnStanding(there, at);
  if (squeezed && !("why" in squeezed) && !hazardIn(squeezed.terrainCost)) return true;
  return zonesAt(terrain, layers.joinsLevels(terrain), at).length > 0;
}

/** The floor that bears the mover at a position, unless it is in the air. */
export function floorUnder(mover: Mover, position: Position): Floor | undefined {
  const { scene } = mover;
  const { at } = position;
  const feet = feetAt(scene, position);
  const bearing = surfacesOf(scene).filter(
    (floor) =>
      Math.abs(floor.elevation + groundOn(scene, floor.level, at) - feet) <= EPSILON && standsOn(mover, floor, at),
  );
  return bearing.find(({ level }) => level === position.level) ?? bearing[0];
}

/** The highest floor below a height that would bear the mover at a point. */
export function floorBeneath(mover: Mover, where: Height, at: Point): Floor {
  const floors = surfacesOf(mover.scene);
  const lift = liftOf(where);
  return floors.findLast((floor) => floor.elevation < lift - EPSILON && standsOn(mover, floor, at)) ?? floors[0];
}

export const feetAt = (scene: Scene, position: Position): number =>
  liftOf(position) + groundOn(scene, position.level, position.at);

/**
 * The position with its feet at a height, unless that is in the ground. It is on the level of the floor beneath it, or
 * on `usual` if that is higher and it has not sunk below it.
 */
export function positionWithFeet(mover: Mover, at: Point, feet: number, usual?: Level): Position | undefined {
  const { scene } = mover;
  const over = (floor: Floor): number => feet - floor.elevation - groundOn(scene, floor.level, at);
  const floor = surfacesOf(scene).findLast((each) => over(each) >= -EPSILON && standsOn(mover, each, at));
  if (!floor || over(floor) <= EPSILON) return floor && { at, level: floor.level, altitude: floor.altitude };
  const altitudeOn = (level: Level): number => feet - level.elevation - groundOn(scene, level, at);
  const level = usual && usual.elevation > floor.elevation && altitudeOn(usual) >= -EPSILON ? usual : floor.level;
  return { at, level, altitude: Math.max(0, altitudeOn(level)) };
}
