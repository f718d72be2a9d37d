// Roads, floors and whatever is built on the ground.
import { boxAround, distanceBetween, type Point, pointAlong } from "../../geometry/point.ts";
import { effectsNamed } from "../../scene/kinds.ts";
import { darker, faded, INK, lighter, mix } from "../colour.ts";
import { addLine, fill, fillTiled, type Polyline, stroke, traceLines, traceRings } from "../pen.ts";
import { keepingState, tileOf, visiblePart } from "../surface.ts";
import { speckle } from "./land.ts";
import { addLump, chance, luckOf } from "./motifs.ts";
import { type AreaBrush, atLeast, type Painter } from "./terrain-brush.ts";
import { bevel, castShadow, feather, inside, mottle, rim, wash } from "./washes.ts";

const edgesOf = (ring: Polyline): [Point, Point][] => ring.map((a, i) => [a, ring[(i + 1) % ring.length]]);

/** Paints each ring with x along its longest edge, and gives its extent in those terms. */
export function lengthwise(brush: AreaBrush, paint: (length: number, breadth: number) => void): void {
  const { pen } = brush;
  for (const ring of brush.rings) {
    const [[a, b]] = edgesOf(ring).sort((p, q) => distanceBetween(...q) - distanceBetween(...p));
    const angle = Math.atan2(b[1] - a[1], b[0] - a[0]);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const box = boxAround(ring.map(([x, y]): Point => [x * cos + y * sin, y * cos - x * sin]));
    keepingState(pen, () => {
      pen.rotate(angle);
      pen.translate(box.left, box.top);
      paint(box.right - box.left, box.bottom - box.top);
    });
  }
}

/** Boards of uneven tone, side by side along x. */
function boards(brush: AreaBrush, length: number, breadth: number): void {
  const { pen, colour } = brush;
  const count = Math.max(2, Math.round(length / (0.26 * brush.grain)));
  for (let i = 0; i < count; i++) {
    pen.beginPath();
    pen.rect((i * length) / count, 0, length / count, breadth);
    fill(pen, faded(darker(colour, 0.6), 0.2 * chance(i, 0, 1)));
    stroke(pen, faded(darker(colour, 0.55), 0.7), atLeast(brush, 0.022, 0.6));
  }
}

/** Courses of blocks, fixed to the map. */
export function courses(brush: AreaBrush, mortar: string): void {
  const { pen } = brush;
  const rise = brush.grain / 3;
  const run = brush.grain * 0.62;
  const { left, top, right, bottom } = visiblePart(brush, brush.region.box);
  inside(brush, () => {
    pen.beginPath();
    for (let row = Math.floor(top / rise); row * rise < bottom; row++) {
      pen.moveTo(left, row * rise);
      pen.lineTo(right, row * rise);
      for (let column = Math.floor(left / run) - 1; column * run < right; column++) {
        const x = (column + (row & 1) / 2 + 0.2 * chance(column, row, 2)) * run;
        pen.moveTo(x, row * rise);
        pen.lineTo(x, (row + 1) * rise);
      }
    }
    stroke(pen, mortar, atLeast(brush, 0.026, 0.6));
  });
}

/** Setts along each side of the tile. */
const SETTS = 12;

/** A whole town is too many stones to draw one by one, so they repeat, from a tile about as fine as the screen. */
function fillSetts({ surface, pen, colour, grain, pixel }: AreaBrush): void {
  const span = 4 * grain;
  const side = Math.min(1024, 2 ** Math.ceil(Math.log2((span * (surface.view.pixelRatio ?? 1)) / pixel)));
  const pattern = tileOf(surface, `setts ${colour} ${side}`, side, (tile) => {
    tile.scale(side / SETTS, side / SETTS);
    for (let row = -1; row <= SETTS; row++) {
      for (let column = -1; column <= SETTS; column++) {
        const luck = chance((column + SETTS) % SETTS, (row + SETTS) % SETTS, 4);
        tile.beginPath();
        addLump(tile, { x: column + (row & 1) / 2, y: row + 0.5, size: 0.49, luck }, 6, 0.15);
        fill(tile, lighter(colour, 0.2 * luckOf(luck, 1)));
      }
    }
  });
  fillTiled(pen, pattern, span / side);
}

export const cobbles: Painter = {
  tier: "cover",
  area(brush) {
    wash(brush, 1, darker(brush.colour, 0.14));
    keepingState(brush.pen, () => {
      if (brush.overPicture) brush.pen.globalAlpha = 0.25;
      fillSetts(brush);
    });
    mottle(brush);
    rim(brush);
  },
};

export const track: Painter = {
  tier: "ways",
  area(brush) {
    const { colour } = brush;
    feather(brush, colour, 0.16, 0.6);
    wash(brush);
    mottle(brush, 0.2);
    inside(brush, () => {
      // Wheel ruts: a wide stroke along the verge, with all but its inner edge painted out again.
      if (brush.overPicture) return;
      rim(brush, darker(colour, 0.16), 0.8);
      rim(brush, colour, 0.62);
      feather(brush, darker(colour, 0.4), 0.16, 0.3);
    });
    speckle(brush, faded(darker(colour, 0.4), 0.55), { spacing: 0.62, size: 0.03, jitter: 1.1, inset: 2 });
    rim(brush, faded(darker(colour, 0.5), 0.6), 0.03, [0.5, 0.1, 0.15, 0.1]);
  },
};

