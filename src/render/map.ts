// The still layer: picture or bare ground, terrain, grid and barriers.
import { cornersOf } from "../geometry/point.ts";
import type { Level } from "../scene/levels.ts";
import { pictureOn } from "../scene/picture.ts";
import type { Scene } from "../scene/scene.ts";
import { gridLinesIn, sideOf } from "../scene/space/drawing.ts";
import { onLevel } from "../scene/storeys.ts";
import { faded, INK, WHITE } from "./colour.ts";
import { labelHeights, outlineOverhead, paintOverhead } from "./heights.ts";
import { clipToOpenings, floorEdges, type LevelOptions, levelShown } from "./levels.ts";
import { fill, stroke, traceLines, traceRings } from "./pen.ts";
import {
  type Brush,
  clipToMap,
  drawable,
  keepingState,
  onMap,
  type Picture,
  type Surface,
  visiblePart,
} from "./surface.ts";
import { paintTiers } from "./terrain.ts";
import { closed } from "./textures/motifs.ts";
import { fillClouds } from "./textures/washes.ts";

/** A level's picture, decoded; or what paints it, where it comes in parts. */
export type MapPicture = Picture | ((brush: Brush) => void);

export interface MapOptions extends LevelOptions {
  /** That of the level shown. */
  readonly picture?: MapPicture | undefined;
  /** Those of the levels that show below it. */
  readonly picturesBelow?: ((level: Level) => MapPicture | undefined) | undefined;
  /** False leaves out the grid. */
  readonly grid?: boolean;
  /** False leaves out terrain and walls where there is a picture, which shows them already. */
  readonly tracing?: boolean;
  /** False paints what players would see: secret doors as walls, and no hidden hazards or creatures. */
  readonly secrets?: boolean;
}

export const GROUND = "#e6ddc4";

function paintGround(brush: Brush, scene: Scene, level: Level, picture: MapOptions["picture"]): void {
  const { data, board } = scene;
  const { pen } = brush;
  traceRings(pen, [cornersOf(visiblePart(brush, board.bounds, 1))]);
  fill(pen, picture ? INK : GROUND);
  if (typeof picture === "function") picture(brush);
  else if (picture) {
    const [x, y, width, height] = (pictureOn(scene, level)?.rect ?? [0, 0, ...data.size]).map(
      (length) => length / board.scale,
    );
    pen.imageSmoothingQuality = "high";
    pen.drawImage(drawable(picture), x, y, width, height);
  } else fillClouds(brush, "#9c8a5e", 0.16, 23);
}

/** In pixels: a grid of shorter sides than this would only grey the map. */
const FINEST_GRID = 6;
/** In pixels: along shorter sides the pale casing would not show. */
const FINEST_CASED = 14;

export function paintGrid(brush: Brush, overPicture: boolean): void {
  const { pen, pixel, board } = brush;
  const { cells } = board.space;
  const side = sideOf(cells);
  if (side < FINEST_GRID * pixel) return;
  const strength = Math.min(1, cells.cell / pixel / 28);
  traceLines(pen, gridLinesIn(board.space, visiblePart(brush, board.bounds)));
  keepingState(pen, () => {
    // Round ends and wide lines are slow on many thousands of short sides.
    Object.assign(pen, { lineCap: "butt", lineJoin: "bevel" });
    if (side >= FINEST_CASED * pixel) stroke(pen, faded(WHITE, (overPicture ? 0.05 : 0.07) * strength), 2.5 * pixel);
    stroke(pen, faded(INK, 0.24 * strength), pixel);
  });
}

/** In squares: a wall along the map's edge keeps its whole thickness. */
const WALL_MARGIN = 0.15;

const DEPTH = "#141a2b";
/** In squares: how far a floor's shadow reaches from its edge. */
const EDGE_SHADOW = 0.4;

/** What lies below, dimmed, where a level has no floor. */
function paintBelow(brush: Brush, scene: Scene, level: Level, options: MapOptions): void {
  const { pen, pixel } = brush;
  const edges = floorEdges(scene, level);
  if (!edges) return;
  keepingState(pen, () => {
    const below = clipToOpenings(brush, scene, level);
    if (below) paintLevel(brush, scene, below, { ...options, picture: options.picturesBelow?.(below) });
    traceRings(pen, [cornersOf(brush.window)]);
    fill(pen, faded(DEPTH, level === levelShown(scene, options) ? 0.42 : 0.1));
    traceRings(pen, edges);
    for (const share of [1, 0.7, 0.45, 0.2]) stroke(pen, faded(DEPTH, 0.13), 2 * share * EDGE_SHADOW);
    stroke(pen, faded(INK, 0.9), 3 * pixel);
  });
}

function paintLevel(brush: Brush, scene: Scene, level: Level, options: MapOptions): void {
  const { picture, grid = true, secrets = true } = options;
  const { terrain } = onLevel(scene, level);
  const style = { level, overPicture: picture !== undefined, secrets };
  const traced = !picture || options.tracing !== false;
  const isShown = level === levelShown(scene, options);
  const onTheMap = (margin: number, paint: () => void): void =>
    keepingState(brush.pen, () => {
      clipToMap(brush, margin);
      paint();
    });
  onTheMap(0, () => {
    paintGround(brush, scene, level, picture);
    if (traced) paintTiers(brush, terrain, "land", "plants", style);
    if (grid) paintGrid(brush, style.overPicture);
    paintBelow(brush, scene, level, options);
    if (traced) paintTiers(brush, terrain, "solids", "stairs", style);
    const above = scene.board.levels.find(({ elevation }) => elevation === level.ceiling);
    if (traced && isShown && above) outlineOverhead(brush, closed(floorEdges(scene, above) ?? []));
  });
  if (traced) onTheMap(WALL_MARGIN, () => paintTiers(brush, terrain, "lines", "openings", style));
  onTheMap(0, () => {
    // What rises into the next level is painted there, and only once.
    const upTo = isShown ? Infinity : level.ceiling;
    paintTiers(brush, terrain, "air", "air", style, upTo);
    paintOverhead(brush, terrain, style, upTo);
    if (traced && isShown) labelHeights(brush, terrain, style);
  });
}

export function paintMap(surface: Surface, scene: Scene, options: MapOptions = {}): void {
  onMap(surface, scene.board, (brush) => paintLevel(brush, scene, levelShown(scene, options), options));
}
