// Paints a side view: the terrain in section, the two creatures, and what the eye takes in.
import { EPSILON, type Point } from "../../geometry/point.ts";
import { darker, faded, INK, lighter, mix, WHITE } from "../colour.ts";
import { drawMark } from "../overlays/lines.ts";
import { addCircle, fill, stroke, traceCircle, traceLines, traceRings } from "../pen.ts";
import { lookOfSide } from "../side-look.ts";
import { keepingState, onScreen, type Surface } from "../surface.ts";
import type { PixelRect } from "../swatch.ts";
import { type CutPiece, pairsOf, type Stretch } from "./cut.ts";
import { type Frame, frameOf, girthOf, heightOn } from "./frame.ts";
import { HIDDEN, labelSideView } from "./labels.ts";
import type { Figure, SideView } from "./section.ts";

const SKY = "#eef2f3";
const EARTH = "#cdbd9a";
const FLOOR = "#8a6a3f";
const SEEN = "#f2b600";
// In pixels.
const THINNEST_WALL = 5;
const FLOOR_THICKNESS = 4;

/** Between two rows of pixels, and by default no thinner than a wall. */
function traceBlock(
  { pen, x }: Frame,
  { from, to }: Stretch,
  top: number,
  bottom: number,
  radius = 0,
  thinnest = THINNEST_WALL,
): void {
  const [left, right] = [x(from), x(to)];
  const width = Math.max(thinnest, right - left);
  pen.beginPath();
  pen.roundRect((left + right - width) / 2, top, width, Math.max(1, bottom - top), radius);
}

function paintPiece(frame: Frame, piece: CutPiece): void {
  const { pen, y } = frame;
  const { form, kind, top, bottom } = piece;
  const { colour } = kind.definition.look;
  if (form === "clear" && (!kind.hides || kind.height === undefined)) {
    // It hides nothing, so it is only a dotted trace.
    traceBlock(frame, piece, y(top), y(bottom), 0, 0);
    stroke(pen, faded(darker(colour, 0.4), 0.7), 1, [1, 4]);
    return;
  }
  traceBlock(frame, piece, y(top), y(bottom), form === "cloud" ? 6 : 0);
  if (form === "solid") {
    fill(pen, lighter(colour, 0.15));
    stroke(pen, darker(colour, 0.5), 1);
  } else if (form === "water") fill(pen, lighter(colour, 0.5));
  else {
    fill(pen, faded(darker(colour, 0.2), form === "cloud" ? 0.4 : 0.2));
    stroke(pen, faded(darker(colour, 0.4), 0.8), 1, form === "cloud" ? [4, 3] : undefined);
  }
}

function paintTerrain(frame: Frame, { ground, floors, pieces }: SideView): void {
  const { pen, x, y, height } = frame;
  const paint = (...forms: CutPiece["form"][]): void => {
    for (const piece of pieces) if (forms.includes(piece.form)) paintPiece(frame, piece);
  };
  paint("cloud", "clear", "solid");
  const profile = ground.flatMap(({ from, to, top }) => [from, to].map((along): Point => [x(along), y(top)]));
  traceRings(pen, [[[profile[0][0], height + 4], ...profile, [profile[profile.length - 1][0], height + 4]]]);
  fill(pen, EARTH);
  stroke(pen, darker(EARTH, 0.5), 1.25);
  paint("water");
  for (const floor of floors) {
    traceBlock(frame, floor, y(floor.top), y(floor.bottom) + FLOOR_THICKNESS);
    fill(pen, FLOOR);
  }
}

/** A head on a body; or if it is short on the page, one round. A place with no height is a dot. */
function traceFigure(frame: Frame, figure: Figure): void {
  const { pen } = frame;
  const [x, top, feet, girth] = [frame.x(figure.x), frame.y(figure.top), frame.y(figure.feet), girthOf(frame, figure)];
  const head = Math.min(0.7 * girth, (feet - top) / 4.5);
  pen.beginPath();
  if (head < 2.5) pen.ellipse(x, (top + feet) / 2, girth, Math.max(3, (feet - top) / 2), 0, 0, 2 * Math.PI);
  else {
    addCircle(pen, x, top + head, head);
    pen.roundRect(x - girth, top + 2 * head, 2 * girth, feet - top - 2 * head, [0.8 * girth, 0.8 * girth, 2, 2]);
  }
}

