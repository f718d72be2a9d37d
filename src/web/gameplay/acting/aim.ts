// Taking an offer: at a press, or by aiming it first.
import type { Point } from "../../../geometry/index.ts";
import type { Place } from "../../../index.ts";
import { type Action, aimedAction, type Offer, placeFor, positionOfMark, weaponsFor } from "../../../play/index.ts";
import { paceNames } from "../../../rules/index.ts";
import { type Creature, floorBelow, inUnits, liftOf } from "../../../scene/index.ts";
import { shownLevel } from "../../stage/level.ts";
import { createStore } from "../../ui/store.ts";
import { startJourney } from "../moving/journey.ts";
import type { Gameplay } from "../play.ts";
import { perform } from "./perform.ts";

/** The offer whose target is being chosen on the map. */
export const aim = createStore<Offer | undefined>(undefined);

/** The weapon that was last picked by hand. A creature that has none of that name passes it over. */
export const chosenWeapon = createStore<string | undefined>(undefined);

/** The action that an offer comes to, when there is nothing to choose or to confirm. */
export function actionAtOnce(play: Gameplay, who: Creature, { name, choices = [] }: Offer): Action | undefined {
  const how = play.view.aims[name];
  const { picks, cells, final } = how;
  const weapons = weaponsFor(play.scene.board, who, how);
  if ((picks === "door" || picks === "light") && choices.length === 1)
    return aimedAction(how, who.id, { id: choices[0] });
  const asks = picks || cells || weapons.length > 1 || (final && !play.master);
  return asks ? undefined : aimedAction(how, who.id, { weapon: weapons[0]?.name });
}

/** Takes an offer at once if it can, and otherwise starts to aim it. */
export function takeOffer(play: Gameplay, who: Creature, offer: Offer): Promise<boolean> | undefined {
  const action = actionAtOnce(play, who, offer);
  const own = paceNames(play.scene.board.rules).find((name) => name === offer.name);
  if (own && play.view.aims[offer.name].picks === "way") startJourney(play, who, own);
  aim.set(action ? undefined : offer);
  return action && perform(play, action);
}

/** The place that a cell of the level shown stands for: where a foe is marked in it, or else its floor. */
export function placeAimedAt({ scene, view, who }: Gameplay, at: Point): Place {
  const { board } = scene;
  const level = shownLevel(board);
  const [marked] = view.marks
    .flatMap((mark) =>
      mark.kind === "pinpoint" ? { ...positionOfMark(board, mark), size: mark.size / board.scale } : [],
    )
    .filter((mark) => board.space.overlaps(mark, { at, size: board.space.cells.cell / 2 }))
    .sort((a, b) => Math.abs(liftOf(a) - level.elevation) - Math.abs(liftOf(b) - level.elevation));
  if (!marked && level === who?.level) return inUnits(board, at);
  return placeFor(scene, { ...(marked ?? floorBelow(scene, { at, level, altitude: 0 })), at });
}
