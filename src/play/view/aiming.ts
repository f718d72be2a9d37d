// An offer, from what is chosen for it to the action that is sent.

import type { Creature, Weapon } from "../../scene/creatures.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Place } from "../../scene/schema.ts";
import type { Action } from "../action-list.ts";
import { rollsToHit } from "../combat/weapons.ts";
import { withoutGaps } from "../records.ts";
import { type Previewing, whyNotCharge } from "./previews.ts";
import type { Ruling } from "./ruling.ts";
import type { Offer, OfferAim } from "./view.ts";

/** Cells are their centres, in the scene's unit. */
export interface AimChoice {
  /** A creature, a door or a light. */
  readonly id?: string | undefined;
  readonly cells?: readonly Place[];
  readonly weapon?: string | undefined;
  readonly depth?: number | undefined;
}

export function aimedAction({ action, picks, weapons }: OfferAim, who: string, choice: AimChoice): Action {
  const { id, cells = [], weapon, depth } = choice;
  return withoutGaps({
    ...action,
    who,
    ...(picks && { [picks === "creature" ? "target" : picks]: picks === "depth" ? depth : id }),
    ...(cells.length > 1 ? { squares: cells } : { square: cells[0] }),
    [weapons === "cast" ? "spell" : "weapon"]: weapon,
  }) as unknown as Action;
}

/** An offer that the game master overrules lists no choices, so any foe will do. */
export function choicesFor(
  { creatures }: Scene,
  { side }: Creature,
  offer: Offer,
  { picks }: OfferAim,
): readonly string[] {
  const isOverruled = offer.unavailable && picks === "creature";
  return isOverruled ? creatures.filter((other) => other.side !== side).map(({ id }) => id) : (offer.choices ?? []);
}

/** How an offer would go against a target: nothing if it cannot be made, and the `chance` to hit where there is one. */
export function previewTarget(
  previewing: Previewing,
  { rated, action }: OfferAim,
  weapon: Weapon,
  target: Creature,
  rulingOf: (target: Creature) => Pick<Ruling, "attacks">,
): { readonly chance?: number } | undefined {
  if (rated === "approach") return whyNotCharge(previewing, weapon, target, action.as) ? undefined : {};
  if (!rated) return {};
  const attack = rulingOf(target).attacks.find((each) => each.weapon === weapon.name);
  if (!attack?.possible) return undefined;
  return rollsToHit(previewing.creature, weapon) ? { chance: attack.chance } : {};
}
