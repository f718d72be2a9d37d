// Fits a side view to a box of pixels. Heights and distances have scales of their own, which keeps lines straight.
import { clamp, EPSILON } from "../../geometry/point.ts";
import type { Pen } from "../surface.ts";
import type { Figure, SideView } from "./section.ts";

/** A pen that draws in pixels from the top left of the box. */
export interface Frame {
  readonly pen: Pen;
  readonly width: number;
  readonly height: number;
  /** The size of its lettering. */
  readonly size: number;
  /** Pixels to a square of height. */
  readonly rise: number;
  x(along: number): number;
  /** What has no end stops just outside the box. */
  y(height: number): number;
}

/** How many times the scale of distance may exceed that of height. */
const MOST_STRETCH = 3;

export function frameOf(pen: Pen, width: number, height: number, { target, bottom, top }: SideView): Frame {
  const size = clamp(height / 13, 11, 14);
  const [left, right, above, below] = [2.8 * size, 5.4 * size, 1.9 * size, 1.6 * size];
  const rise = (height - above - below) / Math.max(top - bottom, 0.5);
  const room = width - left - right;
  const run = Math.min(room / Math.max(target.x, EPSILON), MOST_STRETCH * rise);
  const start = left + (room - run * target.x) / 2;
  return {
    ...{ pen, width, height, size, rise },
    x: (along) => start + along * run,
    y: (up) => clamp(height - below - (up - bottom) * rise, -4, height + 4),
  };
}

/** In pixels: half the width at which a figure is drawn. Its height is true to scale. */
export const girthOf = ({ rise, size }: Frame, figure: Figure): number =>
  clamp(Math.min(0.24 * figure.size, 0.5 * (figure.top - figure.feet)) * rise, 4, 1.2 * size);

/** The height at a share of the way up a figure. */
export const heightOn = ({ feet, top }: Figure, share: number): number => feet + (top - feet) * share;
