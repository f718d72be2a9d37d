// Walls, and all that is set in or stands in for them.
import { clamp, distanceBetween, type Point, pointAlong } from "../../geometry/point.ts";
import { darker, faded, INK, lighter, mix, PAPER, SHADOW, WHITE } from "../colour.ts";
import { addCircle, fill, type Line, stroke, traceCircle, traceLines, traceRings, write } from "../pen.ts";
import { keepingState, pinnedAt } from "../surface.ts";
import { courses } from "./built.ts";
import { atLeast, type Coat, type LineCoat, type Painter } from "./coat.ts";
import { beside, postsAlong, traceTicks } from "./motifs.ts";
import { castShadow, rim, wash } from "./washes.ts";

/** In squares. Over artwork a wall is only traced. */
const wallWidth = (coat: Coat): number => (coat.overPicture ? atLeast(coat, 0.06, 1.5) : atLeast(coat, 0.2, 1.8));

const isLow = ({ kind }: Coat): boolean => kind.hides?.height !== undefined;
const lowStone = (colour: string): string => mix(colour, "#d9d2c2", 0.72);

/** A shadow on bare ground, or over artwork a pale casing. Leaves the lines traced. */
function setOff(coat: LineCoat, width: number): void {
  const { pen, lines, overPicture, pixel } = coat;
  if (!overPicture) {
    traceLines(pen, lines, width * 0.35, width * 0.35);
    stroke(pen, SHADOW, width * 1.1);
  }
  traceLines(pen, lines);
  if (overPicture) stroke(pen, faded(PAPER, 0.75), width + 2 * pixel);
}

/** A band with a dark line down each side. */
function band(coat: LineCoat, colour: string, width: number, edge = INK): void {
  traceLines(coat.pen, coat.lines);
  stroke(coat.pen, edge, width);
  stroke(coat.pen, colour, Math.max(width / 2, width - 2 * atLeast(coat, 0.03)));
}

export const wall: Painter = {
  tier: "lines",
  area(coat) {
    const low = isLow(coat);
    castShadow(coat, low ? 0.08 : 0.16);
    wash(coat, 1, low ? lowStone(coat.colour) : coat.colour);
    courses(coat, faded(low ? coat.colour : lighter(coat.colour, 0.3), 0.55));
    rim(coat, darker(coat.colour, 0.4), 0.05);
  },
  line(coat) {
    const { pen, colour } = coat;
    const width = isLow(coat) ? atLeast(coat, 0.24, 4) : wallWidth(coat);
    setOff(coat, width);
    if (!isLow(coat)) return stroke(pen, colour, width);
    band(coat, lowStone(colour), width, colour);
    traceTicks(pen, postsAlong(coat, coat.lines, width * 1.3), -width * 0.4, () => width * 0.4);
    stroke(pen, colour, atLeast(coat, 0.03));
  },
};

function jambs({ pen, lines }: LineCoat, width: number): void {
  pen.beginPath();
  for (const line of lines) for (const [x, y] of [line[0], line[line.length - 1]]) addCircle(pen, x, y, width * 0.48);
  fill(pen, INK);
}

const doorWidth = (coat: Coat): number => atLeast(coat, coat.overPicture ? 0.14 : 0.26, 4);

/** The leaf stands ajar, and the doorway is only dotted. */
export function openDoor(coat: LineCoat): void {
  const { pen, colour } = coat;
  const width = doorWidth(coat);
  const leaves = coat.lines.map((line): Line => {
    const [[x, y], end] = [line[0], line[line.length - 1]];
    const length = Math.min(1.2, distanceBetween(line[0], end) * 0.9);
    const shut = Math.atan2(end[1] - y, end[0] - x);
    const swing = 1.2;
    pen.beginPath();
    pen.arc(x, y, length, shut, shut + swing);
    stroke(pen, faded(darker(colour, 0.3), 0.8), atLeast(coat, 0.025));
    return [line[0], [x + length * Math.cos(shut + swing), y + length * Math.sin(shut + swing)]];
  });
  traceLines(pen, coat.lines);
  stroke(pen, colour, width * 0.3, [0, width * 0.7]);
  band({ ...coat, lines: leaves }, lighter(colour, 0.15), width * 0.65);
}

function middleOf(line: Line): Point {
  const i = (line.length - 1) >> 1;
  return pointAlong(line[i], line[i + 1], line.length % 2 === 0 ? 0.5 : 0);
}

