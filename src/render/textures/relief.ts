// Ground that rises or falls, and bare rock.

import { clamp } from "../../geometry/point.ts";
import { effectsNamed, type Kind } from "../../scene/kinds.ts";
import { describeLength } from "../../scene/units.ts";
import { darker, faded, lighter, PAPER } from "../colour.ts";
import { addLine, fill, TURN, write } from "../pen.ts";
import { regionHolds } from "../region.ts";
import { pinnedAt } from "../surface.ts";
import { type AreaCoat, atLeast, type Painter } from "./coat.ts";
import { speckle } from "./land.ts";
import { beside, closed, drawGlyphs, type Glyph, postsAlong } from "./motifs.ts";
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

/** Wedges along the rim that taper inwards, or outwards if `length` < 0. By the map-makers' rule they point downhill. */
function hachures(coat: AreaCoat, colour: string, length: number, from = 0, spacing = 0.22): void {
  const { pen } = coat;
  const step = atLeast(coat, spacing, 5);
  pen.beginPath();
  for (const post of postsAlong(coat, closed(coat.rings), step)) {
    const tip = beside(post, from + length * (0.65 + 0.35 * post.luck));
    addLine(pen, [beside(post, from, -step / 5), tip, beside(post, from, step / 5)]);
  }
  fill(pen, colour);
}

/** Goes over all else: the contour again, for where woods have covered it, and the height just inside its top. */
export function labelHeight(coat: AreaCoat): void {
  const { pen, board, pixel, region } = coat;
  const elevation = elevationOf(coat.kind);
  if (elevation === undefined) return;
  rim(coat, faded("#e9dca8", 0.55), 0.03, [0.12, 0.12]);
  if (pixel > 1 / 9) return;
  const text = `${elevation < 0 ? "−" : "+"}${describeLength(Math.abs(elevation), board.unit)}`;
  const size = clamp(0.32 / pixel, 10, 15);
  const everywhere = { ...coat, window: board.bounds };
  for (const ring of closed(coat.rings)) {
    const places = postsAlong(everywhere, [ring], 0.5)
      .map((post) => ({
        at: beside(post, 0.42 + size * pixel * 0.6),
        level: Math.abs(post.right[1]) + post.right[1] / 10,
      }))
      .filter(({ at: [x, y] }) => x > 1 && y > 0.4 && x < board.bounds.right - 1 && y < board.bounds.bottom - 0.4)
      .filter(({ at: [x, y] }) => regionHolds(region, x, y));
    const mostLevel = places.reduce((most, { level }) => Math.max(most, level), 0);
    const best = places.filter(({ level }) => level > mostLevel - 0.01);
    if (best.length === 0) continue;
    pinnedAt(coat, best[best.length >> 1].at, () =>
      write(pen, text, 0, 0, { size, bold: true, colour: "#4d3a1c", halo: faded(PAPER, 0.85) }),
    );
  }
}

/** Clear enough to leave the ground's own texture showing, and paler with each step up. */
export const contours: Painter = {
  tier: "relief",
  area(coat) {
    const sunken = (elevationOf(coat.kind) ?? 0) < 0;
    const gentle = effectsNamed(coat.kind, "shapesGround").some((effect) => effect.gentle);
    const ink = darker(coat.colour, 0.58);
    if (!sunken) feather(coat, ink, 0.3, 0.22);
    wash(coat, 0.27, sunken ? darker(coat.colour, 0.5) : lighter(coat.colour, 0.55));
    bevel(coat, sunken ? -0.25 : 0.32, 0.75);
    if (sunken) inside(coat, () => hachures(coat, faded(ink, 0.7), 0.3));
    else if (gentle) inside(coat, () => hachures(coat, faded(ink, 0.45), -0.36, 0.4));
    else hachures(coat, faded(ink, 0.75), -0.2);
    rim(coat, faded(ink, 0.85), gentle ? 0.035 : 0.06);
  },
};

export const abyss: Painter = {
  tier: "deeps",
  area(coat) {
    feather(coat, coat.colour, 0.14, 0.4);
    wash(coat);
    inside(coat, () => {
      feather(coat, lighter(coat.colour, 0.4), 0.55, 0.7);
      hachures(coat, faded(lighter(coat.colour, 0.55), 0.8), 0.55, 0, 0.26);
    });
    rim(coat, darker(coat.colour, 0.5), 0.06);
  },
};

export const ditch: Painter = {
  tier: "deeps",
  area(coat) {
    rim(coat, faded(lighter(coat.colour, 0.35), 0.75), 0.16);
    wash(coat);
    bevel(coat, -0.12);
    inside(coat, () => hachures(coat, darker(coat.colour, 0.65), 0.2));
    rim(coat, darker(coat.colour, 0.55));
  },
};

export const bank: Painter = {
  tier: "earthworks",
  area(coat) {
    castShadow(coat, 0.08);
    hachures(coat, darker(coat.colour, 0.4), -0.22);
    wash(coat, 1, lighter(coat.colour, 0.2));
    bevel(coat, 0.12);
    rim(coat);
  },
};

export const rock: Painter = {
  tier: "solids",
  area(coat) {
    castShadow(coat, 0.16);
    wash(coat);
    mottle(coat, 0.35);
    bevel(coat, 0.22, 1.2);
    speckle(coat, faded(lighter(coat.colour, 0.5), 0.6), { spacing: 0.45, size: 0.025, jitter: 1, inset: 3 });
    inside(coat, () =>
      drawGlyphs(coat, CRACKS, faded(darker(coat.colour, 0.55), 0.75), {
        spacing: 0.85,
        size: 0.3,
        inset: 0,
        spin: TURN,
      }),
    );
    rim(coat, darker(coat.colour, 0.68), 0.055);
  },
};
