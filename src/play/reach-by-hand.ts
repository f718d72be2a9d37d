// The cells that a creature can lay a hand on.

import { distanceBetween, type Point } from "../geometry/point.ts";
import type { Path } from "../rules/faults.ts";
import { pieceOfEdge } from "../scene/barriers.ts";
import { type Board, describePlace } from "../scene/board.ts";
import type { Creature } from "../scene/creatures.ts";
import { barsMovement } from "../scene/kinds.ts";
import type { FlatPlace } from "../scene/schema.ts";
import { type Block, blocksAround, ringOf, stepsBetween } from "../scene/space/tiling.ts";
import { squareNamed } from "./combat/aim.ts";
import type { Draft } from "./draft.ts";
import { feelAlong, touch } from "./memory/explore.ts";
import type { PerceivedRegion } from "./memory/region.ts";
import { forbid } from "./refusal.ts";
import type { OfferAim } from "./view/view.ts";

/** Those next to it, and with `reach` of `under` also those that it stands in. */
export function cellsAtHand({ space: { cells } }: Board, { at, size }: Creature, reach: OfferAim["reach"]): Block[] {
  const own = cells.blockAt(at, size);
  return blocksAround(cells, own, 1).filter((cell) => reach === "under" || stepsBetween(cells, own, cell) > 0);
}

/** The cell that an action names. It is refused if that is out of reach. */
export function cellAtHand(
  draft: Draft,
  creature: Creature,
  place: FlatPlace,
  path: Path,
  reach: OfferAim["reach"],
): Block {
  const { board } = draft.scene;
  const cell = squareNamed(board, place, path);
  const isIt = ({ column, row }: Block): boolean => column === cell.column && row === cell.row;
  if (draft.overrule || cellsAtHand(board, creature, reach).some(isIt)) return cell;
  forbid(board, "notNextTo", { who: creature.name, place: describePlace(board, board.space.cells.centreOf(cell)) });
}

/** Reaches into a square, and learns its ground, or else what bars the way. Gives the part that it felt. */
export function reachInto(
  draft: Draft,
  creature: Creature,
  square: Block,
  searches = false,
): PerceivedRegion | undefined {
  const { board, terrain } = draft.scene;
  const cells = board.space.cells;
  const middle = cells.centreOf(square);
  const away = (point: Point): number => distanceBetween(point, middle);
  const [hand] = board.space.footprintOf(creature).centres.toSorted((a, b) => away(a) - away(b));
  const bars = (edge: number): boolean => barsMovement(pieceOfEdge(terrain, edge).kind);
  if (away(hand) > 0 && feelAlong(draft, creature, hand, middle, bars)) return undefined;
  return touch(draft, creature, middle, ringOf(cells, square), searches);
}
