import { EPSILON } from "../../../geometry/point.ts";
import { isBlindedIn } from "../darkness.ts";
import { sharesHeight } from "../height/floor-terrain.ts";
import type { Mover } from "../mover.ts";
import { lengthOfStep, type ObstacleEvent, priceOf, WHOLE_PHASE } from "../step.ts";
import { isNear, longestHop, mayHop, startsTooBlind } from "../walk.ts";
import { cellsUnder, type GridSearch, gridSearch, searchGrid, startState } from "./search.ts";
import { centreOfPlace, entryOf, placeAfter } from "./table.ts";

/** Part of a move that may yet turn out to be a whole-phase crossing. */
interface Hop {
  readonly place: number;
  readonly diagonals: number;
  readonly length: number;
  readonly cost: number;
  readonly over: ObstacleEvent | undefined;
}

function hopOn({ mover, table, refused, barred }: GridSearch, hop: Hop, heading: number): Hop | undefined {
  const entry = entryOf(table, mover.terrain, hop.place, heading);
  const step = table.steps[entry];
  const diagonal = Number(heading >= table.tiling.firstDiagonal);
  const stride = lengthOfStep(table.tiling, diagonal, hop.diagonals);
  if (!step || table.flags[entry] & refused & ~WHOLE_PHASE) return undefined;
  if (hop.length + stride > longestHop(mover) + EPSILON) return undefined;
  const [over = hop.over, ...others] = step.terrainCost.events.filter((met) => met.kind === "obstacle");
  if (over && (others.length > 0 || !over.wholePhase || (hop.over && step.terrainCost.events.includes(over))))
    return undefined;
  const place = placeAfter(table, hop.place, heading, step.upper);
  const blinded = mover.darkness !== undefined && isBlindedIn(mover.darkness, place % table.cells);
  const cost = hop.cost + priceOf(step.terrainCost, stride, blinded ? mover.blindFactor : 1);
  if (cost === Infinity || barred.includes(place % table.cells)) return undefined;
  return {
    place,
    diagonals: hop.diagonals + diagonal,
    length: hop.length + stride,
    cost,
    over,
  };
}

/** The cost of each cell in which a whole-phase crossing can end. Its length is limited, not its cost. */
function hopEnds(search: GridSearch): Map<number, number> {
  const { mover, table, shift } = search;
  const first = {
    place: startState(search) >> shift,
    diagonals: mover.spent.diagonals,
    length: 0,
    cost: 0,
    over: undefined,
  };
  const hops: Hop[] = [first];
  const rivals = new Map<string, Hop[]>();
  const ends = new Map<number, number>();
  for (const hop of hops) {
    const cell = hop.place % table.cells;
    if (hop.over && hop.cost < (ends.get(cell) ?? Infinity)) {
      const end = centreOfPlace(table, cell);
      if (isNear(mover, mover.start, hop.over.edge) && isNear(mover, end, hop.over.edge)) ends.set(cell, hop.cost);
    }
    for (let heading = 0; heading < table.across.length; heading++) {
      const next = hopOn(search, hop, heading);
      if (!next) continue;
      const key = `${next.place} ${next.diagonals & shift} ${next.over?.edge}`;
      const others = rivals.get(key) ?? [];
      if (others.some(({ length, cost }) => length <= next.length + EPSILON && cost <= next.cost + EPSILON)) continue;
      rivals.set(key, [...others, next]);
      hops.push(next);
    }
  }
  return ends;
}

/** Calls `found` once for each place where the mover can end a move that fits, its own first. */
export function gridReach(mover: Mover, refused: number, found: (cell: number, cost: number) => void): void {
  const search = gridSearch(mover, refused | WHOLE_PHASE);
  const { table, shift } = search;
  const { cells, places } = table;
  const { scene, body, standing } = mover;
  const start = startState(search);
  found(start >> shift, 0);
  if (startsTooBlind(mover)) return;
  const hops = mayHop(mover) ? hopEnds(search) : undefined;
  const taken = cellsUnder(
    table,
    scene.creatures.filter((other) => other !== body && sharesHeight(scene, body, mover, other)),
  );
  taken.push(start >> shift);
  const limit = mover.budget - mover.spent.cost - standing;
  searchGrid(search, start, { goal: -1, limit }, (_, { costs, queue: { items, count } }) => {
    /** The least cost of any state of a cell, or `Infinity` once that has been taken. */
    const take = (cell: number): number => {
      let least = Infinity;
      for (let place = cell; place < places; place += cells) {
        least = Math.min(least, costs[place << shift], costs[(place << shift) + shift]);
        costs[place << shift] = costs[(place << shift) + shift] = Infinity;
      }
      return least;
    };
    for (const cell of taken) {
      take(cell);
      hops?.delete(cell);
    }
    for (const [cell, cost] of hops ?? []) found(cell, standing + Math.min(cost, take(cell)));
    for (let position = 2; position <= count; position++) {
      if (costs[items[position]] === Infinity) continue;
      const place = items[position] >> shift;
      const cell = place < cells ? place : place - cells;
      found(cell, standing + take(cell));
    }
  });
}
