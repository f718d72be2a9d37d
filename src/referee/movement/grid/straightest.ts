// Of the cheapest ways to a goal, one that keeps to the straight line. It is traced back from the goal, depth first,
// each time by the step nearest the line among those that lose nothing.
//
// The search has settled every state whose cost and estimate come to less than the total. It has left open those from
// which the rest of the way costs just the estimate, and that tells what they must cost to be of use.
import { lengthOf } from "../../../geometry/point.ts";
import { isBlindedIn } from "../darkness.ts";
import { estimatesOf, type Frontier, type GridSearch, LIFT, pricesOf, WHEN_BLINDED } from "./search.ts";
import { ACROSS, DOWN, entryOf, FIRST_DIAGONAL, headingOf } from "./table.ts";

/** In squares. Costs that differ by less are equal: it allows for the rounding of a long sum. */
const TIE = 1e-7;

/** For each heading, all eight by how far they turn from it. */
const FANS = ACROSS.flatMap((x, from) => {
  const alignment = (heading: number): number =>
    (x * ACROSS[heading] + DOWN[from] * DOWN[heading]) / lengthOf(ACROSS[heading], DOWN[heading]);
  return [...ACROSS.keys()].sort((a, b) => alignment(b) - alignment(a));
});

/** A state on a cheapest way. */
interface Mark {
  readonly state: number;
  readonly column: number;
  readonly row: number;
  /** From the start to here. */
  readonly cost: number;
  /** Of the step on from here. */
  readonly heading: number;
}

interface Tracing {
  readonly search: GridSearch;
  readonly costs: Float64Array;
  readonly perCell: number;
  readonly perDiagonal: number;
  readonly start: Mark;
  readonly goal: Mark;
  /** The last settled state on the way that the search found. Off the line, only open states that it could lead to are tried. */
  gate: Mark;
  readonly deadEnds: Set<number>;
}

function markOf({ table: { cells, grid }, shift }: GridSearch, state: number, cost: number): Mark {
  const cell = (state >> shift) % cells;
  const row = (cell / grid.columns) | 0;
  return { state, column: cell - row * grid.columns, row, cost, heading: -1 };
}

/** The least that it can cost to go so far, after an `odd` number of diagonals or not. */
function estimate({ search, perCell, perDiagonal }: Tracing, odd: number, across: number, down: number): number {
  const x = Math.abs(across);
  const y = Math.abs(down);
  return Math.max(x, y) * perCell + ((Math.min(x, y) + odd) >> search.shift) * perDiagonal;
}

function isOpen(tracing: Tracing, { state, column, row, cost }: Mark): boolean {
  const { goal, search } = tracing;
  return cost + estimate(tracing, state & search.shift, column - goal.column, row - goal.row) > goal.cost - TIE;
}

/** Whether the gate could lead to a cell for this cost. The count of diagonals must come out `odd` or not. */
function isPastGate(tracing: Tracing, odd: number, column: number, row: number, cost: number): boolean {
  const { gate, search, perCell } = tracing;
  const across = Math.abs(column - gate.column);
  const down = Math.abs(row - gate.row);
  const before = gate.state & search.shift;
  // The wrong count is put right by one diagonal fewer, which is free if that would have cost double.
  const extra = odd === 0 && (before + Math.min(across, down)) & search.shift ? perCell : 0;
  return gate.cost + estimate(tracing, before, across, down) + extra < cost + TIE;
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
  const entry = 8 * entryOf(table, mover.scene.terrain, place, heading);
  const prices = pricesOf(search);
  const price = entry + ((heading >> 2) << odd);
  if (prices[price] === Infinity || cell + prices[entry + LIFT] !== to) return Infinity;
  const blinded = mover.darkness !== undefined && isBlindedIn(mover.darkness, cell);
  return prices[blinded ? price + WHEN_BLINDED : price] * (weightOf === undefined ? 1 : weightOf(cell));
}

/** The mark from which a step on this heading leads here and loses nothing, unless it is a dead end. */
function markBefore(tracing: Tracing, here: Mark, heading: number, open: boolean, onLine: boolean): Mark | undefined {
  const { search, costs, goal, deadEnds } = tracing;
  const { table, shift } = search;
  const { grid, cells, places, gait } = table;
  const column = here.column - ACROSS[heading];
  const row = here.row - DOWN[heading];
  if (column < 0 || row < 0 || column + gait.width > grid.columns || row + gait.width > grid.rows) return undefined;
  const odd = (here.state ^ (heading >> 2)) & shift;
  const useful = open ? goal.cost - estimate(tracing, odd, column - goal.column, row - goal.row) : Infinity;
  for (let place = row * grid.columns + column; place < places; place += cells) {
    const state = (place << shift) | odd;
    const isKnown = costs[state] < useful + TIE;
    const cost = isKnown ? costs[state] : useful;
    if (cost > here.cost - tracing.perCell + TIE || cost < -TIE) continue;
    if (!isKnown && !onLine && !isPastGate(tracing, odd, column, row, cost)) continue;
    const price = priceOfStep(search, place, odd, heading, here.row * grid.columns + here.column, here.state >> shift);
    if (Math.abs(cost + price - here.cost) < TIE && !(deadEnds.size > 0 && deadEnds.has(state)))
      return { state, column, row, cost, heading };
  }
  return undefined;
}

