// The one ruling on a step from a block of cells to its neighbour, as far as the terrain decides it.

import { areaHolds } from "../../../geometry/area.ts";
import { boxesAt, indexBoxes } from "../../../geometry/box-index.ts";
import { edgesAlong, indexEdges } from "../../../geometry/edges.ts";
import { EPSILON, type Point, pointAlong } from "../../../geometry/point.ts";
import { touches } from "../../../geometry/touch.ts";
import { STOPS, trace } from "../../../geometry/trace.ts";
import { edgesOf, obstacleOf, pieceOfEdge, standpoint } from "../../../scene/barriers.ts";
import { isPaved } from "../../../scene/bridging.ts";
import { layers, zonesAt } from "../../../scene/layers.ts";
import type { Piece } from "../../../scene/pieces.ts";
import { axialOf, type Block } from "../../../scene/space/tiling.ts";
import { derived, type Terrain } from "../../../scene/terrain.ts";
import { cliffBetween, dearer, eventsBetween, type Footing, footingAt, isDrop, isRise } from "../footing.ts";
import { LOW_FLOOR } from "../made-up.ts";
import { crossingsAlong, isOnObstacle } from "../obstacles.ts";
import { barringModes, type MovementProfile, ofProfile } from "../profile.ts";
import { type ObstacleEvent, type StepCost, type StepEvent, type Stop, stepCostOf } from "../step.ts";

/** A block of cells, with what the terrain holds for a creature on it. */
export interface OccupiedCells {
  readonly block: Block;
  /** For each cell, where lines start and end. */
  readonly points: readonly Point[];
  readonly centres: readonly Point[];
  readonly footings: readonly Footing[];
  /** A solid piece that fills one of the cells. */
  readonly filledBy: Piece | undefined;
}

/**
 * A large creature keeps to its level until more than half its squares are on another. With just half on each of
 * two, `upper` tells which it came from.
 */
export interface GridStep {
  readonly terrainCost: StepCost;
  readonly upper: boolean;
}

export function occupiedCellsAt(profile: MovementProfile, terrain: Terrain, block: Block): OccupiedCells {
  const { cells } = terrain.board.space;
  const centres = cells.cellsOf(block).map(cells.centreOf);
  let filledBy: Piece | undefined;
  for (const centre of centres) filledBy ??= zonesAt(terrain, layers.bars(terrain), centre)[0]?.piece;
  return {
    block,
    centres,
    points: centres.map((centre) => standpoint(terrain, centre)),
    footings: centres.map((centre) => footingAt(profile, terrain, centre)),
    filledBy,
  };
}

/** Drops and walls of ground, whose corners a step may not cut. */
const sheerOf = derived(["shapesGround"], (terrain) => {
  const zones = layers.shapesGround(terrain).items.filter((zone) => isDrop(zone) || isRise(zone));
  return { index: indexBoxes(zones), edges: indexEdges(zones.map(({ area }) => ({ area }))) };
});

function cornerCut(terrain: Terrain, a: Point, b: Point): Piece | undefined {
  const { index, edges } = sheerOf(terrain);
  for (const edge of edgesAlong(edges, a, b)) {
    const { piece, bridgeable } = index.items[edges.owners[edge]];
    const isBare = (share: number): boolean => !bridgeable || !isPaved(terrain, pointAlong(a, b, share));
    const isOver = (end: Point): boolean =>
      boxesAt(index, ...end).some((zone) => zone.piece.kind.type === piece.kind.type && areaHolds(zone.area, ...end));
    if (touches(edges, edge, a, b).some(isBare) && !isOver(a) && !isOver(b)) return piece;
  }
  return undefined;
}

/** Each pair of neighbours among a block's cells, by their positions in `cellsOf`. */
const neighboursWithin = ofProfile(({ shape }, { board }) => {
  const { cells } = board.space;
  const axials = cells.cellsOf({ column: 0, row: 0, ...shape }).map((cell) => axialOf(cells, cell));
  const positions = new Map(axials.map((axial, i) => [String(axial), i]));
  return axials.flatMap(([x, y], i) =>
    cells.steps
      .map((step) => positions.get(String([x + step[0], y + step[1]])) ?? -1)
      .filter((other) => other > i)
      .sort((a, b) => a - b)
      .map((other) => [i, other]),
  );
});

/** The lines between the neighbouring cells of a block: whatever they touch, a creature there straddles. */
export function innerLines(
  profile: MovementProfile,
  terrain: Terrain,
  { points }: Pick<OccupiedCells, "points">,
): [Point, Point][] {
  return neighboursWithin(profile, terrain).map(([a, b]) => [points[a], points[b]]);
}

export function stopBetween(
  profile: MovementProfile,
  terrain: Terrain,
  from: OccupiedCells,
  to: OccupiedCells,
): Stop | undefined {
  const edges = edgesOf(terrain);
  const modes = barringModes(profile, terrain);
  for (let i = 0; i < to.points.length; i++) {
    const edge = trace(edges, modes, from.points[i], to.points[i]);
    if (edge >= 0) return { why: "barred", piece: pieceOfEdge(terrain, edge) };
  }
  if (to.filledBy) return { why: "barred", piece: to.filledBy };
  for (const [a, b] of innerLines(profile, terrain, to)) {
    // A one-way line can be crossed, so it may be straddled.
    const edge = edgesAlong(edges, a, b).find(
      (near) => modes[edges.owners[near]] === STOPS && touches(edges, near, a, b).length > 0,
    );
    if (edge !== undefined) return { why: "barred", piece: pieceOfEdge(terrain, edge) };
  }
  for (let i = 0; i < to.centres.length; i++) {
    const piece = cornerCut(terrain, from.centres[i], to.centres[i]);
    if (piece) return { why: "corner", piece };
  }
  return undefined;
}

