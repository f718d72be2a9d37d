import type { Point } from "../../geometry/point.ts";

/** `A1` is the top left; after `Z` comes `AA`. */
export function labelOf(column: number, row: number): string {
  let letters = "";
  for (let rest = column + 1; rest > 0; rest = Math.floor((rest - 1) / 26)) {
    letters = String.fromCharCode(65 + ((rest - 1) % 26)) + letters;
  }
  return `${letters}${row + 1}`;
}

/** The column and row of a label in any letter case, whether or not the map has such a cell. */
export function readLabel(label: string): Point | undefined {
  const parts = /^([A-Z]+)(\d+)$/.exec(label.trim().toUpperCase());
  if (!parts) return undefined;
  let column = 0;
  for (const letter of parts[1]) column = column * 26 + letter.charCodeAt(0) - 64;
  return [column - 1, Number(parts[2]) - 1];
}
