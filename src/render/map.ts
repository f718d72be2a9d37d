// The still layer: picture or bare ground, terrain, grid and barriers.
import { cornersOf } from "../geometry/point.ts";
import type { Scene } from "../scene/scene.ts";
import { gridLinesIn, sideOf } from "../scene/space/drawing.ts";
import { faded, INK, WHITE } from "./colour.ts";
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
import { paintHeights, paintTiers } from "./terrain.ts";
import { fillClouds } from "./textures/washes.ts";

export interface MapOptions {
  /** The scene's `picture`, decoded; or what paints it, where it comes in parts. */
  readonly picture?: Picture | ((brush: Brush) => void);
  /** False leaves out the grid. */
  readonly grid?: boolean;
  /** False leaves out terrain and walls where there is a picture, which shows them already. */
  readonly tracing?: boolean;
  /** False paints what players would see: secret doors as walls, and no hidden hazards or creatures. */
  readonly secrets?: boolean;
}

export const GROUND = "#e6ddc4";

function paintGround(brush: Brush, { data, board }: Scene, picture: MapOptions["picture"]): void {
  const { pen } = brush;
  traceRings(pen, [cornersOf(visiblePart(brush, board.bounds, 1))]);
  fill(pen, picture ? INK : GROUND);
  if (typeof picture === "function") picture(brush);
  else if (picture) {
    const [x, y, width, height] = (data.picture?.rect ?? [0, 0, ...data.size]).map((length) => length / board.scale);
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

export function paintMap(surface: Surface, scene: Scene, options: MapOptions = {}): void {
  const { picture, grid = true, secrets = true } = options;
  const style = { overPicture: picture !== undefined, secrets };
  const traced = !picture || options.tracing !== false;
  onMap(surface, scene.board, (brush) => {
    const onTheMap = (margin: number, paint: () => void): void =>
      keepingState(brush.pen, () => {
        clipToMap(brush, margin);
        paint();
      });
    onTheMap(0, () => {
      paintGround(brush, scene, picture);
      if (traced) paintTiers(brush, scene.terrain, "land", "plants", style);
      if (grid) paintGrid(brush, style.overPicture);
      if (traced) paintTiers(brush, scene.terrain, "solids", "solids", style);
    });
    if (traced) onTheMap(WALL_MARGIN, () => paintTiers(brush, scene.terrain, "lines", "openings", style));
    onTheMap(0, () => {
      paintTiers(brush, scene.terrain, "air", "air", style);
      if (traced) paintHeights(brush, scene.terrain, secrets);
    });
  });
}
