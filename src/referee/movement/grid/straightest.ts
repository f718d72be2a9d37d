// Of the cheapest ways to a goal, one that keeps to the straight line. It is traced back from the goal, depth first,
// each time by the step nearest the line among those that lose nothing.
//
// The search has settled every state whose cost and estimate come to less than the total. It has left open those from
// which the rest of the way costs just the estimate, and that tells what they must cost to be of use.
import { lengthOf } from "../../../geometry/point.ts";
import { memoize } from "../../../memoize.ts";
import { axialOf, offsetOf, type Tiling } from "../../../scene/space/tiling.ts";
import { isBlindedIn } from "../darkness.ts";
import { estimatesOf, type Frontier, type GridSearch, LIFT, pricesOf, WHEN_BLINDED } from "./search.ts";
import { blockOf, entryOf, type StepTable } from "./table.ts";

/** In squares. Costs that differ by less are equal: it allows for the rounding of a long sum. */
const TIE = 1e-7;

/** For each heading, eight slots that hold all the headings by how far they turn from it. */
const turnsOf = memoize((tiling: Tiling): Int32Array => {
  const directions = tiling.steps.map((step) => {
    const [x, y] = offsetOf(tiling, ...step);
    return [x / lengthOf(x, y), y / lengthOf(x, y)];
  });
  const turns = new Int32Array(8 * directions.length);
  directions.forEach(([x, y], from) => {
    const alignment = (heading: number): number =>
      Math.round(100 * (x * directions[heading][0] + y * directions[heading][1]));
    turns.set(
      [...directions.keys()].sort((a, b) => alignment(b) - alignment(a)),
      8 * from,
    );
  });
  return turns;
});

/** A heading that a shortest way of this offset can take: of two, the diagonal one, or on hexes the more used. */
function headingOf({ search, thirdAxis }: Tracing, x: number, y: number): number {
  const { across, down } = search.table;
  const isSkew = thirdAxis === 1 && x * y > 0;
  const stepX = isSkew && Math.abs(x) < Math.abs(y) ? 0 : Math.sign(x);
  const stepY = isSkew && stepX !== 0 ? 0 : Math.sign(y);
  for (let heading = 0; heading < across.length; heading++)
    if (across[heading] === stepX && down[heading] === stepY) return heading;
  return 0;
}

/** The number of the cell at these axial coordinates, or −1 outside the columns and rows. */
function cellAt({ tiling: { skew, columns, rows } }: StepTable, x: number, y: number): number {
  const column = x + ((y + skew.phase) >> 1) * skew.x;
  const row = y + ((x + skew.phase) >> 1) * skew.y;
  return column < 0 || row < 0 || column >= columns || row >= rows ? -1 : row * columns + column;
}

const stepsOver = ({ thirdAxis }: Tracing, x: number, y: number): number =>
  Math.max(Math.max(Math.abs(x), Math.abs(y)), thirdAxis === 0 ? 0 : Math.abs(x + y));

/** A state on a cheapest way. */
interface TraceNode {
  readonly state: number;
  /** Axial coordinates. */
  readonly x: number;
  readonly y: number;
  /** From the start to here. */
  readonly cost: number;
  /** Of the step on from here. */
  readonly heading: number;
}

interface Tracing {
  readonly search: GridSearch;
  readonly costs: Float64Array;
  readonly turns: Int32Array;
  /** 1 on hexes, where the axial coordinates add up along a third axis, else 0. */
  readonly thirdAxis: number;
  readonly perCell: number;
  readonly perDiagonal: number;
  readonly start: TraceNode;
  readonly goal: TraceNode;
  /**
   * The last settled state on the way that the search found. Off the line, only open states that it could lead to are
   * tried.
   */
  lastSettled: TraceNode;
  readonly deadEnds: Set<number>;
}

function nodeOf({ table, shift }: GridSearch, state: number, cost: number): TraceNode {
  const [x, y] = axialOf(table.tiling, blockOf(table, state >> shift));
  return { state, x, y, cost, heading: -1 };
}

/** The least that it can cost to go so far, after an `odd` number of diagonals or not. */
function estimate(tracing: Tracing, odd: number, x: number, y: number): number {
  const diagonals = (Math.min(Math.abs(x), Math.abs(y)) + odd) >> tracing.search.shift;
  return stepsOver(tracing, x, y) * tracing.perCell + diagonals * tracing.perDiagonal;
}

