import type { Creature } from "../../scene/creatures.ts";
import { layers, zonesAt } from "../../scene/layers.ts";
import { type CreatureAction, creatureSchema } from "../action-definition.ts";
import type { Draft } from "../draft.ts";
import { type ActionContext, canGain, needs, ON_TURN } from "../preconditions.ts";
import { setConditions, tellWitnesses } from "../reports.ts";
import { stanceIn } from "../seats.ts";

const schema = creatureSchema("bury", {});

/** Ground is loose enough where some rule makes something of being buried in it. */
function isLoose({ unhidden, creature }: ActionContext): boolean {
  const { terrain } = stanceIn(unhidden, creature);
  return Object.values(layers).some((layer) =>
    zonesAt(terrain, (layer as typeof layers.modifiesCheck)(terrain), creature.at).some(({ effect: { when } }) =>
      [when?.condition, when?.lacksCondition].includes("buried"),
    ),
  );
}

function perform(draft: Draft, creature: Creature): void {
  tellWitnesses(draft, "posture", setConditions(draft, creature, ["buried"]), "buries");
}

export const buryAction: CreatureAction<typeof schema> = {
  schema,
  offers: { bury: { requires: [...ON_TURN, canGain(() => "buried"), needs(isLoose, "cannotBury")] } },
  perform,
};
