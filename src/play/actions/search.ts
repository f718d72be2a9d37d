import type * as z from "zod/mini";
import { type Patch, ringsOf } from "../../geometry/area.ts";
import { nameOfPiece } from "../../referee/reasons.ts";
import { describePlace } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import { layers } from "../../scene/layers.ts";
import { placeSchema } from "../../scene/schema.ts";
import { type CreatureAction, creatureSchema } from "../action-definition.ts";
import { type Draft, tell } from "../draft.ts";
import { regionEnters } from "../memory/region.ts";
import { publicName } from "../phrases.ts";
import { ON_TURN } from "../preconditions.ts";
import { cellAtHand, reachInto } from "../reach-by-hand.ts";
import { entryFor, tellOwnSide, tellWitnesses } from "../reports.ts";
import { stanceIn, teamOf } from "../seats.ts";

const schema = creatureSchema("search", { square: placeSchema });

/** A deliberate search finds what is hidden in a square with no check. */
function perform(draft: Draft, searcher: Creature, action: z.infer<typeof schema>): void {
  const { board } = draft.scene;
  const { terrain } = stanceIn(draft.scene, searcher);
  const square = cellAtHand(draft, searcher, action.square, ["square"], "under");
  const cells = board.space.cells;
  tellWitnesses(draft, "search", searcher, "searches", { place: describePlace(board, cells.centreOf(square)) });
  const felt = reachInto(draft, searcher, square, true);
  const isFelt = (patch: Patch): boolean => felt !== undefined && regionEnters(felt, ringsOf(patch));
  const found = layers.endangers(terrain).items.find(({ effect, area }) => effect.hidden && area.patches.some(isFelt));
  if (!found) {
    tellOwnSide(draft, "search", searcher, "findsNothing");
    return;
  }
  const naming = (piece: string) => ({ ...entryFor(draft, "search", searcher, "finds", { piece }), success: true });
  tell(draft, naming(nameOfPiece(found.piece)), [[teamOf(searcher)], naming(publicName(board, found.piece))]);
}

export const searchAction: CreatureAction<typeof schema> = {
  schema,
  offers: { search: { requires: ON_TURN, aim: { cells: 1, reach: "under", prompt: "chooseSearchedCell" } } },
  perform,
};
