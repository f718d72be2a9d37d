// Broad strokes over a whole region: its colour, its edge, its light and shade.
import { boxAround, cornersOf, type Point } from "../../geometry/point.ts";
import { darker, faded } from "../colour.ts";
import { addLine, fill, fillTiled, stroke, traceCircle, traceRings } from "../pen.ts";
import { type Brush, keepingState, tileOf, visiblePart } from "../surface.ts";
import { chance } from "./motifs.ts";
import { type AreaBrush, atLeast } from "./terrain-brush.ts";

export function wash({ pen, rings, colour, overPicture }: AreaBrush, opacity = 1, tint = colour): void {
  traceRings(pen, rings);
  fill(pen, faded(tint, overPicture ? opacity * 0.33 : opacity), "evenodd");
}

export function rim(brush: AreaBrush, colour = faded(darker(brush.colour, 0.45), 0.6), width = 0.035, dash?: number[]) {
  traceRings(brush.pen, brush.rings);
  const gaps = dash?.map((length) => length * brush.grain);
  stroke(brush.pen, colour, atLeast(brush, width, 1), gaps);
}

/** Bands astride the rim, each narrower than the last, that add up to a soft edge. */
export function feather({ pen, rings, overPicture }: AreaBrush, colour: string, reach: number, opacity: number): void {
  if (overPicture) return;
  const bands = 4;
  traceRings(pen, rings);
  for (let band = bands; band > 0; band--) stroke(pen, faded(colour, opacity / bands), (2 * reach * band) / bands);
}

export function inside({ pen, rings }: AreaBrush, paint: () => void): void {
  keepingState(pen, () => {
    traceRings(pen, rings);
    pen.clip("evenodd");
    paint();
  });
}

export function castShadow({ pen, rings, overPicture }: AreaBrush, length: number): void {
  if (overPicture) return;
  for (const share of [0.5, 1]) {
    traceRings(pen, rings, length * share, length * share);
    fill(pen, faded("#10140c", 0.17), "evenodd");
  }
}

/** Shades the inside of the rim: lit to the north-west and dark to the south-east, or the reverse if `depth` < 0. */
export function bevel(brush: AreaBrush, depth: number, strength = 1): void {
  const { pen, rings } = brush;
  const sides = [
    { by: depth, colour: faded("#fffbe0", 0.2 * strength) },
    { by: -depth, colour: faded("#10140c", 0.17 * strength) },
  ];
  inside(brush, () => {
    for (const { by, colour } of sides) {
      for (const share of [0.5, 1]) {
        traceRings(pen, rings, by * share, by * share);
        addLine(pen, boxCorners(brush));
        fill(pen, colour, "evenodd");
      }
    }
  });
}

const boxCorners = ({ window }: Brush): Point[] => cornersOf(boxAround(cornersOf(window), 1));

/** Parallel lines fixed to the map, running down to the right if `slant` is 1 and down to the left if it is -1. */
export function traceHatching(brush: AreaBrush, spacing: number, slant: 1 | -1): void {
  const { left, top, right, bottom } = visiblePart(brush, brush.region.box);
  const step = spacing * brush.grain;
  const [least, most] = slant > 0 ? [left - bottom, right - top] : [left + top, right + bottom];
  brush.pen.beginPath();
  for (let i = Math.floor(least / step); i * step <= most; i++) {
    brush.pen.moveTo(i * step + slant * top, top);
    brush.pen.lineTo(i * step + slant * bottom, bottom);
  }
}

const CLOUD_TILE = 256;

/** Fills the current path with soft blotches that repeat every `span` squares. */
export function fillClouds({ surface, pen }: Brush, colour: string, opacity: number, span: number): void {
  const pattern = tileOf(surface, `clouds ${colour}`, CLOUD_TILE, (tile) => {
    for (let i = 0; i < 110; i++) {
      const radius = 7 + 30 * chance(i, 2, 0) ** 2;
      for (let copy = 0; copy < 4; copy++) {
        const x = (chance(i, 0, 0) + (copy & 1) * (chance(i, 0, 0) < 0.5 ? 1 : -1)) * CLOUD_TILE;
        const y = (chance(i, 1, 0) + (copy >> 1) * (chance(i, 1, 0) < 0.5 ? 1 : -1)) * CLOUD_TILE;
        const glow = tile.createRadialGradient(x, y, 0, x, y, radius);
        for (const [at, strength] of [
          [0, 0.6],
          [0.4, 0.42],
          [0.75, 0.1],
          [1, 0],
        ])
          glow.addColorStop(at, faded(colour, strength));
        traceCircle(tile, x, y, radius);
        fill(tile, glow);
      }
    }
  });

  keepingState(pen, () => {
    pen.globalAlpha *= opacity;
    fillTiled(pen, pattern, span / CLOUD_TILE);
  });
}

/** Uneven light and shade, so that a wash is not flat. */
export function mottle(brush: AreaBrush, opacity = 0.16): void {
  if (brush.overPicture) return;
  traceRings(brush.pen, brush.rings);
  fillClouds(brush, darker(brush.colour, 0.5), opacity, 23);
}
