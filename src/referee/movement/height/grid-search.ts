// The cheapest ways over a grid with height: A* towards a goal, or Dijkstra's search out to a budget.
import { EPSILON } from "../../../geometry/point.ts";
import { refuse } from "../../../rules/faults.ts";
import { kindsOfBarriers } from "../../../scene/barriers.ts";
import { floorsOf, isSolid, surfacesOf } from "../../../scene/floors.ts";
import { hasHeights } from "../../../scene/ground.ts";
import type { Position } from "../../../scene/levels.ts";
import { blockOf } from "../grid/table.ts";
import { type Mover, startOf } from "../mover.ts";
import { isOpenAir, lengthOfStep, priceOf } from "../step.ts";
import type { AirPlaces } from "./air-places.ts";
import { clearingHeights, duckingHeights, landingHeights } from "./airspace.ts";
import { cellsUp } from "./flight.ts";
import { feetAt, footingUnder, moverOn, positionWithFeet } from "./footholds.ts";
import { Heap } from "./heap.ts";
import { type Spot, type Spots, type StepVisitor, spotsFor } from "./spots.ts";
import { settled } from "./walk.ts";

/** One way of coming to a spot. */
export interface Visit {
  readonly spot: Spot<Visit>;
  /** The diagonals of the turn so far, less any pairs; 0 where they do not alternate. */
  readonly diagonals: number;
  readonly cost: number;
  /** The cost, with what breaks ties. */
  readonly score: number;
  readonly key: number;
  readonly before: Visit | undefined;
  beaten: boolean;
}

/** A search gives up once it has made this many spots. */
const MOST_SPOTS = 500_000;
/** A flier's weighted search gives up sooner, as it rules on sight at each, and has a way in hand. */
const MOST_WEIGHED = 20_000;
/** Of equally cheap ways, the one that goes along the fewest axes wins, so that it neither weaves nor bobs. */
const TIE = 1e-7;
/** More than the ties of any way add up to. */
export const MOST_TIES = 1e-3;

export interface Quest {
  readonly goal?: Position;
  readonly limit: number;
  /** What to multiply the price of a step to a position by: 1 or more. */
  readonly weightAt?: ((position: Position) => number) | undefined;
}

/** No way from a spot to the goal costs less than this. Its ties are a little high, so that the search presses on. */
function estimateTo(
  { scene, flies }: Mover,
  { table }: Spots<Visit>,
  goal: Spot<Visit>,
): (spot: Spot<Visit>, diagonals: number) => number {
  const { tiling } = table;
  const { cell } = tiling;
  // A walker gains height for nothing on a hill, and for less than a cell's price on an odd stair.
  const countsHeight =
    !hasHeights(scene) &&
    (flies ? floorsOf : surfacesOf)(scene).every(
      ({ elevation }) => elevation - cellsUp(tiling, elevation) * cell <= EPSILON,
    ) &&
    cell >= 1;
  const block = { ...blockOf(table, goal.column.cell), span: 1 };
  return ({ column, feet }, diagonals) => {
    const [long, short] = tiling.gapBetween({ ...blockOf(table, column.cell), span: 1 }, block);
    const up = countsHeight ? Math.abs(cellsUp(tiling, feet) - cellsUp(tiling, goal.feet)) : 0;
    const [most, least] = [Math.max(long, up), Math.min(short, up)];
    const middle = long + short + up - most - least;
    const extra =
      tiling.diagonals === "euclidean"
        ? (middle - least) * (Math.SQRT2 - 1) + least * (Math.sqrt(3) - 1)
        : tiling.diagonals === "alternating"
          ? (diagonals + middle + least / 2) >> 1
          : 0;
    return (most + extra) * cell + (long + short + up) * TIE * 1.05;
  };
}

/** Whether a diagonal costs the same everywhere, so that to have taken fewer is never worse. */
function isEvenGoing(mover: Mover): boolean {
  const isSlow = (there: Mover): boolean => there.profile.ground.items.some(({ effect }) => effect.does === "costs");
  return mover.flies && !mover.darkness && !surfacesOf(mover.scene).some((floor) => isSlow(moverOn(mover, floor)));
}

