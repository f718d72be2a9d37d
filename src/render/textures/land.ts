// Open country, and what grows or lies on it.
import { darker, faded, lighter, mix } from "../colour.ts";
import { addCircle, fill, stroke, TURN } from "../pen.ts";
import { type AreaCoat, atLeast, type Painter } from "./coat.ts";
import { addLump, drawGlyphs, type Glyph, type Scatter, scatter, sunward, traceGlyphs } from "./motifs.ts";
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
function spread(coat: AreaCoat, opacity = 1): void {
  feather(coat, coat.colour, 0.22, 0.7 * opacity);
  wash(coat, opacity);
  mottle(coat);
  rim(coat, faded(darker(coat.colour, 0.45), 0.5), 0.03, [0.14, 0.1]);
}

export function speckle(coat: AreaCoat, colour: string, how: Scatter): void {
  coat.pen.beginPath();
  for (const { x, y, size } of scatter(coat, how)) addCircle(coat.pen, x, y, atLeast(coat, size, 0.55));
  fill(coat.pen, colour);
}

/** Hills and dunes as a map-maker draws them: a line for the crest, and shade on one side. */
function landforms(crests: Glyph[], shades: Glyph[], how: Scatter): Painter {
  return {
    tier: "land",
    area(coat) {
      spread(coat);
      traceGlyphs(coat.pen, scatter(coat, how), shades);
      fill(coat.pen, faded(darker(coat.colour, 0.5), 0.25));
      drawGlyphs(coat, crests, faded(darker(coat.colour, 0.5), 0.7), how);
    },
  };
}

function hatched(slants: readonly (1 | -1)[]): Painter {
  return {
    tier: "cover",
    area(coat) {
      wash(coat, 0.5);
      inside(coat, () => {
        for (const slant of slants) {
          traceHatching(coat, 1 / 3, slant);
          stroke(coat.pen, faded(darker(coat.colour, 0.4), 0.55), atLeast(coat, 0.03 * coat.grain));
        }
      });
      rim(coat);
    },
  };
}

export const plain: Painter = { tier: "land", area: (coat) => spread(coat) };
export const hatch = hatched([-1]);
export const crosshatch = hatched([1, -1]);
export const dunes = landforms(CRESTS, DUNE_LEES, { spacing: 1.35, size: 0.58 });
export const hillocks = landforms(HUMPS, HUMP_SHADES, { spacing: 1.4, size: 0.36, inset: 1, jitter: 0.45 });
export const peaks = landforms(PEAKS, PEAK_SHADES, { spacing: 1.3, size: 0.44, jitter: 0.45 });

export const dots: Painter = {
  tier: "air",
  area(coat) {
    wash(coat, 0.4);
    speckle(coat, faded(darker(coat.colour, 0.5), 0.7), { spacing: 1 / 3, size: 0.05, jitter: 0 });
    rim(coat, darker(coat.colour, 0.4), 0.04, [0.2, 0.12]);
  },
};

export const grass: Painter = {
  tier: "land",
  area(coat) {
    spread(coat);
    drawGlyphs(coat, TUFTS, faded(lighter(coat.colour, 0.45), 0.6), { spacing: 1.15, size: 0.11, jitter: 1 });
    drawGlyphs(coat, TUFTS, faded(darker(coat.colour, 0.4), 0.5), { spacing: 1.05, size: 0.13, jitter: 0.95 });
  },
};

export const sand: Painter = {
  tier: "land",
  area(coat) {
    spread(coat);
    speckle(coat, faded(darker(coat.colour, 0.42), 0.55), { spacing: 0.3, size: 0.018, jitter: 1.2 });
    speckle(coat, lighter(coat.colour, 0.75), { spacing: 0.9, size: 0.035, jitter: 1 });
  },
};

export const leaves: Painter = {
  tier: "land",
  area(coat) {
    spread(coat);
    const fallen = [darker(coat.colour, 0.28), lighter(coat.colour, 0.25), mix(coat.colour, "#a8702c", 0.55)];
    fallen.forEach((colour, i) => {
      traceGlyphs(coat.pen, scatter(coat, { spacing: 0.6 + i * 0.17, size: 0.12, jitter: 1 }), LEAVES, TURN);
      fill(coat.pen, colour);
    });
  },
};

export const scrub: Painter = {
  tier: "cover",
  area(coat) {
    spread(coat, 0.8);
    const how = { spacing: 0.72, size: 0.19 };
    coat.pen.beginPath();
    for (const spot of scatter(coat, how)) addLump(coat.pen, spot, 6, 0.4, 0.8);
    fill(coat.pen, faded(darker(coat.colour, 0.3), 0.4));
    drawGlyphs(coat, TWIGS, darker(coat.colour, 0.55), how);
  },
};

export const reeds: Painter = {
  tier: "growth",
  area(coat) {
    spread(coat, 0.5);
    const how = { spacing: 0.88, size: 0.23 };
    drawGlyphs(coat, REEDS, darker(coat.colour, 0.58), how);
    traceGlyphs(coat.pen, scatter(coat, how), BULRUSHES);
    stroke(coat.pen, "#5a3d22", 0.07 * coat.grain);
  },
};

export const pools: Painter = {
  tier: "cover",
  area(coat) {
    const { pen, colour } = coat;
    spread(coat);
    speckle(coat, faded(darker(colour, 0.45), 0.5), { spacing: 0.5, size: 0.028, jitter: 1 });
    const puddles = scatter(coat, { spacing: 1.15, size: 0.3, inset: 1, jitter: 0.75 });
    pen.beginPath();
    for (const spot of puddles) addLump(pen, sunward(spot, 0, 0.6 + spot.luck * 0.8), 6, 0.17, 0.55);
    stroke(pen, faded(lighter(colour, 0.3), 0.6), 0.08 * coat.grain);
    fill(pen, darker(mix(colour, "#2f6470", 0.55), 0.22));
    traceGlyphs(pen, puddles, [[[-0.35, -0.05, -0.1, -0.12, 0.15, -0.08]]]);
    stroke(pen, faded("#d5ecec", 0.55), atLeast(coat, 0.025 * coat.grain));
  },
};

export const swirl: Painter = {
  tier: "water",
  area(coat) {
    spread(coat);
    inside(coat, () => {
      feather(coat, darker(coat.colour, 0.5), 0.3, 0.35);
      drawGlyphs(coat, SPIRALS, darker(coat.colour, 0.45), {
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
  area(coat) {
    const { pen, colour } = coat;
    spread(coat, 0.6);
    speckle(coat, darker(colour, 0.4), { spacing: 0.34, size: 0.028, jitter: 1.1 });
    const spots = scatter(coat, { spacing: 0.48, size: 0.14, jitter: 0.8 }).map((spot) =>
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
    stroke(pen, darker(colour, 0.5), atLeast(coat, 0.02, 0.6));
  },
};