function obstaclesBetween(
  profile: MovementProfile,
  terrain: Terrain,
  from: OccupiedCells,
  to: OccupiedCells,
): ObstacleEvent[] {
  if (profile.obstacleCosts.size === 0) return [];
  const along = ([a, b]: [Point, Point]): ObstacleEvent[] =>
    crossingsAlong(profile, terrain, a, b).map(({ event }) => event);
  const crossed = from.points.flatMap((point, i) => along([point, to.points[i]]));
  if (profile.shape.span === 1) return crossed;
  const straddled = (cells: OccupiedCells): ObstacleEvent[] =>
    innerLines(profile, terrain, cells).flatMap(([a, b]) => [...along([a, b]), ...along([b, a])]);
  const paid = new Set(straddled(from).map(({ edge }) => obstacleOf(terrain, edge)));
  return [...crossed, ...straddled(to).filter(({ piece }) => !piece.kind.oneWay)].filter(({ edge, piece }) => {
    if (paid.has(obstacleOf(terrain, edge))) return false;
    paid.add(obstacleOf(terrain, edge));
    return !from.points.some((point) => isOnObstacle(terrain, piece.kind, point));
  });
}

/** The footing of a whole block: on the lower, and on the upper, of the two middle levels of its squares. */
export function footingsOver({ footings }: OccupiedCells): [lower: Footing, upper: Footing] {
  if (footings.length === 1) return [footings[0], footings[0]];
  const isMost = (test: (footing: Footing) => boolean): boolean => 2 * footings.filter(test).length > footings.length;
  // With one square on a solid, it has no room to fall.
  const isPerched = footings.some(({ isOnSolid, hazards }) => isOnSolid && hazards.length === 0);
  const imperilled = !isPerched && isMost(({ hazards }) => hazards.length > 0);
  // A square held out over a drop bears no weight.
  const bearing = footings.filter(({ hazards }) => hazards.length > 0 === imperilled);
  const levels = bearing.map(({ level }) => level).sort((a, b) => a.height - b.height);
  const noticed = isMost(({ checks }) => checks.some(({ effect }) => effect.pass === "notice"));
  const shared = {
    going: footings.map(({ going }) => going).reduce(dearer),
    slopes: [...new Set(footings.flatMap(({ slopes }) => slopes))],
    checks: [...new Set(footings.flatMap(({ checks }) => checks))].filter(({ effect }) => noticed || !effect.pass),
    hazards: imperilled ? [...new Set(footings.flatMap(({ hazards }) => hazards))] : [],
  };
  return [
    { ...shared, level: levels[(levels.length - 1) >> 1] },
    { ...shared, level: levels[levels.length >> 1] },
  ];
}

/**
 * A ridge as narrow as a city wall is never under most of a large creature's squares, yet cannot be walked through.
 * A step meets its cliff when over half the creature's width climbs onto it while as much climbs off.
 */
function ridgeBetween(
  { shape: { span } }: MovementProfile,
  terrain: Terrain,
  from: OccupiedCells,
  to: OccupiedCells,
  height: number,
): StepEvent[] {
  const climbs = (low: OccupiedCells, high: OccupiedCells): StepEvent[][] =>
    high.footings.flatMap(({ level }, i) => {
      const foot = low.footings[i].level;
      if (level.height <= Math.max(height, foot.height) + EPSILON || foot.shapes.some(isDrop)) return [];
      const cliff = cliffBetween(terrain, foot, level);
      return cliff ? [cliff] : [];
    });
  const onto = climbs(from, to);
  return 2 * onto.length > span && 2 * climbs(to, from).length > span ? onto[0] : [];
}

export function ruleOnStep(
  profile: MovementProfile,
  terrain: Terrain,
  from: OccupiedCells,
  upper: boolean,
  to: OccupiedCells,
): GridStep | Stop {
  const stop = stopBetween(profile, terrain, from, to);
  if (stop && "piece" in stop && stop.piece.kind.type === LOW_FLOOR) return stop;
  if (stop) return profile.squeeze?.(terrain, from, upper, to) ?? stop;
  const before = footingsOver(from)[upper ? 1 : 0];
  const [low, high] = footingsOver(to);
  const staysUp = high.level.height > low.level.height + EPSILON && before.level.height >= high.level.height - EPSILON;
  const after = staysUp ? high : low;
  const events = [...obstaclesBetween(profile, terrain, from, to), ...eventsBetween(terrain, before, after)];
  const { height } = after.level;
  if (profile.shape.span > 1 && Math.abs(height - before.level.height) <= EPSILON) {
    events.unshift(...ridgeBetween(profile, terrain, from, to, height));
  }
  return { terrainCost: stepCostOf(after.going, events), upper: staysUp };
}
