// Walls, and all that is set in or stands in for them.
import { clamp, distanceBetween, type Point, pointAlong } from "../../geometry/point.ts";
import { darker, faded, INK, lighter, mix, PAPER, SHADOW, WHITE } from "../colour.ts";
import { addCircle, fill, type Polyline, stroke, traceCircle, traceLines, traceRings, write } from "../pen.ts";
import { keepingState, pinnedAt } from "../surface.ts";
import { courses } from "./built.ts";
import { beside, pointsAlong, traceTicks } from "./motifs.ts";
import { atLeast, type LineBrush, type Painter, type TerrainBrush } from "./terrain-brush.ts";
import { castShadow, rim, wash } from "./washes.ts";

/** In squares. Over artwork a wall is only traced. */
const wallWidth = (brush: TerrainBrush): number =>
  brush.overPicture ? atLeast(brush, 0.06, 1.5) : atLeast(brush, 0.2, 1.8);

/** One that reaches the level above is a full wall on this one. */
const isLow = ({ kind, level }: TerrainBrush): boolean => kind.hides?.height !== undefined && kind.top < level.ceiling;
const lowStone = (colour: string): string => mix(colour, "#d9d2c2", 0.72);

/** A shadow on bare ground, or over artwork a pale casing. Leaves the lines traced. */
function setOff(brush: LineBrush, width: number): void {
  const { pen, lines, overPicture, pixel } = brush;
  if (!overPicture) {
    traceLines(pen, lines, width * 0.35, width * 0.35);
    stroke(pen, SHADOW, width * 1.1);
  }
  traceLines(pen, lines);
  if (overPicture) stroke(pen, faded(PAPER, 0.75), width + 2 * pixel);
}

/** A band with a dark line down each side. */
function band(brush: LineBrush, colour: string, width: number, edge = INK): void {
  traceLines(brush.pen, brush.lines);
  stroke(brush.pen, edge, width);
  stroke(brush.pen, colour, Math.max(width / 2, width - 2 * atLeast(brush, 0.03)));
}

export const wall: Painter = {
  tier: "lines",
  area(brush) {
    const low = isLow(brush);
    castShadow(brush, low ? 0.08 : 0.16);
    wash(brush, 1, low ? lowStone(brush.colour) : brush.colour);
    courses(brush, faded(low ? brush.colour : lighter(brush.colour, 0.3), 0.55));
    rim(brush, darker(brush.colour, 0.4), 0.05);
  },
  line(brush) {
    const { pen, colour } = brush;
    const width = isLow(brush) ? atLeast(brush, 0.24, 4) : wallWidth(brush);
    setOff(brush, width);
    if (!isLow(brush)) return stroke(pen, colour, width);
    band(brush, lowStone(colour), width, colour);
    traceTicks(pen, pointsAlong(brush, brush.lines, width * 1.3), -width * 0.4, () => width * 0.4);
    stroke(pen, colour, atLeast(brush, 0.03));
  },
};

function jambs({ pen, lines }: LineBrush, width: number): void {
  pen.beginPath();
  for (const line of lines) for (const [x, y] of [line[0], line[line.length - 1]]) addCircle(pen, x, y, width * 0.48);
  fill(pen, INK);
}

const doorWidth = (brush: TerrainBrush): number => atLeast(brush, brush.overPicture ? 0.14 : 0.26, 4);

/** The leaf stands ajar, and the doorway is only dotted. */
export function openDoor(brush: LineBrush): void {
  const { pen, colour } = brush;
  const width = doorWidth(brush);
  const leaves = brush.lines.map((line): Polyline => {
    const [[x, y], end] = [line[0], line[line.length - 1]];
    const length = Math.min(1.2, distanceBetween(line[0], end) * 0.9);
    const shut = Math.atan2(end[1] - y, end[0] - x);
    const swing = 1.2;
    pen.beginPath();
    pen.arc(x, y, length, shut, shut + swing);
    stroke(pen, faded(darker(colour, 0.3), 0.8), atLeast(brush, 0.025));
    return [line[0], [x + length * Math.cos(shut + swing), y + length * Math.sin(shut + swing)]];
  });
  traceLines(pen, brush.lines);
  stroke(pen, colour, width * 0.3, [0, width * 0.7]);
  band({ ...brush, lines: leaves }, lighter(colour, 0.15), width * 0.65);
}

export function middleOf(line: Polyline): Point {
  const i = (line.length - 1) >> 1;
  return pointAlong(line[i], line[i + 1], line.length % 2 === 0 ? 0.5 : 0);
}

/** A padlock on a locked door, and the map-makers' S on a secret one. */
function doorBadges(brush: LineBrush): void {
  const { pen, kind, pixel } = brush;
  const badges = [kind.opening?.isSecret && "secret", kind.opening?.isLocked && "locked"].filter(Boolean);
  const radius = clamp(0.22 / pixel, 4.5, 12);
  for (const line of brush.lines) {
    pinnedAt(brush, middleOf(line), () => {
      badges.forEach((badge, i) => {
        const x = (i - (badges.length - 1) / 2) * radius * 2;
        traceCircle(pen, x, 0, radius);
        fill(pen, badge === "secret" ? "#6a3fa0" : "#ffd95e");
        stroke(pen, badge === "secret" ? WHITE : INK, 1);
        if (badge === "secret") {
          write(pen, "S", x, 0, { size: radius * 1.5, bold: true, colour: WHITE });
          return;
        }
        traceCircle(pen, x, -radius * 0.22, radius * 0.3);
        stroke(pen, INK, radius * 0.17);
        pen.fillStyle = INK;
        pen.fillRect(x - radius * 0.48, -radius * 0.15, radius * 0.96, radius * 0.72);
      });
    });
  }
}

