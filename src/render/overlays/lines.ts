// Overlays that run from place to place. Points are in the scene's unit.
import { boxHolds, circleCrossings, clamp, distanceBetween, type Point, pointAlong } from "../../geometry/point.ts";
import type { LookAnswer } from "../../referee/sight/look.ts";
import type { LineMark } from "../../referee/sight/pair.ts";
import { type Board, inSquares } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import { faded, INK, WHITE } from "../colour.ts";
import { tokenRadius } from "../creatures.ts";
import { fill, type Polyline, stroke, tagSize, traceCircle, traceLines, traceRings, writeTag } from "../pen.ts";
import { type Brush, type Pen, pinnedAt, visiblePart } from "../surface.ts";

/** The `line` of a `look` answer. */
export interface SightLine {
  readonly show: "line";
  readonly from: Point;
  readonly to: Point;
  readonly marks: readonly LineMark[];
  /** The answer's own `coverLines`, under a system that finds cover by them. */
  readonly coverLines?: readonly { readonly from: Point; readonly to: Point; readonly stopped: boolean }[] | undefined;
  readonly label?: string;
}

/** A ruling's line. Its cover lines are left out if the cover is more than they could give, as behind a low wall. */
export function sightLineOf({ rules }: Board, { line, cover, coverLines = [] }: LookAnswer): SightLine {
  const share = coverLines.filter(({ stopped }) => stopped).length / coverLines.length;
  const decide = cover === "none" || share > (rules.cover.grades[cover]?.stoppedAbove ?? Infinity);
  return { show: "line", ...line, coverLines: decide ? coverLines : [] };
}

/** An eye, where a view is from when no creature stands there. */
export interface Viewpoint {
  readonly show: "viewpoint";
  readonly at: Point;
}

/** Widths and dashes are in pixels. */
export interface LineStyle {
  readonly name: string;
  readonly colour: string;
  readonly width: number;
  readonly dash?: readonly number[];
}

export const SIGHT_STYLES: Readonly<Record<LineMark["kind"] | "open", LineStyle>> = {
  open: { name: "open line", colour: WHITE, width: 2.5 },
  conceals: { name: "concealed", colour: "#8fd3ff", width: 5, dash: [0, 8] },
  depth: { name: "sight fading", colour: "#a5e85c", width: 4.5, dash: [11, 4] },
  cover: { name: "cover", colour: "#ffb224", width: 6 },
  blocked: { name: "blocked", colour: "#ff5a4d", width: 3, dash: [4, 5] },
};

export const COVER_LINE_STYLES = {
  clear: { name: "cover line, clear", colour: "#6ee7a0", width: 1.5 },
  stopped: { name: "cover line, stopped", colour: "#ff5a4d", width: 1.5, dash: [5, 4] },
} as const satisfies Record<string, LineStyle>;

/** A line on a dark casing, which shows on any ground. `pixel` is one pixel in the pen's present units. */
export function drawCased(pen: Pen, line: Polyline, { colour, width, dash }: LineStyle, pixel: number): void {
  traceLines(pen, [line]);
  stroke(pen, faded(INK, 0.9), (width + 2.5) * pixel);
  stroke(
    pen,
    colour,
    width * pixel,
    dash?.map((length) => length * pixel),
  );
}

/** At the pen's origin, in pixels: a cross where a line is stopped, a shield for cover, else a ring. */
export function drawMark(pen: Pen, kind: LineMark["kind"]): void {
  const { colour } = SIGHT_STYLES[kind];
  if (kind === "blocked")
    traceLines(pen, [
      [
        [-6, -6],
        [6, 6],
      ],
      [
        [-6, 6],
        [6, -6],
      ],
    ]);
  else if (kind === "cover")
    traceRings(pen, [
      [
        [0, -7],
        [6, -5],
        [5.5, 2],
        [0, 8],
        [-5.5, 2],
        [-6, -5],
      ],
    ]);
  else traceCircle(pen, 0, 0, 5);
  stroke(pen, INK, kind === "cover" ? 3.5 : 6.5);
  if (kind === "cover") fill(pen, colour);
  else stroke(pen, colour, 3);
}

/** Whether a mark is shown by a sign at one point, rather than only as a stretch of the line. */
export const hasSign = ({ from, to, kind }: LineMark): boolean => from === to || kind === "blocked";

export function arrowhead(brush: Brush, from: Point, to: Point, colour: string): void {
  const { pen } = brush;
  pinnedAt(brush, to, () => {
    pen.rotate(Math.atan2(to[1] - from[1], to[0] - from[0]));
    traceRings(pen, [
      [
        [4, 0],
        [-11, 7.5],
        [-7.5, 0],
        [-11, -7.5],
      ],
    ]);
    stroke(pen, INK, 2.5);
    fill(pen, colour);
  });
}

const LABEL_SIZE = 13;

/** A tag above a point, kept on the map and on the screen. */
export function labelAbove(brush: Brush, [x, y]: Point, label: string, clearance = 12): void {
  const { pen, pixel, board, window } = brush;
  const [width, height] = tagSize(pen, label, LABEL_SIZE).map((side) => (side / 2 + 2) * pixel);
  const lift = height + clearance * pixel;
  const across = Math.max(
    Math.max(0, window.left) + width,
    Math.min(x, Math.min(board.bounds.right, window.right) - width),
  );
  const fitsAbove = y - lift - height >= Math.max(0, window.top);
  pinnedAt(brush, [across, fitsAbove ? y - lift : y + lift], () => writeTag(pen, label, 0, 0, LABEL_SIZE));
}

