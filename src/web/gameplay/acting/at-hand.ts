import { pointAlong } from "../../../geometry/point.ts";
import { faded } from "../../../render/colour.ts";
import { HINT_COLOUR } from "../../../render/overlays/areas.ts";
import { stroke } from "../../../render/pen.ts";
import type { Brush } from "../../../render/surface.ts";
import type { Creature } from "../../../scene/creatures.ts";
import { blocksAround, ringOf } from "../../../scene/space/tiling.ts";
import { ORDER, useLayer } from "../../stage/layers.ts";
import { useStore } from "../../ui/store.ts";
import { usePlay } from "../play.ts";
import { aim } from "./aim.ts";

function paintSquaresRound({ pen, pixel, board }: Brush, { at, size }: Creature): void {
  const { cells } = board.space;
  pen.beginPath();
  for (const cell of blocksAround(cells, cells.blockAt(at, size), 1)) {
    const centre = cells.centreOf(cell);
    for (const [i, corner] of ringOf(cells, cell).entries())
      pen[i === 0 ? "moveTo" : "lineTo"](...pointAlong(corner, centre, (5 * pixel) / cells.cell));
    pen.closePath();
  }
  stroke(pen, faded(HINT_COLOUR, 0.7), 1.5 * pixel, [4 * pixel, 3 * pixel]);
}

/** Outlines the squares that a hand can reach, while one of them is being chosen. */
export function useSquaresAtHand(): void {
  const { who } = usePlay();
  const feeling = useStore(aim, (offer) => offer?.name === "grope" || offer?.name === "search");
  useLayer({ order: ORDER.reach }, feeling && who ? (brush) => paintSquaresRound(brush, who) : undefined);
}
