// A straight flight between two positions, step by step on a grid, or as one leg on a gridless table.
import { distanceBetween, EPSILON, lengthOf, pointAlong } from "../../../geometry/point.ts";
import { sweepOutOf } from "../../../geometry/sweep.ts";
import { refuse } from "../../../rules/faults.ts";
import type { Position } from "../../../scene/levels.ts";
import type { Tiling } from "../../../scene/space/tiling.ts";
import { darknessFor, isBlindedAt } from "../darkness.ts";
import { stepTable } from "../grid/table.ts";
import { headingsOf } from "../grid/walk.ts";
import { isInTheWay, isOffMap, type Mover, overlaps } from "../mover.ts";
import { lengthOfStep, type Step, type StepCost, type Stop, stepCostOf } from "../step.ts";
import { takeStep } from "../take-step.ts";
import { firstMet, obstructionsAlong, obstructionsOfStep, pointsOfBlock } from "./airspace.ts";
import { feetAt, floorUnder, moverOn, positionWithFeet } from "./footholds.ts";
import { eventsOnLanding } from "./links.ts";

export const OPEN = stepCostOf(undefined, []);

/** How many cells up from elevation 0 a height is. */
export const cellsUp = ({ cell }: Tiling, feet: number): number => Math.floor(feet / cell + EPSILON);

/** What a step adds to the diagonals, by how many of the three axes it goes along. Hexes have none. */
export function diagonalOf({ firstDiagonal, steps }: Tiling, heading: number | undefined, rises: boolean): number {
  if (heading === undefined || firstDiagonal === steps.length) return 0;
  return heading >= firstDiagonal ? (rises ? 1.5 : 1) : Number(rises);
}

/** What a flight meets by ending at a position: nothing, unless it lands. */
export function costOfEnding(mover: Mover, end: Position): StepCost {
  const floor = floorUnder(mover, end);
  return floor ? stepCostOf(undefined, eventsOnLanding(moverOn(mover, floor), end.at)) : OPEN;
}

function isBlindedAloft({ scene, body }: Mover, position: Position): boolean {
  const darkness = darknessFor(scene, body, position);
  return darkness !== undefined && isBlindedAt(darkness, position.at);
}

const MOST_RISE = 10_000;

/** A flight rises as early as it can and comes down as late, a cell at a time. */
function flyOverGrid(mover: Mover, from: Position, to: Position, steps: Step[]): Stop | undefined {
  const { scene } = mover;
  const table = stepTable(mover.profile, mover.terrain);
  const { tiling } = table;
  const headings = headingsOf({ ...mover, start: from.at }, table, [to.at]);
  const [first, last] = [feetAt(scene, from), feetAt(scene, to)];
  const rise = cellsUp(tiling, last) - cellsUp(tiling, first);
  if (Math.abs(rise) > MOST_RISE) refuse(["path"], `rises or drops by more than ${MOST_RISE} cells at once`);
  const count = Math.max(headings.length, Math.abs(rise), Number(Math.abs(last - first) > EPSILON));
  let [here, feet, gone] = [from, first, 0];
  for (let i = 1; i <= count; i++) {
    const across = (rise > 0 ? Math.floor : Math.ceil)((i * headings.length) / count);
    const heading = across > gone ? headings[0] : undefined;
    const at = heading === undefined ? here.at : pointAlong(from.at, to.at, across / headings.length);
    const risen = Math.ceil((i * rise) / count);
    const height =
      i === count ? last : last > first ? last - (rise - risen) * tiling.cell : first + risen * tiling.cell;
    if (isOffMap(mover, at)) return { why: "off-map" };
    const next = i === count ? to : positionWithFeet(mover, at, height, here.level);
    const met = firstMet(
      obstructionsOfStep(mover, pointsOfBlock(mover, here.at), pointsOfBlock(mover, at)),
      feet,
      height,
    );
    if (met || !next) return met?.stop ?? { why: "floor" };
    const creature = scene.creatures.find((other) => overlaps(mover, at, other, next) && isInTheWay(mover, other));
    if (creature) return { why: "foe", creature };
    const blinded = isBlindedAloft(mover, next);
    if (blinded && mover.blindFactor === Infinity) return { why: "blinded" };
    const rises = cellsUp(tiling, height) !== cellsUp(tiling, feet);
    const diagonal = diagonalOf(tiling, heading, rises);
    const { diagonals } = steps.at(-1) ?? mover.spent;
    const length = rises || heading !== undefined ? lengthOfStep(tiling, diagonal, diagonals) : 0;
    const terrainCost = i === count ? costOfEnding(mover, to) : OPEN;
    takeStep(mover, steps, {
      ...next,
      to: next.at,
      length,
      divisible: false,
      diagonal,
      flown: true,
      terrainCost,
      blinded,
    });
    [here, feet, gone] = [next, height, across];
  }
  return undefined;
}

