import type { Creature } from "../../scene/creatures.ts";
import { type CreatureAction, creatureSchema } from "../action-definition.ts";
import { DECREED, lookWithoutTurns, rollResult } from "../hiding.ts";
import { canHideFrom, reconsiderAll } from "../notice.ts";
import { changeMind, type Play } from "../play.ts";
import { affordable, canTry, ON_TURN } from "../preconditions.ts";
import { mindOf, withoutHidden } from "../seats.ts";

const schema = creatureSchema("hide", {});

/** It hides from every foe against whom it has cover or concealment, known to it or not. */
function perform(play: Play, hider: Creature): void {
  const result = rollResult(play, hider, play.scene.board.rules.encounter.skills.hide, "hides");
  if (result === undefined) return;
  if (result === -DECREED) {
    // Its seat must not learn of the failure.
    changeMind(play, hider.id, { hiding: mindOf(play.game, hider.id).hiding ?? { result, from: [] } });
    return;
  }
  const stage = withoutHidden(play.scene);
  const from = play.scene.creatures.filter((other) => other.side !== hider.side && canHideFrom(stage, hider, other));
  changeMind(play, hider.id, { hiding: { result, from: from.map(({ id }) => id) } });
  reconsiderAll(play, hider.id);
  lookWithoutTurns(play, hider);
}

export const hideAction: CreatureAction<typeof schema> = {
  schema,
  offers: { hide: { requires: [...ON_TURN, affordable, canTry("hide")] } },
  quiet: true,
  perform,
};
