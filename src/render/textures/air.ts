// What hangs in the air or lies over everything: the ground must show through.
import { darker, faded, lighter, mix, WHITE } from "../colour.ts";
import { erase, fill, stroke, TURN, traceRings } from "../pen.ts";
import { drawGlyphs, type Glyph, scatter, traceGlyphs } from "./motifs.ts";
import type { AreaBrush, Painter } from "./terrain-brush.ts";
import { feather, fillClouds, inside, rim, traceHatching, wash } from "./washes.ts";

const WISPS: Glyph[] = [
  [
    [-1, 0, -0.5, -0.18, 0, 0, 0.45, 0.15, 0.8, 0.02, 1, -0.12, 0.85, -0.26, 0.68, -0.32, 0.66, -0.16],
    [-0.6, 0.24, -0.2, 0.16, 0.25, 0.3],
  ],
  [
    [-0.9, 0.05, -0.4, 0.2, 0, 0.02, 0.5, -0.18, 1, 0],
    [-0.5, -0.18, -0.2, -0.16, 0.2, -0.3],
  ],
];
const BILLOWS: Glyph[] = [
  [
    [
      -0.9, 0.4, -1.1, -0.3, -0.45, -0.3, -0.3, -1, 0.3, -0.55, 1, -0.6, 0.85, 0.1, 0.7, 0.55, 0.25, 0.35, 0, 0.1, 0.3,
      -0.05,
    ],
  ],
];
const STARS: Glyph[] = [[[0, -1, 0.12, -0.12, 1, 0, 0.12, 0.12, 0, 1, -0.12, 0.12, -1, 0, -0.12, -0.12, 0, -1]]];
const TENDRILS: Glyph[] = [
  [[-1, 0.5, -0.9, -0.6, 0, -0.6, 0.7, -0.5, 0.55, 0.1, 0.35, 0.5, 0, 0.25, -0.2, 0, 0.1, -0.1]],
];
/** A loudspeaker and a cross. */
const MUTES: Glyph[] = [
  [
    [
      -1, -0.3, -1, 0, -1, 0.3, -0.8, 0.3, -0.6, 0.3, -0.35, 0.5, -0.1, 0.7, -0.1, 0, -0.1, -0.7, -0.35, -0.5, -0.6,
      -0.3, -0.8, -0.3, -1, -0.3,
    ],
    [0.3, -0.35, 0.65, 0, 1, 0.35],
    [0.3, 0.35, 0.65, 0, 1, -0.35],
  ],
];

function billow(brush: AreaBrush, opacity: number, highlights: string): void {
  feather(brush, brush.colour, 0.4, opacity * 0.7);
  // No artwork shows it already, so it is as thick over a picture as anywhere.
  wash({ ...brush, overPicture: false }, opacity);
  traceRings(brush.pen, brush.rings);
  fillClouds(brush, highlights, 0.5, 14);
}

export const mist: Painter = {
  tier: "air",
  area(brush) {
    billow(brush, 0.42, WHITE);
    const how = { spacing: 1.4, size: 0.55, inset: 0.6, jitter: 0.45 };
    drawGlyphs(brush, WISPS, faded(darker(brush.colour, 0.4), 0.55), how);
    rim(brush, faded(WHITE, 0.85), 0.04, [0.25, 0.18]);
  },
};

export const smoke: Painter = {
  tier: "air",
  area(brush) {
    billow(brush, 0.68, lighter(brush.colour, 0.4));
    drawGlyphs(brush, BILLOWS, faded(lighter(brush.colour, 0.7), 0.8), { spacing: 0.95, size: 0.3, spin: 1.5 });
    rim(brush, faded(darker(brush.colour, 0.4), 0.8), 0.04, [0.25, 0.18]);
  },
};

export const hush: Painter = {
  tier: "spells",
  area(brush) {
    wash(brush, 0.22);
    inside(brush, () => feather(brush, brush.colour, 0.35, 0.5));
    drawGlyphs(brush, MUTES, darker(brush.colour, 0.2), { spacing: 1.25, size: 0.2, jitter: 0, inset: 1.2 });
    rim(brush, brush.colour, 0.07, [0, 0.16]);
  },
};

/** On the film of darkness. It takes the place of any gloom beneath, so that two never add up to black. */
function gloom(brush: AreaBrush, opacity: number): void {
  traceRings(brush.pen, brush.rings);
  erase(brush.pen);
  fill(brush.pen, faded(brush.colour, opacity), "evenodd");
}

export const dusk: Painter = {
  tier: "gloom",
  area(brush) {
    gloom(brush, brush.overPicture ? 0.42 : 0.58);
    traceGlyphs(brush.pen, scatter(brush, { spacing: 1.9, size: 0.085, jitter: 0.9 }), STARS);
    fill(brush.pen, faded(mix(brush.colour, WHITE, 0.75), 0.5));
  },
};

export const night: Painter = {
  tier: "dark",
  area(brush) {
    gloom(brush, brush.overPicture ? 0.5 : 0.62);
    inside(brush, () => {
      traceHatching(brush, 0.3, 1);
      // Hairlines, which are many times quicker to draw than any wider line.
      stroke(
        brush.pen,
        faded(brush.colour, brush.overPicture ? 0.3 : 0.55),
        (0.98 * brush.pixel) / (brush.surface.view.pixelRatio ?? 1),
      );
    });
  },
};

export const voidSpell: Painter = {
  tier: "spells",
  area(brush) {
    const glow = mix(brush.colour, "#b98cff", 0.7);
    feather(brush, brush.colour, 0.35, 0.6);
    wash({ ...brush, overPicture: false }, 0.76);
    inside(brush, () => feather(brush, glow, 0.4, 0.3));
    drawGlyphs(brush, TENDRILS, faded(glow, 0.55), { spacing: 1.05, size: 0.33, inset: 1, spin: TURN });
    rim(brush, glow, 0.045);
  },
};
