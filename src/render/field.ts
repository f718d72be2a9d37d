// Shades what a creature does not perceive.
import { cornersOf } from "../geometry/point.ts";
import type { FieldLayer } from "../referee/sight/field.ts";
import type { Board } from "../scene/board.ts";
import type { Level } from "../scene/levels.ts";
import { faded } from "./colour.ts";
import { erase, fill, fillTiled, stroke, traceLines, traceRings } from "./pen.ts";
import { type Brush, clipToMap, onScratchCanvas, type Pen, type Surface, tileOf } from "./surface.ts";

/** The layers that `fieldOfView` answers, in the scene's unit. */
export interface FieldLayers {
  readonly layers: readonly Pick<FieldLayer, "perceived" | "clear">[];
}

export interface FieldOptions {
  /** The shade over what is unseen, and its opacity: 1 hides it. */
  readonly colour?: string;
  readonly unseen?: number;
  /** For `paintScene`: the fields on the levels that show below the one shown. */
  readonly fieldsBelow?: ((level: Level) => FieldLayers | undefined) | undefined;
}

export const UNSEEN = "#0b0d14";
export const UNSEEN_OPACITY = 0.64;

/** In pixels. */
const STRIPE = 9;

/** Fills the current path with the stripes of "partly". `pixel` is one pixel in the pen's present units. */
export function fillPartly(surface: Surface, pen: Pen, pixel: number): void {
  // One of its pixels to each of the screen's, and unsmoothed: this is filled at every frame of a drag.
  const ratio = surface.view.pixelRatio ?? 1;
  const side = Math.round(STRIPE * ratio);
  const stripes = tileOf({ ...surface, context: pen }, `partly ${side}`, side, (tile) => {
    tile.fillStyle = faded(UNSEEN, 0.1);
    tile.fillRect(0, 0, side, side);
    traceLines(
      tile,
      [0, side, 2 * side].map((x) => [
        [x + side, -side],
        [x - 2 * side, 2 * side],
      ]),
    );
    stroke(tile, faded(UNSEEN, 0.36), side / 5);
  });
  pen.imageSmoothingEnabled = false;
  fillTiled(pen, stripes, pixel / ratio);
}

/** Switches a brush from squares to the scene's unit, and gives one pixel in that. */
export function useSceneUnits({ pen, board, pixel }: Brush): number {
  pen.scale(1 / board.scale, 1 / board.scale);
  return pixel * board.scale;
}

/** Leaves what is clear as it is, stripes what is partly concealed, and darkens the rest. It needs a clear canvas. */
export function shadeField(brush: Brush, field: FieldLayers, options: FieldOptions = {}): void {
  const { pen, surface } = brush;
  clipToMap(brush);
  traceRings(pen, [cornersOf(brush.window)]);
  fill(pen, faded(options.colour ?? UNSEEN, options.unseen ?? UNSEEN_OPACITY));
  const pixel = useSceneUnits(brush);
  for (const grade of ["perceived", "clear"] as const) {
    for (const layer of field.layers) {
      if (layer[grade].length === 0) continue;
      traceRings(pen, layer[grade]);
      erase(pen);
      if (grade === "perceived") fillPartly(surface, pen, pixel);
    }
  }
}

/** Shades a field over what is already painted. */
export function paintField(
  surface: Surface,
  { board }: { board: Board },
  field: FieldLayers,
  options?: FieldOptions,
): void {
  onScratchCanvas(surface, board, (scratch) => shadeField(scratch, field, options));
}
