// The places of a grid with height, made as a search comes to them, and the steps from each.
import { EPSILON, type Point } from "../../../geometry/point.ts";
import { memoize } from "../../../memoize.ts";
import { type Floor, surfacesOf } from "../../../scene/floors.ts";
import { layers, zonesAt } from "../../../scene/layers.ts";
import type { Position } from "../../../scene/levels.ts";
import { shifted } from "../../../scene/space/tiling.ts";
import type { Terrain } from "../../../scene/terrain.ts";
import { type Darkness, darknessFor, isBlindedIn } from "../darkness.ts";
import { blockOf, centreOfPlace, entryOf, placeAt, placeOf, type StepTable, stepTable } from "../grid/table.ts";
import { isInTheWay, type Mover, overlaps } from "../mover.ts";
import { CLIFF, flagsOf, type StepCost, type Stop } from "../step.ts";
import type { NextStep } from "../take-step.ts";
import { firstMet, isInTheOpen, type Obstruction, obstructionsOfStep, pointsOfBlock } from "./airspace.ts";
import { cellsUp, costOfEnding, diagonalOf, OPEN } from "./flight.ts";
import { feetAt, floorUnder, moverOn, positionOn, positionWithFeet, standsOn } from "./footholds.ts";
import { edgeStep, isOneStep, refusedAtEdges, stairsStep } from "./links.ts";

/** A place at which the mover can be, with room for what a search knows of it. */
export interface Spot<Visit> extends Position {
  readonly column: Column<Visit>;
  readonly feet: number;
  /** None in the air. */
  readonly floor: Floor | undefined;
  /** As in `GridStep`. */
  readonly upper: boolean;
  readonly isBarred: boolean;
  readonly visits: Visit[];
  /** Its cheapest way is known. Flights between two such spots are left out. */
  isDone: boolean;
  /** These three are worked out when first needed. */
  blinded: boolean | undefined;
  landing: StepCost | undefined;
  weight: number | undefined;
}

/** All the heights over one cell. */
interface Column<Visit> {
  readonly cell: number;
  readonly at: Point;
  /** By heading; `null` off the map. */
  readonly beside: (Column<Visit> | null)[];
  /** Two for each floor: see `upper`. `null` where the floor is not. */
  readonly onFloors: (Spot<Visit> | null)[];
  /** Those at elevation 0 or above are at even positions, and those below at odd ones. */
  readonly byCellsUp: Spot<Visit>[][];
}

/** Is told of each step from a spot. `length` counts only if it is not diagonal. */
export type StepVisitor<Visit> = (
  to: Spot<Visit>,
  cost: StepCost,
  length: number,
  diagonal: number,
  flown: boolean,
) => void;

export interface Spots<Visit> {
  readonly table: StepTable;
  count(): number;
  /** None if the mover cannot be there. */
  at(position: Position): Spot<Visit> | undefined;
  isBlinded(spot: Spot<Visit>): boolean;
  stepsFrom(spot: Spot<Visit>, visit: StepVisitor<Visit>): void;
}

/** The heights of its feet at which a flier is tried: each whole cell between two, and some others. */
export interface Altitudes {
  readonly lowest: number;
  readonly highest: number;
  readonly others: readonly number[];
}

const knownObstructions = memoize((_: Terrain) => new Map<string, Map<number, Obstruction[][]>>());