function paintFigure(frame: Frame, figure: Figure, hidden: SideView["hidden"] = []): void {
  const { pen, y } = frame;
  const colour = figure.side === undefined ? "#8d97a3" : lookOfSide(figure.side).colour;
  const [x, girth] = [frame.x(figure.x), girthOf(frame, figure)];
  if (Math.abs(figure.clearance) > EPSILON) {
    traceLines(pen, [
      [
        [x, y(figure.feet)],
        [x, y(figure.feet - figure.clearance)],
      ],
    ]);
    stroke(pen, faded(INK, 0.55), 1, [2, 3]);
  }
  traceFigure(frame, figure);
  fill(pen, colour);
  for (const [from, to] of pairsOf(hidden)) {
    const [top, bottom] = [
      y(heightOn(figure, to)) - (to === 1 ? 4 : 0),
      y(heightOn(figure, from)) + (from === 0 ? 4 : 0),
    ];
    keepingState(pen, () => {
      pen.beginPath();
      pen.rect(x - girth, top, 2 * girth, bottom - top);
      pen.clip();
      traceFigure(frame, figure);
      fill(pen, mix(colour, WHITE, 0.85));
      pen.clip();
      pen.beginPath();
      for (let row = y(figure.top) - 4; row < bottom + 2 * girth; row += 4) {
        pen.moveTo(x - girth, row);
        pen.lineTo(x + girth, row - 2 * girth);
      }
      stroke(pen, faded(INK, 0.55), 1);
    });
  }
  traceFigure(frame, figure);
  stroke(pen, darker(colour, 0.6), 1);
}

function paintSight(frame: Frame, { observer, target, exposed, isConcealed, stop }: SideView): void {
  const { pen, x, y } = frame;
  const eye: Point = [x(0), y(observer.top)];
  // From outside the water, a line to a diver ends at the surface.
  const surface = target.clearance < 0 && observer.clearance >= 0 ? target.feet - target.clearance : -Infinity;
  const onTarget = (share: number): Point => [x(target.x), y(Math.max(surface, heightOn(target, share)))];
  for (const shares of pairsOf(exposed)) {
    const ends = shares.map(onTarget);
    traceRings(pen, [[eye, ...ends]]);
    if (!isConcealed) fill(pen, faded(SEEN, 0.3));
    traceLines(
      pen,
      ends.map((end) => [eye, end]),
    );
    if (isConcealed) stroke(pen, faded(INK, 0.6), 1.25, [3, 4]);
    else stroke(pen, darker(SEEN, 0.25), 1.25);
  }
  if (!stop) return;
  const stopped: Point = [x(stop[0]), y(stop[1])];
  traceLines(pen, [[eye, stopped]]);
  stroke(pen, darker(SEEN, 0.25), 1.5);
  traceLines(pen, [[stopped, onTarget(0.5)]]);
  stroke(pen, HIDDEN, 1.25, [3, 4]);
}

/** Paints over the whole view, or in a frame. The view's scale and offset play no part. */
export function paintSideView(
  surface: Surface,
  view: SideView,
  box: PixelRect = { ...surface.view, x: 0, y: 0 },
): void {
  const { observer, target, others, hidden, stop } = view;
  onScreen(surface, (pen) => {
    const frame = frameOf(pen, box.width, box.height, view);
    pen.translate(box.x, box.y);
    pen.beginPath();
    pen.rect(0, 0, box.width, box.height);
    fill(pen, SKY);
    pen.clip();
    paintTerrain(frame, view);
    keepingState(pen, () => {
      pen.globalAlpha = 0.45;
      for (const other of others) paintFigure(frame, other);
    });
    paintSight(frame, view);
    paintFigure(frame, observer);
    paintFigure(frame, target, hidden);
    traceCircle(pen, frame.x(0), frame.y(observer.top), 2.5);
    fill(pen, WHITE);
    stroke(pen, INK, 1);
    labelSideView(frame, view);
    if (!stop) return;
    pen.transform(0.65, 0, 0, 0.65, frame.x(stop[0]), frame.y(stop[1]));
    drawMark(pen, "blocked");
  });
}