function isOpen(tracing: Tracing, { state, x, y, cost }: TraceNode): boolean {
  const { goal, search } = tracing;
  return cost + estimate(tracing, state & search.shift, x - goal.x, y - goal.y) > goal.cost - TIE;
}

/** Whether the last settled state could lead to a cell for this cost. The count of diagonals must come out `odd` or not. */
function followsLastSettled(tracing: Tracing, odd: number, x: number, y: number, cost: number): boolean {
  const { lastSettled, search, perCell } = tracing;
  const across = x - lastSettled.x;
  const down = y - lastSettled.y;
  const before = lastSettled.state & search.shift;
  // The wrong count is put right by one diagonal fewer, which is free if that would have cost double.
  const extra = odd === 0 && (before + Math.min(Math.abs(across), Math.abs(down))) & search.shift ? perCell : 0;
  return lastSettled.cost + estimate(tracing, before, across, down) + extra < cost + TIE;
}

/** What the step from a place into a cell costs, or `Infinity` unless it arrives at the place `to`. */
function priceOfStep(
  search: GridSearch,
  place: number,
  odd: number,
  heading: number,
  cell: number,
  to: number,
): number {
  const { table, mover, weightOf } = search;
  const entry = 8 * entryOf(table, mover.terrain, place, heading);
  const prices = search.priceList.count < table.steps.length ? pricesOf(search) : search.priceList.prices;
  const price = entry + ((heading >> 2) << odd);
  if (prices[price] === Infinity || cell + prices[entry + LIFT] !== to) return Infinity;
  const blinded = mover.darkness !== undefined && isBlindedIn(mover.darkness, cell);
  return prices[blinded ? price + WHEN_BLINDED : price] * (weightOf === undefined ? 1 : weightOf(cell));
}

/** The node from which a step on this heading leads here and loses nothing, unless it is a dead end. */
function nodeBefore(
  tracing: Tracing,
  here: TraceNode,
  heading: number,
  open: boolean,
  onLine: boolean,
): TraceNode | undefined {
  const { search, costs, goal, deadEnds } = tracing;
  const { table, shift } = search;
  const { cells, places } = table;
  const x = here.x - table.across[heading];
  const y = here.y - table.down[heading];
  const cell = cellAt(table, x, y);
  if (cell < 0) return undefined;
  const odd = (here.state ^ (heading >> 2)) & shift;
  const to = here.state >> shift;
  const useful = open ? goal.cost - estimate(tracing, odd, x - goal.x, y - goal.y) : Infinity;
  for (let place = cell; place < places; place += cells) {
    const state = (place << shift) | odd;
    const isKnown = costs[state] < useful + TIE;
    const cost = isKnown ? costs[state] : useful;
    if (cost > here.cost - tracing.perCell + TIE || cost < -TIE) continue;
    if (!isKnown && !onLine && !followsLastSettled(tracing, odd, x, y, cost)) continue;
    const price = priceOfStep(search, place, odd, heading, to < cells ? to : to - cells, to);
    if (Math.abs(cost + price - here.cost) < TIE && !(deadEnds.size > 0 && deadEnds.has(state)))
      return { state, x, y, cost, heading };
  }
  return undefined;
}

/** Of the nodes before this one, that which leaves the shortest way to draw, and then is nearest the line. */
function stepBack(tracing: Tracing, here: TraceNode): TraceNode | undefined {
  const { start, goal, turns, thirdAxis } = tracing;
  const { table } = tracing.search;
  const across = goal.x - start.x;
  const down = goal.y - start.y;
  const open = isOpen(tracing, here);
  const first = headingOf(tracing, here.x - start.x, here.y - start.y);
  let best: TraceNode | undefined;
  let bestLength = 0;
  let bestStray = 0;
  for (let turn = 0; turn < table.across.length; turn++) {
    const heading = turns[8 * first + turn];
    // The rest lead away from the start.
    if (turn === 3 && best !== undefined) break;
    const x = here.x - start.x - table.across[heading];
    const y = here.y - start.y - table.down[heading];
    // A straight step is drawn 2 long, and a diagonal 3.
    const diagonals = thirdAxis === 1 ? 0 : (heading >> 2) + Math.min(Math.abs(x), Math.abs(y));
    const length = 2 * stepsOver(tracing, x, y) + diagonals;
    const stray = Math.abs(x * down - y * across);
    if (best !== undefined && (length > bestLength || (length === bestLength && stray >= bestStray))) continue;
    const before = nodeBefore(tracing, here, heading, open, 2 * stray <= stepsOver(tracing, across, down));
    if (before === undefined) continue;
    best = before;
    bestLength = length;
    bestStray = stray;
  }
  return best;
}

