// Overlays that cover ground. Points and lengths are in the scene's unit.

import { boxAround, clamp, DEGREE, type Point } from "../../geometry/point.ts";
import { inSquares } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import { cellShape, outlineAround } from "../../scene/space/drawing.ts";
import { faded, INK, mix, readableOn, WHITE } from "../colour.ts";
import { drawToken, initialsOf, tokenRadius } from "../creatures.ts";
import { addCircle, addLine, fill, type Polyline, stroke, TURN, traceCircle, traceRings, write } from "../pen.ts";
import { type Brush, clipToMap, isOnScreen, keepingState, type Pen, type Picture, pinnedAt } from "../surface.ts";
import { labelAbove, labelRing } from "./lines.ts";

export interface Cell {
  readonly at: Point;
  readonly level?: string | undefined;
}

/** Give the `cells` of a `reach` answer, or its `area`: rings, filled even-odd. */
export interface Reach {
  readonly show: "reach";
  readonly cells?: readonly Cell[] | undefined;
  readonly area?: readonly Polyline[] | undefined;
  /** That of the area, and of the cells that name none. By default, the level shown. */
  readonly level?: string | undefined;
  /** Only its rim, for when a heat map lies beneath. */
  readonly bare?: boolean;
}

export interface Heat {
  readonly show: "heat";
  /** Centres, each with a whole number from 0. */
  readonly cells: readonly (Cell & { readonly value: number })[];
  /** That of the cells that name none. By default, the level shown. */
  readonly level?: string | undefined;
  /** From a cell's side to its opposite side. By default the grid's, or one square. */
  readonly cell?: number;
  /** The value that is hottest. By default the highest there is. */
  readonly most?: number;
  /** What the values count, for the legend: "observers". */
  readonly counts?: string;
}

/** Someone is in one of these cells, given by their centres. */
export interface Hint {
  readonly show: "hint";
  readonly cells: Polyline;
  readonly label?: string;
}

/** Someone is that way. Angles are in degrees, clockwise from east. */
export interface Wedge {
  readonly show: "wedge";
  readonly at: Point;
  readonly direction: number;
  /** Without it, the wedge is the grid's own sector that holds the direction: one of eight, or on hexes of six. */
  readonly angle?: number;
  readonly length?: number;
  readonly label?: string;
}

export interface LastSeen {
  readonly show: "last-seen";
  readonly at: Point;
  readonly name?: string;
  /** The creature's, drawn faintly. */
  readonly picture?: Picture | undefined;
  readonly size?: number;
  readonly colour?: string;
  readonly label?: string;
}

export const REACH_COLOUR = "#4fd0ff";
export const HINT_COLOUR = "#ffb224";

const cellOf = ({ board }: Brush): number => board.space.cells.cell;

/** In squares: the rings round cells with these centres, which lie whole cells apart. */
function outlineOfCells({ board }: Brush, centres: Polyline): Polyline[] {
  return outlineAround(
    board.space.cells,
    centres.map((centre) => inSquares(board, centre)),
  );
}

/** Tints and rims the current path. */
export function highlight(pen: Pen, colour: string, pixel: number, dashed = false): void {
  fill(pen, faded(colour, 0.26), "evenodd");
  rim(pen, colour, pixel, dashed);
}

function rim(pen: Pen, colour: string, pixel: number, dashed = false): void {
  stroke(pen, faded(INK, 0.75), 4.5 * pixel);
  stroke(pen, colour, 2.5 * pixel, dashed ? [7 * pixel, 4 * pixel] : undefined);
}

export function paintReach(brush: Brush, { cells = [], area = [], bare }: Reach): void {
  const { pen, pixel, board } = brush;
  const centres = cells.map(({ at }) => at);
  traceRings(pen, [
    ...outlineOfCells(brush, centres),
    ...area.map((ring) => ring.map((point) => inSquares(board, point))),
  ]);
  if (bare) rim(pen, REACH_COLOUR, pixel);
  else highlight(pen, REACH_COLOUR, pixel);
  if (bare || cellOf(brush) < 14 * pixel) return;
  pen.beginPath();
  for (const at of centres) addCircle(pen, ...inSquares(board, at), 2 * pixel);
  fill(pen, faded(WHITE, 0.8));
}

/** From pale to dark, so that it reads without colour too. */
const HEAT_RAMP = ["#ffef8a", "#fca338", "#e0432b", "#7a0f47"];

export function heatColour(value: number, most: number): string {
  const position = clamp(most > 1 ? (value - 1) / (most - 1) : 0.5, 0, 1) * (HEAT_RAMP.length - 1);
  const below = Math.min(HEAT_RAMP.length - 2, Math.floor(position));
  return mix(HEAT_RAMP[below], HEAT_RAMP[below + 1], position - below);
}

