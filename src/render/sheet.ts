// The map as a finished page: a title, labelled edges, a scale and a legend.

import type { Scene } from "../scene/scene.ts";
import { cellOf } from "../scene/space/drawing.ts";
import { labelOf } from "../scene/space/labels.ts";
import type { Tiling } from "../scene/space/tiling.ts";
import { describeLength } from "../scene/units.ts";
import { faded, INK, PAPER } from "./colour.ts";
import { type LegendEntry, legendOf } from "./legend.ts";
import { fill, stroke, traceLines, widthOf, write } from "./pen.ts";
import { type PaintOptions, paintScene } from "./scene.ts";
import { paintSideView } from "./side-view/paint.ts";
import type { SideView } from "./side-view/section.ts";
import { type Offscreen, onScreen, type Pen, type Surface } from "./surface.ts";
import type { PixelRect } from "./swatch.ts";

export interface SheetOptions extends PaintOptions {
  /** Pixels to a square. */
  readonly zoom: number;
  readonly title?: string;
  /** Lines under the title. */
  readonly captions?: readonly string[];
  /** Goes under the map. */
  readonly sideView?: SideView | undefined;
  /** The map alone, edge to edge. */
  readonly bare?: boolean;
}

const SOFT_INK = "#6b6255";
// In pixels.
const MARGIN = 40;
const CAPTION_LINE = 20;
const NARROWEST = 560;
const SWATCH = { width: 40, height: 28, gap: 7 };
const LEGEND_TEXT = { size: 13.5, align: "left", widest: 190 } as const;
const SIDE_VIEW = { width: 720, height: 220, gap: 18 };
const MOST_ENTRIES = 80;

/** The least of 1, 2, 5, 10, 20… that is no less than this. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((step) => step * power >= least) ?? 10);
}

const EDGE_TEXT = { size: 12, colour: SOFT_INK };

/** Along one edge of the map: the first name's place and the way from each to the next, in pixels. */
interface EdgeScale {
  readonly first: number;
  readonly pitch: number;
  /** Every so many places have a name, from the place `from`. */
  readonly from: number;
  readonly every: number;
  readonly firstTick: number;
  readonly tick: number;
  nameOf(place: number): string;
}

/** The letters or numbers of the cells along an edge. Those of hexes lie half a cell further along on some edges. */
function cellScale(pen: Pen, cells: Tiling, zoom: number, axis: number, far: boolean): EdgeScale {
  const placeOf = (n: number): number =>
    zoom *
    cells.centreOf(axis === 0 ? cellOf(n, far ? cells.rows - 1 : 0) : cellOf(far ? cells.columns - 1 : 0, n))[axis];
  const [first, pitch] = [placeOf(0), placeOf(1) - placeOf(0)];
  const every = roundStep(Math.max(1, (widthOf(pen, labelOf(cells.columns - 1, 0), EDGE_TEXT) + 2) / pitch));
  const nameOf = (n: number): string => (axis === 0 ? labelOf(n, 0).slice(0, -1) : String(n + 1));
  return { first, pitch, from: axis === 0 ? 0 : every - 1, every, firstTick: first - pitch / 2, tick: pitch, nameOf };
}

/** `pitch` is the pixels in one of the scene's unit. */
function rulerScale(pitch: number): EdgeScale {
  const every = roundStep(30 / pitch);
  const tick = (pitch * every) / (Number(every.toExponential()[0]) === 5 ? 5 : 2);
  return { first: 0, pitch, from: 0, every, firstTick: 0, tick, nameOf: (n) => String(Number(n.toFixed(6))) };
}

/** The cells' letters and numbers, or where places have no such names, a ruler in the scene's unit. */
function labelEdges(pen: Pen, { board }: Scene, map: PixelRect, zoom: number): void {
  const isNamed = board.space.labelOf({ at: [0, 0], size: 0 }) !== undefined;
  for (const axis of [0, 1]) {
    const extent = (axis === 0 ? map.width : map.height) + 0.5;
    for (const far of [false, true]) {
      const at = (along: number, out: number): [number, number] =>
        axis === 0
          ? [map.x + along, far ? map.y + map.height + out : map.y - out]
          : [far ? map.x + map.width + out : map.x - out, map.y + along];
      const { first, pitch, from, every, firstTick, tick, nameOf } = isNamed
        ? cellScale(pen, board.space.cells, zoom, axis, far)
        : rulerScale(zoom / board.scale);
      const count = isNamed ? [board.space.cells.columns, board.space.cells.rows][axis] : Infinity;
      for (let n = from; n < count && first + n * pitch <= extent; n += every)
        write(pen, nameOf(n), ...at(first + n * pitch, axis === 0 ? 15 : 19), EDGE_TEXT);
      if (tick < 4) continue;
      const ticks = Array.from({ length: Math.floor((extent - firstTick) / tick) + 1 }, (_, i) => firstTick + i * tick);
      traceLines(
        pen,
        ticks.map((along) => [at(along, 0), at(along, 5)]),
      );
      stroke(pen, SOFT_INK, 1);
    }
  }
}

