// A cache of `ruleOnStep` over a whole grid, filled a place at a time as moves and searches come to it.
import { boxOfShape } from "../../../geometry/edges.ts";
import { type Box, clamp } from "../../../geometry/point.ts";
import type { Block, Grid } from "../../../scene/grid.ts";
import { keepWithin } from "../../../scene/limits.ts";
import type { Piece } from "../../../scene/pieces.ts";
import type { Terrain } from "../../../scene/terrain.ts";
import { type Gait, ofGait } from "../gait.ts";
import { BARRED, flagsOf, type StepEvent, type Stop } from "../step.ts";
import { type GridStep, type OccupiedCells, occupiedCellsAt, ruleOnStep } from "./ruling.ts";

/** The four straight headings, then the four diagonal ones. */
export const ACROSS = [1, 0, -1, 0, 1, -1, -1, 1];
export const DOWN = [0, 1, 0, -1, 1, 1, -1, -1];
export const FIRST_DIAGONAL = 4;

/** The heading of a step to each of the nine cells round one, row by row. Standing still has the first. */
const HEADINGS = [6, 3, 7, 2, 0, 0, 5, 1, 4];

export const headingOf = (across: number, down: number): number =>
  HEADINGS[3 * Math.sign(down) + Math.sign(across) + 4];

const MOST_OCCUPIED = 20_000;

export const UNKNOWN = 0;
const NO_STEP = 1;

/** A place is the number of a block's top left cell, row by row, plus `cells` when the creature is on its upper level. */
export interface StepTable {
  readonly gait: Gait;
  readonly grid: Grid;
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

const tableOf = ofGait((gait, { board, barriers }): StepTable => {
  const grid = board.grid as Grid;
  const cells = grid.columns * grid.rows;
  keepWithin("moveSquares", cells, ["scene"], "squares to move over");
  const hasLevels = gait.width > 1 && gait.ground.items.some(({ effect }) => effect.does === "shapesGround");
  const places = hasLevels ? 2 * cells : cells;
  return {
    gait,
    grid,
    cells,
    places,
    entries: new Int32Array(8 * places),
    steps: [undefined, undefined],
    flags: [BARRED, BARRED],
    positions: new Map(),
    serials: new Map(),
    occupied: new Map(),
    barriers,
  };
});

function forget({ grid, gait, entries, cells, places }: StepTable, box: Box): void {
  const margin = gait.width + 1;
  const within = (squares: number, shift: number, count: number): number =>
    clamp(Math.floor(squares / grid.cell) + shift, 0, count);
  const [first, last] = [within(box.left, -margin, grid.columns), within(box.right, margin, grid.columns)];
  for (let row = within(box.top, -margin, grid.rows); row < within(box.bottom, margin, grid.rows); row++) {
    for (let start = row * grid.columns; start < places; start += cells) {
      entries.fill(UNKNOWN, 8 * (start + first), 8 * (start + last));
    }
  }
}

/** The gait's table, rid of the steps beside any door that has opened or closed since it was last used. */
export function stepTable(gait: Gait, terrain: Terrain): StepTable {
  const table = tableOf(gait, terrain);
  if (table.barriers === terrain.barriers) return table;
  terrain.barriers.forEach((piece, i) => {
    const before = table.barriers[i];
    if (piece === before) return;
    // Changing one length of an obstacle can join or part runs far from it.
    if (gait.hurdles.has(piece.kind) || gait.hurdles.has(before.kind)) table.entries.fill(UNKNOWN);
    else forget(table, boxOfShape(piece.shape));
  });
  table.barriers = terrain.barriers;
  return table;
}

export function placeOf({ grid }: StepTable, { column, row }: Block): number {
  return row * grid.columns + column;
}

export function blockOf({ grid, gait, cells }: StepTable, place: number): Block {
  const cell = place % cells;
  return { column: cell % grid.columns, row: Math.floor(cell / grid.columns), span: gait.width };
}

function occupiedCellsOf(table: StepTable, terrain: Terrain, block: Block): OccupiedCells {
  const cell = placeOf(table, block);
  let cells = table.occupied.get(cell);
  if (!cells) {
    if (table.occupied.size >= MOST_OCCUPIED) table.occupied.clear();
    cells = occupiedCellsAt(table.gait, terrain, block);
    table.occupied.set(cell, cells);
  }
  return cells;
}

/** Rules afresh on a step. */
export function ruleOnHeading(table: StepTable, terrain: Terrain, place: number, heading: number): GridStep | Stop {
  const { grid, gait, cells } = table;
  const from = blockOf(table, place);
  const to = { column: from.column + ACROSS[heading], row: from.row + DOWN[heading], span: from.span };
  if (to.column < 0 || to.row < 0 || to.column + to.span > grid.columns || to.row + to.span > grid.rows) {
    return { why: "off-map" };
  }
  return ruleOnStep(
    gait,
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

/** Makes sure that all eight entries of a place are ruled on. */
export function ruleOnPlace(table: StepTable, terrain: Terrain, place: number): void {
  if (table.entries[8 * place] !== UNKNOWN) return;
  for (let heading = 0; heading < 8; heading++) {
    const ruling = ruleOnHeading(table, terrain, place, heading);
    table.entries[8 * place + heading] = "why" in ruling ? NO_STEP : positionOf(table, ruling);
  }
}

/** The position in `steps` of the step from a place on a heading. */
export function entryOf(table: StepTable, terrain: Terrain, place: number, heading: number): number {
  if (table.entries[8 * place] === UNKNOWN) ruleOnPlace(table, terrain, place);
  return table.entries[8 * place + heading];
}

/** Where a step leads. */
export function placeAfter({ grid, cells }: StepTable, place: number, heading: number, upper: boolean): number {
  return (
    (place >= cells ? place - cells : place) + ACROSS[heading] + DOWN[heading] * grid.columns + (upper ? cells : 0)
  );
}

/** A step's length in squares, after so many diagonal ones. */
export function lengthOfStep({ cell, diagonals }: Grid, heading: number, diagonalsSoFar: number): number {
  if (heading < FIRST_DIAGONAL || diagonals === "equal") return cell;
  return cell * (diagonals === "euclidean" ? Math.SQRT2 : 1 + (diagonalsSoFar & 1));
}
