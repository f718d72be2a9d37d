import type { Creature } from "../../scene/creatures.ts";
import { type CreatureAction, creatureSchema } from "../action-definition.ts";
import { changeState, type Draft } from "../draft.ts";
import { rollResult } from "../hiding.ts";
import { affordable, canTry, ON_TURN } from "../preconditions.ts";

const schema = creatureSchema("move-silently", {});

/** The result is the listeners' DC until its next turn begins, or without turns until it makes a noise. */
function perform(draft: Draft, creature: Creature): void {
  const stealth = rollResult(draft, creature, draft.scene.board.rules.encounter.skills.sneak, "sneaks");
  changeState(draft, creature.id, { stealth });
}

export const moveSilentlyAction: CreatureAction<typeof schema> = {
  schema,
  offers: { "move-silently": { requires: [...ON_TURN, affordable, canTry("sneak")] } },
  keepsStealth: true,
  perform,
};