/** Whether each step that a way may take could be taken back, so that a goal with no way out has no way in. */
function isReversible(mover: Mover): boolean {
  const { scene, profile, start, flies } = mover;
  // One who cannot fly comes down from a solid, but does not go up it.
  if (!flies && surfacesOf(scene).some(({ zones }) => zones?.items.some(isSolid))) return false;
  const startsInHazard = footingUnder(mover, start).hazards.some((zone) => !isOpenAir(zone));
  // What bears a large creature on foot, and on which ground, depends on where it came from.
  if (profile.shape.span > 1 && (!flies || hasHeights(scene))) return false;
  return !startsInHazard && kindsOfBarriers(scene.terrain).every(({ oneWay }) => !oneWay);
}

/** After so many visits, and each time that they double, an eighth as many spots are flooded from the goal. */
const FIRST_DOUBT = 2048;

function isShutOff(spots: Spots<Visit>, goal: Spot<Visit>, most: number): boolean {
  const flooded = new Set([goal]);
  for (const spot of flooded) {
    if (spot.visits.length > 0 || flooded.size > most) return false;
    if (!spot.isBarred) spots.stepsFrom(spot, (next) => flooded.add(next));
  }
  return true;
}

/** Hands `arrive` each visit in order of cost, until it says to stop. Tells whether the search was seen through. */
function explore(
  mover: Mover,
  spots: Spots<Visit>,
  { goal, limit, weightAt }: Quest,
  arrive: (visit: Visit) => boolean,
): boolean {
  const { tiling } = spots.table;
  const alternates = tiling.diagonals === "alternating";
  const [start, end] = [spots.at(settled(mover, startOf(mover))), goal && spots.at(goal)];
  if (!start || (goal && (!end || end.isBarred))) return true;
  const toGo = end ? estimateTo(mover, spots, end) : () => 0;
  const isEven = !weightAt && isEvenGoing(mover);
  const airLimit = goal ? limit : limit - mover.lessInAir;
  const beats = (score: number, diagonals: number, other: number, others: number): boolean =>
    diagonals === others
      ? score <= other + EPSILON
      : isEven && score + (diagonals < others ? 0 : tiling.cell) <= other + EPSILON;
  const queue = new Heap<Visit>();
  const diagonals = alternates ? mover.spent.diagonals % 2 : 0;
  let visit: Visit = { spot: start, diagonals, cost: 0, score: 0, key: 0, before: undefined, beaten: false };
  start.visits.push(visit);
  const offer: StepVisitor<Visit> = (spot, terrainCost, straight, diagonal, flown) => {
    const length = diagonal > 0 ? lengthOfStep(tiling, diagonal, visit.diagonals) : straight;
    const diagonals = alternates ? (visit.diagonals + diagonal) % 2 : 0;
    const { visits, column, feet } = spot;
    const axes =
      column === visit.spot.column ? 0 : diagonal > 1 || (diagonal === 1 && feet === visit.spot.feet) ? 2 : 1;
    const tie = TIE * (axes + Math.abs(feet - visit.spot.feet) / tiling.cell + (flown ? 1e-2 : 0));
    const least = visit.score + priceOf(terrainCost, length, 1) * (spot.weight ?? 1) + tie;
    if (spot.isBarred) return;
    for (const other of visits) if (beats(other.score, other.diagonals, least, diagonals)) return;
    spot.weight ??= weightAt?.(spot) ?? 1;
    const price = priceOf(terrainCost, length, spots.isBlinded(spot) ? mover.blindFactor : 1) * spot.weight;
    const [cost, score] = [visit.cost + price, visit.score + price + tie];
    if (!(cost <= (flown ? airLimit : limit) + EPSILON)) return;
    for (const other of visits) {
      if (beats(other.score, other.diagonals, score, diagonals)) return;
      other.beaten ||= beats(score, diagonals, other.score, other.diagonals);
    }
    const next = { spot, diagonals, cost, score, key: score + toGo(spot, diagonals), before: visit, beaten: false };
    if (end && next.key > limit + MOST_TIES) return;
    visits.push(next);
    queue.push(next);
  };
  let [tried, doubt] = [0, FIRST_DOUBT];
  for (let next: Visit | undefined = visit; next; next = queue.pop()) {
    if (next.beaten) continue;
    visit = next;
    const { spot } = visit;
    if (
      (!end || (spot.column === end.column && Math.abs(spot.feet - end.feet) <= EPSILON && spot.floor === end.floor)) &&
      arrive(visit)
    )
      break;
    if (spots.count() > (weightAt && mover.flies ? MOST_WEIGHED : MOST_SPOTS)) return false;
    // A search with a limit has a way in hand.
    if (end && limit === Number.MAX_VALUE && ++tried === doubt) {
      if (isReversible(mover) && isShutOff(spots, end, doubt / 8)) break;
      doubt *= 2;
    }
    spot.isDone = !alternates;
    spots.stepsFrom(spot, offer);
  }
  return true;
}