/** A padlock on a locked door, and the map-makers' S on a secret one. */
function doorBadges(coat: LineCoat): void {
  const { pen, kind, pixel } = coat;
  const badges = [kind.opening?.isSecret && "secret", kind.opening?.isLocked && "locked"].filter(Boolean);
  const radius = clamp(0.22 / pixel, 4.5, 12);
  for (const line of coat.lines) {
    pinnedAt(coat, middleOf(line), () => {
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
export function markOpening(coat: LineCoat): void {
  jambs(coat, doorWidth(coat));
  doorBadges(coat);
}

export const door: Painter = {
  tier: "openings",
  line(coat) {
    const { pen, colour, kind } = coat;
    const width = doorWidth(coat);
    const isBarred = kind.opening !== undefined && !kind.hides;
    keepingState(pen, () => {
      pen.lineCap = "butt";
      setOff(coat, width);
      band(coat, isBarred ? PAPER : colour, width);
    });
    if (isBarred) {
      pen.beginPath();
      for (const { x, y } of postsAlong(coat, coat.lines, width * 0.75)) addCircle(pen, x, y, width * 0.2);
      fill(pen, INK);
    }
    if (!kind.opening) jambs(coat, width);
  },
};

export const window: Painter = {
  tier: "openings",
  line(coat) {
    const width = atLeast(coat, coat.overPicture ? 0.14 : 0.22, 3.5);
    coat.pen.lineCap = "butt";
    band(coat, lighter(coat.colour, 0.3), width);
    stroke(coat.pen, darker(coat.colour, 0.45), atLeast(coat, 0.025, 0.6));
    traceTicks(coat.pen, postsAlong(coat, coat.lines, 0.5 * coat.grain), -width / 2, () => width / 2);
    stroke(coat.pen, INK, atLeast(coat, 0.03, 0.6));
  },
};

/** A thin pane, with slanting glints. */
export const glass: Painter = {
  tier: "lines",
  line(coat) {
    const { pen, colour } = coat;
    const width = atLeast(coat, 0.12, 3);
    band(coat, lighter(colour, 0.6), width, darker(colour, 0.35));
    pen.beginPath();
    for (const post of postsAlong(coat, coat.lines, width * 6)) {
      pen.moveTo(...beside(post, -width, -width));
      pen.lineTo(...beside(post, width, width));
    }
    stroke(pen, darker(colour, 0.35), atLeast(coat, 0.03));
  },
};

/** A bright thread in a glow, strung with rings. */
export const force: Painter = {
  tier: "lines",
  line(coat) {
    const { pen, colour } = coat;
    const width = atLeast(coat, 0.06, 1.5);
    traceLines(pen, coat.lines);
    stroke(pen, faded(colour, 0.3), width * 5);
    stroke(pen, colour, width);
    pen.beginPath();
    for (const { x, y } of postsAlong(coat, coat.lines, width * 12)) addCircle(pen, x, y, width * 2);
    stroke(pen, darker(colour, 0.2), width / 2);
  },
};

export const curtain: Painter = {
  tier: "lines",
  line(coat) {
    const { pen } = coat;
    const fold = atLeast(coat, 0.14, 3);
    pen.beginPath();
    for (const post of postsAlong(coat, coat.lines, fold * 2)) {
      pen.moveTo(...beside(post, 0, -fold));
      pen.quadraticCurveTo(...beside(post, fold, -fold / 2), post.x, post.y);
      pen.quadraticCurveTo(...beside(post, -fold, fold / 2), ...beside(post, 0, fold));
    }
    stroke(pen, faded(PAPER, 0.6), fold * 0.9);
    stroke(pen, coat.colour, fold * 0.55);
  },
};

export const railing: Painter = {
  tier: "lines",
  line(coat) {
    const { pen, colour } = coat;
    const width = atLeast(coat, 0.06, 1.2);
    setOff(coat, width);
    stroke(pen, colour, width);
    pen.beginPath();
    for (const { x, y } of postsAlong(coat, coat.lines, 0.5 * coat.grain)) addCircle(pen, x, y, width * 1.25);
    fill(pen, lighter(colour, 0.35));
    stroke(pen, darker(colour, 0.45), width / 2);
  },
};

export const outline: Painter = {
  tier: "lines",
  line(coat) {
    const width = atLeast(coat, coat.overPicture ? 0.05 : 0.08, 1.4);
    traceLines(coat.pen, coat.lines);
    stroke(coat.pen, faded(PAPER, 0.6), width * 1.9);
    stroke(coat.pen, darker(coat.colour, 0.15), width, [width * 3, width * 1.5]);
  },
};

/** Arrowheads on the side from which a one-way line acts, pointing at it. */
export function markOneWay(coat: LineCoat): void {
  const size = atLeast(coat, 0.15, 3.5);
  const side = coat.kind.oneWay === "right" ? 1 : -1;
  const clear = wallWidth(coat) / 2;
  const heads = postsAlong(coat, coat.lines, size * 4.5).map((post) => [
    beside(post, side * clear),
    beside(post, side * (clear + size * 1.3), -size * 0.7),
    beside(post, side * (clear + size * 1.3), size * 0.7),
  ]);
  traceRings(coat.pen, heads);
  stroke(coat.pen, faded(PAPER, 0.8), 1.5 * coat.pixel);
  fill(coat.pen, darker(coat.colour, 0.2));
}
