// What a flier must clear along a line on the map, at any height. Heights are in squares above elevation 0.
import { distanceToEdge, edgesAlong, edgesAround, indexEdges } from "../../../geometry/edges.ts";
import { distanceBetween, EPSILON, type Point, pointAlong } from "../../../geometry/point.ts";
import { sweepToEdge, sweepToPoint } from "../../../geometry/sweep.ts";
import { touches } from "../../../geometry/touch.ts";
import { actsFrom } from "../../../geometry/trace.ts";
import { memoize } from "../../../memoize.ts";
import { hangs } from "../../../scene/bands.ts";
import { edgesOf, kindsOfBarriers, modeOf, pieceOfEdge, standpoint } from "../../../scene/barriers.ts";
import type { Body } from "../../../scene/creatures.ts";
import { floorsOf, surfacesOf } from "../../../scene/floors.ts";
import { groundOf } from "../../../scene/ground.ts";
import { barsMovement, type Kind } from "../../../scene/kinds.ts";
import { layers, sectionsOf, type Zone, type ZoneIndex, zonesAlong, zonesAt } from "../../../scene/layers.ts";
import { liftOf } from "../../../scene/levels.ts";
import type { Piece } from "../../../scene/pieces.ts";
import type { Scene } from "../../../scene/scene.ts";
import { groundOfLevel } from "../../../scene/storeys.ts";
import type { Terrain } from "../../../scene/terrain.ts";
import { stand } from "../../stance.ts";
import { isRise } from "../footing.ts";
import { innerLines, type OccupiedCells } from "../grid/ruling.ts";
import { isInTheWay, type Mover } from "../mover.ts";
import type { Stop } from "../step.ts";
import { groundOn, heightOfObstacle } from "./floor-terrain.ts";

/** Between two shares of the line, the heights at which a flier's feet cannot be. The two ends are clear. */
export interface Obstruction {
  readonly from: number;
  readonly to: number;
  readonly low: number;
  readonly high: number;
  /** A flier that starts in it is stopped only above this height instead, so that it can get out. */
  readonly lowIfIn: number;
  readonly stop: Stop;
}

const THINNEST = 1e-6;

/** In flight a creature is no taller than it is wide. */
export const heightInFlight = ({ height, size }: Body): number => Math.max(THINNEST, Math.min(height, size));

export const barsFlight = (kind: Kind): boolean => barsMovement(kind) || heightOfObstacle(kind) !== undefined;

const topOf = (kind: Kind): number => (barsMovement(kind) ? kind.top : kind.bottom + (heightOfObstacle(kind) ?? 0));

/** From the bottom to the top of a piece, where it stands on the ground at these points. */
export function bandOnGround(scene: Scene, kind: Kind, points: readonly Point[]): [bottom: number, top: number] {
  const { level, bottom } = kind;
  if (!level) return [bottom, kind.top];
  const grounds = points.map((at) => groundOn(scene, level, at));
  return [bottom + Math.min(...grounds), topOf(kind) + Math.max(...grounds)];
}

/** The heights from which a flier clears each thing that has a top, were it on the highest ground. */
export function clearingHeights(mover: Mover): number[] {
  const { scene } = mover;
  const { terrain } = scene;
  const grounds = layers.shapesGround(terrain).items;
  const highest = grounds.reduce((most, zone) => Math.max(most, groundOf([zone])), 0);
  const tops = [
    ...kindsOfBarriers(terrain).filter(barsFlight).map(topOf),
    ...floorsOf(scene).map(({ elevation }) => elevation),
    ...scene.creatures.filter((other) => isInTheWay(mover, other)).map((foe) => liftOf(foe) + foe.height),
  ].filter((top) => top < Infinity);
  // A city wall on a hill is as high as both.
  const lifts = new Set([0, highest, grounds.some(isRise) ? groundOf(grounds) : 0]);
  return [...new Set([...lifts].flatMap((lift) => tops.map((top) => top + lift)))].sort((a, b) => a - b);
}

