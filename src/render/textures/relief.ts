// Ground that rises or falls, and bare rock.

import { clamp } from "../../geometry/point.ts";
import { effectsNamed, type Kind } from "../../scene/kinds.ts";
import { describeLength, type Unit } from "../../scene/units.ts";
import { unionHolds } from "../area-union.ts";
import { darker, faded, lighter, PAPER } from "../colour.ts";
import { addLine, fill, TURN, write } from "../pen.ts";
import { pinnedAt } from "../surface.ts";
import { speckle } from "./land.ts";
import { beside, closed, drawGlyphs, type Glyph, pointsAlong } from "./motifs.ts";
import { type AreaBrush, atLeast, type Painter } from "./terrain-brush.ts";
import { bevel, castShadow, feather, inside, mottle, rim, wash } from "./washes.ts";

const CRACKS: Glyph[] = [
  [
    [-1, -0.3, -0.6, -0.1, -0.2, 0.1, 0.1, -0.05, 0.4, -0.2, 0.7, 0.1, 1, 0.3],
    [-0.2, 0.1, -0.2, 0.4, -0.1, 0.8],
  ],
  [[-0.8, 0.4, -0.4, 0, -0.1, -0.3, 0.3, -0.25, 0.8, -0.1]],
];

/** How far a kind's ground lies above 0, in squares, if it says. */
export function elevationOf(kind: Kind): number | undefined {
  return effectsNamed(kind, "shapesGround").find((effect) => effect.elevation !== undefined)?.elevation;
}

export const describeElevation = (squares: number, unit: Unit): string =>
  `${squares < 0 ? "−" : "+"}${describeLength(Math.abs(squares), unit)}`;

/** Wedges along the rim that taper inwards, or outwards if `length` < 0. By the map-makers' rule they point downhill. */
function hachures(brush: AreaBrush, colour: string, length: number, from = 0, spacing = 0.22): void {
  const { pen } = brush;
  const step = atLeast(brush, spacing, 5);
  pen.beginPath();
  for (const point of pointsAlong(brush, closed(brush.rings), step)) {
    const tip = beside(point, from + length * (0.65 + 0.35 * point.luck));
    addLine(pen, [beside(point, from, -step / 5), tip, beside(point, from, step / 5)]);
  }
  fill(pen, colour);
}

/** Goes over all else: the contour again, for where woods have covered it, and the height just inside its top. */
export function labelHeight(brush: AreaBrush): void {
  const { pen, board, pixel, region } = brush;
  const elevation = elevationOf(brush.kind);
  if (elevation === undefined) return;
  rim(brush, faded("#e9dca8", 0.55), 0.03, [0.12, 0.12]);
  if (pixel > 1 / 9) return;
  const text = describeElevation(elevation, board.unit);
  const size = clamp(0.32 / pixel, 10, 15);
  const everywhere = { ...brush, window: board.bounds };
  for (const ring of closed(brush.rings)) {
    const places = pointsAlong(everywhere, [ring], 0.5)
      .map((point) => ({
        at: beside(point, 0.42 + size * pixel * 0.6),
        level: Math.abs(point.right[1]) + point.right[1] / 10,
      }))
      .filter(({ at: [x, y] }) => x > 1 && y > 0.4 && x < board.bounds.right - 1 && y < board.bounds.bottom - 0.4)
      .filter(({ at: [x, y] }) => unionHolds(region, x, y));
    const mostLevel = places.reduce((most, { level }) => Math.max(most, level), 0);
    const best = places.filter(({ level }) => level > mostLevel - 0.01);
    if (best.length === 0) continue;
    pinnedAt(brush, best[best.length >> 1].at, () =>
      write(pen, text, 0, 0, { size, bold: true, colour: "#4d3a1c", halo: faded(PAPER, 0.85) }),
    );
  }
}

/** Clear enough to leave the ground's own texture showing, and paler with each step up. */
export const contours: Painter = {
  tier: "relief",
  area(brush) {
    const sunken = (elevationOf(brush.kind) ?? 0) < 0;
    const gentle = effectsNamed(brush.kind, "shapesGround").some((effect) => effect.gentle);
    const ink = darker(brush.colour, 0.58);
    if (!sunken) feather(brush, ink, 0.3, 0.22);
    wash(brush, 0.27, sunken ? darker(brush.colour, 0.5) : lighter(brush.colour, 0.55));
    bevel(brush, sunken ? -0.25 : 0.32, 0.75);
    if (sunken) inside(brush, () => hachures(brush, faded(ink, 0.7), 0.3));
    else if (gentle) inside(brush, () => hachures(brush, faded(ink, 0.45), -0.36, 0.4));
    else hachures(brush, faded(ink, 0.75), -0.2);
    rim(brush, faded(ink, 0.85), gentle ? 0.035 : 0.06);
  },
};

export const abyss: Painter = {
  tier: "deeps",
  area(brush) {
    feather(brush, brush.colour, 0.14, 0.4);
    wash(brush);
    inside(brush, () => {
      feather(brush, lighter(brush.colour, 0.4), 0.55, 0.7);
      hachures(brush, faded(lighter(brush.colour, 0.55), 0.8), 0.55, 0, 0.26);
    });
    rim(brush, darker(brush.colour, 0.5), 0.06);
  },
};

export const ditch: Painter = {
  tier: "deeps",
  area(brush) {
    rim(brush, faded(lighter(brush.colour, 0.35), 0.75), 0.16);
    wash(brush);
    bevel(brush, -0.12);
    inside(brush, () => hachures(brush, darker(brush.colour, 0.65), 0.2));
    rim(brush, darker(brush.colour, 0.55));
  },
};

export const bank: Painter = {
  tier: "earthworks",
  area(brush) {
    castShadow(brush, 0.08);
    hachures(brush, darker(brush.colour, 0.4), -0.22);
    wash(brush, 1, lighter(brush.colour, 0.2));
    bevel(brush, 0.12);
    rim(brush);
  },
};

export const rock: Painter = {
  tier: "solids",
  area(brush) {
    castShadow(brush, 0.16);
    wash(brush);
    mottle(brush, 0.35);
    bevel(brush, 0.22, 1.2);
    speckle(brush, faded(lighter(brush.colour, 0.5), 0.6), { spacing: 0.45, size: 0.025, jitter: 1, inset: 3 });
    inside(brush, () =>
      drawGlyphs(brush, CRACKS, faded(darker(brush.colour, 0.55), 0.75), {
        spacing: 0.85,
        size: 0.3,
        inset: 0,
        spin: TURN,
      }),
    );
    rim(brush, darker(brush.colour, 0.68), 0.055);
  },
};
