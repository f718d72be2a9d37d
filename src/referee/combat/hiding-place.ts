// Whether there is anything near to hide behind.
import { areaComesWithin, rimWithin } from "../../geometry/area.ts";
import { boxesAlong } from "../../geometry/box-index.ts";
import { edgesAround } from "../../geometry/edges.ts";
import { EPSILON, type Point } from "../../geometry/point.ts";
import type { Effect } from "../../rules/effects.ts";
import { edgesOf, pieceOfEdge } from "../../scene/barriers.ts";
import { groundAt } from "../../scene/ground.ts";
import { layers, type Zone } from "../../scene/layers.ts";
import type { Terrain } from "../../scene/terrain.ts";
import type { Stance } from "../stance.ts";

/** Small steps off a rim, one of which lands on each side of it. */
const PROBES: readonly Point[] = [
  [3e-7, 2e-7],
  [-2e-7, 3e-7],
  [-3e-7, -2e-7],
  [2e-7, -3e-7],
];

function obstructionNear(terrain: Terrain, centre: Point, radius: number): boolean {
  const usualSense = terrain.board.rules.creature.sense;
  const obstructs = (effect: Effect): boolean =>
    effect.does === "conceals"
      ? effect.blocking === true && effect.grade === "total" && effect.senses.includes(usualSense)
      : effect.does === "hides"
        ? effect.stops.includes("sight") || effect.stops.includes("effects")
        : effect.does === "covers" || effect.does === "hidesPastDepth";
  const zones: Zone[] = [
    ...boxesAlong(layers.hides(terrain), centre, centre, radius).filter(({ effect }) => !effect.standOn),
    ...boxesAlong(layers.covers(terrain), centre, centre, radius),
    ...boxesAlong(layers.hidesPastDepth(terrain), centre, centre, radius),
    ...boxesAlong(layers.conceals(terrain), centre, centre, radius),
  ];
  return (
    edgesAround(edgesOf(terrain), centre, radius).some((edge) =>
      pieceOfEdge(terrain, edge).kind.effects.some(obstructs),
    ) || zones.some(({ effect, area }) => obstructs(effect) && areaComesWithin(area, centre, radius))
  );
}

function groundChangesNear(terrain: Terrain, ground: number, centre: Point, radius: number): boolean {
  return boxesAlong(layers.shapesGround(terrain), centre, centre, radius)
    .flatMap(({ area }) => rimWithin(area, centre, radius))
    .some(([x, y]) => PROBES.some(([dx, dy]) => Math.abs(groundAt(terrain, [x + dx, y + dy]) - ground) > EPSILON));
}

/** Whether something that blocks sight or gives cover, or a rise or dip in the ground, lies within `limit` squares. */
export function hasHidingPlaceWithin(terrain: Terrain, stance: Stance, limit: number): boolean {
  const { centres, radius } = terrain.board.space.footprintOf(stance);
  return centres.some(
    (centre) =>
      obstructionNear(terrain, centre, radius + limit) ||
      groundChangesNear(terrain, stance.ground, centre, radius + limit),
  );
}