/** Within each cell of height, the highest ground or floor. A flier must be as high beside it, to land without a detour. */
export function landingHeights({ scene }: Mover): number[] {
  const { cell } = scene.board.space.cells;
  const lifts = new Set([0, ...layers.shapesGround(scene.terrain).items.map((zone) => groundOf([zone]))]);
  const heights = surfacesOf(scene).flatMap(({ elevation }) => [...lifts].map((lift) => elevation + lift));
  return [...new Map(heights.sort((a, b) => a - b).map((feet) => [Math.floor(feet / cell + EPSILON), feet])).values()];
}

/** The heights at which a flier just fits under a floor or a piece that hangs. */
export function duckingHeights({ scene, body }: Mover): number[] {
  const hanging = kindsOfBarriers(scene.terrain).filter((kind) => barsFlight(kind) && hangs(kind));
  const undersides = [
    ...floorsOf(scene)
      .slice(1)
      .map(({ elevation }) => elevation),
    ...hanging.map(({ bottom }) => bottom),
  ];
  return [...new Set(undersides)].map((underside) => underside - heightInFlight(body));
}

/** The parts of a line, which may have no length, each with the zones that it is in or beside. */
function sectionsIn(terrain: Terrain, indexes: readonly ZoneIndex<Zone["effect"]["does"]>[], a: Point, b: Point) {
  if (distanceBetween(a, b) <= EPSILON)
    return [{ from: 0, to: 1, zones: indexes.flatMap((index) => zonesAt(terrain, index, a)) }];
  const crossings = indexes.flatMap((index) => zonesAlong(terrain, index, a, b));
  return sectionsOf(crossings, a, b).map(({ from, to, left, right }) => ({ from, to, zones: [...left, ...right] }));
}

/** The shares between which a moving disc overlaps something, given when it first does so from each end. */
function contactOf(first: number, last: number, startsIn: boolean, endsIn: boolean): [number, number] | undefined {
  if (first === Infinity && !startsIn && !endsIn) return undefined;
  return [startsIn ? 0 : Math.min(first, 1), endsIn ? 1 : 1 - Math.min(last, 1)];
}

function piecesAlong({ scene, body }: Mover, a: Point, b: Point, radius: number): Obstruction[] {
  const { terrain } = scene;
  const edges = edgesOf(terrain);
  const found: Obstruction[] = [];
  const length = distanceBetween(a, b);
  const add = (piece: Piece, from: number, to: number, letsOut: boolean): void => {
    // The ground is tried just to either side, as a wall may stand on the rim of a hill.
    const shares = length > EPSILON ? [from - 1e-4 / length, to + 1e-4 / length] : [0];
    const [bottom, high] = bandOnGround(
      scene,
      piece.kind,
      shares.map((share) => pointAlong(a, b, share)),
    );
    const low = bottom - heightInFlight(body);
    found.push({ from, to, low, high, lowIfIn: letsOut ? high : low, stop: { why: "flown-into", piece } });
  };
  for (const edge of edgesAlong(edges, a, b, radius)) {
    const piece = pieceOfEdge(terrain, edge);
    if (!barsFlight(piece.kind) || !actsFrom(edges, edge, modeOf(piece.kind), a[0], a[1])) continue;
    const crossings = length > EPSILON ? touches(edges, edge, a, b) : [];
    const [startsIn, endsIn] = [a, b].map((end) => distanceToEdge(edges, edge, ...end) < radius - 2 * EPSILON);
    const first = radius > 0 ? sweepToEdge(edges, edge, a, b, radius) : Infinity;
    const contact = radius > 0 && contactOf(first, sweepToEdge(edges, edge, b, a, radius), startsIn, endsIn);
    if (contact) add(piece, ...contact, first === Infinity && crossings.length === 0);
    else if (crossings.length > 0) add(piece, crossings[0], crossings[crossings.length - 1], false);
  }
  for (const { from, to, zones } of sectionsIn(terrain, [layers.bars(terrain), layers.obstructs(terrain)], a, b))
    for (const { piece } of zones) if (barsFlight(piece.kind)) add(piece, from, to, !barsMovement(piece.kind));
  return found;
}

