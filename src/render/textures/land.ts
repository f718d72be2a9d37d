// Open country, and what grows or lies on it.
import { darker, faded, lighter, mix } from "../colour.ts";
import { addCircle, fill, stroke, TURN } from "../pen.ts";
import { addLump, drawGlyphs, type Glyph, type Scatter, scatter, sunward, traceGlyphs } from "./motifs.ts";
import { type AreaBrush, atLeast, type Painter } from "./terrain-brush.ts";
import { feather, inside, mottle, rim, traceHatching, wash } from "./washes.ts";

const TUFTS: Glyph[] = [
  [
    [-0.2, 0.5, -0.3, -0.1, -0.8, -0.4],
    [0, 0.5, 0, -0.3, 0.1, -0.8],
    [0.25, 0.5, 0.4, 0, 0.8, -0.3],
  ],
  [
    [-0.1, 0.5, -0.1, 0, -0.5, -0.5],
    [0.15, 0.5, 0.2, -0.1, 0.6, -0.6],
  ],
];
const TWIGS: Glyph[] = [
  [
    [0, 0.8, 0.1, 0, -0.1, -0.9],
    [0, 0.7, -0.3, 0.1, -0.9, -0.2],
    [0, 0.7, 0.4, 0.2, 0.9, -0.4],
    [-0.45, 0.15, -0.5, -0.2, -0.5, -0.6],
    [0.45, 0.1, 0.4, -0.3, 0.45, -0.7],
  ],
];
const REEDS: Glyph[] = [
  [
    [-1, 0.5, 0, 0.5, 1, 0.5],
    [-0.5, 0.85, 0, 0.85, 0.5, 0.85],
    [0, 0.5, 0, 0, 0, -0.9],
    [-0.3, 0.5, -0.35, -0.1, -0.6, -0.5],
    [0.3, 0.5, 0.35, -0.1, 0.6, -0.5],
  ],
];
const BULRUSHES: Glyph[] = [[[0, -0.55, 0, -0.7, 0, -0.95]]];
const LEAVES: Glyph[] = [[[-1, 0, 0, -0.95, 1, 0, 0, 0.95, -1, 0]]];
const CRESTS: Glyph[] = [[[-1, 0.2, -0.5, 0.15, -0.15, -0.15, 0.25, -0.45, 1, 0.15]]];
const DUNE_LEES: Glyph[] = [[[...CRESTS[0][0], 0.3, -0.05, 0, 0.12, -0.4, 0.32, -1, 0.2]]];
const HUMPS: Glyph[] = [
  [
    [-1, 0.4, -0.1, -1, 0.8, 0.4],
    [0.45, -0.05, 0.85, -0.4, 1.3, 0.3],
  ],
];
const HUMP_SHADES: Glyph[] = [[[-0.1, -0.3, 0.35, -0.3, 0.8, 0.4, 0.5, 0.45, 0.2, 0.4, 0.25, 0, -0.1, -0.3]]];
const PEAKS: Glyph[] = [[[-1, 0.6, -0.4, 0, 0, -0.9, 0.4, 0, 1, 0.6]]];
const PEAK_SHADES: Glyph[] = [[[0, -0.9, 0.4, 0, 1, 0.6, 0.5, 0.65, 0.1, 0.6, -0.15, 0, 0, -0.9]]];
const SPIRALS: Glyph[] = [
  [
    [
      0, 0, 0.25, -0.05, 0.2, 0.2, 0, 0.5, -0.35, 0.2, -0.6, -0.3, -0.1, -0.55, 0.6, -0.65, 0.7, 0.1, 0.65, 0.85, -0.2,
      0.9, -0.7, 0.85, -0.95, 0.35,
    ],
  ],
];

/** The wash and edge that all open ground shares. */
function coverGround(brush: AreaBrush, opacity = 1): void {
  feather(brush, brush.colour, 0.22, 0.7 * opacity);
  wash(brush, opacity);
  mottle(brush);
  rim(brush, faded(darker(brush.colour, 0.45), 0.5), 0.03, [0.14, 0.1]);
}

export function speckle(brush: AreaBrush, colour: string, how: Scatter): void {
  brush.pen.beginPath();
  for (const { x, y, size } of scatter(brush, how)) addCircle(brush.pen, x, y, atLeast(brush, size, 0.55));
  fill(brush.pen, colour);
}

/** Hills and dunes as a map-maker draws them: a line for the crest, and shade on one side. */
function landforms(crests: Glyph[], shades: Glyph[], how: Scatter): Painter {
  return {
    tier: "land",
    area(brush) {
      coverGround(brush);
      traceGlyphs(brush.pen, scatter(brush, how), shades);
      fill(brush.pen, faded(darker(brush.colour, 0.5), 0.25));
      drawGlyphs(brush, crests, faded(darker(brush.colour, 0.5), 0.7), how);
    },
  };
}

function hatched(slants: readonly (1 | -1)[]): Painter {
  return {
    tier: "cover",
    area(brush) {
      wash(brush, 0.5);
      inside(brush, () => {
        for (const slant of slants) {
          traceHatching(brush, 1 / 3, slant);
          stroke(brush.pen, faded(darker(brush.colour, 0.4), 0.55), atLeast(brush, 0.03 * brush.grain));
        }
      });
      rim(brush);
    },
  };
}

