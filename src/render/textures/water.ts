import { darker, faded, lighter, WHITE } from "../colour.ts";
import { speckle } from "./land.ts";
import { drawGlyphs, type Glyph } from "./motifs.ts";
import type { AreaBrush, Painter } from "./terrain-brush.ts";
import { feather, inside, mottle, rim, wash } from "./washes.ts";

const WAVES: Glyph[] = [
  [[-1, 0, -0.65, 0.35, -0.35, -0.2, 0, 0.45, 0.35, -0.2, 0.65, 0.35, 1, 0]],
  [[-0.7, 0, -0.3, 0.35, 0, -0.22, 0.3, 0.35, 0.7, 0]],
];
const RIPPLES: Glyph[] = [
  [
    [-1, -0.2, -0.5, -0.5, 0, -0.2, 0.5, 0.1, 1, -0.2],
    [-0.6, 0.2, -0.3, 0.05, 0, 0.22, 0.4, 0.45, 0.7, 0.28],
  ],
];
const BREAKERS: Glyph[] = [
  [[-1, 0.4, -0.4, 0.4, -0.15, -0.2, 0.15, -0.7, 0.55, -0.3, 0.1, -0.25, 0.25, 0.15, 0.45, 0.45, 1, 0.4]],
];

/** Water that pales towards its banks. */
function flood(brush: AreaBrush, shallows: number): void {
  feather(brush, darker(brush.colour, 0.6), 0.14, 0.25);
  wash(brush);
  mottle(brush, 0.26);
  inside(brush, () => {
    feather(brush, "#c9f0ea", shallows, 0.5);
    rim(brush, faded(WHITE, 0.55), 0.13);
  });
  rim(brush, faded(darker(brush.colour, 0.45), 0.8), 0.03);
}

export const waves: Painter = {
  tier: "deeps",
  area(brush) {
    flood(brush, 0.7);
    drawGlyphs(brush, WAVES, faded(lighter(brush.colour, 0.7), 0.75), { spacing: 1.1, size: 0.3, inset: 1.1 });
  },
};

export const ripples: Painter = {
  tier: "water",
  area(brush) {
    flood(brush, 0.3);
    drawGlyphs(brush, RIPPLES, faded(WHITE, 0.75), { spacing: 0.8, size: 0.22, inset: 1.1 });
  },
};

export const surf: Painter = {
  tier: "water",
  area(brush) {
    flood(brush, 0.4);
    speckle(brush, faded(WHITE, 0.75), { spacing: 0.42, size: 0.028, jitter: 1.1 });
    drawGlyphs(brush, BREAKERS, WHITE, { spacing: 1, size: 0.25, inset: 1 });
    rim(brush, faded(WHITE, 0.9), 0.11, [0, 0.15]);
  },
};
