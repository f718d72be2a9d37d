import type { Point } from "../../../geometry/point.ts";
import { blockAt, centreOf } from "../../../scene/grid.ts";
import type { Scene } from "../../../scene/scene.ts";
import type { Mover } from "../mover.ts";
import { type Frontier, type GridSearch, gridSearch, searchGrid, startState } from "./search.ts";
import { straightestWay } from "./straightest.ts";
import { ACROSS, blockOf, DOWN, entryOf, placeOf } from "./table.ts";

/** For each state that the search tries, this many cells are flooded back from the goal. */
const FLOOD_SHARE = 1 / 16;

/** Floods back from the goal a little further at each call, and tells when it has found the goal shut off. */
function shutOffTest(search: GridSearch, goal: number): (tried: number, frontier: Frontier) => boolean {
  const { table, refused, shift, mover } = search;
  const { grid, cells, places, flags, gait } = table;
  const flooded = [goal];
  let seen: Set<number> | undefined;
  let next = 0;
  let joined = false;
  return (tried, { costs }) => {
    seen ??= new Set([goal, ...search.barred]);
    for (; !joined && next < flooded.length && next < tried * FLOOD_SHARE; next++) {
      const { column, row } = blockOf(table, flooded[next]);
      for (let heading = 0; heading < 8; heading++) {
        const x = column - ACROSS[heading];
        const y = row - DOWN[heading];
        const cell = y * grid.columns + x;
        if (x < 0 || y < 0 || x + gait.width > grid.columns || y + gait.width > grid.rows || seen.has(cell)) continue;
        for (let place = cell; place < places; place += cells) {
          if (flags[entryOf(table, mover.scene.terrain, place, heading)] & refused) continue;
          joined ||= Math.min(costs[place << shift], costs[(place << shift) + shift]) < Infinity;
          if (!seen.has(cell)) flooded.push(cell);
          seen.add(cell);
        }
      }
    }
    return !joined && next === flooded.length;
  };
}

/** All the places that a failed search came to. No route leads out of them. */
interface Pen {
  readonly search: GridSearch;
  readonly holds: Uint8Array;
}

const pens = new WeakMap<Scene, Pen>();

function isPennedIn({ mover, refused, table, barred }: GridSearch, place: number, goal: number): boolean {
  const pen = pens.get(mover.scene);
  if (!pen || pen.search.refused !== refused) return false;
  const { body, pace } = pen.search.mover;
  const holdsGoal = pen.holds[goal] === 1 || pen.holds[goal + table.cells] === 1;
  if (body !== mover.body || pace !== mover.pace || pen.holds[place] !== 1 || holdsGoal) return false;
  // A foe that the mover starts on top of bars nothing, so the pen may have a gap now.
  return pen.search.barred.every((cell) => barred.includes(cell));
}

function rememberPen(search: GridSearch, { queue: { items, count } }: Frontier): void {
  const holds = new Uint8Array(search.table.places);
  for (let position = 1; position <= count; position++) holds[items[position] >> search.shift] = 1;
  pens.set(search.mover.scene, { search, holds });
}

/** The states after `start` on the cheapest way to a cell. */
function wayTo(search: GridSearch, start: number, goal: number): number[] | undefined {
  if (search.barred.includes(goal) || isPennedIn(search, start >> search.shift, goal)) return undefined;
  const test = shutOffTest(search, goal);
  let shutOff = false;
  const isHopeless = (tried: number, frontier: Frontier): boolean => {
    shutOff = test(tried, frontier);
    return shutOff;
  };
  return searchGrid(search, start, { goal, limit: Number.MAX_VALUE, isHopeless }, (arrival, frontier) => {
    if (arrival < 0) {
      if (!shutOff && frontier.queue.count > 1 / FLOOD_SHARE) rememberPen(search, frontier);
      return undefined;
    }
    return straightestWay(search, start, arrival, frontier);
  });
}

/** The centre after each step of the cheapest way through each stop in turn. */
export function gridRoute(
  mover: Mover,
  stops: readonly Point[],
  refused: number,
  weightOf?: GridSearch["weightOf"],
): Point[] | undefined {
  const search = gridSearch(mover, refused, weightOf);
  const { table, shift } = search;
  const path: Point[] = [];
  let state = startState(search);
  for (const stop of stops) {
    const states = wayTo(search, state, placeOf(table, blockAt(table.grid, stop, mover.body.size)));
    if (!states) return undefined;
    for (state of states) path.push(centreOf(table.grid, blockOf(table, state >> shift)));
  }
  return path;
}
