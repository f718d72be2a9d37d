// A cache of `ruleOnStep` over a whole grid, filled a place at a time as moves and searches come to it.

import { boxOfShape } from "../../../geometry/edges.ts";
import { type Box, clamp, type Point } from "../../../geometry/point.ts";
import { keepWithin } from "../../../scene/limits.ts";
import type { Piece } from "../../../scene/pieces.ts";
import { type Block, type Centres, centreAmong, offsetOf, shifted, type Tiling } from "../../../scene/space/tiling.ts";
import type { Terrain } from "../../../scene/terrain.ts";
import { type MovementProfile, ofProfile } from "../profile.ts";
import { BARRED, flagsOf, type StepEvent, type Stop } from "../step.ts";
import { type GridStep, type OccupiedCells, occupiedCellsAt, ruleOnStep } from "./ruling.ts";

/** Each place has this many entries, whether or not the tiling has so many headings. */
const SLOTS = 8;

const MOST_OCCUPIED = 20_000;

export const UNKNOWN = 0;
const NO_STEP = 1;

/** A place is the number of a block's top left cell, row by row, plus `cells` when the creature is on its upper level. */
export interface StepTable {
  readonly profile: MovementProfile;
  readonly tiling: Tiling;
  readonly centres: Centres;
  /** What each heading adds to a cell's number: eight from an even line of hexes, then eight from an odd one. */
  readonly offsets: Int32Array;
  /** What each heading adds to the axial coordinates. */
  readonly across: Int32Array;
  readonly down: Int32Array;
  /** The matrix, row by row, from an offset on the map to one in axial coordinates. */
  readonly toAxial: readonly number[];
  readonly cells: number;
  readonly places: number;
  /** For each place and heading, a position in `steps`. */
  readonly entries: Int32Array;
  /** Each different step once. The first two stand for one not yet ruled on, and for none. */
  readonly steps: (GridStep | undefined)[];
  readonly flags: number[];
  readonly positions: Map<unknown, number>;
  readonly serials: Map<object, number>;
  readonly occupied: Map<number, OccupiedCells>;
  /** The barriers as they stood when the entries were ruled on. */
  barriers: readonly Piece[];
}

function offsetsOf(tiling: Tiling): Int32Array {
  const offsets = new Int32Array(2 * SLOTS);
  for (const parity of [0, 1]) {
    tiling.steps.forEach((step, heading) => {
      const { column, row } = shifted(tiling, { column: parity, row: parity, span: 1 }, ...step);
      offsets[SLOTS * parity + heading] = column - parity + (row - parity) * tiling.columns;
    });
  }
  return offsets;
}

function toAxialOf(tiling: Tiling): number[] {
  const [[a, c], [b, d]] = [offsetOf(tiling, 1, 0), offsetOf(tiling, 0, 1)];
  return [d, -b, -c, a].map((entry) => entry / (a * d - b * c));
}

const tableOf = ofProfile((profile, { board, barriers }): StepTable => {
  const tiling = board.space.cells;
  const cells = tiling.columns * tiling.rows;
  keepWithin("moveSquares", cells, ["scene"], `${tiling.names[1]} to move over`);
  const hasLevels = profile.shape.span > 1 && profile.ground.items.some(({ effect }) => effect.does === "shapesGround");
  const places = hasLevels ? 2 * cells : cells;
  return {
    profile,
    tiling,
    centres: tiling.centresFor(profile.shape),
    offsets: offsetsOf(tiling),
    toAxial: toAxialOf(tiling),
    across: Int32Array.from(tiling.steps, ([x]) => x),
    down: Int32Array.from(tiling.steps, ([, y]) => y),
    cells,
    places,
    entries: new Int32Array(SLOTS * places),
    steps: [undefined, undefined],
    flags: [BARRED, BARRED],
    positions: new Map(),
    serials: new Map(),
    occupied: new Map(),
    barriers,
  };
});

function forget({ tiling, profile, entries, cells, places }: StepTable, box: Box): void {
  const { columns, rows } = tiling;
  const margin = profile.shape.span + 2;
  const [first, last] = [tiling.cellAt([box.left, box.top]), tiling.cellAt([box.right, box.bottom])];
  const [left, right] = [clamp(first.column - margin, 0, columns), clamp(last.column + margin, 0, columns)];
  for (let row = clamp(first.row - margin, 0, rows); row < clamp(last.row + margin, 0, rows); row++) {
    for (let start = row * columns; start < places; start += cells) {
      entries.fill(UNKNOWN, SLOTS * (start + left), SLOTS * (start + right));
    }
  }
}