export function spotsFor<Visit>(mover: Mover, refused: number, { lowest, highest, others }: Altitudes): Spots<Visit> {
  type Here = Spot<Visit>;
  const { scene, body, flies, profile } = mover;
  const floors = surfacesOf(scene);
  const table = stepTable(profile, mover.terrain);
  const { tiling } = table;
  const headings = tiling.steps.length;
  const foes = scene.creatures.filter((other) => isInTheWay(mover, other));
  const columns = new Map<number, Column<Visit>>();
  const darknesses = new Map<string, Darkness | undefined>();
  const shape = `${profile.shape.span} ${profile.shape.flipped} ${body.size} ${body.height}`;
  const obstructions = knownObstructions(scene.terrain).get(shape) ?? new Map<number, Obstruction[][]>();
  knownObstructions(scene.terrain).set(shape, obstructions);
  const refusedAtEdge = refusedAtEdges(mover, refused);
  let count = 0;

  function columnOf(cell: number): Column<Visit> {
    let column = columns.get(cell);
    if (!column) {
      column = { cell, at: centreOfPlace(table, cell), beside: [], onFloors: [], byCellsUp: [] };
      columns.set(cell, column);
    }
    return column;
  }

  function columnBeside(column: Column<Visit>, heading: number): Column<Visit> | null {
    if (column.beside[heading] === undefined) {
      const block = shifted(tiling, blockOf(table, column.cell), ...tiling.steps[heading]);
      column.beside[heading] = tiling.holds(block) ? columnOf(placeOf(table, block)) : null;
    }
    return column.beside[heading];
  }

  function spotOf(column: Column<Visit>, position: Position, floor?: Floor, upper = false): Here {
    const { at, level, altitude } = position;
    const isBarred = foes.some((foe) => overlaps(mover, at, foe, position));
    count++;
    const feet = feetAt(scene, position);
    return {
      at,
      level,
      altitude,
      column,
      feet,
      floor,
      upper,
      isBarred,
      visits: [],
      isDone: false,
      blinded: undefined,
      landing: undefined,
      weight: undefined,
    };
  }

  function spotOn(column: Column<Visit>, floor: Floor, upper = false): Here | null {
    const i = 2 * floors.indexOf(floor) + Number(upper);
    if (column.onFloors[i] === undefined)
      column.onFloors[i] = standsOn(mover, floor, column.at)
        ? spotOf(column, positionOn(mover, floor, column.at), floor, upper)
        : null;
    return column.onFloors[i];
  }

  function spotsUp(column: Column<Visit>, up: number): Here[] {
    const slot = up < 0 ? -2 * up - 1 : 2 * up;
    let spots = column.byCellsUp[slot];
    if (!spots) {
      spots = floors.flatMap((floor) => spotOn(column, floor) ?? []).filter(({ feet }) => cellsUp(tiling, feet) === up);
      for (const feet of [up * tiling.cell, ...others]) {
        const isTried = cellsUp(tiling, feet) === up && feet >= lowest - EPSILON && feet <= highest + EPSILON;
        const isNew = isTried && spots.every((spot) => Math.abs(spot.feet - feet) > EPSILON);
        const position = isNew && positionWithFeet(mover, column.at, feet);
        if (position) spots.push(spotOf(column, position));
      }
      column.byCellsUp[slot] = spots;
    }
    return spots;
  }

  function offerLink(link: NextStep | Stop | undefined, to: Here, flags: number, visit: StepVisitor<Visit>): void {
    if (link && !("why" in link) && !(flagsOf(link.terrainCost.events) & flags))
      visit(to, link.terrainCost, link.length, link.diagonal, false);
  }

  /** Over the edge of this floor, or up onto another. */
  function edgeStepsFrom(from: Here, floor: Floor, column: Column<Visit>, visit: StepVisitor<Visit>): void {
    for (const other of floors) {
      const upper = other.elevation > floor.elevation ? other : floor;
      const to = other !== floor && upper.zones && spotOn(column, other);
      if (!to) continue;
      const isLevel = Math.abs(to.feet - from.feet) <= EPSILON;
      if (refusedAtEdge & CLIFF && !isOneStep(mover, to.feet - from.feet)) continue;
      if (isLevel || !spotOn(upper === floor ? column : from.column, upper))
        offerLink(edgeStep(mover, floor, from.at, other, to.at), to, refusedAtEdge, visit);
    }
  }

  const walkers = new Map<Floor, { terrain: Terrain; table: StepTable }>();

  function walksFrom(from: Here, floor: Floor, visit: StepVisitor<Visit>): void {
    let walker = walkers.get(floor);
    if (!walker) {
      const { profile: own, terrain } = moverOn(mover, floor);
      walker = { terrain, table: stepTable(own, terrain) };
      walkers.set(floor, walker);
    }
    const { steps, flags, cells } = walker.table;
    for (let heading = 0; heading < headings; heading++) {
      const column = columnBeside(from.column, heading);
      if (!column) continue;
      const entry = entryOf(walker.table, walker.terrain, from.column.cell + (from.upper ? cells : 0), heading);
      const step = flags[entry] & refused ? undefined : steps[entry];
      const to = step && spotOn(column, floor, step.upper);
      if (step && to) visit(to, step.terrainCost, tiling.cell, diagonalOf(tiling, heading, false), false);
      if (!flies) edgeStepsFrom(from, floor, column, visit);
    }
    if (zonesAt(scene.terrain, layers.joinsLevels(scene.terrain), from.at).length === 0) return;
    for (const other of floors) {
      const to = spotOn(from.column, other);
      if (to) offerLink(stairsStep(mover, from.at, floor, other), to, refused, visit);
    }
  }

  /** By heading, and last for a step straight up or down. */
  function obstructionsFrom(column: Column<Visit>): Obstruction[][] {
    let met = obstructions.get(column.cell);
    if (!met) {
      const here = pointsOfBlock(mover, column.at);
      const upright = obstructionsOfStep(mover, here, here);
      const isOpen = isInTheOpen(scene, column.at, (profile.shape.span + 0.5) * tiling.cell);
      met = tiling.steps.map((_, heading) => {
        const beside = !isOpen && columnBeside(column, heading);
        return beside ? obstructionsOfStep(mover, here, pointsOfBlock(mover, beside.at)) : upright;
      });
      met.push(upright);
      obstructions.set(column.cell, met);
    }
    return met;
  }

  function flightsFrom(from: Here, visit: StepVisitor<Visit>, skipsDone: boolean): void {
    const met = obstructionsFrom(from.column);
    const up = cellsUp(tiling, from.feet);
    // The heading after the last is straight up or down.
    for (let heading = 0; heading <= headings; heading++) {
      const across = heading < headings ? heading : undefined;
      const column = across === undefined ? from.column : columnBeside(from.column, across);
      if (!column) continue;
      for (let rise = -1; rise <= 1; rise++) {
        for (const to of spotsUp(column, up + rise)) {
          if (
            to === from ||
            (to.isDone && skipsDone) ||
            (to.floor && to.floor === from.floor) ||
            firstMet(met[heading], from.feet, to.feet)
          )
            continue;
          to.landing ??= to.floor ? costOfEnding(mover, to) : OPEN;
          if (to.landing !== OPEN && flagsOf(to.landing.events) & refused) continue;
          const length = rise !== 0 || across !== undefined ? tiling.cell : 0;
          visit(to, to.landing, length, diagonalOf(tiling, across, rise !== 0), true);
        }
      }
    }
  }

  return {
    table,
    count: () => count,
    at(position) {
      const column = columnOf(placeAt(table, position.at));
      const feet = feetAt(scene, position);
      const floor = floorUnder(mover, position);
      if (floor || !flies) return (floor && spotOn(column, floor)) ?? undefined;
      return spotsUp(column, cellsUp(tiling, feet)).find((spot) => Math.abs(spot.feet - feet) <= EPSILON);
    },
    isBlinded(spot) {
      if (!mover.darkness) return false;
      if (spot.blinded === undefined) {
        const key = `${spot.level.id} ${spot.altitude}`;
        const darkness = darknesses.get(key) ?? darknessFor(scene, body, spot);
        darknesses.set(key, darkness);
        spot.blinded = darkness !== undefined && isBlindedIn(darkness, spot.column.cell);
      }
      return spot.blinded;
    },
    stepsFrom(spot, visit) {
      if (spot.floor) walksFrom(spot, spot.floor, visit);
      if (flies) flightsFrom(spot, visit, spot.isDone);
    },
  };
}