export const hottest = ({ cells, most }: Heat): number =>
  most ?? cells.reduce((top, { value }) => Math.max(top, value), 0);

/** Cells of value 0 are left bare. */
export function paintHeat(brush: Brush, heat: Heat): void {
  const { pen, pixel, board } = brush;
  const side = heat.cell === undefined ? cellOf(brush) : heat.cell / board.scale;
  const most = hottest(heat);
  const byValue = new Map<number, Point[]>();
  for (const { at, value } of heat.cells) {
    const centre = inSquares(board, at);
    if (value <= 0 || !isOnScreen(brush, boxAround([centre]), side)) continue;
    if (!byValue.has(value)) byValue.set(value, []);
    byValue.get(value)?.push(centre);
  }
  const shape = cellShape(board.space.cells, side);
  clipToMap(brush);
  for (const [value, centres] of byValue) {
    const colour = heatColour(value, most);
    pen.beginPath();
    for (const [x, y] of centres) addLine(pen, shape, x, y);
    fill(pen, faded(colour, 0.6));
    if (side < 24 * pixel) continue;
    const lettering = { size: Math.min(14, (0.36 * side) / pixel), colour: faded(readableOn(colour), 0.85) };
    for (const centre of centres) pinnedAt(brush, centre, () => write(pen, String(value), 0, 0, lettering));
  }
}

export function paintHint(brush: Brush, { cells, label }: Hint): void {
  const { pen, pixel, board } = brush;
  const rings = outlineOfCells(brush, cells);
  traceRings(pen, rings);
  highlight(pen, HINT_COLOUR, pixel, true);
  const lettering = { size: clamp((0.5 * cellOf(brush)) / pixel, 8, 28), bold: true, colour: HINT_COLOUR, halo: INK };
  for (const cell of cells) pinnedAt(brush, inSquares(board, cell), () => write(pen, "?", 0, 0, lettering));
  const { left, right, top } = boxAround(rings.flat());
  if (label && rings.length > 0) labelAbove(brush, [(left + right) / 2, top], label, 2);
}

export function paintWedge(brush: Brush, { at, direction, angle, length, label }: Wedge): void {
  const { pen, pixel, board } = brush;
  const centre = inSquares(board, at);
  const radius = length === undefined ? 4 : length / board.scale;
  const { directions, firstBearing } = board.space.cells;
  const sector = Math.round((direction / 360 - firstBearing) * directions.length) / directions.length + firstBearing;
  const [axis, half] =
    angle === undefined ? [sector * TURN, TURN / directions.length / 2] : [direction * DEGREE, (angle / 2) * DEGREE];
  const fading = pen.createRadialGradient(...centre, 0, ...centre, radius);
  fading.addColorStop(0, faded(HINT_COLOUR, 0.6));
  fading.addColorStop(1, faded(HINT_COLOUR, 0.08));
  pen.beginPath();
  pen.moveTo(...centre);
  pen.arc(...centre, radius, axis - half, axis + half);
  fill(pen, fading);
  // Rings like those of a sound.
  for (const share of [0.4, 0.65, 0.9]) {
    pen.beginPath();
    pen.arc(...centre, radius * share, axis - half, axis + half);
    stroke(pen, faded(INK, 0.7), 4.5 * pixel);
    stroke(pen, HINT_COLOUR, 2.5 * pixel);
  }
  if (label) labelAbove(brush, [centre[0] + radius * Math.cos(axis), centre[1] + radius * Math.sin(axis)], label, 2);
}

export function paintLastSeen(brush: Brush, mark: LastSeen, creatures: readonly Creature[]): void {
  const { at, name = "", picture, size, colour = "#8d97a3", label } = mark;
  const { pen, board } = brush;
  const centre = inSquares(board, at);
  const radius = tokenRadius(brush, size === undefined ? board.rules.creature.size : size / board.scale);
  pinnedAt(brush, centre, () => {
    if (picture)
      keepingState(pen, () => {
        pen.globalAlpha = 0.5;
        drawToken(pen, radius, { colour, studs: 0 }, picture);
      });
    traceCircle(pen, 0, 0, radius);
    fill(pen, faded(mix(colour, WHITE, 0.5), 0.35));
    stroke(pen, faded(INK, 0.6), 4, [0, 6]);
    stroke(pen, WHITE, 2.5, [0, 6]);
    write(pen, name && !picture ? `${initialsOf(name)}?` : "?", 0, 0, {
      size: radius * 0.75,
      bold: true,
      colour: WHITE,
      halo: faded(INK, 0.7),
    });
  });
  if (label) labelRing(brush, centre, radius, label, creatures);
}