/** In squares: how far apart a gridless flight is tried for darkness, and how far short of an obstruction it halts. */
const DARK_STRETCH = 0.5;
const SHORT_OF_IT = 1e-6;
/** In squares: how far above a surface a gridless flight keeps. */
export const SKIM = 0.02;

function flyOverTable(mover: Mover, from: Position, to: Position, steps: Step[]): Stop | undefined {
  const { scene, body, darkness, blindFactor } = mover;
  const [first, last] = [feetAt(scene, from), feetAt(scene, to)];
  const length = lengthOf(distanceBetween(from.at, to.at), last - first);
  if (length <= EPSILON) return undefined;
  const met = firstMet(obstructionsAlong(mover, from.at, to.at), first, last);
  const offMap = sweepOutOf(scene.board.bounds, from.at, to.at, body.size / 2);
  const stop: Stop | undefined = offMap < (met?.from ?? Infinity) ? { why: "off-map" } : met?.stop;
  const limit = stop ? Math.min(offMap, met?.from ?? 1) - SHORT_OF_IT / length : 1;
  const positionAt = (share: number): Position =>
    (share < 1 &&
      positionWithFeet(mover, pointAlong(from.at, to.at, share), first + (last - first) * share, from.level)) ||
    to;
  const parts = darkness ? Math.ceil(length / DARK_STRETCH) : 1;
  const isDark = (part: number): boolean => {
    if (!darkness) return false;
    const { at, level, altitude } = positionAt((part + 0.5) / parts);
    // Each altitude has its own indexes, so only a few are used.
    return isBlindedAloft(mover, { at, level, altitude: Math.max(SKIM, altitude - (altitude % DARK_STRETCH)) });
  };
  for (let part = 0; part / parts < limit; ) {
    const [start, blinded] = [part / parts, isDark(part)];
    if (blinded && blindFactor === Infinity) return { why: "blinded" };
    while (++part < parts && isDark(part) === blinded);
    const end = Math.min(part / parts, limit);
    const along = (share: number): Position => positionAt(start + (end - start) * share);
    const { at, ...height } = positionAt(end);
    const stretch = { length: (end - start) * length, divisible: true, diagonal: 0, flown: true, along };
    takeStep(mover, steps, { ...height, to: at, ...stretch, terrainCost: OPEN, blinded });
  }
  // A stretch meets things at its start, so what a landing meets takes one more.
  const terrainCost = stop ? OPEN : costOfEnding(mover, to);
  if (terrainCost.events.length > 0)
    takeStep(mover, steps, { ...to, to: to.at, length: 0, divisible: true, diagonal: 0, terrainCost, blinded: false });
  return stop;
}

/** Adds to `steps` a straight flight, as far as the mover gets. */
export function fly(mover: Mover, from: Position, to: Position, steps: Step[]): Stop | undefined {
  if (isOffMap(mover, to.at) && mover.scene.board.space.tiling) return { why: "off-map" };
  return (mover.scene.board.space.tiling ? flyOverGrid : flyOverTable)(mover, from, to, steps);
}