export const planks: Painter = {
  tier: "earthworks",
  // A bridge spans what lies within its outline, and a floor bears it.
  bears: (kind) => effectsNamed(kind, "paves").length === 0,
  area(brush) {
    castShadow(brush, 0.14);
    wash(brush);
    for (const ring of brush.rings) {
      const one = { ...brush, rings: [ring] };
      inside(brush, () => inside(one, () => lengthwise(one, (length, breadth) => boards(brush, length, breadth))));
    }
    rim(brush, darker(brush.colour, 0.55), 0.07);
  },
};

export const masonry: Painter = {
  tier: "solids",
  area(brush) {
    const { pen, colour } = brush;
    castShadow(brush, 0.28);
    wash(brush, 1, lighter(colour, 0.15));
    mottle(brush, 0.3);
    courses(brush, faded(darker(colour, 0.5), 0.6));
    inside(brush, () => {
      rim(brush, darker(colour, 0.5), 0.3);
      traceRings(pen, brush.rings);
      stroke(pen, lighter(colour, 0.45), 0.27, [0.3 * brush.grain, 0.2 * brush.grain]);
    });
    rim(brush, darker(colour, 0.7), 0.05);
  },
};

export const furniture: Painter = {
  tier: "solids",
  area(brush) {
    const { pen, colour } = brush;
    castShadow(brush, 0.12);
    wash(brush);
    inside(brush, () =>
      lengthwise(brush, (length, breadth) => {
        // Its boards run the long way.
        pen.transform(0, 1, 1, 0, 0, 0);
        boards(brush, breadth, length);
      }),
    );
    bevel(brush, 0.07);
    rim(brush, darker(colour, 0.65), 0.05);
  },
};

export const cart: Painter = {
  tier: "solids",
  area(brush) {
    const { pen, colour } = brush;
    castShadow(brush, 0.14);
    lengthwise(brush, (length, breadth) => {
      const wheel = Math.min(length * 0.13, 0.4);
      const wheels = [0.23, 0.77].flatMap((along) =>
        [-0.07, breadth + 0.07].map(
          (y): Polyline => [
            [length * along - wheel, y],
            [length * along + wheel, y],
          ],
        ),
      );
      const shafts = [0.3, 0.7].map(
        (across): Polyline => [
          [length, breadth * across],
          [length + 0.4, breadth * (0.1 + across * 0.8)],
        ],
      );
      traceLines(pen, wheels);
      stroke(pen, INK, 0.13);
      traceLines(pen, shafts);
      stroke(pen, darker(colour, 0.4), 0.06);
    });
    wash(brush);
    inside(brush, () => {
      lengthwise(brush, (length, breadth) => boards(brush, length, breadth));
      rim(brush, darker(colour, 0.5), 0.24);
      rim(brush, lighter(colour, 0.2), 0.18);
    });
    rim(brush, darker(colour, 0.65), 0.04);
  },
};

/** For each corner of a ring, the step that keeps one square inside both of its edges. */
function mitres(ring: Polyline): { inwards: Point[]; corners: Point[] } {
  const inwards = edgesOf(ring).map(
    ([a, b]): Point => [(a[1] - b[1]) / distanceBetween(a, b), (b[0] - a[0]) / distanceBetween(a, b)],
  );
  const corners = inwards.map(([x, y], i): Point => {
    const [px, py] = inwards[(i + ring.length - 1) % ring.length];
    const lean = Math.max(0.15, 1 + x * px + y * py);
    return [(x + px) / lean, (y + py) / lean];
  });
  return { inwards, corners };
}

/** A hipped roof on any plan: rows of tiles laid from the ridge down to the eaves, each lit by the way it faces. */
function tileRoof(brush: AreaBrush, ring: Polyline): void {
  const { pen, colour } = brush;
  const { inwards, corners } = mitres(ring);
  const box = boxAround(ring);
  const half = Math.min(box.right - box.left, box.bottom - box.top) / 2;
  const rows = Math.min(40, Math.ceil(half / (0.24 * brush.grain)));
  const inset = (i: number, row: number): Point => {
    const [point, step] = [ring[i % ring.length], corners[i % ring.length]];
    return [point[0] + (step[0] * row * half) / rows, point[1] + (step[1] * row * half) / rows];
  };
  for (let row = rows - 1; row >= 0; row--) {
    inwards.forEach(([x, y], i) => {
      const [a, b, c, d] = [inset(i, row), inset(i + 1, row), inset(i + 1, row + 1), inset(i, row + 1)];
      const sun = x * 0.5 + y * 0.86;
      const tone = mix(colour, sun > 0 ? "#ffe2b8" : "#1d1418", Math.abs(sun) * (sun > 0 ? 0.26 : 0.36));
      traceRings(pen, [[a, b, c, d]]);
      fill(pen, tone);
      stroke(pen, tone, brush.pixel);
      traceLines(pen, [[d, c]]);
      const tiles = Math.min(200, distanceBetween(a, b) / (0.3 * brush.grain));
      for (let tile = 0.75 + (row & 1) / 2; tile < tiles - 0.75; tile++) {
        const [px, py] = pointAlong(a, b, tile / tiles);
        addLine(pen, [
          [px, py],
          [px + (x * half) / rows, py + (y * half) / rows],
        ]);
      }
      stroke(pen, darker(tone, 0.28), atLeast(brush, 0.022, 0.6));
    });
  }
}

export const roof: Painter = {
  tier: "solids",
  area(brush) {
    castShadow(brush, 0.3);
    wash(brush);
    if (brush.overPicture) courses(brush, faded(brush.colour, 0.7));
    else for (const ring of brush.rings) inside(brush, () => tileRoof(brush, ring));
    mottle(brush, 0.2);
    rim(brush, darker(brush.colour, 0.7), 0.07);
  },
};
