import { ringsOf } from "../../geometry/area.ts";
import { boxHolds } from "../../geometry/point.ts";
import { cellsOver } from "../../scene/space/drawing.ts";
import { unionHolds } from "../area-union.ts";
import { darker, faded, lighter, mix, SHADOW } from "../colour.ts";
import { addCircle, fill, type Polyline, stroke, traceCircle, traceLines } from "../pen.ts";
import { isOnScreen, visiblePart } from "../surface.ts";
import { addLump, beside, chance, closed, luckOf, type Motif, pointsAlong, scatter, sunward } from "./motifs.ts";
import { type AreaBrush, atLeast, type Painter, type TerrainBrush } from "./terrain-brush.ts";
import { feather, rim, wash } from "./washes.ts";

function traceLumps({ pen }: TerrainBrush, spots: readonly Motif[], lobes: number, by = 0, resize = 1): void {
  pen.beginPath();
  for (const spot of spots) addLump(pen, sunward(spot, by, resize), lobes, lobes > 6 ? 0.36 : 0.55);
}

/** Leafy crowns seen from above. They go on in a few batches, each in its own green and shading the ones below. */
function crowns(brush: TerrainBrush, spots: readonly Motif[], lobes: number, batches = 3): void {
  const { pen, colour } = brush;
  const greens = [darker(colour, 0.12), colour, mix(colour, "#b5c24f", 0.22)];
  for (let batch = 0; batch < batches; batch++) {
    const some = spots.filter(({ luck }) => Math.floor(luckOf(luck, 9) * batches) === batch);
    const green = batches === 1 ? colour : greens[batch];
    traceLumps(brush, some, lobes, -0.2);
    if (!brush.overPicture) fill(pen, SHADOW);
    traceLumps(brush, some, lobes);
    stroke(pen, darker(colour, 0.6), atLeast(brush, 0.05, 1.4));
    if (brush.overPicture) continue;
    fill(pen, green);
    traceLumps(brush, some, lobes - 1, 0.14, 0.72);
    fill(pen, mix(green, "#d9e878", 0.17));
    traceLumps(brush, some, 5, 0.28, 0.36);
    fill(pen, mix(green, "#e6f08c", 0.33));
  }
}

/** Crowns along the inside of the rim, so that a wood ends where its rules do. */
function fringe(brush: AreaBrush, size: number): Motif[] {
  const radius = size * brush.grain;
  return pointsAlong(brush, closed(brush.rings), radius * 1.45).flatMap((point) => {
    const [x, y] = beside(point, radius * 0.7);
    return unionHolds(brush.region, x, y) ? [{ x, y, size: radius * (0.8 + 0.3 * point.luck), luck: point.luck }] : [];
  });
}

/** A tree for each round or small piece, and one for each cell of a larger piece. */
function standing(brush: AreaBrush): Motif[] {
  const { grain } = brush;
  const { cells } = brush.board.space;
  const cell = cells.cell * grain;
  const spotAt = (x: number, y: number, size: number): Motif => ({ x, y, size, luck: chance(x * 64, y * 64, 5) });
  return brush.region.patches.items.flatMap(({ box, patches }) => {
    if (!isOnScreen(brush, box, 1)) return [];
    const [width, height] = [box.right - box.left, box.bottom - box.top];
    const rings = ringsOf(patches[0]);
    const round = rings.length === 1 && rings[0].length >= 16 && Math.abs(width - height) < 0.01;
    const whole = [spotAt(box.left + width / 2, box.top + height / 2, (width + height) / 4)];
    if (round || Math.max(width, height) < 1.5 * cell) return whole;
    // From afar, the grid is enlarged by the grain.
    const { left, top, right, bottom } = visiblePart(brush, box, cell);
    const shrunk = { left: left / grain, top: top / grain, right: right / grain, bottom: bottom / grain };
    return cellsOver(cells, shrunk).flatMap((each) => {
      const [x, y] = cells.centreOf(each).map((length) => length * grain);
      return boxHolds(box, x, y) && unionHolds(brush.region, x, y) ? [spotAt(x, y, cell / 2)] : [];
    });
  });
}

export const canopy: Painter = {
  tier: "plants",
  area(brush) {
    feather(brush, darker(brush.colour, 0.5), 0.15, 0.4);
    wash(brush, 0.95, darker(brush.colour, 0.3));
    if (brush.overPicture) rim(brush, brush.colour, 0.06);
    const spacing = brush.overPicture ? 1.5 : 0.92;
    const edge = brush.overPicture ? [] : fringe(brush, 0.46);
    crowns(brush, [...edge, ...scatter(brush, { spacing, size: brush.overPicture ? 0.4 : 0.56, inset: 1 })], 9);
  },
};

export const bushes: Painter = {
  tier: "plants",
  area(brush) {
    wash(brush, 0.55);
    rim(brush, undefined, 0.03, [0.14, 0.1]);
    const spots = scatter(brush, { spacing: 0.56, size: 0.23, inset: 0.5 });
    crowns(brush, spots, 6);
    brush.pen.beginPath();
    for (const { x, y, size, luck } of spots) {
      if (luck < 0.5) continue;
      for (const i of [0, 2, 4])
        addCircle(brush.pen, x + (luckOf(luck, i) - 0.5) * size, y + (luckOf(luck, i + 1) - 0.5) * size, size / 9);
    }
    fill(brush.pen, "#f3dfe0");
  },
};

export const tree: Painter = {
  tier: "solids",
  area(brush) {
    wash(brush, 0.25);
    crowns(
      brush,
      standing(brush).map((spot) => sunward(spot, 0, 1.08)),
      9,
      1,
    );
  },
};

/** The bole itself, cut across, since that is what stops a line. */
export const trunk: Painter = {
  tier: "solids",
  area(brush) {
    const { pen, colour } = brush;
    const spots = standing(brush);
    wash(brush, 1, darker(colour, 0.2));
    crowns(
      brush,
      spots.map((spot) => sunward(spot, 0, 1.35)),
      11,
      1,
    );
    if (brush.overPicture) return rim(brush, darker(colour, 0.4), 0.08);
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

function bobbles(brush: TerrainBrush, lines: readonly Polyline[], inset: number): Motif[] {
  const size = atLeast(brush, 0.21, 2.5);
  return pointsAlong(brush, lines, size * 1.15).map((point) => {
    const [x, y] = beside(point, inset + (point.luck - 0.5) * size * 0.35);
    return { x, y, size: size * (0.85 + 0.3 * luckOf(point.luck, 1)), luck: point.luck };
  });
}

export const hedge: Painter = {
  tier: "lines",
  area(brush) {
    wash(brush, 1, darker(brush.colour, 0.2));
    const within = brush.overPicture ? [] : scatter(brush, { spacing: 0.33, size: 0.21 });
    crowns(brush, [...bobbles(brush, closed(brush.rings), 0.12), ...within], 6, 1);
  },
  line(brush) {
    traceLines(brush.pen, brush.lines);
    stroke(brush.pen, faded(brush.overPicture ? lighter(brush.colour, 0.4) : darker(brush.colour, 0.4), 0.9), 0.2);
    crowns(brush, bobbles(brush, brush.lines, 0), 6, 1);
  },
};
