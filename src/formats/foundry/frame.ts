// From pixels on Foundry's padded canvas to places on the map.
import { type Box, boxAround, cornersOf, EPSILON, type Point } from "../../geometry/point.ts";
import { foldName } from "../../rules/faults.ts";
import type { Diagonals } from "../../scene/grid.ts";
import type { SceneData } from "../../scene/schema.ts";
import { PER_SQUARE, type Unit } from "../../scene/units.ts";
import { pruned, tidy } from "../importing.ts";
import type { Notes } from "../notes.ts";
import type { FoundryGrid, FoundryScene, FoundryToken } from "./schema.ts";

export interface Frame {
  readonly board: Pick<SceneData, "unit" | "size" | "grid">;
  /** Where the picture lies on the map. */
  readonly pictureRect: [x: number, y: number, width: number, height: number];
  place(x: number, y: number): [x: number, y: number];
  /** A length in pixels, in the map's unit. */
  fromPixels(pixels: number): number;
  toPixels(length: number): number;
  /** A length in the Foundry scene's units, in the map's. */
  fromUnits(length: number): number;
  /** The pixels that a token covers. */
  boxOf(token: FoundryToken): Box;
}

/** Foundry's units are free text. Each spelling here is a unit of ours, and how many of that it makes. */
const SPELLINGS: readonly (readonly [RegExp, Unit, number])[] = [
  [/^(ft|feet|foot|'|pies?|pieds?|p[eé]s|piedi|fu(ß|ss))$/, "ft", 1],
  [/^(yds?|yards?)$/, "ft", 3],
  [/^(m|mts?|meters?|m[eè]tres?|metros?|metri)$/, "m", 1],
  [/^(in|inch|inches|")$/, "in", 1],
  [/^(sq|squares?|spaces?|cells?|hex|hexes)$/, "square", 1],
];

function unitOf(units: string | undefined, distance: number, notes: Notes): [unit: Unit, factor: number] {
  const spelling = foldName(units ?? "").replace(/\.$/, "");
  const known = SPELLINGS.find(([pattern]) => pattern.test(spelling));
  if (known) return [known[1], known[2]];
  if (!spelling && distance % PER_SQUARE.ft === 0) {
    notes.add(`The grid names no unit: a cell is read as ${distance} ft.`);
    return ["ft", 1];
  }
  notes.add(`A cell of "${`${distance} ${units ?? ""}`.trim()}" is in no unit known here: it is read as one square.`);
  return ["square", 1 / distance];
}

const GRIDLESS = 0;
const SQUARES = 1;
const HEX_COLUMNS = [4, 5];
const DIAGONAL_RULES: Readonly<Record<number, Diagonals>> = { 0: "equal", 1: "euclidean", 4: "alternating" };
/** From one row of hexes to the next, as a share of a hex's width. */
const HEX_STRIDE = Math.sqrt(3) / 2;

function gridOf({ grid, gridType, gridDistance, gridUnits }: FoundryScene): FoundryGrid {
  return typeof grid === "object" ? grid : { size: grid, type: gridType, distance: gridDistance, units: gridUnits };
}

/** Foundry pads with whole cells. It multiplies by the reciprocal, which rounds differently from dividing. */
function paddingOf({ width, height, padding = 0.25, flags, grid }: FoundryScene, type: number, size: number): Point {
  const steps = (length: number, stride: number): number => Math.ceil(padding * length * (1 / stride));
  const paddedAsSquares = type <= SQUARES || typeof grid !== "object" || flags?.core?.legacyHex;
  if (paddedAsSquares) return [steps(width, size) * size, steps(height, size) * size];
  const inColumns = HEX_COLUMNS.includes(type);
  const lines = steps(inColumns ? width : height, size * HEX_STRIDE);
  const across = lines * size * HEX_STRIDE;
  // After an odd number of lines, half a hex more keeps the same kind of hex in the picture's corner.
  const along = (steps(inColumns ? height : width, size) + (lines % 2) / 2) * size;
  return inColumns ? [across, along] : [along, across];
}

function pictureBoxOf(scene: FoundryScene, type: number, size: number): Box {
  const padding = paddingOf(scene, type, size);
  const left = padding[0] - (scene.shiftX ?? scene.background?.offsetX ?? 0);
  const top = padding[1] - (scene.shiftY ?? scene.background?.offsetY ?? 0);
  return { left, top, right: left + scene.width, bottom: top + scene.height };
}

function widenedToCells({ left, top, right, bottom }: Box, size: number): Box {
  const down = (pixels: number): number => Math.floor(pixels / size + EPSILON) * size;
  return { left: down(left), top: down(top), right: -down(-right), bottom: -down(-bottom) };
}

/** The map covers the picture and every token, in whole cells of Foundry's grid. All floors share it. */
export function frameOf(scene: FoundryScene, notes: Notes): Frame {
  const { size = 100, type = SQUARES, distance = 5, units, diagonals } = gridOf(scene);
  const [unit, factor] = unitOf(units, distance, notes);
  const cell = tidy(distance * factor);
  const fromPixels = (pixels: number): number => tidy((pixels * cell) / size);
  const boxOf = ({ x, y, width = 1, height = 1 }: FoundryToken): Box => ({
    left: x,
    top: y,
    right: x + width * size,
    bottom: y + height * size,
  });

  const picture = pictureBoxOf(scene, type, size);
  const covered = boxAround([picture, ...(scene.tokens ?? []).map(boxOf)].flatMap(cornersOf));
  const map = type === SQUARES ? widenedToCells(covered, size) : covered;
  const place = (x: number, y: number): [number, number] => [fromPixels(x - map.left), fromPixels(y - map.top)];

  if (type !== SQUARES && type !== GRIDLESS) notes.add("The hex grid is left behind: the map opens gridless.");
  const rule = diagonals === undefined ? undefined : DIAGONAL_RULES[diagonals];
  if (type === SQUARES && diagonals !== undefined && !rule)
    notes.add("The grid's rule for diagonals has no counterpart: here they count 1, 2, 1, 2.");
  const grid = pruned({ size: cell === PER_SQUARE[unit] ? undefined : cell, diagonals: rule });
  return {
    board: pruned({ unit, size: place(map.right, map.bottom), grid: type === SQUARES ? grid : undefined }),
    pictureRect: [...place(picture.left, picture.top), fromPixels(scene.width), fromPixels(scene.height)],
    place,
    fromPixels,
    toPixels: (length) => (length * size) / cell,
    fromUnits: (length) => tidy(length * factor),
    boxOf,
  };
}
