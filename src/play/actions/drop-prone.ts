import { conditionsThatAre } from "../../rules/lookup.ts";
import type { Rulebook } from "../../rules/pack.ts";
import type { Condition } from "../../rules/terms.ts";
import type { Creature } from "../../scene/creatures.ts";
import { type CreatureAction, creatureSchema } from "../action-definition.ts";
import type { Draft } from "../draft.ts";
import { canGain, ON_TURN } from "../preconditions.ts";
import { setConditions, tellWitnesses } from "../reports.ts";

const schema = creatureSchema("drop-prone", {});

const lyingIn = (rules: Rulebook): Condition[] => conditionsThatAre(rules, "lying").slice(0, 1);

function perform(draft: Draft, creature: Creature): void {
  tellWitnesses(draft, "posture", setConditions(draft, creature, lyingIn(draft.scene.board.rules)), "dropsProne");
}

export const dropProneAction: CreatureAction<typeof schema> = {
  schema,
  offers: { "drop-prone": { requires: [...ON_TURN, canGain((rules) => lyingIn(rules)[0])], seldom: () => true } },
  perform,
};