/** Of the marks before this one, that which leaves the shortest way to draw, and then is nearest the line. */
function stepBack(tracing: Tracing, here: Mark): Mark | undefined {
  const { start, goal } = tracing;
  const across = goal.column - start.column;
  const down = goal.row - start.row;
  const open = isOpen(tracing, here);
  const first = headingOf(here.column - start.column, here.row - start.row);
  let best: Mark | undefined;
  let bestLength = 0;
  let bestStray = 0;
  for (let turn = 0; turn < 8; turn++) {
    const heading = FANS[8 * first + turn];
    // The rest lead away from the start.
    if (turn === 3 && best !== undefined) break;
    const x = here.column - start.column - ACROSS[heading];
    const y = here.row - start.row - DOWN[heading];
    // A straight step is drawn 2 long, and a diagonal 3.
    const length = (heading >> 2) + Math.abs(x) + Math.abs(y) + Math.max(Math.abs(x), Math.abs(y));
    const stray = Math.abs(x * down - y * across);
    if (best !== undefined && (length > bestLength || (length === bestLength && stray >= bestStray))) continue;
    const before = markBefore(tracing, here, heading, open, 2 * stray <= Math.max(Math.abs(across), Math.abs(down)));
    if (before === undefined) continue;
    best = before;
    bestLength = length;
    bestStray = stray;
  }
  return best;
}

/** The marks from the start to `end`, if there is a cheapest way. */
function traceBack(tracing: Tracing, end: Mark): Mark[] | undefined {
  const way = [end];
  while (way.length > 0 && way[way.length - 1].state !== tracing.start.state) {
    const before = stepBack(tracing, way[way.length - 1]);
    if (before) way.push(before);
    else tracing.deadEnds.add((way.pop() as Mark).state);
  }
  return way.length > 0 ? way.reverse() : undefined;
}

/** The marks from `from` up to `to` in a straight run on one level, if that costs no more. */
function straightRun({ search, costs }: Tracing, from: Mark, to: Mark): Mark[] | undefined {
  const { table, shift } = search;
  const heading = headingOf(to.column - from.column, to.row - from.row);
  const [across, down] = [ACROSS[heading], DOWN[heading]];
  const run: Mark[] = [];
  let { state, column, row, cost } = from;
  while (cost < to.cost - TIE && (column !== to.column || row !== to.row)) {
    // The search marks the cells of foes so.
    if (costs[state] === -Infinity) return undefined;
    run.push({ state, column, row, cost, heading });
    const place = state >> shift;
    column += across;
    row += down;
    state += (across + down * table.grid.columns) << shift;
    cost += priceOfStep(search, place, state & shift, heading, row * table.grid.columns + column, state >> shift);
  }
  return state === to.state && cost < to.cost + TIE ? run : undefined;
}

/** Where diagonals cost nothing extra, a way may swerve towards the line and back for no gain. This irons that out. */
function flatten(tracing: Tracing, way: Mark[]): void {
  const diagonals: number[] = [];
  for (let i = 0; i < way.length - 1; i++) {
    if (way[i].heading < FIRST_DIAGONAL) continue;
    const last = diagonals.length > 0 ? diagonals[diagonals.length - 1] : i;
    const from = way[last];
    const to = way[i + 1];
    const run = from.column === to.column || from.row === to.row ? straightRun(tracing, from, to) : undefined;
    if (run?.length === i + 1 - last) {
      for (const [k, mark] of run.entries()) way[last + k] = mark;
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
  const goal = markOf(search, arrival, costs[arrival]);
  const tracing: Tracing = {
    search,
    costs,
    perCell,
    perDiagonal,
    start: markOf(search, start, 0),
    goal,
    gate: goal,
    deadEnds: new Set(),
  };
  while (tracing.gate.state !== start && isOpen(tracing, tracing.gate)) {
    const state = parents[tracing.gate.state];
    tracing.gate = markOf(search, state, costs[state]);
  }
  // For the same cost, an even count of diagonals is the straighter, and makes the next one cheap.
  const even = arrival & search.shift ? traceBack(tracing, markOf(search, arrival - 1, goal.cost)) : undefined;
  const way = even ?? (traceBack(tracing, goal) as Mark[]);
  flatten(tracing, way);
  return way.slice(1).map(({ state }) => state);
}
