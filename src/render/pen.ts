// Paths, strokes and lettering.
import type { Point } from "../geometry/point.ts";
import { faded, INK, WHITE } from "./colour.ts";
import type { Pen } from "./surface.ts";

export const TURN = 2 * Math.PI;

export type Polyline = readonly Point[];

export function addLine(pen: Pen, line: Polyline, dx = 0, dy = 0): void {
  if (line.length === 0) return;
  pen.moveTo(line[0][0] + dx, line[0][1] + dy);
  for (let i = 1; i < line.length; i++) pen.lineTo(line[i][0] + dx, line[i][1] + dy);
}

export function addCircle(pen: Pen, x: number, y: number, radius: number): void {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, TURN);
}

export function traceLines(pen: Pen, lines: readonly Polyline[], dx = 0, dy = 0): void {
  pen.beginPath();
  for (const line of lines) addLine(pen, line, dx, dy);
}

export function traceRings(pen: Pen, rings: readonly Polyline[], dx = 0, dy = 0): void {
  pen.beginPath();
  for (const ring of rings) {
    addLine(pen, ring, dx, dy);
    // In Chromium each `closePath` takes time in step with the whole path so far.
    if (ring.length > 0) pen.lineTo(ring[0][0] + dx, ring[0][1] + dy);
  }
}

export function traceCircle(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  addCircle(pen, x, y, radius);
}

export function fill(pen: Pen, style: Pen["fillStyle"], rule: CanvasFillRule = "nonzero"): void {
  pen.fillStyle = style;
  pen.fill(rule);
}

/** Fills the current path, even-odd, with a pattern each of whose pixels is `scale` across. */
export function fillTiled(pen: Pen, pattern: CanvasPattern, scale: number): void {
  pattern.setTransform({ a: scale, b: 0, c: 0, d: scale, e: 0, f: 0 });
  fill(pen, pattern, "evenodd");
}

/** Clears the current path, even-odd. */
export function erase(pen: Pen): void {
  pen.globalCompositeOperation = "destination-out";
  fill(pen, INK, "evenodd");
  pen.globalCompositeOperation = "source-over";
}

export function stroke(pen: Pen, colour: string, width: number, dash?: readonly number[]): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  if (!dash) {
    pen.stroke();
    return;
  }
  const cap = pen.lineCap;
  // A dash of no length is a dot, and needs its round cap.
  if (dash[0] > 0) pen.lineCap = "butt";
  pen.setLineDash(dash.map((length) => length || Math.max(...dash) / 100));
  pen.stroke();
  pen.setLineDash([]);
  pen.lineCap = cap;
}

/** What PNG files are lettered in, by weight. The fallbacks serve where these are missing, or lack a letter. */
export const FONTS = { 500: "Figtree Medium", 700: "Figtree Bold" };

const FALLBACKS =
  'system-ui, "Segoe UI", "Helvetica Neue", Arial, "DejaVu Sans", "Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei", sans-serif';

export interface Lettering {
  /** In pixels. */
  readonly size: number;
  readonly colour?: string;
  readonly bold?: boolean;
  readonly align?: "left" | "center" | "right";
  /** A rim in this colour keeps it readable on any ground. */
  readonly halo?: string;
  /** Longer text is cut short. */
  readonly widest?: number;
}

export function widthOf(pen: Pen, text: string, { size, bold }: Lettering): number {
  const weight = bold ? 700 : 500;
  pen.font = `${weight} ${Math.round(size * 2) / 2}px "${FONTS[weight]}", ${FALLBACKS}`;
  return pen.measureText(text).width;
}

const LONGEST_TEXT = 300;

/** One line, no wider than the lettering allows. Leaves the pen set in its font. */
export function fitted(pen: Pen, text: string, lettering: Lettering): string {
  const letters = [...text.slice(0, LONGEST_TEXT).replace(/[\s\p{Cc}]+/gu, " ")];
  let line = letters.join("");
  while (widthOf(pen, line, lettering) > (lettering.widest ?? Infinity) && letters.length > 1) {
    letters.pop();
    line = `${letters.join("").trimEnd()}…`;
  }
  return line;
}

/** Writes a line whose capitals are centred on `y`. The pen must be drawing in pixels. */
export function write(pen: Pen, text: string, x: number, y: number, lettering: Lettering): void {
  const { size, colour = INK, align = "center", halo } = lettering;
  const line = fitted(pen, text, lettering);
  const baseline = y + size * 0.35;
  pen.textAlign = align;
  pen.textBaseline = "alphabetic";
  if (halo) {
    pen.strokeStyle = halo;
    pen.lineWidth = Math.max(2.5, size / 4);
    pen.strokeText(line, x, baseline);
  }
  pen.fillStyle = colour;
  pen.fillText(line, x, baseline);
}

export function tagSize(pen: Pen, text: string, size: number): Point {
  return [widthOf(pen, text, { size, bold: true }) + size * 0.9, size * 1.45];
}

/** Writes on a small dark plate, centred on the point. */
export function writeTag(pen: Pen, text: string, x: number, y: number, size: number): void {
  const [width, height] = tagSize(pen, text, size);
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, size * 0.4);
  fill(pen, faded(INK, 0.84));
  write(pen, text, x, y, { size, bold: true, colour: WHITE });
}