function floorsAlong({ scene, body }: Mover, a: Point, b: Point): Obstruction[] {
  return floorsOf(scene).flatMap((floor, i) => {
    const terrain = groundOfLevel(scene, floor.level);
    const indexes = [layers.shapesGround(terrain), ...(floor.zones ? [floor.zones] : [])];
    return sectionsIn(terrain, indexes, a, b).flatMap(({ from, to, zones }): Obstruction[] => {
      const shapes = zones.filter((zone): zone is Zone<"shapesGround"> => zone.effect.does === "shapesGround");
      if (floor.zones && shapes.length === zones.length) return [];
      const high = floor.elevation + groundOf(shapes);
      const underside = i === 0 ? -Infinity : floor.altitude > 0 ? high : Math.min(high, floor.elevation);
      const low = underside - heightInFlight(body);
      return [{ from, to, low, high, lowIfIn: underside - THINNEST, stop: { why: "floor" } }];
    });
  });
}

/** For a base that slides along a line on a gridless table. Floors are met by its centre, as they are on foot. */
export function obstructionsAlong(mover: Mover, a: Point, b: Point): Obstruction[] {
  const { scene, body } = mover;
  const foes = scene.creatures.flatMap((creature): Obstruction[] => {
    const gap = (body.size + creature.size) / 2;
    const [startsIn, endsIn] = [a, b].map((end) => distanceBetween(end, creature.at) < gap - EPSILON);
    const contact = contactOf(
      sweepToPoint(a, b, creature.at, gap),
      sweepToPoint(b, a, creature.at, gap),
      startsIn,
      endsIn,
    );
    if (!contact || !isInTheWay(mover, creature)) return [];
    const { feet, top } = stand(scene, creature, creature.at);
    const low = feet - body.height;
    return [{ from: contact[0], to: contact[1], low, high: top, lowIfIn: low, stop: { why: "foe", creature } }];
  });
  const [from, to] = [a, b].map((end) => standpoint(scene.terrain, end));
  return [...piecesAlong(mover, from, to, body.size / 2), ...floorsAlong(mover, a, b), ...foes];
}

/** The cells of a block: their centres, and where lines from them start. */
export type BlockPoints = Pick<OccupiedCells, "centres" | "points">;

export function pointsOfBlock({ scene, profile: { shape } }: Mover, at: Point): BlockPoints {
  const { cells } = scene.board.space;
  const centres =
    shape.span === 1
      ? [at]
      : cells.cellsOf(cells.blockAt(at, shape.span * cells.cell, shape.flipped)).map(cells.centreOf);
  return { centres, points: centres.map((centre) => standpoint(scene.terrain, centre)) };
}

/** For a step between blocks, or straight up or down. It cuts no corner, so all that it passes counts all the way. */
export function obstructionsOfStep(mover: Mover, before: BlockPoints, after: BlockPoints): Obstruction[] {
  const found: Obstruction[] = [];
  const add = ({ low, high, stop }: Obstruction, lowIfIn: number): number =>
    found.push({ from: 0, to: 1, low, high, lowIfIn, stop });
  before.points.forEach((point, i) => {
    const pieces = piecesAlong(mover, point, after.points[i], 0);
    for (const each of pieces.concat(floorsAlong(mover, before.centres[i], after.centres[i])))
      add(each, each.from > 0 ? each.low : each.lowIfIn);
  });
  const isUpright = distanceBetween(before.centres[0], after.centres[0]) <= EPSILON;
  for (const [p, q] of innerLines(mover.profile, mover.terrain, after))
    for (const each of piecesAlong(mover, p, q, 0)) add(each, isUpright ? each.high : each.low);
  return found;
}

const outlinesOf = memoize(({ pieces }: Terrain) => indexEdges(pieces.map(({ shape }) => shape)));

/** Whether no piece has an edge within so far of a place, so that all steps from it meet the same. */
export const isInTheOpen = ({ terrain }: Scene, at: Point, range: number): boolean =>
  edgesAround(outlinesOf(terrain), at, range).length === 0;

/** The first that stops a straight flight from one height of the feet to another. */
export function firstMet(obstructions: readonly Obstruction[], start: number, end: number): Obstruction | undefined {
  let first: Obstruction | undefined;
  for (const each of obstructions) {
    const { from, to, high } = each;
    const low = from === 0 && start > each.low + EPSILON && start < high - EPSILON ? each.lowIfIn : each.low;
    const [p, q] = [start + (end - start) * from, start + (end - start) * to];
    if (low < high && Math.min(p, q) < high - EPSILON && Math.max(p, q) > low + EPSILON && from < (first?.from ?? 2))
      first = each;
  }
  return first;
}