/** Beside a ring, on the first side that is in view and covers no token. `radius` is in pixels. */
export function labelRing(
  brush: Brush,
  [x, y]: Point,
  radius: number,
  label: string,
  tokens: readonly Creature[],
): void {
  const { pen, pixel, board } = brush;
  const shown = visiblePart(brush, board.bounds);
  if (!boxHolds(shown, x, y)) return;
  const [width, height] = tagSize(pen, label, LABEL_SIZE).map((side) => (side / 2 + 2) * pixel);
  const [aside, lift] = [width + radius * pixel, height + radius * pixel];
  const across = clamp(x, shown.left + width, shown.right - width);
  const sides: Point[] = [
    [across, y - lift],
    [across, y + lift],
    [x + aside, y],
    [x - aside, y],
  ];
  const place = sides.find(([x, y]) => {
    const box = { left: x - width, right: x + width, top: y - height, bottom: y + height };
    const fits = boxHolds(shown, box.left, box.top, pixel) && boxHolds(shown, box.right, box.bottom, pixel);
    return fits && !tokens.some(({ at, size }) => boxHolds(box, ...at, 0.8 * tokenRadius(brush, size) * pixel));
  });
  if (place) pinnedAt(brush, place, () => writeTag(pen, label, 0, 0, LABEL_SIZE));
}

/** How far from a point, towards another, the token that it lies on ends: a share of the way. */
export function clearOfToken(brush: Brush, creatures: readonly Creature[], point: Point, towards: Point): number {
  const shares = creatures.map(({ at, size }) => {
    const radius = (tokenRadius(brush, size) + 2) * brush.pixel;
    return distanceBetween(at, point) <= radius ? (circleCrossings(point, towards, at, radius)?.[1] ?? 0) : 0;
  });
  return shares.reduce((most, share) => Math.max(most, share), 0);
}

/** In pixels along the line. */
const MARK_ROOM = 18;

/** Runs from rim to rim of the tokens at its ends. Marks that would fall on those, or on each other, move along it. */
export function paintSightLine(
  brush: Brush,
  { marks, coverLines = [], label, ...ends }: SightLine,
  creatures: readonly Creature[],
): void {
  const { pen, pixel, board } = brush;
  const [from, to] = [inSquares(board, ends.from), inSquares(board, ends.to)];
  for (const line of coverLines) {
    const style = COVER_LINE_STYLES[line.stopped ? "stopped" : "clear"];
    const [start, end] = [inSquares(board, line.from), inSquares(board, line.to)];
    // A line by itself runs between the centres, where it would cross the tokens' faces.
    const rim = (one: Point, other: Point): Point =>
      coverLines.length > 1 ? one : pointAlong(one, other, clearOfToken(brush, creatures, one, other));
    drawCased(pen, [rim(start, end), rim(end, start)], style, pixel);
    traceCircle(pen, ...rim(end, start), 3.5 * pixel);
    stroke(pen, INK, 2.5 * pixel);
    fill(pen, style.colour);
  }
  const room = (MARK_ROOM * pixel) / Math.max(pixel, distanceBetween(from, to));
  const rims = [clearOfToken(brush, creatures, from, to), 1 - clearOfToken(brush, creatures, to, from)];
  const [first, last] = rims[1] - rims[0] > room ? rims : [0, 1];
  const at = (share: number): Point => pointAlong(from, to, clamp(share, first, last));
  const stretch = (start: number, end: number, style: LineStyle): void => {
    const head = last - Math.min(room / 3, last - first);
    if (Math.max(start, first) < Math.min(end, head))
      drawCased(pen, [at(start), at(Math.min(end, head))], style, pixel);
  };
  const blocks = marks.filter(({ kind }) => kind === "blocked");
  const stop = Math.min(1, ...blocks.map((mark) => mark.from));
  stretch(0, stop, SIGHT_STYLES.open);
  stretch(stop, 1, SIGHT_STYLES.blocked);
  for (const mark of marks)
    if (mark.kind !== "blocked") stretch(mark.from, Math.min(mark.to, stop), SIGHT_STYLES[mark.kind]);
  arrowhead(brush, from, at(last - room / 4), SIGHT_STYLES[blocks.length > 0 ? "blocked" : "open"].colour);
  let free = last - room * 1.4;
  for (const mark of marks.filter(hasSign).sort((a, b) => b.from - a.from)) {
    const share = Math.min(mark.from, free);
    pinnedAt(brush, at(share), () => drawMark(pen, mark.kind));
    free = share - room;
  }
  if (label) labelAbove(brush, at(0.5), label);
}

export function paintViewpoint(brush: Brush, { at }: Viewpoint): void {
  const { pen } = brush;
  pinnedAt(brush, inSquares(brush.board, at), () => {
    pen.beginPath();
    pen.moveTo(-13, 0);
    pen.quadraticCurveTo(0, -15, 13, 0);
    pen.quadraticCurveTo(0, 15, -13, 0);
    stroke(pen, INK, 3.5);
    fill(pen, WHITE);
    traceCircle(pen, 0, 0, 5);
    fill(pen, INK);
  });
}
