// Small marks, scattered over the map or set along a line.
import { distanceBetween, type Point } from "../../geometry/point.ts";
import { type AreaUnion, unionHolds } from "../area-union.ts";
import { addLine, type Polyline, stroke, TURN } from "../pen.ts";
import { type Brush, type Pen, visiblePart } from "../surface.ts";
import { type AreaBrush, atLeast } from "./terrain-brush.ts";

/** From 0 up to 1, always the same for the same whole numbers. */
export function chance(a: number, b: number, c: number): number {
  let bits = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b + 0x3c6e, 0x165667b1) ^ Math.imul(c + 0x51ed, 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Where a motif goes. `luck` is its own number from 0 up to 1. */
export interface Motif {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly luck: number;
}

/** More numbers from 0 up to 1 out of a spot's one. */
export const luckOf = (luck: number, draw: number): number => chance(Math.floor(luck * 2 ** 31), draw, 7);

export interface Scatter {
  /** In squares, as `size` is. */
  readonly spacing: number;
  readonly size: number;
  /** How far inside the region each stays, as a share of its size. */
  readonly inset?: number;
  /** How far each may stray from its place in the lattice, as a share of the spacing. */
  readonly jitter?: number;
}

/** Spots on a staggered lattice that is fixed to the map, top row first. */
export function scatter(brush: AreaBrush, { spacing, size, inset = 0.7, jitter = 0.62 }: Scatter): Motif[] {
  const { region, grain } = brush;
  const step = spacing * grain;
  const rise = step * 0.866;
  const salt = Math.round(spacing * 1000 + size * 77);
  const { left, top, right, bottom } = visiblePart(brush, region.box, 2 * size * grain);
  const spots: Motif[] = [];
  for (let row = Math.floor(top / rise) - 1; row * rise <= bottom; row++) {
    for (let column = Math.floor(left / step) - 1; column * step <= right; column++) {
      const luck = chance(column, row, salt);
      const x = (column + 0.25 + (row & 1) / 2 + (luckOf(luck, 1) - 0.5) * jitter) * step;
      const y = (row + 0.5 + (luckOf(luck, 2) - 0.5) * jitter) * rise;
      const spot = { x, y, luck, size: size * grain * (0.8 + 0.4 * luckOf(luck, 3)) };
      if (holdsAround(region, x, y, spot.size * inset)) spots.push(spot);
    }
  }
  return spots;
}

function holdsAround(region: AreaUnion, x: number, y: number, reach: number): boolean {
  if (!unionHolds(region, x, y)) return false;
  return (
    reach === 0 ||
    (unionHolds(region, x - reach, y) &&
      unionHolds(region, x + reach, y) &&
      unionHolds(region, x, y - reach) &&
      unionHolds(region, x, y + reach))
  );
}

/** A place on a line, with the unit vector to its right hand: on a rim, that is inwards. */
export interface PointOnLine {
  readonly x: number;
  readonly y: number;
  readonly right: Point;
  readonly luck: number;
}

export const closed = (rings: readonly Polyline[]): Polyline[] => rings.map((ring) => [...ring, ring[0]]);

/** Evenly spaced places along each line, about `spacing` apart, where it is on or near the screen. */
export function pointsAlong({ window }: Brush, lines: readonly Polyline[], spacing: number): PointOnLine[] {
  const places: PointOnLine[] = [];
  const margin = 1 + 2 * spacing;
  for (const line of lines) {
    const lengths = line.slice(1).map((point, i) => distanceBetween(line[i], point));
    const whole = lengths.reduce((sum, length) => sum + length, 0);
    const step = whole / Math.max(1, Math.round(whole / spacing));
    let ahead = step / 2;
    lengths.forEach((length, i) => {
      const [ax, ay] = line[i];
      const [ux, uy] = [(line[i + 1][0] - ax) / length, (line[i + 1][1] - ay) / length];
      for (; ahead < length; ahead += step) {
        const [x, y] = [ax + ux * ahead, ay + uy * ahead];
        if (x < window.left - margin || x > window.right + margin) continue;
        if (y < window.top - margin || y > window.bottom + margin) continue;
        places.push({ x, y, right: [-uy, ux], luck: chance(Math.round(x * 97), Math.round(y * 97), 3) });
      }
      ahead -= length;
    });
  }
  return places;
}

/** The point so far to a place's right, and so far ahead of it. */
export function beside({ x, y, right }: PointOnLine, across: number, ahead = 0): Point {
  return [x + right[0] * across + right[1] * ahead, y + right[1] * across - right[0] * ahead];
}

/** Short strokes from each place, to its right. */
export function traceTicks(
  pen: Pen,
  places: readonly PointOnLine[],
  from: number,
  to: (place: PointOnLine) => number,
): void {
  pen.beginPath();
  for (const place of places) addLine(pen, [beside(place, from), beside(place, to(place))]);
}

/** Strokes, each a start and then pairs of control and end points, within a box from -1 to 1. */
export type Glyph = readonly (readonly number[])[];

export function traceGlyphs(pen: Pen, spots: readonly Motif[], glyphs: readonly Glyph[], spin = 0): void {
  pen.beginPath();
  for (const { x, y, size, luck } of spots) {
    const angle = (luckOf(luck, 4) - 0.5) * spin;
    const [cos, sin] = [Math.cos(angle) * size, Math.sin(angle) * size];
    for (const curve of glyphs[Math.floor(luck * glyphs.length)]) {
      const xAt = (i: number): number => x + curve[i] * cos - curve[i + 1] * sin;
      const yAt = (i: number): number => y + curve[i] * sin + curve[i + 1] * cos;
      pen.moveTo(xAt(0), yAt(0));
      for (let i = 2; i < curve.length; i += 4) pen.quadraticCurveTo(xAt(i), yAt(i), xAt(i + 2), yAt(i + 2));
    }
  }
}

export function drawGlyphs(
  brush: AreaBrush,
  glyphs: readonly Glyph[],
  colour: string,
  how: Scatter & { spin?: number },
) {
  traceGlyphs(brush.pen, scatter(brush, how), glyphs, how.spin);
  stroke(brush.pen, colour, atLeast(brush, 0.034 * brush.grain));
}

/** How many different lumps there are of each sort. */
const LUMPS = 32;
const lumps = new Map<number, readonly number[]>();

/** A closed stroke, as a glyph has them. */
function lumpOf(corners: number, bulge: number, variant: number): readonly number[] {
  const key = (Math.round(bulge * 100) * 100 + corners) * LUMPS + variant;
  let shape = lumps.get(key);
  if (!shape) {
    shape = Array.from({ length: 2 * corners + 1 }, (_, i) => {
      const step = i % (2 * corners);
      const angle = ((step / 2 + (chance(variant, step, 0) - 0.5) * 0.45) / corners + variant / LUMPS) * TURN;
      const radius = (1 - bulge / 3 + (step % 2) * bulge) * (0.86 + 0.2 * chance(variant, step, 1));
      return [Math.cos(angle) * radius, Math.sin(angle) * radius];
    }).flat();
    lumps.set(key, shape);
  }
  return shape;
}

/** An uneven round of `corners` sides, each bulging by `bulge`: 0 makes a stone, and 0.4 a cloud. */
export function addLump(pen: Pen, { x, y, size, luck }: Motif, corners: number, bulge: number, squash = 1): void {
  const shape = lumpOf(corners, bulge, Math.floor(luck * LUMPS));
  const height = size * squash;
  pen.moveTo(x + shape[0] * size, y + shape[1] * height);
  for (let i = 2; i < shape.length; i += 4) {
    const endX = x + shape[i + 2] * size;
    const endY = y + shape[i + 3] * height;
    if (bulge === 0) pen.lineTo(endX, endY);
    else pen.quadraticCurveTo(x + shape[i] * size, y + shape[i + 1] * height, endX, endY);
  }
}

/** A spot moved towards the light in the north-west by a share of its size, and resized. */
export function sunward(spot: Motif, by: number, resize = 1): Motif {
  return { x: spot.x - spot.size * by, y: spot.y - spot.size * by, size: spot.size * resize, luck: spot.luck };
}