export const plain: Painter = { tier: "land", area: (brush) => coverGround(brush) };
export const hatch = hatched([-1]);
export const crosshatch = hatched([1, -1]);
export const dunes = landforms(CRESTS, DUNE_LEES, { spacing: 1.35, size: 0.58 });
export const hillocks = landforms(HUMPS, HUMP_SHADES, { spacing: 1.4, size: 0.36, inset: 1, jitter: 0.45 });
export const peaks = landforms(PEAKS, PEAK_SHADES, { spacing: 1.3, size: 0.44, jitter: 0.45 });

export const dots: Painter = {
  tier: "air",
  area(brush) {
    wash(brush, 0.4);
    speckle(brush, faded(darker(brush.colour, 0.5), 0.7), { spacing: 1 / 3, size: 0.05, jitter: 0 });
    rim(brush, darker(brush.colour, 0.4), 0.04, [0.2, 0.12]);
  },
};

export const grass: Painter = {
  tier: "land",
  area(brush) {
    coverGround(brush);
    drawGlyphs(brush, TUFTS, faded(lighter(brush.colour, 0.45), 0.6), { spacing: 1.15, size: 0.11, jitter: 1 });
    drawGlyphs(brush, TUFTS, faded(darker(brush.colour, 0.4), 0.5), { spacing: 1.05, size: 0.13, jitter: 0.95 });
  },
};

export const sand: Painter = {
  tier: "land",
  area(brush) {
    coverGround(brush);
    speckle(brush, faded(darker(brush.colour, 0.42), 0.55), { spacing: 0.3, size: 0.018, jitter: 1.2 });
    speckle(brush, lighter(brush.colour, 0.75), { spacing: 0.9, size: 0.035, jitter: 1 });
  },
};

export const leaves: Painter = {
  tier: "land",
  area(brush) {
    coverGround(brush);
    const fallen = [darker(brush.colour, 0.28), lighter(brush.colour, 0.25), mix(brush.colour, "#a8702c", 0.55)];
    fallen.forEach((colour, i) => {
      traceGlyphs(brush.pen, scatter(brush, { spacing: 0.6 + i * 0.17, size: 0.12, jitter: 1 }), LEAVES, TURN);
      fill(brush.pen, colour);
    });
  },
};

export const scrub: Painter = {
  tier: "cover",
  area(brush) {
    coverGround(brush, 0.8);
    const how = { spacing: 0.72, size: 0.19 };
    brush.pen.beginPath();
    for (const spot of scatter(brush, how)) addLump(brush.pen, spot, 6, 0.4, 0.8);
    fill(brush.pen, faded(darker(brush.colour, 0.3), 0.4));
    drawGlyphs(brush, TWIGS, darker(brush.colour, 0.55), how);
  },
};

export const reeds: Painter = {
  tier: "growth",
  area(brush) {
    coverGround(brush, 0.5);
    const how = { spacing: 0.88, size: 0.23 };
    drawGlyphs(brush, REEDS, darker(brush.colour, 0.58), how);
    traceGlyphs(brush.pen, scatter(brush, how), BULRUSHES);
    stroke(brush.pen, "#5a3d22", 0.07 * brush.grain);
  },
};

export const pools: Painter = {
  tier: "cover",
  area(brush) {
    const { pen, colour } = brush;
    coverGround(brush);
    speckle(brush, faded(darker(colour, 0.45), 0.5), { spacing: 0.5, size: 0.028, jitter: 1 });
    const puddles = scatter(brush, { spacing: 1.15, size: 0.3, inset: 1, jitter: 0.75 });
    pen.beginPath();
    for (const spot of puddles) addLump(pen, sunward(spot, 0, 0.6 + spot.luck * 0.8), 6, 0.17, 0.55);
    stroke(pen, faded(lighter(colour, 0.3), 0.6), 0.08 * brush.grain);
    fill(pen, darker(mix(colour, "#2f6470", 0.55), 0.22));
    traceGlyphs(pen, puddles, [[[-0.35, -0.05, -0.1, -0.12, 0.15, -0.08]]]);
    stroke(pen, faded("#d5ecec", 0.55), atLeast(brush, 0.025 * brush.grain));
  },
};

export const swirl: Painter = {
  tier: "water",
  area(brush) {
    coverGround(brush);
    inside(brush, () => {
      feather(brush, darker(brush.colour, 0.5), 0.3, 0.35);
      drawGlyphs(brush, SPIRALS, darker(brush.colour, 0.45), {
        spacing: 0.72,
        size: 0.28,
        inset: 0,
        jitter: 0.3,
        spin: TURN,
      });
    });
  },
};

export const stones: Painter = {
  tier: "growth",
  area(brush) {
    const { pen, colour } = brush;
    coverGround(brush, 0.6);
    speckle(brush, darker(colour, 0.4), { spacing: 0.34, size: 0.028, jitter: 1.1 });
    const spots = scatter(brush, { spacing: 0.48, size: 0.14, jitter: 0.8 }).map((spot) =>
      sunward(spot, 0, 0.6 + spot.luck * 0.7),
    );
    for (const [by, tone] of [
      [-0.28, darker(colour, 0.45)],
      [0, lighter(colour, 0.3)],
    ] as const) {
      pen.beginPath();
      for (const spot of spots) addLump(pen, sunward(spot, by), 5, 0);
      fill(pen, tone);
    }
    stroke(pen, darker(colour, 0.5), atLeast(brush, 0.02, 0.6));
  },
};
