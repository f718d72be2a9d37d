import type { Creature } from "../../scene/creatures.ts";
import { type CreatureAction, creatureSchema } from "../action-definition.ts";
import { changeState, type Draft } from "../draft.ts";
import { DECREED, lookWithoutTurns, rollResult } from "../hiding.ts";
import { canHideFrom, reconsiderAll } from "../knowledge.ts";
import { affordable, canTry, ON_TURN } from "../preconditions.ts";
import { creatureStateOf, withoutHidden } from "../seats.ts";

const schema = creatureSchema("hide", {});

/** It hides from every foe against whom it has cover or concealment, known to it or not. */
function perform(draft: Draft, hider: Creature): void {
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

export const hideAction: CreatureAction<typeof schema> = {
  schema,
  offers: { hide: { requires: [...ON_TURN, affordable, canTry("hide")] } },
  quiet: true,
  perform,
};
