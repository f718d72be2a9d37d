import { conditionsThatAre } from "../../rules/lookup.ts";
import type { Rulebook } from "../../rules/pack.ts";
import type { Condition } from "../../rules/terms.ts";
import type { Creature } from "../../scene/creatures.ts";
import { type CreatureAction, creatureSchema } from "../action-definition.ts";
import type { Draft } from "../draft.ts";
import { affordable, canGain, ON_TURN, unmoved } from "../preconditions.ts";
import { setConditions, tellOwnSide } from "../reports.ts";
import { spend } from "../turns.ts";

const schema = creatureSchema("stand-still", {});

const silentIn = (rules: Rulebook): Condition[] => conditionsThatAre(rules, "silent").slice(0, 1);

/** It takes the whole turn, and lasts until the creature does more than listen. */
function perform(draft: Draft, creature: Creature): void {
  spend(draft, creature.id, { halted: true });
  tellOwnSide(draft, "posture", setConditions(draft, creature, silentIn(draft.scene.board.rules)), "standsStill");
}

export const standStillAction: CreatureAction<typeof schema> = {
  schema,
  offers: {
    "stand-still": {
      requires: [...ON_TURN, affordable, unmoved, canGain((rules) => silentIn(rules)[0])],
      seldom: () => true,
    },
  },
  quiet: true,
  perform,
};
