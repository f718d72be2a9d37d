import { pointAlong } from "../../../geometry/index.ts";
import { cellsAtHand } from "../../../play/index.ts";
import { type Brush, faded, HINT_COLOUR, stroke } from "../../../render/index.ts";
import { type Block, ringOf } from "../../../scene/index.ts";
import { ORDER, useLayer } from "../../stage/layers.ts";
import { useShownLevel } from "../../stage/level.ts";
import { useStore } from "../../ui/store.ts";
import { usePlay } from "../play.ts";
import { aim } from "./aim.ts";

function paintCells({ pen, pixel, board }: Brush, reached: readonly Block[]): void {
  const { cells } = board.space;
  pen.beginPath();
  for (const cell of reached) {
    const centre = cells.centreOf(cell);
    for (const [i, corner] of ringOf(cells, cell).entries())
      pen[i === 0 ? "moveTo" : "lineTo"](...pointAlong(corner, centre, (5 * pixel) / cells.cell));
    pen.closePath();
  }
  stroke(pen, faded(HINT_COLOUR, 0.7), 1.5 * pixel, [4 * pixel, 3 * pixel]);
}

/** Outlines the squares that a hand can reach, while one of them is being chosen. */
export function useCellsAtHand(): void {
  const { who, view, scene } = usePlay();
  const level = useShownLevel(scene.board);
  const reach = useStore(aim, (offer) => offer && view.aims[offer.name]?.reach);
  const paint =
    reach && who?.level === level
      ? (brush: Brush) => paintCells(brush, cellsAtHand(brush.board, who, reach))
      : undefined;
  useLayer({ order: ORDER.reach }, paint);
}
