// The words on a side view. Each takes the first of its places that is free, and is left out if none is.
import { type Box, boxesMeet, clamp, EPSILON, type Point } from "../../geometry/point.ts";
import { shareHidden } from "../../referee/sight/height-shadows.ts";
import { partInPercent } from "../../referee/sight/pair.ts";
import { hangs } from "../../scene/bands.ts";
import { describeLength } from "../../scene/units.ts";
import { faded, INK, PAPER } from "../colour.ts";
import { fill, fitted, widthOf, write } from "../pen.ts";
import { describeElevation } from "../textures/relief.ts";
import type { CutPiece } from "./cut.ts";
import { type Frame, girthOf, heightOn } from "./frame.ts";
import type { SideView } from "./section.ts";

export const HIDDEN = "#c62f28";
const SOFT_INK = "#4d463c";

/** A point, and which way from it the words lie: -1, 0 or 1 across and down. */
type Anchor = readonly [...Point, across: number, down: number];

interface Label {
  readonly lines: readonly string[];
  readonly anchors: readonly Anchor[];
  readonly colour?: string;
  readonly bold?: boolean;
}

function hiddenLabel(frame: Frame, { target, hidden }: SideView): Label[] {
  if (hidden.length === 0) return [];
  const share = shareHidden(hidden);
  const [x, y] = [
    frame.x(target.x) + girthOf(frame, target) + 3,
    frame.y(heightOn(target, (hidden[0] + hidden[1]) / 2)),
  ];
  const lines = [share === 1 ? "all" : partInPercent(share), "hidden"];
  return [{ lines, anchors: [[x, y, 1, 0]], colour: HIDDEN, bold: true }];
}

function figureLabels(frame: Frame, { observer, target, board }: SideView): Label[] {
  const names = [observer, target].map((figure): Label => {
    const [x, top, feet, girth] = [
      frame.x(figure.x),
      frame.y(figure.top),
      frame.y(figure.feet),
      girthOf(frame, figure),
    ];
    const anchors: Anchor[] = [
      [x, top - 2, 0, -1],
      [x - girth - 3, top, -1, 0],
      [x, feet + 2, 0, 1],
      [x + girth + 3, top, 1, 0],
    ];
    return { lines: [figure.name], anchors, colour: INK, bold: true };
  });
  const altitudes = [observer, target].flatMap(({ x, feet, clearance }): Label | [] => {
    if (Math.abs(clearance) <= EPSILON) return [];
    const anchors = [0.5, 0.75, 0.25, 1.2].flatMap((share) =>
      [1, -1].map((side): Anchor => [frame.x(x) + 3 * side, frame.y(feet - clearance * share), side, 0]),
    );
    return { lines: [describeLength(Math.abs(clearance), board.unit)], anchors };
  });
  return [...names, ...altitudes];
}

function pieceLabel(frame: Frame, { board, target }: SideView, { kind, from, to, top, bottom }: CutPiece): Label {
  const length = (squares: number): string => describeLength(squares, board.unit);
  const foot = kind.level?.elevation ?? 0;
  const [start, end] = [kind.bottom - foot, kind.top - foot].map(length);
  const band = kind.height === undefined ? `from ${start}` : `${Number.parseFloat(start)}–${end}`;
  const height = hangs(kind) ? band : kind.height === undefined ? "" : end;
  const [left, right] = [frame.x(Math.max(0, from)), frame.x(Math.min(target.x, to))];
  const [x, y, under] = [(left + right) / 2, Math.max(0, frame.y(top)), frame.y(bottom)];
  const middle = (y + Math.min(under, frame.height)) / 2;
  return {
    lines: [`${kind.name} ${height}`.trim()],
    anchors: [
      [x, y - 2, 0, -1],
      [left - 5, middle, -1, 0],
      [right + 5, middle, 1, 0],
      [x, under + 3, 0, 1],
      [x, middle, 0, 0],
    ],
  };
}

/** The levels' names, and the heights of floors and ground. */
function groundLabels(frame: Frame, { board, level, ground, floors, target }: SideView): Label[] {
  const over = (height: number): string => (height === 0 ? "" : describeElevation(height, board.unit));
  const named = [...floors, ...ground.map((stretch) => ({ ...stretch, level }))].map(
    ({ from, to, top, level: own }) => {
      const name = board.levels.length > 1 && top === own.elevation ? own.name : "";
      return { from, to, top, text: `${name} ${over(top)}`.trim() };
    },
  );
  return [...new Set(named.map(({ text }) => text))].filter(Boolean).map((text) => {
    const anchors = named
      .filter((each) => each.text === text && each.to >= 0 && each.from <= target.x)
      .flatMap(({ from, to, top }): Anchor[] => {
        const [left, right, y] = [Math.max(0, frame.x(from)), Math.min(frame.width, frame.x(to)), frame.y(top)];
        const places = [
          [left + 4, 1],
          [right - 4, -1],
          [(left + right) / 2, 0],
        ];
        return y < 0 || y > frame.height ? [] : places.map(([x, across]) => [x, y + 4, across, 1]);
      });
    return { lines: [text], anchors };
  });
}

export function labelSideView(frame: Frame, view: SideView): void {
  const { pen, width, height, size } = frame;
  const { observer, target, met, stop } = view;
  const taken = [observer, target].map((figure): Box => {
    const [x, girth] = [frame.x(figure.x), girthOf(frame, figure)];
    return { left: x - girth, right: x + girth, top: frame.y(figure.top), bottom: frame.y(figure.feet) };
  });
  if (stop) {
    const [x, y] = [frame.x(stop[0]), frame.y(stop[1])];
    taken.push({ left: x - 4, right: x + 4, top: y - 4, bottom: y + 4 });
  }
  const named = met
    .toSorted((a, b) => Number(b.form === "solid") - Number(a.form === "solid"))
    .filter(({ kind }, i, all) => all.findIndex((other) => other.kind === kind) === i);
  const labels = [
    ...hiddenLabel(frame, view),
    ...figureLabels(frame, view),
    ...named.filter(({ form }) => form !== "clear").map((piece) => pieceLabel(frame, view, piece)),
    ...groundLabels(frame, view),
    ...named.filter(({ form }) => form === "clear").map((piece) => pieceLabel(frame, view, piece)),
  ];
  for (const { lines, anchors, colour = SOFT_INK, bold = false } of labels) {
    const lettering = { size, bold, colour, halo: faded(PAPER, 0.85), widest: 0.45 * width };
    const wide = Math.max(...lines.map((line) => widthOf(pen, fitted(pen, line, lettering), lettering)));
    const high = size * lines.length;
    const box = anchors
      .map(([x, y, across, down]): Box => {
        const left = clamp(x + ((across - 1) * wide) / 2, 3, width - wide - 3);
        const top = clamp(y + ((down - 1) * high) / 2, 2, height - high - 2);
        return { left, top, right: left + wide, bottom: top + high };
      })
      .find((box) => !taken.some((other) => boxesMeet(box, other)));
    if (!box) continue;
    taken.push({ ...box, left: box.left - size / 2, right: box.right + size / 2 });
    if (colour === HIDDEN) {
      pen.beginPath();
      pen.roundRect(box.left - 2, box.top - 1, wide + 4, high + 2, 3);
      fill(pen, faded(PAPER, 0.9));
    }
    for (const [i, line] of lines.entries())
      write(pen, line, box.left + wide / 2, box.top + (i + 0.5) * size, lettering);
  }
}
