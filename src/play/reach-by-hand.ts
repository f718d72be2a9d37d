// The cells that a creature can lay a hand on.

import { distanceBetween, EPSILON, type Point } from "../geometry/point.ts";
import type { Path } from "../rules/faults.ts";
import type { Board } from "../scene/board.ts";
import type { Creature } from "../scene/creatures.ts";
import { barsMovement } from "../scene/kinds.ts";
import { liftOf } from "../scene/levels.ts";
import type { Place } from "../scene/schema.ts";
import { type Block, blocksAround, ringOf, stepsBetween } from "../scene/space/tiling.ts";
import type { Draft } from "./draft.ts";
import { feelAlong, touch } from "./memory/explore.ts";
import type { PerceivedRegion } from "./memory/region.ts";
import { covers, describeSquare, type Square, squareNamed } from "./places.ts";
import { forbid } from "./refusal.ts";
import type { OfferAim } from "./view/view.ts";

/** Those next to it, and with `reach` of `under` also those that it stands in. */
export function cellsAtHand({ space: { cells } }: Board, { at, size }: Creature, reach: OfferAim["reach"]): Block[] {
  const own = cells.blockAt(at, size);
  return blocksAround(cells, own, 1).filter((cell) => reach === "under" || stepsBetween(cells, own, cell) > 0);
}

/** The square that an action names, by default at the creature's height. It is refused if that is out of reach. */
export function cellAtHand(
  draft: Draft,
  creature: Creature,
  place: Place,
  path: Path,
  reach: OfferAim["reach"],
): Square {
  const { board } = draft.scene;
  const { cell } = board.space.cells;
  const square = squareNamed(draft, creature, place, path, creature);
  const rise = liftOf(square) - liftOf(creature);
  // The ground is searched by whoever stands on it. A hand also feels a cell above and below.
  const [lowest, highest] = reach === "under" ? [0, 0] : [-cell, Math.max(cell, creature.size)];
  const isIt = ({ column, row }: Block): boolean => column === square.column && row === square.row;
  const isNear = cellsAtHand(board, creature, covers(board, creature, square) ? reach : "under").some(isIt);
  if (draft.overrule || (isNear && rise >= lowest - EPSILON && rise <= highest + EPSILON)) return square;
  forbid(board, "notNextTo", { who: creature.name, place: describeSquare(board, square, creature) });
}

/** Reaches into a square, and learns its ground, or else what bars the way. Gives the part that it felt. */
export function reachInto(
  draft: Draft,
  creature: Creature,
  square: Block,
  searches = false,
): PerceivedRegion | undefined {
  const { board } = draft.scene;
  const cells = board.space.cells;
  const middle = cells.centreOf(square);
  const away = (point: Point): number => distanceBetween(point, middle);
  const [hand] = board.space.footprintOf(creature).centres.toSorted((a, b) => away(a) - away(b));
  if (away(hand) > 0 && feelAlong(draft, creature, hand, middle, ({ kind }) => barsMovement(kind))) return undefined;
  return touch(draft, creature, middle, ringOf(cells, square), searches);
}