/** A position in the air is said to be on the level of the one before, for as long as it can be. */
function named(mover: Mover, spot: Spot<Visit>, before: Position): Position {
  const { at, level, altitude, floor, feet } = spot;
  return (
    (!floor && level !== before.level && positionWithFeet(mover, at, feet, before.level)) || { at, level, altitude }
  );
}

/** The position after each step of the cheapest way that costs no more than the limit; `false` if it gives up. */
export function gridWay(
  mover: Mover,
  refused: number,
  quest: Quest & { readonly goal: Position },
): Position[] | undefined | false {
  const { scene } = mover;
  const { cell } = scene.board.space.cells;
  const ends = [feetAt(scene, startOf(mover)), feetAt(scene, quest.goal)];
  const highest = mover.flies ? Math.max(...ends, clearingHeights(mover).at(-1) ?? 0) + cell : 0;
  const spots = spotsFor<Visit>(mover, refused, {
    lowest: -Infinity,
    highest,
    others: [...ends, ...duckingHeights(mover), ...landingHeights(mover)],
  });
  const way: Spot<Visit>[] = [];
  let arrives = false;
  const isThrough = explore(mover, spots, quest, (last) => {
    for (let visit = last; visit.before; visit = visit.before) way.push(visit.spot);
    arrives = true;
    return true;
  });
  if (!isThrough) return false;
  let before = startOf(mover);
  const path = way.reverse().map((spot, i) => {
    before = i === way.length - 1 ? quest.goal : named(mover, spot, before);
    return before;
  });
  return arrives ? path : undefined;
}

/** A flier's reach is cut off above and below, so that it has about this many spots at most; in a vantage, fewer. */
const MOST_IN_REACH = 65_000;
const MOST_IN_VANTAGE = 24_000;

/** Each position that the mover can get to within its budget, its own first, with the least cost. */
export function gridPlaces(mover: Mover, refused: number, air?: AirPlaces): { position: Position; cost: number }[] {
  const { scene, standing } = mover;
  const { cell, columns, rows } = scene.board.space.cells;
  const limit = mover.budget - mover.spent.cost - standing;
  const across = (2 * Math.max(0, limit)) / cell + 1;
  const range =
    cell * Math.max(1, (air ? MOST_IN_VANTAGE : MOST_IN_REACH) / Math.min(across, columns) / Math.min(across, rows));
  const start = startOf(mover);
  const feet = feetAt(scene, start);
  const lowest = Math.max(feet - range / 2, Math.min(feet, floorsOf(scene)[0].elevation));
  const [bottom, top] = air?.aroundTarget ?? [Infinity, -Infinity];
  const window = {
    lowest: range > limit ? -Infinity : Math.min(lowest, bottom),
    highest: Math.max(lowest + range, top),
  };
  const spots = spotsFor<Visit>(mover, refused, {
    ...window,
    others: [feet, ...duckingHeights(mover), ...landingHeights(mover)],
  });
  const places = [{ position: start, cost: 0 }];
  const found = new Set<unknown>();
  const isThrough = explore(mover, spots, { limit }, ({ spot, cost, before }) => {
    const { column, floor } = spot;
    const place = floor ? `${column.cell} ${floor.elevation}` : spot;
    const isListed =
      floor ||
      Math.abs(spot.feet - feet) <= EPSILON ||
      spot.feet - cellsUp(scene.board.space.cells, spot.feet) * cell <= EPSILON;
    if (isListed && found.size < found.add(place).size && before)
      places.push({ position: named(mover, spot, start), cost: standing + cost });
    return false;
  });
  if (!isThrough) refuse(["budget"], "reaches too many places to list: give a smaller one");
  return places;
}