/** The nodes from the start to `end`, if there is a cheapest way. */
function traceBack(tracing: Tracing, end: TraceNode): TraceNode[] | undefined {
  const way = [end];
  while (way.length > 0 && way[way.length - 1].state !== tracing.start.state) {
    const before = stepBack(tracing, way[way.length - 1]);
    if (before) way.push(before);
    else tracing.deadEnds.add((way.pop() as TraceNode).state);
  }
  return way.length > 0 ? way.reverse() : undefined;
}

/** The nodes from `from` up to `to` in a straight run on one level, if that costs no more. */
function straightRun(tracing: Tracing, from: TraceNode, to: TraceNode): TraceNode[] | undefined {
  const { search, costs } = tracing;
  const { table, shift } = search;
  const heading = headingOf(tracing, to.x - from.x, to.y - from.y);
  const [across, down] = [table.across[heading], table.down[heading]];
  const run: TraceNode[] = [];
  let { state, x, y, cost } = from;
  while (cost < to.cost - TIE && (x !== to.x || y !== to.y)) {
    // The search marks the cells of foes so.
    if (costs[state] === -Infinity) return undefined;
    run.push({ state, x, y, cost, heading });
    const place = state >> shift;
    x += across;
    y += down;
    state += table.offsets[heading] << shift;
    cost += priceOfStep(search, place, state & shift, heading, cellAt(table, x, y), state >> shift);
  }
  return state === to.state && cost < to.cost + TIE ? run : undefined;
}

/** Where diagonals cost nothing extra, a way may swerve towards the line and back for no gain. This straightens it. */
function flatten(tracing: Tracing, way: TraceNode[]): void {
  const diagonals: number[] = [];
  for (let i = 0; i < way.length - 1; i++) {
    if (way[i].heading < tracing.search.table.tiling.firstDiagonal) continue;
    const last = diagonals.length > 0 ? diagonals[diagonals.length - 1] : i;
    const from = way[last];
    const to = way[i + 1];
    const run = from.x === to.x || from.y === to.y ? straightRun(tracing, from, to) : undefined;
    if (run?.length === i + 1 - last) {
      for (const [k, node] of run.entries()) way[last + k] = node;
      diagonals.pop();
    } else diagonals.push(i);
  }
}

/** The states after `start`, given a search that has just found `arrival`. */
export function straightestWay(
  search: GridSearch,
  start: number,
  arrival: number,
  { costs, parents }: Frontier,
): number[] {
  const { perCell, perDiagonal } = estimatesOf(search);
  const { tiling } = search.table;
  const goal = nodeOf(search, arrival, costs[arrival]);
  const tracing: Tracing = {
    search,
    costs,
    turns: turnsOf(tiling),
    thirdAxis: tiling.skew.x | tiling.skew.y,
    perCell,
    perDiagonal,
    start: nodeOf(search, start, 0),
    goal,
    lastSettled: goal,
    deadEnds: new Set(),
  };
  while (tracing.lastSettled.state !== start && isOpen(tracing, tracing.lastSettled)) {
    const state = parents[tracing.lastSettled.state];
    tracing.lastSettled = nodeOf(search, state, costs[state]);
  }
  // For the same cost, an even count of diagonals is the straighter, and makes the next one cheap.
  const even = arrival & search.shift ? traceBack(tracing, nodeOf(search, arrival - 1, goal.cost)) : undefined;
  const way = even ?? (traceBack(tracing, goal) as TraceNode[]);
  flatten(tracing, way);
  return way.slice(1).map(({ state }) => state);
}
