// From pixels on Foundry's padded canvas to places on the map.
import { type Box, boxAround, cornersOf, EPSILON, type Point } from "../../geometry/point.ts";
import { foldName } from "../../rules/faults.ts";
import type { SceneData } from "../../scene/schema.ts";
import type { Diagonals } from "../../scene/space/tiling.ts";
import { PER_SQUARE, type Unit } from "../../scene/units.ts";
import { pruned, tidy } from "../importing.ts";
import type { FormatNotes } from "../notes.ts";
import type { Coordinates } from "../reading.ts";
import {
  cellsInPadding,
  type FoundryHexes,
  HEX_STRIDE,
  type HexMap,
  hexesOf,
  hexMapOver,
  hexPadding,
} from "./hex-grid.ts";
import { hexTokenSize, placeOnHexes } from "./hex-tokens.ts";
import type { FoundryGrid, FoundryScene, FoundryToken } from "./schema.ts";

export interface CanvasFrame {
  readonly board: Pick<SceneData, "unit" | "size" | "grid">;
  /** Where the picture lies on the map. */
  readonly pictureRect: [x: number, y: number, width: number, height: number];
  readonly coordinates: Coordinates;
  /** One square, in the Foundry scene's units. */
  readonly square: number;
  place(x: number, y: number): [x: number, y: number];
  /** A length in the Foundry scene's units, in the map's. */
  fromUnits(length: number): number;
  /** A token's base on the map. One that is `reshaped` holds other hexes than in Foundry. */
  baseOf(token: FoundryToken): { at: [x: number, y: number]; size: number; reshaped: boolean };
}

/** Foundry's units are free text. Each spelling here is a unit of ours, and how many of that it makes. */
const SPELLINGS: readonly (readonly [RegExp, Unit, number])[] = [
  [/^(ft|feet|foot|'|pies?|pieds?|p[eé]s|piedi|fu(ß|ss))$/, "ft", 1],
  [/^(yds?|yards?)$/, "ft", 3],
  [/^(m|mts?|meters?|m[eè]tres?|metros?|metri)$/, "m", 1],
  [/^(in|inch|inches|")$/, "in", 1],
  [/^(sq|squares?|spaces?|cells?|hex|hexes)$/, "square", 1],
];

function unitOf(units: string | undefined, distance: number, notes: FormatNotes): [unit: Unit, factor: number] {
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

const SQUARES = 1;
const DIAGONAL_RULES: Readonly<Record<number, Diagonals>> = { 0: "equal", 1: "euclidean", 4: "alternating" };

function gridOf({ grid, gridType, gridDistance, gridUnits }: FoundryScene): FoundryGrid {
  return typeof grid === "object" ? grid : { size: grid, type: gridType, distance: gridDistance, units: gridUnits };
}

/** A hex grid made before version 10 gives its size from point to point, and is padded as squares of that size are. */
export function hasLegacyHexes(scene: FoundryScene): boolean {
  const isOld = typeof scene.grid !== "object" || scene.flags?.core?.legacyHex === true;
  return isOld && hexesOf(gridOf(scene).type ?? SQUARES, 0) !== undefined;
}

function pictureBoxOf(scene: FoundryScene, size: number, hexes: FoundryHexes | undefined): Box {
  const { width, height, padding = 0.25 } = scene;
  const least: Point = [padding * width, padding * height];
  const [x, y] =
    hexes && !hasLegacyHexes(scene)
      ? hexPadding(hexes, least)
      : least.map((pixels) => cellsInPadding(pixels, size) * size);
  const left = x - (scene.shiftX ?? scene.background?.offsetX ?? 0);
  const top = y - (scene.shiftY ?? scene.background?.offsetY ?? 0);
  return { left, top, right: left + width, bottom: top + height };
}

function tokenBoxOf(token: FoundryToken, size: number, hexes: FoundryHexes | undefined): Box {
  const { x, y, width = 1, height = 1 } = token;
  if (!hexes) return { left: x, top: y, right: x + width * size, bottom: y + height * size };
  // A pixel less all round: its place is rounded, and its sides pass through the centres of hexes that it does not hold.
  const [wide, high] = hexTokenSize(hexes, token);
  return { left: x + 1, top: y + 1, right: x + wide - 1, bottom: y + high - 1 };
}

function widenedToCells({ left, top, right, bottom }: Box, size: number): Box {
  const down = (pixels: number): number => Math.floor(pixels / size + EPSILON) * size;
  return { left: down(left), top: down(top), right: -down(-right), bottom: -down(-bottom) };
}

function gridFieldsOf({ type = SQUARES, diagonals }: FoundryGrid, hexes: HexMap | undefined, notes: FormatNotes) {
  if (hexes) return { type: hexes.inRows ? "hex-rows" : "hex-columns", shifted: hexes.shifted } as const;
  if (type !== SQUARES) return undefined;
  if (diagonals === undefined) return {};
  const rule = DIAGONAL_RULES[diagonals];
  if (!rule) notes.add("The grid's rule for diagonals has no counterpart: here they count 1, 2, 1, 2.");
  return { diagonals: rule ?? "alternating" };
}

/** The map covers the picture and every token, and starts on Foundry's grid. All levels share it. */
export function frameOf(scene: FoundryScene, notes: FormatNotes): CanvasFrame {
  const stated = gridOf(scene);
  const { size: statedSize = 100, type = SQUARES, distance = 5, units } = stated;
  const size = hasLegacyHexes(scene) ? statedSize * HEX_STRIDE : statedSize;
  const hexes = hexesOf(type, size);
  const [unit, factor] = unitOf(units, distance, notes);
  const cell = tidy(distance * factor);
  const fromPixels = (pixels: number): number => tidy((pixels * cell) / size);

  const picture = pictureBoxOf(scene, statedSize, hexes);
  const tokens = (scene.tokens ?? []).map((token) => tokenBoxOf(token, size, hexes));
  const covered = boxAround([picture, ...tokens].flatMap(cornersOf));
  const hexMap = hexes && hexMapOver(hexes, covered);
  const map = hexMap?.box ?? (type === SQUARES ? widenedToCells(covered, size) : covered);
  const place = (x: number, y: number): [number, number] => [fromPixels(x - map.left), fromPixels(y - map.top)];

  const fields = gridFieldsOf(stated, hexMap, notes);
  const grid = fields && pruned({ size: cell === PER_SQUARE[unit] ? undefined : cell, ...fields });
  return {
    board: pruned({ unit, size: place(map.right, map.bottom), grid }),
    pictureRect: [...place(picture.left, picture.top), fromPixels(scene.width), fromPixels(scene.height)],
    coordinates: { origin: [map.left + 0, map.top + 0], scale: cell / size },
    square: PER_SQUARE[unit] / factor,
    place,
    fromUnits: (length) => tidy(length * factor),
    baseOf(token) {
      const { x, y, width = 1, height = 1 } = token;
      const across = Math.min(width, height) * size;
      const { at, reshaped } = hexMap
        ? placeOnHexes(hexMap, token, across)
        : { at: [x + (width * size) / 2, y + (height * size) / 2], reshaped: false };
      return { at: place(at[0], at[1]), size: fromPixels(across), reshaped };
    },
  };
}