/** A chequered bar that ends at `right`. Gives its left end. */
function drawScale(pen: Pen, { board }: Scene, zoom: number, right: number, y: number): number {
  const { cell } = board.space.cells;
  const block = cell * roundStep(Math.max(22 / (cell * zoom), 0.1));
  const [blocks, width] = [block * zoom > 60 ? 2 : 4, block * zoom];
  const left = right - blocks * width;
  for (let i = 0; i < blocks; i++) {
    pen.beginPath();
    pen.rect(left + i * width, y + 4, width, 6);
    fill(pen, i % 2 === 0 ? INK : PAPER);
    stroke(pen, INK, 1);
  }
  write(pen, "0", left, y - 6, { size: 12, align: "left" });
  write(pen, describeLength(blocks * block, board.unit), right, y - 6, { size: 12, align: "right" });
  return left;
}

/** Sets entries in rows, from the origin. */
function flowLegend(pen: Pen, entries: readonly LegendEntry[], width: number): PixelRect[] {
  let [x, y] = [0, 0];
  return entries.map(({ name }) => {
    const whole = SWATCH.width + SWATCH.gap + Math.min(LEGEND_TEXT.widest, widthOf(pen, name, LEGEND_TEXT));
    if (x > 0 && x + whole > width) [x, y] = [0, y + SWATCH.height + SWATCH.gap];
    const frame = { x, y, width: SWATCH.width, height: SWATCH.height };
    x += Math.ceil(whole) + 20;
    return frame;
  });
}

/** Makes a canvas of the right size and paints the page on it. */
export function paintSheet<Page extends Offscreen>(
  makeCanvas: (width: number, height: number) => Page,
  scene: Scene,
  options: SheetOptions,
): Page {
  const { zoom, title = scene.data.name ?? "", captions = [], sideView, bare } = options;
  const { bounds, scale } = scene.board;
  const [mapWidth, mapHeight] = [bounds.right, bounds.bottom].map((side) => Math.max(1, Math.round(side * zoom)));
  const open = (width: number, height: number, map: PixelRect, pixelRatio: number): [Page, Surface] => {
    const page = makeCanvas(Math.ceil(width * pixelRatio), Math.ceil(height * pixelRatio));
    const view = { scale: zoom / scale / pixelRatio, x: map.x, y: map.y, width, height, pixelRatio };
    return [page, { context: page.getContext("2d") as Pen, view, makeCanvas }];
  };
  if (bare) {
    const [page, surface] = open(mapWidth, mapHeight, { x: 0, y: 0, width: mapWidth, height: mapHeight }, 1);
    paintScene(surface, scene, options);
    return page;
  }

  // A large page is seen scaled down, so its lettering grows with it.
  const ratio = Math.max(1, mapWidth / 1700);
  const width = Math.max(NARROWEST, mapWidth / ratio + 2 * MARGIN);
  const map = {
    x: (width - mapWidth / ratio) / 2,
    y: 78 + captions.length * CAPTION_LINE,
    width: mapWidth / ratio,
    height: mapHeight / ratio,
  };
  const entries = legendOf(scene, options).slice(0, MOST_ENTRIES);
  const frames = flowLegend(makeCanvas(1, 1).getContext("2d") as Pen, entries, width - 2 * MARGIN);
  const across = Math.min(SIDE_VIEW.width, width - 2 * MARGIN);
  const section = { x: (width - across) / 2, y: map.y + map.height + MARGIN, width: across, height: SIDE_VIEW.height };
  const legendTop = section.y + (sideView ? section.height + SIDE_VIEW.gap : 0);
  const height = legendTop + (frames.length > 0 ? frames[frames.length - 1].y + SWATCH.height + 22 : 0);
  const [page, surface] = open(width, height, map, ratio);
  onScreen(surface, (pen) => {
    pen.fillStyle = PAPER;
    pen.fillRect(0, 0, width + 1, height + 1);
    const room = drawScale(pen, scene, zoom / ratio, width - MARGIN, 28) - MARGIN - 20;
    write(pen, title, MARGIN, 29, { size: 22, bold: true, align: "left", widest: room });
    captions.forEach((caption, i) => {
      write(pen, caption, MARGIN, 55 + i * CAPTION_LINE, { size: 15, align: "left", widest: width - 2 * MARGIN });
    });
    labelEdges(pen, scene, map, zoom / ratio);
    pen.strokeStyle = faded(INK, 0.9);
    pen.lineWidth = 3;
    pen.strokeRect(map.x, map.y, map.width, map.height);
    if (sideView) pen.strokeRect(section.x, section.y, section.width, section.height);
  });
  if (sideView) paintSideView(surface, sideView, section);
  paintScene(surface, scene, options);
  entries.forEach(({ name, paint }, i) => {
    const frame = { ...frames[i], x: frames[i].x + MARGIN, y: frames[i].y + legendTop };
    paint(surface, frame);
    onScreen(surface, (pen) =>
      write(pen, name, frame.x + frame.width + SWATCH.gap, frame.y + frame.height / 2, LEGEND_TEXT),
    );
  });
  return page;
}
