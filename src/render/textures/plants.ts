import { ringsOf } from "../../geometry/area.ts";
import { boxHolds } from "../../geometry/point.ts";
import { cellsOver } from "../../scene/space/drawing.ts";
import { darker, faded, lighter, mix, SHADOW } from "../colour.ts";
import { addCircle, fill, type Line, stroke, traceCircle, traceLines } from "../pen.ts";
import { regionHolds } from "../region.ts";
import { isOnScreen, visiblePart } from "../surface.ts";
import { type AreaCoat, atLeast, type Coat, type Painter } from "./coat.ts";
import { addLump, beside, chance, closed, luckOf, postsAlong, type Spot, scatter, sunward } from "./motifs.ts";
import { feather, rim, wash } from "./washes.ts";

function traceLumps({ pen }: Coat, spots: readonly Spot[], lobes: number, by = 0, resize = 1): void {
  pen.beginPath();
  for (const spot of spots) addLump(pen, sunward(spot, by, resize), lobes, lobes > 6 ? 0.36 : 0.55);
}

/** Leafy crowns seen from above. They go on in a few batches, each in its own green and shading the ones below. */
function crowns(coat: Coat, spots: readonly Spot[], lobes: number, batches = 3): void {
  const { pen, colour } = coat;
  const greens = [darker(colour, 0.12), colour, mix(colour, "#b5c24f", 0.22)];
  for (let batch = 0; batch < batches; batch++) {
    const some = spots.filter(({ luck }) => Math.floor(luckOf(luck, 9) * batches) === batch);
    const green = batches === 1 ? colour : greens[batch];
    traceLumps(coat, some, lobes, -0.2);
    if (!coat.overPicture) fill(pen, SHADOW);
    traceLumps(coat, some, lobes);
    stroke(pen, darker(colour, 0.6), atLeast(coat, 0.05, 1.4));
    if (coat.overPicture) continue;
    fill(pen, green);
    traceLumps(coat, some, lobes - 1, 0.14, 0.72);
    fill(pen, mix(green, "#d9e878", 0.17));
    traceLumps(coat, some, 5, 0.28, 0.36);
    fill(pen, mix(green, "#e6f08c", 0.33));
  }
}

/** Crowns along the inside of the rim, so that a wood ends where its rules do. */
function fringe(coat: AreaCoat, size: number): Spot[] {
  const radius = size * coat.grain;
  return postsAlong(coat, closed(coat.rings), radius * 1.45).flatMap((post) => {
    const [x, y] = beside(post, radius * 0.7);
    return regionHolds(coat.region, x, y) ? [{ x, y, size: radius * (0.8 + 0.3 * post.luck), luck: post.luck }] : [];
  });
}

/** A tree for each round or small piece, and one for each cell of a larger piece. */
function standing(coat: AreaCoat): Spot[] {
  const { grain } = coat;
  const { cells } = coat.board.space;
  const cell = cells.cell * grain;
  const spotAt = (x: number, y: number, size: number): Spot => ({ x, y, size, luck: chance(x * 64, y * 64, 5) });
  return coat.region.patches.items.flatMap(({ box, patches }) => {
    if (!isOnScreen(coat, box, 1)) return [];
    const [width, height] = [box.right - box.left, box.bottom - box.top];
    const rings = ringsOf(patches[0]);
    const round = rings.length === 1 && rings[0].length >= 16 && Math.abs(width - height) < 0.01;
    const whole = [spotAt(box.left + width / 2, box.top + height / 2, (width + height) / 4)];
    if (round || Math.max(width, height) < 1.5 * cell) return whole;
    // From afar, the grid is enlarged by the grain.
    const { left, top, right, bottom } = visiblePart(coat, box, cell);
    const shrunk = { left: left / grain, top: top / grain, right: right / grain, bottom: bottom / grain };
    return cellsOver(cells, shrunk).flatMap((each) => {
      const [x, y] = cells.centreOf(each).map((length) => length * grain);
      return boxHolds(box, x, y) && regionHolds(coat.region, x, y) ? [spotAt(x, y, cell / 2)] : [];
    });
  });
}

export const canopy: Painter = {
  tier: "plants",
  area(coat) {
    feather(coat, darker(coat.colour, 0.5), 0.15, 0.4);
    wash(coat, 0.95, darker(coat.colour, 0.3));
    if (coat.overPicture) rim(coat, coat.colour, 0.06);
    const spacing = coat.overPicture ? 1.5 : 0.92;
    const edge = coat.overPicture ? [] : fringe(coat, 0.46);
    crowns(coat, [...edge, ...scatter(coat, { spacing, size: coat.overPicture ? 0.4 : 0.56, inset: 1 })], 9);
  },
};

export const bushes: Painter = {
  tier: "plants",
  area(coat) {
    wash(coat, 0.55);
    rim(coat, undefined, 0.03, [0.14, 0.1]);
    const spots = scatter(coat, { spacing: 0.56, size: 0.23, inset: 0.5 });
    crowns(coat, spots, 6);
    coat.pen.beginPath();
    for (const { x, y, size, luck } of spots) {
      if (luck < 0.5) continue;
      for (const i of [0, 2, 4])
        addCircle(coat.pen, x + (luckOf(luck, i) - 0.5) * size, y + (luckOf(luck, i + 1) - 0.5) * size, size / 9);
    }
    fill(coat.pen, "#f3dfe0");
  },
};

export const tree: Painter = {
  tier: "solids",
  area(coat) {
    wash(coat, 0.25);
    crowns(
      coat,
      standing(coat).map((spot) => sunward(spot, 0, 1.08)),
      9,
      1,
    );
  },
};

/** The bole itself, cut across, since that is what stops a line. */
export const trunk: Painter = {
  tier: "solids",
  area(coat) {
    const { pen, colour } = coat;
    const spots = standing(coat);
    wash(coat, 1, darker(colour, 0.2));
    crowns(
      coat,
      spots.map((spot) => sunward(spot, 0, 1.35)),
      11,
      1,
    );
    if (coat.overPicture) return rim(coat, darker(colour, 0.4), 0.08);
    for (const spot of spots) {
      pen.beginPath();
      addLump(pen, sunward(spot, 0, 0.72), 9, 0.1);
      fill(pen, "#b98f58");
      stroke(pen, "#45301c", spot.size * 0.16);
      for (const share of [0.08, 0.25, 0.44]) {
        traceCircle(pen, spot.x, spot.y, spot.size * share);
        stroke(pen, "#7b5730", spot.size * 0.045);
      }
    }
  },
};

function bobbles(coat: Coat, lines: readonly Line[], inset: number): Spot[] {
  const size = atLeast(coat, 0.21, 2.5);
  return postsAlong(coat, lines, size * 1.15).map((post) => {
    const [x, y] = beside(post, inset + (post.luck - 0.5) * size * 0.35);
    return { x, y, size: size * (0.85 + 0.3 * luckOf(post.luck, 1)), luck: post.luck };
  });
}

export const hedge: Painter = {
  tier: "lines",
  area(coat) {
    wash(coat, 1, darker(coat.colour, 0.2));
    const within = coat.overPicture ? [] : scatter(coat, { spacing: 0.33, size: 0.21 });
    crowns(coat, [...bobbles(coat, closed(coat.rings), 0.12), ...within], 6, 1);
  },
  line(coat) {
    traceLines(coat.pen, coat.lines);
    stroke(coat.pen, faded(coat.overPicture ? lighter(coat.colour, 0.4) : darker(coat.colour, 0.4), 0.9), 0.2);
    crowns(coat, bobbles(coat, coat.lines, 0), 6, 1);
  },
};
