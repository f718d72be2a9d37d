// The cheapest ways over a grid: A* towards a goal, or Dijkstra's search out to a budget.
// A state is a place; where diagonals alternate, it is twice the place, plus 1 after an odd number of them.

import { BucketQueue } from "../../../geometry/bucket-queue.ts";
import { EPSILON } from "../../../geometry/point.ts";
import type { Creature } from "../../../scene/creatures.ts";
import { blocksAround } from "../../../scene/space/tiling.ts";
import { isBlindedIn } from "../darkness.ts";
import { foesOf, type Mover } from "../mover.ts";
import { ofProfile } from "../profile.ts";
import { lengthOfStep, priceOf } from "../step.ts";
import { placeAt, placeOf, ruleOnPlace, type StepTable, stepTable, UNKNOWN } from "./table.ts";

/**
 * For each step of a table, eight numbers: its price straight, on an odd and on an even diagonal, and its `LIFT`; then
 * the prices when blinded.
 */
interface PriceList {
  prices: Float64Array;
  count: number;
}

/** What a step adds to the place that it leads to: the table's `cells`, if it stays on an upper level. */
export const LIFT = 3;
export const WHEN_BLINDED = 4;

const priceListsOf = ofProfile(() => new Map<number, PriceList>());

/** One mover's view of a table. */
export interface GridSearch {
  readonly mover: Mover;
  readonly table: StepTable;
  /** The flags of the steps that it will not take. */
  readonly refused: number;
  /** 1 where states carry the parity of diagonals, else 0. */
  readonly shift: number;
  readonly priceList: PriceList;
  /** The cells at which it would overlap a foe. */
  readonly barred: readonly number[];
  /** What to multiply the price of a step into a cell by, 1 or more, for a route that shuns some places. */
  readonly weightOf: ((cell: number) => number) | undefined;
}

/** The cells at which the mover's top left one would make it overlap one of these creatures. */
export function cellsUnder(table: StepTable, creatures: readonly Creature[]): number[] {
  const { tiling, profile } = table;
  const cells: number[] = [];
  for (const { at, size } of creatures) {
    const block = tiling.blockAt(at, size);
    if (block.span + profile.shape.span === 2) cells.push(placeOf(table, block));
    else for (const near of blocksAround(tiling, block, 0, profile.shape)) cells.push(placeOf(table, near));
  }
  return cells;
}

export function gridSearch(mover: Mover, refused: number, weightOf?: GridSearch["weightOf"]): GridSearch {
  const { profile, terrain, blindFactor } = mover;
  const table = stepTable(profile, terrain);
  const priceLists = priceListsOf(profile, terrain);
  const key = blindFactor === Infinity ? -refused : refused;
  let priceList = priceLists.get(key);
  if (!priceList) {
    priceList = { prices: new Float64Array(64), count: 0 };
    priceLists.set(key, priceList);
  }
  const shift = table.tiling.diagonals === "alternating" ? 1 : 0;
  return { mover, table, refused, shift, priceList, barred: cellsUnder(table, foesOf(mover)), weightOf };
}

/** The prices of all the steps that the table has so far. */
export function pricesOf({ table, priceList, refused, mover }: GridSearch): Float64Array {
  const { steps, flags, tiling, cells } = table;
  if (priceList.prices.length < 8 * steps.length) {
    priceList.prices = new Float64Array(16 * steps.length);
    priceList.count = 0;
  }
  for (; priceList.count < steps.length; priceList.count++) {
    const step = flags[priceList.count] & refused ? undefined : steps[priceList.count];
    const prices = [1, mover.blindFactor].flatMap((blindFactor) => [
      ...[0, 1, 2].map((kind) =>
        step ? priceOf(step.terrainCost, lengthOfStep(tiling, Math.min(kind, 1), kind - 1), blindFactor) : Infinity,
      ),
      step?.upper ? cells : 0,
    ]);
    priceList.prices.set(prices, 8 * priceList.count);
  }
  return priceList.prices;
}

// Scratch for all searches. Between them, every cost is `Infinity`.
const queue = new BucketQueue();
let costs = new Float64Array(0);
let parents = new Int32Array(0);
/** For each state, its last position in the queue. */
let positions = new Int32Array(0);

/** What a search has found so far. It is good until the search is over. */
export interface Frontier {
  readonly costs: Float64Array;
  readonly parents: Int32Array;
  /** Every state reached is among its items. */
  readonly queue: BucketQueue;
}

export interface SearchLimits {
  /** The cell to get to, or −1 to go everywhere. */
  readonly goal: number;
  /** The most to spend. */
  readonly limit: number;
  /** Asked now and then, with how many states have been tried. */
  readonly isHopeless?: (tried: number, frontier: Frontier) => boolean;
}

/** How many states are tried before `isHopeless` is first asked. */
const FIRST_DOUBT = 1024;

/** The estimate is the grid's distance over open ground: what each step costs, and each diagonal one adds. */
export function estimatesOf({ table: { tiling, profile } }: GridSearch): { perCell: number; perDiagonal: number } {
  const perCell = tiling.cell * profile.leastMultiplier;
  return { perCell, perDiagonal: perCell * (lengthOfStep(tiling, 1, 1) / tiling.cell - 1) };
}

