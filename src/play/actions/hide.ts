import type { Creature } from "../../scene/creatures.ts";
import { type BarContext, type CreatureAction, creatureSchema, whenOpen } from "../action-definition.ts";
import { changeState, type Draft } from "../draft.ts";
import { DECREED, lookWithoutTurns, rollResult } from "../hiding.ts";
import { canHideFrom, reconsiderAll } from "../knowledge.ts";
import { affordable, canTry, ON_TURN } from "../preconditions.ts";
import { creatureStateOf, withoutHidden } from "../seats.ts";
import { hideFromEach, isOutOfView } from "../stealth/hide.ts";

const schema = creatureSchema("hide", {});

/** It hides from every foe against whom it has cover or concealment, known to it or not. */
function perform(draft: Draft, hider: Creature): void {
  if (draft.scene.board.rules.stealth) {
    hideFromEach(draft, hider);
    return;
  }
  const result = rollResult(draft, hider, draft.scene.board.rules.encounter.skills.hide, "hides");
  if (result === undefined) return;
  if (result === -DECREED) {
    // Its seat must not learn of the failure.
    changeState(draft, hider.id, { hiding: creatureStateOf(draft.game, hider.id).hiding ?? { result, from: [] } });
    return;
  }
  const unhidden = withoutHidden(draft.scene);
  const from = draft.scene.creatures.filter(
    (other) => other.side !== hider.side && canHideFrom(unhidden, hider, other),
  );
  changeState(draft, hider.id, { hiding: { result, from: from.map(({ id }) => id) } });
  reconsiderAll(draft, hider.id);
  lookWithoutTurns(draft, hider);
}

/** Where it takes cover or concealment to hide, having some is worth a button. */
const place = (context: BarContext, offer: string): number | false =>
  context.unhidden.board.rules.stealth !== undefined && whenOpen(offer, 4)(context);

export const hideAction: CreatureAction<typeof schema> = {
  schema,
  offers: {
    hide: {
      requires: [...ON_TURN, affordable, canTry("hide"), isOutOfView],
      bar: (context) => place(context, "hide"),
      variantBar: (context, { action }) => place(context, action),
    },
  },
  quiet: true,
  perform,
};
