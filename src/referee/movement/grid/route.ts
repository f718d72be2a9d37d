import type { Point } from "../../../geometry/point.ts";
import { memoize } from "../../../memoize.ts";
import type { Scene } from "../../../scene/scene.ts";
import { shifted } from "../../../scene/space/tiling.ts";
import type { Mover } from "../mover.ts";
import { type Frontier, type GridSearch, gridSearch, searchGrid, startState } from "./search.ts";
import { straightestWay } from "./straightest.ts";
import { blockOf, centreOfPlace, entryOf, placeAt, placeOf } from "./table.ts";

/** For each state that the search tries, this many cells are flooded back from the goal. */
const FLOOD_SHARE = 1 / 16;

/** Floods back from the goal a little further at each call, and tells when it has found the goal shut off. */
function shutOffTest(search: GridSearch, goal: number): (tried: number, frontier: Frontier) => boolean {
  const { table, refused, shift, mover } = search;
  const { tiling, cells, places, flags, across, down } = table;
  const flooded = [goal];
  let seen: Set<number> | undefined;
  let next = 0;
  let joined = false;
  return (tried, { costs }) => {
    seen ??= new Set([goal, ...search.barred]);
    for (; !joined && next < flooded.length && next < tried * FLOOD_SHARE; next++) {
      const block = blockOf(table, flooded[next]);
      for (let heading = 0; heading < across.length; heading++) {
        const before = shifted(tiling, block, -across[heading], -down[heading]);
        const cell = placeOf(table, before);
        if (!tiling.holds(before) || seen.has(cell)) continue;
        for (let place = cell; place < places; place += cells) {
          if (flags[entryOf(table, mover.terrain, place, heading)] & refused) continue;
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
interface Enclosure {
  readonly search: GridSearch;
  readonly holds: Uint8Array;
}

const lastFailure = memoize((_: Scene): { enclosure?: Enclosure } => ({}));

function isEnclosed({ mover, refused, table, barred }: GridSearch, place: number, goal: number): boolean {
  const { enclosure } = lastFailure(mover.scene);
  if (enclosure?.search.refused !== refused || enclosure.search.table !== table) return false;
  const { body, pace } = enclosure.search.mover;
  const holdsGoal = enclosure.holds[goal] === 1 || enclosure.holds[goal + table.cells] === 1;
  if (body !== mover.body || pace !== mover.pace || enclosure.holds[place] !== 1 || holdsGoal) return false;
  // A foe that the mover starts on top of bars nothing, so the enclosure may have a gap now.
  return enclosure.search.barred.every((cell) => barred.includes(cell));
}

function rememberEnclosure(search: GridSearch, { queue: { items, count } }: Frontier): void {
  const holds = new Uint8Array(search.table.places);
  for (let position = 1; position <= count; position++) holds[items[position] >> search.shift] = 1;
  lastFailure(search.mover.scene).enclosure = { search, holds };
}

/** The states after `start` on the cheapest way to a cell. */
function wayTo(search: GridSearch, start: number, goal: number): number[] | undefined {
  if (search.barred.includes(goal) || isEnclosed(search, start >> search.shift, goal)) return undefined;
  const test = shutOffTest(search, goal);
  let shutOff = false;
  const isHopeless = (tried: number, frontier: Frontier): boolean => {
    shutOff = test(tried, frontier);
    return shutOff;
  };
  return searchGrid(search, start, { goal, limit: Number.MAX_VALUE, isHopeless }, (arrival, frontier) => {
    if (arrival < 0) {
      if (!shutOff && frontier.queue.count > 1 / FLOOD_SHARE) rememberEnclosure(search, frontier);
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
    const states = wayTo(search, state, placeAt(table, stop));
    if (!states) return undefined;
    for (state of states) path.push(centreOfPlace(table, state >> shift));
  }
  return path;
}