/** The jambs and badges of whatever opens and shuts, whatever its texture. */
export function markOpening(brush: LineBrush): void {
  jambs(brush, doorWidth(brush));
  doorBadges(brush);
}

export const door: Painter = {
  tier: "openings",
  line(brush) {
    const { pen, colour, kind } = brush;
    const width = doorWidth(brush);
    const isBarred = kind.opening !== undefined && !kind.hides;
    keepingState(pen, () => {
      pen.lineCap = "butt";
      setOff(brush, width);
      band(brush, isBarred ? PAPER : colour, width);
    });
    if (isBarred) {
      pen.beginPath();
      for (const { x, y } of pointsAlong(brush, brush.lines, width * 0.75)) addCircle(pen, x, y, width * 0.2);
      fill(pen, INK);
    }
    if (!kind.opening) jambs(brush, width);
  },
};

export const window: Painter = {
  tier: "openings",
  line(brush) {
    const width = atLeast(brush, brush.overPicture ? 0.14 : 0.22, 3.5);
    brush.pen.lineCap = "butt";
    band(brush, lighter(brush.colour, 0.3), width);
    stroke(brush.pen, darker(brush.colour, 0.45), atLeast(brush, 0.025, 0.6));
    traceTicks(brush.pen, pointsAlong(brush, brush.lines, 0.5 * brush.grain), -width / 2, () => width / 2);
    stroke(brush.pen, INK, atLeast(brush, 0.03, 0.6));
  },
};

/** A thin pane, with slanting glints. */
export const glass: Painter = {
  tier: "lines",
  line(brush) {
    const { pen, colour } = brush;
    const width = atLeast(brush, 0.12, 3);
    band(brush, lighter(colour, 0.6), width, darker(colour, 0.35));
    pen.beginPath();
    for (const point of pointsAlong(brush, brush.lines, width * 6)) {
      pen.moveTo(...beside(point, -width, -width));
      pen.lineTo(...beside(point, width, width));
    }
    stroke(pen, darker(colour, 0.35), atLeast(brush, 0.03));
  },
};

/** A bright thread in a glow, strung with rings. */
export const force: Painter = {
  tier: "lines",
  line(brush) {
    const { pen, colour } = brush;
    const width = atLeast(brush, 0.06, 1.5);
    traceLines(pen, brush.lines);
    stroke(pen, faded(colour, 0.3), width * 5);
    stroke(pen, colour, width);
    pen.beginPath();
    for (const { x, y } of pointsAlong(brush, brush.lines, width * 12)) addCircle(pen, x, y, width * 2);
    stroke(pen, darker(colour, 0.2), width / 2);
  },
};

export const curtain: Painter = {
  tier: "lines",
  line(brush) {
    const { pen } = brush;
    const fold = atLeast(brush, 0.14, 3);
    pen.beginPath();
    for (const point of pointsAlong(brush, brush.lines, fold * 2)) {
      pen.moveTo(...beside(point, 0, -fold));
      pen.quadraticCurveTo(...beside(point, fold, -fold / 2), point.x, point.y);
      pen.quadraticCurveTo(...beside(point, -fold, fold / 2), ...beside(point, 0, fold));
    }
    stroke(pen, faded(PAPER, 0.6), fold * 0.9);
    stroke(pen, brush.colour, fold * 0.55);
  },
};

export const railing: Painter = {
  tier: "lines",
  line(brush) {
    const { pen, colour } = brush;
    const width = atLeast(brush, 0.06, 1.2);
    setOff(brush, width);
    stroke(pen, colour, width);
    pen.beginPath();
    for (const { x, y } of pointsAlong(brush, brush.lines, 0.5 * brush.grain)) addCircle(pen, x, y, width * 1.25);
    fill(pen, lighter(colour, 0.35));
    stroke(pen, darker(colour, 0.45), width / 2);
  },
};

export const outline: Painter = {
  tier: "lines",
  line(brush) {
    const width = atLeast(brush, brush.overPicture ? 0.05 : 0.08, 1.4);
    traceLines(brush.pen, brush.lines);
    stroke(brush.pen, faded(PAPER, 0.6), width * 1.9);
    stroke(brush.pen, darker(brush.colour, 0.15), width, [width * 3, width * 1.5]);
  },
};

/** Arrowheads on the side from which a one-way line acts, pointing at it. */
export function markOneWay(brush: LineBrush): void {
  const size = atLeast(brush, 0.15, 3.5);
  const side = brush.kind.oneWay === "right" ? 1 : -1;
  const clear = wallWidth(brush) / 2;
  const heads = pointsAlong(brush, brush.lines, size * 4.5).map((point) => [
    beside(point, side * clear),
    beside(point, side * (clear + size * 1.3), -size * 0.7),
    beside(point, side * (clear + size * 1.3), size * 0.7),
  ]);
  traceRings(brush.pen, heads);
  stroke(brush.pen, faded(PAPER, 0.8), 1.5 * brush.pixel);
  fill(brush.pen, darker(brush.colour, 0.2));
}
