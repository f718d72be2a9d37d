import { fightingGrid } from "../../../referee/combat/wild.ts";
import { faded } from "../../../render/colour.ts";
import { HINT_COLOUR } from "../../../render/overlays/areas.ts";
import { stroke } from "../../../render/pen.ts";
import type { Brush } from "../../../render/surface.ts";
import type { Creature } from "../../../scene/creatures.ts";
import { blockAt, cellCentres } from "../../../scene/grid.ts";
import { ORDER, useLayer } from "../../stage/layers.ts";
import { useStore } from "../../ui/store.ts";
import { usePlay } from "../play.ts";
import { aim } from "./aim.ts";

function paintSquaresRound({ pen, pixel, board }: Brush, { at, size }: Creature): void {
  const grid = fightingGrid(board);
  const { column, row, span } = blockAt(grid, at, size);
  const side = grid.cell - 5 * pixel;
  pen.beginPath();
  for (const [x, y] of cellCentres(grid, { column: column - 1, row: row - 1, span: span + 2 }))
    pen.rect(x - side / 2, y - side / 2, side, side);
  stroke(pen, faded(HINT_COLOUR, 0.7), 1.5 * pixel, [4 * pixel, 3 * pixel]);
}

/** Outlines the squares that a hand can reach, while one of them is being chosen. */
export function useSquaresAtHand(): void {
  const { who } = usePlay();
  const feeling = useStore(aim, (offer) => offer?.name === "grope" || offer?.name === "search");
  useLayer({ order: ORDER.reach }, feeling && who ? (brush) => paintSquaresRound(brush, who) : undefined);
}