/** The state in which the goal is reached most cheaply, or −1. */
function explore(search: GridSearch, start: number, limits: SearchLimits): number {
  const { table, shift, mover, weightOf } = search;
  const { entries, tiling, offsets, across: stepsAcross, down: stepsDown } = table;
  const side = tiling.cell;
  // `| 0` tells the compiler that these are whole numbers.
  const columns = tiling.columns | 0;
  const lastHeading = stepsAcross.length - 1;
  const skewX = tiling.skew.x | 0;
  const skewY = tiling.skew.y | 0;
  const phase = tiling.skew.phase | 0;
  // Hexes have a third axis, along which the axial coordinates add up.
  const hasThirdAxis = skewX + skewY > 0;
  const cells = table.cells | 0;
  const hasLevels = table.places > cells;
  const goal = limits.goal | 0;
  const { darkness } = mover;
  const isPlain = darkness === undefined && weightOf === undefined;
  const known = costs;
  const cameFrom = parents;
  const latest = positions;
  const goalRow = (goal / columns) | 0;
  const goalColumn = goal - goalRow * columns;
  const goalX = goalColumn - ((goalRow + phase) >> 1) * skewX;
  const goalY = goalRow - ((goalColumn + phase) >> 1) * skewY;
  const { perCell, perDiagonal } = estimatesOf(search);
  let prices = pricesOf(search);
  let best = -1;
  let bound = limits.limit + EPSILON;
  let doubt = FIRST_DOUBT;

  queue.restart(0, goal < 0 || tiling.diagonals !== "euclidean" ? side / 2 : side / 8);
  known[start] = 0;
  queue.push(start, 0);
  latest[start] = queue.count;
  for (let position = queue.pop(), tried = 0; position > 0; position = queue.pop()) {
    const state = queue.items[position];
    const key = queue.keys[position];
    if (key > bound) {
      if (queue.floor > bound) break;
      continue;
    }
    // A state that has been improved since is in the queue again.
    if (latest[state] !== position) continue;
    const spent = known[state];
    const odd = state & shift;
    const place = state >> shift;
    const cell = place < cells ? place : place - cells;
    if (cell === goal) {
      best = state;
      bound = spent - EPSILON;
      continue;
    }
    if (++tried === doubt) {
      if (best < 0 && limits.isHopeless?.(tried, { costs, parents, queue })) return -1;
      doubt *= 2;
      prices = pricesOf(search);
    }
    if (entries[8 * place] === UNKNOWN) {
      ruleOnPlace(table, mover.terrain, place);
      prices = pricesOf(search);
    }
    const row = (cell / columns) | 0;
    const column = cell - row * columns;
    const across = column - ((row + phase) >> 1) * skewX - goalX;
    const down = row - ((column + phase) >> 1) * skewY - goalY;
    const firstOffset = ((row * skewX + column * skewY) & 1) << 3;
    // Straight steps go in last and so come out first: of equal routes, the one found does not weave.
    for (let heading = lastHeading; heading >= 0; heading--) {
      const diagonal = heading >> 2;
      const entry = 8 * entries[8 * place + heading];
      const price = entry + (diagonal << odd);
      let cost = spent + prices[price];
      const nextCell = cell + offsets[firstOffset + heading];
      const nextOdd = odd ^ (diagonal & shift);
      const next = ((hasLevels ? nextCell + (prices[entry + LIFT] | 0) : nextCell) << shift) | nextOdd;
      if (cost > bound || cost >= known[next] - EPSILON) continue;
      if (!isPlain) {
        const blinded = darkness !== undefined && isBlindedIn(darkness, nextCell);
        cost = spent + prices[blinded ? price + WHEN_BLINDED : price] * (weightOf?.(nextCell) ?? 1);
        if (cost > bound || cost >= known[next] - EPSILON) continue;
      }
      known[next] = cost;
      cameFrom[next] = state;
      if (goal >= 0) {
        const x = across + stepsAcross[heading];
        const y = down + stepsDown[heading];
        const longer = Math.max(Math.abs(x), Math.abs(y));
        if (hasThirdAxis) cost += Math.max(longer, Math.abs(x + y)) * perCell;
        else cost = cost + longer * perCell + ((Math.min(Math.abs(x), Math.abs(y)) + nextOdd) >> shift) * perDiagonal;
      }
      queue.push(next, cost);
      latest[next] = queue.count;
    }
  }
  return best;
}

function markBarred({ barred, table: { cells, places }, shift }: GridSearch, cost: number): void {
  for (const cell of barred) {
    for (let place = cell; place < places; place += cells)
      costs[place << shift] = costs[(place << shift) + shift] = cost;
  }
}

/** Searches from a state, and hands `read` the goal's state, or −1, and all that was found. */
export function searchGrid<T>(
  search: GridSearch,
  start: number,
  limits: SearchLimits,
  read: (arrival: number, frontier: Frontier) => T,
): T {
  const states = search.table.places << search.shift;
  if (costs.length < states) {
    costs = new Float64Array(states).fill(Infinity);
    parents = new Int32Array(states);
    positions = new Int32Array(states);
  }
  markBarred(search, -Infinity);
  try {
    return read(explore(search, start, limits), { costs, parents, queue });
  } finally {
    markBarred(search, Infinity);
    const known = costs;
    const { items, count } = queue;
    for (let position = 1; position <= count; position++) known[items[position]] = Infinity;
  }
}

export function startState({ table, mover, shift }: GridSearch): number {
  const place = placeAt(table, mover.start);
  return (place << shift) | (mover.spent.diagonals & shift);
}