/** The profile's table, rid of the steps beside any door that has opened or closed since it was last used. */
export function stepTable(profile: MovementProfile, terrain: Terrain): StepTable {
  const table = tableOf(profile, terrain);
  if (table.barriers === terrain.barriers) return table;
  terrain.barriers.forEach((piece, i) => {
    const before = table.barriers[i];
    if (piece === before) return;
    // Changing one length of an obstacle can join or part runs far from it.
    if (profile.obstacleCosts.has(piece.kind) || profile.obstacleCosts.has(before.kind)) table.entries.fill(UNKNOWN);
    else forget(table, boxOfShape(piece.shape));
  });
  table.barriers = terrain.barriers;
  return table;
}

export function placeOf({ tiling }: StepTable, { column, row }: Block): number {
  return row * tiling.columns + column;
}

/** The place of the profile's block that is nearest a centre. */
export function placeAt(table: StepTable, centre: Point): number {
  const { tiling, profile } = table;
  return placeOf(table, tiling.blockAt(centre, profile.shape.span * tiling.cell, profile.shape.flipped));
}

export function blockOf({ tiling, profile, cells }: StepTable, place: number): Block {
  const cell = place < cells ? place : place - cells;
  const row = (cell / tiling.columns) | 0;
  return { column: cell - row * tiling.columns, row, span: profile.shape.span, flipped: profile.shape.flipped };
}

export function centreOfPlace({ centres, cells, tiling }: StepTable, place: number): Point {
  const cell = place < cells ? place : place - cells;
  const row = (cell / tiling.columns) | 0;
  return centreAmong(centres, cell - row * tiling.columns, row);
}

function occupiedCellsOf(table: StepTable, terrain: Terrain, block: Block): OccupiedCells {
  const cell = placeOf(table, block);
  let cells = table.occupied.get(cell);
  if (!cells) {
    if (table.occupied.size >= MOST_OCCUPIED) table.occupied.clear();
    cells = occupiedCellsAt(table.profile, terrain, block);
    table.occupied.set(cell, cells);
  }
  return cells;
}

/** Rules afresh on a step. */
export function ruleOnHeading(table: StepTable, terrain: Terrain, place: number, heading: number): GridStep | Stop {
  const { tiling, profile, cells } = table;
  const from = blockOf(table, place);
  const to = shifted(tiling, from, table.across[heading], table.down[heading]);
  if (!tiling.holds(from) || !tiling.holds(to)) return { why: "off-map" };
  return ruleOnStep(
    profile,
    terrain,
    occupiedCellsOf(table, terrain, from),
    place >= cells,
    occupiedCellsOf(table, terrain, to),
  );
}

/** Where a step is in `steps`, after adding it if no equal one is there. */
function positionOf({ steps, flags, positions, serials }: StepTable, step: GridStep): number {
  const { terrainCost, upper } = step;
  const spell = (value: unknown): unknown => {
    if (typeof value !== "object" || value === null) return value;
    if (!serials.has(value)) serials.set(value, serials.size);
    return serials.get(value);
  };
  // A wall of ground words its own check, so a sentence is told by its rule.
  const spellEvent = (met: StepEvent): string =>
    Object.values("sentence" in met ? { ...met, sentence: met.sentence.rule } : met)
      .map(spell)
      .join();
  const isPlain = !upper && terrainCost.events.length === 0;
  const key = isPlain
    ? terrainCost.going
    : `${upper} ${spell(terrainCost.going)} ${terrainCost.events.map(spellEvent).join(";")}`;
  let position = positions.get(key);
  if (position === undefined) {
    position = steps.push(step) - 1;
    flags.push(flagsOf(terrainCost.events));
    positions.set(key, position);
  }
  return position;
}

/** Makes sure that all the entries of a place are ruled on. */
export function ruleOnPlace(table: StepTable, terrain: Terrain, place: number): void {
  if (table.entries[SLOTS * place] !== UNKNOWN) return;
  for (let heading = 0; heading < table.across.length; heading++) {
    const ruling = ruleOnHeading(table, terrain, place, heading);
    table.entries[SLOTS * place + heading] = "why" in ruling ? NO_STEP : positionOf(table, ruling);
  }
}

/** The position in `steps` of the step from a place on a heading. */
export function entryOf(table: StepTable, terrain: Terrain, place: number, heading: number): number {
  if (table.entries[SLOTS * place] === UNKNOWN) ruleOnPlace(table, terrain, place);
  return table.entries[SLOTS * place + heading];
}

/** Where a step leads. */
export function placeAfter(table: StepTable, place: number, heading: number, upper: boolean): number {
  const { tiling, offsets, cells } = table;
  const cell = place < cells ? place : place - cells;
  const row = (cell / tiling.columns) | 0;
  const parity = (row * tiling.skew.x + (cell - row * tiling.columns) * tiling.skew.y) & 1;
  return cell + offsets[SLOTS * parity + heading] + (upper ? cells : 0);
}
