import * as z from "zod/mini";
import type { Creature } from "../../scene/creatures.ts";
import { type CreatureAction, creatureSchema, idSchema } from "../action-definition.ts";
import { changeEncounter, changeState, type Draft } from "../draft.ts";
import { endConditions } from "../lapses.ts";
import { stayUpOrFall } from "../movement/falling.ts";
import { FIGHTING } from "../preconditions.ts";
import { forbid } from "../refusal.ts";
import { controls } from "../seats.ts";
import { fightersIn, isOnTurn, running, spend } from "../turns.ts";

const schema = creatureSchema("end-turn", {
  who: z.optional(idSchema),
  /** The creature or side whose turn is meant. If the turn has passed meanwhile, the next is left alone. */
  of: z.optional(idSchema),
});

/** Without a creature, for all of the actor's whose turn it is. */
function perform(draft: Draft, creature: Creature | undefined, { of }: z.infer<typeof schema>): void {
  const { game, scene, actor } = draft;
  const { order, current } = running(draft);
  const finishing = creature
    ? [creature]
    : fightersIn(draft).filter((each) => controls(actor, each.id) && isOnTurn(game, each));
  if (finishing.length === 0) forbid(scene.board, "notYourTurn");
  if (of !== undefined && of !== order[current]?.of) forbid(scene.board, "turnIsOver");
  for (const each of finishing) {
    const { id } = each;
    stayUpOrFall(draft, each);
    endConditions(draft, each, "turn-end");
    spend(draft, id, { done: true });
    changeState(draft, id, { takeBack: undefined });
    changeEncounter(draft, { openings: running(draft).openings.filter(({ who }) => who !== id) });
  }
}

export const endTurnAction: CreatureAction<typeof schema> = {
  schema,
  offers: {
    "end-turn": { requires: FIGHTING, aim: { endsTurn: true }, bar: ({ phase }) => phase === "fighting" && 20 },
  },
  ofTable: true,
  quiet: true,
  performWithoutCreature: (draft, action) => perform(draft, undefined, action),
  perform,
};
