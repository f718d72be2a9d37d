// A sample of one kind of terrain, for a palette or a legend.
import { areaOf, disc, polygon } from "../geometry/area.ts";
import type { Shape } from "../geometry/edges.ts";
import { boxAround, cornersOf, type Point } from "../geometry/point.ts";
import type { Texture } from "../rules/appearance.ts";
import type { Board } from "../scene/board.ts";
import { type Kind, readPiece } from "../scene/kinds.ts";
import type { Level } from "../scene/levels.ts";
import type { PieceData } from "../scene/schema.ts";
import { GROUND } from "./map.ts";
import { onMap, type Surface } from "./surface.ts";
import { paintSample } from "./terrain.ts";

/** In pixels, on the surface. */
export interface PixelRect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** In squares: how much of the map the shorter side of a swatch shows. */
const SPAN = 1.9;
const ROUND: readonly Texture[] = ["tree", "trunk", "rock", "contours", "abyss", "void"];
const STRIPS: readonly Texture[] = ["track", "planks", "masonry", "stairs", "ladder"];
const BLOCKS: readonly Texture[] = ["roof", "cart", "furniture"];

function sampleShape({ definition: { form, look } }: Kind, [x, y]: Point): Shape {
  const block = (across: number, down: number): Shape => ({
    area: areaOf([
      polygon([
        cornersOf(
          boxAround([
            [x - across, y - down],
            [x + across, y + down],
          ]),
        ),
      ]),
    ]),
  });
  if (look.texture === "door" || look.texture === "window")
    return {
      lines: [
        [
          [x - 0.65, y - 0.15],
          [x + 0.65, y - 0.15],
        ],
      ],
    };
  if (form !== "area")
    return {
      lines: [
        [
          [-1, y],
          [2 * x + 1, y],
        ],
      ],
    };
  if (ROUND.includes(look.texture)) return { area: areaOf([disc([x, y], look.texture === "trunk" ? 0.6 : 0.75)]) };
  if (BLOCKS.includes(look.texture)) return block(0.72, look.texture === "cart" ? 0.4 : 0.6);
  return block(x + 2, STRIPS.includes(look.texture) ? 0.6 : y + 2);
}

export function paintKind(surface: Surface, board: Board, kind: Kind, frame: PixelRect, level?: Level): void {
  const { x, y, width, height } = frame;
  const zoom = Math.min(width, height) / SPAN;
  const view = { ...surface.view, x, y, scale: zoom / board.scale };
  onMap({ ...surface, view }, board, (brush) => {
    const { pen } = brush;
    const [right, bottom] = [width / zoom, height / zoom];
    pen.beginPath();
    pen.roundRect(0, 0, right, bottom, 0.18);
    pen.clip();
    pen.clearRect(0, 0, right, bottom);
    paintSample(
      { ...brush, window: { left: 0, top: 0, right, bottom } },
      kind,
      sampleShape(kind, [right / 2, bottom / 2]),
      level,
    );
    // The ground goes in behind, since darkness erases what it is painted on.
    pen.globalCompositeOperation = "destination-over";
    pen.fillStyle = GROUND;
    pen.fillRect(0, 0, right, bottom);
  });
}

/**
 * Paints a type of terrain, with any settings, over the whole view or in a frame. The view's scale and offset play no
 * part.
 */
export function paintSwatch(surface: Surface, board: Board, piece: PieceData, frame?: PixelRect): void {
  paintKind(surface, board, readPiece(board, piece).kind, frame ?? { ...surface.view, x: 0, y: 0 });
}
