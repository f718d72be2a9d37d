// Small plates that say how high something is, or on which level.

import { EPSILON } from "../geometry/point.ts";
import type { Board } from "../scene/board.ts";
import { type Height, type Level, liftOf } from "../scene/levels.ts";
import { describeLength } from "../scene/units.ts";
import { faded, INK, PAPER, readableOn } from "./colour.ts";
import { fill, fitted, stroke, traceRings, widthOf, write } from "./pen.ts";
import type { Pen } from "./surface.ts";

export interface HeightTag {
  readonly text: string;
  /** Which way its arrow points. */
  readonly isUp: boolean;
  readonly colour: string;
}

export const levelTag = (level: Level, shown: Level): HeightTag => ({
  text: level.name,
  isUp: level.elevation > shown.elevation,
  colour: PAPER,
});

export const altitudeTag = ({ unit }: Board, altitude: number): HeightTag => ({
  text: describeLength(Math.abs(altitude), unit),
  isUp: altitude > 0,
  colour: altitude > 0 ? "#a8e0ff" : "#1f4f8f",
});

export const isBelow = (height: Height, shown: Level): boolean => liftOf(height) < shown.elevation - EPSILON;

/** Of a height from `overFloor`. The level is left out if it is the one shown, or if a flier has risen from it to that. */
export function tagsOf(board: Board, height: Height, shown: Level): HeightTag[] {
  const { level, altitude } = height;
  const isAway = level.elevation > shown.elevation || isBelow(height, shown);
  return [
    ...(isAway && level.id !== shown.id ? [levelTag(level, shown)] : []),
    ...(Math.abs(altitude) <= EPSILON ? [] : [altitudeTag(board, altitude)]),
  ];
}

const letteringOf = (size: number) => ({ size, bold: true, align: "left", widest: 7 * size }) as const;

function tagWidth(pen: Pen, { text }: HeightTag, size: number): number {
  const lettering = letteringOf(size);
  return text ? widthOf(pen, fitted(pen, text, lettering), lettering) + 1.6 * size : 1.35 * size;
}

/** In pixels: the width and height of a row of tags. */
export const tagsSize = (pen: Pen, tags: readonly HeightTag[], size: number): [number, number] => [
  tags.reduce((sum, tag) => sum + tagWidth(pen, tag, size), 0),
  1.35 * size,
];

/** A row of tags, centred on a point. The pen must be drawing in pixels. */
export function drawTags(pen: Pen, tags: readonly HeightTag[], x: number, y: number, size: number): void {
  const [whole, height] = tagsSize(pen, tags, size);
  let left = x - whole / 2;
  for (const tag of tags) {
    const width = tagWidth(pen, tag, size);
    const colour = readableOn(tag.colour);
    pen.beginPath();
    pen.roundRect(left, y - height / 2, width, height, height / 2);
    fill(pen, tag.colour);
    stroke(pen, faded(INK, 0.85), 1);
    // The font has no arrows.
    const [middle, half, tip] = [left + 0.68 * size, 0.33 * size, (tag.isUp ? -0.29 : 0.29) * size];
    traceRings(pen, [
      [
        [middle, y + tip],
        [middle - half, y - tip],
        [middle + half, y - tip],
      ],
    ]);
    fill(pen, colour);
    write(pen, tag.text, left + 1.15 * size, y, { ...letteringOf(size), colour });
    left += width;
  }
}
